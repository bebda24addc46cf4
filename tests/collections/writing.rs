//! `write`: the game goes back into its place, and every other byte stays.

use std::fs;

use gameplay::view::RuleChoice;
use gameplay::{Kind, Playable, RecordInput};

use super::{CLUB, GUISES, chess_kind, encode, enter, list_of, runtime_in, texts};
use crate::support::home::Home;
use crate::support::set_up;

for_each_game!(only_the_bytes_of_the_game_change);

fn only_the_bytes_of_the_game_change<P: Playable>() {
    let (home, kind) = (Home::new(), Kind::of::<P>());
    let mut runtime = runtime_in(&home);
    for format in kind.records().list().into_iter().filter(|format| format.is_writable) {
        for (guise, number) in GUISES.into_iter().zip([2, 1, 1, 3, 2, 2]) {
            let games = texts::<P>(format.name, guise.0, 3);
            let before = encode(&(guise.1.to_owned() + &games[..number - 1].concat()), guise);
            let own = games[number - 1].trim_end();
            let after = encode(&games[number - 1..].concat()[own.len()..], guise);
            let old = [&before[..], &encode(own, guise), &after].concat();
            let path = home.put("games", &old);
            runtime.open_row(&mut list_of(&runtime, &path, kind), number).unwrap();
            let mv = runtime.controller().session().game().legal_moves().remove(0).text;
            enter(&mut runtime, &mv);
            assert_eq!(fs::read(&path).unwrap(), old, "nobody has asked");
            let (answer, new) = (enter(&mut runtime, "write"), fs::read(&path).unwrap());
            let case = format!("{format:?} {guise:?}: {answer}");
            if ["epd", "obf"].contains(&format.name) {
                assert!(answer.contains("can't hold the moves") && new == old, "{case}");
                continue;
            }
            assert_eq!(answer, format!("Wrote game {number} of games."), "{case}");
            assert!(new.starts_with(&before) && new.ends_with(&after), "{case}");
            let all = kind.records().read(RecordInput::Path(&path), &RuleChoice::default(), None);
            let written = all.unwrap().nth(number - 1).unwrap().unwrap();
            assert!(written.is_same(runtime.controller().session().record()), "{case}");
            assert!(!written.is_save() && written.moves().len() == 5, "{case}");
            let count = |byte| new.iter().filter(|&&it| it == byte).count();
            let (returns, feeds) = (count(b'\r'), count(b'\n'));
            assert_eq!(
                [returns > 0, feeds > 0],
                ['\r', '\n'].map(|it| guise.2.contains(it)),
                "{case}"
            );
            assert!(guise.2.len() == 1 || returns == feeds, "{case}");
        }
    }
}

#[test]
fn games_that_share_a_line_keep_their_bytes() {
    let (home, guise) = (Home::new(), ("shift_jis", "", "\n"));
    // The second byte of each of these characters is a bracket or a backslash.
    let game = |moves| encode(&format!("(;FF[4]GM[4]CA[Shift_JIS]SZ[15]PB[表ゾ能]{moves})"), guise);
    let path = home.put("line.sgf", [game(";B[hh]"), game(";B[aa]"), game(";B[bb]")].concat());
    let mut runtime = runtime_in(&home);
    runtime.open_row(&mut list_of(&runtime, &path, set_up("gomoku", "", "").0), 2).unwrap();
    enter(&mut runtime, "h8");
    assert_eq!(enter(&mut runtime, "write"), "Wrote game 2 of line.sgf.");
    let new = fs::read(&path).unwrap();
    assert!(new.starts_with(&game(";B[hh]")) && new.ends_with(&game(";B[bb]")));
    assert_eq!(runtime.take_collection().unwrap().list.row(2).unwrap().players[0], "表ゾ能");
}

#[test]
fn a_remark_above_a_game_is_neither_lost_nor_doubled() {
    let home = Home::new();
    let path = home.put("notes.pgn", format!("My games\n\n; A gem\n% private\n{CLUB}"));
    let command = format!("play chess --second human --first human --open '{}'", path.display());
    let out = home.output(&command, "undo\na6\nwrite\nresign\nwrite\nwrite\n");
    assert_eq!(out.matches("Wrote game 1 of notes.pgn.").count(), 2, "{out}");
    assert!(out.contains("already as it is here"), "{out}");
    let text = fs::read_to_string(path).unwrap();
    let counts = ["My games\n\n", "A gem", "% private", "a6", "Seat", "Boardgames", "EndReason"];
    assert_eq!(counts.map(|part| text.matches(part).count()), [1, 1, 1, 1, 0, 0, 0], "{text}");
    assert!(text.ends_with(&CLUB[CLUB.find("\n\n[Event").unwrap()..]), "{text}");
}

#[test]
fn a_refusal_says_why_and_leaves_the_file() {
    let home = Home::new();
    let mut runtime = runtime_in(&home);
    let mut refusal = |name, content: &[u8], lines: &[&str], meanwhile: Option<&str>| {
        let path = home.put(name, content);
        runtime.open_row(&mut list_of(&runtime, &path, chess_kind()), 1).unwrap();
        lines.iter().for_each(|line| drop(enter(&mut runtime, line)));
        let expected = meanwhile.map_or(content, str::as_bytes);
        if meanwhile.is_some() {
            fs::write(&path, expected).unwrap();
        }
        let answer = enter(&mut runtime, "write");
        assert_eq!(fs::read(&path).unwrap(), expected, "{answer}");
        answer
    };
    let edited = CLUB.replace("Cy", "Cyril");
    assert!(refusal("a.pgn", CLUB.as_bytes(), &["undo"], Some(&edited)).contains("has changed"));
    assert!(
        refusal("b.pgn", CLUB.as_bytes(), &["restart", "e4"], None).contains("not opened from")
    );
    let lists = b"e4 e5 Nf3\nd4 d5 c4\n";
    assert!(refusal("c.txt", lists, &["undo", "Bc4"], None).contains("moves, can't hold"));
    let latin = b"[White \"Jos\xe9 M\xfcller\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *\n";
    assert!(refusal("d.pgn", latin, &["study", "comment 好"], None).contains("has no '好'"));
    let played_on = refusal("e.pgn", CLUB.as_bytes(), &["study", "back", "play"], None);
    assert!(played_on.contains("not opened from"), "{played_on}");
}

#[test]
fn a_study_of_the_game_goes_back_into_its_place() {
    let home = Home::new();
    let (path, mut runtime) = (home.put("club.pgn", CLUB), runtime_in(&home));
    runtime.open_row(&mut list_of(&runtime, &path, chess_kind()), 3).unwrap();
    for line in ["c4", "study", "back", "Nf3", "promote", "comment Calmer."] {
        enter(&mut runtime, line);
    }
    assert!(runtime.controller().session().is_study());
    assert_eq!(enter(&mut runtime, "write"), "Wrote game 3 of club.pgn.");
    let text = fs::read_to_string(path).unwrap();
    assert!(text.starts_with(&CLUB[..CLUB.rfind("[Event").unwrap()]), "{text}");
    assert!(text.contains("Calmer.") && !text.contains("Study"), "{text}");
}

#[test]
fn a_plain_game_takes_the_encoding_that_only_a_later_one_shows() {
    let home = Home::new();
    let filler = format!("[White \"B\"]\n\n1. d4 {{{}}} *\n\n", "x ".repeat(200_000));
    let last = b"[White \"Jos\xe9 M\xfcller\"]\n\n1. e4 {Tr\xe8s bien jou\xe9.} *\n";
    let path =
        home.put("old.pgn", [b"[White \"A\"]\n\n1. c4 *\n\n", filler.as_bytes(), last].concat());
    let command = format!("study chess --open '{}'", path.display());
    let out =
        home.output(&command, "forward\ncomment Très bien joué.\nwrite\nlist\n3\ne5\ngames\n");
    assert!(out.contains("Wrote game 1") && out.matches("  study  ").count() == 2, "{out}");
    let bytes = fs::read(path).unwrap();
    assert_eq!(bytes.windows(4).filter(|it| it == b"Tr\xe8s").count(), 2);
}

#[test]
fn a_new_file_overwrites_nothing_and_becomes_the_games_own() {
    let home = Home::new();
    let (taken, new) = (home.put("taken.pgn", "mine"), home.path().join("my game.pgn"));
    let input = format!("e4\nwrite {}\nwrite {}\ne5\nwrite\n", taken.display(), new.display());
    let out = home.output("play chess --second human", &input);
    assert!(out.contains("exists") && out.contains("Wrote game 1 of my game.pgn."), "{out}");
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
    let text = fs::read_to_string(new).unwrap();
    assert!(text.contains("1. e4 e5") && !text.contains("Boardgames"), "{text}");
}
