//! Reads an array as any language prints it.

/// Takes `[0, 1, 1]`, `parent = 0 1 1`, `{0: 0, 1: 1}`, nested lists, and rows such as `#..`.
/// Values that are not in a square of rows come as one row.
pub(super) fn read_rows(text: &str) -> Vec<Vec<String>> {
    // What comes before the bracket is a name or a length: `p2 = [`, `Int32Array(16) [`.
    let text = text.find(['[', '{']).map_or(text, |at| &text[at..]);
    let rows_of = |read: fn(&str) -> Vec<String>| -> Vec<_> {
        text.split(['\n', ']', '}']).map(read).filter(|row| !row.is_empty()).collect()
    };
    let is_square =
        |rows: &Vec<Vec<String>>| rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len());
    let square = [rows_of(words), rows_of(characters)].into_iter().find(is_square);
    square.unwrap_or_else(|| vec![rows_of(words).concat()])
}

/// The numbers and truth values of a line, without the keys of a dictionary.
fn words(line: &str) -> Vec<String> {
    let is_value = |word: &&str| {
        word.parse::<i64>().is_ok() || matches!(*word, "true" | "false" | "True" | "False")
    };
    line.split_inclusive(|char: char| !char.is_alphanumeric() && char != '-')
        .filter(|word| !word.ends_with([':', '=']))
        .map(|word| word.trim_end_matches(|char: char| !char.is_alphanumeric()))
        .filter(is_value)
        .map(String::from)
        .collect()
}

fn characters(line: &str) -> Vec<String> {
    line.chars().filter(|&char| !" \t\r,[{'\"".contains(char)).map(String::from).collect()
}
