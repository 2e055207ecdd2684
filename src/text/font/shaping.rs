//! Characters as glyphs in their places: kerned, joined and reordered as HarfBuzz does it.

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Feature, GlyphInfo, GlyphPosition, Script,
    ShapeOptions, ShaperFont, Tag,
};

use super::runs::{Run, runs};
use super::{Font, unusable};
use crate::error::key::{self, Key};
use crate::error::phrase::character_name;
use crate::error::{Error, Result, words};
use crate::geometry::Point;
use crate::text::FontSource;
use crate::text::glyph::{Cluster, Glyph, ShapedLine};

/// The glyph that stands for a missing one.
const MISSING: u32 = 0;

/// A font that makes more is damaged.
const MOST_GLYPHS_FOR_A_CHARACTER: usize = 32;

impl Font {
    /// `option` is the one that asked for the text.
    pub(in crate::text) fn shape(&mut self, text: &str, option: Key) -> Result<ShapedLine> {
        let mut line = ShapedLine::default();
        for run in runs(text) {
            let buffer = self.shape_run(&run)?;
            let mut starts: Vec<u32> =
                buffer.glyph_infos().iter().map(|info| info.cluster).collect();
            starts.sort_unstable();

            let glyphs: Vec<_> =
                buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
            for glyphs in glyphs.chunk_by(|(one, _), (next, _)| one.cluster == next.cluster) {
                let characters = characters_from(glyphs[0].0.cluster, &starts, run.text);
                self.add_cluster(characters, glyphs, &mut line, option)?;
            }
        }
        Ok(line)
    }

    fn shape_run(&self, run: &Run<'_>) -> Result<Buffer> {
        let mut buffer = Buffer::new();
        buffer.push_str(run.text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        buffer.set_direction(match run.is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        // Fonts that name no default script have their digits and signs under Latin.
        let script = run.script.unwrap_or(Script::LATIN);
        buffer.set_script(Some(script));

        // A label may be a rule or a formula, where -- is no dash.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let features: &[Feature] = if script == Script::LATIN { &no_ligatures } else { &[] };
        let options = ShapeOptions::new().features(features);
        let outcome = harfrust::shape(&ShaperFont::new(&self.face), &mut buffer, options);
        if outcome.is_err() || buffer.len() > MOST_GLYPHS_FOR_A_CHARACTER * run.text.chars().count()
        {
            return Err(unusable("has damaged rules for setting text"));
        }
        Ok(buffer)
    }

    fn add_cluster(
        &mut self,
        characters: &str,
        glyphs: &[(&GlyphInfo, &GlyphPosition)],
        line: &mut ShapedLine,
        option: Key,
    ) -> Result<()> {
        let em = f64::from(self.face.units_per_em());
        if glyphs.iter().any(|(info, _)| info.glyph_id == MISSING) {
            return Err(self.lacks(self.culprit(characters), option));
        }

        let mut cluster = Cluster { characters: characters.into(), glyphs: Vec::new() };
        for (info, position) in glyphs {
            let Some(outline) = self.outlines.get(&self.face, info.glyph_id) else {
                let name = character_name(self.culprit(characters));
                return Err(unusable(&format!("is damaged at {name}")));
            };
            let offset = Point::new(position.x_offset.into(), -f64::from(position.y_offset)) / em;
            cluster.glyphs.push(Glyph::new(outline, Point::new(line.width, 0.0) + offset));
            line.width += f64::from(position.x_advance) / em;
        }

        // A font may have a character only as a bitmap or in colour, and leave its outline empty.
        if cluster.inked().next().is_none() && !characters.contains(is_blank) {
            return Err(self.lacks(self.culprit(characters), option));
        }
        line.clusters.push(cluster);
        Ok(())
    }

    /// The character to name when a cluster cannot be drawn.
    fn culprit(&self, characters: &str) -> char {
        let is_missing = |&character: &char| self.face.charmap().map_unicode(character).is_none();
        characters.chars().find(is_missing).or(characters.chars().next()).unwrap_or_default()
    }

    fn lacks(&self, character: char, option: Key) -> Error {
        let (font, option) = match self.source {
            FontSource::BuiltIn => ("the built-in font", option),
            FontSource::File { .. } => ("the font", key::FONT),
        };
        let cause = format!("{font} has no {}", character_name(character));
        let hint = words!("use {} to choose a font that has it", key::FONT);
        Error::invalid(cause, hint).for_option(option)
    }
}

/// The characters of the cluster at the byte `start`. `starts` are those of all clusters, in order.
fn characters_from<'a>(start: u32, starts: &[u32], text: &'a str) -> &'a str {
    let next = starts.get(starts.partition_point(|&other| other <= start));
    text.get(start as usize..next.map_or(text.len(), |&end| end as usize)).unwrap_or_default()
}

/// A space, or the Braille pattern without dots.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{2800}'
}
