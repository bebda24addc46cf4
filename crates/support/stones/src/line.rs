//! Unbroken runs of stones, and those that win.

use super::Stones;
use board_core::{Cell, CellSet, Direction, Player};

/// The run of stones that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    shortest: u8,
    longest: u8,
}

impl Goal {
    /// This many in a row, or more.
    #[inline(always)]
    pub const fn at_least(length: u8) -> Self {
        Self { shortest: length, longest: u8::MAX }
    }

    /// This many in a row, and no more.
    #[inline(always)]
    pub const fn exactly(length: u8) -> Self {
        Self { shortest: length, longest: length }
    }

    /// Whether a run of this length wins.
    #[inline(always)]
    pub(crate) const fn is_met_by(self, length: u8) -> bool {
        self.shortest <= length && length <= self.longest
    }
}

impl Stones {
    /// The length of the player's run along the axis, were the cell theirs.
    #[inline(always)]
    pub(super) fn run(&self, cell: Cell, axis: Direction, player: Player) -> u8 {
        let own = self.of(player);
        let reach = |way| self.grid.ray(cell, way).take_while(|&next| own.contains(next)).count();
        (1 + reach(axis) + reach(axis.opposite())) as u8
    }

    /// Whether the player's stone on this cell reaches the goal.
    #[inline(always)]
    pub fn completes_line(&self, cell: Cell, player: Player, goal: Goal) -> bool {
        Direction::AXES.into_iter().any(|axis| goal.is_met_by(self.run(cell, axis, player)))
    }

    /// The player's stones that lie in a run that reaches the goal.
    pub fn lines(&self, player: Player, goal: Goal) -> CellSet {
        self.of(player).iter().filter(|&cell| self.completes_line(cell, player, goal)).collect()
    }

    /// The stones with which the winner reached their goal, if there are any.
    pub fn winning_line(&self, goals: [Goal; 2]) -> CellSet {
        self.winner.map_or(CellSet::EMPTY, |winner| self.lines(winner, goals[winner.index()]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, goal: Goal) -> String {
        format!("{:?}", Stones::parse(text, 1..=22).unwrap().lines(Player::First, goal))
    }

    #[test]
    fn an_exact_goal_ignores_longer_runs() {
        assert_eq!(lines("XXXX.XXX O", Goal::exactly(3)), "{f1, g1, h1}");
        assert_eq!(lines("XXXX.XXO O", Goal::at_least(3)), "{a1, b1, c1, d1}");
    }

    #[test]
    fn runs_follow_both_diagonals_and_never_wrap() {
        assert_eq!(lines("X.X/.X./X.X O", Goal::at_least(3)), "{a1, c1, b2, a3, c3}");
        let dots = ".".repeat(20);
        assert_eq!(lines(&format!("XX{dots}/{dots}XX O"), Goal::at_least(3)), "{}");
    }
}
