//! Ending a game early, when both players' own scores agree on how it will end.

use gameplay::{Outcome, Player};

/// Both players have to see a decisive lead for this many plies in a row.
const WINNING_PLIES: usize = 6;
/// Both have to see a level game for this many, and not before the second number have been played.
const LEVEL_PLIES: (usize, usize) = (12, 60);

/// When a game is given up. By default none is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Adjudication {
    /// The lead that wins.
    pub winning_lead: Option<i32>,
    /// The lead that is still level.
    pub level_lead: Option<i32>,
}

impl Adjudication {
    /// `leads` has the first side's lead as each ply's mover saw it, if it said.
    pub fn outcome(&self, leads: &[Option<i32>]) -> Option<Outcome> {
        let held_for = |plies: usize, holds: &dyn Fn(i32) -> bool| {
            leads.iter().rev().take_while(|lead| lead.is_some_and(holds)).count() >= plies
        };
        let has_won = |sign: i32| {
            self.winning_lead
                .is_some_and(|least| held_for(WINNING_PLIES, &|lead| sign * lead >= least))
        };
        let is_level = |most: i32| held_for(LEVEL_PLIES.0, &|lead| lead.abs() <= most);
        match (has_won(1), has_won(-1)) {
            (true, _) => Some(Outcome::Win(Player::First)),
            (_, true) => Some(Outcome::Win(Player::Second)),
            _ => (leads.len() >= LEVEL_PLIES.1 && self.level_lead.is_some_and(is_level))
                .then_some(Outcome::Draw),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(runs: &[(usize, Option<i32>)]) -> Option<Outcome> {
        let leads = runs.iter().flat_map(|&(plies, lead)| std::iter::repeat_n(lead, plies));
        let leads = Vec::from_iter(leads);
        assert_eq!(Adjudication::default().outcome(&leads), None);
        let adjudication = Adjudication { winning_lead: Some(500), level_lead: Some(10) };
        adjudication.outcome(&leads)
    }

    #[test]
    fn a_lead_wins_once_both_sides_have_seen_it_for_long_enough() {
        assert_eq!(outcome(&[(6, Some(500))]), Some(Outcome::Win(Player::First)));
        assert_eq!(outcome(&[(3, None), (6, Some(-900))]), Some(Outcome::Win(Player::Second)));
        assert_eq!(outcome(&[(9, Some(900)), (1, Some(499)), (5, Some(900))]), None);
        assert_eq!(outcome(&[(9, Some(900)), (1, None), (1, Some(900))]), None);
    }

    #[test]
    fn a_level_game_is_drawn_only_late() {
        assert_eq!(outcome(&[(59, Some(0))]), None);
        assert_eq!(outcome(&[(48, Some(90)), (12, Some(-10))]), Some(Outcome::Draw));
        assert_eq!(outcome(&[(70, Some(11)), (11, Some(0))]), None);
    }
}
