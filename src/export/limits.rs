//! What is refused before any work: first what a format cannot hold, then what the guards stop.

use crate::bitmap::vector::MOST_REFERENCES;
use crate::error::{Content, Error, Guard, Limit, Measure, Request, Result, Shrink, Side};
use crate::formats::{Cost, Format, Spec};
use crate::options::Feature;
use crate::page::{Page, Raster};

const GIB: u128 = 1 << 30;
/// libpng's default limit, so longer pictures would not open in most programs.
const GUARDED_SIDE: u128 = 1_000_000;
const GUARDED_JPEG_SIDE: u64 = 65_500;
const GUARDED_PANELS: usize = 1_000;
const GUARDED_BYTES: u128 = 4 * GIB;
const GUARDED_COMPRESSED_INPUT: u128 = 64 * GIB;
/// A minute or two of one core.
const GUARDED_STEPS: u128 = 8_000_000_000;
const GUARDED_MEMORY: u128 = GIB;

/// The checks of one page for one format.
pub(super) struct Limits<'a> {
    pub page: &'a Page<'a>,
    pub spec: &'a Spec,
}

impl Limits<'_> {
    /// Refuses what can be told before the picture is built. Returns the sides in pixels.
    pub fn check_page(&self) -> Result<[u64; 2]> {
        let (side, format, longest) = (self.longest_side(), self.spec.name, self.spec.longest_side);
        if side.length > longest.into() {
            let png_would_do = !side.is_in_cells && side.length <= GUARDED_SIDE;
            return Err(
                Limit::Side { side, format, longest, png_would_do, shrink: self.shrink() }.error()
            );
        }
        let (count, guard) = (self.page.bitmaps.len(), GUARDED_PANELS);
        self.guard(count > guard, Guard::Panels { count, guard })?;
        if self.page.colors.follow_the_page() {
            self.require(Feature::PageColors, Content::CurrentColor)?;
        }
        let [width, height] = self.page.layout.sides.map(|axis| {
            let is_too_short =
                if side.is_in_cells { axis.length.css_pixels() < 1e-6 } else { axis.pixels == 0 };
            if is_too_short {
                return Err(Request::SideUnderAPixel.error());
            }
            u64::try_from(axis.pixels).map_err(|_| Request::SidePast64Bits.error())
        });
        Ok([width?, height?])
    }

    /// Refuses colours and shades that the format would have to change.
    pub fn check_pixels(&self, raster: &Raster) -> Result<()> {
        if raster.pixels.is_shaded() {
            let layout = &self.page.layout;
            let cells = layout.is_edge_to_edge().then(|| layout.sides.map(|side| side.cells));
            self.require(Feature::Shades, Content::Shades(cells))?;
        }
        if raster.pixels.palette.iter().any(|color| color[3] == 0) {
            self.require(Feature::Transparency, Content::Transparency)?;
        }
        if raster.pixels.has_translucency() {
            self.require(Feature::Translucency, Content::Translucency)?;
        }
        Ok(())
    }

    pub fn guard_side(&self) -> Result<()> {
        let side = self.longest_side();
        self.guard(side.length > GUARDED_SIDE, Guard::Side { side, guard: GUARDED_SIDE })
    }

    pub fn guard_cost(&self, cost: Cost) -> Result<()> {
        self.guard(
            cost.jpeg_side > GUARDED_JPEG_SIDE,
            Guard::JpegSide { guard: GUARDED_JPEG_SIDE },
        )?;
        for (measure, bytes, guard) in [
            (Measure::Output, cost.bytes, GUARDED_BYTES),
            (Measure::CompressedInput, cost.compressed_input, GUARDED_COMPRESSED_INPUT),
            (Measure::Memory, cost.memory, GUARDED_MEMORY),
        ] {
            self.guard(
                bytes > guard,
                Guard::Bytes { format: self.spec.name, measure, bytes, guard },
            )?;
        }
        self.guard(cost.steps > GUARDED_STEPS, Guard::Time { format: self.spec.name })?;
        let (count, guard) = (cost.references, MOST_REFERENCES);
        self.guard(count > guard, Guard::References { count, guard })
    }

    /// The guard on memory, for a picture that is held at four bytes a pixel.
    pub fn guard_buffer(&self, raster: &Raster, what: &'static str) -> Result<()> {
        let guard = GUARDED_MEMORY;
        self.guard(4 * raster.pixel_count() > guard, Guard::Buffer { what, guard })
    }

    fn guard(&self, is_past: bool, guard: Guard) -> Result<()> {
        if is_past && !self.page.options.allow_huge {
            Err(Error::guard(guard, self.shrink()))
        } else {
            Ok(())
        }
    }

    fn require(&self, feature: Feature, content: Content) -> Result<()> {
        if self.spec.has(feature) {
            return Ok(());
        }
        let can_stand_in =
            |spec: &&Spec| !self.page.options.animate || spec.has(Feature::Animation);
        let instead =
            Format::specs_with(feature).filter(can_stand_in).map(|spec| spec.name).collect();
        Err(Request::CannotHold { format: self.spec.name, content, instead }.error())
    }

    /// In the unit that the format is limited by.
    fn longest_side(&self) -> Side {
        let (layout, is_in_cells) = (&self.page.layout, self.spec.has(Feature::Vectors));
        let [width, height] =
            layout.sides.map(|axis| if is_in_cells { axis.cells } else { axis.pixels });
        Side { length: width.max(height), is_width: width >= height, is_in_cells }
    }

    fn shrink(&self) -> Shrink {
        if self.spec.has(Feature::Vectors) {
            Shrink::Vectors
        } else if self.page.options.is_sized() {
            Shrink::Size
        } else if self.spec.has(Feature::Shades) {
            Shrink::Unsized
        } else {
            Shrink::Cells
        }
    }
}
