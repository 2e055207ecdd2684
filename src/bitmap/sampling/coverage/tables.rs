//! What a tier's layouts add to F, counted ahead of time.

use super::area::{Area, Counter, Exact};
use crate::bitmap::level::Id;
use crate::bitmap::sampling::tiers::Tier;

/// The columns of a tier's layouts, or their rows. A boundary between pixels runs along one such
/// *strip*, and cuts every child in it at the same place.
pub(super) struct Strips<const N: usize> {
    /// The strips in a layout, and the children in a strip.
    pub count: usize,
    length: usize,
    /// The most distinct children that any strip has, those without weight aside.
    pub slots: usize,
    /// Those children, by symbol, strip and slot.
    pub children: Vec<Id>,
    /// How often each comes before a position in its strip: by position, then as `children`.
    counts: Vec<u8>,
    /// The area of the strips before each, by symbol and strip.
    before: Vec<Exact<N>>,
}

impl<const N: usize> Strips<N> {
    /// `child` takes a symbol, a strip and a position in it. `areas` are those of the children.
    fn new(
        [symbols, count, length]: [usize; 3],
        child: impl Fn(usize, usize, usize) -> Id,
        areas: &[Option<Exact<N>>],
    ) -> Self {
        let child = |strip: usize, position: usize| child(strip / count, strip % count, position);
        let distinct = |strip: usize| {
            let mut ids: Vec<Id> = (0..length).map(|position| child(strip, position)).collect();
            ids.retain(|&id| areas[usize::from(id)].is_some());
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        let lists: Vec<Vec<Id>> = (0..symbols * count).map(distinct).collect();
        let slots = lists.iter().map(Vec::len).max().unwrap_or(0).max(1);

        let stride = lists.len() * slots;
        let mut children = vec![0; stride];
        let mut counts = vec![0; stride];
        for (list, children) in lists.iter().zip(children.chunks_mut(slots)) {
            children[..list.len()].copy_from_slice(list);
        }

        for position in 0..length {
            counts.extend_from_within(position * stride..);
            for (strip, list) in lists.iter().enumerate() {
                if let Ok(slot) = list.binary_search(&child(strip, position)) {
                    counts[(position + 1) * stride + strip * slots + slot] += 1;
                }
            }
        }

        let mut strips = Self { count, length, slots, children, counts, before: Vec::new() };
        let areas: Vec<Exact<N>> = areas.iter().map(|area| area.unwrap_or_default()).collect();
        for symbol in 0..symbols {
            strips.before.push(Exact::default());
            for strip in 0..count - 1 {
                strips.before.push(strips.area_before(symbol, strip, &areas));
            }
        }
        strips
    }

    /// How often each of [`children`](Self::children) comes before `position`.
    pub fn counts(&self, position: usize) -> &[u8] {
        &self.counts[position * self.children.len()..][..self.children.len()]
    }

    /// The sum of `cut` over the children that come before `position` in a strip.
    #[inline]
    pub fn sum<L: Counter>(
        &self,
        symbol: usize,
        strip: usize,
        position: usize,
        cut: &[Area<L, N>],
    ) -> Area<L, N> {
        let first = (symbol * self.count + strip) * self.slots;
        let slots = first..first + self.slots;
        let terms = self.children[slots.clone()].iter().zip(&self.counts(position)[slots]);
        terms.fold(Area::default(), |sum, (&id, &count)| sum + cut[usize::from(id)].times(count))
    }

    /// A symbol's area before a boundary in `strip`, given the children's.
    #[inline(always)]
    pub fn area_before(&self, symbol: usize, strip: usize, cut: &[Exact<N>]) -> Exact<N> {
        self.before[symbol * self.count + strip] + self.sum(symbol, strip, self.length, cut)
    }
}

pub(super) struct Table<L, const N: usize> {
    pub tier: Tier,
    pub columns: Strips<N>,
    pub rows: Strips<N>,
    /// For each position, as in the tier, the area of the children wholly above and to its left.
    pub whole: Vec<Area<L, N>>,
}

impl<L: Counter, const N: usize> Table<L, N> {
    /// Takes the area of each child, or none if no part of it has weight, and replaces them with
    /// those of the tier's own symbols.
    pub fn new(tier: Tier, areas: &mut Vec<Option<Exact<N>>>, shift: u32) -> Self {
        let symbols = tier.symbols();
        let child = |symbol, x, y| tier.children[tier.index(symbol, x, y)];
        let transposed = |symbol, y, x| child(symbol, x, y);
        let columns = Strips::new([symbols, tier.columns, tier.rows], child, areas);
        let rows = Strips::new([symbols, tier.rows, tier.columns], transposed, areas);

        let mut whole = Vec::with_capacity(tier.children.len());
        let mut totals = Vec::new();
        for (symbol, layout) in tier.children.chunks(tier.columns * tier.rows).enumerate() {
            let mut above = vec![Exact::default(); tier.columns + 1];
            for row in layout.chunks(tier.columns) {
                whole.extend(above[..tier.columns].iter().map(|area| area.reduce(shift)));
                let mut in_row = Exact::default();
                for (above, &id) in above[1..].iter_mut().zip(row) {
                    in_row = in_row + areas[usize::from(id)].unwrap_or_default();
                    *above = *above + in_row;
                }
            }

            let total = above[tier.columns];
            if cfg!(debug_assertions) {
                let areas: Vec<_> = areas.iter().map(|area| area.unwrap_or_default()).collect();
                for strips in [&columns, &rows] {
                    let by_strips = strips.area_before(symbol, strips.count - 1, &areas);
                    assert!(by_strips == total, "rows and columns add up to the block");
                }
            }
            let has_weight = layout.iter().any(|&id| areas[usize::from(id)].is_some());
            totals.push(has_weight.then_some(total));
        }
        *areas = totals;
        Self { tier, columns, rows, whole }
    }
}
