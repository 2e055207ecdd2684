//! The patterns that have a name.

use std::sync::Arc;

use super::{Layout, Pattern};

pub(super) struct Builtin {
    pub name: &'static str,
    /// The number of the Baekjoon problem that asks for this figure.
    pub alias: Option<&'static str>,
    motif: &'static str,
    rule: &'static str,
    step: u64,
    growth: u64,
}

pub(super) const CARPET: Builtin =
    Builtin { alias: Some("2447"), ..mask("carpet", "111/101/111", 3) };

/// A glyph is two steps wide, so the upper copy straddles the two below it.
pub(super) const TRIANGLE: Builtin = Builtin {
    name: "triangle",
    alias: Some("2448"),
    motif: "00100/01010/11111",
    rule: "010/101",
    step: 3,
    growth: 2,
};

pub(super) const ALL: &[Builtin] = &[
    CARPET,
    TRIANGLE,
    mask("vicsek", "010/111/010", 3),
    mask("saltire", "101/010/101", 3),
    mask("cantor-dust", "101/000/101", 3),
    mask("gasket", "10/11", 2),
    mask("h-fractal", "101/111/101", 3),
];

const fn mask(name: &'static str, rule: &'static str, columns: u64) -> Builtin {
    Builtin { name, alias: None, motif: "1", rule, step: 1, growth: columns }
}

impl Builtin {
    pub fn pattern(&self) -> Pattern {
        Pattern {
            name: self.name.into(),
            motif: Arc::new(Layout::from_literal(self.motif)),
            rule: Arc::new(Layout::from_literal(self.rule)),
            step: self.step,
            growth: self.growth,
        }
    }
}
