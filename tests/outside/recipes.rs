//! The recipes that need an installed font or ffmpeg.

use image::RgbaImage;

use crate::command::documents::{self, Fonts, RECIPES};
use crate::support::folder::{Folder, Outcome, words};
use crate::support::pixels;

#[test]
#[ignore = "needs Debian's fonts-lmodern and fonts-noto-cjk"]
fn the_commands_with_installed_fonts_make_the_pictures_beside_them() {
    documents::assert_fresh(Fonts::Installed);
    for page in documents::users_pages() {
        documents::follow(&page, Fonts::Installed);
    }
}

#[test]
#[ignore = "needs poppler and Debian's fonts-lmodern and fonts-noto-cjk"]
fn the_papers_captions_can_be_searched() {
    let folder = documents::follow(RECIPES, Fonts::Installed);
    let text = Outcome::of(folder.program("pdftotext").args(["construction.pdf", "-"])).prints();
    assert!(text.contains("(d) Step 3"), "{text}");
}

/// Turns `zoom.png` into `zoom.mp4` as the recipe does, and returns the video's first frame.
fn convert(folder: &Folder) -> RgbaImage {
    let run = |program: &str, line: &str| {
        Outcome::of(folder.program(program).args(["-v", "error"]).args(words(line))).prints()
    };
    let recipes = documents::read(RECIPES);
    let line = recipes.lines().find(|line| line.starts_with("ffmpeg -i ")).unwrap();
    run("ffmpeg", line.trim_start_matches("ffmpeg "));

    // A player goes by these tags, and guesses without them.
    let tags = "stream=color_space,color_transfer,color_primaries";
    let found = run("ffprobe", &format!("-show_entries {tags} -of csv=p=0 zoom.mp4"));
    assert_eq!(found.trim(), "bt709,iec61966-2-1,bt709");

    // From a PNG of two frames, ffmpeg would guess 100,000 a second.
    let rate = run("ffprobe", "-show_entries stream=r_frame_rate -of csv=p=0 zoom.mp4");
    assert_eq!(rate.trim(), "25/1");

    let as_tagged = "scale=in_color_matrix=bt709:flags=accurate_rnd+full_chroma_int";
    run("ffmpeg", &format!("-i zoom.mp4 -frames:v 1 -vf {as_tagged} frame.png"));
    pixels::decode(&folder.read("frame.png"))
}

#[track_caller]
fn assert_same_color(frame: &RgbaImage, (x, y): (u32, u32), expected: [u8; 4]) {
    let found = frame.get_pixel(x, y).0;
    let is_near = found.iter().zip(expected).all(|(one, other)| one.abs_diff(other) <= 3);
    assert!(is_near, "{found:?} for {expected:?} at {x},{y}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_video_has_the_colours_of_its_picture() {
    let folder = Folder::new();
    let recipes = documents::read(RECIPES);
    let line = documents::commands(&recipes).into_iter().find(|line| line.contains("zoom.png"));
    folder.run(line.unwrap()).succeeds();

    let picture = pixels::decode(&folder.read("zoom.png"));
    let frame = convert(&folder);
    assert_eq!(frame.dimensions(), picture.dimensions());
    // The middles of the holes of the first three levels.
    for middle in [2, 6, 18].map(|parts| picture.width() / parts) {
        assert_same_color(&frame, (middle, middle), picture.get_pixel(middle, middle).0);
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_videos_recipe_takes_odd_sides() {
    let folder = Folder::new();
    folder.run("carpet 1 zoom.png --animate --size 301x201 --fg crimson --bg teal").succeeds();

    let frame = convert(&folder);
    assert_eq!(frame.dimensions(), (300, 200));
    assert_same_color(&frame, (150, 100), [220, 20, 60, 255]);
    assert_same_color(&frame, (10, 100), [0, 128, 128, 255]);
}
