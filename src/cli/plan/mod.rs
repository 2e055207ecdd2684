//! Jobs as single pictures, with every check made before anything is written.

mod defaults;
mod depth;
mod paths;
mod picture;
mod slips;
mod task;
mod template;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
pub(crate) use picture::JobPicture;
pub(crate) use task::Task;
pub use template::Template;

use crate::{Bitmap, ErrorKind, Format, Options, Pattern, Plan};

use super::args::ContestFigure;
use super::input::installed::substitution_warning;
use super::input::patterns::{self, Loaded};
use crate::cli::job::{Job, is_standard_output};
use crate::error::phrase::{byte_size, grouped, quoted};
use crate::error::{Error, Message, Naming, Result};
use crate::export::Prepared;
use crate::geometry::Axes;
use crate::raster::Raster;
use crate::scene::{self, Scene};
use crate::values::Feature;

const GUARDED_FILES: u128 = 100_000;
const GUARDED_TERMINAL_BYTES: u64 = 32 << 20;

/// Checked pictures are kept until they are written, up to this much. The rest are made again.
const MOST_KEPT_BYTES: usize = 64 << 20;

pub(crate) struct Work<'a> {
    pub tasks: Vec<Task<'a>>,
    pub previews: Vec<JobPicture<'a>>,
    /// In the order in which they arose, and each once.
    pub warnings: Vec<Message>,
    loaded: &'a mut Loaded,
    kept_bytes: usize,
}

pub(crate) fn plan<'a>(jobs: &'a [Job], loaded: &'a mut Loaded) -> Result<Work<'a>> {
    let mut work = Work {
        tasks: Vec::new(),
        previews: Vec::new(),
        warnings: Vec::new(),
        loaded,
        kept_bytes: 0,
    };
    let mut count = 0;
    for job in jobs {
        depth::check_given(job).map_err(|error| job.blame(error))?;
        slips::check_arguments(job)?;
        count += work.count_files(job).map_err(|error| job.blame(error))?;
        if count > GUARDED_FILES && !job.settings.options.allow_huge {
            let count = grouped(count);
            let guard = grouped(GUARDED_FILES);
            let message =
                format!("this run would write at least {count} files; the guard is {guard}");
            return Err(
                job.blame(Error::invalid(message, "split it up; --allow-huge writes them anyway"))
            );
        }
    }
    for job in jobs {
        work.add(job).map_err(|error| job.blame(error))?;
    }
    paths::check_standard_output(&work.tasks, !work.previews.is_empty())?;
    paths::check_files(&work.tasks, jobs)?;
    work.tasks.iter().try_for_each(slips::check_text)?;
    Ok(work)
}

/// Adds a question to the refusal of a depth that is one of the judge's N.
fn ask_if_rows_were_meant(error: Error, pattern: &Pattern, depth: u32) -> Error {
    let figure = ContestFigure::value_variants().iter().find(|figure| figure.pattern() == *pattern);
    let meant =
        figure.and_then(|figure| figure.sizes().iter().position(|&rows| rows == u64::from(depth)));
    let Some(meant) = meant.filter(|_| depth > 3) else { return error };
    let question = format!("did you mean depth {meant}, which is the judge's N = {depth}?");
    let otherwise = error
        .message()
        .hint(Naming::Flags)
        .map(|hint| format!(" If not, {hint}"))
        .unwrap_or_default();
    error.with_hint(question + &otherwise)
}

impl<'a> Work<'a> {
    fn count_files(&mut self, job: &Job) -> Result<u128> {
        let words = patterns::words(job);
        // An enormous range is too deep rather than too many.
        if let Some(word) = words.first().filter(|_| u128::from(job.depths.count()) > GUARDED_FILES)
        {
            self.bitmap(job, word, job.depths.deepest())?;
        }
        Ok(words.len() as u128 * u128::from(job.depths.count()) * job.outputs.len().max(1) as u128)
    }

    fn bitmap(&mut self, job: &Job, word: &str, depth: u32) -> Result<Bitmap> {
        let pattern = self.loaded.pattern(word, job.folder())?;
        let bitmap = self.loaded.bitmap(word, &pattern, depth);
        bitmap.map_err(|error| ask_if_rows_were_meant(error, &pattern, depth))
    }

    /// Tries again without each default that the job refuses.
    fn add(&mut self, job: &'a Job) -> Result<()> {
        let mut options = defaults::options_of(job);
        let before = (self.tasks.len(), self.previews.len(), self.warnings.len(), self.kept_bytes);
        while let Err(error) = self.add_with(job, &Arc::new(options.clone())) {
            let default = defaults::to_blame(&error, job, &options).ok_or(error)?;
            options.unset(default);

            let (tasks, previews, warnings, kept_bytes) = before;
            self.tasks.truncate(tasks);
            self.previews.truncate(previews);
            self.warnings.truncate(warnings);
            self.kept_bytes = kept_bytes;
        }
        Ok(())
    }

    fn add_with(&mut self, job: &'a Job, options: &Arc<Options>) -> Result<()> {
        let words = patterns::words(job);
        super::input::commas::check(job)?.into_iter().for_each(|warning| self.warn(job, warning));
        for word in &words {
            self.loaded.pattern(word, job.folder())?;
        }
        for warning in job.outputs.iter().filter_map(|output| slips::list_in_one_word(output)) {
            self.warn(job, warning);
        }
        let per_picture = depths_per_picture(job, options);
        let (patterns, depths) = match options.sheet {
            Some(_) => (1, 1),
            None => (words.len(), job.depths.count() / per_picture),
        };
        let template = |output: &PathBuf| parse_output(output, patterns, depths, job);
        let outputs: Vec<Option<Template>> =
            job.outputs.iter().map(template).collect::<Result<_>>()?;
        let mut bitmaps = Vec::new();
        for word in words {
            self.bitmap(job, word, job.depths.deepest())?;
            for depth in job.depths.iter() {
                bitmaps.push(self.bitmap(job, word, depth)?);
            }
        }
        let is_sheet = options.sheet.is_some();
        let per_picture = if is_sheet { bitmaps.len() } else { per_picture as usize };
        bitmaps.chunks(per_picture).try_for_each(|bitmaps| {
            self.add_picture(JobPicture::new(job, options, bitmaps)?, &outputs)
        })
    }

    fn warn(&mut self, job: &Job, warning: Message) {
        // Any more would only bury the first.
        const MOST_WARNINGS: usize = 20;
        let warning = job.locate(warning);
        if !job.settings.quiet
            && self.warnings.len() < MOST_WARNINGS
            && !self.warnings.contains(&warning)
        {
            self.warnings.push(warning);
        }
    }

    fn add_picture(&mut self, picture: JobPicture<'a>, outputs: &[Option<Template>]) -> Result<()> {
        let job = picture.job;
        let mut formats = Vec::new();
        for template in outputs {
            let format = self.add_task(&picture, template.as_ref())?;
            if !formats.contains(&format) {
                formats.push(format);
            }
        }

        if let Some(mistake) = slips::pixels_for_a_machine(&picture, &formats) {
            self.warn(job, picture.options.tolerate(mistake)?);
        }

        let mut features: Vec<&[Feature]> =
            formats.iter().map(|format| format.spec().features).collect();
        if job.settings.preview {
            features.push(&[Feature::Colors]);
        }
        let mut unused = picture.exporter().unused_by(&features, &formats).into_iter();
        if let Some((_, error)) = unused.find(|(key, _)| !job.inherits(key.name)) {
            return Err(error);
        }
        if job.settings.preview { self.add_preview(picture) } else { Ok(()) }
    }

    /// Checks the picture for one output, whose format it returns.
    fn add_task(
        &mut self,
        picture: &JobPicture<'a>,
        template: Option<&Template>,
    ) -> Result<Format> {
        let job = picture.job;
        let settings = &job.settings;
        let depth = scene::deepest(&*picture.bitmaps);
        let name = |template: &Template| template.fill(&scene::names(&*picture.bitmaps), depth);
        let path = template.map(|template| job.folder().join(name(template)));
        let format = job.format_of_output(path.as_deref().unwrap_or(Path::new("-")))?;

        let pattern = picture.bitmaps[0].pattern();
        let too_large = |error: Error| ask_if_rows_were_meant(error, pattern, depth);
        let (picture, prepared) =
            defaults::prepare(picture, format).map_err(|error| match error.kind() {
                ErrorKind::TooLarge => too_large(error),
                _ => error,
            })?;
        let plan = prepared.plan();
        let is_printed = path.is_none() && io::stdout().is_terminal() && !settings.dry_run;
        if is_printed && !settings.options.allow_huge {
            spare_terminal(format, &plan, too_large)?;
        }
        for warning in prepared.warnings() {
            // A foreground from `[defaults]` need not suit every job.
            if !(warning.key() == Some("fg") && job.inherits("fg")) {
                self.warn(job, warning);
            }
        }
        if job.origin.is_some()
            && let Some(warning) = substitution_warning(&prepared.substitute_fonts())
        {
            self.warn(job, warning);
        }

        self.kept_bytes += size_of::<Prepared>() + plan.cost.kept;
        let prepared = (self.kept_bytes <= MOST_KEPT_BYTES).then(|| Box::new(prepared));
        let has_placeholders = template.is_some_and(|name| name.has_depth() || name.has_pattern());
        let in_batch = job.origin.is_some() || has_placeholders;
        self.tasks.push(Task { picture, path, in_batch, format, plan, prepared });
        Ok(format)
    }

    fn add_preview(&mut self, picture: JobPicture<'a>) -> Result<()> {
        let job = picture.job;
        if job.outputs.is_empty() && job.settings.format.is_some() && !job.inherits("format") {
            return Err(Error::invalid(
                "--format means nothing to --preview",
                "name an output too",
            ));
        }
        picture.exporter().size()?;
        let check = |scene: Scene| {
            let warnings = scene.reading_warnings();
            Raster::new(&Arc::new(scene.resized(Axes::splat(1)))).map(|_| warnings)
        };
        for warning in picture.exporter().with_scene(&[Feature::Colors], check)? {
            self.warn(job, warning);
        }
        self.previews.push(picture);
        Ok(())
    }
}

/// An animation plays the job's depths, unless the names of its files tell them apart.
fn depths_per_picture(job: &Job, options: &Options) -> u64 {
    let has_depth = |output: &PathBuf| Template::parse(output).is_ok_and(|name| name.has_depth());
    let can_move = |output: &PathBuf| {
        job.format_of_output(output).is_ok_and(|format| format.spec().has(Feature::Animation))
    };
    let plays_them =
        options.animate && job.outputs.iter().any(can_move) && !job.outputs.iter().any(has_depth);
    if plays_them { job.depths.count() } else { 1 }
}

/// The template of an output that is a file. It must tell the job's pictures apart.
fn parse_output(
    output: &Path,
    patterns: usize,
    depths: u64,
    job: &Job,
) -> Result<Option<Template>> {
    if is_standard_output(output) {
        return Ok(None);
    }
    slips::check_expanded(output, job)?;
    let template = Template::parse(output)?;
    let lacks = |placeholder: &str, count: u64| {
        let output = quoted(&output.to_string_lossy());
        let name = "put it in the name, as in \"out/{pattern}-{depth}.png\"";
        let hint = match job.settings.options.animate || job.settings.options.zoom {
            true => name.into(),
            false => format!("{name}, or use --sheet row for one picture of all"),
        };
        Err(Error::invalid(
            format!(
                "the output {output} has no {{{placeholder}}}, so {count} {placeholder}s would \
                 share one file"
            ),
            hint,
        ))
    };
    match (patterns > 1 && !template.has_pattern(), depths > 1 && !template.has_depth()) {
        (_, true) => lacks("depth", depths),
        (true, _) => lacks("pattern", patterns as u64),
        _ => Ok(Some(template)),
    }
}

fn spare_terminal(format: Format, plan: &Plan, too_large: impl Fn(Error) -> Error) -> Result<()> {
    let hint = "name a file, redirect the output or use --preview; --allow-huge prints it anyway";
    match plan.estimated_bytes() {
        _ if format.is_binary() => {
            Err(Error::invalid(format!("{format} is binary, and would garble the terminal"), hint))
        }
        Some(bytes) if bytes > GUARDED_TERMINAL_BYTES => {
            let size = byte_size(bytes);
            let guard = byte_size(GUARDED_TERMINAL_BYTES);
            let message = format!("this would print {size} to the terminal; the guard is {guard}");
            Err(too_large(Error::invalid(message, hint)))
        }
        _ => Ok(()),
    }
}
