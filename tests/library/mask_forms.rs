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
fn a_common_indent_is_no_part_of_a_drawing() {
    assert_all_give(MASK, &["   ##\n  # ##", "  ##\n # ##", ".##.\n    #.##"]);
    // Dots mark the edge of this one, and without its indent the other would be no mask.
    assert_all_give("010/110", &[" *.\n**"]);
    assert_all_give("001", &["  *"]);
}

#[test]
fn blank_lines_are_rows_beyond_doubt_in_a_square_drawing() {
    assert_all_give("101/000/101", &["#.#\n\n#.#", "* *\n\n* *"]);
}

#[test]
fn a_word_may_part_its_rows_and_cells_in_other_ways() {
    for (mask, words) in [
        (
            MASK,
            &["0110-1011", "0110 1011", "0110 / 1011", "0 1 1 0/1 0 1 1", ". # # ./# . # #"][..],
        ),
        ("10/11", &["10 / 11", "1.0 0.0/1.0 1.0", "1 0 / 1 1"]),
        ("101", &["1 0 1", "1.0 0.0 1.0", "1-1", "* *"]),
        ("11011", &["11-11", "** **"]),
        ("10010", &["10-1-"]),
        ("10/01", &["* / *"]),
        ("100", &["1.0"]),
    ] {
        for word in words {
            assert_eq!(word.parse::<Pattern>().unwrap().to_string(), mask, "{word}");
        }
        assert_all_give(mask, words);
    }
}

#[test]
fn the_name_of_a_mask_reads_back_as_that_mask() {
    for mask in ["010/111/010", "10/11", MASK] {
        let pattern: Pattern = mask.parse().unwrap();
        assert_eq!(pattern.name().parse::<Pattern>().unwrap(), pattern);
    }
}

#[test]
fn a_title_may_be_underlined() {
    let rest = [".##.\n#.##", "\n ##\n# ##", "0,1,1,0\n1,0,1,1", "0 1 1 0\n1 0 1 1"];
    for (underline, rest) in ["----", "------", "======", "___"].into_iter().zip(rest) {
        assert_all_give(MASK, &[&format!("Gasket\n{underline}\n{rest}")]);
    }
    assert_all_give("000/010", &["Dot\n---\n-#-", "Dot\n...\n #"]);
    assert_all_give("111/010", &["Letter T\n***\n *"]);
}

#[test]
fn a_rule_with_another_arrow_is_shown_with_ours() {
    for text in ["1 => 11/10", "1 > 11/10", "1–>11/10"] {
        for read in [text.parse::<Pattern>(), Pattern::from_mask(&format!("# mine\n{text}\n"))] {
            let error = read.unwrap_err();
            assert!(error.to_string().contains("arrow"), "{error}");
            assert!(error.hint().unwrap().contains("\"1->11/10\""), "{error:?}");
        }
    }
    assert_all_give("10/11", &["n > 3 looks best\n#.\n##"]);
}

#[test]
fn a_row_of_one_cell_is_counted_in_the_singular() {
    for text in ["11/1", "1->11/1"] {
        let message = text.parse::<Pattern>().unwrap_err().to_string();
        assert!(message.contains("row 2 has 1 cell and"), "{message}");
    }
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
    assert_all_give("1/0/1", &["1.0e+00\n0.0e+00\n1.0e+00", "1.0\n0.0\n1.0"]);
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
