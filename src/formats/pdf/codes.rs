//! The codes that text is written in. A code stands for a glyph and for its *meaning*: the
//! characters that a viewer copies for it.
//!
//! Mostly a glyph has one meaning, and its code is its number in the subset. In Devanagari, `कि` is
//! drawn as a vowel sign and then a consonant. A viewer copies them in that order, so there the
//! sign's glyph means `क`, and the consonant's gets a further code that means the sign.

use std::collections::BTreeMap;
use std::fmt::Write;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Str};

use crate::text::{Cluster, ShapedGlyph};

/// The glyphs are numbered by the subset, and by no standard set of characters.
pub(super) const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) const ENCODING_NAME: &str = "Codes";

/// A viewer would guess at a glyph with no meaning, so one that is left over means this.
const WORD_JOINER: &str = "\u{2060}";

/// A cluster's glyphs, each with its share of the characters. The first takes any that are over.
pub(super) fn meanings<'a>(
    cluster: Cluster<'a>,
) -> impl Iterator<Item = (&'a ShapedGlyph, &'a str)> {
    let mut rest = cluster.characters;
    (0..cluster.glyphs.len()).rev().zip(cluster.glyphs).map(move |(glyphs_after, glyph)| {
        let taken = rest.chars().count().saturating_sub(glyphs_after).max(1);
        let end = rest.char_indices().nth(taken).map_or(rest.len(), |(at, _)| at);
        let meaning = &rest[..end];
        rest = &rest[end..];
        (glyph, if meaning.is_empty() { WORD_JOINER } else { meaning })
    })
}

/// The codes of one font.
pub(super) struct TextCodes<'a> {
    /// By a glyph's number in the whole font, and its meaning.
    codes: BTreeMap<(u16, &'a str), u16>,
    /// The glyphs' numbers in the whole font, in the order of the subset.
    pub glyphs: Vec<u16>,
}

impl<'a> TextCodes<'a> {
    /// None if there would be more codes than two bytes can hold.
    pub fn new(clusters: impl Iterator<Item = Cluster<'a>>) -> Option<Self> {
        let mut codes = BTreeMap::new();
        codes.extend(clusters.flat_map(meanings).map(|(glyph, meaning)| ((glyph.id, meaning), 0)));
        // Any subset starts with the glyph for missing characters.
        let mut glyphs: Vec<u16> = [0].into_iter().chain(codes.keys().map(|key| key.0)).collect();
        glyphs.dedup();

        let mut number = 0;
        let mut further = glyphs.len()..;
        for ((id, _), code) in &mut codes {
            let is_first_meaning = *id != glyphs[number];
            number += usize::from(is_first_meaning);
            *code = if is_first_meaning { number } else { further.next()? }.try_into().ok()?;
        }
        Some(Self { codes, glyphs })
    }

    pub fn code(&self, glyph: &ShapedGlyph, meaning: &'a str) -> u16 {
        self.codes[&(glyph.id, meaning)]
    }

    /// A glyph's number in the subset.
    pub fn number(&self, id: u16) -> usize {
        self.glyphs.partition_point(|&other| other < id)
    }

    /// The map from codes to characters.
    pub fn to_unicode(&self) -> Vec<u8> {
        // The limit of one entry is 256 UTF-16 units.
        const MOST_CHARACTERS: usize = 128;
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&(_, meaning), &code) in &self.codes {
            map.pair_with_multiple(code, meaning.chars().take(MOST_CHARACTERS));
        }
        map.finish().into_vec()
    }

    /// The map from codes to the subset's glyphs, unless each code is its glyph's number.
    pub fn encoding(&self) -> Option<String> {
        const LONGEST_LIST: usize = 100;
        if self.codes.len() < self.glyphs.len() {
            return None;
        }
        let entry =
            |(&(id, _), code): (&(u16, &str), &u16)| format!("<{code:04X}> {}\n", self.number(id));
        let entries: Vec<String> = self.codes.iter().map(entry).collect();
        let mut lists = String::new();
        for list in entries.chunks(LONGEST_LIST) {
            // Writing to a string cannot fail.
            let _ = writeln!(lists, "{} begincidchar\n{}endcidchar", list.len(), list.concat());
        }
        Some(format!(
            "%!PS-Adobe-3.0 Resource-CMap\n\
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap\n\
            /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> def\n\
            /CMapName /{ENCODING_NAME} def /CMapType 1 def /WMode 0 def\n\
            1 begincodespacerange <0000> <FFFF> endcodespacerange\n\
            {lists}\
            endcmap CMapName currentdict /CMap defineresource pop end end\n"
        ))
    }
}
