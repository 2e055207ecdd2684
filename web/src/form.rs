//! The page's fields, as the user filled them in.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::str::FromStr;

use fractal_export::{Bitmap, Depths, Error, Format, Pattern};

use crate::camera::{Camera, Setup};
use crate::problem::{Problem, Result};
use crate::{coarseness, idle, pyramid::Pyramid, shot::Shot};

/// The most characters of a pattern's name that make a good name for a file.
const LONGEST_NAME: usize = 40;

/// The characters that Windows forbids in a name, and the braces that the command would fill in.
const NOT_IN_A_NAME: &str = r#"/\:*?"<>|{}"#;

pub struct Form {
    /// Each field's text, by its key. An empty field counts as not given.
    fields: BTreeMap<String, String>,
    /// Why some fields were taken out of those.
    pub idle: Vec<Problem>,
    pub pattern: Pattern,
    /// The pattern as the command takes it.
    pub word: String,
    most_cells: OnceCell<Option<f64>>,
}

impl Form {
    pub fn parse(json: &str) -> Result<Self> {
        let fields: BTreeMap<String, String> = serde_json::from_str(json)
            .map_err(|error| Problem::new(error.to_string(), "reload the page"))?;
        let (pattern, word) = read_pattern(fields.get("pattern").map_or("", String::as_str))?;
        let mut form =
            Self { fields, idle: Vec::new(), pattern, word, most_cells: OnceCell::new() };
        form.set_idle_fields_aside()?;
        Ok(form)
    }

    fn set_idle_fields_aside(&mut self) -> Result<()> {
        for &key in idle::KEYS {
            if self.has(key)
                && let Some(reason) = idle::reason(self, key)?
            {
                self.fields.remove(key);
                self.idle.push(reason);
            }
        }
        Ok(())
    }

    pub fn field(&self, key: &str) -> &str {
        self.fields.get(key).map_or("", |text| text.trim())
    }

    pub fn has(&self, key: &str) -> bool {
        !self.field(key).is_empty()
    }

    fn value<T: FromStr<Err = Error>>(&self, key: &'static str) -> Result<Option<T>> {
        let value = self.has(key).then(|| self.field(key).parse::<T>()).transpose();
        value.map_err(|error| Problem::from(error).about(key))
    }

    /// The depths that the user typed, or `None` if the depth follows the zoom.
    pub fn depths(&self) -> Result<Option<Depths>> {
        let depths = self.value::<Depths>("depth")?.filter(|depths| !depths.is_auto());
        let deepest = depths.as_ref().map_or(0, Depths::deepest);
        if deepest > self.pattern.deepest() {
            // The library has the words for this refusal.
            Bitmap::new(&self.pattern, deepest)?;
        }
        Ok(depths)
    }

    pub fn has_several_depths(&self) -> bool {
        matches!(self.depths(), Ok(Some(depths)) if depths.count() > 1)
    }

    pub fn format(&self) -> Result<Format> {
        Ok(self.value("format")?.unwrap_or(Format::Png))
    }

    pub fn is_zoom(&self) -> bool {
        self.has("zoom") && matches!(self.format(), Ok(Format::Png | Format::Gif))
    }

    pub fn shot(&self) -> Result<Option<Shot>> {
        if !self.has("view") {
            return Ok(None);
        }
        let shot = self.field("view").parse()?;
        if self.pyramid()?.holds(shot) { Ok(Some(shot)) } else { Err(Shot::damaged()) }
    }

    pub fn pyramid(&self) -> Result<Pyramid> {
        Ok(Pyramid::new(&self.pattern, self.value("flip")?, self.value("rotate")?))
    }

    /// The most cells across the whole figure, if the page chooses the depth and keeps cells large.
    pub fn most_cells(&self) -> Option<f64> {
        let is_open = matches!(self.depths(), Ok(None));
        *self.most_cells.get_or_init(|| is_open.then(|| coarseness::most_cells(self)).flatten())
    }

    /// A camera on a shot, or else on the whole picture.
    pub fn camera(&self, stage: [f64; 2], shot: Option<Shot>) -> Result<Camera> {
        let setup = Setup {
            pyramid: self.pyramid()?,
            stage: stage.map(|side| side.max(1.0)),
            fixed_depth: self.depths()?.map(|depths| depths.deepest()),
            most_cells: self.most_cells(),
        };
        Ok(Camera::new(setup, shot))
    }

    /// The name of the file, without its extension, if the user gives none.
    pub fn usual_name(&self) -> &str {
        Some(self.pattern.name()).filter(|name| name.len() <= LONGEST_NAME).unwrap_or("mask")
    }

    /// The name of the file, with the format's extension in place of any that was typed.
    pub fn file_name(&self) -> Result<String> {
        let name = if self.has("name") { self.field("name") } else { self.usual_name() };
        if name.starts_with('.')
            || name.contains(|c: char| c.is_control() || NOT_IN_A_NAME.contains(c))
        {
            let hint = format!("use none of {NOT_IN_A_NAME} and no dot at the start");
            return Err(Problem::new("not every system can store that name", &hint).about("name"));
        }
        let stem = name.rsplit_once('.').filter(|_| Format::from_path(name).is_ok());
        Ok(format!("{}.{}", stem.map_or(name, |(stem, _)| stem), self.format()?.extension()))
    }
}

/// The pattern in its field's text, and the word that gives the command the same.
pub fn read_pattern(text: &str) -> Result<(Pattern, String)> {
    let text = text.trim();
    // The field also takes a mask with a row on each line, as a file holds it.
    let as_in_a_file = text.contains('\n') && text.parse::<Pattern>().is_err();
    let word = match as_in_a_file.then(|| Pattern::from_mask(text)) {
        Some(Ok(mask)) => mask.to_string(),
        _ => text.into(),
    };
    let pattern = word.parse().map_err(|error| refusal(&word, error).about("pattern"))?;
    Ok((pattern, word))
}

pub fn has_pixels(format: Format) -> bool {
    ![Format::Svg, Format::Pdf, Format::Eps, Format::Dxf].contains(&format)
}

/// Why a word is no pattern. A mask with a sign that turns a copy is surely meant as a rule.
fn refusal(word: &str, error: Error) -> Problem {
    let rule = format!("1 -> {}", word.replace('0', "."));
    if word.contains(['+', '~']) && rule.parse::<Pattern>().is_ok() {
        return Problem::new("only a rule can turn its copies", &format!("type “{rule}”"));
    }
    error.into()
}
