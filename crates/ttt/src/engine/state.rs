use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{self, DRAW, MAX_ESTIMATE, loss_in, win_in};
use engine_kit::search::{Bounds, MAX_PLY, SearchState, Stage};

use super::windows::{Promise, Windows};
use crate::{Board, Cell, Position};

/// How far past the horizon double threats are followed.
const QUIESCENCE_PLIES: u32 = 6;
/// Makes a cell's weight count for more than its history.
const ORDER_SCALE: i32 = 256;

/// In a proof, a move that threatens nothing costs as much as this many that do.
const QUIET_COST: u32 = 3;

/// One thread's walk through the game tree.
#[derive(Debug)]
pub struct State {
    board: Board,
    pub(super) windows: Windows,
    /// Each earlier position, with the move made in it.
    earlier: Vec<(Board, Cell)>,
}

impl State {
    /// The promise of all windows to the mover, and to the opponent.
    #[inline(always)]
    fn totals(&self) -> [Promise; 2] {
        [self.board.turn(), !self.board.turn()].map(|side| self.windows.total(side))
    }

    /// The promise of a cell to the mover, and to the opponent.
    #[inline(always)]
    fn promises(&self, cell: Cell) -> [Promise; 2] {
        [self.board.turn(), !self.board.turn()].map(|side| self.windows.at(cell, side))
    }

    /// The stage of an empty cell, or `None` if another is sure to be at least as good.
    #[inline(always)]
    fn stage(&self, cell: Cell) -> Option<Stage> {
        let ([own, other], [own_here, other_here]) = (self.totals(), self.promises(cell));
        if own.wins > 0 {
            (own_here.wins > 0).then_some(Stage::Tactical)
        } else if other.wins > 0 {
            (other_here.wins > 0).then_some(Stage::Tactical)
        } else if own_here.threats > 1 || other_here.threats > 1 {
            Some(Stage::Tactical)
        } else {
            let matters = own_here.weight + other_here.weight > 0;
            (matters || own.weight + other.weight == 0).then_some(Stage::Quiet)
        }
    }

    #[inline(always)]
    fn order(&self, cell: Cell) -> i32 {
        let [own, other] = self.promises(cell);
        ORDER_SCALE * (3 * own.weight + 2 * other.weight)
    }

    /// The legal moves, without those for which another is sure to be at least as good.
    fn sound_moves(&self) -> impl Iterator<Item = Cell> {
        self.board.legal_moves().filter(|&cell| self.stage(cell).is_some())
    }

    /// Whether the opponent could win in each of two cells.
    #[inline(always)]
    fn faces_two_wins(&self) -> bool {
        let wins = |&cell: &Cell| self.promises(cell)[1].wins > 0;
        self.totals()[1].wins > 1 && self.board.legal_moves().filter(wins).nth(1).is_some()
    }
}

impl<C: Cpu> SearchState<Board, C> for State {
    fn new(root: &Board, _: C) -> Self {
        Self { board: *root, windows: Windows::new(root), earlier: Vec::with_capacity(MAX_PLY) }
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell) {
        let wins = self.promises(cell)[0].wins > 0;
        self.earlier.push((self.board, cell));
        self.windows.change_marks(cell, self.board.turn(), 1);
        self.board.stones.play_judged(cell, wins);
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some((board, cell)) = self.earlier.pop() {
            self.board = board;
            self.windows.change_marks(cell, board.turn(), -1);
        }
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        let [own, other] = self.totals();
        (own.weight - other.weight).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, mut add: impl FnMut(Cell, i32)) {
        if let Stage::Quiescence { plies } = stage
            && (plies >= QUIESCENCE_PLIES || self.totals()[0].threats < 2)
        {
            return;
        }
        for cell in self.board.legal_moves() {
            let belongs = match stage {
                Stage::Quiescence { .. } => self.promises(cell)[0].threats > 1,
                _ => self.stage(cell) == Some(stage),
            };
            if belongs {
                add(cell, self.order(cell));
            }
        }
    }

    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        let [own, other] = self.totals();
        if self.board.outcome().is_some() {
            Bounds::exact(score::of_outcome(&self.board))
        } else if own.wins > 0 {
            Bounds::exact(win_in(1))
        } else if self.faces_two_wins() {
            Bounds::exact(loss_in(2))
        } else {
            // A side with no live window can't win.
            Bounds {
                lower: if other.weight == 0 { DRAW } else { Bounds::UNKNOWN.lower },
                upper: if own.weight == 0 { DRAW } else { Bounds::UNKNOWN.upper },
            }
        }
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        self.totals()[1].wins > 0
    }

    #[inline(always)]
    fn is_tactical(&self, cell: Cell) -> bool {
        self.stage(cell) == Some(Stage::Tactical)
    }

    #[inline(always)]
    fn moves_left(&self) -> Option<u32> {
        Some(self.board.count_moves() as u32)
    }

    #[inline(always)]
    fn history_slot(&self, cell: Cell) -> usize {
        stones::slot(cell)
    }

    #[inline(always)]
    fn tag(&self, cell: Cell) -> u16 {
        stones::tag(cell)
    }

    #[inline(always)]
    fn untag(&mut self, tag: u16) -> Option<Cell> {
        self.board.stones.untag(tag)
    }

    fn proof_key(&self) -> u64 {
        self.board.stones.symmetric_key(self.board.rules().in_a_row)
    }

    /// A move that wins or must be made is free, and one that threatens to win is cheap.
    fn attacks(&mut self, _budget: u32, mut add: impl FnMut(Cell, i32, u32)) -> bool {
        let is_forced = self.totals().iter().any(|total| total.wins > 0);
        if is_forced || !self.board.stones.is_blockaded(self.board.rules().in_a_row) {
            for cell in self.sound_moves() {
                let cost = match self.promises(cell)[0].threats {
                    _ if is_forced => 0,
                    0 => QUIET_COST,
                    _ => 1,
                };
                add(cell, self.order(cell), cost);
            }
        }
        true
    }

    fn defences(&mut self, mut add: impl FnMut(Cell, i32)) {
        self.sound_moves().for_each(|cell| add(cell, self.order(cell)));
    }
}
