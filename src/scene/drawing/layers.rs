//! A figure's inks as layers, arranged so that the background never shows between two of them.
//!
//! Renderers smooth each layer alone, so two colours that merely abut leave a seam. As in print, a
//! lower layer therefore reaches *under* the opaque ones that it touches: by a cell or a stitch, or
//! all the way where those touch nothing else. So the carpet by level is one square and its holes.

use std::collections::BTreeSet;

use super::{Content, Layer, Paint, Trace, TraceKind};
use crate::bitmap::vector::{COVERED, DRAWN, Orientation, Workload};
use crate::bitmap::{FOREGROUND, Figure, Ink, Rect};
use crate::color::Color;
use crate::error::Result;
use crate::scene::Scene;
use crate::scene::colors::Schemes;

/// A printer's hairline, a quarter of a point, in CSS pixels.
const HAIRLINE: f64 = 1.0 / 3.0;

impl Scene {
    /// From the bottom up. `cell` is the size of a cell in CSS pixels.
    pub(super) fn layers(
        &self,
        figure: &Figure,
        cell: [f64; 2],
        workload: &mut Workload,
    ) -> Result<Vec<Layer>> {
        let view = figure.view();
        let colors = &self.colors;
        if colors.has_palette() {
            return self.layers_by_ink(figure, workload);
        }
        // A hairline is never so wide that it closes the smallest holes.
        let hairline = Paint::Hairline((HAIRLINE / cell[0].max(cell[1])).min(0.25));
        let paint = if self.options.outline { hairline } else { Paint::Fill };
        let layer = |content: Content| Layer { colors: colors.foreground, paint, content };
        Ok(if self.options.outline || self.options.flat {
            vec![layer(Content::Traced(Trace {
                figure: figure.clone(),
                kind: if self.options.outline {
                    TraceKind::Contours(None)
                } else {
                    TraceKind::Shapes
                },
            }))]
        } else if self.options.invert && colors.background.into_iter().all(Color::is_opaque) {
            self.knocked_out(figure, cell, workload)?
        } else {
            vec![layer(Content::Blocks(view.blocks(self.cut(), workload)?))]
        })
    }

    /// Inverted ink has wide solid areas, whose seams no stitch hides once cells are smaller than
    /// pixels. Painting the other cells out of one solid rectangle leaves no seam there at all.
    ///
    /// Where those cells reach the window's edge, the rectangle's own edge would show under them
    /// as a grey line. So there it stops a pixel short, and the ink in that border is drawn as it is.
    fn knocked_out(
        &self,
        figure: &Figure,
        cell: [f64; 2],
        workload: &mut Workload,
    ) -> Result<Vec<Layer>> {
        const WIDEST_BORDER: f64 = 64.0;
        let view = figure.view();
        let window = figure.window;
        let ink = |content: Content| Layer {
            colors: self.flattened(FOREGROUND),
            paint: Paint::Fill,
            content,
        };
        let [across, down] = cell.map(|pixels| pixels.recip().ceil().min(WIDEST_BORDER) as u64);
        if window.width <= 4 * across || window.height <= 4 * down || view.is_one_leaf()? {
            return Ok(vec![ink(Content::Blocks(view.blocks(self.cut(), workload)?))]);
        }
        // The left, top, right and bottom borders, at so many times their width.
        let borders = |times: u64| {
            let (width, height) = (times * across, times * down);
            let left = Rect { width, ..window };
            let top = Rect { height, ..window };
            [
                left,
                top,
                Rect { x: window.right() - width, ..left },
                Rect { y: window.bottom() - height, ..top },
            ]
        };
        let inks = borders(1).map(|border| view.cropped(border).inks());
        let [left, top, right, bottom] = inks.map(|inks| u64::from(inks.has(0)));
        let inner = Rect::spanning(
            left * across..window.width - right * across,
            top * down..window.height - bottom * down,
        );
        let mut layers = vec![ink(Content::Rectangle(inner))];
        for (border, inks) in borders(2).into_iter().zip(inks) {
            if inks.has(0) && inks.has(DRAWN) {
                let Rect { x, y, .. } = border.within(window);
                layers.push(ink(Content::Blocks(
                    view.cropped(border).blocks(self.cut(), workload)?.moved(x, y),
                )));
            }
        }
        let cells = Content::Blocks(figure.inverted().view().blocks(self.cut(), workload)?);
        layers.push(Layer { colors: self.colors.background, paint: Paint::Fill, content: cells });
        Ok(layers)
    }

    fn layers_by_ink(&self, figure: &Figure, workload: &mut Workload) -> Result<Vec<Layer>> {
        // Inks of one colour become one, which has no seams.
        let inks = figure.view().inks();
        let has_same_color = |one: Ink, other: Ink| {
            one != 0 && other != 0 && self.colors.of(one) == self.colors.of(other)
        };
        let first_alike =
            |ink: Ink| inks.iter().find(|&other| has_same_color(ink, other)).unwrap_or(ink);
        let figure = &if inks.iter().all(|ink| first_alike(ink) == ink) {
            figure.clone()
        } else {
            figure.recolored(first_alike)
        };
        let is_visible = |&ink: &Ink| !self.colors.of(ink)[0].is_invisible();
        let inks: Vec<Ink> = figure.view().inks().iter().filter(is_visible).collect();
        let touching =
            if self.options.flat { BTreeSet::new() } else { figure.view().touching_inks() };
        let neighbours =
            |ink: Ink| touching.range((ink, 0)..=(ink, Ink::MAX)).map(|&(_, other)| other);
        let mut layers = Vec::new();
        for (index, &ink) in inks.iter().enumerate() {
            let hides = |other: &&Ink| self.flattened(**other).into_iter().all(Color::is_opaque);
            let above: BTreeSet<Ink> = inks[index + 1..].iter().filter(hides).copied().collect();
            let mut under: BTreeSet<Ink> =
                above.iter().copied().filter(|_| !self.options.flat).collect();
            while let Some(&exposed) = under.iter().find(|&&upper| {
                neighbours(upper).any(|other| other != ink && !under.contains(&other))
            }) {
                under.remove(&exposed);
            }
            let figure = figure.recolored(|other| match other {
                _ if other == ink || under.contains(&other) => DRAWN,
                _ if above.contains(&other) && touching.contains(&(ink, other)) => COVERED,
                _ => 0,
            });
            let content = match self.options.flat {
                true => Content::Traced(Trace { figure, kind: TraceKind::Shapes }),
                false => Content::Blocks(figure.view().blocks(self.cut(), workload)?),
            };
            layers.push(Layer { colors: self.flattened(ink), paint: Paint::Fill, content });
        }
        Ok(layers)
    }

    /// The lines along which a polygon is cut into its two cells.
    fn cut(&self) -> Orientation {
        if self.options.turn().is_sideways() { Orientation::Row } else { Orientation::Column }
    }

    /// An ink's colour, made opaque where the background is, so that nothing under it shows.
    pub(super) fn flattened(&self, ink: Ink) -> Schemes {
        [0, 1].map(|scheme| self.colors.of(ink)[scheme].flattened(self.colors.background[scheme]))
    }
}
