//! What is refused before any work: first what a format cannot hold, then what the guards stop.

use crate::bitmap::vector::MOST_REFERENCES;
use crate::error::key::Key;
use crate::error::phrase::{byte_size, grouped};
use crate::error::{Error, Result, SUBJECT, Words, either, key, one_of, words};
use crate::formats::{Cost, Format, Spec};
use crate::geometry::Axes;
use crate::raster::Raster;
use crate::scene::{Fineness, GUARDED_SHAPES, Scene, side_error};
use crate::util::memory::GUARDED_MEMORY;
use crate::values::Feature;

const GIB: u128 = 1 << 30;
/// libpng's default limit, so longer pictures would not open in most programs.
const GUARDED_SIDE: u128 = 1_000_000;
const GUARDED_JPEG_SIDE: u64 = 65_500;
const GUARDED_PANELS: usize = 1_000;
const GUARDED_BYTES: u128 = 4 * GIB;
const GUARDED_COMPRESSED_INPUT: u128 = 64 * GIB;

const SOURCES_OF_SHADES: &[Key] = {
    use key::{CELL_LABEL, HEADING, HEIGHT, LABEL, LEGEND, LINE, NUMBERS, SIZE, WIDTH};
    &[LABEL, HEADING, NUMBERS, CELL_LABEL, LEGEND, LINE, SIZE, WIDTH, HEIGHT]
};

/// The checks of one page for one format.
pub(super) struct Limits<'a> {
    pub scene: &'a Scene,
    pub spec: &'a Spec,
}

impl Limits<'_> {
    /// Refuses what can be told before the picture is built.
    pub fn check_page(&self) -> Result<()> {
        let format = self.spec.name;
        let longest = self.spec.longest_side;
        let side = self.longest_side();
        let is_vector = self.spec.has(Feature::Vectors);
        if side > longest.into() {
            let png =
                if !is_vector && side <= GUARDED_SIDE { "PNG would hold it; or " } else { "" };
            return Err(Error::limit(
                words!("{}; {format} holds at most {}", self.describe_side(), grouped(longest)),
                words!("{png}{}", self.ways_to_shrink()),
            ));
        }
        let panels = self.scene.picture_count();
        self.guard(panels > GUARDED_PANELS, || {
            let [panels, guard] = [panels, GUARDED_PANELS].map(|count| grouped(count as u64));
            let cause = words!("the sheet has {panels} panels; the guard is {guard}");
            (cause, "use fewer patterns or depths".into())
        })?;
        if let Some(key) = self.scene.page_color_option() {
            self.require(Feature::PageColors, "currentColor", || "name a colour".into())
                .map_err(|error| error.for_option(key).suspecting(&[key]))?;
        }

        let page = self.scene.page();
        let is_too_short = match is_vector {
            true => page.size_in_pixels().smaller() < 1e-6,
            false => page.pixels.smaller() == 0,
        };
        if is_too_short {
            Err(side_error("less than a pixel"))
        } else if page.pixels.larger() > u64::MAX.into() {
            Err(side_error("too long to count in 64 bits"))
        } else {
            Ok(())
        }
    }

    /// Refuses colours and shades that the format would have to change.
    pub fn check_pixels(&self, raster: &Raster) -> Result<()> {
        if raster.has_shades() {
            let what = "the grey pixels that smooth this picture's edges";
            self.require(Feature::Shades, what, || self.ways_without_shades(raster))
                .map_err(|error| error.suspecting(SOURCES_OF_SHADES))?;
        }
        let opaque = || words!("use an opaque {}", key::BG);
        if raster.has_transparency() {
            self.require(Feature::Transparency, "transparency", opaque)
                .map_err(|error| error.suspecting(&[key::BG]))?;
        }
        if raster.has_translucency() {
            let way = || match raster.has_only_translucent_edges() {
                true => words!("{}, {}", sharpen(), opaque()),
                false => opaque(),
            };
            self.require(Feature::Translucency, "partly transparent pixels", way)
                .map_err(|error| error.suspecting(&[key::BG]))?;
        }
        Ok(())
    }

    fn ways_without_shades(&self, raster: &Raster) -> Words {
        let page = self.scene.page();
        if self.scene.has_triangles() && self.spec.has(Feature::Characters) {
            let in_terminal = either(", or --preview for the terminal", "");
            return words!(
                "use the pattern triangle, which is made of characters{}; {}",
                in_terminal,
                sharpen()
            );
        } else if !self.scene.is_edge_to_edge()
            || raster.has_graphics()
            || self.scene.has_triangles()
        {
            return sharpen();
        }
        let Axes { x: columns, y: rows } = page.cells.map(grouped);
        words!("{}, choose a whole multiple of the {columns} by {rows} cells", sharpen())
    }

    pub fn guard_side(&self) -> Result<()> {
        self.guard_size(self.longest_side() > GUARDED_SIDE, || {
            words!("{}; the guard is {}", self.describe_side(), grouped(GUARDED_SIDE))
        })
    }

    pub fn guard_shapes(&self) -> Result<()> {
        let Some(shapes) = self.scene.guarded_shapes() else { return Ok(()) };
        self.guard_size(true, || {
            let [count, guard] = [shapes, GUARDED_SHAPES].map(|shapes| grouped(shapes / 1_000_000));
            words!("{} has about {count} million shapes for a viewer to draw; the guard is {guard} million", SUBJECT)
        })
    }

    pub fn guard_cost(&self, cost: Cost) -> Result<()> {
        let format = self.spec.name;
        self.guard(cost.jpeg_side > GUARDED_JPEG_SIDE, || {
            let guard = grouped(GUARDED_JPEG_SIDE);
            let cause =
                words!("{} has a side over {guard} pixels, which libjpeg does not open", SUBJECT);
            (cause, "write PNG".into())
        })?;
        for (what, bytes, guard) in [
            ("output", cost.bytes, GUARDED_BYTES),
            ("rows before compression", cost.compressed_input, GUARDED_COMPRESSED_INPUT),
            ("memory", cost.memory, GUARDED_MEMORY),
        ] {
            self.guard_size(bytes > guard, || {
                let [bytes, guard] = [bytes, guard].map(byte_size);
                words!("{} as {format} would take {bytes} of {what}; the guard is {guard}", SUBJECT)
            })?;
        }
        self.guard_size(cost.references > MOST_REFERENCES, || {
            let [count, guard] = [cost.references, MOST_REFERENCES].map(grouped);
            words!("{} as SVG needs {count} references; renderers follow about {guard}", SUBJECT)
        })
    }

    /// The guard on memory, for a picture that is held at four bytes a pixel.
    pub fn guard_buffer(&self, raster: &Raster, what: &str) -> Result<()> {
        self.guard_size(4 * raster.pixel_count() > GUARDED_MEMORY, || {
            words!("the {what} of {} would take over {}", SUBJECT, byte_size(GUARDED_MEMORY))
        })
    }

    /// `explain` gives the cause and the way out.
    fn guard(&self, is_past: bool, explain: impl FnOnce() -> (Words, Words)) -> Result<()> {
        if !is_past || self.scene.settings().lifts_guards {
            return Ok(());
        }
        let (cause, way) = explain();
        Err(Error::guard(cause, way))
    }

    /// A guard that a smaller picture would pass.
    fn guard_size(&self, is_past: bool, cause: impl FnOnce() -> Words) -> Result<()> {
        self.guard(is_past, || (cause(), self.ways_to_shrink()))
    }

    /// Refuses a picture that has `what`, unless the format has the feature for it.
    fn require(&self, feature: Feature, what: &str, otherwise: impl Fn() -> Words) -> Result<()> {
        if self.spec.has(feature) {
            return Ok(());
        }
        let animation = self.scene.settings().motion.timing().map(|_| Feature::Animation);
        let needed: Vec<Feature> = animation.into_iter().chain([feature]).collect();
        Err(self.spec.cannot_hold(what, otherwise(), &Format::having(&needed)))
    }

    /// The width and the height, in the unit that the format is limited by.
    fn sides(&self) -> Axes<u128> {
        let page = self.scene.page();
        if self.spec.has(Feature::Vectors) {
            self.scene.drawn_cells().map(u128::from)
        } else {
            page.pixels
        }
    }

    fn longest_side(&self) -> u128 {
        self.sides().larger()
    }

    fn describe_side(&self) -> Words {
        let side = self.longest_side();
        let over = if side == u128::MAX { "over " } else { "" };
        let unit = if self.spec.has(Feature::Vectors) { "cells" } else { "pixels" };
        let direction = if side == self.sides().x { "wide" } else { "high" };
        words!("{} is {over}{} {unit} {direction}", SUBJECT, grouped(side))
    }

    /// How to get a vector file that shows only what can be seen.
    pub fn ways_to_fewer_shapes(&self) -> Words {
        use key::{CROP, EXACT, FLAT, WIDTH};
        let size = words!("give a size such as {}", WIDTH.with(800));
        let way = match (self.scene.fineness(), self.scene.settings().is_sized) {
            (Fineness::ForMachine, _) => return words!("use a smaller depth, or {}", CROP),
            (Fineness::Exact(key @ (EXACT | FLAT)), true) => words!("drop {}", key),
            (Fineness::Exact(key @ (EXACT | FLAT)), false) => words!("drop {} and {}", key, size),
            (_, true) => "give a smaller size".into(),
            (_, false) => size,
        };
        one_of([way, "use a smaller depth".into(), words!("use {}", CROP)])
    }

    fn ways_to_shrink(&self) -> Words {
        use key::{CROP, HEIGHT, SCALE, SIZE, WIDTH};
        let (fewer_cells, smaller_cells) =
            ("a smaller depth".into(), words!("a smaller {}", SCALE));
        let sized = |width: u32| words!("a size such as {}", WIDTH.with(width));
        let of_the_room = self.scene.options_that_take_the_page();
        if !of_the_room.is_empty() && !self.spec.has(Feature::Vectors) {
            words!("give a smaller {}", Words::list(of_the_room, "or"))
        } else if self.spec.has(Feature::Vectors) {
            self.ways_to_fewer_shapes()
        } else if self.scene.settings().motion.is_zoom() {
            words!("give {}", one_of([words!("fewer {}", key::FRAMES), sized(600)]))
        } else if self.scene.settings().is_sized {
            words!("give a smaller {}", one_of([SIZE.into(), words!("{} and {}", WIDTH, HEIGHT)]))
        } else if self.spec.has(Feature::Shades) {
            words!("use {}", one_of([fewer_cells, smaller_cells, CROP.into(), sized(2000)]))
        } else {
            words!("use {}", one_of([fewer_cells, smaller_cells, CROP.into()]))
        }
    }
}

fn sharpen() -> Words {
    words!("add {} to draw the edges without smoothing", key::SHARP)
}
