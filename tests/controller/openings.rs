use super::*;
use crate::books::{CLUB, book};

#[test]
fn the_name_is_that_of_the_position_on_show() {
    let mut game = Harness::start("chess", "", PEOPLE, "");
    assert_eq!(game.view().opening, None);
    assert_eq!(game.enter("e4 e6 Ke2").view().opening, Some("French Defense"));
    assert_eq!(game.enter("back back").view().opening, Some("King's Pawn Game"));
}

fn with_book(player: Option<&str>, seats: [Seat; 2], seed: u64) -> Harness {
    let book = Some(Arc::new(book("chess", CLUB, player).unwrap()));
    let mut game = Harness::with(Config { book, ..Config::new(games::GAMES) });
    let setup = Setup { seed: Some(seed), ..Setup::default() };
    let session = Session::new(kind("chess"), setup, seats, None, game.now.date);
    game.switch(session.unwrap(), Origin::New);
    game
}

#[test]
fn a_program_plays_a_persons_openings_and_then_thinks() {
    for seed in 0..10 {
        let mut game = with_book(Some("Jane Doe"), AGAINST_GREEDY, seed);
        game.think().enter("e4").pass_time(1.0).enter("Nf3").pass_time(1.0);
        assert_eq!(game.moves(), "e4 c5 Nf3 d6");
        assert_eq!(game.enter("a3").jobs.len(), 1);
    }
}

#[test]
fn the_book_is_listed_unless_the_game_is_strict_or_another() {
    let mut game = with_book(None, PEOPLE, 1);
    let listed = game.enter("e4 book").message();
    let words = Vec::from_iter(listed.split_whitespace()).join(" ");
    assert_eq!(words, "book: e5 2 games +1 =1 -0 c5 1 game +0 =0 -1");
    game.open("ttt", "b2", Origin::Opened);
    assert_eq!(game.enter("book").message(), "This game has no book: --book names one.");

    let book = Some(Arc::new(book("chess", CLUB, None).unwrap()));
    let mut game = Harness::with(Config { book, is_strict: true, ..Config::new(games::GAMES) });
    assert_eq!(game.enter("book").message(), "This game is strict: its book stays closed.");
}

#[test]
fn the_explorer_follows_a_studys_cursor() {
    let mut game = with_book(None, PEOPLE, 1);
    assert_eq!(game.view().explorer, None);
    let first = |game: &Harness| game.view().explorer.unwrap().moves.first().cloned();
    let e4 = first(game.send(Command::Study)).unwrap();
    assert_eq!((&*e4.text, &*e4.amount, e4.results), ("e4", "3 games", Some([1, 1, 1])));
    assert_eq!(first(game.send(Command::Line(e4.text))).unwrap().text, "e5");
    assert_eq!(first(game.enter("h5")), None);
    assert_eq!(first(game.enter("back")).unwrap().score, "+1 =1 -0");
}

#[test]
fn a_review_tells_of_the_departure_at_once_and_at_its_move() {
    let book = Some(Arc::new(book("ttt", "b2 a1 c3", None).unwrap()));
    let mut game = Harness::with(Config { book, ..Config::new(games::GAMES) });
    game.open("ttt", "b2 b1 a1", Origin::Opened);
    let departure = "O left the book at move 2 with b1. The book has a1 (1 game).";
    assert_eq!(game.send(Command::Review).think().message(), departure);
    let commentary = game.send(Command::GoTo(2)).view().commentary.unwrap();
    assert!(commentary.starts_with(&format!("{departure} A blunder")), "{commentary}");
    assert_eq!(game.send(Command::GoTo(1)).view().commentary, None);
}
