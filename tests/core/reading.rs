use crate::boards::{awkward_boards, every_board, seeded_boards};
use stroke_regions::board::{Form, MAX_TEXT_BYTES, read};
use stroke_regions::{Board, Position};

/// The boards in a text, in digit notation and parted by spaces.
#[track_caller]
fn reads(text: &str, boards: &str) {
    let found = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let found: Vec<_> = found.iter().map(|reading| reading.board.to_string()).collect();
    assert_eq!(found.join(" "), boards, "{text:?}");
}

#[track_caller]
fn refuses(text: &str, words: &str) {
    let shown: String = text.chars().take(80).collect();
    let error = read(text).expect_err(&shown).to_string();
    assert!(error.contains(words), "{shown:?}: {error}");
}

#[test]
fn digits_read_with_any_separator() {
    for text in [
        "102-210",
        "  102-210\n",
        "102–210",
        "102\n210",
        "1 0 2\n2 1 0\n",
        "1,0,2\n2,1,0",
        "1, 0, 2,\n2, 1, 0,",
        "1;0;2\n2;1;0",
        "1\t0\t2\n2\t1\t0",
        "\t102\n\t210",
        "\"1\",\"0\",\"2\"\n\"2\",\"1\",\"0\"",
        "\n102\n\n  \n210\n\n",
        ",1,0,2,,\n,,,,,\n,2,1,0,,\n,,,,,",
    ] {
        reads(text, "102-210");
    }
}

#[test]
fn marks_line_ends_and_titles_change_nothing() {
    for board in
        ["102\n210\n", "/.\\\n\\/.\n", "/ \\\n\\/\n", "[[1,0,2],\n[2,1,0]]", "2 3\n102\n210"]
    {
        reads(&format!("\u{feff}{board}"), "102-210");
        reads(&board.replace('\n', "\r\n"), "102-210");
        reads(&board.replace('\n', "\r"), "102-210");
        for title in [
            "Tom's maze (no. 2)",
            "# 7",
            "// two rows",
            "2x3 board,,",
            "迷宫",
            "Test 1\nSaved 2020-10-21",
        ] {
            reads(&format!("{title}\n\n{board}"), "102-210");
        }
        reads(&format!("See /this/:\n```text\n{board}\n```\nand 2 more."), "102-210");
        reads(&format!("~~~\n{board}\n~~~"), "102-210");
        reads(&format!("Sample Input\n{board}\nSample Output\n2\n"), "102-210");
    }
}

#[test]
fn strings_read_in_the_common_languages() {
    for text in [
        r#"["/ \\","\\/ "]"#,
        r#"rows = ['/ \\', '\\/ ']  # it's 3"#,
        r#"let rows = vec![String::from("/ \\"), String::from("\\/ ")];"#,
        r#"let rows = ["/ \\".into(), "\\/ ".into()];"#,
        r##"[r"/ \", r#"\/ "#]"##,
        r#"std::vector<std::string> rows{R"(/ \)", R"(\/ )"};"#,
        r#"var rows = new[] { @"/ \", @"\/ " };"#,
        r#"assertEquals(2, count(Arrays.asList("/ \\", "\\/ ")));"#,
        r#"void test() { String[] g = {"/ \\", "\\/ "}; check("name", g, 2); }"#,
        r#"{"name": "two", "grid": ["/ \\", "\\/ "], "want": 2}"#,
        r#"("/ \\", "\\/ ")"#,
        r#"["102", "210"]"#,
        r#"["/.\\", "\\/."]"#,
        r#"**["/ \\","\\/ "]**"#,
        "[]string{`/ \\`, `\\/ `}",
        "\"/ \\\\\",\n\"\\\\/ \"",
        "[\n  \"/ \\\\\", // top\n  // \"///\",\n  /* \"   \", */ \"\\\\/ \", # it's last\n]",
        "// [\n//   \"/ \\\\\",\n//   \"\\\\/ \"\n// ]",
        "/**\n * [\n * \"/ \\\\\",\n * \"\\\\/ \"\n * ]\n */",
        "[‘/\u{a0}\\\\’, “\\\\/ ”]",
        "[&quot;/&nbsp;&#92;&#x5c;&quot;, &#39;\\\\&sol; &apos;]",
        "Input: grid = [\"/ \\\\\",\"\\\\/ \"]\nOutput: 3\nExplanation: (\"\\\\/\", \"/\\\\\") is \\/",
    ] {
        reads(text, "102-210");
    }
}

#[test]
fn lists_of_characters_and_of_numbers_are_rows() {
    for text in [
        r#"[['/', ' ', '\\'], ['\\', '/', ' ']]"#,
        r#"char g[2][3] = {{'/',' ','\\'},{'\\','/',' '}};"#,
        r#"[("/", " ", "\\"), ("\\", "/", " ")]"#,
        "[[1,0,2],[2,1,0]]",
        "solve(new int[2][3]{{1, 0, 2}, {2, 1, 0}}, 2)",
        "vec![vec![1, 0, 2], vec![2, 1, 0],]",
        "((1, 0, 2), (2, 1, 0))",
        "[[1 0 2]\n [2 1 0]]",
    ] {
        reads(text, "102-210");
    }
}

#[test]
fn a_flat_list_of_single_characters_is_a_column_wherever_it_stands() {
    for text in
        [r#"["/","\\"]"#, r#"f(["/","\\"])"#, r#"f(listOf("/","\\"))"#, r#"{ g = {"/","\\"}; }"#]
    {
        reads(text, "1-2");
    }
    reads(r#"[["/","\\"]]"#, "12");
}

#[test]
fn backslashes_are_raw_only_when_one_escapes_nothing() {
    reads(r#"["/\","\/"]"#, "12-21");
    reads(r#"["\/","\/"]"#, "21-21");
    reads(r#"["\/"]"#, "21");
    reads(r#"["\\/", "\ /"]"#, "221-201");
    reads(r#"["\\","\\"]"#, "2-2");
    reads(r#"[" /","/ "] ["/\","\/"]"#, "01-10 12-21");
    refuses(r#"["\\/","/\\"] ["/\","\/"]"#, "could be one stroke or two");
    refuses(r#"["\\","//"]"#, "halved its backslashes");
    refuses(r#"["\/\\","\\\/"]"#, "two strokes (2×4) or JSON's escape for one / (2×2)");
}

#[test]
fn nothing_in_a_list_is_dropped_silently() {
    refuses(
        r#"["/  /"," /"]"#,
        "column 9: row 2 has 2 cells, expected 4 as in row 1; a web page may have collapsed",
    );
    refuses(r#"["//","x/","//"]"#, "column 8: found 'x', expected /, \\ or a space");
    refuses(r#"["ab"]"#, "column 3: found 'a'");
    refuses(r#"["//",null,"//"]"#, "found 'n'");
    refuses(r#"["//",,"//"]"#, "column 7: found ','");
    refuses(r#"["//","","//"]"#, "row 2 is empty");
    refuses(r#"["//","//" "//"]"#, "lacks a comma");
    refuses(r#"["//","//"#, "expected a closing quote");
    refuses(r#"["//","//","#, "never closed");
    refuses(r#"["/" + "/"]"#, "found '+'");
    refuses(r#"["//"] * 2"#, "found '*'");
    refuses(r#"["/".repeat(2), "/".repeat(2)]"#, "written out");
    refuses(r#"["1 2","2 1"]"#, "found a space");
    refuses(r#"[["/","/"],["x","y"]]"#, "found 'x'");
    refuses(r#"["/", 1]"#, "written like the first");
    refuses("[[0,1],[2,3]]", "column 11: found '3', expected 0, 1 or 2");
    refuses("[[7]]", "found '7'");
    refuses("[[0,1],[2,10]]", "column 12: found '0'");
    refuses("[[0,-1],[2,1]]", "found '-'");
    refuses("[[0,1],[],[2,1]]", "expected a row");
    refuses("[[0,1],[2]]", "row 2 has 1 cell, expected 2");
    refuses("[1,2,2,1]", "found '['");
}

#[test]
fn pictures_may_have_lost_their_trailing_spaces() {
    reads("╱ ╲\n╲╱", "102-210");
    reads("//\n  \n", "11-00");
    reads("  \n//", "00-11");
    reads("/\n\n\n \\\n/", "10-00-00-02-10");
    reads("\n\n/\\\n\\/\n\n", "12-21");
    reads("  /.\\\n\n  \\/.", "102-210");
    reads("/ . \\\n\\ / .", "102-210");
    refuses("/\\\n\n\\/\n\n//", "spacing (3×2) or blanks (5×2)");
    reads("/ \n\\ ", "10-20");
    reads("  /\n  \\\n  /", "001-002-001");
    reads(" /\\\n \\/", "012-021");
    refuses("    /\\\n    \\/", "spacing (2×2) or blanks (2×6)");
    reads("2 3\n/\\ \n\\/ ", "120-210");
    refuses("/\\ \n\\/ ", "spacing (2×2) or blanks (2×3)");
    refuses("/\\\n\\/\n   ", "line 3, column 1: this line of spaces");
    refuses(" \n/\\\n\\/", "spacing (2×2) or blanks (3×2)");
    refuses("/.\\\n\\/", "line 2, column 3: row 2 has 2 cells");
    refuses("/. \\\n\\/..", "found a space, expected /, \\ or a dot");
    refuses("/\\\n\\1", "line 2, column 2: found '1'");
    refuses("/\\\n\t/", "found a tab");
}

#[test]
fn rows_written_alike_are_a_board_with_two_exceptions() {
    reads("1 2\n2 1", "12-21");
    reads("1 1\n0 0", "11-00");
    reads("2\n1\n2", "2-1-2");
    reads("2\n1", "2-1");
    reads("2 2\n1 2", "22-12");
    reads("2 2\n1 2\n2 1\n0 0", "22-12-21-00");
    reads("22\n12\n21", "22-12-21");
    reads("1\n2", "2");
    refuses("2 2\n0 1\n1 0", "size of a 2×2 board or the first row of a 3×2");
}

#[test]
fn the_rows_tell_what_a_header_means() {
    for header in ["2 3", "3 2", "2,3", "2x3", "3 × 2"] {
        for rows in
            ["102\n210", "1 0 2\n\n2 1 0", "/.\\\n\n\\/.", "/ \\\n\n\\/", "/ \\  \n\\/\n\n0 0"]
        {
            reads(&format!("{header}\n{rows}"), "102-210");
        }
    }
    reads("2\n12\n21", "12-21");
    reads("2 2\n12\n21", "12-21");
    reads("2\n  \n  ", "00-00");
    reads("3\n\n/\n\n", "000-100-000");
    reads("3\n/\n\n\\", "100-000-200");
    refuses("3 2\n/\n\n\\", "fit both 3×2 and 2×3");
    refuses(
        "3\n012\n120",
        "line 1, column 1: this line gives a size of 3×3, but 2×3 cells follow it",
    );
    refuses("3\n01\n12\n20", "3×2 cells follow");
    refuses("3\n/\n\\", "2×1 cells follow");
    refuses("2\n///\n///", "2×3 cells follow");
    refuses("3\n./\n/.", "2×2 cells follow");
    refuses("3\n012\n120\n201\n012", "line 5, column 1");
}

#[test]
fn a_text_may_hold_several_boards() {
    reads("2 1\n/\\\n1 2\n/\n\\\n0 0\n", "12 1-2");
    reads("2\n12\n21\n\n1\n0\n0\n", "12-21 0");
    reads("1\n \n1\n/", "0 1");
    reads("12-21\n21-12", "12-21 21-12");
    reads("First\n12\n21\nSecond\n/", "12-21 1");
    reads("```\n12\n```\nor\n```\n21\n```", "12 21");
    reads(r#"[["/\\","\\/"],[" /","  "]]"#, "12-21 01-00");
    reads("<b>Input:</b> [\"/\"]\n<b>Output:</b> 2\nInput: [\" \"]\nOutput: 1", "1 0");
    reads("a = [\"/\"]\nexpected = 2\nb = [\" \"]", "1 0");
    refuses(
        "1 1\n/\n0 0\n1 1\n/",
        "line 4, column 1: found '1', expected nothing after a size of 0",
    );
    assert!("1-2\n2-1".parse::<Board>().unwrap_err().message.contains("several boards (2)"));
}

#[test]
fn a_row_with_a_slip_is_never_taken_for_a_title() {
    refuses("0x2\n120\n201", "line 1, column 2: found 'x', expected 0, 1 or 2 for row 1, column 2");
    refuses("NaN,1\n1,0", "found 'N'");
    refuses("1 null 2\n1 0 2", "found 'n'");
    reads("Board 1\n1 2\n2 1", "12-21");
    refuses("01abc\n12000", "found 'a'");
    refuses("012 # first row\n120", "found '#'");
    refuses("Input: 012\n120\n201", "found 'I'");
    refuses("/\\ top\n\\ /", "found 't'");
    refuses("012\nabc\n201", "line 2, column 1: found 'a'");
}

#[test]
fn an_empty_field_is_padding_only_where_blanks_are_zeros() {
    refuses("1,,2\n2,,1", "found an empty field");
    refuses(",1\n1,", "row 2 is not separated in the same way");
    refuses(",1\n,2", "could be a blank cell or padding");
    refuses("1,2,,\n2,1,,", "could be a blank cell or padding");
    refuses("1,2\n,\n2,1", "could be a blank cell or padding");
    refuses("1\t\t2\n2\t\t1", "found an empty field");
    refuses("1 12 0\n2 1 0 0", "single digits");
}

#[test]
fn errors_say_where_in_the_text_as_it_was_given() {
    let place =
        |text| read(text).unwrap_err().position.map(|Position { line, column }| (line, column));
    assert_eq!(place("\u{feff}╱é"), Some((1, 2)));
    assert_eq!(place("12\r\n\r\n2?"), Some((3, 2)));
    assert_eq!(place("[&quot;/&quot;, &quot;x&quot;]"), Some((1, 23)));
    refuses("12-2x", "column 5: found 'x', expected 0, 1 or 2 for row 2, column 2");
    refuses("12-2", "row 2 has 1 cell, expected 2");
    refuses("12-", "row 2 is empty");
    refuses("12\n2", "line 2, column 2: row 2 has 1 cell");
    refuses("1x", "found 'x'");
    refuses("13\n21", "found '3'");
    refuses("1\x002\x00", "not text");
    refuses("12\x07", "U+0007");
    for nothing in ["", "\n", "  \n ", "Only words", "0 0\n\n0"] {
        assert!(read(nothing).is_err(), "{nothing:?}");
    }
}

#[test]
fn limits_are_named() {
    reads(&"1".repeat(4096), &"1".repeat(4096));
    refuses(&"1".repeat(4097), "limit of 4096");
    refuses(&"/".repeat(4097), "limit of 4096 columns");
    refuses(&"0\n".repeat(4097), "limit of 4096 rows");
    refuses(&format!("/{}/", "\n".repeat(5000)), "limit of 4096 rows");
    refuses(&format!("[\"{}\"]", "/".repeat(4097)), "limit of 4096 columns");
    refuses(&format!("[[{}]]", "0,".repeat(4097)), "limit of 4096");
    refuses("99999999999999999999999 3\n/", "limit of 4096");
    refuses(&"[".repeat(33), "limit of 32");
    refuses(&"0\n".repeat(1_000_001), "limit of 1000000 lines");
    refuses(&"1-1\n".repeat(100_001), "limit of 100000 boards");
    refuses(&format!("4096\n/{}", "\n".repeat(4096)).repeat(5), "67108864 cells");
    refuses(&" ".repeat(MAX_TEXT_BYTES + 1), "64 MiB");
}

#[test]
fn the_reader_says_which_form_it_found() {
    let texts = ["1-2", "12", "/", r#"["/"]"#, r#"[["/"]]"#, "[[1]]"];
    let forms = [
        Form::Notation,
        Form::Digits,
        Form::Picture,
        Form::Strings,
        Form::Characters,
        Form::Numbers,
    ];
    assert_eq!(texts.map(|text| read(text).unwrap()[0].form), forms);
}

#[test]
fn strings_given_one_by_one_have_no_escapes() {
    assert_eq!(Board::from_strings(&["/\\", "\\ "]).unwrap().to_string(), "12-20");
    let error = |rows: &[&str]| Board::from_strings(rows).unwrap_err().to_string();
    assert_eq!(error(&["//", "/x"]), "row 2, column 2: found 'x', expected /, \\ or a space");
    assert_eq!(error(&["//", "/"]), "row 2, column 2: row 2 has 1 cell, expected 2 as in row 1");
    assert!(error(&[]).contains("empty"));
}

#[test]
fn every_text_that_a_board_is_written_as_reads_back() {
    let small = [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3), (3, 2)]
        .map(|(rows, cols)| every_board(rows, cols));
    for board in small.into_iter().flatten().chain(seeded_boards(500, 12)).chain(awkward_boards()) {
        for text in [board.to_string(), board.to_picture(), board.to_literal()] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn the_code_around_a_board_is_not_taken_for_boards() {
    for code in [
        r#"if (c == '/' || c == ' ') { union(0, 1); union(1, 2); }"#,
        r#"switch (c) { case '/': a(); break; case '\\': b(); }"#,
        r#"s.replace("\\", "/").split("\.")"#,
        r#"void p() { cout << x << " "; }"#,
        r#"func p() { print("/") }"#,
        r#"if c in ['/', '\\']: m['/'] = {'/': 1, '\\': 2}"#,
        r"# (each cell is '/', '\', or ' ')",
        r#"(Mind the escapes: a \ is written "\\".)"#,
        "dirs = [(0,1),(1,0)]; moves = [[0,1],[0,-1]]",
        "g = [[0] * n for _ in range(n)]; vec![vec![0; n]; n]",
        "answer.push(f(a));\n# Expected: 2",
    ] {
        reads(&format!("n = 2\n{code}\ngrid = [\"/\\\\\", \"\\\\/\"]"), "12-21");
    }
    reads("Cells are ('/', '\\', ' ')\n/\\\n\\/", "12-21");
    refuses("Legend: ['/', ' ']\n/\\\n\\/", "could be the list or the bare rows");
}

#[test]
fn an_answer_hides_no_later_board() {
    reads(
        "[{\n\"grid\": [\"/\"],\n\"expected\": 2\n}, {\n\"expected\": 1,\n\"grid\": [\" \"]}]",
        "1 0",
    );
    reads("Board A\n12\n21\nAnswer: 5\nBoard B\n21\n12", "12-21 21-12");
    reads("<p class=a>Input: 1-1 [[1]]\n<b>Output</b>\n2\n<p class=b>Input: [[2]]", "1 2");
    reads("[\"/\"]\nExplanation: as in\n/\\\n\\/\n[\" \"]", "1 0");
    reads("Input\n```\n1-2\n```\nResult:\n```\n2\n```", "1-2");
}

#[test]
fn lists_nest_and_wrap_as_their_languages_have_it() {
    reads(r#"check(listOf("/"), 2); check(List.of(" /", "/ "), 2); ("\\",)"#, "1 01-10 2");
    reads(r#"arrayOf(charArrayOf('/', ' ', '\\'))"#, "102");
    refuses("['/', ' ']\n[' ', '/']", "one board's rows, or each a board");
    reads(r#"["/"] [" "]"#, "1 0");
    reads("arrayOf(intArrayOf(1), intArrayOf(2))", "1-2");
    reads(r#"vector<string> grid = {{"/\\"}, {"\\/"}};"#, "12-21");
    reads(r#"vec![String::from("/"), String::from("\\")]"#, "1-2");
    reads(r#"@[@"/\\", @"\\/"]"#, "12-21");
    reads("grid:\n- \"/\\\\\"\n- \"\\\\/\"", "12-21");
    reads("[\"/\\\\\", \\\n \"\\\\/\"]", "12-21");
    refuses(r#"[["/"], ["/\\", "\\/"]]"#, "column 9: found '['");
    refuses(r#"\["/\\\\","\\\\/"\]"#, r"found '\'");
    assert!(read(r#""[\"/\\\\\",\"\\\\/\"]""#).is_err());
}

#[test]
fn a_row_that_shares_its_line_with_words_is_not_dropped() {
    for text in [
        "Input:  /\n/ ",
        "Input: ..\n/.",
        "Input 120\n210\n001",
        "Input: 1\n2\n0",
        "<pre>/\\\n\\/",
        "Title\n1 2 0\n2 1 0\n0 0 1 # last row",
        "120 // first row\n210",
        "```/\\\n\\/\n```",
        "1,,2\n2,1,",
        "2\t\n1\t2\n2\t1",
    ] {
        assert!(read(text).is_err(), "{text:?}");
    }
    for text in [
        "<pre>\n/\\\n\\/\n</pre>",
        "Diamond\n-------\n/\\\n\\/",
        "a,b\n1,2\n2,1",
        "n = 2\n12\n21",
        "Maze 1.\n12\n21",
        "/* diamond */\n12\n21",
        "- item\n  ```\n  /\\\n  \\/\n  ```",
    ] {
        reads(text, "12-21");
    }
    reads("3,,\n1,2,1\n1,1,1\n2,2,2", "121-111-222");
    refuses("Input: 12-21", "found only words");
}

#[test]
fn a_refusal_points_at_its_cause_and_names_no_other() {
    let error = |text: &str| read(text).unwrap_err().to_string();
    assert!(error("1,,2\n2,,1").starts_with("line 1, column 3: found an empty field"));
    assert!(error("1,2,,\n2,1,,").starts_with("line 1, column 5: an empty field"));
    assert!(error("/\\ \n\\/ ").starts_with("line 1, column 3: the rows end in space"));
    assert!(error("[[0,1],[2]]").ends_with("as in row 1"));
    assert!(error(r#"["","/"]"#).ends_with("expected at least one cell"));
    refuses("not known, 1, 2\n0, 1, 2", "found 'n'");
    refuses("12\n2x (or (so))", "line 2, column 2");
    refuses("[[7,7]]", "found '7'");
    refuses("\t1\n\t2\n\t2", "an empty field");
    reads("2\n \n ", "2");
    reads(r#"[(["/"], "/"), "\\"]"#, "1");
    reads("12\n21\n<span class=label>Output:</span> 2", "12-21");
}
