//! A picture in the terminal. A character is two pixels, one above the other.

use std::sync::Arc;

use super::ColorDepth;
use crate::color::color_distance;
use crate::error::Result;
use crate::geometry::Axes;
use crate::raster::{Channels, Raster};
use crate::scene::Scene;
use crate::values::Feature;
use crate::{Color, Exporter};

/// Left free for the command and the prompt.
const SPARE_LINES: u16 = 3;

/// No terminal is larger, whatever the environment says.
const LONGEST_SIDE: u16 = 4096;

pub(crate) fn draw(exporter: &Exporter<'_>) -> Result<String> {
    let depth = super::color_depth();
    exporter.with_scene(if depth.is_some() { &[Feature::Colors] } else { &[] }, |scene| {
        let size = fitted_size(&scene);
        let scene = &Arc::new(scene.resized(size));
        let raster = Raster::new(scene)?;
        Ok(match depth.filter(|_| scene.page_color_option().is_none()) {
            Some(depth) => colored(&pixels(&raster)?, raster.width as usize, depth),
            None => plain(&raster.shares()?, raster.width as usize),
        })
    })
}

fn fitted_size(scene: &Scene) -> Axes<u64> {
    let size = scene.page().pixels.map(|count| count.max(1) as f64);
    let (columns, lines) = super::size();
    let rows = 2.0 * f64::from(lines.saturating_sub(SPARE_LINES).clamp(1, LONGEST_SIDE));
    let mut factor = (f64::from(columns.min(LONGEST_SIDE)) / size.x).min(rows / size.y);
    if factor > 1.0 && !scene.settings().is_sized {
        // Cells that are whole pixels stay crisp.
        factor = factor.floor();
    }
    size.map(|side| (side * factor).round().max(1.0) as u64)
}

fn pixels(raster: &Raster) -> Result<Vec<[u8; 4]>> {
    let mut pixels = Vec::new();
    raster.for_each_row_as(raster.still(), Channels::Rgba, |_, row| {
        pixels.extend(row.as_chunks().0);
        Ok(())
    })?;
    Ok(pixels)
}

/// The lines that `character` makes of each pair of pixels. The last line may have no lower ones.
fn lines<P: Copy>(
    pixels: &[P],
    width: usize,
    end: &str,
    character: impl Fn(P, Option<P>) -> String,
) -> String {
    let line = |rows: &[P]| {
        let characters: String =
            (0..width).map(|x| character(rows[x], rows.get(width + x).copied())).collect();
        format!("{}{end}\n", characters.trim_end())
    };
    pixels.chunks(2 * width).map(line).collect()
}

/// Without colour, a pixel is ink if it has at least half as much as the fullest one.
pub(crate) fn plain(shares: &[f32], width: usize) -> String {
    let threshold = shares.iter().copied().fold(f32::MIN_POSITIVE, f32::max) / 2.0;
    lines(shares, width, "", |upper, lower| {
        let halves = usize::from(upper >= threshold) + 2 * usize::from(lower >= Some(threshold));
        [" ", "▀", "▄", "█"][halves].into()
    })
}

fn colored(pixels: &[[u8; 4]], width: usize, depth: ColorDepth) -> String {
    // The terminal's own background is unknown, so transparency shows whatever sets the ink off.
    let lightness = |pixel: &[u8; 4]| {
        (pixel[..3].iter().map(|&channel| i64::from(channel)).sum::<i64>() - 3 * 127)
            * i64::from(pixel[3])
    };
    let beneath =
        if pixels.iter().map(lightness).sum::<i64>() > 0 { Color::BLACK } else { Color::WHITE };
    let code = |[red, green, blue, alpha]: [u8; 4]| {
        color_code(Color::rgba(red, green, blue, alpha).over(beneath, 1.0), depth)
    };
    lines(pixels, width, "\x1b[0m", |upper, lower| match lower {
        Some(lower) => format!("\x1b[38;{};48;{}m▀", code(upper), code(lower)),
        None => format!("\x1b[38;{}m▀", code(upper)),
    })
}

fn color_code([red, green, blue, _]: [u8; 4], depth: ColorDepth) -> String {
    match depth {
        ColorDepth::True => format!("2;{red};{green};{blue}"),
        ColorDepth::Palette256 => format!("5;{}", nearest_in_palette([red, green, blue])),
    }
}

/// From 16 on, xterm's palette is a cube of six levels a side and then 24 greys.
fn nearest_in_palette(color: [u8; 3]) -> u8 {
    let entry = |index: u8| match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6]
            .map(|level| [0, 95, 135, 175, 215, 255][usize::from(level)]),
    };
    (16..=255).min_by_key(|&index| color_distance(entry(index), color)).unwrap_or(16)
}
