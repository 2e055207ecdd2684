//! The patterns that have a name.

use std::sync::Arc;

use super::grid::{Grid, Holes, Rules};
use super::{rule_set, sequence};

pub(super) struct Builtin {
    pub name: &'static str,
    /// Other names, such as the number of the Baekjoon problem that asks for this figure.
    pub aliases: &'static [&'static str],
    definition: Definition,
}

enum Definition {
    Mask(&'static str),
    RuleSet(&'static str),
    /// One copy above two. The upper one straddles the lower ones, so the left and the right half
    /// of a copy are symbols of their own: 1 and 2.
    Halves(Motif),
    /// A sequence that never repeats, too long to write out: its text, and its dimension.
    Sequence(fn() -> String, f64),
}

enum Motif {
    /// The judge's: five cells wide, with a gap in it.
    Glyph,
    Polygon,
}

pub(super) const CARPET: Builtin =
    Builtin { aliases: &["2447", "sierpinski-carpet"], ..mask("carpet", "111/101/111") };

pub(super) const TRIANGLE: Builtin =
    Builtin { name: "triangle", aliases: &["2448"], definition: Definition::Halves(Motif::Glyph) };

pub(super) const ALL: &[Builtin] = &[
    CARPET,
    TRIANGLE,
    mask("vicsek", "010/111/010"),
    mask("saltire", "101/010/101"),
    mask("cantor-dust", "101/000/101"),
    mask("gasket", "10/11"),
    mask("h-fractal", "101/111/101"),
    Builtin {
        name: "sierpinski",
        aliases: &["sierpinski-triangle", "sierpinski-gasket"],
        definition: Definition::Halves(Motif::Polygon),
    },
    Builtin { aliases: &["cantor-set"], ..mask("cantor", "101") },
    rule_set("thue-morse", "1->10/01;0->01/10"),
    rule_set("hadamard", "1->11/10;0->00/01"),
    rule_set("pascal-3", "1->1../11./121;2->2../22./212"),
    // A to D are squares with one quarter covered by a larger square.
    rule_set(
        "t-square",
        "T->AB/CD;A->AB/C1;B->AB/1D;C->A1/CD;D->1B/CD;T=..../.11./.11./....;\
         A=..../.11./.111/..11;B=..../.11./111./11..;C=..11/.111/.11./....;\
         D=11../111./.11./....",
    ),
    // In both curves, a symbol is one way for the line to enter, cross and leave a square.
    rule_set(
        "hilbert",
        "A->BC/DE;B->BC/FG;C->BC/HI;D->JK/LH;E->MN/GO;F->JK/BH;G->MN/GP;H->JK/PH;I->MN/GC;\
         J->FM/JN;K->QK/BH;L->BC/DG;M->MQ/GC;N->KI/JN;O->BC/HE;P->BC/HG;Q->KM/JN;\
         A=.../.1./...;B=.../.11/.1.;C=.../11./.1.;D=.1./.1./...;E=.1./.1./...;\
         F=.1./.1./.1.;G=.1./.11/...;H=.1./11./...;I=.1./.1./.1.;J=.1./.11/...;\
         K=.../11./.1.;L=.../.11/...;M=.../.11/.1.;N=.1./11./...;O=.../11./...;\
         P=.../111/...;Q=.../111/...",
    ),
    rule_set(
        "peano",
        "A->BCD/EFE/GHI;B->BCB/EFE/FHI;C->CBC/FEF/HIE;D->BCD/EFE/FHI;E->EBC/FEF/HIE;\
         F->BCF/EFE/FHI;G->BCF/EFE/GHI;H->EBC/FEF/HIH;I->BCF/EFE/IHI;A=.../.1./...;\
         B=.../.11/.1.;C=.../11./.1.;D=.../.1./.1.;E=.1./.1./.1.;F=.1./.1./.1.;\
         G=.1./.1./...;H=.1./.11/...;I=.1./11./...",
    ),
    // X is crossed from side to side, and Y from the left to the bottom.
    rule_set(
        "moore",
        "M->Y+++Y~+/Y~+++Y+;X->Y~Y/Y+Y+~;Y->Y~Y/Y+X+~;M=.../.1./...;X=.../111/...;Y=.../11./.1.",
    ),
    rule_set("haferman", "1->010/101/010;0->111/111/111"),
    Builtin {
        name: "wallis",
        aliases: &["wallis-sieve"],
        definition: Definition::Sequence(wallis, 2.0),
    },
];

/// Squares of 3, 5, 7 and so on without their middle cell, until the sides pass 64 bits.
fn wallis() -> String {
    let mask = |side: usize| {
        let mut mask = Grid::uniform(side, side, 1);
        mask.entries[side * side / 2] = 0;
        mask.to_text("/", |cell| char::from(b'0' + cell))
    };
    (3..=35).step_by(2).map(mask).collect::<Vec<_>>().join(":")
}

const fn mask(name: &'static str, mask: &'static str) -> Builtin {
    Builtin { name, aliases: &[], definition: Definition::Mask(mask) }
}

const fn rule_set(name: &'static str, text: &'static str) -> Builtin {
    Builtin { name, aliases: &[], definition: Definition::RuleSet(text) }
}

impl Builtin {
    pub fn text(&self) -> &'static str {
        match self.definition {
            Definition::Mask(text) | Definition::RuleSet(text) => text,
            Definition::Halves(_) | Definition::Sequence(..) => self.name,
        }
    }

    pub fn rules(&self) -> Rules {
        match self.definition {
            Definition::Mask(mask) => Rules::from_mask(Grid::from_digits(mask)),
            Definition::RuleSet(text) => {
                rule_set::parse(text).expect("the tests read every built-in").0
            }
            Definition::Sequence(text, dimension) => {
                let pattern = sequence::parse(&text()).expect("the tests read every built-in");
                Rules { stated_dimension: Some(dimension), ..Arc::unwrap_or_clone(pattern.rules) }
            }
            Definition::Halves(Motif::Glyph) => Rules {
                trimmed: 1,
                ..triangle(["001/010/111", "000/100/110"], ["000/001/000", "000/000/000"])
            },
            Definition::Halves(Motif::Polygon) => {
                Rules { slopes: vec![0, -1, 1], ..triangle(["1"; 2], ["0"; 2]) }
            }
        }
    }
}

/// Takes the motifs of both halves, and the holes in those.
fn triangle(motifs: [&str; 2], gaps: [&str; 2]) -> Rules {
    // The hole is the inverted triangle, which lies beside the two inner halves.
    let holes = Holes { steps: halves(["00/01", "00/10"]), motifs: halves(gaps) };
    let rules = Rules::new(Grid::from_digits("12"), halves(["01/12", "20/12"]), halves(motifs));
    Rules { marked_holes: Some(holes), ..rules }
}

/// The grids of the empty symbol and of both halves.
fn halves(grids: [&str; 2]) -> Vec<Grid> {
    let [left, right] = grids.map(Grid::from_digits);
    vec![left.map(|_| 0), left, right]
}
