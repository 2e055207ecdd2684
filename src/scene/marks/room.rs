//! The size of a page's text, and the room that its marks take.
//!
//! Each depends on the other, so the page is laid out first without marks to choose a size, and then
//! again with the room that they need at that size.

use std::ops::Add;

use super::group::{Claim, MarkGroup};
use super::mark::{Mark, Offer, Zone};
use crate::error::phrase::grouped;
use crate::error::{Error, Result, key, words};
use crate::geometry::{Axes, Insets};
use crate::request::TextStyle;
use crate::scene::layout::{Layout, Room};
use crate::util::rounding::exceeds;

/// In pixels of the page.
const LARGEST: f64 = 20_000.0;

pub(in crate::scene) struct SizedPage {
    pub layout: Layout,
    /// The room that each of the marks got.
    pub offers: Vec<Offer>,
    /// Whether some text is wider than the pictures that it goes with.
    pub has_wide_text: bool,
}

/// A page that is given its marks one group after another.
struct PageBuilder<'a, F> {
    style: &'a TextStyle,
    plain: &'a Layout,
    lay_out: F,
    room: Room,
    /// Of the labels and numbers, once they have been fitted.
    label_size: Option<f64>,
    page: SizedPage,
}

pub(super) fn make(
    marks: &[Box<dyn Mark>],
    style: &TextStyle,
    plain: Layout,
    outline: Insets,
    lay_out: impl Fn(Room) -> Result<Layout>,
) -> Result<SizedPage> {
    let size = preferred_size(marks, style, &plain)?;
    let offers = vec![Offer::default(); marks.len()];
    let mut builder = PageBuilder {
        style,
        plain: &plain,
        lay_out,
        room: Room { around_each: outline, ..Room::default() },
        label_size: None,
        page: SizedPage { layout: plain.clone(), offers, has_wide_text: false },
    };

    let in_zone = |zone: Zone| {
        let marks = marks.iter().map(Box::as_ref).enumerate();
        marks.filter(move |(_, mark)| mark.zone() == zone)
    };
    builder.add_beside_each(in_zone(Zone::BesidePicture).collect(), size)?;
    for mark in in_zone(Zone::BesideAll) {
        builder.add_beside_all(mark, size)?;
    }
    Ok(builder.page)
}

impl<F: Fn(Room) -> Result<Layout>> PageBuilder<'_, F> {
    fn add_beside_each(&mut self, marks: Vec<(usize, &dyn Mark)>, size: f64) -> Result<()> {
        let Some(&(_, last)) = marks.last() else { return Ok(()) };
        check_panels_are_whole(last, self.plain)?;
        let group = MarkGroup {
            marks,
            style: self.style,
            plain: self.plain,
            width: self.plain.panel.x,
            limit: self.plain.panel_limit,
            inner: self.room.around_each,
            comfortable: self.style.comfortable(),
        };
        let claim = group.fit(size)?;

        self.room.around_each = self.room.around_each.each_side(claim.around, f64::add);
        self.room.least_panel = group.least_panel(&claim);
        self.label_size = Some(claim.size);
        self.grant(&group, &claim)?;
        self.page.has_wide_text = claim.span().x > self.page.layout.panel.x + 1.0;
        Ok(())
    }

    /// Its text follows the labels' size, and never changes that.
    fn add_beside_all(&mut self, mark: (usize, &dyn Mark), size: f64) -> Result<()> {
        let Room { around_each, around_all, .. } = self.room;
        let taken_height = self.plain.counts.y as f64 * around_each.y.sum() + around_all.y.sum();
        let width = self.page.layout.inner_size().x;
        let free = Axes::new(width, self.plain.inner_size().y - taken_height);
        let group = MarkGroup {
            marks: vec![mark],
            style: self.style,
            plain: self.plain,
            width,
            limit: self.plain.panel_limit.zip_with(free, |limit, free| limit.and(Some(free))),
            inner: around_each.each_side(around_all, f64::add),
            comfortable: self.style.comfortable().max(self.label_size.unwrap_or(0.0)),
        };
        let claim = group.fit(self.label_size.unwrap_or(size))?;

        let excess = claim.span().x - width;
        if group.limit.x.is_none() && exceeds(excess, 0.0) {
            self.room.around_all.x = around_all.x.map(|side| side + group.rounded(excess / 2.0));
        } else if excess > 1.0 {
            return Err(group.no_room(&claim));
        }
        self.room.around_all.y = around_all.y.zip_with(claim.around.y, f64::add);
        self.page.has_wide_text |= excess > 1.0;
        self.grant(&group, &claim)
    }

    /// Lays the page out with the room that now includes a claim.
    fn grant(&mut self, group: &MarkGroup<'_>, claim: &Claim) -> Result<()> {
        self.page.layout = (self.lay_out)(self.room).map_err(|_| group.no_room(claim))?;
        for &(mark, offer) in &claim.offers {
            self.page.offers[mark] = offer;
        }
        Ok(())
    }
}

/// About 9 points beside a small panel in a book, and a thirtieth of a poster.
fn preferred_size(marks: &[Box<dyn Mark>], style: &TextStyle, plain: &Layout) -> Result<f64> {
    let Some(size) = style.size else {
        let usual = 8.5 * style.css_pixel + 0.032 * plain.panel.larger();
        let preferences = marks.iter().map(|mark| mark.preferred_size(usual, plain));
        return Ok(preferences.fold(usual, f64::min).min(LARGEST));
    };
    if !(1.0..=LARGEST).contains(&size) {
        let cause = format!("text must be from 1 to {} pixels high", grouped(LARGEST as u64));
        let hint = words!("give {} such as 24px", key::FONT_SIZE);
        return Err(Error::limit(cause, hint).for_option(key::FONT_SIZE));
    }
    Ok(size)
}

/// Panels that cover the page are cut off, and the text between them would be too.
fn check_panels_are_whole(mark: &dyn Mark, plain: &Layout) -> Result<()> {
    if plain.clip.is_none() || plain.counts == Axes::splat(1) {
        return Ok(());
    }
    let cause =
        words!("the page has no room for the text of {}, since panels cover it", mark.key());
    Err(Error::invalid(cause, words!("use {}", key::FIT.with("contain"))).for_option(mark.key()))
}
