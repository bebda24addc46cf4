//! `[%eval]`, `[%cal]` and `[%csl]`.

use board_core::record::{Arrow, Brush, Eval, Highlight};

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
fn a_new_comment_replaces_only_the_commands_that_it_holds() {
    let mut record = record("1. e4 {[%clk 0:00:05] [%eval 1] [%csl Re5] [%cal Ga1a2] Old.}");
    let id = record.last().id();
    record.node_mut(id).unwrap().set_comment("New. [%eval 2] [%cal Gb1b2]");
    assert_eq!(
        movetext(&record),
        "1. e4 {[%clk 0:00:05] [%eval 2] [%csl Re5] [%cal Gb1b2] New.} *"
    );
    record.node_mut(id).unwrap().set_eval(None).set_arrows(&[]).set_highlights(&[]);
    assert_eq!(movetext(&record), "1. e4 {[%clk 0:00:05] New.} *");
}

#[test]
fn cells_have_each_games_names() {
    for (text, from, to) in
        [("Gh10i9", "h10", "i9"), ("G0914", "9", "14"), ("Ga1-05", "a1", "5"), ("G05a1", "5", "a1")]
    {
        let arrow = Arrow::new(Brush::Green, from, to).unwrap();
        assert_eq!((arrow.to_string().as_str(), Arrow::parse(text)), (text, Some(arrow)));
    }
    assert_eq!(Arrow::parse("R9-14"), Arrow::new(Brush::Red, "9", "14"));
    assert_eq!(Highlight::parse("Y09").unwrap().cell(), "9");
    assert_eq!(Highlight::new(Brush::Red, "e4]"), None);
}

#[test]
fn an_estimate_in_ggf_is_the_evaluation() {
    let record: othello::record::Record = "(;GM[Othello]B[d3/-1.50/2];)".parse().unwrap();
    assert_eq!(record.last().eval(), Some(Eval::from_score(-1.5)));
    assert!(record.to_text(othello::record::GGF).unwrap().ends_with("B[d3/-1.50/2];)\n"));
}
