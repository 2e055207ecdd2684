//! Laying a page out, with the scale and the depths that are left to choose.

use std::collections::BTreeMap;

use super::layout::{Insets, Layout, PictureShape};
use super::marks::{Lettering, TextExtents};
use crate::bitmap::Bitmap;
use crate::error::Result;
use crate::options::Options;

/// With marks or a line, and no size or scale, a page is at least this many pixels long.
const USUAL_SIDE: u32 = 600;

pub(super) struct Page {
    pub layout: Layout,
    pub lettering: Option<Lettering>,
}

impl Page {
    pub fn new(bitmaps: &[Bitmap], options: &Options, is_raster: bool) -> Result<Self> {
        let shapes = shapes(bitmaps, options)?;
        let extents =
            options.has_text().then(|| TextExtents::measure(bitmaps, options)).transpose()?;
        let with = |options: &Options| {
            let lay_out = |insets: Insets| Layout::new(&shapes, options, is_raster, insets);
            Ok(match extents {
                Some(extents) => {
                    let (layout, lettering) = extents.fit(options, lay_out)?;
                    Self { layout, lettering: Some(lettering) }
                }
                None => Self { layout: lay_out(Insets::default())?, lettering: None },
            })
        };
        if !options.has_marks_or_line() || options.is_sized() || options.scale.is_some() {
            return with(options);
        }
        let at_scale = |scale: u32| with(&options.clone().scale(scale));
        // A wide label must not leave the picture small, so only its height counts.
        let is_short = |page: Self| {
            let [width, height] = page.layout.page_pixels();
            let layout = &page.layout;
            let is_widened = extents.is_some_and(|extents| {
                page.lettering.is_some_and(|text| extents.overhangs(layout, text))
            });
            height.max(if is_widened { 0.0 } else { width }).round() < USUAL_SIDE.into()
        };
        let scales: Vec<u32> = (1..USUAL_SIDE).collect();
        at_scale(1 + scales.partition_point(|&scale| at_scale(scale).is_ok_and(is_short)) as u32)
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
        let whole = bitmap.at_depth(deepest[bitmap.pattern().text()])?.bounds();
        Ok(PictureShape {
            window: options.crop.unwrap_or(whole),
            shape: bitmap.pattern().cell_shape(),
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
            fitted[index]
                .at_depth(fitted[index].depth() + 1)
                .map(|bitmap| deeper[index] = bitmap)
                .is_ok()
        });
        let shows = shows_cells(&deeper, options).unwrap_or_default();
        growing.retain(|&index| shows.get(index) == Some(&true));
        growing.iter().for_each(|&index| fitted[index] = deeper[index].clone());
    }
    Ok(fitted)
}

/// For each picture, whether its cells have pixels enough.
fn shows_cells(bitmaps: &[Bitmap], options: &Options) -> Result<Vec<bool>> {
    let layout = Page::new(bitmaps, options, true)?.layout;
    let size = layout.sides.map(|side| u64::try_from(side.pixels).unwrap_or(u64::MAX));
    // A line that is wider than the cells would merge with its neighbours.
    let line = options.line.map_or(0.0, |width| width.to_pixels(options.resolution()));
    let shows = |(bitmap, &place): (&Bitmap, _)| {
        let cells = [bitmap.width(), bitmap.height()];
        let least = bitmap.turn().size(bitmap.pattern().cell_shape().least_pixels());
        layout.on_pixels(place, size).is_some_and(|(_, viewports)| {
            (0..2).all(|axis| {
                let pixels = viewports[axis].pixels;
                pixels / cells[axis] >= least[axis] && pixels as f64 >= line * cells[axis] as f64
            })
        })
    };
    Ok(bitmaps.iter().zip(&layout.places).map(shows).collect())
}
