//! Refusing a name that no pattern has.

use super::builtin;
use crate::error::Error;
use crate::error::phrase::listed;

/// Famous figures that no rule on a grid can make: a word of each one's name, and what it is.
const OFF_THE_GRID: [(&str, &str); 11] = [
    ("koch", "the Koch curve"),
    ("snowflake", "the Koch snowflake"),
    ("pythagoras", "the Pythagoras tree"),
    ("dragon", "the dragon curve"),
    ("heighway", "the dragon curve"),
    ("gosper", "the Gosper curve"),
    ("mandelbrot", "the Mandelbrot set"),
    ("julia", "a Julia set"),
    ("menger", "the Menger sponge, a solid whose faces are carpets,"),
    ("fern", "Barnsley's fern"),
    ("barnsley", "Barnsley's fern"),
];

pub(super) fn refusal(name: &str) -> Error {
    let known = || builtin::ALL.iter().map(|builtin| builtin.name);
    let error = Error::unknown("pattern", name, known());
    // The nearest name would be another figure.
    if name.eq_ignore_ascii_case("pascal-2") {
        return error.with_hint("Pascal's triangle modulo 2 is called gasket");
    }

    let is_named = |word: &str| {
        name.split(|letter: char| !letter.is_alphabetic()).any(|own| own.eq_ignore_ascii_case(word))
    };
    match OFF_THE_GRID.into_iter().find(|(word, _)| is_named(word)) {
        Some((_, figure)) => error.with_hint(format!(
            "{figure} does not split the cells of a flat grid, so it is not this tool's job; use {}",
            listed(known(), "or")
        )),
        None => error,
    }
}
