//! Setting text: glyphs side by side, in lines that are centred. Lengths are in ems.

mod file;
#[cfg_attr(not(feature = "fonts"), path = "no_font.rs")]
mod font;

use std::sync::Arc;

pub(crate) use file::FontFile;
pub(crate) use font::Font;

use crate::error::{Error, Result};
use crate::geometry::{Axes, Interval, Point, Segment, Transform, hull};
use crate::key;
use crate::pattern::lines::lines;
use crate::phrase::{character_name, grouped};

const MOST_CHARACTERS: usize = 1_000;
const MOST_LINES: usize = 20;

/// The height of digits and capitals, and how far a g reaches down, in most fonts.
pub(crate) const CAP_HEIGHT: f64 = 0.74;
const DESCENT: f64 = 0.22;
const LINE_PITCH: f64 = 1.25;

/// A glyph's contours, from the start of its baseline.
#[derive(Debug)]
pub(crate) struct Outline {
    pub segments: Vec<Segment>,
    pub reach: Axes<Interval>,
    pub advance: f64,
}

/// An outline in its place.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    outline: Arc<Outline>,
    origin: Point,
    size: f64,
}

impl Glyph {
    /// Any closed path, which is filled as a glyph is.
    pub fn of_path(segments: Vec<Segment>) -> Self {
        let reach = Segment::reach_of(&segments).unwrap_or_default();
        let outline = Arc::new(Outline { segments, reach, advance: 0.0 });
        Self { outline, origin: Point::default(), size: 1.0 }
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        let transform = Transform { origin: self.origin, unit: Axes::splat(self.size) };
        self.outline.segments.iter().map(move |segment| segment.transformed(transform))
    }

    pub fn segment_count(&self) -> usize {
        self.outline.segments.len()
    }

    pub fn reach(&self) -> Axes<Interval> {
        let place = |ends: Interval, origin: f64| ends.map(|at| origin + at * self.size);
        self.outline.reach.zip_with(self.origin, place)
    }
}

/// Its origin is the middle of the first baseline.
pub(crate) struct Text {
    glyphs: Vec<Glyph>,
    pub width: f64,
    /// How far it reaches up from there, and down.
    pub ascent: f64,
    pub descent: f64,
}

impl Text {
    pub fn set(text: &str, font: &mut Font<'_>) -> Result<Self> {
        check(text).map_err(|error| error.for_option(key::LABEL))?;
        let mut glyphs = Vec::new();
        let mut width = 0.0_f64;
        let mut baseline = -LINE_PITCH;
        for line in lines(text.trim_end()) {
            baseline += LINE_PITCH;
            let first = glyphs.len();
            let mut x = 0.0;
            let mut before = None;
            for character in line.text.chars().filter(|&character| !is_invisible(character)) {
                let character = if character == '\t' { ' ' } else { character };
                x +=
                    before.replace(character).map_or(0.0, |before| font.kerning(before, character));
                let outline = font.outline(character)?;
                let origin = Point::new(x, baseline);
                x += outline.advance;
                glyphs.extend((!outline.segments.is_empty()).then_some(Glyph {
                    outline,
                    origin,
                    size: 1.0,
                }));
            }
            glyphs[first..].iter_mut().for_each(|glyph| glyph.origin.x -= x / 2.0);
            width = width.max(x);
        }
        let reach = hull(glyphs.iter().map(Glyph::reach)).unwrap_or_default();
        let width = width.max(2.0 * reach.x.end.max(-reach.x.start));
        Ok(Self {
            glyphs,
            width,
            ascent: CAP_HEIGHT.max(-reach.y.start),
            descent: reach.y.end.max(baseline + DESCENT),
        })
    }

    /// The glyphs with their origin at a point, in a font of this size.
    pub fn placed(self, at: Point, size: f64) -> impl Iterator<Item = Glyph> {
        self.glyphs.into_iter().map(move |glyph| Glyph {
            origin: at + glyph.origin * size,
            size,
            ..glyph
        })
    }
}

/// A soft hyphen, a zero-width space, or the choice between two styles of one character.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Refuses what XML 1.0 cannot hold even when escaped, so that text is the same in every format.
pub(crate) fn check_text(what: &str, text: &str) -> Result<()> {
    let is_forbidden =
        |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
    text.chars().find(is_forbidden).map_or(Ok(()), |character| {
        let code = u32::from(character);
        Err(Error::invalid(
            format!("the {what} has the control character U+{code:04X}, which is not text"),
            "remove it; tabs and line breaks are fine",
        ))
    })
}

fn check(text: &str) -> Result<()> {
    check_text("label", text)?;
    for (count, most, what) in [
        (text.chars().count(), MOST_CHARACTERS, "characters"),
        (lines(text).count(), MOST_LINES, "lines"),
    ] {
        if count > most {
            let [count, most] = [count, most].map(|number| grouped(number as u64));
            return Err(Error::limit(
                format!("the label has {count} {what}; at most {most} are allowed"),
                "shorten it",
            ));
        }
    }
    match text.chars().find(|&character| needs_shaping(character)) {
        None => Ok(()),
        Some(accent @ ('\u{300}'..='\u{36f}' | '\u{1100}'..='\u{11ff}')) => Err(Error::invalid(
            format!(
                "{} in the label is a part of a letter, which would be drawn apart",
                character_name(accent)
            ),
            "write the letter as one character, which Unicode calls the form NFC",
        )),
        Some(character) => Err(Error::invalid(
            format!(
                "{} in the label needs shaping, and would be drawn wrongly",
                character_name(character)
            ),
            "use a script whose letters stand apart and run left to right, or add the text in another program",
        )),
    }
}

/// Whether its script joins, stacks or reorders its letters, or runs from right to left.
fn needs_shaping(character: char) -> bool {
    matches!(
        u32::from(character),
        0x300..=0x36f
            | 0x590..=0x109f
            | 0x1100..=0x11ff
            | 0x1700..=0x1c4f
            | 0x200c..=0x200f
            | 0x202a..=0x202e
            | 0x2066..=0x2069
            | 0xa800..=0xaaff
            | 0xabc0..=0xabff
            | 0xfb1d..=0xfdff
            | 0xfe70..=0xfefe
            | 0x1_0800..=0x1_1fff
            | 0x1_e800..=0x1_edff
    )
}
