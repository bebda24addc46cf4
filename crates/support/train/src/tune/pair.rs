//! Two games from one random opening, with each side once.

use ai::{Engine, Game, Limits, Options, Outcome, Player, Position};
use anyhow::{Context, Result};
use arena::Adjudication;
use engine_kit::hash::mix;
use engine_kit::search::Tuning;
use fastrand::Rng;

use super::Contestant;

const HASH_MB: usize = 2;
/// Enough to tell a fair opening.
const JUDGES_NODES: u64 = 1500;
/// Scores within this share of a fair lead are level.
const LEVEL_SHARE: i32 = 16;
const MOST_PLIES: usize = 240;

/// The half points of the first tuning.
pub(super) fn play<G: Contestant>(tunings: [Tuning; 2], limits: Limits, seed: usize) -> Result<u8> {
    let engine = || Engine::new(Options::new().threads(1).hash_mb(HASH_MB));
    let mut engines = [engine()?, engine()?];
    let opening = opening::<G>(&mut engines[0], &mut Rng::with_seed(mix(seed as u64)))?;
    engines.iter_mut().zip(tunings).for_each(|(engine, tuning)| engine.set_tuning(tuning));
    let mut half_points = 0;
    for side in Player::ALL {
        let winner = finish::<G>(opening.clone(), &mut engines, limits)?.winner();
        half_points += winner.map_or(1, |winner| 2 * u8::from(winner == side));
        engines.reverse();
    }
    Ok(half_points)
}

fn opening<G: Contestant>(judge: &mut Engine<G::Board>, rng: &mut Rng) -> Result<Game<G::Board>> {
    loop {
        let mut game = Game::default();
        for _ in 0..G::RANDOM_PLIES + rng.usize(..2) {
            let mv = G::random_move(game.position(), rng).filter(|_| game.outcome().is_none());
            mv.map(|mv| game.play(mv)).transpose()?;
        }
        let score = judge.search(&game, Limits::new().nodes(JUDGES_NODES)).score();
        if score.is_some_and(|score| score.value().abs() <= G::FAIR_LEAD) {
            return Ok(game);
        }
    }
}

/// The engines are in the order of the sides.
fn finish<G: Contestant>(
    mut game: Game<G::Board>,
    engines: &mut [Engine<G::Board>; 2],
    limits: Limits,
) -> Result<Outcome> {
    engines.iter_mut().for_each(Engine::clear);
    let adjudication = Adjudication {
        winning_lead: Some(G::WINNING_LEAD),
        level_lead: Some(G::FAIR_LEAD / LEVEL_SHARE),
    };
    let mut leads = Vec::new();
    while leads.len() < MOST_PLIES {
        if let Some(outcome) = game.outcome().or_else(|| adjudication.outcome(&leads)) {
            return Ok(outcome);
        }
        let mover = game.position().turn();
        let report = engines[mover.index()].search(&game, limits);
        let sign = if mover == Player::First { 1 } else { -1 };
        leads.push(report.score().map(|score| sign * score.value()));
        game.play(report.best_move().context("no move was found")?)?;
    }
    Ok(Outcome::Draw)
}

#[cfg(test)]
mod tests {
    use ai::Searchable;

    use super::*;
    use crate::gomoku::Gomoku;

    #[test]
    fn equal_tunings_split_a_pair_and_a_blind_one_loses() {
        let own = gomoku::Board::TUNING;
        let blind = Tuning { razoring_base: -10_000, futility_base: -10_000, ..own };
        let half_points = |tunings, pairs: usize| -> u8 {
            let each = |seed| play::<Gomoku>(tunings, Limits::new().depth(3), seed).unwrap();
            (0..pairs).map(each).sum()
        };
        assert_eq!(half_points([own, own], 2), 4);
        assert!(half_points([own, blind], 12) > 24);
    }
}
