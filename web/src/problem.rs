//! A refusal, a warning or a note, as the scripts get it.

use fractal_export::{Error, Message, Naming};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Problem>;

/// The mark around an option's key and any value. The page puts its field's label in their place.
const OPTION: char = '\u{e000}';

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    /// The field that the problem is about, if it is about one.
    pub key: Option<&'static str>,
    message: String,
    hint: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>, hint: &str) -> Self {
        Self { key: None, message: message.into(), hint: Some(hint.into()) }
    }

    pub fn note(key: &'static str, message: &str) -> Self {
        Self { key: Some(key), message: message.into(), hint: None }
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl From<&Message> for Problem {
    fn from(message: &Message) -> Self {
        let message = message.with_names(|key, value| {
            format!("{OPTION}{key} {}{OPTION}", value.unwrap_or_default())
        });
        Self {
            key: message.key().map(|key| if key == "crop" { "view" } else { key }),
            message: message.text(Naming::Methods),
            hint: message.hint(Naming::Methods),
        }
    }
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
