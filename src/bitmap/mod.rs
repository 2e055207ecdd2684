//! The cells of a pattern at one depth, and all geometry on them.
//!
//! A bitmap is a [`Stack`] of levels and never holds its cells. `raster` turns a [`View`] of it
//! into pixels and `vector` into shapes, both by walking that stack.

mod cell;
mod excerpt;
mod inking;
mod inks;
mod level;
pub(crate) mod raster;
mod rect;
mod stack;
pub(crate) mod vector;
mod view;
mod window;

use std::{fmt, sync::Arc};

pub(crate) use cell::{Cell, Ink, Inks};
pub(crate) use inking::{FOREGROUND, Inking};
pub use rect::Rect;
pub(crate) use stack::{Figure, Stack};
pub(crate) use view::View;
pub use window::Window;

use crate::error::{Limit, Request, Result};
use crate::pattern::Pattern;

/// The cells of a [`Pattern`] at one depth.
///
/// Cells are worked out when asked for, so a bitmap is cheap at any depth. Here every ink counts
/// as filled, and a smallest triangle of `sierpinski` is two filled cells side by side.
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
    depth: u32,
    pub(crate) stack: Arc<Stack>,
}

impl Bitmap {
    /// The pattern after `depth` applications of its rule.
    ///
    /// # Errors
    ///
    /// If a side would not fit in 64 bits.
    pub fn new(pattern: &Pattern, depth: u32) -> Result<Self> {
        if pattern.rules.size(depth).is_none() {
            let deepest = pattern.rules.deepest();
            return Err(Limit::Depth { pattern: pattern.name().into(), depth, deepest }.error());
        }
        let stack = Arc::new(Stack::filled(&pattern.rules, depth));
        Ok(Self { pattern: pattern.clone(), depth, stack })
    }

    /// The pattern that this is a depth of.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// How many times the rule was applied.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of columns.
    pub fn width(&self) -> u64 {
        self.view().window.width
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        self.view().window.height
    }

    /// The number of filled cells, whatever their ink.
    pub fn filled_cells(&self) -> u128 {
        self.view().symbol().filled
    }

    /// Whether the cell in column `x` and row `y`, counted from the top left, is filled. No cell
    /// outside the picture is.
    pub fn is_filled(&self, x: u64, y: u64) -> bool {
        x < self.width() && y < self.height() && self.view().cell_at(x, y) != Cell::solid(0)
    }

    /// The rows, packed. See [`Window::rows`].
    pub fn rows(&self) -> impl Iterator<Item = Result<Vec<u8>>> {
        Window(self.view()).rows()
    }

    /// The filled cells as merged rectangles. See [`Window::rectangles`].
    pub fn rectangles(&self) -> impl Iterator<Item = Result<Rect>> {
        Window(self.view()).rectangles()
    }

    /// The boundary of the filled cells. See [`Window::contours`].
    pub fn contours(&self) -> impl Iterator<Item = Result<Vec<(u64, u64)>>> {
        Window(self.view()).contours()
    }

    /// A part of the bitmap, whose cost follows its own size whatever the depth.
    ///
    /// # Errors
    ///
    /// If it has no cells, or reaches outside the bitmap.
    pub fn window(&self, x: u64, y: u64, width: u64, height: u64) -> Result<Window<'_>> {
        let fits = |start: u64, length: u64, side: u64| {
            length > 0 && start.checked_add(length).is_some_and(|end| end <= side)
        };
        if fits(x, width, self.width()) && fits(y, height, self.height()) {
            return Ok(Window(self.view().cropped(Rect { x, y, width, height })));
        }
        let size = (self.width(), self.height());
        Err(Request::Window([x, y, width, height], size).error().about(self.subject()))
    }

    /// What messages call the picture.
    pub(crate) fn subject(&self) -> String {
        format!("{} at depth {}", self.pattern.name(), self.depth)
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.stack.view()
    }
}

impl fmt::Display for Bitmap {
    /// Writes the text that the judge accepts: `*` and space, and a line feed after every row.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Window(self.view()).fmt(formatter)
    }
}
