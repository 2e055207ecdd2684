//! Fitting panels, gaps and margins into a page.
//!
//! Pictures have a size of their own, and are enlarged by a factor across and one down. Some
//! spaces grow with them and some do not, so each side of the page is a linear function of the two
//! factors, which is solved for the sides that were given.

use std::ops::{Add, Mul};

use super::snap::{Slots, follow};
use super::{Bounds, Extent, Insets, Layout, Place, Span};
use crate::bitmap::Rect;
use crate::error::{Error, Result, SUBJECT};
use crate::key;
use crate::length::{CSS_DPI, Length};
use crate::math::gcd;
use crate::options::{BILLION, Fit, Margin, Options, Sheet, Space};
use crate::pattern::{CellShape, Turn};

/// The width, before any turn, of a picture whose cells cannot be pixels, if it has neither a size nor a scale.
const USUAL_WIDTH: f64 = 1024.0;

/// Past this, a picture that is cut off has cells that can no longer be placed exactly.
const LONGEST_CUT_BOX: f64 = (1_u64 << 40) as f64;

/// Absorbs the noise of a quotient that should be whole.
pub(crate) const NOISE: f64 = 1e-9;

/// What decides a picture's shape.
#[derive(Clone, Copy)]
pub(crate) struct PictureShape {
    pub window: Rect,
    pub shape: CellShape,
    pub turn: Turn,
}

impl PictureShape {
    /// The pixels that the scale stands for, and those of a cell, when the picture is alone.
    fn unit_and_cell(self, options: &Options) -> [[f64; 2]; 2] {
        let usual = match self.shape {
            CellShape::Square => 1.0,
            shape => {
                USUAL_WIDTH
                    / (self.turn.size([self.window.width, self.window.height])[0] as f64
                        * shape.size()[0])
            }
        };
        let [across, down] = options.scale.map_or([usual; 2], |(x, y)| [x, y].map(f64::from));
        let [width, height] = self.turn.size(self.shape.size());
        [[across, down], [across * width, down * height]]
    }

    fn size(self, options: &Options) -> [f64; 2] {
        let [_, [across, down]] = self.unit_and_cell(options);
        [self.window.width as f64 * across, self.window.height as f64 * down]
    }

    /// The largest factor up to `factor` that gives whole pixels a cell, in the scale's proportion.
    fn whole_factor(self, factor: f64, options: &Options) -> f64 {
        let (across, down) = options.scale.unwrap_or((1, 1));
        let common = gcd(across.into(), down.into()) as u32;
        let step = f64::from(across / common) / self.unit_and_cell(options)[1][0];
        (factor / step + NOISE).floor() * step
    }
}

/// A length in pixels: so much of each factor, and a fixed part.
#[derive(Clone, Copy, Default)]
struct Linear {
    factors: [f64; 2],
    fixed: f64,
}

impl Linear {
    fn along(axis: usize, pixels: f64) -> Self {
        Self { factors: [0, 1].map(|other| if other == axis { pixels } else { 0.0 }), fixed: 0.0 }
    }

    fn fixed(pixels: f64) -> Self {
        Self { fixed: pixels, ..Self::default() }
    }

    fn at(self, [across, down]: [f64; 2]) -> f64 {
        self.factors[0] * across + self.factors[1] * down + self.fixed
    }

    /// The one factor for both axes that makes this so long.
    fn factor_for(self, pixels: f64) -> f64 {
        (pixels - self.fixed) / (self.factors[0] + self.factors[1])
    }
}

impl Add for Linear {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            factors: [0, 1].map(|axis| self.factors[axis] + other.factors[axis]),
            fixed: self.fixed + other.fixed,
        }
    }
}

impl Mul<f64> for Linear {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { factors: self.factors.map(|part| part * times), fixed: self.fixed * times }
    }
}

/// `margin_cells` replaces the margin, where that is rounded to whole cells.
pub(super) fn arrange(
    pictures: &[PictureShape],
    margin_cells: Option<u64>,
    options: &Options,
    is_raster: bool,
    insets: Insets,
) -> Result<Layout> {
    let dpi = options.dpi.filter(|_| is_raster).map_or(CSS_DPI, f64::from);
    let pixels = |length: Length| {
        if is_raster { length.to_pixels(dpi).round() } else { length.css_pixels() }
    };
    let asked = options.page.map_or([options.width, options.height], |size| size.0.map(Some));
    let given = asked.map(|length| length.map(pixels));
    let fit =
        options.fit.unwrap_or(if options.page.is_some() { Fit::Contain } else { Fit::Stretch });

    let counts = counts(pictures.len(), options.sheet);
    let sizes: Vec<[f64; 2]> = pictures.iter().map(|picture| picture.size(options)).collect();
    let panel = [0, 1].map(|axis| sizes.iter().map(|size| size[axis]).fold(0.0, f64::max));
    let widest = pictures[sizes.iter().position(|size| size[0] == panel[0]).unwrap_or(0)];
    let space = |space: Margin, width: Linear| {
        [0, 1].map(|axis| match space.0 {
            Space::Cells(cells) => {
                Linear::along(axis, cells as f64 * widest.unit_and_cell(options)[0][axis])
            }
            Space::Billionths(share) => width * (share as f64 / BILLION as f64),
            Space::Length(length) => Linear::fixed(pixels(length.into())),
        })
    };
    let gap = space(options.gap.unwrap_or(Margin::percent(5.0)), Linear::along(0, panel[0]));
    let content = [0, 1].map(|axis| {
        Linear::along(axis, panel[axis] * counts[axis] as f64)
            + gap[axis] * (counts[axis] - 1) as f64
    });
    let margin = margin_cells.map_or(options.margin.unwrap_or_default(), Margin::cells);
    let margin = match (given[0], margin.0) {
        // Where the picture is cut off, a percentage refers to the part that shows.
        (Some(width), Space::Billionths(share)) if fit == Fit::Cover => {
            space(margin, Linear::fixed(width / (1.0 + 2.0 * share as f64 / BILLION as f64)))
        }
        _ => space(margin, content[0]),
    };
    let text = insets.map(|[before, after]| before + after);
    let total = [0, 1].map(|axis| {
        content[axis] + margin[axis] * 2.0 + Linear::fixed(text[axis] * counts[axis] as f64)
    });

    let factors = solve(total, given, fit, |factor| widest.whole_factor(factor, options))?;
    // A side that was not given grows to hold panels of a pixel.
    let least = |axis: usize| if is_raster && given[axis].is_none() { 1.0 } else { 0.0 };
    let slot = [0, 1].map(|axis| (panel[axis] * factors[axis]).max(least(axis)));
    let pitch = [0, 1].map(|axis| slot[axis] + text[axis] + gap[axis].at(factors));
    let content =
        [0, 1].map(|axis| slot[axis] + text[axis] + pitch[axis] * (counts[axis] - 1) as f64);
    let page =
        [0, 1].map(|axis| given[axis].unwrap_or(content[axis] + 2.0 * margin[axis].at(factors)));
    let inside: Bounds = [0, 1].map(|axis| {
        let start = margin[axis].at(factors);
        Span { start: start + insets[axis][0], length: page[axis] - 2.0 * start - text[axis] }
    });
    for axis in [0, 1].into_iter().filter(|&axis| given[axis].is_some()) {
        let room = if counts[axis] > 1 {
            slot[axis].min(inside[axis].length)
        } else {
            inside[axis].length
        };
        if room <= if is_raster { 1.0 - NOISE } else { 0.0 } {
            return Err(no_room());
        } else if fit == Fit::Cover && content[axis] > LONGEST_CUT_BOX {
            return Err(Error::limit(
                format!("{SUBJECT} is too long and thin to cover the page"),
                format!("use a smaller depth, or {}", key::CROP),
            ));
        }
    }

    let slots = [0, 1].map(|axis| Slots {
        first: Span {
            start: (page[axis] - content[axis]) / 2.0 + insets[axis][0],
            length: slot[axis],
        },
        pitch: pitch[axis],
        count: counts[axis],
    });
    let page_pixels = page.map(|side| side.round() as u64);
    let snapped = [0, 1].map(|axis| {
        let exact_gap = (gap[axis].factors == [0.0; 2]).then_some(gap[axis].fixed + text[axis]);
        (is_raster && counts[axis] > 1).then(|| slots[axis].snapped(exact_gap, page_pixels[axis]))
    });
    let place = |(index, size): (usize, &[f64; 2])| -> Place {
        let mut contained = (panel[0] / size[0]).min(panel[1] / size[1]);
        let whole = pictures[index].whole_factor(contained * factors[0], options);
        if fit == Fit::Whole && whole > 0.0 {
            contained = whole / factors[0];
        }
        let area =
            [(0, index % counts[0]), (1, index / counts[0] % counts[1])].map(|(axis, position)| {
                let length = size[axis] * contained * factors[axis];
                let slot = slots[axis].slot(position);
                let span = Span { start: slot.start + (slot.length - length) / 2.0, length };
                snapped[axis].map_or(span, |snapped| {
                    follow(span, slot, snapped.slot(position), page_pixels[axis])
                })
            });
        Place {
            area,
            cells: [pictures[index].window.width, pictures[index].window.height],
            margin: 0,
        }
    };
    let places = sizes.iter().enumerate().map(place).collect();
    let sides = [0, 1].map(|axis| {
        // A side that follows from the other takes its unit.
        let derived = || match (asked[1 - axis], given[1 - axis]) {
            (Some(other), Some(pixels)) => other.times(page[axis] / pixels),
            _ => Length::from_pixels(page[axis]),
        };
        let cells = pictures
            .iter()
            .map(|picture| [picture.window.width, picture.window.height][axis])
            .max();
        let pixels = page[axis].round().max(1.0) as u128;
        Extent {
            length: asked[axis].unwrap_or_else(derived),
            pixels,
            cells: cells.unwrap_or(0).into(),
        }
    });
    let spare = |axis: usize| {
        let unused = inside[axis].length + text[axis] - content[axis];
        given[axis].map(|_| unused.max(0.0) / counts[axis] as f64)
    };
    Ok(Layout {
        is_raster,
        columns: counts[0],
        panel: [0, 1].map(|axis| slot[axis].min(inside[axis].length)),
        spare_width: spare(0),
        spare_height: spare(1),
        sides,
        gaps: [0, 1].map(|axis| match snapped[axis] {
            Some(slots) => Some(slots.pitch - slots.first.length),
            None => (counts[axis] > 1).then(|| gap[axis].at(factors)),
        }),
        has_margin_in_cells: margin_cells.is_some(),
        bounds: sides.map(|side| Span { start: 0.0, length: side.in_pixels(is_raster) }),
        places,
        visible: (fit == Fit::Cover).then_some(inside),
    })
}

pub(super) fn no_room() -> Error {
    let hint = format!("use a larger size, or a smaller {} or {}", key::MARGIN, key::GAP);
    Error::invalid(format!("the page has no room left for {SUBJECT}"), hint)
}

/// The panels across and down.
fn counts(pictures: usize, sheet: Option<Sheet>) -> [usize; 2] {
    let columns = match sheet {
        Some(Sheet::Overlay) => return [1, 1],
        None | Some(Sheet::Row) => pictures,
        Some(Sheet::Column) => 1,
        Some(Sheet::Columns(count)) => pictures.min(count as usize),
    };
    [columns, pictures.div_ceil(columns)]
}

/// The factors across and down that give `total` the sides that were `given`.
fn solve(
    total: [Linear; 2],
    given: [Option<f64>; 2],
    fit: Fit,
    whole: impl Fn(f64) -> f64,
) -> Result<[f64; 2]> {
    let [across, down] =
        [0, 1].map(|axis| given[axis].map(|pixels| total[axis].factor_for(pixels)));
    let factors = match (across, down, fit) {
        (Some(across), Some(_), Fit::Stretch) => {
            let rest = given[1].unwrap_or(0.0) - total[1].at([across, 0.0]);
            [across, rest / total[1].factors[1]]
        }
        (Some(across), Some(down), Fit::Cover) => [across.max(down); 2],
        (Some(across), Some(down), _) => [across.min(down); 2],
        _ => [across.or(down).unwrap_or(1.0); 2],
    };
    if !factors.iter().all(|&factor| factor > 0.0) {
        return Err(no_room());
    } else if !factors.iter().all(|factor| factor.is_finite()) {
        return Err(super::side_error("too long to count in 64 bits"));
    }
    match whole(factors[0]) {
        _ if fit != Fit::Whole => Ok(factors),
        0.0 => Err(Error::invalid(
            format!("{SUBJECT} does not fit the page at one whole pixel a cell"),
            format!(
                "use a smaller depth, {}, a larger size, or {}",
                key::DEPTH,
                key::FIT.with("contain")
            ),
        )),
        factor => Ok([factor; 2]),
    }
}
