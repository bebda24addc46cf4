//! The moves of a game, with or without tags above them.

use super::remarks::{self, Remarks};
use super::token::{self, Token};
use super::{DOUBLE_FORFEIT, glyph};
use crate::list::{self, Layout};
use crate::{Builder, Cursor, Notation, Parse, Tags, malformed};
use board_core::internal::first_move_length;
use board_core::internal::text::quote;
use board_core::record::RecordError;
use board_core::{MoveError, Outcome};

/// Reads to the end of one game. After a fault it makes no more moves, but still finds that end.
pub(crate) struct Movetext<P: Notation> {
    builder: Builder<P>,
    fault: Option<RecordError>,
    stated: Option<Outcome>,
    /// The latest move number in the text.
    number: Option<usize>,
    /// The number at which each open variation began.
    outer_numbers: Vec<Option<usize>>,
    last: Last,
    /// Present if there are no tags, so that the end of the game shows only in its lines.
    layout: Option<Layout<P>>,
    /// Moves from the start that are no part of the main line, which are read after it.
    taken_back: Vec<String>,
    /// Whether a result has ended the moves.
    terminated: bool,
    escapes: String,
}

/// The latest token that bears on where a comment belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Move,
    Number,
    /// A parenthesis, perhaps with a number, but no move yet.
    Opening,
}

impl<P: Notation> Movetext<P> {
    pub(super) fn tagged(start: P, tags: Tags, above: Remarks, fault: Option<RecordError>) -> Self {
        let mut movetext = Self {
            stated: tags.known("Result").and_then(P::read_result).flatten(),
            builder: Builder::new(start, tags),
            fault,
            number: None,
            outer_numbers: Vec::new(),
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
        self.read_tokens(cursor);
        if self.fault.is_none() && self.layout.is_some() && self.builder.plies() == 0 {
            return Ok(None);
        }
        let cut_short = self.layout.take().is_none() && !self.terminated;
        for moves in std::mem::take(&mut self.taken_back) {
            self.builder.return_to_start();
            self.read_tokens(&mut Cursor::new(&moves));
        }
        self.fault.map_or(Ok(()), Err)?;
        let mut record = self.builder.finish(self.stated);
        (record.cut_short, record.escapes) = (cut_short, self.escapes);
        Ok(Some(record))
    }

    fn read_tokens(&mut self, cursor: &mut Cursor<'_>) {
        let mut opened_at = 0;
        loop {
            let breaks = cursor.skip_space();
            let offset = cursor.offset();
            if (breaks > 0 || offset == 0) && self.layout.is_some() && self.ends_at(cursor, breaks)
            {
                break;
            }
            let step = match token::next(cursor) {
                Token::End => break,
                Token::Word(word) if self.is_terminator(word, cursor) => {
                    self.end_with(word, cursor);
                    break;
                }
                Token::Word(word) if self.fault.is_none() => self.word(word, cursor),
                Token::Number(number) => {
                    self.numbered(number);
                    continue;
                }
                Token::Comment(text) => {
                    if self.last != Last::Move || !self.builder.lone_clock(text) {
                        self.comment(text);
                    }
                    continue;
                }
                token => {
                    if self.outer_numbers.is_empty() {
                        opened_at = offset;
                    }
                    self.other(token, cursor)
                }
            };
            if let Err(fault) = step {
                cursor.fail(&mut self.fault, offset, fault);
            }
        }
        if !self.outer_numbers.is_empty() {
            cursor.fail(
                &mut self.fault,
                opened_at,
                malformed("a variation is opened with ( but never closed"),
            );
        }
    }

    /// Whether a game with no tags ends before this line.
    fn ends_at(&mut self, cursor: &Cursor<'_>, breaks: usize) -> bool {
        let position = self.fault.is_none().then(|| *self.builder.position());
        let begun = self.fault.is_some() || self.builder.plies() > 0;
        let (numbered, outside) = (self.number.is_some(), self.outer_numbers.is_empty());
        let ends = |layout: &mut Layout<P>| layout.ends_at(cursor, breaks, position, numbered);
        // Text after a comment that stood alone is left for the reader to recognise afresh.
        let after_remark = !begun && !numbered && cursor.offset() > 0 && !self.at_moves(cursor);
        outside && (self.layout.as_mut().is_some_and(ends) && begun || after_remark)
    }

    fn at_moves(&self, cursor: &Cursor<'_>) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.at_moves(cursor))
    }

    #[inline(always)]
    fn is_terminator(&mut self, word: &str, cursor: &Cursor<'_>) -> bool {
        !word.as_bytes()[0].is_ascii_alphabetic()
            && (P::read_result(word).is_some() || self.is_double_forfeit(word, cursor))
            && self.outer_numbers.is_empty()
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
            _ if self.fault.is_some() => self.outer_numbers.clear(),
            Token::Marks(marks) => self.nag(glyph::of_marks(marks)),
            Token::Nag(digits) => {
                let message = || format!("${} is not a glyph from $0 to $255", quote(digits));
                self.nag(Some(digits.parse().map_err(|_| malformed(message()))?));
            }
            Token::Open => self.open(cursor)?,
            Token::Close => {
                let unopened = || malformed("a ) closes no variation");
                self.number = self.outer_numbers.pop().ok_or_else(unopened)?;
                self.builder.close();
                self.last = Last::Move;
            }
            Token::UnclosedComment => {
                return Err(malformed("a comment is opened with { but never closed"));
            }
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
        self.outer_numbers.push(self.number);
        self.last = Last::Opening;
        Ok(())
    }

    #[inline(always)]
    fn word(&mut self, mut word: &str, cursor: &mut Cursor<'_>) -> Result<(), RecordError> {
        while P::MOVES_RUN_TOGETHER && first_move_length(word) < word.len() {
            let (first, later) = word.split_at(first_move_length(word));
            self.one_move(first, &mut Cursor::new(""))?;
            word = later;
        }
        self.one_move(word, cursor)
    }

    #[inline(always)]
    fn one_move(&mut self, word: &str, cursor: &mut Cursor<'_>) -> Result<(), RecordError> {
        self.play(word).or_else(|refusal| self.unusual_word(word, cursor, refusal))
    }

    #[inline(always)]
    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let plies = self.builder.plies();
        self.builder.try_play(text)?;
        if self.builder.plies() > plies {
            self.last = Last::Move;
        }
        Ok(())
    }

    /// A word that is no move as it stands may be a symbol, a number, or part of a move.
    #[cold]
    fn unusual_word(
        &mut self,
        word: &str,
        cursor: &mut Cursor<'_>,
        refusal: MoveError,
    ) -> Result<(), RecordError> {
        let plain = word.replace(['–', '—', '−', '‑'], "-").replace('×', "x");
        let plain = plain.trim_end_matches(['.', '*']);
        let (bare, nag) =
            glyph::strip(plain).map_or((plain, None), |(bare, nag)| (bare, Some(nag)));
        // A variation has no result of its own.
        if let Some(result) = P::read_result(word) {
            self.comment(if result.is_some() { word } else { "" });
            return Ok(());
        }
        let is_mark = matches!(bare, "" | "+" | "#" | "++");
        if is_mark || bare != word && self.play(bare).is_ok() || self.play_joined(bare, cursor) {
            self.nag(nag);
            return Ok(());
        }
        if let Some(number) = word.parse().ok().filter(|_| !word.starts_with('+')) {
            if self.outer_numbers.is_empty() && cursor.peek() == Some(b')') {
                cursor.advance(1);
            }
            self.numbered(number);
            return Ok(());
        }
        let number = self.number.unwrap_or(self.builder.plies() + 1);
        Err(RecordError::from(refusal).at_move(number, word))
    }

    /// Tries a move that was written with spaces in it, as `e2 e4` or `11 - 15`.
    fn play_joined(&mut self, first: &str, cursor: &mut Cursor<'_>) -> bool {
        let (mut joined, mut ahead) = (first.to_owned(), cursor.clone());
        for _ in 0..2 {
            ahead.skip_space();
            if P::MOVES_RUN_TOGETHER || ahead.peek() == Some(b'{') {
                return false;
            }
            let Token::Word(word) = token::next(&mut ahead) else { return false };
            let linked = joined.ends_with(['-', 'x', ':']) || word.starts_with(['-', 'x', ':']);
            let is_square = |text: &str| text.parse::<board_core::Square>().is_ok();
            if !linked && !is_square(&joined) {
                return false;
            }
            joined.push_str(word);
            if self.play(&joined).is_ok() {
                *cursor = ahead;
                return true;
            }
        }
        false
    }
}
