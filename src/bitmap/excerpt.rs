//! A window cut loose from the levels that are far larger than it.
//!
//! However deep the picture, a window lies within two by two blocks of about its own size. Those
//! become the layout of a new top level, so work that visits every level follows the window alone.

use super::View;
use super::level::{Id, Level};
use crate::geometry::Rect;

pub(super) struct Excerpt<'a> {
    /// The levels under the new top one, from single cells up.
    pub below: &'a [Level],
    top: Level,
    /// The symbol of the new top level, and the same window in its block.
    pub id: Id,
    pub window: Rect,
}

impl Excerpt<'_> {
    /// The levels over one of those below, from the lowest up.
    pub fn levels_over(&self, level: usize) -> impl Iterator<Item = &Level> {
        self.below[level + 1..].iter().chain([&self.top])
    }
}

impl<'a> View<'a> {
    pub(super) fn excerpt(self) -> Excerpt<'a> {
        let window = self.window;
        let blocks = |level: &Level| window.in_blocks_of(level.size());
        let is_few = |level: &Level| blocks(level).width.max(blocks(level).height) <= 2;
        let under_top = self.level().saturating_sub(1);
        let index = self.levels[..under_top].iter().position(is_few).unwrap_or(under_top);

        let level = &self.levels[index];
        let blocks = blocks(level);
        let layout = (blocks.y..blocks.bottom()).flat_map(|row| {
            let id = move |column: u64| self.id_at(index, column * level.width, row * level.height);
            (blocks.x..blocks.right()).map(id)
        });
        let size = (blocks.width as usize, blocks.height as usize);
        let (top, ids) = level.above(size, [layout.collect()].into_iter());
        let window = Rect { x: window.x % level.width, y: window.y % level.height, ..window };
        Excerpt { below: &self.levels[..=index], top, id: ids[0], window }
    }
}
