//! A line through the centres of cells, as pixels.
//!
//! The line is a square on each filled cell and a bar to each filled neighbour. So a row of pixels
//! falls into *slices* in which nothing changes downward: those that cross squares, and those that
//! cross only the bars between two rows of cells. In each, the line is intervals, summed exactly.

use std::ops::Range;

use crate::bitmap::sampling::{EdgeRow, Packing, RowPainter, SLACK};
use crate::bitmap::{Figure, Ink};
use crate::error::{Error, Result, SUBJECT};
use crate::key;
use crate::memory::zeroed;
use crate::phrase::grouped;
use crate::scene::Scene;
use crate::scene::marks::Interval;

const LONGEST_SIDE: u64 = 1 << 24;

/// Every cell is visited, so this many take minutes.
const GUARDED_CELLS: u128 = 1 << 35;

#[derive(Clone, Debug)]
pub(super) struct Line {
    figure: Figure,
    /// All in pixels: the corner of the window, a cell's sides, the line's width and its extent.
    origin: [f64; 2],
    cell: [f64; 2],
    width: f64,
    pub bounds: [Interval; 2],
    /// Premultiplied, by ink.
    colors: Vec<[f64; 4]>,
    is_sharp: bool,
}

#[derive(Clone)]
enum Slice {
    /// Crosses the squares of these rows of cells.
    Squares(Range<u64>),
    /// Lies in the `own` row, and crosses the bars to the `other`.
    Bars { own: u64, other: u64 },
}

impl Line {
    /// The line of the scene's picture at this index, if it has one that shows.
    pub fn new(scene: &Scene, index: usize, figure: &Figure) -> Result<Option<Self>> {
        let options = &scene.options;
        let layout = &scene.layout;
        let window = figure.window;
        let Some((width, place)) =
            options.line.and_then(|width| Some((width, layout.picture_box(index)?)))
        else {
            return Ok(None);
        };
        let hint = format!("use a smaller depth, {} or {}", key::DEPTH, key::CROP);
        if window.width.max(window.height) > LONGEST_SIDE {
            return Err(Error::limit(
                format!(
                    "{SUBJECT} has over {} cells a side, too many for a line",
                    grouped(LONGEST_SIDE)
                ),
                hint,
            ));
        } else if window.area() > GUARDED_CELLS && !options.allow_huge {
            let cause = format!(
                "the line of {SUBJECT} has {} cells to visit; the guard is {}",
                grouped(window.area()),
                grouped(GUARDED_CELLS)
            );
            return Err(Error::guard(cause, &hint));
        }
        let width = width.to_pixels(options.resolution());
        let width = if options.sharp { width.max(1.0) } else { width };
        let cells = [window.width, window.height];
        let cell = [0, 1].map(|axis| place.area[axis].length / cells[axis] as f64);
        let bounds = [0, 1].map(|axis| {
            let [start, end] = place.visible[axis].ends();
            let beyond = ((width - cell[axis]) / 2.0).max(0.0);
            let beyond = if layout.visible.is_some() { 0.0 } else { beyond };
            [(start - beyond).max(0.0), (end + beyond).min(layout.page_pixels()[axis])]
        });
        let last_ink = figure.view().inks().iter().last().unwrap_or(0);
        let colors = (0..=last_ink)
            .map(|ink| scene.colors.of(ink)[0].premultiplied().map(f64::from))
            .collect();
        let origin = place.area.map(|span| span.start);
        Ok(Some(Self {
            figure: figure.clone(),
            origin,
            cell,
            width,
            bounds,
            colors,
            is_sharp: options.sharp,
        }))
    }

    pub fn nanoseconds(&self) -> u128 {
        let rows_in_a_slice =
            (self.width / self.cell[1]).min(self.figure.window.height as f64) as u128;
        self.figure.window.area() * (16 + rows_in_a_slice / 2)
    }

    /// The slices of a row of pixels, each with its height.
    fn slices(&self, y: u64) -> Vec<(f64, Slice)> {
        let cell = self.cell[1];
        let rows = self.figure.window.height as f64;
        // In cells from the centre of the first row.
        let place = |y: f64| (y - self.origin[1]) / cell - 0.5;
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

    /// Appends numbers that two rows of pixels share only if they are equal.
    pub fn identify(&self, y: u64, identity: &mut Vec<u64>) {
        if self.cell[1] < 0.5 {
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

    /// For rows of so many pixels.
    pub fn cursor(&self, pixels: u64) -> Result<LineCursor<'_>> {
        let columns = self.figure.window.width;
        let inks = Packing { bits: 8, values: std::array::from_fn(|ink| ink as u8) };
        Ok(LineCursor {
            line: self,
            cells: RowPainter::new(self.figure.view(), 1, inks),
            row: zeroed(columns + SLACK as u64)?,
            inks: zeroed(columns)?,
            joined: zeroed(columns)?,
            sums: EdgeRow::new(pixels)?,
        })
    }
}

/// The buffers that one thread paints a line with.
pub(super) struct LineCursor<'a> {
    line: &'a Line,
    cells: RowPainter<'a>,
    row: Vec<Ink>,
    /// For each column, the ink in the current slice, and whether it reaches the next column.
    inks: Vec<Ink>,
    joined: Vec<bool>,
    sums: EdgeRow<4>,
}

impl LineCursor<'_> {
    /// The premultiplied colours of row `y` from the pixel `left` on, which must be drained.
    pub fn row(&mut self, y: u64, left: u64) -> &mut EdgeRow<4> {
        for (height, slice) in self.line.slices(y) {
            self.find_inks(slice);
            self.add_intervals(height, left as f64);
        }
        &mut self.sums
    }

    fn read_row(&mut self, y: u64) {
        self.row.fill(0);
        self.cells.paint(y, 0..self.inks.len() as u64, &mut self.row, 0);
    }

    fn find_inks(&mut self, slice: Slice) {
        self.inks.fill(0);
        self.joined.fill(false);
        match slice {
            Slice::Squares(rows) => {
                for y in rows {
                    self.read_row(y);
                    // As in a vector file, the later ink lies on top.
                    self.inks
                        .iter_mut()
                        .zip(&self.row)
                        .for_each(|(ink, &own)| *ink = own.max(*ink));
                    let pairs = self.joined.iter_mut().zip(self.row.iter().zip(&self.row[1..]));
                    pairs.for_each(|(joined, (&one, &next))| *joined |= one.min(next) != 0);
                }
            }
            Slice::Bars { own, other } => {
                self.read_row(own);
                self.inks.iter_mut().zip(&self.row).for_each(|(ink, &own)| *ink = own);
                self.read_row(other);
                self.inks
                    .iter_mut()
                    .zip(&self.row)
                    .for_each(|(ink, &other)| *ink *= u8::from(other != 0));
            }
        }
    }

    fn add_intervals(&mut self, height: f64, left: f64) {
        let Line { origin, cell: [cell, _], width, bounds, colors, is_sharp, .. } = self.line;
        let mut add = |ink: Ink, ends: Interval| {
            for (x, sign) in ends.into_iter().zip([height, -height]) {
                let x = x.clamp(bounds[0][0], bounds[0][1]) - left;
                let x = if *is_sharp { (x - 0.5 - 1e-9).ceil() } else { x };
                self.sums.add_upright(x, colors[usize::from(ink)].map(|channel| channel * sign));
            }
        };
        let (mut open, mut is_joined): (Option<(Ink, Interval)>, bool) = (None, false);
        for (column, &ink) in self.inks.iter().enumerate().filter(|(_, ink)| **ink != 0) {
            let centre = origin[0] + (column as f64 + 0.5) * cell;
            let mut ends = [centre - width / 2.0, centre + width / 2.0];
            if let Some((last_ink, [start, end])) = open {
                let meets = is_joined || end >= ends[0];
                let between = end.midpoint(ends[0]).max(start);
                match (meets, last_ink == ink) {
                    (true, true) => ends[0] = start,
                    (true, false) => {
                        add(last_ink, [start, between]);
                        ends[0] = between;
                    }
                    (false, _) => add(last_ink, [start, end]),
                }
            }
            (open, is_joined) = (Some((ink, ends)), self.joined[column]);
        }
        open.into_iter().for_each(|(ink, ends)| add(ink, ends));
    }
}
