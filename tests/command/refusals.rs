use crate::support::folder::{Folder, assert_refused};

/// Each command line, and phrases of its message.
const REFUSALS: &[(&str, &[&str])] = &[
    ("carpte 3 a.png", &["unknown pattern 'carpte'", "'carpet'"]),
    ("mandelbrot 3", &["Mandelbrot set does not split the cells of a flat grid", "vicsek"]),
    ("Koch-snowflake 3", &["flat grid"]),
    ("snowflake 3", &["Koch snowflake does not"]),
    ("dragon 3", &["flat grid"]),
    ("fern 3", &["flat grid"]),
    ("menger_sponge 3", &["flat grid", "faces are carpets"]),
    ("sierpinski 4 a.txt", &["use the pattern triangle", "--sharp"]),
    ("hilbert 3 a.hpgl", &["svg or a dxf with --line", "plotter"]),
    ("hilbert 3 -f GCODE", &["svg or a dxf with --line"]),
    ("bacth x.toml", &["'batch'"]),
    ("carpet 3 a.pgn", &["'pgn'", "did you mean 'png'"]),
    ("carpet 3 a", &["no extension", "png"]),
    ("carpet 3 -f sgv", &["did you mean 'svg'"]),
    ("carpet 3 a.png --fg nvay", &["--fg", "did you mean 'navy'"]),
    ("carpet 3 a.png --bg f00", &["\"#f00\""]),
    ("carpet 3 a.png --fg 255,128,100", &["\"rgb(255 128 100)\""]),
    ("carpet 3 a.png --color-by level --palette (255,128,100),(1,2,3)", &["\"rgb(255 128 100)\""]),
    ("carpet 3 a.png --color-by level --palette 'orange red, gold'", &["one colour or two"]),
    ("carpet 3 a.png --color-by level --palette blue-violet,gold", &["one colour or two"]),
    (
        "carpet 3 a.png --color-by level --palette https://example.com/264653-2a9d8f",
        &["only its colours"],
    ),
    ("carpet 3 a.png --grid-color red", &["add --grid"]),
    ("carpet 3 a.gif --animate --hold 2s", &["milliseconds"]),
    ("carpet 3 a.png --highlight 0,0,3,3,6,6,3,3", &["put ; between"]),
    ("carpet 3 a.png --fg none", &["--invert --bg none"]),
    ("carpet 3 a.png --sclae 2", &["--scale"]),
    ("-s 2", &["<PATTERN>"]),
    ("carpet 3 -z a.png", &["'-z'", "--help"]),
    ("carpet 3 a.png --width 800x600", &["--height"]),
    ("triangle 3 a.gif --animate --bg none", &["partly transparent", "write PNG\n"]),
    ("carpet deep a.png", &["the depth 'deep'"]),
    ("carpet -1 a.png", &["negative", "0 or more"]),
    ("carpet 2.5 a.png", &["2 or 3"]),
    ("carpet 41 a.png", &["the deepest carpet is 40"]),
    ("carpet 99999999999999999999999 a.png", &["too large", "40"]),
    ("carpet 27 a.png", &["7,625,597,484,987 pixels wide", "2,147,483,647", "depth 3"]),
    ("triangle 3072", &["depth 10"]),
    ("carpet 3 a.png -s 0", &["--scale", "1 or more"]),
    ("carpet 3 a.png -s 2x-1", &["negative"]),
    ("carpet 3 a.png -s 99999999999", &["4,294,967,295"]),
    ("carpet 40 a.txt -s 4294967295 --allow-huge", &["holds at most"]),
    ("carpet 3 a.png -m 18446744073709551615", &["pixels wide"]),
    ("carpet 3 a.png -m -1", &["not a margin"]),
    ("carpet 1...3", &["needs two dots", "write 1..3"]),
    ("carpet 3-1", &["backward", "write 1..3"]),
    ("carpet 3 a.png --width 10,5cm", &["has a comma", "10.5cm"]),
    ("carpet 3 a.png -m 2,5%", &["has a comma"]),
    ("carpet 3 a.png --fg CanvasText", &["only in a browser"]),
    ("carpet 3 a.gif --animate --delay 5", &["such as 20"]),
    ("batch", &["<MANIFEST>", "the form is 'fractal-export batch"]),
    ("info carpet", &["<DEPTH>", "the form is 'fractal-export info"]),
    ("-q batch m.toml", &["'batch'", "put it first"]),
    ("carpet 3 a.png --fg --bg red", &["'--bg' is not a colour"]),
    // Guards.
    ("carpet 13 a.png", &["1,594,323 pixels wide", "1,000,000", "--allow-huge"]),
    ("carpet 13 a.svg", &["1,594,323 cells wide"]),
    ("carpet 11 a.txt", &["29.2 GiB", "4 GiB"]),
    ("carpet 12 a.pbm", &["32.9 GiB"]),
    ("carpet 11 a.svg --flat", &["million shapes", "drop --flat", "--width 800"]),
    ("carpet 11 a.pdf --outline", &["GiB"]),
    ("carpet 3 a.png --width 500000", &["before compression", "64 GiB"]),
    ("carpet 10 a.jpg", &["memory", "1 GiB"]),
    ("carpet 0 a.jpg -s 65501x1", &["65,500", "--allow-huge"]),
    // Formats' own limits, which --allow-huge does not lift.
    ("carpet 9 a.webp --allow-huge", &["16,384", "PNG"]),
    ("carpet 11 a.jpg --allow-huge", &["65,535", "PNG"]),
    ("carpet 12 a.bmp --allow-huge", &["4 GiB", "PNG"]),
    ("carpet 12 a.tif --allow-huge", &["4 GiB", "PNG"]),
    ("carpet 16 a.svg --allow-huge", &["16,777,216"]),
    ("carpet 2 a.pdf --width 201in", &["14,400"]),
    ("carpet 2 a.jpg --bg none", &["transparency", "PNG"]),
    ("carpet 2 a.svg a.pdf --fg currentColor", &["PDF cannot hold currentColor", "SVG"]),
    ("carpet 2 a.png a.pbm --width 10", &["grey", "9 by 9"]),
    ("carpet 2 a.gif --animate --delay 125", &["120"]),
    // Lengths, windows and titles.
    ("carpet 2 a.svg --width 5em", &["unknown unit 'em'", "mm"]),
    ("carpet 2 a.svg --width 0", &["not above zero"]),
    ("carpet 2 a.svg --height -3mm", &["not above zero"]),
    ("carpet 2 a.svg --width inf", &["finite"]),
    ("carpet 2 a.png --width 0.1px", &["less than a pixel"]),
    ("carpet 2 a.png --crop 5,5,5,5", &["outside", "9 by 9"]),
    ("carpet 2 a.png --crop 1,2,3", &["X,Y,W,H"]),
    ("carpet 2 a.svg --title a\x07b", &["U+0007"]),
    // Options that contradict each other, or that nothing uses.
    ("carpet 2 a.svg --flat --outline", &["excludes"]),
    ("carpet 2 a.gif --animate --crop 0,0,1,1", &["excludes"]),
    ("carpet 2 --fg red", &["--fg means nothing to text", "PNG"]),
    ("carpet 2 a.png a.gif --flat", &["SVG, PDF and EPS"]),
    ("carpet 2 a.eps --fg #f008 --bg none", &["EPS cannot hold translucent", "SVG or PDF"]),
    ("carpet 2 a.dxf --size A4 --fit cover", &["off the page", "--fit contain", "--crop"]),
    ("carpet 5 a.dxf --width 0.01mm", &["DXF cannot hold", "larger size"]),
    ("carpet 2 a.dxf --flat", &["--flat means nothing to DXF"]),
    ("carpet 2 a.dxf --fg red", &["--fg means nothing to DXF"]),
    ("carpet 12 a.dxf", &["--allow-huge"]),
    ("carpet 2 a.eps --bg #f008", &["EPS cannot hold translucent"]),
    ("carpet 2 a.eps --width 201in", &["EPS", "200in"]),
    ("carpet 2 a.svg --dpi 300", &["--dpi means nothing"]),
    ("carpet 2 a.svg --outline --bg red", &["with --outline"]),
    ("carpet 2 a.gif --delay 100", &["without --animate"]),
    ("carpet 2 --preview --title t", &["--title means nothing"]),
    // Batches on the command line.
    ("carpet 1..3 a.png", &["no {depth}"]),
    ("carpet,triangle 1 '{depth}.png'", &["no {pattern}"]),
    ("carpet 1..3", &["one picture"]),
    ("carpet 1 - --preview", &["one picture"]),
    ("carpet 5..1 '{depth}.png'", &["backward", "1..5"]),
    ("carpet 0..4000000000 '{depth}.png'", &["the deepest carpet is 40"]),
    ("carpet 1,1 '{depth}.png'", &["twice"]),
    ("carpet 1 a.png ./x/../a.png", &["twice"]),
    ("carpet 1 '{deph}.png'", &["'{deph}'", "'{depth}'"]),
    ("carpet 1 '{depth.png'", &["unmatched brace"]),
    ("carpet 1..13 'out/{depth}.png'", &["depth 13"]),
    ("carpet 1 '~/{depth}.png'", &["not expanded"]),
    ("carpet 1 '{depth}.png' '{depth}.png/a.png'", &["both a file and a folder"]),
    // Masks.
    ("111/12 2", &["'2'", "row 2, column 2"]),
    ("111/10 2", &["row 2 has 2 cells"]),
    ("00/00 2", &["no filled cell"]),
    ("1 2", &["one cell"]),
    // Rule sets.
    ("1->12/21;2->222/222 2", &["size"]),
    ("1->11/1 2", &["row"]),
    ("1->12/21;1=1./11;2=1 2", &["size"]),
    ("1->11/1.;1->.1/11 2", &["twice"]),
    ("1->1?/11 2", &["'?'"]),
    ("1->1 2", &["grow"]),
    ("0->0./.0 2", &["ink"]),
    // Colours.
    ("carpet 2 a.png --color-by levle", &["'level'"]),
    ("carpet 2 a.png --color-by level --palette ''", &["palette"]),
    ("carpet 2 a.png --color-by level --palette ,", &["palette"]),
    ("carpet 2 a.png --color-by level --palette virdis", &["'virdis'", "'viridis'"]),
    ("carpet 2 a.png --color-by level --palette red,nvay", &["'nvay'", "'navy'"]),
    ("carpet 2 a.png --palette viridis", &["--palette", "--color-by"]),
    ("pascal-3 2 a.txt --palette viridis", &["--palette means nothing"]),
    ("carpet 2 a.pbm --color-by level", &["--color-by means nothing"]),
    ("carpet 2 a.svg --outline --color-by copy", &["--outline"]),
    ("thue-morse 2 a.png --color-by level", &["hole"]),
    ("11/11 2 a.png --color-by level", &["hole"]),
    ("carpet 2 a.png --invert --color-by level", &["excludes"]),
    ("pascal-3 2 a.png --invert --palette red,blue", &["excludes"]),
    ("1->10/01,0->01/10 3 a.png", &["2 patterns", "\"1->10/01;0->01/10\""]),
    ("1->11/1.,1=01/11 3 --preview", &["\"1->11/1.;1=01/11\""]),
    ("carpet 2 a.dxf --grow 1e308mm", &["a growth of 1e308mm is"]),
    ("pascal-3 2 a.png --palette 255,128,100", &["\"rgb(255 128 100)\""]),
    ("pascal-3 2 a.png --palette hot", &["unknown palette", "one of viridis"]),
    ("pascal-3 2 a.png --palette sunset.ase", &[".gpl", ".hex"]),
    ("pascal-3 2 a.png --palette 1b2a41-324a5", &["'324a5' is not a colour"]),
    // Slips.
    ("111/1O1/111 2", &["'O'", "row 2, column 2"]),
    ("carpet 2 a.png --seed 1", &["'--seed'", "--help lists"]),
    ("1->1+1 2", &["line 1", "quarter turn", "2 by 1"]),
    ("1->1+./11;1=11 2", &["statement 1", "statement 2 is 2 by 1"]),
    ("1->+1/11 2", &["+ in row 1 follows no symbol"]),
    ("1->11/.~1 2", &["~ in row 2 follows no symbol"]),
    ("1->11/11;1=1+ 2", &["in a rule"]),
    ("carpet:1->10/11 2", &["part 2", "rule set"]),
    ("hilbert:carpet 2", &["part 1", "not a mask"]),
    ("carpet::101 2", &["part 2", "empty"]),
    ("carpet:carpte 2", &["part 2", "did you mean 'carpet'"]),
    ("a.txt:carpet 2", &["part 1", "is a file"]),
    ("carpet 2 --rotate 45", &["90, 180 or 270"]),
    ("carpet 2 --rotate -90", &["use 270"]),
    ("carpet 2 --flip diagonal", &["horizontal or vertical"]),
    ("wallis 2 a.gif --zoom", &["no block within 3 steps", "--animate"]),
    ("1->1+./1+1+ 2 a.gif --zoom", &["unturned"]),
    ("carpet 40 a.gif --zoom --width 100", &["one depth to spare", "39"]),
    ("carpet 2 a.gif --zoom --toward 9", &["no copy 9", "7 or 8"]),
    ("1->1+./11 2 a.gif --zoom --toward 1", &["is turned", "--toward 2 or 3"]),
    ("carpet 2 a.gif --zoom --frames 1", &["2 or more"]),
    ("carpet 2 a.gif --zoom --frames 10001", &["10,000"]),
    ("carpet 2 a.svg --zoom", &["PNG and GIF"]),
    ("carpet 2 a.gif --zoom --grid", &["excludes --grid"]),
    ("carpet 2 a.gif --zoom --hold 100", &["without --animate"]),
    ("carpet 2 a.gif --animate --hold 1005", &["multiple of 10"]),
    ("carpet 2 a.gif --frames 9", &["without --zoom"]),
    ("carpet 5 a.png --zoom --frames 10000 --width 9000", &["64 GiB", "--frames"]),
    ("carpet 10 a.svg --outline --grow 0.01px", &["4 GiB"]),
];

#[test]
fn a_wrong_request_gets_its_cause_a_way_out_and_no_file() {
    REFUSALS.iter().for_each(|(line, phrases)| assert_refused(line, phrases));
}

#[test]
fn turns_may_not_multiply_the_symbols_past_the_limit() {
    let symbols: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let rule = |pair: &[char]| format!("{0}->{0}+{0}~/{1}.", pair[0], pair[1]);
    let rules = |count: usize| symbols[..count].windows(2).map(rule).collect::<Vec<_>>().join(";");
    assert_refused(&format!("{} 2", rules(52)), &["over 255 symbols"]);
    Folder::new()
        .run(&format!("{} 40 a.png --crop 0,0,9,9 --color-by copy", rules(32)))
        .exits(0, &[]);
}

#[test]
fn a_windows_path_is_a_file_and_no_sequence() {
    Folder::new().run(r"C:\masks\a.txt 2").exits(1, &["cannot read"]);
}

#[test]
fn an_extension_that_is_no_slip_gets_the_list() {
    for extension in ["mp3", "csv", "pgm", "ppm", "svgz", "jp2", "avif", "ico", "ai"] {
        for line in [format!("carpet 1 a.{extension}"), format!("carpet 1 -f {extension}")] {
            let message = Folder::new().run(&line).exits(2, &["use png, apng, svg, txt"]);
            assert!(!message.contains("did you mean"), "{message}");
        }
    }
}

#[test]
fn a_videos_extension_gets_the_recipe() {
    for line in ["carpet 1 a.mp4", "carpet 1 -f mp4", "carpet 1 a.MOV"] {
        let message = Folder::new().run(line).exits(2, &["ffmpeg", "'A video'"]);
        assert!(!message.contains("did you mean"), "{message}");
    }
}

#[test]
fn a_users_text_cannot_command_the_terminal() {
    let folder = Folder::new();
    for line in [
        "\x1b[2J 1",
        "carpet \x1b[2J",
        "carpet 1 a.\x1b[2J",
        "carpet 1 a.png --fg \x1b[2J",
        "carpet 1 --\x1b[2J\x07",
    ] {
        assert!(!folder.run(line).exits(2, &[]).contains(['\x1b', '\x07']));
    }
    assert!(!folder.run("carpet 1 \x1b[2J/ -f png").exits(1, &[]).contains('\x1b'));
}

#[test]
fn allow_huge_lifts_the_guards() {
    assert_eq!(
        Folder::new().run("carpet 13 a.png --allow-huge -n").prints(),
        "a.png  1594323 x 1594323\n"
    );
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_are_shown_and_never_taken_for_markup() {
    for (control, escaped) in [('\u{1}', "\\u{1}"), ('\u{2}', "\\u{2}"), ('\u{3}', "\\u{3}")] {
        let folder = Folder::new();
        let name = format!("a{control}b");
        folder.write(&format!("{name}.txt"), "10\n11").write(&format!("{name}.toml"), "");
        for (line, status) in [
            (format!("x{name}.txt 2"), 1),
            (format!("{name}.txt 99"), 2),
            (format!("{name}.txt 2 --crop 9,9,9,9"), 2),
            (format!("carpet 2 a.png --color-by copy --palette {name}.hex"), 1),
            (format!("carpet 2 {name}.txt/a.png"), 1),
            (format!("batch {name}.toml"), 2),
        ] {
            folder.run(&line).exits(status, &[&format!("a{escaped}b")]);
        }
    }
}
