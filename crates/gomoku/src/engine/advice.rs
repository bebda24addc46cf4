//! Gomoku for the levels and the coach.

mod attack;
mod motifs;

use engine_kit::advice::threats::{
    after, can_threaten, prevents, stops_win, threatened_wins, wins,
};
use engine_kit::advice::{Advise, Concession, Motif, Reason};

use self::attack::Attack;
use crate::{Board, Cell, PASS, Position, Variant};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [7, 12, 16, 21, 26, 31, 36, 42, 67];
    const CASUAL_LEVEL: u8 = 6;
    const NODES_A_SECOND: u64 = 900_000;

    fn level_scale(&self) -> i32 {
        270
    }

    fn is_plausible(&self, cell: Cell) -> bool {
        // Renju begins in the centre.
        match self.rules().variant == Variant::Renju && self.stones.occupied().is_empty() {
            true => cell == self.stones.grid().centre(),
            false => cell == PASS || self.stones.is_near_play(cell),
        }
    }

    fn with_turn_passed(&self) -> Option<Self> {
        let mut passed = *self;
        passed.stones.pass();
        Some(passed)
    }

    fn reasons(&self, cell: Cell) -> Vec<Reason> {
        let next = after(self, cell);
        let has_three = |board: &Self| can_threaten(board, is_open_four);
        let makes_three = next.with_turn_passed().is_some_and(|it| has_three(&it));
        let mut reasons = Reason::those_that_hold([
            (Reason::StopsLine(5), stops_win(self, cell)),
            (Reason::StopsOpenFour, prevents(self, cell, is_open_four)),
            (Reason::MakesFour, threatened_wins(&next).len() > wins(self).count()),
            (Reason::MakesOpenThree, makes_three && !has_three(self)),
        ]);
        reasons.extend(motifs::stopped(self, cell).map(Reason::Stops));
        reasons.extend(motifs::threatened(self, cell).map(Reason::Threatens));
        reasons
    }

    fn motifs(&self, line: &[Cell]) -> Vec<Motif> {
        motifs::of(self, line)
    }

    fn concessions(&self, line: &[Cell], better: &[Cell]) -> Vec<Concession> {
        let (cells, mut found) = ([line[0], better[0]], Vec::new());
        if cells.contains(&PASS) {
            return found;
        }
        let [fives, otherwise] = cells.map(|cell| Attack::of(self, cell).fives);
        // A four that the better line plays too is only early.
        if let (&[block], []) = (fives.as_slice(), otherwise.as_slice())
            && !better.iter().step_by(2).any(|&it| it == line[0])
        {
            found.push(Concession::SpentFour(block));
        }
        let threes = cells.map(|cell| {
            let next = after(self, cell);
            attack::supported(&next, 2).filter(|&it| Attack::of(&next, it).threes > 0).count()
        });
        if threes[0] >= threes[1] + 2 {
            found.push(Concession::TheirThrees(threes));
        }
        found.extend(self.stones.concessions(line[0], better[0], 5));
        found
    }

    fn achieves(&self, cell: Cell, reason: &Reason) -> bool {
        let reasons = self.reasons(cell);
        match reason {
            // A four puts off the opponent's plans, which may be met after it.
            Reason::Stops(_) | Reason::StopsOpenFour if reasons.contains(&Reason::MakesFour) => {
                true
            }
            Reason::Threatens(_) => reasons.iter().any(Reason::is_threat),
            _ => reason.is_among(&reasons),
        }
    }
}

/// Whether the side that has just moved has an open four, with these points to make five.
fn is_open_four(board: &Board, fives: &[Cell]) -> bool {
    attack::is_open_four(board, !board.turn(), fives)
}
