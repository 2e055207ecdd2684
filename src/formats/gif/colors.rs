//! At most 256 colours for a picture whose pixels are blends.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::options::color_distance;
use crate::scene::{Channels, Raster};

const MOST_COLORS: usize = 256;

type Rgb = [u8; 3];

fn key([red, green, blue]: Rgb) -> usize {
    usize::from(red) << 16 | usize::from(green) << 8 | usize::from(blue)
}

pub(super) struct Reduced {
    pub colors: Vec<Rgb>,
    /// The colours that were last looked up, and their nearest.
    recent: Vec<Option<(Rgb, u8)>>,
}

impl Reduced {
    /// Keeps the inks' own colours, then takes whichever other is farthest from those it has. That
    /// is exact where there are few enough, and otherwise keeps the worst error small.
    pub fn new(raster: &Raster, mut progress: impl FnMut(f64) -> Result<()>) -> Result<Self> {
        let (mut is_seen, mut seen) = (vec![0_u64; (1 << 24) / 64], 0);
        // Past the limit, one colour stands for all that differ only in their lowest bits.
        let mut candidates: BTreeMap<Rgb, Rgb> = BTreeMap::new();
        let mut first = Vec::new();
        for (index, frame) in raster.frames().enumerate() {
            raster.for_each_row_as(&frame?, Channels::Rgb, |y, row| {
                for &color in row.as_chunks::<3>().0 {
                    let (word, bit) = (&mut is_seen[key(color) / 64], 1 << (key(color) % 64));
                    if *word & bit == 0 {
                        *word |= bit;
                        seen += 1;
                        first.extend((seen <= MOST_COLORS).then_some(color));
                        candidates.entry(color.map(|channel| channel >> 2)).or_insert(color);
                    }
                }
                progress(
                    (index as f64 + y as f64 / raster.height as f64) / raster.frames().len() as f64,
                )
            })?;
        }
        let inks = raster.pixels.palette.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        let colors = if seen <= MOST_COLORS {
            first
        } else {
            spread(inks.collect(), candidates.into_values())
        };
        Ok(Self { colors, recent: vec![None; 65_521] })
    }

    pub fn nearest(&mut self, color: Rgb) -> u8 {
        let slot = key(color) % self.recent.len();
        match self.recent[slot] {
            Some((known, index)) if known == color => index,
            _ => {
                let nearest = (0..self.colors.len())
                    .min_by_key(|&index| color_distance(self.colors[index], color));
                self.recent[slot].insert((color, nearest.unwrap_or(0) as u8)).1
            }
        }
    }
}

fn spread(mut colors: Vec<Rgb>, candidates: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let gap = |color: Rgb| {
        colors.iter().map(|&taken| color_distance(taken, color)).min().unwrap_or(u32::MAX)
    };
    let mut gaps: Vec<(u32, Rgb)> = candidates.map(|color| (gap(color), color)).collect();
    while colors.len() < MOST_COLORS
        && let Some(&(1.., farthest)) = gaps.iter().max()
    {
        colors.push(farthest);
        gaps.iter_mut().for_each(|(gap, color)| *gap = color_distance(*color, farthest).min(*gap));
    }
    colors
}
