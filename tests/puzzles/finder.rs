//! What makes a puzzle, and which moves solve it.

use coach::{Coach, Finder};
use gameplay::{AnyGame, Options, Outcome, Player, StopHandle};

use crate::support::set_up;

/// What a move is worth with perfect play, from -1 to 1, by trying everything.
fn worth(game: &dyn AnyGame, mv: &str) -> i32 {
    let after = game.after(mv).unwrap();
    match after.ending() {
        Some(ending) => i32::from(ending.outcome != Outcome::Draw),
        None if after.winning_move().is_some() => -1,
        None => -after.move_texts().iter().map(|reply| worth(&*after, reply)).max().unwrap(),
    }
}

#[test]
fn in_tic_tac_toe_no_second_move_is_as_good_at_any_turn() {
    let (kind, start) = set_up("ttt", "", "");
    let mut finder = Finder::new(kind, &StopHandle::new()).unwrap();
    let play = |seed| finder.in_self_play(&start.rule_choice(), seed, &|_| true).unwrap();
    let puzzles = Vec::from_iter((0..200).filter_map(play).take(10));
    assert_eq!(puzzles.len(), 10);
    for puzzle in puzzles {
        let mut game = puzzle.open(kind).unwrap();
        for (ply, mv) in puzzle.solution.iter().enumerate() {
            if ply == 0 || (ply % 2 == 0 && game.winning_move().is_none()) {
                let others = game.moves_except(std::slice::from_ref(mv));
                let second = others.iter().map(|other| worth(&*game, other)).max();
                assert!(second < Some(worth(&*game, mv)), "{puzzle:?}");
            }
            game.play(mv).unwrap();
        }
        assert!(!puzzle.motifs.is_empty() && (1..=5).contains(&puzzle.difficulty), "{puzzle:?}");
    }
}

/// Each puzzle's solution, and after `for` the move that missed it.
fn in_game(name: &str, position: &str, moves: &str, side: Player) -> Vec<String> {
    let (kind, game) = set_up(name, position, moves);
    let mut finder = Finder::new(kind, &StopHandle::new()).unwrap();
    let puzzles = finder.in_record(&*game.record(), Some(side)).into_iter();
    let played = |mv| format!(" for {mv}");
    puzzles.map(|it| it.solution.join(" ") + &it.played.map(played).unwrap_or_default()).collect()
}

#[test]
fn a_plain_move_is_a_puzzle_only_for_the_player_who_missed_it() {
    let threat = "O../.X./.X. O";
    assert_eq!(in_game("ttt", threat, "c1", Player::Second), ["b3 for c1"]);
    assert_eq!(in_game("ttt", threat, "b3", Player::Second), [""; 0]);
}

#[test]
fn a_missed_mate_is_a_puzzle_and_a_missed_recapture_is_none() {
    let back_rank = "6k1/5ppp/8/8/8/8/3r1PPP/4R1K1 w - - 0 1";
    assert_eq!(in_game("chess", back_rank, "h3", Player::First), ["Re8# for h3"]);
    let trade = "3r2k1/5pp1/7p/8/8/7P/5PP1/3RK3 b - - 0 1";
    assert_eq!(in_game("chess", trade, "Rxd1+ Ke2", Player::First), [""; 0]);
}

#[test]
fn any_move_that_is_as_good_is_accepted_with_a_line_of_its_own() {
    let (kind, game) = set_up("ttt", "", "a1 b1");
    let mut coach = Coach::new(kind, Options::new().threads(1).hash_mb(1)).unwrap();
    let solution = ["b2", "c3", "a3", "a2", "c1"].map(String::from);
    let mut attempt = |mv: &str| coach.attempt(&*game, &solution, mv, &StopHandle::new());
    assert_eq!(attempt("B2").unwrap().line, solution[1..]);
    assert_eq!(attempt("b1"), None);
    for mv in game.move_texts() {
        let verdict = attempt(&mv).unwrap();
        assert_eq!(verdict.is_right, worth(&*game, &mv) == 1, "{mv}");
        let mut end = game.after(&mv).unwrap();
        end.play_list(&verdict.line.join(" ")).unwrap();
        let winner = end.ending().and_then(|it| it.outcome.winner());
        assert_eq!(winner == Some(Player::First), verdict.is_right, "{mv}");
    }
}
