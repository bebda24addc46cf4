//! The result at the root, and the line that leads to it.

use engine_kit::search::SearchState;

use super::node::{Answer, Candidate, MAX_BUDGET, Prover};
use crate::supervisor::{Halted, NodeCounter, Supervisor};
use crate::transposition::TranspositionTable;
use crate::{Game, Outcome, Player, Searchable};

/// A result, and a move that keeps it, unless the game is over or lost.
type Decision<M> = (Outcome, Option<M>);

/// The first move of a proved win, and the best play that follows.
pub(super) fn winning_line<P: Searchable>(
    game: &Game<P>,
    winner: Player,
    first_move: Option<P::Move>,
    without_tables: u32,
    tt: &TranspositionTable,
    supervisor: &Supervisor<'_>,
) -> Vec<P::Move> {
    let (mut game, mut line, mut next) = (game.clone(), Vec::new(), first_move);
    while let Some(mv) = next.filter(|&mv| game.play_on(mv).is_ok()) {
        line.push(mv);
        if game.outcome().is_some() {
            break;
        }
        // Each position is a new root, since the line is history to it and may outgrow a state.
        let mut prover = Prover::new(&game, tt, NodeCounter::new(supervisor, None));
        (prover.attacker, prover.without_tables) = (winner, without_tables);
        let found =
            if prover.is_attacking() { prover.quickest_attack() } else { prover.longest_defence() };
        next = found.unwrap_or_else(|Halted| prover.recalled_move());
        prover.counter.report();
    }
    line
}

impl<P: Searchable> Prover<'_, P> {
    /// The result, unless even the greatest budget leaves it open.
    pub(super) fn decide(&mut self) -> Result<Option<Decision<P::Move>>, Halted> {
        let mover = self.state.position().turn();
        if let Some(outcome) = self.state.position().outcome() {
            return Ok(Some((outcome, None)));
        }
        let (mut may_win, mut safe_move) = (true, None);
        for budget in 0..=MAX_BUDGET {
            // A small ending can run through every budget before its allowance is spent.
            if budget > MAX_BUDGET / 2 {
                self.without_tables = 0;
            }
            if may_win {
                self.attacker = mover;
                match self.attack(budget)? {
                    (Answer::Won(_), mv) => return Ok(Some((Outcome::Win(mover), mv))),
                    (answer, _) => may_win = answer == Answer::Open,
                }
            }
            if safe_move.is_none() {
                self.attacker = !mover;
                match self.try_moves(budget, 0, 0)? {
                    (Answer::Won(_), _) => {
                        let defence =
                            self.longest_defence().unwrap_or_else(|Halted| self.recalled_move());
                        return Ok(Some((Outcome::Win(!mover), defence)));
                    }
                    (answer, mv) => safe_move = mv.filter(|_| answer == Answer::Refuted),
                }
            }
            if !may_win && safe_move.is_some() {
                return Ok(Some((Outcome::Draw, safe_move)));
            }
        }
        Ok(None)
    }

    /// As [`try_moves`](Self::try_moves), but with no budget it takes the quickest of all known wins.
    fn attack(&mut self, budget: u32) -> Result<(Answer, Option<P::Move>), Halted> {
        if budget > 0 {
            return self.try_moves(budget, 0, 0);
        }
        let mut quickest = None;
        for Candidate { mv, .. } in self.take_moves(MAX_BUDGET) {
            if let Answer::Won(plies) = self.ask_after(mv, 0, 0)?
                && quickest.is_none_or(|(least, _)| plies < least)
            {
                quickest = Some((plies, mv));
            }
        }
        Ok(quickest.map_or((Answer::Open, None), |(plies, mv)| (Answer::Won(plies), Some(mv))))
    }

    fn quickest_attack(&mut self) -> Result<Option<P::Move>, Halted> {
        for budget in 0..=MAX_BUDGET {
            if let (Answer::Won(_), mv) = self.attack(budget)? {
                return Ok(mv);
            }
        }
        Ok(None)
    }

    fn longest_defence(&mut self) -> Result<Option<P::Move>, Halted> {
        let mut longest = None;
        for Candidate { mv, .. } in self.take_moves(MAX_BUDGET) {
            for budget in 0..=MAX_BUDGET {
                if let Answer::Won(plies) = self.ask_after(mv, budget, 0)? {
                    longest = longest.filter(|&(most, _)| most >= plies).or(Some((plies, mv)));
                    break;
                }
            }
        }
        Ok(longest.map(|(_, mv)| mv))
    }

    /// The best move by what is already proved, for when a limit allows no more search.
    fn recalled_move(&mut self) -> Option<P::Move> {
        let sign = if self.is_attacking() { -1 } else { 1 };
        let wins =
            self.take_moves(MAX_BUDGET).into_iter().filter_map(|Candidate { mv, .. }| {
                self.state.push(mv);
                let answer =
                    self.known_to_game(1).or_else(|| self.recall(self.keys(1), MAX_BUDGET).ok());
                self.state.pop();
                if let Some(Answer::Won(plies)) = answer {
                    Some((i64::from(plies), mv))
                } else {
                    None
                }
            });
        wins.max_by_key(|&(plies, _)| sign * plies).map(|(_, mv)| mv)
    }
}
