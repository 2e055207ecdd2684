//! A picture in the terminal. A character is two pixels, one above the other.

use fractal_export::{Color, Length};

use super::failure::Result;
use super::plan::Picture;
use super::terminal::{self, ColorDepth};

/// Left free for the command and the prompt.
const SPARE_LINES: u16 = 3;

/// Deep patterns are almost all holes. Fainter pictures are darkened until they reach this.
const FAINTEST_PEAK: f32 = 0.6;

pub(crate) fn draw(picture: &Picture<'_>) -> Result<String> {
    let (exporter, settings) = (picture.exporter(), &picture.job.settings);
    let (width, height) = exporter.size()?;
    let (width, height) = (width.max(1) as f64, height.max(1) as f64);
    let (columns, lines) = terminal::size();
    let rows = 2.0 * f64::from(lines.saturating_sub(SPARE_LINES).max(1));
    let mut factor = (f64::from(columns) / width).min(rows / height);
    if factor > 1.0 && settings.width.is_none() && settings.height.is_none() {
        // Cells that are whole pixels stay crisp.
        factor = factor.floor();
    }
    let [width, height] = [width, height].map(|side| (side * factor).round().max(1.0) as u32);
    let shares = exporter.width(Length::pixels(width)).height(Length::pixels(height)).coverage()?;

    let colors = [settings.fg.unwrap_or(Color::BLACK), settings.bg.unwrap_or(Color::WHITE)];
    Ok(match (terminal::color_depth(), colors.map(Color::to_rgba)) {
        (Some(depth), [Some(ink), Some(paper)]) => {
            colored(&shares, width as usize, ink, paper, depth)
        }
        _ => plain(&shares, width as usize),
    })
}

fn peak(shares: &[f32]) -> f32 {
    shares.iter().copied().fold(f32::MIN_POSITIVE, f32::max)
}

/// The lines that `spell` makes of each pair of pixels. The last line may have no lower ones.
fn lines(
    shares: &[f32],
    width: usize,
    end: &str,
    spell: impl Fn(f32, Option<f32>) -> String,
) -> String {
    let line = |rows: &[f32]| {
        let characters: String =
            (0..width).map(|x| spell(rows[x], rows.get(width + x).copied())).collect();
        format!("{}{end}\n", characters.trim_end())
    };
    shares.chunks(2 * width).map(line).collect()
}

/// Without colour, a pixel is ink if it has at least half as much as the fullest one.
pub(crate) fn plain(shares: &[f32], width: usize) -> String {
    let threshold = peak(shares) / 2.0;
    lines(shares, width, "", |upper, lower| {
        let halves = usize::from(upper >= threshold) + 2 * usize::from(lower >= Some(threshold));
        [" ", "▀", "▄", "█"][halves].into()
    })
}

fn colored(
    shares: &[f32],
    width: usize,
    ink: [u8; 4],
    paper: [u8; 4],
    depth: ColorDepth,
) -> String {
    // The terminal's own background is unknown, so transparency shows whatever sets the ink off.
    let is_light = ink[..3].iter().map(|&channel| u32::from(channel)).sum::<u32>() > 3 * 127;
    let paper = over(paper, 1.0, if is_light { [0.0; 3] } else { [255.0; 3] });
    let gain = (FAINTEST_PEAK / peak(shares)).max(1.0);
    let code = |share: f32| color_code(over(ink, share * gain, paper), depth);
    lines(shares, width, "\x1b[0m", |upper, lower| match lower {
        Some(lower) => format!("\x1b[38;{};48;{}m▀", code(upper), code(lower)),
        None => format!("\x1b[38;{}m▀", code(upper)),
    })
}

fn over(color: [u8; 4], share: f32, beneath: [f32; 3]) -> [f32; 3] {
    let alpha = f32::from(color[3]) / 255.0 * share;
    [0, 1, 2].map(|channel| f32::from(color[channel]) * alpha + beneath[channel] * (1.0 - alpha))
}

fn color_code(color: [f32; 3], depth: ColorDepth) -> String {
    let rgb @ [red, green, blue] = color.map(|channel| channel.round() as u8);
    match depth {
        ColorDepth::True => format!("2;{red};{green};{blue}"),
        ColorDepth::Palette256 => format!("5;{}", nearest_in_palette(rgb)),
    }
}

/// From 16 on, xterm's palette is a cube of six levels a side and then 24 greys.
fn nearest_in_palette(color: [u8; 3]) -> u8 {
    let entry = |index: u8| match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6]
            .map(|level| [0, 95, 135, 175, 215, 255][usize::from(level)]),
    };
    let distance = |&index: &u8| -> u32 {
        entry(index).into_iter().zip(color).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}
