//! A picture that has passed every check for one format. What was checked is what is written.

use std::io::Write;

use super::Plan;
use super::limits::Limits;
use crate::error::Result;
use crate::formats::{Callback, Cost, Encoder, Format, Input, Output};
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
    pub fn new(page: &Page<'_>, format: Format) -> Result<Self> {
        let spec = format.spec();
        let limits = Limits { page, spec };
        let mut size = limits.check_page()?;
        let (picture, cost) = match &spec.input {
            Input::Raster(encoder) => {
                let raster = page.raster(size)?;
                limits.check_pixels(&raster)?;
                (encoder.check)(&raster)?;
                let mut cost = (encoder.cost)(&raster);
                cost.memory += raster.painting_memory();
                cost.steps += raster.painting_steps();
                cost.kept = raster.footprint();
                (Picture::Raster(raster, encoder), cost)
            }
            Input::Drawing(encoder) => {
                // Building a drawing is too slow for a refusal at such sizes.
                limits.guard_side()?;
                let drawing = page.drawing()?;
                (encoder.check)(&drawing)?;
                if page.options.grow.is_some() {
                    size = drawing.size.map(|side| side.css_pixels().round().max(1.0) as u64);
                }
                let cost = Cost { kept: drawing.footprint(), ..(encoder.cost)(&drawing) };
                (Picture::Drawing(drawing, encoder), cost)
            }
        };
        limits.guard_side()?;
        limits.guard_cost(cost)?;
        Ok(Self { plan: Plan { width: size[0], height: size[1], cost }, picture })
    }

    pub fn raster(&self) -> Option<&Raster> {
        if let Picture::Raster(raster, _) = &self.picture { Some(raster) } else { None }
    }

    /// Returns the number of bytes written.
    pub fn write(&self, writer: &mut dyn Write, progress: &mut Callback<'_>) -> Result<u64> {
        Output::collect(writer, progress, |output| match &self.picture {
            Picture::Raster(raster, encoder) => (encoder.write)(raster, output),
            Picture::Drawing(drawing, encoder) => (encoder.write)(drawing, output),
        })
    }
}
