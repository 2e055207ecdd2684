//! A picture that has passed every check for one format. What was checked is what is written.

use std::{fmt, io::Write, ops::ControlFlow, sync::Arc};

use super::limits::Limits;
use super::{Plan, warnings};
use crate::drawing::Drawing;
use crate::error::{Message, Result};
use crate::formats::{Cost, Encoder, Format, Input, Output};
use crate::raster::Raster;
use crate::scene::Scene;

/// A picture that has passed every check for one format, from
/// [`Exporter::prepare`](crate::Exporter::prepare). It borrows nothing, and can be written any
/// number of times.
///
/// ```
/// use fractal_export::{Bitmap, Exporter, Format, Pattern};
///
/// let bitmap = Bitmap::new(&Pattern::carpet(), 3)?;
/// let prepared = Exporter::new(&bitmap).crop(9, 9, 9, 9).prepare(Format::Pdf)?;
/// assert!(prepared.warnings()[0].to_string().contains("the picture is blank"));
/// prepared.write(std::io::sink())?;
/// # Ok::<(), fractal_export::Error>(())
/// ```
pub struct Prepared {
    pub(super) scene: Arc<Scene>,
    pub(super) format: Format,
    plan: Plan,
    back_end: BackEnd,
}

enum BackEnd {
    Raster(Raster, &'static Encoder<Raster>),
    Drawing(Drawing, &'static Encoder<Drawing>),
}

impl Prepared {
    /// The scene must have been made for this format.
    pub(super) fn new(scene: Scene, format: Format) -> Result<Self> {
        let scene = &Arc::new(scene);
        let spec = format.spec();
        let limits = Limits { scene, spec };
        limits.check_page()?;
        let (back_end, cost) = match &spec.input {
            Input::Raster(encoder) => {
                let raster = Raster::new(scene)?;
                limits.check_pixels(&raster)?;
                (encoder.check)(&raster)?;
                let mut cost = (encoder.cost)(&raster);
                cost.memory += raster.painting_memory();
                cost.kept = raster.footprint();
                (BackEnd::Raster(raster, encoder), cost)
            }
            Input::Drawing(encoder) => {
                // Building a drawing is too slow for a refusal at such sizes.
                limits.guard_side()?;
                limits.guard_shapes()?;
                let drawing = Drawing::new(scene)?;
                (encoder.check)(&drawing)?;
                let kept = drawing.footprint() + scene.footprint();
                let cost = Cost { kept, ..(encoder.cost)(&drawing) };
                (BackEnd::Drawing(drawing, encoder), cost)
            }
        };
        limits.guard_side()?;
        limits.guard_cost(cost)?;
        let size = scene.page().whole_pixels();
        let plan =
            Plan { width: size.x, height: size.y, is_simplified: scene.is_simplified(), cost };
        Ok(Self { scene: Arc::clone(scene), format, plan, back_end })
    }

    /// The size of the picture, and estimates of what writing it takes.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// What is allowed, but almost surely not what was meant. The command prints the same.
    pub fn warnings(&self) -> Vec<Message> {
        warnings::of(self)
    }

    /// Writes the picture and returns the number of bytes. The writer needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn write(&self, writer: impl Write) -> Result<u64> {
        self.write_with_progress(writer, |_| ControlFlow::Continue(()))
    }

    /// As [`write`](Self::write), with a callback like that of
    /// [`on_progress`](crate::Exporter::on_progress), which is itself not kept.
    ///
    /// # Errors
    ///
    /// If the writer fails or the callback cancels.
    pub fn write_with_progress(
        &self,
        mut writer: impl Write,
        mut callback: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<u64> {
        Output::collect(&mut writer, &mut callback, |output| self.encode(output))
    }

    /// The names of the installed fonts that stand in for missing characters.
    #[cfg(feature = "cli")]
    pub(crate) fn substitute_fonts(&self) -> Vec<String> {
        self.scene.substitute_fonts()
    }

    fn encode(&self, output: &Output<'_>) -> Result<()> {
        match &self.back_end {
            BackEnd::Raster(raster, encoder) => (encoder.write)(raster, output),
            BackEnd::Drawing(drawing, encoder) => (encoder.write)(drawing, output),
        }
    }

    pub(super) fn drawing(&self) -> Option<&Drawing> {
        if let BackEnd::Drawing(drawing, _) = &self.back_end { Some(drawing) } else { None }
    }

    pub(super) fn raster(&self) -> Option<&Raster> {
        if let BackEnd::Raster(raster, _) = &self.back_end { Some(raster) } else { None }
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Prepared"))
            .field("format", &self.format)
            .field("plan", &self.plan)
            .finish_non_exhaustive()
    }
}
