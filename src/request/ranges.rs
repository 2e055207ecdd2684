//! Values that a method's types allow, and that no option takes.

use crate::error::{Error, Result, key, words};
use crate::geometry::Length;
use crate::options::{Options, read};
use crate::values::Sheet;

const MOST_GRID_STEPS: usize = 8;

pub(super) fn check(options: &Options) -> Result<()> {
    check_counts(options)?;
    check_lengths(options)?;
    check_steps(&options.grid_steps).map_err(|error| error.for_option(key::GRID_STEP))?;
    if let Some(characters) = &options.chars {
        characters.check().map_err(|error| error.for_option(key::CHARS))?;
    }
    Ok(())
}

fn check_counts(options: &Options) -> Result<()> {
    let zeros = [
        (key::SCALE, options.scale.is_some_and(|scale| scale.smaller() == 0)),
        (key::SHEET, options.sheet == Some(Sheet::Columns(0))),
        (key::GRID_STEP, options.grid_steps.contains(&0)),
        (key::DPI, options.dpi == Some(0)),
        (key::DELAY, options.delay == Some(0)),
        (key::HOLD, options.hold == Some(0)),
    ];
    if let Some((key, _)) = zeros.into_iter().find(|&(_, is_zero)| is_zero) {
        let cause = format!("a {} of 0 is not possible", key.name);
        return Err(Error::invalid(cause, "use 1 or more").for_option(key));
    }
    if let Some(count) = options.frames {
        read::frames(&count.to_string())
            .map_err(|error| error.at(key::FRAMES).for_option(key::FRAMES))?;
    }
    Ok(())
}

fn check_lengths(options: &Options) -> Result<()> {
    let thicknesses =
        [(key::GROW, options.grow), (key::LINE, options.line), (key::FONT_SIZE, options.font_size)];
    for (key, length) in thicknesses {
        length.map_or(Ok(()), Length::check_positive).map_err(|error| error.for_option(key))?;
    }
    options.lengths().try_for_each(Length::check)
}

fn check_steps(steps: &[u64]) -> Result<()> {
    if steps.len() > MOST_GRID_STEPS {
        let count = steps.len();
        let cause = format!("the grid has {count} steps; at most {MOST_GRID_STEPS} are allowed");
        return Err(Error::limit(cause, "give the sides of the squares, such as 1,10"));
    }
    let misfit = steps.array_windows().find(|[finer, step]| !step.is_multiple_of(*finer));
    if let Some([finer, step]) = misfit {
        let cause = words!("the step {step} of {} is no multiple of {finer}", key::GRID_STEP);
        let hint = "give the finest step first, and then multiples of it, such as 1,5,10";
        return Err(Error::invalid(cause, hint));
    }
    Ok(())
}
