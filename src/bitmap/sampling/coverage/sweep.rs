//! F at the corners of pixels, a line at a time, and the pixels between two lines.

use super::area::{Area, Lane};
use super::leaf::Leaf;
use super::tables::Table;
use super::{Coverage, Cuts, Direction};
use crate::bitmap::level::{BLANK, Id};
use crate::error::Result;
use crate::memory::zeroed;

impl<L: Lane, const N: usize> Coverage<L, N> {
    pub fn sweep(&self) -> Result<Sweep<'_, L, N>> {
        let points = self.across.shown + 1;
        Ok(Sweep {
            coverage: self,
            lines: self.cut(Direction::Down, 0..0)?,
            first_line: 0,
            upper: zeroed(points)?,
            lower: zeroed(points)?,
            lower_line: None,
            ids: zeroed(points)?,
            terms: Vec::new(),
        })
    }
}

/// Works out rows of pixels, most quickly from top to bottom.
pub(crate) struct Sweep<'a, L, const N: usize> {
    coverage: &'a Coverage<L, N>,
    /// Some *lines*, which are the boundaries between rows, from `first_line` on.
    lines: Cuts<L, N>,
    first_line: u64,
    /// F at every corner above the row, and below it.
    upper: Vec<Area<L, N>>,
    lower: Vec<Area<L, N>>,
    lower_line: Option<u64>,
    /// For each corner, the symbol that its descent has reached.
    ids: Vec<Id>,
    /// By symbol and column.
    terms: Vec<Term<L, N>>,
}

/// What one column of one symbol's layout adds to F on the current line.
#[derive(Clone, Copy)]
struct Term<L, const N: usize> {
    /// The area of the whole children, and of those cut by y alone.
    fixed: Area<L, N>,
    /// The first kind of child that is cut by x alone, and its count. Most strips have no other.
    cut_by_x: (Id, u8),
    /// The child that holds the point.
    next: Id,
}

impl<L: Lane, const N: usize> Sweep<'_, L, N> {
    /// The mean weight of each pixel in row `y`, from the `first` on.
    pub fn row(&mut self, y: u64, first: usize) -> Result<impl Iterator<Item = [f32; N]>> {
        if self.lower_line != Some(y + 1) {
            if self.lower_line != Some(y) {
                self.sum_line(y)?;
            }
            std::mem::swap(&mut self.upper, &mut self.lower);
            self.sum_line(y + 1)?;
        }
        let Coverage { across, down, shift, weight_bits, .. } = self.coverage;
        let unit =
            2_f64.powi(*shift as i32 - *weight_bits as i32) / (across.pixel() * down.pixel());
        Ok(self.upper[first..].windows(2).zip(self.lower[first..].windows(2)).map(
            move |(above, below)| {
                let area = below[1] - below[0] - above[1] + above[0];
                let mean = area.0.map(|lane| (lane.to_f64() * unit) as f32);
                debug_assert!(
                    mean.iter().all(|channel| channel.abs() < 1.001),
                    "a pixel overflows"
                );
                mean
            },
        ))
    }

    /// Works out F at every corner on a line, as `lower`.
    fn sum_line(&mut self, line: u64) -> Result<()> {
        const LINES_AT_ONCE: u64 = 32;
        let coverage = self.coverage;
        if !(self.first_line..self.first_line + self.lines.remainders.len() as u64).contains(&line)
        {
            let end = (line + LINES_AT_ONCE).min(coverage.down.shown + 1);
            (self.lines, self.first_line) = (coverage.cut(Direction::Down, line..end)?, line);
        }
        self.lower_line = Some(line);
        let line = (line - self.first_line) as usize;
        self.lower.fill(Area::default());
        self.ids.fill(coverage.root);
        for tier in (0..coverage.tables.len()).rev() {
            self.descend(tier, line);
        }
        // The descent ends in a cell, which is cut by both coordinates.
        let y = self.lines.remainders[line];
        let sides = coverage.sides();
        let cuts = self.ids.chunks(STRETCH).zip(coverage.columns.remainders.chunks(STRETCH));
        let stretches =
            self.lower.chunks_mut(STRETCH).zip(cuts).filter(|(_, (ids, _))| !is_blank(ids));
        let corners = stretches
            .flat_map(|(sums, (ids, remainders))| sums.iter_mut().zip(ids.iter().zip(remainders)));
        if coverage.cells.iter().any(Leaf::is_split) {
            corners.for_each(|(sum, (&id, &x))| {
                *sum = *sum
                    + coverage.cells[usize::from(id)].area([x, y], sides).reduce(coverage.shift);
            });
        } else {
            let per_unit: Vec<_> =
                coverage.cells.iter().map(|cell| cell.area([1, y], sides)).collect();
            corners.for_each(|(sum, (&id, &x))| {
                *sum = *sum + per_unit[usize::from(id)].scaled(x).reduce(coverage.shift);
            });
        }
        Ok(())
    }

    /// Adds one tier's part of F to every corner on a line, and moves each into its child.
    fn descend(&mut self, index: usize, line: usize) {
        let Table { tier, columns, rows, whole } = &self.coverage.tables[index];
        let (across, down) = (&self.coverage.columns.tiers[index], &self.lines.tiers[index]);
        let children = across.areas.len() / across.strips.len();
        let y = usize::from(down.strips[line]);
        let cut_by_y = &down.areas[line * children..];
        let counts = columns.counts(y);
        let slots = columns.slots;
        // `in_row` is the area of the children that are cut by y alone.
        let term = |symbol: usize, x: usize, in_row: Area<L, N>| {
            let at = tier.index(symbol, x, y);
            let slot = (symbol * tier.columns + x) * slots;
            Term {
                fixed: whole[at] + in_row,
                cut_by_x: (columns.children[slot], counts[slot]),
                next: tier.children[at],
            }
        };
        // A narrow picture has fewer corners than there are terms.
        let is_narrow = self.ids.len() < tier.symbols() * tier.columns;
        if !is_narrow {
            self.terms.resize(tier.symbols() * tier.columns, Term::blank());
            let (blank, others) = self.terms.split_at_mut(tier.columns);
            blank.fill(Term::blank());
            for (symbol, terms) in (1..).zip(others.chunks_exact_mut(tier.columns)) {
                let mut in_row = Area::default();
                for (x, slot) in terms.iter_mut().enumerate() {
                    *slot = term(symbol, x, in_row);
                    in_row = in_row + cut_by_y[usize::from(slot.next)];
                }
            }
        }
        let (terms, strip) =
            (&self.terms[..], |id: Id, x: u8| usize::from(id) * tier.columns + usize::from(x));
        let cuts = across.strips.chunks(STRETCH).zip(across.areas.chunks(STRETCH * children));
        for ((sums, ids), (strips, areas)) in
            self.lower.chunks_mut(STRETCH).zip(self.ids.chunks_mut(STRETCH)).zip(cuts)
        {
            if is_blank(ids) {
                continue;
            }
            let corners = || strips.iter().zip(areas.chunks_exact(children));
            if slots > 1 {
                for ((sum, &id), (&x, cut_by_x)) in sums.iter_mut().zip(&*ids).zip(corners()) {
                    let others = strip(id, x) * slots + 1..(strip(id, x) + 1) * slots;
                    for (&child, &count) in
                        columns.children[others.clone()].iter().zip(&counts[others])
                    {
                        *sum = *sum + cut_by_x[usize::from(child)].times(count);
                    }
                }
            }
            if is_narrow {
                for ((sum, id), (&x, cut_by_x)) in sums.iter_mut().zip(ids).zip(corners()) {
                    let symbol = usize::from(*id);
                    let x = usize::from(x);
                    term(symbol, x, rows.sum(symbol, y, x, cut_by_y)).add(sum, id, cut_by_x);
                }
            } else {
                add_terms(terms, tier.columns, (strips, areas), sums, ids);
            }
        }
    }
}

/// Adds to each corner the term of its symbol and its strip. Most of the time goes here, and apart
/// from its caller the loop keeps everything in registers.
#[inline(never)]
fn add_terms<L: Lane, const N: usize>(
    terms: &[Term<L, N>],
    columns: usize,
    (strips, areas): (&[u8], &[Area<L, N>]),
    sums: &mut [Area<L, N>],
    ids: &mut [Id],
) {
    let term = |id: Id, x: u8| terms[usize::from(id) * columns + usize::from(x)];
    let corners = sums.iter_mut().zip(ids).zip(strips);
    let children = areas.len() / strips.len();
    if children == 2 {
        // A mask has one child beside the blank one, which spares this loop a look-up.
        for (((sum, id), &x), &[_, area]) in corners.zip(areas.as_chunks().0) {
            let term = term(*id, x);
            (*sum, *id) = (*sum + term.fixed + area.times(term.cut_by_x.1), term.next);
        }
    } else {
        for (((sum, id), &x), cut_by_x) in corners.zip(areas.chunks_exact(children)) {
            term(*id, x).add(sum, id, cut_by_x);
        }
    }
}

/// Corners are taken so many at a time, and passed over once they have all reached a blank block.
const STRETCH: usize = 256;

fn is_blank(ids: &[Id]) -> bool {
    ids.iter().fold(BLANK, |any, id| any | id) == BLANK
}

impl<L: Lane, const N: usize> Term<L, N> {
    fn blank() -> Self {
        Self { fixed: Area::default(), cut_by_x: (BLANK, 0), next: BLANK }
    }

    fn add(self, sum: &mut Area<L, N>, id: &mut Id, cut_by_x: &[Area<L, N>]) {
        let (child, count) = self.cut_by_x;
        (*sum, *id) = (*sum + self.fixed + cut_by_x[usize::from(child)].times(count), self.next);
    }
}
