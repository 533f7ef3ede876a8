//! Finds the product's own links, tags and fenced blocks.

use super::{Candidates, Look};
use crate::board::embed::{Embed, fence, link, tag};
use crate::board::read::outcome::{Budget, Found, Parsed, addresses, fault, placed};
use crate::board::read::{Form, only_one, read_within};
use crate::board::scan::{Cut, until};
use crate::prelude::*;

pub fn find(text: &str, candidates: &mut Candidates, budget: &mut Budget) -> Parsed<()> {
    let mut offset = 0;
    while offset < text.len() {
        let (before, rest) = text.cut(offset);
        let embed = link::in_text(rest).or_else(|| tag::in_text(rest));
        let Some((embed, len)) = embed.or_else(|| fence::in_text(before, rest)) else {
            offset += 1 + until(rest.after(1), "#<`~");
            continue;
        };
        let place = rest.before(len);
        if let Some(parsed) = read(place, embed, budget).transpose() {
            candidates.add(place, Look::Board, Form::Notation, parsed)?;
        }
        candidates.taken.push(addresses(place));
        offset += len;
    }
    Ok(())
}

/// A figure with a random board, or with another figure's, has none to read.
fn read(place: &str, embed: Embed, budget: &mut Budget) -> Parsed<Option<Vec<Found>>> {
    for (name, message_id) in [("saved", "link-saved"), ("src", "tag-names-file")] {
        if embed.value(name).is_some() && embed.value("board").is_none() {
            return Err(fault(place, message_id));
        }
    }
    budget.is_embedded = true;
    let reading = embed.reading(&mut |text| match read_within(text, budget)? {
        (readings, None) => only_one(readings),
        (_, Some(error)) => Err(error),
    });
    budget.is_embedded = false;
    let reading = match reading {
        Err(error) if error.reason.id == "text-no-board" => None,
        reading => reading.map_err(|error| placed(place, error))?,
    };
    let place = addresses(place);
    Ok(reading.map(|it| vec![Found { board: it.board, form: it.form, place, options: it.options }]))
}
