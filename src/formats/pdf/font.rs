//! A subset of the font, embedded with the characters that its glyphs stand for.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use zlib_rs::crc32::crc32;

use crate::drawing::Drawing;
use crate::error::Result;
use crate::text::{CAP_HEIGHT, Cluster, Font, FontProgram, Glyph, Subset};

/// PDF measures glyphs in thousandths of an em.
pub(super) const UNITS_PER_EM: f64 = 1000.0;

/// A glyph's code is its number in the subset, and in no standard set of characters.
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Required, but read only by a viewer that has to find a substitute.
const STEM_WIDTH: f32 = 80.0;

pub(super) struct EmbeddedFont {
    pub id: Ref,
    subset: Subset,
    /// By a glyph's number in the whole font.
    meanings: BTreeMap<u16, String>,
}

impl EmbeddedFont {
    /// None if the drawing has no text, or if that has to stay outlines.
    pub fn new(drawing: &Drawing, next_id: &mut Ref) -> Option<Self> {
        let meanings = meanings(drawing.texts().flat_map(|text| &text.clusters).collect());
        let source = drawing.font.as_ref().filter(|_| !meanings.is_empty())?;
        let ids: Vec<u16> = meanings.keys().copied().collect();
        let subset = Font::new(source).ok()?.subset(&ids)?;
        Some(Self { id: next_id.bump(), subset, meanings })
    }

    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.code_of(glyph.id())
    }

    fn code_of(&self, id: u16) -> u16 {
        self.subset.glyphs.partition_point(|glyph| glyph.id < id) as u16
    }

    /// How far a viewer moves on after the glyph.
    pub fn advance(&self, glyph: &Glyph) -> f64 {
        self.subset.glyphs[usize::from(self.code(glyph))].advance * glyph.size
    }

    /// Whether a viewer gets the cluster's characters back from its glyph.
    pub fn spells(&self, cluster: &Cluster) -> bool {
        matches!(&cluster.glyphs[..], [glyph] if self.meanings[&glyph.id()] == cluster.characters)
    }

    pub fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<()> {
        let [glyphs_id, descriptor_id, program_id, meanings_id] = [(); 4].map(|()| next_id.bump());
        let name = self.name();
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(meanings_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        match self.subset.program {
            FontProgram::TrueType(_) => {
                glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
            }
            FontProgram::Compact(_) => glyphs.subtype(CidFontType::Type0),
        };
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        glyphs.widths().consecutive(0, self.subset.glyphs.iter().map(|glyph| units(glyph.advance)));
        glyphs.finish();

        self.write_descriptor(pdf, descriptor_id, name, program_id);
        self.write_program(pdf, program_id)?;
        self.write_meanings(pdf, meanings_id)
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

    fn write_meanings(&self, pdf: &mut Pdf, id: Ref) -> Result<()> {
        // The limit of one entry is 256 UTF-16 units.
        const MOST_CHARACTERS: usize = 128;
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, characters) in &self.meanings {
            map.pair_with_multiple(self.code_of(glyph), characters.chars().take(MOST_CHARACTERS));
        }
        pdf.stream(id, &compressed(&map.finish())?).filter(Filter::FlateDecode);
        Ok(())
    }
}

/// Each glyph stands for the characters of its simplest cluster.
fn meanings(mut clusters: Vec<&Cluster>) -> BTreeMap<u16, String> {
    clusters.sort_by_key(|cluster| (cluster.glyphs.len(), cluster.characters.len()));
    let mut meanings = BTreeMap::new();
    for cluster in clusters {
        for glyph in &cluster.glyphs {
            meanings.entry(glyph.id()).or_insert_with(|| cluster.characters.clone());
        }
    }
    meanings
}

fn units(ems: f64) -> f32 {
    (ems * UNITS_PER_EM) as f32
}

fn compressed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
