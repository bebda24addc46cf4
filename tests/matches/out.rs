//! `match --out`

use std::fs;

use crate::support::binary::{output, run};

#[test]
fn games_are_added_to_their_own_kind_on_a_new_line() {
    let folder = tempfile::tempdir().unwrap();
    for (game, name, content) in [
        ("chess", "a.pgn", "[Event \"Zürich\"]\n\n1. e4 e5 1-0"),
        ("chess", "a.txt", "\u{feff}[Event \"?\"]\r\n\r\n1. e4 * ; the end"),
        ("checkers", "a.PDN", "[Event \"?\"]\n\n1. 11-15 *\n"),
        ("gomoku", "a.sgf", "(;GM[4]SZ[15];B[hh])"),
        ("ttt", "a", "(;GM[4]SZ[3]RU[3 in a row];B[bb])"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, content).unwrap();
        let path = path.to_str().unwrap();
        for _ in 0..2 {
            output(&["match", game, "random", "random", "--games=1", "--out", path], "");
        }
        assert!(fs::read_to_string(path).unwrap().starts_with(&format!("{content}\n")));
        assert_eq!(output(&["replay", game, path, "--json"], "").lines().count(), 3, "{name}");
    }
}

#[test]
fn any_other_file_is_refused_before_play_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(_, _, Option<&[u8]>, _); 10] = [
        ("othello", "new.wtb", None, "its name is for the format wthor"),
        ("chess", "new.SGF", None, "end the name in .pgn"),
        ("othello", "binary", Some(b"\x14\x01\0\0"), "UTF-8"),
        ("chess", "latin.pgn", Some(b"[Site \"Z\xfcrich\"]\n\n1. e4 *\n"), "UTF-8"),
        ("othello", "list.pgn", Some(b"f5d6c3\n"), "it holds othello as transcript"),
        ("chess", "positions", Some(b"k7/8/8/8/8/8/8/KR6 w - -\n"), "it holds chess as epd"),
        ("othello", "chess.pgn", Some(b"[Event \"?\"]\n\n1. Nf3 *\n"), "it holds chess as pgn"),
        ("ttt", "gomoku.sgf", Some(b"(;GM[4]SZ[15];B[hh])"), "it holds gomoku"),
        ("chess", "cut.pgn", Some(b"[Event \"?\"]\n\n1. e4 {The best by"), "can't write"),
        ("chess", "notes.txt", Some(b"Buy milk.\n"), "doesn't hold chess"),
    ];
    for (game, name, content, cause) in cases {
        let path = folder.path().join(name);
        if let Some(content) = content {
            fs::write(&path, content).unwrap();
        }
        let done = run(&["match", game, "random", "random", "--out", path.to_str().unwrap()], "");
        assert!(done.status == Some(1) && done.err.contains(cause), "{name}: {done:?}");
        assert_eq!((done.out.as_str(), fs::read(path).ok().as_deref()), ("", content));
    }
}

#[test]
fn a_new_file_gets_the_mode_of_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, other] = ["a.sgf", "b"].map(|name| folder.path().join(name));
    output(&["match", "ttt", "random", "random", "--games=1", "--out", ours.to_str().unwrap()], "");
    fs::write(&other, "").unwrap();
    assert_eq!(ours.metadata().unwrap().permissions(), other.metadata().unwrap().permissions());
}
