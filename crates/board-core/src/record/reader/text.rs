//! Finding and parsing the games of a text file.

use std::io::Read;
use std::mem;

use super::{Choice, Reader, State, is_read_again, locate};
use crate::internal::record::{Cursor, Parse, Reading, TextReading, limit};
use crate::record::{Format, RecordError, RecordErrorKind, Recordable};

/// Enough for nearly any game, so that few are read twice for want of their end.
const LOOKAHEAD: usize = 32 << 10;
/// How far past its last token a parser may look without saying so.
const MARGIN: usize = 4 << 10;

impl<P: Recordable, R: Read> Reader<P, R> {
    pub(super) fn read_text(&mut self, wants_moves: Choice<'_, P>) -> Parse<P> {
        let (mut skipped, mut after_prose) = (0, false);
        self.remarks.clear();
        loop {
            self.source.skip_space(LOOKAHEAD)?;
            if self.games == 0 {
                limit::check_preamble(self.source.offset(), skipped)?;
            }
            if self.source.text().is_empty() {
                return if self.games == 0 && skipped > 0 { no_game::<P>() } else { Ok(None) };
            }
            if skipped == 0 {
                self.place = self.entry();
            } else if let Some(place) = self.place.as_mut().filter(|_| after_prose) {
                place.remarks = self.source.origin(0).unwrap_or_default();
            }
            after_prose = false;
            match self.format_here() {
                Some((format, reading)) => {
                    let game = self.parse(reading, wants_moves);
                    if !matches!(game, Ok(None)) {
                        self.format = Some(format);
                        return game;
                    }
                }
                None => {
                    let text = self.source.text();
                    after_prose = !text.starts_with([';', '%']);
                    if !after_prose {
                        self.keep_remark(text.find('\n').unwrap_or(text.len()));
                    }
                    self.source.skip_line(self.games == 0)?;
                }
            }
            skipped += 1;
        }
    }

    fn keep_remark(&mut self, length: usize) {
        if self.remarks.len() < limit::GAME_BYTES {
            self.remarks.extend([self.source.text()[..length].trim_end(), "\n"]);
        }
    }

    /// The format of the game that begins here, or `None` for text between games.
    fn format_here(&self) -> Option<(Format<P>, TextReading<P>)> {
        let text = self.source.text();
        let as_text = |format: Format<P>| match format.0.read {
            Reading::Text(reading) => Some((format, reading)),
            Reading::Binary { .. } => None,
        };
        let begins = |(_, reading): &(_, TextReading<P>)| (reading.begins)(text, self.rules);
        let latest = self.format.and_then(as_text);
        if let State::Overrun = self.state {
            // The remains may look like a list of moves.
            let tagged = Format::all().filter_map(as_text).filter(|(_, it)| !it.line_by_line);
            return tagged.chain(latest).find(begins);
        }
        // Among lines that are each a game, any other line is a damaged one.
        let damaged = |(_, reading): &(_, TextReading<P>)| {
            reading.line_by_line && self.source.at_line_start() && !Cursor::new(text).at_remark()
        };
        let damaged = latest.filter(damaged);
        // The last format, a list of moves, would take many a damaged position for a game.
        let candidates = Format::all().take(P::FORMATS.len() - usize::from(damaged.is_some()));
        candidates.filter_map(as_text).find(begins).or(damaged)
    }

    /// Parses one game, again with more text for as long as it may be cut short.
    fn parse(&mut self, reading: TextReading<P>, wants_moves: Choice<'_, P>) -> Parse<P> {
        let mut skips_moves = self.skips_moves;
        loop {
            let text = self.source.text();
            let mut cursor = Cursor::new(text);
            (cursor.above, cursor.skips_moves) = (&self.remarks, skips_moves);
            cursor.has_given_rules = self.has_given_rules;
            let mut game = (reading.parse)(&mut cursor, self.rules);
            let (used, mut blamed) = (cursor.offset(), cursor.blamed());
            let cut_short = cursor.starved() || used + MARGIN > text.len();
            if cut_short && !self.source.ended() && text.len() <= limit::GAME_BYTES + MARGIN {
                self.source.fill((text.len() * 2).min(limit::GAME_BYTES + 2 * MARGIN))?;
                continue;
            }
            self.state = State::Text;
            if used > limit::GAME_BYTES {
                (game, blamed, self.state) = (Err(limit::too_large()), 0, State::Overrun);
            }
            if mem::take(&mut skips_moves) && is_read_again(&mut game, wants_moves) {
                continue;
            }
            if let Ok(None) = game {
                self.keep_remark(used);
            } else {
                self.games += 1;
                locate(&mut game, self.games, used, blamed, |at| Some(self.source.line(at)));
                self.mark_game(used);
            }
            self.source.consume(used);
            if used == 0 || matches!(self.state, State::Overrun) && !self.source.at_line_start() {
                self.source.abandon_line();
            }
            return game;
        }
    }
}

fn no_game<P: Recordable>() -> Parse<P> {
    let message = format!("no game found; the formats of this game are {}", Format::<P>::names());
    Err(RecordError::new(RecordErrorKind::UnknownFormat, message))
}
