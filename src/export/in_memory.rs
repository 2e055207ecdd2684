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

    /// As [`to_rgba`](Self::to_rgba), but a faint picture is darkened until its fullest pixel has
    /// this share of ink.
    #[cfg(feature = "cli")]
    pub(crate) fn to_darkened_rgba(&self, least_peak: f32) -> Result<Vec<[u8; 4]>> {
        self.with_page(&[Feature::Dpi, Feature::Colors], |page| {
            let (raster, background) =
                (raster(page, "pixels")?, page.colors.background[0].premultiplied());
            let peak = raster.shares()?.into_iter().fold(f32::MIN_POSITIVE, f32::max);
            let gain = (least_peak / peak).max(1.0);
            let channel =
                |index: usize| raster.means(8, |ink| page.colors.of(ink)[0].premultiplied()[index]);
            let paint = [channel(0)?, channel(1)?, channel(2)?, channel(3)?];
            let pixel = |at: usize| {
                let bare = 1.0 - paint[3][at] * gain;
                [0, 1, 2, 3].map(|channel| paint[channel][at] * gain + background[channel] * bare)
            };
            Ok((0..paint[0].len()).map(pixel).map(crate::Color::demultiply).collect())
        })
    }
}

fn raster(page: &Page<'_>, what: &'static str) -> Result<Raster> {
    let plan = Checked::new(page, Format::Png)?.plan;
    let raster = page.raster([plan.width, plan.height])?;
    Limits { page, spec: Format::Png.spec() }.guard_buffer(&raster, what)?;
    Ok(raster)
}
