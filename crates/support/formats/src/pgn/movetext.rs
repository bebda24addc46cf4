//! The moves of a game, with or without tags above them.

mod usual;
mod word;

use super::remarks::{self, Remarks};
use super::token::{self, Token};
use super::{DOUBLE_FORFEIT, glyph};
use crate::list::{self, Layout};
use crate::tree::Mark;
use crate::{Builder, Cursor, Notation, Parse, Tags, malformed};
use board_core::Outcome;
use board_core::internal::text::quote;
use board_core::record::{RecordError, RecordErrorKind};

/// Reads to the end of one game. After a fault it makes no more moves, but still finds that end.
pub(crate) struct Movetext<P: Notation> {
    builder: Builder<P>,
    fault: Option<RecordError>,
    stated: Option<Outcome>,
    /// The latest move number in the text.
    number: Option<usize>,
    /// Those that are open.
    variations: Vec<Variation>,
    last: Last,
    /// Present if there are no tags, so that the end of the game shows only in its lines.
    layout: Option<Layout<P>>,
    /// Moves from the start that are no part of the main line, which are read after it.
    taken_back: Vec<String>,
    /// Whether a result has ended the moves.
    terminated: bool,
    escapes: String,
}

/// What was so where a variation began.
struct Variation {
    number: Option<usize>,
    last: Last,
    mark: Mark,
}

/// The latest token that bears on where a comment belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Move,
    Number,
    /// A parenthesis, perhaps with a number, but no move yet.
    Opening,
}

pub(super) fn tagged_result<P: Notation>(tags: &Tags) -> Option<Outcome> {
    tags.known("Result").and_then(P::read_result).flatten()
}

impl<P: Notation> Movetext<P> {
    pub(super) fn tagged(start: P, tags: Tags, above: Remarks, fault: Option<RecordError>) -> Self {
        let mut movetext = Self {
            stated: tagged_result::<P>(&tags),
            builder: Builder::new(start, tags),
            fault,
            number: None,
            variations: Vec::new(),
            last: Last::Move,
            layout: None,
            taken_back: Vec::new(),
            terminated: false,
            escapes: above.escapes,
        };
        movetext.comment(&above.comment);
        movetext
    }

    fn untagged(start: P) -> Self {
        Self::tagged(start, Tags::default(), Remarks::default(), None)
    }

    pub(crate) fn bare(start: P) -> Self {
        Self { layout: Some(Layout::new(start)), ..Self::untagged(start) }
    }

    /// How many plies of a line can be played from a position.
    pub(crate) fn playable(position: P, line: &str) -> usize {
        let mut movetext = Self::untagged(position);
        movetext.read_tokens(&mut Cursor::new(line));
        movetext.builder.plies()
    }

    pub(crate) fn read(mut self, cursor: &mut Cursor<'_>) -> Parse<P> {
        // With no tags, only the moves tell where the game ends.
        if cursor.skips_moves && self.layout.is_none() {
            self.skip_tokens(cursor);
        } else {
            self.read_tokens(cursor);
        }
        if self.fault.is_none() && self.layout.is_some() && self.builder.plies() == 0 {
            return Ok(None);
        }
        let cut_short = self.layout.take().is_none() && !self.terminated;
        for moves in std::mem::take(&mut self.taken_back) {
            self.builder.return_to_start();
            self.read_tokens(&mut Cursor::new(&moves));
        }
        let matters =
            |fault: &RecordError| !cursor.skips_moves || fault.kind() != RecordErrorKind::Move;
        self.fault.filter(matters).map_or(Ok(()), Err)?;
        let mut record = self.builder.finish(self.stated);
        (record.cut_short, record.escapes) = (cut_short, self.escapes);
        Ok(Some(record))
    }

    fn read_tokens(&mut self, cursor: &mut Cursor<'_>) {
        let mut opened_at = 0;
        loop {
            if P::HAS_USUAL_MOVES && self.fault.is_none() && self.layout.is_none() {
                self.read_usual(cursor);
            }
            let breaks = cursor.skip_space();
            let offset = cursor.offset();
            if (breaks > 0 || offset == 0) && self.layout.is_some() && self.ends_at(cursor, breaks)
            {
                break;
            }
            let step = match token::next(cursor) {
                Token::End => break,
                Token::Word(word) if self.is_result(word, cursor) && self.variations.is_empty() => {
                    self.end_with(word, cursor);
                    break;
                }
                Token::Word(word) if self.fault.is_none() => match self.word(word, cursor) {
                    Ok(()) => continue,
                    Err(fault) => self.lose_variation(fault, offset, cursor),
                },
                Token::Number(number) => {
                    self.numbered(number);
                    continue;
                }
                Token::Comment(text) => {
                    self.comment_with_commands(text);
                    continue;
                }
                token => {
                    if self.variations.is_empty() {
                        opened_at = offset;
                    }
                    self.other(token, cursor)
                }
            };
            if let Err(fault) = step {
                cursor.fail(&mut self.fault, offset, fault);
            }
        }
        if !self.variations.is_empty() {
            cursor.fail(
                &mut self.fault,
                opened_at,
                malformed("a variation is opened with ( but never closed"),
            );
        }
    }

    /// Finds the end of a tagged game as `read_tokens` would, but makes nothing of its moves.
    fn skip_tokens(&mut self, cursor: &mut Cursor<'_>) {
        let mut depth = 0_usize;
        loop {
            cursor.skip_space();
            let offset = cursor.offset();
            match token::next(cursor) {
                Token::End => return,
                Token::Word(word) if depth == 0 && self.is_result(word, cursor) => {
                    return self.end_with(word, cursor);
                }
                Token::Word(_) => self.last = Last::Move,
                Token::Number(number) => self.numbered(number),
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::LineComment => _ = token::rest_of_line(cursor),
                Token::UnclosedComment => cursor.fail(&mut self.fault, offset, unclosed_comment()),
                _ => {}
            }
        }
    }

    /// Drops the variation that has this bad move, and goes on at the parenthesis that closes it.
    #[cold]
    fn lose_variation(
        &mut self,
        fault: RecordError,
        offset: usize,
        cursor: &mut Cursor<'_>,
    ) -> Result<(), RecordError> {
        match self.variations.last() {
            Some(variation) if token::skip_to_close(cursor) => {
                self.builder.lose(variation.mark, offset, fault)
            }
            _ => Err(fault),
        }
    }

    /// Whether a game with no tags ends before this line.
    fn ends_at(&mut self, cursor: &Cursor<'_>, breaks: usize) -> bool {
        let position = self.fault.is_none().then(|| *self.builder.position());
        let begun = self.fault.is_some() || self.builder.plies() > 0;
        let (numbered, outside) = (self.number.is_some(), self.variations.is_empty());
        let ends = |layout: &mut Layout<P>| layout.ends_at(cursor, breaks, position, numbered);
        // Text after a comment that stood alone is left for the reader to recognise afresh.
        let after_remark = !begun && !numbered && cursor.offset() > 0 && !self.at_moves(cursor);
        outside && (self.layout.as_mut().is_some_and(ends) && begun || after_remark)
    }

    fn at_moves(&self, cursor: &Cursor<'_>) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.at_moves(cursor))
    }

    #[inline(always)]
    fn is_result(&mut self, word: &str, cursor: &Cursor<'_>) -> bool {
        !word.as_bytes()[0].is_ascii_alphabetic()
            && (P::read_result(word).is_some() || self.is_double_forfeit(word, cursor))
    }

    /// In chess `0-0` is castling, unless the `Result` tag has it too and it is the last word.
    fn is_double_forfeit(&mut self, word: &str, cursor: &Cursor<'_>) -> bool {
        if word != DOUBLE_FORFEIT
            || self.last == Last::Number
            || self.builder.tags_mut().known("Result") != Some(word)
        {
            return false;
        }
        let mut ahead = cursor.clone();
        ahead.skip_space();
        while Remarks::default().read(&mut ahead) {
            ahead.skip_space();
        }
        token::next(&mut ahead) == Token::End
    }

    /// The `Result` tag outranks the word. What is said after it goes to the last move.
    fn end_with(&mut self, result: &str, cursor: &mut Cursor<'_>) {
        self.terminated = true;
        self.stated = self.stated.or(P::read_result(result).flatten());
        let line = Cursor::glance(cursor.rest());
        let is_prose = line.contains(char::is_alphabetic) && !line.contains(['[', '{', ';', '%']);
        if is_prose && !list::begins::<P>(line.trim_start(), self.builder.position().rules()) {
            self.builder.comment(token::rest_of_line(cursor));
        }
        let below = Remarks::below(cursor);
        self.last = Last::Move;
        self.comment(&below.comment);
        self.escapes += &below.escapes;
    }

    #[inline(always)]
    fn numbered(&mut self, number: usize) {
        self.number = Some(number);
        if self.last == Last::Move {
            self.last = Last::Number;
        }
    }

    #[inline(always)]
    fn comment_with_commands(&mut self, text: &str) {
        let rest = if self.last == Last::Move { self.builder.leading_commands(text) } else { text };
        if !rest.is_empty() {
            self.comment(rest);
        }
    }

    fn comment(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let text = remarks::with_braces(text);
        match self.last {
            Last::Move => self.builder.comment(&text),
            Last::Number | Last::Opening => self.builder.introduce(&text),
        }
    }

    fn other(&mut self, token: Token<'_>, cursor: &mut Cursor<'_>) -> Result<(), RecordError> {
        match token {
            Token::LineComment => self.comment(&token::line_comment(cursor)),
            Token::Escape(line) => self.escapes.extend([line, "\n"]),
            Token::TakenBack(lines) => self.taken_back.push(lines.replace("\n%", "\n")),
            _ if self.fault.is_some() => self.variations.clear(),
            Token::Marks(marks) => self.nag(glyph::of_marks(marks)),
            Token::Nag(digits) => {
                let message = || format!("${} is not a glyph from $0 to $255", quote(digits));
                self.nag(Some(digits.parse().map_err(|_| malformed(message()))?));
            }
            Token::Open => self.open(cursor)?,
            Token::Close => {
                let unopened = || malformed("a ) closes no variation");
                let Variation { number, last, .. } = self.variations.pop().ok_or_else(unopened)?;
                self.builder.close();
                (self.number, self.last) =
                    (number, if last == Last::Opening { last } else { Last::Move });
            }
            Token::UnclosedComment => return Err(unclosed_comment()),
            Token::Stray(text) => return Err(malformed(format_args!("a {text} is out of place"))),
            _ => {}
        }
        Ok(())
    }

    fn nag(&mut self, nag: Option<u8>) {
        let Some(nag) = nag else { return };
        match (self.last, self.builder.plies()) {
            (Last::Opening, _) | (Last::Number, 0) => self.builder.introduce_nag(nag),
            _ => self.builder.nag(nag),
        }
    }

    fn open(&mut self, cursor: &mut Cursor<'_>) -> Result<(), RecordError> {
        // `(!)` is a judgement, not a variation.
        let marks = cursor.bytes().iter().take_while(|byte| b"!?".contains(byte)).count();
        if marks > 0 && cursor.bytes().get(marks) == Some(&b')') {
            self.nag(glyph::of_marks(cursor.take(marks)));
            cursor.advance(1);
            return Ok(());
        }
        self.builder.open()?;
        if self.last != Last::Opening {
            if self.builder.plies() == 0 {
                return Err(malformed("a variation comes before any move"));
            }
            self.builder.step_back();
        }
        self.variations.push(Variation {
            number: self.number,
            last: self.last,
            mark: self.builder.mark(),
        });
        self.last = Last::Opening;
        Ok(())
    }
}

fn unclosed_comment() -> RecordError {
    malformed("a comment is opened with { but never closed")
}
