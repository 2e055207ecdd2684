//! The depth that `auto` picks.

use fractal_export::{Exporter, Format};

use crate::support::oracle::{bitmap, options};

fn depth(pattern: &str, line: &str) -> u32 {
    Exporter::with_options(&bitmap(pattern, 0), &options(line)).auto_depth(true).depth().unwrap()
}

#[test]
fn with_no_size_it_is_the_deepest_within_1024_pixels() {
    for (pattern, line, expected) in [
        ("carpet", "", 6),
        ("carpet", "scale=4", 5),
        ("carpet", "scale=1x13", 3),
        ("gasket", "", 10),
        ("gasket", "margin=20px", 10),
        ("sierpinski", "", 7),
        ("cantor", "", 6),
    ] {
        assert_eq!(depth(pattern, line), expected, "{pattern} {line}");
    }
}

#[test]
fn text_with_no_size_keeps_to_80_columns() {
    for (pattern, line, columns) in
        [("carpet", "", 27), ("gasket", "", 64), ("gasket", "scale=2x1", 64), ("triangle", "", 47)]
    {
        let bitmap = bitmap(pattern, 0);
        let exporter = Exporter::with_options(&bitmap, &options(line)).auto_depth(true);
        assert_eq!(exporter.check(Format::Text).unwrap().width(), columns, "{pattern} {line}");
    }
}

#[test]
#[cfg(feature = "fonts")]
fn cells_stay_large_enough_for_a_line_and_for_marks() {
    for (pattern, line, expected) in [
        ("carpet", "grid", 3),
        ("carpet", "grid width=1400", 4),
        ("carpet", "grid grid-step=3", 4),
        ("carpet", "grid width=30", 1),
        ("carpet", "grid scale=2", 5),
        ("carpet", "numbers", 3),
        ("carpet", "outline line=1px", 4),
        ("hilbert", "line=2px", 5),
        ("hilbert", "line=20px width=800", 3),
    ] {
        assert_eq!(depth(pattern, line), expected, "{pattern} {line}");
    }
}
