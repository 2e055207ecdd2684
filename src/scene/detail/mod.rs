//! What is too fine to draw at a picture's size, and how strong its ink is.
//!
//! A picture with a size shows what can be seen at that size. Where its cells are under a pixel:
//!
//! | a figure of | in a raster | in a vector file that would be slow or pale |
//! |---|---|---|
//! | cells | has a [`gain`], so that its ink does not fade away | has its finest levels give way to their [`shades`], at that gain |
//! | sharp cells | is drawn at a [`shallower`] depth | |
//! | a line or an outline | takes blocks far finer than its width for cells | is drawn at a [`shallower`] depth |
//!
//! For example, `carpet 20` on 800 pixels has a twentieth of its ink left. A raster multiplies that
//! until the fullest pixel is three quarters ink. An SVG is `carpet 7`, in the grey that looks the
//! same.

mod budget;
mod gain;
mod regrid;
mod shade_palette;
mod shades;
mod shallower;
mod strokes;

use std::collections::HashMap;
use std::sync::OnceLock;

use super::pictures::Pictures;
use super::{Detail, PlacedFigure, Scene, Style};
use crate::error::Result;
use crate::geometry::Axes;
use crate::request::{Coloring, Fineness, Screen};
use crate::util::rounding::exceeds;
use crate::values::ColorBy;

/// A vector file of more shapes is refused, unless it is for a machine.
pub(crate) const GUARDED_SHAPES: u128 = 100_000_000;

/// With this gain, a picture that lacks it is a third paler.
const NOTICEABLE_GAIN: f32 = 1.5;

#[derive(Debug)]
pub(super) struct Simplification {
    /// The gain of each picture, once it has been needed.
    gains: Box<[OnceLock<f32>]>,
    /// What a vector file has in place of some of its pictures, by their indices.
    replacements: HashMap<usize, Vec<PlacedFigure>>,
    /// About how many shapes a viewer has to draw, if that had to be found.
    shapes: u128,
}

impl Simplification {
    pub fn new(pictures: &Pictures) -> Self {
        let gains = pictures.iter().map(|_| OnceLock::new()).collect();
        Self { gains, replacements: HashMap::new(), shapes: 0 }
    }
}

impl Scene {
    /// A frame's pictures without their marks, as much of each as can be seen.
    pub(super) fn visible_figures(
        &self,
        frame: usize,
    ) -> impl Iterator<Item = Result<PlacedFigure>> {
        self.placed_figures(frame).flat_map(|item| match item {
            Ok(item) if self.page().is_raster => vec![self.in_pixels(item)],
            Ok(item) => match self.details.replacements.get(&item.picture) {
                Some(replacements) => replacements.iter().cloned().map(Ok).collect(),
                None => vec![Ok(item)],
            },
            failure => vec![failure],
        })
    }

    fn in_pixels(&self, item: PlacedFigure) -> Result<PlacedFigure> {
        let Fineness::Visible(screen) = self.request.fineness else { return Ok(item) };
        let detail = match item.style {
            Style::Line { .. } | Style::Outline { .. } => strokes::in_pixels(&item),
            _ if self.settings().is_sharp => {
                return shallower::for_sharp_pixels(item, &self.pictures);
            }
            _ => match self.gain(item.picture, screen)? {
                1.0 => Detail::Full,
                gain => Detail::Darkened(gain),
            },
        };
        Ok(PlacedFigure { detail, ..item })
    }

    /// The same scene, with replacements for the pictures that would make a vector file slow or pale.
    pub(super) fn simplified(mut self) -> Result<Self> {
        if self.page().is_raster || !self.needs_a_count() {
            return Ok(self);
        }
        let items: Vec<PlacedFigure> = self.placed_figures(0).collect::<Result<_>>()?;
        let counts: Vec<u128> = items.iter().map(budget::shapes).collect::<Result<_>>()?;
        let most = budget::shapes_for_each(&counts);

        for (item, mut shapes) in items.iter().zip(counts) {
            if let Some(replacements) = self.replacements(item, shapes, most)? {
                shapes = replacements.iter().map(budget::shapes).sum::<Result<_>>()?;
                self.details.replacements.insert(item.picture, replacements);
            }
            self.details.shapes = self.details.shapes.saturating_add(shapes);
        }
        Ok(self)
    }

    /// Whether a vector file may have a picture to replace, or be past the guard.
    fn needs_a_count(&self) -> bool {
        let cells = self.pictures.iter().map(|picture| picture.window.area());
        let may_be_guarded = cells.fold(0, u128::saturating_add) > GUARDED_SHAPES;
        match self.request.fineness {
            Fineness::Visible(screen) => {
                let is_fine = |index: usize| is_under_a_dot(self.cell_in_dots(index, screen));
                may_be_guarded || (0..self.pictures.len()).any(is_fine)
            }
            Fineness::Exact(_) => may_be_guarded,
            Fineness::ForMachine => false,
        }
    }

    /// What to draw for an item of so many `shapes`, if not itself. It may have `most`.
    fn replacements(
        &self,
        item: &PlacedFigure,
        shapes: u128,
        most: u128,
    ) -> Result<Option<Vec<PlacedFigure>>> {
        let Fineness::Visible(screen) = self.request.fineness else { return Ok(None) };
        if !is_under_a_dot(self.cell_in_dots(item.picture, screen)) {
            return Ok(None);
        }
        let is_slow = !budget::allows(&item.figure, shapes, most);
        if item.style.is_stroked() {
            return match is_slow {
                true => shallower::for_a_stroke(item, screen, &self.pictures),
                false => Ok(None),
            };
        }
        let gain = self.gain(item.picture, screen)?;
        if !is_slow && gain < NOTICEABLE_GAIN {
            return Ok(None);
        }
        shades::finest_within(most, item, gain, screen, self.background())
    }

    fn gain(&self, picture: usize, screen: Screen) -> Result<f32> {
        let known = &self.details.gains[picture];
        if let Some(&gain) = known.get() {
            return Ok(gain);
        }
        let cell = self.cell_in_dots(picture, screen);
        let has_colored_holes = self.request.colors.coloring == Coloring::By(ColorBy::Level);
        let gain = match is_under_a_dot(cell) && !has_colored_holes {
            true => gain::of(&self.pictures[picture].bitmap, cell)?,
            false => 1.0,
        };
        Ok(*known.get_or_init(|| gain))
    }

    /// The size of a picture's cell, in the first frame of a zoom.
    fn cell_in_dots(&self, picture: usize, screen: Screen) -> Axes<f64> {
        let cells = self.pictures[picture].window.size();
        self.layout.transform(picture, cells).unit * screen.dots_per_pixel
    }

    pub fn fineness(&self) -> Fineness {
        self.request.fineness
    }

    /// Whether a vector file leaves out levels of some picture.
    pub fn is_simplified(&self) -> bool {
        !self.details.replacements.is_empty()
    }

    /// Whether a viewer would have to draw more than [`GUARDED_SHAPES`], and about how many.
    pub fn guarded_shapes(&self) -> Option<u128> {
        Some(self.details.shapes).filter(|&shapes| shapes > GUARDED_SHAPES)
    }

    /// The most columns and rows that a vector file has for one picture.
    pub fn drawn_cells(&self) -> Axes<u64> {
        let cells = self.pictures.iter().enumerate().map(|(index, picture)| {
            let replacement = self.details.replacements.get(&index).and_then(|items| items.first());
            replacement.map_or(picture.window, |item| item.figure.window).size()
        });
        cells.fold(Axes::splat(1), |most, cells| most.zip_with(cells, u64::max))
    }
}

fn is_under_a_dot(cell: Axes<f64>) -> bool {
    exceeds(1.0, cell.smaller())
}
