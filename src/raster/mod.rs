//! The back end for pixels: a scene as rows, which is all that a raster or text format gets.

mod blends;
mod darkening;
mod encoding;
mod frame;
mod graphics;
mod limits;
mod memory;
mod painter;
mod palette;
mod panel;
mod pixels;
mod renderer;
mod sampler;
mod shares;

use std::sync::Arc;

use encoding::{ColorSurvey, Encoding};
pub(crate) use frame::Frame;
pub(crate) use painter::Painter;
pub(crate) use palette::{BitOrder, pack};
pub(crate) use pixels::{Channels, Pixels};
pub(crate) use renderer::{Band, Renderer};

use crate::bitmap::sampling::SLACK;
use crate::error::Result;
use crate::scene::{Scene, Settings};
use crate::util::memory::{reserved, zeroed};

#[derive(Clone, Debug)]
pub(crate) struct Raster {
    pub width: u64,
    pub height: u64,
    /// What the rows hold.
    pub pixels: Pixels,
    /// How they come to hold it.
    encoding: Encoding,
    scene: Arc<Scene>,
    still: Frame,
}

impl Raster {
    /// A format's limit must have shown that the sides of the page fit in 64 bits.
    pub fn new(scene: &Arc<Scene>) -> Result<Self> {
        // Frames share one palette, so one that needs shades gives them to all.
        let mut survey = ColorSurvey::new(scene);
        let mut still = Frame::default();
        for (index, _) in scene.typical_frames() {
            let frame = Frame::new(scene, index)?;
            survey.add(&frame);
            if index == scene.still_frame() {
                still = frame;
            }
        }
        let encoding = survey.encoding();
        let size = scene.page().whole_pixels();
        Ok(Self {
            width: size.x,
            height: size.y,
            pixels: encoding.pixels(),
            encoding,
            scene: Arc::clone(scene),
            still,
        })
    }

    pub fn settings(&self) -> &Settings {
        self.scene.settings()
    }

    pub fn title(&self) -> Option<&str> {
        self.scene.title()
    }

    /// Whether any pixel may be partly one thing and partly another.
    pub fn has_shades(&self) -> bool {
        self.encoding.has_shades
    }

    /// Whether any pixel may be wholly transparent.
    pub fn has_transparency(&self) -> bool {
        self.encoding.main_colors.iter().any(|color| color[3] == 0)
    }

    /// Whether any pixel may be partly transparent.
    pub fn has_translucency(&self) -> bool {
        self.encoding.has_translucent_colors || (self.has_shades() && self.has_transparency())
    }

    /// Whether it would have no such pixel without its shades.
    pub fn has_only_translucent_edges(&self) -> bool {
        !self.encoding.has_translucent_colors
    }

    /// Whether anything is painted over the cells. Then only whole rows can be painted.
    pub fn has_graphics(&self) -> bool {
        self.encoding.composed.is_some()
    }

    pub fn still(&self) -> &Frame {
        &self.still
    }

    pub fn frame(&self, index: usize) -> Result<Frame> {
        match self.settings().motion.timing() {
            None => Ok(self.still.clone()),
            Some(_) => Frame::new(&self.scene, index),
        }
    }

    /// Each is made when it is reached.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Result<Frame>> {
        (0..self.scene.frame_count()).map(|index| self.frame(index))
    }

    /// The milliseconds for a frame, or 0 in a still picture.
    pub fn delay(&self, frame: usize) -> u16 {
        let is_last = frame + 1 == self.scene.frame_count();
        self.settings()
            .motion
            .timing()
            .map_or(0, |timing| if is_last { timing.hold } else { timing.delay })
    }

    pub fn pixel_count(&self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    pub fn row_bytes(&self) -> u64 {
        (u128::from(self.width) * u128::from(self.pixels.bits())).div_ceil(8) as u64
    }

    /// The length of a row in which each index takes a whole byte.
    pub fn unpacked_row_bytes(&self) -> u64 {
        self.width * self.pixels.bytes() as u64
    }

    /// Indices take `bits` bits, which may be more than they need.
    pub fn renderer<'a>(&'a self, frame: &'a Frame, bits: u8) -> Result<Renderer<'a>> {
        Renderer::new(self, frame, bits)
    }

    /// Gives `visit` the number and the pixels of each row of a frame. Indices are a byte each.
    pub fn for_each_row(
        &self,
        frame: &Frame,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let renderer = self.renderer(frame, self.pixels.bits().max(8))?;
        let mut painter = Painter::new(&renderer);
        let length = self.unpacked_row_bytes();
        let mut row = zeroed(length + SLACK as u64)?;
        for y in 0..self.height {
            if !renderer.repeats_above(y) {
                row.fill(0);
                painter.paint(y, 0..self.width, &mut row)?;
            }
            visit(y, &row[..length as usize])?;
        }
        Ok(())
    }

    /// As [`for_each_row`](Self::for_each_row), with the pixels as colour samples.
    pub fn for_each_row_as(
        &self,
        frame: &Frame,
        channels: Channels,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut samples = reserved(self.width * channels as u64)?;
        self.for_each_row(frame, |y, row| {
            samples.clear();
            self.pixels.expand(row, channels, &mut samples);
            visit(y, &samples)
        })
    }
}
