//! A refusal, a warning or a note, as the scripts get it.

use fractal_export::{Error, Message, MessagePart};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::active_options;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// The field that the problem is about, if it is about one.
    pub key: Option<&'static str>,
    message: Vec<Part>,
    hint: Vec<Part>,
    /// Whether only the browser stands in the way, so that the command would work.
    is_browser_limit: bool,
}

/// The scripts call an option by its field's label.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Option { key: &'static str, value: Option<String> },
}

impl Problem {
    pub fn new(message: impl Into<String>, hint: &str) -> Self {
        Self { hint: vec![Part::Text(hint.into())], ..Self::bare(message.into()) }
    }

    pub fn note(key: &'static str, message: &str) -> Self {
        Self::bare(message.into()).about(key)
    }

    /// A message whose hint ends in an option with a value.
    pub fn with_way_out(message: &str, hint: &str, key: &'static str, value: &str) -> Self {
        let mut problem = Self::new(message, hint);
        problem.hint.push(Part::Option { key, value: Some(value.into()) });
        problem
    }

    pub fn browser_limit(message: impl Into<String>, hint: &str) -> Self {
        Self { is_browser_limit: true, ..Self::new(message, hint) }
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    fn bare(message: String) -> Self {
        let message = vec![Part::Text(message)];
        Self { key: None, message, hint: Vec::new(), is_browser_limit: false }
    }
}

impl From<&Message> for Problem {
    fn from(message: &Message) -> Self {
        Self {
            key: message.key(),
            message: for_scripts(message.text_parts()),
            hint: for_scripts(message.hint_parts(active_options::is_offered).unwrap_or_default()),
            is_browser_limit: false,
        }
    }
}

fn for_scripts(parts: Vec<MessagePart>) -> Vec<Part> {
    let convert = |part| match part {
        MessagePart::Text(text) => Some(Part::Text(text)),
        MessagePart::Option { key, value } => Some(Part::Option { key, value }),
        _ => None,
    };
    parts.into_iter().filter_map(convert).collect()
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        error.message().into()
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_json::to_string(&problem).unwrap_or_default().into()
    }
}
