//! Where the pattern has something to see, so that a zoom by key or button can keep to it. The
//! centre of many patterns is a hole.
//!
//! It is judged from a small picture of the camera's own view, so the answer never waits for a
//! frame.

use crate::{camera::Camera, form::Form, invocation::Invocation};

/// A view is judged in so many blocks each way, of so many pixels each way.
const BLOCKS: usize = 15;
const BLOCK_SIDE: usize = 8;
const SIDE: usize = BLOCKS * BLOCK_SIDE;

/// Doubles the zoom, toward the nearest detail. From a view with none, that may be far away.
pub fn zoom_in(form: &Form, camera: &mut Camera) {
    if !camera.can_zoom_in() {
        return;
    }
    let survey = Survey::of(form, camera);
    if !survey.as_ref().is_some_and(Survey::is_flat) {
        return double_zoom(camera, survey);
    }
    for _ in 0..=widen_to_detail(form, camera) {
        let survey = Survey::of(form, camera);
        double_zoom(camera, survey);
    }
}

/// Aims at the detail in a survey of the camera's view, or else at the centre.
fn double_zoom(camera: &mut Camera, survey: Option<Survey>) {
    let centre = camera.stage_centre();
    let aim = survey.and_then(|survey| survey.best_aim(centre)).unwrap_or(centre);
    camera.zoom(2.0, aim);
    // At the edge of the stage, the finer detail might lie just outside.
    camera.pan([0, 1].map(|axis| (centre[axis] - aim[axis]) / 2.0));
}

/// Zooms out until the nearest detail is well in view.
pub fn back_away(form: &Form, camera: &mut Camera) {
    widen_to_detail(form, camera);
    camera.zoom(0.5, camera.stage_centre());
}

/// Halves the zoom until there is detail, and tells how often. With none anywhere, it stays.
fn widen_to_detail(form: &Form, camera: &mut Camera) -> u32 {
    let mut wider = camera.clone();
    let mut halvings = 0;
    while Survey::of(form, &wider).is_some_and(|survey| survey.is_flat()) {
        if !wider.can_zoom_out() {
            return 0;
        }
        wider.zoom(0.5, wider.stage_centre());
        halvings += 1;
    }
    *camera = wider;
    halvings
}

/// A small picture of a view's cells, on no background.
pub struct Survey {
    pixels: Vec<[u8; 4]>,
    /// The picture's corner on the stage, and its size there.
    place: [[f64; 2]; 2],
}

impl Survey {
    /// Draws the camera's view. Gives `None` if the form cannot be drawn, which the stage reports.
    pub fn of(form: &Form, camera: &Camera) -> Option<Self> {
        let shot = camera.clear_shot();
        let mut invocation =
            Invocation::screen(form, shot, [SIDE as u32; 2], &["flip", "rotate"]).ok()?;
        invocation.options.set("bg", "none");
        let rgba = invocation.export(|exporter| Ok(exporter.to_rgba()?)).ok()?;
        Some(Self { pixels: rgba.as_chunks().0.into(), place: camera.place(shot) })
    }

    pub fn is_flat(&self) -> bool {
        (0..SIDE * SIDE).all(|index| !self.has_edge(index % SIDE, index / SIDE))
    }

    pub fn is_empty(&self) -> bool {
        self.pixels.iter().all(|&[.., alpha]| alpha == 0)
    }

    /// The middle of the block nearest `centre`, of those with at least half as many edges as any.
    fn best_aim(&self, centre: [f64; 2]) -> Option<[f64; 2]> {
        let blocks = (0..BLOCKS * BLOCKS).map(|index| [index % BLOCKS, index / BLOCKS]);
        let counted: Vec<_> = blocks.map(|block| (block, self.edges_in(block))).collect();
        let most = counted.iter().map(|&(_, edges)| edges).max().filter(|&most| most > 0)?;
        let rich = counted.into_iter().filter(|&(_, edges)| 2 * edges >= most);

        let distance = |[x, y]: &[f64; 2]| (x - centre[0]).hypot(y - centre[1]);
        let middles = rich.map(|(block, _)| self.middle_of(block));
        middles.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    fn middle_of(&self, block: [usize; 2]) -> [f64; 2] {
        let [corner, size] = self.place;
        [0, 1].map(|axis| corner[axis] + (block[axis] as f64 + 0.5) / BLOCKS as f64 * size[axis])
    }

    fn edges_in(&self, [column, row]: [usize; 2]) -> usize {
        let span = |block: usize| block * BLOCK_SIDE..(block + 1) * BLOCK_SIDE;
        span(row).map(|y| span(column).filter(|&x| self.has_edge(x, y)).count()).sum()
    }

    /// Whether a pixel is partly filled, or differs from the next one across or down.
    fn has_edge(&self, x: usize, y: usize) -> bool {
        let at = |x: usize, y: usize| self.pixels[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)];
        let pixel @ [.., alpha] = at(x, y);
        (1..u8::MAX).contains(&alpha) || pixel != at(x + 1, y) || pixel != at(x, y + 1)
    }
}
