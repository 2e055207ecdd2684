//! A content stream that is compressed as it grows, so that a long one is never held as text.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::Content;

use crate::error::Result;
use crate::geometry::{Bounds, Point, Segment};

const PENDING_BYTES: usize = 1 << 16;

pub(super) struct ContentStream {
    pub content: Content,
    compressed: ZlibEncoder<Vec<u8>>,
}

impl ContentStream {
    pub fn new() -> Self {
        Self {
            content: Content::new(),
            compressed: ZlibEncoder::new(Vec::new(), Compression::default()),
        }
    }

    /// Adds to the current path. Coordinates are at most 2^24, so `f32` holds them exactly.
    pub fn add(&mut self, segment: Segment) -> Result<()> {
        let narrow = |point: Point| (point.x as f32, point.y as f32);
        match segment {
            Segment::Move { to, .. } => self.content.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => self.content.line_to(to.x as f32, to.y as f32),
            Segment::Curve(points) => {
                let [(x1, y1), (x2, y2), (x3, y3)] = points.map(narrow);
                self.content.cubic_to(x1, y1, x2, y2, x3, y3)
            }
            Segment::Close => self.content.close_path(),
            Segment::Rectangle(bounds) => rectangle(&mut self.content, bounds),
        };
        self.compress_if_long()
    }

    pub fn compress_if_long(&mut self) -> Result<()> {
        if self.content.len() < PENDING_BYTES { Ok(()) } else { self.compress_pending() }
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.compress_pending()?;
        Ok(self.compressed.finish()?)
    }

    fn compress_pending(&mut self) -> Result<()> {
        let pending = std::mem::replace(&mut self.content, Content::new()).finish();
        self.compressed.write_all(&pending)?;
        Ok(self.compressed.write_all(b"\n")?)
    }
}

pub(super) fn rectangle(content: &mut Content, bounds: Bounds) -> &mut Content {
    let [x, y, width, height] = bounds.numbers().map(|number| number as f32);
    content.rect(x, y, width, height)
}
