//! A refutation on the board.

use ::controller::Command;

use super::{AGAINST_GREEDY, Harness, PEOPLE};

fn red(harness: &Harness) -> Vec<String> {
    let shapes = harness.view().shapes.into_iter().filter(|shape| shape.brush == "red");
    shapes.flat_map(|shape| shape.cells).map(|cell| cell.to_string()).collect()
}

#[test]
fn a_reviews_refutation_is_drawn_and_played_past_the_end_of_the_game() {
    let mut harness = Harness::start("ttt", "", PEOPLE, "");
    harness.enter("b2 a1 b1 c1 review").think().send(Command::GoTo(4));
    assert!(harness.view().commentary.unwrap().contains("It allows b3, which wins at once."));
    assert_eq!(red(&harness), ["b3"]);
    assert!(harness.enter("why").view().commentary.unwrap().starts_with("After c1??: b3."));
    assert_eq!((harness.view().turn, harness.moves()), (None, "b2 a1 b1 c1".to_owned()));
    assert_eq!(red(harness.enter("why")), ["b3"]);
    assert_eq!(harness.enter("review").status(), "X to move.");
}

#[test]
fn a_quiz_hides_the_refutation_until_it_is_asked_for() {
    let mut harness = Harness::start("ttt", "", PEOPLE, "");
    harness.enter("b2 a1 b1 c1 review").think().send(Command::NextMistake);
    assert!(red(&harness).is_empty());
    assert_eq!(red(harness.enter("why")), ["b3"]);
}

#[test]
fn with_no_review_it_is_asked_of_the_persons_last_move() {
    let mut harness = Harness::start("ttt", "XX./OO./... X", AGAINST_GREEDY, "");
    assert_eq!(harness.enter("why").message(), "Go to a move first.");
    let message = harness.enter("a1").think().enter("why").think().message();
    assert!(message.starts_with("a1?? A blunder: 100% to 0%"), "{message}");
    assert!(message.contains("It misses a win at once."), "{message}");
    assert_eq!(red(&harness), ["c2"]);
}
