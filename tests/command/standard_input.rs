//! A pattern or a manifest may come through a pipe.

use crate::support::folder::{Folder, as_people_save_it};

const MANIFEST: &str = "[[job]]\npattern = 'ell.txt'\ndepth = 1\noutput = 'out/{pattern}.txt'\n";

#[test]
fn a_dash_is_the_pattern_on_standard_input() {
    let folder = Folder::new();
    let expected = folder.run("10/11 2").prints();
    for text in as_people_save_it("#.\n##\n").into_iter().chain(["1 -> 1./11".into()]) {
        assert_eq!(folder.feed("- 2", &text).prints(), expected);
    }
    assert!(folder.feed("info - 2", b"10/11").prints().contains("stdin"));

    folder.feed("carpet,- 1..2 {pattern}{depth}.txt", b"#.\n##").succeeds();
    assert_eq!(folder.files(), ["carpet1.txt", "carpet2.txt", "stdin1.txt", "stdin2.txt"]);
    assert_eq!(folder.read("stdin2.txt"), expected.as_bytes());
}

#[test]
fn a_manifest_on_standard_input_has_its_paths_in_the_working_folder() {
    let folder = Folder::new();
    folder.write("ell.txt", "#.\n##").feed("batch -", MANIFEST.as_bytes()).succeeds();
    assert_eq!(folder.read("out/ell.txt"), b"* \n**\n");
    folder.feed("batch - --check", MANIFEST.as_bytes()).succeeds();
}

#[test]
fn a_manifest_never_reads_standard_input() {
    let folder = Folder::new();
    for pattern in ["-", "carpet, -"] {
        folder.write("m.toml", MANIFEST.replace("ell.txt", pattern));
        folder.feed("batch m.toml", b"10/11").exits(2, &["job 1", "cannot be standard input"]);
    }
}

#[test]
fn standard_input_is_named_in_a_refusal_and_has_the_limits_of_a_file() {
    let folder = Folder::new();
    for (line, input, phrase) in [
        ("- 2 a.png", Vec::new(), "mask"),
        ("- 2 a.png", b"#.\n#?".into(), "'?'"),
        ("- 2 a.png", vec![b' '; (1 << 20) + 1], "1 MiB"),
        ("batch -", b"[[job]]\nscael = 2".into(), "line 2"),
        ("batch -", vec![b' '; (2 << 20) + 1], "2 MiB"),
    ] {
        folder.feed(line, &input).exits(2, &["standard input", phrase]);
    }
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
#[cfg(unix)]
fn a_path_that_is_a_pipe_is_read_as_text() {
    let folder = Folder::new();
    folder.write("ell.txt", "#.\n##").write("m.toml", MANIFEST);
    for path in ["/dev/fd/3 1 3<&0", "/dev/stdin 1"] {
        let script = format!("cat ell.txt | \"$FRACTAL_EXPORT\" {path}");
        assert_eq!(folder.shell(&script).prints(), "* \n**\n");
    }
    folder.shell("cat m.toml | \"$FRACTAL_EXPORT\" batch /dev/fd/3 3<&0").succeeds();
    assert_eq!(folder.read("out/ell.txt"), b"* \n**\n");
}

#[test]
#[cfg(target_os = "linux")]
fn the_file_behind_standard_input_is_not_replaced() {
    let folder = Folder::new();
    folder.write("ell.txt", "*\n**");
    folder.shell("\"$FRACTAL_EXPORT\" - 2 ell.txt < ell.txt").exits(2, &["destroy"]);
    assert_eq!(folder.read("ell.txt"), b"*\n**");
}
