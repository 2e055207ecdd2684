//! Options that mean nothing to a format, and options that are wrong whatever the picture.

use super::{Options, Outline, ROWS, read};
use crate::error::key::{self, Key};
use crate::error::{Error, Result, Words, words};
use crate::geometry::Length;
use crate::values::{Characters, ColorBy, Feature, Fit, Sheet};

/// Why an option that is set has no effect.
#[derive(Clone, Copy)]
pub(crate) enum Unused {
    FormatLacks(Feature),
    With(Outline),
    /// Any one of them would do.
    Without(&'static [Key]),
    NothingToColor {
        has_holes: bool,
    },
}

impl Options {
    fn has(&self, key: Key) -> bool {
        ROWS.iter().any(|row| row.key == key && (row.is_set)(self))
    }

    fn draws(&self, outline: Outline) -> bool {
        match outline {
            Outline::Hairline => self.is_hairline(),
            Outline::Any => self.outline && !self.is_overlay(),
        }
    }

    /// Whether an option that others exclude has an effect here after all.
    fn is_exception(&self, key: Key) -> bool {
        // The one keeps text as outlines, and the other has a boundary.
        (key == key::FLAT && self.has_text()) || (key == key::INVERT && self.outline)
    }

    /// Unsets the options that mean nothing to a format with these features, and lists them.
    pub(crate) fn restrict(&mut self, features: &[Feature]) -> Vec<(Key, Unused)> {
        // Any format with pixels uses the resolution to count those of a physical length.
        let counts_pixels = self.is_physical() && Feature::Pixels.is_among(features);
        // Only a hairline needs vectors.
        let is_thick = self.outline_width().is_some() && Feature::Lines.is_among(features);
        let is_lacking = |&feature: &Feature| {
            !(feature.is_among(features)
                || (feature == Feature::Dpi && counts_pixels)
                || (feature == Feature::Vectors && is_thick))
        };
        let mut idle =
            self.unset_where(|_, usage| usage.needs.filter(is_lacking).map(Unused::FormatLacks));
        self.outline |= Feature::are_only_paths(features) && self.line.is_none();
        idle.extend(self.unset_where(|options, usage| {
            let others = usage.idle_without;
            let is_alone = !others.is_empty() && !others.iter().any(|&other| options.has(other));
            let with = usage.idle_with.filter(|&outline| options.draws(outline)).map(Unused::With);
            with.or(is_alone.then_some(Unused::Without(others)))
        }));
        idle
    }

    fn unset_where(
        &mut self,
        reason: impl Fn(&Self, &super::Usage) -> Option<Unused>,
    ) -> Vec<(Key, Unused)> {
        let mut unset = Vec::new();
        for row in ROWS {
            if (row.is_set)(self)
                && let Some(idle) = reason(self, &row.usage)
            {
                (row.unset)(self);
                unset.push((row.key, idle));
            }
        }
        unset
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.check_pairs()?;
        self.check_values()
    }

    fn check_pairs(&self) -> Result<()> {
        use key::{COLOR_BY, CROP, DEPTH, FIT, GAP, GROW, HEIGHT, LINE, SHEET, SIZE, WIDTH};
        let refuse = |key: Key, fault: Words, hint: Words| {
            Err(Error::invalid(words!("{} {}", key, fault), hint).for_option(key))
        };
        for row in ROWS.iter().filter(|row| (row.is_set)(self)) {
            let clashes = |pair: &&(Key, &str)| self.has(pair.0) && !self.is_exception(pair.0);
            if let Some((other, hint)) = row.usage.excludes.iter().find(clashes) {
                return refuse(row.key, words!("excludes {}", *other), hint.into());
            }
        }
        let has_both_sides = self.page.is_some() || (self.width.is_some() && self.height.is_some());
        if self.auto_depth && !self.is_sized() {
            refuse(
                DEPTH,
                "needs a size to fit".into(),
                words!("add {}, {} or {}", SIZE, WIDTH, HEIGHT),
            )
        } else if self.fit.is_some() && !has_both_sides {
            refuse(
                FIT,
                "needs both sides of the page".into(),
                words!("give {}, or {} with {}", SIZE, WIDTH, HEIGHT),
            )
        } else if self.is_overlay() && self.line.is_none() {
            let hint = words!("add {}, and write any format but text", LINE.with("2px"));
            refuse(
                SHEET,
                words!("overlay needs {}, or the last picture would hide the others", LINE),
                hint,
            )
        } else if self.is_overlay() && self.color_by.is_some() {
            refuse(
                COLOR_BY,
                "excludes an overlay, which gives each picture one colour".into(),
                "leave it out".into(),
            )
        } else if self.zoom && self.color_by == Some(ColorBy::Path) {
            let hint = words!("use {}, or {}", COLOR_BY.with("copy"), key::ANIMATE);
            refuse(
                COLOR_BY,
                words!("path excludes {}, in which its colours would jump", key::ZOOM),
                hint,
            )
        } else if self.is_overlay() && self.gap.is_some() {
            refuse(
                GAP,
                "excludes an overlay, whose pictures share one box".into(),
                "leave it out".into(),
            )
        } else if self.grow.is_some() && self.fit == Some(Fit::Cover) {
            let hint =
                words!("use {}, with {} for a part of the picture", FIT.with("contain"), CROP);
            refuse(GROW, "needs the whole outline, and covering the page cuts it off".into(), hint)
        } else {
            Ok(())
        }
    }

    /// Refuses the values that a method's types allow, and that text could not have.
    fn check_values(&self) -> Result<()> {
        let zeros = [
            (key::SCALE, self.scale.is_some_and(|scale| scale.smaller() == 0)),
            (key::SHEET, self.sheet == Some(Sheet::Columns(0))),
            (key::GRID_STEP, self.grid_steps.contains(&0)),
            (key::DPI, self.dpi == Some(0)),
            (key::DELAY, self.delay == Some(0)),
            (key::HOLD, self.hold == Some(0)),
        ];
        if let Some((key, _)) = zeros.into_iter().find(|&(_, is_zero)| is_zero) {
            let cause = format!("a {} of 0 is not possible", key.name);
            return Err(Error::invalid(cause, "use 1 or more").for_option(key));
        }
        if let Some(count) = self.frames {
            read::frames(&count.to_string())
                .map_err(|error| error.at(key::FRAMES).for_option(key::FRAMES))?;
        }
        for (key, length) in
            [(key::GROW, self.grow), (key::LINE, self.line), (key::FONT_SIZE, self.font_size)]
        {
            length.map_or(Ok(()), Length::check_positive).map_err(|error| error.for_option(key))?;
        }
        self.lengths().try_for_each(Length::check)?;
        check_steps(&self.grid_steps)?;
        self.chars
            .as_ref()
            .map_or(Ok(()), Characters::check)
            .map_err(|error| error.for_option(key::CHARS))
    }
}

fn check_steps(steps: &[u64]) -> Result<()> {
    const MOST_STEPS: usize = 8;
    let refusal = if steps.len() > MOST_STEPS {
        let cause = format!("the grid has {} steps; at most {MOST_STEPS} are allowed", steps.len());
        Error::limit(cause, "give the sides of the squares, such as 1,10")
    } else if let Some(&[finer, step]) =
        steps.array_windows().find(|[finer, step]| !step.is_multiple_of(*finer))
    {
        let cause = words!("the step {step} of {} is no multiple of {finer}", key::GRID_STEP);
        Error::invalid(
            cause,
            "give the finest step first, and then multiples of it, such as 1,5,10",
        )
    } else {
        return Ok(());
    };
    Err(refusal.for_option(key::GRID_STEP))
}
