//! The contract of `SearchState`.

use std::collections::HashSet;

use board_core::internal::cpu::{Avx2, Cpu, Portable};
use engine_kit::search::score::MAX_ESTIMATE;
use engine_kit::search::{SearchState, Stage};
use gameplay::Playable;

use crate::support::on_random_games;

for_each_game!(
    incremental_state_equals_a_fresh_portable_one,
    stages_hold_legal_moves_once,
    tags_lead_back_to_their_moves,
    the_end_is_known_at_the_horizon,
);

fn stage<P: Playable, C: Cpu>(state: &mut P::State<C>, stage: Stage) -> Vec<(P::Move, i32)> {
    let mut moves = Vec::new();
    state.generate(stage, |mv, order| moves.push((mv, order)));
    moves
}

/// All that a search can see of a state, as text.
fn observe<P: Playable, C: Cpu>(state: &mut P::State<C>) -> String {
    while state.lacks_tables() {
        state.build_tables();
    }
    let playing = state.position().outcome().is_none();
    let score = if playing { state.evaluate() } else { state.final_score() };
    assert!(!playing || score.abs() <= MAX_ESTIMATE);
    // Their order may go by the last moves, which a fresh state has not seen.
    let moves = [Stage::Tactical, Stage::Quiet]
        .map(|which| Vec::from_iter(stage::<P, C>(state, which).into_iter().map(|it| it.0)));
    let facts = (state.key(), state.is_forced(), state.probe(), score, moves);
    format!("{} {facts:?}", state.position())
}

fn incremental_state_equals_a_fresh_portable_one<P: Playable>() {
    fn walk<P: Playable, C: Cpu>(cpu: C, positions: &[P], moves: &[P::Move]) {
        let fresh = |position| observe::<P, Portable>(&mut P::State::new(position, Portable));
        let mut state = P::State::new(&positions[0], cpu);
        for (&mv, after) in moves.iter().zip(&positions[1..]) {
            state.push(mv);
            assert_eq!(observe::<P, C>(&mut state), fresh(after));
            if after.outcome().is_none() && !state.is_forced() && state.push_null() {
                assert_eq!(
                    (state.position().turn(), state.position().reversible_plies()),
                    (!after.turn(), 0)
                );
                state.pop();
            }
        }
        for before in positions[..moves.len()].iter().rev() {
            state.pop();
            assert_eq!(observe::<P, C>(&mut state), fresh(before));
        }
    }
    on_random_games::<P>(4, |game| {
        for (index, moves) in game.moves().chunks(100).enumerate() {
            let positions = &game.positions()[100 * index..];
            walk(Portable, positions, moves);
            if let Some(cpu) = Avx2::detect() {
                walk(cpu, positions, moves);
            }
        }
    });
}

fn stages_hold_legal_moves_once<P: Playable>() {
    on_random_games::<P>(6, |game| {
        for position in game.positions() {
            let mut state = P::State::new(position, Portable);
            let legal: HashSet<_> = position.legal_moves().collect();
            let mut untried = legal.clone();
            for which in [Stage::Tactical, Stage::Quiet] {
                for (mv, _) in stage::<P, _>(&mut state, which) {
                    assert!(untried.remove(&mv), "{mv:?} in {position}");
                    assert_eq!(
                        state.is_tactical(mv),
                        which == Stage::Tactical,
                        "{mv:?} in {position}"
                    );
                }
            }
            assert!(legal.is_empty() || untried.len() < legal.len(), "{position}");
            if !state.is_forced() && !legal.is_empty() {
                let noisy = stage::<P, _>(&mut state, Stage::Quiescence { plies: 0 });
                assert!(noisy.iter().all(|(mv, _)| legal.contains(mv)), "{position}");
            }
        }
    });
}

fn tags_lead_back_to_their_moves<P: Playable>() {
    on_random_games::<P>(3, |game| {
        for position in game.positions() {
            let mut state = P::State::new(position, Portable);
            for mv in position.legal_moves() {
                let tag = state.tag(mv);
                assert!(tag != 0 && state.history_slot(mv) < P::HISTORY_SLOTS);
                // Two routes of one capture may share a tag.
                assert_eq!(state.untag(tag).map(|found| state.tag(found)), Some(tag));
            }
        }
    });
}

fn the_end_is_known_at_the_horizon<P: Playable>() {
    on_random_games::<P>(24, |game| {
        let position = game.position();
        let Some(outcome) = position.outcome() else { return };
        let mut state = P::State::new(position, Portable);
        let (score, known) = (state.final_score(), state.probe());
        let sign =
            outcome.winner().map_or(0, |winner| if winner == position.turn() { 1 } else { -1 });
        assert_eq!(score.signum(), sign, "{position}");
        assert!((known.lower..=known.upper).contains(&score), "{position}");
        assert!(sign == 0 || known.lower == known.upper || state.is_forced(), "{position}");
    });
}
