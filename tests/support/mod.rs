//! What the test modules share.

pub(crate) mod binary;
pub(crate) mod conversation;
pub(crate) mod home;

use board_core::Game;
use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Playable, Setup};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Makes each generic test function into one test for each game.
macro_rules! for_each_game {
    ($($test:ident),+ $(,)?) => {
        for_each_game!(@game checkers: $($test)+);
        for_each_game!(@game chess: $($test)+);
        for_each_game!(@game gomoku: $($test)+);
        for_each_game!(@game othello: $($test)+);
        for_each_game!(@game ttt: $($test)+);
    };
    (@game $game:ident: $($test:ident)+) => {
        mod $game {
            $(
                #[test]
                fn $test() {
                    super::$test::<::$game::Board>();
                }
            )+
        }
    };
}

/// A game set up from words such as `chess`, `gomoku renju` or `ttt 4x4`, a position if it is not
/// empty, and moves.
pub(crate) fn set_up(name: &str, position: &str, moves: &str) -> (Kind, Box<dyn AnyGame>) {
    let (name, option) = name.split_once(' ').map_or((name, None), |(name, it)| (name, Some(it)));
    let size = option.and_then(|option| gameplay::units::parse_size(option).ok());
    let variant = option.filter(|_| size.is_none()).map(str::to_owned);
    let setup = Setup {
        rules: RuleChoice { variant, size, in_a_row: None },
        position: Some(position.to_owned()).filter(|position| !position.is_empty()),
        moves: Some(moves.to_owned()),
        ..Setup::default()
    };
    let kind = *games::GAMES.iter().find(|kind| kind.is_called(name)).unwrap();
    (kind, kind.open(&setup).unwrap())
}

/// Every variant of a game: at its usual size, and at small ones where it has a choice.
pub(crate) fn rule_choices<P: Playable>() -> Vec<RuleChoice> {
    let shapes = [(None, None), (Some((7, 7)), None), (Some((6, 4)), Some(4))];
    let choices = P::INFO.variants.iter().flat_map(|variant| {
        shapes.map(|(size, in_a_row)| RuleChoice {
            size,
            in_a_row,
            ..RuleChoice::of_variant(variant)
        })
    });
    choices.filter(|choice| P::choose_rules(choice).is_ok()).collect()
}

/// A random game of up to `plies` moves. It ends early only where every move would end it.
pub(crate) fn shuffled<P: Playable>(rules: &RuleChoice, plies: usize, seed: u64) -> Game<P> {
    let setup =
        Setup { rules: rules.clone(), shuffle: plies, seed: Some(seed), ..Setup::default() };
    setup.build().unwrap()
}

/// A random game, played to its end.
pub(crate) fn finished<P: Playable>(rules: &RuleChoice, seed: u64) -> Game<P> {
    let mut game = shuffled::<P>(rules, 0, seed);
    let mut rng = fastrand::Rng::with_seed(seed);
    while let Some(mv) = rng.choice(game.legal_moves()) {
        game.play(mv).unwrap();
    }
    game
}

/// Checks a property on `cases` random games under each choice of rules.
pub(crate) fn on_random_games<P: Playable>(cases: u32, property: impl Fn(&Game<P>)) {
    for rules in rule_choices::<P>() {
        let check = |seed| {
            property(&finished(&rules, seed));
            Ok(())
        };
        runner(cases)
            .run(&(0..u64::MAX), check)
            .unwrap_or_else(|error| panic!("{rules:?}: {error}"));
    }
}

pub(crate) fn runner(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    TestRunner::new(Config { max_shrink_iters: 64, ..config })
}
