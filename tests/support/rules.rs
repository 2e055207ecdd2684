//! The oracle for rule sets: a cell is found by following its digits from the first symbol down.

use std::fmt;

type Grid = Vec<Vec<u8>>;

/// Each table has an entry for every ASCII character.
#[derive(Clone)]
pub struct RuleSet {
    pub text: String,
    pub first: u8,
    rules: Vec<Grid>,
    motifs: Vec<Vec<Vec<usize>>>,
    ever_has_ink: Vec<bool>,
}

impl RuleSet {
    /// Takes statements with `;` between them, and no spaces.
    pub fn new(text: &str) -> Self {
        let statements = |sign: &str| -> Vec<(u8, Grid)> {
            let sides = text.split(';').filter_map(|statement| statement.split_once(sign));
            let grid = |rows: &str| rows.split('/').map(Vec::from).collect();
            sides.map(|(symbol, rows)| (symbol.as_bytes()[0], grid(rows))).collect()
        };
        let (rules, motifs) = (statements("->"), statements("="));
        // What was given for a symbol, or else a grid of itself.
        let grid = |given: &[(u8, Grid)], symbol: u8| {
            let (columns, rows) = given.first().map_or((1, 1), |(_, g)| (g[0].len(), g.len()));
            let own = given.iter().find(|(name, _)| *name == symbol);
            own.map_or_else(|| vec![vec![symbol; columns]; rows], |(_, grid)| grid.clone())
        };

        let mut inks = [0; 128];
        (1..=9).for_each(|digit| inks[usize::from(b'0') + digit] = digit);
        let mut last_ink = text.bytes().map(|symbol| inks[usize::from(symbol)]).max().unwrap();
        for letter in text.bytes().filter(u8::is_ascii_alphabetic) {
            if inks[usize::from(letter)] == 0 && motifs.iter().all(|(name, _)| *name != letter) {
                last_ink += 1;
                inks[usize::from(letter)] = last_ink;
            }
        }
        let inked = |row: &Vec<u8>| row.iter().map(|&cell| inks[usize::from(cell)]).collect();
        let motifs: Vec<Vec<Vec<usize>>> =
            (0..128).map(|symbol| grid(&motifs, symbol).iter().map(inked).collect()).collect();

        let first = rules[0].0;
        let rules: Vec<Grid> = (0..128).map(|symbol| grid(&rules, symbol)).collect();
        let ever_has_ink = (0..128)
            .map(|symbol| {
                let has_ink = |&s: &u8| motifs[usize::from(s)].iter().flatten().any(|&ink| ink > 0);
                descendants(&rules, symbol).iter().any(has_ink)
            })
            .collect();
        Self { text: text.into(), first, rules, motifs, ever_has_ink }
    }

    pub fn rule(&self, symbol: u8) -> &Grid {
        &self.rules[usize::from(symbol)]
    }

    /// The ink of each cell that draws the symbol. 0 is empty.
    pub fn motif(&self, symbol: u8) -> &[Vec<usize>] {
        &self.motifs[usize::from(symbol)]
    }

    pub fn is_empty_for_good(&self, symbol: u8) -> bool {
        !self.ever_has_ink[usize::from(symbol)]
    }

    pub fn cuts_holes(&self) -> bool {
        descendants(&self.rules, self.first).into_iter().any(|s| self.is_empty_for_good(s))
    }

    pub fn size(&self, depth: u32) -> (u64, u64) {
        let (rule, motif) = (self.rule(self.first), self.motif(self.first));
        let side = |parts: usize, cells: usize| (parts as u64).pow(depth) * cells as u64;
        (side(rule[0].len(), motif[0].len()), side(rule.len(), motif.len()))
    }

    /// The symbol that holds a cell after each step, from the first step to the last.
    pub fn symbols(&self, depth: u32, x: u64, y: u64) -> impl Iterator<Item = u8> {
        (0..depth).rev().scan(self.first, move |symbol, below| {
            let ((width, height), rule) = (self.size(below), self.rule(*symbol));
            let row = &rule[(y / height % rule.len() as u64) as usize];
            *symbol = row[(x / width % row.len() as u64) as usize];
            Some(*symbol)
        })
    }

    pub fn ink(&self, depth: u32, x: u64, y: u64) -> usize {
        let (symbol, (width, height)) = (self.symbols(depth, x, y).last(), self.size(0));
        self.motif(symbol.unwrap_or(self.first))[(y % height) as usize][(x % width) as usize]
    }

    /// How many positions of the first step ever hold ink and are read before this one.
    pub fn copies_before(&self, column: usize, row: usize) -> usize {
        let rule = self.rule(self.first);
        let before = rule.iter().flatten().take(row * rule[0].len() + column);
        before.filter(|&&symbol| !self.is_empty_for_good(symbol)).count()
    }
}

/// A symbol, and all that it ever becomes.
fn descendants(rules: &[Grid], symbol: u8) -> Vec<u8> {
    let (mut found, mut visited) = (vec![symbol], 0);
    while let Some(&parent) = found.get(visited) {
        for &child in rules[usize::from(parent)].iter().flatten() {
            if !found.contains(&child) {
                found.push(child);
            }
        }
        visited += 1;
    }
    found
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(formatter)
    }
}
