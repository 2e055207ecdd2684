use fractal_export::Pattern;

/// Neither square nor symmetric, so that no turn or flip passes.
const MASK: &str = "0110/1011";

#[track_caller]
fn assert_all_give(mask: &str, texts: &[&str]) {
    for text in texts {
        for text in ["\n", "\r\n", "\r\r\n"].map(|end| text.replace('\n', end)) {
            let read = Pattern::from_mask(&text).map_err(|error| error.to_string());
            assert_eq!(read.map(|pattern| pattern.to_string()), Ok(mask.into()), "{text:?}");
        }
    }
}

#[test]
fn a_drawing_may_be_indented_or_in_blocks() {
    let texts =
        ["   .##.\n   #.##", "\t ##\n\t# ##", " ██\n█ ██", "⬜⬛⬛⬜\n⬛⬜⬛⬛", "0110/1011\n"];
    assert_all_give(MASK, &texts);
}

#[test]
fn spaces_may_separate_cells() {
    let texts = [
        "0 1 1 0\n1 0 1 1\n",
        "   0   1   1   0\n\n   1   0   1   1",
        ". # # .\n# . # #",
        "0.0 1.0 1.0 0.0\n1.0 0.0 1.0 1.0",
        "0.00e+00 1.00e+00 1.00e+00 -0.00e+00\n1.00e+00 0.00e+00 1.00e+00 1.00e+00",
        "False True True False\nTrue False True True",
    ];
    assert_all_give(MASK, &texts);
    assert_all_give("1/0/1", &["1.0e+00\n0.0e+00\n1.0e+00"]);
}

#[test]
fn tables_are_read_as_spreadsheets_and_data_frames_save_them() {
    let texts = [
        "0,1,1,0\n1,0,1,1",
        "\t0, 1, 1, 0,\n\t1, 0, 1, 1,",
        "\tx\tx\nx\t\tx\tx",
        ";;;;;\n;;X;X;;\n;X;;X;X;\n;;;;;",
        "sep=;\n0,0;1,0;1,0;0,0\n1,0;0,0;1,0;1,0",
        "\"0\",\"1\",\"1\",\"0\"\n\"1\",\"0\",\"1\",\"1\"",
        "a,b,c,d\nFALSE,TRUE,TRUE,FALSE\nTRUE,FALSE,TRUE,TRUE",
        ",0,1,2,3\n0,0,1,1,0\n1,1,0,1,1",
        ",a,b,c,d\n0,0,1,1,0\n1,1,0,1,1",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,1,0\n\"2\",1,0,1,1",
    ];
    assert_all_give(MASK, &texts);
    assert_all_give("101/000/101", &["x\t\tx\n\t\t\nx\t\tx"]);
    let large = vec![["1"; 40].join(","); 40].join("\n");
    assert_all_give(&vec!["1".repeat(40); 40].join("/"), &[&large, &large.replace(',', " ")]);
}

#[test]
fn arrays_are_read_as_programs_write_them() {
    let texts = [
        "[[0,1,1,0],[1,0,1,1]]",
        "{\n \"mask\": [\n[\n0,\n1,\n1,\n0\n],\n[\ntrue,\nfalse,\ntrue,\ntrue\n]\n]\n}",
        "[[0. 1. 1. 0.]\n [1. 0. 1. 1.]]",
        "import numpy as np\nm = np.array([[0, 1, 1, 0],  # top\n  [1, 0, 1, 1]], dtype=int)",
        "int mask[2][4] = {\n  {0, 1, 1, 0}, // top\n  {1, 0, 1, 1},\n};",
        "let mask = vec![vec![0, 1, 1, 0], vec![1, 0, 1, 1]];",
        "[\" ## \", \"# ##\"]",
        "\".##.\",\n\"#.##\",",
        "M = [0 1 1 0; 1 0 1 1];",
        "[0, 1, 1, 0]\n[1, 0, 1, 1]",
    ];
    assert_all_give(MASK, &texts);
}

#[test]
fn titles_and_comments_are_passed_over() {
    let long = format!("{}\n\n.##.\n#.##", "A long title (second try), ".repeat(4));
    assert_all_give(MASK, &[&long, "# 4x2\n.##.\n# the base\n#.##", "% saved\n0 1 1 0\n1 0 1 1"]);
    assert_all_give("101/111", &["# x\n###"]);
}

#[test]
fn what_is_no_mask_is_refused_for_its_own_cause() {
    for (text, phrase) in [
        ("xox\nxxx\nxxx", "'o' (U+006F) at line 1, column 2"),
        ("# o #\n# # #", "'o' (U+006F) at line 1, column 3"),
        ("1,yes,no\n1,1,1", "'yes' at line 1, cell 2"),
        ("#DIV/0!,1\n1,1", "'#DIV/0!' at line 1, cell 1"),
        ("x;yes\nx;x", "'yes' at line 1, cell 2"),
        ("nan nan 1\n1 0 1", "'nan' at line 1, cell 1"),
        ("1 0\n0.5 1", "'0.5' at line 2, cell 1"),
        ("001,101", "'001' at line 1, cell 1"),
        ("1,0,1\n1,1", "line 2 of the mask has 2 of 3"),
        ("[[1, 0],\n [1]]", "line 2 of the mask has 1 of 2"),
        ("[[1, 0], [1, 1]", "no partner"),
        ("[[[1, 0], [1, 1]], [[1, 0], [1, 1]]]", "more than one"),
        ("1 1\n[1 0]", "more than one"),
        (&format!("##\n{}", "and a long remark ".repeat(5)), "'a' (U+0061) at line 2"),
    ] {
        let message = Pattern::from_mask(text).expect_err(text).to_string();
        assert!(message.contains(phrase), "{text:?}: {message}");
    }
}
