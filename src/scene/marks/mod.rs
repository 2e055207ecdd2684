//! What is drawn over or beside the pictures: a heading, labels, numbers, a grid and highlights.
//!
//! Each becomes shapes or text in the pixels of the page, so no back end knows what it stands for.

mod grid;
mod heading;
mod highlight;
mod labels;
mod lettering;
mod numbers;
mod picture;
mod rules;

use std::ops::Range;

pub(super) use lettering::{Lettering, TextExtents};
use picture::MarkedPicture;

use super::{Item, Paint, Scene, Shape};
use crate::bitmap::Bitmap;
use crate::color::Themed;
use crate::error::phrase::grouped;
use crate::error::{Error, Message, Result, SUBJECT, key, words};
use crate::geometry::Segment;
use crate::options::Options;
use crate::pattern::CellShape;

/// Some 100 MB of memory, and as much in a file.
const MOST_SEGMENTS: usize = 2_000_000;

/// Marks from the bottom up, within the limit.
#[derive(Default)]
struct MarkList {
    items: Vec<Item>,
    segments: usize,
}

impl MarkList {
    fn add(&mut self, item: Item) -> Result<()> {
        let count = item.segment_count();
        self.segments += count;
        if count > 0 || matches!(item, Item::Figure(_)) {
            self.items.push(item);
        }
        check_segments(self.segments)
    }
}

impl Scene {
    /// All that lies over a frame's cells, from the bottom up: its `lines` and its marks.
    pub(super) fn with_marks(&self, frame: usize, lines: Vec<Item>) -> Result<Vec<Item>> {
        let options = &self.options;
        if !options.has_marks() {
            return Ok(lines);
        }
        let pictures = marked_pictures(&self.bitmaps, options)
            .filter_map(|index| MarkedPicture::new(self, frame, index).transpose())
            .collect::<Result<Vec<_>>>()?;

        let mut marks = MarkList::default();
        let tints = self.tints(&pictures)?;
        // A tint lies over the figure. A grid does too, unless it would hide a line.
        let (beneath_grid, over_grid) =
            if lines.is_empty() { (tints, lines) } else { (Vec::new(), [lines, tints].concat()) };
        beneath_grid.into_iter().try_for_each(|item| marks.add(item))?;
        for picture in pictures.iter().filter(|_| options.grid) {
            marks.add(picture.grid()?)?;
        }
        over_grid.into_iter().try_for_each(|item| marks.add(item))?;
        pictures
            .iter()
            .flat_map(MarkedPicture::highlight_frames)
            .try_for_each(|item| marks.add(item))?;
        if let Some(lettering) = self.lettering {
            let font = &self.typesetter;
            self.heading(font)?.into_iter().try_for_each(|text| marks.add(Item::Text(text)))?;
            for picture in &pictures {
                for text in picture.texts(font, lettering)? {
                    marks.add(Item::Text(text))?;
                }
            }
        }
        Ok(marks.items)
    }

    /// The warning for a step of the grid that is left out.
    pub(super) fn lost_step(&self) -> Option<Message> {
        let step = marked_pictures(&self.bitmaps, &self.options)
            .filter(|_| self.options.grid && !self.options.grid_steps.is_empty())
            .filter_map(|index| MarkedPicture::new(self, self.still_frame(), index).ok()?)
            .find_map(|picture| picture.step_too_fine())?;
        let cause = format!(
            "the grid's step of {step} is under {} pixels, so its lines are left out",
            grid::SMALLEST_BLOCK
        );
        let hint = words!("use a larger size, a smaller depth or a coarser {}", key::GRID_STEP);
        Some(Message::new(cause, hint).for_option(key::GRID_STEP))
    }

    /// Lines that have to show on any cell.
    fn lines_over_cells(&self, path: Vec<Segment>, color: Themed) -> Item {
        let paint = if self.colors.is_monochrome { Paint::Opposite } else { Paint::Color(color) };
        Item::Shape(Shape { path, paint })
    }
}

/// The pictures that get marks: of an overlay, only the last.
fn marked_pictures(bitmaps: &[Bitmap], options: &Options) -> Range<usize> {
    let first = if options.is_overlay() { bitmaps.len() - 1 } else { 0 };
    first..bitmaps.len()
}

fn check_segments(count: usize) -> Result<()> {
    if count <= MOST_SEGMENTS {
        return Ok(());
    }
    let most = grouped(MOST_SEGMENTS as u64);
    let cause = words!("the marks of {} have over {most} lines and glyphs", SUBJECT);
    Err(Error::limit(cause, "use a smaller size, fewer pictures or less text"))
}

/// Refuses marks and lines that these pictures cannot have at any size.
pub(super) fn check(bitmaps: &[Bitmap], options: &Options) -> Result<()> {
    let mut patterns = bitmaps.iter().map(Bitmap::pattern);
    let polygon = patterns.find(|pattern| pattern.cell_shape() != CellShape::Square);
    let needs_squares =
        [(key::GRID, options.grid), (key::LINE, options.line.is_some() && !options.outline)];
    let needs_squares = needs_squares.into_iter().find(|&(_, is_set)| is_set);
    if let Some((pattern, (key, _))) = polygon.zip(needs_squares) {
        let name = pattern.name();
        let cause = words!("{} needs square cells, and {name} is made of triangles", key);
        let for_a_line = words!("use gasket or triangle, or add {}", key::OUTLINE);
        let hint = if key == key::LINE {
            for_a_line
        } else {
            "use gasket or triangle, or leave it out".into()
        };
        return Err(Error::invalid(cause, hint).for_option(key));
    }
    labels::check(bitmaps.len(), options)?;
    highlight::check(bitmaps, options)
}
