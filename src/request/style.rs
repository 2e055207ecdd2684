//! How a figure is drawn.

use super::Measure;
use crate::geometry::Length;
use crate::options::Options;
use crate::values::Feature;

/// Widths are in the pixels of the page.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    /// Filled cells. They lie directly on the background, so such items come first in a frame.
    Cells,
    /// The same, in shapes that neither overlap nor refer to each other.
    FlatCells,
    /// A line through the centres of neighbouring cells. A higher ink hides a lower one.
    Line { width: f64 },
    /// The boundary of the ink, with round joins, and moved outward by any growth. Without a width,
    /// it is a *hairline*: the thinnest line that a device draws.
    Outline { width: Option<f64>, growth: Option<Measure> },
}

impl Style {
    pub(super) fn new(options: &Options, features: &[Feature]) -> Self {
        let pixels = |length: Length| length.to_pixels(options.resolution());
        let width = options.line.map(pixels);
        match width {
            _ if options.outline => Self::Outline {
                width: width.filter(|_| !Feature::are_only_paths(features)),
                growth: options.grow.map(|given| Measure { pixels: pixels(given), given }),
            },
            Some(width) => Self::Line { width },
            None if options.flat => Self::FlatCells,
            None => Self::Cells,
        }
    }

    /// Of a line, or of an outline that is no hairline.
    pub fn width(self) -> Option<f64> {
        match self {
            Self::Cells | Self::FlatCells => None,
            Self::Line { width } => Some(width),
            Self::Outline { width, .. } => width,
        }
    }

    /// On a raster whose pixels are so many times as many. A hairline is one of them wide.
    pub fn scaled(self, factor: f64) -> Self {
        match self {
            Self::Cells | Self::FlatCells => self,
            Self::Line { width } => Self::Line { width: width * factor },
            Self::Outline { width, growth } => Self::Outline {
                width: Some(width.map_or(1.0, |width| width * factor)),
                growth: growth.map(|growth| Measure { pixels: growth.pixels * factor, ..growth }),
            },
        }
    }

    pub fn growth(self) -> Option<Measure> {
        if let Self::Outline { growth, .. } = self { growth } else { None }
    }

    pub fn is_stroked(self) -> bool {
        matches!(self, Self::Line { .. } | Self::Outline { .. })
    }
}
