//! Finds the parts of a text that may hold boards.

use super::text::{Span, is_letter};

/// Labels that begin a published answer, and labels that begin the next question.
const ANSWERS: [&[u8]; 4] = [b"output", b"expected", b"explanation", b"answer"];
const QUESTIONS: [&[u8]; 4] = [b"input", b"example", b"case", b"test"];

/// Turns each answer that follows a question into empty lines: an `Output:` of 2 is not a row,
/// and an explanation may quote rows or draw them again.
pub(super) fn erase_answers(plain: &mut [u8]) {
    let (mut asked, mut answering) = (false, false);
    for line in plain.split_mut(|&byte| byte == b'\n') {
        let label = label(line);
        let is_one_of =
            |labels: [&[u8]; 4]| labels.iter().any(|known| label.eq_ignore_ascii_case(known));
        // `expected = 5` is code, which may go on to other boards.
        let is_answer = asked && is_one_of(ANSWERS) && !line.contains(&b'=');
        answering = is_answer || (answering && !is_one_of(QUESTIONS));
        asked |= line.iter().any(|byte| b"012/\\.[{".contains(byte));
        if answering && !is_fence(line) {
            line.fill(b'\n');
        }
    }
}

/// The first word of a line, bar HTML tags and "Sample".
fn label(line: &[u8]) -> &[u8] {
    let mut words = line[..line.len().min(40)].split(|&byte| !is_letter(byte) && byte != b'<');
    let is_label =
        |word: &&[u8]| !matches!(word, [] | [b'<', ..]) && !word.eq_ignore_ascii_case(b"sample");
    words.find(is_label).map_or(&[], |word| word.strip_suffix(b"<").unwrap_or(word))
}

/// What is inside each Markdown fence, or the whole text if it has none.
pub(super) fn sections(plain: &[u8]) -> impl Iterator<Item = Span<'_>> {
    let whole = Span { at: 0, bytes: plain };
    let mut fences = whole.lines().filter(|line| is_fence(line.bytes)).peekable();
    let unfenced = fences.peek().is_none().then_some(whole);
    let fenced = std::iter::from_fn(move || {
        let at = plain.len().min(fences.next()?.end() + 1);
        Some(Span { at, bytes: &plain[at..fences.next().map_or(plain.len(), |fence| fence.at)] })
    });
    unfenced.into_iter().chain(fenced)
}

fn is_fence(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    (line.starts_with(b"```") && !line.ends_with(b"`")) // with a language's name after it
        || line.starts_with(b"~~~")
        || (line.len() >= 3 && line.iter().all(|&byte| byte == b'`'))
}
