//! Files that are not in UTF-8.

use board_core::record::{Reader, Record, RecordErrorKind, Recordable};
use formats::Encoding;

fn encoded(text: &str, label: &str) -> Vec<u8> {
    let (bytes, _, lossy) = Encoding::for_label(label.as_bytes()).unwrap().encode(text);
    assert!(!lossy);
    bytes.into()
}

fn names<P: Recordable>(reader: Reader<P, &[u8]>) -> Vec<String> {
    reader.map(|record| record.unwrap().tag("Black").unwrap().into()).collect()
}

fn pgn(name: &str) -> String {
    format!("[Black \"{name}\"]\r\n\r\n1. e4 *\r\n\r\n")
}

fn pgn_names(file: &[u8]) -> Vec<String> {
    names::<chess::Board>(Reader::new(file))
}

fn sgf_names(file: &[u8]) -> Vec<String> {
    names::<gomoku::Board>(Reader::new(file))
}

#[test]
fn an_encoding_that_is_not_declared_is_guessed() {
    for (name, label) in [
        ("José", "latin1"),
        ("Müller, Jürgen", "latin1"),
        ("Zoë", "latin1"),
        ("Шахматный клуб", "windows-1251"),
        ("日本連珠社の名人戦、第一局。黒の勝ち。", "shift_jis"),
        ("全国五子棋锦标赛", "gbk"),
    ] {
        assert_eq!(pgn_names(&encoded(&pgn(name), label)), [name]);
        assert_eq!(sgf_names(&encoded(&format!("(;PB[{name}];B[hh])"), label)), [name]);
    }
}

#[test]
fn each_game_of_a_collection_is_read_as_it_declares() {
    // The second byte of 表 is a backslash and that of ゾ a bracket. In GBK, 通 is valid UTF-8.
    let games =
        [("表", "Shift_JIS"), ("ゾ", "SJIS"), ("通", "gb2312"), ("Я", "UTF-8"), ("Я", "cp1251")];
    let file = games.map(|(name, it)| encoded(&format!("(;PB[{name}]CA[{it}];B[hh])\n"), it));
    assert_eq!(sgf_names(&file.concat()), games.map(|(name, _)| name));
    assert_eq!(sgf_names(&file[2]), ["通"]);
}

#[test]
fn a_declaration_that_the_bytes_belie_is_passed_over() {
    assert_eq!(sgf_names(&encoded("(;CA[UTF-8]PB[Müller])", "latin1")), ["Müller"]);
    assert_eq!(sgf_names("(;CA[ISO-8859-1]PB[Müller])".as_bytes()), ["Müller"]);
    assert_eq!(sgf_names("\u{feff}(;CA[gb2312]PB[黑方])".as_bytes()), ["黑方"]);
    assert_eq!(
        "(;CA[gb2312]PB[黑方])".parse::<Record<gomoku::Board>>().unwrap().tag("Black"),
        Some("黑方")
    );
}

#[test]
fn a_file_may_be_ascii_for_long_or_mix_utf_8_with_another_encoding() {
    let late = [pgn("Ann").repeat(5000).into(), encoded(&pgn("Шахматный клуб"), "cp1251")];
    assert_eq!(pgn_names(&late.concat())[4999..], ["Ann", "Шахматный клуб"]);
    let mixed = [pgn("Nüss").into(), encoded(&pgn("Müller"), "latin1"), pgn("名人").into()];
    assert_eq!(pgn_names(&mixed.concat()), ["Nüss", "Müller", "名人"]);
}

#[test]
fn no_character_is_split_between_buffers() {
    let name = "表能".repeat(20);
    let line = format!("(;CA[Shift_JIS]PB[{name}];B[hh])").repeat(1300);
    assert_eq!(sgf_names(&encoded(&line, "shift_jis")), vec![name; 1300]);
    let name = "名😀".repeat(20_000);
    assert_eq!(pgn_names(pgn(&name).as_bytes()), [&*name]);
    let wide = Vec::from_iter(pgn(&name).encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(pgn_names(&wide), [name]);
}

#[test]
fn a_label_overrules_the_declaration_and_the_guess() {
    let file = encoded("(;CA[latin1]PB[Ян])", "koi8-r");
    let reader = || Reader::<gomoku::Board, _>::new(file.as_slice());
    assert_eq!(names(reader().with_encoding("KOI8-R").unwrap()), ["Ян"]);
    let error = reader().with_encoding("klingon").unwrap_err();
    assert_eq!(error.kind(), RecordErrorKind::UnknownFormat);
    assert!(error.to_string().starts_with("'klingon' is not an encoding"), "{error}");
}
