//! A request as a user would type it, and the requests that differ from it in a few options.

use std::fmt;

use fractal_export::cli::args::{Flag, FlagValues, Kind};
use fractal_export::{Bitmap, Error, Exporter, Format};

#[derive(Clone)]
pub struct Request {
    /// As typed.
    pub patterns: Vec<String>,
    pub depths: Vec<u32>,
    /// Each pattern at each depth.
    pub bitmaps: Vec<Bitmap>,
    /// Each with the text of its values.
    pub options: Vec<(Flag, Vec<String>)>,
}

/// The options that say what is drawn.
pub fn flags() -> impl Iterator<Item = Flag> {
    Flag::all().filter(|flag| flag.changes_the_picture())
}

pub fn flag(key: &str) -> Flag {
    flags().find(|flag| flag.key == key).unwrap_or_else(|| panic!("there is no --{key}"))
}

impl Request {
    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        self.options.iter().map(|&(flag, _)| flag)
    }

    pub fn has(&self, key: &str) -> bool {
        self.flags().any(|flag| flag.key == key)
    }

    pub fn has_kind(&self, kinds: &[Kind]) -> bool {
        self.flags().any(|flag| kinds.contains(&flag.kind()))
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        let (_, values) = self.options.iter().find(|(flag, _)| flag.key == key)?;
        values.first().map(String::as_str)
    }

    pub fn is_overlay(&self) -> bool {
        self.value("sheet") == Some("overlay")
    }

    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut request = self.without(&[key]);
        request.options.push((flag(key), vec![value.into()]));
        request
    }

    pub fn without(&self, keys: &[&str]) -> Self {
        self.keeping(|flag| !keys.contains(&flag.key))
    }

    pub fn keeping(&self, is_kept: impl Fn(Flag) -> bool) -> Self {
        let mut request = self.clone();
        request.options.retain(|&(flag, _)| is_kept(flag));
        request
    }

    /// Black on white, even where the pattern has several inks.
    pub fn in_black(&self) -> Self {
        let is_color = |flag: Flag| {
            matches!(flag.kind(), Kind::Color | Kind::Palette) || flag.key == "color-by"
        };
        let plain = self.keeping(|flag| !is_color(flag));
        plain.with(if self.is_overlay() { "palette" } else { "fg" }, "black")
    }

    /// Without the options that a format passes over.
    pub fn taken_by(&self, format: Format) -> Self {
        let unused = self.unused_by(&[format]);
        let mut request = self.without(&unused);
        // Of an animation's labels, the last stays with the frame that shows.
        if unused.contains(&"animate") && !self.has("sheet") {
            let labels = request.options.iter_mut().filter(|(flag, _)| flag.key == "label");
            labels.for_each(|(_, texts)| *texts = Vec::from_iter(texts.pop()));
        }
        request
    }

    pub fn unused_by(&self, formats: &[Format]) -> Vec<&'static str> {
        let unused = self.exporter().map(|exporter| exporter.unused_options(formats));
        unused.into_iter().flatten().map(|(key, _)| key).collect()
    }

    /// The marks and their options, which PBM takes and neither text nor DXF does.
    pub fn marks(&self) -> Vec<&'static str> {
        let not_in_pbm = self.unused_by(&[Format::Pbm]);
        let mut marks = self.unused_by(&[Format::Text, Format::Dxf]);
        marks.retain(|key| !not_in_pbm.contains(key));
        marks
    }

    /// Whether a vector file has hairlines where a raster has cells.
    pub fn is_hairline(&self) -> bool {
        self.unused_by(&[Format::Png]).contains(&"outline")
    }

    pub fn exporter(&self) -> Result<Exporter<'_>, Error> {
        let mut settings = FlagValues::default();
        for (flag, values) in &self.options {
            if flag.kind() == Kind::Font {
                settings.options = settings.options.font(dejavu::sans::bold());
            } else {
                flag.apply(&mut settings, &values.iter().map(String::as_str).collect::<Vec<_>>())?;
            }
        }
        Ok(match &self.bitmaps[..] {
            [bitmap] => Exporter::with_options(bitmap, &settings.options),
            bitmaps => Exporter::of_sheet(bitmaps, &settings.options),
        })
    }

    /// None if it is refused. What passes the checks must be written.
    pub fn file(&self, format: Format) -> Option<Vec<u8>> {
        let exporter = self.exporter().ok()?;
        let written = exporter.to_vec(format);
        assert!(written.is_ok() || exporter.check(format).is_err(), "{format}: {written:?}");
        written.ok()
    }
}

/// The command line, without its outputs.
impl fmt::Display for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let depths: Vec<String> = self.depths.iter().map(u32::to_string).collect();
        write!(
            formatter,
            "fractal-export {} {}",
            quoted(&self.patterns.join(",")),
            depths.join(",")
        )?;
        for (flag, values) in &self.options {
            if values.is_empty() {
                write!(formatter, " --{}", flag.key)?;
            }
            for value in values {
                write!(formatter, " --{} {}", flag.key, quoted(value))?;
            }
        }
        Ok(())
    }
}

fn quoted(word: &str) -> String {
    if word.contains('\n') {
        format!("$'{}'", word.replace('\n', "\\n"))
    } else if word.chars().all(|letter| letter.is_ascii_alphanumeric() || ",./%-".contains(letter))
    {
        word.into()
    } else {
        format!("'{word}'")
    }
}
