//! Colours for marks that show on what is beneath them.

use super::Color;

/// Luminance as WCAG defines it, plus the glare that its ratio of contrast allows for.
fn brightness(color: Color) -> f64 {
    let [red, green, blue, _] =
        color.channels().map(|channel| (f64::from(channel) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
}

/// From 1 for equally bright colours to 21 for black and white.
fn contrast(one: Color, other: Color) -> f64 {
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
    } else if contrast(Color::BLACK, background) > contrast(Color::WHITE, background) {
        Color::BLACK
    } else {
        Color::WHITE
    }
}

/// A colour that shows on the background, and stays behind the lines that are drawn over it.
pub(crate) fn faint(background: Color) -> Color {
    const STRENGTH: f32 = 0.25;
    let grey = distinct_grey([].into_iter(), background);
    if background.is_opaque() {
        Color::from_channels(grey.over(background, STRENGTH))
    } else {
        grey
    }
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
