//! A refusal, as the scripts catch it.

use fractal_export::cli::{embedded::Refusal, failure::Failure};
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

impl From<Refusal> for Problem {
    fn from(Refusal { key, failure }: Refusal) -> Self {
        Self { key, message: failure.message, hint: failure.hint }
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        Refusal { key: None, failure }.into()
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_json::to_string(&problem).unwrap_or_default().into()
    }
}
