//! The flood-fill engine: scans the pixels, and fills from each one that is still open.

use super::pieces::{Pixels, Watch};
use super::{NO_GROUP, State, Step};
use crate::Board;
use crate::prelude::*;

/// Up, right, down and left, then the four diagonal moves.
const MOVES: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, 1), (1, -1)];

/// How many fills there are. It is much quicker than [`run`], since it records no step.
pub(super) fn count(board: &Board, pixels: &Pixels) -> usize {
    // One more blocked pixel after each row stops a move that would reach the other side.
    let width = board.cols() * pixels.scale + 1;
    let mut seen = pixels.blocked(board, 1);
    let seen = seen.as_mut_slice();
    let offsets = MOVES.map(|(down, right)| down * width as isize + right);
    let offsets = &offsets[..pixels.moves()];
    let (mut count, mut waiting) = (0, Vec::new());
    for start in 0..seen.len() {
        if core::mem::replace(&mut seen[start], true) {
            continue;
        }
        count += 1;
        waiting.push(start as u32);
        while let Some(pixel) = waiting.pop() {
            for &offset in offsets {
                let next = (pixel as usize).wrapping_add_signed(offset);
                if next < seen.len() && !seen[next] {
                    seen[next] = true;
                    waiting.push(next as u32);
                }
            }
        }
    }
    count
}

pub(super) fn run(board: &Board, pixels: &Pixels, limit: usize, watch: &mut Watch) -> State {
    let blocked = pixels.blocked(board, 0);
    let mut fill = Fill {
        width: board.cols() * pixels.scale,
        height: board.rows() * pixels.scale,
        moves: pixels.moves(),
        state: State { groups: vec![NO_GROUP; blocked.len()], ..State::default() },
        seen: blocked.clone(),
        blocked,
        limit,
        watch,
    };
    for start in 0..fill.seen.len() {
        if fill.is_at_limit() {
            break;
        }
        if !core::mem::replace(&mut fill.seen[start], true) {
            match pixels.depth_first {
                true => fill.depth_first(start),
                false => fill.breadth_first(start),
            }
        }
    }
    fill.state
}

struct Fill<'a, 'b> {
    width: usize,
    height: usize,
    /// How many of `MOVES` it makes.
    moves: usize,
    blocked: Vec<bool>,
    /// By pixel, whether it is blocked or has been reached.
    seen: Vec<bool>,
    state: State,
    limit: usize,
    watch: &'a mut Watch<'b>,
}

impl Fill<'_, '_> {
    /// A step is a wave: all that is in the queue comes off, and its open neighbours go on.
    fn breadth_first(&mut self, start: usize) {
        let (row, col) = (start / self.width, start % self.width);
        let mut queue = vec![start as u32];
        let mut wave = 0;
        while !queue.is_empty() && !self.is_at_limit() {
            let count = self.state.count + usize::from(wave == 0);
            self.record(Step::Fill { row, col, wave, pixels: queue.len(), count });
            let taken = core::mem::take(&mut queue);
            for (index, &pixel) in taken.iter().enumerate() {
                self.state.groups[pixel as usize] = start as u32;
                self.note_waiting(taken.len() - index + queue.len());
                for direction in 0..self.moves {
                    queue.extend(self.enter(pixel as usize, direction));
                }
            }
            self.state.trace.finished = core::mem::replace(&mut self.state.touched, taken);
            wave += 1;
        }
    }

    /// A step is a call that fills a pixel. `touched` is the call stack.
    fn depth_first(&mut self, start: usize) {
        let mut call = Some((start as u32, None));
        while let Some((pixel, direction)) = call {
            let (row, col) = (pixel as usize / self.width, pixel as usize % self.width);
            if direction.is_none() {
                self.return_to(0);
            }
            self.state.touched.push(pixel);
            self.state.groups[pixel as usize] = start as u32;
            let depth = self.state.touched.len();
            self.note_waiting(depth);
            let count = self.state.count + usize::from(depth == 1);
            self.record(Step::Call { row, col, direction, depth, count });
            call = if self.is_at_limit() { None } else { self.next_call() };
        }
    }

    /// Returns from calls until one has an open neighbour. Gives that pixel and the move to it.
    /// If none has, the stack stays as the last step left it.
    fn next_call(&mut self) -> Option<(u32, Option<usize>)> {
        for depth in (1..=self.state.touched.len()).rev() {
            let caller = self.state.touched[depth - 1] as usize;
            for direction in 0..self.moves {
                if let Some(pixel) = self.enter(caller, direction) {
                    self.return_to(depth);
                    return Some((pixel, Some(direction)));
                }
            }
        }
        None
    }

    fn return_to(&mut self, depth: usize) {
        self.state.trace.finished.clear();
        self.state.trace.finished.extend(self.state.touched.drain(depth..));
    }

    /// Makes one of the moves from a pixel. If that reaches an open pixel, marks it as seen.
    fn enter(&mut self, from: usize, direction: usize) -> Option<u32> {
        let (from_y, from_x) = (from / self.width, from % self.width);
        let (down, right) = MOVES[direction];
        let y = from_y.checked_add_signed(down).filter(|&y| y < self.height)?;
        let x = from_x.checked_add_signed(right).filter(|&x| x < self.width)?;
        let to = y * self.width + x;
        if core::mem::replace(&mut self.seen[to], true) {
            return None;
        }
        if self.blocked[from_y * self.width + x] && self.blocked[y * self.width + from_x] {
            self.state.leak.get_or_insert([from, to]);
        }
        Some(to as u32)
    }

    fn record(&mut self, step: Step) {
        self.state.record(step);
        (self.watch)(step);
    }

    fn note_waiting(&mut self, pixels: usize) {
        self.state.trace.most_waiting = self.state.trace.most_waiting.max(pixels);
    }

    fn is_at_limit(&self) -> bool {
        self.state.position == self.limit
    }
}
