//! The lines between cells, and the heavier ones between blocks.

use super::canvas::Canvas;
use super::frame::{MarkedFrame, MarkedPicture};
use super::mark::{Made, Mark, Offer, Sources, Zone};
use super::shapes::{paint_over_cells, rule_at, rules};
use crate::color::contrast::{distinct_grey, faint};
use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Message, Result, one_of, words};
use crate::geometry::{Axes, Axis};
use crate::request::Request;
use crate::scene::pictures::Pictures;
use crate::scene::{Page, Paint, Shape};
use crate::util::list::index_or_push;
use crate::util::rounding::{exceeds, floor};

/// In pixels. The lines of smaller blocks would hide them.
const SMALLEST_BLOCK: f64 = 4.0;

/// In CSS pixels. Smaller squares are hard to count.
const CLEAR_SQUARE: f64 = 16.0;

#[derive(Debug)]
struct GridLines {
    /// The sides of the squares, in cells. Without any, the pattern's blocks are ruled.
    steps: Vec<u64>,
    paint: Paint,
    /// [`CLEAR_SQUARE`] in the pixels of the page.
    clear_square: f64,
}

pub(super) fn new(Sources { pictures, request, .. }: Sources<'_>) -> Made {
    if !request.marks.has_grid {
        return Ok(None);
    }
    let color =
        request.marks.grid_color.map_or_else(|| usual_color(pictures, request), Themed::from);
    let steps = request.marks.squares.steps.clone();
    Ok(Some(Box::new(GridLines {
        steps,
        paint: paint_over_cells(color, request.colors.is_monochrome),
        clear_square: CLEAR_SQUARE * request.marks.text.css_pixel,
    })))
}

fn usual_color(pictures: &Pictures, request: &Request) -> Themed {
    let mut inks = Vec::new();
    for color in pictures.colors_in_use() {
        index_or_push(&mut inks, color);
    }
    let in_scheme = |pick: fn(Themed) -> Color| {
        let background = pick(request.colors.background);
        let inks: Vec<Color> = inks.iter().copied().map(pick).collect();
        match request.style.is_stroked() {
            true => faint(&inks, background),
            false => distinct_grey(inks.into_iter(), background),
        }
    };
    Themed { light: in_scheme(|color| color.light), dark: in_scheme(|color| color.dark) }
}

impl Mark for GridLines {
    fn key(&self) -> Key {
        key::GRID
    }

    fn zone(&self) -> Zone {
        Zone::BeneathStrokes
    }

    fn check(&self, pictures: &Pictures, _: &Request) -> Result<()> {
        pictures.require_squares(key::GRID, "leave it out")
    }

    fn is_clear_on(&self, picture: &MarkedPicture<'_>, _: Offer) -> bool {
        let side = self.steps.first().map_or(1.0, |&side| side as f64);
        !exceeds(self.clear_square, side * picture.cell().smaller())
    }

    fn draw(&self, frame: &MarkedFrame<'_>, _: Offer, canvas: &mut Canvas) -> Result<()> {
        frame.pictures.iter().try_for_each(|picture| self.rule(picture, frame.page(), canvas))
    }

    /// About the coarsest of the steps whose lines are left out.
    fn warning(&self, frame: &MarkedFrame<'_>) -> Option<Message> {
        let too_fine = |picture: &MarkedPicture<'_>| {
            let is_ruled = |step| Axis::BOTH.into_iter().all(|axis| can_rule(picture, axis, step));
            self.steps.iter().copied().rfind(|&step| !is_ruled(step))
        };
        let step = frame.pictures.iter().find_map(too_fine)?;
        let cause = format!(
            "the grid's step of {step} is under {SMALLEST_BLOCK} pixels, so its lines are left out"
        );
        let coarser = words!("a coarser {}", key::GRID_STEP);
        let hint =
            words!("use {}", one_of(["a larger size".into(), "a smaller depth".into(), coarser]));
        Some(Message::new(cause, hint).for_option(key::GRID_STEP))
    }
}

impl GridLines {
    fn rule(&self, picture: &MarkedPicture<'_>, page: &Page, canvas: &mut Canvas) -> Result<()> {
        let sizes =
            Axes::new(self.ruled_sizes(picture, Axis::X)?, self.ruled_sizes(picture, Axis::Y)?);
        let pitch = Axes::from_fn(|axis| Some(*sizes[axis].first()? as f64 * picture.cell()[axis]));
        let longer_side = picture.place.longer_side();
        let finest = pitch.into_iter().flatten().fold(longer_side, f64::min);
        let visible = picture.place.visible;

        let mut path = Vec::new();
        for axis in Axis::BOTH {
            let count = pitch[axis].map_or(0.0, |pitch| visible[axis].length / pitch);
            canvas.check_space(count as usize)?;

            let mut places = Vec::new();
            for (rank, size) in self.ranked(picture, axis, &sizes[axis]) {
                let width = rule_width(rank, finest, longer_side);
                places.extend(picture.edges(axis, size).map(|(edge, at)| {
                    let width = width.min(widest_rule(picture, axis, edge, page));
                    rule_at(at, width, visible[axis], page)
                }));
            }
            let length = visible[axis.other()].ends().map(|end| page.snap(end));
            path.extend(rules(axis, places, length));
        }
        canvas.add(Shape { path, paint: self.paint })
    }

    /// The sizes of the blocks that get lines along an axis, from the smallest up.
    fn ruled_sizes(&self, picture: &MarkedPicture<'_>, axis: Axis) -> Result<Vec<u64>> {
        let mut sizes = self.steps.clone();
        if sizes.is_empty() {
            sizes = picture.block_sizes(axis)?;
            if !picture.picture().bitmap.pattern().has_blocks_in_a_grid() {
                sizes.truncate(1);
            }
        }
        sizes.dedup();
        sizes.retain(|&size| can_rule(picture, axis, size));
        Ok(sizes)
    }

    /// Each size with the rank of its lines. Steps need not divide the picture, so they get a frame
    /// as heavy as the last of them.
    fn ranked(&self, picture: &MarkedPicture<'_>, axis: Axis, sizes: &[u64]) -> Vec<(usize, u64)> {
        let whole = picture.picture().bitmap.bounds().size()[axis];
        let frame = (!self.steps.is_empty()).then_some((sizes.len().saturating_sub(1), whole));
        sizes.iter().copied().enumerate().chain(frame).collect()
    }
}

fn can_rule(picture: &MarkedPicture<'_>, axis: Axis, size: u64) -> bool {
    !exceeds(SMALLEST_BLOCK, size as f64 * picture.cell()[axis])
}

/// The frame lies wholly inside the picture, and must not hide the cells along it.
fn widest_rule(picture: &MarkedPicture<'_>, axis: Axis, edge: u64, page: &Page) -> f64 {
    let first = picture.window.corner()[axis];
    let is_frame = edge == first || edge == first + picture.window.size()[axis];
    let half_a_cell = picture.cell()[axis] / 2.0;
    match (is_frame && !exceeds(1.0, half_a_cell), page.is_raster) {
        (false, _) => f64::INFINITY,
        (true, true) => floor(half_a_cell),
        (true, false) => half_a_cell,
    }
}

/// The width of the lines of one rank, from 0, where the finest are so many pixels apart.
fn rule_width(rank: usize, finest: f64, longer_side: f64) -> f64 {
    let thinnest = (finest / 60.0).min(longer_side / 500.0).max(1.0);
    let widest = (0.6 * finest).min(2.0 + 0.2 * finest);
    let growth = if finest < 30.0 { 1.0 } else { 1.5 };
    (thinnest * (1.0 + growth * rank as f64)).min(widest).max(1.0)
}
