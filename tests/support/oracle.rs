//! What each picture should be, worked out one cell at a time and meant to be checked by eye.

use fractal_export::{Bitmap, Exporter, Margin, Options, Pattern};

use super::rules::RuleSet;

#[derive(Clone, Debug)]
pub enum Figure {
    Carpet,
    Triangle,
    /// Rows of `0` and `1` between slashes.
    Mask(String),
    Rules(RuleSet),
}

impl Figure {
    pub fn pattern(&self) -> Pattern {
        match self {
            Self::Carpet => Pattern::carpet(),
            Self::Triangle => Pattern::triangle(),
            Self::Mask(mask) => mask.parse().unwrap(),
            Self::Rules(rules) => rules.text.parse().unwrap(),
        }
    }

    /// The figure as a rule set, which the triangle is not.
    pub fn rules(&self) -> Option<RuleSet> {
        match self {
            Self::Carpet => Some(RuleSet::new("1->111/1.1/111")),
            Self::Triangle => None,
            Self::Mask(mask) => Some(RuleSet::new(&format!("1->{mask}"))),
            Self::Rules(rules) => Some(rules.clone()),
        }
    }

    pub fn size(&self, depth: u32) -> (u64, u64) {
        match self {
            Self::Carpet => (3u64.pow(depth), 3u64.pow(depth)),
            Self::Triangle => ((6 << depth) - 1, 3 << depth),
            Self::Mask(mask) => {
                let (columns, rows) = mask_size(mask);
                (columns.pow(depth), rows.pow(depth))
            }
            Self::Rules(rules) => rules.size(depth),
        }
    }

    pub fn is_filled(&self, depth: u32, x: u64, y: u64) -> bool {
        match self {
            Self::Carpet => {
                depth == 0 || ((x % 3, y % 3) != (1, 1) && self.is_filled(depth - 1, x / 3, y / 3))
            }
            Self::Triangle if depth == 0 => {
                [b"  *  ", b" * * ", b"*****"][y as usize][x as usize] == b'*'
            }
            Self::Triangle => {
                let (width, n) = self.size(depth - 1);
                [(n, 0), (0, n), (2 * n, n)].into_iter().any(|(left, top)| {
                    (left..left + width).contains(&x)
                        && (top..top + n).contains(&y)
                        && self.is_filled(depth - 1, x - left, y - top)
                })
            }
            Self::Mask(mask) => {
                let (columns, rows) = mask_size(mask);
                (0..depth).all(|level| {
                    let (column, row) =
                        (x / columns.pow(level) % columns, y / rows.pow(level) % rows);
                    mask.as_bytes()[(row * (columns + 1) + column) as usize] == b'1'
                })
            }
            Self::Rules(rules) => rules.ink(depth, x, y) > 0,
        }
    }
}

fn mask_size(mask: &str) -> (u64, u64) {
    let columns = mask.find('/').unwrap_or(mask.len());
    (columns as u64, ((mask.len() + 1) / (columns + 1)) as u64)
}

/// The product's bitmap of a name, a mask or a rule set.
pub fn bitmap(pattern: &str, depth: u32) -> Bitmap {
    Bitmap::new(&pattern.parse().unwrap(), depth).unwrap()
}

/// Options as words such as `width=80` or `grid`, with `|` for a space inside a value.
pub fn options(line: &str) -> Options {
    line.split_whitespace().fold(Options::new(), |options, word| {
        let (key, value) = word.split_once('=').unwrap_or((word, "true"));
        options.set(key, &value.replace('|', " ")).unwrap()
    })
}

/// The pixels that a cell touches, and by how much, on a ruler of `cells * pixels` marks.
pub fn touched(cell: u64, cells: u64, pixels: u64) -> impl Iterator<Item = (u64, u64)> {
    let (start, end) = (cell * pixels, (cell + 1) * pixels);
    (start / cells..end.div_ceil(cells))
        .map(move |p| (p, end.min((p + 1) * cells) - start.max(p * cells)))
}

/// A figure with the options that decide its geometry.
#[derive(Clone, Debug)]
pub struct Scene {
    pub figure: Figure,
    pub depth: u32,
    pub crop: Option<[u64; 4]>,
    pub invert: bool,
    pub margin: u64,
    pub scale: (u32, u32),
}

impl Scene {
    pub fn new(figure: Figure, depth: u32) -> Self {
        Self { figure, depth, crop: None, invert: false, margin: 0, scale: (1, 1) }
    }

    pub fn bitmap(&self) -> Bitmap {
        Bitmap::new(&self.figure.pattern(), self.depth).unwrap()
    }

    pub fn exporter<'a>(&self, bitmap: &'a Bitmap) -> Exporter<'a> {
        let exporter = Exporter::new(bitmap).invert(self.invert).margin(Margin::cells(self.margin));
        let exporter = exporter.scale_xy(self.scale.0, self.scale.1);
        match self.crop {
            Some([x, y, width, height]) => exporter.crop(x, y, width, height),
            None => exporter,
        }
    }

    pub fn window(&self) -> [u64; 4] {
        let (width, height) = self.figure.size(self.depth);
        self.crop.unwrap_or([0, 0, width, height])
    }

    /// The page in cells.
    pub fn cells(&self) -> (u64, u64) {
        let [_, _, width, height] = self.window();
        (width + 2 * self.margin, height + 2 * self.margin)
    }

    pub fn pixels(&self) -> (u32, u32) {
        (self.cells().0 as u32 * self.scale.0, self.cells().1 as u32 * self.scale.1)
    }

    /// Whether a cell of the page is foreground. Nothing outside the window is.
    pub fn is_ink(&self, x: u64, y: u64) -> bool {
        let [left, top, width, height] = self.window();
        let (x, y) = (x.wrapping_sub(self.margin), y.wrapping_sub(self.margin));
        x < width
            && y < height
            && self.figure.is_filled(self.depth, left + x, top + y) != self.invert
    }

    /// Whether each pixel is foreground, row by row.
    pub fn ink(&self) -> Vec<bool> {
        let (columns, rows) = self.cells();
        let row = |y| {
            let cells = (0..columns)
                .flat_map(|x| std::iter::repeat_n(self.is_ink(x, y), self.scale.0 as usize));
            cells.collect::<Vec<_>>().repeat(self.scale.1 as usize)
        };
        (0..rows).flat_map(row).collect()
    }

    /// The share of each pixel that is foreground, when the page is drawn at this size.
    pub fn shares(&self, width: u32, height: u32) -> Vec<f64> {
        let mut shares = vec![0.0; (width * height) as usize];
        self.pieces((width, height), |pixel, (x, y), share| {
            shares[pixel] += if self.is_ink(x, y) { share } else { 0.0 };
        });
        shares
    }

    /// Gives `visit` every piece of a cell in a pixel: the pixel, the cell of the page, and its
    /// share. A pixel of the margin is one piece, of the first cell.
    pub fn pieces(&self, size: (u32, u32), mut visit: impl FnMut(usize, (u64, u64), f64)) {
        let [_, _, columns, rows] = self.window();
        let (left, width) = self.box_along(columns, size.0);
        let (top, height) = self.box_along(rows, size.1);
        let index = |x: u64, y: u64| (y * u64::from(size.0) + x) as usize;
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            for (row, high) in touched(y, rows, height) {
                for (column, wide) in touched(x, columns, width) {
                    let share = (wide * high) as f64 / (columns * rows) as f64;
                    visit(
                        index(left + column, top + row),
                        (self.margin + x, self.margin + y),
                        share,
                    );
                }
            }
        }
        for (x, y) in (0..size.1.into()).flat_map(|y| (0..size.0.into()).map(move |x| (x, y))) {
            if !(left..left + width).contains(&x) || !(top..top + height).contains(&y) {
                visit(index(x, y), (0, 0), 1.0);
            }
        }
    }

    /// The first pixel and the number of pixels that so many cells get of a side: the nearest whole
    /// number that their margins leave, in the middle.
    fn box_along(&self, cells: u64, side: u32) -> (u64, u64) {
        let (side, with_margins) = (u64::from(side), cells + 2 * self.margin);
        let length = ((2 * side * cells + with_margins) / (2 * with_margins)).max(1);
        ((side - length).div_ceil(2), length)
    }

    pub fn text(&self) -> String {
        let spell = |row: &[bool]| {
            row.iter().map(|&ink| if ink { '*' } else { ' ' }).chain(['\n']).collect::<String>()
        };
        self.ink().chunks(self.pixels().0 as usize).map(spell).collect()
    }
}
