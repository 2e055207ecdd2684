//! Grown outlines: their corners, their page, and the lengths that are refused.

use crate::support::folder::Folder;

#[test]
fn cells_that_touch_at_a_corner_become_one_contour() {
    let svg = Folder::new().run("10/01 1 -f svg --outline --scale 10x20 --grow 2px").prints();
    let mut corners: Vec<&str> =
        svg.split_once(" d=\"M").unwrap().1.split('z').next().unwrap().split('L').collect();
    corners.sort_unstable();
    assert_eq!(
        corners,
        [
            "-0.2 -0.1",
            "-0.2 1.1",
            "0.8 1.1",
            "0.8 2.1",
            "1.2 -0.1",
            "1.2 0.9",
            "2.2 0.9",
            "2.2 2.1"
        ]
    );
    assert_eq!(svg.matches('M').count(), 1);
}

#[test]
fn the_page_gets_only_the_room_that_it_lacks() {
    for (options, width) in [
        ("--width 90mm", "92.2mm"),
        ("--width 90mm -m 0.25mm", "91.7mm"),
        ("--width 90mm -m 1", "90mm"),
        ("--size 90x90mm -m 1.1mm", "90mm"),
    ] {
        let svg =
            Folder::new().run(&format!("carpet 1 -f svg --outline --grow 1mm {options}")).prints();
        assert!(svg.contains(&format!(" width=\"{width}\"")), "{options}: {svg}");
    }
}

#[test]
fn a_refusal_names_a_length_that_works() {
    for (line, asked, phrase, named) in [
        ("carpet 2 --width 90mm --grow", "5mm", "half a cell", "4.99mm"),
        ("carpet 1..2 --sheet row --gap 9 --grow", "2px", "half a cell", "0.499px"),
        ("sierpinski 1 --width 16mm --height 6mm --grow", "1.4mm", "close a hole", "1.33mm"),
        ("carpet 1 --size A4 --grow 1mm --margin", "0", "margin", "1mm"),
        ("sierpinski 1 --size A4 --grow 1mm --margin", "1mm", "margin", "2mm"),
        ("carpet 0,1 --sheet row -s 9 --grow 1px --gap", "2px", "gap", "2.01px"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} {asked} a.dxf")).exits(2, &[phrase, &format!(" {named}")]);
        folder.run(&format!("{line} {named} a.dxf")).succeeds();
    }
}

#[test]
fn a_growth_needs_a_whole_outline() {
    for (options, phrase) in [
        ("a.svg", "without --outline"),
        ("a.png", "means nothing to PNG"),
        ("a.pdf --outline --size A4 --fit cover", "--fit contain"),
    ] {
        Folder::new().run(&format!("carpet 1 --grow 0.1px {options}")).exits(2, &[phrase]);
    }
}
