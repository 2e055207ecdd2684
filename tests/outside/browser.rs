use std::os::unix::fs::MetadataExt;

use fractal_export::{ColorBy, Format};
use image::{RgbaImage, imageops};

use crate::support::folder::{Folder, Outcome};
use crate::support::oracle::{Figure, Scene};
use crate::support::painting::{BLACK, Painting};
use crate::support::{colors, pixels};

fn chromium(folder: &Folder, page: &str, options: &[&str]) -> Outcome {
    let mut command = folder.program("chromium-headless-shell");
    command.args([
        "--disable-gpu",
        "--no-first-run",
        "--hide-scrollbars",
        "--force-color-profile=srgb",
    ]);
    command.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]);
    // As root, Chromium does not start with its sandbox.
    if folder.path("").metadata().unwrap().uid() == 0 {
        command.arg("--no-sandbox");
    }
    let outcome =
        Outcome::of(command.arg("--user-data-dir=profile").args(options).arg(folder.path(page)));
    outcome.exits(0, &[]);
    outcome
}

pub fn screenshot(
    folder: &Folder,
    page: &str,
    (width, height): (u32, u32),
    is_dark: bool,
) -> RgbaImage {
    let window = format!("--window-size={},{}", width.max(600), height + 300);
    let scheme = format!("--blink-settings=preferredColorScheme={}", u8::from(!is_dark));
    chromium(folder, page, &["--screenshot=shot.png", &window, &scheme]).exits(0, &[]);
    imageops::crop_imm(&pixels::decode(&folder.read("shot.png")), 0, 0, width, height).to_image()
}

pub const PAGE: &str = "<!doctype html><style>body{margin:0} img,svg{display:block}</style><body>";

#[test]
#[ignore = "needs Chromium's headless shell"]
fn chromium_draws_exactly_the_bitmap() {
    for scene in [Scene::new(Figure::Carpet, 7), Scene::new(Figure::Triangle, 10)] {
        let folder = Folder::new();
        folder.write("a.svg", pixels::bytes(&scene.exporter(&scene.bitmap()), Format::Svg));
        pixels::assert_exact(&screenshot(&folder, "a.svg", scene.pixels(), false), &scene);
    }
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn chromium_shows_no_seams_in_an_img() {
    for (scene, is_transparent, width) in pixels::seam_cases() {
        let folder = Folder::new();
        folder.write("a.svg", pixels::svg_at_width(&scene, is_transparent, width));
        folder.write("a.html", format!("{PAGE}<img src=a.svg>"));
        let height =
            (f64::from(width) * scene.cells().1 as f64 / scene.cells().0 as f64).round() as u32;
        pixels::assert_seamless(&screenshot(&folder, "a.html", (width, height), false), &scene);
    }
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn pictures_in_one_page_keep_their_own_shapes_and_colours_in_both_schemes() {
    let folder = Folder::new();
    let (red, lime, blue, white, black) = ([255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3], [0; 3]);
    // Each picture's options, and its ink and paper in the light and the dark scheme.
    let pictures = [
        (
            Scene::new(Figure::Carpet, 5),
            "carpet 5 --fg red --dark-fg lime --dark-bg black",
            [(red, white), (lime, black)],
        ),
        (
            Scene::new(Figure::Triangle, 6),
            "triangle 6 --dark-fg red",
            [(black, white), (red, black)],
        ),
        (
            Scene::new(Figure::Mask("101/111/101".into()), 5),
            "h-fractal 5 --fg currentColor",
            [(blue, white); 2],
        ),
        (
            Scene { invert: true, ..Scene::new(Figure::Carpet, 5) },
            "carpet 5 -i --dark-bg lime",
            [(black, white), (black, lime)],
        ),
    ];
    let mut page = format!("{PAGE}<div style='color:blue'>");
    pictures
        .iter()
        .for_each(|(_, line, _)| page += &folder.run(&format!("{line} --scale 1 -f svg")).prints());
    folder.run(&format!("{} --scale 1 a.svg", pictures[0].1)).succeeds();
    folder.write("a.html", page + "<img src=a.svg style='color-scheme:light dark'>");
    for is_dark in [false, true] {
        let (image, mut top) = (screenshot(&folder, "a.html", (400, 1200), is_dark), 0);
        for (scene, line, colors) in pictures.iter().chain(&pictures[..1]) {
            let ((width, height), (ink, paper)) = (scene.pixels(), colors[usize::from(is_dark)]);
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let expected = if scene.is_ink(x.into(), y.into()) { ink } else { paper };
                assert_eq!(
                    image.get_pixel(x, top + y).0[..3],
                    expected,
                    "{x},{y} of {line}, dark: {is_dark}"
                );
            }
            top += height;
        }
    }
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn animations_play() {
    let folder = Folder::new();
    folder.run("carpet 2 a.png a.gif --animate --delay 200").succeeds();
    // Counts the black pixels of each frame as Chromium's own decoder gives it. The busy timer
    // keeps Chromium's virtual clock from running out while the decoder works.
    let script = |name: &str, kind: &str| {
        format!(
            "<body><script type=module>
            const decoder = new ImageDecoder({{type: 'image/{kind}', data: new Uint8Array({:?})}});
            const spin = setInterval(() => {{ for (let i = 0; i < 1e6; i++); }}, 1);
            await decoder.tracks.ready;
            const track = decoder.tracks.selectedTrack, seen = [];
            for (let frameIndex = 0; frameIndex < track.frameCount; frameIndex++) {{
                const {{image}} = await decoder.decode({{frameIndex}});
                const context = new OffscreenCanvas(9, 9).getContext('2d');
                context.drawImage(image, 0, 0);
                const black = context.getImageData(0, 0, 9, 9).data.filter(value => value == 0).length / 3;
                seen.push(black + '@' + image.duration / 1000);
            }}
            document.body.textContent = seen + ' x' + track.repetitionCount;
            clearInterval(spin);
            </script>",
            folder.read(name),
        )
    };
    for (name, kind) in [("a.png", "png"), ("a.gif", "gif")] {
        folder.write("a.html", script(name, kind));
        let page =
            chromium(&folder, "a.html", &["--dump-dom", "--virtual-time-budget=600000"]).stdout();
        assert!(page.contains("81@200,72@200,64@200 xInfinity"), "{page}");
    }
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn chromium_draws_large_coloured_pictures_and_rule_sets_as_their_png() {
    for picture in ["carpet 7 --color-by level", "hilbert 8", "thue-morse 9"] {
        let folder = Folder::new();
        folder.run(&format!("{picture} --scale 1 a.svg a.png")).succeeds();
        let png = pixels::decode(&folder.read("a.png"));
        assert!(screenshot(&folder, "a.svg", png.dimensions(), false) == png, "{picture}");
    }
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn chromium_shows_no_seams_in_colour() {
    let (folder, mut page, mut heights) = (Folder::new(), PAGE.to_owned(), Vec::new());
    let cases = colors::seam_cases();
    for (index, (painting, width)) in cases.iter().enumerate() {
        let (columns, rows) = painting.scene.cells();
        let height = (f64::from(*width) * rows as f64 / columns as f64).round() as u32;
        folder.write(&format!("{index}.svg"), colors::svg_at_width(painting, *width));
        page += &format!("<div style='height:{height}px'><img src={index}.svg></div>");
        heights.push(height);
    }
    let size = (cases.iter().map(|(_, width)| *width).max().unwrap(), heights.iter().sum());
    let (image, mut top) = (screenshot(folder.write("a.html", page), "a.html", size, false), 0);
    let mut heights = heights.into_iter();
    colors::assert_seamless(|_, width| {
        let height = heights.next().unwrap();
        top += height;
        imageops::crop_imm(&image, 0, top - height, width, height).to_image()
    });
}

#[test]
#[ignore = "needs Chromium's headless shell"]
fn the_dark_scheme_replaces_only_the_foreground_and_the_background() {
    let mut paintings = [
        Painting::new(Scene { margin: 2, ..Scene::new(Figure::Carpet, 5) }, ColorBy::Level),
        Painting::new(Scene::new(Figure::Triangle, 5), ColorBy::Level),
        Painting::new(Scene::new(Figure::Carpet, 4), ColorBy::Copy),
        Painting::new(Scene::new(colors::rules(colors::PASCAL), 4), ColorBy::Symbol),
    ];
    // A colour of the palette that happens to be the foreground's stays, and a translucent one
    // shows the background of the scheme.
    paintings[0].palette[1] = BLACK;
    paintings[1].palette[0][3] = 100;
    let (folder, mut page) = (Folder::new(), PAGE.to_owned());
    for painting in &paintings {
        let bitmap = painting.scene.bitmap();
        let exporter = painting.exporter(&bitmap).dark_foreground("lime".parse().unwrap());
        page += &pixels::string(&exporter.dark_background("navy".parse().unwrap()), Format::Svg);
    }
    folder.write("a.html", page);
    for is_dark in [false, true] {
        let (image, mut top) = (screenshot(&folder, "a.html", (400, 600), is_dark), 0);
        for mut painting in paintings.clone() {
            if is_dark {
                (painting.foreground, painting.background) = ([0, 255, 0, 255], [0, 0, 128, 255]);
            }
            let (width, height) = painting.scene.pixels();
            let part = imageops::crop_imm(&image, 0, top, width, height).to_image();
            colors::assert_exact(&part, &painting, 2.5);
            top += height;
        }
    }
}
