//! The open figure behind each `<stroke-board>`. After any call that changes it, one snapshot
//! tells all that there is to show.

use super::board::{Board, grid_of};
use super::js::OptionTexts;
use super::options::with_options;
use super::snapshot::Snapshot;
use super::{Result, to_js};
use crate::editor::{self, Mirror, PenKind};
use crate::figure::{Choice, Edit, Figure, Options, Progress};
use crate::picture::Rgb;
use crate::prelude::*;
use crate::{Cell, Side};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Editor {
    pub(super) open: editor::Editor,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Board) -> Result<Self> {
        let figure = Figure::new(board.0, Options::default())?;
        Ok(Self { open: editor::Editor::new(figure) })
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&mut self) -> JsValue {
        let change = self.open.take_change();
        to_js(&Snapshot::of(&self.open, change))
    }

    pub fn notation(&self) -> Result<String> {
        Ok(self.open.board().notation()?)
    }

    #[wasm_bindgen(unchecked_return_type = "{ rows: number; cols: number; cells: Uint8Array }")]
    pub fn grid(&self) -> JsValue {
        grid_of(self.open.board()).into()
    }

    /// Sets some options, or none if any is refused. With `only`, the others get their defaults.
    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&mut self, options: &OptionTexts, only: bool) -> Result<()> {
        let base = if only { Options::default() } else { self.open.figure().options().clone() };
        self.open.set_options(with_options(base, options)?);
        Ok(())
    }

    /// Each three numbers are a row, a column and a digit.
    pub fn draw(&mut self, edits: &[u32]) -> Result<()> {
        let edit = |&[row, col, digit]: &[u32; 3]| {
            let (row, col) = (row.try_into().ok()?, col.try_into().ok()?);
            Some(Edit { row, col, cell: *Cell::ALL.get(digit as usize)? })
        };
        let edits: Vec<_> = edits.as_chunks().0.iter().filter_map(edit).collect();
        Ok(self.open.draw(&edits)?)
    }

    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.open.end_stroke();
    }

    #[wasm_bindgen(js_name = setProgress)]
    pub fn set_progress(
        &mut self,
        is_finished: bool,
        shown_regions: u32,
        components: Vec<u32>,
        outlined: Vec<u32>,
        hinted_cell: Option<usize>,
    ) {
        self.open.set_progress(Progress {
            is_finished,
            shown_regions,
            components,
            outlined,
            hinted_cell,
        });
    }

    /// The first board is no change, and leaves nothing to undo.
    pub fn load(&mut self, board: Board, is_first: bool) -> Result<()> {
        Ok(if is_first { self.open.open(board.0) } else { self.open.load(board.0) }?)
    }

    pub fn clear(&mut self) -> Result<()> {
        Ok(self.open.clear()?)
    }

    pub fn flip(&mut self) -> Result<()> {
        Ok(self.open.flip()?)
    }

    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<()> {
        Ok(self.open.resize(rows, cols)?)
    }

    pub fn undo(&mut self) -> Result<()> {
        Ok(self.open.undo()?)
    }

    pub fn redo(&mut self) -> Result<()> {
        Ok(self.open.redo()?)
    }

    pub fn recolour(&mut self) -> Result<()> {
        Ok(self.open.recolour()?)
    }

    #[wasm_bindgen(js_name = runMethod)]
    pub fn run_method(&self) {
        self.open.run_method();
    }
}

/// The tools that only the page has.
#[cfg(feature = "full")]
#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(js_name = setPen)]
    pub fn set_pen(&mut self, name: &str) -> Result<()> {
        self.open.pen = PenKind::named(name)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setMirror)]
    pub fn set_mirror(&mut self, name: &str) -> Result<()> {
        self.open.mirror = Mirror::named(name)?;
        Ok(())
    }

    pub fn shift(&mut self, right: i32, down: i32) -> Result<()> {
        Ok(self.open.shift(right, down)?)
    }

    pub fn turn(&mut self) -> Result<()> {
        Ok(self.open.turn()?)
    }

    #[wasm_bindgen(js_name = addLine)]
    pub fn add_line(&mut self, side: &str) -> Result<()> {
        Ok(self.open.add_line(Side::named(side)?)?)
    }
}

/// The view. Points of the stage are in CSS pixels.
#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(js_name = setStage)]
    pub fn set_stage(&mut self, width: f64, height: f64, density: f64) {
        self.open.viewport.resize([width, height], density);
    }

    /// In the order of `defaultColours`.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: &[u32], forced: bool) {
        self.open.theme.forced = forced;
        self.open.theme.colours().zip(colours).for_each(|(colour, &given)| *colour = Rgb(given));
    }

    /// Pans by `right` and `down`, and then zooms about `x` and `y`.
    #[wasm_bindgen(js_name = moveView)]
    pub fn move_view(&mut self, factor: f64, x: f64, y: f64, right: f64, down: f64) {
        self.open.move_view(factor, [x, y], [right, down]);
    }

    #[wasm_bindgen(js_name = zoomAtCursor)]
    pub fn zoom_at_cursor(&mut self, factor: f64) {
        self.open.zoom_at_cursor(factor);
    }

    /// `edits` is whether a click there would edit. A point off the board is no pointer.
    pub fn point(&mut self, x: f64, y: f64, edits: bool) {
        self.open.pointer = Some(([x, y], edits));
    }

    #[wasm_bindgen(js_name = pointAtPiece)]
    pub fn point_at_piece(&mut self, piece: Option<usize>) {
        self.open.piece = piece;
    }

    /// Makes the cell under the pointer the one that keys edit, and hides the cursor.
    pub fn aim(&mut self) {
        self.open.cursor = self.open.pointed().map(|[x, y]| (y as usize, x as usize));
        self.open.shows_cursor = false;
    }

    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&mut self, right: i32, down: i32) {
        self.open.move_cursor([right, down]);
    }

    #[wasm_bindgen(js_name = hideCursor)]
    pub fn hide_cursor(&mut self) {
        self.open.shows_cursor = false;
    }

    pub fn highlight(&mut self, marks: Option<String>) -> Result<()> {
        let mut options = Options::default();
        options.set("mark", marks.as_deref())?;
        self.open.reveal_marks(&options.mark);
        self.open.highlight = marks.map(|_| options.mark);
        Ok(())
    }
}
