//! The oracle for pages: polygons are clipped to each pixel, and their areas added up.

use std::fmt::Debug;
use std::ops::Range;

use image::RgbaImage;

use super::oracle::{Figure, Scene};
use super::triangles::Triangles;

pub type Point = [f64; 2];
/// Left, top, width and height, in pixels.
pub type Place = [f64; 4];
/// How far red, green and blue are below white, from 0 to 1.
pub type Ink = [f64; 3];
pub const BLACK: Ink = [1.0; 3];

pub fn area(polygon: &[Point]) -> f64 {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    edges.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

pub fn rectangle([x, y, width, height]: Place) -> [Point; 4] {
    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

/// The part of a convex polygon between two lines across an axis.
fn between(polygon: &[Point], axis: usize, from: f64, to: f64) -> Vec<Point> {
    let keep = |polygon: &[Point], line: f64, side: f64| {
        let mut kept = Vec::with_capacity(8);
        for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (p, q) = ((a[axis] - line) * side, (b[axis] - line) * side);
            if p >= 0.0 {
                kept.push(*a);
            }
            if p * q < 0.0 {
                kept.push([0, 1].map(|i| a[i] + (b[i] - a[i]) * p / (p - q)));
            }
        }
        kept
    };
    keep(&keep(polygon, from, 1.0), to, -1.0)
}

fn pixels_touched(polygon: &[Point], axis: usize) -> Range<u32> {
    let values = polygon.iter().map(|point| point[axis]);
    values.clone().fold(f64::MAX, f64::min) as u32..values.fold(0.0, f64::max).ceil() as u32
}

/// Some rows of a white page.
pub struct Canvas {
    size: [u32; 2],
    rows: Range<u32>,
    inks: Vec<Ink>,
    /// Nothing is painted outside this.
    pub clip: Place,
}

impl Canvas {
    pub fn new(size: [u32; 2]) -> Self {
        Self::of_rows(size, 0..size[1])
    }

    pub fn of_rows(size: [u32; 2], rows: Range<u32>) -> Self {
        let clip = [0, rows.start, size[0], rows.end - rows.start].map(f64::from);
        Self { size, inks: vec![[0.0; 3]; size[0] as usize * rows.len()], rows, clip }
    }

    /// Adds a convex polygon that overlaps no other.
    pub fn paint(&mut self, polygon: &[Point], ink: Ink) {
        let [left, top, width, height] = self.clip;
        let polygon = between(&between(polygon, 1, top, top + height), 0, left, left + width);
        for y in pixels_touched(&polygon, 1).filter(|y| self.rows.contains(y)) {
            let strip = between(&polygon, 1, y.into(), (y + 1).into());
            for x in pixels_touched(&strip, 0).filter(|&x| x < self.size[0]) {
                let share = area(&between(&strip, 0, x.into(), (x + 1).into()));
                let pixel = &mut self.inks[((y - self.rows.start) * self.size[0] + x) as usize];
                *pixel = [0, 1, 2].map(|channel| pixel[channel] + share * ink[channel]);
            }
        }
    }

    /// Paints `sierpinski`, `carpet`, `triangle` or a mask in black, stretched over a place.
    pub fn draw(&mut self, pattern: &str, depth: u32, place: Place) {
        if pattern == "sierpinski" {
            return Triangles::new(depth).draw(self, place);
        }
        let scene = scene(pattern, depth);
        let (columns, rows) = scene.cells();
        let (width, height) = (place[2] / columns as f64, place[3] / rows as f64);
        for y in 0..rows {
            let top = place[1] + y as f64 * height;
            if top + height > self.clip[1] && top < self.clip[1] + self.clip[3] {
                for x in (0..columns).filter(|&x| scene.is_ink(x, y)) {
                    let left = place[0] + x as f64 * width;
                    self.paint(&rectangle([left, top, width, height]), BLACK);
                }
            }
        }
    }

    /// Like `draw`, but each pixel shows what is under its centre. The place is whole pixels.
    pub fn draw_sharp(&mut self, pattern: &str, depth: u32, place: Place) {
        let [left, top, width, height] = place.map(|length| length as i64);
        let scene = (pattern != "sierpinski").then(|| scene(pattern, depth));
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let is_ink = match &scene {
                None => Triangles::new(depth)
                    .covers_centre([x as u32, y as u32], [width as u32, height as u32]),
                Some(scene) => {
                    let cell = |pixel: i64, pixels: i64, cells: u64| {
                        (i128::from(2 * pixel + 1) * i128::from(cells) / i128::from(2 * pixels))
                            as u64
                    };
                    scene.is_ink(cell(x, width, scene.cells().0), cell(y, height, scene.cells().1))
                }
            };
            if is_ink {
                self.paint(&rectangle([left + x, top + y, 1, 1].map(|n| n as f64)), BLACK);
            }
        }
    }

    /// Each pixel's position, and how far the image is from it on its worst channel, of 255.
    pub fn errors(&self, image: &RgbaImage) -> impl Iterator<Item = ([u32; 2], f64)> {
        let positions = self.rows.clone().flat_map(|y| (0..self.size[0]).map(move |x| [x, y]));
        positions.zip(&self.inks).map(|([x, y], ink)| {
            let pixel = image.get_pixel(x, y);
            let shown = |i: usize| f64::from(255 - pixel[i]) * f64::from(pixel[3]) / 255.0;
            ([x, y], (0..3).map(|i| (shown(i) - ink[i] * 255.0).abs()).fold(0.0, f64::max))
        })
    }

    #[track_caller]
    pub fn assert_matches(&self, image: &RgbaImage, tolerance: f64, case: &dyn Debug) {
        assert_eq!(<[u32; 2]>::from(image.dimensions()), self.size, "{case:?}");
        if let Some(([x, y], error)) = self.errors(image).find(|(_, error)| *error > tolerance) {
            panic!("pixel {x},{y} is {:?}, off by {error}, in {case:?}", image.get_pixel(x, y));
        }
    }

    /// For a renderer of vectors, whose smoothing is rough: no pixel is far off, and few are at
    /// all.
    #[track_caller]
    pub fn assert_resembles(&self, image: &RgbaImage, case: &dyn Debug) {
        self.assert_matches(image, 100.0, case);
        let mean = self.errors(image).map(|(_, error)| error).sum::<f64>() / self.inks.len() as f64;
        assert!(mean < 5.0, "off by {mean} on average in {case:?}");
    }

    /// Whether a pixel is wholly one of these inks.
    pub fn is_solid(&self, [x, y]: [u32; 2], inks: &[Ink]) -> bool {
        let pixel = self.inks[((y - self.rows.start) * self.size[0] + x) as usize];
        inks.iter().any(|ink| (0..3).all(|i| (ink[i] - pixel[i]).abs() < 1e-6))
    }
}

fn scene(pattern: &str, depth: u32) -> Scene {
    let figure = match pattern {
        "carpet" => Figure::Carpet,
        "triangle" => Figure::Triangle,
        mask => Figure::Mask(mask.into()),
    };
    Scene::new(figure, depth)
}

/// Text as black and white pixels.
pub fn text_as_image(text: &[u8]) -> RgbaImage {
    let width = text.iter().position(|&byte| byte == b'\n').unwrap();
    assert_eq!(text.len() % (width + 1), 0);
    RgbaImage::from_fn(width as u32, (text.len() / (width + 1)) as u32, |x, y| {
        let shade = if text[y as usize * (width + 1) + x as usize] == b'*' { 0 } else { 255 };
        [shade, shade, shade, 255].into()
    })
}
