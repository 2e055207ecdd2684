//! Where the pictures lie in the pixels of the page, for what is drawn over and beside them.

use super::{Bounds, Layout, Span};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PictureBox {
    /// The window of cells, without any margin.
    pub area: Bounds,
    /// The part of that which is not cut off.
    pub visible: Bounds,
    /// The columns and rows of the picture at its deepest.
    pub cells: [u64; 2],
}

impl PictureBox {
    pub fn longer_side(&self) -> f64 {
        self.visible[0].length.max(self.visible[1].length)
    }
}

impl Layout {
    pub fn page_pixels(&self) -> [f64; 2] {
        self.sides.map(|side| side.in_pixels(self.is_raster))
    }

    /// The nearest whole pixel, in a raster.
    pub fn whole(&self, pixels: f64) -> f64 {
        if self.is_raster { pixels.round() } else { pixels }
    }

    /// None if the picture is cut off altogether.
    pub fn picture_box(&self, index: usize) -> Option<PictureBox> {
        let place = self.places[index];
        let page = self.page_pixels();
        let in_pixels = |bounds: Bounds, axis: usize| {
            let unit = page[axis] / self.bounds[axis].length;
            Span {
                start: (bounds[axis].start - self.bounds[axis].start) * unit,
                length: bounds[axis].length * unit,
            }
        };
        let inside = |Span { start, length }: Span, margin: u64, cells: u64| {
            let margin = length * margin as f64 / (cells as f64 + 2.0 * margin as f64);
            Span { start: start + margin, length: length - 2.0 * margin }
        };
        let area = if self.is_raster {
            let (origin, viewports) = self.on_pixels(place, page.map(|side| side as u64))?;
            [0, 1].map(|axis| {
                let viewport = viewports[axis];
                let origin = origin[axis] as f64;
                let whole = Span {
                    start: origin - viewport.skipped as f64,
                    length: viewport.pixels as f64,
                };
                inside(whole, viewport.margin, viewport.inside)
            })
        } else {
            [0, 1].map(|axis| inside(in_pixels(place.area, axis), place.margin, place.cells[axis]))
        };
        let visible = [0, 1].map(|axis| {
            let [first, last] = in_pixels(self.visible.unwrap_or(self.bounds), axis)
                .ends()
                .map(|end| self.whole(end));
            let [start, end] = area[axis].ends().map(|end| end.clamp(first, last));
            Span { start, length: end - start }
        });
        visible.iter().all(|span| span.length > 0.0).then_some(PictureBox {
            area,
            visible,
            cells: place.cells,
        })
    }

    /// The lowest edge of any picture in the same row of a sheet, so that their labels line up.
    pub fn bottom_of_row(&self, index: usize) -> f64 {
        let first = index - index % self.columns;
        let boxes = (first..self.places.len().min(first + self.columns))
            .filter_map(|index| self.picture_box(index));
        boxes.map(|place| place.visible[1].ends()[1]).fold(0.0, f64::max)
    }
}
