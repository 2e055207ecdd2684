//! What is drawn over or beside the pictures: labels, numbers, a grid and highlights.
//!
//! Each is shapes in the pixels of the page, so no format knows what a mark stands for.

mod bars;
#[cfg_attr(not(feature = "fonts"), path = "no_font.rs")]
mod font;
mod grid;
mod highlight;
mod labels;
mod lettering;
mod numbers;
mod path;
mod text;

pub(crate) use bars::Bars;
use font::Font;
pub(super) use lettering::{Lettering, TextExtents};
pub(crate) use path::{Interval, Segment, hull};
pub(crate) use text::Glyph;

use super::Scene;
use super::colors::Schemes;
use super::layout::PictureBox;
use crate::bitmap::{Bitmap, Figure};
use crate::error::{Error, Result, SUBJECT};
use crate::key;
use crate::options::Options;
use crate::pattern::CellShape;
use crate::phrase::grouped;

/// The opacity of a tint, beside that of its colour.
pub(crate) const TINT: f32 = 0.3;

/// Some 100 MB of memory, and as much in a file.
const MOST_SEGMENTS: usize = 2_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub colors: Schemes,
    /// Whether what is beneath shows through.
    pub is_tint: bool,
    pub shapes: Shapes,
    /// What it says, for a reader who cannot see it.
    pub text: Option<String>,
}

/// They may overlap, and are painted as one.
#[derive(Clone, Debug)]
pub(crate) enum Shapes {
    Bars(Vec<Bars>),
    Glyphs(Vec<Glyph>),
}

impl Mark {
    fn new(colors: Schemes, shapes: Shapes) -> Self {
        Self { colors, is_tint: false, shapes, text: None }
    }

    pub fn path(&self) -> Vec<Segment> {
        match &self.shapes {
            Shapes::Bars(bars) => bars.iter().flat_map(Bars::rectangles).collect(),
            Shapes::Glyphs(glyphs) => glyphs.iter().flat_map(Glyph::segments).collect(),
        }
    }

    /// None if it has no shapes.
    pub fn bounds(&self) -> Option<[Interval; 2]> {
        match &self.shapes {
            Shapes::Bars(bars) => hull(bars.iter().filter_map(Bars::bounds)),
            Shapes::Glyphs(glyphs) => hull(glyphs.iter().map(Glyph::bounds)),
        }
    }

    pub fn segment_count(&self) -> usize {
        match &self.shapes {
            Shapes::Bars(bars) => bars.iter().map(Bars::count).sum(),
            Shapes::Glyphs(glyphs) => glyphs.iter().map(Glyph::segment_count).sum(),
        }
    }
}

/// One picture of a frame, as marks see it.
struct Marked<'a> {
    /// At the depth that the frame shows.
    bitmap: Bitmap,
    figure: Figure,
    place: PictureBox,
    scene: &'a Scene,
}

impl Marked<'_> {
    /// The window's first cell along an axis, as a crop counts it, and its number of cells.
    fn cells(&self, axis: usize) -> (u64, u64) {
        let window = self.scene.options.window(&self.bitmap);
        [(window.x, window.width), (window.y, window.height)][axis]
    }

    fn cell_pixels(&self, axis: usize) -> f64 {
        self.place.area[axis].length / self.cells(axis).1 as f64
    }

    /// The cells along an axis of each level's blocks, from single cells up.
    fn block_sizes(&self, axis: usize) -> Vec<u64> {
        let periods = self.figure.view().periods().map(|size| <[u64; 2]>::from(size)[axis]);
        let whole = [self.bitmap.width(), self.bitmap.height()][axis];
        let mut sizes: Vec<u64> = [1].into_iter().chain(periods).chain([whole]).collect();
        sizes.dedup();
        sizes
    }

    /// The multiples of `step` among the edges of the cells that show, each with its place.
    fn edges(&self, axis: usize, step: u64) -> impl Iterator<Item = (u64, f64)> {
        let (first, count) = self.cells(axis);
        let pixels = self.cell_pixels(axis);
        let origin = self.place.area[axis].start;
        let [start, end] = self.place.visible[axis].ends().map(|at| (at - origin) / pixels);
        let start = first + ((start - 1e-6).ceil() as u64).min(count);
        let end = if end > count as f64 * (1.0 - 1e-12) {
            first + count
        } else {
            first + (end + 1e-6) as u64
        };
        (start.div_ceil(step)..=end / step)
            .map(move |index| (index * step, origin + (index * step - first) as f64 * pixels))
    }
}

impl Scene {
    /// A frame's marks, from the bottom up. Any tint is first.
    pub(super) fn marks(&self, frame: usize) -> Result<Vec<Mark>> {
        let options = &self.options;
        let mut font = options.has_text().then(|| Font::new(options.font.as_ref())).transpose()?;
        let mut marks = Vec::new();
        let mut tints = Vec::new();
        let mut segments = 0;
        let has_any = font.is_some() || options.grid || !options.highlight.is_empty();
        for index in marked_indices(&self.bitmaps, options).filter(|_| has_any) {
            let bitmap = self.bitmap_in(frame, index)?;
            let figure = self.figure(&self.bitmaps[index], bitmap.depth())?;
            let Some(place) = self.layout.picture_box(index) else { continue };
            let picture = Marked { bitmap, figure, place, scene: self };
            let before = marks.len();
            if options.grid {
                marks.push(picture.grid()?);
            }
            let (tint, frames) = picture.highlights();
            tints.extend(tint);
            marks.push(frames);
            if let Some((font, lettering)) = font.as_mut().zip(self.lettering) {
                for axis in (0..2).filter(|_| options.numbers) {
                    marks.push(picture.numbers(axis, font, lettering.size)?);
                }
                marks.extend(picture.label(index, font, lettering)?);
            }
            segments += marks[before..].iter().map(Mark::segment_count).sum::<usize>();
            check_segments(segments)?;
        }
        if !options.highlight.is_empty() && tints.is_empty() {
            let hint = format!(
                "its cells count from the top left of the whole picture, even with {}",
                key::CROP
            );
            return Err(Error::invalid(
                "no highlight lies in the part of the picture that shows",
                hint,
            )
            .for_option(key::HIGHLIGHT));
        }
        let tint = Mark { is_tint: true, ..Mark::new(self.colors.highlight, Shapes::Bars(tints)) };
        Ok([tint].into_iter().chain(marks).filter(|mark| mark.bounds().is_some()).collect())
    }
}

/// The pictures that get marks: of an overlay, only the last.
fn marked_indices(bitmaps: &[Bitmap], options: &Options) -> std::ops::Range<usize> {
    (if options.is_overlay() { bitmaps.len() - 1 } else { 0 })..bitmaps.len()
}

fn check_segments(count: usize) -> Result<()> {
    if count <= MOST_SEGMENTS {
        return Ok(());
    }
    let cause = format!(
        "the marks of {SUBJECT} have over {} lines and curves",
        grouped(MOST_SEGMENTS as u64)
    );
    Err(Error::limit(cause, "use a smaller size, fewer pictures or less text"))
}

/// Refuses marks and lines that these pictures cannot have at any size.
pub(super) fn check(bitmaps: &[Bitmap], options: &Options) -> Result<()> {
    let polygon = bitmaps
        .iter()
        .map(Bitmap::pattern)
        .find(|pattern| pattern.cell_shape() != CellShape::Square);
    let needs_squares = [(key::GRID, options.grid), (key::LINE, options.line.is_some())];
    if let Some((pattern, (key, _))) =
        polygon.zip(needs_squares.into_iter().find(|&(_, is_set)| is_set))
    {
        let cause =
            format!("{key} needs square cells, and {} is made of triangles", pattern.name());
        return Err(
            Error::invalid(cause, "use gasket or triangle, or leave it out").for_option(key)
        );
    }
    highlight::check(bitmaps, options).map_err(|error| error.for_option(key::HIGHLIGHT))
}
