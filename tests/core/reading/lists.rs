use super::{asks, reads, refuses};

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
        r#"tests := []struct{ g []string; want int }{{[]string{"/ \\", "\\/ "}, 5}}"#,
        "> [<br/>\n>   \"/ \\\\\",<br/>\n>   \"\\\\/ \"<br/>\n> ]",
        r#"["/.\\", "\\/."]"#,
        r#"**["/ \\","\\/ "]**"#,
        "[]string{`/ \\`, `\\/ `}",
        "\"/ \\\\\",\n\"\\\\/ \"",
        "[\n  \"/ \\\\\", // top\n  // \"///\",\n  /* \"   \", */ \"\\\\/ \", # it's last\n]",
        "// [\n//   \"/ \\\\\",\n//   \"\\\\/ \"\n// ]",
        "/**\n * [\n * \"/ \\\\\",\n * \"\\\\/ \"\n * ]\n */",
        "[‘/\u{a0}\\\\’, “\\\\/ ”]",
        "[&quot;/&nbsp;&#92;&#x5c;&quot;, &#39;\\\\&sol; &apos;]",
        "Input: grid = [\"/ \\\\\",\"\\\\/ \"]\nOutput: 3\nExplanation: \"\\\\/\" is \\/",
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
        "array([[1., 0., 2.],\n       [2., 1., 0.]], dtype=float32)",
        "[[1.0, 0.0, 2.0], [2.0, 1.0, 0.0]]",
        "[\n [\n  1, 0,\n  2\n ],\n // [0, 0, 0],\n [\n  2,\n  1,\n  0\n ]\n]",
        "[[1 0 2]\n [2 1 0]]",
    ] {
        reads(text, "102-210");
    }
}

#[test]
fn a_list_inside_a_string_is_read() {
    for text in [
        r#"{"grid": "[\"/\\\\\",\"\\\\/\"]", "want": "5"}"#,
        r#"[InlineData("[[1,2],[2,1]]", 5)]"#,
        r#"[TestCase(@"[""/\\"",""\\/""]", 5)]"#,
        r#"run('["/\\","\\/"]', 5)"#,
        r#"run('["/\\\\","\\\\/"]', 5)"#,
        r#"run(R"(["/\\","\\/"])", 5);"#,
    ] {
        reads(text, "12-21");
    }
    reads(r#"["[\"/\\\\\",\"\\\\/\"]", "[\" /\",\"/ \"]"]"#, "12-21 01-10");
    asks(r#"'["/\\\\"]'"#, "12 122");
}

#[test]
fn a_flat_list_of_single_characters_is_a_column() {
    for text in
        [r#"["/","\\"]"#, r#"f(["/","\\"])"#, r#"listOf("/","\\")"#, r#"{ g = {"/","\\"}; }"#]
    {
        reads(text, "1-2");
    }
    reads(r#"[["/","\\"]]"#, "12");
    reads(r#"args{[]string{"/","\\"}}"#, "1-2");
    asks("a = ['/', ' ']\nb = [' ', '/']", "1-0 0-1");
}

#[test]
fn backslashes_are_raw_only_when_one_escapes_nothing() {
    reads(r#"["/\","\/"]"#, "12-21");
    reads(r#"["\/","\/"]"#, "21-21");
    reads(r#"["\/"]"#, "21");
    reads(r#"["\\/", "\ /"]"#, "221-201");
    reads(r#"["\\","\\"]"#, "2-2");
    reads(r#"[" /","/ "] ["/\","\/"]"#, "01-10 12-21");
    refuses(r#"["\\","//"]"#, "removed some spaces or backslashes");
    asks(r#"["\/\\","\\\/"]"#, "2122-2221 12-21");
}

#[test]
fn nothing_in_a_list_is_dropped_silently() {
    refuses(r#"["/  /"," /"]"#, "column 12: Row 2 has 2 cells, but row 1 has 4");
    refuses(r#"["//","x/","//"]"#, r#""x""#);
    refuses(r#"["ab"]"#, r#""a""#);
    refuses(r#"["//",null,"//"]"#, r#""n""#);
    refuses(r#"["//",,"//"]"#, r#"",""#);
    refuses(r#"["//","","//"]"#, "Row 2 is empty");
    refuses(r#"["//","//" "//"]"#, "A comma is missing");
    refuses(r#"["//","//"#, "column 7");
    refuses(r#"["//","//","#, "no closing bracket");
    refuses(r#"["/" + "/"]"#, r#""+""#);
    refuses(r#"["//"] * 2"#, r#""*""#);
    refuses(r#"["/".repeat(2), "/".repeat(2)]"#, "column 5");
    refuses(r#"["1 2","2 1"]"#, r#"" ""#);
    refuses(r#"[["/","/"],["x","y"]]"#, r#""x""#);
    refuses(r#"["/", 1]"#, "in the same way");
    refuses("[[0,1],[2,3]]", r#""3""#);
    refuses("[[7]]", r#""7""#);
    refuses("[[0,1],[2,10]]", r#""10""#);
    refuses("[[0,-1],[2,1]]", r#""-1""#);
    refuses("[[0,1],[],[2,1]]", "where a row should be");
    refuses("[[0,1],[2]]", "Row 2 has 1 cell, but row 1 has 2");
    refuses("[1,2,2,1]", "No board was found");
    refuses("[[1.5,2],[2,1]]", r#""1.5""#);
    refuses("a = [[1,2],[2,1]]; b = [[1,2],[2,3]]", r#""3""#);
}

#[test]
fn lists_nest_and_wrap_as_their_languages_have_it() {
    reads(r#"check(["/"], 2); check(List.of(" /", "/ "), 2)"#, "1 01-10");
    reads(r#"arrayOf(charArrayOf('/', ' '), charArrayOf('\\', ' '))"#, "10-20");
    reads(r#"["/"] [" "]"#, "1 0");
    reads("arrayOf(intArrayOf(1), intArrayOf(2))", "1-2");
    reads(r#"vector<string> grid = {{"/\\"}, {"\\/"}};"#, "12-21");
    reads(r#"vec![String::from("/"), String::from("\\")]"#, "1-2");
    reads(r#"@[@"/\\", @"\\/"]"#, "12-21");
    reads("grid:\n- \"/\\\\\"\n- \"\\\\/\"", "12-21");
    reads("[\"/\\\\\", \\\n \"\\\\/\"]", "12-21");
    reads(r#"[["/"], ["/\\", "\\/"]]"#, "1 12-21");
    refuses(r#"\["/\\\\","\\\\/"\]"#, "column 18");
}
