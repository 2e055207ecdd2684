//! Fitting panels, gaps and margins into a page.

use std::ops::Add;

use super::linear::{Linear, solve};
use super::panels::Panels;
use super::snap::{self, anchored, follow, in_a_row};
use super::{Layout, Page, PictureShape, Place, Room, side_error};
use crate::error::{Error, Result, SUBJECT, key, one_of, words};
use crate::geometry::{Axes, Axis, Bounds, Length, Span};
use crate::pattern::CellShape;
use crate::request::{Arrangement, PageRequest};
use crate::util::rounding::{ceil, exceeds, round};
use crate::values::{BILLION, Fit, Space};

/// Past this, a picture that is cut off has cells that can no longer be placed exactly.
const LONGEST_CUT_BOX: f64 = (1_u64 << 40) as f64;

/// What is to be fitted.
struct Fitting<'a> {
    pictures: &'a [PictureShape],
    request: &'a PageRequest,
    room: Room,
    panels: Panels,
    widest: PictureShape,
}

/// How far the pictures are enlarged, and the sides of the page that this must give.
#[derive(Clone, Copy)]
struct Solution {
    factors: Axes<f64>,
    sides: Axes<Option<f64>>,
}

/// The page along one axis, once the factors are known.
struct Track {
    length: f64,
    margin: f64,
    /// Where pictures may lie: within the margin and the room.
    inside: Span,
    /// The length of all the panels, with their room and gaps.
    content: f64,
    /// The length of the largest picture, or of the part of it that shows.
    picture: f64,
    /// One for each column or row.
    slots: Vec<Span>,
    /// In a raster, the slots of several panels on whole pixels.
    snapped: Option<Vec<Span>>,
    gap: Option<f64>,
}

pub(super) fn fit(pictures: &[PictureShape], request: &PageRequest, room: Room) -> Result<Layout> {
    let mut fitting = Fitting::new(pictures, request, room);
    let mut solution = fitting.solve()?;
    while fitting.panels.hold_small(solution.factors, room.least_panel, request.sizing) {
        solution = fitting.solve()?;
    }

    let tracks = Axes::from_fn(|axis| fitting.track(axis, solution));
    let tracks = Axes::new(&tracks.x, &tracks.y);
    for axis in Axis::BOTH {
        fitting.check_room(axis, tracks[axis])?;
    }

    let page = fitting.page(tracks);
    let gaps = tracks.map(|track| track.gap);
    let place = |index: usize| {
        let bounds = fitting.bounds(index, solution.factors, tracks);
        Place::new(bounds, pictures[index].cells, &page, gaps)
    };
    Ok(Layout {
        page,
        places: (0..pictures.len()).map(place).collect(),
        clip: (request.fit() == Fit::Cover).then_some(tracks.map(|track| track.inside)),
        margin: tracks.map(|track| track.margin),
        gaps,
        counts: fitting.panels.counts,
        panel: tracks.map(|track| track.picture),
        panel_limit: Axes::from_fn(|axis| fitting.panel_limit(axis, tracks[axis])),
    })
}

impl<'a> Fitting<'a> {
    fn new(pictures: &'a [PictureShape], request: &'a PageRequest, room: Room) -> Self {
        let panels = Panels::new(pictures, request);
        let is_widest = |picture: &&PictureShape| picture.size(request.scale).x == panels.largest.x;
        let widest = *pictures.iter().find(is_widest).unwrap_or(&pictures[0]);
        Self { pictures, request, room, panels, widest }
    }

    fn given(&self) -> Axes<Option<f64>> {
        self.request.sides().map(|side| Some(side?.pixels))
    }

    /// A margin or a gap, whose shares are of `width`.
    fn space(&self, space: Space<f64>, width: Linear) -> Axes<Linear> {
        Axes::from_fn(|axis| match space {
            Space::Cells(cells) => {
                Linear::along(axis, cells as f64 * self.widest.scale(self.request.scale)[axis])
            }
            Space::Billionths(share) => width * (share as f64 / BILLION as f64),
            Space::Length(pixels) => Linear::fixed(pixels),
        })
    }

    fn gap(&self) -> Axes<Linear> {
        match self.request.arrangement {
            Arrangement::Grid { gap, .. } => {
                self.space(gap, Linear::along(Axis::X, self.panels.largest.x))
            }
            Arrangement::One | Arrangement::Overlay => Axes::default(),
        }
    }

    /// All the panels and the gaps between them.
    fn content(&self) -> Axes<Linear> {
        Axes::from_fn(|axis| {
            let gaps = self.gap()[axis] * (self.panels.counts[axis] - 1) as f64;
            self.panels.lengths(axis).fold(gaps, Linear::add)
        })
    }

    fn room_along(&self, axis: Axis) -> Linear {
        let around_each = self.room.around_each[axis].sum() * self.panels.counts[axis] as f64;
        Linear::fixed(around_each + self.room.around_all[axis].sum())
    }

    fn margin(&self) -> Axes<Linear> {
        let margin = self.request.margin;
        match (self.given().x, margin) {
            // Where the picture is cut off, a percentage refers to the part that shows.
            (Some(width), Space::Billionths(share)) if self.request.fit() == Fit::Cover => {
                let shown = width / (1.0 + 2.0 * share as f64 / BILLION as f64);
                self.space(margin, Linear::fixed(shown))
            }
            _ => self.space(margin, self.content().x + self.room_along(Axis::X)),
        }
    }

    fn solve(&self) -> Result<Solution> {
        let content = self.content();
        let margin = self.margin();
        let page = Axes::from_fn(|axis| content[axis] + self.room_along(axis) + margin[axis] * 2.0);
        let sides = self.given();
        let factors = solve(page, sides, self.request.fit());
        if sides.any(|side| side == Some(0.0)) {
            return Err(side_error("less than a pixel"));
        } else if !factors.all(|factor| factor > 0.0) {
            return Err(no_room());
        } else if !factors.all(f64::is_finite) {
            return Err(side_error("too long to count in 64 bits"));
        }

        if self.request.fit() == Fit::Whole {
            let factor = self.widest.whole_factor(factors.x, self.request.scale);
            let solution = Solution { factors: Axes::splat(factor), sides };
            (factor > 0.0).then_some(solution).ok_or_else(no_whole_pixels)
        } else if self.rounds_the_other_side() {
            let sides = Axes::from_fn(|axis| {
                let length = page[axis].at(factors);
                let around_a_pixel = ceil(length - content[axis].at(factors) + 1.0);
                sides[axis].or(Some(round(length).max(around_a_pixel)))
            });
            Ok(Solution { factors: solve(page, sides, Fit::Stretch), sides })
        } else {
            Ok(Solution { factors, sides })
        }
    }

    /// Whether the side that follows from the other is made whole pixels, as in a raster. A screen
    /// needs that, while a cutter, a sheet and a triangle need their true proportions.
    fn rounds_the_other_side(&self) -> bool {
        let sides = self.request.sides();
        let is_one_in_pixels = match (sides.x, sides.y) {
            (Some(side), None) | (None, Some(side)) => side.given.is_whole_pixels(),
            _ => false,
        };
        is_one_in_pixels
            && !self.request.is_raster
            && self.request.arrangement == Arrangement::One
            && self.widest.cell_shape == CellShape::Square
            && !self.panels.are_any_held()
    }

    fn track(&self, axis: Axis, solution: Solution) -> Track {
        let Solution { factors, sides } = solution;
        let gap = self.gap()[axis];
        let margin = self.margin()[axis];
        let is_raster = self.request.is_raster;
        let count = self.panels.counts[axis];
        let around_each = self.room.around_each[axis];
        let around_all = self.room.around_all[axis];

        // A page that may grow holds margins of whole pixels, and panels of at least one.
        let margin = match is_raster && sides == Axes::splat(None) {
            true => round(margin.at(factors)),
            false => margin.at(factors),
        };
        let least = if sides[axis].is_none() { self.request.least_side } else { 0.0 };
        let lengths: Vec<f64> =
            self.panels.lengths(axis).map(|length| length.at(factors).max(least)).collect();

        let between = around_each.sum() + gap.at(factors);
        let content =
            lengths.iter().sum::<f64>() + around_each.sum() + between * (count - 1) as f64;
        let length = sides[axis].unwrap_or(content + around_all.sum() + 2.0 * margin);
        let start = (length - content - around_all.sum()) / 2.0 + around_all.start;
        let slots = in_a_row(start + around_each.start, &lengths, between);

        let exact_gap = gap.constant().map(|gap| gap + around_each.sum());
        let snapped =
            (is_raster && count > 1).then(|| snap::snapped(&slots, exact_gap, pixels(length)));
        let gap = match &snapped {
            Some(slots) => Some(slots[1].start - slots[0].end()),
            None => (count > 1).then(|| gap.at(factors)),
        };
        let inside = Span {
            start: margin + around_all.start + around_each.start,
            length: length - 2.0 * margin - around_all.sum() - around_each.sum(),
        };
        let picture = (self.panels.largest[axis] * factors[axis]).max(least).min(inside.length);
        Track { length, margin, inside, content, picture, slots, snapped, gap }
    }

    fn check_room(&self, axis: Axis, track: &Track) -> Result<()> {
        if self.given()[axis].is_none() {
            return Ok(());
        }
        let room =
            track.slots.iter().map(|slot| slot.length).fold(0.0, f64::max).min(track.inside.length);
        let panels_share_pixels = track.snapped.is_some() && exceeds(1.0, room);
        if track.inside.length <= 0.0 || panels_share_pixels {
            Err(no_room())
        } else if self.request.fit() == Fit::Cover && track.content > LONGEST_CUT_BOX {
            let cause = words!("{} is too long and thin to cover the page", SUBJECT);
            Err(Error::limit(cause, words!("use a smaller depth, or {}", key::CROP)))
        } else {
            Ok(())
        }
    }

    /// The box of a picture in its panel.
    fn bounds(&self, index: usize, factors: Axes<f64>, tracks: Axes<&Track>) -> Bounds {
        let picture = self.pictures[index];
        let size = picture.size(self.request.scale) * self.to_panel(picture, factors) * factors;
        let position = self.panels.position(index);
        Axes::from_fn(|axis| {
            let Track { slots, snapped, inside, length: page, .. } = tracks[axis];
            let slot = slots[position[axis]];
            let snapped = snapped.as_ref().map(|slots| slots[position[axis]]);
            let share = picture.anchor.map_or(0.5, |anchor| anchor[axis]);
            // A raster gets its least by rounding.
            let least = if self.request.is_raster { 0.0 } else { self.request.least_side };
            let length = size[axis].max(least.min(inside.length));
            let span = Span { start: slot.start + (slot.length - length) * share, length };

            if picture.anchor.is_some() && self.request.is_raster {
                let alone = || snap::to_span(snap::rounded(slot, false, pixels(*page)));
                anchored(length, snapped.unwrap_or_else(alone), share)
            } else {
                snapped.map_or(span, |snapped| follow(span, slot, snapped, pixels(*page)))
            }
        })
    }

    /// How much more than the others a picture is enlarged, to fill its panel.
    fn to_panel(&self, picture: PictureShape, factors: Axes<f64>) -> f64 {
        if self.request.is_same_scale {
            return 1.0;
        }
        let filling = (self.panels.largest / picture.size(self.request.scale)).smaller();
        let whole = picture.whole_factor(filling * factors.x, self.request.scale);
        if self.request.fit() == Fit::Whole && whole > 0.0 { whole / factors.x } else { filling }
    }

    fn page(&self, tracks: Axes<&Track>) -> Page {
        let sides = self.request.sides();
        let size = Axes::from_fn(|axis| match (sides[axis], sides[axis.other()]) {
            (Some(side), _) => side.given,
            (None, Some(other)) => other.in_its_unit(tracks[axis].length),
            (None, None) => Length::from_pixels(tracks[axis].length),
        });
        let cells = self.pictures.iter().map(|picture| picture.cells);
        Page {
            size,
            pixels: tracks.map(|track| round(track.length).max(1.0) as u128),
            cells: cells.fold(Axes::default(), |most, cells| most.zip_with(cells, u64::max)),
            is_raster: self.request.is_raster,
        }
    }

    fn panel_limit(&self, axis: Axis, track: &Track) -> Option<f64> {
        let unused = track.inside.length + self.room.around_each[axis].sum() - track.content;
        let slots: f64 = track.slots.iter().map(|slot| slot.length.min(track.inside.length)).sum();
        self.given()[axis].map(|_| (slots + unused.max(0.0)) / self.panels.counts[axis] as f64)
    }
}

/// The whole pixels of a side of the page. Saturates.
fn pixels(length: f64) -> u64 {
    round(length) as u64
}

fn no_room() -> Error {
    let [margin, gap] = [key::MARGIN, key::GAP].map(|space| words!("a smaller {}", space));
    let hint = words!("use {}", one_of(["a larger size".into(), margin, gap]));
    Error::invalid(words!("the page has no room left for {}", SUBJECT), hint)
}

fn no_whole_pixels() -> Error {
    let cause = words!("{} does not fit the page at one whole pixel a cell", SUBJECT);
    let contain = key::FIT.with("contain");
    let hint = words!("use a smaller depth, {}, a larger size, or {}", key::DEPTH, contain);
    Error::invalid(cause, hint)
}
