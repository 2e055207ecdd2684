//! The programs in `examples/`, run as their first lines say.

use crate::support::folder::{Folder, Outcome};

fn run(example: &str, folder: &Folder) -> String {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let mut cargo = folder.program(env!("CARGO"));
    // `cargo test` has built them in its own profile.
    cargo.args(["run", "--quiet", "--profile", "test", "--manifest-path", manifest]);
    Outcome::of(cargo.args(["--example", example])).prints()
}

#[test]
#[ignore = "runs Cargo"]
fn the_examples_draw_what_their_commands_draw() {
    let folder = Folder::new();
    let corner = (3_u64.pow(40) - 27) / 2;
    let window = format!("vicsek 40 --crop {corner},{corner},27,27 --scale 2x1");
    assert_eq!(run("window", &folder), folder.run(&window).prints());

    run("figure", &folder);
    let options = "--width 80mm --fg midnightblue --bg none --title 'Sierpinski carpet' \
        --dark-fg lightblue --dpi 300 --quiet";
    folder.run(&format!("carpet 5 same.svg same.pdf same.png {options}")).succeeds();
    for format in ["svg", "pdf", "png"] {
        let [drawn, expected] =
            ["out", "same"].map(|stem| folder.read(&format!("{stem}.{format}")));
        assert!(drawn == expected, "{format}");
    }
}
