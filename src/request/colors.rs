//! The colours that were given, and those that suit them.

use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, words};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::values::{ColorBy, Feature, Palette};

#[derive(Clone, Debug)]
pub(crate) struct ColorRequest {
    pub background: Themed,
    pub foreground: Themed,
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

impl ColorRequest {
    pub(super) fn new(options: &Options, features: &[Feature]) -> Self {
        let is_monochrome = !Feature::Colors.is_among(features);
        let paper = if options.is_hairline() { Color::NONE } else { Color::WHITE };
        let background = Themed::new(options.background.unwrap_or(paper), options.dark_background);
        let foreground =
            Themed::new(options.foreground.unwrap_or(Color::BLACK), options.dark_foreground);

        let coloring = if is_monochrome { Coloring::Plain } else { Coloring::new(options) };
        let palette = options.palette.clone().unwrap_or_else(|| match coloring {
            Coloring::By(ColorBy::Path) => Palette::rainbow(),
            _ => Palette::default(),
        });
        Self { background, foreground, coloring, palette, is_monochrome, given: given(options) }
    }

    pub fn given_for(&self, option: Key) -> Option<Color> {
        self.given.iter().find(|&&(key, _)| key == option).map(|&(_, color)| color)
    }
}

impl Coloring {
    fn new(options: &Options) -> Self {
        let has_one_color = options.foreground.is_some() && options.palette.is_none();
        match options.color_by {
            Some(way) => Self::By(way),
            None if options.is_overlay() => Self::Pictures,
            None if options.invert || options.outline || has_one_color => Self::Plain,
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

fn given(options: &Options) -> Vec<(Key, Color)> {
    let single = [
        (key::FG, options.foreground),
        (key::BG, options.background),
        (key::DARK_FG, options.dark_foreground),
        (key::DARK_BG, options.dark_background),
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
