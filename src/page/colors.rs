//! The colours of a picture, and of pixels that are partly ink.

use crate::error::{Request, Result};
use crate::options::Color;
use crate::options::Options;

/// The foreground is painted over the background.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scheme {
    pub foreground: Color,
    pub background: Color,
}

impl Scheme {
    /// The usual colours, and those of the dark scheme, which default to them.
    pub fn light_and_dark(options: &Options) -> Result<[Self; 2]> {
        let paper = if options.outline { Color::NONE } else { Color::WHITE };
        let light = Self {
            foreground: options.foreground.unwrap_or(Color::BLACK),
            background: options.background.unwrap_or(paper),
        };
        let dark = Self {
            foreground: options.dark_foreground.unwrap_or(light.foreground),
            background: options.dark_background.unwrap_or(light.background),
        };
        if light.foreground.is_invisible() || dark.foreground.is_invisible() {
            return Err(Request::InvisibleForeground.error());
        }
        Ok([light, dark])
    }

    /// `levels` colours from no ink to all ink.
    pub fn palette(self, levels: usize) -> Vec<[u8; 4]> {
        (0..levels).map(|level| self.blend(level as f32 / (levels - 1) as f32)).collect()
    }

    pub fn blend(self, share: f32) -> [u8; 4] {
        self.foreground.over(self.background, share)
    }
}
