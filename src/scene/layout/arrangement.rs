//! Fitting panels, gaps and margins into a page.

use super::linear::{Linear, solve};
use super::snap::{Slots, follow};
use super::{Layout, NOISE, Page, PictureShape, Place, Room, no_room, side_error};
use crate::error::{Error, Result, SUBJECT, key, words};
use crate::geometry::{Axes, Axis, Bounds, Length, Span};
use crate::options::Options;
use crate::values::{BILLION, Fit, Margin, Sheet, Space};

/// Past this, a picture that is cut off has cells that can no longer be placed exactly.
const LONGEST_CUT_BOX: f64 = (1_u64 << 40) as f64;

/// What is to be arranged. Lengths are in pixels.
struct Arrangement<'a> {
    options: &'a Options,
    is_raster: bool,
    room: Room,
    fit: Fit,
    /// The sides of the page that were asked for.
    asked: Axes<Option<Length>>,
    /// The panels across and down.
    counts: Axes<usize>,
    /// Before it is enlarged, a panel just holds the widest and the highest picture.
    panel: Axes<f64>,
    widest: PictureShape,
}

/// The page along one axis, once the factors are known.
#[derive(Clone, Copy)]
struct Track {
    length: f64,
    /// Where pictures may lie: within the margin and the insets.
    inside: Span,
    /// The length of all the panels, with their insets and gaps.
    content: f64,
    slots: Slots,
    /// In a raster, the slots of several panels on whole pixels.
    snapped: Option<Slots>,
    gap: Option<f64>,
}

/// `margin_cells` replaces the margin, where that is rounded to whole cells.
pub(super) fn arrange(
    pictures: &[PictureShape],
    margin_cells: Option<u64>,
    options: &Options,
    is_raster: bool,
    room: Room,
) -> Result<Layout> {
    let arrangement = Arrangement::new(pictures, options, is_raster, room);
    let gap = arrangement.gap();
    let content = arrangement.content(gap);
    let margin = margin_cells.map_or(options.margin.unwrap_or_default(), Margin::cells);
    let margin = arrangement.margin(margin, content.x);
    let factors = arrangement.factors(content, margin)?;

    let tracks = Axes::from_fn(|axis| arrangement.track(axis, factors, gap[axis], margin[axis]));
    for axis in Axis::BOTH {
        arrangement.check_room(axis, tracks[axis])?;
    }
    let place = |(index, &picture)| arrangement.place(index, picture, factors, tracks);
    let places: Vec<Place> = pictures.iter().enumerate().map(place).collect();
    Ok(Layout {
        page: arrangement.page(tracks, &places),
        places,
        clip: (arrangement.fit == Fit::Cover).then_some(tracks.map(|track| track.inside)),
        gaps: tracks.map(|track| track.gap),
        has_margin_in_cells: margin_cells.is_some(),
        columns: arrangement.counts.x,
        panel: tracks.map(|track| track.slots.first.length.min(track.inside.length)),
        spare: Axes::from_fn(|axis| arrangement.spare(axis, tracks[axis])),
        inner_width: tracks.x.length - 2.0 * margin.x.at(factors),
    })
}

impl<'a> Arrangement<'a> {
    fn new(pictures: &[PictureShape], options: &'a Options, is_raster: bool, room: Room) -> Self {
        let sizes = || pictures.iter().map(|picture| picture.size(options));
        let panel = sizes().fold(Axes::default(), |panel, size| panel.zip_with(size, f64::max));
        let usual_fit = if options.page.is_some() { Fit::Contain } else { Fit::Stretch };
        Self {
            options,
            is_raster,
            room,
            fit: options.fit.unwrap_or(usual_fit),
            asked: options.asked_sides(),
            counts: counts(pictures.len(), options.sheet),
            panel,
            widest: pictures[sizes().position(|size| size.x == panel.x).unwrap_or(0)],
        }
    }

    fn pixels(&self, length: Length) -> f64 {
        let pixels = length.to_pixels(self.options.resolution());
        if self.is_raster { pixels.round() } else { pixels }
    }

    fn given(&self) -> Axes<Option<f64>> {
        self.asked.map(|side| side.map(|length| self.pixels(length)))
    }

    /// A margin or a gap, whose shares are of `width`.
    fn space(&self, space: Margin, width: Linear) -> Axes<Linear> {
        Axes::from_fn(|axis| match space.0 {
            Space::Cells(cells) => {
                Linear::along(axis, cells as f64 * self.widest.scale(self.options)[axis])
            }
            Space::Billionths(share) => width * (share as f64 / BILLION as f64),
            Space::Length(length) => Linear::fixed(self.pixels(length.into())),
        })
    }

    fn gap(&self) -> Axes<Linear> {
        let gap = self.options.gap.unwrap_or(Margin::percent(5.0));
        self.space(gap, Linear::along(Axis::X, self.panel.x))
    }

    /// All the panels and the gaps between them.
    fn content(&self, gap: Axes<Linear>) -> Axes<Linear> {
        Axes::from_fn(|axis| {
            let count = self.counts[axis] as f64;
            Linear::along(axis, self.panel[axis] * count) + gap[axis] * (count - 1.0)
        })
    }

    fn margin(&self, margin: Margin, content_width: Linear) -> Axes<Linear> {
        match (self.given().x, margin.0) {
            // Where the picture is cut off, a percentage refers to the part that shows.
            (Some(width), Space::Billionths(share)) if self.fit == Fit::Cover => {
                let shown = width / (1.0 + 2.0 * share as f64 / BILLION as f64);
                self.space(margin, Linear::fixed(shown))
            }
            _ => self.space(margin, content_width),
        }
    }

    /// How much the pictures are enlarged.
    fn factors(&self, content: Axes<Linear>, margin: Axes<Linear>) -> Result<Axes<f64>> {
        let page = Axes::from_fn(|axis| {
            let insets = self.room.around_each[axis].sum() * self.counts[axis] as f64;
            content[axis]
                + margin[axis] * 2.0
                + Linear::fixed(insets + self.room.around_all[axis].sum())
        });
        let factors = solve(page, self.given(), self.fit);
        if !factors.all(|factor| factor > 0.0) {
            return Err(no_room());
        } else if !factors.all(f64::is_finite) {
            return Err(side_error("too long to count in 64 bits"));
        } else if self.fit != Fit::Whole {
            return Ok(factors);
        }
        match self.widest.whole_factor(factors.x, self.options) {
            0.0 => Err(no_whole_pixels()),
            factor => Ok(Axes::splat(factor)),
        }
    }

    fn track(&self, axis: Axis, factors: Axes<f64>, gap: Linear, margin: Linear) -> Track {
        let given = self.given()[axis];
        let count = self.counts[axis];
        let insets = self.room.around_each[axis];
        let outer = self.room.around_all[axis];
        let margin = margin.at(factors);

        // A side that was not given grows to hold panels of a pixel.
        let least = if self.is_raster && given.is_none() { 1.0 } else { 0.0 };
        let slot = (self.panel[axis] * factors[axis]).max(least);
        let pitch = slot + insets.sum() + gap.at(factors);
        let content = slot + insets.sum() + pitch * (count - 1) as f64;
        let length = given.unwrap_or(content + outer.sum() + 2.0 * margin);
        let start = (length - content - outer.sum()) / 2.0 + outer.start;
        let first = Span { start: start + insets.start, length: slot };
        let slots = Slots { first, pitch, count };

        let exact_gap = gap.constant().map(|gap| gap + insets.sum());
        let snapped =
            (self.is_raster && count > 1).then(|| slots.snapped(exact_gap, length.round() as u64));
        let gap = match snapped {
            Some(slots) => Some(slots.pitch - slots.first.length),
            None => (count > 1).then(|| gap.at(factors)),
        };
        let inside = Span {
            start: margin + outer.start + insets.start,
            length: length - 2.0 * margin - outer.sum() - insets.sum(),
        };
        Track { length, inside, content, slots, snapped, gap }
    }

    fn check_room(&self, axis: Axis, track: Track) -> Result<()> {
        if self.asked[axis].is_none() {
            return Ok(());
        }
        let room = match self.counts[axis] {
            1 => track.inside.length,
            _ => track.inside.length.min(track.slots.first.length),
        };
        if room <= if self.is_raster { 1.0 - NOISE } else { 0.0 } {
            Err(no_room())
        } else if self.fit == Fit::Cover && track.content > LONGEST_CUT_BOX {
            let cause = words!("{} is too long and thin to cover the page", SUBJECT);
            Err(Error::limit(cause, words!("use a smaller depth, or {}", key::CROP)))
        } else {
            Ok(())
        }
    }

    /// A picture in the middle of its panel, and as large as fits it.
    fn place(
        &self,
        index: usize,
        picture: PictureShape,
        factors: Axes<f64>,
        tracks: Axes<Track>,
    ) -> Place {
        let size = picture.size(self.options);
        let mut to_panel = (self.panel / size).smaller();
        let whole = picture.whole_factor(to_panel * factors.x, self.options);
        if self.fit == Fit::Whole && whole > 0.0 {
            to_panel = whole / factors.x;
        }

        let position = Axes::new(index % self.counts.x, index / self.counts.x % self.counts.y);
        let bounds = Axes::from_fn(|axis| {
            let track = tracks[axis];
            let length = size[axis] * to_panel * factors[axis];
            let slot = track.slots.slot(position[axis]);
            let span = Span { start: slot.start + (slot.length - length) / 2.0, length };
            track.snapped.map_or(span, |snapped| {
                follow(span, slot, snapped.slot(position[axis]), track.length.round() as u64)
            })
        });
        Place { bounds, cells: picture.cells, margin: 0 }
    }

    fn page(&self, tracks: Axes<Track>, places: &[Place]) -> Page {
        let size = Axes::from_fn(|axis| match (self.asked[axis], self.asked[axis.other()]) {
            (Some(length), _) => length,
            // A side that follows from the other takes its unit.
            (None, Some(other)) => other.times(tracks[axis].length / self.pixels(other)),
            (None, None) => Length::from_pixels(tracks[axis].length),
        });
        let most_cells = |axis: Axis| places.iter().map(|place| place.cells[axis]).max();
        let mut page = Page {
            size,
            pixels: tracks.map(|track| track.length.round().max(1.0) as u128),
            cells: Axes::from_fn(|axis| most_cells(axis).unwrap_or(0).into()),
            bounds: Bounds::default(),
            is_raster: self.is_raster,
            is_edge_to_edge: false,
        };
        page.bounds = Bounds::at(Axes::default(), page.size_in_pixels());
        page.is_edge_to_edge = places[0].bounds == page.bounds;
        page
    }

    fn spare(&self, axis: Axis, track: Track) -> Option<f64> {
        let unused = track.inside.length + self.room.around_each[axis].sum() - track.content;
        self.asked[axis].map(|_| unused.max(0.0) / self.counts[axis] as f64)
    }
}

/// The panels across and down.
fn counts(pictures: usize, sheet: Option<Sheet>) -> Axes<usize> {
    let columns = match sheet {
        Some(Sheet::Overlay) => return Axes::splat(1),
        None | Some(Sheet::Row) => pictures,
        Some(Sheet::Column) => 1,
        Some(Sheet::Columns(count)) => pictures.min(count as usize),
    };
    Axes::new(columns, pictures.div_ceil(columns))
}

fn no_whole_pixels() -> Error {
    let cause = words!("{} does not fit the page at one whole pixel a cell", SUBJECT);
    let contain = key::FIT.with("contain");
    Error::invalid(
        cause,
        words!("use a smaller depth, {}, a larger size, or {}", key::DEPTH, contain),
    )
}
