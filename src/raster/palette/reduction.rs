//! 256 colours for a picture that has more.

use std::borrow::Cow;

use super::{ColorTable, MOST_COLORS};
use crate::color::{Rgba, color_distance};
use crate::deflate::for_each_run;
use crate::error::Result;
use crate::raster::Raster;

/// The frames of a zoom are so alike that some rows of this many have nearly all of its colours.
const MOST_SAMPLED_FRAMES: usize = 100;
const LONGEST_ROW_STEP: usize = 11;
/// Fewer frames are less alike, so each row is sampled in at least this many, or in all.
const FRAMES_PER_ROW: usize = 4;

type Rgb = [u8; 3];

fn rgb([red, green, blue, _]: Rgba) -> Rgb {
    [red, green, blue]
}

impl Raster {
    /// The same picture with a palette: of its own colours, or else of the nearest 256. It must
    /// have no translucent pixel.
    pub fn with_palette(&self, mut progress: impl FnMut() -> Result<()>) -> Result<Cow<'_, Self>> {
        let mut raster = self.with_fewest_bits(&mut progress)?;
        if !raster.pixels.is_indexed() {
            let mut main_colors = raster.encoding.main_colors.clone();
            // Any transparent colour has to be among those that are kept.
            main_colors.sort_by_key(|color| color[3]);
            main_colors.truncate(MOST_COLORS);
            let palette = spread(main_colors, raster.weighed_colors(progress)?);
            let table = ColorTable::approximate(raster.pixels.clone(), palette);
            raster.to_mut().set_table(table);
        }
        Ok(raster)
    }

    /// The colours that occur, each with how much an error in it matters.
    fn weighed_colors(
        &self,
        mut progress: impl FnMut() -> Result<()>,
    ) -> Result<impl Iterator<Item = (Rgb, u64)>> {
        let count = self.frames().len();
        let is_zoom = self.settings().motion.is_zoom();
        let frame_step = if is_zoom { count.div_ceil(MOST_SAMPLED_FRAMES) } else { 1 };
        let row_step =
            if is_zoom { (count / FRAMES_PER_ROW).clamp(1, LONGEST_ROW_STEP) } else { 1 };

        // The first colour stands for all that differ from it only in their lowest bits.
        let mut seen: Vec<(Rgb, u32)> = vec![Default::default(); 1 << 18];
        let mut tally = |pixel: u32, length: usize| {
            let color = rgb(pixel.to_le_bytes());
            let key = color.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
            let (first, pixels) = &mut seen[key];
            if *pixels == 0 {
                *first = color;
            }
            *pixels = pixels.saturating_add(length as u32);
        };
        for index in (0..count).step_by(frame_step) {
            let rows = ((index % row_step) as u64 % self.height..self.height).step_by(row_step);
            self.visit_distinct_rows(&self.frame(index)?, rows, |row| {
                for_each_run(row, self.pixels.bytes(), &mut tally);
                progress().map(|()| true)
            })?;
        }

        // In a zoom, large areas change colour slowly. An error in one of those would flicker.
        let weighed =
            move |(color, pixels): (Rgb, u32)| (color, if is_zoom { pixels.into() } else { 1 });
        Ok(seen.into_iter().filter(|&(_, pixels)| pixels > 0).map(weighed))
    }
}

/// Fills a palette with whichever candidate is farthest from those that it has, which keeps the
/// worst error small. Each candidate has a weight, which its error is multiplied by.
fn spread(mut palette: Vec<Rgba>, candidates: impl Iterator<Item = (Rgb, u64)>) -> Vec<Rgba> {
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
