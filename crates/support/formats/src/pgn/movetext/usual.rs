//! A tight loop for the tokens that make up nearly all of a database.

use super::{Last, Movetext};
use crate::pgn::glyph;
use crate::{Cursor, Notation, scan};

impl<P: Notation> Movetext<P> {
    /// Reads numbers, usual moves, their marks and one-line comments, and stops before anything else.
    #[inline(never)]
    pub(super) fn read_usual(&mut self, cursor: &mut Cursor<'_>) {
        let (text, mut rest) = (cursor.rest(), cursor.bytes());
        while let Some(block) = rest.first_chunk() {
            let length = (scan::matches(block, *b"!?", [0..=b' ']) | 1 << 15).trailing_zeros();
            let word = &block[..length as usize];
            let length = if block[0].is_ascii_alphabetic() {
                let Some(mv) = self.builder.position().read_usual(word) else { break };
                self.builder.push_legal(mv);
                self.last = Last::Move;
                word.len() + space_after(block, word.len())
            } else if let Some(number) = move_number(word) {
                self.numbered(number);
                word.len() + space_after(block, word.len())
            } else if block[0] == b'{' && self.last == Last::Move {
                let Some(end) = scan::find_any(rest, *b"}\n").filter(|&end| rest[end] == b'}')
                else {
                    break;
                };
                self.comment_with_commands(&text[text.len() - rest.len()..][1..end]);
                end + 1 + space_after(rest, end + 1)
            } else if block[0] <= b' ' {
                1
            } else if let [b'!' | b'?', b' ', ..] | [b'!' | b'?', b'!' | b'?', b' ', ..] = block {
                let marks = &text[text.len() - rest.len()..][..1 + usize::from(block[1] != b' ')];
                self.nag(glyph::of_marks(marks));
                marks.len() + 1
            } else {
                break;
            };
            rest = &rest[length..];
        }
        cursor.advance(text.len() - rest.len());
    }
}

/// A branch, which is foreseen, keeps this byte out of the chain from one word to the next.
#[inline(always)]
fn space_after(bytes: &[u8], length: usize) -> usize {
    if bytes.get(length).is_some_and(|&byte| byte <= b' ') {
        1
    } else {
        std::hint::cold_path();
        0
    }
}

/// The number, if the word is one of up to two digits, and one dot or three.
#[inline(always)]
fn move_number(word: &[u8]) -> Option<usize> {
    let digit = |byte: u8| usize::from(byte - b'0');
    let (number, dots) = match *word {
        [a @ b'1'..=b'9', b @ b'0'..=b'9', b'.', ref dots @ ..] => (10 * digit(a) + digit(b), dots),
        [a @ b'1'..=b'9', b'.', ref dots @ ..] => (digit(a), dots),
        _ => return None,
    };
    matches!(dots, [] | [b'.', b'.']).then_some(number)
}
