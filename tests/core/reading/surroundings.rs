use super::{asks, reads, refuses};
use stroke_regions::Board;
use stroke_regions::board::read;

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
            "#100",
            "Board 102",
            "10. Diamond",
            "Test 1-1",
            "// two rows",
            "2x3 board,,",
            "迷宫",
            "Test 1\nSaved 2020-10-21",
        ] {
            reads(&format!("{title}\n\n{board}"), "102-210");
        }
        reads(&format!("See /this/:\n```text\n{}\n```\nand 2 more.", board.trim_end()), "102-210");
        reads(&format!("~~~\n{board}\n~~~"), "102-210");
        reads(&format!("Sample Input\n{board}\nSample Output\n2\n"), "102-210");
    }
}

#[test]
fn a_text_may_hold_several_boards() {
    reads("2 1\n/\\\n1 2\n/\n\\\n0 0\n", "12 1-2");
    reads("2\n12\n21\n\n1\n0\n0\n", "12-21 0");
    reads("1\n/\n1\n \n", "1 0");
    reads("12-21\n21-12", "12-21 21-12");
    reads("Board 9\n12\n21\nBoard 10\n21\n12", "12-21 21-12");
    reads("Input: 12-21\n/.\n..\nand [\" /\", \"/ \"]", "12-21 10-00 01-10");
    reads("[\"/\"]\n\n12\n21", "1 12-21");
    reads("First\n12\n21\nSecond\n/", "12-21 1");
    reads("```\n120\n```\nor\n```\n210\n```", "120 210");
    reads(r#"[["/\\","\\/"],[" /","  "]]"#, "12-21 01-00");
    reads("<b>Input:</b> [\"/\"]\n<b>Output:</b> 2\nInput: [\" \"]\nOutput: 1", "1 0");
    reads("a = [\"/\"]\nexpected = 2\nb = [\" \"]", "1 0");
    refuses("1 1\n/\n0 0\n1 1\n/", "line 3, column 1");
    assert!("1-2\n2-1".parse::<Board>().unwrap_err().message.contains("has 2 boards"));
}

#[test]
fn digit_notation_is_found_among_words() {
    for text in [
        "Input: 12-21\nOutput: 5",
        "The diamond is 12-21.",
        "**Input:** `12-21`",
        r#"{"board": "12-21"}"#,
        "- 12-21",
    ] {
        reads(text, "12-21");
    }
    refuses("Board A: 12-21\nBoard B: 12-2", "Row 2 has 1 cell");
    asks("Pages 10-12 and lines 20-22", "10-12 20-22");
    refuses("Draw 1-2 strokes", "No board was found");
}

#[test]
fn a_row_with_a_slip_is_never_taken_for_a_title() {
    refuses("0x2\n120\n201", r#""x""#);
    refuses("#N/A,1,2\n1,0,2", "#N/A");
    refuses("#DIV/0!,1,2\n1,0,2", "\"#\"");
    refuses("roughly 0,1,2\n1,0,2", r#""r""#);
    refuses("12\n2<b>", "line 2, column 2");
    refuses("NaN,1\n1,0", r#""N""#);
    refuses("1 null 2\n1 0 2", r#""n""#);
    reads("Board 1\n1 2\n2 1", "12-21");
    refuses("01abc\n12000", r#""a""#);
    refuses("012 # first row\n120", "\"#\"");
    refuses("Input: 012\n120\n201", r#""I""#);
    refuses("/\\ top\n\\ /", r#""t""#);
    asks("012\nabc\n201", "012 201");
    refuses("Board 1\n12\n21\nBoard 2\n12\n2x", "line 6, column 2");
}

#[test]
fn a_row_that_shares_its_line_with_words_is_not_dropped() {
    for text in [
        "Input:  /\n/ ",
        "Input: ..\n/.",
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
        r#"seen = [["\\","/"]] * len(grid); symbols = [" ", "/"]"#,
        "//  \\ 0 /\n// 3 X 1\n//  / 2 \\\n//\n// 0 0 1\n// 0 1 0\n// 1 0 0\n////////",
        "answer.push(f(a));\n# Expected: 2",
    ] {
        reads(&format!("n = 2\n{code}\ngrid = [\"/\\\\\", \"\\\\/\"]"), "12-21");
        reads(&format!("int[][] g = {{{{1,2}},{{2,1}}}};\n{code}"), "12-21");
    }
    reads("Cells are ('/', '\\', ' ')\n/\\\n\\/", "12-21");
    reads("int[][] g = {{0,1},{1,0}};\nint i = s.indexOf(\"/\");", "01-10");
    reads(&format!("{}12-21", "(see below\n".repeat(50)), "12-21");
    asks(&format!("{}cells = ['/', ' ']", "import everything\n".repeat(5)), "1-0");
}

#[test]
fn an_answer_hides_no_later_board() {
    reads(
        "[{\n\"grid\": [\"/\"],\n\"expected\": 2\n}, {\n\"expected\": 1,\n\"grid\": [\" \"]}]",
        "1 0",
    );
    reads("Maze 1\n12\n21\nOutput:\n5\nMaze 2\n21\n12", "12-21 21-12");
    reads("12\n21\nOutput:\n2\n\n21\n12", "12-21 21-12");
    reads("输入\n/\\\n\\/\n输出\n2", "12-21");
    asks("输入\n12\n21\n输出\n2", "12-21 2");
    reads("What is the answer?\n/\\\n  \n\\/", "12-00-21");
    reads("Board A\n12\n21\nAnswer: 5\nBoard B\n21\n12", "12-21 21-12");
    reads("<p class=a>Input: [[1]]\n<b>Output</b>\n2\n<p class=b>Input: [[2]]", "1 2");
    reads("[\"/\"]\nExplanation: as in\n/\\\n\\/\n[\" \"]", "1 0");
    reads("Input\n```\n1-2\n```\nResult:\n```\n2\n```", "1-2");
}
