//! A view's rows from top to bottom, as the sides of their ink.

use super::DRAWN;
use super::lines::{Line, Lines, Run};
use crate::bitmap::View;
use crate::error::Result;

pub(crate) struct Scan<'a> {
    view: View<'a>,
    lines: Lines<'a>,
    /// None once the blank row below the window has been given.
    next: Option<u64>,
    runs: Vec<Run>,
    sides: Vec<u64>,
}

impl<'a> Scan<'a> {
    pub fn new(view: View<'a>) -> Self {
        let lines = Lines::new(view, Line::Row);
        Self {
            view,
            lines,
            next: Some(if view.symbol().inks.has(DRAWN) { 0 } else { view.window.height }),
            runs: Vec::new(),
            sides: Vec::new(),
        }
    }

    /// The next row that may differ from the one above, with the left and the right side of each
    /// stretch of ink in it. The last is a blank row below the window.
    pub fn next_row(&mut self) -> Result<Option<(u64, &[u64])>> {
        let Some(y) = self.next.take() else { return Ok(None) };
        self.sides.clear();
        if y < self.view.window.height {
            self.lines.find(self.view, y, &mut self.runs)?;
            let mut start = 0;
            for run in &self.runs {
                if run.ink == DRAWN {
                    self.sides.extend([start, run.end]);
                }
                start = run.end;
            }
            self.next = Some(self.view.next_other_row(y));
        }
        Ok(Some((y, &self.sides)))
    }

    /// Gives `visit` every row that is left.
    pub fn for_each(mut self, mut visit: impl FnMut(u64, &[u64]) -> Result<()>) -> Result<()> {
        while let Some((y, sides)) = self.next_row()? {
            visit(y, sides)?;
        }
        Ok(())
    }
}
