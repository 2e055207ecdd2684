//! The options that a form comes to in one format: the user's, the page's where the user gave none,
//! and none that would mean nothing.

use fractal_export::{Bitmap, Exporter, Format, Options};

use crate::problem::{Problem, Result};
use crate::{defaults, form::Form, highlight, shot::Shot};

/// The options that the stage shows.
pub const ON_STAGE: &[&str] = &[
    "flip",
    "rotate",
    "line",
    "grid",
    "highlight",
    "fg",
    "bg",
    "fill",
    "color-by",
    "palette",
    "invert",
];

/// The options that only a download has.
pub const ON_PAGE: &[&str] = &[
    "size",
    "fit",
    "margin",
    "dpi",
    "sharp",
    "outline",
    "grow",
    "animate",
    "zoom",
    "toward",
    "frames",
    "delay",
    "title",
    "sheet",
    "heading",
    "label",
    "cell-label",
    "legend",
    "numbers",
];

/// The options whose values are words.
const TEXTS: &[&str] = &["title", "heading", "label", "cell-label", "legend"];

/// Whether the page has a way to set an option. An empty Depth is `auto`, and a view is a crop.
pub fn is_offered(key: &str) -> bool {
    [ON_STAGE, ON_PAGE, &["depth", "crop"]].iter().any(|keys| keys.contains(&key))
}

#[derive(Clone)]
pub struct ActiveOptions {
    /// Each option's key and value, as on a command line. A switch is on whatever its value.
    pub values: Vec<(&'static str, String)>,
    /// Why a field that the user filled in does nothing.
    pub idle: Vec<Problem>,
}

impl ActiveOptions {
    pub fn new(
        form: &Form,
        keys: impl Iterator<Item = &'static str>,
        format: Format,
    ) -> Result<Self> {
        let mut active = Self { values: Vec::new(), idle: form.idle.clone() };
        let chosen = defaults::look(form);
        for key in keys {
            let given = form.has(key).then(|| form.field(key));
            let usual = chosen.iter().find(|(other, _)| *other == key).map(|&(_, text)| text);
            active.values.extend(given.or(usual).map(|text| (key, text.into())));
        }
        if let Some(step) = defaults::grid_step(form) {
            active.set("grid-step", step);
        }
        active.settle_colors(form);
        let bitmap = Bitmap::new(&form.pattern, 0)?;
        let options = active.parse()?;
        for (key, error) in Exporter::with_options(&bitmap, &options).unused_options(&[format]) {
            active.drop(form, Problem::from(error).about(key));
        }
        Ok(active)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(other, _)| *other == key).map(|(_, text)| text.as_str())
    }

    pub fn set(&mut self, key: &'static str, value: impl ToString) {
        self.unset(key);
        self.values.push((key, value.to_string()));
    }

    /// Gives an option that is set another value.
    pub fn replace(&mut self, key: &str, value: String) {
        if let Some((_, text)) = self.values.iter_mut().find(|(other, _)| *other == key) {
            *text = value;
        }
    }

    pub fn unset(&mut self, key: &str) {
        self.values.retain(|(other, _)| *other != key);
    }

    /// Keeps only a shot's window. The command would refuse a highlight that this leaves out.
    pub fn crop(&mut self, form: &Form, shot: Shot) -> Result<()> {
        self.set("crop", shot.window());
        if highlight::is_out_of_view(form, shot)? {
            self.drop(form, Problem::note("highlight", "the highlight lies outside this view"));
        }
        Ok(())
    }

    /// Each option's key and value, as the library or a manifest takes it.
    pub fn meant(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.values.iter().map(|&(key, ref typed)| {
            (key, if TEXTS.contains(&key) { with_line_breaks(typed) } else { typed.clone() })
        })
    }

    pub fn parse(&self) -> Result<Options> {
        let set = |options: Options, (key, text): (&str, String)| {
            options.set(key, if Options::is_switch(key) { "true" } else { &text })
        };
        Ok(self.meant().try_fold(Options::new(), set)?)
    }

    /// Makes `currentColor` black, since a canvas or an image has no page to take it from.
    pub fn for_pixels(mut self) -> Self {
        let colors = self.values.iter_mut().filter(|(key, _)| ["fg", "bg", "fill"].contains(key));
        colors
            .filter(|(_, text)| text.eq_ignore_ascii_case("currentColor"))
            .for_each(|(_, text)| *text = "black".into());
        self
    }

    /// Leaves out the option that `reason` is about, and tells the user if it was theirs.
    pub fn drop(&mut self, form: &Form, reason: Problem) {
        let key = reason.key.unwrap_or_default();
        if self.get(key).is_some() && form.has(key) {
            self.idle.push(reason);
        }
        self.unset(key);
    }

    fn settle_colors(&mut self, form: &Form) {
        // A thick outline has only a foreground and a background, so a palette replaces neither.
        let is_thick_outline = self.get("outline").is_some() && self.get("line").is_some();
        match self.get("color-by") {
            _ if form.has("invert") => {
                for key in ["color-by", "palette"] {
                    self.drop(form, Problem::note(key, "an inverted picture has only two colours"));
                }
            }
            Some("none") => {
                self.unset("color-by");
                self.drop(form, Problem::note("palette", "the picture is coloured by nothing"));
            }
            Some("level") if form.has("bg") && !is_thick_outline => {
                self.idle.push(Problem::note(
                    "bg",
                    "the palette paints the holes, so this shows only around them",
                ));
            }
            _ => {}
        }
        let has_own_inks = matches!(self.get("color-by"), Some("copy" | "symbol" | "path"))
            || (self.get("sheet") == Some("overlay") && self.get("color-by").is_none());
        let has_text =
            ["heading", "label", "legend", "numbers"].iter().any(|key| self.get(key).is_some());
        if has_own_inks && !has_text && !is_thick_outline {
            self.drop(form, Problem::note("fg", "the palette paints every filled cell"));
        }
    }
}

/// As on the command line, `\n` is a line break, and `\\n` is those two characters.
fn with_line_breaks(typed: &str) -> String {
    let pieces: Vec<String> = typed.split(r"\\n").map(|piece| piece.replace(r"\n", "\n")).collect();
    pieces.join(r"\n")
}
