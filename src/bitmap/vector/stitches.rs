//! Shapes that hide the seams between blocks.
//!
//! Renderers smooth each block's edges alone, which would leave a light line between neighbours.
//! So a *stitch*, at least two cells across, lies over a seam wherever both sides are ink, or one
//! is and a later layer covers the other.

use std::ops::Range;

use super::{COVERED, DRAWN, Trapezoid};
use crate::bitmap::runs::{Orientation, Run, RunFinder};
use crate::bitmap::{Cell, Ink, View};
use crate::error::Result;
use crate::geometry::Axes;

/// A stitch hides the seam only in pixels that it fills, so it is widened by up to this many lines
/// that are ink all along it.
const FARTHEST: usize = 63;

/// With fewer cells to a pixel, the narrowest stitch is a pixel wide.
const FEWEST_CELLS_FOR_PATCHES: u64 = 3;

/// Widening is a nicety, which an intricate picture can do without.
const MOST_WIDENING_WORK: usize = 4_000_000;

/// Bounds the search for stitches, which may find none.
const MOST_WORK: usize = 64_000_000;

pub(super) struct Stitcher<'a> {
    rows: RunFinder<'a>,
    columns: RunFinder<'a>,
    /// The cells of a pixel.
    pixel: Axes<u64>,
    /// How many runs have been found: a measure of the time spent.
    pub work: usize,
}

impl<'a> Stitcher<'a> {
    pub fn new(view: View<'a>, pixel: Axes<u64>) -> Self {
        Self {
            rows: RunFinder::new(view, Orientation::Row),
            columns: RunFinder::new(view, Orientation::Column),
            pixel,
            work: 0,
        }
    }

    fn runs(&mut self, view: View<'_>, line: Orientation, index: u64) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        let lines = if line == Orientation::Row { &mut self.rows } else { &mut self.columns };
        lines.find(view, index, &mut runs)?;
        self.work += runs.len();
        if self.work > MOST_WORK {
            return Err(super::too_intricate());
        }
        Ok(runs)
    }

    /// Where the inks on the two sides of the seam before a line are a pair that `needs` joining.
    fn stretches(
        &mut self,
        view: View<'_>,
        line: Orientation,
        seam: u64,
        needs: fn([Ink; 2]) -> bool,
    ) -> Result<Vec<Range<u64>>> {
        let before = self.runs(view, line, seam - 1)?;
        let after = self.runs(view, line, seam)?;

        let mut stretches: Vec<Range<u64>> = Vec::new();
        for (along, one, other) in beside(&before, &after) {
            let inks = [one.upper.min(other.upper), one.upper.max(other.upper)];
            if one.is_split() || other.is_split() || !needs(inks) {
                continue;
            }
            match stretches.last_mut() {
                Some(last) if last.end == along.start => last.end = along.end,
                _ => stretches.push(along),
            }
        }

        // One cell more goes round the corners of the ink, under whatever covers them.
        let is_inked =
            |at: u64| [&before, &after].into_iter().all(|runs| is_inked(runs, at..at + 1));
        for stretch in &mut stretches {
            if stretch.start > 0 && is_inked(stretch.start - 1) {
                stretch.start -= 1;
            }
            if is_inked(stretch.end) {
                stretch.end += 1;
            }
        }
        Ok(stretches)
    }

    /// Stitches two cells across, wherever ink meets covered cells inside a leaf.
    pub fn underlaps(&mut self, view: View<'_>) -> Result<Vec<Trapezoid>> {
        let inks = view.symbol().inks;
        if !inks.has(DRAWN) || !inks.has(COVERED) {
            return Ok(Vec::new());
        }

        let mut shapes = Vec::new();
        for line in [Orientation::Row, Orientation::Column] {
            for seam in 1..line_count(view, line) {
                for along in self.stretches(view, line, seam, |inks| inks == [DRAWN, COVERED])? {
                    shapes.push(line.rect(along, seam - 1..seam + 1).into());
                }
            }
        }
        Ok(shapes)
    }

    /// The stitches for the seam before one row or column of the view's window.
    pub fn stitches(
        &mut self,
        view: View<'_>,
        line: Orientation,
        seam: u64,
    ) -> Result<Vec<Trapezoid>> {
        let stretches = self.stretches(view, line, seam, |[lower, _]| lower == DRAWN)?;
        let count = line_count(view, line);
        let first = seam - 1 - self.inked_lines(view, line, (0..seam - 1).rev(), &stretches)?;
        let end = seam + 1 + self.inked_lines(view, line, seam + 1..count, &stretches)?;
        // A stitch draws its ink a second time, which darkens any pixel that it does not fill. One
        // that reached farther than it is long would fill no more of them.
        let stitch = |along: &Range<u64>| {
            let reach = along.end - along.start;
            line.rect(along.clone(), first.max(seam.saturating_sub(reach))..end.min(seam + reach))
                .into()
        };
        let mut stitches: Vec<Trapezoid> = stretches.iter().map(stitch).collect();
        let least_reach = (seam - first).min(end - seam);
        stitches.extend(self.patches(view, line, seam, stretches, least_reach)?);
        Ok(stitches)
    }

    /// Where cells are far under a pixel, one thin place keeps a whole seam's stitches narrower than
    /// a pixel. So the solid parts of the `stretches` get *patches*, which reach half a pixel and a
    /// whole one to each side, if that is farther than the stitches do.
    fn patches(
        &mut self,
        view: View<'_>,
        line: Orientation,
        seam: u64,
        mut stretches: Vec<Range<u64>>,
        stitches_reach: u64,
    ) -> Result<Vec<Trapezoid>> {
        let pixel = if line == Orientation::Row { self.pixel.y } else { self.pixel.x };
        let farthest = pixel.min(seam).min(line_count(view, line) - seam);
        let mut patches = Vec::new();
        if pixel < FEWEST_CELLS_FOR_PATCHES || farthest <= stitches_reach {
            return Ok(patches);
        }
        for reach in 2..=farthest {
            if stretches.is_empty() || self.work > MOST_WIDENING_WORK {
                break;
            }
            for index in [seam - reach, seam + reach - 1] {
                stretches = inked_parts(&self.runs(view, line, index)?, &stretches);
            }
            stretches.retain(|along| along.end - along.start >= pixel);
            if reach > stitches_reach && [pixel.div_ceil(2), farthest].contains(&reach) {
                let patch =
                    |along: &Range<u64>| line.rect(along.clone(), seam - reach..seam + reach);
                patches.extend(stretches.iter().map(patch).map(Trapezoid::from));
            }
        }
        Ok(patches)
    }

    /// How many of the first of `indices` are lines with ink all along `stretches`.
    fn inked_lines(
        &mut self,
        view: View<'_>,
        line: Orientation,
        indices: impl Iterator<Item = u64>,
        stretches: &[Range<u64>],
    ) -> Result<u64> {
        let mut count = 0;
        for index in indices.take(FARTHEST) {
            if stretches.is_empty() || self.work > MOST_WIDENING_WORK {
                break;
            }
            let runs = self.runs(view, line, index)?;
            if !stretches.iter().all(|stretch| is_inked(&runs, stretch.clone())) {
                break;
            }
            count += 1;
        }
        Ok(count)
    }
}

/// How many rows, or columns, the window has.
fn line_count(view: View<'_>, line: Orientation) -> u64 {
    if line == Orientation::Row { view.window.height } else { view.window.width }
}

/// Whether a line has these cells, and no part of them is background.
fn is_inked(runs: &[Run], cells: Range<u64>) -> bool {
    let run_at = |cell: u64| runs.partition_point(|run| run.end <= cell);
    let runs = runs.get(run_at(cells.start)..=run_at(cells.end - 1));
    runs.is_some_and(|runs| runs.iter().all(|run| run.cell.upper != 0 && run.cell.lower != 0))
}

/// The parts of some stretches of a line that have no background.
fn inked_parts(runs: &[Run], stretches: &[Range<u64>]) -> Vec<Range<u64>> {
    let mut parts: Vec<Range<u64>> = Vec::new();
    for stretch in stretches {
        let mut start = stretch.start;
        for run in &runs[runs.partition_point(|run| run.end <= start)..] {
            let part = start..run.end.min(stretch.end);
            start = part.end;
            match parts.last_mut() {
                _ if part.is_empty() => break,
                _ if run.cell.upper == 0 || run.cell.lower == 0 => {}
                Some(last) if last.end == part.start => last.end = part.end,
                _ => parts.push(part),
            }
        }
    }
    parts
}

/// Two equally long lines, cut wherever either changes.
fn beside<'a>(one: &'a [Run], other: &'a [Run]) -> impl Iterator<Item = (Range<u64>, Cell, Cell)> {
    let mut i = 0;
    let mut j = 0;
    let mut start = 0;
    std::iter::from_fn(move || {
        let &a = one.get(i)?;
        let &b = other.get(j)?;
        let end = a.end.min(b.end);
        i += usize::from(a.end == end);
        j += usize::from(b.end == end);
        Some((std::mem::replace(&mut start, end)..end, a.cell, b.cell))
    })
}
