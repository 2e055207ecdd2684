//! Zooming and panning.
//!
//! The centre is a whole number of ticks, and only distances from it are floating point. Those are
//! about as long as the stage, so nothing is lost however deep the zoom.

use crate::{lattice::Lattice, shot::Shot};

/// The zoom stops when about this many cells span the stage.
const FEWEST_CELLS: f64 = 9.0;

/// Absorbs the noise of a quotient that should be whole.
const NOISE: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Camera {
    lattice: Lattice,
    /// In pixels.
    stage: [f64; 2],
    /// None if the depth follows the zoom.
    fixed_depth: Option<u32>,
    centre: [i128; 2],
    /// 1 when the whole pattern just fits the stage.
    zoom: f64,
    /// What the camera was aimed at, until it moves.
    resting: Option<Shot>,
}

impl Camera {
    /// A camera at rest on a shot, or else on the whole picture.
    pub fn new(
        lattice: Lattice,
        stage: [f64; 2],
        fixed_depth: Option<u32>,
        shot: Option<Shot>,
    ) -> Self {
        let (stage, centre) =
            (stage.map(|side| side.max(1.0)), [0, 1].map(|axis| lattice.side(axis) / 2));
        let mut camera = Self { lattice, stage, fixed_depth, centre, zoom: 1.0, resting: None };
        let shot = shot.unwrap_or_else(|| camera.whole(camera.depth()));
        camera.aim(shot);
        if fixed_depth.is_some_and(|depth| depth != shot.depth) {
            camera.pan([0.0; 2]);
            camera.aim(camera.shot());
        }
        camera
    }

    /// Moves the picture by so many pixels.
    pub fn pan(&mut self, pixels: [f64; 2]) {
        self.resting = None;
        self.zoom = self.allowed(self.zoom);
        for (axis, pixels) in pixels.into_iter().enumerate() {
            let (side, scale) = (self.lattice.side(axis), self.scale(axis));
            let reach = ((self.stage[axis] / 2.0 / scale) as i128).min(side / 2);
            let centre = self.centre[axis].saturating_sub((pixels / scale) as i128);
            self.centre[axis] = centre.clamp(reach, side - reach);
        }
    }

    /// Magnifies the picture about a point of the stage.
    pub fn zoom(&mut self, factor: f64, point: [f64; 2]) {
        let before = [0, 1].map(|axis| self.scale(axis));
        self.zoom = self.allowed(self.zoom * factor);
        self.pan([0, 1].map(|axis| {
            (point[axis] - self.stage[axis] / 2.0) * (1.0 - self.scale(axis) / before[axis])
        }));
    }

    /// The whole cells that best match what is on the stage.
    pub fn shot(&self) -> Shot {
        self.resting.unwrap_or_else(|| {
            let depth = self.depth();
            let [(x, width), (y, height)] = [0, 1].map(|axis| {
                let (cell, cells) =
                    (self.lattice.cell(depth, axis), self.lattice.cells(depth, axis));
                let fitting = self.stage[axis] / (cell as f64 * self.scale(axis));
                let count = ((fitting + NOISE) as u64).clamp(1, cells);
                // At a fixed depth, the count can be too large for a float to be exact.
                let count = if fitting * (1.0 + 1e-12) >= cells as f64 { cells } else { count };
                let first = (self.centre[axis] - (i128::from(count) - 1) * cell / 2) / cell;
                (first.clamp(0, (cells - count).into()) as u64, count)
            });
            Shot { depth, corner: [x, y], size: [width, height] }
        })
    }

    pub fn shows_all(&self) -> bool {
        let shot = self.shot();
        shot == self.whole(shot.depth)
    }

    /// A shot's corner on the stage and its size, in pixels.
    pub fn place(&self, shot: Shot) -> [[f64; 2]; 2] {
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let ([start, length], scale) = (self.span(shot, axis), self.scale(axis));
            let offset = (start - self.centre[axis]) as f64 * scale;
            (self.stage[axis] / 2.0 + offset, length as f64 * scale)
        });
        [[x, y], [width, height]]
    }

    /// Centres a shot, as large as fits.
    fn aim(&mut self, shot: Shot) {
        let spans = [0, 1].map(|axis| self.span(shot, axis));
        self.zoom = self.zoom_to_fit(spans.map(|[_, length]| length as f64));
        self.centre = spans.map(|[start, length]| start + length / 2);
        self.resting = Some(shot);
    }

    /// Where a shot starts and how long it is, in ticks, kept within the pattern.
    fn span(&self, shot: Shot, axis: usize) -> [i128; 2] {
        let cells = self.lattice.cells(shot.depth, axis);
        let count = shot.size[axis].clamp(1, cells);
        let first = shot.corner[axis].min(cells - count);
        [first, count].map(|cells| i128::from(cells) * self.lattice.cell(shot.depth, axis))
    }

    fn whole(&self, depth: u32) -> Shot {
        Shot { depth, corner: [0; 2], size: [0, 1].map(|axis| self.lattice.cells(depth, axis)) }
    }

    /// The fixed depth, or the deepest whose cells still show.
    fn depth(&self) -> u32 {
        let shows = |&depth: &u32| {
            self.growing_axes().all(|axis| {
                let pixels = self.lattice.cell(depth, axis) as f64 * self.scale(axis);
                pixels + NOISE >= self.lattice.cell_shape.least_pixels()[axis] as f64
            })
        };
        self.fixed_depth.or_else(|| (0..=self.lattice.deepest).rfind(shows)).unwrap_or(0)
    }

    /// The nearest zoom between the whole picture and a few of the smallest cells.
    fn allowed(&self, zoom: f64) -> f64 {
        let depth = self.fixed_depth.unwrap_or(self.lattice.deepest);
        let few_cells = [0, 1].map(|axis| FEWEST_CELLS * self.lattice.cell(depth, axis) as f64);
        zoom.min(self.zoom_to_fit(few_cells)).max(1.0)
    }

    /// The largest zoom at which a box of so many ticks is on the stage.
    fn zoom_to_fit(&self, ticks: [f64; 2]) -> f64 {
        let zoom = |axis: usize| {
            let room = self.stage[axis] / (ticks[axis] * self.whole_scale(axis));
            room.powf(self.lattice.pace(axis).recip())
        };
        self.growing_axes().map(zoom).fold(f64::MAX, f64::min)
    }

    fn growing_axes(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&axis| self.lattice.factor[axis] > 1)
    }

    /// Pixels a tick.
    fn scale(&self, axis: usize) -> f64 {
        self.whole_scale(axis) * self.zoom.powf(self.lattice.pace(axis))
    }

    /// The scale at a zoom of 1.
    fn whole_scale(&self, axis: usize) -> f64 {
        let shape = self.lattice.shape();
        let fit = (self.stage[0] / shape[0]).min(self.stage[1] / shape[1]);
        fit * shape[axis] / self.lattice.side(axis) as f64
    }
}
