//! One game of self-play, with a label for each searched position.

use std::marker::PhantomData;

use ai::{Engine, Game, Limits, Options, Position, Score};
use anyhow::{Context, Result};
use engine_kit::hash::mix;
use engine_kit::search::score;
use fastrand::Rng;

use super::Pupil;
use crate::games::Step;
use crate::labels::Turn;
use crate::learned::Learned;

/// The share of moves made at random, so that the positions which a search refutes occur too.
const EXPLORATION: f32 = 0.04;
/// The share of openings that end with the most level of some random moves.
const LEVELLED_SHARE: f32 = 0.75;
const LEVELLING_MOVES: usize = 12;
const LEVELLING_DEPTH: u32 = 2;
const MOST_PLIES: usize = 160;
/// A win that a search has seen is discounted once for this many plies of its distance. Labels
/// come from searches that look ahead for free, so they lose no more than that.
const PLIES_A_DISCOUNT: i32 = 3;

type Move<P> = <<P as Learned>::Board as Position>::Move;

pub(super) struct Player<P: Pupil> {
    engine: Engine<P::Board>,
    nodes: u64,
    rng: Rng,
    /// Whether it goes by [`Pupil::first_guess`].
    pub(super) guesses: bool,
    pupil: PhantomData<P>,
}

impl<P: Pupil> Player<P> {
    pub(super) fn new(nodes: u64, seed: u64) -> Result<Self> {
        let engine = Engine::new(Options::new().threads(1).hash_mb(1))?;
        Ok(Self {
            engine,
            nodes,
            rng: Rng::with_seed(mix(seed)),
            guesses: false,
            pupil: PhantomData,
        })
    }

    pub(super) fn game(&mut self) -> Result<Vec<Step>> {
        let (mut game, mut steps) = self.opening()?;
        let (mut turns, mut nodes) = (Vec::new(), self.nodes);
        let final_score = loop {
            let board = *game.position();
            if game.outcome().is_some() {
                break P::WIN * score::of_outcome(&board).signum();
            }
            let report = self.engine.search(&game, Limits::new().nodes(nodes));
            let (best, score) =
                report.best_move().zip(report.score()).context("no move was found")?;
            nodes =
                if score.win_in().is_some() { self.nodes.div_ceil(P::HASTE) } else { self.nodes };
            let guess = P::first_guess(&board).filter(|_| self.guesses);
            let score = guess.unwrap_or_else(|| worth::<P>(score));
            if P::is_spent(&board) || turns.len() == MOST_PLIES {
                break score;
            }
            let explores = self.rng.f32() < EXPLORATION;
            let mv =
                explores.then(|| P::random_move(&board, &mut self.rng)).flatten().unwrap_or(best);
            let choice = Step::playing(&board, mv).choice;
            turns.push(Turn { choice, score: Some(score), follows_on: mv == best });
            game.play(mv)?;
        };
        steps.extend(P::BLEND.label(&turns, final_score));
        Ok(steps)
    }

    fn opening(&mut self) -> Result<(Game<P::Board>, Vec<Step>)> {
        let starts = P::starts();
        let place = self.rng.usize(..starts.len());
        let (mut game, mut steps) =
            (Game::from_position(starts[place]), vec![Step::starting(place)]);
        for plies_left in (0..self.rng.usize(2..=P::MOST_RANDOM_PLIES)).rev() {
            let mv = match plies_left == 0 && self.rng.f32() < LEVELLED_SHARE {
                true => self.levelling_move(&game),
                false => P::random_move(game.position(), &mut self.rng),
            };
            let Some(mv) = mv else { break };
            steps.push(Step::playing(game.position(), mv));
            game.play(mv)?;
        }
        Ok((game, steps))
    }

    fn levelling_move(&mut self, game: &Game<P::Board>) -> Option<Move<P>> {
        let moves =
            (0..LEVELLING_MOVES).filter_map(|_| P::random_move(game.position(), &mut self.rng));
        let request = self.engine.prepare_search(game, Limits::new().depth(LEVELLING_DEPTH));
        let report = request.among(moves).lines(LEVELLING_MOVES).run();
        let line = report.lines().iter().min_by_key(|line| line.score().value().abs())?;
        Some(line.first_move())
    }
}

/// A search's score on the scale of the labels.
fn worth<P: Pupil>(score: Score) -> i32 {
    let Some(plies) = score.win_in() else { return score.value().clamp(-P::WIN, P::WIN) };
    let left = P::BLEND.discount.powi(plies.abs() / PLIES_A_DISCOUNT);
    score.value().signum() * (P::WIN as f32 * left) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Gomoku;

    #[test]
    fn a_seed_repeats_a_game_whose_last_label_is_a_win() {
        let labels = |seed| {
            let steps = Player::<Gomoku>::new(200, seed).unwrap().game().unwrap();
            Vec::from_iter(steps.iter().map(|step| i32::from(step.label)))
        };
        assert_eq!(labels(1), labels(1));
        assert_ne!(labels(1), labels(2));
        assert!(labels(1).last().unwrap() > &(Gomoku::WIN * 9 / 10));
    }
}
