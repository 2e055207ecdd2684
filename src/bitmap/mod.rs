//! The cells of a pattern at one depth, and all geometry on them.
//!
//! A bitmap is a [`Stack`] of levels and never holds its cells. `sampling` turns a [`View`] of it
//! into pixels and `vector` into shapes, both by walking that stack.

mod coarse;
mod excerpt;
mod inks;
mod level;
mod runs;
pub(crate) mod sampling;
mod stack;
pub(crate) mod vector;
mod view;
mod window;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub(crate) use crate::pattern::{Cell, FOREGROUND, Ink, Inks};
pub(crate) use coarse::Halves;
pub(crate) use stack::{Figure, Stack};
pub(crate) use view::View;
pub use window::Window;

use crate::error::phrase::grouped;
use crate::error::{Error, Result, either, key, words};
use crate::geometry::{Axes, Rect};
use crate::pattern::{Pattern, Turn};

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
    /// Only a scene turns a bitmap, so no program meets a turned one.
    turn: Turn,
    /// The columns and rows.
    size: Axes<u64>,
    stacks: Arc<Stacks>,
}

/// Each is built when it is first needed.
#[derive(Debug, Default)]
struct Stacks {
    /// Every ink as the foreground.
    filled: OnceLock<Arc<Stack>>,
    /// Every ink as the foreground, and each split cell wholly filled.
    squares: OnceLock<Stack>,
    by_symbol: OnceLock<Stack>,
}

impl Bitmap {
    /// The pattern after `depth` applications of its rule.
    ///
    /// # Errors
    ///
    /// If a side would not fit in 64 bits.
    pub fn new(pattern: &Pattern, depth: u32) -> Result<Self> {
        let Some(size) = pattern.size(depth) else {
            let name = pattern.name();
            let deepest = pattern.deepest();
            let cause = format!("{name} at depth {depth} has sides too long to count in 64 bits");
            return Err(Error::limit(cause, format!("the deepest {name} is {deepest}"))
                .for_option(key::DEPTH));
        };
        Ok(Self {
            pattern: pattern.clone(),
            depth,
            turn: Turn::NONE,
            size: size.into(),
            stacks: Arc::default(),
        })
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
        self.size.x
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        self.size.y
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

    /// The number of a cell's ink, as a rule set's motifs count them: 0 if it is empty or outside
    /// the picture, and 1 for every filled cell of a mask.
    pub fn ink(&self, x: u64, y: u64) -> u8 {
        if x >= self.width() || y >= self.height() {
            return 0;
        }
        self.by_symbol().cell_at(x, y).lower.saturating_sub(FOREGROUND)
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
        let window = Rect { x, y, width, height };
        self.check_window(window).map(|()| Window(self.view().cropped(window)))
    }

    pub(crate) fn check_window(&self, Rect { x, y, width, height }: Rect) -> Result<()> {
        let fits = |start: u64, length: u64, side: u64| {
            length > 0 && start.checked_add(length).is_some_and(|end| end <= side)
        };
        if fits(x, width, self.width()) && fits(y, height, self.height()) {
            return Ok(());
        }
        let fault =
            if width == 0 || height == 0 { "has no cells" } else { "reaches outside the picture" };
        let size = format!("{} by {} cells", grouped(self.width()), grouped(self.height()));
        let form = either("a window is X,Y,W,H", "a window is x, y, width and height");
        Err(Error::invalid(
            format!("the window {x},{y},{width},{height} {fault}: {} is {size}", self.subject()),
            words!("{} in cells, counted from 0,0 at the top left", form),
        ))
    }

    pub(crate) fn turn(&self) -> Turn {
        self.turn
    }

    /// The pattern's picture with this turn, in place of any that it had.
    pub(crate) fn with_turn(self, turn: Turn) -> Self {
        if turn == self.turn {
            return self;
        }
        let size = turn.size(self.turn.size(self.size));
        Self { turn, size, stacks: Arc::default(), ..self }
    }

    /// The number of cells in each of the pattern's inks, from ink 1 on.
    #[cfg(feature = "cli")]
    pub(crate) fn ink_counts(&self) -> Vec<u128> {
        let first = crate::pattern::palette_ink(0);
        self.by_symbol()
            .ink_counts(first + self.pattern.last_ink() as Ink - 1)
            .split_off(first.into())
    }

    fn by_symbol(&self) -> View<'_> {
        let build =
            || Stack::new(&self.pattern.plain_recursion(self.depth, true).turned(self.turn));
        self.stacks.by_symbol.get_or_init(build).view()
    }

    /// The same pattern at another depth.
    pub(crate) fn at_depth(&self, depth: u32) -> Result<Self> {
        if depth == self.depth {
            Ok(self.clone())
        } else {
            Ok(Self::new(&self.pattern, depth)?.with_turn(self.turn))
        }
    }

    pub(crate) fn filled_in(&self, window: Rect) -> u128 {
        self.view().part(window).filled()
    }

    /// What messages call the picture.
    pub(crate) fn subject(&self) -> String {
        format!("{} at depth {}", self.pattern.name(), self.depth)
    }

    /// All of its cells.
    pub(crate) fn bounds(&self) -> Rect {
        Rect::at_origin(self.size.x, self.size.y)
    }

    /// Its cells in their true shapes, with every ink as the foreground.
    pub(crate) fn stack(&self) -> &Arc<Stack> {
        self.stacks.filled.get_or_init(|| {
            Stack::new(&self.pattern.plain_recursion(self.depth, false).turned(self.turn)).into()
        })
    }

    /// Its cells as whole squares, which is all that a row of bits or a rectangle can hold.
    fn view(&self) -> View<'_> {
        let view = self.stack().view();
        let squared = || self.stack().map_cells(|cell| Cell::solid(cell.upper | cell.lower));
        if view.has_split_cells() { self.stacks.squares.get_or_init(squared).view() } else { view }
    }
}

impl fmt::Display for Bitmap {
    /// Writes the text that the judge accepts: `*` and space, and a line feed after every row.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Window(self.view()).fmt(formatter)
    }
}
