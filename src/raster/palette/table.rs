//! From painted pixels to the nearest colours of a palette.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{BitOrder, looks_same, pack};
use crate::color::{Rgba, color_distance};
use crate::deflate::for_each_run;
use crate::raster::Pixels;

/// The bits that pick a slot: for pixels that are all in the palette, and for many others.
const FEW_SLOTS: u32 = 11;
const MANY_SLOTS: u32 = 16;

/// Set in a slot that is in use, between its pixel and its index.
const IN_USE: u64 = 1 << 8;

/// Threads share it. A slot only remembers what a search would find again, so a lost one costs
/// nothing but time.
#[derive(Debug)]
pub(in crate::raster) struct ColorTable {
    source: Pixels,
    palette: Vec<Rgba>,
    has_every_color: bool,
    slots: Box<[AtomicU64]>,
    shift: u32,
}

impl ColorTable {
    /// A table for a palette that has the colour of every pixel.
    pub fn new(source: Pixels, palette: Vec<Rgba>) -> Self {
        Self::with_slots(source, palette, true)
    }

    /// A table for a palette that only comes near the colours of the pixels.
    pub(super) fn approximate(source: Pixels, palette: Vec<Rgba>) -> Self {
        Self::with_slots(source, palette, false)
    }

    fn with_slots(source: Pixels, palette: Vec<Rgba>, has_every_color: bool) -> Self {
        let bits = if has_every_color { FEW_SLOTS } else { MANY_SLOTS };
        let slots = (0..1 << bits).map(|_| AtomicU64::new(0)).collect();
        Self { source, palette, has_every_color, slots, shift: u32::BITS - bits }
    }

    pub fn palette(&self) -> &[Rgba] {
        &self.palette
    }

    /// Adds the colours of a row to the palette, until it has more than `most`.
    pub(super) fn add_colors(&mut self, row: &[u8], most: usize) {
        for_each_run(row, self.source.bytes(), |pixel, _| {
            if self.remembered(pixel).is_none() && self.palette.len() <= most {
                self.add(pixel);
            }
        });
    }

    #[cold]
    fn add(&mut self, pixel: u32) {
        let color = self.source.color(pixel);
        let index = self.position(color).unwrap_or_else(|| {
            self.palette.push(color);
            self.palette.len() - 1
        });
        self.remember(pixel, index as u8);
    }

    /// Writes a row as indices of so many `bits`. `indices` is scratch space.
    pub fn index(&self, row: &[u8], bits: u8, indices: &mut Vec<u8>, packed: &mut [u8]) {
        indices.clear();
        for_each_run(row, self.source.bytes(), |pixel, length| {
            let index = self.remembered(pixel).unwrap_or_else(|| self.search(pixel));
            match length {
                1 => indices.push(index),
                _ => indices.resize(indices.len() + length, index),
            }
        });
        pack(indices, bits, BitOrder::HighFirst, packed);
    }

    /// The first of the two neighbouring slots that a pixel may be in.
    #[inline]
    fn home(&self, pixel: u32) -> usize {
        (pixel.wrapping_mul(0x9e37_79b1) >> self.shift) as usize
    }

    #[inline]
    fn remembered(&self, pixel: u32) -> Option<u8> {
        let read = |slot: usize| {
            let entry = self.slots[slot].load(Relaxed);
            (entry >> 8 == entry_of(pixel, 0) >> 8).then_some(entry as u8)
        };
        let home = self.home(pixel);
        read(home).or_else(|| read(home ^ 1))
    }

    fn remember(&self, pixel: u32, index: u8) {
        let home = self.home(pixel);
        let slot = if self.slots[home].load(Relaxed) == 0 { home } else { home ^ 1 };
        self.slots[slot].store(entry_of(pixel, index), Relaxed);
    }

    fn position(&self, color: Rgba) -> Option<usize> {
        self.palette.iter().position(|&known| looks_same(known, color))
    }

    #[cold]
    fn search(&self, pixel: u32) -> u8 {
        let color = self.source.color(pixel);
        let same = self.has_every_color.then(|| self.position(color)).flatten();
        let index = same.unwrap_or_else(|| self.nearest(color)) as u8;
        self.remember(pixel, index);
        index
    }

    fn nearest(&self, [red, green, blue, alpha]: Rgba) -> usize {
        let gap = |&index: &usize| {
            let [known @ .., known_alpha] = self.palette[index];
            (known_alpha != alpha, color_distance(known, [red, green, blue]))
        };
        (0..self.palette.len()).min_by_key(gap).unwrap_or(0)
    }
}

#[inline]
fn entry_of(pixel: u32, index: u8) -> u64 {
    u64::from(pixel) << 32 | IN_USE | u64::from(index)
}
