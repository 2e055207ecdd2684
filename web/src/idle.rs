//! The fields that cannot apply just now, although the command would not pass them over. They keep
//! their text for later, so that one choice never blocks the next.

use fractal_export::{Bitmap, ColorBy, Exporter, Format, Length};

use crate::form::{Form, has_pixels};
use crate::highlight;
use crate::problem::{Problem, Result};

/// These are judged in order, each without those before it that were set aside.
pub const KEYS: &[&str] = &["color-by", "highlight", "sheet", "outline", "hairline", "line"];

/// By this depth, a pattern that is no curve has branched or broken up.
const DEPTH_OF_A_PATH: u32 = 8;

/// Why a field that has text is set aside, if it is.
pub fn reason(form: &Form, key: &'static str) -> Result<Option<Problem>> {
    let note = |reason: &str| Some(Problem::note(key, reason));
    Ok(match (key, form.field(key)) {
        ("color-by", "level") if !form.pattern.has_holes() => {
            note("this pattern cuts no holes, so it has no levels")
        }
        ("color-by", "path") => lack_of_a_path(form)?,
        ("highlight", _) if form.depths()?.is_none() => Some(highlight::needs_depth(form)?),
        ("sheet", _) if !form.has_several_depths() => {
            note("a sheet needs several depths, such as 0..4")
        }
        ("outline", _) if form.is_zoom() => note("an endless zoom has only filled cells"),
        ("hairline", _) if has_pixels(form.format()?) => {
            note("only SVG, PDF, EPS and DXF have hairlines")
        }
        ("line", _) if form.has("hairline") => note("a hairline has no width"),
        _ => None,
    })
}

fn lack_of_a_path(form: &Form) -> Result<Option<Problem>> {
    let usual = DEPTH_OF_A_PATH.min(form.pattern.deepest());
    let depth = form.depths()?.map_or(usual, |depths| depths.deepest());
    let bitmap = Bitmap::new(&form.pattern, depth)?;
    let exporter = Exporter::new(&bitmap).color_by(ColorBy::Path).width(Length::pixels(1));
    let refusal = exporter.height(Length::pixels(1)).check(Format::Png).err();
    Ok(refusal.filter(|error| error.key() == Some("color-by")).map(Problem::from))
}
