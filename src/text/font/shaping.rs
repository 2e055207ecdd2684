//! Characters as glyphs in their places: kerned, joined and reordered as HarfBuzz does it.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Feature, Script, ShapeOptions, ShapePlan,
    ShaperFont, Tag,
};

use super::outlines::Outlines;
use super::runs::ScriptRun;
use super::{Font, unusable};
use crate::error::Result;
use crate::error::phrase::character_name;
use crate::geometry::Point;
use crate::text::ShapedGlyph;

/// The glyph that stands for a missing one.
const MISSING: u32 = 0;

/// A font that makes more is damaged.
const MOST_GLYPHS_FOR_A_CHARACTER: usize = 32;

/// The bytes of a whole run.
const EVERYWHERE: Range<u32> = Feature::GLOBAL_START..Feature::GLOBAL_END;

/// A font, with what has been read from it for one picture.
pub(super) struct Shaper {
    pub font: Arc<Font>,
    outlines: Outlines,
    /// One for each script and direction.
    plans: Vec<ShapePlan>,
}

/// What a font makes of a run.
pub(super) enum Shaped {
    /// The glyphs' offsets count from the start of the run.
    Glyphs {
        glyphs: Vec<ShapedGlyph>,
        width: f64,
    },
    Lacks(char),
}

impl Shaper {
    pub fn new(font: Arc<Font>) -> Self {
        Self { font, outlines: Outlines::default(), plans: Vec::new() }
    }

    pub fn shape(&mut self, run: &ScriptRun<'_>) -> Result<Shaped> {
        let buffer = self.apply_rules(run)?;
        let infos = buffer.glyph_infos();
        let mut starts: Vec<usize> = infos.iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();

        let em = f64::from(self.font.face.units_per_em());
        let mut glyphs = Vec::with_capacity(infos.len());
        let mut width = 0.0;
        let mut positions = buffer.glyph_positions().iter();
        for cluster in infos.chunk_by(|one, next| one.cluster == next.cluster) {
            let bytes = bytes_from(cluster[0].cluster as usize, &starts, run.text);
            let characters = &run.text[bytes.clone()];
            if cluster.iter().any(|info| info.glyph_id == MISSING) {
                return Ok(Shaped::Lacks(self.culprit(characters)));
            }

            let mut has_ink = false;
            for (info, position) in cluster.iter().zip(&mut positions) {
                let Some(outline) = self.outlines.get(&self.font.face, info.glyph_id) else {
                    let name = character_name(self.culprit(characters));
                    return Err(unusable(&format!("is damaged at {name}")));
                };
                has_ink |= !outline.is_empty();
                let offset = Point::new(position.x_offset.into(), -f64::from(position.y_offset));
                glyphs.push(ShapedGlyph {
                    font: Arc::clone(&self.font),
                    id: info.glyph_id as u16,
                    outline,
                    offset: Point::new(width, 0.0) + offset / em,
                    cluster: (run.start + bytes.start) as u16..(run.start + bytes.end) as u16,
                });
                width += f64::from(position.x_advance) / em;
            }
            // A font may have a character only as a bitmap or in colour, with an empty outline.
            if !has_ink && !characters.contains(is_blank) {
                return Ok(Shaped::Lacks(self.culprit(characters)));
            }
        }
        Ok(Shaped::Glyphs { glyphs, width })
    }

    fn apply_rules(&mut self, run: &ScriptRun<'_>) -> Result<Buffer> {
        let direction =
            if run.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        // Fonts that name no default script have their digits and signs under Latin.
        let script = run.script.unwrap_or(Script::LATIN);
        let mut buffer = Buffer::new();
        buffer.push_str(run.text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        buffer.set_direction(direction);
        buffer.set_script(Some(script));

        let face = &self.font.face;
        let is_suited =
            |plan: &ShapePlan| plan.script() == Some(script) && plan.direction() == direction;
        let index = self.plans.iter().position(is_suited).unwrap_or_else(|| {
            // In other scripts they are off for ASCII alone, and each text says where that is.
            let nowhere = Feature::GLOBAL_END - 1..Feature::GLOBAL_END;
            let features =
                without_ligatures(if script == Script::LATIN { EVERYWHERE } else { nowhere });
            self.plans.push(ShapePlan::new(face, direction, Some(script), None, &features));
            self.plans.len() - 1
        });

        let ascii = (0..).zip(run.text.bytes()).filter(|(_, byte)| byte.is_ascii_graphic());
        let features: Vec<Feature> = match script {
            Script::LATIN => without_ligatures(EVERYWHERE).into(),
            _ => ascii.flat_map(|(at, _)| without_ligatures(at..at + 1)).collect(),
        };
        let options = ShapeOptions::new().plan(Some(&self.plans[index])).features(&features);
        let outcome = harfrust::shape(&ShaperFont::new(face), &mut buffer, options);
        if outcome.is_err() || buffer.len() > MOST_GLYPHS_FOR_A_CHARACTER * run.text.chars().count()
        {
            return Err(unusable("has damaged rules for setting text"));
        }
        Ok(buffer)
    }

    /// The character to name when a cluster cannot be drawn.
    fn culprit(&self, characters: &str) -> char {
        let charmap = self.font.face.charmap();
        let is_missing = |&character: &char| charmap.map_unicode(character).is_none();
        characters.chars().find(is_missing).or(characters.chars().next()).unwrap_or_default()
    }
}

/// A label may be a rule or a formula, where `--` is no dash and `->` no arrow. Other scripts need
/// these features for their letters.
fn without_ligatures(bytes: Range<u32>) -> [Feature; 3] {
    [b"liga", b"clig", b"calt"].map(|tag| Feature {
        tag: Tag::new(tag),
        value: 0,
        start: bytes.start,
        end: bytes.end,
    })
}

/// The bytes of the cluster at `start`. `starts` are those of all clusters, in order.
fn bytes_from(start: usize, starts: &[usize], text: &str) -> Range<usize> {
    let next = starts.get(starts.partition_point(|&other| other <= start));
    start..next.copied().unwrap_or(text.len())
}

/// A space, or the Braille pattern without dots.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{2800}'
}
