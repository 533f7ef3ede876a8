//! The verdicts on a class's files: what they have in common, and the same as CSV.

use super::{Language, Outcome, Record, Verdict, patterns};
use crate::Message;

/// The summary names at most this many kinds of failure.
const COMMONEST: usize = 3;
const COLUMNS: &str =
    "file,language,passed,outcome,boards,board,expected,got,error,mistake,remarks,time_ratio";

/// One file of a class.
pub struct Row {
    /// Its name.
    pub file: String,
    /// Its language, if that is one that can be checked.
    pub language: Option<&'static Language>,
    /// What its check found.
    pub verdict: Verdict,
    /// Its time divided by that of our listing in the same language.
    pub time_ratio: Option<f64>,
}

/// Sets the time ratio of the rows in `language`, from the verdict on our listing in it. Only code
/// that passed has run the same boards as the listing.
pub fn time_against(rows: &mut [Row], language: Option<&Language>, listing: &Verdict) {
    for row in rows.iter_mut().filter(|row| row.language == language) {
        let ratio = row.verdict.time.div_duration_f64(listing.time);
        let is_known = listing.passed() && row.verdict.passed() && ratio.is_finite();
        row.time_ratio = is_known.then(|| (ratio * 100.0).round() / 100.0);
    }
}

/// The pass rate, how many files could not be judged, and the commonest failures.
pub fn summary(rows: &[Row]) -> Vec<Message> {
    let verdicts = || rows.iter().map(|row| &row.verdict);
    let passed = verdicts().filter(|verdict| verdict.passed()).count();
    let failures: Vec<_> = verdicts().filter(|verdict| verdict.outcome.is_failure()).collect();
    let unjudged = rows.len() - passed - failures.len();

    // Rounded down, so that 100% always means all.
    let percent = (100 * passed).checked_div(rows.len()).unwrap_or(0);
    let rate =
        Message::new("verdict-class-passed").with("passed", passed).with("files", rows.len());
    let mut sentences = vec![rate.with("percent", percent)];
    if unjudged > 0 {
        sentences.push(Message::new("verdict-class-unjudged").with("files", unjudged));
    }

    let mut kinds: Vec<(Message, usize)> = Vec::new();
    for kind in failures.into_iter().map(kind_of_failure) {
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, files)) => *files += 1,
            None => kinds.push((kind, 1)),
        }
    }
    kinds.sort_by_key(|&(_, files)| std::cmp::Reverse(files));
    sentences
        .extend(kinds.into_iter().take(COMMONEST).map(|(kind, files)| kind.with("files", files)));
    sentences
}

/// A sentence that lacks only its number of files. Failures of one kind get equal ones.
fn kind_of_failure(verdict: &Verdict) -> Message {
    match (verdict.mistake, &verdict.board, verdict.outcome) {
        (Some(mistake), ..) => Message::new("verdict-class-mistake")
            .with("name", mistake.name)
            .with("what", patterns::explain(mistake)),
        _ if verdict.keeps_state => Message::new("verdict-class-state"),
        (_, _, Outcome::Slow) => Message::new("verdict-class-slow"),
        (_, None, _) => Message::new("verdict-class-not-started"),
        (_, Some(board), Outcome::Wrong) => {
            Message::new("verdict-class-wrong").with("side", board.rows())
        }
        (_, Some(_), _) => Message::new("verdict-class-error"),
    }
}

/// The rows as a file for a spreadsheet. `words` puts a message into words.
pub fn csv(rows: &[Row], words: &dyn Fn(&Message) -> String) -> String {
    // Without the byte-order mark, Excel reads the file in the machine's old code page.
    let mut text = format!("\u{feff}{COLUMNS}\r\n");
    for row in rows {
        let Record { passed, outcome, boards, board, expected, got, error, mistake, remarks } =
            row.verdict.record(words);
        let cells = [
            text_cell(&row.file),
            row.language.map_or("", |language| language.name).into(),
            passed.to_string(),
            outcome.name().into(),
            boards.to_string(),
            board.map_or(String::new(), |board| board_cell(&board)),
            number_cell(expected),
            number_cell(got),
            text_cell(&error.unwrap_or_default()),
            mistake.unwrap_or_default().into(),
            text_cell(&remarks.join(" ")),
            number_cell(row.time_ratio),
        ];
        text += &cells.join(",");
        text += "\r\n";
    }
    text
}

fn number_cell(number: Option<impl ToString>) -> String {
    number.map_or(String::new(), |number| number.to_string())
}

/// A spreadsheet would take `12-21` for a date. After an apostrophe it is text.
fn board_cell(board: &str) -> String {
    if board.contains('-') { format!("'{board}") } else { board.into() }
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, but not after an apostrophe.
fn text_cell(text: &str) -> String {
    const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if text.is_empty() {
        return String::new();
    }
    let is_formula = text.trim_start().starts_with(FORMULA_SIGNS) || text.starts_with(['\t', '\r']);
    let guard = if is_formula { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
