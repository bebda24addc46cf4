//! The built-in players, and the session that seats them.

use board_core::{Game, Position};
use gameplay::view::RuleChoice;
use gameplay::{Agent, Insight, Kind, Level, Options, Outcome, Playable, Player};
use gameplay::{Seat, StopHandle, Timing, built_in_agent};

use crate::support::{finished, shuffled};

for_each_game!(
    every_level_takes_a_win_in_one,
    every_level_above_two_stops_a_loss_in_one,
    the_computer_beats_a_random_player,
    a_seed_repeats_a_game,
);

pub(crate) fn agent_for<P: Playable>(seat: &Seat, seed: u64) -> Box<dyn Agent> {
    let options = Options::new().threads(1).hash_mb(1);
    let mut agent = built_in_agent(seat, Kind::of::<P>(), options).unwrap().unwrap();
    agent.new_game(seed);
    agent
}

pub(crate) fn level(number: u8) -> Seat {
    Seat::Computer(Level::new(number).unwrap())
}

fn after_choice<P: Playable>(agent: &mut dyn Agent, game: &Game<P>) -> Game<P> {
    let timing = Timing { nodes: Some(20_000), ..Timing::default() };
    let mut after = game.clone();
    after.play_text(&agent.choose(game, &timing, &StopHandle::new()).unwrap()).unwrap();
    after
}

/// Games that were won by the side that moved last, taken back by `plies`.
fn before_a_win<P: Playable>(plies: usize) -> impl Iterator<Item = Game<P>> {
    let games = (0..2000).map(|seed| finished::<P>(&RuleChoice::default(), seed));
    games.filter(|game| game.outcome() == Some(Outcome::Win(!game.position().turn()))).map(
        move |mut game| {
            for _ in 0..plies {
                game.undo();
            }
            game
        },
    )
}

fn every_level_takes_a_win_in_one<P: Playable>() {
    let games: Vec<_> = before_a_win::<P>(1).take(3).collect();
    assert_eq!(games.len(), 3);
    for (game, number) in games.iter().flat_map(|game| (1..=10).map(move |number| (game, number))) {
        let after = after_choice(&mut *agent_for::<P>(&level(number), 1), game);
        assert_eq!(after.outcome(), Some(Outcome::Win(game.position().turn())));
    }
}

fn every_level_above_two_stops_a_loss_in_one<P: Playable>() {
    let is_safe = |game: &Game<P>, mv| {
        let mut after = game.clone();
        after.play(mv).is_ok() && after.winning_move().is_none()
    };
    let can_be_saved = |game: &Game<P>| game.legal_moves().any(|mv| is_safe(game, mv));
    let games: Vec<_> = before_a_win::<P>(2).filter(can_be_saved).take(3).collect();
    assert_eq!(games.len(), 3);
    for (game, number) in games.iter().flat_map(|game| (3..=10).map(move |number| (game, number))) {
        let after = after_choice(&mut *agent_for::<P>(&level(number), 1), game);
        assert_eq!(after.winning_move(), None, "level {number} in {}", game.position());
    }
}

pub(crate) fn play_out<P: Playable>(seats: [Seat; 2], seed: u64) -> Game<P> {
    let mut game = shuffled::<P>(&RuleChoice::default(), 0, seed);
    let mut agents = seats.map(|seat| agent_for::<P>(&seat, seed));
    while game.outcome().is_none() {
        game = after_choice(&mut *agents[game.position().turn().index()], &game);
    }
    game
}

fn the_computer_beats_a_random_player<P: Playable>() {
    let wins = |&seed: &u64| {
        play_out::<P>([level(8), Seat::Random], seed).outcome() == Some(Outcome::Win(Player::First))
    };
    assert!((0..4).filter(wins).count() >= 3);
}

fn a_seed_repeats_a_game<P: Playable>() {
    let game = |seed| play_out::<P>([level(2), Seat::Greedy], seed);
    let first = game(1);
    assert_eq!(first, game(1));
    assert!((2..8).any(|seed| game(seed) != first));
}

#[test]
fn full_strength_never_loses_on_the_small_board() {
    fn try_every_defence(computer: &mut dyn Agent, side: Player, game: &Game<::ttt::Board>) {
        match game.outcome() {
            Some(outcome) => assert_ne!(outcome, Outcome::Win(!side), "{}", game.position()),
            None if game.position().turn() == side => {
                let after = after_choice(computer, game);
                try_every_defence(computer, side, &after);
            }
            None => game.legal_moves().for_each(|mv| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                try_every_defence(computer, side, &after);
            }),
        }
    }
    let start = Game::default();
    for side in Player::ALL {
        try_every_defence(&mut *agent_for::<::ttt::Board>(&level(10), 1), side, &start);
    }
}
