//! Jobs that are allowed, but almost surely not what was meant. The library warns of the rest.

use super::slips::list_in_one_word;
use crate::Format;
use crate::cli::job::Job;
use crate::error::{Message, key};
use crate::values::Feature;

pub(super) fn of_job(job: &Job) -> Vec<Message> {
    let mut warnings = Vec::new();
    let options = &job.settings.options;
    let sides = [
        ("width", options.width.is_some()),
        ("height", options.height.is_some()),
        ("size", options.page.is_some()),
    ];
    let has_idle_scale =
        options.scale.is_some_and(|scale| scale.x == scale.y) && !job.inherits("scale");
    for (key, _) in
        sides.into_iter().filter(|&(key, is_set)| has_idle_scale && is_set && job.inherits(key))
    {
        warnings.push(Message::new(
            format!("the {key} in [defaults] overrides this job's scale"),
            format!("add {key} = false to the job"),
        ));
    }
    warnings.extend(job.outputs.iter().filter_map(|output| list_in_one_word(output)));
    warnings
}

/// A job's own line, in rasters alone, is more likely meant as it is drawn.
pub(super) fn lost_outline(job: &Job, formats: &[Format]) -> Option<Message> {
    let options = &job.settings.options;
    let has_vectors = formats.iter().any(|format| format.spec().has(Feature::Vectors));
    options.line.filter(|_| options.outline)?;
    Some(()).filter(|_| has_vectors || job.inherits(key::LINE.name))?;
    let mut with_lines = formats.iter().filter(|format| format.spec().has(Feature::Lines));
    let format = with_lines.find(|&&format| job.passes_over_outline(format))?;
    Some(Message::new(
        format!("{format} passes over the outline in [defaults], and has a line through the cells"),
        "add outline = true to the job, or outline = false",
    ))
}
