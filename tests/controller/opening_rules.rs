//! Swap2, pro, Taraguchi-10, balanced openings and renju's pass.

use controller::{Command, Config, FieldId, Origin};
use gameplay::opening::Start;
use gameplay::view::{Marks, RuleChoice};
use gameplay::{Player, Seat, Session, Setup};

use super::{AGAINST_GREEDY, Harness, PEOPLE, kind};

const TO_TEN: &str = "h8 h9 h10 h7 ten";

fn begun(variant: &str, opening: &str, seats: [Seat; 2], clock: &str) -> Harness {
    let mut this = Harness::with(Config::new(games::GAMES));
    let setup = Setup { seed: Some(1), ..Setup::of_rules(&RuleChoice::of_variant(variant)) };
    let session = Session::new(kind("gomoku"), setup, seats, clock.parse().ok(), this.now.date);
    let session = session.unwrap();
    let start = Start::named(opening, session.game()).unwrap();
    this.switch(session.begun(start).unwrap(), Origin::New);
    this
}

fn labels(this: &Harness) -> [String; 2] {
    this.view().players.map(|side| side.label)
}

fn marked(this: &Harness, mark: Marks) -> usize {
    let board = this.view().board;
    board.grid.cells().filter(|&cell| board[cell].marks.contains(mark)).count()
}

/// Lets the programs act until it is a person's turn.
fn wait(this: &mut Harness) -> &mut Harness {
    while this.think().controller.is_working() {
        this.pass_time(1.0);
    }
    this
}

#[test]
fn each_way_through_swap2_gives_the_colours_and_white_the_move() {
    let (kept, swapped) = (["player 1", "player 2"], ["player 2", "player 1"]);
    for (words, expected) in [
        ("black", swapped),
        ("swap", swapped),
        ("WHITE", kept),
        ("two a1 a2 black", kept),
        ("two a1 a2 white", swapped),
    ] {
        let mut this = begun("standard", "swap2", PEOPLE, "");
        assert_eq!(this.status(), "Player 1's turn: place stone 1 (black) anywhere.");
        this.enter("h8 h9 j10");
        assert_eq!(this.status(), "Player 2's choice: take Black, take White or add two stones.");
        this.enter(words);
        assert_eq!(
            (this.status(), labels(&this)),
            ("White to move.".into(), expected.map(String::from))
        );
    }
}

#[test]
fn a_move_in_place_of_a_choice_takes_the_side_to_move() {
    let mut this = begun("standard", "swap2", PEOPLE, "");
    this.enter("h8 h9 j10 two a1 a2 two");
    assert_eq!(this.message(), "Choose black or white.");
    this.enter("h8");
    assert_eq!(this.view().opening_turn.unwrap().choices.len(), 2);
    this.enter("g7");
    assert_eq!((this.status(), &*labels(&this)[1]), ("Black to move.".into(), "player 1"));
    assert!(this.last_save().contains("[OpeningChoices:two white]"), "{}", this.last_save());
}

#[test]
fn nobody_acts_for_the_other_player() {
    let mut this = begun("standard", "swap2", PEOPLE, "");
    this.send(Command::Type("h8 h9 j10 white".into()));
    assert_eq!(
        (this.message(), this.moves()),
        ("The turn is over before 'white'.".into(), "".into())
    );
}

#[test]
fn clocks_names_and_resignations_follow_the_players() {
    let mut this = begun("standard", "swap2", PEOPLE, "60s+5s");
    this.pass_time(10.0).enter("h8").pass_time(10.0).enter("h9 j10").pass_time(1.0);
    assert_eq!(this.clocks(), "0:40 0:59");
    this.enter("black").pass_time(2.0);
    assert_eq!(this.clocks(), "0:59 0:38");
    this.enter("undo");
    assert_eq!((this.clocks(), this.message()), ("0:38 0:59".into(), "Took back black.".into()));
    this.enter("resign");
    assert_eq!(this.status(), "Black wins: White resigned.");
}

#[test]
fn a_save_goes_on_from_any_point_and_is_version_2_only_within_the_opening() {
    let words = "h8 black h9 black h10 white h7 ten g8 g9 g10 g11 g7 g6 f8 f9 f10 h11 g9 a1";
    let mut this = begun("renju", "taraguchi-10", PEOPLE, "");
    for word in words.split(' ') {
        this.enter(word);
        assert_eq!(this.message(), "", "{word}");
        let resumed = Harness::opened("gomoku", this.last_save());
        let shown = |it: &Harness| (it.status(), labels(it), it.view().board, it.view().legal);
        assert_eq!(shown(&resumed), shown(&this));
        let version = if this.view().opening_turn.is_some() { 2 } else { 1 };
        assert!(this.last_save().contains(&format!("[BoardgamesSave:{version}]")));
    }
    assert_eq!((this.moves(), &*labels(&this)[0]), ("h8 h9 h10 h7 g9 a1".into(), "player 2"));
}

#[test]
fn choices_that_dont_fit_the_moves_are_a_fault_of_the_save() {
    let mut this = begun("standard", "swap2", PEOPLE, "");
    this.enter("h8 h9 j10 two a1");
    for choices in ["green", "two black", "b2", ""] {
        let text = this.last_save().replace("Choices:two", &format!("Choices:{choices}"));
        let record = Box::new(text.parse::<gomoku::record::Record>().unwrap());
        let error = Session::open(kind("gomoku"), record).unwrap_err();
        assert!(error.starts_with("tag OpeningChoices doesn't fit"), "{choices}: {error}");
    }
}

#[test]
fn stones_keep_to_their_zones() {
    let mut this = begun("renju", "taraguchi-10", PEOPLE, "");
    assert_eq!(this.enter("h9").message(), "Stone 1 goes in the centre.");
    assert_eq!(this.enter("h8 white h10").message(), "Stone 2 goes in the central 3x3.");
    assert_eq!((marked(&this, Marks::PLAYABLE), this.view().legal.len()), (8, 8));
    assert_eq!(this.enter("h9 h10 pass").message(), "Nobody passes in the opening.");
    let mut this = begun("standard", "pro", PEOPLE, "");
    assert_eq!(this.enter("h8 a1 j10").message(), "Stone 3 goes outside the central 5x5.");
    assert_eq!(this.enter("k10").status(), "White to move.");
}

#[test]
fn ten_stones_are_offered_and_no_two_are_symmetric() {
    let mut this = begun("renju", "taraguchi-10", PEOPLE, "");
    this.enter(TO_TEN).enter("g8");
    assert_eq!(this.enter("i8").message(), "i8 is symmetric to g8, which is on offer.");
    assert_eq!(this.enter("g8").message(), "g8 is on offer already.");
    this.enter("g9 g10 g11 g7 g6 f8 f9 f10 h11");
    assert_eq!((marked(&this, Marks::OFFERED), this.view().legal.len()), (10, 10));
    assert_eq!(this.enter("i9").message(), "i9 is not on offer.");
    assert_eq!(this.enter("f9").status(), "White to move.");
    assert_eq!(marked(&this, Marks::OFFERED), 0);
}

#[test]
fn undo_and_redo_cross_the_programs_choice() {
    let mut this =
        begun("standard", "swap2", [Seat::Human, Seat::Computer("1".parse().unwrap())], "");
    wait(this.enter("h8 a1 h9"));
    let told = "After stone 3, your opponent chose to take Black. You play White.";
    assert_eq!(this.view().last_choice.unwrap(), told);
    wait(this.enter("h10"));
    let (end, swapped) = (this.moves(), ["computer, level 1", "you"]);
    assert_eq!(labels(&this), swapped);
    assert!(
        this.last_save().contains("PB[computer, level 1]")
            && this.last_save().contains("PW[human]")
    );
    this.enter("undo undo");
    assert_eq!((this.moves(), &*labels(&this)[0]), ("h8 a1".into(), "you"));
    this.enter("redo redo");
    assert_eq!((this.moves(), labels(&this)), (end, swapped.map(String::from)));
    this.enter("restart");
    assert_eq!(this.status(), "Your turn: place stone 1 (black) anywhere.");
}

#[test]
fn the_computer_takes_the_better_side_and_a_hint_names_it() {
    let mut this = begun("standard", "swap2", PEOPLE, "");
    this.enter("a1 h8 o15 hint").think();
    assert_eq!(this.message(), "Hint: white.");
}

#[test]
fn placed_stones_are_no_mistakes() {
    let record = "(;GM[4]SZ[7]XT[OpeningPlies:4];B[dd];W[aa];B[dc];W[ag];B[de];W[ga];B[db])";
    let marks = |text: &str| {
        let record: gomoku::record::Record = text.parse().unwrap();
        let options = gameplay::Options::new().threads(1).hash_mb(1);
        let limits =
            coach::ReviewLimits::Given(gameplay::Timing { nodes: Some(300), ..Default::default() });
        let mut coach = coach::Coach::new(kind("gomoku"), options).unwrap();
        let review = coach.review(&record, limits, &Default::default(), &mut drop).unwrap();
        review.mistakes().filter(|&(ply, _)| ply < 4).count()
    };
    assert_eq!((marks(record), marks(&record.replace(":4", ":0")) > 0), (0, true));
}

#[test]
fn the_form_offers_the_openings_that_the_rules_have() {
    let mut this = Harness::with(Config::new(games::GAMES));
    let choose = |this: &mut Harness, id, option: &str| {
        let field = this.controller.form().fields().into_iter().find(|it| it.id == id).unwrap();
        let index = field.options.iter().position(|it| it == option);
        index.map(|index| this.send(Command::Choose(id, index))).is_some()
    };
    assert!(choose(&mut this, FieldId::Game, "Gomoku"));
    assert!(!choose(&mut this, FieldId::OpeningRule, "taraguchi-10"));
    assert!(choose(&mut this, FieldId::Variant, "renju"));
    assert!(choose(&mut this, FieldId::OpeningRule, "taraguchi-10"));
    assert_eq!(
        this.send(Command::Start).status(),
        "Your turn: place stone 1 (black) in the centre."
    );
    assert!(choose(&mut this, FieldId::Game, "Othello"));
    assert_eq!(this.send(Command::Start).moves(), "");
    assert!(choose(&mut this, FieldId::OpeningRule, "balanced"));
    assert_eq!(this.send(Command::Start).view().ply, 8);
    assert_eq!(this.enter("undo").message(), "There is nothing to undo.");
}

#[test]
fn in_renju_a_pass_is_chosen_undone_and_saved_and_two_draw() {
    let mut this = begun("renju", "free", AGAINST_GREEDY, "");
    assert!(!this.view().enabled.contains(&Command::Pass));
    assert_eq!(this.enter("pass").message(), "Nobody may pass in the first three moves.");
    let mut this = begun("renju", "free", PEOPLE, "");
    assert!(this.enter("h8 h9 j10").view().enabled.contains(&Command::Pass));
    assert_eq!(this.enter("pass undo").moves(), "h8 h9 j10");
    let mut resumed = Harness::opened("gomoku", this.enter("pass").last_save());
    assert!(this.last_save().contains("[BoardgamesSave:2]"));
    assert_eq!(resumed.controller.session().to_act(), Some(Player::First));
    assert_eq!(resumed.enter("pass").status(), "Draw: both sides passed.");
}
