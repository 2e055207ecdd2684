//! The picture as numbers in memory, for drawing it some other way.

use super::limits::Limits;
use super::{Exporter, checked::Checked};
use crate::error::Result;
use crate::formats::Format;
use crate::memory::reserved;
use crate::options::Feature;
use crate::page::{Channels, Raster};

impl Exporter<'_> {
    /// The share of each pixel that is ink, row by row: the picture without its colours. It is
    /// exactly 0 in an empty pixel and 1 in a full one. [`size`](Self::size) gives the rows' length.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check) for PNG, and if the result is past the guard on memory.
    pub fn coverage(&self) -> Result<Vec<f32>> {
        self.with_raster(&[Feature::Dpi], "shares", Raster::shares)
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
        self.with_raster(&[Feature::Dpi, Feature::Colors], "pixels", |raster| {
            let mut pixels = reserved((4 * raster.width).saturating_mul(raster.height))?;
            raster.for_each_row_as(raster.still(), Channels::Rgba, |_, row| {
                pixels.extend(row);
                Ok(())
            })?;
            Ok(pixels)
        })
    }

    /// Checks the picture as a PNG, and as a buffer of `what`.
    fn with_raster<T>(
        &self,
        features: &[Feature],
        what: &'static str,
        work: impl FnOnce(&Raster) -> Result<T>,
    ) -> Result<T> {
        self.with_page(features, |page| {
            let checked = Checked::new(page, Format::Png)?;
            let raster = checked.raster().expect("PNG is a raster format");
            Limits { page, spec: Format::Png.spec() }.guard_buffer(raster, what)?;
            work(raster)
        })
    }
}
