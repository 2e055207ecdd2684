//! The builder through which every picture is made.

use std::{fmt, io::Write, ops::ControlFlow, path::Path, sync::Arc};

use super::{Destination, Plan, Prepared, unused};
use crate::bitmap::Bitmap;
use crate::color::Color;
use crate::error::key::Key;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::geometry::{Axes, Length, Rect};
use crate::options::{Options, setters, with_options};
use crate::request::Request;
use crate::scene::{Scene, as_drawn, at_fitting_depths, deepest};
use crate::text::FontSource;
use crate::values::{
    Caption, Characters, ColorBy, Feature, Fit, Flip, Margin, Palette, Rotation, Sheet, Size,
};

/// The features that decide where things lie on a page of pixels, and no others.
pub(super) const GEOMETRY: &[Feature] = &[Feature::Dpi, Feature::Marks, Feature::Lines];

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
    /// One, unless they are a sheet or frames.
    bitmaps: &'a [Bitmap],
    options: Options,
    callback: Option<Arc<SharedCallback<'a>>>,
}

/// The options.
impl<'a> Exporter<'a> {
    /// Black on white, one pixel a cell.
    pub fn new(bitmap: &'a Bitmap) -> Self {
        Self::with_options(bitmap, &Options::new())
    }

    /// Starts from options that were set before.
    pub fn with_options(bitmap: &'a Bitmap, options: &Options) -> Self {
        Self { bitmaps: std::slice::from_ref(bitmap), options: options.clone(), callback: None }
    }

    /// Several bitmaps on one page, in a row unless [`sheet`](Self::sheet) says otherwise. Panels
    /// are equal, and each depth of a pattern is stretched to the shape of its deepest.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Exporter, Margin, Options, Pattern};
    ///
    /// let stages = [Bitmap::new(&Pattern::carpet(), 1)?, Bitmap::new(&Pattern::carpet(), 2)?];
    /// let sheet = Exporter::of_sheet(&stages, &Options::new()).gap(Margin::cells(2));
    /// assert_eq!(sheet.size()?, (20, 9));
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    pub fn of_sheet(bitmaps: &'a [Bitmap], options: &Options) -> Self {
        Self {
            bitmaps,
            options: options.clone().sheet(options.sheet.unwrap_or(Sheet::Row)),
            callback: None,
        }
    }

    /// An [animation](Self::animate) with these bitmaps as its frames, in place of every depth from
    /// 0. A format that cannot move shows the deepest.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Exporter, Format, Options, Pattern};
    ///
    /// let stages = [Bitmap::new(&Pattern::carpet(), 2)?, Bitmap::new(&Pattern::carpet(), 4)?];
    /// let gif = Exporter::of_frames(&stages, &Options::new()).to_vec(Format::Gif)?;
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    pub fn of_frames(bitmaps: &'a [Bitmap], options: &Options) -> Self {
        Self { bitmaps, options: options.clone().animate(true), callback: None }
    }

    with_options!(setters);

    fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    /// Tells `callback`, often and on the writing thread, what share of the work is done, from 0
    /// to 1. [`ControlFlow::Break`] cancels the export. For a closure that cannot be shared among
    /// threads, there is [`write_with_progress`](Self::write_with_progress).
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
        let prepared = self.prepare(format)?;
        Destination::new(path).write(|file| self.export(&prepared, file))
    }

    /// Writes the picture and returns the number of bytes. The writer needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if the writer fails or the progress callback cancels.
    pub fn write(&self, format: Format, mut writer: impl Write) -> Result<u64> {
        self.export(&self.prepare(format)?, &mut writer)
    }

    /// As [`write`](Self::write), with a callback of any kind in place of that of
    /// [`on_progress`](Self::on_progress).
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write).
    pub fn write_with_progress(
        &self,
        format: Format,
        writer: impl Write,
        callback: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<u64> {
        self.prepare(format)?.write_with_progress(writer, callback)
    }

    /// The bytes of the file.
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write).
    pub fn to_vec(&self, format: Format) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        self.write(format, &mut file)?;
        Ok(file)
    }

    /// Makes every check that writing would, and writes nothing.
    ///
    /// # Errors
    ///
    /// If options contradict each other, the format cannot hold the picture, or it is past a guard.
    pub fn check(&self, format: Format) -> Result<Plan> {
        Ok(self.prepare(format)?.plan())
    }

    /// Makes the same checks, and keeps the picture ready for writing, with its warnings.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check).
    pub fn prepare(&self, format: Format) -> Result<Prepared> {
        self.with_scene(format.spec().features, |scene| Prepared::new(scene, format))
    }

    /// A PNG of what `format` would show, with the same layout, but `longest_side` pixels long.
    /// A smaller raster keeps its size. It moves if that file would, and a hairline is a pixel wide
    /// in it.
    ///
    /// ```
    /// use fractal_export::{Bitmap, Exporter, Format, Pattern};
    ///
    /// let bitmap = Bitmap::new(&Pattern::carpet(), 3)?;
    /// let poster = Exporter::new(&bitmap).set("size", "A0")?.grid(true);
    /// assert_eq!(poster.preview(Format::Pdf, 500)?.plan().height(), 500);
    /// # Ok::<(), fractal_export::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If options contradict each other, or the PNG itself is refused. The limits of `format` are
    /// left to [`check`](Self::check).
    pub fn preview(&self, format: Format, longest_side: u32) -> Result<Prepared> {
        let as_png = |scene: Scene| Prepared::new(scene.for_preview(longest_side), Format::Png);
        self.with_scene(format.spec().features, as_png)
    }

    /// The options that are set but mean nothing to any of `formats`: each one's name in the
    /// command, such as `dark-fg`, and an error that says where it would apply. With no formats,
    /// they are those that mean nothing to [`coverage`](Self::coverage).
    pub fn unused_options(&self, formats: &[Format]) -> Vec<(&'static str, Error)> {
        let features: Vec<&[Feature]> =
            formats.iter().map(|format| format.spec().features).collect();
        let unused = self.unused_by(if formats.is_empty() { &[&[]] } else { &features }, formats);
        unused.into_iter().map(|(key, error)| (key.name, error)).collect()
    }

    /// The same for outputs with these features, among which are `formats`.
    pub(crate) fn unused_by(
        &self,
        outputs: &[&[Feature]],
        formats: &[Format],
    ) -> Vec<(Key, Error)> {
        unused::find(&self.options, self.bitmaps, outputs, formats)
    }

    /// The picture's width and height in pixels, whether or not any format could hold it.
    ///
    /// # Errors
    ///
    /// If options contradict each other.
    pub fn size(&self) -> Result<(u128, u128)> {
        Request::check(&self.options)?;
        self.with_scene(GEOMETRY, |scene| Ok(scene.page().pixels.into()))
    }

    /// The depth that is drawn: the one that [`auto_depth`](Self::auto_depth) picks for any format
    /// but text, or else that of the deepest bitmap.
    ///
    /// # Errors
    ///
    /// If options contradict each other.
    pub fn depth(&self) -> Result<u32> {
        if !self.options.auto_depth {
            return Ok(deepest(self.bitmaps));
        }
        Ok(deepest(&self.fitted_bitmaps(&[Feature::Animation])?))
    }

    /// The bitmaps as a format with these features draws them, at the depth `auto`.
    pub(crate) fn fitted_bitmaps(&self, features: &[Feature]) -> Result<Vec<Bitmap>> {
        // Options that clash in every format are refused before any search.
        Request::new(&self.options, &[Feature::Lines], self.bitmaps)?;
        let drawn =
            as_drawn(self.bitmaps, &Request::lenient(&self.options, features, self.bitmaps)?)?;
        if drawn.is_empty() {
            return Ok(drawn);
        }
        // Only text with no size has a depth of its own. Otherwise the room for marks counts even
        // where they are passed over, so that every format gets the same.
        let is_bare_text = Feature::Characters.is_among(features) && !self.options.is_sized();
        let measured = if is_bare_text { features } else { GEOMETRY };
        at_fitting_depths(&drawn, &Request::lenient(&self.options, measured, self.bitmaps)?)
    }

    fn export(&self, prepared: &Prepared, writer: &mut dyn Write) -> Result<u64> {
        let go_on = ControlFlow::Continue(());
        prepared.write_with_progress(writer, |done| {
            self.callback.as_ref().map_or(go_on, |tell| tell(done))
        })
    }

    /// Lays the page out for a format with these features, and names the picture in any refusal.
    pub(crate) fn with_scene<T>(
        &self,
        features: &[Feature],
        work: impl FnOnce(Scene) -> Result<T>,
    ) -> Result<T> {
        let request = Request::new(&self.options, features, self.bitmaps)?;
        let bitmaps = match self.options.auto_depth {
            true => self.fitted_bitmaps(features)?,
            false => as_drawn(self.bitmaps, &request)?,
        };
        let subject = match bitmaps.iter().max_by_key(|bitmap| bitmap.depth()) {
            Some(deepest) if bitmaps.len() == 1 || self.options.sheet.is_none() => {
                deepest.subject()
            }
            _ => "the sheet".into(),
        };
        let scene = Scene::new(bitmaps, request);
        scene.and_then(work).map_err(|error| error.about(&subject))
    }
}

impl fmt::Debug for Exporter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Exporter"))
            .field("bitmaps", &self.bitmaps)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
