//! Setting text: shaped lines, centred under each other. Lengths are in *ems*, which are multiples
//! of the font's size.
//!
//! A [`Typesetter`] turns a string into a [`Text`], which can be measured. A page holds any number
//! of [copies](TextCopy) of it, which share its glyphs.

// Without fonts, nothing makes a glyph or a subset.
#![cfg_attr(not(feature = "fonts"), allow(dead_code, unused_imports))]

mod checks;
#[cfg_attr(not(feature = "fonts"), path = "no_font.rs")]
mod font;
mod glyph;
mod line;
mod paragraph;
mod source;
mod subset;
mod typesetter;
mod wrap;

pub(crate) use checks::check_text;
pub(crate) use font::Font;
#[cfg(feature = "cli")]
pub(crate) use font::{FontStyle, Missing, find_substitutes_with};
pub(crate) use glyph::{Glyph, GlyphShape};
pub(crate) use line::{Cluster, ShapedGlyph, ShapedLine};
pub(crate) use paragraph::{CAP_HEIGHT, Text, TextCopy};
pub(crate) use source::{Face, FontInstance, FontSource};
pub(crate) use subset::{FontProgram, Subset};
pub(crate) use typesetter::Typesetter;
