//! PGN and lists as chess has them, which also tries the syntax that other games share.

use std::io::{self, Read};
use std::time::Duration;

use super::*;
use crate::{BLACK, Outcome, Position, WHITE};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// The main line or the error of each game.
fn games(text: &str) -> Vec<String> {
    let line = |record: Record| Vec::from_iter(record.move_texts()).join(" ");
    Reader::new(text.as_bytes())
        .map(|game| game.map_or_else(|error| error.to_string(), line))
        .collect()
}

fn movetext(record: &Record) -> String {
    record.to_text(PGN).unwrap().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn comments_clocks_glyphs_and_variations_find_their_moves() {
    let record = record(
        "[Event \"?\"]\n{Game.} 1. e4!? $14 { [%eval 0.2] [%clk\n0:04:58.5] Best. } {Really.}\n\
         ({Or} 1. d4 d5 (1... f5?) +-) 1... {Now} e5 ; the rest\n% ignored\n2. Nf3 1-0 {Resigned.}",
    );
    let e4 = record.main_line().next().unwrap();
    assert_eq!(e4.comment(), Some("Best. Really."));
    assert_eq!(e4.eval(), Some(Eval::from_score(0.2)));
    assert_eq!((e4.nags(), e4.clock()), (&[5, 14][..], Some(Duration::from_millis(298_500))));
    assert_eq!(
        movetext(&record),
        "% ignored {Game.} 1. e4 $5 $14 {[%clk 0:04:58.5] [%eval 0.2] Best. Really.} ({Or} 1. d4 d5 $18 \
         (1... f5 $2)) 1... {Now} e5 {the rest} 2. Nf3 {Resigned.} 1-0"
    );
}

#[test]
fn moves_are_read_in_each_spelling() {
    for text in [
        "1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0",
        "1 e4 e5 2 nf3 nf6 3 Bc4 Bc5 4 O–O",
        "1) e2e4, e7-e5 2) g1 f3 ♞f6 3) Bc4± Bc5 N 4) o-o.",
        "1.\u{a0}e4 1…e5 2. Nf3 2. ... Nf6\n3. Bc4\n\nBc5 4. O-O ½–½",
    ] {
        assert_eq!(
            games(&format!("[Event \"?\"]\n{text}")),
            ["e4 e5 Nf3 Nf6 Bc4 Bc5 O-O"],
            "{text}"
        );
        assert_eq!(games(text), ["e4 e5 Nf3 Nf6 Bc4 Bc5 O-O"], "{text}");
    }
    assert_eq!(games("1. e4 a6 2. e5 d5 3. exd6 e.p. a5"), ["e4 a6 e5 d5 exd6 a5"]);
}

#[test]
fn tags_are_read_in_each_spelling() {
    let record = record(
        "[Event \"The \"Big\" one\"][ Site  \"C:\\\" ]\n[Round 3]\n[white “Ann”]\n[A \"x\\\\\\\"]y\"]\n*",
    );
    let values: Vec<_> = record.tags().map(|(_, value)| value).collect();
    assert_eq!(values, ["The \"Big\" one", "C:\\", "3", "Ann", "x\\\"]y"]);
    assert_eq!((record.player(WHITE), record.player(BLACK)), (Some("Ann"), None));
}

#[test]
fn the_board_outranks_the_result_tag_which_outranks_the_last_word() {
    let outcome = |text| record(text).outcome();
    assert_eq!(outcome("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4"), Some(Outcome::Win(BLACK)));
    assert_eq!(outcome("[Result \"1-0\"] 1. f3 0-1"), Some(Outcome::Win(WHITE)));
    assert_eq!(outcome("[Result \"*\"] 1. f3 0.5-0.5"), Some(Outcome::Draw));
    assert_eq!(outcome(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5)), None);
}

#[test]
fn games_are_told_apart_without_results_moves_or_tags() {
    assert_eq!(games("[A \"1\"]\n1. e4\n[A \"2\"]\n\n[A \"3\"]\n1. d4"), ["e4", "", "d4"]);
    assert_eq!(games("[A \"1\"]\n\n[B \"2\"]\n[A \"2\"]\n1. d4 * *\nThe end"), ["", "d4"]);
    assert_eq!(games("{Title}\n[A \"1\"] 1. e4 *\n\n{Next}\n\n[A \"2\"] 1. d4 *"), ["e4", "d4"]);
    assert_eq!(games("1. e4 e5\n2. f4\n1. d4\n1... d5\n"), ["e4 e5 f4", "d4 d5"]);
    assert_eq!(games("e4 e5 Nf3\nd4 d5 c4\ndxc4 e4 e5\n"), ["e4 e5 Nf3", "d4 d5 c4 dxc4 e4 e5"]);
    assert_eq!(games("e4\ne5\nNf3 Nc6\n\nd4\n"), ["e4 e5 Nf3 Nc6", "d4"]);
}

#[test]
fn a_title_is_no_game_but_a_list_with_a_bad_first_move_is_one() {
    assert_eq!(games("B12 Caro-Kann\n1. Introduction\n\n[A \"1\"] 1. e4 c6"), ["e4 c6"]);
    assert!(games("e9 e5\n")[0].ends_with("e9 is off the board"));
    assert!(games(&"y\n".repeat(100_001))[0].contains("100,000 lines"));
}

#[test]
fn a_bad_game_is_named_and_the_next_is_read() {
    for (bad, message) in [
        ("1. e4 e5\n2. Ke3 Nf6 (2... d5) 1-0", "line 3, move 2 (Ke3): "),
        ("1. e4\n{ never closed\n", "line 3: a comment is opened"),
        ("1. e4\n(1. d4 d5 1-0", "line 3: a variation is opened"),
        ("1. e4 ) e5", "line 2: a ) closes no variation"),
        ("(1. e4)", "line 2: a variation comes before any move"),
        ("1. e4 $256", "line 2: $256 is not a glyph"),
        ("[Site \"x\n1. e4 *", "line 2: '[Site \"x' is not a tag"),
        ("[Site \"x\"]\n[FEN \"8/8\"]\n1. e4 *", "line 3: in the start position: "),
        ("[Variant \"Atomic\"]\n1. e4 *", "line 2: the Variant 'Atomic' is not supported"),
        ("1. e4 f6 2. Qh5+ --", "line 2, move 2 (--): a null move can't answer a check"),
    ] {
        let read = games(&format!("[Event \"1\"]\n{bad}\n[Event \"2\"]\n1. d4 {{Fine.}} *"));
        assert!(read[0].starts_with(&format!("game 1, {message}")), "{read:?}");
        assert_eq!(read[1..], ["d4"], "{bad}");
    }
}

#[test]
fn lines_are_counted_through_a_long_file() {
    let file = "[Event \"?\"]\r\n\r\n1. e4 *\r\n".repeat(20_000) + "[Event \"?\"]\r\n1. Nf6";
    let error = Reader::new(file.as_bytes()).find_map(Result::err).unwrap();
    assert_eq!((error.game(), error.line()), (Some(20_001), Some(60_002)));
    assert_eq!((error.move_number(), error.move_text()), (Some(1), Some("Nf6")));
    assert!(error.kind() == RecordErrorKind::Move && error.move_error().is_some());
}

#[test]
fn null_moves_stand_in_the_main_line_and_in_variations() {
    let record = record("1. e4 Z0 (1... e5 2. -- d5) 2. d4 *");
    assert_eq!(movetext(&record), "1. e4 -- (1... e5 2. -- d5) 2. d4 *");
    assert_eq!(record.end().turn(), BLACK);
    assert_eq!(record.to_game().unwrap_err().move_number(), Some(2));
}

#[test]
fn a_set_up_game_keeps_its_variant_and_its_numbers() {
    let record =
        record("[Variant \"fischerandom\"][FEN \"rk6/8/8/8/8/8/8/1K5R b q - 3 40\"] O-O-O");
    assert_eq!(record.start().rules().variant(), Variant::Chess960);
    assert_eq!(movetext(&record), "40... O-O-O *");
}

#[test]
fn nesting_has_a_limit_for_reading_and_writing() {
    let nested = |depth| format!("1. e4 e5 {}{}", "(1... e6 ".repeat(depth), ")".repeat(depth));
    assert_eq!(record(&nested(1000)).main_line().next().unwrap().children().count(), 1001);
    assert!(games(&nested(1001))[0].contains("limit of 1,000 nested variations"));

    let mut record = Record::default();
    let (mut id, mut board) = (record.root().id(), Board::default());
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(1001) {
        let mv = board.parse_move(text).unwrap();
        let other = board.legal_moves().find(|&other| other != mv).unwrap();
        record.node_mut(id).unwrap().add_move(other).unwrap();
        id = record.node_mut(id).unwrap().add_move(mv).unwrap().id();
        board.play(mv).unwrap();
    }
    assert_eq!(record.to_text(PGN).unwrap_err().kind(), RecordErrorKind::Limit);
}

#[test]
fn a_very_long_game_needs_no_stack() {
    let long = record(&"Nf3 Nf6 Ng1 Ng8 ".repeat(25_000));
    assert_eq!(long.main_line().count(), 100_000);
    assert!(record(&long.clone().to_text(PGN).unwrap()) == long);
}

#[test]
fn a_game_past_the_size_limit_is_refused_even_if_it_has_no_end() {
    let large = format!("[A \"1\"] {{{}}} 1. e4\n[A \"2\"] 1. d4", "x".repeat(17 << 20));
    assert_eq!(
        games(&large),
        ["game 1, line 1: the game is larger than the limit of 16 MiB", "d4"]
    );
    let first = |endless| Reader::new(endless).next().unwrap().unwrap_err().kind();
    assert_eq!(first(b"1. e4 {".chain(io::repeat(b'x'))), RecordErrorKind::Limit);
    assert_eq!(first(b"".chain(io::repeat(0))), RecordErrorKind::Limit);
}

#[test]
fn epd_operations_are_tags() {
    let line = "k7/8/8/8/8/8/8/K6R w - - bm Rh8+ Rh7; id \"a; b\"; hmvc 4; fmvn 9;\n";
    let record = record(line);
    assert!(record.tags().eq([("bm", "Rh8+ Rh7"), ("id", "a; b")]));
    assert_eq!(record.start().to_string(), "k7/8/8/8/8/8/8/K6R w - - 4 9");
    assert_eq!(record.to_text(EPD).unwrap(), line);
}

#[test]
fn epd_reads_plain_fens_and_reports_a_damaged_line() {
    let read = games("k7/8/8/8/8/8/8/K7 w - - 0 1 ;D1 3\n# note\nk7/8 w\nk7/8/8/8/8/8/8/K7 b - -");
    assert!(read.len() == 3 && read[1].starts_with("game 2, line 3: "), "{read:?}");
}

#[test]
fn a_tag_name_that_cannot_be_written_is_refused() {
    let mut record = Record::default();
    record.set_tag("Two words", "x");
    assert!(record.to_text(PGN).unwrap_err().to_string().contains("'Two words'"));
    record.remove_tag("two WORDS");
    assert_eq!(record.to_text(PGN).unwrap(), Record::default().to_text(PGN).unwrap());
}

#[test]
fn epd_operands_keep_their_types() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 w Q -";
    let written = |rest: &str| {
        let text = format!("{fen} {rest}").parse::<Record>().unwrap().to_text(EPD).unwrap();
        text[fen.len() + 1..].trim_end().to_owned()
    };
    for same in [
        "bm Ra8 O-O-O; id \"12\"; c0 \"\"; resign;",
        "tcgs 3; tcri \"a@b\" \"Ann; B\"; ts 2024.05.06 10:00:00; Score -1.5; D2 112;",
        "ptp Event \"Cup\"; c3 \"e4\"; c3 \"again\";",
    ] {
        assert_eq!(written(same), same);
    }
    assert_eq!(written("am a1a2; pv a1a8 e8e7; # Why?"), "am Ra2; pv Ra8+ Ke7; c0 \"Why?\";");
}

#[test]
fn moves_may_follow_a_fen() {
    for rest in [" moves a1a8 e8e7", " 0 1 Ra8+ Ke7", " 0 1\n1. Ra8+ Ke7 *"] {
        let record: Record = format!("4k3/8/8/8/8/8/8/R3K3 w Q -{rest}").parse().unwrap();
        assert!(record.move_texts().eq(["Ra8+", "Ke7"]), "{rest}");
    }
}

#[test]
fn another_game_or_language_is_refused_by_name() {
    for (text, message) in [
        ("(;GM[1]SZ[19]\n;B[pd];W[dp])", "this is a game of Go, not of chess"),
        ("(;GM[Othello]B[f5];)", "this is a game of Othello, not of chess"),
        ("[Black \"A\"]\n1. f5 d6 *", "this is a game of Othello, not of chess"),
        ("[Event \"?\"]\n1. 11-15 22-18 *", "this is a game of checkers, not of chess"),
        ("1. e4 e5 2. Cf3 Cc6 3. Fb5 Cf6", "C is not an English piece letter: use K, Q, R, B or N"),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.ends_with(message), "{error}");
    }
}
