//! Playing games and labelling their positions.

use ai::{Engine, Game, Limits, Options, Position};
use anyhow::{Context, Result};
use engine_kit::search::score::UNIT;
use fastrand::Rng;

use crate::games::Step;
use crate::labels::{Blend, Turn};
use crate::learned::Learned;
use crate::subject::{Round, Subject};

const BLEND: Blend = Blend { trace: 0.8, discount: 1.0 };
/// The share of moves made at random, so that the positions which a search refutes occur too.
const EXPLORATION: f32 = 0.05;
/// The share of games that begin as a recorded one, if there are any.
const BOOK_SHARE: f32 = 0.65;
const MOST_RANDOM_PLIES: usize = 14;

type Move<S> = <<S as Learned>::Board as Position>::Move;

pub(crate) struct SelfPlay<'a, S: Subject> {
    round: Round,
    book: &'a [Vec<Move<S>>],
    engine: Engine<S::Board>,
    rng: Rng,
}

impl<'a, S: Subject> SelfPlay<'a, S> {
    pub(crate) fn new(round: Round, book: &'a [Vec<Move<S>>], seed: u64) -> Result<Self> {
        let engine = Engine::new(Options::new().threads(1).hash_mb(1))?;
        Ok(Self { round, book, engine, rng: Rng::with_seed(seed) })
    }

    /// Plays the game with this number. With no search, it is the recorded one or a random one.
    pub(crate) fn game(&mut self, number: usize) -> Result<Vec<Step>> {
        let (opening, random_plies) = match self.round.depth {
            0 => (self.book.get(number).map_or(&[][..], Vec::as_slice), usize::MAX),
            _ => self.opening(),
        };
        let mut game = Game::<S::Board>::default();
        let (mut turns, mut ending) = (Vec::new(), Vec::new());
        while game.outcome().is_none() {
            let ply = turns.len();
            let solved = S::phase(game.position()) <= self.round.solved_phase;
            let thought = if solved { self.solve(&game, &mut ending) } else { self.search(&game) };
            let explores =
                ply < opening.len().saturating_add(random_plies) || self.rng.f32() < EXPLORATION;
            let mv = match (thought, opening.get(ply)) {
                (Some((best, _)), _) if solved => Some(best),
                (_, Some(&recorded)) => Some(recorded),
                (Some((best, _)), None) if !explores => Some(best),
                _ => self.rng.choice(game.legal_moves()),
            };
            let choice = game.legal_moves().position(|legal| Some(legal) == mv);
            let (choice, mv) = choice.zip(mv).context("a move is not legal")?;
            let follows_on = !solved && thought.is_none_or(|(best, _)| best == mv);
            turns.push(Turn {
                choice: choice as u16,
                score: thought.map(|(_, score)| score),
                follows_on,
            });
            game.play(mv)?;
        }
        let final_score = self.engine.solve(&game, Limits::new()).margin();
        Ok(BLEND.label(&turns, UNIT * final_score.context("the game has no margin")?))
    }

    /// The recorded moves to begin with, and the number of random ones to follow.
    fn opening(&mut self) -> (&'a [Move<S>], usize) {
        match self.rng.choice(self.book).filter(|_| self.rng.f32() < BOOK_SHARE) {
            Some(game) => (
                &game[..self.rng.usize(..=S::LONGEST_OPENING).min(game.len())],
                self.rng.usize(1..=2),
            ),
            None => (&[], self.rng.usize(4..=MOST_RANDOM_PLIES)),
        }
    }

    fn search(&mut self, game: &Game<S::Board>) -> Option<(Move<S>, i32)> {
        let depth = Some(self.round.depth).filter(|&depth| depth > 0)?;
        let report = self.engine.search(game, Limits::new().depth(depth));
        Some((report.best_move()?, report.score()?.value()))
    }

    /// `ending` has the rest of the game with its scores, last move first, once it has been solved.
    fn solve(
        &mut self,
        game: &Game<S::Board>,
        ending: &mut Vec<(Move<S>, i32)>,
    ) -> Option<(Move<S>, i32)> {
        if ending.is_empty() {
            let solution = self.engine.solve(game, Limits::new());
            let score = UNIT * solution.margin()?;
            ending.extend(solution.line().iter().copied().zip([score, -score].into_iter().cycle()));
            ending.reverse();
        }
        ending.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::othello::Othello;

    #[test]
    fn a_seed_repeats_a_game_whose_ending_is_perfect() {
        let round = Round { games: 1, depth: 1, solved_phase: 8, passes: 0 };
        let labels = |seed| {
            let steps = SelfPlay::<Othello>::new(round, &[], seed).unwrap().game(0).unwrap();
            Vec::from_iter(steps.iter().map(|step| step.label))
        };
        assert_eq!(labels(1), labels(1));
        assert_ne!(labels(1), labels(2));
        assert!(
            labels(1)
                .windows(2)
                .rev()
                .take(6)
                .all(|pair| pair[0] == -pair[1] && pair[0] % 200 == 0)
        );
    }
}
