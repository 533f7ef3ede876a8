//! The checker, with closures for code. Real solutions are run by tests/check.test.js.

use crate::boards::{board, every_board};
use stroke_regions::check::*;
use stroke_regions::lesson::{METHODS, count_with};
use stroke_regions::{Board, Cell, count_regions};

const SUBJECTS: [Subject; 3] =
    [Subject::Function, Subject::OneFile, Subject::Program { max_side: 40 }];

fn check(subject: Subject, mut code: impl FnMut(&Board) -> usize) -> Verdict {
    let mut checker = Checker::new(subject);
    while !checker.batch().is_empty() {
        let counts = checker.batch().iter().map(|board| code(board) as i64).collect();
        checker.take(Run::of_counts(counts));
    }
    checker.verdict()
}

fn strokes(board: &Board) -> usize {
    board.cells().iter().filter(|&&cell| cell != Cell::Blank).count()
}

/// Right, but for the boards of some kind.
fn wrong_where(is_such: impl Fn(&Board) -> bool) -> impl Fn(&Board) -> usize {
    move |board| count_regions(board) + usize::from(is_such(board))
}

#[test]
fn each_mistake_is_named_as_itself_on_a_smallest_board() {
    for (method, subject) in METHODS.iter().flat_map(|it| SUBJECTS.map(|subject| (it, subject))) {
        let code = |board: &Board| count_with(board, method).unwrap();
        let verdict = check(subject, code);
        assert_eq!(
            (verdict.passed(), verdict.mistake),
            (method.right, (!method.right).then_some(method))
        );
        let Some(found) = verdict.board else { continue };
        let wrong = (1..=3)
            .flat_map(|side| every_board(side, side))
            .filter(|it| code(it) != count_regions(it));
        let least = wrong.map(|board| (board.rows(), strokes(&board))).min();
        assert_eq!((found.rows(), strokes(&found)), least.unwrap_or((4, 4)), "{}", method.name);
    }
}

#[test]
fn code_that_differs_from_a_mistake_on_one_board_is_not_given_its_name() {
    let swapped = |board: &Board| count_regions(&board.map(Cell::flipped));
    let verdict = check(Subject::Function, |it| swapped(it) + usize::from(*it == board("22-22")));
    assert_eq!((verdict.board, verdict.mistake), (Some(board("00-01")), None));
}

#[test]
fn a_failure_on_one_3x3_board_alone_is_found() {
    let rare = board("121-012-220");
    assert_eq!(check(Subject::Function, wrong_where(|it| *it == rare)).board, Some(rare));
}

#[test]
fn a_failure_on_large_boards_shrinks_to_the_least_side_and_the_fewest_strokes() {
    for subject in SUBJECTS {
        let found =
            check(subject, wrong_where(|it| it.rows() > 16 && strokes(it) > 2)).board.unwrap();
        assert_eq!((found.rows(), strokes(&found)), (17, 3), "{subject:?}");
    }
    let found =
        check(Subject::Program { max_side: 500 }, wrong_where(|it| it.rows() > 181)).board.unwrap();
    assert_eq!((found.rows(), strokes(&found)), (182, 0));
}

#[test]
fn the_verdict_tells_what_kind_of_board_fails_only_where_that_explains_it() {
    let first_note = |is_such: &dyn Fn(&Board) -> bool| {
        check(Subject::Function, wrong_where(is_such)).notes[0].to_string()
    };
    assert_eq!(first_note(&|_| true), "The count is always too high by 1.");
    assert_eq!(
        first_note(&|it| it.cells().contains(&Cell::Falling)),
        "The count is wrong only on boards that have a \\ stroke."
    );
    assert_eq!(
        first_note(&|it| it.rows() > 9),
        "The count is wrong only on boards of 10×10 and larger."
    );
    assert_eq!(
        first_note(&|it| *it == board("12-21")),
        "When the count is wrong, it is too high by 1."
    );
}

#[test]
fn state_that_shows_only_after_a_larger_board_is_found() {
    for subject in [Subject::Function, Subject::OneFile] {
        let mut largest = 0;
        let verdict = check(subject, |board| {
            largest = board.rows().max(largest);
            count_regions(board) + usize::from(board.rows() < largest)
        });
        assert_eq!(verdict.error.unwrap().id, "verdict-state");
    }
}

/// Checks code whose answer to each batch is the text that `harness` gives for it.
fn check_texts(mut harness: impl FnMut(&[Board]) -> String) -> Verdict {
    let mut checker = Checker::new(Subject::Function);
    while !checker.batch().is_empty() {
        let text = harness(checker.batch());
        checker.take(Run::read(&text).0);
    }
    checker.verdict()
}

/// The right answers up to the first board that `stops` the code, and then `fault`.
fn answers_until(boards: &[Board], fault: &str, mut stops: impl FnMut(&Board) -> bool) -> String {
    let answered: Vec<_> = boards.iter().take_while(|board| !stops(board)).collect();
    let counts: String =
        answered.iter().map(|board| format!("{},", count_regions(board))).collect();
    format!(">{counts}{}#end", if answered.len() < boards.len() { fault } else { "" })
}

#[test]
fn nothing_passes_unless_every_board_was_answered() {
    assert_eq!(Checker::new(Subject::Function).verdict().outcome, Outcome::Unchecked);
    for (text, outcome) in [
        ("", Outcome::Unchecked),
        (">#end", Outcome::Unchecked),
        (">1,1,#end", Outcome::Incomplete),
    ] {
        assert_eq!(check_texts(|_| text.into()).outcome, outcome, "{text}");
    }
    let mut checker = Checker::new(Subject::Function);
    checker.take(Run::read(&answers_until(checker.batch(), "", |_| false)).0);
    assert_eq!(checker.verdict().outcome, Outcome::Incomplete);
}

#[test]
fn each_kind_of_fault_has_its_outcome() {
    for (fault, from_side, outcome) in [
        ("!3 IndexError", 7, Outcome::Error),
        ("?3 ", 7, Outcome::Slow),
        ("%0 ", 7, Outcome::Error),
        ("^3 RangeError", 7, Outcome::Incomplete),
        ("^3 RangeError", 5, Outcome::Error),
        ("~3 module numpy", 7, Outcome::Unchecked),
    ] {
        let verdict =
            check_texts(|boards| answers_until(boards, fault, |it| it.rows() >= from_side));
        assert_eq!((verdict.outcome, verdict.keeps_state), (outcome, false), "{fault}");
        assert_eq!(verdict.board.map(|it| it.rows()), outcome.is_failure().then_some(from_side));
    }
}

#[test]
fn one_stall_of_the_machine_is_forgotten_and_every_board_is_still_run() {
    let mut calls = 0;
    let mut stalls = |_: &Board| {
        calls += 1;
        calls == 100
    };
    let verdict = check_texts(|boards| answers_until(boards, "?0 ", &mut stalls));
    assert_eq!(verdict, check(Subject::Function, count_regions));
}

#[test]
fn a_machine_that_stalls_again_and_again_is_not_the_fault_of_the_code() {
    let mut runs = 0;
    let verdict = check_texts(|boards| {
        runs += 1;
        answers_until(boards, "?0 ", |board| board.rows() == runs + 2)
    });
    assert_eq!(verdict.outcome, Outcome::Unchecked);
}

#[test]
fn a_leak_that_takes_thousands_of_boards_to_fill_memory_passes() {
    let verdict = check_texts(|boards| {
        let mut calls = 0..4000;
        answers_until(boards, "%0 ", |_| calls.next().is_none())
    });
    assert_eq!(verdict, check(Subject::Function, count_regions));
}

#[test]
fn a_language_is_told_by_its_function_and_one_that_is_not_run_is_named() {
    let name_of = |file, code| match Language::of_file(file, code) {
        Ok(language) => language.name.to_owned(),
        Err(fault) => fault.message.to_string(),
    };
    for language in LANGUAGES.iter().filter(|language| language.name != "typescript") {
        assert_eq!(name_of("pasted", language.listing), language.name);
    }
    for (file, code, expected) in [
        ("a.js", "function regionsBySlashes(grid: string[]): number {", "typescript"),
        ("a.ts", "function regionsBySlashes(grid) {", "typescript"),
        ("a.h", "int regionsBySlashes(char** grid, int gridSize) {", "c"),
        ("A.H", "int regionsBySlashes(vector<string>& grid) {", "cpp"),
        ("a.py", "public int regionsBySlashes(String[] grid) {", "java"),
        ("", "fun regionsBySlashes(grid: Array<String>): Int {", "in Kotlin"),
        ("", "def regionsBySlashes(grid: Array[String]): Int = {", "in Scala"),
        ("", "func regionsBySlashes(_ grid: [String]) -> Int {", "in Swift"),
        ("", "def regions_by_slashes(grid)\n", "in Ruby"),
        ("a.java", "public int RegionsBySlashes(string[] grid) {", "in C#"),
        ("a.rb", "", "in Ruby"),
        ("notes.txt", "hello", "No function"),
    ] {
        let name = name_of(file, code);
        assert!(
            name == expected || expected.contains(' ') && name.contains(expected),
            "{code}: {name}"
        );
    }
}

#[test]
fn python_2_is_named_only_where_it_explains_the_failure() {
    let old = "class Solution(object):\n  def regionsBySlashes(self, grid):\n    ";
    let new = "class Solution:\n  def regionsBySlashes(self, grid: List[str]) -> int:\n    ";
    let no_assignment = ">!3 TypeError: 'range' object does not support item assignment";
    for (start, body, answers, outcome) in [
        (old, "print n", "!3 SyntaxError: Missing parentheses", Outcome::Unchecked),
        (new, "print n", "!3 SyntaxError: Missing parentheses", Outcome::Error),
        (old, "if n\n    print n", "!3 SyntaxError: expected ':'", Outcome::Error),
        (old, "up = range(n)", no_assignment, Outcome::Unchecked),
        (old, "up = range(n)", ">!3 IndexError: out of range", Outcome::Error),
        (old, "return n / 2", ">0,", Outcome::Unchecked),
        (old, "return n // 2 + (c == '/') # a / b", ">0,", Outcome::Wrong),
    ] {
        let mut checker = Checker::new(Subject::Function);
        checker.prepare(Language::named("python").unwrap(), &format!("{start}{body}"));
        checker.take(Run::read(answers).0);
        assert_eq!(checker.verdict().outcome, outcome, "{body}");
    }
}

#[test]
fn a_lambda_that_the_compiler_is_too_old_for_is_not_blamed() {
    let cpp = Language::named("cpp").unwrap();
    let output = "solution.cpp:2:18: error: expected identifier before 'this'";
    for (line, outcome) in
        [("auto f = [&](this auto&& f) {};", Outcome::Unchecked), ("int this;", Outcome::Error)]
    {
        let mut checker = Checker::new(Subject::Function);
        checker.prepare(cpp, &format!("class Solution {{\n{line}"));
        checker.refuse(cpp.read_errors(output).unwrap());
        assert_eq!(checker.verdict().outcome, outcome);
    }
}

fn one_file(language: &str, code: &str) -> Result<OneFile, Fault> {
    OneFile::new(&mut Checker::new(Subject::OneFile), Language::named(language).unwrap(), code)
}

#[test]
fn the_function_is_found_past_comments_strings_calls_and_other_tries() {
    let code = r#"namespace lc { // class Old { int regionsBySlashes(
        struct First { int n = 1'000; char c = '{'; int regionsBySlashes(G g); };
        void test() { log("class Fake { regionsBySlashes(\""); regionsBySlashes(g); }
        template <class T> class Solution : Base { int regionsBySlashes(G g); };
        struct Last { int regionsBySlashes(G g); }; }"#;
    let text = |code: &str| one_file("cpp", code).unwrap().text;
    assert!(text(code).contains("(new ::lc::Solution())->") && text(code).contains("=4 Solution>"));
    assert!(text(&code.replace("Solution", "Second")).contains("(new ::lc::Last())->"));
    let nested =
        "namespace a::b { namespace { struct S final : Base { int regionsBySlashes(); }; } }";
    assert!(text(nested).contains("(new ::a::b::S())->"));
    assert!(text("int Solution::regionsBySlashes(G g) {}").contains("(new ::Solution())->"));
    assert!(
        one_file("cpp", "/* regionsBySlashes() */ int main() { regionsBySlashes(); }").is_err()
    );
}

/// Runs the one file as the page tells a person to, and gives the verdict on what it prints.
#[cfg(all(unix, feature = "cli"))]
fn verdict_by_one_file(language: &'static Language, code: &str) -> Verdict {
    let folder = tempfile::tempdir().unwrap();
    let mut checker = Checker::new(Subject::OneFile);
    let file = OneFile::new(&mut checker, language, code).unwrap();
    assert!(file.text.len() < 60_000, "an online compiler may refuse it");
    let OneFileUse { name, command } = language.one_file.as_ref().unwrap();
    std::fs::write(folder.path().join(name), &file.text).unwrap();
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", command]).current_dir(&folder).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    checker.take(file.read(&printed).unwrap_or_else(|error| panic!("{error}: {printed}")));
    checker.verdict()
}

#[test]
#[cfg(all(unix, feature = "cli"))]
fn the_one_file_runs_in_each_compiled_language_and_tells_of_a_crash() {
    for language in LANGUAGES.into_iter().filter(|language| language.one_file.is_some()) {
        assert!(verdict_by_one_file(language, language.listing).passed(), "{}", language.name);
    }
    let endless =
        "func regionsBySlashes(grid []string) int {\n\treturn regionsBySlashes(grid) + 1\n}";
    let verdict = verdict_by_one_file(Language::named("go").unwrap(), endless);
    assert_eq!(verdict.outcome, Outcome::Error);
    assert!(verdict.error.unwrap().to_string().contains("The stack overflowed"));
}

fn row(file: &str, verdict: Verdict) -> class::Row {
    class::Row { file: file.into(), language: Language::named("python"), verdict, time_ratio: None }
}

#[test]
fn a_class_is_summed_up_with_its_commonest_failure_first() {
    let from_zero = check(Subject::OneFile, |board| count_regions(board) - 1);
    let verdicts = [
        check_texts(|_| "!1 SyntaxError".into()),
        from_zero.clone(),
        check(Subject::OneFile, count_regions),
        check_texts(|_| "~1 module numpy".into()),
        from_zero,
    ];
    let summary = class::summary(&verdicts.map(|verdict| row("a.py", verdict)));
    let summary: Vec<_> = summary.iter().map(ToString::to_string).collect();
    assert_eq!(summary[0], "1 of 5 files passed (20%).");
    assert!(summary[1].starts_with("1 file could not be checked"));
    assert!(
        summary[2]
            .starts_with("2 files give the same counts as the known mistake corners-from-zero")
    );
    assert_eq!(summary[3..], ["1 file does not compile or load."]);
}

#[test]
fn no_cell_of_the_csv_is_a_formula_or_a_date() {
    let swapped = check(Subject::OneFile, |board| count_regions(&board.map(Cell::flipped)));
    let rows =
        [row("=1+1.py", check_texts(|_| "!0 @SUM(A1), \"x\"".into())), row("李, 明.py", swapped)];
    let csv = class::csv(&rows, &|message| message.to_string());
    let lines: Vec<_> = csv.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}file,language,passed,outcome,"));
    assert_eq!(lines[1], r#""'=1+1.py",python,false,error,0,,,,"'@SUM(A1), ""x""",,,"#);
    assert!(lines[2].starts_with(r#""李, 明.py",python,false,wrong,"#));
    assert!(lines[2].ends_with(",'00-01,2,1,,strokes-swapped,,"), "{}", lines[2]);
}
