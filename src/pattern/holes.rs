//! Where a pattern cuts its holes, and where it puts its copies.

use super::grid::{Grid, Holes, Rules};

impl Rules {
    /// For each symbol, whether it or anything that it becomes has ink.
    pub(super) fn living(&self) -> Vec<bool> {
        let has_ink = |motif: &Grid| motif.entries.iter().any(|&ink| ink != 0);
        let mut living: Vec<bool> = self.motifs.iter().map(has_ink).collect();
        while let Some(symbol) = (0..living.len()).find(|&symbol| {
            !living[symbol]
                && self.steps[symbol].entries.iter().any(|&child| living[usize::from(child)])
        }) {
            living[symbol] = true;
        }
        living
    }

    /// None if the pattern cuts no hole. Unless it marks them, a hole is a part that becomes empty
    /// for good.
    pub fn holes(&self) -> Option<Holes> {
        if self.marked_holes.is_some() {
            return self.marked_holes.clone();
        }
        let living = self.living();
        let cuts = |(step, &lives): (&Grid, &bool)| {
            step.map(|child| (lives && !living[usize::from(child)]).into())
        };
        let steps: Vec<Grid> = self.steps.iter().zip(&living).map(cuts).collect();
        let motifs = self.motifs.iter().map(|motif| motif.map(|_| 0)).collect();
        let cuts_any = self.reached().into_iter().any(|symbol| steps[symbol].entries.contains(&1));
        cuts_any.then_some(Holes { steps, motifs })
    }

    /// For each symbol of the start and each position of its step, the copy that lies there, if it
    /// ever holds ink. Copies are as wide as the start, and count from 0 in reading order.
    pub fn copies(&self) -> Vec<Vec<Option<usize>>> {
        let (living, Grid { columns, rows, .. }) = (self.living(), &self.steps[0]);
        let mut copies = vec![vec![None; columns * rows]; self.start.columns];
        let mut count = 0;
        for row in 0..*rows {
            for (copies, &symbol) in copies.iter_mut().zip(&self.start.entries) {
                for position in row * columns..(row + 1) * columns {
                    if living[usize::from(self.steps[usize::from(symbol)].entries[position])] {
                        copies[position] = Some(count / self.start.columns);
                        count += 1;
                    }
                }
            }
        }
        copies
    }
}
