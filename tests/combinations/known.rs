//! The checks that are known to fail. A row of `known.tsv` has a seed, a check and the reason.

use std::sync::LazyLock;

use super::Verdict;
use crate::command::documents::read;

/// A known failure passes, and a new one fails. So does a row that is no longer needed.
pub fn judge(seed: u64, check: &str, verdict: Verdict) -> Verdict {
    match (reason(seed, check), verdict) {
        (None, verdict) => verdict,
        (Some(_), Err(_)) => Ok(()),
        (Some(reason), Ok(())) => Err(format!("it passes, so remove it from known.tsv: {reason}")),
    }
}

fn reason(seed: u64, check: &str) -> Option<&'static str> {
    static TABLE: LazyLock<String> = LazyLock::new(|| read("tests/combinations/known.tsv"));
    let start = format!("{seed}\t{check}\t");
    TABLE.lines().find_map(|row| row.strip_prefix(&start))
}
