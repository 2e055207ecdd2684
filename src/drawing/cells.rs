//! A figure's inks as layers, arranged so that the background never shows between two of them.
//!
//! Renderers smooth each layer alone, so two colours that merely abut leave a seam. As in print, a
//! lower layer therefore reaches *under* the opaque ones that it touches: by a cell or a stitch, or
//! all the way where those touch nothing else. So the carpet by level is one square and its holes.

use std::collections::BTreeSet;

use super::{Content, Layer, Trace, TraceKind};
use crate::bitmap::vector::{Block, COVERED, DRAWN, Library};
use crate::bitmap::{FOREGROUND, Figure, Ink};
use crate::color::Themed;
use crate::error::Result;
use crate::geometry::{Axes, Rect};
use crate::scene::InkColors;

/// What a figure's cells are painted with, and on.
pub(super) struct Painting<'a> {
    pub colors: &'a InkColors,
    pub background: Themed,
    /// The size of a cell, in CSS pixels.
    pub cell: Axes<f64>,
}

impl Painting<'_> {
    /// A figure's layers, from the bottom up.
    pub fn layers(&self, figure: &Figure, library: &mut Library) -> Result<Vec<Layer>> {
        if !self.colors.is_plain() {
            self.layers_by_ink(figure, library)
        } else if figure.is_inverted && self.background.is_opaque() {
            self.knocked_out(figure, library)
        } else {
            Ok(vec![self.layer(self.flattened(FOREGROUND), figure, library)?])
        }
    }

    /// Layers whose shapes never overlap.
    pub fn flat_layers(&self, figure: &Figure) -> Vec<Layer> {
        let layer = |color: Themed, figure: Figure| {
            Layer::filled(color, Trace { figure, kind: TraceKind::Shapes }.into())
        };
        if self.colors.is_plain() {
            return vec![layer(self.colors.foreground, figure.clone())];
        }
        let (figure, inks) = self.with_distinct_colors(figure);
        let only = |ink: Ink| figure.recolored(|other| if other == ink { DRAWN } else { 0 });
        inks.into_iter().map(|ink| layer(self.flattened(ink), only(ink))).collect()
    }

    /// Inverted ink has wide solid areas, whose seams no stitch hides once cells are smaller than
    /// pixels. Painting the other cells out of one solid rectangle leaves no seam there at all.
    ///
    /// Where those cells reach the window's edge, the rectangle's own edge would show under them
    /// as a grey line. So there it stops a pixel short, and the ink in that border is drawn as it
    /// is.
    fn knocked_out(&self, figure: &Figure, library: &mut Library) -> Result<Vec<Layer>> {
        let view = figure.view();
        let window = figure.window;
        let ink = self.flattened(FOREGROUND);
        let border = self.pixel();
        if window.width <= 4 * border.x
            || window.height <= 4 * border.y
            || library.is_one_leaf(view)?
        {
            return Ok(vec![self.layer(ink, figure, library)?]);
        }

        let inks = borders(window, border).map(|border| view.cropped(border).inks());
        let [left, top, right, bottom] = inks.map(|inks| u64::from(inks.has(0)));
        let inner = Rect::spanning(
            left * border.x..window.width - right * border.x,
            top * border.y..window.height - bottom * border.y,
        );
        let mut layers = vec![Layer::filled(ink, Content::Block(Block::of_rectangle(inner)))];
        for (border, inks) in borders(window, border + border).into_iter().zip(inks) {
            if inks.has(0) && inks.has(DRAWN) {
                let Rect { x, y, .. } = border.within(window);
                let block =
                    library.block(&Figure { window: border, ..figure.clone() }, self.pixel())?;
                layers.push(Layer::filled(ink, Content::Block(block.moved(x, y))));
            }
        }
        layers.push(self.layer(self.background, &figure.inverted(), library)?);
        Ok(layers)
    }

    fn layers_by_ink(&self, figure: &Figure, library: &mut Library) -> Result<Vec<Layer>> {
        let (figure, inks) = self.with_distinct_colors(figure);
        let touching = figure.view().touching_inks();
        let mut layers = Vec::new();
        for (index, &ink) in inks.iter().enumerate() {
            let later = inks[index + 1..].iter().copied();
            let hiding: BTreeSet<Ink> =
                later.filter(|&ink| self.flattened(ink).is_opaque()).collect();
            let underlain = enclosed(ink, &hiding, &touching);
            let figure = figure.recolored(|other| match other {
                _ if other == ink || underlain.contains(&other) => DRAWN,
                _ if hiding.contains(&other) && touching.contains(&(ink, other)) => COVERED,
                _ => 0,
            });
            layers.push(self.layer(self.flattened(ink), &figure, library)?);
        }
        Ok(layers)
    }

    /// Inks of one colour become one, which has no seams. Also returns the inks that paint
    /// anything.
    fn with_distinct_colors(&self, figure: &Figure) -> (Figure, Vec<Ink>) {
        let inks = figure.view().inks();
        let first_alike = |ink: Ink| {
            let is_alike =
                |&other: &Ink| other != 0 && self.colors.of(other) == self.colors.of(ink);
            inks.iter().find(is_alike).filter(|_| ink != 0).unwrap_or(ink)
        };
        let is_distinct = |&ink: &Ink| first_alike(ink) == ink;
        let figure = match inks.iter().all(|ink| is_distinct(&ink)) {
            true => figure.clone(),
            false => figure.recolored(first_alike),
        };
        let is_visible = |&ink: &Ink| !self.colors.of(ink).is_invisible();
        (figure, inks.iter().filter(is_distinct).filter(is_visible).collect())
    }

    fn layer(&self, color: Themed, figure: &Figure, library: &mut Library) -> Result<Layer> {
        Ok(Layer::filled(color, Content::Block(library.block(figure, self.pixel())?)))
    }

    /// How many cells make up a pixel, or as many as are worth spending on a seam.
    fn pixel(&self) -> Axes<u64> {
        const MOST_CELLS: f64 = 64.0;
        self.cell.map(|pixels| pixels.recip().ceil().min(MOST_CELLS) as u64)
    }

    fn flattened(&self, ink: Ink) -> Themed {
        self.colors.of(ink).flattened(self.background)
    }
}

/// The left, top, right and bottom borders of a window, so many cells wide.
fn borders(window: Rect, width: Axes<u64>) -> [Rect; 4] {
    let left = Rect { width: width.x, ..window };
    let top = Rect { height: width.y, ..window };
    let right = Rect { x: window.right() - width.x, ..left };
    let bottom = Rect { y: window.bottom() - width.y, ..top };
    [left, top, right, bottom]
}

/// Those of the `candidates` that touch nothing but `ink` and each other.
fn enclosed(
    ink: Ink,
    candidates: &BTreeSet<Ink>,
    touching: &BTreeSet<(Ink, Ink)>,
) -> BTreeSet<Ink> {
    let neighbours = |ink: Ink| touching.range((ink, 0)..=(ink, Ink::MAX)).map(|&(_, other)| other);
    let mut enclosed = candidates.clone();
    while let Some(&exposed) = enclosed
        .iter()
        .find(|&&upper| neighbours(upper).any(|other| other != ink && !enclosed.contains(&other)))
    {
        enclosed.remove(&exposed);
    }
    enclosed
}
