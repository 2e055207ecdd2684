//! Shaded rows from the runs of the cells, for cells that are not much smaller than a pixel.
//!
//! A row of pixels is a weighted sum of the few rows of cells that it covers, and those are long
//! runs. So the time follows the edges, and not the pixels. The rows and their weights are all that
//! decide the result, so they are also the row's identity.

use super::alignment::{Alignment, Overlap};
use super::coverage::{COLOR_BITS, rounded_weights};
use super::edges::EdgeRow;
use crate::bitmap::runs::{MOST_RUNS, Orientation, Run, RunFinder};
use crate::bitmap::{Cell, Ink, View};
use crate::error::Result;
use crate::geometry::{Axes, Rect};
use crate::util::memory::reserved;

pub(crate) struct Resampler<'a, const N: usize> {
    /// The columns that show.
    view: View<'a>,
    down: Alignment,
    width: u64,
    /// Where each of those columns starts among the pixels, and where the last ends.
    edges: Vec<f64>,
    /// For each ink, its weight in a whole cell and in a split one.
    weights: Box<[[[f64; N]; 2]; 256]>,
    has_split_cells: bool,
}

/// Whether this is faster than [`Coverage`](super::Coverage), whose time does not grow with the
/// number of cells.
pub(crate) fn suits(Axes { x: across, y: down }: Axes<Alignment>) -> bool {
    const MOST_CELLS_VISITED: f64 = 6.0;
    let columns = across.cells_under(0..across.pixels);
    let cells_visited = across.cells_per_pixel().max(0.5) * (down.cells_per_pixel() + 1.0);
    cells_visited <= MOST_CELLS_VISITED
        && (1..=MOST_RUNS as u64).contains(&(columns.end - columns.start))
}

impl<'a, const N: usize> Resampler<'a, N> {
    pub fn new(
        view: View<'a>,
        Axes { x: across, y: down }: Axes<Alignment>,
        weight: impl Fn(Ink) -> [f32; N],
    ) -> Result<Self> {
        let columns = across.cells_under(0..across.pixels);
        let window = Rect {
            x: view.window.x + columns.start,
            width: columns.end - columns.start,
            ..view.window
        };
        let mut edges = reserved(window.width + 1)?;
        edges.extend((columns.start..=columns.end).map(|column| across.edge(column)));
        let weights =
            Box::new(std::array::from_fn(|ink| rounded_weights(weight(ink as Ink), COLOR_BITS)));
        let has_split_cells = view.has_split_cells();
        Ok(Self {
            view: view.cropped(window),
            down,
            width: across.pixels,
            edges,
            weights,
            has_split_cells,
        })
    }

    /// Appends numbers that two rows share only if they are equal.
    pub fn identify(&self, y: u64, identity: &mut Vec<u64>) {
        for (cells, Overlap { within, weight, .. }) in self.terms(y) {
            identity.extend([cells, weight.to_bits()]);
            if self.has_split_cells {
                identity.push(within[0].to_bits());
            }
        }
    }

    /// The rows of cells under a row of pixels, each with its identity. Equal neighbours are one.
    fn terms(&self, y: u64) -> impl Iterator<Item = (u64, Overlap)> {
        let identified = |row: Overlap| (self.view.band_identity(row.cell..row.cell + 1), row);
        let mut rows = self.down.overlaps(y).map(identified).peekable();
        std::iter::from_fn(move || {
            let (identity, mut row) = rows.next()?;
            while let Some((_, next)) =
                rows.next_if(|next| next.0 == identity && !self.has_split_cells)
            {
                row.weight += next.weight;
            }
            Some((identity, row))
        })
    }

    pub fn rows(&self) -> Result<RowResampler<'_, N>> {
        let finder = RunFinder::new(self.view, Orientation::Row);
        Ok(RowResampler {
            resampler: self,
            finder,
            runs: Vec::new(),
            found: None,
            sums: EdgeRow::new(self.width)?,
        })
    }
}

/// The buffers that one thread resamples rows with.
pub(crate) struct RowResampler<'a, const N: usize> {
    resampler: &'a Resampler<'a, N>,
    finder: RunFinder<'a>,
    /// The runs of the last row of cells, and its identity. The next row of pixels often needs it.
    runs: Vec<Run>,
    found: Option<u64>,
    sums: EdgeRow<N>,
}

impl<const N: usize> RowResampler<'_, N> {
    /// The mean weights of row `y`, which must be drained before the next is asked for.
    pub fn row(&mut self, y: u64) -> Result<&mut EdgeRow<N>> {
        for (identity, row) in self.resampler.terms(y) {
            if self.found != Some(identity) {
                self.found = Some(identity);
                self.finder.find(self.resampler.view, row.cell, &mut self.runs)?;
            }
            self.add_runs(row);
        }
        Ok(&mut self.sums)
    }

    fn add_runs(&mut self, Overlap { within, weight: share, .. }: Overlap) {
        let Resampler { edges, weights, .. } = self.resampler;
        let step =
            |from: [f64; N], to: [f64; N]| std::array::from_fn(|at| (to[at] - from[at]) * share);

        let mut x = edges[0];
        let mut before = [0.0; N];
        for &Run { end, cell } in &self.runs {
            let weight = |ink: Ink| weights[usize::from(ink)][usize::from(cell.is_split())];
            let left = weight(cell.left());
            let next = edges[end as usize];
            self.sums.add_upright(x, step(before, left));
            before = left;
            if let Cell { slope: slope @ (-1 | 1), .. } = cell {
                let (top, bottom) = if slope > 0 { (x, next) } else { (next, x) };
                before = weight(cell.right());
                self.sums.add_slanted(within.map(|y| top + (bottom - top) * y), step(left, before));
            }
            x = next;
        }
        self.sums.add_upright(x, step(before, [0.0; N]));
    }
}
