//! Choosing the font of each character: the one that was asked for, or else the built-in one, or
//! else a substitute.

use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::Font;
use super::runs::{ScriptRun, runs};
use super::shaping::{Shaped, Shaper};
use super::substitutes::{Missing, finder};
use crate::error::key::{self, Key};
use crate::error::phrase::character_name;
use crate::error::{Error, Result, words};
use crate::text::{FontSource, ShapedLine};
use crate::util::list::index_or_push;

pub(in crate::text) struct FontStack {
    source: FontSource,
    /// One for each font that has been tried.
    shapers: Vec<Shaper>,
    /// The full names of the substitutes among them.
    pub substitutes: Vec<String>,
}

impl FontStack {
    pub fn new(source: FontSource) -> Self {
        Self { source, shapers: Vec::new(), substitutes: Vec::new() }
    }

    /// Shapes one line of a `text`. `option` is the one that asked for it.
    pub fn shape(&mut self, characters: &str, text: &str, option: Key) -> Result<ShapedLine> {
        let first = self.source.font()?;
        let mut line = ShapedLine { characters: characters.into(), ..ShapedLine::default() };
        for run in runs(characters) {
            if self.append(&first, &run, &mut line)?.is_none() {
                continue;
            }
            for (font, bytes) in self.divide(&run, text, option)? {
                if let Some(missing) = self.append(&font, &run.part(bytes), &mut line)? {
                    return Err(self.lacks(missing, option));
                }
            }
        }
        Ok(line)
    }

    /// Adds a run to the line, or else returns a character that the font lacks.
    fn append(
        &mut self,
        font: &Arc<Font>,
        run: &ScriptRun<'_>,
        line: &mut ShapedLine,
    ) -> Result<Option<char>> {
        match self.shaper(font).shape(run)? {
            Shaped::Lacks(character) => Ok(Some(character)),
            Shaped::Glyphs { mut glyphs, width } => {
                glyphs.iter_mut().for_each(|glyph| glyph.offset.x += line.width);
                line.glyphs.append(&mut glyphs);
                line.width += width;
                Ok(None)
            }
        }
    }

    /// The parts of a run from left to right, each with its font. A letter and its accents share
    /// one.
    fn divide(
        &mut self,
        run: &ScriptRun<'_>,
        text: &str,
        option: Key,
    ) -> Result<Vec<(Arc<Font>, Range<usize>)>> {
        let mut parts: Vec<(Arc<Font>, Range<usize>)> = Vec::new();
        for (start, grapheme) in run.text.grapheme_indices(true) {
            let bytes = start..start + grapheme.len();
            let font = self.font_for(&run.part(bytes.clone()), text, option)?;
            match parts.last_mut() {
                Some((last, part)) if *last == font => part.end = bytes.end,
                _ => parts.push((font, bytes)),
            }
        }
        if run.is_right_to_left {
            parts.reverse();
        }
        Ok(parts)
    }

    fn font_for(&mut self, grapheme: &ScriptRun<'_>, text: &str, option: Key) -> Result<Arc<Font>> {
        let first = self.source.font()?;
        if let Shaped::Glyphs { .. } = self.shaper(&first).shape(grapheme)? {
            return Ok(first);
        }
        let built_in = FontSource::BuiltIn.font()?;
        let Shaped::Lacks(character) = self.shaper(&built_in).shape(grapheme)? else {
            return Ok(built_in);
        };

        let missing = Missing::new(character, grapheme.text, text, first.style);
        let found = finder().and_then(|find| find(&missing));
        let substitute = found.ok_or_else(|| self.lacks(character, option))?.font()?;
        index_or_push(&mut self.substitutes, substitute.full_name());
        Ok(substitute)
    }

    fn shaper(&mut self, font: &Arc<Font>) -> &mut Shaper {
        let known = self.shapers.iter().position(|shaper| shaper.font == *font);
        let index = known.unwrap_or_else(|| {
            self.shapers.push(Shaper::new(Arc::clone(font)));
            self.shapers.len() - 1
        });
        &mut self.shapers[index]
    }

    fn lacks(&self, character: char, option: Key) -> Error {
        let name = character_name(character);
        if finder().is_some() {
            let hint = words!("install one that has it, or give its file to {}", key::FONT);
            let cause = format!("no font on this machine has an outline for {name}");
            return Error::invalid(cause, hint).for_option(option);
        }
        let (cause, option) = match self.source {
            FontSource::BuiltIn => (format!("the built-in font has no {name}"), option),
            FontSource::File(_) => {
                (format!("neither the font nor the built-in one has {name}"), key::FONT)
            }
        };
        let hint = words!("use {} to choose a font that has it", key::FONT);
        Error::invalid(cause, hint).for_option(option)
    }
}
