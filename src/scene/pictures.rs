//! The pictures of a scene, before they have places: which cells each shows, and in what inks.
//!
//! A sheet has several pictures in one frame, and a growing animation one in each frame.

use std::collections::HashMap;
use std::ops::{Deref, Range};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::InkColors;
use super::inks::{self, Inked};
use super::layout::PictureShape;
use super::zoom::{Zoom, zoom_start};
use crate::bitmap::{Bitmap, Figure, Stack};
use crate::color::Themed;
use crate::error::key::{self, Key};
use crate::error::{Error, Result, Words, words};
use crate::geometry::{Axes, Point, Rect};
use crate::pattern::{CellShape, Inking, Pattern};
use crate::request::{Arrangement, Motion, Request};
use crate::values::Placeholder;

#[derive(Debug)]
pub(super) struct Pictures {
    list: Vec<Picture>,
    pub zoom: Option<Zoom>,
    is_growing: bool,
    is_overlay: bool,
    is_inverted: bool,
    crop: Option<Rect>,
    /// Each is built when it is first needed. Frames and panels share them.
    figures: Mutex<HashMap<FigureKey, Figure>>,
}

#[derive(Debug)]
pub(super) struct Picture {
    pub bitmap: Bitmap,
    /// The cells of the bitmap that are drawn.
    pub window: Rect,
    /// Unless all have one scale, each depth of a pattern takes the shape of its deepest.
    pub shape: PictureShape,
    /// Whether it is its pattern's deepest.
    pub is_deepest: bool,
    pub colors: InkColors,
    inking: Inking,
}

/// A pattern, a depth and an inking.
type FigureKey = (Pattern, u32, Inking);

/// The bitmaps turned, and in a zoom from their first block that holds itself. Of frames that
/// cannot move, only the deepest is drawn.
pub(crate) fn as_drawn(mut bitmaps: &[Bitmap], request: &Request) -> Result<Vec<Bitmap>> {
    if request.page.arrangement == Arrangement::One && !request.settings.motion.is_growing() {
        let deepest = bitmaps.iter().max_by_key(|bitmap| bitmap.depth());
        bitmaps = deepest.map(std::slice::from_ref).unwrap_or_default();
    }
    let drawn = |bitmap: &Bitmap| {
        let is_zoom = request.settings.motion.is_zoom();
        let bitmap = if is_zoom { zoom_start(bitmap)? } else { bitmap.clone() };
        Ok(bitmap.with_turn(request.turn))
    };
    bitmaps.iter().map(drawn).collect()
}

impl Pictures {
    pub fn new(mut bitmaps: Vec<Bitmap>, request: &Request) -> Result<Self> {
        let empty = || Error::invalid("the sheet has no pictures", "give it at least one bitmap");
        let first = bitmaps.first().ok_or_else(empty)?;
        if let Some(window) = request.window {
            first.check_window(window).map_err(|error| error.clashing(key::CROP))?;
        }

        let motion = request.settings.motion;
        let zoom = match motion {
            Motion::Zoom { frames, toward, .. } => Some(Zoom::new(first, frames, toward)?),
            Motion::Still | Motion::Growing(_) => None,
        };
        if motion.is_growing() && bitmaps.len() == 1 {
            bitmaps =
                (0..=first.depth()).map(|depth| first.at_depth(depth)).collect::<Result<_>>()?;
        }

        Ok(Self {
            list: described(&bitmaps, request)?,
            zoom,
            is_growing: motion.is_growing(),
            is_overlay: request.page.arrangement == Arrangement::Overlay,
            is_inverted: request.is_inverted,
            crop: request.window,
            figures: Mutex::default(),
        })
    }

    pub fn frame_count(&self) -> usize {
        match &self.zoom {
            Some(zoom) => zoom.frames,
            None if self.is_growing => self.len(),
            None => 1,
        }
    }

    /// The frame that shows where nothing moves: the deepest, or the start of a zoom.
    pub fn still_frame(&self) -> usize {
        if self.is_growing { self.deepest() } else { 0 }
    }

    /// The indices of those that a frame shows.
    pub fn in_frame(&self, frame: usize) -> Range<usize> {
        if self.is_growing { frame..frame + 1 } else { 0..self.len() }
    }

    /// The indices of those that get marks, in any frame: of an overlay, only the last.
    pub fn marked(&self) -> Range<usize> {
        let first = if self.is_overlay { self.len() - 1 } else { 0 };
        first..self.len()
    }

    /// The place of a picture's panel in reading order. Frames and an overlay have only one.
    pub fn panel_of(&self, index: usize) -> usize {
        if self.is_growing || self.is_overlay { 0 } else { index }
    }

    /// The index of the first picture that is as deep as any.
    pub fn deepest(&self) -> usize {
        let depth = |&index: &usize| self[index].bitmap.depth();
        (0..self.len()).rev().max_by_key(depth).unwrap_or(0)
    }

    /// What a name in braces stands for, in text that goes with all the pictures together.
    pub fn fact(&self, name: &str) -> Option<String> {
        let bitmaps = || self.iter().map(|picture| &picture.bitmap);
        Some(Placeholder::named(name)?.value(&names(bitmaps()), deepest(bitmaps())))
    }

    /// The indices of a frame's pictures that get marks.
    pub fn marked_in(&self, frame: usize) -> impl Iterator<Item = usize> {
        self.in_frame(frame).filter(|index| self.marked().contains(index))
    }

    /// The colours that cells may have. Some may repeat.
    pub fn colors_in_use(&self) -> impl Iterator<Item = Themed> {
        self.iter().flat_map(|picture| inks::in_use(&picture.colors, &picture.inking))
    }

    /// Refuses an option that has no meaning for triangles. `otherwise` is another way out.
    pub fn require_squares(&self, option: Key, otherwise: impl Into<Words>) -> Result<()> {
        let has_triangles = |picture: &&Picture| picture.shape.cell_shape != CellShape::Square;
        let Some(picture) = self.iter().find(has_triangles) else { return Ok(()) };
        let name = picture.bitmap.pattern().name();
        let cause = words!("{} needs square cells, and {name} is made of triangles", option);
        let hint = words!("use gasket or triangle, or {}", otherwise);
        Err(Error::invalid(cause, hint).clashing(option))
    }

    pub fn figure(&self, index: usize) -> Result<Figure> {
        let mut figure = self.figure_at(index, self[index].bitmap.depth())?;
        if let Some(window) = self.crop {
            figure.window = figure.view().part(window).window;
        }
        Ok(figure)
    }

    /// All of a picture, at its own depth or a smaller one. At one more, it is the picture that a
    /// zoom fades to, whose copy has the colours of the whole.
    pub fn figure_at(&self, index: usize, depth: u32) -> Result<Figure> {
        let picture = &self[index];
        let key = (picture.bitmap.pattern().clone().named(""), depth, picture.inking.clone());
        let mut figures = self.figures();
        if let Some(figure) = figures.get(&key) {
            return Ok(figure.clone());
        }

        let stack = self.stack(picture, depth)?;
        let mut figure =
            if self.zoom.is_some() { Figure::untrimmed(stack) } else { Figure::whole(stack) };
        if self.is_inverted {
            figure = figure.inverted();
        }
        Ok(figures.entry(key).or_insert(figure).clone())
    }

    fn stack(&self, Picture { bitmap, inking, .. }: &Picture, depth: u32) -> Result<Arc<Stack>> {
        if *inking == Inking::Filled && depth == bitmap.depth() {
            return Ok(Arc::clone(bitmap.stack()));
        }
        let mut recursion = bitmap.pattern().recursion(depth, inking.clone())?;
        if let Some(zoom) = self.zoom.as_ref().filter(|_| depth > bitmap.depth()) {
            recursion = recursion.colored_for(zoom.copy);
        }
        Ok(Arc::new(Stack::new(&recursion.turned(bitmap.turn()))))
    }

    /// About how many bytes the figures hold that have been built.
    pub fn footprint(&self) -> usize {
        self.figures().values().map(|figure| figure.stack.footprint()).sum()
    }

    fn figures(&self) -> MutexGuard<'_, HashMap<FigureKey, Figure>> {
        self.figures.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Picture {
    /// The least depth at which it can be drawn in its own inks.
    pub fn shallowest(&self) -> u32 {
        match &self.inking {
            Inking::ByPath(handovers) => handovers.depth(),
            Inking::ByCopy(_) => 1,
            Inking::Filled | Inking::BySymbol | Inking::ByLevel => 0,
        }
    }
}

impl Deref for Pictures {
    type Target = [Picture];

    fn deref(&self) -> &[Picture] {
        &self.list
    }
}

fn described(bitmaps: &[Bitmap], request: &Request) -> Result<Vec<Picture>> {
    let window = |bitmap: &Bitmap| request.window.unwrap_or(bitmap.bounds());
    let mut deepest: HashMap<&str, &Bitmap> = HashMap::new();
    for bitmap in bitmaps {
        let known = deepest.entry(bitmap.pattern().text()).or_insert(bitmap);
        if bitmap.depth() > known.depth() {
            *known = bitmap;
        }
    }

    let picture = |(bitmap, Inked { inking, colors }): (&Bitmap, Inked)| {
        let deepest = deepest[bitmap.pattern().text()];
        let is_deepest = bitmap.depth() == deepest.depth();
        let cells = window(deepest).size();
        let shape = PictureShape::new(cells, bitmap.pattern().cell_shape(), bitmap.turn());
        Picture {
            bitmap: bitmap.clone(),
            window: window(bitmap),
            shape,
            is_deepest,
            colors,
            inking,
        }
    };
    let mut pictures: Vec<Picture> =
        bitmaps.iter().zip(inks::choose(bitmaps, request)?).map(picture).collect();
    if request.page.is_same_scale {
        keep_to_one_scale(&mut pictures, request);
    }
    Ok(pictures)
}

/// The pictures of a sheet stand on one line, and each frame lies on the first copy of the next.
fn keep_to_one_scale(pictures: &mut [Picture], request: &Request) {
    let scales = pictures.iter().map(|picture| picture.shape.usual_scale);
    let usual_scale = scales.fold(f64::INFINITY, f64::min);
    for Picture { bitmap, window, shape, .. } in pictures {
        let anchor = match request.settings.motion.is_growing() {
            true => bitmap.turn().point(bitmap.pattern().first_fixed_point(), Axes::splat(1.0)),
            false => Point::new(0.5, 1.0),
        };
        *shape = PictureShape { cells: window.size(), usual_scale, anchor: Some(anchor), ..*shape };
    }
}

/// What `{pattern}` stands for: on a sheet, the names of all its patterns.
pub(crate) fn names<'a>(bitmaps: impl IntoIterator<Item = &'a Bitmap>) -> String {
    let mut names: Vec<&str> = bitmaps.into_iter().map(|bitmap| bitmap.pattern().name()).collect();
    names.dedup();
    names.join("+")
}

/// What `{depth}` stands for.
pub(crate) fn deepest<'a>(bitmaps: impl IntoIterator<Item = &'a Bitmap>) -> u32 {
    bitmaps.into_iter().map(Bitmap::depth).max().unwrap_or(0)
}
