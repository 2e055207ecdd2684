use fractal_export::{Color, Format, Length, Margin, Palette, Pattern, Size};

#[test]
fn colours_are_read_as_css_writes_them() {
    for text in [
        "red",
        " RED ",
        "#f00",
        "FF0000",
        "ff0000ff",
        "#FF0000ff",
        "rgb(255 0 0)",
        "rgba(255, 0, 0, 1)",
        "hsl(0 100% 50%)",
    ] {
        assert_eq!(text.parse::<Color>().unwrap(), Color::rgb(255, 0, 0), "{text}");
    }
    for color in [Color::CURRENT, Color::NONE, Color::rgb(0, 1, 2), Color::rgba(0, 1, 2, 3)] {
        assert_eq!(color.to_string().parse::<Color>().unwrap(), color);
    }
    for text in
        ["", "bad", "f00", "ff000", "#ff", "rgb(1 2)", "red\"/><script", "rgb(nan 0 0)", "#é00"]
    {
        assert!(text.parse::<Color>().is_err(), "{text}");
    }
}

#[test]
fn a_colour_has_channels_unless_it_is_the_current_one() {
    assert_eq!(Color::rgb(0, 1, 2).to_rgba(), Some([0, 1, 2, 255]));
    assert_eq!(Color::NONE.to_rgba(), Some([0; 4]));
    assert_eq!(Color::CURRENT.to_rgba(), None);
}

#[test]
fn lengths_take_a_unit_in_any_case() {
    for (text, shown) in [
        ("800px", "800"),
        (" 1.50IN", "1.5in"),
        ("12 cm", "12cm"),
        (".5mm", "0.5mm"),
        ("1e2pt", "100pt"),
    ] {
        assert_eq!(text.parse::<Length>().unwrap().to_string(), shown);
    }
    for text in ["", "0", "-1mm", "inf", "NaN", "1e999", "mm", "5em", "50%", "1,5cm"] {
        assert!(text.parse::<Length>().is_err(), "{text}");
    }
}

#[test]
fn margins_are_cells_percent_or_lengths() {
    assert_eq!("3 PX".parse::<Margin>().unwrap(), Margin::length(Length::pixels(3)));
    assert_eq!("0mm".parse::<Margin>().unwrap(), Margin::default());
    assert_eq!(" 3 ".parse::<Margin>().unwrap(), Margin::cells(3));
    assert_eq!("0%".parse::<Margin>().unwrap(), Margin::default());
    for text in ["", "-1", "1.5", "-1%", "nan%", "1e30%", "%", "3em", "-3px", "px"] {
        assert!(text.parse::<Margin>().is_err(), "{text}");
    }
}

#[test]
fn every_format_is_found_by_its_extension() {
    let mut extensions: Vec<&str> = Format::ALL.iter().map(|format| format.extension()).collect();
    extensions.sort();
    assert_eq!(extensions.join(" "), "bmp dxf eps gif jpg pbm pdf png svg tif txt webp");
    for &format in Format::ALL {
        assert_eq!(
            Format::from_path(format!("a.b.{}", format.extension().to_uppercase())).unwrap(),
            format
        );
    }
}

#[test]
fn mask_text_ignores_what_editors_change() {
    let mask = |text: &str| Pattern::from_mask(text).unwrap().name().to_owned();
    assert_eq!(mask("\u{feff}\r\n \r\n*#X \t\r\nx\r\n\r\n_-1\r\n\r\n"), "111-100-000-001");
    assert_eq!(mask("...\n.*.\n..."), "000-010-000");
    assert_eq!(mask(" *"), "01");
}

#[test]
fn a_size_has_the_names_of_papers_and_screens() {
    for (name, sides) in [
        ("Legal", "8.5x14in"),
        ("tabloid landscape", "17x11in"),
        ("B0", "1000x1414mm"),
        ("b6-portrait", "125x176mm"),
        ("720p", "1280x720"),
        ("1080P-portrait", "1080x1920"),
        ("4K-landscape", "3840x2160"),
    ] {
        assert_eq!(name.parse::<Size>().unwrap(), sides.parse().unwrap(), "{name}");
    }
    assert_eq!(Format::from_path("a.apng").unwrap(), Format::Png);
}

#[test]
fn a_gimp_palette_may_have_opacity() {
    let text = "GIMP Palette\nChannels: RGBA\n#\n27 42 65 128\tSea\n";
    assert_eq!(text.parse::<Palette>().unwrap(), "1b2a4180".parse().unwrap());
}

#[test]
fn a_palette_is_refused_where_a_colour_would_be_lost_or_guessed() {
    for (text, cause, hint) in [
        ("1b2a41\n#ffoooo\n", "line 2: '#ffoooo'", "only colours"),
        ("// Dusk\n1b2a41\n324a5", "line 3: '324a5'", "CSS colour"),
        ("Sunset\n1b2a41\n", "line 1: 'Sunset'", "put // before"),
        ("red\nnvay\n", "line 2: 'nvay'", "'navy'"),
        ("1b2a41;324a5", "'324a5'", "CSS colour"),
        ("0xFF1B2A41", "'0xFF1B2A41'", "write 1b2a41ff, and if it comes last, ff1b2a41"),
        (";paint.net Palette File\nFF1B2A41\n", "start with their opacity", ".gpl"),
        ("GIMP Palette\n27 42 65\n50 74 256 Sky", "line 3: '50 74 256 Sky'", "0 to 255"),
        ("GIMP Palette\nChannels: RGBA\n27 42 65 Sea", "line 3", "and opacity"),
        ("GIMP Palette\nName: None\n", "empty", "navy,gold"),
    ] {
        let error = text.parse::<Palette>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(error.hint().unwrap().contains(hint), "{error}: {:?}", error.hint());
    }
}

#[test]
fn a_palette_is_read_as_it_is_pasted() {
    let expected =
        Palette::new([Color::rgb(0x1b, 0x2a, 0x41), Color::rgb(0x32, 0x4a, 0x5f)]).unwrap();
    for text in [
        "1b2a41,324a5f",
        "1b2a41-324a5f",
        "#1B2A41 #324A5F",
        "\u{feff}1b2a41\r\n\r\n324a5f\r\n",
        "['#1b2a41', '#324a5f']",
        "(\"#1b2a41\"; \"rgb(50, 74, 95)\")",
        "{0x1b2a41, 0X324A5F}",
        "#\u{a0}Dusk\n1b2a41\u{a0}324a5f",
        "# Dusk, in red\n; by me\n1b2a41 // deep sea\n## ff0000\n#\n#324a5f\t# orange red, too\n",
        "GIMP Palette\nName: Dusk\nColumns: 2\n#\n 27  42  65\tSea: deep\n\n50 74 95 7\n",
        "\u{feff}gimp palette \r\n#Colors: 2\r\n27\t42\t65\t1b2a41\r\n50\t74\t95\t#324a5f",
    ] {
        assert_eq!(text.parse::<Palette>().unwrap(), expected, "{text}");
    }
    for (alias, name) in [("tab10", "category10"), ("Grays_r", "greys_r")] {
        assert_eq!(alias.parse::<Palette>().unwrap(), name.parse().unwrap());
    }
}

#[test]
fn a_name_of_several_words_suggests_its_last() {
    let error = "Sierpinski carpet".parse::<Pattern>().unwrap_err();
    assert!(error.hint().unwrap().contains("did you mean 'carpet'?"), "{error}");
}
