use ai::{Limits, Solution};
use checkers::{BLACK, Board, Game, Move, Outcome, Position, Rules, Variant, WHITE};

use super::{after, engine};

/// The longest win with four pieces.
const LONGEST: &str = "W:W10,31:B1,3";

fn board(fen: &str) -> Board {
    fen.parse().unwrap()
}

fn solve(board: Board) -> Solution<Move> {
    engine(1).solve(&Game::from_position(board), Limits::new().nodes(200_000))
}

#[test]
fn the_tables_give_wins_and_losses_with_their_whole_lines_and_draws() {
    for (fen, outcome, plies) in [
        (LONGEST, Outcome::Win(WHITE), 109),
        ("B:W10,K26:B21,K25", Outcome::Win(WHITE), 48),
        ("B:W12,K15:B4,K24", Outcome::Draw, 1),
    ] {
        let solution = solve(board(fen));
        assert_eq!((solution.outcome(), solution.line().len()), (Some(outcome), plies), "{fen}");
        assert_eq!(solve(after(&board(fen), solution.line())).outcome(), Some(outcome), "{fen}");
    }
}

#[test]
fn a_shot_is_followed_into_the_tables() {
    let start = board("W:W19,27,31:B5,12,17");
    let solution = solve(start);
    assert_eq!(solution.best_move().unwrap().to_string(), "19-16");
    assert_eq!(after(&start, solution.line()).outcome(), Some(Outcome::Win(WHITE)));
}

#[test]
fn the_english_tables_say_nothing_of_damisah() {
    let blocked = "W:W8,16:B4";
    assert_eq!(solve(board("B:W8,11:B4")).outcome(), Some(Outcome::Win(WHITE)));
    assert_eq!(solve(board(blocked)).line().len(), 1);
    let damisah = solve(Board::parse(blocked, Rules::new(Variant::Damisah)).unwrap());
    assert!(damisah.outcome() != Some(Outcome::Win(BLACK)) && damisah.line().len() != 1);
}

#[test]
fn the_search_plays_the_longest_win_out_within_the_rules() {
    let (mut engine, mut game) = (engine(1), Game::from_position(board(LONGEST)));
    while game.outcome().is_none() {
        game.play(engine.search(&game, Limits::new().depth(2)).best_move().unwrap()).unwrap();
    }
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Win(WHITE)), 109));
}

/// Kings wander until the count is `plies`. No position stands twice, and nothing can be taken.
fn wandered(plies: usize) -> Game {
    fn extend(game: &mut Game, plies: usize) -> bool {
        game.moves().len() == plies
            || game.legal_moves().any(|mv| {
                game.play(mv).unwrap();
                let is_calm = !game.position().must_capture() && game.occurrences() == 1;
                (is_calm && extend(game, plies)) || game.undo().is_none()
            })
    }
    let mut game = Game::from_position(board("B:WK32:BK1,K2"));
    assert!(extend(&mut game, plies));
    game
}

#[test]
fn a_win_of_the_tables_has_to_come_within_the_forty_moves() {
    let (mut engine, mut outcomes) = (engine(1), Vec::new());
    for count in (40..=78).step_by(2) {
        let game = wandered(count);
        let fresh = Game::from_position(board(&game.position().to_string()));
        assert_eq!(engine.solve(&fresh, Limits::new()).outcome(), Some(Outcome::Win(BLACK)));
        let solution = engine.solve(&game, Limits::new());
        let report = engine.search(&game, Limits::new().depth(4));
        let (outcome, score) = (solution.outcome().unwrap(), report.score().unwrap());
        if outcome == Outcome::Draw {
            assert_eq!(score.value(), 0, "{count}");
        } else {
            assert_eq!(score.win_in(), Some(solution.line().len() as i32), "{count}");
            for line in [solution.line(), report.lines()[0].moves()] {
                let mut played = game.clone();
                for &mv in line {
                    played.play(mv).unwrap();
                }
                assert_eq!(played.outcome(), Some(Outcome::Win(BLACK)), "{count}");
            }
        }
        outcomes.push(outcome);
    }
    assert_eq!((outcomes[0], outcomes[19]), (Outcome::Win(BLACK), Outcome::Draw));
}

#[test]
fn the_tables_yield_to_a_third_repetition() {
    let solve = |rounds| {
        let mut game = Game::from_position(board("W:WK32:BK1,K2"));
        game.play_on_text(&"32-27 1-5 27-32 5-1 ".repeat(rounds)).unwrap();
        engine(1).solve(&game, Limits::new().nodes(2_000_000)).outcome()
    };
    assert_eq!(
        [0, 1, 2].map(solve),
        [Outcome::Win(BLACK), Outcome::Win(BLACK), Outcome::Draw].map(Some)
    );
}

#[test]
fn the_search_does_not_follow_the_tables_into_a_third_repetition() {
    let mut game = Game::from_position(board("W:WK32:BK1,K2"));
    game.play_text("32-27 1-6 27-32 6-1 32-27 1-6 27-32").unwrap();
    let back = game.position().parse_move("6-1").unwrap();
    let report = engine(1).search(&game, Limits::new().depth(8));
    assert_ne!(report.best_move(), Some(back));
    for &mv in report.lines()[0].moves() {
        game.play(mv).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(BLACK)));
}

/// In a process of its own, which has no tables yet.
#[test]
fn a_draw_with_few_positions_is_not_given_up_for_want_of_tables() {
    let position = ["solve", "checkers", "--position", "W:W14,K32:B6,K25"];
    let limits = ["--time", "10m", "--threads", "2", "--json"];
    let solved = crate::support::binary::output(&[position.as_slice(), &limits].concat(), "");
    assert!(solved.starts_with(r#"{"value":"draw","best":"32-27""#), "{solved}");
}
