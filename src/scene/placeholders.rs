//! The warning for a word in braces that was meant as a placeholder, and is none.

use crate::error::key::{self, Key};
use crate::error::phrase::listed;
use crate::error::{Message, words};
use crate::request::Request;
use crate::values::Caption;

const OF_A_TITLE: &[&str] = &["pattern", "depth"];
const OF_A_LABEL: &[&str] = &["pattern", "depth", "width", "height", "filled", "letter"];
const OF_A_CELL: &[&str] = &["x", "y", "n", "order", "ink", "char", "pattern", "depth"];
const OF_A_KEY: &[&str] = &["n", "color", "cells"];

pub(super) fn warning(request: &Request) -> Option<Message> {
    let marks = &request.marks;
    let also_in_a_key = [OF_A_LABEL, &["colour"]].concat();
    unknown_in(request.title.as_slice(), key::TITLE, OF_A_TITLE, &[])
        .or_else(|| unknown_in(marks.heading.as_slice(), key::HEADING, OF_A_LABEL, &[]))
        .or_else(|| unknown_in(&marks.labels, key::LABEL, OF_A_LABEL, &[]))
        .or_else(|| unknown_in(marks.cell_label.as_slice(), key::CELL_LABEL, OF_A_CELL, &[]))
        .or_else(|| unknown_in(&marks.legends, key::LEGEND, OF_A_KEY, &also_in_a_key))
}

/// The hint offers the `usual` names. The `others` are filled in too.
fn unknown_in(
    captions: &[Caption],
    option: Key,
    usual: &[&str],
    others: &[&str],
) -> Option<Message> {
    let is_known =
        |word: &str| usual.iter().chain(others).any(|name| name.eq_ignore_ascii_case(word));
    let word = captions.iter().find_map(|caption| caption.unknown_word(&is_known))?;

    let cause = words!("{} has no placeholder {{{word}}}, so that stays as it is typed", option);
    let names = listed(usual.iter().map(|name| format!("{{{name}}}")), "or");
    Some(Message::new(cause, format!("use {names}")).for_option(option))
}
