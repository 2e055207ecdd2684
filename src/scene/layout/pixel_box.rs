//! A picture's place among whole pixels.

use std::ops::Range;

use super::Layout;
use super::snap::rounded;
use crate::bitmap::sampling::Viewport;
use crate::bitmap::{Figure, View};
use crate::geometry::{Axes, Axis, Bounds, Rect, Span};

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
        self.origin.zip_with(self.viewports, |origin, viewport| {
            let start = origin as f64 - viewport.skipped as f64;
            let whole = Span { start, length: viewport.pixels as f64 };
            super::boxes::without_margin(whole, viewport.margin, viewport.inside)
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
        let place = self.places[picture];
        let length =
            |start: i128, end: i128| end.saturating_sub(start).clamp(0, u64::MAX.into()) as u64;

        let whole = self.whole_pixels(place.bounds[axis], axis, self.gaps[axis].is_some());
        let (inset, viewport) =
            Viewport::with_margin(length(whole.start, whole.end), place.margin, place.cells[axis]);
        let whole = whole.start + i128::from(inset)..whole.end - i128::from(inset);

        let limits = self.whole_pixels(self.clip.unwrap_or(self.page.bounds)[axis], axis, false);
        let (start, end) = (whole.start.max(limits.start), whole.end.min(limits.end));
        let skipped = length(whole.start, start);
        let shown = length(start, end);
        (start < end).then_some((start as u64, Viewport { skipped, shown, ..viewport }))
    }

    fn whole_pixels(&self, span: Span, axis: Axis, has_neighbours: bool) -> Range<i128> {
        let page = self.page.bounds[axis];
        let pixels = self.page.whole_pixels()[axis];
        if span == page {
            // A page may have more pixels than a float can count.
            return 0..pixels.into();
        }
        // This is other than 1 only in a scene that was resized.
        let zoom = pixels as f64 / page.length;
        rounded(span, zoom, has_neighbours, pixels)
    }
}
