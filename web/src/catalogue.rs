//! What the page offers, taken from the library.

use fractal_export::{Bitmap, ColorBy, Exporter, Format, Palette, Pattern};
use serde_json::{Value, json};

use crate::{camera::Camera, lattice::Lattice};

/// About how many cells span a thumbnail, which must show the rule rather than a texture.
const THUMBNAIL_CELLS: f64 = 40.0;

pub fn choices() -> Value {
    json!({
        "patterns": Pattern::builtins().map(|pattern| entry(&pattern)).collect::<Value>(),
        "palettes": Palette::names().collect::<Value>(),
        "formats": Format::ALL.iter().map(|format| format.extension()).collect::<Value>(),
    })
}

fn entry(pattern: &Pattern) -> Value {
    let camera = Camera::new(Lattice::of(pattern), [THUMBNAIL_CELLS; 2], None, None);
    json!({
        "name": pattern.name(),
        "thumbnailView": camera.shot().to_string(),
        "hasHoles": has_holes(pattern),
    })
}

fn has_holes(pattern: &Pattern) -> bool {
    Bitmap::new(pattern, 2)
        .and_then(|bitmap| Exporter::new(&bitmap).color_by(ColorBy::Level).check(Format::Svg))
        .is_ok()
}
