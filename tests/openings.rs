//! The names of openings, and books.

use board_core::Cell;
use gameplay::{AnyGame, Kind, Setup};
use serde_json::Value;

use crate::support::binary::{json, output};

pub(crate) fn kind(name: &str) -> Kind {
    *games::GAMES.iter().find(|kind| kind.is_called(name)).unwrap()
}

pub(crate) fn game(name: &str, moves: &str) -> Box<dyn AnyGame> {
    kind(name).open(&Setup { moves: Some(moves.into()), ..Setup::default() }).unwrap()
}

#[test]
fn a_game_and_its_record_have_the_name_of_the_last_named_position() {
    let najdorf = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6";
    for (name, moves, opening) in [
        ("chess", "", None),
        ("chess", najdorf, Some("Sicilian Defense: Najdorf Variation")),
        (
            "chess",
            &format!("{najdorf} Be3 h5 Kd2"),
            Some("Sicilian Defense: Najdorf Variation, English Attack"),
        ),
        ("chess", "Nf3 Nc6 e4 e5 Bb5", Some("Ruy Lopez")),
        ("checkers", "11-15 23-19 8-11 22-17 4-8", Some("Old Fourteenth")),
        ("checkers", "11-15 22-17 8-11 23-19 4-8 17-13", Some("Old Fourteenth")),
        ("othello", "f5", None),
        ("othello", "f5d6c3d3c4", Some("Tiger")),
        ("othello", "f5d6c5f4e3c6d3f6e6d7", Some("Rose")),
        ("gomoku", "h8 h9 i9 a1", Some("Kagetsu")),
        ("gomoku", "i7 i9 h8", Some("Hogetsu")),
        ("gomoku", "a1 a2 b2", None),
        ("ttt", "b2 a1", None),
    ] {
        let game = game(name, moves);
        assert_eq!((game.opening(), game.record().opening()), (opening, opening), "{moves}");
    }
}

#[test]
fn mirror_images_share_a_name() {
    for tiger in ["c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3"] {
        assert_eq!(game("othello", tiger).opening(), Some("Tiger"), "{tiger}");
    }
    // Every way to put the second stone beside the first, and the third within two of it.
    let near = |reach: u8| {
        (7 - reach..=7 + reach)
            .flat_map(move |column| (7 - reach..=7 + reach).map(move |row| Cell::new(column, row)))
    };
    let (centre, mut names) = (Cell::new(7, 7), std::collections::BTreeSet::new());
    for second in near(1).filter(|&cell| cell != centre) {
        for third in near(2).filter(|&cell| cell != centre && cell != second) {
            names.insert(game("gomoku", &format!("h8 {second} {third}")).opening().unwrap());
        }
    }
    assert_eq!(names.len(), 26);
}

#[test]
fn show_gives_the_name_under_the_rules_that_have_it() {
    let opening = |args: &[&str]| json(&[&["show"], args].concat())["opening"].clone();
    assert_eq!(opening(&["gomoku", "--variant", "renju", "--moves", "h8 g7 j10"]), "Suisei");
    assert_eq!(opening(&["gomoku", "--size", "19", "--moves", "h8 h9 i9"]), Value::Null);
    assert_eq!(opening(&["checkers", "--variant", "damisah", "--moves", "9-13"]), Value::Null);
    let text = output(&["show", "checkers", "--moves", "9-13"], "");
    assert!(text.contains("\nOpening: Edinburgh\n"), "{text}");
}

#[test]
fn a_review_names_the_opening_and_the_moves_within_it() {
    let (args, moves) = (["review", "chess", "-", "--depth", "1"], "1. e4 e5 2. Nf3 Nc6 3. Bb5 h5");
    assert!(output(&args, moves).contains("\nOpening: Ruy Lopez\n"));
    let report: Value =
        serde_json::from_str(&output(&[&args[..], &["--json"]].concat(), moves)).unwrap();
    let book = Vec::from_iter(report["moves"].as_array().unwrap().iter().map(|it| &it["book"]));
    assert_eq!(report["opening"], "Ruy Lopez");
    assert_eq!(book, [true, true, true, true, true, false]);
}

#[test]
fn polyglot_keys_are_those_of_the_format() {
    for (moves, key) in [
        ("", 0x463b_9618_1691_fc9c),
        ("e4", 0x823c_9b50_fd11_4196),
        ("e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
        ("e4 d5 e5 f5 Ke2", 0x652a_607c_a3f2_42c1),
        ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
        // The pawn on e5 is pinned, and still counts.
        ("e4 e5 f4 exf4 e5 Qe7 a3 d5", 0xb431_d0e5_6aa8_5b34),
    ] {
        assert_eq!(game("chess", moves).polyglot_key(), Some(key), "{moves}");
    }
    let shown = json(&["show", "chess", "--moves", "e4 d5 e5 f5 Ke2 Kf7"]);
    assert_eq!(shown["polyglot"], "00fdd303c946bdd9");
}
