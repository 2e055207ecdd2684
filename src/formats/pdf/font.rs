//! A subset of each font, embedded with the characters that its glyphs stand for.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref};
use zlib_rs::crc32::crc32;

use super::codes::{ENCODING_NAME, IDENTITY, TextCodes};
use crate::drawing::Drawing;
use crate::error::Result;
use crate::text::{CAP_HEIGHT, Font, FontProgram, ShapedGlyph, ShapedLine, Subset, TextCopy};
use crate::util::list::index_or_push;

/// PDF measures glyphs in thousandths of an em.
pub(super) const UNITS_PER_EM: f64 = 1000.0;

/// Required, but read only by a viewer that has to find a substitute.
const STEM_WIDTH: f32 = 80.0;

/// Those of a drawing's fonts that may be embedded.
pub(super) struct EmbeddedFonts<'a>(Vec<EmbeddedFont<'a>>);

pub(super) struct EmbeddedFont<'a> {
    pub id: Ref,
    pub codes: TextCodes<'a>,
    font: &'a Font,
    subset: Subset,
}

impl<'a> EmbeddedFonts<'a> {
    pub fn new(drawing: &'a Drawing, next_id: &mut Ref) -> Self {
        let clusters = || {
            let copies = drawing.texts().filter(|_| !drawing.is_flat).flat_map(|text| &text.copies);
            copies.flat_map(TextCopy::lines).flat_map(ShapedLine::clusters)
        };
        let mut fonts: Vec<&Font> = Vec::new();
        for cluster in clusters() {
            index_or_push(&mut fonts, cluster.font);
        }

        let embed = |font: &'a Font| {
            let codes = TextCodes::new(clusters().filter(|cluster| cluster.font == font))?;
            let subset = font.subset(&codes.glyphs)?;
            Some(EmbeddedFont { id: next_id.bump(), codes, font, subset })
        };
        Self(fonts.into_iter().filter_map(embed).collect())
    }

    pub fn get(&self, font: &Font) -> Option<&EmbeddedFont<'a>> {
        self.0.iter().find(|embedded| embedded.font == font)
    }

    pub fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<()> {
        self.0.iter().try_for_each(|font| font.write(pdf, next_id))
    }
}

impl EmbeddedFont<'_> {
    /// How far a viewer moves on after the glyph, in ems.
    pub fn advance(&self, glyph: &ShapedGlyph) -> f64 {
        self.subset.advances[self.codes.number(glyph.id)]
    }

    fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<()> {
        let [glyphs_id, descriptor_id, program_id, meanings_id] = [(); 4].map(|()| next_id.bump());
        let encoding_id = self.write_encoding(pdf, next_id)?;
        let name = self.name();
        let name = Name(name.as_bytes());
        let mut font = pdf.type0_font(self.id);
        font.base_font(name);
        match encoding_id {
            Some(id) => font.encoding_cmap(id),
            None => font.encoding_predefined(Name(b"Identity-H")),
        };
        font.descendant_font(glyphs_id).to_unicode(meanings_id);
        font.finish();

        let mut glyphs = pdf.cid_font(glyphs_id);
        match self.subset.program {
            FontProgram::TrueType(_) => {
                glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
            }
            FontProgram::Compact(_) => glyphs.subtype(CidFontType::Type0),
        };
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        glyphs.widths().consecutive(0, self.subset.advances.iter().copied().map(units));
        glyphs.finish();

        self.write_descriptor(pdf, descriptor_id, name, program_id);
        self.write_program(pdf, program_id)?;
        pdf.stream(meanings_id, &compressed(&self.codes.to_unicode())?).filter(Filter::FlateDecode);
        Ok(())
    }

    /// Six capitals mark a subset, and keep two subsets of a font apart in a larger document.
    fn name(&self) -> String {
        let (FontProgram::TrueType(bytes) | FontProgram::Compact(bytes)) = &self.subset.program;
        let hash = crc32(0, bytes);
        let letter = |place: u32| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8);
        format!("{}+{}", String::from_iter((0..6).map(letter)), self.subset.name)
    }

    fn write_descriptor(&self, pdf: &mut Pdf, id: Ref, name: Name<'_>, program_id: Ref) {
        let Subset { reach, ascent, descent, slant, .. } = self.subset;
        let reach = reach.map(|ends| ends.map(units));
        let mut descriptor = pdf.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(reach.x.start, reach.y.start, reach.x.end, reach.y.end))
            .italic_angle(slant as f32)
            .ascent(units(ascent))
            .descent(units(descent))
            .cap_height(units(CAP_HEIGHT))
            .stem_v(STEM_WIDTH);
        match self.subset.program {
            FontProgram::TrueType(_) => descriptor.font_file2(program_id),
            FontProgram::Compact(_) => descriptor.font_file3(program_id),
        };
    }

    fn write_program(&self, pdf: &mut Pdf, id: Ref) -> Result<()> {
        match &self.subset.program {
            FontProgram::TrueType(bytes) => pdf
                .stream(id, &compressed(bytes)?)
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), bytes.len() as i32)
                .finish(),
            FontProgram::Compact(bytes) => pdf
                .stream(id, &compressed(bytes)?)
                .filter(Filter::FlateDecode)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"))
                .finish(),
        }
        Ok(())
    }

    fn write_encoding(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Option<Ref>> {
        let Some(encoding) = self.codes.encoding() else { return Ok(None) };
        let id = next_id.bump();
        pdf.cmap(id, &compressed(encoding.as_bytes())?)
            .name(Name(ENCODING_NAME.as_bytes()))
            .system_info(IDENTITY)
            .filter(Filter::FlateDecode);
        Ok(Some(id))
    }
}

fn units(ems: f64) -> f32 {
    (ems * UNITS_PER_EM) as f32
}

fn compressed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
