//! Fonts by their names, and for missing characters, on a machine whose installed fonts are a folder's.

use crate::support::folder::{Folder, Outcome};

fn machine() -> Folder {
    let folder = Folder::new();
    let fonts = folder.path("fonts");
    folder
        .write("fonts.conf", format!("<fontconfig><dir>{}</dir></fontconfig>", fonts.display()))
        .write("fonts/a-bold.ttf", dejavu::serif::bold())
        .write("fonts/b-italic.ttf", dejavu::serif::italic())
        .write("fonts/c-regular.ttf", dejavu::serif::regular())
        .write("fonts/mono-oblique.ttf", dejavu::sans_mono::oblique())
        .write("fonts/mono.ttf", dejavu::sans_mono::regular());
    folder
}

fn run(machine: &Folder, line: &str) -> Outcome {
    Outcome::of(machine.command(line).env("FONTCONFIG_FILE", machine.path("fonts.conf")))
}

fn picture(machine: &Folder, font: &str) -> Vec<u8> {
    run(machine, &format!("carpet 1 -f png --label Ag --font '{font}'")).succeeds()
}

#[test]
fn a_name_gives_the_picture_of_its_file() {
    let machine = machine();
    machine.write("fonts/light.ttf", dejavu::sans::extra_light());
    for (name, file) in [
        ("DejaVu Serif", "c-regular"),
        ("dejavu SERIF", "c-regular"),
        ("serif", "c-regular"),
        ("Monospace", "mono"),
        ("DejaVu Serif Bold", "a-bold"),
        ("DejaVu Sans Mono Italic", "mono-oblique"),
        ("DejaVu Sans Mono Oblique", "mono-oblique"),
        ("DejaVu Serif Book", "c-regular"),
        ("DejaVu Serif Regular", "c-regular"),
        ("DejaVuSerif-Italic", "b-italic"),
        ("DejaVu Serif:style=Bold", "a-bold"),
        ("DejaVu Sans Light", "light"),
        ("DejaVu Sans ExtraLight", "light"),
    ] {
        assert!(
            picture(&machine, name) == picture(&machine, &format!("fonts/{file}.ttf")),
            "{name}"
        );
    }
}

#[test]
fn a_file_comes_before_a_family_of_its_name() {
    let machine = machine();
    machine.write("serif", dejavu::sans_mono::regular());
    assert!(picture(&machine, "serif") == picture(&machine, "monospace"));
}

#[test]
fn a_font_that_is_not_found_fails_with_its_name() {
    let machine = machine();
    let with = |font: &str| run(&machine, &format!("carpet 1 a.png --label a --font '{font}'"));
    with("Garamond").exits(1, &["'Garamond'", "installed family", "install it", "sans-serif"]);
    with("dejavu").exits(1, &["did you mean 'DejaVu Serif' or 'DejaVu Sans Mono'?"]);
    with("DejaVu Serf").exits(1, &["did you mean 'dejavu serif'?"]);
    with("sans-serif").exits(1, &["installed family"]);
    with("serif.ttf").exits(1, &["cannot read serif.ttf"]);
    with("fonts/serif").exits(1, &["cannot read fonts/serif"]);
    assert!(!machine.path("a.png").exists());
}

#[test]
fn a_manifest_looks_for_a_family_only_for_a_job_with_text() {
    let machine = machine();
    let plain =
        "[defaults]\nfont = 'Garamond'\n[[job]]\npattern = 'carpet'\ndepth = 1\noutput = 'a.png'\n";
    machine.write("plain.toml", plain).write("text.toml", format!("{plain}label = 'a'"));
    run(&machine, "batch plain.toml").succeeds();
    run(&machine, "batch text.toml").exits(1, &["text.toml", "'Garamond'", "installed family"]);
    run(&machine, "carpet 1 b.png --font Garamond").exits(2, &["without --label"]);
}

#[test]
fn an_installed_font_is_never_overwritten() {
    let line = "carpet 1 fonts/mono.ttf -f png --label a --font monospace";
    run(&machine(), line).exits(2, &["destroy"]);
}

/// Of the fonts of [`machine`], only the monospaced ones have it.
const RARE: char = '⍋';

#[test]
fn a_missing_character_comes_from_an_installed_font_of_the_nearest_style() {
    let machine = machine();
    machine.write("fonts/mono-bold.ttf", dejavu::sans_mono::bold());
    let with = |font: &str| run(&machine, &format!("carpet 1 -f png --label {RARE} {font}"));
    for (asked, file) in [
        ("", "mono"),
        ("--font fonts/b-italic.ttf", "mono-oblique"),
        ("--font fonts/a-bold.ttf", "mono-bold"),
    ] {
        let expected = with(&format!("--font fonts/{file}.ttf")).succeeds();
        assert!(with(asked).succeeds() == expected, "{asked}");
    }
}

#[test]
fn a_character_that_no_font_has_is_refused() {
    let machine = machine();
    for (label, code) in [("한글", "U+D55C"), ("e\u{301}\u{94d}", "U+094D")] {
        let outcome = run(&machine, &format!("carpet 1 a.png --label {label}"));
        outcome.exits(2, &["no font", code, "install", "--font"]);
    }
    assert!(!machine.path("a.png").exists());
}

#[test]
fn a_batch_names_the_installed_font_that_it_took_a_character_from() {
    let machine = machine();
    let job = "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = 'a.png'\n";
    machine.write("rare.toml", format!("{job}label = '{RARE}'"));
    run(&machine, "batch rare.toml").exits(0, &["warning: rare.toml", "'DejaVu Sans Mono'"]);
    // The built-in font is on every machine.
    machine.write("hebrew.toml", format!("{job}label = 'א'\nfont = 'fonts/mono.ttf'"));
    run(&machine, "batch hebrew.toml").succeeds();
}

#[test]
fn a_font_may_have_256_mib() {
    let machine = machine();
    let file = std::fs::File::options().write(true).open(machine.path("fonts/mono.ttf")).unwrap();
    file.set_len(140 << 20).unwrap();
    picture(&machine, "monospace");
    file.set_len((256 << 20) + 1).unwrap();
    run(&machine, "carpet 1 a.png --label a --font monospace").exits(2, &["at most 256 MiB"]);
}
