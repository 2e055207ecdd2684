//! Laying a page out with room for its marks, at the scale that is left to choose.

use super::clearance;
use super::layout::{Layout, PictureShape, Room};
use super::marks::{Marks, SizedPage};
use super::pictures::Pictures;
use crate::error::{Error, Result, SUBJECT, key, words};
use crate::geometry::Axes;
use crate::request::{PageRequest, Request, Sizing};
use crate::util::rounding::ceil;

/// A page that is enlarged gets at least this many pixels long.
const COMFORTABLE_SIDE: u32 = 600;

/// What a page has to hold.
struct Contents<'a> {
    shapes: Vec<PictureShape>,
    marks: &'a Marks,
    request: &'a Request,
}

pub(super) fn lay_out(pictures: &Pictures, marks: &Marks, request: &Request) -> Result<SizedPage> {
    let shapes = pictures.iter().map(|picture| picture.shape).collect();
    let contents = Contents { shapes, marks, request };
    match request.page.sizing {
        Sizing::Natural | Sizing::Given { .. } => contents.on(&request.page),
        Sizing::Enlarged => contents.enlarged(),
        Sizing::NaturalUnlessSmall => {
            let natural = contents.on(&PageRequest { sizing: Sizing::Natural, ..request.page })?;
            if is_short(&natural) { contents.enlarged() } else { Ok(natural) }
        }
    }
}

impl Contents<'_> {
    /// At the least whole scale at which the page is not short, and the marks can be read.
    fn enlarged(&self) -> Result<SizedPage> {
        let at_scale = |scale: u32| {
            let scale = Some(Axes::splat(scale));
            self.on(&PageRequest { sizing: Sizing::Natural, scale, ..self.request.page })
        };
        let is_too_small = |&scale: &u32| at_scale(scale).is_ok_and(|page| is_short(&page));
        let scales: Vec<u32> = (1..COMFORTABLE_SIDE).collect();
        let for_the_page = 1 + scales.partition_point(is_too_small) as u32;
        at_scale(for_the_page.max(ceil(self.marks.least_cell()) as u32))
    }

    fn on(&self, page: &PageRequest) -> Result<SizedPage> {
        let outline = match self.marks.take_room() {
            true => clearance::for_width_and_growth(self.request),
            false => clearance::for_width(self.request),
        };
        let lay_out = |room: Room| Layout::new(&self.shapes, page, room);
        let plain = lay_out(Room { around_each: outline, ..Room::default() }).map_err(|error| {
            if lay_out(Room::default()).is_ok() { outline_too_wide() } else { error }
        })?;
        self.marks.make_room(plain, outline, lay_out)
    }
}

fn is_short(page: &SizedPage) -> bool {
    let size = page.layout.page.size_in_pixels();
    // Wide text must not leave the picture small, so then only the height counts.
    let side = if page.has_wide_text { size.y } else { size.larger() };
    side.round() < COMFORTABLE_SIDE.into()
}

fn outline_too_wide() -> Error {
    let cause = words!("{} is so wide that the page has no room left for {}", key::LINE, SUBJECT);
    Error::invalid(cause, "use a thinner line or a larger size").for_option(key::LINE)
}
