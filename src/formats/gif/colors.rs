//! 256 colours for a picture that has more.

use crate::color::color_distance;
use crate::deflate::for_each_run;
use crate::error::Result;
use crate::scene::Raster;

const MOST_COLORS: usize = 256;

/// The frames of a zoom are so alike that some rows of this many have nearly all of its colours.
const MOST_SAMPLED_FRAMES: usize = 100;
const SAMPLED_ROW_STEP: usize = 11;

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
        let bytes = usize::from(raster.pixels.bits() / 8);
        let count = raster.frames().len();
        let is_zoom = raster.scene.options.zoom;
        let (frame_step, row_step) =
            if is_zoom { (count.div_ceil(MOST_SAMPLED_FRAMES), SAMPLED_ROW_STEP) } else { (1, 1) };
        // One colour stands for all that differ only in their lowest bits. Each has its count of pixels.
        let mut seen: Vec<(Rgb, u32)> = vec![Default::default(); 1 << 18];
        for index in (0..count).step_by(frame_step) {
            let rows = ((index % row_step) as u64 % raster.height..raster.height).step_by(row_step);
            raster.visit_distinct_rows(&raster.frame(index)?, rows, |row| {
                for_each_run(row, bytes, |pixel, length| {
                    let color = rgb(pixel.to_le_bytes());
                    let (first, count) = &mut seen[color
                        .iter()
                        .fold(0, |key, &channel| key << 6 | usize::from(channel >> 2))];
                    (*first, *count) = (
                        if *count == 0 { color } else { *first },
                        count.saturating_add(length as u32),
                    );
                });
                progress().map(|()| true)
            })?;
        }
        // In a zoom, large areas change colour slowly. An error in one of those would flicker.
        let weighed = |(color, count): (Rgb, u32)| (color, if is_zoom { count.into() } else { 1 });
        let candidates = seen.into_iter().filter(|&(_, count)| count > 0).map(weighed);
        let mut inks = raster.pixels.palette.clone();
        inks.sort_by_key(|color| color[3]);
        inks.truncate(MOST_COLORS);
        Ok(Self { palette: spread(inks, candidates), bytes, recent: vec![None; 1 << 16] })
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

/// Each candidate has a weight, which its error is multiplied by.
fn spread(mut palette: Vec<[u8; 4]>, candidates: impl Iterator<Item = (Rgb, u64)>) -> Vec<[u8; 4]> {
    let gap = |color: Rgb| {
        palette.iter().map(|&taken| color_distance(rgb(taken), color)).min().unwrap_or(u32::MAX)
    };
    let mut errors: Vec<(u64, Rgb, u64)> =
        candidates.map(|(color, weight)| (weight * u64::from(gap(color)), color, weight)).collect();
    while palette.len() < MOST_COLORS
        && let Some(&(1.., worst @ [red, green, blue], _)) = errors.iter().max()
    {
        palette.push([red, green, blue, u8::MAX]);
        for (error, color, weight) in &mut errors {
            *error = (*weight * u64::from(color_distance(*color, worst))).min(*error);
        }
    }
    palette
}
