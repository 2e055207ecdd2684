use crate::support::folder::{Folder, Outcome, as_people_save_it};
use crate::support::oracle::{Figure, Scene};
use crate::support::pixels;

#[test]
fn several_outputs_give_the_same_picture() {
    let folder = Folder::new();
    let scene = Scene {
        crop: Some([3, 1, 40, 20]),
        invert: true,
        margin: 2,
        scale: (3, 2),
        ..Scene::new(Figure::Triangle, 3)
    };
    let printed = folder
        .run("Triangle 3 a.PNG a.svg a.txt a.tiff - -s 3x2 -m 2 -i --crop 3,1,40,20 --fg black")
        .prints();
    assert_eq!(printed, scene.text());
    assert_eq!(folder.read("a.txt"), printed.as_bytes());
    pixels::assert_exact(&pixels::decode(&folder.read("a.PNG")), &scene);
    pixels::assert_exact(&pixels::decode(&folder.read("a.tiff")), &scene);
    pixels::assert_exact(&pixels::draw_svg(&folder.read("a.svg"), None), &scene);
}

#[test]
fn a_pipe_gets_the_same_bytes_as_a_file() {
    let folder = Folder::new();
    for extension in fractal_export::Format::ALL.iter().map(|format| format.extension()) {
        folder.run(&format!("2447 4 a.{extension}")).succeeds();
        folder.write("b.dat", "");
        folder.run(&format!("2447 4 b.dat --format {extension}")).succeeds();
        let piped = folder.run(&format!("carpet 4 -f {extension}")).succeeds();
        assert!(
            piped == folder.read(&format!("a.{extension}")) && piped == folder.read("b.dat"),
            "{extension}"
        );
    }
}

#[test]
fn the_judge_takes_its_number_however_it_was_saved() {
    let folder = Folder::new();
    for input in as_people_save_it(" 27\n") {
        assert_eq!(
            folder.feed("judge carpet", &input).prints(),
            Scene::new(Figure::Carpet, 3).text()
        );
    }
    assert_eq!(folder.feed("judge 2448", b"24").prints(), Scene::new(Figure::Triangle, 3).text());
}

#[test]
fn text_in_another_encoding_is_told_to_be_utf_8() {
    let unmarked_utf_16 = b"2\x007\0";
    let utf_32 = b"\xff\xfe\0\x009\0\0\0";
    for input in [&unmarked_utf_16[..], utf_32, b"27\xa0"] {
        Folder::new().feed("judge carpet", input).exits(2, &["line 1", "plain text in UTF-8"]);
    }
}

#[test]
fn the_judge_names_the_nearest_sizes() {
    let folder = Folder::new();
    for (figure, input, phrase) in [
        ("carpet", "28", "27 or 81"),
        ("carpet", "0", "use 1"),
        ("carpet", "-3", "use 1"),
        ("Triangle", "9", "6 or 12"),
        ("triangle", "6.5", "6 or 12"),
        ("carpet", "9.0", "not written as a whole number"),
        ("carpet", "", "holds nothing"),
        ("carpet", "3 9", "'3 9'"),
        ("carpet", "177147", "carpet 11 --allow-huge"),
        ("carpet", &"9".repeat(30), "12157665459056928801"),
        ("carpet", &" ".repeat(70_000), "at most 64 KiB"),
    ] {
        let outcome = folder.feed(&format!("judge {figure}"), input.as_bytes());
        outcome.exits(2, &[phrase]);
        assert_eq!(outcome.stdout(), "");
    }
}

#[test]
fn help_says_what_the_tool_is_and_has_examples_that_work() {
    let help = Folder::new().run("--help").prints();
    assert!(help.starts_with("Draws the Sierpinski carpet"));
    let examples = help.split_once("Examples:\n").unwrap().1.lines();
    let examples: Vec<_> =
        examples.map(|line| line.strip_prefix("  fractal-export ").unwrap()).collect();
    assert!(examples.len() > 3);
    for example in examples {
        Folder::new().run(example).succeeds();
    }
    Folder::new().run("").exits(2, &["carpet 4 out.png --width 800"]);
}

#[test]
fn short_help_fits_a_screen_and_leads_to_a_picture() {
    let folder = Folder::new();
    let help = folder.run("-h").prints();
    assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    assert!(help.contains("sierpinski (the familiar triangle)"));
    assert_eq!(folder.run("").exits(2, &[]), help);
    assert!(folder.run("batch -h").prints().contains("--check"));

    for example in help.lines().filter_map(|line| line.strip_prefix("  fractal-export ")) {
        folder.run(example).succeeds();
    }
    assert_eq!(folder.files(), ["out.png", "out.svg"]);

    let rows = help.lines().filter(|line| line.starts_with("  --"));
    let options: Vec<&str> = rows.flat_map(|row| row[..27].trim().split(", ")).collect();
    assert!(options.contains(&"--margin 5%") && options.contains(&"--grid"));
    for option in options {
        folder.run(&format!("carpet 3 a.gif a.svg {option}")).succeeds();
    }
}

#[test]
fn a_highlight_may_be_given_twice() {
    let made = |windows: &str| Folder::new().run(&format!("carpet 2 -f svg {windows}")).prints();
    assert_eq!(
        made("--highlight 0,0,3,3 --highlight 6,6,3,3"),
        made("--highlight 0,0,3,3;6,6,3,3")
    );
}

#[test]
fn completions_and_the_manual_know_the_options() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(folder.run(&format!("completions {shell}")).prints().contains("dark-fg"));
    }
    let manual = folder.run("man").prints();
    assert!(
        manual.contains(".TH") && manual.contains("dark\\-fg") && manual.contains("\\-\\-check")
    );
    assert_eq!(
        folder.run("--version").prints(),
        format!("fractal-export {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn patterns_are_listed_with_pictures() {
    let list = Folder::new().run("patterns").prints();
    assert!(fractal_export::Pattern::builtins().all(|pattern| list.contains(pattern.name())));
    assert!(list.contains("█▀██▀██▀█") && list.contains("111/101/111"));
    assert!(list.lines().count() < 170 && list.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_preview_fits_the_window_and_shows_any_depth() {
    let folder = Folder::new();
    let preview = |line: &str, columns: &str, lines: &str| {
        Outcome::of(folder.command(line).env("COLUMNS", columns).env("LINES", lines)).prints()
    };
    assert_eq!(preview("carpet 1 --preview", "5", "40"), "█▀█\n▀▀▀\n");
    for line in [
        "carpet 40 --preview",
        "triangle 61 --preview -m 5%",
        "cantor-dust 30 --preview",
        "101 9 --preview",
    ] {
        let picture = preview(line, "50", "20");
        assert!(
            picture.lines().count() <= 17 && picture.lines().all(|line| line.chars().count() <= 50)
        );
        assert!(picture.contains(['█', '▀']) && picture.contains(' '), "{picture}");
    }
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn colour_is_used_where_the_terminal_has_it() {
    let folder = Folder::new();
    let run = |line: &str, variable: &str, value: &str| {
        Outcome::of(
            folder
                .command(line)
                .env("CLICOLOR_FORCE", "1")
                .env("COLUMNS", "9")
                .env(variable, value),
        )
    };
    let preview = "carpet 2 --preview --fg red --bg blue";
    assert!(
        run(preview, "COLORTERM", "truecolor").prints().contains("38;2;255;0;0;48;2;0;0;255m▀")
    );
    assert!(run(preview, "COLORTERM", "").prints().contains("38;5;196;48;5;21m▀"));
    assert!(!run(preview, "NO_COLOR", "1").prints().contains('\x1b'));
    assert!(run("carpe 1", "NO_COLOR", "").exits(2, &[]).contains('\x1b'));
    assert!(!run("carpe 1", "NO_COLOR", "1").exits(2, &[]).contains('\x1b'));
}
