//! The oracle for pixels that hold too many cells to visit: the filled area of a rectangle is the
//! sum of its parts in each copy of the depth before. Few parts differ, so each is remembered.

use std::collections::HashMap;
use std::ops::Range;

use super::oracle::Figure;

/// Columns and rows, on rulers fine enough that the edges of cells and of pixels are whole marks.
pub type Region = [Range<u128>; 2];

/// The filled share of one pixel, when a window of the figure is drawn at `size` pixels.
pub fn share(
    figure: &Figure,
    depth: u32,
    window: [u64; 4],
    size: [u32; 2],
    pixel: [u32; 2],
) -> f64 {
    let marks_per_cell = size.map(u128::from);
    let region = region_of(window, size, pixel);
    let mut areas = Areas { figure, marks_per_cell, known: HashMap::new() };
    areas.filled(depth, region) / (window[2] as f64 * window[3] as f64)
}

/// Where a pixel lies in the figure.
pub fn region_of(window: [u64; 4], size: [u32; 2], pixel: [u32; 2]) -> Region {
    [0, 1].map(|axis| {
        let (origin, cells) = (u128::from(window[axis]), u128::from(window[2 + axis]));
        let start = origin * u128::from(size[axis]) + u128::from(pixel[axis]) * cells;
        start..start + cells
    })
}

struct Areas<'a> {
    figure: &'a Figure,
    marks_per_cell: [u128; 2],
    known: HashMap<(u32, Region), f64>,
}

impl Areas<'_> {
    fn filled(&mut self, depth: u32, region: Region) -> f64 {
        if let Some(&area) = self.known.get(&(depth, region.clone())) {
            return area;
        }
        let size = if depth == 0 { (1, 1) } else { self.figure.size(depth - 1) };
        let mut area = 0.0;
        for corner in self.corners(depth) {
            let Some(part) = part_inside(self.marks_per_cell, &region, corner, size.into()) else {
                continue;
            };
            area += match depth {
                0 => part.iter().map(|side| (side.end - side.start) as f64).product(),
                _ => self.filled(depth - 1, part),
            };
        }
        self.known.insert((depth, region), area);
        area
    }

    /// The top left of each copy of the depth before. At depth 0, the filled cells.
    fn corners(&self, depth: u32) -> Vec<[u64; 2]> {
        let filled_cells = |depth| {
            let (columns, rows) = self.figure.size(depth);
            (0..rows)
                .flat_map(move |y| (0..columns).map(move |x| [x, y]))
                .filter(move |&[x, y]| self.figure.is_filled(depth, x, y))
        };
        if depth == 0 {
            return filled_cells(0).collect();
        }
        let (width, height) = self.figure.size(depth - 1);
        match self.figure {
            Figure::Triangle => vec![[height, 0], [0, height], [2 * height, height]],
            _ => filled_cells(1).map(|[x, y]| [x * width, y * height]).collect(),
        }
    }
}

/// What a rectangle of cells holds of the region, counted from its own corner.
pub fn part_inside(
    marks_per_cell: [u128; 2],
    region: &Region,
    corner: [u64; 2],
    size: [u64; 2],
) -> Option<Region> {
    let part = [0, 1].map(|axis| {
        let marks = |cells: u64| u128::from(cells) * marks_per_cell[axis];
        let inside = |mark: u128| mark.saturating_sub(marks(corner[axis])).min(marks(size[axis]));
        inside(region[axis].start)..inside(region[axis].end)
    });
    (!part.iter().any(Range::is_empty)).then_some(part)
}
