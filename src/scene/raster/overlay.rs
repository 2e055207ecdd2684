//! Marks and lines, painted over a row of blends.

use std::ops::Range;

use ab_glyph_rasterizer::{Rasterizer, point};

use super::blends::fill;
use super::line::{Line, LineCursor};
use super::pixels::Channels;
use crate::color::Color;
use crate::deflate::for_each_run;
use crate::error::Result;
use crate::memory::zeroed;
use crate::scene::Scene;
use crate::scene::marks::{Bars, Glyph, Interval, Mark, Segment, Shapes, TINT};

/// Text is filled so many rows at a time, counted from its top.
const TEXT_BAND: u64 = 32;

/// More shades than this do not show on the edges of text, and would cost a picture its palette.
const TEXT_SHADES: f32 = 31.0;

#[derive(Clone, Debug)]
pub(super) struct Overlay {
    /// The pixels that it may touch.
    columns: Range<u64>,
    rows: Range<u64>,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Line(Box<Line>),
    Bars(Vec<Bars>, Paint),
    Glyphs { glyphs: Vec<Glyph>, paint: Paint, shades: f32 },
}

#[derive(Clone, Copy, Debug)]
enum Paint {
    /// Premultiplied.
    Color([f32; 4]),
    /// Black for white and white for black, which shows on both.
    Opposite,
}

/// One thread's scratch space for an overlay.
pub(super) enum OverlayCursor<'a> {
    Line(Box<LineCursor<'a>>),
    /// How much of each pixel is covered, out of 255, in the rows from this one on.
    Coverage(u64, Vec<u8>),
}

fn pixels_under(bounds: [Interval; 2], page: [f64; 2]) -> [Range<u64>; 2] {
    [0, 1].map(|axis| {
        bounds[axis][0].min(page[axis]) as u64..bounds[axis][1].min(page[axis]).ceil() as u64
    })
}

impl Overlay {
    pub fn of_line(line: Line) -> Self {
        let [columns, rows] = pixels_under(line.bounds, [f64::MAX; 2]);
        Self { columns, rows, content: Content::Line(line.into()) }
    }

    pub fn of_mark(mark: Mark, scene: &Scene) -> Self {
        let [columns, rows] =
            pixels_under(mark.bounds().unwrap_or_default(), scene.layout.page_pixels());
        let opacity = if mark.is_tint { TINT } else { 1.0 };
        let paint = Paint::Color(mark.colors[0].premultiplied().map(|channel| channel * opacity));
        let content = match mark.shapes {
            Shapes::Bars(bars) => Content::Bars(
                bars,
                if scene.colors.is_monochrome { Paint::Opposite } else { paint },
            ),
            Shapes::Glyphs(glyphs) => Content::Glyphs {
                glyphs,
                paint,
                shades: if scene.options.sharp { 1.0 } else { TEXT_SHADES },
            },
        };
        Self { columns, rows, content }
    }

    /// About how many bytes this holds.
    pub fn footprint(&self) -> usize {
        match &self.content {
            Content::Line(_) => size_of::<Line>(),
            Content::Bars(bars, _) => {
                bars.iter().map(Bars::count).sum::<usize>() * size_of::<Interval>()
            }
            Content::Glyphs { glyphs, .. } => size_of_val(&glyphs[..]),
        }
    }

    /// About how long it takes to paint, with the rows of a page this wide that it makes distinct.
    pub fn nanoseconds(&self, width: u64) -> u128 {
        let height = self.rows.end - self.rows.start;
        let (rows, own) = match &self.content {
            Content::Line(line) => (height, line.nanoseconds()),
            Content::Bars(bars, _) => {
                (height.min(bars.iter().map(|bars| 3 * bars.rows.len() as u64).sum()), 0)
            }
            Content::Glyphs { .. } => (height, 0),
        };
        own + 10 * u128::from(rows) * u128::from(width)
    }

    /// Appends numbers that equally many rows share only if it paints them alike. It appends none
    /// if it leaves them alone.
    pub fn identify(&self, rows: Range<u64>, identity: &mut Vec<u64>) {
        let (start, end) = (rows.start.max(self.rows.start), rows.end.min(self.rows.end));
        let mut last = 0..0;
        for y in start..end {
            let before = identity.len();
            self.identify_row(y, identity);
            if y > start && identity[last.clone()] == identity[before..] {
                identity.truncate(before);
            } else {
                last = before..identity.len();
                identity.extend([last.len() as u64, y - rows.start]);
            }
        }
        identity.extend((start < end).then(|| end - rows.start));
    }

    fn identify_row(&self, y: u64, identity: &mut Vec<u64>) {
        match &self.content {
            Content::Line(line) => line.identify(y, identity),
            Content::Bars(bars, _) => {
                identity.extend(
                    (0..)
                        .zip(bars)
                        .filter(|(_, bars)| bars.crosses_row(y as f64))
                        .map(|(index, _)| index),
                );
            }
            Content::Glyphs { glyphs, .. } => {
                identity.extend(glyphs.iter().any(|glyph| crosses(glyph, y..y + 1)).then_some(y))
            }
        }
    }

    pub fn repeats_above(&self, y: u64) -> bool {
        let [above, this] = [y - 1, y].map(|y| {
            let mut identity = Vec::new();
            self.identify(y..y + 1, &mut identity);
            identity
        });
        above == this
    }

    /// Paints its part of row `y`. The cursor is kept for as long as the rows cross it.
    pub fn paint<'a>(
        &'a self,
        cursor: &mut Option<OverlayCursor<'a>>,
        y: u64,
        channels: Channels,
        row: &mut [u8],
    ) -> Result<()> {
        if !self.rows.contains(&y) || self.columns.is_empty() {
            *cursor = None;
            return Ok(());
        }
        let left = self.columns.start;
        let width = (self.columns.end - self.columns.start) as usize;
        let row = &mut row[left as usize * channels as usize..][..width * channels as usize];
        let cursor = match (cursor.take(), &self.content) {
            (Some(kept), _) => cursor.insert(kept),
            (None, Content::Line(line)) => {
                cursor.insert(OverlayCursor::Line(line.cursor(width as u64)?.into()))
            }
            (None, Content::Bars(..)) => {
                cursor.insert(OverlayCursor::Coverage(u64::MAX, zeroed(width as u64)?))
            }
            (None, _) => {
                cursor.insert(OverlayCursor::Coverage(u64::MAX, zeroed(width as u64 * TEXT_BAND)?))
            }
        };
        match (cursor, &self.content) {
            (OverlayCursor::Line(line), _) => {
                line.row(y, left)
                    .drain(|pixels, color| Paint::Color(color).apply(1.0, pixels, channels, row));
            }
            (OverlayCursor::Coverage(_, coverage), Content::Bars(bars, paint)) => {
                coverage.fill(0);
                for bar in bars
                    .iter()
                    .filter(|bars| bars.crosses_row(y as f64))
                    .flat_map(|bars| &bars.columns)
                {
                    let [start, end] = bar.map(|x| ((x - left as f64) as usize).min(width));
                    coverage[start..end].fill(u8::MAX);
                }
                paint.apply_through(coverage, channels, row);
            }
            (OverlayCursor::Coverage(top, coverage), Content::Glyphs { glyphs, paint, shades }) => {
                let band = y - (y - self.rows.start) % TEXT_BAND;
                if std::mem::replace(top, band) != band {
                    coverage.fill(0);
                    let crossing =
                        glyphs.iter().filter(|glyph| crosses(glyph, band..band + TEXT_BAND));
                    crossing.for_each(|glyph| fill_glyph(glyph, [left, band], *shades, coverage));
                }
                paint.apply_through(
                    &coverage[(y - band) as usize * width..][..width],
                    channels,
                    row,
                );
            }
            (OverlayCursor::Coverage(..), Content::Line(_)) => {}
        }
        Ok(())
    }
}

fn crosses(glyph: &Glyph, rows: Range<u64>) -> bool {
    let [top, bottom] = glyph.bounds()[1];
    top < rows.end as f64 && bottom > rows.start as f64
}

/// Adds a glyph to the coverage of a band, whose first pixel is at `corner` on the page.
fn fill_glyph(glyph: &Glyph, corner: [u64; 2], shades: f32, coverage: &mut [u8]) {
    let [left, right] = glyph.bounds()[0];
    let width = coverage.len() / TEXT_BAND as usize;
    // The rasterizer does not clip sideways, so it gets the whole width of the glyph.
    let first = left.floor() - 1.0;
    let mut rasterizer = Rasterizer::new((right - first) as usize + 3, TEXT_BAND as usize);
    let local = |[x, y]: [f64; 2]| point((x - first) as f32, (y - corner[1] as f64) as f32);
    let mut at = point(0.0, 0.0);
    for segment in glyph.segments() {
        let end = local(segment.points()[segment.points().len() - 1]);
        match segment {
            Segment::Line(_) => rasterizer.draw_line(at, end),
            Segment::Curve([one, other, _]) => {
                rasterizer.draw_cubic(at, local(one), local(other), end)
            }
            Segment::Move(_) | Segment::Rectangle(..) => {}
        }
        at = end;
    }
    let offset = (first - corner[0] as f64) as isize;
    rasterizer.for_each_pixel_2d(|x, y, share| {
        if let Some(x) =
            (x as usize).checked_add_signed(offset).filter(|&x| x < width && share > 0.01)
        {
            let pixel = &mut coverage[y as usize * width + x];
            let share = (share + f32::from(*pixel) / 255.0).min(1.0);
            *pixel = (f32::from((share * shades + 0.5) as u8) / shades * 255.0 + 0.5) as u8;
        }
    });
}

impl Paint {
    fn apply_through(self, coverage: &[u8], channels: Channels, row: &mut [u8]) {
        let mut start = 0;
        for_each_run(coverage, 1, |share, length| {
            if share as u8 != 0 {
                self.apply(f32::from(share as u8) / 255.0, start..start + length, channels, row);
            }
            start += length;
        });
    }

    /// Paints this share of each of some pixels.
    fn apply(self, share: f32, pixels: Range<usize>, channels: Channels, row: &mut [u8]) {
        let Self::Color(color) = self else {
            let bytes = pixels.start * channels as usize..pixels.end * channels as usize;
            return row[bytes].iter_mut().for_each(|byte| *byte = !*byte);
        };
        let color = color.map(|channel| channel * share);
        let over = |[red, green, blue, alpha]: [u8; 4]| {
            let beneath = Color::rgba(red, green, blue, alpha).premultiplied();
            Color::demultiply(
                [0, 1, 2, 3].map(|channel| color[channel] + beneath[channel] * (1.0 - color[3])),
            )
        };
        match channels {
            _ if color[3] < 0.5 / 255.0 => {}
            Channels::Rgba => change(&mut row.as_chunks_mut().0[pixels], over),
            _ => change(&mut row.as_chunks_mut().0[pixels], |[red, green, blue]| {
                let [red, green, blue, _] = over([red, green, blue, u8::MAX]);
                [red, green, blue]
            }),
        }
    }
}

/// Replaces each pixel, working it out once for each run.
fn change<const N: usize>(pixels: &mut [[u8; N]], new: impl Fn([u8; N]) -> [u8; N]) {
    for run in pixels.chunk_by_mut(|one, next| one == next) {
        fill(run, new(run[0]));
    }
}
