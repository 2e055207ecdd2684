//! The facts that `info` prints.

use fractal_export::{Bitmap, Pattern};

use crate::support::folder::Folder;

fn fact(pattern: &str, depth: u32, name: &str) -> String {
    let text = Folder::new().run(&format!("info {pattern} {depth}")).prints();
    text.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().into()
}

#[test]
fn json_has_every_fact_and_its_counts_are_strings() {
    assert_eq!(
        Folder::new().run("info gasket 2 --json").prints(),
        "{\"pattern\":\"gasket\",\"depth\":2,\"width\":\"4\",\"height\":\"4\",\
         \"filled\":\"9\",\"share\":0.5625,\"deepest\":63,\"rule\":\"10/11\",\
         \"dimension\":1.584962500721,\"inks\":[\"9\"]}\n"
    );
    assert!(Folder::new().run("info 101/111 2 --json").prints().contains("\"dimension\":null"));
}

#[test]
fn counts_are_exact_at_the_deepest_depth() {
    assert_eq!(fact("carpet", 40, "width"), 3_u64.pow(40).to_string());
    assert_eq!(fact("carpet", 40, "filled"), 8_u128.pow(40).to_string());
}

#[test]
fn the_rule_reads_back_as_the_pattern() {
    let cells = |pattern: &Pattern| Bitmap::new(pattern, 2).unwrap().to_string();
    for pattern in Pattern::builtins() {
        assert_eq!(cells(&fact(pattern.name(), 2, "rule").parse().unwrap()), cells(&pattern));
    }
}

#[test]
fn the_dimension_is_that_of_the_limit() {
    let golden_ratio = (1.0 + 5_f64.sqrt()) / 2.0;
    let letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let links = letters.windows(2).map(|pair| format!("{0}->{0}{0}/{0}{1};", pair[0], pair[1]));
    let long_chain = links.collect::<String>() + "Z->ZZ/Z.";
    for (pattern, dimension) in [
        ("carpet", 8_f64.log(3.0)),
        ("triangle", 3_f64.log2()),
        ("sierpinski", 3_f64.log2()),
        ("cantor", 2_f64.log(3.0)),
        ("1/0/1", 2_f64.log(3.0)),
        ("pascal-3", 6_f64.log(3.0)),
        ("thue-morse", 2.0),
        ("t-square", 2.0),
        ("hilbert", 2.0),
        ("peano", 2.0),
        ("wallis", 2.0),
        ("moore", 2.0),
        ("11/11:carpet", 8_f64.log(3.0)),
        ("10/00", 0.0),
        ("A->AB;B->A.", golden_ratio.log2()),
        // Symbols that take turns, one that never has ink, and one that never occurs.
        ("A->BB/BB;B->A./..", 1.0),
        ("1->10/01", 1.0),
        ("1->1./.1;2->22/22", 1.0),
        (&long_chain, 3_f64.log2()),
    ] {
        let found: f64 = fact(pattern, 1, "dimension").parse().unwrap();
        assert!((found - dimension).abs() < 1e-11, "{pattern}: {found}");
    }
    for pattern in ["101/111", "1->22/22;2->../.."] {
        assert_eq!(fact(pattern, 1, "dimension"), "none");
    }
}

#[test]
fn lists_and_ranges_give_one_object_a_line_with_the_count_of_each_ink() {
    let text = Folder::new().run("info pascal-3,sierpinski,1->13/.3 1..2 --json").prints();
    let inks: Vec<&str> =
        text.lines().map(|line| line.split_once("\"inks\":").unwrap().1).collect();
    assert_eq!(inks.join(" ").replace(['"', '}'], ""), "[5,1] [26,10] [6] [18] [1,0,2] [1,0,10]");
    let masks: Vec<String> = (1..=1000).map(|bits| format!("{bits:012b}")).collect();
    assert_eq!(
        Folder::new().run(&format!("info {} 3 --json", masks.join(","))).prints().lines().count(),
        1000
    );
}

#[test]
fn a_wrong_request_is_refused() {
    for (line, phrase) in [
        ("carpet 1..4000000000", "40"),
        ("carpet auto", "no page"),
        ("carpet 41", "40"),
        ("carpte 1", "carpet"),
    ] {
        Folder::new().run(&format!("info {line}")).exits(2, &[phrase, "hint"]);
    }
}

#[test]
fn a_doubtful_mask_gets_its_warning() {
    Folder::new().write("a.txt", "1 1\n1 1").run("info a.txt 1").exits(0, &["warning"]);
}
