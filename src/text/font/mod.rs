//! A font's glyphs as paths. Lengths are in *ems*, which are multiples of the font's size.

use std::collections::HashMap;
use std::sync::Arc;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{FontFile, Outline};
use crate::error::{Error, Result};
use crate::geometry::{Point, Segment};
use crate::key;
use crate::phrase::{byte_size, character_name};

/// No real glyph comes near either, so a font that passes them is damaged.
const FARTHEST_POINT: f64 = 8.0;
const MOST_SEGMENTS: usize = 10_000;

pub(crate) struct Font<'a> {
    face: Face<'a>,
    is_built_in: bool,
    outlines: HashMap<char, Arc<Outline>>,
}

impl<'a> Font<'a> {
    pub fn new(file: Option<&'a FontFile>) -> Result<Self> {
        let bytes = file.map_or(dejavu::sans::regular(), |file| &file.0);
        if bytes.len() as u64 > FontFile::MOST_BYTES {
            let cause = format!("the font has over {}", byte_size(FontFile::MOST_BYTES));
            return Err(Error::limit(cause, "use a smaller one").for_option(key::FONT));
        }
        let face = Face::parse(bytes, 0).map_err(|_| match bytes.starts_with(b"wOF") {
            true => unusable("is a WOFF, which is packed for the web"),
            false => unusable("is no TrueType or OpenType font, or is damaged"),
        })?;
        let tables = face.tables();
        if tables.cmap.is_none()
            || tables.hmtx.is_none()
            || (tables.glyf.is_none() && tables.cff.is_none())
        {
            return Err(unusable("is damaged, or has no plain outlines"));
        }
        Ok(Self { face, is_built_in: file.is_none(), outlines: HashMap::new() })
    }

    fn em(&self) -> f64 {
        self.face.units_per_em().into()
    }

    pub fn outline(&mut self, character: char) -> Result<Arc<Outline>> {
        if let Some(known) = self.outlines.get(&character) {
            return Ok(Arc::clone(known));
        }
        let glyph = self.glyph(character).ok_or_else(|| self.lacks(character))?;
        let mut pen = Pen { em: self.em(), at: Point::default(), segments: Vec::new() };
        if self.face.outline_glyph(glyph, &mut pen).is_none() && !character.is_whitespace() {
            return Err(self.lacks(character));
        }
        let reach = Segment::reach_of(&pen.segments).unwrap_or_default();
        if pen.segments.len() > MOST_SEGMENTS
            || reach.into_iter().flatten().any(|at| at.abs() > FARTHEST_POINT)
        {
            return Err(unusable(&format!("is damaged at {}", character_name(character))));
        }
        let advance = f64::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) / self.em();
        let outline = Arc::new(Outline { segments: pen.segments, reach, advance });
        Ok(Arc::clone(self.outlines.entry(character).or_insert(outline)))
    }

    /// What to add between two characters, if the font has a `kern` table.
    pub fn kerning(&self, left: char, right: char) -> f64 {
        let Some((left, right)) = self.glyph(left).zip(self.glyph(right)) else { return 0.0 };
        let tables = self.face.tables().kern.into_iter().flat_map(|kern| kern.subtables);
        let mut tables = tables.filter(|table| table.horizontal && !table.has_cross_stream);
        f64::from(tables.find_map(|table| table.glyphs_kerning(left, right)).unwrap_or(0))
            / self.em()
    }

    fn glyph(&self, character: char) -> Option<GlyphId> {
        // Glyph 0 is the box that stands for a missing one.
        self.face.glyph_index(character).filter(|glyph| glyph.0 != 0)
    }

    fn lacks(&self, character: char) -> Error {
        let font = if self.is_built_in { "the built-in font" } else { "the font" };
        let name = character_name(character);
        let hint = format!("give {} a TrueType or OpenType font that has it", key::FONT);
        Error::invalid(format!("{font} has no {name}"), hint).for_option(if self.is_built_in {
            key::LABEL
        } else {
            key::FONT
        })
    }
}

fn unusable(fault: &str) -> Error {
    let cause = format!("the file for {} {fault}", key::FONT);
    Error::invalid(cause, "use a whole .ttf, .otf or .ttc file, or the built-in font")
        .for_option(key::FONT)
}

/// Collects a glyph's contours, turned so that down is positive.
struct Pen {
    em: f64,
    at: Point,
    segments: Vec<Segment>,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x.into(), (-y).into()) / self.em
    }

    fn add(&mut self, segment: Segment) {
        if let Segment::Move { to, .. } | Segment::Line(to) | Segment::Curve([.., to]) = segment {
            self.at = to;
        }
        self.segments.extend((self.segments.len() <= MOST_SEGMENTS).then_some(segment));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add(Segment::Move { to: self.point(x, y), is_closed: true });
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(Segment::Line(self.point(x, y)));
    }

    /// PDF and PostScript have only cubic curves, which hold any quadratic one exactly.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let control = self.point(x1, y1);
        let end = self.point(x, y);
        let toward_control = |from: Point| (from + control * 2.0) / 3.0;
        self.add(Segment::Curve([toward_control(self.at), toward_control(end), end]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(Segment::Curve([self.point(x1, y1), self.point(x2, y2), self.point(x, y)]));
    }

    fn close(&mut self) {
        self.add(Segment::Close);
    }
}
