//! The colours of a lesson's groups.

use super::pieces::Kind;
use super::{Lesson, Look, NO_GROUP};
use crate::picture::{COLOURS, Colouring, Rgb, Theme};
use crate::prelude::*;

impl Lesson {
    /// The colour of each piece. A lone piece is bare paper. Of the groups that will end as one,
    /// that with the first piece has the final colour from the start, and the others pale ones.
    pub(crate) fn piece_colours(&self, look: &Look, theme: &Theme) -> Vec<Rgb> {
        let (board, pieces, colouring) = (&self.board, self.method().pieces.kind(), look.colouring);
        let (now, end) = (&self.now().groups, &self.end().groups);
        if !pieces.covers_board() {
            return vec![theme.paper; now.len()];
        }
        let finals = final_colours(colouring, pieces, end);
        let mut sizes = vec![0_u32; now.len()];
        now.iter()
            .filter(|&&group| group != NO_GROUP)
            .for_each(|&group| sizes[group as usize] += 1);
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
    let mut finals = vec![(usize::MAX, COLOURS); groups.len()];
    let (mut claimed, mut uses) = (vec![false; regions.border_labels().len()], [0_usize; COLOURS]);
    let firsts = (0..groups.len()).filter(|&piece| groups[piece] != NO_GROUP);
    let mut others = Vec::new();
    for piece in firsts {
        let entry = &mut finals[groups[piece] as usize];
        if entry.0 == usize::MAX {
            let label = regions.label_at(pieces.centre(board, piece));
            *entry = (piece, colouring.colour(label));
            uses[entry.1] += 1;
            if core::mem::replace(&mut claimed[label as usize], true) {
                others.push(groups[piece] as usize);
            }
        }
    }
    for group in others {
        let (first, wanted) = finals[group];
        let colour = (0..COLOURS)
            .filter(|&colour| colour != wanted)
            .min_by_key(|&colour| uses[colour])
            .unwrap_or(0);
        (uses[wanted], uses[colour], finals[group]) =
            (uses[wanted] - 1, uses[colour] + 1, (first, colour));
    }
    finals
}
