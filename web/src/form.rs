//! The page's fields as requests. What they mean is for the library to say.

use std::collections::BTreeMap;

use fractal_export::{Depths, Format, Pattern};

use crate::problem::{Problem, Result};
use crate::request::{Request, Setting, read_pattern};
use crate::{camera::Camera, lattice::Lattice, shot::Shot};

/// The options that the stage shows, then those that only a download has.
const LOOK: [&str; 5] = ["fg", "bg", "color-by", "palette", "invert"];
const PAGE: [&str; 9] =
    ["size", "fit", "margin", "dpi", "sharp", "outline", "grow", "animate", "title"];

/// The longer side of a download whose page is not given.
const USUAL_PIXELS: f64 = 2048.0;

/// The same for a format with a pixel or a character for each cell, if the depth is not given.
const USUAL_CELLS: f64 = 256.0;

/// A longer name of a mask would make a poor name for a file.
const LONGEST_NAME: usize = 40;

/// Each field's text. An empty one is not given.
pub struct Form(BTreeMap<String, String>);

impl Form {
    pub fn parse(json: &str) -> Result<Self> {
        let fields = serde_json::from_str(json)
            .map_err(|error| Problem::new(error.to_string(), "reload the page"));
        Ok(Self(fields?))
    }

    pub fn pattern(&self) -> Result<Pattern> {
        read_pattern(self.field("pattern"))
    }

    pub fn camera(&self, stage: [f64; 2]) -> Result<Camera> {
        Ok(Camera::new(Lattice::of(&self.pattern()?), stage, self.depth()?, self.shot()?))
    }

    /// The view, filling so many pixels.
    pub fn screen(&self, [width, height]: [u32; 2]) -> Result<Request> {
        let shot = self.shot()?;
        let mut settings = vec![("width", width.to_string()), ("height", height.to_string())];
        settings.extend(shot.map(|shot| ("crop", shot.window())));
        settings.extend(self.settings(&LOOK));
        let depth = shot.map_or_else(|| self.depth(), |shot| Ok(Some(shot.depth)))?;
        Request::new(self.field("pattern"), depth, "view.png".into(), settings)
    }

    pub fn download(&self) -> Result<Request> {
        let (pattern, fixed_depth) = (self.pattern()?, self.depth()?);
        let (lattice, output) = (Lattice::of(&pattern), self.file_name(&pattern));
        let has_shades = Format::from_path(&output).is_ok_and(Format::has_shades);
        let shot = if self.field("scope") == "whole" { None } else { self.shot()? };

        let mut settings = Vec::from_iter(shot.map(|shot| ("crop", shot.window())));
        let has_page = !self.field("size").is_empty();
        if has_shades && !has_page {
            settings.extend(usual_size(lattice, shot));
        }
        settings.extend(self.settings(&PAGE).chain(self.settings(&LOOK)));
        let depth = match shot.map(|shot| shot.depth).or(fixed_depth) {
            Some(depth) => Some(depth),
            None if has_shades || has_page => None,
            None => Some(Camera::new(lattice, [USUAL_CELLS; 2], None, None).shot().depth),
        };
        Request::new(self.field("pattern"), depth, output, settings)
    }

    fn file_name(&self, pattern: &Pattern) -> String {
        let name = Some(pattern.name()).filter(|name| name.len() <= LONGEST_NAME);
        format!("{}.{}", name.unwrap_or("mask"), self.field("format"))
    }

    fn field(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    /// None for `auto`.
    fn depth(&self) -> Result<Option<u32>> {
        let text = Some(self.field("depth")).filter(|depth| !depth.is_empty()).unwrap_or("auto");
        let depths: Depths = text.parse()?;
        if depths.count() > 1 {
            return Err(
                Problem::new("that is several depths", "give one here, such as 5").about("depth")
            );
        }
        Ok((!depths.is_auto()).then(|| depths.deepest()))
    }

    fn shot(&self) -> Result<Option<Shot>> {
        Some(self.field("view")).filter(|view| !view.is_empty()).map(str::parse).transpose()
    }

    fn settings(&self, keys: &'static [&'static str]) -> impl Iterator<Item = Setting> {
        let is_inverted = !self.field("invert").is_empty();
        let is_set_aside = move |key: &str| match key {
            // Inversion has two colours, so it sets the others aside until it is turned off.
            "color-by" | "palette" => is_inverted,
            // The palette then paints every ink, and the command would warn of an idle `--fg`.
            "fg" => !is_inverted && matches!(self.field("color-by"), "copy" | "symbol"),
            _ => false,
        };
        (keys.iter().map(|&key| (key, self.field(key).to_owned())))
            .filter(move |(key, text)| !text.is_empty() && !is_set_aside(key))
    }
}

/// The longer side, and the other too if the picture is stretched on the stage.
fn usual_size(lattice: Lattice, shot: Option<Shot>) -> Vec<Setting> {
    let camera = Camera::new(lattice, [USUAL_PIXELS; 2], None, shot);
    let [_, size] = camera.place(camera.shot());
    let longer = size[0].max(size[1]);
    let sides = ["width", "height"].into_iter().zip(size);
    let sides = sides.filter(|&(_, pixels)| pixels == longer || !lattice.keeps_shape());
    let count = if lattice.keeps_shape() { 1 } else { 2 };
    sides.take(count).map(|(key, pixels)| (key, pixels.round().max(1.0).to_string())).collect()
}
