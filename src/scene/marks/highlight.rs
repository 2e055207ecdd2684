//! Windows of cells that are tinted and framed. The grid lies between the two, so each is a mark.

use std::cmp::Reverse;

use super::canvas::Canvas;
use super::frame::{MarkedFrame, MarkedPicture};
use super::mark::{Made, Mark, Offer, Sources, Zone};
use super::shapes::{paint_over_cells, rule_at, rules};
use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, words};
use crate::geometry::{Axes, Axis, Ends, Interval, Rect, Segment, Span};
use crate::request::Request;
use crate::scene::pictures::{Picture, Pictures};
use crate::scene::{Page, Paint, Shape};
use crate::util::list::group_in_order;
use crate::util::rounding::is_near;

const MOST_WINDOWS: usize = 100;

#[derive(Debug)]
struct Tints(Vec<(Rect, Color)>);

#[derive(Debug)]
struct Frames {
    windows: Vec<(Rect, Color)>,
    is_monochrome: bool,
}

/// A highlighted window on the page.
struct Highlight {
    color: Themed,
    cells: u128,
    whole: Axes<Interval>,
    /// The part of that which lies in the picture's box.
    shown: Axes<Interval>,
}

pub(super) fn tints(Sources { request, .. }: Sources<'_>) -> Made {
    let windows = &request.marks.highlights;
    if windows.is_empty() || request.colors.is_monochrome {
        return Ok(None);
    }
    Ok(Some(Box::new(Tints(windows.clone()))))
}

pub(super) fn frames(Sources { request, .. }: Sources<'_>) -> Made {
    let windows = request.marks.highlights.clone();
    if windows.is_empty() {
        return Ok(None);
    }
    Ok(Some(Box::new(Frames { windows, is_monochrome: request.colors.is_monochrome })))
}

/// The windows must lie in the deepest picture of each pattern.
fn check_windows(windows: &[(Rect, Color)], pictures: &Pictures) -> Result<()> {
    if windows.len() > MOST_WINDOWS {
        let cause =
            format!("there are {} highlights; at most {MOST_WINDOWS} are allowed", windows.len());
        return Err(Error::limit(cause, "join some of them"));
    }
    for Picture { bitmap, .. } in pictures.iter().filter(|picture| picture.is_deepest) {
        windows
            .iter()
            .try_for_each(|&(window, _)| bitmap.check_window(window))
            .map_err(|error| error.clashing(key::HIGHLIGHT))?;
    }
    Ok(())
}

impl Mark for Tints {
    fn key(&self) -> Key {
        key::HIGHLIGHT
    }

    fn zone(&self) -> Zone {
        Zone::OverPicture
    }

    /// One item for each colour. No two of them overlap.
    fn draw(&self, frame: &MarkedFrame<'_>, _: Offer, canvas: &mut Canvas) -> Result<()> {
        let mut pieces = Vec::new();
        for picture in &frame.pictures {
            pieces.extend(tinted_pieces(placed(&self.0, picture), frame.page()));
            canvas.check_space(pieces.len())?;
        }
        group_in_order(pieces)
            .try_for_each(|(color, path)| canvas.add(Shape { path, paint: Paint::Tint(color) }))
    }
}

impl Mark for Frames {
    fn key(&self) -> Key {
        key::HIGHLIGHT
    }

    fn zone(&self) -> Zone {
        Zone::OverPicture
    }

    fn check(&self, pictures: &Pictures, _: &Request) -> Result<()> {
        check_windows(&self.windows, pictures).map_err(|error| error.for_option(key::HIGHLIGHT))
    }

    /// One item for each picture and colour.
    fn draw(&self, frame: &MarkedFrame<'_>, _: Offer, canvas: &mut Canvas) -> Result<()> {
        let mut any_shows = false;
        for picture in &frame.pictures {
            let mut sides = Vec::new();
            for highlight in placed(&self.windows, picture) {
                any_shows = true;
                let frame = self.frame(&highlight, picture, frame.page());
                sides.extend(frame.into_iter().map(|side| (highlight.color, side)));
            }
            for (color, path) in group_in_order(sides) {
                canvas.add(Shape { path, paint: paint_over_cells(color, self.is_monochrome) })?;
            }
        }
        // At one scale, an early frame may be too small to have the window.
        let is_early = frame.pictures.first().is_some_and(|first| !first.picture().is_deepest)
            && frame.pictures.len() == 1;
        if any_shows || is_early { Ok(()) } else { Err(none_shows()) }
    }
}

impl Frames {
    fn frame(
        &self,
        highlight: &Highlight,
        picture: &MarkedPicture<'_>,
        page: &Page,
    ) -> Vec<Segment> {
        let Highlight { whole, shown, .. } = highlight;
        // Without a colour or a tint, only its weight tells a frame from the grid.
        let weight = if self.is_monochrome { 3.0 } else { 1.0 };
        let width = weight * (picture.place.longer_side() / 130.0).max(2.0);
        let sides = shown.zip_with(picture.place.visible, |ends, limits| {
            ends.map(|at| rule_at(at, width, limits, page))
        });

        let mut path = Vec::new();
        for axis in Axis::BOTH {
            // Where a crop cuts the window, the frame stays open.
            let is_edge = whole[axis].zip_with(shown[axis], is_near);
            let places = is_edge.zip_with(sides[axis], bool::then_some).into_iter().flatten();
            let length = Ends::new(sides[axis.other()].start.start, sides[axis.other()].end.end);
            path.extend(rules(axis, places.collect(), length));
        }
        path
    }
}

/// Those that show on a picture. However small a window is, its frame does.
fn placed(windows: &[(Rect, Color)], picture: &MarkedPicture<'_>) -> Vec<Highlight> {
    let highlight = |&(window, color): &(Rect, Color)| {
        let whole = window_on_page(window, picture);
        let shown =
            whole.zip_with(picture.place.visible, |ends, limits| ends.clamped(limits.ends()));
        let is_outside = |axis: Axis| shown[axis].length() == 0.0 && whole[axis] != shown[axis];
        let highlight = Highlight { color: color.into(), cells: window.area(), whole, shown };
        (!Axis::BOTH.into_iter().any(is_outside)).then_some(highlight)
    };
    windows.iter().filter_map(highlight).collect()
}

/// The window is in the cells of the picture whose shape this one has.
fn window_on_page(window: Rect, picture: &MarkedPicture<'_>) -> Axes<Interval> {
    Axes::from_fn(|axis| {
        let span = picture.place.window[axis];
        let cells = picture.place.cells[axis] as f64;
        let first = i128::from(window.corner()[axis]) - i128::from(picture.window.corner()[axis]);
        let ends = Ends::new(first, first + i128::from(window.size()[axis]));
        ends.map(|cell| span.start + cell as f64 / cells * span.length)
    })
}

/// Where windows of two colours overlap, the smaller one keeps its tint, or else the later.
fn tinted_pieces(mut highlights: Vec<Highlight>, page: &Page) -> Vec<(Themed, Segment)> {
    highlights.sort_by_key(|highlight| Reverse(highlight.cells));
    let snapped =
        |highlight: &Highlight| highlight.shown.map(|ends| ends.map(|end| page.snap(end)));

    let mut tinted = Vec::new();
    for (index, highlight) in highlights.iter().enumerate() {
        let mut pieces = vec![snapped(highlight)];
        for over in highlights[index..].iter().filter(|over| over.color != highlight.color) {
            pieces = pieces.into_iter().flat_map(|piece| around(piece, snapped(over))).collect();
        }
        let rectangle = |piece: Axes<Interval>| Segment::Rectangle(piece.map(Span::from));
        tinted.extend(pieces.into_iter().map(|piece| (highlight.color, rectangle(piece))));
    }
    tinted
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
    Error::invalid(cause, hint).clashing(key::HIGHLIGHT)
}
