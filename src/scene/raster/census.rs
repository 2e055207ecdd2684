//! A palette for a shaded picture that turns out to have few colours.
//!
//! A file names its colours before its first row, so they are counted in a pass of their own. That
//! visits only the distinct rows, and ends at the first colour too many.

use std::borrow::Cow;
use std::collections::HashSet;

use super::{Frame, Panel, Raster};
use crate::bitmap::sampling::SLACK;
use crate::deflate::for_each_run;
use crate::error::Result;
use crate::memory::zeroed;

const MOST_COLORS: usize = 256;

/// Shades have a palette of 8 bits already. Past this many pixels, a shorter one is worth a pass
/// only if it saves bits, and no row that long is worth painting twice.
const FEW_PIXELS: u64 = 1 << 18;
const MOST_COLORS_IN_4_BITS: usize = 16;

/// The index of each pixel that a picture has, in a hash table that is never a third full.
#[derive(Clone, Debug)]
pub(super) struct ColorTable {
    /// A pixel's bytes, and its index.
    slots: Box<[Option<(u32, u8)>; 1024]>,
}

impl ColorTable {
    /// For pixels that are these few colours.
    pub fn of(palette: &[[u8; 4]]) -> Self {
        let mut table = Self { slots: Box::new([None; 1024]) };
        for (pixel, index) in palette.iter().copied().map(u32::from_le_bytes).zip(0..) {
            table.slots[table.slot(pixel)] = Some((pixel, index));
        }
        table
    }

    /// The slot that has this pixel, or else the one that would.
    #[inline]
    fn slot(&self, pixel: u32) -> usize {
        let mut slot = (pixel.wrapping_mul(0x9e37_79b1) >> 22) as usize;
        while self.slots[slot].is_some_and(|(known, _)| known != pixel) {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    /// Writes pixels of so many `bytes` as indices of so many `bits`.
    pub fn index(&self, row: &[u8], bytes: usize, bits: u8, packed: &mut [u8]) {
        let count = row.len() / bytes;
        let mut indices = Vec::with_capacity(count + 8);
        for_each_run(row, bytes, |pixel, length| {
            let index = self.slots[self.slot(pixel)].map_or(0, |(_, index)| index);
            match length {
                1 => indices.push(index),
                _ => indices.resize(indices.len() + length, index),
            }
        });
        indices.resize(count.next_multiple_of(usize::from(8 / bits)), 0);
        match bits {
            1 => pack::<8>(&indices, packed),
            2 => pack::<4>(&indices, packed),
            4 => pack::<2>(&indices, packed),
            _ => packed[..count].copy_from_slice(&indices),
        }
    }
}

fn pack<const COUNT: usize>(indices: &[u8], packed: &mut [u8]) {
    for (byte, indices) in packed.iter_mut().zip(indices.as_chunks::<COUNT>().0) {
        *byte = indices.iter().fold(0, |byte, index| byte << (8 / COUNT) | index);
    }
}

impl Raster {
    /// The same picture with a palette of the colours that it really has, if they are few enough.
    pub fn with_fewest_bits(
        &self,
        mut progress: impl FnMut() -> Result<()>,
    ) -> Result<Cow<'_, Self>> {
        // A prime, so that the rows do not all fall on the edges of blocks.
        const SAMPLED_ROWS: u64 = 23;
        let mut raster = Cow::Borrowed(self);
        if (!self.pixels.has_shaded_cells() && !self.pixels.has_marks())
            || (self.pixels.bits() == 8 && self.width > FEW_PIXELS)
        {
            return Ok(raster);
        }
        if self.is_worth_painting_ahead() {
            let sample = (0..self.height).step_by(self.height.div_ceil(SAMPLED_ROWS) as usize);
            if self.few_colors(sample, &mut progress)?.is_none() {
                return Ok(raster);
            }
            raster.to_mut().paint_ahead(&mut progress)?;
        }
        if let Some((palette, table)) = raster.few_colors(0..self.height, &mut progress)? {
            let pixels = &mut raster.to_mut().pixels;
            (pixels.palette, pixels.table) = (palette, Some(table));
        }
        Ok(raster)
    }

    /// The colours in some rows of every frame, unless they are too many for a shorter index.
    fn few_colors(
        &self,
        rows: impl Iterator<Item = u64> + Clone,
        mut progress: impl FnMut() -> Result<()>,
    ) -> Result<Option<(Vec<[u8; 4]>, ColorTable)>> {
        let bytes = usize::from(self.pixels.bits() / 8);
        let mut table = ColorTable::of(&[]);
        let mut palette = Vec::new();
        // Among tiny cells every row has to be painted, and each takes many times as long.
        let mut painted = match self.still.panels.iter().any(Panel::has_tiny_cells) {
            true => self.width.saturating_mul(self.height).saturating_mul(16),
            false => 0,
        };
        for frame in self.frames() {
            let is_few = self.visit_distinct_rows(&frame?, rows.clone(), |row| {
                for_each_run(row, bytes, |pixel, _| {
                    let slot = table.slot(pixel);
                    if table.slots[slot].is_none() && palette.len() <= MOST_COLORS {
                        let samples = pixel.to_le_bytes();
                        let color = if bytes == 1 {
                            self.pixels.palette[usize::from(samples[0])]
                        } else {
                            samples
                        };
                        let index = palette
                            .iter()
                            .position(|&known| known == color)
                            .unwrap_or(palette.len());
                        palette.extend((index == palette.len()).then_some(color));
                        table.slots[slot] = Some((pixel, index as u8));
                    }
                });
                painted = painted.saturating_add(self.width);
                let most = if bytes == 1 && painted > FEW_PIXELS {
                    MOST_COLORS_IN_4_BITS
                } else {
                    MOST_COLORS
                };
                progress().map(|()| palette.len() <= most)
            })?;
            if !is_few {
                return Ok(None);
            }
        }
        Ok(Some((palette, table)))
    }

    /// Gives `visit` each of some rows of a frame that is not known to equal an earlier one, for as long as
    /// it returns true. Returns whether it always did.
    pub fn visit_distinct_rows(
        &self,
        frame: &Frame,
        rows: impl Iterator<Item = u64>,
        mut visit: impl FnMut(&[u8]) -> Result<bool>,
    ) -> Result<bool> {
        const MOST_REMEMBERED: usize = 1 << 16;
        let renderer = self.renderer(frame, self.pixels.bits().max(8))?;
        let length = self.unpacked_row_bytes();
        let mut painter = renderer.painter();
        let mut row = zeroed(length + SLACK as u64)?;
        let mut seen = HashSet::new();
        let mut identity = Vec::new();
        for y in rows {
            if renderer.is_worth_keeping(y) {
                renderer.identify(y..y + 1, &mut identity);
                if seen.contains(&identity) {
                    continue;
                }
                if seen.len() < MOST_REMEMBERED {
                    seen.insert(identity.clone());
                }
            }
            row.fill(0);
            painter.paint_anew(y, 0..self.width, &mut row)?;
            if !visit(&row[..length as usize])? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
