//! Setting text: shaped lines, centred under each other. Lengths are in *ems*, which are multiples
//! of the font's size.

// Without fonts, nothing makes a glyph or a subset.
#![cfg_attr(not(feature = "fonts"), allow(dead_code, unused_imports))]

#[cfg_attr(not(feature = "fonts"), path = "no_font.rs")]
mod font;
mod glyph;
mod source;
mod subset;

pub(crate) use font::Font;
pub(crate) use glyph::{Cluster, Glyph};
pub(crate) use source::FontSource;
pub(crate) use subset::{FontProgram, Subset, SubsetGlyph};

use crate::error::key::Key;
use crate::error::phrase::grouped;
use crate::error::{Error, Result};
use crate::geometry::{Point, hull};
use crate::pattern::lines::lines;

const MOST_CHARACTERS: usize = 1_000;
const MOST_LINES: usize = 20;

/// The height of digits and capitals, and how far a g reaches down, in most fonts.
pub(crate) const CAP_HEIGHT: f64 = 0.74;
const DESCENT: f64 = 0.22;
const LINE_PITCH: f64 = 1.25;

/// Its origin is the middle of the first baseline.
pub(crate) struct Text {
    clusters: Vec<Cluster>,
    pub width: f64,
    /// How far it reaches up from there, and down.
    pub ascent: f64,
    pub descent: f64,
}

impl Text {
    /// `option` is the one that asked for the text.
    pub fn set(text: &str, option: Key, font: &mut Font) -> Result<Self> {
        check_text(option, text)?;
        check_length(option, text)?;

        let mut clusters = Vec::new();
        let mut widest_line = 0.0_f64;
        let mut baseline = -LINE_PITCH;
        for line in lines(text.trim_end()) {
            baseline += LINE_PITCH;
            let line = font.shape(&line.text.replace('\t', " "), option)?;
            let start = Point::new(-line.width / 2.0, baseline);
            clusters.extend(line.clusters.into_iter().map(|cluster| cluster.placed(start, 1.0)));
            widest_line = widest_line.max(line.width);
        }

        let glyphs = clusters.iter().flat_map(Cluster::inked);
        let reach = hull(glyphs.map(Glyph::reach)).unwrap_or_default();
        Ok(Self {
            clusters,
            width: widest_line.max(2.0 * reach.x.end.max(-reach.x.start)),
            ascent: CAP_HEIGHT.max(-reach.y.start),
            descent: reach.y.end.max(baseline + DESCENT),
        })
    }

    /// The text with its origin at a point, in a font of this size.
    pub fn placed(self, at: Point, size: f64) -> impl Iterator<Item = Cluster> {
        self.clusters.into_iter().map(move |cluster| cluster.placed(at, size))
    }
}

/// Refuses what XML 1.0 cannot hold even when escaped, so that text is the same in every format.
pub(crate) fn check_text(option: Key, text: &str) -> Result<()> {
    let is_forbidden =
        |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
    let Some(code) = text.chars().find(is_forbidden).map(u32::from) else { return Ok(()) };
    let cause =
        format!("the {} has the control character U+{code:04X}, which is not text", option.name);
    Err(Error::invalid(cause, "remove it; tabs and line breaks are fine").for_option(option))
}

fn check_length(option: Key, text: &str) -> Result<()> {
    for (count, most, what) in [
        (text.chars().count(), MOST_CHARACTERS, "characters"),
        (lines(text).count(), MOST_LINES, "lines"),
    ] {
        if count > most {
            let [count, most] = [count, most].map(|number| grouped(number as u64));
            let cause =
                format!("the {} has {count} {what}; at most {most} are allowed", option.name);
            return Err(Error::limit(cause, "shorten it").for_option(option));
        }
    }
    Ok(())
}
