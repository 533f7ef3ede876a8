//! Writes whole numbers. `format!` would bring all of formatting into the embed.

use crate::prelude::*;

pub(crate) fn decimal(number: usize) -> String {
    let mut text = String::new();
    push_decimal(&mut text, number);
    text
}

pub(crate) fn push_decimal(text: &mut String, number: usize) {
    if number >= 10 {
        push_decimal(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
