//! What gets a colour of its own, and the colours that it gets.

use std::{fmt, str::FromStr, sync::Arc};

use colorous::Gradient;

use super::names::names;
use crate::color::{Color, color_names, not_a_color};
use crate::error::phrase::{listed, quoted, suggestion};
use crate::error::{Error, Result, either};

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

    /// The colours that `count` things share evenly: a list as it is, or one of a ramp for each.
    pub(crate) fn spread_over(&self, count: usize) -> Vec<Color> {
        match &self.0 {
            Source::List(colors) => colors.to_vec(),
            &Source::Ramp(index, is_reversed) => {
                let mut colors = sample(RAMPS[index].1, count);
                if is_reversed {
                    colors.reverse();
                }
                colors
            }
        }
    }

    /// The colours for `count` things, to be repeated if they are fewer.
    pub(crate) fn colors(&self, count: usize) -> Vec<Color> {
        match &self.0 {
            Source::List(colors) => colors.to_vec(),
            Source::Ramp(..) => {
                let forth = self.spread_over(count.clamp(1, MOST_RAMP_STEPS));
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

impl FromStr for Palette {
    type Err = Error;

    /// Reads the name of a scheme, or CSS colours as people paste them: between commas, spaces,
    /// dashes or line breaks, and in any quotes and brackets.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(scheme) = Self::scheme(&name) {
            return Ok(scheme);
        }
        let words = words(text);
        let colors = words.iter().map(|word| word.parse()).collect::<Result<Vec<Color>>>();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
        check_names_are_whole(text)?;
        match colors {
            Ok(colors) => Self::new(colors),
            Err(_)
                if words.len().is_multiple_of(3)
                    && words.iter().all(|word| word.parse::<u8>().is_ok()) =>
            {
                let first = words[..3].join(",");
                Err(not_a_color(&first, &first))
            }
            Err(_) if name.contains("://") || name.starts_with("c(") => Err(Error::invalid(
                format!("{} is not a palette", quoted(text)),
                "paste only its colours, such as 264653-2a9d8f",
            )),
            Err(_)
                if name.rsplit_once('.').is_some_and(|(_, end)| {
                    !end.is_empty() && end.chars().all(char::is_alphabetic)
                }) =>
            {
                let hint = either(
                    "the one kind of file that is read is .hex, with a colour such as 1b2a41 on each line",
                    "give the colours, or the text of a .hex file",
                );
                Err(Error::invalid(format!("{} is not a palette", quoted(text)), hint))
            }
            Err(_)
                if is_name
                    && words.iter().all(|word| word.parse::<Color>().is_err())
                    && !name.chars().all(|c| c.is_ascii_hexdigit()) =>
            {
                // The start of a colour's name, such as `hot`, is more likely another program's
                // scheme.
                let colors = color_names().filter(|color| !color.starts_with(&name));
                let near = suggestion(&name, colors.chain(Self::names().map(|name| name as &str)));
                let schemes = listed(Self::names(), "or");
                let all = format!("use colours with commas between them, or one of {schemes}");
                Err(Error::invalid(
                    format!("unknown palette {}", quoted(text)),
                    near.unwrap_or(all),
                ))
            }
            Err(error) => Err(error),
        }
    }
}

/// Between commas, `orange red` is more likely one colour than two.
fn check_names_are_whole(text: &str) -> Result<()> {
    let is_name = |word: &str| {
        word.chars().all(char::is_alphabetic) && !word.chars().all(|c| c.is_ascii_hexdigit())
    };
    let is_split = |item: &&str| {
        item.split_once([' ', '-']).is_some_and(|(first, second)| is_name(first) && is_name(second))
    };
    match text.split(',').map(str::trim).find(is_split) {
        Some(item) if text.contains(',') => Err(Error::invalid(
            format!("{} may be one colour or two", quoted(item)),
            "write a name as one word, such as orangered, and put a comma between two",
        )),
        _ => Ok(()),
    }
}

/// The text between separators. A function such as `rgb(0, 0, 0)` is one word.
fn words(text: &str) -> Vec<&str> {
    let mut open_brackets = 0;
    let mut previous = ' ';
    let separates = |character: char| {
        let is_inside = open_brackets > 0;
        match character {
            '(' if is_inside || previous.is_alphabetic() => open_brackets += 1,
            ')' if is_inside => open_brackets -= 1,
            _ => {}
        }
        previous = character;
        !is_inside
            && open_brackets == 0
            && (character.is_whitespace() || ",;-'\"()[]{}\u{feff}".contains(character))
    };
    text.split(separates).filter(|word| !word.is_empty()).collect()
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
