//! The colours of a shaded figure, as inks.

use crate::bitmap::{FOREGROUND, Ink};
use crate::color::{Color, Themed};
use crate::pattern::palette_ink;
use crate::scene::InkColors;

/// As many as a palette has colours.
const MOST_SHADES: usize = 250;

/// Shades that differ by no more than this, out of 255, look alike and need no layer each.
const UNSEEN_DIFFERENCE: u32 = 2;

pub(super) struct ShadePalette(Vec<Themed>);

impl ShadePalette {
    /// Colours that are nearly equal become one, and more of them where there are too many.
    pub fn new(colors: &[Themed]) -> Self {
        let mut tolerance = UNSEEN_DIFFERENCE;
        loop {
            let mut kept: Vec<Themed> = Vec::new();
            for &color in colors.iter().filter(|color| !color.is_invisible()) {
                if kept.iter().all(|&other| difference(color, other) > tolerance) {
                    kept.push(color);
                }
            }
            if kept.len() <= MOST_SHADES {
                return Self(kept);
            }
            tolerance *= 2;
        }
    }

    /// The ink of the nearest shade.
    pub fn ink(&self, color: Themed) -> Ink {
        match (0..self.0.len()).min_by_key(|&index| difference(color, self.0[index])) {
            _ if color.is_invisible() => 0,
            Some(index) if self.0.len() > 1 => palette_ink(index),
            _ => FOREGROUND,
        }
    }

    pub fn into_colors(self) -> InkColors {
        match self.0[..] {
            [only] => InkColors::plain(only),
            _ => InkColors { foreground: Color::NONE.into(), palette: self.0.into() },
        }
    }
}

/// The most that any channel differs, in either scheme.
fn difference(one: Themed, other: Themed) -> u32 {
    let channels = |color: Themed| [color.light.channels(), color.dark.channels()];
    let (one, other) = (channels(one), channels(other));
    let pairs = one.as_flattened().iter().zip(other.as_flattened());
    pairs.map(|(one, other)| one.abs_diff(*other)).max().unwrap_or(0).into()
}
