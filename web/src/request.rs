//! One picture in one format: what the library makes of it, and the command that makes the same.

use fractal_export::{Bitmap, Exporter, Format, Options, Pattern};

use crate::problem::{Problem, Result};
use crate::quoting::{command_line, toml_string};

/// An option's key and value. A switch is on whatever its value.
pub type Setting = (&'static str, String);

pub struct Request {
    pub format: Format,
    pub file_name: String,
    pattern: Pattern,
    /// None for `auto`.
    depth: Option<u32>,
    /// The pattern as it was typed.
    word: String,
    settings: Vec<Setting>,
}

impl Request {
    /// Leaves out the settings that mean nothing just now, which the command would refuse.
    pub fn new(
        word: &str,
        depth: Option<u32>,
        file_name: String,
        settings: Vec<Setting>,
    ) -> Result<Self> {
        let format =
            Format::from_path(&file_name).map_err(|error| Problem::from(error).about("format"))?;
        let mut request = Self {
            format,
            file_name,
            pattern: read_pattern(word)?,
            depth,
            word: word.into(),
            settings,
        };
        let (bitmap, options) = (Bitmap::new(&request.pattern, 0)?, request.options()?);
        let unused = Exporter::with_options(&bitmap, &options).unused_options(&[format]);
        request.settings.retain(|(key, _)| unused.iter().all(|(other, _)| other != key));
        Ok(request)
    }

    /// Gives `work` the picture's exporter.
    pub fn export<T>(&self, work: impl FnOnce(Exporter<'_>) -> Result<T>) -> Result<T> {
        let bitmap = Bitmap::new(&self.pattern, self.depth.unwrap_or(0))?;
        work(Exporter::with_options(&bitmap, &self.options()?).auto_depth(self.depth.is_none()))
    }

    pub fn command(&self) -> String {
        let arguments = self.arguments().map(|(_, word)| word);
        let options = self.settings.iter().flat_map(|(key, text)| {
            [format!("--{key}")].into_iter().chain((!Options::is_switch(key)).then(|| text.clone()))
        });
        if arguments.iter().any(|word| word.starts_with('-')) {
            command_line(options.chain(["--".into()]).chain(arguments))
        } else {
            command_line(arguments.into_iter().chain(options))
        }
    }

    /// The same as a `[[job]]` of a manifest.
    pub fn manifest_job(&self) -> String {
        let line = |(key, text): Setting| match Options::is_switch(key) {
            true => format!("{key} = true\n"),
            false => format!("{key} = {}\n", toml_string(&text)),
        };
        let lines = self.arguments().into_iter().chain(self.settings.iter().cloned()).map(line);
        ["[[job]]\n".into()].into_iter().chain(lines).collect()
    }

    fn arguments(&self) -> [Setting; 3] {
        let depth = self.depth.map_or("auto".into(), |depth| depth.to_string());
        [("pattern", self.word.clone()), ("depth", depth), ("output", self.file_name.clone())]
    }

    fn options(&self) -> Result<Options> {
        let set = |options: Options, (key, text): &Setting| {
            options.set(key, if Options::is_switch(key) { "true" } else { text })
        };
        Ok(self.settings.iter().try_fold(Options::new(), set)?)
    }
}

pub fn read_pattern(word: &str) -> Result<Pattern> {
    word.parse::<Pattern>().map_err(|error| Problem::from(error).about("pattern"))
}
