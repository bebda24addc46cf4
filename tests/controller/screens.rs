//! What the view says beside the board: numbers, captures and the score.

use super::{Harness, PEOPLE};

/// The moves with their numbers, after these have been typed.
fn numbered(game: &str, position: &str, moves: &str) -> String {
    let view = Harness::start(game, position, PEOPLE, "").enter(moves).view();
    let number = |number: Option<usize>| number.map(|it| format!("{it}.")).unwrap_or_default();
    Vec::from_iter(view.moves.iter().map(|mv| number(mv.number) + &mv.text)).join(" ")
}

#[test]
fn placed_pieces_are_numbered_one_by_one_and_other_moves_in_pairs() {
    assert_eq!(numbered("gomoku", "", "h8 h9 i9"), "1.h8 2.h9 3.i9");
    assert_eq!(numbered("ttt", "", "b2 a1 c3"), "1.b2 2.a1 3.c3");
    assert_eq!(numbered("chess", "", "e4 e5 Nf3"), "1.e4 1.e5 2.Nf3");
    assert_eq!(numbered("checkers", "", "11-15 22-18 15x22"), "1.11-15 1.22-18 2.15x22");
    let othello = numbered("othello", "", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
    assert_eq!(othello, "1.d3 2.c3 3.b3 4.b2 5.f5 6.a3 7.a1 8.c1 pass 9.e3");
}

#[test]
fn a_set_up_position_goes_on_from_its_own_number() {
    assert_eq!(numbered("chess", "4k3/8/8/8/8/8/8/R3K3 b - - 0 41", "Kd7 Ra2"), "41.Kd7 42.Ra2");
    for (game, before, next) in [("othello", "f5 d6 c3", "d3"), ("gomoku", "h8 h9 i9", "g7")] {
        let mut played = Harness::start(game, "", PEOPLE, "");
        let position = played.enter(before).controller.session().game().position_text();
        assert_eq!(numbered(game, &position, next), format!("4.{next}"));
    }
}

#[test]
fn only_what_the_moves_took_is_captured() {
    let won = |game: &Harness| {
        game.view().players.map(|side| Vec::from_iter(side.won.iter().map(|it| it.0.figure.name())))
    };
    let mut chess = Harness::start("chess", "1r1k4/P1n5/8/8/8/8/7P/4K3 w - - 0 1", PEOPLE, "");
    assert_eq!(won(chess.enter("a8=Q")), [[""; 0]; 2]);
    assert_eq!(won(chess.enter("Nxa8")), [vec![], vec!["queen"]]);
    let mut checkers = Harness::start("checkers", "B:W14,K23,29:B4,9", PEOPLE, "");
    assert_eq!(won(&checkers), [[""; 0]; 2]);
    assert_eq!(won(checkers.enter("9x27")), [vec!["king", "piece"], vec![]]);
}

#[test]
fn othello_counts_the_discs_and_explains_a_score_that_differs() {
    let mut game = Harness::start("othello", "", PEOPLE, "");
    game.enter("d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!(game.view().players.map(|side| side.tally), [Some(13), Some(0)]);
    let note = "The score is 64-0: the 51 empty squares count for the winner.";
    assert_eq!(game.status(), format!("Black wins: every disc is black. {note}"));
}
