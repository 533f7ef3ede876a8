//! The lessons' data.

use super::{Result, to_js};
use crate::editor::Editor;
use crate::lesson::{Flaw, Lesson, Method, State, Step, Trace};
use crate::picture::Rgb;
use crate::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;
#[cfg(feature = "full")]
use {super::board::Board, crate::lesson};

/// No screen has room for more nodes than this.
const MAX_NODES: usize = 144;

/// The lesson's part of a snapshot.
#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonSnapshot<'a> {
    position: usize,
    total: usize,
    count: usize,
    /// How many pieces the method cuts the board into.
    pieces: usize,
    step: Option<Step>,
    trace: &'a Trace,
    touched: &'a [u32],
    /// Where on the board this step merged two groups.
    origin: Option<[f64; 2]>,
    /// The step after this one, if a quiz is to ask about it.
    next: Option<NextStep>,
    flaw: Option<Flaw>,
    /// At the end of a mistake that got the count right, a board on which it does not.
    fails_on: Option<String>,
    /// The piece that is pointed at.
    pointed: Option<usize>,
    /// Union-find's forest, in order of pieces. Of a large one, the part that the step touches.
    nodes: Vec<ForestNode>,
    /// Whether `nodes` holds every node of each tree that it has.
    has_whole_trees: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
struct NextStep {
    step: Step,
    trace: Trace,
    touched: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
struct ForestNode {
    piece: u32,
    parent: u32,
    colour: Rgb,
}

impl<'a> LessonSnapshot<'a> {
    pub fn of(editor: &'a Editor) -> Option<Self> {
        let figure = editor.figure();
        let lesson = figure.lesson()?;
        let now = lesson.now();
        let is_lucky = lesson.is_over() && now.count == figure.regions().count();
        let (shown, has_whole_trees) = shown_nodes(now);
        let colours = match shown.is_empty() {
            true => Vec::new(),
            false => lesson.piece_colours(&figure.look(None), &editor.theme),
        };
        let node = |piece: u32| ForestNode {
            piece,
            parent: now.parents[piece as usize],
            colour: colours[piece as usize],
        };
        Some(Self {
            position: now.position,
            total: lesson.end().position,
            count: now.count,
            pieces: now.groups.len(),
            step: now.step,
            trace: &now.trace,
            touched: &now.touched,
            origin: lesson.merge_point(),
            next: figure.options().quiz.then(|| next_step(lesson)).flatten(),
            flaw: lesson.flaw(),
            fails_on: is_lucky.then(|| lesson.failing_board()?.notation().ok()).flatten(),
            pointed: editor.pointed_piece(),
            nodes: shown.into_iter().map(node).collect(),
            has_whole_trees,
        })
    }
}

fn next_step(lesson: &Lesson) -> Option<NextStep> {
    let next = (!lesson.is_over()).then(|| lesson.at(lesson.now().position + 1))?;
    Some(NextStep { step: next.step?, trace: next.trace, touched: next.touched })
}

/// The whole forest, or else the step's tree, or else the tops of the step's two walks. Also says
/// whether its trees are whole.
fn shown_nodes(now: &State) -> (Vec<u32>, bool) {
    let all = 0..now.parents.len() as u32;
    if all.len() <= MAX_NODES || now.step.is_none() {
        return (all.take(MAX_NODES).collect(), true);
    }
    let is_in_tree = |&piece: &u32| now.groups[piece as usize] == now.trace.root;
    let tree: Vec<u32> = all.filter(is_in_tree).collect();
    if tree.len() <= MAX_NODES {
        return (tree, true);
    }
    let tops =
        now.trace.walks.each_ref().map(|walk| &walk[walk.len().saturating_sub(MAX_NODES / 2)..]);
    let is_walked = |piece: &u32| tops.iter().any(|top| top.contains(piece));
    (tree.into_iter().filter(is_walked).collect(), false)
}

#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn methods() -> JsValue {
    to_js(&lesson::METHODS[..])
}

#[wasm_bindgen]
pub fn method(name: &str) -> Result<JsValue> {
    Ok(to_js(Method::named(name)?))
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = countWith)]
    pub fn count_with(self, method: &str) -> Result<usize> {
        Ok(lesson::count_with(&self.0, Method::named(method)?)?)
    }

    pub fn steps(self, method: &str) -> Result<JsValue> {
        Ok(to_js(&lesson::steps(&self.0, Method::named(method)?)?))
    }
}
