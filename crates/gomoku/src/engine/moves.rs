//! The moves worth trying, which threats narrow down.

use engine_kit::search::Stage;

use super::state::State;
use super::threat::Threat;
use crate::{BLACK, Cell, CellSet, Position, Variant};

/// How far past the horizon a run of fours is followed.
const QUIESCENCE_PLIES: u32 = 24;
/// With so few points left a search may reach the end, and must not have overlooked a distant one.
const ENDGAME_VACANCIES: usize = 24;

/// The most urgent thing on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    /// The mover wins with a five or an open four.
    Win(Threat),
    /// The opponent has a four.
    Block,
    /// The opponent can make an open four, so anything but a defence or a four loses.
    Defend,
    Free,
}

impl State {
    /// The legal moves of a stage.
    #[inline(always)]
    pub(super) fn moves(&self, stage: Stage) -> CellSet {
        if self.board.stones.count_playable() == 0 {
            return CellSet::EMPTY;
        }
        match stage {
            Stage::Tactical => *self.tactical_moves(),
            Stage::Quiet => self.quiet_moves(),
            Stage::Quiescence { plies: QUIESCENCE_PLIES.. } => CellSet::EMPTY,
            Stage::Quiescence { .. } => self.promising_fours(),
        }
    }

    #[inline(always)]
    pub(super) fn is_tactical_move(&self, cell: Cell) -> bool {
        match self.urgency() {
            Urgency::Free => is_double_threat(self.threat(cell)),
            _ => self.tactical_moves().contains(cell),
        }
    }

    /// Whether the move is a four that puts off a defence. Like a capture that loses material, it
    /// is worth trying past the horizon only when all else fails.
    #[inline(always)]
    pub(super) fn only_delays(&self, cell: Cell) -> bool {
        self.urgency() == Urgency::Defend
            && self.threat(cell).may_force()
            && !self.is_tactical_move(cell)
    }

    #[inline(always)]
    pub(super) fn urgency(&self) -> Urgency {
        if self.own().count(Threat::Five) > 0 {
            Urgency::Win(Threat::Five)
        } else if self.other().count(Threat::Five) > 0 {
            Urgency::Block
        } else if self.own().count(Threat::OpenFour) > 0 {
            Urgency::Win(Threat::OpenFour)
        } else if self.other().count(Threat::OpenFour) > 0 {
            Urgency::Defend
        } else {
            Urgency::Free
        }
    }

    #[inline(always)]
    fn tactical_moves(&self) -> &CellSet {
        self.tactical.get_or_init(|| self.find_tactical_moves())
    }

    fn find_tactical_moves(&self) -> CellSet {
        let mover = self.board.turn();
        match self.urgency() {
            Urgency::Win(threat) => self.prospects.points(mover, threat).collect(),
            Urgency::Block => {
                let fives: CellSet = self.prospects.points(!mover, Threat::Five).collect();
                self.allowed(fives.union(&self.distant_blocks()))
            }
            Urgency::Defend => self
                .allowed(self.prospects.defences(!mover, Threat::OpenFour))
                .union(&self.own_threats(|threat| threat == Threat::FourThree)),
            Urgency::Free => self.own_threats(is_double_threat),
        }
    }

    #[inline(always)]
    fn quiet_moves(&self) -> CellSet {
        let stones = &self.board.stones;
        let candidates = match self.urgency() {
            Urgency::Win(_) | Urgency::Block => CellSet::EMPTY,
            Urgency::Defend => self.own_threats(Threat::may_force),
            Urgency::Free if stones.vacancies() <= ENDGAME_VACANCIES => {
                self.allowed(stones.playable())
            }
            Urgency::Free if self.nearby.is_empty() => CellSet::from_iter([stones.grid().centre()]),
            Urgency::Free => {
                self.allowed(self.nearby.intersection(&self.points).difference(&stones.occupied()))
            }
        };
        let tactical = self.tactical_moves();
        if candidates.is_empty() && tactical.is_empty() {
            return self.board.open_points();
        }
        candidates.difference(tactical)
    }

    /// In caro, the points at which one stone stops every five, if only by closing its other end.
    #[inline(always)]
    pub(super) fn distant_blocks(&self) -> CellSet {
        match self.board.rules().variant {
            Variant::Caro | Variant::CaroExact => {
                self.prospects.defences(!self.board.turn(), Threat::Five)
            }
            _ => CellSet::EMPTY,
        }
    }

    /// The fours that may lead somewhere. In renju any of White's may be one that can't be blocked.
    #[inline(always)]
    fn promising_fours(&self) -> CellSet {
        let is_trap = self.board.turn() != BLACK && self.other().possible_fouls() > 0;
        let least = if is_trap { Threat::Four } else { Threat::FourAndMore };
        self.own_threats(|threat| least <= threat && threat <= Threat::Five)
    }

    /// The mover's legal moves that make a threat of this kind.
    #[inline(always)]
    pub(super) fn own_threats(&self, is_wanted: impl Fn(Threat) -> bool) -> CellSet {
        let threats = self.prospects.threats(self.board.turn());
        threats
            .filter(|&(cell, threat)| is_wanted(threat) && self.is_allowed(cell))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// These empty points, without the mover's fouls.
    #[inline(always)]
    pub(super) fn allowed(&self, mut cells: CellSet) -> CellSet {
        if self.own().possible_fouls() > 0 {
            for (cell, _) in self.prospects.threats(self.board.turn()) {
                if cells.contains(cell) && !self.is_allowed(cell) {
                    cells.remove(cell);
                }
            }
        }
        cells
    }
}

#[inline(always)]
fn is_double_threat(threat: Threat) -> bool {
    matches!(threat, Threat::DoubleThree | Threat::FourThree)
}
