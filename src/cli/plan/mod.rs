//! Jobs as single pictures, with every check made before anything is written.

mod paths;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use fractal_export::{Bitmap, ErrorKind, Exporter, Format, Pattern, Plan};

use super::failure::{Failure, Result};
use super::job::Job;
use super::template::Template;
use super::{judge, patterns};
use crate::phrase::{byte_size, grouped, quoted};
use crate::platform::process::NAMES_OF_STANDARD_OUTPUT;

const GUARDED_FILES: u128 = 100_000;
const GUARDED_TERMINAL_BYTES: u64 = 32 << 20;

/// One pattern at one depth, with its job's options.
#[derive(Clone)]
pub(crate) struct Picture<'a> {
    pub job: &'a Job,
    pub bitmap: Bitmap,
}

/// One picture to write to one place.
pub(crate) struct Task<'a> {
    pub picture: Picture<'a>,
    /// None for standard output.
    pub path: Option<PathBuf>,
    /// Whether it belongs to a batch, where folders are created and one failure spares the rest.
    pub in_batch: bool,
    pub format: Format,
    pub plan: Plan,
}

#[derive(Default)]
pub(crate) struct Work<'a> {
    pub tasks: Vec<Task<'a>>,
    pub previews: Vec<Picture<'a>>,
}

impl Picture<'_> {
    pub fn exporter(&self) -> Exporter<'_> {
        self.job.settings.exporter(&self.bitmap)
    }
}

impl Task<'_> {
    pub fn name(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("standard output"))
    }
}

pub(crate) fn plan(jobs: &[Job]) -> Result<Work<'_>> {
    let mut count = 0;
    for job in jobs {
        count += count_files(job).map_err(|failure| job.blame(failure))?;
        if count > GUARDED_FILES && !job.settings.manner.allow_huge {
            let (count, guard) = (grouped(count), grouped(GUARDED_FILES));
            let message =
                format!("this run would write at least {count} files; the guard is {guard}");
            return Err(job
                .blame(Failure::refused(message, "split it up; --allow-huge writes them anyway")));
        }
    }
    let mut work = Work::default();
    for job in jobs {
        work.add(job).map_err(|failure| job.blame(failure))?;
    }
    paths::check(&work, jobs)?;
    Ok(work)
}

fn pattern_words(job: &Job) -> Vec<&str> {
    job.patterns.iter().flat_map(|list| patterns::split(list, job.folder())).collect()
}

fn count_files(job: &Job) -> Result<u128> {
    let words = pattern_words(job);
    // An enormous range is too deep rather than too many.
    if let Some(word) = words.first().filter(|_| u128::from(job.depths.count()) > GUARDED_FILES) {
        bitmap(&patterns::load(word, job.folder())?, job.depths.deepest())?;
    }
    Ok(words.len() as u128 * u128::from(job.depths.count()) * job.outputs.len().max(1) as u128)
}

fn bitmap(pattern: &Pattern, depth: u32) -> Result<Bitmap> {
    Bitmap::new(pattern, depth)
        .map_err(|error| judge::ask_if_rows_were_meant(error.into(), pattern, depth))
}

impl<'a> Work<'a> {
    fn add(&mut self, job: &'a Job) -> Result<()> {
        let load = |word: &str| patterns::load(word, job.folder());
        let patterns: Vec<Pattern> =
            pattern_words(job).into_iter().map(load).collect::<Result<_>>()?;
        let template = |output: &PathBuf| parse_output(output, patterns.len(), job.depths.count());
        let outputs: Vec<Option<Template>> =
            job.outputs.iter().map(template).collect::<Result<_>>()?;
        for pattern in &patterns {
            bitmap(pattern, job.depths.deepest())?;
            for depth in job.depths.iter() {
                self.add_picture(Picture { job, bitmap: bitmap(pattern, depth)? }, &outputs)?;
            }
        }
        Ok(())
    }

    fn add_picture(&mut self, picture: Picture<'a>, outputs: &[Option<Template>]) -> Result<()> {
        let (job, pattern, depth) = (picture.job, picture.bitmap.pattern(), picture.bitmap.depth());
        let exporter = picture.exporter();
        let mut formats = Vec::new();
        for template in outputs {
            let path = template
                .as_ref()
                .map(|template| job.folder().join(template.fill(pattern.name(), depth)));
            let format = match (job.settings.format, &path) {
                (Some(format), _) => format,
                (None, Some(path)) => Format::from_path(path)?,
                (None, None) => Format::Text,
            };
            let too_large =
                |failure: Failure| judge::ask_if_rows_were_meant(failure, pattern, depth);
            let plan = exporter.check(format).map_err(|error| match error.kind() {
                ErrorKind::TooLarge => too_large(error.into()),
                _ => error.into(),
            })?;
            let manner = job.settings.manner;
            if path.is_none() && io::stdout().is_terminal() && !manner.allow_huge && !manner.dry_run
            {
                spare_terminal(format, &plan, too_large)?;
            }
            let in_batch =
                job.origin.is_some() || template.iter().any(|t| t.has_depth() || t.has_pattern());
            self.tasks.push(Task { picture: picture.clone(), path, in_batch, format, plan });
            if !formats.contains(&format) {
                formats.push(format);
            }
        }
        let is_used = |name: &str| {
            job.inherits(name) || (job.settings.preview && ["fg", "bg"].contains(&name))
        };
        if let Some((_, error)) =
            exporter.unused_options(&formats).into_iter().find(|(name, _)| !is_used(name))
        {
            return Err(error.into());
        }
        if job.settings.preview {
            if outputs.is_empty() && job.settings.format.is_some() && !job.inherits("format") {
                return Err(Failure::refused(
                    "--format means nothing to --preview",
                    "name an output too",
                ));
            }
            exporter.size()?;
            self.previews.push(picture.clone());
        }
        Ok(())
    }
}

/// The template of an output that is a file. It must tell the job's pictures apart.
fn parse_output(output: &Path, patterns: usize, depths: u64) -> Result<Option<Template>> {
    if output == "-" || NAMES_OF_STANDARD_OUTPUT.iter().any(|name| output == *name) {
        return Ok(None);
    }
    // Shells leave a quoted `~` alone, and a folder of that name is dangerous to remove.
    if output.starts_with("~") {
        let message = format!("the ~ in {} is not expanded", quoted(&output.to_string_lossy()));
        return Err(Failure::refused(
            message,
            "write the folder's path, or put ~/ outside the quotes",
        ));
    }
    let template = Template::parse(output)?;
    let lacks = |placeholder: &str, count: u64| {
        let output = quoted(&output.to_string_lossy());
        Err(Failure::refused(
            format!(
                "the output {output} has no {{{placeholder}}}, so {count} {placeholder}s would share one file"
            ),
            "put it in the name, as in 'out/{pattern}-{depth}.png'",
        ))
    };
    match (patterns > 1 && !template.has_pattern(), depths > 1 && !template.has_depth()) {
        (_, true) => lacks("depth", depths),
        (true, _) => lacks("pattern", patterns as u64),
        _ => Ok(Some(template)),
    }
}

fn spare_terminal(
    format: Format,
    plan: &Plan,
    too_large: impl Fn(Failure) -> Failure,
) -> Result<()> {
    let hint = "name a file, redirect the output or use --preview; --allow-huge prints it anyway";
    match plan.estimated_bytes() {
        _ if format.is_binary() => Err(Failure::refused(
            format!("{format} is binary, and would garble the terminal"),
            hint,
        )),
        Some(bytes) if bytes > GUARDED_TERMINAL_BYTES => {
            let (size, guard) = (byte_size(bytes), byte_size(GUARDED_TERMINAL_BYTES));
            let message = format!("this would print {size} to the terminal; the guard is {guard}");
            Err(too_large(Failure::refused(message, hint)))
        }
        _ => Ok(()),
    }
}
