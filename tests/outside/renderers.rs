use fractal_export::{Color, ColorBy, Format};
use image::RgbaImage;

use crate::support::folder::Folder;
use crate::support::oracle::{Figure, Scene};
use crate::support::painting::Painting;
use crate::support::{colors, pixels, random};

fn librsvg(svg: &[u8], options: &str) -> RgbaImage {
    pixels::decode(
        &Folder::new()
            .write("a.svg", svg)
            .shell(&format!("rsvg-convert {options} a.svg"))
            .succeeds(),
    )
}

fn poppler(pdf: &[u8]) -> RgbaImage {
    let script = "qpdf --check a.pdf > /dev/null && pdftocairo -r 96 -png -singlefile a.pdf -";
    pixels::decode(&Folder::new().write("a.pdf", pdf).shell(script).succeeds())
}

fn scenes() -> impl Iterator<Item = Scene> {
    let figures = [Scene::new(Figure::Carpet, 7), Scene::new(Figure::Triangle, 10)];
    figures.into_iter().chain(random::cases(40).map(|mut rng| random::scene(&mut rng, 400)))
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_draws_exactly_the_bitmap() {
    for scene in scenes() {
        pixels::assert_exact(
            &librsvg(&pixels::bytes(&scene.exporter(&scene.bitmap()), Format::Svg), ""),
            &scene,
        );
    }
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_shows_no_seams() {
    for (scene, is_transparent, width) in pixels::seam_cases() {
        pixels::assert_seamless(
            &librsvg(&pixels::svg_at_width(&scene, is_transparent, width), ""),
            &scene,
        );
    }
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_shrinks_the_carpet_to_its_true_coverage() {
    let scene = Scene::new(Figure::Carpet, 7);
    let image = librsvg(&pixels::bytes(&scene.exporter(&scene.bitmap()), Format::Svg), "-w 500");
    let errors = pixels::darkness(&image)
        .into_iter()
        .zip(scene.shares(500, 500))
        .map(|(a, b)| (a - b).abs());
    let mean = errors.sum::<f64>() / 250_000.0;
    assert!(mean < 0.01, "{mean}");
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_reads_a_flat_file_that_takes_several_paths() {
    let scene = Scene { crop: Some([0, 0, 3500, 3500]), ..Scene::new(Figure::Carpet, 8) };
    let svg = pixels::string(&scene.exporter(&scene.bitmap()).flat(true), Format::Svg);
    assert!(svg.len() > 10_000_000);
    pixels::assert_exact(&librsvg(svg.as_bytes(), ""), &scene);
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn poppler_draws_exactly_the_bitmap() {
    for (index, scene) in scenes().enumerate() {
        let bitmap = scene.bitmap();
        let background = if index % 3 == 2 { Color::NONE } else { Color::WHITE };
        let exporter = scene.exporter(&bitmap).flat(index % 4 == 3).background(background);
        pixels::assert_exact(&poppler(&pixels::bytes(&exporter, Format::Pdf)), &scene);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_other_renderer_of_poppler_draws_the_right_cells() {
    for mut rng in random::cases(20) {
        let scene = Scene { scale: (1, 1), ..random::scene(&mut rng, 300) };
        let (folder, (width, height)) = (Folder::new(), scene.pixels());
        folder.write("a.pdf", pixels::bytes(&scene.exporter(&scene.bitmap()), Format::Pdf));
        // Splash lets every shape spill into the next pixel, so this reads the middle of each cell.
        let large = pixels::decode(&folder.shell("pdftoppm -r 288 -png a.pdf").succeeds());
        let image =
            RgbaImage::from_fn(width, height, |x, y| *large.get_pixel(3 * x + 1, 3 * y + 1));
        pixels::assert_exact(&image, &scene);
    }
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_and_resvg_follow_every_reference_of_the_deepest_pictures() {
    for (figure, depth) in [(Figure::Carpet, 12), (Figure::Triangle, 17)] {
        let scene = Scene::new(figure, depth);
        let svg = pixels::string(&scene.exporter(&scene.bitmap()).allow_huge(true), Format::Svg);
        // Billions of rectangles would take hours, so each path keeps its element and one square.
        let shorten =
            |rest: &str| format!(" d=\"m0 0h500v500h-500z{}", &rest[rest.find('"').unwrap()..]);
        let mut parts = svg.split(" d=\"");
        let light = parts.next().unwrap().to_owned() + &parts.map(shorten).collect::<String>();
        for image in [
            librsvg(light.as_bytes(), "-w 400"),
            pixels::draw_svg(light.as_bytes(), Some((400, 400))),
        ] {
            assert!(pixels::darkness(&image).iter().any(|&ink| ink > 0.0));
        }
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn a_translucent_pdf_has_the_colours_of_the_png() {
    let scene = Scene { margin: 2, ..Scene::new(Figure::Carpet, 5) };
    let bitmap = scene.bitmap();
    let exporter = scene
        .exporter(&bitmap)
        .foreground(Color::rgba(200, 0, 0, 100))
        .background(Color::rgb(0, 200, 255));
    let (pdf, png) =
        (poppler(&pixels::bytes(&exporter, Format::Pdf)), pixels::picture(&exporter, Format::Png));
    assert!(pdf.len() == png.len() && pdf.iter().zip(png.iter()).all(|(a, b)| a.abs_diff(*b) <= 2));
}

#[test]
#[ignore = "needs poppler, qpdf and librsvg"]
fn an_outline_is_lines_on_nothing() {
    let scene = Scene { margin: 1, scale: (20, 20), ..Scene::new(Figure::Carpet, 1) };
    let [svg, pdf] = [Format::Svg, Format::Pdf]
        .map(|format| pixels::bytes(&scene.exporter(&scene.bitmap()).outline(true), format));
    for image in [librsvg(&svg, ""), poppler(&pdf)] {
        let row = &pixels::darkness(&image)[50 * 100..][..100];
        let mut lines: Vec<usize> =
            (0..100).filter(|&x| row[x] > 0.0).map(|x| x.next_multiple_of(2)).collect();
        lines.dedup();
        assert_eq!(lines, [20, 40, 60, 80]);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_has_its_title_and_a_page_that_readers_allow() {
    let folder = Folder::new();
    for (line, phrase) in [
        ("carpet 2 a.pdf --title '카펫 (a) \\'", "카펫 (a) \\"),
        ("carpet 2 a.pdf --width 2in", "144 x 144 pts"),
        ("carpet 9 a.pdf -q", "14400 x 14400 pts"),
    ] {
        folder.run(line).succeeds();
        let information = folder.shell("pdfinfo a.pdf").prints();
        assert!(information.contains(phrase), "{information}");
    }
}

fn paintings() -> impl Iterator<Item = Painting> {
    let figures = [Scene::new(Figure::Carpet, 7), Scene::new(Figure::Triangle, 8)];
    let random = random::cases(40).map(|mut rng| random::painting(&mut rng, 300));
    figures.map(|scene| Painting::new(scene, ColorBy::Level)).into_iter().chain(random)
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_draws_exactly_the_colours() {
    for painting in paintings() {
        let svg = pixels::bytes(&painting.exporter(&painting.scene.bitmap()), Format::Svg);
        colors::assert_exact(&librsvg(&svg, ""), &painting, 2.5);
    }
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_shows_no_seams_in_colour() {
    colors::assert_seamless(|painting, width| librsvg(&colors::svg_at_width(painting, width), ""));
}

#[test]
#[ignore = "needs librsvg"]
fn librsvg_draws_large_rule_sets_as_their_png() {
    for picture in ["hilbert 8", "thue-morse 9"] {
        let folder = Folder::new();
        folder.run(&format!("{picture} --scale 1 a.svg a.png")).succeeds();
        let image = librsvg(&folder.read("a.svg"), "");
        assert!(image == pixels::decode(&folder.read("a.png")), "{picture}");
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn poppler_draws_exactly_the_colours() {
    // Poppler gives a page of less than a point a second pixel.
    let is_large_enough = |painting: &Painting| {
        let (width, height) = painting.scene.pixels();
        width.min(height) > 1
    };
    for (index, painting) in paintings().filter(is_large_enough).enumerate() {
        let bitmap = painting.scene.bitmap();
        let pdf = pixels::bytes(&painting.exporter(&bitmap).flat(index % 4 == 3), Format::Pdf);
        let script = "qpdf --check a.pdf > /dev/null \
            && pdftocairo -r 96 -png -transp -singlefile a.pdf -";
        let image = pixels::decode(&Folder::new().write("a.pdf", pdf).shell(script).succeeds());
        colors::assert_exact(&image, &painting, 2.5);
    }
}
