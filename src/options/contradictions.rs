//! Options that are wrong whatever the picture and the format.

use super::{Length, Options};
use crate::error::{Request, Result};

impl Options {
    pub(crate) fn check(&self) -> Result<()> {
        let has_zero_scale = self.scale.is_some_and(|(width, height)| width == 0 || height == 0);
        let faults = [
            (self.outline && self.flat, Request::Excludes("outline", "flat")),
            (self.animate && self.crop.is_some(), Request::Excludes("animate", "crop")),
            (self.invert && self.color_by.is_some(), Request::Excludes("invert", "color-by")),
            (self.invert && self.palette.is_some(), Request::Excludes("invert", "palette")),
            (has_zero_scale, Request::Zero("scale")),
            (self.dpi == Some(0), Request::Zero("dpi")),
            (self.delay == Some(0), Request::Zero("delay")),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(applies, _)| *applies) {
            return Err(fault.error());
        }
        [self.width, self.height].into_iter().flatten().try_for_each(Length::check)?;
        // XML 1.0 cannot hold these even when escaped, and a title should be the same in every format.
        let is_forbidden =
            |c: &char| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(*c);
        let forbidden = self.title.iter().flat_map(|title| title.chars()).find(is_forbidden);
        forbidden.map_or(Ok(()), |character| Err(Request::TitleCharacter(character).error()))
    }
}
