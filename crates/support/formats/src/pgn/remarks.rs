//! What stands around a game's moves: comments, and escape lines that begin with `%`.

use std::borrow::Cow;

use super::token::{self, Token};
use crate::Cursor;
use crate::notes::join;

/// A comment can't hold a closing brace, and PGN has no escape for one, so these stand in.
const BRACES: [(&str, &str); 2] = [("{", "❴"), ("}", "❵")];

#[derive(Default)]
pub(super) struct Remarks {
    pub(super) comment: String,
    pub(super) escapes: String,
}

impl Remarks {
    /// Reads the one at the cursor, if there is one. An unclosed comment is none.
    pub(super) fn read(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let offset = cursor.offset();
        if matches!(cursor.peek(), Some(b'%' | b';' | b'{')) {
            match token::next(cursor) {
                Token::Comment(text) => join(&mut self.comment, text),
                Token::LineComment => join(&mut self.comment, &token::line_comment(cursor)),
                Token::Escape(line) => self.escapes.extend([line, "\n"]),
                _ => cursor.move_to(offset),
            }
        }
        cursor.offset() > offset
    }

    /// Those in the text that was passed over above a game.
    #[inline]
    pub(super) fn above(text: &str) -> Self {
        let (mut remarks, mut cursor) = (Self::default(), Cursor::new(text));
        while cursor.peek().is_some() {
            if !remarks.read(&mut cursor) {
                cursor.take_line();
            }
            cursor.skip_space();
        }
        remarks
    }

    /// Those after a game's result, unless they stand closer to the next game.
    pub(super) fn below(cursor: &mut Cursor<'_>) -> Self {
        let mut remarks = Self::default();
        let mut before = cursor.skip_space();
        loop {
            let (start, mut block, mut after) = (cursor.offset(), Self::default(), 0);
            while after <= before.min(1) && block.read(cursor) {
                after = cursor.skip_space();
            }
            let heads_next = cursor.peek().is_some() && after < before.min(2);
            if cursor.offset() == start || heads_next {
                cursor.move_to(start);
                return remarks;
            }
            join(&mut remarks.comment, &block.comment);
            remarks.escapes += &block.escapes;
            before = after;
        }
    }
}

/// A comment as it can stand between braces.
pub(super) fn without_braces(comment: &str) -> Cow<'_, str> {
    // An opening brace below what looks like a tag would pass for the next game's comment.
    if comment.contains('}') || comment.contains("\n[") && comment.contains('{') {
        BRACES.iter().fold(comment.into(), |text, (brace, other)| text.replace(brace, other).into())
    } else {
        comment.into()
    }
}

#[inline]
pub(super) fn with_braces(comment: &str) -> Cow<'_, str> {
    if comment.is_ascii() {
        return comment.into();
    }
    BRACES.iter().fold(comment.into(), |text, (brace, other)| text.replace(other, brace).into())
}
