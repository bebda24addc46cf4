//! The contract of a search by a user's evaluator.

use ai::{Engine, Evaluator, Game, Limits, Options, Position};
use gameplay::Playable;

use crate::support::{finished, rule_choices, shuffled};

for_each_game!(
    each_thread_shows_its_evaluator_every_move,
    scores_are_the_evaluators_own_whatever_came_before,
    a_finished_game_outweighs_any_evaluation,
);

fn engine<P: Playable>(threads: usize) -> Engine<P> {
    Engine::new(Options::new().threads(threads).hash_mb(1).endgame_tables(false)).unwrap()
}

/// Follows the search with positions of its own.
#[derive(Clone)]
struct Follower<P>(Vec<P>);

impl<P: Position> Evaluator<P> for Follower<P> {
    fn evaluate(&mut self, position: &P) -> i32 {
        assert_eq!(self.0.last(), Some(position));
        (position.key() % 401) as i32 - 200
    }

    fn reset(&mut self, root: &P) {
        self.0 = vec![*root];
    }

    fn push(&mut self, before: &P, mv: P::Move) {
        assert_eq!(self.0.last(), Some(before));
        let mut after = *before;
        after.play(mv).unwrap();
        self.0.push(after);
    }

    fn pop(&mut self) {
        self.0.pop();
    }
}

fn each_thread_shows_its_evaluator_every_move<P: Playable>() {
    let mut engine = engine::<P>(2);
    engine.set_evaluator(Follower(Vec::new()));
    for rules in rule_choices::<P>() {
        let mut late = finished::<P>(&rules, 2);
        (0..4).for_each(|_| _ = late.undo());
        for game in [shuffled(&rules, 2, 1), late] {
            assert!(engine.search(&game, Limits::new().nodes(1500)).best_move().is_some());
        }
    }
}

fn scores_are_the_evaluators_own_whatever_came_before<P: Playable>() {
    let game = shuffled::<P>(rule_choices::<P>().last().unwrap(), 2, 1);
    let (mut engine, mover) = (engine::<P>(1), game.position().turn());
    let limits = Limits::new().depth(2);
    engine.search(&game, limits);
    for (given, kept) in [(777, 777), (-777, -777), (i32::MAX, 20_000)] {
        engine.set_evaluator(move |it: &P| if it.turn() == mover { given } else { -given });
        for _ in 0..2 {
            assert_eq!(engine.search(&game, limits).score().unwrap().value(), kept);
            engine.solve(&game, Limits::new().nodes(500));
        }
    }
}

fn a_finished_game_outweighs_any_evaluation<P: Playable>() {
    let is_won_by_its_last_move =
        |game: &Game<P>| game.outcome().unwrap().winner() == Some(!game.position().turn());
    let mut games = (0..).map(|seed| finished::<P>(&rule_choices::<P>()[0], seed));
    let mut game = games.find(is_won_by_its_last_move).unwrap();
    game.undo();
    let (mut engine, mover) = (engine::<P>(1), game.position().turn());
    engine.set_evaluator(move |it: &P| if it.turn() == mover { 19_000 } else { -19_000 });
    let score = engine.search(&game, Limits::new().depth(2)).score().unwrap();
    assert_eq!((score.win_in(), score.margin()), (Some(1), None));
}
