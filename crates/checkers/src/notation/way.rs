use alloc::vec::Vec;

use board_core::{Bitboard, Position};

use crate::flying::{Side, captures, fill, shift};
use crate::square::Spot;
use crate::{Board, Move};

/// One way to make a move on the board. Where kings fly, a move may have several.
pub(super) struct Way {
    /// The legal move that it makes, or else one that takes too few pieces.
    pub(super) mv: Move,
    pub(super) is_legal: bool,
    /// Where the piece stands in turn. On a straight run a king has a choice.
    pub(super) stops: Vec<Bitboard>,
}

impl Way {
    /// The ways of the piece on `start`, or with `None` of passing.
    pub(super) fn all(board: &Board, start: Option<Spot>) -> Vec<Self> {
        let start = start.unwrap_or(Move::PASS.start);
        let legal = Vec::from_iter(board.legal_moves().filter(|mv| mv.start == start));
        if !(board.flies() && board.must_capture()) {
            let stops = |mv: Move| mv.landings().into_iter().map(Bitboard::of).collect();
            return legal
                .into_iter()
                .map(|mv| Self { mv, is_legal: true, stops: stops(mv) })
                .collect();
        }
        let (side, mut ways) = (Side::moving(board), Vec::new());
        let piece = Bitboard::of(start).bits();
        captures::walk(&side, side.capturers() & piece, |route| {
            let walked = route.to_move(side.variant);
            let found = legal.iter().find(|mv| mv.has_effect_of(walked));
            let stops = choices(board, route.stops, side.empty | piece);
            ways.push(Self { mv: *found.unwrap_or(&walked), is_legal: found.is_some(), stops });
        });
        ways
    }
}

/// Each stop, with the squares beyond it if the piece goes straight on.
fn choices(board: &Board, stops: &[Spot], empty: u64) -> Vec<Bitboard> {
    let layout = board.rules().layout();
    let mut choices = Vec::from_iter(stops.iter().copied().map(Bitboard::of));
    for (choice, three) in choices[1..].iter_mut().zip(stops.windows(3)) {
        let line = layout.between(three[0], three[2]).bits();
        if line & choice.bits() != 0 {
            let heading = (0..4).find(|&way| shift(choice.bits(), way) & line != 0).unwrap_or(0);
            let run = |heading| fill(choice.bits(), heading, empty);
            *choice = Bitboard::from_bits(run(heading) | run(heading ^ 2));
        }
    }
    choices
}
