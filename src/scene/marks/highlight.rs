//! Windows of cells that are framed and tinted.

use std::cmp::Reverse;

use super::rules::{rule_at, rules};
use super::{MarkedPicture, check_segments};
use crate::bitmap::Bitmap;
use crate::color::Themed;
use crate::error::{Error, Result, key, words};
use crate::geometry::{Axes, Axis, Ends, Interval, Rect, Segment, Span};
use crate::options::Options;
use crate::scene::{Item, Paint, Scene, Shape};
use crate::util::list::index_or_push;

const MOST_WINDOWS: usize = 100;

pub(super) fn check(bitmaps: &[Bitmap], options: &Options) -> Result<()> {
    let colors = options.highlight_colors.len();
    if colors > options.highlight.len() {
        let cause = words!("there are more of {} than windows to highlight", key::HIGHLIGHT_COLOR);
        let hint = words!("give at most {}, or add a {}", options.highlight.len(), key::HIGHLIGHT);
        return Err(Error::invalid(cause, hint).for_option(key::HIGHLIGHT_COLOR));
    }
    check_windows(bitmaps, &options.highlight).map_err(|error| error.for_option(key::HIGHLIGHT))
}

fn check_windows(bitmaps: &[Bitmap], windows: &[Rect]) -> Result<()> {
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
    color: Themed,
    cells: u128,
    whole: Axes<Interval>,
    /// The part of that which lies in the picture's box.
    shown: Axes<Interval>,
}

impl Scene {
    /// One item for each colour. No two of them overlap.
    pub(super) fn tints(&self, pictures: &[MarkedPicture<'_>]) -> Result<Vec<Item>> {
        let mut pieces = Vec::new();
        let mut any_shows = false;
        for picture in pictures {
            any_shows |= picture.highlights().next().is_some();
            pieces.extend(picture.tinted_pieces());
            check_segments(pieces.len())?;
        }
        if !any_shows && !self.options.highlight.is_empty() {
            return Err(none_shows());
        } else if self.colors.is_monochrome {
            return Ok(Vec::new());
        }
        let tint = |(color, path)| Item::Shape(Shape { path, paint: Paint::Tint(color) });
        Ok(by_color(pieces).map(tint).collect())
    }
}

/// One path for each colour, in the order in which the colours first occur.
fn by_color(
    segments: impl IntoIterator<Item = (Themed, Segment)>,
) -> impl Iterator<Item = (Themed, Vec<Segment>)> {
    let mut colors = Vec::new();
    let mut paths = Vec::new();
    for (color, segment) in segments {
        let index = index_or_push(&mut colors, color);
        paths.resize(colors.len(), Vec::new());
        paths[index].push(segment);
    }
    colors.into_iter().zip(paths)
}

/// What is left of a box around a hole in it, as up to four boxes.
fn around(whole: Axes<Interval>, hole: Axes<Interval>) -> Vec<Axes<Interval>> {
    let hole = hole.zip_with(whole, Interval::clamped);
    let has_area = |piece: &Axes<Interval>| piece.all(|ends| ends.length() > 0.0);
    if !has_area(&hole) {
        return vec![whole];
    }
    let above = Axes::new(whole.x, Ends::new(whole.y.start, hole.y.start));
    let below = Axes::new(whole.x, Ends::new(hole.y.end, whole.y.end));
    let left = Axes::new(Ends::new(whole.x.start, hole.x.start), hole.y);
    let right = Axes::new(Ends::new(hole.x.end, whole.x.end), hole.y);
    [above, left, right, below].into_iter().filter(has_area).collect()
}

fn none_shows() -> Error {
    let cause = "no highlight lies in the part of the picture that shows";
    let hint =
        words!("its cells count from the top left of the whole picture, even with {}", key::CROP);
    Error::invalid(cause, hint).for_option(key::HIGHLIGHT)
}

impl MarkedPicture<'_> {
    /// Where windows of two colours overlap, the smaller one keeps its tint, or else the later.
    fn tinted_pieces(&self) -> Vec<(Themed, Segment)> {
        let mut highlights: Vec<Highlight> = self.highlights().collect();
        highlights.sort_by_key(|highlight| Reverse(highlight.cells));
        let snapped = |highlight: &Highlight| {
            highlight.shown.map(|ends| ends.map(|end| self.scene.page().snap(end)))
        };

        let mut tinted = Vec::new();
        for (index, highlight) in highlights.iter().enumerate() {
            let mut pieces = vec![snapped(highlight)];
            for over in highlights[index..].iter().filter(|over| over.color != highlight.color) {
                pieces =
                    pieces.into_iter().flat_map(|piece| around(piece, snapped(over))).collect();
            }
            let rectangle = |piece: Axes<Interval>| Segment::Rectangle(piece.map(Span::from));
            tinted.extend(pieces.into_iter().map(|piece| (highlight.color, rectangle(piece))));
        }
        tinted
    }

    /// One item for each colour.
    pub(super) fn highlight_frames(&self) -> impl Iterator<Item = Item> {
        let sides = self.highlights().flat_map(|highlight| {
            self.frame(&highlight).into_iter().map(move |side| (highlight.color, side))
        });
        by_color(sides).map(|(color, path)| self.scene.lines_over_cells(path, color))
    }

    fn frame(&self, Highlight { whole, shown, .. }: &Highlight) -> Vec<Segment> {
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
        let windows = self.scene.options.highlight.iter().zip(&self.scene.colors.highlights);
        windows.filter_map(|(&window, &color)| {
            let whole = self.window_on_page(window);
            let shown =
                whole.zip_with(self.place.visible, |ends, limits| ends.clamped(limits.ends()));
            let is_outside = |axis: Axis| shown[axis].length() == 0.0 && whole[axis] != shown[axis];
            let highlight = Highlight { color, cells: window.area(), whole, shown };
            (!Axis::BOTH.into_iter().any(is_outside)).then_some(highlight)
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
