//! Colours as CSS writes them.

pub(crate) mod contrast;

use std::{fmt, str::FromStr};

use crate::error::phrase::{quoted, suggestion};
use crate::error::{Error, Result, either, words};

/// An sRGB colour with opacity, or the colour of the text around an SVG.
///
/// ```
/// use fractal_export::Color;
///
/// assert_eq!("navy".parse::<Color>()?, Color::rgb(0, 0, 128));
/// assert_eq!("rgb(255 0 0 / 20%)".parse::<Color>()?, Color::rgba(255, 0, 0, 51));
/// assert_eq!("none".parse::<Color>()?, Color::NONE);
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    channels: Rgba,
    /// Whether it is `currentColor`, of which only the alpha counts. Only a shade makes that
    /// translucent.
    is_current: bool,
}

impl Color {
    /// The default foreground.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// The default background.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Wholly transparent.
    pub const NONE: Self = Self::rgba(0, 0, 0, 0);
    /// CSS's `currentColor`, which only SVG can hold.
    pub const CURRENT: Self = Self { is_current: true, ..Self::BLACK };

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::rgba(red, green, blue, u8::MAX)
    }

    /// A colour whose opacity runs from 0 (transparent) to 255, not premultiplied.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self::from_channels([red, green, blue, alpha])
    }

    /// Red, green, blue and alpha, or `None` for [`Color::CURRENT`].
    pub const fn to_rgba(self) -> Option<[u8; 4]> {
        if self.is_current { None } else { Some(self.channels) }
    }

    pub(crate) fn is_current(self) -> bool {
        self.is_current
    }

    pub(crate) const fn from_channels(channels: Rgba) -> Self {
        Self { channels, is_current: false }
    }

    /// The channels. `currentColor` gives black, as it does in an SVG that is opened alone.
    pub(crate) fn channels(self) -> [u8; 4] {
        self.channels
    }

    pub(crate) fn opacity(self) -> f32 {
        f32::from(self.channels()[3]) / 255.0
    }

    /// Whether the colour is certain to hide what is beneath it.
    pub(crate) fn is_opaque(self) -> bool {
        !self.is_current && self.channels[3] == u8::MAX
    }

    pub(crate) fn is_invisible(self) -> bool {
        self.channels[3] == 0
    }

    /// A pixel of `background` that has this share of it painted, blended in sRGB as SVG renderers
    /// do.
    pub(crate) fn over(self, background: Self, share: f32) -> [u8; 4] {
        let front = self.opacity() * share;
        let back = background.opacity() * (1.0 - front);
        let alpha = front + back;
        if alpha == 0.0 {
            return [0; 4];
        }
        let ink = self.channels();
        let paper = background.channels();
        let mix = |channel: usize| {
            (f32::from(ink[channel]) * front + f32::from(paper[channel]) * back) / alpha
        };
        [mix(0), mix(1), mix(2), alpha * 255.0].map(|value| value.round() as u8)
    }

    /// This colour over `background`, as one opaque colour if the background is one.
    pub(crate) fn flattened(self, background: Self) -> Self {
        if self.is_current || !background.is_opaque() {
            return self;
        }
        let [red, green, blue, _] = self.over(background, 1.0);
        Self::rgb(red, green, blue)
    }

    /// Red, green and blue times alpha, and alpha, each from 0 to 1.
    pub(crate) fn premultiplied(self) -> [f32; 4] {
        self.without_alpha().channels().map(|channel| f32::from(channel) / 255.0 * self.opacity())
    }

    pub(crate) fn demultiply([red, green, blue, alpha]: [f32; 4]) -> [u8; 4] {
        match [red / alpha, green / alpha, blue / alpha, alpha]
            .map(|value| (value * 255.0 + 0.5) as u8)
        {
            [.., 0] => [0; 4],
            pixel => pixel,
        }
    }

    pub(crate) fn without_alpha(self) -> Self {
        self.with_opacity(1.0)
    }

    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.channels;
        Self { channels: [red, green, blue, (opacity * 255.0 + 0.5) as u8], ..self }
    }
}

/// Red, green, blue and alpha, not premultiplied.
pub(crate) type Rgba = [u8; 4];

/// A colour for each of the reader's schemes. Only SVG has a dark one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Themed {
    pub light: Color,
    pub dark: Color,
}

impl Themed {
    pub fn new(light: Color, dark: Option<Color>) -> Self {
        Self { light, dark: dark.unwrap_or(light) }
    }

    pub fn zip_with(self, other: Self, combine: impl Fn(Color, Color) -> Color) -> Self {
        Self { light: combine(self.light, other.light), dark: combine(self.dark, other.dark) }
    }

    /// Opaque where the background is, so that nothing under it shows.
    pub fn flattened(self, background: Self) -> Self {
        self.zip_with(background, Color::flattened)
    }

    pub fn is_opaque(self) -> bool {
        self.light.is_opaque() && self.dark.is_opaque()
    }

    pub fn is_invisible(self) -> bool {
        self.light.is_invisible() && self.dark.is_invisible()
    }
}

impl From<Color> for Themed {
    fn from(color: Color) -> Self {
        Self::new(color, None)
    }
}

impl FromStr for Color {
    type Err = Error;

    /// Reads any CSS colour, `none` or `currentColor`, in any letter case. Six or eight hex digits
    /// need no `#`, and six may follow `0x`.
    fn from_str(text: &str) -> Result<Self> {
        // Relative colours nest, and the parser recurses into them.
        const LONGEST: usize = 200;
        let lower_case = text.trim().to_ascii_lowercase();
        let name = hex_literal(&lower_case, 6).unwrap_or(&lower_case);
        // The parser takes any hex without its `#`, which would make the word "bad" a colour.
        let is_short_hex =
            name.bytes().all(|byte| byte.is_ascii_hexdigit()) && !matches!(name.len(), 6 | 8);
        match name {
            "none" => return Ok(Self::NONE),
            "currentcolor" => return Ok(Self::CURRENT),
            _ if is_short_hex || !name.is_ascii() || name.len() > LONGEST => {}
            _ => {
                if let Ok(color) = csscolorparser::parse(name)
                    && color.to_array().iter().all(|channel| channel.is_finite())
                {
                    return Ok(Self::from_channels(color.to_rgba8()));
                }
            }
        }
        Err(not_a_color(text, name))
    }
}

/// The digits of a number such as `0x1e90ff`, if it has so many.
fn hex_literal(name: &str, length: usize) -> Option<&str> {
    let digits = name.strip_prefix("0x")?;
    (digits.len() == length && digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .then_some(digits)
}

pub(crate) fn color_names<'a>() -> impl Iterator<Item = &'a str> {
    let names = csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str());
    names.chain(["none", "transparent", "currentcolor"])
}

/// `name` is the text, trimmed and in lower case.
pub(crate) fn not_a_color(text: &str, name: &str) -> Error {
    const SYSTEM_COLORS: &str = "accentcolor activetext button canvas field graytext highlight \
                                 linktext mark selecteditem visitedtext";
    const PAGE_FUNCTIONS: [&str; 4] = ["calc(", "var(", "light-dark(", "color-mix("];
    if SYSTEM_COLORS.split(' ').any(|start| name.starts_with(start))
        || PAGE_FUNCTIONS.iter().any(|function| name.contains(function))
    {
        return Error::invalid(
            format!("the colour {} has a value only in a browser", quoted(text)),
            "write the colour itself, such as navy or \"#1e90ff\"; \
             in SVG, currentColor follows the page",
        );
    }
    let is_hex = name.bytes().all(|byte| byte.is_ascii_hexdigit());
    let channels: Vec<&str> =
        name.split([',', ' ', '(', ')']).filter(|word| !word.is_empty()).collect();
    let hint = if channels.len() == 3 && channels.iter().all(|word| word.parse::<u8>().is_ok()) {
        words!("for red, green and blue, write \"rgb({})\"", channels.join(" "))
    } else if let Some(digits) = hex_literal(name, 8) {
        let (first, rest) = digits.split_at(2);
        words!("if its opacity comes first, write {rest}{first}, and if it comes last, {digits}")
    } else if is_hex && matches!(name.len(), 3 | 4) {
        let in_quotes = either(", in quotes for the shell", "");
        words!("a short hex colour starts with #: write \"#{name}\"{}", in_quotes)
    } else {
        let usual = "use a CSS colour such as navy, \"#1e90ff\" or \"rgb(30 144 255)\", or none";
        suggestion(name, color_names()).unwrap_or(usual.into()).into()
    };
    Error::invalid(format!("{} is not a colour", quoted(text)), hint)
}

impl fmt::Display for Color {
    /// Writes `#rrggbb`, `#rrggbbaa` or `currentColor`.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_rgba().map(u32::from_be_bytes) {
            None => formatter.write_str("currentColor"),
            Some(rgba) if self.is_opaque() => write!(formatter, "#{:06x}", rgba >> 8),
            Some(rgba) => write!(formatter, "#{rgba:08x}"),
        }
    }
}

/// How far apart two colours are in red, green and blue, squared.
pub(crate) fn color_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
