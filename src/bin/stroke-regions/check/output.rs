//! The text that `check` prints.

use super::Arguments;
use crate::Result;
use comfy_table::{Table, presets};
use serde::Serialize;
use stroke_regions::check::class::{self, Row};
use stroke_regions::check::{Record, Verdict, quoted};
use stroke_regions::{Board, Message};

/// A larger board would make the table too wide, so only its size is given.
const MAX_SHOWN_SIDE: usize = 4;

#[derive(Serialize)]
struct JsonRow<'a> {
    file: &'a str,
    language: Option<&'static str>,
    #[serde(flatten)]
    verdict: Record,
    time_ratio: Option<f64>,
}

pub fn verdict(verdict: &Verdict, arguments: &Arguments) -> Result<String> {
    if arguments.json {
        json_line(&verdict.record(&Message::to_string))
    } else {
        Ok(verdict.to_string())
    }
}

pub fn rows(rows: &[Row], arguments: &Arguments) -> Result<String> {
    if arguments.csv {
        return Ok(class::csv(rows, &Message::to_string));
    }
    if arguments.json {
        return rows.iter().map(json_row).collect();
    }
    let summary = class::summary(rows).iter().map(|sentence| format!("{sentence}\n")).collect();
    let parts = [table(rows), details(rows), summary];
    Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))
}

fn json_line(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

fn json_row(row: &Row) -> Result<String> {
    json_line(&JsonRow {
        file: &row.file,
        language: row.language.map(|language| language.name),
        verdict: row.verdict.record(&Message::to_string),
        time_ratio: row.time_ratio,
    })
}

fn table(rows: &[Row]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header([
        "File",
        "Outcome",
        "Smallest failing board",
        "Mistake",
        "Time against our listing",
    ]);
    for Row { file, verdict, time_ratio, .. } in rows {
        table.add_row([
            quoted(file),
            verdict.outcome.name().into(),
            verdict.board.as_ref().map_or(String::new(), short_board),
            verdict.mistake.map_or("", |method| method.name).into(),
            time_ratio.map_or(String::new(), |ratio| format!("{ratio:.1}×")),
        ]);
    }
    table.column_iter_mut().for_each(|column| {
        column.set_padding((0, 1));
    });
    table.trim_fmt() + "\n"
}

fn short_board(board: &Board) -> String {
    let side = board.rows();
    if side > MAX_SHOWN_SIDE { format!("a {side}×{side} board") } else { board.to_string() }
}

/// The errors and remarks, which are too long for the table.
fn details(rows: &[Row]) -> String {
    let mut text = String::new();
    for Row { file, verdict, .. } in rows {
        for message in verdict.error.iter().chain(&verdict.remarks) {
            text += &format!("{}: {message}\n", quoted(file));
        }
    }
    text
}
