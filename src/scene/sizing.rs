//! Laying a page out, with the scale and the depths that are left to choose.

use std::collections::BTreeMap;
use std::ops::Add;

use super::layout::{Layout, PictureShape, Room};
use super::marks::{Lettering, TextExtents};
use super::stroke;
use crate::bitmap::Bitmap;
use crate::error::{Result, key};
use crate::geometry::{Axes, Axis};
use crate::options::Options;
use crate::request::{PageRequest, Sizing};
use crate::text::Typesetter;

/// With marks or a line, and no size or scale, a page is at least this many pixels long.
const USUAL_SIDE: u32 = 600;

pub(super) struct SizedPage {
    pub layout: Layout,
    pub lettering: Option<Lettering>,
}

/// What a page has to hold.
struct Contents {
    shapes: Vec<PictureShape>,
    text: Option<TextExtents>,
}

impl SizedPage {
    pub fn new(
        bitmaps: &[Bitmap],
        options: &Options,
        font: &Typesetter,
        is_raster: bool,
    ) -> Result<Self> {
        Self::fitted(bitmaps, options, font, is_raster).map_err(|error| {
            if error.key() != Some(key::LABEL.name) {
                return error;
            }
            // Labels are blamed first, but the rest may be too much without them.
            let mut rest = options.clone();
            rest.labels.clear();
            Self::fitted(bitmaps, &rest, font, is_raster).err().unwrap_or(error)
        })
    }

    fn fitted(
        bitmaps: &[Bitmap],
        options: &Options,
        font: &Typesetter,
        is_raster: bool,
    ) -> Result<Self> {
        let contents = Contents {
            shapes: shapes(bitmaps, options)?,
            text: options
                .has_text()
                .then(|| TextExtents::measure(bitmaps, options, font))
                .transpose()?,
        };
        let request = PageRequest::new(options, is_raster);
        let Sizing::Enlarged = request.sizing else { return contents.lay_out(&request, options) };
        let at_scale = |scale: u32| {
            let scale = Some(Axes::splat(scale));
            contents.lay_out(&PageRequest { sizing: Sizing::Natural, scale, ..request }, options)
        };
        let is_too_small = |&scale: &u32| at_scale(scale).is_ok_and(|page| page.is_short());
        let scales: Vec<u32> = (1..USUAL_SIDE).collect();
        at_scale(1 + scales.partition_point(is_too_small) as u32)
    }

    fn is_short(&self) -> bool {
        let Self { layout, lettering } = self;
        // Wide text must not leave the picture small, so only its height counts.
        let is_widened = lettering.is_some_and(|lettering| lettering.overhangs);
        let size = layout.page.size_in_pixels();
        let side = if is_widened { size.y } else { size.larger() };
        side.round() < USUAL_SIDE.into()
    }
}

impl Contents {
    fn lay_out(&self, request: &PageRequest, options: &Options) -> Result<SizedPage> {
        let stroke = match self.text {
            Some(_) => stroke::insets_for_text(options, request.is_raster),
            None => stroke::insets(options, request.is_raster),
        };
        let with_room = |room: Room| {
            let lay_out = |room| Layout::new(&self.shapes, request, room);
            let around_each = room.around_each.each_side(stroke, f64::add);
            let blame = |error| if lay_out(room).is_ok() { stroke::too_wide() } else { error };
            lay_out(Room { around_each, ..room }).map_err(blame)
        };
        Ok(match self.text {
            Some(text) => {
                let (layout, lettering) = text.fit(options, stroke, with_room)?;
                SizedPage { layout, lettering: Some(lettering) }
            }
            None => SizedPage { layout: with_room(Room::default())?, lettering: None },
        })
    }
}

/// Each depth of a pattern takes the shape of its deepest.
fn shapes(bitmaps: &[Bitmap], options: &Options) -> Result<Vec<PictureShape>> {
    let mut deepest: BTreeMap<&str, u32> = BTreeMap::new();
    for bitmap in bitmaps {
        let depth = deepest.entry(bitmap.pattern().text()).or_default();
        *depth = bitmap.depth().max(*depth);
    }
    let of_bitmap = |bitmap: &Bitmap| {
        Ok(PictureShape {
            cells: options.window(&bitmap.at_depth(deepest[bitmap.pattern().text()])?).size(),
            cell_shape: bitmap.pattern().cell_shape(),
            turn: bitmap.turn(),
        })
    };
    bitmaps.iter().map(of_bitmap).collect()
}

/// Each pattern at the deepest depth at which its panel still shows every cell, or else at 0.
pub(crate) fn at_fitting_depths(bitmaps: &[Bitmap], options: &Options) -> Result<Vec<Bitmap>> {
    let mut fitted: Vec<Bitmap> =
        bitmaps.iter().map(|bitmap| bitmap.at_depth(0)).collect::<Result<_>>()?;
    shows_cells(&fitted, options)?;

    let mut growing: Vec<usize> = (0..bitmaps.len()).collect();
    while !growing.is_empty() {
        let mut deeper = fitted.clone();
        growing.retain(|&index| {
            let next = fitted[index].at_depth(fitted[index].depth() + 1);
            next.map(|bitmap| deeper[index] = bitmap).is_ok()
        });
        let shows = shows_cells(&deeper, options).unwrap_or_default();
        growing.retain(|&index| shows.get(index) == Some(&true));
        for &index in &growing {
            fitted[index] = deeper[index].clone();
        }
    }
    Ok(fitted)
}

/// For each picture, whether its cells have pixels enough.
fn shows_cells(bitmaps: &[Bitmap], options: &Options) -> Result<Vec<bool>> {
    let typesetter = Typesetter::new(options.font_source());
    let layout = SizedPage::new(bitmaps, options, &typesetter, true)?.layout;
    // A line needs a gap as wide as itself. Its strands are two cells apart, and an outline's one.
    let width = options.line.map_or(0.0, |width| width.to_pixels(options.resolution()));
    let line = if options.outline { 2.0 * width } else { width };
    let shows = |(picture, bitmap): (usize, &Bitmap)| {
        let Some(place) = layout.pixel_box(picture) else { return false };
        let cells = bitmap.bounds().size();
        let least = bitmap.turn().size(bitmap.pattern().cell_shape().least_pixels().into());
        Axis::BOTH.into_iter().all(|axis| {
            let pixels = place.viewports[axis].pixels;
            pixels / cells[axis] >= least[axis] && pixels as f64 >= line * cells[axis] as f64
        })
    };
    Ok(bitmaps.iter().enumerate().map(shows).collect())
}
