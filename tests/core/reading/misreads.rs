//! Texts that could easily give a wrong board, or lose one, with no word said.

use super::{asks, reads, refuses};
use stroke_regions::board::read;

#[test]
fn a_contest_file_keeps_its_blank_boards() {
    reads("3\n   \n   \n   \n2\n\\/\n/\\\n", "000-000-000 21-12");
    reads("1\n \n2\n\\/\n/\\\n", "0 21-12");
    reads("3\n1\n/\n2\n  \n  \n1\n\\\n", "1 00-00 2");
    reads("2 3\n   \n   \n1 2\n/\\\n0 0\n", "000-000 12");
    reads("2\n\n\n1\n/\n", "00-00 1");
    reads("Test A\n1\n/\nTest B\n2\n  \n  \nTest C\n1\n \n", "1 00-00 0");
    reads("Test A\n  \n  \nTest B\n/\\\n\\/\n", "00-00 12-21");
    reads("Sample Input\n2\n  \n  \nSample Output\n1\n", "00-00");
    reads("Case 1:\n \nCase 2:\n   \n   \nCase 3:\n/\n", "0 000-000 1");
    reads("Blank:\n   \n   \nDiamond:\n/\\\n\\/\n", "000-000 12-21");
    asks("# Blank\n# ..\n# ..\n# Diamond\n# /\\\n# \\/\n", "00-00 12-21");
    asks("Test A\n2\n\n\nTest B\n2\n/\\\n\\/\n", "2 00-00 12-21");
}

#[test]
fn only_a_label_makes_the_number_under_it_an_answer() {
    for title in [
        "An unexpected row:",
        "Row with the expected result",
        "Outputs aside",
        "Explanation of a row",
    ] {
        reads(&format!("Diamond\n12\n21\n\n{title}\n2101\n"), "12-21 2101");
    }
    asks("Input:\n12\n21\nResult:\n2101\n", "12-21 2101");
}

#[test]
fn names_in_links_and_tags_are_matched_whole() {
    reads("https://example.org/#by-size=on&board=21-12", "21-12");
    reads("#board=21-12&unsaved=1&old-board=1", "21-12");
    reads(r#"<stroke-board data-src="a.txt" title="board=1 > 0">21-12</stroke-board>"#, "21-12");
    reads(r#"<stroke-board board-from="a"></stroke-board><stroke-board board="2">"#, "2");
    reads(r#"<stroke-board board="[&quot;\\/&quot;,&quot;/\\&quot;]" numbers>"#, "21-12");
}

#[test]
fn a_tag_whose_line_breaks_were_removed_is_refused() {
    refuses("<stroke-board>/\\ \\/</stroke-board>", "line breaks may have been removed");
    refuses("<stroke-board>1 2 2 1</stroke-board>", "line breaks may have been removed");
    reads("<stroke-board board='/\\ \\/'></stroke-board>", "12021");
}

#[test]
fn the_tables_of_a_solution_are_not_given_as_boards() {
    let stamps = "UP = ['01', '10']\nDOWN = ['10', '01']\n";
    reads(&format!("{stamps}solve(['/ ', ' /'])"), "10-01");
    asks(stamps, "01-10 10-01");
    reads("DIRS = [[0, 1], [1, 0]]\ngrid = [[1, 2], [2, 1]]", "12-21");
    reads("Example 1: [[0, 1], [1, 0]]\nExample 2: [[1, 2], [2, 1]]", "01-10 12-21");
    asks("def f(g):\n    up = [[0, 1], [1, 0]]\n    return up", "01-10");
    reads("BIG = {'/': [' /', '/ '], ' ': ['  ', '  ']}\nsolve(['/ ', ' /'])", "10-01");
    asks("10-01 is\n0100\n1000\n0001\n0010", "10-01 0100-1000-0001-0010");
    asks("joins = [[0, 1], [1, 2]]\nsolve(['/ ', ' /'])", "01-12 10-01");
    asks("up = [[0, 1], [1, 0]]\nreturn f([[1, 2], [2, 1]])", "01-10 12-21");
    asks("Board\n/ \n /\nEnlarged\n0100\n1000\n0001\n0010", "10-01 0100-1000-0001-0010");
    reads("# ['/ ', ' /'] is\n# 0100\n# 1000\n# 0001\n# 0010", "10-01");
}

#[test]
fn a_pair_of_bare_diagonals_may_be_stamps() {
    let (rising, falling) = (r#"["  /", " / ", "/  "]"#, r#"["\\  ", " \\ ", "  \\"]"#);
    asks(&format!("A = {rising}\nB = {falling}\nf(['/ ', '  '])"), "001-010-100 200-020-002 10-00");
    asks("A = [[0,1],[1,0]]\nB = [[1,0],[0,1]]\nC = [[1,2],[2,1]]", "01-10 10-01 12-21");
    reads(&format!("f({rising})\nf(['/ ', '  '])\nf({falling})"), "001-010-100 10-00 200-020-002");
}

#[test]
fn a_larger_bitmap_beside_a_board_may_be_its_pixels() {
    let pixels = "0110\n1001\n1001\n0110";
    for between in ["\nEnlarged:\n", "\n\n"] {
        asks(&format!("12\n21{between}{pixels}"), "12-21 0110-1001-1001-0110");
    }
    reads(&format!("2\n12\n21\n4\n{pixels}"), "12-21 0110-1001-1001-0110");
    reads("Board 1\n12\n21\nBoard 2\n01\n10", "12-21 01-10");
}

#[test]
fn an_answer_is_not_given_as_a_board_or_a_row() {
    asks("Input: [[1,2],[2,1]]\nOutput: [[0,1],[1,2]]", "12-21 01-12");
    asks(r#"{"grid": [[1,2],[2,1]], "expected": [[0,1],[1,2]]}"#, "12-21 01-12");
    asks("Input:\n12\n21\nOutput:\n01\n12", "12-21 01-12");
    for text in ["2\n/\\\n\\/\n5\n", "/\\\n\\/\n5", "2\n12\n21\n\n5\n", "2\n1 2\n2 1\n5"] {
        reads(text, "12-21");
    }
}

#[test]
fn a_picture_that_may_be_a_damaged_square_is_a_question() {
    asks("> \\\\/\n> /\\\\", "221-122 21-12");
    asks("Like this:\n\\\\/\n/\\\\", "221-122 21-12");
    asks("Like this:\n\\\\\\\\\n/", "2222-1000 22-10");
    asks("\n\\ /\n/\n", "201-100 000-201-100");
    asks("\\ /\n/\n\n", "201-100 201-100-000");
    reads("\\ /\n/  \n\n", "201-100");
}

#[test]
fn a_spreadsheet_may_hold_strokes_or_number_its_columns() {
    reads(",,\n,/,\\\n,\\,/\n", "000-012-021");
    reads("/\t\t\\\n\\\t/\t/\n", "102-211");
    reads("\"/\";\"\\\"\n\"\\\";\"/\"\n", "12-21");
    reads("| / | \\\\ |\n| \\\\ | / |\n", "12-21");
    refuses("/,\\,\n\\,/,\n", "An empty field");
    asks("0\t1\t2\n2\t2\t0\n1\t1\t0\n0\t2\t1\n", "012-220-110-021 220-110-021");
    reads("0,1,2,3\n1,0,0,2\n2,0,0,1\n", "1002-2001");
    reads("0,1,2\n1,2,0\n2,1,0\n", "012-120-210");
    reads("0,1,2\n1,2,0\n", "012-120");
    reads("0 1 2\n1 2 0\n2 0 1\n0 0 0\n1 1 1", "012-120-201-000-111");
}

#[test]
fn a_spreadsheet_with_a_header_may_number_its_rows() {
    reads(",0,1,2\n0,1,2,0\n1,2,1,0\n2,0,0,1\n", "120-210-001");
    reads("   0  1\n0  1  2\n1  2  1\n", "12-21");
    reads(",0,1\n0,/,\\\n1,\\,/\n", "12-21");
    reads(",a,b\n1,1,2\n2,2,1\n3,0,0\n4,1,1\n", "12-21-00-11");
    asks("row,a,b\n1,1,2\n2,2,1\n", "112-221 12-21");
    asks("| | A | B |\n|---|---|---|\n| 0 | 1 | 2 |\n| 1 | 2 | 1 |\n", "012-121 12-21");
    for title in ["a,b,c\n", "My first board\n", ""] {
        reads(&format!("{title}1,1,2\n2,2,1\n"), "112-221");
    }
    reads("My first board\n1 0 2\n2 1 0", "102-210");
}

#[test]
fn yaml_rows_are_read_with_or_without_quotes() {
    reads("rows:\n  - ['/', ' ', '\\']\n  - [\"\\\\\", \"/\", \" \"]\n", "102-210");
    reads("rows: |\n  /.\\\n  \\/.\n", "102-210");
    reads("rows:\n  - [1, 0, 2]\n  - [2, 1, 0]\n", "102-210");
    reads("rows:\n  - //\\\n  - ' / '\n  - \"  \\\\\"\n", "112-010-002");
}

#[test]
fn the_finder_says_where_each_board_is_and_the_parser_need_not() {
    let lines =
        |text| read(text).unwrap().into_iter().map(|reading| reading.lines).collect::<Vec<_>>();
    assert_eq!(lines("Diamond\n2\n12\n21\n"), [None]);
    assert_eq!(lines("[\n[1, 2],\n[2, 1]\n]\n"), [None]);
    assert_eq!(
        lines("x = 1\r\ngrid = [\r\n'/ ',\r\n' /']\r\n\r\n# 图\r\n# /\\\r\n# \\/"),
        [Some(2..=4), Some(7..=8)]
    );
    assert_eq!(lines("/*\n2\n/\\\n\\/\n1\n/\n*/"), [Some(3..=4), Some(6..=6)]);
}

#[test]
fn a_link_tag_or_fenced_block_brings_its_options() {
    for text in [
        "https://example.org/#size=2x2&board=12-21&mark=region:2+cell:0,1&numbers.",
        "<stroke-board mark='region:2 cell:0,1' numbers>12-21</stroke-board>",
        "```text\nstroke-board mark=region:2 cell:0,1 numbers\n12-21\n```",
    ] {
        let options = read(text).unwrap().remove(0).options;
        let expected = [("mark", "region:2 cell:0,1"), ("numbers", "")];
        assert_eq!(options, expected.map(|(name, value)| (name.into(), value.into())), "{text}");
    }
}
