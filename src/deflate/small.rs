//! All the rows of a small picture as one zlib stream.
//!
//! There is time here for a more thorough search than a [`Matcher`] usually makes. It remembers
//! more places, notes those inside short copies too, and puts a copy off by a byte if a longer one
//! starts there.

use zlib_rs::adler32::adler32;

use super::matcher::run_length;
use super::search::Match;
use super::tokens::{LONGEST_COPY, Token};
use super::{FINAL_BLOCK, Matcher, ZLIB_HEADER, piece};
use crate::error::Result;

/// Up to here, zlib's most thorough search takes a fraction of a millisecond, and is smaller.
const TINY_BYTES: usize = 1 << 14;

/// The places inside a longer copy are too many to note, and gain nothing.
const LONGEST_NOTED_COPY: usize = 32;

pub(crate) type ThoroughMatcher = Matcher<16>;

pub(crate) fn whole_stream(
    rows: &[u8],
    new_matcher: impl FnOnce() -> ThoroughMatcher,
) -> Result<Vec<u8>> {
    if rows.len() <= TINY_BYTES {
        return piece::smallest_stream(rows);
    }
    let blocks = new_matcher().scan_thoroughly(rows);
    Ok([&ZLIB_HEADER[..], &blocks, &FINAL_BLOCK, &adler32(1, rows).to_be_bytes()].concat())
}

impl ThoroughMatcher {
    fn scan_thoroughly(mut self, rows: &[u8]) -> Vec<u8> {
        self.tokens.push(Token::literal(rows[0]));
        let mut at = 1;
        let mut last_distance = 1;
        while at < rows.len() {
            let Some(copy) = self.copy_to_take(rows, at, last_distance) else {
                self.tokens.push(Token::literal(rows[at]));
                at += 1;
                continue;
            };

            self.tokens.push(Token::copies(copy.length, copy.distance, 1));
            if copy.length < LONGEST_NOTED_COPY {
                for end in (at + 1..at + copy.length).filter(|&end| rows[end] != rows[end - 1]) {
                    self.remember(rows, end);
                }
            }
            if copy.distance > 1 {
                last_distance = copy.distance;
            }
            at += copy.length;
        }
        self.tokens.finish()
    }

    /// The best copy from `at`, unless a literal, or the copy that follows one, is better.
    fn copy_to_take(&mut self, rows: &[u8], at: usize, last_distance: usize) -> Option<Match> {
        let mut best_from = |at: usize| {
            let wanted = &rows[at..rows.len().min(at + LONGEST_COPY)];
            self.best_match(rows, at, run_length(wanted, rows[at - 1]), last_distance)
        };
        let copy = Some(best_from(at)).filter(|copy| copy.worth > 0)?;
        if copy.length == LONGEST_COPY {
            return Some(copy);
        }
        let next = best_from(at + 1);
        (next.length <= copy.length + 1 || next.worth <= copy.worth).then_some(copy)
    }
}
