//! The tags above a game.

use std::borrow::Cow;

use super::remarks::Remarks;
use crate::is_name_byte;
use crate::{Cursor, Tags, limit, malformed};
use board_core::internal::text::quote;
use board_core::record::RecordError;

const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];

pub(crate) struct Header {
    pub(crate) tags: Tags,
    /// Those above the tags, among them and after them.
    pub(super) remarks: Remarks,
    /// The offset of the tag that sets the start, for an error to name.
    pub(super) start_tag: usize,
    pub(super) fault: Option<RecordError>,
}

/// Whether a tag begins the text: a name and a quote, or a name and a value above another tag.
#[inline]
pub(crate) fn begins(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else { return false };
    let line = Cursor::glance(inside);
    let named = line.trim_start();
    let value = named.trim_start_matches(|c| u8::try_from(c).is_ok_and(is_name_byte));
    value.len() < named.len()
        && (value.trim_start().starts_with(['"', '“', '„'])
            || value.starts_with(' ') && inside[line.len()..].starts_with("\n["))
}

/// Reads the tags of one game. A name that comes again may show that a game had only tags.
pub(crate) fn read(cursor: &mut Cursor<'_>) -> Header {
    let (tags, remarks) = (Tags::for_reading(), Remarks::above(cursor.above));
    let mut header = Header { tags, remarks, start_tag: 0, fault: None };
    // The offset after the latest blank line or comment, and the number of tags before it.
    let mut gap = (0, 0);
    let mut after_comment = false;
    loop {
        let breaks = cursor.skip_space();
        let offset = cursor.offset();
        if breaks > 1 || after_comment {
            gap = (offset, header.tags.len());
        }
        after_comment = cursor.peek() != Some(b'[');
        match cursor.peek() {
            Some(b'[') => {}
            _ if header.remarks.read(cursor) => continue,
            _ => return header,
        }
        let Some((name, value)) = tag(cursor) else {
            let line = quote(cursor.take_line());
            let message = format_args!("'{line}' is not a tag such as [Event \"Name\"]");
            cursor.fail(&mut header.fault, offset, malformed(message));
            continue;
        };
        match header.tags.position(name) {
            Some(index) if begins_next_game(&header.tags, index, gap.1, cursor) => {
                let (next_game, count) = if index < gap.1 { gap } else { (offset, usize::MAX) };
                header.tags.truncate(count);
                cursor.move_to(next_game);
                return header;
            }
            None if limit::check_tags(header.tags.len() + 1).is_ok() => {
                header.tags.push(name, &value);
            }
            _ => {
                if let Err(fault) = header.tags.add(name, &value) {
                    cursor.fail(&mut header.fault, offset, fault);
                }
            }
        }
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted);
        if is("FEN") || header.start_tag == 0 && (is("Variant") || is("GameType")) {
            header.start_tag = offset;
        }
    }
}

/// Whether the tag before the cursor, which repeats the one at `index`, is another game's.
#[cold]
fn begins_next_game(tags: &Tags, index: usize, above_gap: usize, cursor: &Cursor<'_>) -> bool {
    if index < above_gap {
        return index == 0 || index + 1 < tags.len();
    }
    // With no gap, it takes the first tag and then another to come again.
    let mut ahead = cursor.clone();
    ahead.skip_space();
    index == 0
        && ahead.peek() == Some(b'[')
        && tag(&mut ahead).is_some_and(|(name, _)| tags.position(name) > Some(0))
}

/// Reads a tag, or leaves the cursor where it was.
#[inline(always)]
fn tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, Cow<'a, str>)> {
    let (text, bytes) = (cursor.rest(), cursor.bytes());
    let name_end = 1 + bytes[1..].iter().take_while(|&&byte| is_name_byte(byte)).count();
    if name_end > 1
        && bytes[name_end..].starts_with(b" \"")
        && let Some(end) = cursor.find(name_end + 2, *b"\"\\\n")
        && bytes[end..].starts_with(b"\"]")
    {
        cursor.advance(end + 2);
        return Some((&text[1..name_end], text[name_end + 2..end].into()));
    }
    unusual_tag(cursor)
}

/// A tag with escapes, odd spacing, bare quotes in its value, or other quotes around it.
#[cold]
fn unusual_tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, Cow<'a, str>)> {
    let is_gap = |c| c != '\n' && Cursor::is_space(c);
    let text = cursor.rest();
    let named = text[1..].trim_start_matches(is_gap);
    let (name, rest) = named.split_at(named.bytes().take_while(|&byte| is_name_byte(byte)).count());
    let rest = rest.trim_start_matches(is_gap);
    if name.is_empty() {
        return None;
    }
    let (value, after) = rest.strip_prefix('"').and_then(escaped_value).or_else(|| {
        let length = cursor.find(text.len() - rest.len(), *b"\n").unwrap_or(text.len());
        let end = rest[..length - (text.len() - rest.len())].rfind(']')?;
        let value = rest[..end].trim_end_matches(is_gap);
        let value = value.strip_prefix(QUOTES).unwrap_or(value);
        Some((value.strip_suffix(QUOTES).unwrap_or(value).into(), &rest[end + 1..]))
    })?;
    cursor.advance(text.len() - after.len());
    Some((name, value.into()))
}

/// The value up to a quote and a bracket on this line, and the text after them.
fn escaped_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        match chars.next().filter(|&c| c != '\n')? {
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            '"' => match chars.as_str().trim_start_matches([' ', '\t']).strip_prefix(']') {
                Some(after) => return Some((value, after)),
                None => value.push('"'),
            },
            c => value.push(c),
        }
    }
}
