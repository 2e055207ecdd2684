//! Seeded requests of several options each, drawn from the table of options. Every format must show
//! the same picture, and an option must leave alone what is not its business.

mod cutting;
mod generator;
mod invariants;
mod known;
pub mod pictures;
mod rasters;
mod refusals;
pub mod request;
pub mod runner;
mod values;
pub mod vectors;

use fractal_export::Format;

/// What is wrong with a request's files, if anything.
pub type Verdict = Result<(), String>;

#[test]
fn options_work_together_in_every_format() {
    let tally = runner::run(&[
        ("refusals", |trial| refusals::check(trial)),
        ("rasters", rasters::check),
        ("SVG", |trial| vectors::check(trial, &vectors::RESVG)),
        ("DXF", cutting::check),
        ("colours", invariants::colors_move_nothing),
        ("marks", invariants::marks_move_no_cell),
    ]);

    for &format in Format::ALL {
        let least_share = match format {
            // Other programs draw these, in `outside`.
            Format::Pdf | Format::Eps => continue,
            // These refuse shades.
            Format::Text | Format::Pbm => 0.2,
            _ => 0.6,
        };
        tally.assert_compared(format, least_share);
    }
    tally.assert_every_option_was_compared();
}
