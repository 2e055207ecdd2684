//! The patterns that have a name.

use super::grid::{Grid, Rules};

pub(super) struct Builtin {
    pub name: &'static str,
    /// Other names, such as the number of the Baekjoon problem that asks for this figure.
    pub aliases: &'static [&'static str],
    figure: Figure,
}

enum Figure {
    Mask(&'static str),
    /// One copy above two. The upper one straddles the lower ones, so the left and the right half
    /// of a copy are symbols of their own: 1 and 2. These are their motifs.
    Halves([&'static str; 2]),
}

pub(super) const CARPET: Builtin = Builtin { aliases: &["2447"], ..mask("carpet", "111/101/111") };

pub(super) const TRIANGLE: Builtin = Builtin {
    name: "triangle",
    aliases: &["2448"],
    figure: Figure::Halves(["001/010/111", "000/100/110"]),
};

pub(super) const ALL: &[Builtin] = &[
    CARPET,
    TRIANGLE,
    mask("vicsek", "010/111/010"),
    mask("saltire", "101/010/101"),
    mask("cantor-dust", "101/000/101"),
    mask("gasket", "10/11"),
    mask("h-fractal", "101/111/101"),
];

const fn mask(name: &'static str, mask: &'static str) -> Builtin {
    Builtin { name, aliases: &[], figure: Figure::Mask(mask) }
}

impl Builtin {
    pub fn text(&self) -> &'static str {
        match self.figure {
            Figure::Mask(mask) => mask,
            Figure::Halves(_) => self.name,
        }
    }

    pub fn rules(&self) -> Rules {
        match self.figure {
            Figure::Mask(mask) => Rules::from_mask(Grid::from_digits(mask)),
            Figure::Halves(motifs) => {
                let [left, right] = motifs.map(Grid::from_digits);
                Rules {
                    start: Grid::from_digits("12"),
                    steps: ["00/00", "01/12", "20/12"].map(Grid::from_digits).into(),
                    motifs: vec![Grid::uniform(left.columns, left.rows, 0), left, right],
                    trimmed: 1,
                }
            }
        }
    }
}
