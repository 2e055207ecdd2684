//! Building the levels of a picture.

use std::sync::Arc;

use super::level::{Id, Level, Symbol};
use super::runs::Orientation;
use super::{Cell, Ink, View};
use crate::geometry::{Axes, Rect};
use crate::pattern::Recursion;

/// The levels of one picture, from single cells up to the whole.
#[derive(Debug)]
pub(crate) struct Stack {
    levels: Vec<Level>,
    /// The symbol of the top level that draws the picture.
    root: Id,
    /// The picture: the top block, less any cells that the pattern trims.
    window: Rect,
    /// The lines along which a polygon is cut into its two cells.
    pub cut: Orientation,
}

impl Stack {
    pub fn new(recursion: &Recursion<'_>) -> Self {
        let children = |stage: usize, state: usize| recursion.children(stage, state);
        let mut stack = Self::unfold(Recursion::ROOT, &recursion.sizes(), children, |state| {
            recursion.cell(state)
        });
        let Axes { x, y } = recursion.trimmed();
        stack.window = Rect::spanning(
            x.start..stack.window.width - x.end,
            y.start..stack.window.height - y.end,
        );
        if recursion.is_sideways() {
            stack.cut = Orientation::Row;
        }
        stack
    }

    /// The same cells in other inks. A block that gets one ink all over is not looked into, so the
    /// cost follows what is left.
    pub fn recolored(&self, recolor: impl Fn(Ink) -> Ink) -> Self {
        let only_ink = |symbol: &Symbol| {
            let mut inks = symbol.inks.iter().map(&recolor);
            inks.next().filter(|&first| inks.all(|ink| ink == first))
        };
        self.rebuilt(0, &only_ink, &|id| {
            let Cell { upper, lower, slope } = self.levels[0].cells[id];
            Cell::split(recolor(upper), recolor(lower), slope)
        })
    }

    pub(super) fn map_cells(&self, change: impl Fn(Cell) -> Cell) -> Self {
        self.rebuilt(0, &|_| None, &|id| change(self.levels[0].cells[id]))
    }

    /// The levels from `lowest` up, where each symbol of that one is a `cell`. A symbol for which
    /// `only_ink` gives an ink becomes a solid block of it.
    pub(super) fn rebuilt(
        &self,
        lowest: usize,
        only_ink: &dyn Fn(&Symbol) -> Option<Ink>,
        cell: &dyn Fn(usize) -> Cell,
    ) -> Self {
        // A state is the ink of a solid block, or else a symbol's id after those.
        const SOLIDS: usize = 1 << Ink::BITS;
        let levels: Vec<&Level> = self.levels[lowest..].iter().rev().collect();
        let state = |stage: usize, id: Id| {
            only_ink(levels[stage].symbol(id)).map_or(SOLIDS + usize::from(id), usize::from)
        };
        let sizes: Vec<_> =
            levels[..levels.len() - 1].iter().map(|level| (level.columns, level.rows)).collect();
        let children = |stage: usize, parent: usize| {
            let layout = parent.checked_sub(SOLIDS).map(|id| &levels[stage].symbols[id].layout);
            let (columns, rows) = sizes[stage];
            (0..columns * rows)
                .map(move |place| layout.map_or(parent, |layout| state(stage + 1, layout[place])))
        };
        let cell = |state: usize| state.checked_sub(SOLIDS).map_or(Cell::solid(state as Ink), cell);
        let unfolded = Self::unfold(state(0, self.root), &sizes, children, cell);
        let window = self.window.in_blocks_of(self.levels[lowest].size());
        Self { window, cut: self.cut, ..unfolded }
    }

    /// Builds the levels of a recursion that is told in *states*, which are small numbers. From
    /// `root` down, each stage turns a state into a grid of `children`, of that stage's size. The
    /// last states are each a `cell`.
    fn unfold<I: Iterator<Item = usize>>(
        root: usize,
        sizes: &[(usize, usize)],
        children: impl Fn(usize, usize) -> I,
        cell: impl Fn(usize) -> Cell,
    ) -> Self {
        // Downward: the states that occur, with their children as places in the next such list.
        let mut states = vec![root];
        let mut stages = Vec::new();
        for stage in 0..sizes.len() {
            let mut next = Vec::new();
            let mut places = Vec::<Option<Id>>::new();
            let mut place = |state: usize| {
                places.resize(places.len().max(state + 1), None);
                *places[state].get_or_insert_with(|| {
                    next.push(state);
                    (next.len() - 1) as Id
                })
            };
            let layouts: Vec<Box<[Id]>> = states
                .iter()
                .map(|&state| children(stage, state).map(&mut place).collect())
                .collect();
            stages.push(layouts);
            states = next;
        }
        // Upward: states that draw the same block become one symbol.
        let (cells, mut ids) = Level::of_cells(states.into_iter().map(cell));
        let mut levels = vec![cells];
        for (mut layouts, &size) in stages.into_iter().zip(sizes).rev() {
            layouts.iter_mut().flatten().for_each(|place| *place = ids[usize::from(*place)]);
            if size == (1, 1) {
                ids = layouts.iter().map(|layout| layout[0]).collect();
            } else {
                let level;
                (level, ids) = levels[levels.len() - 1].above(size, layouts.into_iter());
                levels.push(level);
            }
        }
        let window = View::whole(&levels, ids[0]).window;
        Self { levels, root: ids[0], window, cut: Orientation::Column }
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        let symbols = self.levels.iter().flat_map(|level| &level.symbols);
        symbols.map(|symbol| size_of_val(symbol) + size_of_val(&*symbol.layout)).sum()
    }

    pub fn view(&self) -> View<'_> {
        View::whole(&self.levels, self.root).cropped(self.window)
    }
}

/// A window of a stack, which it keeps alive.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub stack: Arc<Stack>,
    pub window: Rect,
    /// Whether its ink is what the pattern leaves empty, and so has wide solid areas.
    pub is_inverted: bool,
}

impl Figure {
    pub fn whole(stack: Arc<Stack>) -> Self {
        Self { window: stack.window, stack, is_inverted: false }
    }

    /// The whole figure, and the blank cells that its pattern trims.
    pub fn untrimmed(stack: Arc<Stack>) -> Self {
        Self { window: View::whole(&stack.levels, stack.root).window, ..Self::whole(stack) }
    }

    pub fn recolored(&self, recolor: impl Fn(Ink) -> Ink) -> Self {
        Self { stack: Arc::new(self.stack.recolored(recolor)), ..*self }
    }

    /// The empty cells as ink, and the others empty.
    pub fn inverted(&self) -> Self {
        Self { is_inverted: !self.is_inverted, ..self.recolored(|ink| (ink == 0).into()) }
    }

    pub fn view(&self) -> View<'_> {
        self.stack.view().cropped(self.window)
    }
}
