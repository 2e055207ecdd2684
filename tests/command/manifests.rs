use crate::support::folder::{Folder, as_people_save_it};

const MANIFEST: &str = r#"[defaults]
fg = "midnightblue" # Nothing to the text file.
invert = true

[[job]]
pattern = "carpet"
depth = "1..2"
output = ["png/{pattern}-{depth}.png", "{depth}.txt"]
scale = 2

[[job]]
pattern = ["triangle", "shape.txt"]
depth = [2]
output = "{pattern}.svg"
foreground = "teal"
invert = false
crop = [0, 0, 4, 3]
width = 52.5
title = "두 줄"
"#;

const SAME_AS_MANIFEST: [&str; 2] = [
    "carpet 1..2 'png/{pattern}-{depth}.png' '{depth}.txt' --fg midnightblue -i -s 2",
    "triangle,shape.txt 2 '{pattern}.svg' --fg teal --crop 0,0,4,3 --width 52.5 --title '두 줄'",
];

#[test]
fn a_manifest_gives_what_its_commands_give_however_it_was_saved() {
    let expected = Folder::new();
    expected.write("shape.txt", "*.\n**");
    SAME_AS_MANIFEST
        .into_iter()
        .for_each(|line| _ = expected.run(&format!("{line} -q")).succeeds());
    let other_case = MANIFEST
        .replacen("[[job]]", "[[JOB]]", 1)
        .replace("defaults", "Defaults")
        .replace("scale", "Scale");
    for manifest in as_people_save_it(MANIFEST)
        .into_iter()
        .chain([other_case.replace("carpet", "Carpet").into()])
    {
        let folder = Folder::new();
        folder.write("{in}/m.toml", manifest).write("{in}/shape.txt", "*.\n**");
        folder.run("batch {in}/m.toml").exits(0, &["job 2: the picture is blank"]);
        assert_eq!(folder.files().len(), 1 + expected.files().len());
        for name in expected.files() {
            assert!(folder.read(&format!("{{in}}/{name}")) == expected.read(&name), "{name}");
        }
    }
}

#[test]
fn false_unsets_a_default() {
    let folder = Folder::new();
    let job = "pattern = 'carpet'\ndepth = 1\noutput = 'a.png'\nscale = 4\nwidth = false";
    folder.write("m.toml", format!("[defaults]\nwidth = 300\n[[job]]\n{job}"));
    assert_eq!(folder.run("batch m.toml -n").prints(), "a.png  12 x 12\n");
}

#[test]
fn a_title_has_its_placeholders_filled_in_and_keeps_other_braces() {
    let svg = Folder::new()
        .run("carpet 2 -f svg --title '{pattern} {Depth:02}: 3^{k}, {{depth}} {'")
        .prints();
    assert!(svg.contains("<title>carpet 02: 3^{k}, {2} {</title>"), "{svg}");
}

#[test]
fn every_option_is_a_key() {
    let folder = Folder::new();
    let options = crate::command::documents::long_options();
    assert!(options.len() > 15);
    for option in options {
        folder.write("m.toml", format!("[defaults]\n{option} = {{}}"));
        folder.run("batch m.toml").exits(2, &["line 2", "not this table"]);
    }
}

#[test]
fn a_wrong_manifest_is_refused_whole_with_the_place() {
    const GOOD: &str = "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = 'a.png'\n";
    let second = |lines: &str| format!("{GOOD}[[job]]\npattern = 'carpet'\n{lines}");
    let cases: [(String, &[&str]); 23] = [
        (second("depth = 2\noutput = './a.png'"), &["line 5, job 2", "also written by job 1"]),
        (second("depth = '1..2'\noutput = 'b.png'"), &["job 2", "no {depth}"]),
        (second("depth = 1\noutput = '{size}.png'"), &["job 2", "{size}"]),
        (second("depth = '3..1'"), &["line 7, job 2", "backward"]),
        (second("depth = 13\noutput = 'b.png'"), &["job 2", "--allow-huge"]),
        (second("depth = 1\noutput = 'b.txt'\nfg = 'red'"), &["job 2", "--fg means nothing"]),
        (second("depth = 1\noutput = 'm.toml'\nformat = 'txt'"), &["job 2", "destroy"]),
        (second("depth = 1"), &["job 2", "'output' is missing"]),
        (second("scael = 2"), &["line 7", "did you mean 'scale'"]),
        (second("scale = 0"), &["line 7", "1 or more"]),
        (second("invert = 'yes'"), &["line 7", "true or false"]),
        (second("fg = 'red'\nForeground = 'blue'"), &["line 8", "also set on line 7"]),
        (second("depth\u{a0}= 1"), &["line 7", "'depth\\u{a0}= 1'", "no-break space"]),
        (second("depth = []"), &["line 7", "empty"]),
        (second("depth = 1..5"), &["line 7", "quotes"]),
        (second("output = \"png\\carpet.png\""), &["line 7", "single quotes"]),
        (second("output = \"figures\\triangle.png\""), &["line 7", "backslash", "single quotes"]),
        ("[[job]]\npattern = \"masks\\new.txt\"".into(), &["line 2", "backslash"]),
        (second("fg = 0xff0000"), &["line 7", "fg = \"#ff0000\""]),
        (GOOD.replace("[[job]]", "[job]").repeat(2), &["line 5", "double brackets"]),
        (GOOD.replace("job", "jobs"), &["line 1", "did you mean 'job'"]),
        (format!("```toml\n{GOOD}```"), &["line 1", "backticks"]),
        ("# nothing".into(), &["no jobs"]),
    ];
    let folder = Folder::new();
    for (manifest, phrases) in cases {
        folder.write("m.toml", manifest).run("batch m.toml").exits(2, phrases);
        assert_eq!(folder.files(), ["m.toml"]);
    }
    folder.write("m.toml", b"\n# caf\xe9").run("batch m.toml").exits(2, &["line 2", "UTF-8"]);
    folder.run("batch none.toml").exits(1, &["none.toml"]);
    folder.run("batch m.toml --scale 2").exits(2, &["--scale"]);
}

#[test]
fn the_options_of_batch_reach_every_job() {
    let folder = Folder::new();
    folder.write("m.toml", "[[job]]\npattern = 'carpet'\ndepth = 13\noutput = 'a.png'");
    assert_eq!(
        folder.run("batch m.toml -n --allow-huge -q").prints(),
        "a.png  1594323 x 1594323\n"
    );
}

#[test]
fn a_window_may_be_a_list_in_the_list_of_highlights() {
    let folder = Folder::new();
    let job = "[[job]]\npattern = 'carpet'\ndepth = 2\noutput = '-'\nformat = 'svg'\nhighlight = ";
    let expected = folder.run("carpet 2 -f svg --highlight 0,0,3,3 --highlight 3,3,3,3").prints();
    for windows in ["[[0,0,3,3],[3,3,3,3]]", "['0,0,3,3', [3,3,3,3]]"] {
        folder.write("m.toml", format!("{job}{windows}"));
        assert_eq!(folder.run("batch m.toml").prints(), expected);
    }
    for windows in ["[[0,0,3],[3,3,3,3,3]]", "[[]]", "[[[0,0,3,3]]]"] {
        folder.write("m.toml", format!("{job}{windows}")).run("batch m.toml").exits(2, &["line 6"]);
    }
}

#[test]
fn a_line_that_is_not_toml_is_told_what_to_be() {
    let job = "[[job]]\npattern = 'carpet'\ndepth = '1..2'\nsheet = 'row'\noutput = 'a.svg'\n";
    for (wrong, right) in [
        ("label = 'a'\nlabel = 'b'", r#"label = ["...", "..."]"#),
        ("fg = “navy”", r#"fg = "navy""#),
        ("label = [‘a’, ‘b’]", "label = ['a', 'b']"),
        ("fg = #ff0000", r##"fg = "#ff0000""##),
        ("width = 80mm # wide", r#"width = "80mm""#),
        ("fg: navy", r#"fg = "navy""#),
        ("fg = \"navy", r#"fg = "navy""#),
        ("grid = True", "grid = true"),
    ] {
        let folder = Folder::new();
        folder.write("m.toml", format!("{job}{wrong}")).run("batch m.toml").exits(2, &[right]);
        folder.write("m.toml", format!("{job}{right}")).run("batch m.toml").succeeds();
    }
}
