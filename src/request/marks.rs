//! The marks that were asked for, and what they share.

use super::ColorRequest;
use crate::color::contrast::legible;
use crate::color::{Color, Themed};
use crate::geometry::{CSS_DPI, Rect};
use crate::options::Options;
use crate::text::FontSource;
use crate::values::{Caption, Characters, Feature};

const HIGHLIGHT: Color = Color::rgb(0xf0, 0x50, 0x0a);

#[derive(Clone, Debug)]
pub(crate) struct MarksRequest {
    pub heading: Option<Caption>,
    pub labels: Vec<Caption>,
    pub cell_label: Option<Caption>,
    /// For `{char}`: that of the background, and then those of the colours.
    pub characters: Option<Vec<String>>,
    /// For the entries of the key in turn.
    pub legends: Vec<Caption>,
    pub has_numbers: bool,
    pub has_grid: bool,
    /// Otherwise it suits the colours of the cells.
    pub grid_color: Option<Color>,
    /// Windows of the whole picture's cells.
    pub highlights: Vec<(Rect, Color)>,
    pub squares: Squares,
    pub text: TextStyle,
}

/// What a grid rules, numbers count and cell labels lie in: single cells, unless steps were given.
#[derive(Clone, Debug)]
pub(crate) struct Squares {
    /// The sides in cells, the finest first. Without any, the pattern's blocks take their place.
    pub steps: Vec<u64>,
    pub first_number: u32,
}

/// Lengths are in the pixels of the page.
#[derive(Clone, Debug)]
pub(crate) struct TextStyle {
    pub font: FontSource,
    /// Otherwise it suits the pictures.
    pub size: Option<f64>,
    pub color: Themed,
    /// The length of a CSS pixel, by which text is judged to be readable.
    pub css_pixel: f64,
    /// On a screen, text takes whole pixels, so that the picture is as crisp as without it.
    pub takes_whole_pixels: bool,
}

impl MarksRequest {
    pub(super) fn new(options: &Options, features: &[Feature], colors: &ColorRequest) -> Self {
        let given = &options.highlight_colors[..];
        let highlight_colors = if given.is_empty() { &[HIGHLIGHT] } else { given };
        let windows = options.highlight.iter().copied();
        Self {
            heading: options.heading.clone(),
            labels: options.labels.clone(),
            cell_label: options.cell_label.clone(),
            characters: options.chars.as_ref().map(Characters::to_strings),
            legends: options.legends.clone(),
            has_numbers: options.numbers,
            has_grid: options.grid,
            grid_color: options.grid_color,
            highlights: windows.zip(highlight_colors.iter().copied().cycle()).collect(),
            squares: Squares {
                steps: options.grid_steps.clone(),
                first_number: options.number_from.unwrap_or(0),
            },
            text: TextStyle::new(options, features, colors),
        }
    }
}

impl Squares {
    /// Of the finest, in cells.
    pub fn side(&self) -> u64 {
        self.steps.first().copied().unwrap_or(1)
    }

    /// The number of the square in which a column or a row of cells lies.
    pub fn number_at(&self, cell: u64) -> u128 {
        u128::from(cell / self.side()) + u128::from(self.first_number)
    }
}

impl TextStyle {
    fn new(options: &Options, features: &[Feature], colors: &ColorRequest) -> Self {
        let usual_color = colors.foreground.zip_with(colors.background, legible);
        Self {
            font: options.font.clone().unwrap_or_default(),
            size: options.font_size.map(|size| size.to_pixels(options.resolution())),
            color: options.label_color.map_or(usual_color, Themed::from),
            css_pixel: if options.is_physical() { options.resolution() / CSS_DPI } else { 1.0 },
            takes_whole_pixels: Feature::Pixels.is_among(features) || !options.is_physical(),
        }
    }

    /// The least size that can be read.
    pub fn smallest(&self) -> f64 {
        6.0 * self.css_pixel
    }

    /// The least size that a page would rather grow for.
    pub fn comfortable(&self) -> f64 {
        12.0 * self.css_pixel
    }
}
