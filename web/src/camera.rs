//! Zooming and panning.
//!
//! The centre is a whole number of ticks, and only distances from it are floating point. Those are
//! about as long as the stage, so nothing is lost however deep the zoom.

use crate::{pose::Pose, pyramid::Pyramid, shot::Shot};

/// The zoom stops when about this many cells span the stage.
const FEWEST_CELLS: f64 = 9.0;

/// Absorbs the noise of a quotient that should be whole.
const NOISE: f64 = 1e-6;

/// What stays the same while a camera moves.
#[derive(Clone, Debug)]
pub struct Setup {
    pub pyramid: Pyramid,
    /// The stage's size, in pixels.
    pub stage: [f64; 2],
    /// The depth that the user typed. Without one, the depth follows the zoom.
    pub fixed_depth: Option<u32>,
    /// The most cells across the whole picture, which limits a depth that follows the zoom.
    pub most_cells: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Camera {
    setup: Setup,
    centre: [i128; 2],
    /// The magnification, which is 1 when the whole pattern just fits the stage.
    zoom: f64,
    /// What the camera was aimed at, until it moves.
    resting: Option<Shot>,
}

impl Camera {
    /// A camera at rest on a shot, or else on the whole picture.
    pub fn new(setup: Setup, shot: Option<Shot>) -> Self {
        let fixed_depth = setup.fixed_depth;
        let centre = [0, 1].map(|axis| setup.pyramid.side(axis) / 2);
        let mut camera = Self { setup, centre, zoom: 1.0, resting: None };
        let shot = shot.unwrap_or_else(|| camera.setup.pyramid.whole(camera.depth()));
        camera.aim(shot);
        if fixed_depth.is_some_and(|depth| depth != shot.depth) {
            let [_, size] = camera.place(shot);
            camera.pan([0.0; 2]);
            camera.aim(camera.covering(size, camera.depth()));
        }
        camera
    }

    /// Where the camera stands, or `None` while it rests on the shot that it was aimed at, or is
    /// too far out to move.
    pub fn pose(&self) -> Option<Pose> {
        let pose = Pose { centre: self.centre, zoom: self.zoom };
        (self.resting.is_none() && self.can_zoom_out()).then_some(pose)
    }

    pub fn resume(&mut self, pose: Pose) {
        self.centre = pose.centre;
        self.zoom = pose.zoom;
        self.pan([0.0; 2]);
    }

    /// Goes a share of the way to another camera. The edges of the stage move in step, so whatever
    /// both cameras show stays in view.
    pub fn approach(&mut self, goal: &Self, share: f64) {
        if share >= 1.0 {
            return self.clone_from(goal);
        }
        let before = [0, 1].map(|axis| self.scale(axis).recip());
        self.resting = None;
        self.zoom *= (goal.zoom / self.zoom).powf(share);
        for (axis, before) in before.into_iter().enumerate() {
            let whole_change = goal.scale(axis).recip() - before;
            let progress = match whole_change.abs() > before * NOISE {
                true => (self.scale(axis).recip() - before) / whole_change,
                false => share,
            };
            let distance = goal.centre[axis] - self.centre[axis];
            self.centre[axis] += (distance as f64 * progress) as i128;
        }
    }

    /// Moves the picture by so many pixels.
    pub fn pan(&mut self, pixels: [f64; 2]) {
        self.resting = None;
        self.zoom = self.allowed(self.zoom);
        for (axis, pixels) in pixels.into_iter().enumerate() {
            let side = self.setup.pyramid.side(axis);
            let scale = self.scale(axis);
            // The picture always covers the place that it has at a zoom of 1. So no zoom into it is
            // held back, even while it is narrower than the stage.
            let reach =
                ((side as f64 / 2.0 * self.whole_scale(axis) / scale) as i128).min(side / 2);
            let centre = self.centre[axis].saturating_sub((pixels / scale) as i128);
            self.centre[axis] = centre.clamp(reach, side - reach);
        }
    }

    /// Magnifies the picture about a point of the stage.
    pub fn zoom(&mut self, factor: f64, point: [f64; 2]) {
        let before = [0, 1].map(|axis| self.scale(axis));
        self.zoom = self.allowed(self.zoom * factor);
        self.pan([0, 1].map(|axis| {
            (point[axis] - self.setup.stage[axis] / 2.0) * (1.0 - self.scale(axis) / before[axis])
        }));
    }

    /// The whole cells that cover the stage.
    pub fn shot(&self) -> Shot {
        self.resting.unwrap_or_else(|| self.covering(self.setup.stage, self.depth()))
    }

    /// The whole cells that cover the stage, no deeper than shows. A pattern fades where its cells
    /// are too small.
    pub fn clear_shot(&self) -> Shot {
        let shot = self.shot();
        let depth = self.deepest_shown(0.0);
        if shot.depth <= depth { shot } else { self.covering(self.setup.stage, depth) }
    }

    /// The deepest depth that shows, if the camera's own has cells of under half the size for that.
    pub fn clearer_depth(&self) -> Option<u32> {
        let pyramid = &self.setup.pyramid;
        let depth = self.shot().depth;
        let is_too_fine = |axis: usize| {
            let pixels = pyramid.cell(depth, axis) as f64 * self.scale(axis);
            2.0 * pixels < pyramid.least_pixels[axis] as f64
        };
        self.growing_axes().any(is_too_fine).then(|| self.deepest_shown(0.0))
    }

    /// A shot's window, in the finest cells that show on this stage.
    pub fn deepened(&self, shot: Shot) -> Shot {
        let pyramid = &self.setup.pyramid;
        let depth = self.deepest_shown(0.0);
        if depth <= shot.depth {
            return shot;
        }
        let [[x, width], [y, height]] = [0, 1].map(|axis| {
            let [start, length] = self.span(shot, axis);
            let ticks = [start - pyramid.origin(depth, axis), length];
            ticks.map(|ticks| (ticks / pyramid.cell(depth, axis)) as u64)
        });
        Shot { depth, corner: [x, y], size: [width, height] }
    }

    /// The whole cells that cover so many pixels in the middle of the stage.
    fn covering(&self, pixels: [f64; 2], depth: u32) -> Shot {
        let [[x, width], [y, height]] =
            [0, 1].map(|axis| self.cells_within(pixels[axis], depth, axis));
        Shot { depth, corner: [x, y], size: [width, height] }
    }

    /// The first cell and the number of cells that cover so many pixels in the middle of an axis.
    /// Less than half a pixel does not count.
    fn cells_within(&self, pixels: f64, depth: u32, axis: usize) -> [u64; 2] {
        let pyramid = &self.setup.pyramid;
        let cell = pyramid.cell(depth, axis);
        let cells = i128::from(pyramid.cells(depth, axis));
        let [half, pixel] = [(pixels - 1.0) / 2.0, 1.0]
            .map(|pixels| ((pixels / self.scale(axis)) as i128).min(pyramid.side(axis)));
        let centre = self.centre[axis] - pyramid.origin(depth, axis);
        let (start, end) = (centre - half, centre + half);
        let first = if start <= pixel { 0 } else { (start / cell).min(cells - 1) };
        let last = if end >= cells * cell - pixel { cells - 1 } else { (end / cell).max(first) };
        [first, last - first + 1].map(|count| count as u64)
    }

    pub fn can_zoom_in(&self) -> bool {
        self.allowed(f64::MAX) > self.zoom * (1.0 + NOISE)
    }

    pub fn can_zoom_out(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn stage_centre(&self) -> [f64; 2] {
        self.setup.stage.map(|side| side / 2.0)
    }

    pub fn shows_all(&self) -> bool {
        let shot = self.shot();
        shot == self.setup.pyramid.whole(shot.depth)
    }

    /// A shot's corner on the stage and its size, in pixels.
    pub fn place(&self, shot: Shot) -> [[f64; 2]; 2] {
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let [start, length] = self.span(shot, axis);
            let scale = self.scale(axis);
            let offset = (start - self.centre[axis]) as f64 * scale;
            (self.setup.stage[axis] / 2.0 + offset, length as f64 * scale)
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
        let cells = self.setup.pyramid.cells(shot.depth, axis);
        let count = shot.size[axis].clamp(1, cells);
        let first = shot.corner[axis].min(cells - count);
        let [start, length] = [first, count]
            .map(|cells| i128::from(cells) * self.setup.pyramid.cell(shot.depth, axis));
        [self.setup.pyramid.origin(shot.depth, axis) + start, length]
    }

    /// The fixed depth, or the deepest whose cells still show.
    fn depth(&self) -> u32 {
        let Setup { pyramid, fixed_depth, most_cells, .. } = &self.setup;
        let [width, height] = [0, 1].map(|axis| pyramid.side(axis) as f64 * self.whole_scale(axis));
        let least = most_cells.map_or(0.0, |cells| width.max(height) / cells);
        fixed_depth.unwrap_or_else(|| self.deepest_shown(least))
    }

    /// The deepest depth whose cells show, and are at least so many pixels.
    fn deepest_shown(&self, least: f64) -> u32 {
        let pyramid = &self.setup.pyramid;
        let shows = |&depth: &u32| {
            self.growing_axes().all(|axis| {
                let pixels = pyramid.cell(depth, axis) as f64 * self.scale(axis);
                pixels + NOISE >= least.max(pyramid.least_pixels[axis] as f64)
            })
        };
        (0..=pyramid.deepest()).rfind(shows).unwrap_or(0)
    }

    /// The nearest zoom between the whole picture and a few of the smallest cells.
    fn allowed(&self, zoom: f64) -> f64 {
        let depth = self.setup.fixed_depth.unwrap_or(self.setup.pyramid.deepest());
        let few_cells =
            [0, 1].map(|axis| FEWEST_CELLS * self.setup.pyramid.cell(depth, axis) as f64);
        zoom.min(self.zoom_to_fit(few_cells)).max(1.0)
    }

    /// The largest zoom at which a box of so many ticks is on the stage.
    fn zoom_to_fit(&self, ticks: [f64; 2]) -> f64 {
        let zoom = |axis: usize| {
            let room = self.setup.stage[axis] / (ticks[axis] * self.whole_scale(axis));
            room.powf(self.setup.pyramid.pace(axis).recip())
        };
        self.growing_axes().map(zoom).fold(f64::MAX, f64::min)
    }

    fn growing_axes(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&axis| self.setup.pyramid.pace(axis) > 0.0)
    }

    /// The length of a tick, in pixels.
    fn scale(&self, axis: usize) -> f64 {
        self.whole_scale(axis) * self.zoom.powf(self.setup.pyramid.pace(axis))
    }

    /// The scale at a zoom of 1.
    fn whole_scale(&self, axis: usize) -> f64 {
        let shape = self.setup.pyramid.shape();
        let fit = (self.setup.stage[0] / shape[0]).min(self.setup.stage[1] / shape[1]);
        fit * shape[axis] / self.setup.pyramid.side(axis) as f64
    }
}
