use std::{fs::File, time::UNIX_EPOCH};

use crate::support::folder::Folder;
use crate::support::oracle::{Figure, Scene};

#[test]
fn lists_and_ranges_fill_in_templates_and_create_folders() {
    let folder = Folder::new();
    folder.run("2447,101 1..2,4 'out/{pattern}/{{{depth:02}}}.txt'").succeeds();
    let names = ["101", "carpet"]
        .map(|name| ["01", "02", "04"].map(|depth| format!("out/{name}/{{{depth}}}.txt")));
    assert_eq!(folder.files(), names.concat());
    assert_eq!(folder.read("out/carpet/{04}.txt"), Scene::new(Figure::Carpet, 4).text().as_bytes());
}

#[test]
fn a_dry_run_lists_sizes_and_writes_nothing() {
    let folder = Folder::new();
    let listing = folder.run("triangle 0..1 'out/{depth}.png' -s 2 --dry-run").prints();
    assert_eq!(listing, "out/0.png  10 x 6\nout/1.png  22 x 12\n");
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn one_file_that_cannot_be_written_spares_the_others() {
    let folder = Folder::new();
    folder.write("1/a.txt/occupied", "").write("3", "a file, not a folder");
    folder.run("carpet 0..4 '{depth}/a.txt' -n").exits(1, &["1/a.txt", "3/a.txt", "2 of 5"]);
    folder.run("carpet 0..4 '{depth}/a.txt'").exits(1, &["1/a.txt", "3/a.txt", "2 of 5"]);
    assert_eq!(folder.files(), ["0/a.txt", "1/a.txt/occupied", "2/a.txt", "3", "4/a.txt"]);
}

#[test]
fn check_names_each_stale_file_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("m.toml", "[[job]]\npattern = 'carpet'\ndepth = '1..5'\noutput = '{depth}.txt'");
    folder.run("batch m.toml").succeeds();
    folder.run("batch m.toml --check").succeeds();
    folder.write("1.txt", "***\n***\n***\n").write("2.txt", &folder.read("2.txt")[..80]);
    folder.write("3.txt", [folder.read("3.txt"), b"\n".into()].concat());
    std::fs::remove_file(folder.path("4.txt")).unwrap();
    let phrases = ["1.txt differs", "2.txt differs", "3.txt differs", "4.txt is missing", "4 of 5"];
    assert!(!folder.run("batch m.toml --check").exits(1, &phrases).contains("5.txt"));
    assert_eq!((folder.files().len(), folder.read("2.txt").len()), (5, 80));
}

#[test]
fn a_batch_leaves_a_file_with_the_right_bytes_untouched_and_mends_any_other() {
    let folder = Folder::new();
    let file = || File::options().write(true).open(folder.path("carpet.txt")).unwrap();
    let is_untouched = |line: &str, content: &[u8]| {
        folder.write("carpet.txt", content);
        file().set_modified(UNIX_EPOCH).unwrap();
        folder.run(line).succeeds();
        file().metadata().unwrap().modified().unwrap() == UNIX_EPOCH
    };

    // The larger picture is too long to be kept in memory while it is compared.
    for depth in [2, 7] {
        let job = format!("[[job]]\npattern = 'carpet'\ndepth = {depth}\noutput = 'carpet.txt'");
        folder.write("m.toml", job);
        let right = folder.run(&format!("carpet {depth}")).succeeds();
        let shorter = &right[..right.len() - 1];
        for line in ["batch m.toml", &format!("carpet {depth} {{pattern}}.txt")] {
            assert!(is_untouched(line, &right));
            for wrong in [[shorter, b""], [shorter, b"*"], [&right, b"*"], [b" ", &right[1..]]] {
                assert!(!is_untouched(line, &wrong.concat()));
                assert!(folder.read("carpet.txt") == right);
            }
        }
        assert!(!is_untouched(&format!("carpet {depth} carpet.txt"), &right));
    }
}

#[test]
fn check_is_not_turned_off_by_a_dry_run_key() {
    let folder = Folder::new();
    folder.write(
        "m.toml",
        "[[job]]\npattern = 'carpet'\ndepth = 1\noutput = 'a.png'\ndry-run = true",
    );
    folder.run("batch m.toml --check").exits(1, &["a.png is missing"]);
}

#[test]
fn too_many_files_are_refused() {
    let folder = Folder::new();
    let outputs: Vec<_> = (0..2500).map(|n| format!("{n}-{{depth}}.png")).collect();
    folder.write(
        "m.toml",
        format!("[[job]]\npattern = 'carpet'\ndepth = '0..40'\noutput = {outputs:?}"),
    );
    folder.run("batch m.toml").exits(2, &["102,500 files", "100,000"]);
}

#[test]
fn the_null_device_takes_any_number_of_pictures() {
    let (folder, null) = (Folder::new(), if cfg!(windows) { "NUL" } else { "/dev/null" });
    folder.run(&format!("carpet 1 {null} {null} -f png")).succeeds();
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn a_placeholder_makes_a_name_that_a_file_can_have_inside_its_folder() {
    let long = vec!["1011011101111011"; 16].join("/");
    for pattern in ["...txt", "..txt", &long] {
        let folder = Folder::new();
        folder.write("...txt", "#.\n##").write("..txt", "#.\n##");
        folder.run(&format!("{pattern} 1 out/{{pattern}}/x.png")).succeeds();
        let files = folder.files();
        assert!(files.len() == 3 && files[2].starts_with("out/mask-"), "{files:?}");
    }
}
