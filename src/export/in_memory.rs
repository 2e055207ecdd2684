//! The picture as numbers in memory, for drawing it some other way.

use super::exporter::GEOMETRY;
use super::limits::Limits;
use super::{Exporter, Prepared};
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::raster::{Channels, Raster};
use crate::util::memory::reserved;
use crate::values::Feature;

/// Pixels in memory, from [`Exporter::pixmap`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixmap {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Pixmap {
    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The pixels, row by row: red, green, blue and alpha, not premultiplied.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The pixels, without a copy.
    pub fn into_rgba(self) -> Vec<u8> {
        self.rgba
    }
}

impl Exporter<'_> {
    /// The share of each pixel that is ink, row by row: the picture without its colours. It is
    /// exactly 0 in an empty pixel and 1 in a full one. [`size`](Self::size) gives the rows'
    /// length. It shows the cells, and neither marks nor a line.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check) for PNG, and if the result is past the guard on memory.
    pub fn coverage(&self) -> Result<Vec<f32>> {
        self.with_scene(GEOMETRY, |scene| {
            Prepared::new(scene, Format::Png)?.raster_in_memory("shares")?.shares()
        })
    }

    /// The PNG's pixels, row by row: red, green, blue and alpha, not premultiplied.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Exporter, Length, Pattern};
    ///
    /// let bitmap = Bitmap::new(&Pattern::carpet(), 5)?;
    /// let pixels = Exporter::new(&bitmap).width(Length::pixels(800)).to_rgba()?;
    /// assert!(image::RgbaImage::from_raw(800, 800, pixels).is_some());
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`coverage`](Self::coverage).
    pub fn to_rgba(&self) -> Result<Vec<u8>> {
        self.pixmap().map(Pixmap::into_rgba)
    }

    /// The pixels of [`to_rgba`](Self::to_rgba), with their width and height.
    ///
    /// # Errors
    ///
    /// As [`coverage`](Self::coverage).
    pub fn pixmap(&self) -> Result<Pixmap> {
        let features = [GEOMETRY, &[Feature::Colors]].concat();
        self.with_scene(&features, |scene| Prepared::new(scene, Format::Png)?.pixmap())
    }
}

impl Prepared {
    /// The pixels that the file would have. Of an animation, they are those of its still picture.
    ///
    /// # Errors
    ///
    /// If the format has no pixels, or the result is past the guard on memory.
    pub fn pixmap(&self) -> Result<Pixmap> {
        let raster = self.raster_in_memory("pixels")?;
        let mut rgba = reserved((4 * raster.width).saturating_mul(raster.height))?;
        raster.for_each_row_as(raster.still(), Channels::Rgba, |_, row| {
            rgba.extend(row);
            Ok(())
        })?;
        Ok(Pixmap { width: raster.width as u32, height: raster.height as u32, rgba })
    }

    /// The raster, if a buffer of `what` for it passes the guard.
    fn raster_in_memory(&self, what: &str) -> Result<&Raster> {
        let no_pixels =
            || Error::invalid(format!("{} has no pixels", self.format), "prepare a PNG");
        let raster = self.raster().filter(|_| self.format != Format::Text).ok_or_else(no_pixels)?;
        Limits { scene: &self.scene, spec: self.format.spec() }.guard_buffer(raster, what)?;
        Ok(raster)
    }
}
