//! The picture as numbers in memory, for drawing it some other way.

use super::limits::Limits;
use super::{Exporter, checked::Checked};
use crate::error::Result;
use crate::formats::Format;
use crate::memory::reserved;
use crate::options::Feature;
use crate::page::{Channels, Page, Raster};

impl Exporter<'_> {
    /// The share of each pixel that is ink, row by row: the picture without its colours. It is
    /// exactly 0 in an empty pixel and 1 in a full one. [`size`](Self::size) gives the rows' length.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check) for PNG, and if the result is past the guard on memory.
    pub fn coverage(&self) -> Result<Vec<f32>> {
        self.with_page(&[Feature::Dpi], |page| raster(page, "shares")?.shares())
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
        self.with_page(&[Feature::Dpi, Feature::Colors], |page| {
            let raster = raster(page, "pixels")?;
            let mut pixels = reserved((4 * raster.width).saturating_mul(raster.height))?;
            raster.for_each_row_as(raster.still(), Channels::Rgba, |_, row| {
                pixels.extend(row);
                Ok(())
            })?;
            Ok(pixels)
        })
    }
}

fn raster(page: &Page<'_>, what: &'static str) -> Result<Raster> {
    let plan = Checked::new(page, Format::Png)?.plan;
    let raster = page.raster([plan.width, plan.height])?;
    Limits { page, spec: Format::Png.spec() }.guard_buffer(&raster, what)?;
    Ok(raster)
}
