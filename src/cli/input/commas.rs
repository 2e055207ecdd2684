//! A mask or a rule set written with commas, which make a list of patterns instead.

use super::patterns::split;
use crate::Pattern;
use crate::cli::job::Job;
use crate::error::phrase::quoted;
use crate::error::{Error, Message, Result};

/// Refuses such a list if it cannot be drawn as one, and otherwise returns a warning.
pub(crate) fn check(job: &Job) -> Result<Option<Message>> {
    let [list] = &job.patterns[..] else { return Ok(None) };
    let items = split(list, job.folder());
    if items.len() < 2 {
        return Ok(None);
    }

    let cause = format!("the commas in {} make a list of {} patterns", quoted(list), items.len());
    let mask_hint = |mask: Pattern| format!("for one mask, write {mask}");
    let are_patterns = items.iter().all(|item| item.parse::<Pattern>().is_ok());
    let is_sheet = job.settings.options.sheet.is_some();

    // Commas between cells, as in `1,0/1,1` or `[[1,0],[1,1]]`.
    let has_words = list.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'));
    if !are_patterns
        && !has_words
        && let Ok(mask) = Pattern::from_mask(&list.replace('/', "\n"))
    {
        return Err(Error::invalid(cause, mask_hint(mask)));
    }

    // Commas between statements, as in `1->10/01,0->01/10`.
    if let Some(rules) = as_one_rule_set(&items) {
        let hint = format!("for one rule set, write \"{rules}\"");
        if are_patterns && (is_sheet || has_a_file_for_each(job, &items)) {
            return Ok(Some(Message::new(cause, hint)));
        }
        return Err(Error::invalid(cause, hint));
    }

    // Commas between rows, as in `10,11`.
    if is_sheet || list.contains(['/', '>']) {
        return Ok(None);
    }
    let Ok(mask) = items.join("/").parse::<Pattern>() else { return Ok(None) };
    if has_a_file_for_each(job, &items) {
        return Ok(Some(Message::new(cause, mask_hint(mask))));
    }
    Err(Error::invalid(cause, mask_hint(mask)))
}

/// The items as statements, if each after the first defines a symbol that those before it use.
fn as_one_rule_set(items: &[&str]) -> Option<Pattern> {
    let is_used = |index: usize| {
        items[index].starts_with(|symbol: char| items[..index].concat().contains(symbol))
    };
    Pattern::from_rules(&items.join(";")).ok().filter(|_| (1..items.len()).all(is_used))
}

fn has_a_file_for_each(job: &Job, items: &[&str]) -> bool {
    let has_repeats = (1..items.len()).any(|index| items[..index].contains(&items[index]));
    job.outputs.iter().all(|output| !has_repeats && output.to_string_lossy().contains("{pattern}"))
}
