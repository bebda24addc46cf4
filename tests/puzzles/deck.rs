//! The deck and its file.

use std::fs;
use std::path::Path;

use coach::{Deck, DeckChange, DeckError, Puzzle};

use super::{CSV, found};
use crate::support::home::Home;

fn puzzle(position: impl ToString) -> Puzzle {
    let (position, solution) = (position.to_string(), vec!["a1".to_owned()]);
    Puzzle { game: "ttt".into(), position, solution, ..Puzzle::default() }
}

fn tried(position: &str, is_solved: bool, day: &str) -> DeckChange {
    DeckChange::Tried { puzzle: puzzle(position).into(), is_solved, on: day.parse().unwrap() }
}

#[test]
fn a_puzzle_returns_later_each_time_and_tomorrow_after_a_miss() {
    let mut deck = Deck::default();
    for (is_solved, day, due) in [
        (true, "2031-01-01", "2031-01-04"),
        (true, "2031-01-02", "2031-01-04"),
        (true, "2031-01-04", "2031-01-11"),
        (true, "2031-02-01", "2031-02-17"),
        (false, "2031-02-02", "2031-02-03"),
        (true, "2031-02-03", "2031-02-06"),
    ] {
        deck.apply(&tried("a", is_solved, day)).unwrap();
        let counts = deck.counts("ttt", day.parse().unwrap());
        assert_eq!((counts.puzzles, counts.due, counts.next), (1, 0, due.parse().ok()), "{day}");
        assert_eq!(Deck::parse(&deck.to_text()).as_ref(), Ok(&deck));
    }
}

#[test]
fn returning_puzzles_are_dealt_first_and_none_is_added_twice() {
    let mut deck = Deck::default();
    assert_eq!(deck.apply(&DeckChange::Add(["a", "b", "c", "a"].map(puzzle).into())), Ok(3));
    deck.apply(&tried("b", false, "2031-01-01")).unwrap();
    deck.apply(&tried("c", true, "2031-01-01")).unwrap();
    assert_eq!(deck.apply(&DeckChange::Add(["c", "d"].map(puzzle).into())), Ok(1));
    let due = deck.due("ttt", "2031-01-02".parse().unwrap());
    assert_eq!(Vec::from_iter(due.iter().map(|it| &it.position)), ["b", "d", "a"]);
    let flood = DeckChange::Add((0..Deck::MOST_CARDS).map(puzzle).collect());
    assert_eq!((deck.apply(&flood), deck.cards().len()), (Err(DeckError::Full), 4));
}

#[test]
fn a_new_player_has_legal_puzzles_in_every_game_the_easiest_first() {
    let deck = runtime::Home::at(Home::new().path()).deck().unwrap();
    for &kind in games::GAMES {
        let due = deck.due(kind.info().name, runtime::today());
        assert_eq!(due.len(), 10, "{}", kind.info().name);
        assert!(due.is_sorted_by_key(|it| it.difficulty) && due[0].difficulty <= 2);
        for puzzle in due {
            let mut game = puzzle.open(kind).unwrap();
            assert!(game.legal_moves().len() > 1 && puzzle.solution.len() % 2 == 1, "{puzzle:?}");
            assert!(puzzle.solution.iter().all(|mv| game.play(mv).unwrap().text == *mv));
        }
    }
}

#[test]
fn a_deck_of_version_1_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1");
    let deck = runtime::Home::at(&folder).deck().unwrap();
    let text = fs::read_to_string(folder.join("deck.json")).unwrap();
    assert_eq!(deck.to_text(), text.replace('\r', ""));
    assert!(deck.has_finished("chess/rook") && !deck.has_finished("chess"));
    let counts = deck.counts("chess", "2027-01-02".parse().unwrap());
    assert_eq!((counts.puzzles, counts.due, counts.solved), (2, 1, 1));
    for card in deck.cards() {
        card.puzzle.open(card.puzzle.kind(games::GAMES).unwrap()).unwrap();
    }
}

#[test]
fn a_damaged_or_newer_deck_is_never_overwritten() {
    let (home, whole) = (Home::new(), Deck::starter().to_text());
    for (text, cause) in [
        (whole[..200].to_owned(), "damaged (EOF while parsing"),
        (String::new(), "damaged"),
        (whole.replacen("\"streak\"", "\"note\":1,\"streak\"", 1), "unknown field `note`"),
        (whole.replacen(":1,", ":2,", 1), "of version 2"),
        ("{\"version\":3,\"piles\":[]}".to_owned(), "of version 3"),
    ] {
        let path = home.put("deck.json", &text);
        let done = home.run("puzzles chess - --keep", CSV);
        assert!(done.status == Some(1) && done.err.contains(cause), "{done:?}");
        let refused = runtime::Home::at(home.path()).change_deck(&tried("a", true, "2031-01-01"));
        assert!(refused.unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn programs_that_change_the_deck_at_once_lose_nothing() {
    let home = Home::new();
    home.put("deck.json", Deck::default().to_text());
    let stored = &runtime::Home::at(home.path());
    std::thread::scope(|scope| {
        for writer in 0..3 {
            scope.spawn(move || {
                for index in 0..5 {
                    let change = tried(&format!("{writer} {index}"), true, "2031-01-01");
                    stored.change_deck(&change).unwrap();
                }
            });
        }
        found(&home, "chess - --keep", CSV);
    });
    assert!(home.output("puzzles chess - --keep", CSV).contains("which already held 2"));
    assert_eq!(stored.deck().unwrap().cards().len(), 17);
}
