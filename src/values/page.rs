//! The page's size, and how pictures are arranged on it.

use std::{fmt, str::FromStr};

use super::names::names;
use crate::error::phrase::quoted;
use crate::error::{Error, Result};
use crate::geometry::Length;

/// A page's width and height.
///
/// ```
/// use fractal_export::{Length, Size};
///
/// assert_eq!("1920x1080".parse::<Size>()?, Size::new(Length::pixels(1920), Length::pixels(1080)));
/// assert_eq!("A4-landscape".parse::<Size>()?, "297x210mm".parse()?);
/// # Ok::<(), fractal_export::Error>(())
/// ```
///
/// A page that was read from a paper's name has a margin by default, since printers cannot reach
/// the edge. It is still equal to any other size with its sides.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub(crate) sides: [Length; 2],
    /// The name of the paper, if it was read from that.
    paper: Option<&'static str>,
}

const NAMED_SIZES: &[(&str, &str)] = &[
    ("a0", "841x1189mm"),
    ("a1", "594x841mm"),
    ("a2", "420x594mm"),
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b0", "1000x1414mm"),
    ("b1", "707x1000mm"),
    ("b2", "500x707mm"),
    ("b3", "353x500mm"),
    ("b4", "250x353mm"),
    ("b5", "176x250mm"),
    ("b6", "125x176mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
    ("720p", "1280x720"),
    ("1080p", "1920x1080"),
    ("1440p", "2560x1440"),
    ("2160p", "3840x2160"),
    ("4k", "3840x2160"),
    ("8k", "7680x4320"),
];

impl Size {
    /// The two may have different units.
    pub fn new(width: Length, height: Length) -> Self {
        Self { sides: [width, height], paper: None }
    }

    pub(crate) fn is_paper(self) -> bool {
        self.paper.is_some()
    }

    fn is_landscape(self) -> bool {
        self.sides[0].css_pixels() > self.sides[1].css_pixels()
    }
}

impl PartialEq for Size {
    fn eq(&self, other: &Self) -> bool {
        self.sides == other.sides
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `1920x1080`, `210x297mm`, the one side of a square, or a name such as `A4`, `letter`
    /// or `1080p`, which may end in `-landscape` or `-portrait`.
    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase().replace(['×', '*'], "x");
        let (name, turn) = lower.split_once(['-', ' ', '_']).unwrap_or((&lower, ""));
        if let Some(&(name, sides)) = NAMED_SIZES.iter().find(|(known, _)| *known == name) {
            let [width, height] = sides.parse::<Self>()?.sides;
            let named = Self { sides: [width, height], paper: width.is_physical().then_some(name) };
            match (turn, named.is_landscape()) {
                ("", _) | ("landscape", true) | ("portrait", false) => return Ok(named),
                ("landscape" | "portrait", _) => {
                    return Ok(Self { sides: [height, width], ..named });
                }
                _ => {}
            }
        }
        // Not the x of px.
        let between = lower.match_indices('x').find(|&(at, _)| !lower[..at].ends_with('p'));
        let has_digits = |side: &str| side.contains(|c: char| c.is_ascii_digit());
        match between.map(|(at, _)| (lower[..at].trim(), &lower[at + 1..])) {
            Some((width, height)) if has_digits(width) && has_digits(height) => {
                let unit = &height[height.trim_end_matches(char::is_alphabetic).len()..];
                let shared_unit = if width.ends_with(char::is_alphabetic) { "" } else { unit };
                let height = height.parse()?;
                Ok(Self::new(format!("{width}{shared_unit}").parse()?, height))
            }
            _ if let Ok(side) = lower.parse() => Ok(Self::new(side, side)),
            _ => Err(Error::invalid(
                format!("unknown paper size {}", quoted(text)),
                "use A0 to A6, B0 to B6, letter, legal, tabloid, 720p, 1080p or 4k, perhaps with \
                 -landscape, or two sides such as 1920x1080 or 210x297mm",
            )),
        }
    }
}

impl fmt::Display for Size {
    /// Writes the name of a paper, or else both sides, each with its unit.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.paper {
            Some(name) if self.is_landscape() => write!(formatter, "{name}-landscape"),
            Some(name) => formatter.write_str(name),
            None => formatter.write_str(&self.sides.map(Length::with_unit).join("x")),
        }
    }
}

/// How a picture meets a page whose sides are both given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fit {
    /// As large as fits, and centred.
    Contain,
    /// As small as fills the page. What is over is cut off.
    Cover,
    /// Out of proportion, to fill the page.
    Stretch,
    /// The largest whole number of pixels a cell that fits.
    Whole,
}

names!(Fit, "fit" { Contain: "contain", Cover: "cover", Stretch: "stretch", Whole: "whole" });

/// How the pictures of a sheet are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sheet {
    /// Side by side.
    Row,
    /// One above the other.
    Column,
    /// This many to a row.
    Columns(u32),
    /// All in one box, the first lowest, each as a [line](crate::Options::line) in one colour of
    /// the palette.
    Overlay,
}

impl FromStr for Sheet {
    type Err = Error;

    /// Reads `row`, `column`, `overlay`, or how many go in a row.
    fn from_str(text: &str) -> Result<Self> {
        match (text.trim().to_ascii_lowercase().as_str(), text.trim().parse()) {
            ("row", _) => Ok(Self::Row),
            ("overlay", _) => Ok(Self::Overlay),
            ("column", _) => Ok(Self::Column),
            (_, Ok(count @ 1..)) => Ok(Self::Columns(count)),
            _ => Err(Error::invalid(
                format!("{} is not a way to arrange a sheet", quoted(text)),
                "use row, column, overlay, or the number of panels in a row",
            )),
        }
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row => formatter.write_str("row"),
            Self::Column => formatter.write_str("column"),
            Self::Overlay => formatter.write_str("overlay"),
            Self::Columns(count) => write!(formatter, "{count}"),
        }
    }
}
