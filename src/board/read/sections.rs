//! Finds the parts of a text that may hold boards.

use super::text::{INDENT, Span, is_letter};

/// Labels that begin a published answer, and labels that begin the next question.
const ANSWERS: [&[u8]; 5] = [b"explanation", b"output", b"expected", b"answer", b"result"];
const QUESTIONS: [&[u8]; 4] = [b"input", b"example", b"case", b"test"];

/// Turns each answer that follows a question into empty lines: an `Output:` of 2 is not a row.
/// An explanation, or a label on a line of its own, runs on to the next question or list.
pub(super) fn erase_answers(plain: &mut [u8]) {
    let (mut asked, mut running_on) = (false, false);
    for line in plain.split_mut(|&byte| byte == b'\n') {
        let (label, rest) = label(line);
        let is_one_of =
            |labels: &[&[u8]]| labels.iter().any(|known| label.eq_ignore_ascii_case(known));
        let explains = is_one_of(&ANSWERS[..1]);
        let is_answer = asked
            && is_one_of(&ANSWERS)
            && (explains || !rest.iter().any(|byte| b"[]{}()=".contains(byte)));
        let has_list = || line.windows(2).any(|pair| matches!(pair, [b'[' | b'{', b'"' | b'\'']));
        running_on = match is_answer {
            true => explains || rest.iter().all(|byte| !byte.is_ascii_digit() && *byte != b','),
            false => running_on && !is_one_of(&QUESTIONS) && !has_list(),
        };
        asked |= line.iter().any(|byte| b"012/\\.[{".contains(byte));
        if (is_answer || running_on) && !is_fence(line) {
            line.fill(b'\n');
        }
    }
}

/// The first word of a line, bar HTML tags and "Sample", and what follows it.
fn label(mut line: &[u8]) -> (&[u8], &[u8]) {
    loop {
        let len = match line {
            [b'<', ..] => line.iter().position(|&byte| byte == b'>').unwrap_or(line.len()),
            _ => line.iter().take_while(|&&byte| is_letter(byte)).count(),
        };
        match line.split_at(len) {
            (word @ [first, ..], rest)
                if *first != b'<' && !word.eq_ignore_ascii_case(b"sample") =>
            {
                return (word, rest);
            }
            (_, [] | [b'[' | b'{' | b'0'..=b'9', ..]) => return (&[], &[]),
            (_, [_, rest @ ..]) => line = rest,
        }
    }
}

/// Marks the spaces that Markdown takes off the lines of an indented fence.
pub(super) fn unindent_fences(plain: &mut [u8]) {
    let mut indent = None;
    for line in plain.split_mut(|&byte| byte == b'\n') {
        let spaces = line.iter().take_while(|&&byte| byte == b' ').count();
        if is_fence(line) {
            indent = indent.xor(Some(spaces));
        } else {
            line[..spaces.min(indent.unwrap_or(0))].fill(INDENT);
        }
    }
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

/// Three backticks or tildes, and then at most a language's name: never a row.
fn is_fence(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let (marks, name) = line.split_at(line.iter().take_while(|byte| b"`~".contains(byte)).count());
    marks.len() >= 3
        && !name.contains(&b'`')
        && name.trim_ascii().first().is_none_or(|&byte| is_letter(byte))
}
