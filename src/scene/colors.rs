//! The colours of a page: those that were given, and those that suit them.

use std::sync::Arc;

use super::InkColors;
use crate::bitmap::Bitmap;
use crate::color::contrast::{distinct_grey, faint, legible};
use crate::color::{Color, Themed};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, words};
use crate::options::Options;
use crate::pattern::Inking;
use crate::values::{ColorBy, Palette};

const HIGHLIGHT: Color = Color::rgb(0xf0, 0x50, 0x0a);

#[derive(Debug)]
pub(super) struct Colors {
    pub background: Themed,
    /// One palette for all, so that a colour keeps its meaning from panel to panel. Along a path,
    /// each picture has one of its own, and this is the longest.
    pub inks: InkColors,
    /// Of labels and numbers.
    pub text: Themed,
    pub grid: Themed,
    /// For each window in turn.
    pub highlights: Vec<Themed>,
    /// Whether the format has only black and white.
    pub is_monochrome: bool,
    /// If any of them is `currentColor`, the option that gave it.
    pub page_color_option: Option<Key>,
}

impl Colors {
    /// Without `has_colors`, as for text, every ink is the foreground.
    pub fn new(bitmaps: &[Bitmap], options: &Options, has_colors: bool) -> Result<Self> {
        let paper = if options.is_hairline() { Color::NONE } else { Color::WHITE };
        let background = Themed::new(options.background.unwrap_or(paper), options.dark_background);
        let foreground =
            Themed::new(options.foreground.unwrap_or(Color::BLACK), options.dark_foreground);
        check_visible(foreground, options)?;

        let palette = if has_colors { palette(bitmaps, options)? } else { Arc::default() };
        let inks = InkColors { foreground, palette };
        let text = options
            .label_color
            .map_or_else(|| foreground.zip_with(background, legible), Themed::from);
        let grid = options
            .grid_color
            .map_or_else(|| usual_grid_color(&inks, background, options), Themed::from);
        Ok(Self {
            background,
            text,
            grid,
            highlights: highlights(options),
            is_monochrome: !has_colors,
            page_color_option: page_color_option(&inks, options),
            inks,
        })
    }

    /// For a picture at some depth.
    pub fn of_picture(
        &self,
        picture: usize,
        bitmap: &Bitmap,
        depth: u32,
        options: &Options,
    ) -> Result<InkColors> {
        Ok(match &*self.inks.palette {
            palette @ [_, ..] if options.is_overlay() => {
                InkColors::plain(palette[picture % palette.len()])
            }
            _ if options.color_by == Some(ColorBy::Path) => {
                InkColors { palette: along_path(bitmap, depth, options)?, ..self.inks }
            }
            _ => self.inks.clone(),
        })
    }

    /// How a bitmap's cells get the inks that these colours are for, at some depth.
    pub fn inking(&self, bitmap: &Bitmap, depth: u32, options: &Options) -> Result<Inking> {
        Ok(match color_by(bitmap, options).filter(|_| !self.inks.is_plain()) {
            None if has_characters_for_inks(options) => Inking::BySymbol,
            None => Inking::Filled,
            Some(ColorBy::Symbol) => Inking::BySymbol,
            Some(ColorBy::Level) => Inking::ByLevel,
            Some(ColorBy::Copy) => Inking::ByCopy(self.inks.palette.len()),
            Some(ColorBy::Path) => Inking::ByPath(along_path(bitmap, depth, options)?.len()),
        })
    }
}

impl InkColors {
    /// The colours that cells may have.
    pub(super) fn in_use(&self, options: &Options) -> impl Iterator<Item = Themed> {
        let has_foreground = self.is_plain() || options.color_by == Some(ColorBy::Level);
        let palette = self.palette.iter().copied();
        palette.chain(has_foreground.then_some(self.foreground))
    }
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

/// Empty if nothing has a colour of its own.
fn palette(bitmaps: &[Bitmap], options: &Options) -> Result<Arc<[Themed]>> {
    if options.color_by == Some(ColorBy::Path) {
        let palettes = bitmaps.iter().map(|bitmap| along_path(bitmap, bitmap.depth(), options));
        let palettes = palettes.collect::<Result<Vec<_>>>()?;
        return Ok(palettes.into_iter().max_by_key(|palette| palette.len()).unwrap_or_default());
    }
    let things_to_color = |bitmap: &Bitmap| match color_by(bitmap, options)? {
        ColorBy::Symbol => Some(bitmap.pattern().last_ink()),
        ColorBy::Level => Some(bitmap.pattern().hole_levels(bitmap.depth())),
        ColorBy::Copy => Some(bitmap.pattern().copy_count()),
        ColorBy::Path => None,
    };
    let count = match options.is_overlay() {
        true => Some(bitmaps.len()),
        false => bitmaps.iter().filter_map(things_to_color).max(),
    };
    let colors = count.map(|count| options.palette.clone().unwrap_or_default().colors(count));
    Ok(colors.into_iter().flatten().map(Themed::from).collect())
}

/// Empty at depth 0, which is drawn in the foreground.
fn along_path(bitmap: &Bitmap, depth: u32, options: &Options) -> Result<Arc<[Themed]>> {
    if depth == 0 {
        return Ok(Arc::default());
    }
    let route = bitmap.pattern().route(depth).map_err(|error| error.about(&bitmap.subject()))?;
    let palette = options.palette.clone().unwrap_or_else(Palette::rainbow);
    Ok(palette.spread_over(route.block_count()).into_iter().map(Themed::from).collect())
}

fn highlights(options: &Options) -> Vec<Themed> {
    let given = &options.highlight_colors[..];
    let colors = if given.is_empty() { &[HIGHLIGHT] } else { given };
    colors.iter().cycle().take(options.highlight.len()).map(|&color| color.into()).collect()
}

fn usual_grid_color(inks: &InkColors, background: Themed, options: &Options) -> Themed {
    if !options.grid {
        return Color::BLACK.into();
    }
    // A line on the pattern's own grid keeps the grey that it was released with.
    let is_faint = options.line.is_some() && (options.outline || !options.grid_steps.is_empty());
    let in_scheme = |pick: fn(Themed) -> Color| match is_faint {
        true => faint(pick(background)),
        false => distinct_grey(inks.in_use(options).map(pick), pick(background)),
    };
    Themed { light: in_scheme(|color| color.light), dark: in_scheme(|color| color.dark) }
}

/// The colours of marks that were given.
fn given_for_marks(options: &Options) -> impl Iterator<Item = (Key, Color)> {
    let single = [(key::LABEL_COLOR, options.label_color), (key::GRID_COLOR, options.grid_color)];
    let highlights = options.highlight_colors.iter().map(|&color| (key::HIGHLIGHT_COLOR, color));
    single.into_iter().filter_map(|(key, color)| Some((key, color?))).chain(highlights)
}

fn check_visible(foreground: Themed, options: &Options) -> Result<()> {
    let foregrounds = [(key::FG, foreground.light), (key::DARK_FG, foreground.dark)];
    if let Some((key, _)) = foregrounds.into_iter().find(|(_, color)| color.is_invisible()) {
        let cause = "a transparent foreground would draw nothing";
        let way = words!("{} {}", key::INVERT, key::BG.with("none"));
        let hint = words!("to make the filled cells transparent, use {}", way);
        return Err(Error::invalid(cause, hint).for_option(key));
    }
    match given_for_marks(options).find(|(_, color)| color.is_invisible()) {
        Some((key, _)) => {
            let cause = words!("a transparent {} would draw nothing", key);
            Err(Error::invalid(cause, "leave the mark out, or name a colour").for_option(key))
        }
        None => Ok(()),
    }
}

fn page_color_option(inks: &InkColors, options: &Options) -> Option<Key> {
    let main = [(key::FG, options.foreground), (key::BG, options.background)];
    let main = main.into_iter().filter_map(|(key, color)| Some((key, color?)));
    let palette = inks.palette.iter().map(|color| (key::PALETTE, color.light));
    let mut given = main.chain(palette).chain(given_for_marks(options));
    given.find(|&(_, color)| color == Color::CURRENT).map(|(key, _)| key)
}
