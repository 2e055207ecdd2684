//! A font that has been read and checked.

mod outlines;
mod runs;
mod shaping;
mod subsetting;

use read_fonts::model::{self, Blob};
use read_fonts::{FontRef, TableProvider, TableRecord};

use super::FontSource;
use crate::error::phrase::byte_size;
use crate::error::{Error, Result, key, words};
use outlines::Outlines;

/// A variable font's default may be its thinnest weight.
const REGULAR_WEIGHT: f32 = 400.0;

/// Names, hints and signatures, whose loss changes no picture.
const DISPENSABLE_TABLES: [&[u8; 4]; 7] =
    [b"name", b"post", b"cvt ", b"fpgm", b"prep", b"gasp", b"DSIG"];

pub(crate) struct Font {
    source: FontSource,
    face: model::Font,
    outlines: Outlines,
}

impl Font {
    pub fn new(source: &FontSource) -> Result<Self> {
        let (bytes, index) = contents(source);
        check_file(&bytes, index)?;
        let face = model::Font::new(bytes, index).ok_or_else(|| unusable("is damaged"))?;
        check_tables(&face)?;
        Ok(Self {
            source: source.clone(),
            face: face.instance_builder().variations([("wght", REGULAR_WEIGHT)]).build(),
            outlines: Outlines::default(),
        })
    }
}

/// The file's bytes, and the font's index in it.
fn contents(source: &FontSource) -> (Blob, u32) {
    match source {
        FontSource::BuiltIn => (Blob::Static(dejavu::sans::regular()), 0),
        FontSource::File { bytes, face } => (Blob::Shared(bytes.clone()), *face),
    }
}

fn check_file(bytes: &[u8], index: u32) -> Result<()> {
    if bytes.len() as u64 > FontSource::MOST_BYTES {
        let cause = format!("the font has over {}", byte_size(FontSource::MOST_BYTES));
        return Err(Error::limit(cause, "use a smaller one").for_option(key::FONT));
    }
    let file = FontRef::from_index(bytes, index).map_err(|_| match bytes.starts_with(b"wOF") {
        true => unusable("is a WOFF, which is packed for the web"),
        false => unusable("is no TrueType or OpenType font, or is damaged"),
    })?;

    let is_lost = |table: &TableRecord| {
        u64::from(table.offset()) + u64::from(table.length()) > bytes.len() as u64
            && !DISPENSABLE_TABLES.contains(&&table.tag().to_be_bytes())
    };
    if file.table_directory.table_records().iter().any(is_lost) {
        return Err(unusable("is cut short, or damaged"));
    }
    Ok(())
}

fn check_tables(face: &model::Font) -> Result<()> {
    let tables = face.tables();
    if face.outline_glyphs().is_empty() && !face.bitmap_strikes().is_empty() {
        let cause = words!("the file for {} has only bitmaps, and no outlines", key::FONT);
        let hint = "use a font with outlines, or the built-in font";
        Err(Error::invalid(cause, hint).for_option(key::FONT))
    } else if face.outline_glyphs().is_empty() {
        Err(unusable("is damaged, or has no outlines"))
    } else if tables.head().is_err() || tables.hmtx().is_err() || tables.cmap().is_err() {
        Err(unusable("is damaged"))
    } else {
        Ok(())
    }
}

fn unusable(fault: &str) -> Error {
    let cause = words!("the file for {} {fault}", key::FONT);
    Error::invalid(cause, "use a whole .ttf, .otf or .ttc file, or the built-in font")
        .for_option(key::FONT)
}
