//! What the rest of the library, and other programs, may ask of a pattern. Its rules stay private.

use super::{CellShape, Pattern};

impl Pattern {
    /// The greatest depth whose sides fit in 64 bits.
    pub fn deepest(&self) -> u32 {
        // Every step at least doubles one of the two sides.
        (0..2 * u64::BITS).rfind(|&depth| self.size(depth).is_some()).unwrap_or(0)
    }

    /// The columns and rows of cells at a depth, unless it is past the [deepest](Self::deepest).
    pub fn size(&self, depth: u32) -> Option<(u64, u64)> {
        self.grid_size(depth).map(|(columns, rows)| (columns - self.rules.trimmed, rows))
    }

    /// The same with any blank column that the picture leaves out, as `triangle` does its last.
    /// Each depth's grid is a whole multiple of the one before.
    pub fn grid_size(&self, depth: u32) -> Option<(u64, u64)> {
        self.rules.size(depth)
    }

    /// What its cells look like.
    pub fn cell_shape(&self) -> CellShape {
        if self.rules.slopes.is_empty() { CellShape::Square } else { CellShape::HalfTriangle }
    }

    /// The box-counting dimension of the figure that the depths tend to, to twelve places. There is
    /// none if the ink dies out, or if a step divides both sides, and not equally. A sequence has
    /// that of its last mask.
    ///
    /// ```
    /// use fractal_export::Pattern;
    ///
    /// assert_eq!(Pattern::carpet().dimension(), Some(1.892789260714));
    /// assert_eq!("hilbert".parse::<Pattern>()?.dimension(), Some(2.0));
    /// assert_eq!("101/111".parse::<Pattern>()?.dimension(), None);
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    pub fn dimension(&self) -> Option<f64> {
        self.rules.stated_dimension.or_else(|| self.rules.dimension())
    }

    /// Whether its copies lie in rows and columns. In the triangles, one straddles two others.
    pub(crate) fn has_blocks_in_a_grid(&self) -> bool {
        self.rules.start.size() == (1, 1)
    }

    /// Whether it cuts holes that stay empty, and so can be [coloured by
    /// level](crate::ColorBy::Level).
    pub fn has_holes(&self) -> bool {
        self.rules.cuts_holes()
    }

    /// Whether its cells have more than one ink, which then get a colour each by default.
    pub fn has_several_inks(&self) -> bool {
        self.inks.len() > 1
    }

    /// The number of its last ink.
    pub(crate) fn last_ink(&self) -> usize {
        self.inks.last().copied().unwrap_or(0).into()
    }

    /// How many sizes of hole a depth can have: one for each step, and any in the motifs.
    pub(crate) fn hole_levels(&self, depth: u32) -> usize {
        let mut motifs = self.rules.marked_holes.iter().flat_map(|holes| &holes.motifs);
        depth as usize + usize::from(motifs.any(|cuts| cuts.entries.contains(&1)))
    }

    /// How many copies the first step places.
    pub(crate) fn copy_count(&self) -> usize {
        self.rules.copy_count()
    }
}
