//! A refusal names an option that is at fault, has a hint, and leaves no file.

use std::collections::HashSet;

use fractal_export::{Error, ErrorKind, Format, Naming};

use super::Verdict;
use super::request::Request;
use super::runner::Trial;

pub fn check(trial: &Trial) -> Verdict {
    let request = &trial.request;
    let mut seen = HashSet::new();
    for &format in Format::ALL {
        let Some(error) = refusal(request, format) else { continue };
        if seen.insert(cause(&error)) {
            check_refusal(request, format, &error)
                .map_err(|fault| format!("{format}: \"{}\" {fault}", cause(&error)))?;
        }
    }
    Ok(())
}

fn refusal(request: &Request, format: Format) -> Option<Error> {
    request.exporter().and_then(|exporter| exporter.check(format)).err()
}

fn cause(error: &Error) -> String {
    error.message().text(Naming::Flags)
}

fn check_refusal(request: &Request, format: Format, error: &Error) -> Verdict {
    if !matches!(error.kind(), ErrorKind::Invalid | ErrorKind::TooLarge) {
        return Err(format!("is of the kind {:?}", error.kind()));
    } else if error.hint().is_none_or(|hint| hint.is_empty()) {
        return Err("has no hint".into());
    } else if leaves_a_file(request, format) {
        return Err("leaves a file".into());
    }
    for key in blamed(error) {
        if hinted_value_helps(request, format, error, &key) {
            continue;
        } else if !request.has(&key) {
            return Err(format!("blames --{key}, which was not given"));
        } else if !is_at_fault(request, format, error, &key) {
            return Err(format!("blames --{key}, but stays without it"));
        }
    }
    Ok(())
}

fn leaves_a_file(request: &Request, format: Format) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(format.extension());
    let saved = request.exporter().and_then(|exporter| exporter.save(path));
    saved.is_ok() || folder.path().read_dir().unwrap().next().is_some()
}

/// The refusal's key, and the options in its cause.
fn blamed(error: &Error) -> Vec<String> {
    let text = error.message().with_names(|key, _| format!("\t{key}\t")).text(Naming::Flags);
    let parts: Vec<&str> = text.split('\t').collect();
    // What another option "needs" is named because it is missing.
    let named = parts.as_chunks().0.iter().filter(|[before, _]| !before.ends_with("needs "));
    named.map(|&[_, key]| key).chain(error.key()).map(String::from).collect()
}

fn is_at_fault(request: &Request, format: Format, error: &Error, key: &str) -> bool {
    let same_refusal_without = |key: &str| {
        let mut rest = request.without(&[key]);
        if !rest.has("sheet") {
            rest.bitmaps.drain(..rest.bitmaps.len() - 1);
        }
        refusal(&rest, format).filter(|other| cause(other) == cause(error))
    };
    let Some(remaining) = same_refusal_without(key) else { return true };
    // Two options may each be enough for it. Then it must stay without the other one, too.
    remaining.key().is_some_and(|other| other != key && same_refusal_without(other).is_some())
}

/// A default can be at fault too. Then the hint ends with the least value for it, and that helps.
fn hinted_value_helps(request: &Request, format: Format, error: &Error, key: &str) -> bool {
    let hint = error.hint().unwrap_or_default();
    let Some((_, value)) = hint.rsplit_once("at least ") else {
        return false;
    };
    let followed = request.with(key, value);
    followed.exporter().is_ok()
        && refusal(&followed, format).is_none_or(|other| cause(&other) != cause(error))
}
