//! Adding games to a file.

use std::fs;

use chess::record::{PGN, RecordErrorKind, Writer};

use crate::record;

const OLD: &str = "[Event \"Old\"]\n\n1. e4 1-0";

#[test]
fn the_first_game_begins_below_whatever_the_output_holds() {
    let (game, mut file) = (record("1. d4"), Vec::from(OLD));
    let mut writer = Writer::new(&mut file, PGN);
    writer.write(&game).and_then(|()| writer.write(&game)).unwrap();
    assert_eq!(file, format!("{OLD}\n\n{}", game.to_text(PGN).unwrap().repeat(2)).as_bytes());
}

#[test]
fn appending_adds_only_the_line_breaks_that_are_missing() {
    let (game, folder) = (record("1. d4"), tempfile::tempdir().unwrap());
    let (path, text) = (folder.path().join("games.pgn"), game.to_text(PGN).unwrap());
    let append = || {
        Writer::append(&path, PGN).unwrap().write(&game).unwrap();
        fs::read_to_string(&path).unwrap()
    };
    assert_eq!(append(), text);
    for end in ["", "\n", "\n\n"] {
        fs::write(&path, format!("{OLD}{end}")).unwrap();
        assert_eq!(append(), format!("{OLD}\n\n{text}"));
    }
}

#[test]
fn a_file_of_another_kind_is_not_appended_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let wide = Vec::from_iter(OLD.encode_utf16().flat_map(u16::to_le_bytes));
    for content in [b"e4 e5 Nf3\n", b"Dear diary", wide.as_slice()] {
        fs::write(&file, content).unwrap();
        assert_eq!(Writer::append(&file, PGN).unwrap_err().kind(), RecordErrorKind::Unsupported);
    }
}
