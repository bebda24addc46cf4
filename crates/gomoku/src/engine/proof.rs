//! The moves of a proof: the attacker's by what they cost, and every defence that could hold.
//!
//! A move costs less the more it forces. Against a three, the defences are the points that stop it
//! and every counter-four; against a quiet move, every legal move. Mirror images share an entry, and
//! an attack is refuted at once where a blockade shows that no line can be completed.

use engine_kit::search::Stage;

use super::moves::Urgency;
use super::pattern::Pattern;
use super::state::State;
use super::threat::Threat;
use crate::{BLACK, Cell, CellSet, Position, Variant};

/// The end of every budget is kept for fours alone, which are quick to follow.
const KEPT_FOR_FOURS: u32 = 24;
const FOUR_THAT_BUILDS: u32 = 1;
const BARE_FOUR: u32 = 2;
const THREE: u32 = 2;
const QUIET_DEFENCE: u32 = 4;
const QUIET_BUILDER: u32 = 8;
const ANY_MOVE: u32 = 12;
/// With more points left, there is no use in looking for a blockade.
const BLOCKADE_VACANCIES: usize = 64;

impl State {
    /// See [`SearchState::attacks`](engine_kit::search::SearchState::attacks).
    pub(super) fn list_attacks(&self, budget: u32, mut add: impl FnMut(Cell, u32)) -> bool {
        let urgency = self.urgency();
        if self.is_over() || matches!(urgency, Urgency::Win(_) | Urgency::Block) {
            self.moves(Stage::Tactical).iter().for_each(|cell| add(cell, 0));
            return true;
        }
        if self.is_blockaded() {
            return true;
        }
        let spare = budget.saturating_sub(KEPT_FOR_FOURS);
        let cells =
            if spare < THREE { self.own_threats(Threat::may_force) } else { self.sound_moves() };
        let mut is_complete = spare >= THREE;
        for cell in cells {
            let strongest = self.prospects.strongest(cell, self.board.turn());
            let cost = cost(strongest, self.threat(cell), urgency);
            if strongest >= Pattern::Four || cost <= spare {
                add(cell, cost);
            } else {
                is_complete = false;
            }
        }
        is_complete
    }

    /// Every legal move that doesn't lose to the opponent's five or open four, or else any move.
    pub(super) fn sound_moves(&self) -> CellSet {
        match self.urgency() {
            Urgency::Free => self.allowed(self.board.stones.playable()),
            _ => self.moves(Stage::Tactical).union(&self.moves(Stage::Quiet)),
        }
    }

    /// Black's fouls spoil a blockade of White in renju.
    fn is_blockaded(&self) -> bool {
        let stones = &self.board.stones;
        stones.vacancies() <= BLOCKADE_VACANCIES
            && (self.board.rules().variant != Variant::Renju || self.board.turn() == BLACK)
            && stones.is_blockaded(5)
    }
}

fn cost(strongest: Pattern, threat: Threat, urgency: Urgency) -> u32 {
    match strongest {
        _ if threat == Threat::Four => BARE_FOUR,
        _ if strongest >= Pattern::Four => FOUR_THAT_BUILDS,
        Pattern::OpenThree | Pattern::WideThree => THREE,
        _ if urgency == Urgency::Defend => QUIET_DEFENCE,
        Pattern::OpenTwo | Pattern::WideTwo | Pattern::Three => QUIET_BUILDER,
        _ => ANY_MOVE,
    }
}
