//! The colours of a lesson's groups.

use super::pieces::Kind;
use super::{Lesson, Look, NO_GROUP};
use crate::picture::{COLOURS, Colouring, Rgb, Theme};
use crate::prelude::*;

impl Lesson {
    /// The colour of each piece. A piece that is still alone has none. Where several groups will end
    /// as one, the group with the first piece has the final colour already, and the others are pale.
    pub(crate) fn piece_colours(&self, look: &Look, theme: &Theme) -> Vec<Rgb> {
        let (board, pieces, colouring) = (&self.board, self.method().pieces.kind(), look.colouring);
        let (now, end) = (&self.now().groups, &self.end().groups);
        if !pieces.covers_board() {
            return vec![theme.paper; now.len()];
        }
        let finals = final_colours(colouring, pieces, end);
        let mut sizes = vec![0_u32; now.len()];
        for &group in now {
            if group != NO_GROUP {
                sizes[group as usize] += 1;
            }
        }
        let is_fill = self.now().parents.is_empty();

        let colour = |piece: usize| match (now[piece], end[piece]) {
            (_, NO_GROUP) => theme.ink,
            (NO_GROUP, _) => theme.paper,
            (group, _) if sizes[group as usize] == 1 && !is_fill && !self.is_over() => theme.paper,
            _ if look.hide_count => theme.region_colours(true)[0],
            (group, last) => match finals[last as usize] {
                (first, colour) if now[first] == group => theme.regions[colour],
                (_, colour) => {
                    let other = (colour + 1 + group as usize % (COLOURS - 1)) % COLOURS;
                    theme.regions[other].toward(theme.paper, 0.45)
                }
            },
        };
        (0..pieces.len(board)).map(colour).collect()
    }
}

/// By final group, its first piece and its colour. The first group in each true region has that
/// region's colour, so a right method ends in the board's own picture.
fn final_colours(colouring: &Colouring, pieces: &dyn Kind, groups: &[u32]) -> Vec<(usize, usize)> {
    let (regions, board) = (colouring.regions(), colouring.regions().board());
    const UNSEEN: usize = usize::MAX;
    let mut finals = vec![(UNSEEN, COLOURS); groups.len()];
    // By label, whether a group has that region's colour. By colour, how many groups have it.
    let mut is_claimed = vec![false; regions.border_labels().len()];
    let mut uses = [0_usize; COLOURS];
    // A mistake may leave more groups than one in a region.
    let mut extra_groups = Vec::new();
    for (piece, &group) in groups.iter().enumerate() {
        if group == NO_GROUP || finals[group as usize].0 != UNSEEN {
            continue;
        }
        let label = regions.label_at(pieces.centre(board, piece));
        let colour = colouring.colour(label);
        finals[group as usize] = (piece, colour);
        uses[colour] += 1;
        if core::mem::replace(&mut is_claimed[label as usize], true) {
            extra_groups.push(group);
        }
    }
    for group in extra_groups {
        let (_, colour) = &mut finals[group as usize];
        let others = (0..COLOURS).filter(|other| other != colour);
        let rarest = others.min_by_key(|&other| uses[other]).unwrap_or(0);
        uses[*colour] -= 1;
        uses[rarest] += 1;
        *colour = rarest;
    }
    finals
}
