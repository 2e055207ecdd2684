//! How large the cells stay while Depth is empty, where a pixel for each would be too little.

use std::ops::Range;

use fractal_export::{Bitmap, Exporter, Format};

use crate::{active_options::ActiveOptions, form::Form, problem::Result};

/// The options for which the library's depth `auto` keeps cells large.
const NEED_ROOM: &[&str] = &["line", "grid", "numbers", "cell-label"];

/// About a stage's size. The depth must not depend on the window, since a link has to keep it.
const JUDGED_PAGE: &str = "600x600";

/// With more cells across than this, a figure that fills its square is only a texture, dust is a
/// haze, and a part is too fine to cut.
const LARGE_CELLS: f64 = 110.0;

/// A figure of such a dimension is so thin that cells of one pixel hardly show.
const DIMENSIONS_OF_DUST: Range<f64> = 1.0..1.4;

/// The most cells across the whole figure, if there is such a limit.
pub fn most_cells(form: &Form) -> Option<f64> {
    // A wrong field gets its message where the picture is drawn.
    let for_marks = clear_cells(form).unwrap_or_default();
    for_marks.into_iter().chain(has_own_limit(form).then_some(LARGE_CELLS)).reduce(f64::min)
}

/// Whether the page keeps cells large where `auto` would not.
pub fn has_own_limit(form: &Form) -> bool {
    let is_faint = |dimension: f64| dimension == 2.0 || DIMENSIONS_OF_DUST.contains(&dimension);
    form.has("hairline") || (form.has("suggest") && form.pattern.dimension().is_some_and(is_faint))
}

/// The cells across at the depth that `auto` gives the form's line and marks, if it has any.
fn clear_cells(form: &Form) -> Result<Option<f64>> {
    if !form.has("outline") && !NEED_ROOM.iter().any(|key| form.has(key)) {
        return Ok(None);
    }
    let keys = NEED_ROOM.iter().chain(&["outline"]).copied();
    let mut options = ActiveOptions::new(form, keys, Format::Png)?;
    if options.values.is_empty() {
        return Ok(None);
    }
    options.set("size", JUDGED_PAGE);
    let bitmap = Bitmap::new(&form.pattern, 0)?;
    let depth = Exporter::with_options(&bitmap, &options.parse()?).auto_depth(true).depth()?;
    Ok(Some(form.pyramid()?.cells_across(depth)))
}
