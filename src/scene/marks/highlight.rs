//! Windows of cells that are framed and tinted.

use super::bars::{Bars, line_at};
use super::{Interval, Mark, Marked, Shapes};
use crate::bitmap::{Bitmap, Rect};
use crate::error::{Error, Result};
use crate::options::Options;

const MOST_WINDOWS: usize = 100;

pub(super) fn check(bitmaps: &[Bitmap], options: &Options) -> Result<()> {
    let windows = &options.highlight;
    if windows.len() > MOST_WINDOWS {
        let cause =
            format!("there are {} highlights; at most {MOST_WINDOWS} are allowed", windows.len());
        return Err(Error::limit(cause, "join some of them"));
    }
    let is_deepest = |bitmap: &&Bitmap| {
        !bitmaps
            .iter()
            .any(|other| other.depth() > bitmap.depth() && other.pattern() == bitmap.pattern())
    };
    let mut deepest = bitmaps.iter().filter(|bitmap| !windows.is_empty() && is_deepest(bitmap));
    deepest
        .try_for_each(|bitmap| windows.iter().try_for_each(|&window| bitmap.check_window(window)))
}

impl Marked<'_> {
    /// The areas to tint, and their frames.
    pub(super) fn highlights(&self) -> (Vec<Bars>, Mark) {
        let visible = self.place.visible;
        let is_raster = self.scene.layout.is_raster;
        // Without a colour or a tint, only its weight tells a frame from the grid.
        let weight = if self.scene.colors.is_monochrome { 3.0 } else { 1.0 };
        let width = weight * (self.place.longer_side() / 130.0).max(2.0);
        let mut tints = Vec::new();
        let mut frames = Vec::new();
        for ends in self.scene.options.highlight.iter().map(|&window| self.window_on_page(window)) {
            let shown = [0, 1].map(|axis| {
                let [first, last] = visible[axis].ends();
                ends[axis].map(|end| end.clamp(first, last))
            });
            // However small a window is, its frame shows.
            let is_outside =
                |axis: usize| shown[axis][0] == shown[axis][1] && ends[axis] != shown[axis];
            if (0..2).any(is_outside) {
                continue;
            }
            let lines = [0, 1]
                .map(|axis| shown[axis].map(|at| line_at(at, width, visible[axis], is_raster)));
            for axis in 0..2 {
                // Where a crop cuts the window, the frame stays open.
                let is_edge = |&end: &usize| (ends[axis][end] - shown[axis][end]).abs() < 1e-6;
                let [first, last] = lines[1 - axis];
                let sides = (0..2).filter(is_edge).map(|end| lines[axis][end]).collect();
                frames.push(Bars::lines(axis, sides, [first[0], last[1]]));
            }
            let [columns, rows] = shown.map(|ends| ends.map(|end| self.scene.layout.whole(end)));
            tints.push(Bars::lines(0, vec![columns], rows));
        }
        (tints, Mark::new(self.scene.colors.highlight, Shapes::Bars(frames)))
    }

    /// The window is in the cells of the pattern's deepest picture, whose box is this one's.
    fn window_on_page(&self, window: Rect) -> [Interval; 2] {
        let first = self.scene.options.crop.map_or([0; 2], |crop| [crop.x, crop.y]);
        let ends = [[window.x, window.right()], [window.y, window.bottom()]];
        [0, 1].map(|axis| {
            let area = self.place.area[axis];
            let cells = self.place.cells[axis] as f64;
            ends[axis].map(|cell| {
                area.start
                    + (i128::from(cell) - i128::from(first[axis])) as f64 / cells * area.length
            })
        })
    }
}
