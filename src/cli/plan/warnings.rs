//! Requests that are allowed, but whose result is almost surely not what was meant.

use crate::Options;
use crate::export::Checked;

/// Each is one line, with the way out.
pub(super) fn of_picture(checked: &Checked, options: &Options) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut panels = checked.raster().into_iter().flat_map(|raster| raster.still());
    if options.sharp
        && panels.any(|panel| (0..2).any(|axis| panel.fittings[axis].pixels < panel.cells(axis)))
    {
        warnings.push("cells are smaller than a pixel, so --sharp leaves most of them out; use the depth auto".into());
    }
    warnings
}
