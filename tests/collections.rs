//! Lists of games: a file's and the saves. Writing a game back is in the module below.

mod writing;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use board_core::internal::record::encoding_rs::Encoding;
use controller::Command;
use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Playable, Player, RecordInput, Row, Seat, Session};
use runtime::{Catalog, Contents, RecordFile, Runtime, complete_path};

use crate::support::home::Home;
use crate::support::{set_up, shuffled};

for_each_game!(any_game_of_a_list_is_the_one_that_reading_through_gives);

const CLUB: &str = r#"[Event "Club"]
[Date "2024.03.??"]
[White "Ann"]
[Black "Bo"]
[Result "1-0"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0

[Event "Club"]

1. e4 Ke7 *

[Event "Open"]
[Date "2025.01.02"]
[White "Cy"]
[Black "Ann"]

1. d4 Nf6 *
"#;

/// The ways in which files are really saved: an encoding, a byte-order mark, and a line end.
const GUISES: [(&str, &str, &str); 6] = [
    ("utf-8", "", "\n"),
    ("utf-8", "\u{feff}", "\r\n"),
    ("utf-16le", "\u{feff}", "\r\n"),
    ("utf-16be", "", "\n"),
    ("windows-1251", "", "\r\n"),
    ("shift_jis", "", "\r"),
];

fn encode(text: &str, (label, _, line_end): (&str, &str, &str)) -> Vec<u8> {
    let text = text.replace('\n', line_end);
    match label {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0.into(),
    }
}

/// Short random games in a format, or bare positions if it holds no moves. The names suit `label`.
fn texts<P: Playable>(format: &str, label: &str, count: u64) -> Vec<String> {
    let name = if label == "shift_jis" {
        "やまだ たろう"
    } else {
        "Михаил Ботвинник"
    };
    let text = |seed| {
        let game = shuffled::<P>(&RuleChoice::default(), 4, seed);
        let mut record = game.record();
        record.set_player(Player::First, &format!("{name} {seed}"));
        let position = board_core::Game::from_position(*game.position()).record();
        let text = record.to_text(format).or_else(|_| position.to_text(format)).unwrap();
        text.replace('\r', "").replace("CA[UTF-8]", &format!("CA[{label}]"))
    };
    (1..=count).map(text).collect()
}

fn runtime_in(home: &Home) -> Runtime {
    let launch = runtime::Launch {
        config: controller::Config::new(games::GAMES),
        home: runtime::Home::at(home.path()),
        workers: Arc::new(runtime::Threads::for_coaching(Default::default())),
    };
    let mut runtime = Runtime::new(launch, Arc::new(|| ())).unwrap();
    runtime.allow_writing();
    runtime
}

/// Its games open with two people to play them.
fn list_of(runtime: &Runtime, path: &Path, kind: Kind) -> Catalog {
    let file = RecordFile::at(path, kind, &RuleChoice::default(), None);
    let Contents::List(mut catalog) = runtime.saves().look_into(file).unwrap() else {
        panic!("one game");
    };
    catalog.prepare = Some(Box::new(|mut session: Session| {
        Player::ALL.into_iter().for_each(|player| session.set_seat(player, Seat::Human));
        Ok(session)
    }));
    *catalog
}

fn chess_kind() -> Kind {
    set_up("chess", "", "").0
}

/// Types a line, and returns the answer.
fn enter(runtime: &mut Runtime, line: &str) -> String {
    runtime.handle(Command::Type(line.into()));
    runtime.controller().view().message.map(|message| message.text).unwrap_or_default()
}

fn any_game_of_a_list_is_the_one_that_reading_through_gives<P: Playable>() {
    let (home, kind) = (Home::new(), Kind::of::<P>());
    let mut runtime = runtime_in(&home);
    for format in kind.records().list().into_iter().filter(|format| format.is_writable) {
        for guise in GUISES {
            let text = guise.1.to_owned() + &texts::<P>(format.name, guise.0, 70).concat();
            let path = home.put("games", encode(&text, guise));
            let all = kind.records().read(RecordInput::Path(&path), &RuleChoice::default(), None);
            let all = Vec::from_iter(all.unwrap().map(Result::unwrap));
            let mut catalog = list_of(&runtime, &path, kind);
            assert_eq!(catalog.list.total(), all.len());
            for number in [all.len(), 1, 32, 33, 34].into_iter().filter(|&it| it <= all.len()) {
                runtime.open_row(&mut catalog, number).unwrap();
                let record = runtime.controller().session().record();
                assert!(record.is_same(&*all[number - 1]), "{format:?} {guise:?} {number}");
                assert_eq!(catalog.list.row(number), Some(Row::of(record)));
            }
        }
    }
}

#[test]
fn a_late_game_is_opened_without_reading_those_before_it() {
    let home = Home::new();
    let game =
        |round| format!("[Round \"{round}\"]\r\n\r\n1. e4 {{{}}} *\r\n\r\n", "é ".repeat(500));
    let text = String::from_iter((1..=400).map(game));
    let (path, mut runtime) = (home.put("long.pgn", &text), runtime_in(&home));
    let mut catalog = list_of(&runtime, &path, chess_kind());
    // With its length and its time as they were, the file passes for unchanged.
    let time = fs::metadata(&path).unwrap().modified().unwrap();
    let half = text.len() / 2;
    fs::write(&path, [&vec![b' '; half], &text.as_bytes()[half..]].concat()).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
    runtime.open_row(&mut catalog, 390).unwrap();
    assert_eq!(runtime.controller().session().record().tag("Round"), Some("390"));
}

#[test]
fn a_binary_file_is_listed_and_refuses_to_be_written() {
    let (home, mut bytes) =
        (Home::new(), vec![20, 24, 1, 1, 40, 0, 0, 0, 0, 0, 232, 7, 8, 0, 0, 0]);
    for number in 1..=40 {
        let moves = if number == 35 { [56, 66] } else { [56, 64] };
        bytes.extend([0, 0, 0, 0, 0, 0, 32, 32].into_iter().chain(moves).chain([0; 58]));
    }
    let (path, mut runtime) = (home.put("2024.wtb", &bytes), runtime_in(&home));
    let mut catalog = list_of(&runtime, &path, set_up("othello", "", "").0);
    runtime.open_row(&mut catalog, 35).unwrap();
    assert_eq!(runtime.controller().session().record().moves(), ["f5", "f6"]);
    enter(&mut runtime, "undo");
    assert!(enter(&mut runtime, "write").contains("wthor is read, but not written"));
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_bad_game_is_a_row_and_a_changed_file_is_listed_anew() {
    let home = Home::new();
    let (path, mut runtime) = (home.put("club.pgn", CLUB), runtime_in(&home));
    let mut catalog = list_of(&runtime, &path, chess_kind());
    let first = catalog.list.row(1).unwrap();
    assert_eq!(first.cells(), ["Ann", "Bo", "1-0", "2024.03", "Club", "Ruy Lopez"]);
    let fault = runtime.open_row(&mut catalog, 2).unwrap_err();
    assert!(fault.starts_with("game 2, line 11, move 1 (Ke7)"), "{fault}");
    assert_eq!(runtime.open_row(&mut catalog, 4).unwrap_err(), "there is no game 4");
    fs::write(&path, format!("[Event \"New\"]\n\n1. c4 *\n\n{CLUB}")).unwrap();
    assert!(runtime.open_row(&mut catalog, 3).unwrap_err().contains("has changed"));
    assert_eq!((catalog.list.total(), runtime.controller().view().game_number), (4, 0));
}

#[test]
fn piped_lines_get_the_first_game_and_the_list_on_request() {
    let home = Home::new();
    let command = format!("play chess --open '{}'", home.put("club.pgn", CLUB).display());
    let out = home.output(&command, "list\n2\nann 2025\n3\n");
    let (before, after) = out.split_once("club.pgn: 3 games").unwrap();
    assert!(before.contains("Black (Bo, human)"), "{before}");
    for part in ["2  Bad: game 2", "Refused: game 2", "1 of 3 games", "White (Cy, human)"] {
        assert!(after.contains(part), "{part}: {after}");
    }
}

#[test]
fn a_deleted_save_comes_back_at_once_or_from_the_bin() {
    let home = Home::new();
    home.output("play ttt --second human", "b2\n");
    home.output("play othello --second human", "f5\n");
    let play = |input| home.output("play chess --second human", input);
    let out = play("games\ntic\ndelete 2\nundo\n/\ndelete 1\n");
    assert!(out.contains(&runtime::today().strftime("%Y.%m.%d").to_string()), "{out}");
    assert_eq!(home.saved_moves(), ["b2"]);
    assert!(play("games\nundo\nbin\n1\nd6\n").contains("no deletion to undo"));
    assert_eq!(home.saved_moves(), ["f5 d6", "b2"]);
}

#[test]
fn the_game_on_the_board_stays_deleted_until_a_move_is_made() {
    let home = Home::new();
    let play = |input| home.output("play chess --second human --clock 5+0", input);
    assert!(play("e4\ngames\ndelete 1\nquit\nflip\n").contains("It stays on the board"));
    assert_eq!(home.saved_moves(), [""; 0]);
    play("d4\ngames\ndelete 1\nundo\nquit\nd5\n");
    assert_eq!(home.saved_moves(), ["d4 d5"]);
    play("c4\ngames\ndelete 1\nquit\nc5\n");
    assert_eq!(home.saved_moves(), ["c4 c5", "d4 d5"]);
    assert_eq!(fs::read_dir(home.path().join("saves/bin")).unwrap().count(), 2);
}

#[test]
fn a_path_is_completed_as_far_as_it_is_certain() {
    let home = Home::new();
    for name in ["club 2024.pgn", "club 2025.pgn", "Opens/a.pgn", ".hidden"] {
        home.put(name, "");
    }
    let folder = format!("{}/", home.path().display());
    let complete = |begun| {
        let (path, names) = complete_path(&format!("{folder}{begun}"));
        (path.strip_prefix(&folder).unwrap().replace('\\', "/"), names.len())
    };
    let expected = [("club 202", 2), ("Opens/", 1), ("Opens/a.pgn", 1), ("", 3), ("x", 0)];
    assert_eq!(
        ["c", "op", "Opens/", "", "x"].map(complete),
        expected.map(|it| (it.0.into(), it.1))
    );
}

#[test]
fn a_download_is_named_after_its_game_in_safe_characters() {
    let stem = |tags: &[(&str, &str)]| {
        let mut record = set_up("chess", "", "e4").1.record();
        tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        Session::open(chess_kind(), record).unwrap().file_stem()
    };
    let tags = [("White", "Réti, R."), ("Black", "../\"a\";\u{202e}b:"), ("Date", "1924.03.??")];
    assert_eq!(stem(&tags), "chess-Réti-R-vs-a-b-1924-03");
    assert_eq!(stem(&[("White", "?"), ("Date", "????.??.??")]), "chess");
    let long = "𠀀".repeat(300);
    assert!(stem(&[("White", &long), ("Black", &long), ("Date", &long)]).len() < 240);
}
