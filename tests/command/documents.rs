//! The documents say what the product does.

use std::{fs, path::Path};

use crate::support::folder::{Folder, words};

fn repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

/// The arguments of each command that a page shows in a shell block or a table.
fn commands(page: &str) -> Vec<&str> {
    let spans = page.lines().flat_map(|line| line.split(['`', '|']).map(str::trim));
    let lines = spans.filter_map(|span| {
        span.strip_prefix("fractal-export ").or(span.strip_prefix("cargo run --release -- "))
    });
    lines
        .filter(|line| !line.contains('<'))
        .map(|line| line.split(" >").next().unwrap().split(" #").next().unwrap())
        .collect()
}

pub fn long_options() -> Vec<String> {
    let help = Folder::new().run("--help").prints();
    let names = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let names = names.filter_map(|line| line.split_once("--")?.1.split(' ').next());
    names.filter(|name| !["help", "version"].contains(name)).map(String::from).collect()
}

#[test]
fn the_samples_are_fresh_and_small() {
    let folder = Folder::new();
    crate::support::folder::Outcome::of(
        folder.command("batch --check").arg(repository("samples/samples.toml")),
    )
    .succeeds();
    let sizes = fs::read_dir(repository("samples"))
        .unwrap()
        .map(|entry| entry.unwrap().metadata().unwrap().len());
    assert!(sizes.sum::<u64>() < 2_000_000);
}

#[test]
fn the_gallery_shows_every_sample_beside_the_command_that_makes_it() {
    let (folder, gallery) = (Folder::new(), read("samples/README.md"));
    for line in commands(&gallery).into_iter().filter(|line| !line.starts_with("batch")) {
        folder.run(line).succeeds();
    }
    let names =
        fs::read_dir(repository("samples")).unwrap().map(|entry| entry.unwrap().file_name());
    for name in names
        .map(|name| name.into_string().unwrap())
        .filter(|name| name != "README.md" && name != "samples.toml")
    {
        assert!(
            gallery.contains(&format!("\"{name}\"")) || gallery.contains(&format!("({name})")),
            "{name} is not shown"
        );
        assert!(
            folder.read(&name) == fs::read(repository("samples").join(&name)).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn the_readme_and_the_recipes_show_the_command_of_each_picture() {
    for (name, opening) in
        [("README.md", "src=\"samples/"), ("docs/2-recipes/README.md", "src=\"../../samples/")]
    {
        let (folder, page) = (Folder::new(), read(name));
        let commands = commands(&page);
        assert!(page.contains(opening), "{name} has no pictures");
        for picture in page.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            let line = commands.iter().find(|line| words(line).contains(&picture));
            folder.run(line.unwrap_or_else(|| panic!("{name}: {picture}"))).succeeds();
            let sample = fs::read(repository("samples").join(picture)).unwrap();
            assert!(folder.read(picture) == sample, "{name}: {picture}");
        }
    }
}

#[test]
fn the_commands_in_the_readme_and_the_docs_run() {
    for name in [
        "README.md",
        "docs/3-reference/command.md",
        "docs/3-reference/batch.md",
        "docs/3-reference/animation.md",
        "docs/3-reference/marks.md",
        "docs/3-reference/page.md",
        "docs/3-reference/colour.md",
        "docs/3-reference/patterns.md",
        "docs/2-recipes/README.md",
        "docs/3-reference/vector.md",
    ] {
        let (folder, page) = (Folder::new(), read(name));
        // A block whose opening line names a file is that file.
        for (opening, content) in
            page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            if let [_language, file] = words(opening)[..] {
                folder.write(file, content);
            }
        }
        let commands = commands(&page);
        assert!(!commands.is_empty(), "{name}");
        for line in commands {
            folder.feed(line, b"3").succeeds();
        }
    }
}

#[test]
fn the_reference_has_every_option() {
    let reference = read("docs/3-reference/command.md");
    for option in long_options() {
        assert!(reference.contains(&format!("--{option}")), "{option}");
    }
}
