//! The part of a font that a document embeds.

use crate::geometry::{Axes, Interval};

/// Lengths are in ems, and up is positive.
pub(crate) struct Subset {
    /// The whole font's PostScript name.
    pub name: String,
    pub program: FontProgram,
    /// How far a viewer moves on after each glyph, in the order of their new numbers.
    pub advances: Vec<f64>,
    /// A box that holds any glyph.
    pub reach: Axes<Interval>,
    pub ascent: f64,
    pub descent: f64,
    /// In degrees, anticlockwise from upright.
    pub slant: f64,
}

pub(crate) enum FontProgram {
    TrueType(Vec<u8>),
    /// PostScript outlines in the Compact Font Format.
    Compact(Vec<u8>),
}
