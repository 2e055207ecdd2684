//! Files as each release stored them, which must open whole in every later one.
//!
//! A release's folder has the forms that it added, and those files never change. Its
//! `contents.tsv` says what each file holds, in rows of these kinds:
//!
//! | kind | expected |
//! |---|---|
//! | `cells` | a depth, and the pattern's rows of inks at that depth |
//! | `colors` | a palette's colours, in order |
//! | `command` | the arguments that draw one of a manifest's jobs |
//! | `outputs` | only the names of a manifest's files, where no command is sure to draw the same |
//!
//! A row changes only with a break that the changelog names.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::folder::{Folder, files_under};
use crate::support::pixels;

const RELEASES: [&str; 4] = ["release-1", "release-2", "release-3", "release-4"];
const CONTENTS: &str = "contents.tsv";

#[test]
fn the_files_of_every_release_open_whole() {
    for release in RELEASES {
        let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(release);
        let contents = fs::read_to_string(release.join(CONTENTS)).unwrap();
        let rows = rows_by_file(&contents);

        let mut files = files_under(&release);
        files.retain(|file| file != CONTENTS);
        assert_eq!(Vec::from_iter(rows.keys().map(|(file, _)| *file)), files, "{release:?}");

        let folder = copy_of(&release);
        for ((file, kind), expected) in rows {
            match (kind, &expected[..]) {
                ("cells", [cells]) => assert_has_cells(&folder, file, cells),
                ("colors", [colors]) => assert_has_colors(&folder, file, colors),
                ("command", commands) => assert_draws_as(&release, file, commands),
                ("outputs", [outputs]) => assert_writes(&release, file, outputs),
                _ => panic!("{file} cannot have {} rows of the kind {kind}", expected.len()),
            }
        }
    }
}

/// What is expected of each file, by its name and the kind of its rows.
fn rows_by_file(contents: &str) -> BTreeMap<(&str, &str), Vec<&str>> {
    let mut rows: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in contents.lines().skip(1) {
        let [file, kind, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {row}");
        };
        rows.entry((file, kind)).or_default().push(expected);
    }
    rows
}

/// A release's files, and the font that its manifests may name.
fn copy_of(release: &Path) -> Folder {
    let folder = Folder::new();
    for file in files_under(release) {
        folder.write(&file, fs::read(release.join(&file)).unwrap());
    }
    folder.write("fonts/bold.ttf", dejavu::sans::bold());
    folder
}

fn assert_has_cells(folder: &Folder, pattern: &str, expected: &str) {
    let (depth, cells) = expected.split_once(' ').unwrap();
    let text = folder.run(&format!("{pattern} {depth} --chars .123456789 --quiet")).prints();
    assert_eq!(text.lines().collect::<Vec<_>>().join("/"), cells, "{pattern}");
}

fn assert_has_colors(folder: &Folder, palette: &str, expected: &str) {
    // Each colour comes twice, which shows that the palette has no more.
    let expected = [expected, expected].join(" ");
    let row = "1".repeat(expected.split(' ').count());
    let line = format!("{row} 1 --color-by copy --palette {palette} --bg none -f png --quiet");

    let picture = pixels::decode(&folder.run(&line).succeeds());
    let colors = picture.pixels().map(|pixel| format!("#{:08x}", u32::from_be_bytes(pixel.0)));
    assert_eq!(colors.collect::<Vec<_>>().join(" "), expected, "{palette}");
}

fn assert_draws_as(release: &Path, manifest: &str, commands: &[&str]) {
    let actual = copy_of(release);
    let printed = actual.run(&format!("batch {manifest} --quiet")).prints();

    let expected = copy_of(release);
    let run = |command| expected.run(&format!("{command} --quiet")).prints();
    assert_eq!(printed, commands.iter().map(run).collect::<String>(), "{release:?}: {manifest}");

    assert_eq!(actual.files(), expected.files(), "{release:?}: {manifest}");
    for file in expected.files() {
        assert!(actual.read(&file) == expected.read(&file), "{release:?}: {manifest}: {file}");
    }
}

fn assert_writes(release: &Path, manifest: &str, outputs: &str) {
    let folder = copy_of(release);
    let stored = folder.files();
    folder.run(&format!("batch {manifest} --quiet")).succeeds();

    let mut written = folder.files();
    written.retain(|file| !stored.contains(file));
    assert_eq!(written.join(" "), outputs, "{release:?}: {manifest}");
}
