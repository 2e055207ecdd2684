//! Whether the highlight has anything to mark just now.

use crate::problem::{Problem, Result};
use crate::{form::Form, pyramid::Pyramid, shot::Shot};

/// A highlight counts cells, so it waits for a depth. The note names one that holds it.
pub fn needs_depth(form: &Form) -> Result<Problem> {
    let pyramid = form.pyramid()?;
    let holds_all = |&depth: &u32| windows(form, depth).is_some_and(|all| fit(&all, &pyramid));
    let hint = match (1..=pyramid.deepest()).find(holds_all) {
        Some(depth) => format!("type a Depth of {depth} or more"),
        None => "type a Depth, and four numbers here, such as 3,3,3,3".into(),
    };
    Ok(Problem::new("a highlight counts the cells of one depth", &hint).about("highlight"))
}

/// Whether every window of the highlight lies outside the view. A wrong highlight does not count,
/// so that the library refuses it.
pub fn is_out_of_view(form: &Form, view: Shot) -> Result<bool> {
    let pyramid = form.pyramid()?;
    let is_outside = |window: &Shot| !window.overlaps(view);
    Ok(windows(form, view.depth)
        .is_some_and(|all| fit(&all, &pyramid) && all.iter().all(is_outside)))
}

fn windows(form: &Form, depth: u32) -> Option<Vec<Shot>> {
    let texts = form.field("highlight").trim_end_matches(';').split(';');
    texts.map(|text| Shot::of_window(depth, text)).collect()
}

fn fit(windows: &[Shot], pyramid: &Pyramid) -> bool {
    windows.iter().all(|&window| pyramid.holds(window))
}
