//! The colour of each ink.

use super::contrast::{distinct_grey, legible};
use crate::bitmap::{Bitmap, FOREGROUND, Ink};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::key::{self, Key};
use crate::options::{ColorBy, Options};
use crate::pattern::Inking;

const HIGHLIGHT: Color = Color::rgb(0xf0, 0x50, 0x0a);

/// The usual colour, then the dark scheme's.
pub(crate) type Schemes = [Color; 2];

/// Every ink is painted over the background alone.
#[derive(Debug)]
pub(crate) struct Colors {
    pub background: Schemes,
    pub foreground: Schemes,
    /// Repeated as needed. Empty if nothing is coloured.
    pub palette: Vec<Color>,
    /// Of labels and numbers, of the grid, and of highlights.
    pub text: Schemes,
    pub grid: Schemes,
    pub highlight: Schemes,
    /// Whether the format has only black and white.
    pub is_monochrome: bool,
    /// Those of the marks that the page has.
    marks: Vec<Color>,
}

/// What has a colour of its own in this bitmap, if anything.
pub(crate) fn color_by(bitmap: &Bitmap, options: &Options) -> Option<ColorBy> {
    let is_one_color = options.invert
        || options.outline
        || options.is_overlay()
        || (options.foreground.is_some() && options.palette.is_none());
    options.color_by.or_else(|| {
        (!is_one_color && bitmap.pattern().has_several_inks()).then_some(ColorBy::Symbol)
    })
}

fn has_characters_for_inks(options: &Options) -> bool {
    !options.invert && options.chars.as_ref().is_some_and(|characters| characters.each().len() > 2)
}

/// How many things a palette is spread over.
fn count(bitmap: &Bitmap, color_by: ColorBy) -> usize {
    match color_by {
        ColorBy::Symbol => bitmap.pattern().last_ink(),
        ColorBy::Level => bitmap.pattern().hole_levels(bitmap.depth()),
        ColorBy::Copy => bitmap.pattern().copy_count(),
    }
}

impl Colors {
    /// Without `has_colors`, as for text, every ink is the foreground.
    pub fn new(bitmaps: &[Bitmap], options: &Options, has_colors: bool) -> Result<Self> {
        let with_dark = |light: Color, dark: Option<Color>| [light, dark.unwrap_or(light)];
        let paper = if options.outline { Color::NONE } else { Color::WHITE };
        let background = with_dark(options.background.unwrap_or(paper), options.dark_background);
        let foreground =
            with_dark(options.foreground.unwrap_or(Color::BLACK), options.dark_foreground);
        if foreground.into_iter().any(Color::is_invisible) {
            let hint = format!(
                "to make the filled cells transparent, use {} {}",
                key::INVERT,
                key::BG.with("none")
            );
            return Err(Error::invalid("a transparent foreground would draw nothing", hint)
                .for_option(key::FG));
        }
        // One palette for all, so that a colour keeps its meaning from panel to panel.
        let counts =
            bitmaps.iter().filter_map(|bitmap| Some(count(bitmap, color_by(bitmap, options)?)));
        let count = if options.is_overlay() { Some(bitmaps.len()) } else { counts.max() }
            .filter(|_| has_colors);
        let palette = count.map(|count| options.palette.clone().unwrap_or_default().colors(count));
        let palette = palette.unwrap_or_default();
        let mark = |key: Key, given: Option<Color>, usual: &dyn Fn(usize) -> Color| match given {
            Some(color) if color.is_invisible() => Err(Error::invalid(
                format!("a transparent {key} would draw nothing"),
                "leave the mark out, or name a colour",
            )
            .for_option(key)),
            _ => Ok([0, 1].map(|scheme| given.unwrap_or_else(|| usual(scheme)))),
        };
        let text = mark(key::LABEL_COLOR, options.label_color, &|scheme| {
            legible(foreground[scheme], background[scheme])
        })?;
        let is_foreground_shown = palette.is_empty() || options.color_by == Some(ColorBy::Level);
        let grid = mark(key::GRID_COLOR, options.grid_color, &|scheme| {
            let inks =
                palette.iter().copied().chain(is_foreground_shown.then_some(foreground[scheme]));
            if options.grid { distinct_grey(inks, background[scheme]) } else { Color::BLACK }
        })?;
        let highlight = mark(key::HIGHLIGHT_COLOR, options.highlight_color, &|_| HIGHLIGHT)?;
        let used = [
            (text, options.has_text()),
            (grid, options.grid),
            (highlight, !options.highlight.is_empty()),
        ];
        let marks =
            used.into_iter().filter(|&(_, is_used)| is_used).map(|([color, _], _)| color).collect();
        Ok(Self {
            background,
            foreground,
            palette,
            text,
            grid,
            highlight,
            is_monochrome: !has_colors,
            marks,
        })
    }

    /// How a bitmap's cells get the inks that these colours are for.
    pub fn inking(&self, bitmap: &Bitmap, options: &Options) -> Inking {
        match color_by(bitmap, options).filter(|_| self.has_palette()) {
            None if has_characters_for_inks(options) && bitmap.pattern().has_several_inks() => {
                Inking::BySymbol
            }
            None => Inking::Filled,
            Some(ColorBy::Symbol) => Inking::BySymbol,
            Some(ColorBy::Level) => Inking::ByLevel,
            Some(ColorBy::Copy) => Inking::ByCopy(self.palette.len()),
        }
    }

    /// The colour that is painted for an ink. The background's own ink paints nothing.
    pub fn of(&self, ink: Ink) -> Schemes {
        match ink {
            0 => [Color::NONE; 2],
            FOREGROUND => self.foreground,
            _ => [self.palette[usize::from(ink - FOREGROUND - 1) % self.palette.len()]; 2],
        }
    }

    /// A pixel that is wholly one ink.
    pub fn pixel(&self, ink: Ink) -> [u8; 4] {
        self.of(ink)[0].over(self.background[0], 1.0)
    }

    pub fn has_palette(&self) -> bool {
        !self.palette.is_empty()
    }

    pub fn are_opaque_or_invisible(&self) -> bool {
        self.all().all(|color| color.is_opaque() || color.is_invisible())
    }

    /// Those of the marks that the page has, in the usual scheme.
    pub fn of_marks(&self) -> &[Color] {
        &self.marks
    }

    fn all(&self) -> impl Iterator<Item = Color> {
        [self.foreground[0], self.background[0]]
            .into_iter()
            .chain(self.palette.iter().chain(&self.marks).copied())
    }

    pub fn follow_the_page(&self) -> bool {
        self.all().any(|color| color == Color::CURRENT)
    }
}
