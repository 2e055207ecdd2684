//! A default acts as if it were written in the job, unless it would be idle or refused there.

use crate::support::folder::Folder;

/// With `; ` between lines.
fn manifest(defaults: &str, job: &str) -> String {
    let pattern = if job.contains("pattern") { "" } else { "pattern = 'carpet'" };
    format!("[defaults]; {defaults}; [[job]]; {pattern}; depth = 2; {job}").replace("; ", "\n")
}

#[test]
fn a_job_gives_what_the_command_with_its_fitting_defaults_gives() {
    for (defaults, job, output, line) in [
        ("outline = true; line = '2px'", "", "a.png", "carpet --outline --line 2px"),
        ("outline = true", "", "a.png", "carpet"),
        ("width = 300", "scale = 8", "a.png", "carpet --scale 8"),
        ("size = '90x60'; fit = 'cover'", "scale = 8", "a.png", "carpet --scale 8"),
        ("width = 90", "scale = '1x2'", "a.png", "carpet --width 90 --scale 1x2"),
        ("scale = 8", "width = 90", "a.png", "carpet --width 90"),
        ("size = 'A4'; fit = 'whole'", "width = 90", "a.svg", "carpet --width 90"),
        ("palette = 'magma'; color-by = 'copy'", "invert = true", "a.png", "carpet --invert"),
        ("outline = true", "grid = true", "a.svg", "carpet --grid"),
        ("sheet = 'row'", "crop = [0, 0, 3, 3]", "a.png", "carpet --crop 0,0,3,3"),
        ("grid = true; grid-step = 3", "pattern = 'sierpinski'", "a.svg", "sierpinski"),
        ("color-by = 'path'", "", "a.png", "carpet"),
        ("color-by = 'level'", "pattern = 'hilbert'", "a.png", "hilbert"),
        ("highlight = '9,9,9,9'", "", "a.png", "carpet"),
        ("size = '400x300'; fit = 'cover'", "", "a.txt", "carpet"),
        ("width = 400; label = 'x'", "", "a.pbm", "carpet"),
        ("width = 400; bg = 'none'", "", "a.gif", "carpet --width 400"),
        ("fg = 'currentColor'; bg = 'none'", "", "a.jpg", "carpet"),
    ] {
        let folder = Folder::new();
        folder.write("m.toml", manifest(defaults, &format!("{job}; output = '{output}'")));
        folder.run("batch m.toml").succeeds();
        let (pattern, options) = line.split_once(' ').unwrap_or((line, ""));
        folder.run(&format!("{pattern} 2 typed-{output} {options}")).succeeds();
        assert!(folder.read(output) == folder.read(&format!("typed-{output}")), "{defaults}");
    }
}

#[test]
fn a_default_that_is_wrong_in_itself_is_refused() {
    for (defaults, phrase) in [
        ("size = 'A4'; width = 90", "--size excludes --width"),
        ("label = 'far_too_long_a_word'; width = 20", "no room"),
        ("fg = 'none'", "draw nothing"),
        ("width = 9000000", "guard"),
    ] {
        let folder = Folder::new();
        folder.write("m.toml", manifest(defaults, "output = 'a.png'"));
        folder.run("batch m.toml").exits(2, &[phrase]);
    }
}

#[test]
fn a_default_that_one_format_cannot_hold_stays_in_the_others() {
    let folder = Folder::new();
    folder.write("m.toml", manifest("width = 400", "output = ['a.png', 'a.txt']"));
    assert_eq!(folder.run("batch m.toml -n").prints(), "a.png  400 x 400\na.txt  9 x 9\n");
}
