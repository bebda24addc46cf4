//! SGF is tried here, for every game that shares it.

use std::time::Duration;

use super::*;
use crate::{BLACK, Outcome, Rules, Variant, WHITE};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn games(text: &str) -> Vec<Result<Vec<String>, String>> {
    let read = Reader::new(text.as_bytes());
    read.map(|game| Ok(game.map_err(|error| error.to_string())?.move_texts().collect())).collect()
}

fn line(moves: &str) -> Result<Vec<String>, String> {
    Ok(moves.split(' ').map(String::from).collect())
}

#[test]
fn properties_become_tags_and_annotations() {
    let record = record(
        "( ;GM[1]SZ[15]PB[A\\]n]DT[2018-04-15]RE[W+R]C[Game.]XY[z]LB[aa:1]\n\
         ;C[Centre.]B[hh]BL[59.5]TE[2] (;W[ig];C[Solid.])(;C[Or:];W[hg]))",
    );
    assert!(record.tags().eq([
        ("Black", "A]n"),
        ("Date", "2018.04.15"),
        ("Result", "W+R"),
        ("XY", "z")
    ]));
    assert_eq!(
        (record.outcome(), record.root().comment()),
        (Some(Outcome::Win(WHITE)), Some("Game."))
    );
    let h8 = record.root().next().unwrap();
    let clock = Some(Duration::from_millis(59_500));
    assert_eq!((h8.comment(), h8.clock(), h8.nags()), (Some("Centre."), clock, &[3][..]));
    let comments = h8.children().map(|reply| (reply.comment_before(), reply.comment()));
    assert!(comments.eq([(None, Some("Solid.")), (Some("Or:"), None)]));
}

#[test]
fn careless_sgf_is_read() {
    for text in ["(;SZ[15]B[hh]W[ig])", "(SZ[15];b[HH];White[i9];B[])", "x (;;B[hh](;W[ig]))"] {
        assert_eq!(games(text), [line("h8 i9")], "{text}");
    }
}

#[test]
fn stones_may_be_set_up() {
    let record = record("(;SZ[5];AB[aa:ba][ee]AW[cc];W[dd])");
    assert_eq!(record.start().to_string(), "XX.../...../..O../...../....X O");
}

#[test]
fn a_bad_game_is_named_and_the_next_is_read() {
    for (bad, message) in [
        (";B[hh]\n;W[hh])", "line 3, move 2 (h8): h8 is taken"),
        (";B[hh];B[ii])", "line 2, move 2 (i7): it is White's turn"),
        (";B[zz])", "line 2, move 1 (zz): zz is off the board"),
        (";B[hh];AB[aa])", "line 2: AB sets up a position after the first move"),
        (";B[hh] oops)", "line 2: 'oops' is not a property"),
        (";B[hh](;W[aa])", "line 1: the game is opened with ( but never closed"),
        ("GM[3])", "line 2: GM[3] is not a game of gomoku"),
        (&format!("AB{})", "[]".repeat(10_001)), "line 2: the game passes the limit of 10,000"),
        ("SZ[x])", "line 2: SZ[x] is not a size"),
        (
            &format!("{}{}", "(;".repeat(1001), ")".repeat(1002)),
            "line 2: the game passes the limit",
        ),
    ] {
        let read = games(&format!("(;FF[4]\n{bad}\n(;FF[4];B[aa])"));
        assert!(
            read[0].as_ref().unwrap_err().starts_with(&format!("game 1, {message}")),
            "{read:?}"
        );
        assert_eq!(read[1..], [line("a15")], "{bad}");
    }
}

#[test]
fn the_variant_comes_from_the_rules_property() {
    let variant = |name| record(&format!("(;RU[{name}])")).start().rules().variant();
    assert_eq!(["4", "Soosyrv-8", "RIF"].map(variant), [Variant::Renju; 3]);
    assert_eq!(
        ["0", "Japanese", "1"].map(variant),
        [Variant::Freestyle, Variant::Freestyle, Variant::Standard]
    );
}

#[test]
fn a_foul_loses_and_what_follows_it_is_a_comment() {
    let renju = Rules::new(Variant::Renju, 15).unwrap();
    let mut reader = Reader::new("f8a1g8a3h6a5h7a7h8b1i8".as_bytes()).with_rules(renju);
    let fouled = reader.next().unwrap().unwrap();
    let last = fouled.main_line().last().unwrap();
    assert_eq!((last.ply(), last.comment()), (Some(Ply::Foul(Cell::new(7, 7))), Some("b1 i8")));
    assert_eq!(fouled.outcome(), Some(Outcome::Win(WHITE)));
    assert_eq!(fouled.to_game().unwrap().moves().len(), 8);
    assert_eq!(record(&fouled.to_text(SGF).unwrap()), fouled);
    assert_eq!(record(&fouled.to_text(PSQ).unwrap()).end(), fouled.end());
}

#[test]
fn psq_counts_rows_from_the_top_and_has_names_below() {
    let text =
        "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n2,20,1500\r\nAnn\r\n\"2, Bo\"\r\n-1\r\n0,Renju\r\n";
    let record = record(text);
    assert!(record.move_texts().eq(["a20", "b1"]));
    assert_eq!([record.player(BLACK), record.player(WHITE)], [Some("Ann"), Some("2, Bo")]);
    assert_eq!(record.to_text(PSQ).unwrap(), text);
}

#[test]
fn a_damaged_psq_move_is_not_taken_for_a_name() {
    for bad in ["x,2,0", "16,2,0", "2,,0"] {
        let error = games(&format!("Piskvorky 15x15\n1,1,0\n{bad}\nAnn\n")).remove(0).unwrap_err();
        assert!(error.starts_with(&format!("game 1, line 3: '{bad}' is not a move")), "{error}");
    }
}

#[test]
fn each_pos_line_is_a_game_but_a_column_of_moves_is_one() {
    assert_eq!(games("h8i9\nH7G10\n"), [line("h8 i9"), line("h7 g10")]);
    assert_eq!(games("h8 i9\nh7 g10\n"), [line("h8 i9 h7 g10")]);
    assert_eq!(games("h8 i9 j9\nh7 g10 a1\n"), [line("h8 i9 j9"), line("h7 g10 a1")]);
    assert_eq!(games("1. h8 i9 2. j9\nh7 3. g10 a1\n"), [line("h8 i9 j9 h7 g10 a1")]);
}
