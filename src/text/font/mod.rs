//! A font that has been read and checked.

mod outlines;
mod runs;
mod shaping;
mod stack;
mod subsetting;
mod substitutes;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use read_fonts::model::attribute::{Attributes, Style};
use read_fonts::model::variation::NamedInstance;
use read_fonts::model::{self, Blob, Variation};
use read_fonts::types::NameId;
use read_fonts::{FontRef, TableProvider, TableRecord};

use super::{Face, FontInstance, FontSource};
use crate::error::phrase::byte_size;
use crate::error::{Error, Result, key, words};
pub(super) use stack::FontStack;
#[cfg(feature = "cli")]
pub(crate) use substitutes::{Missing, find_substitutes_with};

/// Names, hints and signatures, whose loss changes no picture.
const DISPENSABLE_TABLES: [&[u8; 4]; 7] =
    [b"name", b"post", b"cvt ", b"fpgm", b"prep", b"gasp", b"DSIG"];

/// Each is parsed once, and equals only itself.
pub(crate) struct Font {
    // Nothing changes the bytes, or what has been read from them.
    bytes: AssertUnwindSafe<Blob>,
    face: AssertUnwindSafe<model::Font>,
    /// Which font of a collection, from 0.
    index: u32,
    style: FontStyle,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FontStyle {
    /// From 1 to 1,000.
    pub weight: u16,
    pub is_slanted: bool,
}

impl FontStyle {
    pub const REGULAR: Self = Self { weight: 400, is_slanted: false };
}

impl FontSource {
    fn font(&self) -> Result<Arc<Font>> {
        static BUILT_IN: OnceLock<Arc<Font>> = OnceLock::new();
        let (parsed, bytes, face) = match self {
            Self::BuiltIn => (&BUILT_IN, Blob::Static(dejavu::sans::regular()), Face::default()),
            Self::File(file) => (&file.parsed, Blob::Shared(file.bytes.clone()), file.face),
        };
        if let Some(font) = parsed.get() {
            return Ok(Arc::clone(font));
        }
        let font = Font::parse(bytes, face)?;
        Ok(Arc::clone(parsed.get_or_init(|| font.into())))
    }
}

impl Font {
    fn parse(bytes: Blob, Face { index, instance }: Face) -> Result<Self> {
        check_file(&bytes, index)?;
        let face = model::Font::new(bytes.clone(), index).ok_or_else(|| unusable("is damaged"))?;
        check_tables(&face)?;

        let variations: Vec<Variation> = match instance {
            FontInstance::Default => Vec::new(),
            FontInstance::Regular => vec![("wght", f32::from(FontStyle::REGULAR.weight)).into()],
            FontInstance::Named(index) => face
                .named_instances()
                .get(index)
                .iter()
                .flat_map(NamedInstance::variations)
                .collect(),
        };
        let Attributes { weight, style, .. } = Attributes::from_variations(&face, &variations);
        let style = FontStyle { weight: weight.value() as u16, is_slanted: style != Style::Normal };
        let face = face.instance_builder().variations(variations).build();
        Ok(Self { bytes: AssertUnwindSafe(bytes), face: AssertUnwindSafe(face), index, style })
    }

    fn full_name(&self) -> String {
        let name =
            self.face.names().get(NameId::FULL_NAME).and_then(|name| name.english_or_first());
        name.map_or("Unnamed".into(), |name| name.name().to_string())
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.full_name())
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
