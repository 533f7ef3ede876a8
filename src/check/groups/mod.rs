//! Shows what a solution's arrays held on the board that it failed on.
//!
//! Only what the code held is drawn. A parent array is drawn as its groups, and an enlarged grid
//! as its values. Where the arrays do not show how the code numbers its triangles, the caller has
//! to ask.

mod array;
mod fill;
mod layout;
mod numbering;
mod pasted;
mod picture;

pub use array::{CodeArray, Stage};
pub use layout::{Finding, Numbering};

use crate::{Board, Cell};
use layout::Layout;
use numbering::Evidence;

/// What the places of an array stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "check",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum ArrayKind {
    /// The parents of four triangles for each cell.
    Triangles,
    /// The parents of the cells' corners.
    Corners,
    /// The pixels of an enlarged grid.
    Pixels,
}

/// What the code held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "check", derive(serde::Serialize, tsify::Tsify))]
pub struct Held {
    /// What the arrays stand for.
    pub kind: ArrayKind,
    /// In the order in which the code held them. There are none until a numbering is known.
    pub pictures: Vec<ArrayPicture>,
    /// The numbering that triangles are drawn with.
    pub numbering: Option<Numbering>,
    /// How the groups compare with the true ones. A grid has no groups.
    pub finding: Option<Finding>,
}

/// One array at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "check", derive(serde::Serialize, tsify::Tsify))]
pub struct ArrayPicture {
    /// The variable's name. It is empty if a person pasted the array.
    pub name: String,
    /// The line after which the array was so, or nothing for the end.
    pub line: Option<usize>,
    /// The picture.
    pub svg: String,
    /// For a grid, each value with a colour that it is drawn in.
    pub legend: Vec<(String, String)>,
}

/// A second board to run the code on. A failing board is usually too small to show what an array
/// is for. This one has no symmetry, many regions, and corners that no stroke touches.
pub fn probe_board() -> Board {
    let rows = [b"121122", b"212021", b"102212", b"211201", b"120121", b"221212"];
    let cell = |row: usize, col: usize| Cell::ALL[usize::from(rows[row][col] - b'0')];
    Board::from_fn(rows.len(), rows.len(), cell).unwrap_or_default()
}

/// Draws the `arrays` that the code held on `board`, if any is of a known kind. `on_probe` are its
/// arrays on [`probe_board`], and `numbering` is what the code's author says, if they were asked.
pub fn show_captured(
    board: &Board,
    arrays: &[CodeArray],
    on_probe: &[CodeArray],
    numbering: Option<Numbering>,
) -> Option<Held> {
    let probed = |name: &str| on_probe.iter().find(|array| array.name == name);
    let with_probe = arrays.iter().filter_map(|array| Some((array, probed(&array.name)?)));
    let (parents, others): (Vec<_>, Vec<_>) =
        with_probe.partition(|(_, probed)| probed.holds_parents());
    let groups = parents.iter().find_map(|(array, probed)| {
        let (roots, probe) = (array.last()?.roots()?, probe_board());
        let evidence = Evidence { board: &probe, roots: &probed.last()?.roots()? };
        let (kind, layout) = evidence.layout(board.rows(), roots.len(), numbering)?;
        show_groups(board, array, kind, layout)
    });
    groups.or_else(|| fill::show_captured(board, &others))
}

/// Draws an array that a person printed and pasted, if it is one of `kind` for `board`.
pub fn show_pasted(
    board: &Board,
    text: &str,
    kind: ArrayKind,
    numbering: Option<Numbering>,
) -> Option<Held> {
    let stage = Stage { line: None, rows: pasted::read_rows(text) };
    if kind == ArrayKind::Pixels {
        return fill::show_pasted(board, &stage);
    }
    let roots = stage.roots()?;
    let layout = Evidence { board, roots: &roots }.pasted_layout(kind, numbering)?;
    show_groups(board, &CodeArray { name: String::new(), stages: vec![stage] }, kind, layout)
}

fn show_groups(
    board: &Board,
    array: &CodeArray,
    kind: ArrayKind,
    layout: Option<Layout>,
) -> Option<Held> {
    let Some(layout) = layout else {
        return Some(Held { kind, pictures: Vec::new(), numbering: None, finding: None });
    };
    let roots = array.last()?.roots()?;
    let finding = layout.compare(board, &roots);
    let draw = |line, roots: &[usize], marked: &[usize]| ArrayPicture {
        name: array.name.clone(),
        line,
        svg: picture::groups(board, layout, roots, marked),
        legend: Vec::new(),
    };
    // A stroke can hide a gap in the frame, so the corners are also shown before their last change.
    let earlier = array.earlier_groups().filter(|_| kind == ArrayKind::Corners);
    let mut pictures = Vec::from_iter(earlier.map(|(line, roots)| draw(line, &roots, &[])));
    pictures.push(draw(None, &roots, finding.pieces()));
    Some(Held { kind, pictures, numbering: layout.numbering(), finding: Some(finding) })
}
