//! The oracle for colour: what paints each cell of a scene, and so each pixel.

use std::fmt;

use fractal_export::{Bitmap, Color, ColorBy, Exporter, Length};

use super::oracle::{Figure, Scene};
use super::rules::RuleSet;

pub type Rgba = [u8; 4];
/// Red, green and blue multiplied by alpha, and alpha, from 0 to 255. These blend by area.
pub type Light = [f64; 4];

pub const WHITE: Rgba = [255; 4];
pub const BLACK: Rgba = [0, 0, 0, 255];
pub const NONE: Rgba = [0; 4];

pub fn light(color: Rgba) -> Light {
    let [red, green, blue, alpha] = color.map(f64::from);
    [red * alpha / 255.0, green * alpha / 255.0, blue * alpha / 255.0, alpha]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Background,
    Foreground,
    /// A turn of the palette, from 0.
    Palette(usize),
}

#[derive(Clone)]
pub struct Painting {
    pub scene: Scene,
    pub by: ColorBy,
    pub palette: Vec<Rgba>,
    pub foreground: Rgba,
    pub background: Rgba,
    /// The scene's figure, unless that is the triangle.
    pub rules: Option<RuleSet>,
}

impl Painting {
    /// In eleven colours without green, so that any green in a picture is its white background.
    pub fn new(scene: Scene, by: ColorBy) -> Self {
        let palette = (0..11).map(|n| [255 - n * 4 % 11 * 25, 0, n * 7 % 11 * 25, 255]).collect();
        let rules = scene.figure.rules();
        Self { scene, by, palette, foreground: BLACK, background: WHITE, rules }
    }

    pub fn palette_text(&self) -> String {
        self.palette.iter().map(hex).collect::<Vec<_>>().join(",")
    }

    pub fn exporter<'a>(&self, bitmap: &'a Bitmap) -> Exporter<'a> {
        let color = |[red, green, blue, alpha]: Rgba| Color::rgba(red, green, blue, alpha);
        let exporter = self.scene.exporter(bitmap).color_by(self.by);
        let exporter = exporter.palette(self.palette_text().parse().unwrap());
        exporter.foreground(color(self.foreground)).background(color(self.background))
    }

    pub fn sized<'a>(&self, bitmap: &'a Bitmap, (width, height): (u32, u32)) -> Exporter<'a> {
        self.exporter(bitmap)
            .exact(true)
            .width(Length::pixels(width))
            .height(Length::pixels(height))
    }

    pub fn is_opaque(&self) -> bool {
        self.palette.iter().chain([&self.foreground]).all(|color| color[3] == 255)
    }

    /// The paint of a cell of the page.
    pub fn paint(&self, x: u64, y: u64) -> Paint {
        let [left, top, width, height] = self.scene.window();
        let (x, y) = (x.wrapping_sub(self.scene.margin), y.wrapping_sub(self.scene.margin));
        match &self.rules {
            _ if x >= width || y >= height => Paint::Background,
            Some(rules) => self.paint_by_rules(rules, left + x, top + y),
            None => self.paint_in_triangle(left + x, top + y),
        }
    }

    fn paint_by_rules(&self, rules: &RuleSet, x: u64, y: u64) -> Paint {
        let depth = self.scene.depth;
        match (self.by, rules.ink(depth, x, y)) {
            (ColorBy::Level, 0) => {
                let step = rules.symbols(depth, x, y).position(|s| rules.is_empty_for_good(s));
                step.map_or(Paint::Background, Paint::Palette)
            }
            (_, 0) => Paint::Background,
            (ColorBy::Symbol, ink) => Paint::Palette(ink - 1),
            (ColorBy::Copy, _) if depth > 0 => {
                let (width, height) = rules.size(depth - 1);
                Paint::Palette(rules.copies_before((x / width) as usize, (y / height) as usize))
            }
            _ => Paint::Foreground,
        }
    }

    fn paint_in_triangle(&self, mut x: u64, mut y: u64) -> Paint {
        let depth = self.scene.depth;
        let is_inside = |x: u64, y: u64, height: u64| y < height && x.abs_diff(height - 1) <= y;
        if !is_inside(x, y, 3 << depth) {
            return Paint::Background;
        }
        let (mut first_copy, mut step) = (None, 0);
        for n in (0..depth).rev().map(|below| 3 << below) {
            let corners = [(n, 0), (0, n), (2 * n, n)];
            let holds = |&(left, top): &_| x >= left && y >= top && is_inside(x - left, y - top, n);
            let Some(copy) = corners.iter().position(holds) else { break };
            (x, y) = (x - corners[copy].0, y - corners[copy].1);
            first_copy.get_or_insert(copy);
            step += 1;
        }
        let is_filled = step == depth && Figure::Triangle.is_filled(0, x, y);
        match (self.by, is_filled) {
            (ColorBy::Level, false) => Paint::Palette(step as usize),
            (_, false) => Paint::Background,
            (ColorBy::Symbol, true) => Paint::Palette(0),
            (ColorBy::Copy, true) => first_copy.map_or(Paint::Foreground, Paint::Palette),
            _ => Paint::Foreground,
        }
    }

    /// A paint over the background alone.
    pub fn light(&self, paint: Paint) -> Light {
        let above = light(match paint {
            Paint::Background => NONE,
            Paint::Foreground => self.foreground,
            Paint::Palette(turn) => self.palette[turn % self.palette.len()],
        });
        let beneath = light(self.background);
        std::array::from_fn(|at| above[at] + beneath[at] * (1.0 - above[3] / 255.0))
    }

    /// Gives `visit` every piece of a cell in a pixel: the pixel, the paint, and its share.
    pub fn pieces(&self, size: (u32, u32), mut visit: impl FnMut(usize, Paint, f64)) {
        self.scene.pieces(size, |pixel, (x, y), share| visit(pixel, self.paint(x, y), share));
    }

    /// Each pixel, when the page is drawn at this size.
    pub fn pixels(&self, size: (u32, u32)) -> Vec<Light> {
        let mut pixels = vec![[0.0; 4]; (size.0 * size.1) as usize];
        self.pieces(size, |pixel, paint, share| {
            let sums = pixels[pixel].iter_mut().zip(self.light(paint));
            sums.for_each(|(sum, channel)| *sum += channel * share);
        });
        pixels
    }
}

fn hex(color: &Rgba) -> String {
    format!("#{:08x}", u32::from_be_bytes(*color))
}

impl fmt::Debug for Painting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, by, foreground, background, .. } = self;
        let (palette, fg, bg) = (self.palette_text(), hex(foreground), hex(background));
        write!(formatter, "{scene:?} by {by:?} --palette '{palette}' --fg '{fg}' --bg '{bg}'")
    }
}
