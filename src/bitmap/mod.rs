//! The cells of a pattern at one depth, and all geometry on them.
//!
//! A bitmap is a stack of [`Level`]s and never holds its cells. The modules here answer questions
//! about a [`View`] of it by walking that stack.

mod bands;
mod bits;
mod blocks;
mod contours;
mod coverage;
mod level;
mod lines;
mod rect;
mod rectangles;
mod rows;
mod view;

pub(crate) use bits::SLACK;
pub(crate) use blocks::{Block, Blocks, MOST_REFERENCES};
pub(crate) use contours::Segment;
pub(crate) use coverage::{Coverage, Edges};
use level::Level;
pub(crate) use rect::Rect;
pub(crate) use rows::RowPainter;
pub(crate) use view::View;

use crate::error::{Error, Result};
use crate::pattern::Pattern;

/// The cells of a [`Pattern`] at one depth.
///
/// Cells are worked out when asked for, so a bitmap is cheap at any depth.
///
/// ```
/// use fractal_export::{Bitmap, Pattern};
///
/// let bitmap = Bitmap::new(&Pattern::carpet(), 2)?;
/// assert_eq!((bitmap.width(), bitmap.height()), (9, 9));
/// assert_eq!(bitmap.filled_cells(), 64);
/// assert!(bitmap.is_filled(0, 0) && !bitmap.is_filled(4, 4));
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bitmap {
    pattern: Pattern,
    /// One cell, the motif, then one level per depth.
    levels: Vec<Level>,
}

/// The index in the stack of the level that is depth 0.
const MOTIF_LEVEL: usize = 1;

impl Bitmap {
    /// The pattern after `depth` applications of its rule.
    ///
    /// # Errors
    ///
    /// If a side would not fit in 64 bits.
    pub fn new(pattern: &Pattern, depth: u32) -> Result<Self> {
        let mut levels = vec![Level::cell()];
        levels.extend(levels[0].arranged(&pattern.motif, 1));
        let mut step = Some(pattern.step);
        for deepest in 0..depth {
            let below = &levels[levels.len() - 1];
            let Some(level) = step.and_then(|step| below.arranged(&pattern.rule, step)) else {
                let name = pattern.name();
                return Err(Error::too_large(format!(
                    "{name} at depth {depth} has sides too long to count in 64 bits"
                ))
                .with_hint(format!("the deepest {name} is {deepest}")));
            };
            step = level.step.checked_mul(pattern.growth);
            levels.push(level);
        }
        Ok(Self { pattern: pattern.clone(), levels })
    }

    /// The pattern that this is a depth of.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// How many times the rule was applied.
    pub fn depth(&self) -> u32 {
        (self.levels.len() - MOTIF_LEVEL - 1) as u32
    }

    /// The number of columns.
    pub fn width(&self) -> u64 {
        self.view().window.width
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        self.view().window.height
    }

    /// The number of filled cells.
    pub fn filled_cells(&self) -> u128 {
        self.view().top().filled
    }

    /// Whether the cell in column `x` and row `y`, counted from the top left, is filled. No cell
    /// outside the picture is.
    pub fn is_filled(&self, x: u64, y: u64) -> bool {
        let window = Rect { x, y, width: 1, height: 1 };
        x < self.width() && y < self.height() && self.view().cropped(window).filled_cells() == 1
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::whole(&self.levels)
    }

    /// This bitmap at each depth from 0 to its own.
    pub(crate) fn every_depth(&self) -> impl Iterator<Item = View<'_>> {
        (MOTIF_LEVEL..self.levels.len()).map(|top| View::whole(&self.levels[..=top]))
    }
}
