//! Prints what was asked about one board.

use crate::arguments::Arguments;
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use stroke_regions::{Board, Regions, count_regions};

/// `method_count` is the count by the method that was asked for, if one was.
pub fn write(
    out: &mut impl Write,
    board: Board,
    method_count: Option<usize>,
    arguments: &Arguments,
) -> io::Result<()> {
    if arguments.json {
        let regions = Regions::new(board);
        serde_json::to_writer(&mut *out, &Report::new(&regions, method_count, arguments))?;
        return writeln!(out);
    }
    writeln!(out, "{}", method_count.unwrap_or_else(|| count_regions(&board)))?;
    if arguments.labels {
        write_labels(out, &Regions::new(board))?;
    }
    Ok(())
}

fn write_labels(out: &mut impl Write, regions: &Regions) -> io::Result<()> {
    for row in 0..regions.board().rows() {
        let mut gap = "";
        for [top, right, bottom, left] in regions.row_labels(row) {
            write!(out, "{gap}{top} {right} {bottom} {left}")?;
            gap = "  ";
        }
        writeln!(out)?;
    }
    Ok(())
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    rows: usize,
    cols: usize,
    regions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    true_regions: Option<usize>,
    enclosed: usize,
    enclosed_area: u64,
    largest_enclosed_area: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Labels<'a>>,
}

impl<'a> Report<'a> {
    fn new(regions: &'a Regions, method_count: Option<usize>, arguments: &Arguments) -> Self {
        let enclosed = (0..).zip(regions.enclosed()).filter(|&(_, is_enclosed)| is_enclosed);
        // Only strokes border an enclosed region, so it is made of whole diamonds of area 2.
        let areas: Vec<_> = enclosed.map(|(label, _)| regions.area(label) as u64).collect();
        Self {
            rows: regions.board().rows(),
            cols: regions.board().cols(),
            regions: method_count.unwrap_or(regions.count()),
            method: arguments.figure.options.method.map(|method| method.name),
            true_regions: method_count.map(|_| regions.count()),
            enclosed: areas.len(),
            enclosed_area: areas.iter().sum(),
            largest_enclosed_area: areas.iter().copied().max().unwrap_or(0),
            labels: arguments.labels.then_some(Labels(regions)),
        }
    }
}

/// Written row by row, since a list of them all would take 256 MB on the largest board.
struct Labels<'a>(&'a Regions);

impl Serialize for Labels<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = 0..self.0.board().rows();
        serializer.collect_seq(rows.flat_map(|row| self.0.row_labels(row)).flatten())
    }
}
