//! Pictures whose cells are whole pixels, as bit-packed rows.

use std::ops::Range;

use super::Axis;
use crate::bitmap::{RowPainter, View};

/// One direction of a sharp picture, in pixels.
#[derive(Clone, Copy)]
struct Grid {
    margin: u64,
    cell: u64,
    window: u64,
}

impl Grid {
    /// Fits `cells` cells into the axis's window, if their edges fall between pixels.
    fn new(axis: &Axis, cells: u64) -> Option<Self> {
        let scale = axis.pixels.is_multiple_of(axis.cells()).then(|| axis.pixels / axis.cells())?;
        let scale = u64::try_from(scale).ok()?;
        let (margin, window) = (axis.margin.checked_mul(scale)?, axis.window.checked_mul(scale)?);
        window.is_multiple_of(cells).then_some(Self { margin, cell: window / cells, window })
    }

    fn inside(&self) -> Range<u64> {
        self.margin..self.margin + self.window
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sharp<'a> {
    view: View<'a>,
    across: Grid,
    down: Grid,
}

/// Rows of pixels. Bands with the same `identity` and height have the same pixels.
pub(crate) struct Band {
    pub rows: Range<u64>,
    pub identity: Option<u64>,
}

impl<'a> Sharp<'a> {
    pub(super) fn new(view: View<'a>, x: &Axis, y: &Axis) -> Option<Self> {
        let (across, down) = (Grid::new(x, view.window.width)?, Grid::new(y, view.window.height)?);
        Some(Self { view, across, down })
    }

    pub fn width(&self) -> u64 {
        self.across.window + 2 * self.across.margin
    }

    pub fn height(&self) -> u64 {
        self.down.window + 2 * self.down.margin
    }

    pub fn painter(self) -> Painter<'a> {
        Painter { sharp: self, cells: RowPainter::new(self.view, self.across.cell) }
    }

    /// Whether row `y` is known to equal the one above it.
    pub fn repeats_above(&self, y: u64) -> bool {
        y > 0 && self.cell_row(y) == self.cell_row(y - 1)
    }

    /// Cuts the picture into bands of at most `tallest` rows, so that equal ones recur.
    pub fn bands(self, tallest: u64) -> impl Iterator<Item = Band> {
        let Grid { margin, cell, .. } = self.down;
        let cut = move |rows: Range<u64>, identity: Option<u64>| {
            let band = move |y: u64| Band { rows: y..rows.end.min(y + tallest), identity };
            (rows.start..rows.end).step_by(tallest as usize).map(band)
        };
        let inside = self.view.bands(tallest / cell).flat_map(move |cells| {
            let rows = margin + cells.start * cell..margin + cells.end * cell;
            cut(rows, Some(self.view.band_identity(cells)))
        });
        cut(0..margin, None).chain(inside).chain(cut(self.down.inside().end..self.height(), None))
    }

    /// Distances in pixels, across and down, at which the picture is likely to repeat itself.
    pub fn periods(self) -> impl Iterator<Item = (u64, u64)> {
        let (width, height) = (self.across.cell, self.down.cell);
        self.view.periods().map(move |(x, y)| (x.saturating_mul(width), y.saturating_mul(height)))
    }

    fn cell_row(&self, y: u64) -> Option<u64> {
        self.down.inside().contains(&y).then(|| (y - self.down.margin) / self.down.cell)
    }
}

pub(crate) struct Painter<'a> {
    sharp: Sharp<'a>,
    cells: RowPainter<'a>,
}

impl Painter<'_> {
    /// Sets the bits of `row` for the ink among the pixels `span` of row `y`. They must be zero,
    /// and [`SLACK`](crate::bitmap::SLACK) bytes must follow them.
    pub fn paint(&mut self, y: u64, span: Range<u64>, row: &mut [u8]) {
        let inside = self.sharp.across.inside();
        let (start, end) = (span.start.max(inside.start), span.end.min(inside.end));
        if let Some(cell_row) = self.sharp.cell_row(y)
            && start < end
        {
            let at = (start - span.start) as usize;
            self.cells.paint(cell_row, start - inside.start..end - inside.start, row, at);
        }
    }
}
