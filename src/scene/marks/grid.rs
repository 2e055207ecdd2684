//! The lines between cells, and the heavier ones between blocks.

use super::rules::{rule_at, rules};
use super::{MarkedPicture, check_segments};
use crate::error::Result;
use crate::geometry::{Axes, Axis};
use crate::scene::Item;
use crate::util::rounding::{exceeds, floor};

/// In pixels. The lines of smaller blocks would hide them.
pub(super) const SMALLEST_BLOCK: f64 = 4.0;

impl MarkedPicture<'_> {
    pub(super) fn grid(&self) -> Result<Item> {
        let sizes = Axes::from_fn(|axis| self.ruled_sizes(axis));
        let pitch = Axes::from_fn(|axis| Some(*sizes[axis].first()? as f64 * self.cell()[axis]));
        let finest = pitch.into_iter().flatten().fold(self.place.longer_side(), f64::min);
        let visible = self.place.visible;
        let page = self.scene.page();

        let mut path = Vec::new();
        for axis in Axis::BOTH {
            check_segments(pitch[axis].map_or(0, |pitch| (visible[axis].length / pitch) as usize))?;
            let mut places = Vec::new();
            for (rank, size) in self.ranked(axis, &sizes[axis]) {
                let width = self.rule_width(rank, finest);
                let edges = self.edges(axis, size);
                places.extend(edges.map(|(edge, at)| {
                    rule_at(at, width.min(self.widest_rule(axis, edge)), visible[axis], page)
                }));
            }
            let length = visible[axis.other()].ends().map(|end| page.snap(end));
            path.extend(rules(axis, places, length));
        }
        Ok(self.scene.lines_over_cells(path, self.scene.colors.grid))
    }

    /// The sizes of the blocks that get lines along an axis, from the smallest up.
    fn ruled_sizes(&self, axis: Axis) -> Vec<u64> {
        let mut sizes = self.scene.options.grid_steps.clone();
        if sizes.is_empty() {
            sizes = self.block_sizes(axis);
            if !self.bitmap.pattern().has_blocks_in_a_grid() {
                sizes.truncate(1);
            }
        }
        sizes.dedup();
        sizes.retain(|&size| self.can_rule(axis, size));
        sizes
    }

    fn can_rule(&self, axis: Axis, size: u64) -> bool {
        !exceeds(SMALLEST_BLOCK, size as f64 * self.cell()[axis])
    }

    /// Each size with the rank of its lines. Steps need not divide the picture, so they get a frame
    /// as heavy as the last of them.
    fn ranked(&self, axis: Axis, sizes: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        let has_steps = !self.scene.options.grid_steps.is_empty();
        let frame = (sizes.len().saturating_sub(1), self.bitmap.bounds().size()[axis]);
        sizes.iter().copied().enumerate().chain(has_steps.then_some(frame))
    }

    /// The coarsest of the steps that were given whose lines are left out.
    pub(super) fn step_too_fine(&self) -> Option<u64> {
        let steps = self.scene.options.grid_steps.iter().copied();
        steps.rev().find(|&step| !Axis::BOTH.into_iter().all(|axis| self.can_rule(axis, step)))
    }

    /// The frame lies wholly inside the picture, and must not hide the cells along it.
    fn widest_rule(&self, axis: Axis, edge: u64) -> f64 {
        let first = self.window.corner()[axis];
        let is_frame = edge == first || edge == first + self.window.size()[axis];
        let half_a_cell = self.cell()[axis] / 2.0;
        match (is_frame && !exceeds(1.0, half_a_cell), self.scene.page().is_raster) {
            (false, _) => f64::INFINITY,
            (true, true) => floor(half_a_cell),
            (true, false) => half_a_cell,
        }
    }

    /// The width of the lines of one rank, from 0, where the finest are so many pixels apart.
    fn rule_width(&self, rank: usize, finest: f64) -> f64 {
        let thinnest = (finest / 60.0).min(self.place.longer_side() / 500.0).max(1.0);
        let widest = (0.6 * finest).min(2.0 + 0.2 * finest);
        let growth = if finest < 30.0 { 1.0 } else { 1.5 };
        (thinnest * (1.0 + growth * rank as f64)).min(widest).max(1.0)
    }
}
