//! Many colours at the cost of one, where each is the only ink of some large blocks.
//!
//! A path in 64 colours has 64 times the symbols of the plain curve, and the cost of a [`Coverage`]
//! follows those. But a pixel inside such a block is just its share of the plain curve, times the
//! block's colour. A pixel on the border of blocks is cut along it, into *slivers* that each lie in
//! one.

use super::Coverage;
use crate::bitmap::sampling::ruler::{Sliver, Viewport};
use crate::bitmap::{Figure, Ink, Inks, View};
use crate::error::Result;
use crate::geometry::Axes;
use crate::util::memory::zeroed;

/// With fewer, one pass over all the colours is as quick.
const MANY_SYMBOLS: usize = 128;

/// The least side of a block, in pixels. Smaller ones would make too many slivers.
const SMALLEST_BLOCK: u64 = 2;

pub(crate) struct TintedBlocks<'a> {
    view: View<'a>,
    /// The level of the blocks.
    level: usize,
    /// The share of each sliver that has ink.
    shares: Coverage<u64, 1>,
    slivers: Axes<Vec<Sliver>>,
    /// The weight of each symbol of that level.
    weights: Vec<[f32; 4]>,
}

impl<'a> TintedBlocks<'a> {
    /// None unless the figure has such blocks, and they pay.
    pub fn new(
        figure: &'a Figure,
        viewports: Axes<Viewport>,
        is_faint: bool,
        weight: impl Fn(Ink) -> [f32; 4],
    ) -> Result<Option<Self>> {
        let view = figure.view();
        let Some(level) = level_of_blocks(view, viewports) else { return Ok(None) };
        let block = view.levels[level].size();

        let plain = figure.recolored(|ink| ink.min(1));
        let mut slivers = Axes::<Vec<Sliver>>::default();
        let share = |ink: Ink| [f32::from(ink)];
        let shares =
            Coverage::with_rulers(plain.view(), viewports, is_faint, share, |axis, ruler| {
                let (ruler, cut) = ruler.split(view.window.corner()[axis], block[axis]);
                slivers[axis] = cut;
                ruler
            })?;

        let symbols = view.levels[level].symbols.iter();
        let weights = symbols.map(|symbol| weight(symbol.inks.highest())).collect();
        Ok(Some(Self { view, level, shares, slivers, weights }))
    }

    /// One thread's function that replaces a buffer with the mean weights of a row of pixels.
    pub fn rows(&self) -> Result<impl FnMut(u64, &mut Vec<[f32; 4]>) -> Result<()>> {
        let Axes { x: columns, y: rows } = &self.slivers;
        let mut sweep = self.shares.sweep()?;
        // The weight of each sliver in one row of blocks, and the number of that.
        let mut weights: Vec<[f32; 4]> = zeroed(columns.len() as u64)?;
        let mut row_of_weights = None;

        Ok(move |y: u64, means: &mut Vec<[f32; 4]>| {
            means.clear();
            means.resize(columns.last().map_or(0, |last| last.pixel as usize + 1), [0.0; 4]);
            let first = rows.partition_point(|row| row.pixel < y);
            for (index, row) in
                (first as u64..).zip(&rows[first..]).take_while(|(_, row)| row.pixel == y)
            {
                if row_of_weights.replace(row.block) != Some(row.block) {
                    self.find_weights(row.block, &mut weights);
                }
                for (([share], column), weight) in sweep.row(index, 0)?.zip(columns).zip(&weights) {
                    let mean = &mut means[column.pixel as usize];
                    *mean = std::array::from_fn(|channel| mean[channel] + share * weight[channel]);
                }
            }
            Ok(())
        })
    }

    fn find_weights(&self, row: u64, mut weights: &mut [[f32; 4]]) {
        let block = self.view.levels[self.level].size();
        for slivers in self.slivers.x.chunk_by(|one, next| one.block == next.block) {
            let id = self.view.id_at(self.level, slivers[0].block * block.x, row * block.y);
            let (own, rest) = weights.split_at_mut(slivers.len());
            own.fill(self.weights[usize::from(id)]);
            weights = rest;
        }
    }
}

fn level_of_blocks(view: View<'_>, viewports: Axes<Viewport>) -> Option<usize> {
    let has_one_color = |inks: Inks| inks.iter().filter(|&ink| ink != 0).count() <= 1;
    let mut levels = view.levels.iter();
    let level =
        levels.rposition(|level| level.symbols.iter().all(|symbol| has_one_color(symbol.inks)))?;

    let pixel = view.window.size().to_f64() / viewports.map(Viewport::whole_pixels).to_f64();
    let is_large =
        (view.levels[level].size().to_f64() / pixel).all(|side| side >= SMALLEST_BLOCK as f64);
    (is_large && view.most_symbols() >= MANY_SYMBOLS).then_some(level)
}
