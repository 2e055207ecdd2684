//! The builder through which every picture is made.

use std::{fmt, io::Write, ops::ControlFlow, path::Path, sync::Arc};

use super::checked::Checked;
use super::{Destination, Plan, limits};
use crate::bitmap::raster::Coverage;
use crate::bitmap::{Bitmap, Rect};
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::memory::reserved;
use crate::options::Color;
use crate::options::{Feature, Length, Margin, Options, PassedOver, Reason};
use crate::page::Page;
use crate::phrase::listed;

type SharedCallback<'a> = dyn Fn(f64) -> ControlFlow<()> + Send + Sync + 'a;

/// A bitmap and the options to draw it with.
///
/// The options are the command's, under the same names. Each gives the same picture in every
/// format that takes it, and other formats pass it over. Values are checked when the picture is
/// written, before its first byte.
///
/// ```
/// use fractal_export::{Bitmap, Exporter, Format, Pattern};
///
/// let bitmap = Bitmap::new(&Pattern::carpet(), 1)?;
/// let mut text = Vec::new();
/// Exporter::new(&bitmap).scale_xy(2, 1).write(Format::Text, &mut text)?;
/// assert_eq!(text, b"******\n**  **\n******\n");
/// # Ok::<(), fractal_export::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Exporter<'a> {
    bitmap: &'a Bitmap,
    options: Options,
    callback: Option<Arc<SharedCallback<'a>>>,
}

/// The options.
impl<'a> Exporter<'a> {
    /// Black on white, one pixel a cell.
    pub fn new(bitmap: &'a Bitmap) -> Self {
        Self { bitmap, options: Options::default(), callback: None }
    }

    fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }

    /// Makes each cell this many pixels wide and high.
    pub fn scale(self, pixels: u32) -> Self {
        self.scale_xy(pixels, pixels)
    }

    /// Makes each cell `width` pixels wide and `height` high.
    pub fn scale_xy(self, width: u32, height: u32) -> Self {
        self.with(|options| options.scale = Some((width, height)))
    }

    /// Adds background on every side.
    pub fn margin(self, margin: Margin) -> Self {
        self.with(|options| options.margin = margin)
    }

    /// Draws only this window of cells. The cost follows the window, whatever the depth.
    pub fn crop(self, x: u64, y: u64, width: u64, height: u64) -> Self {
        self.with(|options| options.crop = Some(Rect { x, y, width, height }))
    }

    /// Draws the empty cells instead of the filled ones. The margin stays background.
    pub fn invert(self, invert: bool) -> Self {
        self.with(|options| options.invert = invert)
    }

    /// Sets the whole picture's width. Alone it keeps the proportions; with a height it stretches.
    /// Each pixel is shaded by the share of its area that is filled.
    pub fn width(self, width: Length) -> Self {
        self.with(|options| options.width = Some(width))
    }

    /// Sets the whole picture's height, as [`width`](Self::width) does its width.
    pub fn height(self, height: Length) -> Self {
        self.with(|options| options.height = Some(height))
    }

    /// Sets the resolution that turns physical lengths into pixels (96 otherwise). PNG, BMP, TIFF
    /// and JPEG also store it.
    pub fn dpi(self, dpi: u16) -> Self {
        self.with(|options| options.dpi = Some(dpi))
    }

    /// Sets the colour that is painted over the background.
    pub fn foreground(self, color: Color) -> Self {
        self.with(|options| options.foreground = Some(color))
    }

    /// Sets the colour of the empty cells and the margin.
    pub fn background(self, color: Color) -> Self {
        self.with(|options| options.background = Some(color))
    }

    /// SVG: sets the foreground under `prefers-color-scheme: dark`.
    pub fn dark_foreground(self, color: Color) -> Self {
        self.with(|options| options.dark_foreground = Some(color))
    }

    /// SVG: sets the background under `prefers-color-scheme: dark`.
    pub fn dark_background(self, color: Color) -> Self {
        self.with(|options| options.dark_background = Some(color))
    }

    /// Sets an SVG's accessible name, and the title of a PNG or a PDF.
    pub fn title(self, title: impl Into<String>) -> Self {
        self.with(|options| options.title = Some(title.into()))
    }

    /// SVG, PDF: writes out every merged rectangle, with no references.
    pub fn flat(self, flat: bool) -> Self {
        self.with(|options| options.flat = flat)
    }

    /// SVG, PDF: draws only the boundary, as closed hairlines, for cutters and plotters.
    pub fn outline(self, outline: bool) -> Self {
        self.with(|options| options.outline = outline)
    }

    /// GIF, PNG: loops through the depths from 0 to the bitmap's own.
    pub fn animate(self, animate: bool) -> Self {
        self.with(|options| options.animate = animate)
    }

    /// Sets how long an animation shows each depth (700 ms otherwise).
    pub fn delay(self, milliseconds: u16) -> Self {
        self.with(|options| options.delay = Some(milliseconds))
    }

    /// Lifts the guards against pictures that would take very long, fill a disk or not open.
    pub fn allow_huge(self, allow: bool) -> Self {
        self.with(|options| options.allow_huge = allow)
    }

    /// Tells `callback`, often and on the writing thread, what share of the work is done, from 0
    /// to 1. [`ControlFlow::Break`] cancels the export.
    pub fn on_progress(self, callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'a) -> Self {
        Self { callback: Some(Arc::new(callback)), ..self }
    }
}

/// Checking and writing.
impl Exporter<'_> {
    /// Writes a file in the format that its extension names, whole or not at all, and returns its
    /// length. [`Destination`] says what happens to an earlier file.
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write), and if the extension is unknown.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<u64> {
        let format = Format::from_path(&path)?;
        let checked = self.checked(format)?;
        Destination::new(path).write(|file| self.export(&checked, file))
    }

    /// Writes the picture and returns the number of bytes. The writer needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if the writer fails or the progress callback cancels.
    pub fn write(&self, format: Format, mut writer: impl Write) -> Result<u64> {
        let checked = self.checked(format)?;
        self.export(&checked, &mut writer)
    }

    /// Makes every check that writing would, and writes nothing.
    ///
    /// # Errors
    ///
    /// If options contradict each other, the format cannot hold the picture, or it is past a guard.
    pub fn check(&self, format: Format) -> Result<Plan> {
        Ok(self.checked(format)?.plan)
    }

    /// The options that are set but mean nothing to any of `formats`: each one's name in the
    /// command, such as `dark-fg`, and an error that says where it would apply. With no formats,
    /// they are those that mean nothing to [`coverage`](Self::coverage).
    pub fn unused_options(&self, formats: &[Format]) -> Vec<(&'static str, Error)> {
        let passed_over = |format: &Format| self.options.clone().restrict(format.spec().features);
        let mut unused = formats.first().map_or_else(|| passed_over(&Format::Text), passed_over);
        for others in formats.iter().skip(1).map(passed_over) {
            unused.retain(|option| others.iter().any(|other| other.name == option.name));
        }
        let outputs = if formats.is_empty() { "this output".into() } else { listed(formats, "or") };
        let explain = |option: PassedOver| {
            let name = option.name;
            let error = match option.reason {
                Reason::FormatLacks(feature) => Error::invalid(format!(
                    "--{name} means nothing to {outputs}"
                ))
                .with_hint(format!("it applies to {}", listed(Format::those_with(feature), "and"))),
                Reason::Pointless(why) => Error::invalid(format!("--{name} means nothing {why}"))
                    .with_hint("leave it out"),
            };
            (name, error)
        };
        unused.into_iter().map(explain).collect()
    }

    /// The picture's width and height in pixels, whether or not any format could hold it.
    ///
    /// # Errors
    ///
    /// If options contradict each other.
    pub fn size(&self) -> Result<(u128, u128)> {
        let layout = Page::new(self.bitmap, self.options.clone())?.layout;
        Ok((layout.x.pixels, layout.y.pixels))
    }

    /// The share of each pixel that is foreground, from 0 to 1, row by row: the picture without
    /// its colours, for drawing it some other way.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check) for PNG, and if the result is past the guard on memory.
    pub fn coverage(&self) -> Result<Vec<f32>> {
        let mut plain = self.clone();
        plain.options.restrict(&[Feature::Dpi]);
        let Plan { width, height, .. } = plain.check(Format::Png)?;
        let page = Page::new(self.bitmap, plain.options)?;
        let raster = page.raster([width, height]);
        limits::check_shares(&page, &raster)?;
        let (mut shares, frame) = (reserved(width * height)?, raster.still());
        let coverage = Coverage::<u64, 1>::of_shares(frame.figure.view(), frame.fittings)?;
        let mut sweep = coverage.sweep()?;
        for y in 0..height {
            shares.extend(sweep.row(y, 0)?.map(|[share]| share.clamp(0.0, 1.0)));
        }
        Ok(shares)
    }

    fn export(&self, checked: &Checked, writer: &mut dyn Write) -> Result<u64> {
        let go_on = ControlFlow::Continue(());
        checked.write(writer, &mut |done| self.callback.as_ref().map_or(go_on, |tell| tell(done)))
    }

    fn checked(&self, format: Format) -> Result<Checked> {
        let mut options = self.options.clone();
        options.restrict(format.spec().features);
        Checked::new(&Page::new(self.bitmap, options)?, format)
    }
}

impl fmt::Debug for Exporter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Exporter"))
            .field("bitmap", self.bitmap)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
