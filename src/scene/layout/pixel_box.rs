//! A picture's place among whole pixels.

use std::ops::Range;

use super::Layout;
use super::snap::rounded;
use crate::bitmap::sampling::Viewport;
use crate::bitmap::{Figure, View};
use crate::geometry::{Axes, Axis, Bounds, Ends, Rect, Span};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PixelBox {
    /// The page's pixel at which it begins to show.
    pub origin: Axes<u64>,
    pub viewports: Axes<Viewport>,
}

impl PixelBox {
    /// The pixels of the page that it shows in, along one axis.
    pub fn pixels(&self, axis: Axis) -> Range<u64> {
        self.origin[axis]..self.origin[axis] + self.viewports[axis].shown
    }

    /// Where all the cells lie, shown or not.
    pub fn window(&self) -> Bounds {
        self.origin.zip_with(self.viewports, |origin, viewport| Span {
            start: origin as f64 - viewport.skipped as f64,
            length: viewport.pixels as f64,
        })
    }

    /// The pixels of a figure's cell along one axis, if no pixel lies across a boundary.
    pub fn scale(&self, figure: &Figure, axis: Axis) -> Option<u64> {
        let scale = self.viewports[axis].scale(figure.window.size()[axis]);
        scale.filter(|_| !figure.view().has_split_cells())
    }

    /// The cells of a figure that are not cut off.
    pub fn shown<'a>(&self, figure: &'a Figure) -> View<'a> {
        let cells = Axes::from_fn(|axis| {
            let Viewport { pixels, skipped, shown, parts, .. } = self.viewports[axis];
            let count = u128::from(figure.window.size()[axis]);
            let start = u128::from(skipped) * count / u128::from(pixels);
            let end = (u128::from(skipped + shown * parts) * count).div_ceil(pixels.into());
            start as u64..end as u64
        });
        figure.view().part(Rect::spanning(cells.x, cells.y))
    }

    /// The same pixels, filled by only a part of the figure, which is given in shares of its sides.
    pub(in crate::scene) fn magnified(self, part: Bounds) -> Self {
        let magnified =
            |viewport: Viewport, part: Span| viewport.magnified(part.start, part.length);
        Self { viewports: self.viewports.zip_with(part, magnified), ..self }
    }
}

impl Layout {
    /// None if the picture is cut off altogether.
    pub fn pixel_box(&self, picture: usize) -> Option<PixelBox> {
        let along = Axes::from_fn(|axis| self.viewport(picture, axis)).both()?;
        Some(PixelBox {
            origin: along.map(|(origin, _)| origin),
            viewports: along.map(|(_, viewport)| viewport),
        })
    }

    /// The first pixel that shows, and the viewport from there on.
    fn viewport(&self, picture: usize, axis: Axis) -> Option<(u64, Viewport)> {
        let page = self.page.whole_pixels()[axis];
        let limits = match self.clip {
            Some(clip) => rounded(clip[axis], false, page),
            None => Ends::new(0, page.into()),
        };
        let whole = self.places[picture].pixels[axis];
        let shown = Ends::new(whole.start.max(limits.start), whole.end.min(limits.end));

        let length =
            |start: i128, end: i128| end.saturating_sub(start).clamp(0, u64::MAX.into()) as u64;
        let viewport = Viewport {
            skipped: length(whole.start, shown.start),
            shown: length(shown.start, shown.end),
            ..Viewport::whole(length(whole.start, whole.end))
        };
        (viewport.shown > 0).then_some((shown.start as u64, viewport))
    }
}
