//! 256 colours for a picture that has more.

use std::collections::BTreeMap;

use crate::deflate::for_each_run;
use crate::error::Result;
use crate::options::color_distance;
use crate::scene::Raster;

const MOST_COLORS: usize = 256;

/// The frames of a long animation are so alike that this many have nearly all of its colours.
const MOST_SAMPLED_FRAMES: usize = 12;

type Rgb = [u8; 3];

pub(super) struct Reduced {
    /// Any transparent colour is among the first.
    pub palette: Vec<[u8; 4]>,
    /// The bytes of a pixel.
    bytes: usize,
    /// The pixels that were last looked up, and their nearest colour.
    recent: Vec<Option<(u32, u8)>>,
}

fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue]
}

impl Reduced {
    /// Keeps the inks' own colours, then takes whichever other is farthest from those it has, which
    /// keeps the worst error small.
    pub fn new(raster: &Raster, mut progress: impl FnMut() -> Result<()>) -> Result<Self> {
        let (bytes, count) = (usize::from(raster.pixels.bits() / 8), raster.frames().len());
        // One colour stands for all that differ only in their lowest bits.
        let (mut is_seen, mut candidates) = (vec![false; 1 << 18], BTreeMap::new());
        for index in (0..count).rev().step_by(count.div_ceil(MOST_SAMPLED_FRAMES)) {
            raster.visit_distinct_rows(&raster.frame(index)?, |row| {
                for_each_run(row, bytes, |pixel, _| {
                    let color = rgb(pixel.to_le_bytes());
                    let key =
                        color.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
                    if !std::mem::replace(&mut is_seen[key], true) {
                        candidates.insert(key, color);
                    }
                });
                progress().map(|()| true)
            })?;
        }
        let mut inks = raster.pixels.palette.clone();
        inks.sort_by_key(|color| color[3]);
        inks.truncate(MOST_COLORS);
        Ok(Self {
            palette: spread(inks, candidates.into_values()),
            bytes,
            recent: vec![None; 1 << 16],
        })
    }

    /// Replaces `indices` with those of the nearest colours.
    pub fn index(&mut self, row: &[u8], indices: &mut Vec<u8>) {
        indices.clear();
        for_each_run(row, self.bytes, |pixel, length| {
            let slot = &mut self.recent[(pixel.wrapping_mul(0x9e37_79b1) >> 16) as usize];
            let index = match *slot {
                Some((known, index)) if known == pixel => index,
                _ => slot.insert((pixel, nearest(&self.palette, pixel.to_le_bytes()))).1,
            };
            indices.extend(std::iter::repeat_n(index, length));
        });
    }
}

fn nearest(palette: &[[u8; 4]], color: [u8; 4]) -> u8 {
    let gap = |&index: &usize| {
        (palette[index][3] != color[3], color_distance(rgb(palette[index]), rgb(color)))
    };
    (0..palette.len()).min_by_key(gap).unwrap_or(0) as u8
}

fn spread(mut palette: Vec<[u8; 4]>, candidates: impl Iterator<Item = Rgb>) -> Vec<[u8; 4]> {
    let gap = |color: Rgb| {
        palette.iter().map(|&taken| color_distance(rgb(taken), color)).min().unwrap_or(u32::MAX)
    };
    let mut gaps: Vec<(u32, Rgb)> = candidates.map(|color| (gap(color), color)).collect();
    while palette.len() < MOST_COLORS
        && let Some(&(1.., farthest @ [red, green, blue])) = gaps.iter().max()
    {
        palette.push([red, green, blue, u8::MAX]);
        gaps.iter_mut().for_each(|(gap, color)| *gap = color_distance(*color, farthest).min(*gap));
    }
    palette
}
