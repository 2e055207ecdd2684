//! The box-counting dimension of a pattern.
//!
//! The boxes that the figure meets after some steps are the symbols that still lead to ink. Take
//! the matrix of how many of each such symbol each one becomes: a step multiplies their number by
//! its spectral radius, in the long run. For a mask, that is the number of filled cells.

use std::collections::BTreeSet;

use super::grid::Rules;

type Matrix = Vec<Vec<f64>>;

impl Rules {
    pub(super) fn dimension(&self) -> Option<f64> {
        const PLACES: f64 = 1e12;
        let divisions = match self.steps[0].size() {
            (side, 1) | (1, side) => side,
            (columns, rows) if columns == rows => columns,
            // Its blocks get ever thinner, so they are no boxes to count.
            _ => return None,
        };
        let growth = log_spectral_radius(on_cycles(self.offspring()))?;
        let dimension = growth / (divisions as f64).ln();
        Some((dimension.abs() * PLACES).round() / PLACES)
    }

    /// Among the symbols that occur and lead to ink, how many of each one each becomes.
    fn offspring(&self) -> Matrix {
        let living = self.living();
        // A turned copy has as many boxes as any other.
        let unturned = |symbol: usize| usize::from(self.unturned[symbol]);
        let symbols: BTreeSet<usize> =
            self.reached().into_iter().filter(|&symbol| living[symbol]).map(unturned).collect();
        let symbols = Vec::from_iter(symbols);

        let count = |parent: usize, child: usize| {
            let children = &self.steps[parent].entries;
            children.iter().filter(|&&entry| unturned(entry.into()) == child).count()
        };
        matrix(symbols.len(), |row, column| count(symbols[row], symbols[column]) as f64)
    }
}

fn matrix(size: usize, entry: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| entry(row, column)).collect()).collect()
}

/// Without the children that never lead back to their parent. They leave the radius as it is, but
/// in a high power they would outgrow the other entries by more than a float spans.
fn on_cycles(counts: Matrix) -> Matrix {
    let size = counts.len();
    let mut paths = counts.clone();
    for via in 0..size {
        paths = matrix(size, |from, to| paths[from][to].max(paths[from][via].min(paths[via][to])));
    }
    let leads_back = |parent: usize, child: usize| paths[child][parent] > 0.0;
    matrix(
        size,
        |parent, child| if leads_back(parent, child) { counts[parent][child] } else { 0.0 },
    )
}

/// The radius is the limit of the nth root of the largest entry of the nth power. None if it is 0.
fn log_spectral_radius(mut power: Matrix) -> Option<f64> {
    const SQUARINGS: i32 = 60;
    let size = power.len();
    let mut logarithm = 0.0;
    for squarings in 0..SQUARINGS {
        let largest =
            power.iter().flatten().copied().filter(|&entry| entry > 0.0).reduce(f64::max)?;
        logarithm += largest.ln() / 2_f64.powi(squarings);
        power = matrix(size, |row, column| {
            (0..size).map(|via| power[row][via] * power[via][column]).sum::<f64>() / largest.powi(2)
        });
    }
    Some(logarithm)
}
