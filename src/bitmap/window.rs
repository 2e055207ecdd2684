//! A bitmap's geometry as lazy data, for programs that draw it themselves.

use std::{collections::VecDeque, fmt, iter};

use super::View;
use super::sampling::{Packing, RowPainter, SLACK, ascii};
use super::vector::{Corner, Merger, Scan, Side, Tracer, Trapezoid};
use crate::error::{Error, Result};
use crate::geometry::Rect;

/// A rectangle of a [`Bitmap`](super::Bitmap)'s cells. Positions count from its own top left.
///
/// Its iterators work as they go, and hold about one row. Where even that is too much for memory,
/// as across a whole carpet at depth 40, they give an error and end.
///
/// ```
/// use fractal_export::{Bitmap, Pattern, Rect};
///
/// let bitmap = Bitmap::new(&Pattern::carpet(), 40)?;
/// let window = bitmap.window(0, 0, 3, 2)?;
/// assert_eq!(window.to_string(), "***\n* *\n");
/// assert_eq!(window.rows().collect::<Result<Vec<_>, _>>()?, [[0b1110_0000], [0b1010_0000]]);
/// let first = window.rectangles().next().transpose()?;
/// assert_eq!(first, Some(Rect { x: 0, y: 0, width: 3, height: 1 }));
/// assert_eq!(window.contours().count(), 1);
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Window<'a>(pub(super) View<'a>);

impl Window<'_> {
    /// The rows from top to bottom, eight cells a byte. The first cell is the most significant
    /// bit, 1 is filled, and the last byte is padded with 0.
    pub fn rows(self) -> impl Iterator<Item = Result<Vec<u8>>> {
        const LONGEST_ROW_BYTES: u64 = 1 << 30;
        let Rect { width, height, .. } = self.0.window;
        let bytes = width.div_ceil(8);
        let mut painter = RowPainter::new(self.0, 1, Packing::filled(1));
        let mut buffer = Vec::new();

        // The error is the only item.
        let is_too_long = bytes > LONGEST_ROW_BYTES;
        let count = if is_too_long { 1 } else { height };
        (0..count).map(move |y| {
            if is_too_long {
                return Err(too_large());
            }
            buffer.clear();
            buffer.resize(bytes as usize + SLACK, 0);
            painter.paint(y, 0..width, &mut buffer, 0);
            Ok(buffer[..bytes as usize].to_vec())
        })
    }

    /// Rectangles that cover the filled cells without overlap: each run of a row, grown downward
    /// while the rows below repeat it. They come in the order of their bottom edges.
    pub fn rectangles(self) -> impl Iterator<Item = Result<Rect>> {
        let mut merger = Merger::default();
        let mut ended = Vec::new();
        self.by_rows(move |y, sides, found| {
            merger.push_row(y, sides, &mut ended);
            found.extend(ended.drain(..).map(Trapezoid::bounds));
            Ok(())
        })
    }

    /// The boundary of the filled cells, as the corners of closed contours. Each runs with the
    /// filled cells on its right, none touches itself, and a hole comes before the contour
    /// around it.
    pub fn contours(self) -> impl Iterator<Item = Result<Vec<(u64, u64)>>> {
        let mut tracer = Tracer::default();
        let window = self.0.window;
        self.by_rows(move |y, sides, found| {
            if window.width.max(window.height) > u32::MAX.into() {
                return Err(too_large());
            }
            tracer.push_row(y, sides, |corners: &[Corner]| {
                found.push_back(corners.iter().map(|&(x, y)| (x.into(), y.into())).collect());
                Ok(())
            })
        })
    }

    /// What `take_row` finds in the rows, which are scanned only as it runs out.
    fn by_rows<T>(
        self,
        mut take_row: impl FnMut(u64, &[Side], &mut VecDeque<T>) -> Result<()>,
    ) -> impl Iterator<Item = Result<T>> {
        let mut scan = Some(Scan::new(self.0));
        let mut found = VecDeque::new();
        iter::from_fn(move || {
            while found.is_empty() {
                let row = scan.as_mut()?.next_row().transpose()?;
                if let Err(error) = row.and_then(|(y, sides)| take_row(y, sides, &mut found)) {
                    scan = None;
                    found = VecDeque::new();
                    return Some(Err(error));
                }
            }
            found.pop_front().map(Ok)
        })
    }
}

fn too_large() -> Error {
    Error::limit("the bitmap is too large to read whole", "take a window() of it")
}

impl fmt::Display for Window<'_> {
    /// Writes `*` and space, and a line feed after every row.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PIECE: usize = 4096;
        let Rect { width, height, .. } = self.0.window;
        let mut painter = RowPainter::new(self.0, 1, Packing::filled(1));
        let mut text = Vec::new();
        for y in 0..height {
            for start in (0..width).step_by(PIECE) {
                let length = (width - start).min(PIECE as u64);
                let mut bits = [0; PIECE / 8 + SLACK];
                painter.paint(y, start..start + length, &mut bits, 0);
                text.clear();
                ascii::expand(&bits[..length.div_ceil(8) as usize], length as usize, &mut text);
                formatter.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
            }
            formatter.write_str("\n")?;
        }
        Ok(())
    }
}
