//! Bare lists of moves: one game a line, or one game over several lines.

use super::pgn::header;
use super::pgn::movetext::Movetext;
use super::pgn::token::{self, Token};
use super::{Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, cannot_hold, pgn, sgf};
use board_core::MoveErrorKind;
use board_core::internal::first_move_length;
use board_core::record::{Format, Record, RecordError};

/// Moves with spaces between them. As a game's last format, it also takes a position with moves
/// after it, and the tags or properties that no other format took.
pub const fn spaced<P: Notation>() -> Format<P> {
    let begins = |text: &str, rules| {
        begins::<P>(text, rules)
            || header::begins(text)
            || !sgf::leading_properties(text).is_empty()
            || leading_position::<P>(text, rules).is_some()
    };
    let read = Reading::Text(TextReading { begins, parse: parse_any, line_by_line: true });
    Codec { name: "moves", extension: "txt", read, write: Some(write_spaced) }.format()
}

/// Cells run together, with no passes.
pub const fn run_together<P: Notation>(name: &'static str, extension: &'static str) -> Format<P> {
    let begins = |text: &str, rules| Census::of(text, &P::start(rules)).is_run_together();
    let read = Reading::Text(TextReading { begins, parse, line_by_line: true });
    Codec { name, extension, read, write: Some(write_run_together) }.format()
}

pub(crate) fn begins<P: Notation>(text: &str, rules: P::Rules) -> bool {
    text.starts_with('{') || Census::of(text, &P::start(rules)).is_moves()
}

fn parse<P: Notation>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let shown = P::shown_rules(&Tags::default(), cursor, rules);
    // A game that is refused is still read to its end.
    let game = Movetext::bare(P::start(*shown.as_ref().unwrap_or(&rules))).read(cursor);
    shown.map_err(RecordError::from).and(game)
}

fn parse_any<P: Notation>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let text = cursor.rest();
    if header::begins(text) {
        pgn::parse_warily(cursor, rules)
    } else if !begins::<P>(text, rules) && !sgf::leading_properties(text).is_empty() {
        sgf::refuse(cursor)
    } else if let Some((start, length)) = leading_position::<P>(text, rules) {
        cursor.advance(length);
        after_position(cursor, start).unwrap_or_else(|| Ok(Some(Record::new(start))))
    } else {
        parse(cursor, rules)
    }
}

/// The position that begins this line, and the length of its text.
pub fn leading_position<P: Notation>(text: &str, rules: P::Rules) -> Option<(P, usize)> {
    let is_gap = |c: char| c == ';' || c == '%' || Cursor::is_space(c);
    let line = text[..text.floor_char_boundary(1024)].lines().next()?;
    // Rows, lists of squares, or a run of them.
    if !line.split(is_gap).next()?.contains(['/', ':'])
        && !line.starts_with(['-', '.', 'X', 'O', '*'])
    {
        return None;
    }
    let gaps = line.match_indices(is_gap).map(|(end, _)| end).chain([line.len()]);
    let ends = Vec::from_iter(gaps.filter(|&end| !line[..end].ends_with(is_gap)).take(10));
    ends.into_iter().rev().find_map(|end| Some((read_position(&line[..end], rules)?, end)))
}

/// A position under `rules`, or under those that it shows, as it would in a tag.
fn read_position<P: Notation>(text: &str, rules: P::Rules) -> Option<P> {
    P::parse(text, rules).ok().or_else(|| {
        let mut tags = Tags::default();
        tags.push("FEN", text);
        let shown = P::shown_rules(&tags, &Cursor::new(""), rules).ok();
        P::parse(text, shown.filter(|&shown| shown != rules)?).ok()
    })
}

/// Reads the moves that follow a position, on the rest of its line or else on the next one.
/// If none do, the cursor stays.
pub fn after_position<P: Notation>(cursor: &mut Cursor<'_>, start: P) -> Option<Parse<P>> {
    let mut ahead = cursor.clone();
    let mut breaks = ahead.skip_space();
    for link in [";", "moves"] {
        if ahead.rest().starts_with(link) {
            ahead.advance(link.len());
            breaks += ahead.skip_space();
        }
    }
    let line = Cursor::glance(ahead.rest());
    let census = Census::of(line, &start);
    let playable = Movetext::playable(start, line);
    let are_its_moves = if breaks == 0 {
        // Scores and operations also begin with the name of a square.
        let is_data = line.contains([';', '"']) || P::MOVES_RUN_TOGETHER && line.contains(':');
        !is_data && (playable > 0 || census.others == 0)
    } else {
        playable >= Movetext::playable(P::start(start.rules()), line)
    };
    (census.begins_with_move && census.is_moves() && are_its_moves).then(|| {
        *cursor = ahead;
        Movetext::bare(start).read(cursor)
    })
}

fn write_spaced<P: Notation>(record: &Record<P>) -> Result<String, RecordError> {
    check_fits(record)?;
    let moves: Vec<String> = record.move_texts().collect();
    // Lines this short, one below another, would be read as one game.
    Ok(moves.join(" ") + if moves.len() <= 2 { "\n\n" } else { "\n" })
}

fn write_run_together<P: Notation>(record: &Record<P>) -> Result<String, RecordError> {
    check_fits(record)?;
    let placed = record.plies().filter(|(position, _)| position.forced_pass().is_none());
    let moves: Vec<String> = placed.map(|(position, ply)| ply.text(&position)).collect();
    Ok(moves.concat() + if moves.len() == 1 { "\n\n" } else { "\n" })
}

fn check_fits<P: Notation>(record: &Record<P>) -> Result<(), RecordError> {
    let obstacle = match record.plies().next() {
        _ if record.start().rules() != P::Rules::default() => "another variant or size",
        _ if record.start().is_set_up() => "a set-up position",
        None => "a game with no moves",
        Some((_, ply)) if ply.legal_move().is_none() => "a game that opens with a null move",
        Some(_) => return Ok(()),
    };
    Err(cannot_hold::<P>("a list of moves", obstacle))
}

/// What the first words of a line look like.
#[derive(Clone, Copy, Default)]
struct Census {
    /// Words that have the form of a move, legal or not.
    moves: usize,
    others: usize,
    begins_with_move: bool,
    begins_with_run: bool,
    /// The move number that begins the line.
    number: Option<usize>,
}

impl Census {
    fn of<P: Notation>(text: &str, start: &P) -> Self {
        let is_move = |word: &str| {
            let word = word.trim_end_matches(['.', '*']);
            let has_the_form = match start.parse_move(word).map_err(|error| error.kind()) {
                Err(MoveErrorKind::Syntax) => false,
                // Above tags or properties, a date or a code such as B12 is a title.
                Err(MoveErrorKind::OffBoard) => {
                    !text[..text.floor_char_boundary(1024)].contains('[')
                }
                _ => true,
            };
            has_the_form
                && word.bytes().any(|byte| byte.is_ascii_digit() || byte == b'-')
                && !word.bytes().all(|byte| byte.is_ascii_digit())
        };
        let (mut census, mut cursor) = (Self::default(), Cursor::new(Cursor::glance(text)));
        while census.moves + census.others < 8 {
            cursor.skip_space();
            let first = census.moves + census.others == 0;
            match token::next(&mut cursor) {
                Token::Number(number) if first => census.number = Some(number),
                Token::Word(word) if P::read_result(word).is_some() => break,
                Token::Word(word) if word.len() < 4 && word.parse::<usize>().is_ok() => {
                    census.number = census.number.or(word.parse().ok().filter(|_| first));
                }
                Token::Word(word) => {
                    let length =
                        if P::MOVES_RUN_TOGETHER { first_move_length(word) } else { word.len() };
                    let (head, tail) = word.split_at(length);
                    let run = tail.contains(|c: char| c.is_ascii_digit());
                    let fits = (run || tail.len() < 2) && is_move(head);
                    census.begins_with_move |= first && fits;
                    census.begins_with_run |= first && fits && run;
                    // A long word of letters and digits by turns is a damaged run, not prose.
                    let digits = word.bytes().filter(u8::is_ascii_digit).count();
                    let damaged = P::MOVES_RUN_TOGETHER && is_cells(word) && digits >= 4;
                    *if fits || damaged { &mut census.moves } else { &mut census.others } += 1;
                }
                Token::Comment(_) if census.begins_with_move => break,
                Token::End | Token::LineComment | Token::UnclosedComment => break,
                _ => {}
            }
        }
        census
    }

    fn is_moves(self) -> bool {
        self.begins_with_run || self.moves + usize::from(self.begins_with_move) > self.others
    }

    fn is_run_together(self) -> bool {
        self.begins_with_run && self.number.is_none()
    }

    /// Whether the line may be a row of a table that has one move, or one pair, a line.
    fn is_row(self) -> bool {
        self.moves + self.others <= 2 && !self.begins_with_run
    }
}

fn is_cells(word: &str) -> bool {
    let is_cell = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    word.as_bytes().windows(2).filter(is_cell).count() * 4 > word.len()
}

/// Tells where one game with no tags ends and the next begins.
pub(super) struct Layout<P> {
    start: P,
    previous_line: Census,
}

impl<P: Notation> Layout<P> {
    pub(super) fn new(start: P) -> Self {
        Self { start, previous_line: Census::default() }
    }

    pub(super) fn at_moves(&self, cursor: &Cursor<'_>) -> bool {
        begins::<P>(cursor.rest(), self.start.rules())
    }

    /// Whether the line at the cursor is no part of a game that has reached `position`, or failed.
    pub(super) fn ends_at(
        &mut self,
        cursor: &Cursor<'_>,
        breaks: usize,
        position: Option<P>,
        numbered: bool,
    ) -> bool {
        let line = Cursor::glance(cursor.rest());
        let census = Census::of(line, &self.start);
        let previous = std::mem::replace(&mut self.previous_line, census);
        let first_word = line.split(Cursor::is_space).next().unwrap_or_default();
        if breaks == 0
            || line.starts_with(['{', '(', '$', ';'])
            || P::read_result(first_word).is_some()
        {
            return false;
        }
        if leading_position::<P>(cursor.rest(), self.start.rules()).is_some() {
            return true;
        }
        if let Some(number) = census.number.filter(|_| !census.begins_with_run || numbered) {
            let by_plies = position.is_some_and(|position| position.turn() != self.start.turn());
            let resumes = by_plies && (line.contains("...") || line.contains('…'));
            return number == 1 && !resumes;
        }
        if cursor.at_remark() && !line.starts_with("--") {
            return !numbered || breaks > 1;
        }
        if breaks == 1
            && (numbered && !census.begins_with_run || previous.is_row() && census.is_row())
        {
            return false;
        }
        position.is_none_or(|position| {
            Movetext::playable(self.start, line) >= Movetext::playable(position, line)
        })
    }
}
