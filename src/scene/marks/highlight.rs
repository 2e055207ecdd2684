//! Windows of cells that are framed and tinted.

use super::MarkedPicture;
use super::rules::{rule_at, rules};
use crate::bitmap::Bitmap;
use crate::error::{Error, Result};
use crate::geometry::{Axes, Axis, Ends, Interval, Rect, Segment, Span};
use crate::key;
use crate::options::Options;
use crate::scene::{Item, Paint, Scene, Shape};

const MOST_WINDOWS: usize = 100;

pub(super) fn check(bitmaps: &[Bitmap], options: &Options) -> Result<()> {
    let windows = &options.highlight;
    if windows.len() > MOST_WINDOWS {
        let cause =
            format!("there are {} highlights; at most {MOST_WINDOWS} are allowed", windows.len());
        return Err(Error::limit(cause, "join some of them"));
    }
    let is_deepest = |bitmap: &&Bitmap| {
        !bitmaps
            .iter()
            .any(|other| other.depth() > bitmap.depth() && other.pattern() == bitmap.pattern())
    };
    let mut deepest = bitmaps.iter().filter(|bitmap| !windows.is_empty() && is_deepest(bitmap));
    deepest
        .try_for_each(|bitmap| windows.iter().try_for_each(|&window| bitmap.check_window(window)))
}

/// A highlighted window on the page.
struct Highlight {
    whole: Axes<Interval>,
    /// The part of that which lies in the picture's box.
    shown: Axes<Interval>,
}

impl Scene {
    pub(super) fn tints(&self, pictures: &[MarkedPicture<'_>]) -> Result<Vec<Item>> {
        let snap = |ends: Interval| Span::from(ends.map(|end| self.page().snap(end)));
        let highlights = pictures.iter().flat_map(MarkedPicture::highlights);
        let path: Vec<Segment> =
            highlights.map(|highlight| Segment::Rectangle(highlight.shown.map(snap))).collect();
        if path.is_empty() && !self.options.highlight.is_empty() {
            return Err(none_shows());
        }
        // Without colours there is no tint.
        let tint = Shape { path, paint: Paint::Tint(self.colors.highlight) };
        Ok(if self.colors.is_monochrome { Vec::new() } else { vec![Item::Shape(tint)] })
    }
}

fn none_shows() -> Error {
    let cause = "no highlight lies in the part of the picture that shows";
    let hint =
        format!("its cells count from the top left of the whole picture, even with {}", key::CROP);
    Error::invalid(cause, hint).for_option(key::HIGHLIGHT)
}

impl MarkedPicture<'_> {
    pub(super) fn highlight_frames(&self) -> Item {
        let path = self.highlights().flat_map(|highlight| self.frame(&highlight)).collect();
        self.scene.lines_over_cells(path, self.scene.colors.highlight)
    }

    fn frame(&self, Highlight { whole, shown }: &Highlight) -> Vec<Segment> {
        // Without a colour or a tint, only its weight tells a frame from the grid.
        let weight = if self.scene.colors.is_monochrome { 3.0 } else { 1.0 };
        let width = weight * (self.place.longer_side() / 130.0).max(2.0);
        let sides = shown.zip_with(self.place.visible, |ends, limits| {
            ends.map(|at| rule_at(at, width, limits, self.scene.page()))
        });

        let mut path = Vec::new();
        for axis in Axis::BOTH {
            // Where a crop cuts the window, the frame stays open.
            let is_edge = whole[axis].zip_with(shown[axis], |end, cut| (end - cut).abs() < 1e-6);
            let places = is_edge.zip_with(sides[axis], bool::then_some).into_iter().flatten();
            let length = Ends::new(sides[axis.other()].start.start, sides[axis.other()].end.end);
            path.extend(rules(axis, places.collect(), length));
        }
        path
    }

    /// Those that show. However small a window is, its frame does.
    fn highlights(&self) -> impl Iterator<Item = Highlight> {
        self.scene.options.highlight.iter().filter_map(|&window| {
            let whole = self.window_on_page(window);
            let shown =
                whole.zip_with(self.place.visible, |ends, limits| ends.clamped(limits.ends()));
            let is_outside = |axis: Axis| shown[axis].length() == 0.0 && whole[axis] != shown[axis];
            (!Axis::BOTH.into_iter().any(is_outside)).then_some(Highlight { whole, shown })
        })
    }

    /// The window is in the cells of the pattern's deepest picture, whose box is this one's.
    fn window_on_page(&self, window: Rect) -> Axes<Interval> {
        Axes::from_fn(|axis| {
            let span = self.place.window[axis];
            let cells = self.place.cells[axis] as f64;
            let first = i128::from(window.corner()[axis]) - i128::from(self.window.corner()[axis]);
            let ends = Ends::new(first, first + i128::from(window.size()[axis]));
            ends.map(|cell| span.start + cell as f64 / cells * span.length)
        })
    }
}
