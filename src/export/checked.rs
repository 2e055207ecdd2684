//! A picture that has passed every check for one format. What was checked is what is written.

use std::io::Write;

use super::{Plan, limits};
use crate::error::Result;
use crate::formats::{Callback, Encoder, Format, Input, Output};
use crate::page::{Drawing, Page, Raster};

pub(crate) struct Checked {
    pub plan: Plan,
    picture: Picture,
}

enum Picture {
    Raster(Raster, &'static Encoder<Raster>),
    Drawing(Drawing, &'static Encoder<Drawing>),
}

impl Checked {
    /// The page must have only the options that the format takes.
    pub(super) fn new(page: &Page<'_>, format: Format) -> Result<Self> {
        let spec = format.spec();
        let size @ [width, height] = limits::check_page(page, spec)?;
        let (picture, cost) = match &spec.input {
            Input::Raster(encoder) => {
                let raster = page.raster(size);
                limits::check_pixels(page, &raster, spec)?;
                (encoder.check)(&raster)?;
                let mut cost = (encoder.cost)(&raster);
                cost.memory += raster.painting_memory();
                (Picture::Raster(raster, encoder), cost)
            }
            Input::Drawing(encoder) => {
                // Building a drawing is too slow for a refusal at such sizes.
                limits::guard_side(page, spec)?;
                let drawing = page.drawing()?;
                (encoder.check)(&drawing)?;
                let cost = (encoder.cost)(&drawing);
                (Picture::Drawing(drawing, encoder), cost)
            }
        };
        limits::guard_side(page, spec)?;
        limits::guard_cost(page, spec, cost)?;
        Ok(Self { plan: Plan { width, height, cost }, picture })
    }

    /// Returns the number of bytes written.
    pub fn write(&self, writer: &mut dyn Write, progress: &mut Callback<'_>) -> Result<u64> {
        Output::collect(writer, progress, |output| match &self.picture {
            Picture::Raster(raster, encoder) => (encoder.write)(raster, output),
            Picture::Drawing(drawing, encoder) => (encoder.write)(drawing, output),
        })
    }
}
