//! Colours that show on what is beneath them.

use super::{Color, color_distance};

/// Luminance as WCAG defines it, plus the glare that its ratio of contrast allows for.
fn brightness(color: Color) -> f64 {
    let [red, green, blue, _] =
        color.channels().map(|channel| (f64::from(channel) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
}

/// From 1 for equally bright colours to 21 for black and white.
pub(crate) fn contrast(one: Color, other: Color) -> f64 {
    let ratio = brightness(one) / brightness(other);
    ratio.max(ratio.recip())
}

/// The foreground, unless text in it would hardly show. On an unknown background it is trusted.
pub(crate) fn legible(foreground: Color, background: Color) -> Color {
    const LEAST_CONTRAST: f64 = 2.0;
    if foreground == Color::CURRENT
        || !background.is_opaque()
        || contrast(foreground.flattened(background), background) >= LEAST_CONTRAST
    {
        foreground
    } else {
        black_or_white_on(background)
    }
}

/// Whichever shows better on an opaque colour.
pub(crate) fn black_or_white_on(color: Color) -> Color {
    if contrast(Color::BLACK, color) > contrast(Color::WHITE, color) {
        Color::BLACK
    } else {
        Color::WHITE
    }
}

/// Whether two opaque colours are too alike to be told apart at a glance.
pub(crate) fn are_alike(one: Color, other: Color) -> bool {
    const NEAREST_DISTINCT: u32 = 36;
    let [one_rgb, other_rgb] = [one, other].map(|color| {
        let [red, green, blue, _] = color.channels();
        [red, green, blue]
    });
    one.is_opaque()
        && other.is_opaque()
        && color_distance(one_rgb, other_rgb) < NEAREST_DISTINCT.pow(2)
}

/// A colour that shows on the background, and stays behind the `lines` that are drawn over it.
pub(crate) fn faint(lines: &[Color], background: Color) -> Color {
    let choices = if background.is_opaque() {
        let opposite = black_or_white_on(background);
        [0.25, 0.1, 0.45].map(|strength| Color::from_channels(opposite.over(background, strength)))
    } else {
        // What is beneath may be light or dark.
        [0x77, 0xaa, 0x55].map(|level| Color::rgb(level, level, level))
    };
    let is_apart =
        |choice: &Color| !lines.iter().any(|line| are_alike(*choice, line.flattened(background)));
    choices.into_iter().find(is_apart).unwrap_or(choices[0])
}

/// The grey that shows best on whichever of the inks and the background it shows worst.
pub(crate) fn distinct_grey(inks: impl Iterator<Item = Color>, background: Color) -> Color {
    let inks = inks.filter(|ink| !ink.is_invisible()).map(|ink| ink.flattened(background));
    // What is not known may be either.
    let known =
        |color: Color| if color.is_opaque() { [color; 2] } else { [Color::BLACK, Color::WHITE] };
    let beneath: Vec<Color> = inks.chain([background]).flat_map(known).collect();
    let worst =
        |grey: &Color| beneath.iter().map(|&color| contrast(*grey, color)).fold(f64::MAX, f64::min);
    let greys = (0..=15).map(|step| Color::rgb(17 * step, 17 * step, 17 * step));
    greys.max_by(|one, other| worst(one).total_cmp(&worst(other))).unwrap_or(Color::BLACK)
}
