//! A content stream that is compressed as it grows, so that a long one is never held as text.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::Content;

use crate::bitmap::Rect;
use crate::error::Result;
use crate::scene::{Segment, Subpath};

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
    pub fn draw(&mut self, part: Subpath<'_>) -> Result<()> {
        match part {
            Subpath::Rectangle(Rect { x, y, width, height }) => {
                self.content.rect(x as f32, y as f32, width as f32, height as f32);
            }
            _ => {
                part.each_corner(|[x, y], is_first| {
                    match is_first {
                        true => self.content.move_to(x as f32, y as f32),
                        false => self.content.line_to(x as f32, y as f32),
                    };
                    self.compress_if_long()
                })?;
                if part.is_closed() {
                    self.content.close_path();
                }
            }
        }
        self.compress_if_long()
    }

    pub fn add(&mut self, segment: Segment) -> Result<()> {
        let narrow = |point: [f64; 2]| point.map(|number| number as f32);
        let [x, y] = narrow(segment.points()[0]);
        match segment {
            Segment::Move(_) => self.content.move_to(x, y),
            Segment::Line(_) => self.content.line_to(x, y),
            Segment::Curve(points) => {
                let [_, [x2, y2], [x3, y3]] = points.map(narrow);
                self.content.cubic_to(x, y, x2, y2, x3, y3)
            }
            Segment::Rectangle(_, [width, height]) => {
                self.content.rect(x, y, width as f32, height as f32)
            }
        };
        self.compress_if_long()
    }

    fn compress_if_long(&mut self) -> Result<()> {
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
