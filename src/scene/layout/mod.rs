//! The size of the page, and where each picture goes on it.

mod arrangement;
mod boxes;
mod snap;

use crate::bitmap::Rect;
use crate::error::{Error, Result};
use crate::key;
use crate::length::{CSS_DPI, Length};
use crate::options::{Fit, Margin, Options};
use crate::pattern::CellShape;
pub(super) use arrangement::{NOISE, PictureShape};
pub(super) use boxes::PictureBox;
pub(super) use snap::rounded;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// Across, then down.
    pub sides: [Extent; 2],
    /// The page, in the units that places are in: cells if one picture and a margin of cells fill
    /// it, and otherwise pixels.
    pub bounds: Bounds,
    /// One for each picture.
    pub places: Vec<Place>,
    /// What the pictures are cut down to, if they would reach past it.
    pub visible: Option<Bounds>,
    /// The pixels between panels, across and down, where there are several.
    pub gaps: [Option<f64>; 2],
    /// Whether a margin that is a share was rounded to whole cells.
    pub has_margin_in_cells: bool,
    /// Whether the page is whole pixels. Otherwise its pixels are those of CSS.
    pub is_raster: bool,
    /// How many panels a row has.
    pub columns: usize,
    /// The width and the height of a panel in pixels, or of the part of it that shows.
    pub panel: [f64; 2],
    /// How much more each panel could take of a side that was given.
    pub spare_width: Option<f64>,
    pub spare_height: Option<f64>,
}

/// In pixels: to the left and the right, and then up and down.
pub(crate) type Insets = [[f64; 2]; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// As asked for, or as it follows from the scale or the other side.
    pub length: Length,
    /// Saturates, so that a format's limit is the only size check needed.
    pub pixels: u128,
    /// The most cells that one picture spans, with any margin of whole cells.
    pub cells: u128,
}

/// A picture's box on the page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub area: Bounds,
    /// The columns and rows of the picture at its deepest. Other depths are stretched to match.
    pub cells: [u64; 2],
    /// So many of those cells are background inside the box, on every side.
    pub margin: u64,
}

/// Across, then down.
pub(crate) type Bounds = [Span; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub start: f64,
    pub length: f64,
}

impl Span {
    pub fn ends(self) -> [f64; 2] {
        [self.start, self.start + self.length]
    }
}

impl Layout {
    /// `insets` is the room for text around each picture.
    pub(super) fn new(
        pictures: &[PictureShape],
        options: &Options,
        is_raster: bool,
        insets: Insets,
    ) -> Result<Self> {
        let PictureShape { window, shape, .. } = pictures[0];
        let is_free = options.page.is_some()
            || options.sheet.is_some()
            || options.auto_depth
            || options.zoom
            || shape != CellShape::Square;
        let margin = options.margin.unwrap_or_default().in_cells(window.width).filter(|_| !is_free);
        let margin = margin.map(u64::try_from).transpose().map_err(|_| {
            let hint = format!("use a smaller {}", key::MARGIN);
            Error::limit("the margin has too many cells to count in 64 bits", hint)
                .for_option(key::MARGIN)
        })?;
        match (margin, options.fit) {
            (Some(margin), None | Some(Fit::Stretch)) => {
                Self::edge_to_edge_within(insets, window, margin, options, is_raster)
            }
            _ => {
                let arrange = |options: &Options| {
                    arrangement::arrange(pictures, margin, options, is_raster, insets)
                };
                let layout = arrange(options)?;
                if !(is_raster && options.gap.is_none() && layout.gaps.contains(&Some(0.0))) {
                    return Ok(layout);
                }
                // The usual gap has rounded to nothing, and the panels would fuse.
                let gap = Margin::length(Length::pixels(1));
                Ok(arrange(&options.clone().gap(gap)).unwrap_or(layout))
            }
        }
    }

    /// Whether one picture's box is the whole page.
    pub fn is_edge_to_edge(&self) -> bool {
        self.places[0].area == self.bounds
    }

    /// The picture keeps the pixels that it would have on a page without the insets.
    fn edge_to_edge_within(
        insets: Insets,
        window: Rect,
        margin: u64,
        options: &Options,
        is_raster: bool,
    ) -> Result<Self> {
        if insets == Insets::default() {
            return Ok(Self::edge_to_edge(window, margin, options, is_raster));
        }
        let asked = [options.width, options.height];
        let added = insets.map(|[before, after]| before + after);
        let dpi = options.dpi.filter(|_| is_raster).map_or(CSS_DPI, f64::from);
        let mut inner = options.clone();
        [inner.width, inner.height] = [0, 1].map(|axis| {
            asked[axis].map(|side| {
                side.map(|amount| amount - added[axis] / side.map(|_| 1.0).to_pixels(dpi))
            })
        });
        if [inner.width, inner.height].into_iter().flatten().any(|side| side.to_pixels(dpi) < 1.0) {
            return Err(arrangement::no_room());
        }
        let mut layout = Self::edge_to_edge(window, margin, &inner, is_raster);
        let pixels = layout.page_pixels();
        for axis in 0..2 {
            let side = &mut layout.sides[axis];
            let length = pixels[axis] + added[axis];
            side.length = asked[axis].unwrap_or(side.length.times(length / pixels[axis]));
            side.pixels = length.round() as u128;
            layout.bounds[axis] = Span { start: 0.0, length };
            layout.places[0].area[axis] = Span { start: insets[axis][0], length: pixels[axis] };
        }
        Ok(layout)
    }

    fn edge_to_edge(window: Rect, margin: u64, options: &Options, is_raster: bool) -> Self {
        let (scale_x, scale_y) = options.scale.unwrap_or((1, 1));
        let [x, y] = [(window.width, scale_x), (window.height, scale_y)].map(|(window, scale)| {
            let cells = u128::from(window) + 2 * u128::from(margin);
            let pixels = cells * u128::from(scale);
            Extent { length: Length::from_pixels(pixels as f64), pixels, cells }
        });
        let dpi = options.resolution();
        let sides = match (options.width, options.height) {
            (None, None) => [x, y],
            (Some(width), Some(height)) => [x.sized(width, dpi), y.sized(height, dpi)],
            (Some(width), None) => x.leading(y, width, dpi).into(),
            (None, Some(height)) => {
                let (y, x) = y.leading(x, height, dpi);
                [x, y]
            }
        };
        let bounds =
            sides.map(|side| Span { start: 0.0 - margin as f64, length: side.cells as f64 });
        let page = sides.map(|side| side.in_pixels(is_raster));
        let panel = [(0, window.width), (1, window.height)]
            .map(|(axis, cells)| page[axis] * cells as f64 / sides[axis].cells as f64);
        Self {
            is_raster,
            columns: 1,
            panel,
            spare_width: options.width.map(|_| page[0] - panel[0]),
            spare_height: options.height.map(|_| 0.0),
            sides,
            bounds,
            places: vec![Place { area: bounds, margin, cells: [window.width, window.height] }],
            visible: None,
            gaps: [None; 2],
            has_margin_in_cells: true,
        }
    }
}

impl Extent {
    fn in_pixels(self, is_raster: bool) -> f64 {
        if is_raster { self.pixels as f64 } else { self.length.css_pixels() }
    }

    fn sized(self, length: Length, dpi: f64) -> Self {
        Self { length, pixels: length.to_pixels(dpi).round() as u128, ..self }
    }

    /// This side at a given length, and the other in proportion.
    fn leading(self, other: Self, length: Length, dpi: f64) -> (Self, Self) {
        let sized = self.sized(length, dpi);
        let ratio = other.pixels as f64 / self.pixels as f64;
        let pixels =
            (sized.pixels as f64 * other.pixels as f64 / self.pixels as f64).round().max(1.0);
        // A cutter needs the true proportion; a screen needs whole pixels.
        let is_whole_pixels = !length.is_physical() && length.to_pixels(dpi).fract() == 0.0;
        let length =
            if is_whole_pixels { Length::from_pixels(pixels) } else { length.times(ratio) };
        (sized, Self { length, pixels: pixels as u128, ..other })
    }
}

/// The refusal of a page with a side that would be such a length.
pub(crate) fn side_error(length: &str) -> Error {
    let hint = format!("use another {}, {} or {}", key::WIDTH, key::HEIGHT, key::SCALE);
    Error::invalid(format!("a side of the picture would be {length}"), hint)
}
