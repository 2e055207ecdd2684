use std::{cell::RefCell, ops::ControlFlow, rc::Rc};

use fractal_export::{Color, Exporter, Format, Length, Margin, Options};

use crate::support::oracle::{Figure, Scene};
use crate::support::{pixels, random};

#[test]
fn rgba_pixels_are_those_of_the_png() {
    for mut rng in random::cases(60) {
        let scene = random::scene(&mut rng, 60);
        let bitmap = scene.bitmap();
        let mut exporter = scene.exporter(&bitmap).foreground(Color::rgba(200, 9, 90, rng.u8(1..)));
        if rng.bool() {
            exporter = exporter.width(Length::pixels(rng.u32(1..90))).background(Color::NONE);
        }
        let png = pixels::decode(&exporter.to_vec(Format::Png).unwrap());
        assert!(exporter.to_rgba().unwrap() == png.into_raw(), "{scene:?}");
    }
}

#[test]
fn coverage_is_exactly_0_in_an_empty_pixel_and_1_in_a_full_one() {
    let vicsek = (Scene::new(Figure::Mask("010/111/010".into()), 6), (729, 729));
    let random = random::cases(200).map(|mut rng| {
        let scene = random::scene(&mut rng, 60);
        let size = if rng.bool() { scene.pixels() } else { (rng.u32(1..200), rng.u32(1..200)) };
        (scene, size)
    });
    for (scene, (width, height)) in random.chain([vicsek]) {
        let bitmap = scene.bitmap();
        let exporter = scene.exporter(&bitmap).width(Length::pixels(width));
        let shares = exporter.height(Length::pixels(height)).coverage().unwrap();
        assert_eq!(shares.len(), (width * height) as usize, "{scene:?}");
        for (share, expected) in shares.into_iter().zip(scene.shares(width, height)) {
            assert!(
                expected.fract() != 0.0 || f64::from(share) == expected,
                "{share} in {scene:?}"
            );
        }
    }
}

#[test]
fn kept_options_give_the_same_file_as_the_builder() {
    let options = Options::new().width(Length::inches(0.5)).margin(Margin::percent(10.0));
    for depth in 0..4 {
        let bitmap = Scene::new(Figure::Carpet, depth).bitmap();
        let built =
            Exporter::new(&bitmap).width("36pt".parse().unwrap()).margin("10%".parse().unwrap());
        let kept = Exporter::with_options(&bitmap, &options).to_vec(Format::Png).unwrap();
        assert_eq!(kept, pixels::bytes(&built, Format::Png));
    }
    assert_eq!(Length::millimetres(2.5), "2.5mm".parse().unwrap());
    assert_eq!(Length::points(3.0), "3pt".parse().unwrap());
}

#[test]
fn a_progress_callback_need_not_be_shareable() {
    let (bitmap, reports) =
        (Scene::new(Figure::Carpet, 7).bitmap(), Rc::new(RefCell::new(Vec::new())));
    let record = |done| {
        reports.borrow_mut().push(done);
        if done < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let result = Exporter::new(&bitmap).write_with_progress(Format::Text, std::io::sink(), record);
    assert_eq!(result.unwrap_err().kind(), fractal_export::ErrorKind::Cancelled);
    assert!((0.5..0.6).contains(reports.borrow().last().unwrap()));
}

#[test]
fn media_types_are_those_that_a_decoder_knows() {
    for &format in Format::ALL {
        if let Some(known) = image::ImageFormat::from_extension(format.extension()) {
            assert_eq!(image::ImageFormat::from_mime_type(format.media_type()), Some(known));
        }
    }
    let others = [Format::Svg, Format::Pdf, Format::Text].map(Format::media_type);
    assert_eq!(others, ["image/svg+xml", "application/pdf", "text/plain"]);
}
