//! The words in a PDF and their places, as poppler reads them back.

use std::collections::BTreeMap;

use crate::library::definitions::hilbert;
use crate::library::routes::{closed, open, peano};
use crate::support::folder::{Folder, Outcome};
use crate::support::oracle::bitmap;

/// Each word by the square that holds all of it. Squares are so many CSS pixels long.
fn words_by_square(line: &str, side: f64) -> BTreeMap<(u64, u64), String> {
    let folder = Folder::new();
    folder.run(&format!("{line} a.pdf")).succeeds();
    let page = Outcome::of(folder.program("pdftotext").args(["-bbox", "a.pdf", "-"])).prints();

    let mut words = BTreeMap::new();
    for word in page.lines().filter(|line| line.contains("<word ")) {
        let fields: Vec<&str> = word.split('"').collect();
        let [left, top, right, bottom] =
            [1, 3, 5, 7].map(|at| fields[at].parse::<f64>().unwrap() / 0.75 / side);
        let square = (((left + right) / 2.0) as u64, ((top + bottom) / 2.0) as u64);
        assert!(left as u64 == right as u64 && ((left + right) / 2.0).fract() > 0.45, "{word}");
        let text = fields[8].trim_start_matches('>').trim_end_matches("</word>");
        assert_eq!(words.insert(square, text.into()), None, "{word}");
    }
    words
}

#[test]
#[ignore = "needs poppler"]
fn each_cell_says_its_row_and_column() {
    let words = words_by_square("carpet 2 --scale 60 --grid --cell-label ({y},{x})", 60.0);
    let expected =
        (0..81).map(|place| (place % 9, place / 9)).map(|(x, y)| ((x, y), format!("({y},{x})")));
    assert_eq!(words, expected.collect());
}

#[test]
#[ignore = "needs poppler"]
fn the_order_is_the_index_of_each_curve() {
    for (job, step, points) in [
        ("hilbert 3", 3, open(&bitmap("hilbert", 3), hilbert)),
        ("peano 2", 3, open(&bitmap("peano", 2), peano)),
        ("moore 3", 3, closed(&bitmap("moore", 3), 1)),
    ] {
        let line = format!(
            "{job} --scale 20 --line 3px --grid-step {step} --cell-label {{order}} --number-from 1"
        );
        let expected =
            points.into_iter().zip(1..).map(|(point, rank): (_, u32)| (point, rank.to_string()));
        assert_eq!(words_by_square(&line, 60.0), expected.collect(), "{job}");
    }

    let deep =
        words_by_square("hilbert 20 --width 480 --grid-step 393216 --cell-label {order}", 60.0);
    let points = open(&bitmap("hilbert", 3), hilbert).into_iter().zip(0..);
    assert_eq!(deep, points.map(|(point, rank): (_, u32)| (point, rank.to_string())).collect());
}

#[test]
#[ignore = "needs poppler"]
fn each_cell_says_its_ink() {
    let words = words_by_square("pascal-3 2 --scale 60 --font-size 20 --cell-label {ink}", 60.0);
    let pascal = bitmap("pascal-3", 2);
    assert_eq!(words.len(), 81);
    assert!(words.iter().all(|(&(x, y), word)| *word == pascal.ink(x, y).to_string()));
}
