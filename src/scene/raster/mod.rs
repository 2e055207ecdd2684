//! A checked picture in pixels, which is all that a raster or text format gets.

mod ahead;
mod blends;
mod census;
mod cost;
mod line;
mod overlay;
mod painter;
mod panel;
mod pixels;
mod renderer;
mod sampler;

use std::sync::Arc;

use super::frame::Item;
use crate::bitmap::sampling::{Centres, Coverage, SLACK};
use crate::bitmap::{FOREGROUND, Ink, Inks};
use crate::error::{Error, Result, SUBJECT};
use crate::key::{self, Key};
use crate::length::CSS_DPI;
use crate::memory::{GUARDED_MEMORY, reserved, zeroed};
use crate::options::Options;
use crate::phrase::byte_size;
use crate::scene::Scene;
use line::Line;
use overlay::Overlay;
pub(crate) use painter::Painter;
use panel::Panel;
pub(crate) use pixels::Channels;
use pixels::Pixels;
pub(crate) use renderer::{Band, Renderer};

/// How long each frame shows, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    delay: u16,
    /// For the last frame.
    hold: u16,
}

impl Timing {
    fn new(options: &Options) -> Option<Self> {
        let delay = options.delay.unwrap_or(if options.zoom { 40 } else { 700 });
        options.is_animated().then_some(Self { delay, hold: options.hold.unwrap_or(delay) })
    }

    /// Both times, each with the option that sets it.
    pub fn delays(self) -> [(Key, u16); 2] {
        [(key::DELAY, self.delay), (key::HOLD, self.hold)]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Raster {
    pub width: u64,
    pub height: u64,
    pub pixels: Pixels,
    /// If the picture is animated.
    pub timing: Option<Timing>,
    pub dpi: Option<u16>,
    pub scene: Arc<Scene>,
    still: Frame,
}

/// A frame's items on the pixels of the page, and what is painted over them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    pub panels: Vec<Panel>,
    /// From the bottom up.
    overlays: Vec<Overlay>,
    /// Every row of the panels, if they have been painted ahead.
    cells: Option<Arc<Vec<u8>>>,
}

impl Scene {
    fn raster_frame(&self, frame: usize, size: [u64; 2]) -> Result<Frame> {
        let mut panels = Vec::new();
        let mut overlays = Vec::new();
        let mut memory = 0;
        for item in self.items(frame) {
            let Item { figure, index, lens, fade } = item?;
            let Some((origin, viewports)) = self.layout.on_pixels(self.layout.places[index], size)
            else {
                continue;
            };
            let viewports = lens.map_or(viewports, |lens| {
                [0, 1].map(|axis| viewports[axis].magnified(lens.start[axis], lens.length[axis]))
            });
            overlays.extend(Line::new(self, index, &figure)?.map(Overlay::of_line));
            let panel = Panel { figure, origin, viewports, fade };
            memory += panel.memory_for_rules();
            panels.push(panel);
            if memory > GUARDED_MEMORY && !self.options.allow_huge {
                return Err(Error::guard(
                    format!(
                        "the rules of {SUBJECT} would take over {} of memory",
                        byte_size(GUARDED_MEMORY)
                    ),
                    "use fewer patterns or colours, or smaller depths",
                ));
            }
        }
        // Without colours there is no tint.
        let marks = self
            .marks(frame)?
            .into_iter()
            .filter(|mark| !(mark.is_tint && self.colors.is_monochrome));
        overlays.extend(marks.map(|mark| Overlay::of_mark(mark, self)));
        Ok(Frame { panels, overlays, cells: None })
    }
}

/// The inks that show, the background's among them.
fn inks(frame: &[Panel], [width, height]: [u64; 2]) -> Inks {
    let covered = |panel: &Panel| {
        panel
            .viewports
            .map(|viewport| if viewport.margin == 0 { u128::from(viewport.shown) } else { 0 })
            .into_iter()
            .product::<u128>()
    };
    let is_covered = frame.iter().filter(|panel| panel.fade.is_none()).map(covered).sum::<u128>()
        == u128::from(width) * u128::from(height);
    frame
        .iter()
        .map(|panel| panel.shown().inks())
        .chain((!is_covered).then(|| Inks::of(0)))
        .collect()
}

impl Raster {
    /// The scene at this size in pixels: its own, once a format's limit has shown that it fits in 64
    /// bits, or a preview's.
    pub fn new(scene: &Arc<Scene>, size @ [width, height]: [u64; 2]) -> Result<Self> {
        let options = &scene.options;
        let has_palette = scene.colors.has_palette();
        // Frames share one palette, so one that needs shades gives them to all.
        let mut still = Frame::default();
        let mut is_shaded = false;
        let mut shown = Inks::default();
        for (index, _) in scene.typical_frames() {
            let frame = scene.raster_frame(index, size)?;
            is_shaded |= !options.sharp && !frame.panels.iter().all(Panel::is_whole_pixels);
            shown =
                shown | if has_palette { inks(&frame.panels, size) } else { Inks::of(FOREGROUND) };
            if index == scene.still_frame() {
                still = frame;
            }
        }
        let pixels = match &options.chars {
            Some(characters) if !is_shaded => Pixels::of_characters(characters.each().len()),
            // A line takes the place of the cells, which leaves only the background.
            _ if options.line.is_some() => Pixels::new(&scene.colors, Inks::of(0), false),
            _ => Pixels::new(&scene.colors, shown, is_shaded),
        };
        Ok(Self {
            width,
            height,
            pixels: if options.has_marks_or_line() {
                pixels.with_marks(scene, shown)
            } else {
                pixels
            },
            timing: Timing::new(options),
            // Without a resolution, a word processor would guess the size of a physical length.
            dpi: options.dpi.or(options.is_physical().then_some(CSS_DPI as u16)),
            scene: Arc::clone(scene),
            still,
        })
    }

    pub fn still(&self) -> &Frame {
        &self.still
    }

    pub fn frame(&self, index: usize) -> Result<Frame> {
        match self.timing {
            None => Ok(self.still.clone()),
            Some(_) => self.scene.raster_frame(index, [self.width, self.height]),
        }
    }

    /// Each is made when it is reached.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Result<Frame>> {
        (0..self.scene.frame_count()).map(|index| self.frame(index))
    }

    /// The milliseconds for a frame, or 0 in a still picture.
    pub fn delay(&self, frame: usize) -> u16 {
        self.timing.map_or(0, |timing| {
            if frame + 1 == self.scene.frame_count() { timing.hold } else { timing.delay }
        })
    }

    pub fn pixel_count(&self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    pub fn row_bytes(&self) -> u64 {
        (u128::from(self.width) * u128::from(self.pixels.bits())).div_ceil(8) as u64
    }

    /// The length of a row in which each index takes a whole byte.
    pub fn unpacked_row_bytes(&self) -> u64 {
        self.width * u64::from(self.pixels.bits().div_ceil(8))
    }

    /// Indices take `bits` bits, which may be more than they need.
    pub fn renderer<'a>(&'a self, frame: &'a Frame, bits: u8) -> Result<Renderer<'a>> {
        Renderer::new(self, frame, bits)
    }

    /// The share of each pixel of the still picture that is ink, without rounding.
    pub fn shares(&self) -> Result<Vec<f32>> {
        self.means(0, |ink| f32::from(ink != 0))
    }

    /// The mean over each pixel of the still picture of a weight that has so many bits.
    pub fn means(&self, bits: u32, weight: impl Fn(Ink) -> f32) -> Result<Vec<f32>> {
        let mut means: Vec<f32> = zeroed(self.width.saturating_mul(self.height))?;
        for panel in &self.still.panels {
            let view = panel.figure.view();
            let left = panel.origin[0] as usize;
            let rows = means.chunks_mut(self.width as usize).skip(panel.origin[1] as usize);
            let rows = (0..panel.viewports[1].shown).zip(rows.map(|row| &mut row[left..]));
            if self.pixels.has_shaded_cells()
                || (self.scene.options.line.is_some() && !self.scene.options.sharp)
            {
                let coverage =
                    Coverage::<u128, 1>::of_every_cell(view, panel.viewports, bits, &weight)?;
                let mut sweep = coverage.sweep()?;
                for (y, row) in rows {
                    row.iter_mut()
                        .zip(sweep.row(y, 0)?)
                        .for_each(|(pixel, [mean])| *pixel = mean.min(1.0));
                }
            } else {
                let centres = Centres::new(view, panel.viewports)?;
                let mut ids = Vec::new();
                for (y, row) in rows {
                    row.iter_mut()
                        .zip(centres.row(y, &mut ids))
                        .for_each(|(pixel, ink)| *pixel = weight(ink));
                }
            }
        }
        Ok(means)
    }

    /// Gives `visit` the number and the pixels of each row of a frame. Indices are a byte each.
    pub fn for_each_row(
        &self,
        frame: &Frame,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let bits = self.pixels.bits().max(8);
        let renderer = self.renderer(frame, bits)?;
        let length = self.unpacked_row_bytes();
        let mut painter = renderer.painter();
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
