//! What gets a colour of its own, and the colours that it gets.

mod gimp;
mod parsing;

use std::{fmt, sync::Arc};

use colorous::Gradient;

use super::names::names;
use crate::color::contrast::are_alike;
use crate::color::{Color, Themed};
use crate::error::{Error, Result};

/// What has a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorBy {
    /// Each ink of a rule set.
    Symbol,
    /// The holes of each step, the largest first. Filled cells keep the foreground.
    Level,
    /// Each copy that the first step places, in reading order.
    Copy,
    /// Each stretch of a line that does not branch, from its start to its end.
    Path,
}

names!(ColorBy, "way to colour" { Symbol: "symbol", Level: "level", Copy: "copy", Path: "path" });

/// Colours to use in turn: a list, or a named scheme.
///
/// ```
/// use fractal_export::{Color, Palette};
///
/// let listed = Palette::new([Color::BLACK, Color::rgb(255, 0, 0)])?;
/// assert_eq!("black, rgb(255, 0, 0)".parse::<Palette>()?, listed);
/// let ramp: Palette = "viridis".parse()?;
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette(Source);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Source {
    List(Arc<[Color]>),
    /// A row of [`RAMPS`], and whether it runs backward.
    Ramp(usize, bool),
}

/// With the background and the foreground, they fit a palette of 8 bits.
const MOST_COLORS: usize = 250;

/// More steps of a ramp than this could not be told apart.
const MOST_RAMP_STEPS: usize = 8;

/// Okabe and Ito's colours for colour-blind readers, the strongest first, with grey for black.
const OKABE_ITO: [u32; 8] =
    [0x0072b2, 0xe69f00, 0x009e73, 0xd55e00, 0x56b4e9, 0xcc79a7, 0xf0e442, 0x999999];

static LISTS: [(&str, &[colorous::Color]); 10] = [
    ("tableau10", &colorous::TABLEAU10),
    ("category10", &colorous::CATEGORY10),
    ("accent", &colorous::ACCENT),
    ("dark2", &colorous::DARK2),
    ("paired", &colorous::PAIRED),
    ("pastel1", &colorous::PASTEL1),
    ("pastel2", &colorous::PASTEL2),
    ("set1", &colorous::SET1),
    ("set2", &colorous::SET2),
    ("set3", &colorous::SET3),
];

const RAMPS: [(&str, Gradient); 16] = [
    ("viridis", colorous::VIRIDIS),
    ("magma", colorous::MAGMA),
    ("inferno", colorous::INFERNO),
    ("plasma", colorous::PLASMA),
    ("cividis", colorous::CIVIDIS),
    ("turbo", colorous::TURBO),
    ("warm", colorous::WARM),
    ("cool", colorous::COOL),
    ("cubehelix", colorous::CUBEHELIX),
    ("spectral", colorous::SPECTRAL),
    ("blues", colorous::BLUES),
    ("greens", colorous::GREENS),
    ("greys", colorous::GREYS),
    ("oranges", colorous::ORANGES),
    ("purples", colorous::PURPLES),
    ("reds", colorous::REDS),
];

const ALIASES: [(&str, &str); 2] = [("tab10", "category10"), ("grays", "greys")];

impl Palette {
    /// These colours, repeated as needed.
    ///
    /// # Errors
    ///
    /// If there are none, or more than 250.
    pub fn new(colors: impl IntoIterator<Item = Color>) -> Result<Self> {
        let colors: Arc<[Color]> = colors.into_iter().take(MOST_COLORS + 1).collect();
        match colors.len() {
            0 => Err(Error::invalid(
                "the palette is empty",
                "give colours such as navy,gold or a scheme such as viridis",
            )),
            1..=MOST_COLORS => Ok(Self(Source::List(colors))),
            _ => Err(Error::invalid(
                format!("the palette has over {MOST_COLORS} colours"),
                "use fewer: they are repeated as needed",
            )),
        }
    }

    /// The names of the schemes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let lists = LISTS.iter().map(|(name, _)| *name);
        RAMPS.map(|(name, _)| name).into_iter().chain(["okabe-ito"]).chain(lists)
    }

    /// The scheme of this name, which is in lower case. As in Matplotlib, `_r` reverses it.
    fn scheme(name: &str) -> Option<Self> {
        let (name, is_reversed) =
            name.strip_suffix("_r").map_or((name, false), |name| (name, true));
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, name)| name);
        if let Some(index) = RAMPS.iter().position(|(known, _)| *known == name) {
            return Some(Self(Source::Ramp(index, is_reversed)));
        }
        let mut colors: Vec<Color> = match LISTS.iter().find(|(known, _)| *known == name) {
            Some((_, colors)) => colors.iter().map(opaque).collect(),
            None => (name == "okabe-ito").then(|| Self::default().colors(0))?,
        };
        if is_reversed {
            colors.reverse();
        }
        Some(Self(Source::List(colors.into())))
    }

    /// For a path that has no palette of its own.
    pub(crate) fn rainbow() -> Self {
        Self::scheme("turbo").unwrap_or_default()
    }

    /// The default, without the colours that would be lost on a background.
    pub(crate) fn usual_on(background: Themed) -> Self {
        let is_lost =
            |color: Color| are_alike(color, background.light) || are_alike(color, background.dark);
        let colors = Self::default().colors(0).into_iter().filter(|&color| !is_lost(color));
        Self(Source::List(colors.collect()))
    }

    /// If it is a list of one.
    pub(crate) fn only_color(&self) -> Option<Color> {
        match &self.0 {
            Source::List(colors) if colors.len() == 1 => Some(colors[0]),
            _ => None,
        }
    }

    /// The colours that `count` things share evenly: a list as it is, or one of a ramp for each.
    pub(crate) fn spread_over(&self, count: usize) -> Vec<Color> {
        match &self.0 {
            Source::List(colors) => colors.to_vec(),
            &Source::Ramp(index, is_reversed) => {
                let mut colors = sample(RAMPS[index].1, count.clamp(1, MOST_COLORS));
                if is_reversed {
                    colors.reverse();
                }
                colors
            }
        }
    }

    /// Colours that differ clearly from one to the next, to be repeated for `count` things.
    pub(crate) fn colors(&self, count: usize) -> Vec<Color> {
        match &self.0 {
            Source::List(colors) => colors.to_vec(),
            Source::Ramp(..) => {
                let forth = self.spread_over(count.min(MOST_RAMP_STEPS));
                let back = forth.iter().rev().skip(1).take(forth.len().saturating_sub(2));
                forth.iter().chain(back).copied().collect()
            }
        }
    }
}

/// Evenly spaced colours, short of any end that would pass for the foreground or the background.
fn sample(ramp: Gradient, count: usize) -> Vec<Color> {
    let is_clear = |&at: &f64| {
        let colorous::Color { r, g, b } = ramp.eval_continuous(at);
        (45.0..220.0)
            .contains(&(0.299 * f64::from(r) + 0.587 * f64::from(g) + 0.114 * f64::from(b)))
    };
    let mut clear = (0..=100).map(|step| f64::from(step) / 100.0).filter(is_clear);
    let (first, last) = (clear.next().unwrap_or(0.0), clear.next_back().unwrap_or(1.0));
    let share = |index: usize| if count == 1 { 0.5 } else { index as f64 / (count - 1) as f64 };
    (0..count)
        .map(|index| opaque(&ramp.eval_continuous(first + (last - first) * share(index))))
        .collect()
}

fn opaque(color: &colorous::Color) -> Color {
    Color::rgb(color.r, color.g, color.b)
}

impl Default for Palette {
    /// Eight colours that colour-blind readers can tell apart.
    fn default() -> Self {
        let colors = OKABE_ITO
            .map(u32::to_be_bytes)
            .map(|[_, red, green, blue]| Color::rgb(red, green, blue));
        Self(Source::List(colors.into()))
    }
}

impl fmt::Display for Palette {
    /// Writes the name of a ramp, or else the colours.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            &Source::Ramp(index, is_reversed) => {
                write!(formatter, "{}{}", RAMPS[index].0, if is_reversed { "_r" } else { "" })
            }
            Source::List(colors) => formatter
                .write_str(&colors.iter().map(Color::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}
