//! How pixels come to stand for colours, chosen from the colours that the items report.
//!
//! A row has up to three stages. The *cells* are painted in the cheapest form that holds them. If
//! there are graphics, the row is then *composed*: expanded to samples, and painted over. Last, a
//! *table* may turn it into indices.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::blends::Blends;
use super::palette::{ColorTable, MOST_COLORS};
use super::panel::Panel;
use super::{Channels, Frame, Pixels};
use crate::bitmap::Ink;
use crate::color::{Color, Rgba};
use crate::scene::Scene;
use crate::util::list::index_or_push;

/// The number of colours between no ink and all ink in a shaded picture.
const SHADES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Encoding {
    pub form: CellForm,
    pub cells: Pixels,
    pub composed: Option<Pixels>,
    pub table: Option<Arc<ColorTable>>,
    pub background: Color,
    /// The colours that are no mere blend of others.
    pub main_colors: Vec<Rgba>,
    pub has_shades: bool,
    /// Whether a pixel may be partly transparent even far from any edge.
    pub has_translucent_colors: bool,
}

/// What a pixel of the cells holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CellForm {
    /// The index of its one colour.
    Colors,
    /// For text, the index of its character.
    Characters,
    /// Its share of the only colour.
    Shades,
    /// A mix of several colours. A wholly transparent one is this.
    Blends { hidden: Rgba },
}

impl Encoding {
    /// What the last stage gives.
    pub fn pixels(&self) -> Pixels {
        match &self.table {
            Some(table) => Pixels::Indexed(table.palette().into()),
            None => self.painted().clone(),
        }
    }

    /// What a row holds before any table.
    pub fn painted(&self) -> &Pixels {
        self.composed.as_ref().unwrap_or(&self.cells)
    }

    /// Whether the cells are the last stage.
    pub fn is_direct(&self) -> bool {
        self.composed.is_none() && self.table.is_none()
    }

    pub fn blends(&self) -> Option<Blends> {
        let CellForm::Blends { hidden } = self.form else { return None };
        Some(Blends::new(self.background, self.cells.channels() == Channels::Rgba, hidden))
    }

    pub fn has_shaded_cells(&self) -> bool {
        matches!(self.form, CellForm::Shades | CellForm::Blends { .. })
    }
}

/// What the frames have been found to hold.
pub(super) struct ColorSurvey<'a> {
    scene: &'a Scene,
    /// The colours of the cells, in the order of their inks.
    inks: BTreeSet<(Ink, Rgba)>,
    shows_background: bool,
    has_shaded_cells: bool,
    has_fades: bool,
    /// The colours of the graphics, if there are any graphics.
    graphics: Option<Vec<Color>>,
    has_shaded_graphics: bool,
}

impl<'a> ColorSurvey<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            inks: BTreeSet::new(),
            shows_background: false,
            has_shaded_cells: false,
            has_fades: false,
            graphics: None,
            has_shaded_graphics: false,
        }
    }

    pub fn add(&mut self, frame: &Frame) {
        let is_sharp = self.scene.settings().is_sharp;
        for panel in &frame.panels {
            for ink in panel.inks().iter() {
                if ink == 0 {
                    self.shows_background = true;
                } else {
                    self.inks.insert((ink, panel.colors.of(ink).light.channels()));
                }
            }
            self.has_fades |= panel.fade.is_some();
            self.has_shaded_cells |= self.has_fades || !(is_sharp || panel.is_whole_pixels());
        }
        let page = self.scene.page().whole_pixels().map(u128::from);
        let covered: u128 = frame.panels.iter().map(Panel::covered_pixels).sum();
        self.shows_background |= covered != page.x * page.y;

        for graphic in &frame.graphics {
            let colors = self.graphics.get_or_insert_default();
            for color in graphic.colors() {
                index_or_push(colors, color);
            }
            self.has_shaded_graphics |= !is_sharp && graphic.has_shades();
        }
    }

    pub fn encoding(self) -> Encoding {
        let background = self.scene.background().light;
        let (form, cell_colors) = self.cell_colors(background);
        let cells = match form {
            CellForm::Blends { .. } => Pixels::blending(&cell_colors),
            _ => Pixels::Indexed(cell_colors.clone()),
        };
        let mut encoding = Encoding {
            form,
            composed: None,
            table: None,
            background,
            has_shades: self.has_shaded_graphics,
            has_translucent_colors: self.has_translucent_colors(&cells, background),
            cells,
            main_colors: cell_colors,
        };
        encoding.has_shades |= encoding.has_shaded_cells();
        if let Some(colors) = &self.graphics {
            compose(&mut encoding, colors);
        }
        encoding
    }

    /// The form of the cells, and the colours that they are indices into or blends of.
    fn cell_colors(&self, background: Color) -> (CellForm, Vec<Rgba>) {
        let characters = self.scene.settings().characters.as_ref();
        if let Some(characters) = characters.filter(|_| !self.has_shaded_cells) {
            // These only stand for the characters.
            let greys = (0..characters.len() as u8).map(|level| [level, level, level, u8::MAX]);
            return (CellForm::Characters, greys.collect());
        }
        let mut inks = Vec::new();
        for &(_, color) in &self.inks {
            index_or_push(&mut inks, Color::from_channels(color));
        }
        // With one colour the background has an index anyway, which keeps black and white in order.
        let shown_background = (self.shows_background || inks.len() <= 1).then_some(Color::NONE);
        let mut colors = Vec::new();
        for ink in shown_background.into_iter().chain(inks.iter().copied()) {
            index_or_push(&mut colors, ink.over(background, 1.0));
        }

        let is_shaded = self.has_shaded_cells && colors.len() > 1;
        if let ([ink], true) = (&inks[..], is_shaded) {
            let shade = |level: usize| ink.over(background, level as f32 / (SHADES - 1) as f32);
            colors = (0..SHADES).map(shade).collect();
        }
        let hidden = contrasting(&colors);
        colors.iter_mut().filter(|color| color[3] == 0).for_each(|color| *color = hidden);
        let form = match (is_shaded, inks.len()) {
            (true, 1) => CellForm::Shades,
            (false, _) if colors.len() <= MOST_COLORS => CellForm::Colors,
            _ => CellForm::Blends { hidden },
        };
        (form, colors)
    }

    fn has_translucent_colors(&self, cells: &Pixels, background: Color) -> bool {
        let inks = self.inks.iter().map(|&(_, color)| Color::from_channels(color));
        let graphics = self.graphics.iter().flatten().copied();
        let is_translucent = |color: Color| (1..u8::MAX).contains(&color.channels()[3]);
        let has_alpha = cells.channels() == Channels::Rgba;
        has_alpha
            && (self.has_fades || inks.chain(graphics).chain([background]).any(is_translucent))
    }
}

/// Adds the stage for graphics in these colours.
fn compose(encoding: &mut Encoding, colors: &[Color]) {
    // Painting never makes a pixel more transparent.
    let opaque = colors.iter().map(|color| color.without_alpha().channels());
    let all: Vec<Rgba> = encoding.main_colors.iter().copied().chain(opaque).collect();
    let composed = Pixels::blending(&all);

    if encoding.form == CellForm::Shades {
        // A few of the shades stand for all.
        encoding.main_colors = encoding.main_colors.iter().copied().step_by(17).collect();
    }
    let background = encoding.background;
    encoding.main_colors.extend(colors.iter().map(|color| color.over(background, 1.0)));

    // Where nothing blends, all the colours are known without counting them.
    if !encoding.has_shades && colors.iter().all(|color| color.is_opaque()) {
        let mut palette = Vec::new();
        for &color in &encoding.main_colors {
            index_or_push(&mut palette, color);
        }
        if palette.len() <= MOST_COLORS {
            encoding.table = Some(ColorTable::new(composed.clone(), palette).into());
        }
    }
    encoding.composed = Some(composed);
}

/// Transparent white or black, whichever sets every ink off better in a program that drops alpha.
fn contrasting(colors: &[Rgba]) -> Rgba {
    let lightness =
        |&[red, green, blue, _]: &Rgba| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
    let inks = colors.iter().filter(|color| color[3] != 0).map(lightness);
    let is_light = inks.clone().min().unwrap_or(0) + inks.max().unwrap_or(0) > 10 * 255;
    if is_light { [0; 4] } else { [255, 255, 255, 0] }
}
