//! The page and the inks of the formats that are made for print.

use crate::color::Color;
use crate::drawing::Drawing;
use crate::error::phrase::grouped;
use crate::error::{Error, Result};
use crate::geometry::Axes;

const POINTS_PER_PIXEL: f64 = 0.75;
/// The largest page that readers allow, in points.
const LONGEST_PAGE: f64 = 14_400.0;

/// Each channel runs from 0 to 1.
pub(crate) enum DeviceColor {
    /// A press prints grey with black ink alone, but the same in RGB with all four.
    Grey(f32),
    Rgb([f32; 3]),
}

impl From<Color> for DeviceColor {
    fn from(color: Color) -> Self {
        let [red, green, blue, _] = color.channels().map(|channel| f32::from(channel) / 255.0);
        if red == green && green == blue { Self::Grey(red) } else { Self::Rgb([red, green, blue]) }
    }
}

fn asked_points(drawing: &Drawing) -> Axes<f64> {
    drawing.page.size.map(|length| length.css_pixels() * POINTS_PER_PIXEL)
}

/// Refuses a page that is too large, and may not shrink.
pub(crate) fn check(format: &'static str, drawing: &Drawing) -> Result<()> {
    let points = asked_points(drawing).larger().round();
    if drawing.is_sized && points > LONGEST_PAGE {
        let [points, longest] = [points, LONGEST_PAGE].map(|length| grouped(length as u128));
        return Err(Error::limit(
            format!("the page is {points} pt long; {format} holds at most {longest}"),
            format!("keep both sides within {}in, or write SVG", LONGEST_PAGE / 72.0),
        ));
    }
    Ok(())
}

/// The page's width and height.
pub(crate) fn points(drawing: &Drawing) -> Axes<f64> {
    let size = asked_points(drawing);
    size * (LONGEST_PAGE / size.larger()).min(1.0)
}
