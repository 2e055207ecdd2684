use std::collections::HashSet;

use fractal_export::ColorBy;

use crate::support::folder::{Folder, Outcome};
use crate::support::oracle::Scene;
use crate::support::painting::{BLACK, Painting, WHITE};
use crate::support::{colors, pixels};

fn colors_of(line: &str) -> HashSet<[u8; 4]> {
    let file = Folder::new().run(&format!("{line} -f png")).succeeds();
    pixels::decode(&file).pixels().map(|pixel| pixel.0).collect()
}

#[test]
fn each_colouring_reaches_every_output_in_either_spelling() {
    let (folder, scene) = (Folder::new(), Scene::new(colors::rules(colors::PASCAL), 3));
    for (option, by) in [
        ("", ColorBy::Symbol),
        ("--color-by symbol", ColorBy::Symbol),
        ("--color-by level", ColorBy::Level),
        ("--colour-by copy", ColorBy::Copy),
    ] {
        let palette = vec![[255, 0, 0, 255], [0, 128, 128, 255], [1, 2, 3, 255]];
        let painting = Painting { palette, ..Painting::new(scene.clone(), by) };
        let line = format!(
            "pascal-3 3 a.png a.svg - --scale 1 {option} --palette 'Red, teal,rgb(1, 2, 3)'"
        );
        assert_eq!(folder.run(&line).prints(), scene.text());
        colors::assert_exact(&pixels::decode(&folder.read("a.png")), &painting, 0.0);
        colors::assert_exact(&pixels::draw_svg(&folder.read("a.svg"), None), &painting, 0.0);
    }
}

#[test]
fn inks_differ_unless_a_foreground_is_given_alone() {
    let (red, blue, lime) = ([255, 0, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255]);
    assert_eq!(colors_of("pascal-3 2").len(), 3);
    assert_eq!(colors_of("hilbert 2"), [WHITE, BLACK].into());
    assert_eq!(colors_of("pascal-3 2 --fg lime"), [WHITE, lime].into());
    assert_eq!(colors_of("pascal-3 2 --invert"), [WHITE, BLACK].into());
    assert_eq!(colors_of("pascal-3 2 --fg lime --palette red,blue -q"), [WHITE, red, blue].into());
}

#[test]
fn a_scheme_gives_each_copy_its_own_colour_short_of_black_and_white() {
    for option in ["", "--palette viridis", "--palette Magma", "--palette tableau10"] {
        let colors = colors_of(&format!("11111111 1 --color-by copy {option}"));
        assert_eq!(colors.len(), 8, "{option}");
        assert!(!colors.contains(&WHITE) && !colors.contains(&BLACK), "{option}");
    }
}

#[test]
fn a_ramp_runs_back_and_forth_beyond_eight_levels() {
    let line = "10 16 -f png --color-by level --palette viridis";
    let image = pixels::decode(&Folder::new().run(line).succeeds());
    let ramp: Vec<_> = (0..16).rev().map(|power| image[(1 << power, 0)]).collect();
    assert_eq!(ramp.iter().collect::<HashSet<_>>().len(), 8);
    assert!((0..8).all(|step| ramp[7 + step] == ramp[7 - step]) && ramp[15] == ramp[1]);
}

#[test]
fn a_palette_has_at_most_250_colours() {
    let line = format!("carpet 1 a.png --color-by copy --palette {}", ["red"; 251].join(","));
    Folder::new().run(&line).exits(2, &["250", "hint: "]);
}

#[test]
fn a_preview_has_the_colours_where_the_terminal_does() {
    let folder = Folder::new();
    let preview = |variable: &str| {
        let mut command = folder.command("carpet 2 --preview --color-by level --palette red,blue");
        command.env("COLORTERM", "truecolor").env("COLUMNS", "9").env("LINES", "40");
        Outcome::of(command.env(variable, "1")).prints()
    };
    let colored = preview("CLICOLOR_FORCE");
    assert!(colored.contains("38;2;255;0;0;48;2;255;0;0m▀"), "{colored}");
    assert!(colored.contains("38;2;0;0;0;48;2;0;0;255m▀"), "{colored}");
    let plain = preview("NO_COLOR");
    assert_eq!(plain.lines().next(), Some("█▀██▀██▀█"));
}

#[test]
fn a_reversed_ramp_has_the_same_colours_backward() {
    let quarters = |palette: &str| {
        let line = format!("11/11 1 -f png --color-by copy --palette {palette}");
        let image = crate::support::pixels::decode(&Folder::new().run(&line).succeeds());
        image.pixels().copied().collect::<Vec<_>>()
    };
    assert!(quarters("viridis").into_iter().rev().eq(quarters("viridis_r")));
}

#[test]
fn a_palette_file_is_read_beside_its_manifest_and_never_overwritten() {
    let folder = Folder::new();
    let expected = folder.run("pascal-3 2 -f png --palette #1b2a41,#e07a5f").succeeds();
    folder.write(
        "art/m.toml",
        "[[job]]\npattern = 'pascal-3'\ndepth = 2\noutput = 'a.png'\npalette = 'two.HEX'",
    );
    for saved in crate::support::folder::as_people_save_it("1b2a41\nE07A5F\n") {
        folder.write("art/two.HEX", saved).run("batch art/m.toml").succeeds();
        assert_eq!(folder.read("art/a.png"), expected);
    }
    for saved in crate::support::folder::as_people_save_it("GIMP Palette\n27 42 65\n224 122 95\n") {
        let picture = folder.write("two.gpl", saved).run("pascal-3 2 -f png --palette two.gpl");
        assert_eq!(picture.succeeds(), expected);
    }
    folder.run("pascal-3 2 art/two.HEX -f png --palette art/two.HEX").exits(2, &["destroy"]);
    folder
        .write("bad.hex", "1b2a41\n12345")
        .run("pascal-3 2 a.png --palette bad.hex")
        .exits(2, &["bad.hex", "'12345'"]);
}

#[test]
fn an_outline_in_one_output_leaves_the_palette_to_another() {
    let folder = Folder::new();
    folder.run("pascal-3 2 a.png a.svg --outline --palette red,blue").succeeds();
    let alone = folder.run("pascal-3 2 -f png --palette red,blue").succeeds();
    assert_eq!(folder.read("a.png"), alone);
}

#[test]
fn a_preview_is_darkened_as_a_png_is() {
    let darkest = |options: &str| {
        let folder = Folder::new();
        let mut command = folder.command(&format!("vicsek 20 --preview {options}"));
        command.env("CLICOLOR_FORCE", "1").env("COLORTERM", "truecolor");
        let screen = crate::support::folder::Outcome::of(&mut command).stdout();
        let reds =
            screen.split("8;2;").skip(1).map(|rest| rest.split(';').next().unwrap().parse::<u8>());
        reds.map(Result::unwrap).min().unwrap()
    };
    assert!((55..=70).contains(&darkest("")), "{}", darkest(""));
    assert_eq!(darkest("--exact"), 255);
}
