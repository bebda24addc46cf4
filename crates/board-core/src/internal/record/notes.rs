//! The annotations of one move.

use std::iter;
use std::ops::Range;

use super::scan::find_any;
use crate::record::{Arrow, Highlight};

/// Says that the rest of a comment is text, whatever commands it seems to hold.
pub const AS_TEXT: &str = "[%as text]";

/// What few moves have, kept apart so that the others stay small.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub before: String,
    pub after: String,
    pub nags: Vec<u8>,
    pub arrows: Vec<Arrow>,
    pub highlights: Vec<Highlight>,
    pub verbatim: Option<Box<Verbatim>>,
}

/// What an SGF or GGF file has around a move and a record has no other place for, as it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verbatim {
    /// Whole nodes with no move, which lead to this one.
    pub before: String,
    /// Properties of the move's own node.
    pub own: String,
    /// Whole nodes with no move, which end the line or stand before a fork.
    pub after: String,
    /// The variations after it that have no move at all.
    pub variations: String,
}

impl Notes {
    /// Takes a drawing as data, unless the command is another or malformed.
    pub(super) fn take_command(&mut self, name: &str, value: &str) -> bool {
        match name {
            "cal" => extend(&mut self.arrows, value, Arrow::parse),
            "csl" => extend(&mut self.highlights, value, Highlight::parse),
            _ => false,
        }
    }
}

fn extend<T>(list: &mut Vec<T>, items: &str, parse: fn(&str) -> Option<T>) -> bool {
    let items: Option<Vec<T>> = items.split(',').map(|item| parse(item.trim())).collect();
    items.map(|items| list.extend(items)).is_some()
}

/// The place, the name and the value of each `[%name value]` in a comment.
#[inline]
pub fn commands(comment: &str) -> impl Iterator<Item = (Range<usize>, &str, &str)> {
    let (bytes, mut end) = (comment.as_bytes(), 0);
    iter::from_fn(move || {
        loop {
            let start = end + find_any(&bytes[end..], *b"[")?;
            end = start + 1 + find_any(&bytes[start + 1..], *b"[]")?;
            if let [b'[', b'%', inside @ .., b']'] = &bytes[start..=end]
                && let Some(length) = inside.iter().position(|&byte| byte <= b' ')
            {
                let (name, value) = comment[start + 2..end].split_at(length);
                return Some((start..end + 1, name, value.trim_ascii()));
            }
        }
    })
}

/// Appends one comment to another.
#[inline]
pub fn join(comment: &mut String, more: &str) {
    let more = more.trim();
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
