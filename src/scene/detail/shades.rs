//! A figure whose finest levels have given way to their shade.
//!
//! Each block of some level becomes one cell, in the mean of its colours times the gain. That is the
//! colour that a raster gives to a pixel on it, so both show the same.

use std::array;

use super::shade_palette::ShadePalette;
use super::{budget, regrid};
use crate::bitmap::{FOREGROUND, Figure, Halves, Ink};
use crate::color::{Color, Themed};
use crate::error::Result;
use crate::geometry::Axis;
use crate::request::Screen;
use crate::scene::PlacedFigure;
use crate::util::rounding::exceeds;

/// In dots. The cells of a larger block may be under a dot, and still draw something that shows.
const LARGEST_BLOCK: f64 = 6.0;

/// So many levels under the largest block, cells are far too small to tell apart.
const MOST_LEVELS_TRIED: usize = 8;

/// What a block is painted with, as shares of its area.
#[derive(Clone, Copy, Default)]
struct Mix {
    /// The share that has any ink.
    share: f64,
    /// The lowest of its inks, which keeps the layers in their order.
    lowest: Option<Ink>,
    /// For the light scheme and the dark one.
    paint: [Pigments; 2],
}

/// Red, green, blue and alpha, premultiplied, and then the alpha of `currentColor`.
type Pigments = [f64; 5];

/// The colours that make a shade. `currentColor` cannot be mixed, and is painted over the others.
#[derive(Clone, Copy, PartialEq)]
enum Coat {
    Named,
    Current,
}

/// What an item is shaded by.
struct Shading<'a> {
    item: &'a PlacedFigure,
    /// Its figure with the pattern's own ink, which is what the gain applies to.
    positive: Figure,
    gain: f64,
    /// What the shades are mixed with, where they cannot be translucent.
    paper: Option<Themed>,
}

/// An item with as few levels shaded as leave it `most` shapes and all of its gain. None if no
/// level is fine enough.
pub(super) fn finest_within(
    most: u128,
    item: &PlacedFigure,
    gain: f32,
    screen: Screen,
    background: Themed,
) -> Result<Option<Vec<PlacedFigure>>> {
    let shading = Shading::new(item, gain, screen, background);
    let mut chosen: Option<(Vec<PlacedFigure>, u128)> = None;
    let highest = highest_level(item, screen);
    let lowest = highest.saturating_sub(MOST_LEVELS_TRIED).max(1);
    let mixes = shading.positive.view().summaries(|ink| shading.of_ink(ink), Mix::mean);
    let candidates: Vec<_> = mixes.enumerate().take(highest + 1).skip(lowest).collect();
    for (level, mixes) in candidates.into_iter().rev() {
        let is_too_dense = |mix: &Mix| mix.share * shading.gain > 1.0;
        let loses_gain =
            mixes.iter().flat_map(|halves| [&halves.upper, &halves.lower]).any(is_too_dense);
        let items = shading.items(level, &mixes);
        let shapes: u128 = items.iter().map(budget::shapes).sum::<Result<_>>()?;

        let is_quick = items.iter().all(|item| budget::allows(&item.figure, shapes, most));
        // A level that adds no shapes, as in an even grey, adds nothing to see either.
        if chosen.as_ref().is_some_and(|&(_, coarser)| loses_gain || !is_quick || shapes <= coarser)
        {
            break;
        }
        chosen = Some((items, shapes));
    }
    Ok(chosen.map(|(items, _)| items))
}

/// The highest level whose blocks may become cells: their own children are under a dot.
fn highest_level(item: &PlacedFigure, screen: Screen) -> usize {
    let view = item.figure.view();
    let cell = item.place.transform.unit * screen.dots_per_pixel;
    let may_go = |&level: &usize| {
        let [child, block] = [level - 1, level].map(|level| view.block_size(level));
        let divided = || Axis::BOTH.into_iter().filter(|&axis| block[axis] > child[axis]);
        divided().any(|axis| exceeds(1.0, child[axis] as f64 * cell[axis]))
            && divided().all(|axis| block[axis] as f64 * cell[axis] <= LARGEST_BLOCK)
    };
    (1..=view.level()).take_while(may_go).count()
}

impl<'a> Shading<'a> {
    fn new(item: &'a PlacedFigure, gain: f32, screen: Screen, background: Themed) -> Self {
        let figure = &item.figure;
        let inks = figure.view().inks();
        let is_opaque = inks.iter().all(|ink| ink == 0 || item.colors.of(ink).is_opaque());
        let needs_paper = !screen.has_translucency && background.is_invisible() && is_opaque;
        Self {
            item,
            positive: if figure.is_inverted { figure.inverted() } else { figure.clone() },
            gain: gain.into(),
            paper: needs_paper.then(|| Color::WHITE.into()),
        }
    }

    fn of_ink(&self, ink: Ink) -> Mix {
        let Themed { light, dark } = self.item.colors.of(ink);
        Mix {
            share: f64::from(ink != 0),
            lowest: (ink != 0).then_some(ink),
            paint: [light, dark].map(pigments),
        }
    }

    /// The item with the blocks of a level as cells: one for each coat that paints anything.
    fn items(&self, level: usize, mixes: &[Halves<Mix>]) -> Vec<PlacedFigure> {
        let named = self.coat(level, mixes, Coat::Named);
        let current = self.coat(level, mixes, Coat::Current);
        let paints = |item: &PlacedFigure| item.figure.view().possible_inks().highest() != 0;
        match (paints(&named), paints(&current)) {
            (true, true) => vec![named, current],
            (false, true) => vec![current],
            (_, false) => vec![named],
        }
    }

    fn coat(&self, level: usize, mixes: &[Halves<Mix>], coat: Coat) -> PlacedFigure {
        let mut all: Vec<&Mix> =
            mixes.iter().flat_map(|halves| [&halves.upper, &halves.lower]).collect();
        // Blank blocks come first, since inverted they are the solid ink beneath all the shades.
        all.sort_by_key(|mix| mix.lowest);
        let colors: Vec<Themed> = all.into_iter().map(|mix| self.color(mix, coat)).collect();
        let shades = ShadePalette::new(&colors);

        let figure = self.positive.coarsened(level, mixes, |mix| shades.ink(self.color(mix, coat)));
        let block = self.positive.view().block_size(level);
        PlacedFigure {
            colors: shades.into_colors(),
            ..regrid::with_figure(self.item, figure, block)
        }
    }

    fn color(&self, mix: &Mix, coat: Coat) -> Themed {
        let gain = self.gain.min(mix.share.recip());
        let mut paint = mix.paint.map(|pigments| pigments.map(|amount| amount * gain));
        if self.item.figure.is_inverted {
            let full = self.of_ink(FOREGROUND).paint;
            paint =
                array::from_fn(|scheme| array::from_fn(|at| full[scheme][at] - paint[scheme][at]));
        }
        let [light, dark] = paint.map(|pigments| coat.color(pigments));
        let color = Themed { light, dark };
        self.paper.filter(|_| !color.is_invisible()).map_or(color, |paper| color.flattened(paper))
    }
}

impl Mix {
    fn mean(parts: &[Self]) -> Self {
        let weight = (parts.len() as f64).recip();
        let mut mean =
            Self { lowest: parts.iter().filter_map(|part| part.lowest).min(), ..Self::default() };
        for part in parts {
            mean.share += part.share * weight;
            for (sum, amount) in
                mean.paint.as_flattened_mut().iter_mut().zip(part.paint.as_flattened())
            {
                *sum += amount * weight;
            }
        }
        mean
    }
}

fn pigments(color: Color) -> Pigments {
    let [red, green, blue, alpha] = color.premultiplied().map(f64::from);
    if color.is_current() { [0.0, 0.0, 0.0, 0.0, alpha] } else { [red, green, blue, alpha, 0.0] }
}

impl Coat {
    fn color(self, [red, green, blue, alpha, current]: Pigments) -> Color {
        let color = match self {
            Self::Current => Color::CURRENT.with_opacity(current as f32),
            // The other coat will hide its own share of this one.
            Self::Named => {
                let shown = (1.0 - current).max(f64::MIN_POSITIVE);
                Color::from_channels(Color::demultiply(
                    [red, green, blue, alpha].map(|part| (part / shown) as f32),
                ))
            }
        };
        if color.is_invisible() { Color::NONE } else { color }
    }
}
