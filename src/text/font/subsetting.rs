//! Cutting a font down to the glyphs of one document.

use read_fonts::model::glyph::outline::OutlineSource;
use read_fonts::types::{NameId, Tag};
use read_fonts::{FontRef, TableProvider};
use subsetter::GlyphRemapper;

use super::Font;
use crate::geometry::{Axes, Interval};
use crate::text::{FontProgram, Subset};

/// Bits of `fsType` in the table OS/2, where a font's maker says how it may be embedded.
const RESTRICTED: u16 = 0x2;
const PRINTABLE_OR_EDITABLE: u16 = 0xc;
const ONLY_WHOLE_OR_AS_BITMAPS: u16 = 0x300;

/// The limit of a PostScript name.
const LONGEST_NAME: usize = 63;

impl Font {
    /// None if the font forbids it, or if a subset would not look as the font is drawn.
    pub fn subset(&self, ids: &[u16]) -> Option<Subset> {
        let is_varied = self.face.normalized_coords().iter().any(|coord| coord.to_bits() != 0);
        if is_varied || !self.allows_embedding() {
            return None;
        }
        let numbers = GlyphRemapper::new_from_glyphs_sorted(ids);
        let program = self.program(&numbers)?;

        let em = f64::from(self.face.units_per_em());
        let advance = |id: u16| f64::from(self.face.glyph_metrics().h_advance(id.into())) / em;
        let advances = numbers.remapped_gids().map(advance);
        let head = self.face.tables().head().ok()?;
        let line = self.face.tables().hhea().ok()?;
        let in_ems = |units: i16| f64::from(units) / em;
        Some(Subset {
            name: self.postscript_name(),
            program,
            advances: advances.collect(),
            reach: Axes::new(
                Interval::new(in_ems(head.x_min()), in_ems(head.x_max())),
                Interval::new(in_ems(head.y_min()), in_ems(head.y_max())),
            ),
            ascent: in_ems(line.ascender().to_i16()),
            descent: in_ems(line.descender().to_i16()),
            slant: self.face.style_metrics().italic_angle.map_or(0.0, |angle| angle.to_f64()),
        })
    }

    fn allows_embedding(&self) -> bool {
        let flags = self.face.tables().os2().map_or(0, |table| table.fs_type());
        // An old font may set several permissions, and then the widest holds.
        let is_restricted = flags & (RESTRICTED | PRINTABLE_OR_EDITABLE) == RESTRICTED;
        !is_restricted && flags & ONLY_WHOLE_OR_AS_BITMAPS == 0
    }

    fn program(&self, numbers: &GlyphRemapper) -> Option<FontProgram> {
        let file = subsetter::subset(&self.bytes, self.index, numbers).ok()?;
        match self.face.outline_glyphs().source()? {
            OutlineSource::Glyf => Some(FontProgram::TrueType(file)),
            OutlineSource::Cff => {
                let table = FontRef::new(&file).ok()?.table_data(Tag::new(b"CFF "))?;
                Some(FontProgram::Compact(table.as_bytes().into()))
            }
            _ => None,
        }
    }

    fn postscript_name(&self) -> String {
        let names = self.face.names().get(NameId::POSTSCRIPT_NAME);
        let name = names.and_then(|names| names.english_or_first());
        name.map_or("Unnamed".into(), |name| {
            name.name().chars().filter(char::is_ascii_graphic).take(LONGEST_NAME).collect()
        })
    }
}
