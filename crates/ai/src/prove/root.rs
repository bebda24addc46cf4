//! The result at the root, and the line that leads to it.

use engine_kit::search::{MAX_PLY, SearchState};

use super::node::{Answer, Candidate, MAX_BUDGET, Prover};
use crate::supervisor::Halted;
use crate::{Outcome, Searchable};

/// A result, and a move that keeps it, unless the game is over or lost.
type Decision<M> = (Outcome, Option<M>);

impl<P: Searchable> Prover<'_, P> {
    /// The result, unless even the greatest budget leaves it open.
    pub(super) fn decide(&mut self) -> Result<Option<Decision<P::Move>>, Halted> {
        let mover = self.state.position().turn();
        if let Some(outcome) = self.state.position().outcome() {
            return Ok(Some((outcome, None)));
        }
        let (mut may_win, mut safe_move) = (true, None);
        for budget in 0..=MAX_BUDGET {
            if may_win {
                self.attacker = mover;
                match self.attack(budget, 0)? {
                    (Answer::Won(_), mv) => return Ok(Some((Outcome::Win(mover), mv))),
                    (answer, _) => may_win = answer == Answer::Open,
                }
            }
            if safe_move.is_none() {
                self.attacker = !mover;
                match self.try_moves(budget, 0, 0)? {
                    (Answer::Won(_), _) => {
                        return Ok(Some((Outcome::Win(!mover), self.longest_defence(0)?)));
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

    /// The first move, and after a win the best play that follows, as far as it is found in time.
    pub(super) fn line(&mut self, outcome: Outcome, first_move: Option<P::Move>) -> Vec<P::Move> {
        let Outcome::Win(winner) = outcome else { return Vec::from_iter(first_move) };
        self.attacker = winner;
        let (mut line, mut next) = (Vec::new(), first_move);
        while let Some(mv) = next {
            line.push(mv);
            self.state.push(mv);
            let ply = line.len();
            if ply >= MAX_PLY - 2 || self.state.position().outcome().is_some() {
                break;
            }
            let found = match self.is_attacking() {
                true => self.quickest_attack(ply),
                false => self.longest_defence(ply),
            };
            next = found.ok().flatten();
        }
        self.counter.report();
        line
    }

    /// As [`try_moves`](Self::try_moves), but with no budget it takes the quickest of all known wins.
    fn attack(&mut self, budget: u32, ply: usize) -> Result<(Answer, Option<P::Move>), Halted> {
        if budget > 0 {
            return self.try_moves(budget, ply, 0);
        }
        let mut quickest = None;
        for Candidate { mv, .. } in self.take_moves() {
            if let Answer::Won(plies) = self.ask_after(mv, 0, ply)?
                && quickest.is_none_or(|(least, _)| plies < least)
            {
                quickest = Some((plies, mv));
            }
        }
        Ok(quickest.map_or((Answer::Open, None), |(plies, mv)| (Answer::Won(plies), Some(mv))))
    }

    fn quickest_attack(&mut self, ply: usize) -> Result<Option<P::Move>, Halted> {
        for budget in 0..=MAX_BUDGET {
            if let (Answer::Won(_), mv) = self.attack(budget, ply)? {
                return Ok(mv);
            }
        }
        Ok(None)
    }

    fn longest_defence(&mut self, ply: usize) -> Result<Option<P::Move>, Halted> {
        let mut longest = None;
        for Candidate { mv, .. } in self.take_moves() {
            for budget in 0..=MAX_BUDGET {
                if let Answer::Won(plies) = self.ask_after(mv, budget, ply)? {
                    longest = longest.filter(|&(most, _)| most >= plies).or(Some((plies, mv)));
                    break;
                }
            }
        }
        Ok(longest.map(|(_, mv)| mv))
    }

    fn take_moves(&mut self) -> Vec<Candidate<P::Move>> {
        let (listed, _) = self.list_moves(MAX_BUDGET);
        self.moves.split_off(listed.start)
    }
}
