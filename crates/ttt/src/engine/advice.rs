//! Tic-tac-toe for the levels and the coach.

use engine_kit::advice::threats::{after, positions, prevents, stops_win, threatened_wins, wins};
use engine_kit::advice::{Advise, Concession, Motif, MotifKind, Reason};

use crate::{Board, Cell, Position, Rules};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [4, 10, 16, 23, 30, 40, 52, 63, 78];
    const CASUAL_LEVEL: u8 = 5;

    /// Two plies see everything on 3x3, so its levels differ in how often they look that far.
    /// Level 3 needs less skill than 2 to do better, as it never overlooks a loss in one.
    fn skills(&self) -> [u8; 9] {
        if self.rules() == Rules::default() {
            [4, 20, 10, 28, 38, 41, 44, 48, 78]
        } else {
            Self::SKILLS
        }
    }

    fn level_scale(&self) -> i32 {
        105
    }

    fn is_plausible(&self, cell: Cell) -> bool {
        self.stones.is_near_play(cell)
    }

    fn with_turn_passed(&self) -> Option<Self> {
        let mut passed = *self;
        passed.stones.pass();
        Some(passed)
    }

    fn reasons(&self, cell: Cell) -> Vec<Reason> {
        let length = self.rules().in_a_row;
        Reason::those_that_hold([
            (Reason::StopsLine(length), stops_win(self, cell)),
            (Reason::StopsDoubleThreat, prevents(self, cell, |_, wins| wins.len() > 1)),
            (Reason::ThreatensLine(length), !threatened_wins(&after(self, cell)).is_empty()),
        ])
    }

    fn concessions(&self, line: &[Cell], better: &[Cell]) -> Vec<Concession> {
        self.stones.concessions(line[0], better[0], self.rules().in_a_row)
    }

    fn motifs(&self, line: &[Cell]) -> Vec<Motif> {
        let (boards, mut only_threats) = (positions(self, line), true);
        if boards.get(1).is_some_and(|next| !next.winning_line().is_empty()) {
            return vec![Motif::new(MotifKind::Line, 0, [line[0]])];
        }
        for ply in (0..line.len()).step_by(2) {
            let (next, threats) = (&boards[ply + 1], threatened_wins(&boards[ply + 1]));
            if threats.len() > 1 && wins(next).next().is_none() {
                let fork = Motif::new(MotifKind::Fork, ply, [line[ply]].into_iter().chain(threats));
                let run = Motif::new(MotifKind::WinByThreats, 0, [line[0]]);
                return [fork]
                    .into_iter()
                    .chain((ply > 0 && only_threats).then_some(run))
                    .collect();
            }
            only_threats &= !threats.is_empty();
        }
        Vec::new()
    }
}
