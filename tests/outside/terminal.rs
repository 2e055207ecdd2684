//! The command on a real pseudo-terminal, which util-linux's `script` provides.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::folder::{Folder, Outcome};

fn on_terminal(folder: &Folder, columns: u16, line: &str) -> Command {
    let mut command = folder.interruptible(r#"exec script -qec "$0" /dev/null"#);
    let script = format!("stty cols {columns} rows 24; exec \"$FRACTAL_EXPORT\" {line}");
    command.arg(script).env("TERM", "xterm").env("SHELL", "/bin/sh");
    command
}

#[test]
#[ignore = "needs script"]
fn a_terminal_gets_one_line_a_file_unless_quiet() {
    let folder = Folder::new();
    let screen = |line: &str| Outcome::of(&mut on_terminal(&folder, 80, line)).prints();
    assert!(screen("carpet 2 a.txt").contains("a.txt  9 x 9  90 bytes\r\n"));
    assert_eq!(screen("carpet 2 a.txt -q"), "");
    assert!(screen("carpet 3 a.png").contains("add --width 800"));
    assert_eq!(screen("carpet 3 a.svg a.png a.gif").matches("add --width 800").count(), 1);
    assert!(!screen("carpet 3 a.png -s 2").contains("--width"));
    assert!(!screen("carpet 3 a.dxf").contains("--width"));
    assert_eq!(screen("carpet 8 a.svg a.png --width 400").matches("--exact keeps").count(), 1);
    assert!(!screen("carpet 7 a.svg --width 400").contains("--exact"));
    assert_eq!(screen("carpet 1"), "***\r\n* *\r\n***\r\n");
}

#[test]
#[ignore = "needs script"]
fn a_terminal_gets_a_preview_of_what_text_cannot_show() {
    let folder = Folder::new();
    let on_screen = |line: &str| Outcome::of(&mut on_terminal(&folder, 80, line));
    folder.write("ell.txt", "#.\n##");
    for line in [
        "sierpinski",
        "sierpinski 4",
        "carpet 2 --fg red",
        "carpet 3 --color-by level",
        "- 3 --fg red <ell.txt",
    ] {
        let preview = on_screen(&format!("{line} --preview")).prints();
        assert_eq!(on_screen(line).prints(), preview, "{line}");
    }
    // Text was asked for, or nobody would see a preview, or that has no DPI either.
    for line in ["sierpinski 4 -", "sierpinski 4 -f txt", "sierpinski 4 >a", "carpet 2 --dpi 300"] {
        on_screen(line).exits(2, &[]);
    }
}

#[test]
#[ignore = "needs script"]
fn a_terminal_is_spared_binary_and_endless_output() {
    let folder = Folder::new();
    for (line, phrase) in [
        ("carpet 2 -f png", "binary"),
        ("carpet 8", "32 MiB"),
        ("carpet 9", "depth 2"),
        ("carpet 8 -f svg --flat", "32 MiB"),
    ] {
        let outcome = Outcome::of(&mut on_terminal(&folder, 80, line));
        outcome.exits(2, &[]);
        assert!(outcome.stdout().contains(phrase), "{}", outcome.stdout());
    }
}

#[test]
#[ignore = "needs script"]
fn long_work_shows_a_bar_and_stops_on_ctrl_c() {
    for columns in [80, 30] {
        let folder = Folder::new();
        let mut command = on_terminal(&folder, columns, "triangle 1,17 '{depth}.png'");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut screen = Vec::new();
        while !String::from_utf8_lossy(&screen)
            .split("1/2 ")
            .skip(1)
            .any(|bar| bar.contains('%') && bar.contains("17.png"))
        {
            let mut byte = [0];
            child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
            screen.push(byte[0]);
        }
        child.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(folder.files(), ["1.png"]);
    }
}

#[test]
#[ignore = "needs script"]
fn a_terminal_is_not_waited_on_in_silence() {
    let manifest = "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = '-'\n\x04";
    for (line, prompt, typed) in [
        ("- 1", "Ctrl-D", "111/101/111\n\x04"),
        ("/dev/tty 1", "Ctrl-D", "111/101/111\n\x04"),
        ("batch -", "Ctrl-D", manifest),
        ("judge carpet", "type N", "3\n"),
    ] {
        let folder = Folder::new();
        let mut command = on_terminal(&folder, 80, line);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        let screen = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(screen.contains(prompt) && screen.ends_with("***\r\n* *\r\n***\r\n"), "{screen}");
    }
}

#[test]
#[ignore = "needs script"]
fn no_color_turns_colour_off_unless_it_is_empty() {
    let folder = Folder::new();
    for line in ["carpe 1", "carpet 1 --preview --fg red", "--help"] {
        for (no_color, term, is_colored) in
            [("", "xterm", true), ("1", "xterm", false), ("", "dumb", false)]
        {
            // Left to itself, clap takes CI or CLICOLOR to mean that any terminal has colour.
            for other in [None, Some(("CI", "true")), Some(("CLICOLOR", "1"))] {
                let mut command = on_terminal(&folder, 80, line);
                command.env("NO_COLOR", no_color).env("TERM", term).envs(other);
                let has_color = Outcome::of(&mut command).stdout().contains('\x1b');
                assert_eq!(has_color, is_colored, "{line}, {no_color:?}, {term}, {other:?}");
            }
        }
    }
}
