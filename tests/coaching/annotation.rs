//! A review in the game's record, beside what people wrote there.

use coach::ReviewLimits;
use gameplay::{AnyRecord, Eval, Kind, Playable, RecordInput, StopHandle, Timing};

use super::coach_for;
use crate::support::{on_random_games, set_up};

for_each_game!(a_second_review_replaces_the_first);

const LESSON: &str = "[Event \"Lesson\"]\n\n{Look.} 1. e4! e5 2. Nf3 {A mistake: 9% to 1%. Better was d4.} \
    Qg5?! $14 {Bold} (2... a6 3. a3) 3. Nxg5 *\n";

fn read(kind: Kind, text: &str) -> Box<dyn AnyRecord> {
    let input = RecordInput::Stream(Box::new(text.as_bytes()));
    kind.records().read(input, &kind.usual_rules(), None).unwrap().next().unwrap().unwrap()
}

fn write(kind: Kind, record: &dyn AnyRecord) -> String {
    record.to_text(kind.records().standard().name).unwrap()
}

fn reviewed(kind: Kind, text: &str, nodes: u64) -> String {
    let limits = ReviewLimits::Given(Timing { nodes: Some(nodes), ..Timing::default() });
    let mut record = read(kind, text);
    let review = coach_for(kind).0.review(&*record, limits, &StopHandle::new(), &mut |_| ());
    review.unwrap().annotate(&mut *record);
    write(kind, &*record)
}

fn chess() -> Kind {
    set_up("chess", "", "").0
}

fn a_second_review_replaces_the_first<P: Playable>() {
    on_random_games::<P>(1, |game| {
        let (kind, game): (_, &dyn gameplay::AnyGame) = (Kind::of::<P>(), game);
        let plain = write(kind, &*game.rewound(9).record());
        let first = reviewed(kind, &plain, 100);
        assert!(first.contains("[%eval "), "{first}");
        assert_eq!(reviewed(kind, &first, 400), reviewed(kind, &plain, 400));
    });
}

#[test]
fn the_authors_marks_words_and_lines_stay() {
    let first = reviewed(chess(), LESSON, 300);
    let second = reviewed(chess(), &first, 5_000);
    assert_eq!(second, reviewed(chess(), LESSON, 5_000));
    let record = read(chess(), &second);
    let moves = record.main_line();
    let [e4, _, nf3, qg5, _] = [0, 1, 2, 3, 4].map(|ply| record.node(moves[ply]));
    assert_eq!((e4.nags, qg5.nags), (&[1][..], &[6, 14, 4][..]));
    assert_eq!(nf3.comment, Some("A mistake: 9% to 1%. Better was d4."));
    assert!(qg5.comment.unwrap().starts_with("Bold [%review begin nag=4] A blunder: "), "{second}");
    assert!(qg5.eval.and_then(Eval::score).unwrap() > 3.0, "{second}");
    assert!(second.contains("{Look. ") && record.children(moves[2]).len() == 3, "{second}");
}

#[test]
fn a_refutation_that_the_game_did_not_follow_is_a_variation() {
    for (moves, variation) in [("3. a3 *", "(3. Nxg5"), ("*", "3. Nxg5")] {
        let plain = format!("[Event \"?\"]\n\n1. e4 e5 2. Nf3 Qg5 {moves}\n");
        let text = reviewed(chess(), &plain, 300);
        assert!(text.replace('\n', " ").contains(variation), "{text}");
        assert_eq!(read(chess(), &text).moves(), read(chess(), &plain).moves());
        assert_eq!(reviewed(chess(), &text, 2_000), reviewed(chess(), &plain, 2_000));
    }
}

#[test]
fn what_a_person_adds_to_a_review_is_theirs() {
    let mut record = read(chess(), &reviewed(chess(), LESSON, 300));
    let moves = record.main_line();
    let better = record.children(moves[2])[2];
    let remark = record.node(moves[3]).comment.unwrap().to_owned();
    record.set_comment(moves[3], &format!("{remark} I see."));
    record.set_comment(better, "Of course.");
    record.set_eval(moves[0], Eval::parse("7.77"));
    let again = reviewed(chess(), &write(chess(), &*record), 5_000);
    let counts = ["Bold I see.", "Of course.", "A blunder", "[%eval 7.77]"];
    assert_eq!(counts.map(|part| again.matches(part).count()), [1; 4], "{again}");
}

#[test]
fn a_records_own_evaluations_and_its_own_verdict_are_not_claimed() {
    let own = "[Event \"?\"]\n\n1. f3 {[%eval -0.5]} e5 2. g4?? Qh4# 0-1\n";
    let twice = reviewed(chess(), &reviewed(chess(), own, 300), 300);
    let parts = ["[%eval", "[%eval -0.5]", "g4 $4 {[%review begin] A blunder"];
    assert_eq!(parts.map(|part| twice.replace('\n', " ").matches(part).count()), [1; 3], "{twice}");
    let bare = reviewed(chess(), &own.replace("{[%eval -0.5]}", ""), 300);
    assert!(bare.contains("[%eval #-1]") && bare.matches("[%eval ").count() == 3, "{bare}");
}
