//! What endgame tables tell a search.
//!
//! They give the result where the count of fifty moves has just begun. For the root's moves they
//! also give the distance to the next capture or pawn move, and the shortest makes sure of progress.

use std::fmt::Debug;
use std::sync::Arc;

use board_core::Position;
use engine_kit::search::score::DRAW;

use crate::{Board, Move};

/// A win after a root move, less its distance. It lies above any win further on, less its ply.
const ROOT_WIN: i32 = 12_000;
const LATER_WIN: i32 = 10_000;
const MOST_MOVES: usize = 218;

/// The mover's result. The fifty-move rule spoils a cursed win, and saves a blessed loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Loss,
    BlessedLoss,
    Draw,
    CursedWin,
    Win,
}

/// Both questions are of positions with few enough pieces, and no right to castle.
pub(super) trait EndgameTables: Debug + Send + Sync {
    fn most_pieces(&self) -> usize;

    /// For a position whose count of fifty moves is 0.
    fn verdict(&self, board: &Board) -> Option<Verdict>;

    /// Calls `add` with every move or with none: its result for the mover, and its distance.
    fn rank_moves(&self, board: &Board, add: &mut dyn FnMut(Move, Verdict, u16));
}

/// One search's use of the tables.
#[derive(Debug)]
pub(super) struct Prober {
    tables: Arc<dyn EndgameTables>,
    most_pieces: usize,
    /// The key after each of the root's moves, and the score there, once `is_ranked`.
    after_root: Vec<(u64, i32)>,
    is_ranked: bool,
}

impl Verdict {
    fn score(self, win: i32) -> i32 {
        [-win, DRAW - 1, DRAW, DRAW + 1, win][self as usize]
    }
}

impl Prober {
    /// For the tables that are open, if any are.
    pub(super) fn current() -> Option<Self> {
        #[cfg(feature = "syzygy")]
        return super::syzygy::current().map(Self::new);
        #[cfg(not(feature = "syzygy"))]
        None
    }

    fn new(tables: Arc<dyn EndgameTables>) -> Self {
        let (most_pieces, after_root) = (tables.most_pieces(), Vec::with_capacity(MOST_MOVES));
        Self { tables, most_pieces, after_root, is_ranked: false }
    }

    /// The mover's score in `board`, which lies `ply` from `root`.
    #[inline(always)]
    pub(super) fn score(&mut self, root: &Board, board: &Board, ply: usize) -> Option<i32> {
        if self.covers(board) { self.look_up(root, board, ply) } else { None }
    }

    #[inline(always)]
    fn covers(&self, board: &Board) -> bool {
        board.occupied().len() <= self.most_pieces && board.rights.is_empty()
    }

    fn look_up(&mut self, root: &Board, board: &Board, ply: usize) -> Option<i32> {
        if ply == 1 && self.covers(root) {
            if !std::mem::replace(&mut self.is_ranked, true) {
                self.tables.rank_moves(root, &mut |mv, verdict, distance| {
                    let (mut after, win) = (*root, ROOT_WIN - i32::from(distance));
                    after.play_unchecked(mv);
                    self.after_root.push((after.key(), -verdict.score(win)));
                });
            }
            if let Some(&(_, score)) = self.after_root.iter().find(|it| it.0 == board.key()) {
                return Some(score);
            }
        }
        let verdict = (board.halfmove_clock() == 0).then(|| self.tables.verdict(board))??;
        Some(verdict.score(LATER_WIN - ply as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    /// Four pieces, where whoever has more wins, and the sooner the higher the row moved to.
    #[derive(Debug)]
    struct ByMaterial;

    impl EndgameTables for ByMaterial {
        fn most_pieces(&self) -> usize {
            4
        }

        fn verdict(&self, board: &Board) -> Option<Verdict> {
            let lead =
                2 * board.occupied_by(board.turn()).len() as i32 - board.occupied().len() as i32;
            Some([Verdict::Loss, Verdict::Draw, Verdict::Win][(lead.signum() + 1) as usize])
        }

        fn rank_moves(&self, board: &Board, add: &mut dyn FnMut(Move, Verdict, u16)) {
            let verdict = self.verdict(board).unwrap();
            board.legal_moves().for_each(|mv| add(mv, verdict, 20 - u16::from(mv.to().row())));
        }
    }

    fn score(fen: &str, moves: &str) -> Option<i32> {
        let mut game = crate::Game::from_position(board(fen));
        game.play_text(moves).unwrap();
        Prober::new(Arc::new(ByMaterial)).score(&board(fen), game.position(), game.moves().len())
    }

    #[test]
    fn the_roots_moves_go_by_distance_and_later_ones_only_after_a_capture() {
        let root = "7k/8/8/8/8/8/8/KR6 w - - 7 30";
        assert_eq!([score(root, "Rb7"), score(root, "Rb2")], [Some(-11_986), Some(-11_981)]);
        assert_eq!(score(root, "Rb7 Kg8"), None);
        let five = "1n5k/8/8/8/8/8/P7/KR6 w";
        assert_eq!([score(five, "Rxb8+"), score(five, "a3")], [Some(-9999), None]);
    }

    #[test]
    fn a_right_to_castle_is_beyond_the_tables() {
        assert_eq!(score("4k3/7p/8/8/8/8/8/4K2R b K", "h6"), None);
        assert_eq!(score("4k3/7p/8/8/8/8/8/4K2R b -", "h6"), Some(0));
    }
}
