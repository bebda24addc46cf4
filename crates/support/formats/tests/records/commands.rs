//! `[%eval]`, `[%cal]` and `[%csl]`.

use board_core::record::{Brush, Eval, Highlight};

use crate::{movetext, record};

#[test]
fn commands_are_data_beside_the_comment() {
    let record = record(
        "[A \"1\"] {[%eval 0.17,20] Start.} 1. e4 { Good. [%csl Re5] [%cal Gg1f3, Bd2d4] } \
         { [%eval #-3] [%cal Ya1a8] } *",
    );
    assert_eq!(record.root().eval(), Some(Eval::from_score(0.17).with_depth(20)));
    let e4 = record.last();
    assert_eq!((e4.comment(), e4.eval()), (Some("Good."), Some(Eval::from_mate(-3))));
    assert_eq!(e4.highlights(), [Highlight::new(Brush::Red, "e5").unwrap()]);
    let arrows = Vec::from_iter(e4.arrows().iter().map(|it| (it.brush(), it.from(), it.to())));
    assert_eq!(
        arrows,
        [(Brush::Green, "g1", "f3"), (Brush::Blue, "d2", "d4"), (Brush::Yellow, "a1", "a8")]
    );
    assert_eq!(
        movetext(&record),
        "{[%eval 0.17,20] Start.} 1. e4 {[%eval #-3] [%csl Re5] [%cal Gg1f3,Bd2d4,Ya1a8] Good.} *"
    );
}

#[test]
fn an_evaluation_is_written_as_it_was_read() {
    for text in ["0.17", "-12.0", "3", "0.20", "-0.001", "#5", "#-3,31", "0.17,20"] {
        assert_eq!(Eval::parse(text).unwrap().to_string(), text);
    }
    assert_eq!(Eval::parse("+.5"), Some(Eval::from_score(0.5)));
    assert_eq!(Eval::from_score(f64::NAN).score(), Some(0.0));
    assert_eq!(Eval::from_score(f64::NEG_INFINITY).score(), Some(-1e6));
}

#[test]
fn a_command_that_does_not_parse_stays_in_the_comment() {
    for text in
        ["[%eval inf]", "[%eval 0,17]", "[%eval #]", "[%cal Ge2e4,Xe2e4]", "[%csl Gé]", "[%cal G]"]
    {
        assert_eq!(record(&format!("1. e4 {{{text}}}")).last().comment(), Some(text));
    }
    let twice = record("1. e4 {[%eval 1] [%clk 0:00:05]} {[%clk 0:00:09]} {[%eval 2]}");
    assert_eq!(movetext(&twice), "1. e4 {[%clk 0:00:05] [%eval 1] [%clk 0:00:09] [%eval 2]} *");
}

#[test]
fn a_new_comment_is_only_text_also_when_it_is_read_again() {
    let mut game = record("1. e4 {[%clk 0:00:05] [%eval 1] [%csl Re5] Old.} e5");
    let text = "New. [%clk 0:00:09] [%eval 2] [%cal Gb1b2] [%as text]";
    for id in Vec::from_iter(game.main_line().map(|node| node.id())) {
        game.node_mut(id).unwrap().set_comment(text);
    }
    let (e4, e5) = (game.root().next().unwrap(), game.last());
    assert_eq!((e4.clock().unwrap().as_secs(), e4.eval()), (5, Some(Eval::from_score(1.0))));
    assert_eq!((e4.highlights().len(), e4.arrows().len()), (1, 0));
    assert_eq!((e5.comment(), e5.clock(), e5.eval()), (Some(text), None, None));
    assert!(movetext(&game).ends_with(&format!("e5 {{[%as text] {text}}} *")));
    assert_eq!(record(&game.to_text(chess::record::PGN).unwrap()), game);
}

#[test]
fn the_usual_commands_are_read_as_any_others() {
    for score in ["0.17", "-0.00", "-9.99", "12.30", "0.175", "0.17,9", "0.1x"] {
        let [quick, slow] = ["", "\t"].map(|gap| {
            let comment = format!("{gap}[%eval {score}] [%clk 1:02:03] [%eval 1.00] Hm.");
            record(&format!("[A \"1\"] 1. e4?! {{{comment}}} e5 2. Nf3 Nc6 3. Bb5 a6 *"))
        });
        assert_eq!((movetext(&quick), &quick), (movetext(&slow), &slow));
    }
}
