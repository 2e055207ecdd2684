//! A manifest's keys. The options among them come from the command's own definition, and their
//! values go through its parsers.

use toml::de::DeValue;

use crate::cli::args::{Flag, FlagValues};
use crate::error::phrase::{choices, quoted};
use crate::error::{Error, Result};
use crate::options::{Kind, normalized};
use crate::pattern::is_rule_set;

pub(super) const PATTERN: &str = "pattern";
pub(super) const DEPTH: &str = "depth";
pub(super) const OUTPUT: &str = "output";

pub(super) const BACKSLASH_HINT: &str = "write paths with /, or put them in 'single quotes'";

/// Each name of a key, and the key that it stands for.
fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let options = Flag::all().flat_map(|flag| {
        [flag.key].into_iter().chain(flag.aliases()).map(move |name| (name, flag.key))
    });
    [PATTERN, DEPTH, OUTPUT].map(|key| (key, key)).into_iter().chain(options)
}

/// The key that is meant, in any letter case and with `_` for `-`.
pub(super) fn canonical(written: &str) -> Result<&'static str> {
    let name = normalized(written);
    aliases().find(|(alias, _)| *alias == name).map(|(_, key)| key).ok_or_else(|| {
        let names: Vec<&str> = aliases().map(|(alias, _)| alias).collect();
        Error::invalid(
            format!("unknown key {}", quoted(written)),
            choices(&name, names.into_iter()),
        )
    })
}

/// A value as the words that would be typed. A switch is one empty word, and `false` is none.
pub(super) fn words(key: &str, value: &DeValue<'_>) -> Result<Vec<String>> {
    let mistyped = |expected: &str, value: &DeValue<'_>, hint: String| {
        Error::invalid(format!("'{key}' takes {expected}, not this {}", value.type_str()), hint)
    };
    if Flag::find(key).is_some_and(Flag::is_switch) {
        let hint = || format!("write {key} = true, without quotes");
        let is_on = value.as_bool().ok_or_else(|| mistyped("true or false", value, hint()))?;
        return Ok(vec![String::new(); is_on.into()]);
    }
    let word = |value: &DeValue<'_>| match value {
        DeValue::String(text) if is_path(key, text) && text.contains(char::is_control) => {
            Err(Error::invalid(
                format!(
                    "the path {} has a control character, which TOML made of a backslash",
                    quoted(text)
                ),
                BACKSLASH_HINT,
            ))
        }
        DeValue::Integer(number) if is_color(key) => {
            let digits = if number.radix() == 16 { number.as_str() } else { "1e90ff" };
            Err(mistyped("a string", value, format!("write {key} = \"#{digits}\"")))
        }
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) => Ok(i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |number| number.to_string())),
        DeValue::Float(number) => Ok(number.to_string()),
        _ => Err(mistyped("a string or a number", value, format!("write {key} = \"...\""))),
    };
    // A list of windows may have a list of numbers for each.
    let item = |value: &DeValue<'_>| match value {
        DeValue::Array(parts) if takes_lists_in_a_list(key) => {
            let parts: Result<Vec<_>> = parts.iter().map(|part| word(part.get_ref())).collect();
            Ok(parts?.join(","))
        }
        _ => word(value),
    };
    match value {
        DeValue::Boolean(false) => Ok(Vec::new()),
        DeValue::Array(items) if items.is_empty() => Err(Error::invalid(
            format!("the list for '{key}' is empty"),
            "give it at least one item",
        )),
        DeValue::Array(items) if takes_a_list(key) => {
            items.iter().map(|value| item(value.get_ref())).collect()
        }
        _ => Ok(vec![word(value)?]),
    }
}

/// A pattern of several lines is a rule set.
fn is_path(key: &str, text: &str) -> bool {
    key == OUTPUT
        || kind(key) == Some(Kind::Font)
        || (key == PATTERN && !is_rule_set(text) && text.trim().contains(char::is_control))
}

fn kind(key: &str) -> Option<Kind> {
    Flag::find(key).map(|flag| flag.usage.kind)
}

fn is_color(key: &str) -> bool {
    matches!(kind(key), Some(Kind::Color | Kind::Palette))
}

/// The keys that are no option all do.
pub(super) fn takes_a_list(key: &str) -> bool {
    Flag::find(key).is_none_or(|flag| flag.usage.repeats || flag.usage.kind.has_commas())
}

fn takes_lists_in_a_list(key: &str) -> bool {
    Flag::find(key).is_some_and(|flag| flag.usage.repeats && flag.usage.kind.has_commas())
}

/// Sets the option that a key names, if it names one.
pub(super) fn apply(key: &str, words: &[String], settings: &mut FlagValues) -> Result<()> {
    let Some(flag) = Flag::find(key).filter(|_| !words.is_empty()) else { return Ok(()) };
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    // The items of a list are the parts of one value, unless they are whole values themselves.
    let are_values = flag.usage.repeats && words.iter().any(|word| word.contains(','));
    if flag.usage.kind.has_commas() && !are_values {
        flag.apply(settings, &[&words.join(",")])
    } else {
        flag.apply(settings, &words)
    }
}
