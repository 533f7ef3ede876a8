//! Works out a parent array's layout from its groups, where they leave no doubt.
//!
//! Wrong code can look like other wrong code under another numbering. Swapping `/` with `\` gives
//! the same array as swapping left with right between cells, under the mirrored numbering. So a
//! layout is taken only if it keeps more of the rules for joins than every other layout does.

use super::ArrayKind;
use super::array::count_groups;
use super::layout::{Layout, Numbering, Order, Rule};
use crate::{Board, Side, count_regions};

const TRIANGLE_ORDERS: [Order; 3] = [Order::Rows, Order::Columns, Order::Layers];
const CORNERS_BY_ROWS: Layout = Layout::Corners { order: Order::Rows, first: 0 };

/// The groups that the code made on one board.
pub(super) struct Evidence<'a> {
    pub board: &'a Board,
    pub roots: &'a [usize],
}

impl Evidence<'_> {
    /// What the same array is, given that it has `len` places on a board of `side`. Triangles
    /// have no layout if the numbering has to be asked for.
    pub fn layout(
        &self,
        side: usize,
        len: usize,
        given: Option<Numbering>,
    ) -> Option<(ArrayKind, Option<Layout>)> {
        let sizes = [(side, len), (self.board.rows(), self.roots.len())];
        if sizes.iter().all(|&(side, len)| len == 4 * side * side) {
            return Some((ArrayKind::Triangles, self.triangles(given)));
        }
        let has_extra = |extra| sizes.iter().all(|&(side, len)| len == (side + 1).pow(2) + extra);
        let extra = (0..=1).find(|&extra| has_extra(extra))?;
        Some((ArrayKind::Corners, Some(self.corners(extra)?)))
    }

    /// The layout of a pasted array, which goes along the rows. It is seen on one small board
    /// only, so a numbering is taken only if it alone makes the groups exactly right.
    pub fn pasted_layout(
        &self,
        kind: ArrayKind,
        given: Option<Numbering>,
    ) -> Option<Option<Layout>> {
        let (side, len) = (self.board.rows(), self.roots.len());
        if kind == ArrayKind::Corners {
            return (len == (side + 1).pow(2)).then_some(Some(CORNERS_BY_ROWS));
        }
        if len != 4 * side * side {
            return None;
        }
        let by_rows = |numbering| Layout::Triangles(numbering, Order::Rows);
        let has_true_count = count_groups(self.roots) == count_regions(self.board);
        let is_exact = |layout: &Layout| {
            let is_joined = |&(_, [a, b]): &(Rule, [usize; 2])| self.roots[a] == self.roots[b];
            has_true_count && layout.joins(self.board).iter().all(is_joined)
        };
        let only_exact = || only(&Vec::from_iter(numberings().map(by_rows).filter(is_exact)));
        Some(given.map(by_rows).or_else(only_exact))
    }

    fn triangles(&self, given: Option<Numbering>) -> Option<Layout> {
        let rules = [Rule::Across, Rule::Down, Rule::Stroke];
        let layouts = |numbering| TRIANGLE_ORDERS.map(|order| Layout::Triangles(numbering, order));
        if let Some(numbering) = given {
            return self.best(&layouts(numbering), &rules).1.first().copied();
        }
        let (kept, best) = self.best(&Vec::from_iter(numberings().flat_map(layouts)), &rules);
        only(&best).filter(|_| kept + 1 >= rules.len())
    }

    /// Corners go along the rows unless the groups show otherwise. The picture numbers them.
    fn corners(&self, extra: usize) -> Option<Layout> {
        let layouts =
            |first| [Order::Rows, Order::Columns].map(|order| Layout::Corners { order, first });
        let candidates = Vec::from_iter((0..=extra).flat_map(layouts));
        let (_, best) = self.best(&candidates, &[Rule::Frame, Rule::Stroke]);
        let likeliest = *best.first()?;
        let first_corner = |layout: &Layout| layout.node(0, 0, 0, Side::Top);
        best.iter().all(|it| first_corner(it) == first_corner(&likeliest)).then_some(likeliest)
    }

    /// The most rules that any of `layouts` keeps everywhere, and the layouts that keep so many.
    fn best(&self, layouts: &[Layout], rules: &[Rule]) -> (usize, Vec<Layout>) {
        let kept = |layout: &Layout| {
            let mut missed = layout.joins(self.board);
            missed.retain(|&(_, [a, b])| self.roots[a] != self.roots[b]);
            rules.iter().filter(|&rule| missed.iter().all(|(broken, _)| broken != rule)).count()
        };
        let most = layouts.iter().map(kept).max().unwrap_or(0);
        (most, layouts.iter().copied().filter(|layout| kept(layout) == most).collect())
    }
}

fn only(layouts: &[Layout]) -> Option<Layout> {
    if let [layout] = layouts { Some(*layout) } else { None }
}

/// All 24 ways to number a cell's triangles.
fn numberings() -> impl Iterator<Item = Numbering> {
    let digits = (0..256).map(|code: usize| [code / 64, code / 16 % 4, code / 4 % 4, code % 4]);
    digits.filter(|numbers| (0..4).all(|number| numbers.contains(&number)))
}
