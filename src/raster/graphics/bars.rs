//! A shape that is only rectangles of whole pixels.
//!
//! They are held by their columns and rows. So a grid is two short lists, and all the rows that
//! cross only its upright lines are known to be equal.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Brush, Graphic, RowPaint, pixels_under};
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Axes, Segment, Span};
use crate::scene::Page;
use crate::util::memory::zeroed;

/// The first pixel of a bar along one axis, and the one after its last.
type Stretch = (u64, u64);

#[derive(Debug)]
pub(super) struct Bars {
    extent: Axes<Range<u64>>,
    brush: Brush,
    lattices: Vec<Lattice>,
}

/// A rectangle wherever one of the columns crosses one of the rows.
#[derive(Debug)]
struct Lattice {
    columns: Vec<Stretch>,
    /// In order, and apart.
    rows: Vec<Stretch>,
}

impl Bars {
    /// None if the path has anything but rectangles.
    pub fn new(path: &[Segment], brush: Brush, page: &Page) -> Option<Self> {
        let stretch = |span: Span| {
            let is_whole = span.start.fract() == 0.0 && span.length.fract() == 0.0;
            is_whole.then(|| (span.start as u64, span.end() as u64))
        };
        let mut columns_by_rows: BTreeMap<Stretch, Vec<Stretch>> = BTreeMap::new();
        for segment in path {
            let Segment::Rectangle(bounds) = segment else { return None };
            let Axes { x, y } = bounds.map(stretch).both()?;
            columns_by_rows.entry(y).or_default().push(x);
        }

        let mut rows_by_columns: BTreeMap<Vec<Stretch>, Vec<Stretch>> = BTreeMap::new();
        for ((top, bottom), columns) in columns_by_rows {
            let rows = rows_by_columns.entry(columns).or_default();
            match rows.last_mut() {
                Some((_, end)) if top <= *end => *end = bottom.max(*end),
                _ => rows.push((top, bottom)),
            }
        }
        let lattices = rows_by_columns.into_iter().map(|(columns, rows)| Lattice { columns, rows });
        let extent = pixels_under(Segment::reach_of(path).unwrap_or_default(), page);
        Some(Self { extent, brush, lattices: lattices.collect() })
    }
}

impl Lattice {
    fn crosses_row(&self, y: u64) -> bool {
        let first_below = self.rows.partition_point(|&(_, bottom)| bottom <= y);
        self.rows.get(first_below).is_some_and(|&(top, _)| top <= y)
    }
}

impl Graphic for Bars {
    fn extent(&self) -> &Axes<Range<u64>> {
        &self.extent
    }

    fn colors(&self) -> Vec<Color> {
        self.brush.colors()
    }

    fn has_shades(&self) -> bool {
        false
    }

    fn identify_row(&self, y: u64, identity: &mut Vec<u64>) {
        let crossing = (0..).zip(&self.lattices).filter(|(_, lattice)| lattice.crosses_row(y));
        identity.extend(crossing.map(|(index, _)| index));
    }

    fn row_paint(&self) -> Result<RowPaint<'_>> {
        let Range { start: left, end: right } = self.extent.x;
        let mut coverage: Vec<u8> = zeroed(right - left)?;
        Ok(Box::new(move |y, mut row| {
            coverage.fill(0);
            let crossing = self.lattices.iter().filter(|lattice| lattice.crosses_row(y));
            for &(start, end) in crossing.flat_map(|lattice| &lattice.columns) {
                let [start, end] = [start, end].map(|x| (x.min(right) - left) as usize);
                coverage[start..end].fill(u8::MAX);
            }
            self.brush.paint(&coverage, &mut row);
            Ok(())
        }))
    }

    fn footprint(&self) -> usize {
        let stretches = |lattice: &Lattice| lattice.columns.len() + lattice.rows.len();
        self.lattices.iter().map(stretches).sum::<usize>() * size_of::<Stretch>()
    }
}
