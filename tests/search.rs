//! The one search, on every game.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use ai::{Clock, Engine, Limits, Options, Report, StopHandle};
use board_core::internal::cpu::Portable;
use board_core::{Game, Outcome};
use engine_kit::search::{SearchState, score};
use gameplay::Playable;
use gameplay::view::RuleChoice;

use crate::support::{finished, rule_choices, shuffled};

for_each_game!(
    without_pruning_it_equals_negamax_on_one_and_two_threads,
    the_portable_path_searches_the_same_tree,
    one_thread_is_repeatable_and_keeps_its_node_limit,
    lines_are_distinct_ranked_and_legal,
    the_choice_of_moves_can_be_narrowed,
    no_time_at_all_still_gives_a_legal_move,
    a_finished_game_gives_no_move,
    a_win_or_a_loss_comes_with_its_whole_line,
    a_stop_handle_ends_an_endless_search,
    memory_is_bounded_and_nodes_allocate_nothing,
);

fn options() -> Options {
    Options::new().threads(1).hash_mb(2)
}

fn engine<P: Playable>(options: Options) -> Engine<P> {
    Engine::new(options).unwrap()
}

/// An opening under the rules that leave the most to search.
fn opening<P: Playable>() -> Game<P> {
    let roomy = RuleChoice { size: Some((9, 9)), in_a_row: Some(5), ..RuleChoice::default() };
    shuffled(&if P::choose_rules(&roomy).is_ok() { roomy } else { RuleChoice::default() }, 4, 1)
}

/// The definition of the score: no window, no table, no incremental state.
fn negamax<P: Playable>(game: &mut Game<P>, depth: u32, ply: i32) -> i32 {
    let position = *game.position();
    let state = || P::State::new(&position, Portable);
    if position.outcome().is_some() {
        let value = state().final_score();
        return if score::is_decisive(value) { value - value.signum() * ply } else { value };
    }
    if ply > 0 && game.draw_rule().is_some() {
        return score::DRAW;
    }
    if depth == 0 {
        return state().evaluate();
    }
    let scores = position.legal_moves().map(|mv| {
        game.play_on(mv).unwrap();
        let score = -negamax(game, depth - 1, ply + 1);
        game.undo();
        score
    });
    scores.max().unwrap()
}

fn without_pruning_it_equals_negamax_on_one_and_two_threads<P: Playable>() {
    let mut engines = [1, 2].map(|threads| engine::<P>(options().threads(threads).pruning(false)));
    for (rules, seed) in rule_choices::<P>().iter().flat_map(|rules| [(rules, 1), (rules, 2)]) {
        let whole = finished::<P>(rules, seed);
        let length = whole.moves().len();
        for ply in [length / 4, length / 2, length.saturating_sub(4), length - 1] {
            let mut game = Game::from_position(whole.positions()[ply]);
            // Deeper, a repetition could make a score depend on the way to its position.
            let fits = |&depth: &u32| board_core::perft(game.position(), depth) < 12_000;
            let depth = (1..=4).take_while(fits).last().unwrap();
            let expected = negamax(&mut game, depth, 0);
            for engine in &mut engines {
                engine.clear();
                let report = engine.search(&game, Limits::new().depth(depth));
                assert_eq!(
                    report.score().unwrap().value(),
                    expected,
                    "{} at {depth}",
                    game.position()
                );
                let mut after = game.clone();
                after.play(report.best_move().unwrap()).unwrap();
                assert_eq!(-negamax(&mut after, depth - 1, 1), expected, "{}", after.position());
            }
        }
    }
}

fn the_portable_path_searches_the_same_tree<P: Playable>() {
    for rules in rule_choices::<P>() {
        let game = shuffled::<P>(&rules, 6, 3);
        let [portable, native] = [true, false].map(|portable| {
            let report = engine(options().portable(portable)).search(&game, Limits::new().depth(5));
            (report.nodes(), report.lines().to_vec())
        });
        assert_eq!(portable, native);
    }
}

fn one_thread_is_repeatable_and_keeps_its_node_limit<P: Playable>() {
    let (mut engine, game) = (engine::<P>(options()), opening());
    let limits = Limits::new().nodes(12_345);
    let first = engine.search(&game, limits);
    engine.clear();
    let second = engine.search(&game, limits);
    assert_eq!((first.nodes(), first.lines()), (12_345, second.lines()));
}

fn lines_are_distinct_ranked_and_legal<P: Playable>() {
    let game = shuffled::<P>(&RuleChoice::default(), 2, 5);
    let mut depths = Vec::new();
    let mut engine = engine(options().threads(2));
    let request = engine.prepare_search(&game, Limits::new().depth(4)).lines(3);
    let report = request.on_progress(|report| depths.push(report.depth())).run();
    assert_eq!(depths, [1, 2, 3, 4]);
    let lines = report.lines();
    assert_eq!(lines.len(), game.legal_moves().len().min(3));
    assert!(lines.is_sorted_by(|better, worse| better.score().value() >= worse.score().value()));
    for (rank, line) in lines.iter().enumerate() {
        assert!(lines[..rank].iter().all(|other| other.first_move() != line.first_move()));
        let mut played = game.clone();
        for &mv in line.moves() {
            played.play_on(mv).unwrap();
        }
    }
}

fn the_choice_of_moves_can_be_narrowed<P: Playable>() {
    let (mut engine, game) = (engine::<P>(options()), Game::default());
    for mv in game.legal_moves().step_by(5) {
        assert_eq!(
            engine.prepare_search(&game, Limits::new().depth(2)).among([mv]).run().best_move(),
            Some(mv)
        );
    }
}

fn no_time_at_all_still_gives_a_legal_move<P: Playable>() {
    let (mut engine, game) = (engine::<P>(options().threads(3)), opening());
    let none = Limits::new();
    let zero = Duration::ZERO;
    for limits in [none.time(zero), none.clock(Clock::new(zero)), none.nodes(0), none.depth(0)] {
        let best = engine.search(&game, limits).best_move().unwrap();
        assert!(game.legal_moves().any(|mv| mv == best));
    }
}

fn a_finished_game_gives_no_move<P: Playable>() {
    let mut games = (0..).map(|seed| finished::<P>(&RuleChoice::default(), seed));
    let game = games.find(|game| game.draw_rule().is_none()).unwrap();
    assert_eq!(engine(options().threads(2)).search(&game, Limits::new()).best_move(), None);
}

fn a_win_or_a_loss_comes_with_its_whole_line<P: Playable>() {
    let (mut engine, mut decided) = (engine::<P>(options()), 0);
    let games = (0..).map(|seed| finished::<P>(&RuleChoice::default(), seed));
    for mut game in games.filter(|game| game.outcome() != Some(Outcome::Draw)).take(6) {
        for nodes in [30, 5000, 200, 1000, 70, 3000, 500, 8000, 2000, 100] {
            game.undo();
            let mut check = |report: &Report<P::Move>| {
                for line in report.lines() {
                    assert_ne!(
                        line.score().value().abs(),
                        score::MAX_ESTIMATE,
                        "{}",
                        game.position()
                    );
                    let Some(plies) = line.score().win_in() else { continue };
                    let (mut played, mover) = (game.clone(), game.position().turn());
                    for &mv in line.moves() {
                        played.play(mv).unwrap();
                    }
                    let expected = Outcome::Win(if plies > 0 { mover } else { !mover });
                    let found = (line.moves().len() as i32, played.outcome());
                    assert_eq!(found, (plies.abs(), Some(expected)), "{}", game.position());
                    decided += 1;
                }
            };
            let request = engine.prepare_search(&game, Limits::new().nodes(nodes));
            let report = request.lines(1 + nodes as usize % 3).on_progress(&mut check).run();
            check(&report);
        }
    }
    assert!(decided > 20, "{decided}");
}

fn a_stop_handle_ends_an_endless_search<P: Playable>() {
    let (stop, game) = (StopHandle::new(), opening::<P>());
    // Pondering sets aside the limit of no time.
    stop.set_pondering(true);
    let (progress, depths) = mpsc::channel();
    let report = thread::scope(|scope| {
        let search = scope.spawn(|| {
            let mut engine = engine(options().threads(2));
            let request =
                engine.prepare_search(&game, Limits::new().time(Duration::ZERO)).stop_handle(&stop);
            request.on_progress(move |report| progress.send(report.depth()).unwrap()).run()
        });
        depths.iter().find(|&depth| depth == 5);
        stop.stop();
        search.join().unwrap()
    });
    assert!(report.depth() >= 5 && game.legal_moves().any(|mv| Some(mv) == report.best_move()));
}

fn memory_is_bounded_and_nodes_allocate_nothing<P: Playable>() {
    let game = opening::<P>();
    let [short, long] = [10_000, 200_000].map(|nodes| {
        allocation_counter::measure(|| {
            let report = engine(options().hash_mb(8)).search(&game, Limits::new().nodes(nodes));
            assert_eq!(report.nodes(), nodes);
        })
    });
    // Each further iteration takes a few allocations for its report.
    assert!(long.count_total < short.count_total + 200, "{short:?} {long:?}");
    assert!(long.bytes_max < (8 + 8) << 20, "{long:?}");
}

fn chess_game(fen: &str, moves: &str) -> ::chess::Game {
    let mut game = Game::from_position(fen.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}

#[test]
fn a_lost_side_takes_a_repetition_and_a_winning_side_avoids_it() {
    const QUEEN_UP: &str = "6k1/8/8/8/8/8/1Q6/6K1 w - - 0 1";
    let mut engine = engine(options());
    let mut game = chess_game(QUEEN_UP, "Kh1 Kf8 Kg1 Kg8 Kh1 Kf8 Kg1");
    game.play(engine.search(&game, Limits::new().depth(6)).best_move().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    let game = chess_game(QUEEN_UP, "Kh1 Kf8 Kg1 Kg8 Kh1 Kf8");
    assert!(engine.search(&game, Limits::new().depth(6)).score().unwrap().value() > 500);
}

#[test]
fn a_game_at_or_past_an_unclaimed_draw_still_gets_a_move() {
    let mut games = [2, 3]
        .map(|rounds| {
            let mut game = ::chess::Game::default();
            game.play_on_text(&"Nc3 Nc6 Nb1 Nb8 ".repeat(rounds)).unwrap();
            game
        })
        .to_vec();
    games.extend(
        [100, 140].map(|count| chess_game(&format!("k7/8/8/8/8/8/P7/K6R w - - {count} 90"), "")),
    );
    for game in games {
        assert_eq!(game.outcome(), Some(Outcome::Draw));
        let (mut engine, limits) = (engine(options()), Limits::new().nodes(5000));
        for best in
            [engine.search(&game, limits).best_move(), engine.solve(&game, limits).best_move()]
        {
            game.clone().play_on(best.unwrap()).unwrap();
        }
    }
}

#[test]
fn no_thread_deepens_past_the_end_of_the_game() {
    let report = engine(options().threads(8)).search(&::ttt::Game::default(), Limits::new());
    assert_eq!((report.depth(), report.score().unwrap().value()), (9, score::DRAW));
}

#[test]
fn a_mate_is_reported_with_its_distance_for_both_sides() {
    const ROOK_MATE_IN_TWO: &str = "k7/8/2K5/8/8/8/8/7R w - - 0 1";
    let win_in = |moves| {
        let report = engine(options()).search(&chess_game(ROOK_MATE_IN_TWO, moves), Limits::new());
        report.score().unwrap().win_in()
    };
    assert_eq!((win_in(""), win_in("Kb6")), (Some(3), Some(-2)));
}

#[test]
fn an_ending_that_the_depth_covers_gets_its_exact_margin() {
    for seed in 0..10 {
        let mut game = shuffled::<::othello::Board>(&RuleChoice::default(), 53, seed);
        let report = engine(options()).search(&game, Limits::new());
        let exact = negamax(&mut game, 64, 0);
        assert_eq!(
            report.score().unwrap().margin(),
            Some(exact / score::UNIT),
            "{}",
            game.position()
        );
    }
}

#[test]
fn othello_sees_the_attack_on_a_side_with_few_discs() {
    // By its patterns alone White stands well, and after g1 it has hardly a move left.
    let mut game = ::othello::Game::default();
    game.play_text("f5 d6 c5 f4 e3 b5 a5 b4 f3 b6 d7 e7 c7 f2").unwrap();
    let mut engine = Engine::new(Options::new().threads(1).hash_mb(8)).unwrap();
    let report = engine.search(&game, Limits::new().nodes(600_000));
    assert_eq!(report.best_move().unwrap().to_string(), "g1");
}
