//! Released labels and numbers. They keep their place, and all around them keeps its pixels.

use fractal_export::{Color, Format};

use crate::library::marks::with_figure;
use crate::support::pins::Pin;
use crate::support::pixels;

/// A pattern, its depths and its options.
type Figure = (&'static str, &'static [u32], &'static str);

const PINS: &[(Figure, Pin)] = &[
    (
        ("carpet", &[2], "label={pattern}|{depth}"),
        Pin { size: (558, 605), text: &[[225, 572, 331, 597]], hash: "c44836dbb60562d5" },
    ),
    (
        ("triangle", &[2], "label={width}x{height},|{filled} width=300 font-size=20"),
        Pin { size: (300, 193), text: &[[101, 168, 198, 185]], hash: "a6d0d0e20b4e07f2" },
    ),
    (
        ("sierpinski", &[1, 3], "sheet=row size=400x240 label=({letter})"),
        Pin {
            size: (400, 240),
            text: &[[88, 198, 106, 211], [293, 198, 311, 211]],
            hash: "b29164cb2d05941c",
        },
    ),
    (
        ("vicsek", &[2], "numbers scale=30"),
        Pin {
            size: (288, 289),
            text: &[[29, 3, 276, 13], [4, 29, 11, 279]],
            hash: "741aa034150d274b",
        },
    ),
    (
        ("carpet", &[9], "numbers grid crop=95,20,12,6 scale=40 label=Ωж font-size=10pt"),
        Pin {
            size: (507, 284),
            text: &[[39, 4, 498, 14], [5, 35, 20, 245], [256, 267, 277, 276]],
            hash: "7325e0d4e7c7f485",
        },
    ),
    (
        ("hilbert", &[1, 2], "sheet=overlay line=2px width=240 palette=navy,teal label=n={depth}"),
        Pin { size: (240, 269), text: &[[104, 249, 135, 260]], hash: "e69d6ec9030bb4f1" },
    ),
];

#[test]
fn released_text_keeps_its_place() {
    for (figure, pin) in PINS {
        let picture = with_figure(figure, |exporter| {
            pixels::picture(&exporter.clone().label_color(Color::rgb(255, 0, 255)), Format::Png)
        });
        pin.assert_matches(picture, &format!("{figure:?}"));
    }
}
