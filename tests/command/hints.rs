//! Doing as a hint says must work.

use crate::support::folder::{Folder, Outcome, PROGRAM};

/// A refused command, the words in it to replace, and what replaces them. That has to be in the
/// hint, word for word. Nothing to replace means that the words are added.
const FOLLOWED: &[(&str, &str, &str)] = &[
    ("carpte 3 a.png", "carpte", "carpet"),
    ("carpet 3 a.pgn", "pgn", "png"),
    ("carpet 3 a.png --sclae 2", "--sclae", "--scale"),
    ("carpet --depth 3 a.png", "carpet --depth 3 a.png", "carpet 3 out.png"),
    ("carpet 3 a.png -w 500", "-w", "--width"),
    ("carpet 3 a.pdf --landscape", "--landscape", "--size A4-landscape"),
    ("carpet 3 a.png --gradient", "--gradient", "--color-by level"),
    ("carpet 3 a.png --transparent", "--transparent", "--bg none"),
    ("carpet 3 --out a.png", "--out", "--output"),
    ("carpet 3 a.png --fg", "--fg", "--fg \"#ff0000\""),
    ("list", "list", "patterns"),
    ("pattern", "pattern", "patterns"),
    ("draw carpet 3", "draw carpet 3", "carpet 3"),
    ("sierpinski triangle 5 a.png", "sierpinski triangle", "sierpinski-triangle"),
    ("thue morse 5 a.png", "thue morse", "thue-morse"),
    ("hilbert curve 3 a.png", "hilbert curve", "hilbert-curve"),
    ("carpet depth 3 a.png", "carpet depth 3", "carpet 3"),
    ("sierpinski gasket 3 a.png", "sierpinski gasket", "sierpinski-gasket"),
    ("111 101 111 3 a.png", "111 101 111", "111/101/111"),
    ("carpet, vicsek 3 {pattern}.png", "carpet, vicsek", "carpet,vicsek"),
    ("carpet 1 to 3 {depth}.png", "1 to 3", "1..3"),
    ("carpet 3 --gif", "--gif", "out.gif"),
    ("version", "version", "--version"),
    ("carpet vicsek 3 {pattern}.png", "carpet vicsek", "carpet,vicsek"),
    ("ell.txt tee.txt 3 {pattern}.png", "ell.txt tee.txt", "ell.txt,tee.txt"),
    ("carpet a.png 3", "carpet a.png 3", "carpet 3 a.png"),
    ("carpet a.png 3 -f svg", "carpet a.png 3", "carpet 3 a.png"),
    ("ell.txt a.png 3", "ell.txt a.png 3", "ell.txt 3 a.png"),
    ("3 carpet a.png", "3 carpet a.png", "carpet 3 a.png"),
    ("a.png carpet 3", "a.png carpet 3", "carpet 3 a.png"),
    ("3 a.png", "3 a.png", "carpet 3 out.png"),
    ("carpet 1 2 3 {depth}.png", "1 2 3", "1,2,3"),
    ("carpet 3 svg", "svg", "out.svg"),
    ("carpet 3 red a.png", "red", "--fg red"),
    ("carpet 3 a.png 800x600", "800x600", "--size 800x600"),
    ("carpet a.pgn --width 99", "pgn", "png"),
    ("carpet 3 a.png --caption a", "--caption", "--label"),
    ("carpet 3 a.png --fg nvay", "nvay", "navy"),
    ("carpet 3 a.png --fg f00", "f00", "\"#f00\""),
    ("carpet 3 a.png --fg 255,128,100", "255,128,100", "\"rgb(255 128 100)\""),
    ("carpet 3 a.png --fg none", "--fg none", "--invert --bg none"),
    ("carpet 1:3 {depth}.png", "1:3", "1..3"),
    ("carpet 5..1 {depth}.png", "5..1", "1..5"),
    ("carpet 1..3 a.png", "", "--sheet row"),
    ("carpet 1..3 a.png", "a.png", "\"out/{pattern}-{depth}.png\""),
    ("carpet 1..3", "", "\"out/{pattern}-{depth}.png\""),
    ("carpet 3 a.gif --animate --delay 125", "125", "120"),
    ("triangle 3 a.gif --animate --bg none", "", "--sharp"),
    ("sierpinski 3", "", "--sharp"),
    ("sierpinski 3", "", "--preview"),
    ("sierpinski 3", "sierpinski", "triangle"),
    ("triangle 0..2 --sheet row", "", "--sharp"),
    ("carpet 13 a.png", "", "--width 2000"),
    ("carpet 13 a.png -n", "", "--allow-huge"),
    ("carpet 10 a.jpg", "", "--width 2000"),
    ("carpet 5 a.png --size 300x200 --fit whole", "--fit whole", "--fit contain"),
    ("carpet 2 a.dxf --size A4 --fit cover", "--fit cover", "--fit contain"),
    ("carpet 2 a.png --palette viridis", "", "--color-by level"),
    ("hilbert 2 a.png --color-by level", "--color-by level", "--color-by copy"),
    ("pascal-3 2 a.png --palette virdis", "virdis", "viridis"),
    ("carpet 2 a.png --width 800x600", "--width", "--size"),
    ("hilbert 2 a.png --palette viridis", "", "--color-by copy"),
    ("hilbert 2 a.png --palette viridis", "", "--color-by path"),
    ("carpet 2 a.mp4 --zoom", "mp4", "png"),
    ("pascal-2 3 a.png", "pascal-2", "gasket"),
    ("hilbert 1..2 a.svg --sheet overlay --line 2pt,1pt", "--line 2pt,1pt", "--line 2pt"),
    ("carpet 2 a.svg --outline --label a", "", "--line 1pt"),
    ("carpet 2 a.png --fill gold", "", "--outline --line 1pt"),
    ("carpet 2 a.png --dark", "--dark", "--bg black"),
    ("carpet 2 a.pdf --paper a4", "--paper", "--size"),
    ("hilbert 2 a.png --line-width 3", "--line-width", "--line"),
    ("carpet 2 a.png --outline", "", "--line 1pt"),
    ("sierpinski 2 a.png --line 1pt", "", "--outline"),
    ("vicsek 2 a.png --color-by path", "--color-by path", "--color-by copy"),
    ("hilbert 2 a.gif --zoom --color-by path", "--color-by path", "--color-by copy"),
    ("10,11 2 a.png", "10,11", "10/11"),
    ("1,0/1,1 2 a.png", "1,0/1,1", "10/11"),
    ("1->10/01,0->01/10 3 a.png", "1->10/01,0->01/10", "\"1->10/01;0->01/10\""),
    ("1→10/11 3 a.png", "1→10/11", "\"1->10/11\""),
    ("wolfram.txt 3 a.png", "wolfram.txt", "\"1->11/10;0->01/00\""),
];

#[test]
fn following_a_hint_succeeds() {
    for (line, old, new) in FOLLOWED {
        let folder = Folder::new();
        folder.write("wolfram.txt", "{1 -> {{1, 1}, {1, 0}},\n 0 -> {{0, 1}, {0, 0}}}\n");
        let files = folder.write("ell.txt", "#.\n##").write("tee.txt", "###\n.#.").files();
        let message = folder.run(line).exits(2, &[]);
        assert_eq!(folder.files(), files, "{line}");
        let (_, hint) = message.split_once("hint: ").unwrap();
        assert!(hint.contains(new), "{line}: {hint}");
        let followed =
            if old.is_empty() { format!("{line} {new}") } else { line.replace(old, new) };
        folder.run(&followed).succeeds();
    }
}

#[test]
fn single_quotes_that_a_shell_left_on_are_told_to_be_double() {
    for line in [
        "carpet 1..2 'out/{depth}.png'",
        "carpet 2 a.png --fg '#14213d'",
        "carpet 2 a.png --label 'n = {depth}' --grid",
        "carpet 2 a.txt --chars '.#'",
        "carpet 2 a.txt --chars ' #'",
        "batch 'my figures.toml'",
    ] {
        let folder = Folder::new();
        let hint = format!("\"{}\"", line.split('\'').nth(1).unwrap());
        // As `cmd.exe` passes them on.
        Outcome::of(folder.program(PROGRAM).args(line.split(' '))).exits(2, &["cmd.exe", &hint]);
        assert_eq!(folder.files(), [""; 0]);
    }
    for options in [r#"--label "'a b'""#, r#"--label "'tis" --heading "dogs'""#] {
        Folder::new().run(&format!("carpet 2 a.png {options}")).succeeds();
    }
}

#[test]
fn a_fractal_off_the_grid_is_said_not_to_be_the_job() {
    for name in ["koch", "Dragon", "mandelbrot", "menger-sponge", "fern", "koch snowflake"] {
        for rest in ["", "4 a.png"] {
            Folder::new().run(&format!("{name} {rest}")).exits(2, &["grid"]);
        }
    }
}

#[test]
fn a_missing_mask_file_may_be_an_output_or_a_wildcard() {
    Folder::new()
        .run("out.png")
        .exits(1, &["cannot read out.png", "first argument is the pattern"]);
    Folder::new().run("masks/*.txt 3 {pattern}.png").exits(1, &["wildcard", "commas"]);
}

#[test]
fn a_list_of_highlight_colors_is_told_to_repeat_the_option() {
    let line = "carpet 1 a.png --highlight 0,0,1,1 --highlight 1,1,1,1 --highlight-color red";
    let folder = Folder::new();
    folder.run(&format!("{line},blue")).exits(2, &["repeat --highlight-color"]);
    folder.run(&format!("{line} --highlight-color blue")).succeeds();
}

#[test]
fn a_hint_names_no_way_that_is_refused() {
    for (line, way) in [
        ("hilbert 2 a.png --palette viridis", "level"),
        ("carpet 2 a.png --label a --label b", "--sheet"),
        ("carpet 2 a.gif --zoom --outline", "--line"),
        ("carpet 2 a.gif --outline --line 100000px", "--width"),
        ("carpet 2 a.gif --margin 100000px", "--width"),
    ] {
        let message = Folder::new().run(line).exits(2, &[]);
        assert!(!message.contains(way), "{message}");
    }
}

#[test]
fn help_is_a_command_too() {
    let folder = Folder::new();
    assert_eq!(folder.run("help").prints(), folder.run("--help").prints());
    assert!(folder.run("help batch").prints().contains("--check"));
}

#[test]
fn the_help_shows_the_placeholder_for_a_number() {
    assert_eq!(Folder::new().run("--help").prints().matches("{N}").count(), 2);
}
