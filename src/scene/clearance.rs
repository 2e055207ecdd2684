//! The room that an outline needs: for its width, to lie inside the page, and if it is grown, in its
//! holes and between panels.

use std::ops::Add;

use super::layout::Layout;
use super::pictures::{Picture, Pictures};
use crate::bitmap::vector::{Corners, Offset};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, SUBJECT, words};
use crate::geometry::{Axes, Axis, Ends, Insets, Length};
use crate::pattern::CellShape;
use crate::request::{Measure, Request, Sizing, Style};
use crate::util::rounding::{ceil, exceeds, floor};
use crate::values::Fit;

/// What the grown outlines of some pictures need, in pixels.
#[derive(Clone, Copy, Default)]
struct Clearance {
    /// How far they reach out of their boxes.
    reach: Insets,
    /// How far they reach off the page.
    overhang: Insets,
}

/// How far a thick outline reaches out of each picture's box, in pixels. A picture that covers the
/// page is cut off in any case, and gets no room.
pub(super) fn for_width(request: &Request) -> Insets {
    let width = match request.style {
        Style::Outline { width: Some(width), .. } if request.page.fit() != Fit::Cover => width,
        _ => 0.0,
    };
    if !request.page.is_raster {
        return Insets::uniform(width / 2.0);
    }
    // The cells stay on whole pixels, and an outline of an odd number lies half a pixel further on.
    let whole = width.ceil();
    Insets::splat(Ends::new((whole / 2.0).floor(), (whole / 2.0).ceil()))
}

/// The outline's reach with any growth, which text has to keep clear of.
pub(super) fn for_width_and_growth(request: &Request) -> Insets {
    let growth = request.style.growth().map_or(0.0, |growth| growth.pixels);
    let growth = if request.page.is_raster { growth.ceil() } else { growth };
    for_width(request).map(|ends| ends.map(|inset| inset + growth))
}

/// Refuses a growth that does not fit, and enlarges the page where it may. The figures keep their
/// size.
pub(super) fn make_room(layout: &mut Layout, pictures: &Pictures, request: &Request) -> Result<()> {
    let reach = match request.style.growth() {
        Some(growth) => make_room_to_grow(layout, growth, pictures, request)?,
        None => Insets::default(),
    };
    if let Some(pixels) = request.page.hairline_room {
        let reach = reach.each_side(Insets::uniform(pixels), f64::add);
        let overhangs = (0..pictures.len()).map(|index| overhang(layout, index, reach));
        let most = overhangs.fold(Insets::default(), |most, own| most.each_side(own, f64::max));
        layout.enlarge(most);
    }
    Ok(())
}

/// Returns how far the outlines reach out of their boxes.
fn make_room_to_grow(
    layout: &mut Layout,
    growth: Measure,
    pictures: &Pictures,
    request: &Request,
) -> Result<Insets> {
    let mut all = Clearance::default();
    let mut limits = Vec::new();
    for (index, picture) in pictures.iter().enumerate() {
        let cells = picture.window.size();
        let turn = picture.bitmap.turn();
        let transform = layout.transform(index, cells);
        // The corners are known for the picture as it is before any turn.
        let upright = Offset { length: growth.pixels, cell: turn.size(transform.unit) };
        let corners = corners(picture, request);
        limits.push(upright.limit(corners));

        let reach = turn.sides(upright.reach(corners));
        let with_width = reach.each_side(for_width(request), f64::add);
        all.reach = all.reach.each_side(reach, f64::max);
        all.overhang = all.overhang.each_side(overhang(layout, index, with_width), f64::max);
    }

    if let Some(limit) = limits.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)) {
        check_limit(growth, limit)?;
    }
    check_gaps(growth, all.reach, layout)?;
    if !matches!(request.page.sizing, Sizing::Given { is_of_page: true, .. }) {
        layout.enlarge(all.overhang);
    } else if exceeds(all.overhang.widest(), 0.0) {
        // A raster's margins are whole pixels.
        let reach = all.reach.widest();
        let least = growth.in_its_unit(if layout.page.is_raster { reach.ceil() } else { reach });
        return Err(too_narrow(key::MARGIN, growth, rounded(least, ceil)));
    }
    Ok(all.reach)
}

fn corners(picture: &Picture, request: &Request) -> Corners {
    if picture.shape.cell_shape == CellShape::Square {
        Corners::Square
    } else if request.is_inverted || picture.window != picture.bitmap.bounds() {
        Corners::HalfTriangles
    } else {
        Corners::Triangles
    }
}

/// How far something goes off the page that has this `reach` out of a picture's box.
fn overhang(layout: &Layout, picture: usize, reach: Insets) -> Insets {
    Axes::from_fn(|axis| {
        let span = layout.places[picture].bounds[axis];
        let room = Ends::new(span.start, layout.page.size_in_pixels()[axis] - span.end());
        reach[axis].zip_with(room, |reach, room| reach - room)
    })
}

fn check_limit(growth: Measure, (limit, fault): (f64, &str)) -> Result<()> {
    // A hole that is all but closed would be rounded shut in the file.
    const MOST_OF_A_HOLE: f64 = 0.9999;
    let limit = limit * MOST_OF_A_HOLE;
    if growth.pixels <= limit {
        return Ok(());
    }
    let largest = rounded(growth.in_its_unit(limit), f64::floor).with_unit();
    let hint =
        words!("give {} at most {largest}, or use a larger size or a smaller depth", key::GROW);
    Err(Error::invalid(words!("a growth of {} {fault} of {}", growth.given, SUBJECT), hint)
        .for_option(key::GROW))
}

fn check_gaps(growth: Measure, reach: Insets, layout: &Layout) -> Result<()> {
    let needs = Axis::BOTH.into_iter().filter_map(|axis| {
        let both = reach[axis].sum();
        (!exceeds(layout.gaps[axis]?, both)).then_some(both)
    });
    needs.reduce(f64::max).map_or(Ok(()), |both| {
        let least = rounded(growth.in_its_unit(both), |steps| floor(steps) + 1.0);
        Err(too_narrow(key::GAP, growth, least))
    })
}

fn too_narrow(space: Key, growth: Measure, least: Length) -> Error {
    let cause =
        words!("the {} is too narrow for {} to grow by {}", space.name, SUBJECT, growth.given);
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
