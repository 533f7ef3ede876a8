//! A figure: a board and its options. Equal figures look the same wherever they are shown.
//!
//! ```
//! use stroke_regions::figure::{Figure, Options};
//!
//! let mut options = Options::default();
//! options.set("numbers", Some(""))?;
//! let svg = Figure::new("12-21".parse()?, options)?.to_svg(&Default::default(), None)?;
//! assert_eq!(svg.matches("</text>").count(), 5);
//! # Ok::<(), stroke_regions::Error>(())
//! ```

mod draw;
mod draw_marks;
mod edit;
mod files;
pub mod goal;
mod marks;
mod numbers;
mod options;
mod task;
mod values;

pub use marks::{Mark, Marks};
pub use options::{OPTIONS, OptionRow, Options};
pub use values::{GridLines, Scheme, Size, Steps, Task};
pub(crate) use {draw::Pointing, draw_marks::Place, numbers::SMALLEST_NUMBERED};
pub(crate) use {edit::Edit, task::Progress, values::Choice};

use crate::lesson::{Lesson, Method, Switches};
use crate::picture::Colouring;
use crate::prelude::*;
use crate::{Board, Error, Regions, Side};

/// A board and its options, with all that follows from them.
pub struct Figure {
    colouring: Colouring,
    options: Options,
    /// Nothing unless a method is chosen, and the board is small enough to step through.
    lesson: Option<Lesson>,
    /// By label, the number that a region is shown with. Empty where that is the label plus one.
    numbers: Vec<u32>,
    progress: Progress,
}

impl Figure {
    /// Labels and colours `board`, and runs its lesson. It fails only for lack of memory.
    pub fn new(board: Board, options: Options) -> Result<Self, Error> {
        let mut figure = Self {
            colouring: Colouring::new(board)?,
            options,
            lesson: None,
            numbers: Vec::new(),
            progress: Progress::default(),
        };
        figure.run_lesson();
        Ok(figure)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.regions().board()
    }

    /// The options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn regions(&self) -> &Regions {
        self.colouring.regions()
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub(crate) fn longer_side(&self) -> usize {
        self.board().rows().max(self.board().cols())
    }

    /// Brings the lesson to its step, running it afresh if there is none.
    fn run_lesson(&mut self) {
        let (method, step) = (self.options.lesson_method(), self.options.step);
        if let (None, Some(method)) = (&self.lesson, method) {
            self.lesson = Lesson::new(self.board(), method, self.options.switches()).ok();
        }
        if let Some(lesson) = &mut self.lesson
            && lesson.now().position != step.0.min(lesson.end().position)
        {
            lesson.go(step.0);
        }
    }

    /// Where each of a cell's four triangles lies, by its number in this figure.
    pub(crate) fn triangle_sides(&self) -> [Side; 4] {
        self.options.lesson_method().map_or(Side::ALL, |method| method.pieces.triangle_sides())
    }
}

impl Options {
    /// The method whose lesson is shown. A task shows none, since a lesson would tell the answer.
    fn lesson_method(&self) -> Option<&'static Method> {
        self.method.filter(|_| self.task.is_none())
    }

    /// How union-find is to run.
    pub fn switches(&self) -> Switches {
        Switches { by_size: self.by_size, compression: self.compression }
    }
}
