//! What the page offers, taken from the library.

use fractal_export::{Format, Palette, Pattern};
use serde_json::{Value, json};

use crate::camera::{Camera, Setup};
use crate::pyramid::Pyramid;

/// About how many cells span a thumbnail, which must show the rule rather than a texture.
const THUMBNAIL_CELLS: f64 = 40.0;

/// With more cells across than this, a whole picture is a blur or a texture.
const MOST_CELLS_TO_SHOW: f64 = 200.0;

pub fn choices() -> Value {
    json!({
        "patterns": Pattern::builtins().map(|pattern| entry(&pattern)).collect::<Value>(),
        "palettes": Palette::names().collect::<Value>(),
        "formats": Format::ALL.iter().map(|format| format.extension()).collect::<Value>(),
    })
}

fn entry(pattern: &Pattern) -> Value {
    let shot = |cells: f64| {
        let pyramid = Pyramid::new(pattern, None, None);
        Camera::new(Setup { pyramid, stage: [cells; 2], fixed_depth: None, most_cells: None }, None)
            .shot()
    };
    json!({
        "name": pattern.name(),
        "thumbnailView": shot(THUMBNAIL_CELLS).to_string(),
        "clearDepth": shot(MOST_CELLS_TO_SHOW).depth,
    })
}
