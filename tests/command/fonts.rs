//! Fonts by the names of their families, on a machine whose installed fonts are a folder's.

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
    for (name, file) in [
        ("DejaVu Serif", "c-regular"),
        ("dejavu SERIF", "c-regular"),
        ("serif", "c-regular"),
        ("Monospace", "mono"),
        ("DejaVu Serif Bold", "a-bold"),
        ("DejaVu Sans Mono Italic", "mono-oblique"),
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
