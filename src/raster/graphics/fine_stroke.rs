//! A line or an outline whose cells are finer than it is wide, at a cost that follows the pixels.
//!
//! Such a line is all that a square nib touches as it goes over the cells. Such an outline is all
//! that a round nib touches both from the ink and from the gaps. Either is a [`Dilation`], which is
//! read on a few level lines in each row of pixels.

use std::ops::Range;

use super::{Graphic, RowPaint, pixels_under, sharpened};
use crate::bitmap::sampling::{Dilation, EdgeRow, Nib};
use crate::bitmap::{Figure, Ink, Inks};
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Axes, Bounds, Interval, Point};
use crate::raster::limits::check_side;
use crate::raster::panel::Panel;
use crate::scene::Scene;

const LINES_IN_A_ROW: u32 = 8;

/// What an outline's two dilations are told apart by.
const NEAR_INK: Ink = 1;
const NEAR_A_GAP: Ink = 2;

/// Lengths are in pixels.
#[derive(Debug)]
pub(in crate::raster) struct FineStroke {
    /// The blocks that have ink, as cells.
    inked: Figure,
    /// For an outline, the blocks that have a gap.
    gaps: Option<Figure>,
    nib: Nib,
    /// The size of a block, and the corner of the first.
    block: Axes<f64>,
    origin: Point,
    /// The box of the true cells.
    window: Bounds,
    /// What the stroke is cut down to.
    limits: Axes<Interval>,
    extent: Axes<Range<u64>>,
    /// The colour of each ink.
    colors: Vec<Color>,
    is_sharp: bool,
}

impl FineStroke {
    /// A line of this width, for which the blocks of `level` are fine enough.
    pub fn line(panel: &Panel, level: usize, width: f64, scene: &Scene) -> Result<Self> {
        let window = panel.place.window();
        let cell = window.size() / panel.figure.window.size().to_f64();
        let reach = cell.map(|cell| (drawn_width(width, scene) - cell) / 2.0);
        let inks = panel.figure.view().inks();
        let color = |ink: Ink| if inks.has(ink) { panel.color(ink) } else { Color::NONE };
        let colors = (0..=panel.figure.view().possible_inks().highest()).map(color).collect();
        let inked = coarsened(panel, level, Inks::highest);
        Self::new(panel, level, inked, window, Nib::Square(reach), scene)
            .map(|line| Self { colors, ..line })
    }

    /// An outline of this width, for which the blocks of `level` are fine enough.
    pub fn outline(panel: &Panel, level: usize, width: f64, scene: &Scene) -> Result<Self> {
        let window = panel.place.window();
        // A line of an odd number of pixels is crisp only in the middle of them.
        let window = Bounds::at(window.corner() + (width.ceil() / 2.0).fract(), window.size());
        let nib = Nib::Round(drawn_width(width, scene) / 2.0);
        let inked = coarsened(panel, level, |inks| inks.highest().min(NEAR_INK));
        Ok(Self {
            gaps: Some(coarsened(panel, level, |inks| if inks.has(0) { NEAR_A_GAP } else { 0 })),
            colors: vec![panel.colors.foreground.light],
            ..Self::new(panel, level, inked, window, nib, scene)?
        })
    }

    /// A stroke that has no colours yet.
    fn new(
        panel: &Panel,
        level: usize,
        inked: Figure,
        window: Bounds,
        nib: Nib,
        scene: &Scene,
    ) -> Result<Self> {
        check_side(inked.window)?;
        let cells = panel.figure.window;
        let cell = window.size() / cells.size().to_f64();
        let block = panel.figure.view().block_size(level);
        let overhang = cells.corner().zip_with(block, |start, side| (start % side) as f64);

        let reach = window.zip_with(nib.reach(), |span, reach| {
            Interval::new(span.start - reach, span.end() + reach)
        });
        let limits = panel.shown_part(reach, scene.page());
        Ok(Self {
            inked,
            gaps: None,
            nib,
            block: block.to_f64() * cell,
            origin: window.corner() - overhang * cell,
            window,
            limits,
            extent: pixels_under(limits, scene.page()),
            colors: Vec::new(),
            is_sharp: scene.settings().is_sharp,
        })
    }

    /// Where the level line at `y` is in reach of the gap that surrounds the window.
    fn near_the_outside(&self, y: f64) -> [Interval; 2] {
        let inner = self.window.zip_with(self.nib.reach(), |span, reach| {
            Interval::new(span.start + reach, span.end() - reach)
        });
        let is_inside = (inner.y.start..inner.y.end).contains(&y);
        let left = if is_inside { inner.x.start } else { self.limits.x.end };
        [Interval::new(self.limits.x.start, left), Interval::new(inner.x.end, self.limits.x.end)]
    }

    /// The colour where these inks all reach.
    fn color(&self, inks: &[Ink]) -> Color {
        match self.gaps {
            Some(_) if inks.contains(&NEAR_INK) && inks.contains(&NEAR_A_GAP) => self.colors[0],
            Some(_) => Color::NONE,
            None => self.colors[usize::from(inks.iter().copied().max().unwrap_or(0))],
        }
    }
}

fn drawn_width(width: f64, scene: &Scene) -> f64 {
    if scene.settings().is_sharp { width.max(1.0) } else { width }
}

/// A panel's blocks as cells, in an ink that follows from all those in the block.
fn coarsened(panel: &Panel, level: usize, ink: impl Fn(Inks) -> Ink) -> Figure {
    let union = |parts: &[Inks]| parts.iter().copied().collect();
    let inks = panel.figure.view().summaries(Inks::of, union).nth(level).unwrap_or_default();
    panel.figure.coarsened(level, &inks, |&inks| ink(inks))
}

impl Graphic for FineStroke {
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
        identity.push(y);
    }

    fn row_paint(&self) -> Result<RowPaint<'_>> {
        let mut cursor = StrokeCursor::new(self)?;
        Ok(Box::new(move |y, mut row| {
            let count = if self.is_sharp { 1 } else { LINES_IN_A_ROW };
            let height = 1.0 / f64::from(count);
            for line in 0..count {
                cursor.add_line(y as f64 + (f64::from(line) + 0.5) * height + 1e-9, height);
            }
            cursor.sums.drain(|pixels, color| row.paint(pixels, color));
            Ok(())
        }))
    }

    fn footprint(&self) -> usize {
        [&self.inked].into_iter().chain(&self.gaps).map(|figure| figure.stack.footprint()).sum()
    }
}

/// The buffers that one thread paints a fine stroke with.
struct StrokeCursor<'a> {
    stroke: &'a FineStroke,
    dilations: Vec<Dilation<'a>>,
    /// Where the reach of an ink begins or ends on the line in hand, and whether it begins.
    ends: Vec<(f64, Ink, bool)>,
    /// The inks that reach the place in hand.
    inks: Vec<Ink>,
    sums: EdgeRow<4>,
}

impl<'a> StrokeCursor<'a> {
    fn new(stroke: &'a FineStroke) -> Result<Self> {
        let figures = [&stroke.inked].into_iter().chain(&stroke.gaps);
        let dilations =
            figures.map(|figure| Dilation::new(figure.view(), stroke.block, stroke.nib));
        Ok(Self {
            stroke,
            dilations: dilations.collect::<Result<_>>()?,
            ends: Vec::new(),
            inks: Vec::new(),
            sums: EdgeRow::new(stroke.extent.x.end - stroke.extent.x.start)?,
        })
    }

    /// Adds the colours on the level line at `y`, which stands for this share of its row.
    fn add_line(&mut self, y: f64, height: f64) {
        let stroke = self.stroke;
        if !(stroke.limits.y.start..stroke.limits.y.end).contains(&y) {
            return;
        }
        self.find_ends(y);

        let mut before = Color::NONE;
        for (x, ink, begins) in self.ends.drain(..) {
            match self.inks.iter().position(|&other| other == ink && !begins) {
                Some(index) => _ = self.inks.swap_remove(index),
                None => self.inks.push(ink),
            }
            let after = stroke.color(&self.inks);
            if after != before {
                let [from, to] = [before, after].map(Color::premultiplied);
                let step =
                    std::array::from_fn(|channel| f64::from(to[channel] - from[channel]) * height);
                let x = x - stroke.extent.x.start as f64;
                self.sums.add_upright(if stroke.is_sharp { sharpened(x) } else { x }, step);
                before = after;
            }
        }
    }

    fn find_ends(&mut self, y: f64) {
        let FineStroke { origin, limits, gaps, .. } = self.stroke;
        let mut add = |ink: Ink, interval: Interval| {
            let Interval { start, end } = interval.clamped(limits.x);
            if start < end {
                self.ends.extend([(start, ink, true), (end, ink, false)]);
            }
        };
        for dilation in &mut self.dilations {
            for &(ink, interval) in dilation.crossing(y - origin.y) {
                add(ink, interval.map(|x| x + origin.x));
            }
        }
        if gaps.is_some() {
            self.stroke
                .near_the_outside(y)
                .into_iter()
                .for_each(|interval| add(NEAR_A_GAP, interval));
        }
        self.ends.sort_by(|one, other| one.0.total_cmp(&other.0));
    }
}
