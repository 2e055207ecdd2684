use crate::support::folder::Folder;

/// Each command line, and phrases of its warning.
const WARNINGS: &[(&str, &[&str])] = &[
    ("carpet 2 a.png --fg black --bg black", &["blank", "--fg"]),
    ("carpet 2 a.svg --dark-fg white --dark-bg white", &["dark scheme", "--dark-bg"]),
    ("pascal-3 2 a.png --palette white --bg white", &["blank"]),
    ("carpet 2 a.svg --crop 3,3,3,3", &["blank", "--crop"]),
    ("cantor 5 a.png --size 60x40 --fit cover", &["blank", "--fit contain"]),
    ("triangle 30 a.png --width 2000 --exact", &["blank", "drop --exact", "auto"]),
    ("vicsek 18 a.png --width 2000 --exact", &["blank", "drop --exact", "auto"]),
    ("carpet 2 a.png a.svg --margin 5%", &["margin", "2px"]),
    ("carpet 9 a.png --width 200 --margin 4", &["margin"]),
    ("carpet 2 a.png --margin 0.01mm", &["margin"]),
    ("carpet 2 a.gif --animate --delay 10", &["100 ms", "--delay 20"]),
    ("carpet 0 a.webp -s 16384x1", &["16,383"]),
    ("carpet 2 a.png --color-by copy --fg red", &["--fg paints nothing"]),
    ("1->10/01,0->01/10 3 a.png --sheet row", &["2 patterns", "\"1->10/01;0->01/10\""]),
    ("carpet 9 a.svg", &["million shapes", "--width 800"]),
    ("hilbert 7 a.svg --line 2mm --size A4", &["closes the gaps", "thinner --line"]),
    ("hilbert 2 a.svg --line 0.3 --size A4", &["0.3mm"]),
    ("carpet 3 a.png --color-by level --cell-label {char} --chars xo+-", &["4 colours share 3"]),
    ("carpet 1 a.txt --chars ..##", &["first 2 of the 4", "--scale 2x1"]),
    ("carpet 2 a.png --label n={dept}", &["--label has no placeholder {dept}", "{depth}"]),
    ("carpet 2 a.png --cell-label {symbol}", &["{symbol}", "{order}, {ink}, {char}"]),
    ("carpet 2 a.png --heading {cells}", &["--heading", "{filled}"]),
    ("carpet 2 a.png --legend {count}", &["--legend", "{cells}"]),
    ("carpet 2 a.svg --title {width}", &["--title", "{pattern} or {depth}"]),
    ("carpet 9 a.pdf", &["million shapes"]),
    ("carpet 2 a.png --label x --label-color white", &["text does not show", "--label-color"]),
    (
        "carpet 2 a.svg --numbers --label-color black --dark-bg black --dark-fg white",
        &["dark scheme"],
    ),
];

#[test]
fn a_doubtful_request_is_written_with_one_line_of_warning() {
    for (line, phrases) in WARNINGS {
        let folder = Folder::new();
        let message = folder.run(line).exits(0, phrases);
        assert!(
            message.starts_with("warning: ") && message.lines().count() == 1,
            "{line}: {message}"
        );
        assert!(!folder.files().is_empty(), "{line}");
        folder.run(&format!("{line} --quiet")).succeeds();
    }
}

#[test]
fn each_placeholder_that_a_warning_offers_is_filled_in() {
    for option in ["--title", "--heading", "--label", "--cell-label", "--legend"] {
        let line = |text: &str| format!("hilbert 1 -f svg {option} {text}");
        let folder = Folder::new();
        let warning = folder.run(&line("{unknown}")).exits(0, &[option]);
        let offered: Vec<&str> = warning.split(['{', '}']).skip(3).step_by(2).collect();
        assert!(offered.len() >= 2, "{warning}");
        for name in offered {
            let svg = folder.run(&line(&format!("{{{name}}}"))).prints();
            // A name that stayed as it was typed would be drawn in another case here.
            let in_capitals = folder.run(&line(&format!("{{{}}}", name.to_uppercase()))).prints();
            assert!(svg == in_capitals, "{option} {name}");
        }
    }
}

#[test]
fn ordinary_requests_get_no_warning() {
    for line in [
        "carpet 20 a.png --width 2000 --margin 5%",
        "triangle 12 a.png --width 500",
        "triangle 30 a.png a.svg a.pdf --width 500",
        "carpet 8 a.svg",
        "carpet 2 a.svg --heading '{pattern} {depth}: 3^{k}'",
        r"carpet 2 a.svg --label '{a,b} x_{max} \frac{one}{two} {DEPTH:02}'",
        "carpet 2 a.svg --label x --label-color white --bg none",
        "hilbert 3 a.png --line 1px --size 300x200 --fit cover",
        "hilbert 3 a.svg --line 1px --size 300x300 --fit cover",
        "carpet 2 a.png --animate --delay 16",
        "carpet 2 a.png --fg white --bg none",
        "carpet 2 a.svg --dark-fg white --bg none",
        "carpet 2 a.svg --fg currentColor --bg black",
        "carpet 2 a.svg --outline --fg white",
        "carpet 2 a.png --color-by level --bg black",
        "carpet 0..2 '{depth}.png' --invert",
        "carpet 2 a,b.png --width 1.125in",
        "carpet 2 a.png --size 100x100 --margin 5%",
        "carpet 2 a.txt a.png --fg white --bg black",
    ] {
        Folder::new().run(&format!("{line} -n")).succeeds();
    }
}
