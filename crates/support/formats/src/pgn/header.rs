//! The tags above a game.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use super::remarks::Remarks;
use crate::is_name_byte;
use crate::{Cursor, Tags, limit, malformed, scan};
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
    plain_name(text.as_bytes()).is_some() || text.strip_prefix('[').is_some_and(begins_loosely)
}

fn begins_loosely(inside: &str) -> bool {
    let line = Cursor::glance(inside);
    let named = line.trim_start();
    let value = named.trim_start_matches(|c| u8::try_from(c).is_ok_and(is_name_byte));
    value.len() < named.len()
        && (value.trim_start().starts_with(['"', '“', '„'])
            || value.starts_with(' ') && inside[line.len()..].starts_with("\n["))
}

/// Reads the tags of one game. A name that comes again may show that a game had only tags.
pub(crate) fn read(cursor: &mut Cursor<'_>) -> Header {
    let top = cursor.offset();
    let (tags, remarks) = (plain_tags(cursor), Remarks::above(cursor.above));
    let line = |name| tags.name_offset(name).map(|offset| top + offset - 1);
    let start_tag = line("FEN").or_else(|| line("Variant")).or_else(|| line("GameType"));
    let mut header = Header { tags, remarks, start_tag: start_tag.unwrap_or(0), fault: None };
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

/// Reads tags for as long as they stand one on a line, as programs write them.
#[inline(never)]
fn plain_tags(cursor: &mut Cursor<'_>) -> Tags {
    let (bytes, mut line) = (cursor.bytes(), 0);
    let spans = iter::from_fn(|| {
        let (name, value) = plain_tag(bytes, line)?;
        line = value.end + "\"]\n".len();
        Some((name, value))
    });
    let (tags, end) = Tags::within(cursor.rest(), spans);
    cursor.advance(if end == 0 { 0 } else { end + "\"]".len() });
    tags
}

/// The spans of the name and the value on this line.
#[inline(always)]
fn plain_tag(bytes: &[u8], line: usize) -> Option<(Range<usize>, Range<usize>)> {
    // Found apart from the name, since the next line waits for it.
    let length = scan::find_any(&bytes[line..], *b"]\\\n")?;
    let name = plain_name(&bytes[line..])?;
    let (start, end) = (line + name + "[ \"".len(), line + length - 1);
    let is_closed = start <= end && bytes[end..].starts_with(b"\"]\n");
    is_closed.then_some((line + 1..line + 1 + name, start..end))
}

/// The length of the name, if the text begins with a bracket, a few letters, a space and a quote.
#[inline(always)]
fn plain_name(bytes: &[u8]) -> Option<usize> {
    let [b'[', rest @ ..] = bytes.first_chunk::<19>()? else { return None };
    let letters = scan::matches(rest.first_chunk()?, [], [b'A'..=b'Z', b'a'..=b'z']);
    let length = (letters as u16).trailing_ones() as usize;
    (length > 0 && rest[length..].starts_with(b" \"")).then_some(length)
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
