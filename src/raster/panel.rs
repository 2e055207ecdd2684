//! A figure's cells among the pixels of the page.

use super::darkening::Darkening;
use crate::bitmap::sampling::{Alignment, resample};
use crate::bitmap::{FOREGROUND, Figure, Ink, Inks};
use crate::color::Color;
use crate::geometry::{Axes, Axis, Interval};
use crate::scene::{Detail, InkColors, Page, PixelBox, PlacedFigure};

#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub figure: Figure,
    pub place: PixelBox,
    /// Whether a stroke is cut off where the cells are.
    pub is_clipped: bool,
    pub colors: InkColors,
    /// If it fades in over the panel before it, how far it has.
    pub fade: Option<f32>,
    /// If it has this, its figure is never inverted.
    pub darkening: Option<Darkening>,
}

impl Panel {
    /// None if the figure is cut off altogether.
    pub fn new(item: &PlacedFigure) -> Option<Self> {
        let mut panel = Self {
            figure: item.figure.clone(),
            place: item.place.pixels?,
            is_clipped: item.place.clip.is_some(),
            colors: item.colors.clone(),
            fade: item.fade,
            darkening: None,
        };
        if let Detail::Darkened(gain) = item.detail {
            panel.darken(gain);
        }
        Some(panel)
    }

    fn darken(&mut self, gain: f32) {
        let is_inverted = self.figure.is_inverted;
        if is_inverted {
            self.figure = self.figure.inverted();
        }
        let colors = self.figure.view().possible_inks().iter().map(|ink| self.color(ink));
        let strongest = colors.max_by_key(|color| color.channels()[3]).unwrap_or(Color::NONE);
        self.darkening = Some(Darkening { gain, is_inverted, strongest });
    }

    /// The colour of any ink, even of one that the figure cannot have.
    pub fn color(&self, ink: Ink) -> Color {
        self.colors.of(if self.colors.is_plain() { ink.min(FOREGROUND) } else { ink }).light
    }

    /// The inks that show, the background's among them. A plain figure is taken to show both.
    pub fn inks(&self) -> Inks {
        match self.colors.is_plain() {
            true => Inks::of(0) | Inks::of(FOREGROUND),
            false => self.place.shown(&self.figure).inks(),
        }
    }

    /// The part of a stroke's `reach` that shows on a page.
    pub fn shown_part(&self, reach: Axes<Interval>, page: &Page) -> Axes<Interval> {
        Axes::from_fn(|axis| {
            let shown = self.place.pixels(axis);
            reach[axis].clamped(match self.is_clipped {
                true => Interval::new(shown.start as f64, shown.end as f64),
                false => Interval::new(0.0, page.size_in_pixels()[axis]),
            })
        })
    }

    /// How many pixels of the page its cells are known to be the first to cover.
    pub fn covered_pixels(&self) -> u128 {
        let Axes { x, y } = self.place.viewports;
        if self.fade.is_none() { u128::from(x.shown) * u128::from(y.shown) } else { 0 }
    }

    /// The pixels of a cell along one axis, if no pixel lies across a boundary.
    pub fn scale(&self, axis: Axis) -> Option<u64> {
        self.place.scale(&self.figure, axis)
    }

    pub fn is_whole_pixels(&self) -> bool {
        Axis::BOTH.into_iter().all(|axis| self.scale(axis).is_some())
    }

    pub fn alignment(&self, axis: Axis) -> Option<Alignment> {
        Alignment::new(self.place.viewports[axis], self.figure.window.size()[axis])
    }

    /// Along both axes, if its cells are large enough to be shaded from their runs.
    pub fn alignments_for_runs(&self) -> Option<Axes<Alignment>> {
        Axes::from_fn(|axis| self.alignment(axis)).both().filter(|&both| resample::suits(both))
    }

    /// Whether cells are so far below a pixel that, once shaded, no two rows are known to be equal.
    pub fn has_tiny_cells(&self) -> bool {
        self.alignments_for_runs().is_none()
            && !self.alignment(Axis::Y).is_some_and(|down| down.has_large_cells())
    }

    /// Whether it has so many large symbols that its rows hardly repeat or compress.
    pub fn is_noisy(&self) -> bool {
        self.figure.stack.footprint() > 1 << 16
    }

    /// About how many bytes the tables take that are made of its rules, if it is resampled.
    pub fn memory_for_rules(&self) -> u128 {
        const BYTES_PER_BYTE_OF_STACK: u128 = 32;
        match self.is_whole_pixels() {
            true => 0,
            false => self.figure.stack.footprint() as u128 * BYTES_PER_BYTE_OF_STACK,
        }
    }
}
