//! The colours that were given, and those that suit them.

use crate::color::contrast::{black_or_white_on, contrast};
use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, words};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::values::{ColorBy, Feature, Palette};

/// WCAG's least contrast for a figure, and one under which a figure is as good as blank.
const CLEAR_CONTRAST: f64 = 3.0;
const BLANK_CONTRAST: f64 = 1.1;

#[derive(Clone, Debug)]
pub(crate) struct ColorRequest {
    pub background: Themed,
    pub foreground: Themed,
    /// Of the cells beneath an outline, which then has the foreground to itself.
    pub fill: Option<Themed>,
    pub coloring: Coloring,
    pub palette: Palette,
    /// Whether the format has only black and white.
    pub is_monochrome: bool,
    /// Every single colour that was given, with its option.
    pub given: Vec<(Key, Color)>,
}

/// What has a colour of the palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Coloring {
    /// Nothing: all ink is the foreground.
    Plain,
    /// The inks of a pattern that has several.
    Inks,
    By(ColorBy),
    /// Each picture of an overlay.
    Pictures,
}

/// The two main colours, in a light or a dark scheme.
#[derive(Clone, Copy)]
struct Scheme {
    foreground: Color,
    background: Color,
}

impl ColorRequest {
    pub(super) fn new(options: &Options, features: &[Feature]) -> Self {
        let is_monochrome = !Feature::Colors.is_among(features);
        let coloring = if is_monochrome { Coloring::Plain } else { Coloring::new(options) };
        let light = light_scheme(options, coloring);
        let dark = dark_scheme(options, light);
        let background = Themed { light: light.background, dark: dark.background };
        let foreground = Themed { light: light.foreground, dark: dark.foreground };

        let palette = options.palette.clone().unwrap_or_else(|| match coloring {
            Coloring::By(ColorBy::Path) => Palette::rainbow(),
            _ => Palette::usual_on(background),
        });
        Self {
            background,
            foreground,
            fill: options.fill.map(Themed::from),
            coloring,
            palette,
            is_monochrome,
            given: given(options),
        }
    }

    /// Of the filled cells that the palette does not colour.
    pub fn of_cells(&self) -> Themed {
        self.fill.unwrap_or(self.foreground)
    }

    pub fn given_for(&self, option: Key) -> Option<Color> {
        self.given.iter().find(|&&(key, _)| key == option).map(|&(_, color)| color)
    }
}

impl Coloring {
    fn new(options: &Options) -> Self {
        let has_one_color =
            options.foreground.or(options.fill).is_some() && options.palette.is_none();
        let is_bare_outline = options.outline && options.fill.is_none();
        match options.color_by {
            Some(way) => Self::By(way),
            None if options.is_overlay() => Self::Pictures,
            None if options.invert || is_bare_outline || has_one_color => Self::Plain,
            None => Self::Inks,
        }
    }

    /// What has a colour of its own within a picture of this pattern.
    pub fn within(self, pattern: &Pattern) -> Option<ColorBy> {
        match self {
            Self::Plain | Self::Pictures => None,
            Self::Inks => pattern.has_several_inks().then_some(ColorBy::Symbol),
            Self::By(way) => Some(way),
        }
    }
}

/// Black on white, unless the colour that was given would be lost with the other.
fn light_scheme(options: &Options, coloring: Coloring) -> Scheme {
    let is_lost_on_white = |ink: Color| {
        let on = |paper: Color| contrast(ink.flattened(paper), paper);
        ink != Color::CURRENT && on(Color::WHITE) < BLANK_CONTRAST.min(on(Color::BLACK))
    };
    let background = match options.background {
        Some(given) => given,
        None if options.is_hairline() => Color::NONE,
        None if only_ink(options, coloring).is_some_and(is_lost_on_white) => Color::BLACK,
        None => Color::WHITE,
    };
    let usual = if is_unclear(Color::BLACK, background) { Color::WHITE } else { Color::BLACK };
    Scheme { foreground: options.foreground.unwrap_or(usual), background }
}

/// If one colour was given for all the cells.
fn only_ink(options: &Options, coloring: Coloring) -> Option<Color> {
    match coloring {
        _ if options.fill.is_some() => None,
        Coloring::Plain => options.foreground,
        Coloring::By(ColorBy::Level) => None,
        _ => options.palette.as_ref()?.only_color(),
    }
}

/// A dark colour that was given alone keeps its partner of the light scheme, if that was given and
/// shows with it. Otherwise it gets black or white.
fn dark_scheme(options: &Options, light: Scheme) -> Scheme {
    let Scheme { foreground, background } = light;
    match (options.dark_foreground, options.dark_background) {
        (None, None) => light,
        (Some(foreground), Some(background)) => Scheme { foreground, background },
        (None, Some(background)) => {
            let is_free = options.foreground.is_none() && background.is_opaque();
            let is_replaced = is_free || is_unclear(foreground, background);
            let foreground = if is_replaced { black_or_white_on(background) } else { foreground };
            Scheme { foreground, background }
        }
        (Some(foreground), None) => {
            let is_known = background.is_opaque() && foreground != Color::CURRENT;
            let is_free = options.background.is_none() && is_known;
            let is_replaced = is_free || is_unclear(foreground, background);
            let best = black_or_white_on(foreground.without_alpha());
            Scheme { foreground, background: if is_replaced { best } else { background } }
        }
    }
}

/// Nothing is known of `currentColor`, or of what lies beneath a translucent background.
fn is_unclear(ink: Color, background: Color) -> bool {
    ink != Color::CURRENT
        && background.is_opaque()
        && contrast(ink.flattened(background), background) < CLEAR_CONTRAST
}

fn given(options: &Options) -> Vec<(Key, Color)> {
    let single = [
        (key::FG, options.foreground),
        (key::BG, options.background),
        (key::DARK_FG, options.dark_foreground),
        (key::DARK_BG, options.dark_background),
        (key::FILL, options.fill),
        (key::LABEL_COLOR, options.label_color),
        (key::GRID_COLOR, options.grid_color),
    ];
    let highlights = options.highlight_colors.iter().map(|&color| (key::HIGHLIGHT_COLOR, color));
    single.into_iter().filter_map(|(key, color)| Some((key, color?))).chain(highlights).collect()
}

/// Refuses a transparent colour for anything but the background.
pub(super) fn check_visible(options: &Options) -> Result<()> {
    let is_lost = |&(key, color): &(Key, Color)| {
        color.is_invisible() && ![key::BG, key::DARK_BG].contains(&key)
    };
    let Some((key, _)) = given(options).into_iter().find(is_lost) else { return Ok(()) };
    let error = if [key::FG, key::DARK_FG].contains(&key) {
        let way = words!("{} {}", key::INVERT, key::BG.with("none"));
        let hint = words!("to make the filled cells transparent, use {}", way);
        Error::invalid("a transparent foreground would draw nothing", hint)
    } else {
        let cause = words!("a transparent {} would draw nothing", key);
        Error::invalid(cause, "leave the mark out, or name a colour")
    };
    Err(error.for_option(key))
}
