//! A figure whose cells are the blocks of a higher level.

use std::iter::successors;
use std::sync::Arc;

use super::level::{Id, Level, Symbol};
use super::{Cell, Figure, Ink, View};
use crate::geometry::Axes;

/// What is known of the two halves of a block. A block of triangles has a diagonal, as their cells
/// do, and so still makes a triangle when it is taken as a cell. Any other has equal halves.
#[derive(Clone, Copy)]
pub(crate) struct Halves<T> {
    pub upper: T,
    pub lower: T,
    slope: i8,
}

impl View<'_> {
    /// The columns and rows of a level's blocks.
    pub fn block_size(self, level: usize) -> Axes<u64> {
        self.levels[level].size()
    }

    /// For each level from single cells up, a summary of each of its symbols. `merge` makes one
    /// summary from those of equally large parts.
    pub fn summaries<T: Copy>(
        self,
        of_ink: impl Fn(Ink) -> T,
        merge: impl Fn(&[T]) -> T,
    ) -> impl Iterator<Item = Vec<Halves<T>>> {
        let of_cell = |&Cell { upper, lower, slope }| Halves {
            upper: of_ink(upper),
            lower: of_ink(lower),
            slope,
        };
        let cells = self.levels[0].cells.iter().map(of_cell).collect();
        let mut levels = self.levels[1..].iter();
        let mut parts = Vec::new();
        successors(Some(cells), move |below: &Vec<Halves<T>>| {
            let level = levels.next()?;
            let of_symbol = |symbol: &Symbol| {
                halves_of_triangles(level, &symbol.layout, below, &merge)
                    .unwrap_or_else(|| whole(&symbol.layout, below, &mut parts, &merge))
            };
            Some(level.symbols.iter().map(of_symbol).collect())
        })
    }
}

impl Figure {
    /// Each block of a level as one cell, in the ink for its summary. The window grows to whole
    /// blocks.
    pub fn coarsened<T>(
        &self,
        level: usize,
        summaries: &[Halves<T>],
        ink: impl Fn(&T) -> Ink,
    ) -> Self {
        let cell = |id: usize| {
            let Halves { upper, lower, slope } = &summaries[id];
            Cell::split(ink(upper), ink(lower), *slope)
        };
        let window = self.window.in_blocks_of(self.view().levels[level].size());
        Self {
            stack: Arc::new(self.stack.rebuilt(level, &|_| None, &cell)),
            window,
            is_inverted: false,
        }
    }
}

/// The summary of a block without a diagonal, from those of the level below. `parts` is scratch
/// space.
fn whole<T: Copy>(
    layout: &[Id],
    below: &[Halves<T>],
    parts: &mut Vec<T>,
    merge: impl Fn(&[T]) -> T,
) -> Halves<T> {
    parts.clear();
    parts.extend(layout.iter().map(|&id| match &below[usize::from(id)] {
        child if child.slope == 0 => child.upper,
        child => merge(&[child.upper, child.lower]),
    }));
    let whole = merge(parts);
    Halves { upper: whole, lower: whole, slope: 0 }
}

/// The summary of a block, if the diagonals of its children run all through it.
fn halves_of_triangles<T: Copy>(
    level: &Level,
    layout: &[Id],
    below: &[Halves<T>],
    merge: impl Fn(&[T]) -> T,
) -> Option<Halves<T>> {
    let side = level.columns;
    let child = |x: usize, y: usize| &below[usize::from(layout[y * side + x])];
    let diagonal = |slope: i8, x: usize| if slope > 0 { x } else { side - 1 - x };
    let runs_through = |&slope: &i8| {
        level.rows == side && (0..side).all(|x| child(x, diagonal(slope, x)).slope == slope)
    };
    let slope = [1, -1].into_iter().find(runs_through)?;

    let mut above = Vec::new();
    let mut beneath = Vec::new();
    for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
        let Halves { upper, lower, .. } = *child(x, y);
        if y <= diagonal(slope, x) { &mut above } else { &mut beneath }.push(upper);
        if y < diagonal(slope, x) { &mut above } else { &mut beneath }.push(lower);
    }
    Some(Halves { upper: merge(&above), lower: merge(&beneath), slope })
}
