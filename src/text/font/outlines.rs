//! A font's glyphs as paths, each read once.

use std::collections::HashMap;
use std::sync::Arc;

use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use read_fonts::{model, types::GlyphId};

use crate::geometry::{Point, Segment};
use crate::text::glyph::Outline;

/// No real glyph comes near either, so a font that passes them is damaged.
const FARTHEST_POINT: f64 = 8.0;
const MOST_SEGMENTS: usize = 10_000;

/// A picture's marks cannot hold more.
const MOST_SEGMENTS_IN_ALL: usize = 2_000_000;

#[derive(Default)]
pub(super) struct Outlines {
    known: HashMap<u32, Arc<Outline>>,
    segments: usize,
}

impl Outlines {
    /// None if the glyph is damaged.
    pub fn get(&mut self, face: &model::Font, id: u32) -> Option<Arc<Outline>> {
        if let Some(known) = self.known.get(&id) {
            return Some(Arc::clone(known));
        }
        let segments = contours(face, u16::try_from(id).ok()?.into())?;
        self.segments += segments.len();
        let outline = Arc::new(Outline::new(segments));
        self.known.insert(id, Arc::clone(&outline));
        (self.segments <= MOST_SEGMENTS_IN_ALL).then_some(outline)
    }
}

fn contours(face: &model::Font, id: GlyphId) -> Option<Vec<Segment>> {
    let mut pen = OutlineRecorder {
        em: face.units_per_em().into(),
        at: Point::default(),
        segments: Vec::new(),
    };
    face.outline_glyphs().get(id)?.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen).ok()?;

    let reach = Segment::reach_of(&pen.segments).unwrap_or_default();
    let is_near = reach.into_iter().flatten().all(|at| at.abs() <= FARTHEST_POINT);
    (is_near && pen.segments.len() <= MOST_SEGMENTS).then_some(pen.segments)
}

/// Collects a glyph's contours, turned so that down is positive.
struct OutlineRecorder {
    em: f64,
    at: Point,
    segments: Vec<Segment>,
}

impl OutlineRecorder {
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

impl PathSink for OutlineRecorder {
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
