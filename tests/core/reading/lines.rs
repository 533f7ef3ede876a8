use super::{asks, reads, refuses};

#[test]
fn digits_read_with_any_separator() {
    for text in [
        "102-210",
        "  102-210\n",
        "102–210",
        "102\n210",
        "1.0,0.0,2.0\n2.0,1.0,0.0",
        "1E+00,0E+00,2E+00\n2E+00,1E+00,0E+00",
        "1. 0. 2.\n2. 1. 0.",
        "1.00e+00 0.00e+00 2.00e+00\n2.00e+00 1.00e+00 0.00e+00",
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
fn rows_may_stand_between_bars() {
    for text in [
        "|/ \\|\n|\\/ |",
        "+---+\n|/ \\|\n|\\/ |\n+---+",
        "┌───┐\n│╱ ╲│\n│╲╱ │\n└───┘",
        "| / |   | \\ |\n+---+---+---+\n| \\ | / |   |",
        "|102|\n|210|",
        "| a | b | c |\n|---|---|---|\n| 1 | 0 | 2 |\n| 2 | 1 | 0 |",
    ] {
        reads(text, "102-210");
    }
    reads("|  |\n|/ |", "00-10");
    refuses("|/\\|\n|/|", "Row 2 has 1 cell");
}

#[test]
fn rows_may_stand_in_a_comment_or_a_string() {
    for mark in ["// ", "/// ", "# ", "#", " * ", "-- ", "; ", "% ", "> "] {
        for rows in ["/ \\\n\\/", "/.\\\n\\/.", "102\n210", "3 2\n/ \\\n\\/\n0 0"] {
            let marked = format!("Sample:\n{rows}").replace('\n', &format!("\n{mark}"));
            reads(&format!("{mark}{marked}\nint main() {{}}"), "102-210");
        }
    }
    for text in [
        "// /\\\n// \\/",
        "//2 2\n///\\\n//\\/",
        "/*\n/\\\n\\/ */",
        "s = \"\"\"2 2\n/\\\n\\/\n0 0\"\"\"",
        "s = \"\"\"\\\n12\n21\n\"\"\"",
        "/**\n * Example:\n *\n *     /\\\n *     \\/\n *\n **/",
        "/* sample\n2\n12\n21\n\n5\n*/",
        "def f():\n    r\"\"\"The board:\n\n    /\\\n    \\/\n    \"\"\"\n    ...\n",
        "s = \"\"\"\n/\\\\\n\\\\/\n\"\"\"",
    ] {
        reads(text, "12-21");
    }
    asks("// /\\/\n// \\/\\", "121-212 110121-110212");
    reads("//.\n//\\", "110-112");
    reads("//\n//", "11-11");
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
    asks("/\\\n\n\\/\n\n//", "12-00-21-00-11 12-21-11");
    reads("/ \n\\ ", "10-20");
    reads("  /\n  \\\n  /", "001-002-001");
    reads(" /\\\n \\/", "012-021");
    asks("    /\\\n    \\/", "000012-000021 12-21");
    reads("2 3\n/\\ \n\\/ ", "120-210");
    asks("/\\ \n\\/ ", "120-210 12-21");
    asks("/\\\n\\/\n   ", "12-21-00 12-21");
    asks(" \n/\\\n\\/", "00-12-21 12-21");
    refuses("/.\\\n\\/", "line 2, column 3: Row 2 has 2 cells");
    refuses("/. \\\n\\/..", "row 2, column 1");
    refuses("/\\\n\\1", r#""1""#);
    refuses("/\\\n\t/", "row 1, column 1");
}

#[test]
fn a_line_that_is_both_a_size_and_a_row_is_a_question_unless_the_rows_are_square() {
    reads("1 2\n2 1", "12-21");
    reads("1 1\n0 0", "11-00");
    reads("2\n1\n2", "2-1-2");
    reads("2\n1", "2-1");
    reads("1\n2\n2", "1-2-2");
    reads("2 2\n1 2", "22-12");
    asks("2 2\n1 2\n2 1\n0 0", "22-12-21-00 12-21");
    reads("22\n12\n21", "22-12-21");
    reads("1\n2", "2");
    asks("2 2\n0 1\n1 0", "22-01-10 01-10");
}

#[test]
fn the_rows_tell_what_a_size_means() {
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
    asks("3 2\n/\n\n\\", "10-00-20 100-200");
    refuses(
        "3\n012\n120",
        "line 1, column 1: This line gives the size 3×3, but the board under it is 2×3",
    );
    refuses("3\n01\n12\n20", "under it is 3×2");
    refuses("3\n/\n\\", "under it is 2×1");
    refuses("2\n///\n///", "under it is 2×3");
    refuses("3\n./\n/.", "under it is 2×2");
    refuses("3\n012\n120\n201\n120", "line 5, column 1: The board above already has all its rows");
}

#[test]
fn a_contest_file_may_begin_with_its_number_of_cases() {
    reads("1\n2 2\n/\\\n\\/", "12-21");
    reads("1\n2\n1 2\n2 1", "12-21");
    for cases in [
        "2\n12\n21\n2\n21\n12",
        "2 2\n1 2\n2 1\n2 2\n2 1\n1 2\n0 0",
        "\n/\\\n\\/\n\n\\/\n/\\",
        "12-21\n21-12",
    ] {
        reads(&format!("2\n{cases}"), "12-21 21-12");
        refuses(&format!("3\n{cases}"), "the number of cases as 3, but the text has 2");
    }
}

#[test]
fn squares_parted_by_empty_lines_are_boards() {
    reads("12\n21\n\n21\n12\n\n01\n10", "12-21 21-12 01-10");
    reads("/\\\n\\/\n\n012\n120\n201", "12-21 012-120-201");
    reads("1221\n2112\n\n1221\n2112", "1221-2112-1221-2112");
    asks("102\n210\n\n120\n012", "102-210 120-012 102-210-120-012");
    refuses("120\n210\n\n01", "Row 3 has 2 cells");
}

#[test]
fn an_empty_field_is_padding_only_where_blanks_are_zeros() {
    reads(",\n1,2\n2,1\n,", "12-21");
    refuses("1,,2\n2,,1", "An empty field");
    refuses(",1\n1,", "An empty field");
    refuses(",1\n,2", "could be a blank cell or only padding");
    refuses("1,2,,\n2,1,,", "could be a blank cell or only padding");
    refuses("1,2\n,\n2,1", "could be a blank cell or only padding");
    refuses("1\t\t2\n2\t\t1", "An empty field");
    refuses("1 12 0\n2 1 0 0", r#"column 2 is "12""#);
}
