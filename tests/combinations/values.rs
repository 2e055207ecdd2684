//! Values for each kind of option. They are small, so that a picture is quick to draw.

use fastrand::Rng;
use fractal_export::cli::args::{Flag, Kind};

/// About how many pixels a side of a picture has at most.
const SIDE: u64 = 90;

const TEXTS: &[&str] = &["x", "n={depth}", "({letter})", "{filled}", "Ág\n<&>"];

/// Short enough for a small cell.
const CELL_LABELS: &[&str] = &["x", "{x}", "{n}", "{ink}", "{char}", "{char}", "{order}"];

/// The values of one request.
pub struct Values {
    /// The columns and rows of its picture.
    cells: (u64, u64),
    /// Few, so that equal ones meet.
    colors: Vec<String>,
}

impl Values {
    pub fn new(rng: &mut Rng, cells: (u64, u64)) -> Self {
        let colors = match rng.u8(..4) {
            0 => vec!["black".into(), "white".into()],
            _ => (0..rng.u8(2..6)).map(|_| color(rng)).collect(),
        };
        Self { cells, colors }
    }

    pub fn of(&self, rng: &mut Rng, flag: Flag) -> Vec<String> {
        if flag.key == "cell-label" {
            return vec![any(rng, CELL_LABELS)];
        }
        let count = if flag.repeats() { rng.u8(1..=3) } else { 1 };
        (0..count).filter_map(|_| self.one(rng, flag.kind())).collect()
    }

    fn one(&self, rng: &mut Rng, kind: Kind) -> Option<String> {
        Some(match kind {
            Kind::Switch => return None,
            Kind::Choice(words) => any(rng, words),
            Kind::Count => rng.u8(1..=4).to_string(),
            Kind::Milliseconds => any(rng, &["20", "50", "300", "1000", "25"]),
            Kind::Resolution => any(rng, &["48", "72", "96", "150"]),
            Kind::Scale => self.scale(rng),
            Kind::Side => match rng.u8(..4) {
                0 => format!("{}mm", rng.u64(8..SIDE / 4)),
                _ => rng.u64(20..SIDE).to_string(),
            },
            Kind::Page => match rng.u8(..4) {
                0 => format!("{}x{}mm", rng.u64(10..SIDE / 3), rng.u64(10..SIDE / 4)),
                _ => format!("{}x{}", rng.u64(30..SIDE + 20), rng.u64(30..SIDE)),
            },
            Kind::Thickness => {
                any(rng, &["0.4px", "1px", "2px", "3px", "4px", "9px", "0.3mm", "1pt"])
            }
            Kind::TextSize => any(rng, &["7px", "10px", "16px", "6pt", "3mm"]),
            Kind::Space => any(rng, &["0", "1", "2", "4%", "15%", "1px", "6px", "2mm"]),
            Kind::Sheet => any(rng, &["row", "column", "2", "overlay", "overlay"]),
            Kind::Steps => any(rng, &["1", "2", "3", "1,3", "1,5,10", "2,4"]),
            Kind::Window => self.window(rng),
            Kind::Color => self.color(rng),
            Kind::Palette => match rng.u8(..8) {
                0 => any(rng, &["viridis", "greys", "tableau10"]),
                _ => (0..rng.u8(1..5)).map(|_| self.color(rng)).collect::<Vec<_>>().join(","),
            },
            Kind::Text => any(rng, TEXTS),
            Kind::Characters => any(rng, &[".#", ".ab", "_█▒░"]),
            Kind::Font => "DejaVuSans-Bold.ttf".into(),
            Kind::Format => unreachable!("a format does not change the picture"),
        })
    }

    fn color(&self, rng: &mut Rng) -> String {
        rng.choice(&self.colors).unwrap().clone()
    }

    fn scale(&self, rng: &mut Rng) -> String {
        let most = (SIDE / self.cells.0.max(self.cells.1)).clamp(1, 30);
        match rng.u8(..4) {
            0 => format!("{}x{}", rng.u64(1..=most), rng.u64(1..=most)),
            _ => rng.u64(1..=most).to_string(),
        }
    }

    fn window(&self, rng: &mut Rng) -> String {
        let (columns, rows) = self.cells;
        let (x, y) = (rng.u64(..columns), rng.u64(..rows));
        format!("{x},{y},{},{}", rng.u64(1..=columns - x), rng.u64(1..=rows - y))
    }
}

fn any(rng: &mut Rng, words: &[&str]) -> String {
    rng.choice(words).unwrap().to_string()
}

/// Mostly those that encoders treat apart.
fn color(rng: &mut Rng) -> String {
    match rng.u8(..8) {
        0..3 => any(rng, &["black", "white", "none"]),
        3 => any(rng, &["#00000080", "#ffffff80", "gray", "none"]),
        4 => format!("#{:06x}{:02x}", rng.u32(..1 << 24), rng.u8(1..255)),
        _ => format!("#{:06x}", rng.u32(..1 << 24)),
    }
}
