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
        let (own, other) = (self.own(), self.other());
        if own.count(Threat::Five) > 0 {
            Bounds::exact(win_in(1))
        } else if other.count(Threat::Five) > 0 {
            if self.can_block() { Bounds::UNKNOWN } else { Bounds::exact(loss_in(2)) }
        } else if own.count(Threat::OpenFour) > 0 {
            Bounds { lower: win_in(3), upper: self.quickest_win(3) }
        } else if self.has_unanswerable_double_threat() {
            Bounds { lower: win_in(5), upper: self.quickest_win(5) }
        } else if self.cannot_stop_open_four() {
            // Black's move may leave nothing but fouls for the next.
            let soonest = if self.board.mover_is_restricted() { 2 } else { 4 };
            Bounds { lower: loss_in(soonest), upper: loss_in(4) }
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    fn can_block(&self) -> bool {
        let mut fives = self.prospects.points(!self.board.turn(), Threat::Five);
        self.other().count(Threat::Five) == 1
            && (self.own().possible_fouls() == 0 || fives.all(|cell| self.is_allowed(cell)))
    }

    /// The best score possible, if lines alone win no sooner than in `plies`. White can be quicker
    /// in renju, by leaving Black only fouls or with a four whose block is one.
    #[inline(always)]
    fn quickest_win(&self, plies: usize) -> i32 {
        if self.other().possible_fouls() + 1 >= self.board.stones.vacancies() {
            win_in(1)
        } else if self.board.rules().variant == Variant::Renju {
            win_in(3)
        } else {
            win_in(plies)
        }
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
            && self.allowed(self.prospects.defences(!self.board.turn())).is_empty()
    }
}
