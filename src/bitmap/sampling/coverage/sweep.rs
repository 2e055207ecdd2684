//! F at the corners of pixels, a line at a time, and the pixels between two lines.

use super::area::{Area, Counter};
use super::leaf::Leaf;
use super::tables::Table;
use super::{Coverage, Cuts, Direction};
use crate::bitmap::level::{BLANK, Id};
use crate::error::Result;
use crate::util::memory::zeroed;

impl<L: Counter, const N: usize> Coverage<L, N> {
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
    /// The terms of the tier in hand, by symbol and column.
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

impl<L: Counter, const N: usize> Sweep<'_, L, N> {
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
        let pixels = self.upper[first..].windows(2).zip(self.lower[first..].windows(2));
        Ok(pixels.map(move |(above, below)| {
            let area = below[1] - below[0] - above[1] + above[0];
            let mean = area.0.map(|sum| (sum.to_f64() * unit) as f32);
            debug_assert!(mean.iter().all(|channel| channel.abs() < 1.001), "a pixel overflows");
            mean
        }))
    }

    /// Works out F at every corner on a line, as `lower`.
    fn sum_line(&mut self, line: u64) -> Result<()> {
        const LINES_AT_ONCE: u64 = 32;
        let coverage = self.coverage;
        let located = self.first_line..self.first_line + self.lines.remainders.len() as u64;
        if !located.contains(&line) {
            let end = (line + LINES_AT_ONCE).min(coverage.down.shown + 1);
            self.lines = coverage.cut(Direction::Down, line..end)?;
            self.first_line = line;
        }

        self.lower_line = Some(line);
        let line = (line - self.first_line) as usize;
        self.lower.fill(Area::default());
        self.ids.fill(coverage.root);
        for tier in (0..coverage.tables.len()).rev() {
            self.descend(tier, line);
        }
        self.add_cells(line);
        Ok(())
    }

    /// Adds one tier's part of F to every corner on a line, and moves each into its child.
    fn descend(&mut self, tier: usize, line: usize) {
        let table = &self.coverage.tables[tier];
        let across = &self.coverage.columns.tiers[tier];
        let down = &self.lines.tiers[tier];
        let children = across.areas.len() / across.strips.len();
        let y = usize::from(down.strips[line]);
        let crossing = Crossing {
            table,
            y,
            counts: table.columns.counts(y),
            cut_by_y: &down.areas[line * children..],
        };

        // A narrow picture has fewer corners than there are terms.
        let is_narrow = self.ids.len() < table.tier.symbols() * table.tier.columns;
        if !is_narrow {
            crossing.list_terms(&mut self.terms);
        }

        let corners = self.lower.chunks_mut(STRETCH).zip(self.ids.chunks_mut(STRETCH));
        let cuts = across.strips.chunks(STRETCH).zip(across.areas.chunks(STRETCH * children));
        for ((sums, ids), (strips, areas)) in corners.zip(cuts) {
            if is_blank(ids) {
                continue;
            }
            let cuts = || strips.iter().copied().zip(areas.chunks_exact(children));
            if table.columns.slots > 1 {
                crossing.add_other_kinds(cuts(), sums, ids);
            }
            if is_narrow {
                crossing.add_unlisted_terms(cuts(), sums, ids);
            } else {
                add_terms(&self.terms, table.tier.columns, (strips, areas), sums, ids);
            }
        }
    }

    /// Adds the cell in which each corner's descent has ended. Both coordinates cut it.
    fn add_cells(&mut self, line: usize) {
        let Coverage { cells, columns, shift, .. } = self.coverage;
        let y = self.lines.remainders[line];
        let sides = self.coverage.sides();

        let cuts = self.ids.chunks(STRETCH).zip(columns.remainders.chunks(STRETCH));
        let stretches =
            self.lower.chunks_mut(STRETCH).zip(cuts).filter(|(_, (ids, _))| !is_blank(ids));
        let corners = stretches
            .flat_map(|(sums, (ids, remainders))| sums.iter_mut().zip(ids.iter().zip(remainders)));

        if cells.iter().any(Leaf::is_split) {
            corners.for_each(|(sum, (&id, &x))| {
                *sum = *sum + cells[usize::from(id)].area([x, y], sides).reduce(*shift);
            });
        } else {
            let per_unit: Vec<_> = cells.iter().map(|cell| cell.area([1, y], sides)).collect();
            corners.for_each(|(sum, (&id, &x))| {
                *sum = *sum + per_unit[usize::from(id)].scaled(x).reduce(*shift);
            });
        }
    }
}

/// Where one line crosses the layouts of one tier.
struct Crossing<'a, L, const N: usize> {
    table: &'a Table<L, N>,
    /// The row of the layouts that holds the line.
    y: usize,
    /// How often each kind of child comes above that row, by symbol, column and slot.
    counts: &'a [u8],
    /// Each child's area above the line.
    cut_by_y: &'a [Area<L, N>],
}

impl<L: Counter, const N: usize> Crossing<'_, L, N> {
    /// `in_row` is the area of the children that are cut by y alone.
    #[inline]
    fn term(&self, symbol: usize, x: usize, in_row: Area<L, N>) -> Term<L, N> {
        let Table { tier, columns, whole, .. } = self.table;
        let at = tier.index(symbol, x, self.y);
        let slot = (symbol * tier.columns + x) * columns.slots;
        Term {
            fixed: whole[at] + in_row,
            cut_by_x: (columns.children[slot], self.counts[slot]),
            next: tier.children[at],
        }
    }

    /// Replaces `terms` with those of every symbol and column.
    fn list_terms(&self, terms: &mut Vec<Term<L, N>>) {
        let tier = &self.table.tier;
        terms.resize(tier.symbols() * tier.columns, Term::blank());
        let (blank, others) = terms.split_at_mut(tier.columns);
        blank.fill(Term::blank());

        for (symbol, terms) in (1..).zip(others.chunks_exact_mut(tier.columns)) {
            let mut in_row = Area::default();
            for (x, term) in terms.iter_mut().enumerate() {
                *term = self.term(symbol, x, in_row);
                in_row = in_row + self.cut_by_y[usize::from(term.next)];
            }
        }
    }

    /// Adds the children cut by x alone that a [`Term`] leaves out. For each corner, `cuts` has its
    /// column of the layouts and each child's area to its left.
    fn add_other_kinds<'a>(
        &self,
        cuts: impl Iterator<Item = (u8, &'a [Area<L, N>])>,
        sums: &mut [Area<L, N>],
        ids: &[Id],
    ) where
        L: 'a,
    {
        let Table { tier, columns, .. } = self.table;
        for ((sum, &id), (x, cut_by_x)) in sums.iter_mut().zip(ids).zip(cuts) {
            let strip = usize::from(id) * tier.columns + usize::from(x);
            let others = strip * columns.slots + 1..(strip + 1) * columns.slots;
            let children = &columns.children[others.clone()];
            for (&child, &count) in children.iter().zip(&self.counts[others]) {
                *sum = *sum + cut_by_x[usize::from(child)].times(count);
            }
        }
    }

    /// Does what [`add_terms`] does, but works out each corner's term as it goes.
    fn add_unlisted_terms<'a>(
        &self,
        cuts: impl Iterator<Item = (u8, &'a [Area<L, N>])>,
        sums: &mut [Area<L, N>],
        ids: &mut [Id],
    ) where
        L: 'a,
    {
        for ((sum, id), (x, cut_by_x)) in sums.iter_mut().zip(ids).zip(cuts) {
            let symbol = usize::from(*id);
            let x = usize::from(x);
            let in_row = self.table.rows.sum(symbol, self.y, x, self.cut_by_y);
            self.term(symbol, x, in_row).add(sum, id, cut_by_x);
        }
    }
}

/// Adds to each corner the term of its symbol and its strip. Most of the time goes here, and apart
/// from its caller the loop keeps everything in registers.
#[inline(never)]
fn add_terms<L: Counter, const N: usize>(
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
            let (_, count) = term.cut_by_x;
            *sum = *sum + term.fixed + area.times(count);
            *id = term.next;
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

impl<L: Counter, const N: usize> Term<L, N> {
    fn blank() -> Self {
        Self { fixed: Area::default(), cut_by_x: (BLANK, 0), next: BLANK }
    }

    fn add(self, sum: &mut Area<L, N>, id: &mut Id, cut_by_x: &[Area<L, N>]) {
        let (child, count) = self.cut_by_x;
        *sum = *sum + self.fixed + cut_by_x[usize::from(child)].times(count);
        *id = self.next;
    }
}
