use std::cell::OnceCell;

use board_core::internal::cpu::Cpu;
use engine_kit::search::{Bounds, MAX_PLY, SearchState, Stage};
use stones::{slot, tag};

use super::class::Class;
use super::evaluation::Evaluator;
use super::inputs::{self, POLICY_TERMS, Situation, Zones};
use super::prospects::{Prospects, Totals, Undo};
use super::tables::surroundings;
use super::threat::Threat;
use crate::{Board, Cell, CellSet, PASS, Position};

/// One thread's walk through the game tree.
#[derive(Debug)]
pub struct State {
    pub(super) board: Board,
    pub(super) prospects: Prospects,
    /// The surroundings of all stones, whether empty or not, and on the board or not.
    pub(super) nearby: CellSet,
    /// The points of the board.
    pub(super) points: CellSet,
    pub(super) zones: Zones,
    /// The tactical moves, which are asked about again and again.
    pub(super) tactical: OnceCell<CellSet>,
    last_moves: [Cell; 2],
    evaluator: Evaluator,
    earlier: Vec<Frame>,
}

#[derive(Debug)]
struct Frame {
    board: Board,
    nearby: CellSet,
    tactical: OnceCell<CellSet>,
    last_moves: [Cell; 2],
    /// `None` for a pass or a null move.
    stone: Option<Undo>,
}

impl State {
    pub(super) fn at(root: &Board) -> Self {
        let stones = root.stones.occupied().iter();
        Self {
            board: *root,
            prospects: Prospects::new(root),
            nearby: stones.fold(CellSet::EMPTY, |nearby, cell| nearby.union(surroundings(cell))),
            points: CellSet::all(root.stones.grid()),
            zones: inputs::zones(root),
            tactical: OnceCell::new(),
            last_moves: [PASS; 2],
            evaluator: Evaluator::new(),
            earlier: Vec::with_capacity(MAX_PLY),
        }
    }

    /// An empty point's class for the mover, and for the opponent.
    #[inline(always)]
    pub(super) fn classes(&self, cell: Cell) -> [Class; 2] {
        let (mover, class) = (self.board.turn(), |side| self.prospects.worth(cell, side).class);
        [class(mover), class(!mover)]
    }

    #[inline(always)]
    pub(super) fn situation(&self) -> Situation {
        Situation { is_threatened: self.is_threatened(), last_moves: self.last_moves }
    }

    /// The entries of the policy for a move to an empty point.
    #[inline(always)]
    pub(super) fn policy_entries(&self, situation: Situation, cell: Cell) -> [usize; POLICY_TERMS] {
        situation.policy_entries(cell, self.zones[slot(cell)], self.classes(cell))
    }

    #[inline(always)]
    fn order(&self, situation: Situation, cell: Cell) -> i32 {
        self.evaluator.weights.order(self.policy_entries(situation, cell))
    }

    /// Keeps what `pop` will need.
    #[inline(always)]
    fn leave_by(&mut self, cell: Cell, stone: Option<Undo>) {
        let Self { board, nearby, last_moves, .. } = *self;
        let tactical = std::mem::take(&mut self.tactical);
        self.earlier.push(Frame { board, nearby, tactical, last_moves, stone });
        self.last_moves = [cell, last_moves[0]];
    }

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
    pub(super) fn is_threatened(&self) -> bool {
        self.other().count(Threat::Five) + self.other().count(Threat::OpenFour) > 0
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.board.stones.count_playable() == 0
    }

    #[inline(always)]
    fn must_pass(&self) -> bool {
        let playable = self.board.stones.count_playable();
        playable <= self.own().possible_fouls() && self.board.forced_pass().is_some()
    }
}

impl<C: Cpu> SearchState<Board, C> for State {
    fn new(root: &Board, _: C) -> Self {
        Self::at(root)
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell) {
        if cell == PASS {
            self.leave_by(PASS, None);
            return self.board.play_unchecked(PASS);
        }
        let (mover, wins) = (self.board.turn(), self.threat(cell) == Threat::Five);
        let stone = Some(self.prospects.place(cell, mover));
        self.leave_by(cell, stone);
        self.nearby = self.nearby.union(surroundings(cell));
        self.board.stones.play_judged(cell, wins);
        self.board.passes = 0;
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(Frame { board, nearby, tactical, last_moves, stone }) = self.earlier.pop() {
            (self.board, self.nearby) = (board, nearby);
            (self.tactical, self.last_moves) = (tactical, last_moves);
            if let Some(undo) = &stone {
                self.prospects.take_back(undo);
                self.evaluator.rewind(&self.prospects);
            }
        }
    }

    #[inline(always)]
    fn push_null(&mut self) -> bool {
        let is_safe = !self.is_threatened();
        if is_safe {
            self.leave_by(PASS, None);
            self.board.stones.pass();
            self.board.passes = 0;
        }
        is_safe
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        let last_stone = self.earlier.last().and_then(|frame| frame.stone.as_ref());
        let parents = last_stone.map_or(0, |undo| undo.changes);
        self.evaluator.score(&self.board, &self.prospects, &self.zones, parents)
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, mut add: impl FnMut(Cell, i32)) {
        let situation = self.situation();
        for cell in self.moves(stage) {
            add(cell, self.order(situation, cell));
        }
        if stage == Stage::Quiet && self.must_pass() {
            add(PASS, 0);
        }
    }

    #[inline(always)]
    fn tag(&self, cell: Cell) -> u16 {
        tag(cell)
    }

    #[inline(always)]
    fn untag(&mut self, tag: u16) -> Option<Cell> {
        let point = self.board.stones.untag(tag).filter(|&cell| self.is_allowed(cell));
        point.or_else(|| (tag == stones::tag(PASS) && self.must_pass()).then_some(PASS))
    }

    #[inline(always)]
    fn history_slot(&self, cell: Cell) -> usize {
        slot(cell)
    }

    #[inline(always)]
    fn detailed_slot(&self, cell: Cell) -> usize {
        if cell == PASS { 0 } else { self.threat(cell) as usize * stones::SLOTS + slot(cell) }
    }

    #[inline(always)]
    fn key_after(&self, cell: Cell) -> Option<u64> {
        Some(self.board.key() ^ self.board.stones.key_change(cell))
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

    /// Threes are too many to be followed for free.
    #[inline(always)]
    fn deserves_extension(&self) -> bool {
        self.other().count(Threat::Five) > 0
    }

    #[inline(always)]
    fn exchange_at_least(&self, cell: Cell, threshold: i32) -> bool {
        threshold <= 0 && !self.only_delays(cell)
    }

    #[inline(always)]
    fn is_tactical(&self, cell: Cell) -> bool {
        cell != PASS && self.is_tactical_move(cell)
    }

    fn proof_key(&self) -> u64 {
        self.board.stones.symmetric_key(self.board.rules_code())
    }

    fn attacks(&mut self, budget: u32, mut add: impl FnMut(Cell, i32, u32)) -> bool {
        self.list_attacks(budget, |cell, cost| add(cell, self.order(self.situation(), cell), cost))
    }

    fn defences(&mut self, mut add: impl FnMut(Cell, i32)) {
        self.sound_moves().iter().for_each(|cell| add(cell, self.order(self.situation(), cell)));
        // Under a threat, a pass can only hold by being the second.
        let may_hold = !self.is_threatened() || self.board.passes > 0 || self.must_pass();
        if may_hold && !self.is_over() && self.board.bar_to_pass().is_none() {
            add(PASS, i32::MIN);
        }
    }
}
