//! What a file holds is still there when it is written again.

use board_core::record::{Format, Recordable};
use chess::record::{EPD, PGN, Reader, Record};

use crate::{movetext, record};

fn movetexts(file: &str) -> Vec<String> {
    Reader::new(file.as_bytes()).map(|record| movetext(&record.unwrap())).collect()
}

#[test]
fn what_follows_the_result_goes_to_the_last_move() {
    for (after, kept) in [
        (" {On time.}", "{On time.}"),
        ("\n{On time.}", "{On time.}"),
        ("\n\n{On\n\ntime.}", "{On  time.}"),
        (" {On} {time.}\n{Sad.}\n\n; Very.", "{On time. Sad. Very.}"),
        (" ; On time.", "{On time.}"),
        (" (on time)", "{(on time)}"),
    ] {
        let (game, expected) = (format!("[A \"1\"] 1. e4 1-0{after}"), format!("1. e4 {kept} 1-0"));
        assert_eq!(movetexts(&game), [&*expected]);
        assert_eq!(movetexts(&format!("{game}\n\n[A \"2\"] *")), [&expected, "*"]);
    }
    let long = "x".repeat(300_000);
    assert_eq!(record(&format!("[A \"1\"] 1. e4 *\n{{{long}}}")).last().comment(), Some(&*long));
}

#[test]
fn comments_above_the_tags_are_on_the_game() {
    let file = "{One.}\nA title\n; Two.\n\n[A \"1\"]\n1. e4 *\n\n; Three.\n{Four.}\n[A \"2\"] *";
    assert_eq!(movetexts(file), ["{One. Two.} 1. e4 *", "{Three. Four.} *"]);
    assert_eq!(movetexts("1. e4 1-0\n{Next.} 1. d4 0-1"), ["1. e4 1-0", "{Next.} 1. d4 0-1"]);
}

#[test]
fn escape_lines_stay_escape_lines() {
    let record = record("%one\n[A \"1\"]\n%two {\n1. e4\n% three\ne5 *\n%four");
    let text = record.to_text(PGN).unwrap();
    assert!(text.ends_with("\n\n%one\n%two {\n% three\n%four\n1. e4 e5 *\n\n"), "{text}");
    assert_eq!(crate::record(&text).to_text(PGN).unwrap(), text);
}

#[test]
fn glyphs_and_results_in_odd_places_are_kept() {
    for (text, written) in [
        ("1. e4 ($142 {Or} 1. d4 $1) *", "1. e4 ({Or} 1. d4 $142 $1) *"),
        ("$18 1. $1 e4 $0 *", "{$18} 1. e4 $1 $0 *"),
        ("1. e4 () ({Alone} $2) e5 *", "1. e4 $2 {Alone} 1... e5 *"),
        (
            "1. e4 (1. f3 0-1) (1. d4 *) 1... {Thinking} *",
            "1. e4 {Thinking} (1. f3 {0-1}) (1. d4) *",
        ),
    ] {
        assert_eq!(movetexts(&format!("[A \"1\"] {text}")), [written]);
    }
}

#[test]
fn a_comment_with_a_brace_is_still_one_comment_in_braces() {
    let record = record("[A \"1\"] 1. e4 ; the set {a, b} ends\ne5 *");
    assert_eq!(movetext(&record), "1. e4 {the set ❴a, b❵ ends} 1... e5 *");
    let again = crate::record(&record.to_text(PGN).unwrap());
    assert_eq!(again.root().next().unwrap().comment(), Some("the set {a, b} ends"));
}

#[test]
fn a_repeated_tag_keeps_each_value_until_it_is_set() {
    for tags in [
        "[Event \"a\"]\n[Event \"b\"]\n[Site \"x\"]",
        "[Event \"a\"]\n[Site \"x\"]\n[Event \"b\"]",
        "[Site \"x\"]\n\n[Event \"a\"]\n\n[event \"b\"]",
    ] {
        let mut record = record(&format!("{tags}\n\n1. e4 *"));
        assert_eq!((record.tag("Event"), record.tags().len()), (Some("b"), 2));
        let text = record.to_text(PGN).unwrap();
        assert!(text.starts_with("[Event \"a\"]\n[Event \"b\"]\n[Site \"x\"]\n"), "{text}");
        assert_eq!(crate::record(&text), record);
        record.set_tag("Event", "c");
        assert!(record.tag_values("Event").eq(["c"]));
    }
    let two_games = "[Event \"a\"]\n[Site \"x\"]\n[Event \"b\"]\n[Site \"y\"]\n1. e4 *";
    assert_eq!(movetexts(two_games), ["*", "1. e4 *"]);
}

fn assert_repeats_survive<P: Recordable>(text: &str, format: Format<P>) {
    let record: board_core::record::Record<P> = text.parse().unwrap();
    let written = record.to_text(format).unwrap();
    let again: board_core::record::Record<P> = written.parse().unwrap();
    assert!(again.tag_values("Black").eq(["a", "b", "c"]), "{written}");
    assert!(again == record, "{written}");
}

#[test]
fn a_repeated_tag_survives_in_every_format_that_has_tags() {
    let tags = "[Black \"a\"][Date \"2001.02.03\"][Date \"2002.02.03\"][Black \"b\"][Black \"c\"]";
    let tags = format!("[Event \"e\"]{tags} *");
    assert_repeats_survive(&tags, EPD);
    assert_repeats_survive(&tags, checkers::record::PDN);
    assert_repeats_survive(&tags, othello::record::GGF);
    assert_repeats_survive(&tags, othello::record::SGF);
    assert_repeats_survive("(;PB[a]XT[Black:b][Black:c];B[hh])", gomoku::record::SGF);
}

#[test]
fn the_usual_rules_keep_the_name_that_they_had() {
    let text = record("[Variant \"Standard\"] 1. e4 *").to_text(PGN).unwrap();
    assert!(text.contains("[Variant \"Standard\"]"), "{text}");
    let mut mislabelled = Record::default();
    mislabelled.set_tag("Variant", "Chess960");
    assert!(!mislabelled.to_text(PGN).unwrap().contains("Variant"));
}

#[test]
fn a_double_forfeit_is_no_castling() {
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (result, end, written) in [
        ("0-0", "0-0 {Both left.}", "{Both left.} *"),
        ("0-0", "4. 0-0 0-0", "4. O-O *"),
        ("0-0", "0-0 0-0 0-0", "4. O-O O-O *"),
        ("0-0", "4. 0-0", "4. O-O *"),
        ("*", "0-0", "4. O-O *"),
    ] {
        let record = record(&format!("[Result \"{result}\"] {opening} {end}"));
        assert_eq!(movetext(&record), format!("{opening} {written}"));
        assert_eq!(crate::record(&record.to_text(PGN).unwrap()).tag("Result"), Some(result));
    }
}

#[test]
fn a_game_without_its_last_word_is_read_but_known_to_be_cut_short() {
    let whole = "[Event \"?\"]\n\n1. Nh3 Nc6 2. g3 *\n";
    for length in [11, 19, 25] {
        assert!(record(&whole[..length]).is_cut_short(), "{length}");
    }
    assert!(!record(whole).is_cut_short() && !record("e4 e5").is_cut_short());
}
