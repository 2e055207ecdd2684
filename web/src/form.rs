//! The page's fields as the command's words. What they mean is for the command to say.

use std::collections::BTreeMap;

use fractal_export::Pattern;
use fractal_export::cli::args::Flag;
use fractal_export::cli::embedded::{Growth, Request, has_shades};
use fractal_export::cli::failure::Failure;

use crate::{camera::Camera, lattice::Lattice, problem::Result, shot::Shot};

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

/// An option's key and value.
type Setting = (&'static str, String);

impl Form {
    pub fn parse(json: &str) -> Result<Self> {
        let fields = serde_json::from_str(json).map_err(|error| Failure::failed(error.to_string()));
        Ok(Self(fields?))
    }

    pub fn pattern(&self) -> Result<Pattern> {
        Ok(self.bare_request("view.png")?.pattern().clone())
    }

    pub fn camera(&self, stage: [f64; 2]) -> Result<Camera> {
        let (lattice, fixed_depth) = self.lattice_and_depth()?;
        Ok(Camera::new(lattice, stage, fixed_depth, self.shot()?))
    }

    /// The view, filling so many pixels.
    pub fn screen_words(&self, [width, height]: [u32; 2]) -> Result<Vec<String>> {
        let shot = self.shot()?;
        let mut settings = vec![("width", width.to_string()), ("height", height.to_string())];
        settings.extend(shot.map(|shot| ("crop", shot.window())));
        settings.extend(self.settings(&LOOK));
        let depth = shot.map_or(self.depth().into(), |shot| shot.depth.to_string());
        self.accepted_words(&depth, "view.png", settings)
    }

    pub fn download_words(&self) -> Result<Vec<String>> {
        let (lattice, fixed_depth) = self.lattice_and_depth()?;
        let output = self.file_name(&self.pattern()?);
        let has_shades = has_shades(self.bare_request(&output)?.format());
        let shot = if self.field("scope") == "whole" { None } else { self.shot()? };

        let mut settings = Vec::from_iter(shot.map(|shot| ("crop", shot.window())));
        let has_page = !self.field("size").is_empty();
        if has_shades && !has_page {
            settings.extend(usual_size(lattice, shot));
        }
        settings.extend(self.settings(&PAGE).chain(self.settings(&LOOK)));
        let depth = match shot.map(|shot| shot.depth).or(fixed_depth) {
            Some(depth) => depth.to_string(),
            None if has_shades || has_page => "auto".into(),
            None => Camera::new(lattice, [USUAL_CELLS; 2], None, None).shot().depth.to_string(),
        };
        self.accepted_words(&depth, &output, settings)
    }

    pub fn file_name(&self, pattern: &Pattern) -> String {
        let name = Some(pattern.name()).filter(|name| name.len() <= LONGEST_NAME);
        format!("{}.{}", name.unwrap_or("mask"), self.field("format"))
    }

    fn field(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    fn depth(&self) -> &str {
        Some(self.field("depth")).filter(|depth| !depth.is_empty()).unwrap_or("auto")
    }

    fn shot(&self) -> Result<Option<Shot>> {
        Ok(Some(self.field("view")).filter(|view| !view.is_empty()).map(str::parse).transpose()?)
    }

    fn settings(&self, keys: &'static [&'static str]) -> impl Iterator<Item = Setting> {
        // The palette then paints every ink, and the command would warn of an idle `--fg`.
        let hides_foreground =
            matches!(self.field("color-by"), "copy" | "symbol") && self.field("invert").is_empty();
        (keys.iter().map(|&key| (key, self.field(key).to_owned())))
            .filter(move |(key, text)| !(text.is_empty() || (*key == "fg" && hides_foreground)))
    }

    fn bare_request(&self, output: &str) -> Result<Request> {
        Ok(Request::read(&self.words(self.depth(), output, &[]))?)
    }

    fn lattice_and_depth(&self) -> Result<(Lattice, Option<u32>)> {
        let request = self.bare_request("view.png")?;
        Ok((Lattice(Growth::of(request.pattern())), request.depth()))
    }

    /// A form keeps options that mean nothing just now, which the command would refuse.
    fn accepted_words(
        &self,
        depth: &str,
        output: &str,
        mut settings: Vec<Setting>,
    ) -> Result<Vec<String>> {
        // Inversion has two colours, so it sets the others aside until it is turned off.
        if !self.field("invert").is_empty() {
            settings.retain(|(key, _)| !matches!(*key, "color-by" | "palette"));
        }
        let unused = Request::read(&self.words(depth, output, &settings))?.unused_options();
        settings.retain(|(key, _)| !unused.contains(key));
        Ok(self.words(depth, output, &settings))
    }

    fn words(&self, depth: &str, output: &str, settings: &[Setting]) -> Vec<String> {
        let arguments = [self.field("pattern"), depth, output].map(String::from);
        let options = settings.iter().flat_map(|(key, text)| {
            [format!("--{key}")].into_iter().chain((!Flag::is_switch(key)).then(|| text.clone()))
        });
        if arguments.iter().any(|word| word.starts_with('-')) {
            options.chain(["--".into()]).chain(arguments).collect()
        } else {
            arguments.into_iter().chain(options).collect()
        }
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
