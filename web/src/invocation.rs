//! A form as one picture in one format: for the stage, or as a download.

use fractal_export::{Bitmap, Depths, Exporter, Format, Prepared};

use crate::active_options::{ActiveOptions, ON_PAGE, ON_STAGE};
use crate::problem::{Problem, Result};
use crate::{coarseness, defaults, form::Form, shot::Shot};

/// The longer side of a download whose page is not given, and of a zoom, which has many frames.
const USUAL_PIXELS: f64 = 2048.0;
const USUAL_ZOOM_PIXELS: f64 = 600.0;

/// The most cells a side in a format with a pixel or a character for each, if no depth is given.
const USUAL_CELLS: f64 = 256.0;

/// The options that change a download's picture, and not the stage's.
const ONLY_IN_PREVIEW: &[&str] = &[
    "heading",
    "label",
    "cell-label",
    "legend",
    "numbers",
    "grow",
    "size",
    "margin",
    "sheet",
    "sharp",
    "zoom",
    "animate",
];

/// What the library or the command is given for one picture.
#[derive(Clone)]
pub struct Invocation<'a> {
    pub form: &'a Form,
    pub format: Format,
    /// The depths, as the command takes them.
    pub depths: String,
    pub options: ActiveOptions,
}

impl<'a> Invocation<'a> {
    /// A shot that fills so many pixels, with the form's options for these keys.
    pub fn screen(
        form: &'a Form,
        shot: Shot,
        size: [u32; 2],
        keys: &[&'static str],
    ) -> Result<Self> {
        let mut options = ActiveOptions::new(form, keys.iter().copied(), Format::Png)?.for_pixels();
        options.set("width", size[0]);
        options.set("height", size[1]);
        options.crop(form, shot)?;
        let mut screen =
            Self { form, format: Format::Png, depths: shot.depth.to_string(), options };
        screen.suit_line_to(size.map(f64::from));
        Ok(screen)
    }

    pub fn download(form: &'a Form) -> Result<Self> {
        let format = form.format()?;
        let options = ActiveOptions::new(form, ON_PAGE.iter().chain(ON_STAGE).copied(), format)?;
        let mut invocation = Self { form, format, depths: String::new(), options };
        invocation.check_unit()?;
        invocation.suit_line_to(invocation.page_pixels()?);
        if Format::from_path(form.field("name")).is_ok_and(|typed| typed != format) {
            let reason = format!("the Format decides, so it will end in .{}", format.extension());
            invocation.options.idle.push(Problem::note("name", &reason));
        }
        let is_animated = invocation.is_animated();
        let count = form.depths()?.map_or(1, |depths| depths.count());
        if count > 1 && !is_animated {
            invocation.arrange_sheet(count)?;
            return Ok(invocation);
        }
        let mut shot = if form.field("scope") == "whole" { None } else { form.shot()? };
        if is_animated && shot.take().is_some() {
            invocation
                .options
                .idle
                .push(Problem::note("scope", "an animation shows the whole picture"));
        }
        if count > 1 {
            invocation
                .options
                .idle
                .push(Problem::note("depth", "an animation takes only the deepest"));
            invocation.options.drop(form, Problem::note("sheet", "an animation is one picture"));
        }
        let shot = shot.map(|shot| invocation.deepened(shot)).transpose()?;
        invocation.frame(shot)?;
        Ok(invocation)
    }

    /// Gives `work` the picture's exporter.
    pub fn export<T>(&self, work: impl FnOnce(Exporter<'_>) -> Result<T>) -> Result<T> {
        let depths = self.depths.parse::<Depths>()?;
        let options = self.options.parse()?;
        let bitmaps = depths.iter().map(|depth| Bitmap::new(&self.form.pattern, depth));
        let bitmaps = bitmaps.collect::<std::result::Result<Vec<_>, _>>()?;
        let exporter = match &bitmaps[..] {
            [bitmap] => Exporter::with_options(bitmap, &options),
            several => Exporter::of_sheet(several, &options),
        };
        work(exporter.auto_depth(depths.is_auto()))
    }

    pub fn prepare(&self) -> Result<Prepared> {
        self.export(|exporter| Ok(exporter.prepare(self.format)?))
    }

    pub fn is_animated(&self) -> bool {
        ["animate", "zoom"].iter().any(|key| self.options.get(key).is_some())
    }

    /// The keys of the fields that make this download look other than the stage does.
    pub fn unlike_stage(&self) -> Vec<&'static str> {
        let form = self.form;
        let is_in_use = |key: &&str| self.options.get(key).is_some();
        let has_no_colors = [Format::Text, Format::Pbm, Format::Dxf].contains(&self.format);
        let hairline = if form.has("hairline") { "hairline" } else { "outline" };
        let others = [
            // The stage has other pixels, among which the same line has another weight.
            ("line", form.has("line") && is_in_use(&"line")),
            (hairline, self.is_hairline() && !has_no_colors),
            ("format", has_no_colors),
            ("scope", form.has("view") && !is_in_use(&"crop")),
        ];
        let others = others.into_iter().filter_map(|(key, differs)| differs.then_some(key));
        ONLY_IN_PREVIEW.iter().copied().filter(is_in_use).chain(others).collect()
    }

    /// Gives a line that the page chose the width for a page of so many pixels.
    fn suit_line_to(&mut self, page: [f64; 2]) {
        if !self.form.has("line") {
            self.options.replace("line", defaults::outline_width(page));
        }
    }

    fn needs_size(&self) -> bool {
        self.format.has_shades() && self.options.get("size").is_none()
    }

    /// The command takes no bare number for a side of a DXF.
    fn set_side(&mut self, key: &'static str, pixels: f64) {
        let unit = if self.format == Format::Dxf { "px" } else { "" };
        self.options.set(key, format!("{pixels}{unit}"));
    }

    /// Refuses what the command does, but the library leaves to it.
    fn check_unit(&self) -> Result<()> {
        let is_bare =
            |size: &&str| size.chars().all(|c| !c.is_alphabetic() || matches!(c, 'x' | 'X'));
        match self.options.get("size").filter(is_bare) {
            Some(size) if self.format == Format::Dxf => {
                let hint = format!("write {size}mm, or {size}px if you mean pixels");
                Err(Problem::new("a DXF's size needs a unit", &hint).about("size"))
            }
            _ => Ok(()),
        }
    }

    fn arrange_sheet(&mut self, count: u64) -> Result<()> {
        let form = self.form;
        let pyramid = self.form.pyramid()?;
        self.depths = form.field("depth").into();
        if self.options.get("sheet").is_none() {
            self.options.set("sheet", defaults::sheet(count, pyramid.shape()));
        }
        if self.needs_size() {
            let is_tall = self.options.get("sheet") == Some("column") && pyramid.keeps_shape();
            self.set_side(if is_tall { "height" } else { "width" }, USUAL_PIXELS);
            if !pyramid.keeps_shape() {
                self.set_side("height", USUAL_PIXELS / 2.0);
            }
        }
        if form.has("view") && form.field("scope") != "whole" {
            self.options.idle.push(Problem::note("scope", "a sheet shows whole pictures"));
        }
        Ok(())
    }

    /// The shot at the depth that suits the download's size, where that is the page's to choose.
    fn deepened(&self, shot: Shot) -> Result<Shot> {
        let form = self.form;
        // A margin may leave a cell just under a pixel, which these cannot draw.
        let needs_whole_pixels = !self.format.has_shades()
            || self.options.get("sharp").is_some()
            || self.options.get("fit") == Some("whole");
        let is_chosen = form.depths()?.is_some() || form.most_cells().is_some();
        if is_chosen || needs_whole_pixels || self.is_hairline() {
            return Ok(shot);
        }
        Ok(form.camera(self.page_pixels()?, Some(shot))?.deepened(shot))
    }

    /// Whether the picture is a boundary for a cutter to follow.
    pub fn is_hairline(&self) -> bool {
        let is_outline = self.options.get("outline").is_some();
        let has_line = self.options.get("line").is_some();
        if self.format == Format::Dxf { is_outline || !has_line } else { is_outline && !has_line }
    }

    fn page_pixels(&self) -> Result<[f64; 2]> {
        if self.options.get("size").is_none() {
            return Ok([USUAL_PIXELS; 2]);
        }
        let mut page = self.options.clone();
        page.values.retain(|(key, _)| ["size", "dpi"].contains(key));
        let bitmap = Bitmap::new(&self.form.pattern, 0)?;
        let (width, height) = Exporter::with_options(&bitmap, &page.parse()?).size()?;
        Ok([width as f64, height as f64])
    }

    /// Sets the depth, the window and the size so that the picture looks as it does on the stage.
    fn frame(&mut self, shot: Option<Shot>) -> Result<()> {
        let form = self.form;
        let has_page = self.options.get("size").is_some();
        let is_stretched = !form.pyramid()?.keeps_shape();
        let side = match self.options.get("zoom") {
            _ if !self.format.has_shades() && !has_page => USUAL_CELLS,
            Some(_) => USUAL_ZOOM_PIXELS,
            None => USUAL_PIXELS,
        };
        let camera = form.camera([side; 2], shot)?;
        let shown = shot.unwrap_or_else(|| camera.shot());
        let [_, size] = camera.place(shown);

        let stretches_cells = is_stretched && has_page && self.format.has_shades();
        // Without a Size, a picture with marks keeps the stage's depth, in more pixels.
        let suits_auto =
            form.most_cells().is_none() || (has_page && !coarseness::has_own_limit(form));
        let is_auto = shot.is_none()
            && form.depths()?.is_none()
            && side != USUAL_CELLS
            && suits_auto
            && !stretches_cells;
        self.depths = if is_auto { "auto".into() } else { shown.depth.to_string() };
        if let Some(shot) = shot {
            self.options.crop(form, shot)?;
        }
        if self.needs_size() {
            let longer = usize::from(size[1] > size[0]);
            for axis in (0..2).filter(|&axis| axis == longer || is_stretched) {
                self.set_side(["width", "height"][axis], size[axis].round().max(1.0));
            }
        } else if stretches_cells {
            self.options
                .set("scale", proportion([0, 1].map(|axis| size[axis] / shown.size[axis] as f64)));
        }
        Ok(())
    }
}

/// A cell's sides as whole numbers, `NxM`. On a page, only their proportion counts.
fn proportion(cell: [f64; 2]) -> String {
    let shorter = cell[0].min(cell[1]);
    let is_whole = cell.iter().all(|side| (side / shorter - (side / shorter).round()).abs() < 0.01);
    let [width, height] =
        cell.map(|side| (side / shorter * if is_whole { 1.0 } else { 100.0 }).round() as u32);
    format!("{width}x{height}")
}
