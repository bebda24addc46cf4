//! Unbroken runs of stones, and those that win.

use super::Stones;
use board_core::{Cell, CellSet, Direction, Player};

/// The run of stones that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    shortest: u8,
    longest: u8,
    can_be_blocked: bool,
}

impl Goal {
    /// This many in a row, or more.
    #[inline(always)]
    pub const fn at_least(length: u8) -> Self {
        Self { shortest: length, longest: u8::MAX, can_be_blocked: false }
    }

    /// This many in a row, and no more.
    #[inline(always)]
    pub const fn exactly(length: u8) -> Self {
        Self { shortest: length, longest: length, can_be_blocked: false }
    }

    /// The same, but the shortest run is not enough between two opposing stones.
    #[inline(always)]
    #[must_use]
    pub const fn unless_blocked(self) -> Self {
        Self { can_be_blocked: true, ..self }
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
        Direction::AXES.into_iter().any(|axis| {
            let run = self.run(cell, axis, player);
            let is_void = || goal.can_be_blocked && self.is_blocked(cell, axis, player);
            goal.is_met_by(run) && !(run == goal.shortest && is_void())
        })
    }

    /// Whether opposing stones touch both ends of that run. The edge is no stone.
    #[cold]
    fn is_blocked(&self, cell: Cell, axis: Direction, player: Player) -> bool {
        [axis, axis.opposite()].into_iter().all(|way| {
            let end = self.grid.ray(cell, way).find(|&next| !self.of(player).contains(next));
            end.is_some_and(|end| self.of(!player).contains(end))
        })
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
