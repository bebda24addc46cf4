//! Gomoku and tic-tac-toe.

use std::collections::HashMap;

use ai::{Engine, Limits};
use board_core::{Game, Outcome, Player, Position};
use gameplay::Playable;
use gameplay::view::{Present, RuleChoice};

use super::{after, engine};
use crate::support::{finished, shuffled};

/// The result with perfect play, by the rules alone.
fn brute_force<P: Position>(position: &P, known: &mut HashMap<u64, Outcome>) -> Outcome {
    if let Some(outcome) = position.outcome().or_else(|| known.get(&position.key()).copied()) {
        return outcome;
    }
    if position.draw_rule().is_some() {
        return Outcome::Draw;
    }
    let mut best = Outcome::Win(!position.turn());
    for mv in position.legal_moves().chain(position.optional_pass()) {
        match brute_force(&after(position, &[mv]), known) {
            Outcome::Win(winner) if winner != position.turn() => {}
            Outcome::Draw => best = Outcome::Draw,
            won => {
                best = won;
                break;
            }
        }
    }
    known.insert(position.key(), best);
    best
}

/// Checks the first positions of random games that have at most `vacancies` moves.
fn assert_agrees_with_brute_force<P: Playable>(rules: &RuleChoice, games: u64, vacancies: usize) {
    let mut engines = [1, 3].map(engine::<P>);
    let (mut known, mut results) = (HashMap::new(), Vec::new());
    for game in (0..games).map(|seed| finished::<P>(rules, seed)) {
        let is_small = |position: &&P| (1..=vacancies).contains(&position.count_moves());
        for position in game.positions().iter().filter(is_small).take(2) {
            let exact = brute_force(position, &mut known);
            for engine in &mut engines {
                let solution = engine.solve(&Game::from_position(*position), Limits::new());
                assert_eq!(solution.outcome(), Some(exact), "{position}");
                let next = after(position, &solution.line()[..1]);
                assert_eq!(brute_force(&next, &mut known), exact, "{position}");
                let end = after(position, solution.line()).outcome();
                assert!(exact == Outcome::Draw || end == Some(exact), "{position}");
            }
            results.push(exact);
        }
    }
    assert!(results.len() >= 10 && results.iter().any(|&result| result != results[0]), "{rules:?}");
}

fn mnk(size: (u8, u8), in_a_row: u8) -> RuleChoice {
    RuleChoice { size: Some(size), in_a_row: Some(in_a_row), ..RuleChoice::default() }
}

#[test]
fn tic_tac_toe_agrees_with_brute_force() {
    assert_agrees_with_brute_force::<ttt::Board>(&mnk((3, 3), 3), 30, 7);
    for (size, in_a_row) in [((4, 3), 3), ((4, 4), 4), ((7, 2), 3), ((5, 4), 4)] {
        assert_agrees_with_brute_force::<ttt::Board>(&mnk(size, in_a_row), 30, 10);
    }
}

#[test]
fn gomoku_agrees_with_brute_force() {
    for variant in gomoku::Board::INFO.variants {
        for side in [6, 7] {
            let rules = RuleChoice { size: Some((side, side)), ..RuleChoice::of_variant(variant) };
            // With passes, the same points make many more positions.
            let vacancies = if *variant == "renju" { 8 } else { 10 };
            assert_agrees_with_brute_force::<gomoku::Board>(&rules, 40, vacancies);
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let (won, drawn) = (Some(Outcome::Win(Player::First)), Some(Outcome::Draw));
    for (size, in_a_row, value) in [
        ((4, 3), 3, won),
        ((8, 2), 3, drawn),
        ((5, 4), 4, drawn),
        ((6, 5), 5, drawn),
        ((16, 16), 12, drawn),
    ] {
        let game = shuffled::<ttt::Board>(&mnk(size, in_a_row), 0, 0);
        assert_eq!(engine(1).solve(&game, Limits::new()).outcome(), value, "{size:?}");
    }
}

fn proved(
    engine: &mut Engine<gomoku::Board>,
    board: gomoku::Board,
    nodes: u64,
) -> Option<(Outcome, Vec<gomoku::Move>)> {
    let solution = engine.solve(&Game::from_position(board), Limits::new().nodes(nodes));
    Some((solution.outcome()?, solution.line().to_vec()))
}

#[test]
fn a_win_by_threats_holds_against_every_legal_reply() {
    let (mut engine, mut long_wins) = (engine(1), 0);
    for variant in gomoku::Board::INFO.variants {
        let rules = RuleChoice { size: Some((9, 9)), ..RuleChoice::of_variant(variant) };
        for board in (0..30).map(|seed| *shuffled::<gomoku::Board>(&rules, 22, seed).position()) {
            let won = Outcome::Win(board.turn());
            let Some((_, line)) = proved(&mut engine, board, 2000).filter(|it| it.0 == won) else {
                continue;
            };
            long_wins += usize::from(line.len() >= 7);
            let next = after(&board, &line[..1]);
            for reply in next.legal_moves().map(|reply| after(&next, &[reply])) {
                let known = [500, 1_000_000]
                    .into_iter()
                    .find_map(|nodes| proved(&mut engine, reply, nodes));
                assert_eq!(known.map(|it| it.0), Some(won), "{variant}: {reply}");
            }
        }
    }
    assert!(long_wins >= 5, "{long_wins}");
}

#[test]
fn a_double_three_wins_unless_counter_fours_do() {
    for (preparation, winner) in [("o15", gomoku::BLACK), ("e7", gomoku::WHITE)] {
        let mut game = gomoku::Game::default();
        game.play_text(&format!("a5 b5 h8 c5 i8 d5 j9 e6 j10 {preparation} j8")).unwrap();
        let (outcome, _) = proved(&mut engine(1), *game.position(), 20_000).unwrap();
        assert_eq!(outcome, Outcome::Win(winner));
    }
}

#[test]
fn white_wins_with_a_four_whose_block_is_forbidden() {
    let mut game = gomoku::Game::new(gomoku::Rules::new(gomoku::Variant::Renju, 15).unwrap());
    game.play_text("g8 h4 i8 h5 g7 h6 h3 a1 i9").unwrap();
    let report = engine::<gomoku::Board>(1).search(&game, Limits::new().depth(3));
    assert_eq!(report.best_move().unwrap().to_string(), "h7");
    assert_eq!(proved(&mut engine(1), *game.position(), 2000).unwrap().1.len(), 3);
}
