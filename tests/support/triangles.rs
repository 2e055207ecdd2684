//! What `sierpinski` should be: a triangle that is split into three, over and over.

use fastrand::Rng;
use fractal_export::{Bitmap, ColorBy, Exporter, Length};

use super::canvas::{BLACK, Canvas, Ink, Place, Point};

pub const PALETTE: &str = "red,lime,blue,yellow";
pub const INKS: [Ink; 4] = [[0.0, 1.0, 1.0], [1.0, 0.0, 1.0], [1.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    Inverted,
    ByLevel,
    ByCopy,
}

pub const LOOKS: [Look; 4] = [Look::Plain, Look::Inverted, Look::ByLevel, Look::ByCopy];

#[derive(Clone, Copy, Debug)]
pub struct Triangles {
    pub depth: u32,
    pub crop: Option<[u64; 4]>,
    pub look: Look,
}

impl Triangles {
    pub fn new(depth: u32) -> Self {
        Self { depth, crop: None, look: Look::Plain }
    }

    /// With a window of at most `side` cells a side, near a filled cell.
    pub fn cropped(self, rng: &mut Rng, side: u64) -> Self {
        let [_, _, columns, rows] = self.window();
        let y = rng.u64(..rows);
        let x = rows - 1 - y + 2 * (rng.u64(..) & y);
        let (width, height) = (rng.u64(1..=side.min(columns)), rng.u64(1..=side.min(rows)));
        let x = x.saturating_sub(rng.u64(..width)).min(columns - width);
        let y = y.saturating_sub(rng.u64(..height)).min(rows - height);
        Self { crop: Some([x, y, width, height]), ..self }
    }

    pub fn window(&self) -> [u64; 4] {
        self.crop.unwrap_or([0, 0, 2 << self.depth, 1 << self.depth])
    }

    pub fn bitmap(&self) -> Bitmap {
        Bitmap::new(&"sierpinski".parse().unwrap(), self.depth).unwrap()
    }

    /// Stretched to a size in pixels.
    pub fn exporter<'a>(&self, bitmap: &'a Bitmap, size: [u32; 2]) -> Exporter<'a> {
        let mut exporter = Exporter::new(bitmap)
            .exact(true)
            .width(Length::pixels(size[0]))
            .height(Length::pixels(size[1]));
        if let Some([x, y, width, height]) = self.crop {
            exporter = exporter.crop(x, y, width, height);
        }
        match self.look {
            Look::Plain => exporter,
            Look::Inverted => exporter.invert(true),
            Look::ByLevel => exporter.color_by(ColorBy::Level).palette(PALETTE.parse().unwrap()),
            Look::ByCopy => exporter.color_by(ColorBy::Copy).palette(PALETTE.parse().unwrap()),
        }
    }

    /// Which half of a smallest triangle a cell holds, 0 being the left: Pascal's triangle modulo
    /// 2.
    pub fn half(&self, x: u64, y: u64) -> Option<u64> {
        let along = x.checked_sub((1 << self.depth) - 1 - y)?;
        ((along / 2) & y == along / 2).then_some(along % 2)
    }

    /// Whether the centre of a pixel is ink. A slanted edge belongs to what is below it.
    pub fn covers_centre(&self, pixel: [u32; 2], size: [u32; 2]) -> bool {
        let window = self.window();
        let [(x, across, wide), (y, down, high)] = [0, 1].map(|axis| {
            let marks = 2 * u128::from(size[axis]);
            let centre = u128::from(2 * pixel[axis] + 1) * u128::from(window[2 + axis]);
            (window[axis] + (centre / marks) as u64, centre % marks, marks)
        });
        let is_inside = self.half(x, y).is_some_and(|half| {
            down * wide >= high * if half == 0 { wide - across } else { across }
        });
        is_inside != (self.look == Look::Inverted)
    }

    pub fn canvas(&self, size: [u32; 2]) -> Canvas {
        let mut canvas = Canvas::new(size);
        self.draw(&mut canvas, [0, 0, size[0], size[1]].map(f64::from));
        canvas
    }

    /// A window must fill the canvas's clip.
    pub fn draw(&self, canvas: &mut Canvas, place: Place) {
        let mut ink = BLACK;
        if self.look == Look::Inverted {
            canvas.paint(&super::canvas::rectangle(place), BLACK);
            ink = [-1.0; 3];
        }
        let [x, y, ..] = self.window().map(i128::from);
        self.split(canvas, place, [-x, -y], 0, ink);
    }

    /// Paints the triangle that `step` steps made, whose box has this corner in the window's cells.
    fn split(&self, canvas: &mut Canvas, place: Place, [x, y]: [i128; 2], step: u32, ink: Ink) {
        let window = self.window();
        let at = |x: i128, y: i128| -> Point {
            [
                place[0] + x as f64 * place[2] / window[2] as f64,
                place[1] + y as f64 * place[3] / window[3] as f64,
            ]
        };
        let n = 1i128 << (self.depth - step);
        let (from, to, clip) = (at(x, y), at(x + 2 * n, y + n), canvas.clip);
        if (0..2).any(|axis| to[axis] <= clip[axis] || from[axis] >= clip[axis] + clip[2 + axis]) {
            return;
        }
        // Within one pixel only the mean colour matters, and a speck on an edge hardly differs.
        let is_small = (0..2)
            .all(|axis| to[axis] <= from[axis].floor() + 1.0 || to[axis] - from[axis] < 1.0 / 64.0);
        if step == self.depth || (step > 0 && is_small) {
            let mean = (step..self.depth).rev().fold(ink, |inner, step| {
                [0, 1, 2].map(|i| 0.75 * inner[i] + 0.25 * self.hole(step)[i])
            });
            return canvas.paint(&[at(x + n, y), at(x + 2 * n, y + n), at(x, y + n)], mean);
        }
        let half = n / 2;
        if self.look == Look::ByLevel {
            let hole = [at(x + half, y + half), at(x + 3 * half, y + half), at(x + n, y + n)];
            canvas.paint(&hole, self.hole(step));
        }
        for (corner, own) in [[x + half, y], [x, y + half], [x + n, y + half]].into_iter().zip(INKS)
        {
            let ink = if step == 0 && self.look == Look::ByCopy { own } else { ink };
            self.split(canvas, place, corner, step + 1, ink);
        }
    }

    fn hole(&self, step: u32) -> Ink {
        if self.look == Look::ByLevel { INKS[step as usize % INKS.len()] } else { [0.0; 3] }
    }
}
