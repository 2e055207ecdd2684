//! A refusal, as the scripts catch it.

use fractal_export::{Error, Naming};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Debug, Serialize)]
pub struct Problem {
    /// The field that it is about, if it is about one.
    key: Option<&'static str>,
    message: String,
    hint: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>, hint: &str) -> Self {
        Self { key: None, message: message.into(), hint: Some(hint.into()) }
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl From<Error> for Problem {
    /// In the words of the command, which the page shows too.
    fn from(error: Error) -> Self {
        let message = error.message();
        Self {
            key: error.key(),
            message: message.text(Naming::Flags),
            hint: message.hint(Naming::Flags),
        }
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_json::to_string(&problem).unwrap_or_default().into()
    }
}
