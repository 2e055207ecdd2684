//! The cells of the still picture as true shares that are not rounded, whatever style they are
//! drawn in.

use super::Raster;
use super::panel::Panel;
use crate::bitmap::sampling::{Centres, Coverage};
use crate::error::Result;
use crate::util::memory::zeroed;

impl Raster {
    /// The share of each pixel that is ink.
    pub fn shares(&self) -> Result<Vec<f32>> {
        let items = self.scene.placed_figures(self.scene.still_frame());
        let panels: Vec<Panel> = items
            .filter_map(|item| item.map(|item| Panel::new(&item)).transpose())
            .collect::<Result<_>>()?;
        let is_shaded = !self.settings().is_sharp && !panels.iter().all(Panel::is_whole_pixels);

        let mut shares: Vec<f32> = zeroed(self.width.saturating_mul(self.height))?;
        for panel in &panels {
            let origin = panel.place.origin.map(|at| at as usize);
            let rows = shares.chunks_mut(self.width as usize).skip(origin.y);
            let rows = rows.take(panel.place.viewports.y.shown as usize);
            let rows = rows.map(|row| &mut row[origin.x..]);
            if is_shaded {
                shade(panel, rows)?;
            } else {
                sample(panel, rows)?;
            }
        }
        Ok(shares)
    }
}

fn shade<'a>(panel: &Panel, rows: impl Iterator<Item = &'a mut [f32]>) -> Result<()> {
    let view = panel.figure.view();
    let coverage = Coverage::<u128, 1>::of_shares(view, panel.place.viewports)?;
    let mut sweep = coverage.sweep()?;
    for (y, row) in (0..).zip(rows) {
        for (pixel, [share]) in row.iter_mut().zip(sweep.row(y, 0)?) {
            *pixel = share.min(1.0);
        }
    }
    Ok(())
}

fn sample<'a>(panel: &Panel, rows: impl Iterator<Item = &'a mut [f32]>) -> Result<()> {
    let centres = Centres::new(panel.figure.view(), panel.place.viewports)?;
    let mut ids = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (pixel, ink) in row.iter_mut().zip(centres.row(y, &mut ids)) {
            *pixel = f32::from(ink != 0);
        }
    }
    Ok(())
}
