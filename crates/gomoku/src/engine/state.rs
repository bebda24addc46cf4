use board_core::internal::cpu::Cpu;
use board_core::internal::search::score::MAX_ESTIMATE;
use board_core::internal::search::{Bounds, MAX_PLY, SearchState, Stage};
use board_core::internal::stones::{slot, tag};

use super::prospects::{Prospects, Totals, Undo};
use super::tables::surroundings;
use super::threat::Threat;
use super::weights;
use crate::{Board, Cell, CellSet, Position};

/// One thread's walk through the game tree.
#[derive(Debug)]
pub struct State {
    pub(super) board: Board,
    pub(super) prospects: Prospects,
    /// The surroundings of all stones, whether empty or not, and on the board or not.
    pub(super) nearby: CellSet,
    /// The points of the board.
    pub(super) points: CellSet,
    earlier: Vec<Frame>,
}

#[derive(Debug)]
struct Frame {
    board: Board,
    nearby: CellSet,
    /// `None` for a null move.
    stone: Option<Undo>,
}

impl State {
    #[inline(always)]
    pub(super) fn own(&self) -> &Totals {
        self.prospects.totals(self.board.turn())
    }

    #[inline(always)]
    pub(super) fn other(&self) -> &Totals {
        self.prospects.totals(!self.board.turn())
    }

    /// The mover's threat at an empty point.
    #[inline(always)]
    pub(super) fn threat(&self, cell: Cell) -> Threat {
        self.prospects.worth(cell, self.board.turn()).threat
    }

    /// Whether an empty point is no foul for the mover.
    #[inline(always)]
    pub(super) fn is_allowed(&self, cell: Cell) -> bool {
        match self.threat(cell) {
            Threat::Foul => false,
            Threat::Suspect => self.board.foul_at(cell).is_none(),
            _ => true,
        }
    }

    /// Whether the opponent is about to make a five or an open four.
    #[inline(always)]
    fn is_threatened(&self) -> bool {
        self.other().count(Threat::Five) + self.other().count(Threat::OpenFour) > 0
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        let playable = self.board.stones.count_playable();
        playable <= self.own().possible_fouls() && self.board.outcome().is_some()
    }
}

impl<C: Cpu> SearchState<Board, C> for State {
    fn new(root: &Board, _: C) -> Self {
        let stones = root.stones.occupied().iter();
        Self {
            board: *root,
            prospects: Prospects::new(root),
            nearby: stones.fold(CellSet::EMPTY, |nearby, cell| nearby.union(surroundings(cell))),
            points: CellSet::all(root.stones.grid()),
            earlier: Vec::with_capacity(MAX_PLY),
        }
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell) {
        let (mover, wins) = (self.board.turn(), self.threat(cell) == Threat::Five);
        let stone = Some(self.prospects.place(cell, mover));
        self.earlier.push(Frame { board: self.board, nearby: self.nearby, stone });
        self.nearby = self.nearby.union(surroundings(cell));
        self.board.stones.play_judged(cell, wins);
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(Frame { board, nearby, stone }) = self.earlier.pop() {
            (self.board, self.nearby) = (board, nearby);
            if let Some(undo) = &stone {
                self.prospects.take_back(undo);
            }
        }
    }

    #[inline(always)]
    fn push_null(&mut self) -> bool {
        let is_safe = !self.is_threatened();
        if is_safe {
            self.earlier.push(Frame { board: self.board, nearby: self.nearby, stone: None });
            self.board.stones.pass();
        }
        is_safe
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        weights::score(self.own().strength, self.other().strength)
            .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, mut add: impl FnMut(Cell, i32)) {
        let mover = self.board.turn();
        let worth = |cell, side| self.prospects.worth(cell, side);
        for cell in self.moves(stage) {
            add(cell, weights::order(worth(cell, mover), worth(cell, !mover)));
        }
    }

    #[inline(always)]
    fn tag(&self, cell: Cell) -> u16 {
        tag(cell)
    }

    #[inline(always)]
    fn untag(&mut self, tag: u16) -> Option<Cell> {
        self.board.stones.untag(tag).filter(|&cell| self.is_allowed(cell))
    }

    #[inline(always)]
    fn history_slot(&self, cell: Cell) -> usize {
        slot(cell)
    }

    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        self.bounds()
    }

    #[inline(always)]
    fn moves_left(&self) -> Option<u32> {
        Some(self.board.stones.count_playable() as u32)
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        self.is_threatened()
    }

    #[inline(always)]
    fn exchange_at_least(&self, cell: Cell, threshold: i32) -> bool {
        threshold <= 0 && !self.only_delays(cell)
    }

    #[inline(always)]
    fn is_tactical(&self, cell: Cell) -> bool {
        self.is_tactical_move(cell)
    }
}
