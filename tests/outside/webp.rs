use crate::support::folder::Folder;
use crate::support::pixels;

#[test]
#[ignore = "needs dwebp"]
fn libwebp_reads_the_pixels_of_the_png() {
    let folder = Folder::new();
    for line in [
        "carpet 0",
        "carpet 0 -s 16384x1",
        "carpet 0 -s 1x16384",
        "carpet 7",
        "triangle 7 -s 3 -m 5 --fg '#f008' --bg none",
        "carpet 3 --color-by level",
        "carpet 6 --color-by level",
        "carpet 5 --width 162",
        "carpet 7 --width 1200",
        "sierpinski 7",
        "carpet 6 --width 500 --color-by level",
        "sierpinski 6 --color-by copy --bg none",
    ] {
        folder.run(&format!("{line} a.png a.webp")).exits(0, &[]);
        let decoded = folder.shell("dwebp -quiet a.webp -o -").succeeds();
        assert!(pixels::decode(&decoded) == pixels::decode(&folder.read("a.png")), "{line}");
    }
}
