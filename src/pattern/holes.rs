//! Where a pattern cuts its holes, and where it puts its copies.

use super::grid::{Grid, Rules};

impl Rules {
    /// For each symbol, whether it or anything that it becomes has ink.
    pub(super) fn living(&self) -> Vec<bool> {
        let has_ink = |motif: &Grid| motif.entries.iter().any(|&ink| ink != 0);
        let mut living: Vec<bool> = self.motifs.iter().map(has_ink).collect();
        loop {
            let comes_to_life = |&symbol: &usize| {
                let children = &self.steps[symbol].entries;
                !living[symbol] && children.iter().any(|&child| living[usize::from(child)])
            };
            match (0..living.len()).find(comes_to_life) {
                Some(symbol) => living[symbol] = true,
                None => return living,
            }
        }
    }

    /// Unless the pattern marks its holes, a hole is a part that becomes empty for good.
    pub fn cuts_holes(&self) -> bool {
        let living = self.living();
        let has_hole = |grid: &Grid| grid.entries.iter().any(|&child| !living[usize::from(child)]);
        let cuts = |step: &Vec<Grid>| {
            self.reached().into_iter().any(|symbol| living[symbol] && has_hole(&step[symbol]))
        };
        self.marked_holes.is_some() || self.first_steps.iter().chain([&self.steps]).any(cuts)
    }

    /// For each symbol and each position of its first step, the copy that lies there, if it ever
    /// holds ink. Copies count from 0 in reading order. Those of the start are as wide as it is.
    pub fn copies(&self) -> Vec<Vec<Option<usize>>> {
        let living = self.living();
        let step = self.step(0);
        let Grid { columns, rows, .. } = step[0];
        let mut copies = vec![vec![None; columns * rows]; step.len()];

        let symbols: Vec<u8> = (0..=u8::MAX).take(step.len()).collect();
        for block in symbols.chunks(1).chain([&self.start.entries[..]]) {
            let mut count = 0;
            for row in 0..rows {
                for symbol in block.iter().copied().map(usize::from) {
                    for position in row * columns..(row + 1) * columns {
                        if living[usize::from(step[symbol].entries[position])] {
                            copies[symbol][position] = Some(count / block.len());
                            count += 1;
                        }
                    }
                }
            }
        }
        copies
    }

    /// How many copies the first step places.
    pub fn copy_count(&self) -> usize {
        let copies = self.copies();
        let of_start = self.start.entries.iter().flat_map(|&symbol| &copies[usize::from(symbol)]);
        of_start.flatten().max().map_or(0, |last| last + 1)
    }
}
