//! The items that marks draw, within a limit.

use crate::error::phrase::grouped;
use crate::error::{Error, Result, SUBJECT, words};
use crate::scene::Item;

/// Some 100 MB of memory, and as much in a file.
const MOST_SEGMENTS: usize = 2_000_000;

/// From the bottom up.
#[derive(Default)]
pub(super) struct Canvas {
    items: Vec<Item>,
    segments: usize,
}

impl Canvas {
    pub fn add(&mut self, item: impl Into<Item>) -> Result<()> {
        let item = item.into();
        let count = item.segment_count();
        self.check_space(count)?;
        self.segments += count;
        if count > 0 || matches!(item, Item::Figure(_)) {
            self.items.push(item);
        }
        Ok(())
    }

    /// Refuses so many more lines or glyphs if they are too many, before they are made.
    pub fn check_space(&self, count: usize) -> Result<()> {
        if self.segments.saturating_add(count) <= MOST_SEGMENTS {
            return Ok(());
        }
        let most = grouped(MOST_SEGMENTS as u64);
        let cause = words!("the marks of {} have over {most} lines and glyphs", SUBJECT);
        Err(Error::limit(cause, "use a smaller size, fewer pictures or less text"))
    }

    pub fn into_items(self) -> Vec<Item> {
        self.items
    }
}
