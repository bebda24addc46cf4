//! Games such as `(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])`.

use formats::Tags;
use formats::sgf::{Dialect, Property, Written, sgf_result_value};
use formats::termination::Termination;

use super::{Record, RecordError, properties};
use crate::{BLACK, Bitboard, Board, MoveError, Outcome, Position, Rules, WHITE};

pub(super) struct Sgf;

impl Dialect for Sgf {
    type Board = Board;

    const NAME: &'static str = "sgf";
    const TAGS: &'static [(&'static str, &'static str)] = &[("KM", "Komi")];
    const SETUP: &'static [&'static str] = properties::SETUP;
    const SEPARATES_MOVES: bool = true;

    fn recognises(text: &str) -> bool {
        properties::is_sgf(text)
    }

    fn says_more(property: &Property<'_>) -> bool {
        super::ggf::Ggf::says_more(property)
    }

    fn start(properties: &[Property<'_>], rules: Rules) -> Result<Board, RecordError> {
        properties::start(properties, rules)
    }

    /// Every disc is listed, because some programs begin with an empty board.
    fn start_properties(start: &Board, _: &Tags) -> [Vec<Written>; 2] {
        let identity = [("FF", "4"), ("GM", "2"), ("CA", "UTF-8"), ("SZ", "8")];
        let names = |squares: Bitboard| squares.iter().map(|square| square.to_string()).collect();
        let setup = vec![
            ("AB", names(start.discs(BLACK))),
            ("AW", names(start.discs(WHITE))),
            ("AE", names(start.empty_squares() & !Board::default().empty_squares())),
            ("PL", vec![["B", "W"][start.turn().index()].into()]),
        ];
        [identity.map(|(name, value)| (name, vec![value.into()])).into(), setup]
    }

    fn read_move(position: &Board, value: &str) -> Result<(String, String), MoveError> {
        super::ggf::Ggf::read_move(position, value)
    }

    fn move_value<'a>(_: &Board, text: &str, comment: &'a str) -> (String, &'a str) {
        (properties::move_value(text).into(), comment)
    }

    fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
        properties::read_result(value)
    }

    fn result_value(record: &Record, outcome: Outcome, as_read: Option<&str>) -> String {
        let as_read = as_read.filter(|value| value.starts_with(char::is_alphabetic));
        sgf_result_value(record, outcome, as_read, properties::margin(record, outcome))
    }
}
