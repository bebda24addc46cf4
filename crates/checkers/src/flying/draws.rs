//! The limits on moves without progress: the FMJD's Annex 1 §6 for 10x10, and its §7.2 for 8x8.
//!
//! An ending's count starts when its material arises, and moves of men don't start it again.

use core::fmt;

use board_core::{Bitboard, Position};

use super::fill;
use crate::layout::Layout;
use crate::{Board, Variant};

/// From a1 to h8.
const LONG_DIAGONAL: u64 = fill(1 << 7, 0, Layout::Small.squares().bits());

/// The plies for which a position's limits have applied, or 0 where it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts {
    /// Under the limit of its material.
    pub(crate) ending: u8,
    /// Under [`Limit::LongDiagonal`].
    pub(crate) diagonal: u8,
}

impl Counts {
    /// Those of the counts that run in this position.
    pub(crate) fn running_in(self, board: &Board) -> Self {
        let ending = ending(board).filter(|_| board.flies());
        Self {
            ending: if ending.is_some() { self.ending } else { 0 },
            diagonal: if ending.is_some() && holds_long_diagonal(board) {
                self.diagonal
            } else {
                0
            },
        }
    }
}

/// A rule that draws the game after some moves by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Only kings have moved, and nothing was captured, for this many moves.
    KingMoves(u32),
    /// A lone king faces one or two pieces, a king among them.
    AgainstTwo,
    /// On 10x10, a lone king faces three pieces, a king among them.
    AgainstThree,
    /// On 8x8, a lone king that faces three pieces, a king among them, is alone on the long diagonal.
    LongDiagonal,
    /// On 8x8, a lone king faces three kings or more.
    AgainstThreeKings,
    /// On 8x8, both sides have kings. A capture or a crowning makes it another limit.
    Unchanged { pieces: u8, kings: u8 },
}

impl Limit {
    #[inline(always)]
    pub(crate) const fn king_moves(variant: Variant) -> Self {
        Self::KingMoves(if matches!(variant, Variant::International) { 25 } else { 15 })
    }

    /// The moves that each side has.
    #[inline(always)]
    pub(crate) const fn moves(self) -> u32 {
        match self {
            Self::KingMoves(moves) => moves,
            Self::AgainstTwo | Self::LongDiagonal => 5,
            Self::AgainstThree => 16,
            Self::AgainstThreeKings => 15,
            Self::Unchanged { pieces: ..=5, .. } => 30,
            Self::Unchanged { .. } => 60,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::KingMoves(_) => "with no capture and no move of a man",
            Self::AgainstTwo | Self::AgainstThree | Self::AgainstThreeKings => {
                "against a lone king"
            }
            Self::LongDiagonal => "against a king on the long diagonal",
            Self::Unchanged { .. } => "with no capture and no crowning",
        };
        write!(f, "{} moves {what}", self.moves())
    }
}

/// The limit that a position of a flying variant has reached, if any.
#[inline(always)]
pub(crate) fn reached(board: &Board) -> Option<Limit> {
    let reached = |limit: Limit, plies: u32| (plies >= 2 * limit.moves()).then_some(limit);
    let Counts { ending: plies, diagonal } = board.counts;
    if !board.flies() {
        return None;
    }
    reached(Limit::king_moves(board.rules().variant()), board.quiet_plies())
        .or_else(|| reached(Limit::LongDiagonal, diagonal.into()))
        .or_else(|| reached((plies > 0).then(|| ending(board))??, plies.into()))
}

/// The fewest and the most plies that are left under any of the limits that run.
#[cfg(feature = "engine")]
pub(crate) fn plies_left(board: &Board) -> (u32, u32) {
    let left = |limit: Limit, plies: u32| (2 * limit.moves()).saturating_sub(plies);
    let quiet = left(Limit::king_moves(board.rules().variant()), board.quiet_plies());
    let others = [
        ending(board).map(|limit| left(limit, board.counts.ending.into())),
        holds_long_diagonal(board).then(|| left(Limit::LongDiagonal, board.counts.diagonal.into())),
    ];
    others.into_iter().flatten().fold((quiet, quiet), |(a, b), it| (a.min(it), b.max(it)))
}

/// The counts of `next`, which follows `board` by one move.
#[inline(always)]
pub(crate) fn counts_after(board: Board, next: Board) -> Counts {
    let limit = ending(&board);
    if limit.is_none() {
        return Counts::default();
    }
    let onward = |plies: u8, runs_on: bool| if runs_on { plies.saturating_add(1) } else { 0 };
    let is_held = holds_long_diagonal(&board) && holds_long_diagonal(&next);
    Counts {
        ending: onward(board.counts.ending, ending(&next) == limit),
        diagonal: onward(board.counts.diagonal, is_held),
    }
}

/// The limit that follows from the material. Where two do, the one that comes first.
#[inline(always)]
pub(crate) fn ending(board: &Board) -> Option<Limit> {
    if !board.own.intersects(board.kings) || !board.other.intersects(board.kings) {
        return None;
    }
    let (pieces, kings) = ((board.own | board.other).len() as u8, board.kings.len() as u8);
    let is_large = board.rules().variant() == Variant::International;
    match (lone_king(board).is_some(), pieces) {
        (true, ..=3) => Some(Limit::AgainstTwo),
        (true, 4) if is_large => Some(Limit::AgainstThree),
        _ if is_large => None,
        (true, _) if kings > 3 => Some(Limit::AgainstThreeKings),
        (_, ..=7) => Some(Limit::Unchanged { pieces, kings }),
        _ => None,
    }
}

/// The pieces of a side that has just one, which is a king.
#[inline(always)]
fn lone_king(board: &Board) -> Option<Bitboard> {
    let is_lone = |side: Bitboard| side.bits().is_power_of_two() && side.intersects(board.kings);
    if is_lone(board.own) { Some(board.own) } else { is_lone(board.other).then_some(board.other) }
}

#[inline(always)]
fn holds_long_diagonal(board: &Board) -> bool {
    let pieces = board.own | board.other;
    board.rules().variant() != Variant::International
        && lone_king(board).is_some_and(|king| {
            pieces.bits() & LONG_DIAGONAL == king.bits() && pieces.len() == 4 && board.kings != king
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::draughts;
    use crate::{DrawRule, Game, Outcome};

    /// The plies after which the game is drawn, and why. Both sides go round and round after
    /// `opening`, which repetition is not allowed to stop.
    fn drawn_after(variant: Variant, fen: &str, opening: &str, round: &str) -> (usize, String) {
        let mut board = draughts(variant, fen);
        let moves = opening.split_whitespace().chain(round.split(' ').cycle());
        for (plies, text) in moves.take(200).enumerate() {
            assert_eq!(Board::parse(&format!("{board:#}"), board.rules()), Ok(board));
            if let Some(limit) = reached(&board) {
                assert_eq!(board.draw_rule(), Some(DrawRule::MoveLimit));
                return (plies, limit.to_string());
            }
            board.play(board.parse_move(text).unwrap()).unwrap();
        }
        panic!("no draw in {fen}")
    }

    #[test]
    fn each_limit_on_the_large_board() {
        let after = |fen, opening| {
            drawn_after(Variant::International, fen, opening, "47-42 4-10 42-47 10-4")
        };
        let no_man = "25 moves with no capture and no move of a man";
        assert_eq!(after("W:WK47,45:BK4,6", ""), (50, no_man.into()));
        assert_eq!(after("W:WK47,45:BK4,6", "45-40 6-11").0, 52);
        assert_eq!(after("W:WK47,K48,K49,K50:BK4", "").0, 50);
        assert_eq!(after("W:WK47:BK4", ""), (10, "5 moves against a lone king".into()));
        assert_eq!(after("B:WK47,45:BK15", "15-4 45-40 4-9 40-35 9-4").0, 10);
        assert_eq!(after("B:WK47,45,6:BK10", "10-4 6-1 4-9 45-40 9-4").0, 32);
        // The count waits for a king on each side, and starts again with the shorter limit.
        assert_eq!(after("B:WK47,35,26:B44", "44-49 35-30 49-27 30-25 27-4").0, 33);
        assert_eq!(after("B:WK47,45,9:BK13", "13x4").0, 11);
    }

    #[test]
    fn each_limit_on_the_small_board() {
        for variant in [Variant::Russian, Variant::Brazilian] {
            let after = |fen, round| drawn_after(variant, fen, "", round);
            let (aside, along) = ("c1-a3 b8-a7 a3-c1 a7-b8", "c1-a3 h8-a1 a3-c1 a1-h8");
            assert_eq!(after("W:WKc1,h4:BKb8,a5", aside).0, 30);
            assert_eq!(after("W:WKc1,h4:BKb8", aside).0, 10);
            let held = "5 moves against a king on the long diagonal";
            assert_eq!(after("W:WKc1,h4,h2:BKh8", along), (10, held.into()));
            assert_eq!(after("W:WKc1,h4,a1:BKh8", "c1-a3 h8-e5 a3-c1 e5-h8").0, 30);
            let three_kings = drawn_after(
                variant,
                "B:WKc1,Kh2,Kg1,h4:BKb6",
                "b6-a5 h4-g5 a5-d8 g5-h6",
                "d8-a5 c1-a3 a5-d8 a3-c1",
            );
            assert_eq!(three_kings, (30, "15 moves against a lone king".into()));
            let unchanged = "30 moves with no capture and no crowning";
            assert_eq!(after("W:WKc1,h4:BKb8,a5:E58", aside), (2, unchanged.into()));
            assert_eq!(after("W:WKc1,h4,h2:BKb8,a5,h8:E116", aside).0, 4);
            assert_eq!(draughts(variant, "W:WKc1,h4,h2,e1:BKb8,a5,h8,d8:E120").draw_rule(), None);
            let mut crowning = draughts(variant, "W:WKc1,g7:BKb8,a5:E59");
            crowning.play(crowning.parse_move("g7-h8").unwrap()).unwrap();
            assert_eq!(crowning.counts, Counts::default());
        }
    }

    #[test]
    fn a_win_on_the_last_move_stands() {
        let mut game = Game::from_position(draughts(Variant::International, "W:WK46:BK28:E9"));
        game.play_text("46x5").unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Win(game.position().rules().white())));
    }
}
