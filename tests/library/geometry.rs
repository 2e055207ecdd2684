//! Rows, rectangles and contours as data.

use fractal_export::{Bitmap, ErrorKind, Pattern, Rect, Window};

use crate::support::oracle::{Figure, Scene};
use crate::support::random;

fn for_windows(check: impl Fn(Window<'_>, &Scene)) {
    for mut rng in random::cases(200) {
        let scene =
            Scene { invert: false, margin: 0, scale: (1, 1), ..random::scene(&mut rng, 90) };
        let bitmap = scene.bitmap();
        let [x, y, width, height] = scene.crop.unwrap_or([0, 0, bitmap.width(), bitmap.height()]);
        check(bitmap.window(x, y, width, height).unwrap(), &scene);
    }
}

#[test]
fn rows_and_text_match_the_oracle() {
    for_windows(|window, scene| {
        let pack =
            |cells: &[bool]| (0..).zip(cells).map(|(x, &ink)| u8::from(ink) << (7 - x)).sum::<u8>();
        let ink = scene.ink();
        let expected = ink
            .chunks(scene.cells().0 as usize)
            .map(|row| row.chunks(8).map(pack).collect::<Vec<u8>>());
        assert!(window.rows().map(Result::unwrap).eq(expected), "{scene:?}");
        assert_eq!(window.to_string(), scene.text());
    });
    let wide = Scene::new(Figure::Mask("1101".into()), 7);
    assert_eq!(wide.bitmap().to_string(), wide.text());
}

#[test]
fn rectangles_cover_each_filled_cell_once() {
    for_windows(|window, scene| {
        let (columns, rows) = scene.cells();
        let mut covers = vec![0; (columns * rows) as usize];
        for Rect { x, y, width, height } in window.rectangles().map(Result::unwrap) {
            for row in y..y + height {
                covers[(row * columns + x) as usize..][..width as usize]
                    .iter_mut()
                    .for_each(|n| *n += 1);
            }
        }
        assert!(covers.into_iter().eq(scene.ink().into_iter().map(i32::from)), "{scene:?}");
    });
}

#[test]
fn contours_wind_once_around_each_filled_cell() {
    for_windows(|window, scene| {
        let (columns, rows) = scene.cells();
        let mut windings = vec![0; (columns * rows) as usize];
        for corners in window.contours().map(Result::unwrap) {
            for (&(x, from), &(_, to)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                for row in from.min(to)..from.max(to) {
                    let to_the_right = (row * columns + x) as usize..((row + 1) * columns) as usize;
                    windings[to_the_right]
                        .iter_mut()
                        .for_each(|n| *n += if to < from { 1 } else { -1 });
                }
            }
        }
        assert!(windings.into_iter().eq(scene.ink().into_iter().map(i32::from)), "{scene:?}");
    });
}

#[test]
fn no_contour_touches_itself() {
    for_windows(|window, scene| {
        for corners in window.contours().map(Result::unwrap) {
            let distinct: std::collections::HashSet<_> = corners.iter().collect();
            assert!(corners.len() >= 4 && distinct.len() == corners.len(), "{scene:?}");
        }
    });
    let gasket = Bitmap::new(&"gasket".parse().unwrap(), 4).unwrap();
    let contours: Vec<_> = gasket.contours().map(Result::unwrap).collect();
    assert_eq!((contours.len(), contours[13][0]), (14, (0, 0)));
}

#[test]
fn geometry_is_lazy_and_ends_with_an_error_where_memory_would() {
    let large = Bitmap::new(&Pattern::carpet(), 13).unwrap();
    assert_eq!(large.rows().next().unwrap().unwrap().len(), 199_291);
    assert_eq!(large.contours().next().unwrap().unwrap().len(), 4);
    assert_eq!(large.rectangles().next().unwrap().unwrap().width, large.width());

    let deepest = Bitmap::new(&Pattern::carpet(), 40).unwrap();
    let kinds =
        |errors: Vec<fractal_export::Error>| errors.iter().map(|e| e.kind()).collect::<Vec<_>>();
    assert_eq!(kinds(deepest.rows().map(Result::unwrap_err).collect()), [ErrorKind::TooLarge]);
    assert_eq!(
        kinds(deepest.rectangles().map(Result::unwrap_err).collect()),
        [ErrorKind::TooLarge]
    );
    assert_eq!(kinds(deepest.contours().map(Result::unwrap_err).collect()), [ErrorKind::TooLarge]);
    assert!(deepest.window(1, 0, u64::MAX, 1).is_err());
}

#[test]
fn a_pattern_is_shown_as_text_that_parses_back_to_its_figure() {
    let random = random::cases(50).map(|mut rng| random::figure(&mut rng).pattern().named("other"));
    for pattern in Pattern::builtins().chain(random) {
        let again: Pattern = pattern.to_string().parse().unwrap();
        let [one, other] =
            [pattern, again].map(|pattern| Bitmap::new(&pattern, 1).unwrap().to_string());
        assert_eq!(one, other);
    }
}

#[test]
fn booleans_make_a_mask() {
    let pattern = Pattern::from_cells([vec![false, true, true], vec![true]]).unwrap();
    assert_eq!(pattern, "011/100".parse().unwrap());
    for wrong in [vec![], vec![vec![true]], vec![vec![false; 2]], vec![vec![true; 65]]] {
        assert_eq!(Pattern::from_cells(wrong).unwrap_err().kind(), ErrorKind::Invalid);
    }
}
