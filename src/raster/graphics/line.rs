//! A line through the centres of cells, as pixels.
//!
//! The line is a square on each filled cell and a bar to each filled neighbour. So a row of pixels
//! falls into *slices* in which nothing changes downward: those that cross squares, and those that
//! cross only the bars between two rows of cells. In each, the line is intervals, summed exactly.

use std::ops::Range;

use super::{Graphic, RowPaint, pixels_under, sharpened};
use crate::bitmap::sampling::{EdgeRow, Packing, RowPainter, SLACK};
use crate::bitmap::{Figure, Ink};
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Axes, Axis, Ends, Interval, Point};
use crate::raster::limits::check_size;
use crate::raster::panel::Panel;
use crate::scene::Scene;
use crate::util::memory::zeroed;

/// Lengths are in pixels.
#[derive(Debug)]
pub(in crate::raster) struct CentreLine {
    figure: Figure,
    /// The top left corner of the window.
    origin: Point,
    cell: Axes<f64>,
    width: f64,
    /// What it is cut down to, across.
    limits: Interval,
    extent: Axes<Range<u64>>,
    /// The colour of each ink.
    colors: Vec<Color>,
    is_sharp: bool,
}

#[derive(Clone)]
enum Slice {
    /// Crosses the squares of these rows of cells.
    Squares(Range<u64>),
    /// Lies in the `own` row, and crosses the bars to the `other`.
    Bars { own: u64, other: u64 },
}

impl CentreLine {
    /// Unless it is clipped, a line that is wider than a cell reaches out of its panel.
    pub fn new(panel: &Panel, width: f64, scene: &Scene) -> Result<Self> {
        check_size(panel.figure.window, scene)?;
        let is_sharp = scene.settings().is_sharp;
        let width = if is_sharp { width.max(1.0) } else { width };
        let window = panel.place.window();
        let cell = window.size() / panel.figure.window.size().to_f64();

        let reach = Axes::from_fn(|axis: Axis| {
            let beyond = ((width - cell[axis]) / 2.0).max(0.0);
            Interval::new(window[axis].start - beyond, window[axis].end() + beyond)
        });
        let reach = panel.shown_part(reach, scene.page());
        let inks = panel.figure.view().inks();
        let color = |ink: Ink| if inks.has(ink) { panel.color(ink) } else { Color::NONE };
        Ok(Self {
            figure: panel.figure.clone(),
            origin: window.corner(),
            cell,
            width,
            limits: reach.x,
            extent: pixels_under(reach, scene.page()),
            colors: (0..=inks.iter().last().unwrap_or(0)).map(color).collect(),
            is_sharp,
        })
    }

    /// The slices of a row of pixels, each with its height.
    fn slices(&self, y: u64) -> Vec<(f64, Slice)> {
        let cell = self.cell.y;
        let rows = self.figure.window.height as f64;
        // In cells from the centre of the first row.
        let place = |y: f64| (y - self.origin.y) / cell - 0.5;
        let reach = self.width / 2.0 / cell;
        let [top, bottom] = [y, y + 1].map(|y| place(y as f64));
        let slice_at = |at: f64| {
            let [first, end] =
                [at - reach, at + reach].map(|end| (end.floor() + 1.0).clamp(0.0, rows) as u64);
            let own = (at + 0.5) as u64;
            let is_inside = (0.0..rows - 1.0).contains(&at);
            let other = 2 * (at as u64) + 1 - own.min(at as u64 + 1);
            if first < end {
                Some(Slice::Squares(first..end))
            } else {
                is_inside.then_some(Slice::Bars { own, other })
            }
        };
        if self.is_sharp {
            return slice_at(top.midpoint(bottom) + 1e-9)
                .map(|slice| (1.0, slice))
                .into_iter()
                .collect();
        }
        let mut cuts = vec![top, bottom];
        for offset in [-reach, reach].into_iter().chain((reach < 0.5).then_some(0.5)) {
            let [first, end] =
                [top, bottom].map(|end| (end - offset).ceil().clamp(0.0, rows) as u64);
            cuts.extend((first..end).map(|row| row as f64 + offset));
        }
        cuts.sort_by(f64::total_cmp);
        // Rounded, so that rows which differ only by the noise of a quotient are equal.
        let height = |ends: &[f64]| ((ends[1] - ends[0]) * cell * 1e6).round() / 1e6;
        let slices = cuts.windows(2).filter(|ends| height(ends) > 0.0);
        slices
            .filter_map(|ends| Some((height(ends), slice_at(ends[0].midpoint(ends[1]))?)))
            .collect()
    }
}

impl Graphic for CentreLine {
    fn extent(&self) -> &Axes<Range<u64>> {
        &self.extent
    }

    fn colors(&self) -> Vec<Color> {
        self.colors.iter().copied().filter(|color| !color.is_invisible()).collect()
    }

    fn has_shades(&self) -> bool {
        true
    }

    fn identify_row(&self, y: u64, identity: &mut Vec<u64>) {
        if self.cell.y < 0.5 {
            return identity.push(y);
        }
        let of_rows = |rows: Range<u64>| self.figure.view().band_identity(rows);
        for (height, slice) in self.slices(y) {
            identity.extend(match slice {
                Slice::Squares(rows) => [height.to_bits(), rows.end - rows.start, of_rows(rows), 0],
                Slice::Bars { own, other } => {
                    [height.to_bits(), 0, of_rows(own..own + 1), of_rows(other..other + 1)]
                }
            });
        }
    }

    fn row_paint(&self) -> Result<RowPaint<'_>> {
        let mut cursor = LineCursor::new(self)?;
        Ok(Box::new(move |y, mut row| {
            cursor.row(y).drain(|pixels, color| row.paint(pixels, color));
            Ok(())
        }))
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
    }
}

/// The buffers that one thread paints a line with.
struct LineCursor<'a> {
    line: &'a CentreLine,
    /// The premultiplied colour of each ink.
    colors: Vec<[f64; 4]>,
    cells: RowPainter<'a>,
    row: Vec<Ink>,
    /// For each column, the highest ink in the current slice: of its square, and of the half of a
    /// bar on each side of that.
    inks: Vec<Ink>,
    bars: Ends<Vec<Ink>>,
    /// What shows of the slice, from left to right.
    pieces: Vec<(Ink, Interval)>,
    sums: EdgeRow<4>,
}

impl<'a> LineCursor<'a> {
    fn new(line: &'a CentreLine) -> Result<Self> {
        let columns = line.figure.window.width;
        let packing = Packing { bits: 8, values: std::array::from_fn(|ink| ink as u8) };
        Ok(Self {
            line,
            colors: line.colors.iter().map(|color| color.premultiplied().map(f64::from)).collect(),
            cells: RowPainter::new(line.figure.view(), 1, packing),
            row: zeroed(columns + SLACK as u64)?,
            inks: zeroed(columns)?,
            bars: Ends::new(zeroed(columns)?, zeroed(columns)?),
            pieces: Vec::new(),
            sums: EdgeRow::new(line.extent.x.end - line.extent.x.start)?,
        })
    }

    /// The premultiplied colours of row `y`, which must be drained.
    fn row(&mut self, y: u64) -> &mut EdgeRow<4> {
        for (height, slice) in self.line.slices(y) {
            self.find_inks(slice);
            self.add_intervals(height);
        }
        &mut self.sums
    }

    fn read_row(&mut self, y: u64) {
        self.row.fill(0);
        self.cells.paint(y, 0..self.inks.len() as u64, &mut self.row, 0);
    }

    fn find_inks(&mut self, slice: Slice) {
        self.inks.fill(0);
        self.bars.start.fill(0);
        self.bars.end.fill(0);
        match slice {
            Slice::Squares(rows) => rows.for_each(|y| self.add_squares(y)),
            Slice::Bars { own, other } => {
                self.read_row(own);
                self.inks.iter_mut().zip(&self.row).for_each(|(ink, &own)| *ink = own);
                self.read_row(other);
                for (ink, &other) in self.inks.iter_mut().zip(&self.row) {
                    *ink *= u8::from(other != 0);
                }
            }
        }
    }

    fn add_squares(&mut self, y: u64) {
        let raise = |highest: &mut [Ink], own: &[Ink], neighbours: &[Ink]| {
            for (ink, (&own, &neighbour)) in highest.iter_mut().zip(own.iter().zip(neighbours)) {
                *ink = (own * u8::from(neighbour != 0)).max(*ink);
            }
        };
        self.read_row(y);
        raise(&mut self.inks, &self.row, &self.row);
        // The squares of a wider line hide its bars.
        if self.line.width < self.line.cell.x {
            raise(&mut self.bars.start[1..], &self.row[1..], &self.row);
            raise(&mut self.bars.end, &self.row, &self.row[1..]);
        }
    }

    fn add_intervals(&mut self, height: f64) {
        let CentreLine { origin, cell, width, limits, extent, is_sharp, .. } = self.line;
        let place = |cells: f64| origin.x + cells * cell.x;
        for (column, &ink) in self.inks.iter().enumerate().filter(|(_, ink)| **ink != 0) {
            let centre = place(column as f64 + 0.5);
            let square = Interval::new(centre - width / 2.0, centre + width / 2.0);
            let before = Interval::new(place(column as f64), square.start);
            let after = Interval::new(square.end, place(column as f64 + 1.0));
            add_piece(&mut self.pieces, self.bars.start[column], before);
            add_piece(&mut self.pieces, ink, square);
            add_piece(&mut self.pieces, self.bars.end[column], after);
        }

        for (ink, ends) in self.pieces.drain(..) {
            for (x, weight) in ends.clamped(*limits).into_iter().zip([height, -height]) {
                let x = x - extent.x.start as f64;
                let x = if *is_sharp { sharpened(x) } else { x };
                self.sums.add_upright(x, self.colors[usize::from(ink)].map(|part| part * weight));
            }
        }
    }
}

/// Adds an interval that neither starts nor ends before any of `pieces`. Where it overlaps them,
/// the higher ink stays. There, their inks can only fall from left to right.
#[inline]
fn add_piece(pieces: &mut Vec<(Ink, Interval)>, ink: Ink, mut ends: Interval) {
    if ink == 0 {
        return;
    }
    while let Some((last_ink, last)) = pieces.last_mut()
        && last.end >= ends.start
    {
        if *last_ink == ink {
            last.end = ends.end;
            return;
        } else if *last_ink > ink {
            ends.start = last.end;
            break;
        } else if last.start < ends.start {
            last.end = ends.start;
            break;
        }
        pieces.pop();
    }
    pieces.push((ink, ends));
}
