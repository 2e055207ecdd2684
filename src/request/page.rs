//! The page that was asked for, and how pictures are arranged on it.

use super::Style;
use super::machine::is_for_a_machine;
use crate::geometry::{Axes, Length};
use crate::options::Options;
use crate::values::{Feature, Fit, Margin, Sheet, Size, Space};

/// Lengths are in the pixels of the page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PageRequest {
    /// Whether the page is whole pixels. Otherwise its pixels are those of CSS.
    pub is_raster: bool,
    pub sizing: Sizing,
    /// The pixels of a cell. With a size, only their proportion counts.
    pub scale: Option<Axes<u32>>,
    pub margin: Space<f64>,
    pub arrangement: Arrangement,
    /// Whether a cell has one size in all the pictures. Otherwise each fills its panel.
    pub is_same_scale: bool,
    /// A picture is at least this thick, so that one as flat as the Cantor set shows. Only a machine
    /// needs its true proportions.
    pub least_side: f64,
    /// What a hairline keeps from the edge, where programs would cut it off.
    pub hairline_room: Option<f64>,
    /// Whether its pixels are the characters of lines of text.
    pub is_text: bool,
}

/// Where the size of the page comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizing {
    /// The cells, at their scale.
    Natural,
    /// The cells, at the least whole scale at which the page is comfortable to look at.
    Enlarged,
    /// The natural size if that is comfortable, and otherwise the enlarged one.
    NaturalUnlessSmall,
    /// One side or both. The fit counts only with both. The sides are those of a page, which is
    /// fixed, or else those of the picture, which an outline may grow past.
    Given { sides: Axes<Option<Measure>>, fit: Fit, is_of_page: bool },
}

/// Where the pictures lie, relative to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrangement {
    One,
    /// Each in a panel of its own, with at most so many to a row.
    Grid {
        columns: usize,
        gap: Space<f64>,
    },
    /// All in one panel.
    Overlay,
}

/// A length in pixels, with the unit that files and messages state it in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub pixels: f64,
    pub given: Length,
}

impl Measure {
    /// Another number of pixels, in the same unit.
    pub fn in_its_unit(self, pixels: f64) -> Length {
        match self.given.is_physical() {
            true => self.given.times(pixels / self.pixels),
            false => Length::from_pixels(pixels),
        }
    }
}

impl PageRequest {
    pub(super) fn new(options: &Options, features: &[Feature], style: Style) -> Self {
        let is_raster = Feature::Pixels.is_among(features);
        let pixels = |length: Length| {
            let exact = length.to_pixels(options.resolution());
            if is_raster { exact.round() } else { exact }
        };

        let sizing = if options.is_sized() {
            let measure = |given: Length| Measure { pixels: pixels(given), given };
            let usual_fit = if options.page.is_some() { Fit::Contain } else { Fit::Stretch };
            Sizing::Given {
                sides: options.asked_sides().map(|side| side.map(measure)),
                fit: options.fit.unwrap_or(usual_fit),
                is_of_page: options.page.is_some(),
            }
        } else if options.scale.is_none() && (options.has_marks() || style.width().is_some()) {
            Sizing::Enlarged
        } else if options.scale.is_none() && !is_raster && !is_for_a_machine(options, features) {
            Sizing::NaturalUnlessSmall
        } else {
            Sizing::Natural
        };

        let gap = options.gap.unwrap_or(Margin::percent(5.0)).0.map(pixels);
        let arrangement = match options.sheet {
            None => Arrangement::One,
            Some(Sheet::Overlay) => Arrangement::Overlay,
            Some(Sheet::Row) => Arrangement::Grid { columns: usize::MAX, gap },
            Some(Sheet::Column) => Arrangement::Grid { columns: 1, gap },
            Some(Sheet::Columns(count)) => Arrangement::Grid { columns: count as usize, gap },
        };

        let margin =
            options.margin.unwrap_or_else(|| usual_margin(options, features)).0.map(pixels);
        let has_edges = !Feature::are_only_paths(features);
        let hairline_room =
            (options.is_hairline() && has_edges).then(|| pixels(Length::millimetres(0.1)));
        Self {
            is_raster,
            sizing,
            scale: options.scale,
            margin,
            arrangement,
            is_same_scale: options.same_scale,
            least_side: if is_for_a_machine(options, features) { 0.0 } else { 1.0 },
            hairline_room,
            is_text: Feature::Characters.is_among(features),
        }
    }

    /// The same page on whole pixels.
    pub fn as_raster(&self) -> Self {
        let arrangement = match self.arrangement {
            Arrangement::Grid { columns, gap } => {
                Arrangement::Grid { columns, gap: gap.map(f64::round) }
            }
            other => other,
        };
        Self { is_raster: true, margin: self.margin.map(f64::round), arrangement, ..*self }
    }

    /// The sides that were given.
    pub fn sides(&self) -> Axes<Option<Measure>> {
        match self.sizing {
            Sizing::Given { sides, .. } => sides,
            _ => Axes::splat(None),
        }
    }

    pub fn fit(&self) -> Fit {
        match self.sizing {
            Sizing::Given { fit, .. } => fit,
            _ => Fit::Contain,
        }
    }
}

/// Printers cannot reach the edge of the paper. A part that is cut out takes all of its size.
fn usual_margin(options: &Options, features: &[Feature]) -> Margin {
    let is_for_cutting = options.is_hairline() || Feature::are_only_paths(features);
    let is_printed = options.page.is_some_and(Size::is_paper) && !is_for_cutting;
    match is_printed && options.fit != Some(Fit::Cover) {
        true => Margin::length(Length::millimetres(10.0)),
        false => Margin::default(),
    }
}
