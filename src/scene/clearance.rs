//! The room that a grown outline needs: in its holes, between panels, and on the page.

use std::ops::Sub;

use super::layout::{Layout, Page};
use super::stroke;
use crate::bitmap::Bitmap;
use crate::bitmap::vector::{Corners, Offset};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, SUBJECT, words};
use crate::geometry::{Axes, Axis, Ends, Insets, Length, Transform};
use crate::options::Options;
use crate::pattern::CellShape;
use crate::util::rounding::{ceil, exceeds, floor};

/// What the outlines of some pictures need, in pixels.
#[derive(Clone, Copy, Default)]
struct Clearance {
    /// How far they reach out of their boxes.
    reach: Insets,
    /// How far they reach off the page.
    overhang: Insets,
}

/// As it was given, and on this page.
#[derive(Clone, Copy)]
struct Growth {
    length: Length,
    pixels: f64,
}

impl Growth {
    /// So many pixels of the page, in the unit that the growth was given in.
    fn with_pixels(self, pixels: f64) -> Length {
        self.length.times(pixels / self.pixels)
    }
}

/// The offset for a figure whose cells lie on the page as `cells` says.
pub(super) fn offset(growth: Length, cells: Transform, options: &Options) -> Offset {
    let length = growth.to_pixels(options.resolution());
    Offset { length, cell: cells.unit }
}

/// Refuses a growth that does not fit, and enlarges the page where it may.
pub(super) fn make_room(
    layout: &mut Layout,
    growth: Length,
    bitmaps: &[Bitmap],
    options: &Options,
) -> Result<()> {
    let stroke = stroke::insets(options, layout.page.is_raster);
    let growth = Growth { length: growth, pixels: growth.to_pixels(options.resolution()) };
    let mut all = Clearance::default();
    let mut limits = Vec::new();
    for (picture, bitmap) in bitmaps.iter().enumerate() {
        let cells = options.window(bitmap).size();
        let transform = layout.transform(picture, cells);
        let turned = offset(growth.length, transform, options);
        // The corners are known for the picture as it is before any turn.
        let upright = Offset { cell: bitmap.turn().size(turned.cell), ..turned };
        let corners = corners(bitmap, options);
        limits.push(upright.limit(corners));

        let reach = bitmap.turn().sides(upright.reach(corners));
        let room = room_around(transform, cells, &layout.page).each_side(stroke, f64::sub);
        all.reach = all.reach.each_side(reach, f64::max);
        all.overhang = all.overhang.each_side(reach.each_side(room, f64::sub), f64::max);
    }
    if let Some(limit) = limits.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)) {
        check_limit(growth, limit)?;
    }
    check_gaps(growth, all.reach, layout)?;
    if options.page.is_none() {
        layout.enlarge(all.overhang);
    } else if exceeds(all.overhang.widest(), 0.0) {
        // A raster's margins are whole pixels.
        let reach = all.reach.widest();
        let least = growth.with_pixels(if layout.page.is_raster { reach.ceil() } else { reach });
        return Err(too_narrow(key::MARGIN, growth, rounded(least, ceil)));
    }
    Ok(())
}

fn corners(bitmap: &Bitmap, options: &Options) -> Corners {
    if bitmap.pattern().cell_shape() == CellShape::Square {
        Corners::Square
    } else if options.invert || options.window(bitmap) != bitmap.bounds() {
        Corners::HalfTriangles
    } else {
        Corners::Triangles
    }
}

/// The pixels from a figure of so many cells to each edge of the page.
fn room_around(transform: Transform, cells: Axes<u64>, page: &Page) -> Insets {
    let far_corner = transform.place(cells.to_f64());
    Axes::from_fn(|axis| {
        Ends::new(transform.origin[axis], page.size_in_pixels()[axis] - far_corner[axis])
    })
}

fn check_limit(growth: Growth, (limit, fault): (f64, &str)) -> Result<()> {
    // A hole that is all but closed would be rounded shut in the file.
    let limit = limit * (1.0 - 1e-4);
    if growth.pixels <= limit {
        return Ok(());
    }
    let largest = rounded(growth.with_pixels(limit), f64::floor);
    let hint =
        words!("give {} at most {largest}, or use a larger size or a smaller depth", key::GROW);
    Err(Error::invalid(words!("a growth of {} {fault} of {}", growth.length, SUBJECT), hint)
        .for_option(key::GROW))
}

fn check_gaps(growth: Growth, reach: Insets, layout: &Layout) -> Result<()> {
    let needs = Axis::BOTH.into_iter().filter_map(|axis| {
        let both = reach[axis].sum();
        (!exceeds(layout.gaps[axis]?, both)).then_some(both)
    });
    needs.reduce(f64::max).map_or(Ok(()), |both| {
        let least = rounded(growth.with_pixels(both), |steps| floor(steps) + 1.0);
        Err(too_narrow(key::GAP, growth, least))
    })
}

fn too_narrow(space: Key, growth: Growth, least: Length) -> Error {
    let cause =
        words!("the {} is too narrow for {} to grow by {}", space.name, SUBJECT, growth.length);
    // A bare number would be cells there.
    Error::invalid(cause, words!("give {} at least {}", space, least.with_unit())).for_option(space)
}

/// To three digits, for a message. `round` makes a whole number of the last one's steps.
fn rounded(length: Length, round: impl Fn(f64) -> f64) -> Length {
    length.map(|amount| {
        let step = 10_f64.powf(amount.log10().floor() - 2.0);
        round(amount / step) * step
    })
}
