use crate::support::colors::{self, PASCAL};
use crate::support::folder::{Folder, as_people_save_it};
use crate::support::oracle::Scene;

const THUE_MORSE: &str = "1->10/01;0->01/10";

const RULES: &str =
    "# Crosses -> and bars.\nA -> AB. / .2A\n\nB->B0B/AAA\nA = .1./111\nB=3.3/000\n";
const SAME_INLINE: &str = "A->AB./.2A;B->B0B/AAA;A=.1./111;B=3.3/000";

#[test]
fn a_rule_file_opens_however_it_was_saved() {
    let folder = Folder::new();
    let text = Scene::new(colors::rules(SAME_INLINE), 2).text();
    let png = folder.run(&format!("{SAME_INLINE} 2 -f png")).succeeds();
    for rules in as_people_save_it(RULES) {
        assert_eq!(folder.write("a.txt", rules).run("a.txt 2 - a.png").prints(), text);
        assert!(folder.read("a.png") == png);
    }
}

#[test]
fn a_rule_set_and_a_sequence_may_have_the_comments_of_a_mask() {
    for (text, word) in [
        ("// Mine: a gasket\n1 -> 11/10 // three copies\n", "1->11/10"),
        ("# Mine: deep\n#.#/###:carpet\t// two steps\n\n// The end\n", "101/111:carpet"),
        ("// carpet -> gasket\n11\n10\n", "11/10"),
    ] {
        let folder = Folder::new();
        let expected = folder.run(&format!("{word} 2")).prints();
        assert_eq!(folder.write("a.txt", text).run("a.txt 2").prints(), expected, "{text}");
    }
    Folder::new().write("a.txt", "carpet:\nvicsek:carpet\n").run("a.txt 2").exits(2, &["line 2"]);
    Folder::new().run("1->11//10 2").exits(2, &["row 2"]);
}

#[test]
fn a_file_saved_from_a_terminal_in_colour_is_refused_for_that() {
    for text in ["##\n\u{1b}[32m#.\u{1b}[0m\n", "1 -> 12/11\n\u{1b}[32m2 -> 22/22\u{1b}[0m\n"] {
        Folder::new()
            .write("a.txt", text)
            .run("a.txt 2")
            .exits(2, &["line 2", "codes for colours"]);
    }
}

#[test]
fn a_manifest_takes_rule_sets_and_colours() {
    let folder = Folder::new();
    let manifest = format!(
        "[defaults]\npalette = 'red,#00f8,teal'\n\
         [[job]]\npattern = 'rules.txt'\ndepth = 2\noutput = 'a.png'\n\
         [[job]]\npattern = '{PASCAL}'\ndepth = 3\noutput = 'b.png'\ncolor-by = 'level'\n"
    );
    folder
        .write("in/m.toml", manifest)
        .write("in/rules.txt", RULES)
        .run("batch in/m.toml")
        .succeeds();
    for (name, picture) in [("a", "in/rules.txt 2"), ("b", "pascal-3 3 --color-by level")] {
        let expected = folder.run(&format!("{picture} -f png --palette red,#00f8,teal")).succeeds();
        assert!(folder.read(&format!("in/{name}.png")) == expected, "{picture}");
    }
}

#[test]
fn inline_rule_sets_get_short_names_of_their_own() {
    let folder = Folder::new();
    for rules in [PASCAL, THUE_MORSE, PASCAL] {
        folder.run(&format!("{rules} 1 '{{pattern}}.png'")).succeeds();
    }
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.".contains(c);
    assert_eq!(folder.files().len(), 2);
    assert!(folder.files().iter().all(|name| name.len() <= 24 && name.chars().all(is_plain)));
}

#[test]
fn patterns_are_listed_with_their_short_rules() {
    let list = Folder::new().run("patterns").prints().replace(' ', "");
    for statement in
        [THUE_MORSE, "1->11/10;0->00/01"].into_iter().flat_map(|rules| rules.split(';'))
    {
        assert!(list.contains(statement), "no {statement} in\n{list}");
    }
}

#[test]
fn a_wrong_rule_file_is_refused_with_the_line_and_a_way_out() {
    let folder = Folder::new();
    let (wide, high) = ("1".repeat(65), ["1"; 65].join("/"));
    for (rules, phrases) in [
        ("1 -> 12/21\n\n2 -> 222/222", &["line 3"][..]),
        ("# Ragged.\n1 -> 11/1", &["line 2"]),
        ("1 -> 12/21\n1 = 1./11\n2 = 1", &["line 3"]),
        ("1 -> 12/21\n2 -> 11/11\n1 -> 22/22", &["line 3", "twice"]),
        ("1 -> 12/21\n1 = 1.\n1 = .1", &["line 3", "twice"]),
        ("1 -> 12/21\n2 -> 1?/11", &["line 2", "'?'"]),
        ("1 -> 12/21\n2 -> 1é/11", &["line 2", "'é'"]),
        ("1 -> 12/21\n2 = 1A", &["line 2", "'A'"]),
        ("1 -> 12/21\n. -> 11/11", &["line 2"]),
        ("1 -> 12/21\n22 -> 11/11", &["line 2"]),
        ("1 -> 12/21\n2 ->", &["line 2"]),
        ("1 -> 12/21\n11/11", &["line 2"]),
        ("\n1 -> 2\n2 -> 1", &["line 2", "grow"]),
        ("\n0 -> 0./.0", &["line 2", "ink"]),
        ("\nA -> AA/AA\nA = ../..", &["line 2", "ink"]),
        (&format!("\n1 -> {wide}"), &["line 2", "64"]),
        (&format!("1 -> 11\n1 = {high}"), &["line 2", "64"]),
    ] {
        let message = folder.write("a.txt", rules).run("a.txt 1 a.png").exits(2, phrases);
        assert!(message.contains("a.txt") && message.contains("\n  hint: "), "{message}");
        assert_eq!(folder.files(), ["a.txt"]);
    }
}

#[test]
fn a_rule_set_at_the_limits_is_drawn() {
    let mut rng = fastrand::Rng::with_seed(1);
    let symbols: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut statements = Vec::new();
    for (sign, cells) in [("->", &symbols[..]), ("=", &symbols[..10])] {
        for symbol in &symbols {
            let mut row = || (0..64).map(|_| *rng.choice(cells).unwrap()).collect::<String>();
            statements.push(format!("{symbol}{sign}{}", [(); 64].map(|()| row()).join("/")));
        }
    }
    let crop = Some([1 << 59, 77, 150, 100]);
    let scene = Scene { crop, ..Scene::new(colors::rules(&statements.join(";")), 9) };
    let line = format!("a.txt 9 --crop {},77,150,100", 1u64 << 59);
    assert!(
        Folder::new().write("a.txt", statements.join("\n")).run(&line).prints() == scene.text()
    );
}
