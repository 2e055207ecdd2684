//! What a program needs to know to offer the command's choices, and to pick a window.

use crate::options::Feature;
use crate::page::least_pixels;
use crate::{Format, Palette, Pattern};

/// How a pattern's cells multiply with depth. Each pair is across, then down.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// The cells at depth 0, with those that are trimmed.
    pub start: [u64; 2],
    /// How many cells each becomes at a step.
    pub factor: [u64; 2],
    /// The cells at the far edges that are no part of the picture, at any depth.
    pub trimmed: [u64; 2],
    /// The fewest pixels in which a cell shows, as for the depth `auto`.
    pub least_pixels: [u64; 2],
    pub deepest: u32,
    /// Whether two cells side by side are the box of an equilateral triangle.
    pub is_equilateral: bool,
}

impl Growth {
    pub fn of(pattern: &Pattern) -> Self {
        let rules = &pattern.rules;
        let (width, height) = rules.size(0).unwrap_or((1, 1));
        Self {
            start: [width + rules.trimmed, height],
            factor: [rules.steps[0].columns as u64, rules.steps[0].rows as u64],
            trimmed: [rules.trimmed, 0],
            least_pixels: least_pixels(pattern),
            deepest: rules.deepest(),
            is_equilateral: rules.is_polygon(),
        }
    }
}

pub fn palette_names() -> Vec<&'static str> {
    Palette::names().collect()
}

/// Whether the format can show a cell at a size that is not whole pixels.
pub fn has_shades(format: Format) -> bool {
    format.spec().has(Feature::Shades) || format.spec().has(Feature::Vectors)
}
