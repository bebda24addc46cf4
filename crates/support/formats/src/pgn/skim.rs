//! Passing over the moves of a game without reading them.

use board_core::Outcome;

use crate::scan::find_any;
use crate::{Cursor, Notation};

/// Moves past a paragraph that ends in a result, directly above the next game's tags, and returns
/// that result. Where it takes the tokens to tell the end of the game, the cursor stays.
pub(super) fn to_next_game<P: Notation>(cursor: &mut Cursor<'_>) -> Option<Option<Outcome>> {
    let (text, bytes) = (cursor.rest(), cursor.bytes());
    let mut from = 0;
    loop {
        // A quote may be a tag's, and a semicolon hides the rest of its line.
        let end = from + find_any(&bytes[from..], *b"\n\";")?;
        let &[b'\n', next, second] = bytes[end..].first_chunk()? else { return None };
        if let Some(result) = last_result::<P>(&text[from..end]) {
            let below = bytes[end..].trim_ascii_start();
            if !below.starts_with(b"[") || is_in_comment(&bytes[..end]) {
                return None;
            }
            cursor.advance(bytes.len() - below.len());
            return Some(result);
        }
        // A wrapped comment may begin a line with a command.
        if next <= b' ' || b"%`".contains(&next) || next == b'[' && second != b'%' {
            return None;
        }
        from = end + 1;
    }
}

/// The result that ends a line.
#[inline(always)]
fn last_result<P: Notation>(line: &str) -> Option<Option<Outcome>> {
    let line = line.trim_ascii_end();
    // Every result has one of these near its end, and few moves have.
    let is_sign = |byte: &u8| matches!(byte, b'-' | b'*' | b'/' | b':' | 0x80..);
    if line.as_bytes().last_chunk::<3>().is_some_and(|end| !end.iter().any(is_sign)) {
        return None;
    }
    let start = line.bytes().rposition(|byte| byte <= b' ').map_or(0, |space| space + 1);
    P::read_result(&line[start..])
}

#[inline]
fn is_in_comment(bytes: &[u8]) -> bool {
    let last_brace = || bytes.iter().rfind(|byte| matches!(byte, b'{' | b'}'));
    find_any(bytes, *b"{").is_some() && last_brace() == Some(&b'{')
}
