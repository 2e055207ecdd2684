//! The manual promises a method for each option, which does what the option's text does.

use fractal_export::{Color, ColorBy, Fit, Flip, Length, Margin, Options, Palette, Rect};
use fractal_export::{Rotation, Sheet, Size};

const NAVY: Color = Color::rgb(0, 0, 128);
const WINDOW: Rect = Rect { x: 1, y: 2, width: 3, height: 4 };

#[test]
fn every_method_sets_what_its_option_sets() {
    let new = Options::new;
    let pixels = Length::pixels;
    for (key, value, by_method) in [
        ("scale", "2", new().scale(2)),
        ("scale", "2x3", new().scale_xy(2, 3)),
        ("width", "80mm", new().width(Length::millimetres(80.0))),
        ("height", "2in", new().height(Length::inches(2.0))),
        ("size", "40x30", new().page(Size::new(pixels(40), pixels(30)))),
        ("fit", "cover", new().fit(Fit::Cover)),
        ("margin", "5%", new().margin(Margin::percent(5.0))),
        ("dpi", "300", new().dpi(300)),
        ("sheet", "2", new().sheet(Sheet::Columns(2))),
        ("gap", "3", new().gap(Margin::cells(3))),
        ("crop", "1,2,3,4", new().crop(1, 2, 3, 4)),
        ("flip", "vertical", new().flip(Flip::Vertical)),
        ("rotate", "270", new().rotate(Rotation::ThreeQuarters)),
        ("sharp", "true", new().sharp(true)),
        ("fg", "navy", new().foreground(NAVY)),
        ("bg", "navy", new().background(NAVY)),
        ("color-by", "path", new().color_by(ColorBy::Path)),
        ("palette", "navy,white", new().palette(Palette::new([NAVY, Color::WHITE]).unwrap())),
        ("dark-fg", "navy", new().dark_foreground(NAVY)),
        ("dark-bg", "navy", new().dark_background(NAVY)),
        ("invert", "true", new().invert(true)),
        ("label", "n = {depth}", new().label("n = {depth}")),
        ("label", "A", new().labels(["A"])),
        ("heading", "{pattern}", new().heading("{pattern}")),
        ("font-size", "9pt", new().font_size(Length::points(9.0))),
        ("label-color", "navy", new().label_color(NAVY)),
        ("grid", "true", new().grid(true)),
        ("grid-color", "navy", new().grid_color(NAVY)),
        ("grid-step", "1,10", new().grid_step([1, 10])),
        ("numbers", "true", new().numbers(true)),
        ("number-from", "1", new().number_from(1)),
        ("highlight", "1,2,3,4", new().highlight([WINDOW])),
        ("highlight-color", "navy", new().highlight_color(NAVY)),
        ("highlight-color", "navy", new().highlight_colors([NAVY])),
        ("line", "2px", new().line(pixels(2))),
        ("outline", "true", new().outline(true)),
        ("grow", "1px", new().grow(pixels(1))),
        ("animate", "true", new().animate(true)),
        ("hold", "900", new().hold(900)),
        ("zoom", "true", new().zoom(true)),
        ("toward", "2", new().toward(2)),
        ("frames", "4", new().frames(4)),
        ("delay", "250", new().delay(250)),
        ("title", "Carpet", new().title("Carpet")),
        ("flat", "true", new().flat(true)),
        ("chars", ".#", new().chars(".#")),
        ("allow-huge", "true", new().allow_huge(true)),
    ] {
        assert_ne!(by_method, new(), "{key}");
        assert_eq!(by_method, new().set(key, value).unwrap(), "{key}");
    }
}
