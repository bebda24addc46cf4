//! The wins and losses that are certain without a search.

use engine_kit::search::Bounds;
use engine_kit::search::score::{self, loss_in, win_in};

use super::state::State;
use super::threat::Threat;
use crate::{Position, Variant};

impl State {
    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds {
        if self.is_over() {
            return Bounds::exact(score::of_outcome(&self.board));
        }
        let bounds = self.bounds_by_threats();
        // After a pass, another would draw.
        if self.board.passes > 0 && bounds.upper < score::DRAW { Bounds::UNKNOWN } else { bounds }
    }

    #[inline(always)]
    fn bounds_by_threats(&self) -> Bounds {
        let (own, other) = (self.own(), self.other());
        if own.count(Threat::Five) > 0 {
            Bounds::exact(win_in(1))
        } else if other.count(Threat::Five) > 0 {
            if self.can_block() { Bounds::UNKNOWN } else { Bounds::exact(loss_in(2)) }
        } else if own.count(Threat::OpenFour) > 0 {
            Bounds::exact(win_in(3))
        } else if self.has_unanswerable_double_threat() {
            Bounds { lower: win_in(5), upper: self.quickest_win(5) }
        } else if self.cannot_stop_open_four() {
            Bounds::exact(loss_in(4))
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    fn can_block(&self) -> bool {
        let mut fives = self.prospects.points(!self.board.turn(), Threat::Five);
        match self.other().count(Threat::Five) {
            1 => self.own().possible_fouls() == 0 || fives.all(|cell| self.is_allowed(cell)),
            _ => !self.distant_blocks().is_empty(),
        }
    }

    /// The best score possible, if lines alone win no sooner than in `plies`. White can be quicker
    /// in renju, with a four whose block is one.
    #[inline(always)]
    fn quickest_win(&self, plies: usize) -> i32 {
        win_in(if self.board.rules().variant == Variant::Renju { 3 } else { plies })
    }

    /// Only a four could answer a double threat. Black's threes in renju may be false ones.
    #[inline(always)]
    fn has_unanswerable_double_threat(&self) -> bool {
        self.own().count(Threat::FourThree) + self.own().count(Threat::DoubleThree) > 0
            && !self.other().may_force()
            && !self.board.mover_is_restricted()
    }

    #[inline(always)]
    fn cannot_stop_open_four(&self) -> bool {
        // A single point can be taken, unless that is a foul.
        let always_stoppable = usize::from(self.own().possible_fouls() == 0);
        self.other().count(Threat::OpenFour) > always_stoppable
            && !self.own().may_force()
            && self
                .allowed(self.prospects.defences(!self.board.turn(), Threat::OpenFour))
                .is_empty()
    }
}
