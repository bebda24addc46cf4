use super::{TAKEN_BACK, header};
use crate::Cursor;

/// A piece of the text that follows the tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// `12.` or `12...`
    Number(usize),
    /// A move, a result or a symbol.
    Word(&'a str),
    /// `!`, `?!` and the like.
    Marks(&'a str),
    /// The digits after `$`.
    Nag(&'a str),
    /// In braces.
    Comment(&'a str),
    /// After a semicolon.
    LineComment,
    /// A line of private data, with its `%`.
    Escape(&'a str),
    /// Escape lines that hold moves, each with its `%`.
    TakenBack(&'a str),
    /// A brace that no other closes. The cursor is now at the next game.
    UnclosedComment,
    Open,
    Close,
    /// A separator with no meaning.
    Filler,
    /// A character that belongs nowhere.
    Stray(&'a str),
    /// The next game's tags, or the end of the text.
    End,
}

/// The bytes at which the scan of a word stops: separators, and those that need a closer look.
static STOPS: [bool; 256] = {
    let mut stops = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        stops[byte] = matches!(
            byte as u8,
            0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b',' | b'$' | b'!' | b'?' | 0x80..
        );
        byte += 1;
    }
    stops
};

/// Reads the token at the cursor, which is not on a space.
#[inline(always)]
pub(crate) fn next<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let Some(byte) = cursor.peek() else { return Token::End };
    if byte.is_ascii_alphabetic() {
        Token::Word(word(cursor))
    } else if byte.is_ascii_digit() {
        match number(cursor) {
            Some(number) => Token::Number(number),
            None => Token::Word(word(cursor)),
        }
    } else if byte == b'{' {
        comment(cursor)
    } else {
        punctuation(cursor, byte)
    }
}

fn punctuation<'a>(cursor: &mut Cursor<'a>, byte: u8) -> Token<'a> {
    let run = |cursor: &mut Cursor<'a>, belongs: fn(&u8) -> bool| {
        cursor.take(cursor.bytes().iter().take_while(|&byte| belongs(byte)).count())
    };
    let (length, token) = match byte {
        b'(' => (1, Token::Open),
        b')' => (1, Token::Close),
        b',' | b'.' => (1, Token::Filler),
        b';' => (0, Token::LineComment),
        b'!' | b'?' => return Token::Marks(run(cursor, |byte| b"!?".contains(byte))),
        b'$' => {
            cursor.advance(1);
            return Token::Nag(run(cursor, u8::is_ascii_digit));
        }
        b'[' if header::begins(cursor.rest()) => (0, Token::End),
        b'[' | b']' | b'}' => return Token::Stray(cursor.take(1)),
        b'%' if cursor.rest().starts_with(TAKEN_BACK) => return taken_back(cursor),
        b'%' => return Token::Escape(rest_of_line(cursor)),
        b'`' => {
            cursor.take_line();
            (0, Token::Filler)
        }
        _ if cursor.rest().starts_with('…') => ('…'.len_utf8(), Token::Filler),
        _ => return Token::Word(word(cursor)),
    };
    cursor.advance(length);
    token
}

#[cold]
fn taken_back<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    cursor.advance(TAKEN_BACK.len());
    let (text, start) = (cursor.rest(), cursor.offset());
    cursor.take_line();
    while cursor.peek() == Some(b'%') {
        cursor.take_line();
    }
    Token::TakenBack(&text[..cursor.offset() - start])
}

#[inline(always)]
fn word<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let bytes = cursor.bytes();
    let mut length = bytes.iter().position(|&byte| STOPS[usize::from(byte)]).unwrap_or(bytes.len());
    if bytes.get(length).is_some_and(|byte| !byte.is_ascii()) {
        length = wide_word_length(cursor.rest());
    }
    cursor.take(length)
}

#[cold]
fn wide_word_length(text: &str) -> usize {
    let stops = |c: char| Cursor::is_space(c) || c.is_ascii() && STOPS[c as usize];
    text.find(stops).unwrap_or(text.len())
}

#[inline(always)]
fn number(cursor: &mut Cursor<'_>) -> Option<usize> {
    let bytes = cursor.bytes();
    let (mut length, mut number) = (0, 0_usize);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        number = number.wrapping_mul(10).wrapping_add(usize::from(digit - b'0'));
        length += 1;
    }
    let digits = length;
    while bytes.get(length) == Some(&b'.') {
        length += 1;
    }
    if length == digits && bytes[length..].starts_with("…".as_bytes()) {
        length += "…".len();
    }
    // No move has the number 0, but the result 0.5-0.5 begins with it.
    if length == digits || number == 0 && bytes[length..].starts_with(b"5-0.5") {
        return None;
    }
    cursor.advance(length);
    Some(number)
}

/// A comment may quote tags. But if the next brace after them opens, this one was never closed.
#[inline(always)]
pub(super) fn comment<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    cursor.advance(1);
    let mut from = 0;
    let length = loop {
        let Some(stop) = cursor.find(from, *b"}\n") else {
            cursor.advance(cursor.bytes().len());
            return Token::UnclosedComment;
        };
        if cursor.bytes()[stop] == b'}' {
            break stop;
        }
        from = stop + 1;
        if header::begins(&cursor.rest()[from..]) {
            if let Some(end) = cursor.find(from, *b"{}").filter(|&end| cursor.bytes()[end] == b'}')
            {
                break end;
            }
            cursor.advance(from);
            return Token::UnclosedComment;
        }
    };
    let text = cursor.take(length);
    cursor.advance(1);
    Token::Comment(text)
}

/// Moves to the parenthesis that closes this variation, or else to the end of the game.
pub(super) fn skip_to_close(cursor: &mut Cursor<'_>) -> bool {
    let mut depth = 0_usize;
    loop {
        cursor.skip_space();
        match next(cursor) {
            Token::End => return false,
            Token::Open => depth += 1,
            Token::Close if depth == 0 => {
                cursor.move_to(cursor.offset() - 1);
                return true;
            }
            Token::Close => depth -= 1,
            Token::LineComment => _ = rest_of_line(cursor),
            _ => {}
        }
    }
}

/// The comment on this line, and on each line directly below that begins with a semicolon.
pub(super) fn line_comment(cursor: &mut Cursor<'_>) -> String {
    let mut text = String::new();
    loop {
        let line = &rest_of_line(cursor)[1..];
        text.push_str(line.strip_prefix(' ').unwrap_or(line));
        if !cursor.bytes().starts_with(b"\n;") {
            return text;
        }
        text.push_str(cursor.take(1));
    }
}

pub(super) fn rest_of_line<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let length = cursor.find(0, *b"\n").unwrap_or(cursor.bytes().len());
    cursor.take(length)
}
