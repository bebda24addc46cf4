//! Makes a move of a word, however it is written.

use board_core::MoveError;
use board_core::internal::first_move_length;
use board_core::record::RecordError;

use super::{Last, Movetext};
use crate::pgn::glyph;
use crate::pgn::token::{self, Token};
use crate::{Cursor, Notation};

impl<P: Notation> Movetext<P> {
    #[inline(always)]
    pub(super) fn word(
        &mut self,
        mut word: &str,
        cursor: &mut Cursor<'_>,
    ) -> Result<(), RecordError> {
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
            if self.variations.is_empty() && cursor.peek() == Some(b')') {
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
