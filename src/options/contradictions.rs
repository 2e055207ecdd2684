//! Options that are wrong whatever the picture and the format.

use super::{Fit, Length, Options, Sheet};
use crate::error::{Request, Result, Value};

impl Options {
    /// The checks of the options that decide the page, which every format takes.
    pub(crate) fn check_page(&self) -> Result<()> {
        let has_zero_scale = self.scale.is_some_and(|(width, height)| width == 0 || height == 0);
        let has_both_sides = self.page.is_some() || (self.width.is_some() && self.height.is_some());
        first_fault([
            (self.page.is_some() && self.width.is_some(), Request::Excludes("size", "width")),
            (self.page.is_some() && self.height.is_some(), Request::Excludes("size", "height")),
            (self.sheet.is_some() && self.crop.is_some(), Request::Excludes("sheet", "crop")),
            (self.auto_depth && self.crop.is_some(), Request::Excludes("auto", "crop")),
            (self.auto_depth && self.sheet.is_some(), Request::Excludes("auto", "sheet")),
            (self.auto_depth && !self.is_sized(), Request::AutoWithoutSize),
            (self.fit.is_some() && !has_both_sides, Request::FitWithoutSides),
            (self.sheet == Some(Sheet::Columns(0)), Request::Zero("sheet")),
            (has_zero_scale, Request::Zero("scale")),
        ])?;
        self.lengths().try_for_each(Length::check)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.check_page()?;
        first_fault([
            (self.outline && self.flat, Request::Excludes("outline", "flat")),
            (self.animate && self.crop.is_some(), Request::Excludes("animate", "crop")),
            (self.sheet.is_some() && self.animate, Request::Excludes("sheet", "animate")),
            (self.invert && self.color_by.is_some(), Request::Excludes("invert", "color-by")),
            (self.invert && self.palette.is_some(), Request::Excludes("invert", "palette")),
            (self.dpi == Some(0), Request::Zero("dpi")),
            (self.delay == Some(0), Request::Zero("delay")),
            (self.grow.is_some() && self.fit == Some(Fit::Cover), Request::GrowthCutOff),
        ])?;
        self.grow.map_or(Ok(()), Length::check)?;
        if let Some(length) = self.grow.filter(|length| length.css_pixels() == 0.0) {
            return Err(Value::LengthNotPositive(length.to_string()).error());
        }
        // XML 1.0 cannot hold these even when escaped, and a title should be the same in every format.
        let is_forbidden =
            |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
        let forbidden = self.title.iter().flat_map(|title| title.chars()).find(is_forbidden);
        forbidden.map_or(Ok(()), |character| Err(Request::TitleCharacter(character).error()))
    }
}

fn first_fault(faults: impl IntoIterator<Item = (bool, Request)>) -> Result<()> {
    faults.into_iter().find(|(applies, _)| *applies).map_or(Ok(()), |(_, fault)| Err(fault.error()))
}
