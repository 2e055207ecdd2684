//! A manifest's defaults that give way. A default acts as if it were written in the job, unless it
//! would be refused there, or would take the effect from one of the job's own keys.

use std::sync::Arc;

use super::picture::JobPicture;
use crate::cli::job::Job;
use crate::error::key::{self, Key};
use crate::error::{Error, MessagePart, Result};
use crate::options::{Options, ROWS};
use crate::{Format, Prepared};

pub(super) const SIZES: [Key; 3] = [key::WIDTH, key::HEIGHT, key::SIZE];

/// The job's options, without a default size that would override its own scale. A scale that is no
/// square keeps its effect beside a size, as a proportion.
pub(super) fn options_of(job: &Job) -> Options {
    let mut options = job.settings.options.clone();
    let is_own = |key: Key| options.has(key) && !job.inherits(key.name);
    let is_square = options.scale.is_some_and(|scale| scale.x == scale.y);
    if is_square && is_own(key::SCALE) && !SIZES.into_iter().any(is_own) {
        SIZES.into_iter().for_each(|size| options.unset(size));
    }
    options
}

/// The default that a refusal is due to, if any. Two defaults that clash with each other are a
/// fault of the manifest, and neither gives way.
pub(super) fn to_blame(error: &Error, job: &Job, options: &Options) -> Option<Key> {
    let parts = error.message().text_parts();
    let is_named = |name: &str| {
        let names =
            |part: &MessagePart| matches!(part, MessagePart::Option { key, .. } if *key == name);
        error.key() == Some(name) || parts.iter().any(names)
    };
    let involved =
        ROWS.iter().map(|row| row.key).filter(|&key| options.has(key) && is_named(key.name));
    let mut defaults = involved.filter(|key| job.inherits(key.name));
    defaults.next().filter(|_| error.is_clash() && defaults.next().is_none())
}

/// Prepares a picture for one format, without the defaults that this format cannot hold. The job's
/// other outputs keep them.
pub(super) fn prepare<'a>(
    picture: &JobPicture<'a>,
    format: Format,
) -> Result<(JobPicture<'a>, Prepared)> {
    let job = picture.job;
    let mut own = picture.clone();
    loop {
        let outcome = own.exporter().prepare(format);
        let error = match outcome {
            Ok(prepared) => return Ok((own, prepared)),
            Err(error) => error,
        };
        let is_a_default = |key: &Key| own.options.has(*key) && job.inherits(key.name);
        let suspect = error.suspects().iter().copied().find(is_a_default);
        // One default may go with another, as a fit does with a size.
        let has_given_way = !Arc::ptr_eq(&own.options, &picture.options);
        let orphan = to_blame(&error, job, &own.options).filter(|_| has_given_way);
        Arc::make_mut(&mut own.options).unset(suspect.or(orphan).ok_or(error)?);
    }
}
