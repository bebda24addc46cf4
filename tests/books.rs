//! Opening books: files of games, and Polyglot's.

use std::fs;

use gameplay::{Book, BookOptions};
use serde_json::{Value, json};

use crate::openings::{game, kind};
use crate::support::binary::{json, output, run};

/// Doe opens with d4 and answers e4 with c5. The third game transposes into the second.
pub(crate) const CLUB: &str = r#"
[White "Doe, Jane"] [Black "Roe"] [Result "1-0"] 1. d4 d5 (1... f5) 2. c4 1-0
[White "Roe"] [Black "Poe"] [Result "1-0"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0
[White "Poe"] [Black "Roe"] [Result "0-1"] 1. Nf3 Nc6 2. e4 e5 3. Bb5 0-1
[White "Poe"] [Black "Roe"] [Result "1/2-1/2"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 1/2-1/2
[White "Roe"] [Black "Doe, Jane"] [Result "0-1"] 1. e4 c5 2. Nf3 d6 0-1
"#;

/// Gives the path of a file with this content, which is called `book`.
fn with_file<T>(content: impl AsRef<[u8]>, with: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book");
    fs::write(&path, content).unwrap();
    with(path.to_str().unwrap())
}

/// An error comes without the path.
pub(crate) fn book(
    name: &str,
    content: impl AsRef<[u8]>,
    player: Option<&str>,
) -> Result<Book, String> {
    let options = BookOptions { player: player.map(Into::into), ..BookOptions::default() };
    with_file(content, |path| {
        let book = Book::open(kind(name), path.as_ref(), &options);
        book.map_err(|cause| cause.strip_prefix(&format!("{path}: ")).unwrap().to_owned())
    })
}

fn listed(book: &Book, moves: &str) -> String {
    let moves = book.moves(&*game(book.kind().info().name, moves));
    Vec::from_iter(moves.iter().map(|mv| format!("{} {}", mv.text, mv.weight))).join(", ")
}

/// For each line that leads to a position, the squares of a move and its weight.
fn polyglot(entries: &[(&str, &str, u16)]) -> Vec<u8> {
    let entry = |&(line, mv, weight): &(&str, &str, u16)| {
        let square = |name: &[u8]| u16::from(8 * (name[1] - b'1') + name[0] - b'a');
        let knight = u16::from(mv.ends_with('n')) << 12;
        let mv = knight | square(mv.as_bytes()) << 6 | square(&mv.as_bytes()[2..]);
        let key = game("chess", line).polyglot_key().unwrap();
        [&key.to_be_bytes()[..], &mv.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
    };
    let mut entries = Vec::from_iter(entries.iter().map(entry));
    entries.sort();
    entries.concat()
}

#[test]
fn games_are_counted_by_position_with_their_results() {
    let club = book("chess", CLUB, None).unwrap();
    assert_eq!(listed(&club, "e4"), "e5 2, c5 1");
    assert_eq!(listed(&club, "e4 e5 Nf3 Nc6"), "Bb5 2, Bc4 1");
    assert_eq!(club.moves(&*game("chess", ""))[0].results, Some([1, 1, 1]));
    assert_eq!(listed(&club, "a3"), "");
    assert_eq!(club.moves(&*game("othello", "")), []);
    assert_eq!(listed(&book("chess", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3", None).unwrap(), ""), "Nf3 1");
}

#[test]
fn only_a_repertoire_has_variations() {
    assert_eq!(listed(&book("chess", CLUB, None).unwrap(), "d4"), "d5 1");
    let repertoire = book("chess", "1. d4 d5 (1... f5 2. g3) 2. c4 *", None).unwrap();
    assert_eq!(listed(&repertoire, "d4 f5"), "g3 1");
}

#[test]
fn every_game_has_books_and_mirror_images_count() {
    let long = "h8 h9 i9 j10 g7 f6 i7 j6 i8 i10 g8 f8 j8";
    for (name, content, moves, expected) in [
        ("othello", "f5d6c3\nd3c5f6\nf5f6\n", "", "f5 3"),
        ("othello", "f5d6c3\nd3c5f6\nf5f6\n", "c4", "e3 2, c3 1"),
        ("gomoku", long, "h8 h9 g9 f10 i7 j6 g7 f6 g8 g10 i8 j8", "f8 1"),
        ("ttt", "a1 b2\n\nc3 b2\n\nc1 b1\n", "a3", "b2 2, a2 1"),
        ("checkers", "1. 11-15 23-19 *\n1. 11-15 23-19 *\n", "11-15", "23-19 2"),
    ] {
        assert_eq!(listed(&book(name, content, None).unwrap(), moves), expected, "{name}");
        let guessed = with_file(content, |path| {
            Book::open_any(games::GAMES, path.as_ref(), &BookOptions::default()).unwrap().kind()
        });
        assert_eq!(guessed.info().name, name);
    }
}

#[test]
fn a_seed_picks_by_frequency() {
    let (club, start) = (book("chess", CLUB, None).unwrap(), game("chess", ""));
    let picks = || Vec::from_iter((0..1000).map(|seed| club.pick(&*start, seed).unwrap()));
    let count = |mv: &str| picks().iter().filter(|it| *it == mv).count();
    assert!(count("e4").abs_diff(600) < 60 && count("d4").abs_diff(200) < 50);
    assert_eq!(picks(), picks());
    assert_eq!(club.pick(&*game("chess", "a3"), 1), None);
}

#[test]
fn a_persons_book_has_their_moves_with_each_colour() {
    let doe = book("chess", CLUB, Some("jane DOE")).unwrap();
    assert_eq!(["", "e4", "d4"].map(|moves| listed(&doe, moves)), ["d4 1", "c5 1", ""]);
    let (title, moves) = doe.explore(&*game("chess", "d4"));
    assert_eq!((&*title, &*moves[0].text), ("Against Doe, Jane", "d5"));
    for (name, advice) in [("Jnae Doe", "; did you mean 'Doe, Jane'?"), ("Smith", ""), ("", "")] {
        let cause = book("chess", CLUB, Some(name)).unwrap_err();
        assert_eq!(cause, format!("no game has a player '{name}'{advice}"));
    }
}

#[test]
fn the_departure_is_the_last_one() {
    let (all, doe) = (book("chess", CLUB, None), book("chess", CLUB, Some("Jane Doe")));
    let text = |book: &Result<Book, _>, moves| {
        book.as_ref().unwrap().departure(&*game("chess", moves).record()).text
    };
    assert_eq!(
        text(&all, "e4 Nc6 Nf3 e5 d4"),
        "White left the book at move 3 with d4. The book has Bb5 (2 games), Bc4 (1 game)."
    );
    assert_eq!(
        text(&all, "d4 d5 c4 e6"),
        "Black left the book at move 2 with e6. The book has no move there."
    );
    assert_eq!(text(&all, "d4 d5"), "The game stays in the book to its end.");
    assert_eq!(
        text(&doe, "e4 c5 c3"),
        "White left the book at move 2 with c3. The book has Nf3 (1 game)."
    );
}

#[test]
fn bad_games_are_counted_and_a_bad_file_is_named() {
    let damaged = book("chess", format!("1. e5 *\n{CLUB}\n1. d4 d4 *"), None).unwrap();
    assert!(damaged.warnings()[0].contains("2 games were skipped; the first is game 1"));
    assert_eq!(listed(&damaged, "d4"), "d5 1");
    assert_eq!(book("chess", "", None).unwrap_err(), "there is no move in it");
    assert!(book("chess", "1. e5 *", None).unwrap_err().starts_with("no game can be read: game 1"));
    let cut = polyglot(&[("", "e2e4", 1); 300]);
    let cause = book("chess", &cut[..cut.len() - 1], None).unwrap_err();
    assert_eq!(cause, "it is not a whole Polyglot book: its size is no multiple of 16 bytes");
    assert_eq!(book("chess", cut, Some("Doe")).unwrap_err(), "a Polyglot book names no players");
}

#[test]
fn a_polyglot_book_has_weights_castling_and_promotion() {
    let (italian, race) = ("e4 e5 Nf3 Nc6 Bc4 Bc5", "a4 h5 a5 h4 a6 h3 axb7 hxg2");
    let entries = [
        ("", "e2e4", 3),
        ("", "d2d4", 0),
        ("", "e2e5", 9),
        (italian, "e1h1", 2),
        (race, "b7a8n", 1),
    ];
    let book = book("chess", polyglot(&entries), None).unwrap();
    assert_eq!(
        ["", italian, race].map(|it| listed(&book, it)),
        ["e4 3, d4 0", "O-O 2", "bxa8=N 1"]
    );
    assert!((0..50).all(|seed| book.pick(&*game("chess", ""), seed).unwrap() == "e4"));
}

#[test]
fn the_commands_follow_a_book() {
    with_file("[White \"Roe\"] [Result \"0-1\"] 1. h4 a5 2. Rh3 0-1\n1. e5 *", |path| {
        let found = json(&["analyze", "chess", "--book", path, "--depth", "3"]);
        let h4 =
            json!({"move": "h4", "weight": 1, "results": {"first": 0, "draw": 0, "second": 1}});
        assert_eq!((&found["best"], &found["book"]), (&json!("h4"), &json!([h4])));

        let played = run(&["play", "chess", "--book", path], "h4\nbook\n");
        for phrase in ["Black plays a5.", "Rh3"] {
            assert!(played.out.contains(phrase), "{phrase}: {played:?}");
        }
        assert!(played.err.contains("1 game was skipped: game 2"), "{played:?}");

        let args = ["review", "chess", "-", "--depth", "1", "--book", path, "--json"];
        let review: Value = serde_json::from_str(&output(&args, "1. e4")).unwrap();
        assert_eq!(
            review["left_book"],
            json!({"ply": 0, "move": "e4", "turn": "first", "book": [h4]})
        );

        let unknown = run(&["engine", "chess", "--book", path, "--player", "Row"], "");
        assert_eq!(unknown.status, Some(1));
        assert!(unknown.err.contains("did you mean 'Roe'?"), "{unknown:?}");
    });
}

#[test]
fn a_review_in_line_mode_says_where_the_book_was_left() {
    let said =
        with_file("a1 b1 c3", |path| output(&["play", "ttt", "--book", path], "a1\nb2\nreview\n"));
    assert!(said.contains("O plays b1.") && said.contains("X left the book at move"), "{said}");
}

#[test]
fn an_engine_plays_from_its_book_while_that_is_switched_on() {
    with_file(polyglot(&[("", "h2h4", 1)]), |path| {
        let own = |value| format!("setoption name OwnBook value {value}\ngo depth 3\n");
        let script = format!("setoption name BookFile value {path}\n{}{}", own(true), own(false));
        for (flags, script) in
            [(&[][..], script), (&["--book", path], format!("go\n{}", own(false)))]
        {
            let said = output(&[&["engine", "chess"], flags].concat(), script);
            let moves = said.lines().filter_map(|line| line.strip_prefix("bestmove "));
            assert_eq!(Vec::from_iter(moves.map(|it| it.starts_with("h2h4"))), [true, false]);
        }
    });
    with_file("f5d6\nf5d6\n", |path| {
        let said = output(
            &["engine", "othello", "--protocol", "gtp", "--book", path],
            "play b d3\ngenmove w\n",
        );
        assert!(said.to_lowercase().contains("= c5"), "{said}");
    });
}

#[test]
fn a_book_that_is_too_large_keeps_its_early_moves() {
    let mut rng = fastrand::Rng::with_seed(1);
    let random_game = |_| {
        let setup = gameplay::Setup { shuffle: 40, seed: Some(rng.u64(..)), ..Default::default() };
        kind("othello").open(&setup).unwrap().record().moves().join(" ") + "\n"
    };
    let content = String::from_iter((0..50).map(random_game));
    let options = BookOptions { max_moves: 500, ..BookOptions::default() };
    let book =
        with_file(content, |path| Book::open(kind("othello"), path.as_ref(), &options)).unwrap();
    assert_eq!(book.moves(&*game("othello", ""))[0].weight, 50);
    assert!(
        book.warnings()[0].ends_with("only 13 plies of each game count"),
        "{:?}",
        book.warnings()
    );
}
