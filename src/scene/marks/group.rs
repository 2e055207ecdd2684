//! Fitting some marks into a panel or the page. Text that is too long shrinks a little, then wraps,
//! and then shrinks until it cannot be read.

use std::ops::Add;

use super::mark::{Mark, Need, Offer};
use crate::error::{Error, Result, key, one_of, words};
use crate::geometry::{Axes, Axis, Insets};
use crate::request::TextStyle;
use crate::scene::layout::Layout;
use crate::util::rounding::{ceil, exceeds};

/// Text shrinks by this factor at a time, and wraps once it has shrunk to the other.
const SHRINKING_STEP: f64 = 0.9;
const LEAST_UNWRAPPED: f64 = 0.6;

/// In ems. A page that may grow would rather do so than have shorter lines.
const SHORTEST_WRAP: f64 = 20.0;

/// Marks that share one size of text, and the space that they must fit: a panel, or the page.
pub(super) struct MarkGroup<'a> {
    /// Each with its place among all the marks.
    pub marks: Vec<(usize, &'a dyn Mark)>,
    pub style: &'a TextStyle,
    pub plain: &'a Layout,
    /// The width of the pictures in that space.
    pub width: f64,
    /// The size of the space, where the page cannot grow.
    pub limit: Axes<Option<f64>>,
    /// The room that is taken already.
    pub inner: Insets,
    /// The least size that the page would rather grow for.
    pub comfortable: f64,
}

/// What the marks of a group need at one size.
pub(super) struct Claim {
    pub size: f64,
    pub offers: Vec<(usize, Offer)>,
    needs: Vec<Need>,
    /// The room around, in whole pixels where text takes those.
    pub around: Insets,
}

impl MarkGroup<'_> {
    /// At the largest size up to the `preferred` one at which the marks fit. A size that was given
    /// stays, whether or not they do.
    pub fn fit(&self, preferred: f64) -> Result<Claim> {
        if self.style.size.is_some() {
            return self.claim(preferred, true);
        }
        let smallest = self.style.smallest();
        let wraps_from = self.comfortable.max(LEAST_UNWRAPPED * preferred);

        let mut size = preferred;
        loop {
            let claim = self.claim(size, size <= wraps_from)?;
            let load = self.load(&claim).larger();
            if !exceeds(load, 1.0) {
                return Ok(claim);
            } else if size <= smallest {
                return Err(self.no_room(&claim));
            }
            size = (size / load).max(SHRINKING_STEP * size).max(smallest);
        }
    }

    /// Asks each mark in turn, from the pictures outward.
    fn claim(&self, size: f64, wraps: bool) -> Result<Claim> {
        let mut claim =
            Claim { size, offers: Vec::new(), needs: Vec::new(), around: Insets::default() };
        for &(index, mark) in &self.marks {
            let taken: f64 = claim.needs.iter().map(|need| need.around.x.sum()).sum();
            let width = self.limit.x.unwrap_or(self.width) - taken;
            let wrap = if self.limit.x.is_some() { width } else { width.max(SHORTEST_WRAP * size) };
            let offer = Offer {
                size,
                width,
                wrap: wraps.then_some(wrap),
                inner: self.inner.each_side(claim.around, f64::add),
                has_rows: self.plain.counts.y > 1,
            };
            let need = mark.need(offer)?;
            claim.around =
                claim.around.each_side(need.around, |sum, more| sum + self.rounded(more));
            claim.offers.push((index, offer));
            claim.needs.push(need);
        }
        Ok(claim)
    }

    /// How much of the space a claim takes, where 1 is all that it may.
    fn load(&self, claim: &Claim) -> Axes<f64> {
        // The pictures keep two thirds of the width, and half of the height.
        const MOST_AROUND: Axes<f64> = Axes::new(1.0 / 3.0, 1.0 / 2.0);
        let taken = Axes::from_fn(|axis| {
            claim.length(axis).max(claim.exactly_around(axis) / MOST_AROUND[axis])
        });
        let across = match self.limit.x {
            Some(limit) => taken.x / limit,
            None => (claim.length(Axis::X) / self.width).min(claim.size / self.comfortable),
        };
        Axes::new(across, self.limit.y.map_or(0.0, |limit| taken.y / limit))
    }

    /// The least size of a panel that holds what is centred on its picture.
    pub fn least_panel(&self, claim: &Claim) -> Axes<f64> {
        // Where the page cannot grow, text may reach into the room beside the panel.
        Axes::from_fn(|axis| match self.limit[axis] {
            Some(_) => claim.span()[axis] - claim.around[axis].sum() / 2.0 - 1.0,
            None => claim.span()[axis],
        })
    }

    pub fn rounded(&self, pixels: f64) -> f64 {
        if self.style.takes_whole_pixels { ceil(pixels) } else { pixels }
    }

    /// Names the mark that takes the most, and says how much too much that is.
    pub fn no_room(&self, claim: &Claim) -> Error {
        let load = self.load(claim);
        let is_too_wide = self.limit.y.is_none() || (self.limit.x.is_some() && load.x >= load.y);
        let (axis, direction) = if is_too_wide { (Axis::X, "wide") } else { (Axis::Y, "high") };
        let length = |need: &Need| need.span[axis] + need.around[axis].sum();
        let marks = self.marks.iter().zip(&claim.needs);
        let largest = marks.max_by(|one, other| length(one.1).total_cmp(&length(other.1)));
        let key = largest.map_or(key::LABEL, |((_, mark), _)| mark.key());

        let page = &self.plain.page;
        let taken = page.stated(claim.length(axis), f64::ceil);
        let free = page.stated(claim.length(axis) / load[axis].max(1.0), f64::floor);
        let (when, ways) = match self.style.size {
            Some(_) => ("", words!("a smaller {}", key::FONT_SIZE)),
            None => {
                ("even at the least size that can be read, ", words!("a tiny {}", key::FONT_SIZE))
            }
        };
        let cause = words!(
            "the page has no room for the text of {}: {when}it is {taken} {direction}, where \
             {free} would fit",
            key
        );
        let hint = words!("use {}", one_of(["a larger size".into(), "less text".into(), ways]));
        Error::invalid(cause, hint).for_option(key)
    }
}

impl Claim {
    pub fn span(&self) -> Axes<f64> {
        self.needs.iter().fold(Axes::default(), |most, need| most.zip_with(need.span, f64::max))
    }

    fn exactly_around(&self, axis: Axis) -> f64 {
        self.needs.iter().map(|need| need.around[axis].sum()).sum()
    }

    /// Of all the marks together, without a picture.
    fn length(&self, axis: Axis) -> f64 {
        self.span()[axis] + self.exactly_around(axis)
    }
}
