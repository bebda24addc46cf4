//! Lessons and puzzles.

use ::controller::view::Phase;
use ::controller::{Command, Config, Drill, PracticeView, Tone};
use coach::{Deck, DeckChange, Lesson, Puzzle};

use super::{AGAINST_GREEDY, Harness, kind};

const FORK: &str = "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1";

impl Harness {
    /// A chess game with clocks, under a deal of these puzzles.
    fn dealing(game: &str, puzzles: &[(&str, &str)]) -> Self {
        let puzzle = |&(position, solution): &(&str, &str)| Puzzle {
            game: game.into(),
            position: position.into(),
            solution: solution.split(' ').map(str::to_owned).collect(),
            motifs: vec!["fork".into()],
            ..Puzzle::default()
        };
        let (mut this, mut deck) =
            (Self::start("chess", "", AGAINST_GREEDY, "1+0"), Deck::default());
        deck.apply(&DeckChange::Add(puzzles.iter().map(puzzle).collect())).unwrap();
        this.controller.set_deck(Ok(deck));
        this.think().enter("e4").send(Command::Type(format!("puzzles {game}")));
        this
    }

    fn practice(&self) -> PracticeView {
        self.view().practice.unwrap()
    }

    fn feedback(&self) -> (Tone, String) {
        self.practice().feedback.map(|it| (it.tone, it.text)).unwrap()
    }

    fn results(&self) -> Vec<bool> {
        let is_solved = |it: &_| matches!(it, &DeckChange::Tried { is_solved: true, .. });
        self.deck_changes.iter().map(is_solved).collect()
    }
}

#[test]
fn a_puzzle_is_solved_and_stored_while_the_game_stands_still() {
    let mut game = Harness::dealing("chess", &[(FORK, "Nc7+ Kd7 Nxa8")]);
    let saves = game.saves.len();
    assert_eq!(game.practice().text, "You are White. Win material.");
    assert_eq!(game.enter("d5c7 Nxa8").message(), "Wait a moment.");
    assert_eq!(game.pass_time(100.0).status(), "Black played Kd7. White to move.");
    assert_eq!(game.results(), [true; 0]);
    game.enter("Nxa8");
    assert_eq!(game.feedback(), (Tone::Right, "Solved: Nc7+ Kd7 Nxa8. The idea: fork.".into()));
    assert_eq!(game.results(), [true]);
    for word in ["resign", "undo", "restart", "draw", "edit", "review", "eval"] {
        assert!(game.enter(word).view().message.unwrap().is_warning, "{word}");
    }
    let end = "You solved 1 of 1 at the first try. More are due in 3 days.";
    assert_eq!(game.enter("next").feedback().1, end);
    assert_eq!(game.saves.len(), saves);
    game.enter("cancel");
    assert_eq!((game.moves(), game.clocks()), ("e4".into(), "1:00 1:00".into()));
    assert_eq!(game.think().pass_time(1.0).view().moves.len(), 2);
}

#[test]
fn a_wrong_move_is_refuted_and_counts_once() {
    let position = "XO./.X./..O X";
    let mut game = Harness::dealing("ttt", &[(position, "a1 a2 c3")]);
    let (tone, text) = game.enter("c3").think().feedback();
    assert!(
        tone == Tone::Wrong && text.starts_with("No, c3 ") && text.contains("follows a1"),
        "{text}"
    );
    let ring = &game.view().shapes[0];
    assert_eq!((ring.brush, ring.cells[0].to_string()), ("red", "a1".into()));
    assert_eq!(game.results(), [false]);
    game.send(Command::Point("a2".parse().unwrap()));
    assert_eq!(game.controller.game_on_show().position_text(), position);
    game.enter("b1").think().enter("a1").pass_time(1.0).enter("c3");
    assert!(game.feedback().1.ends_with("It comes back tomorrow."));
    assert_eq!(game.results(), [false]);
}

#[test]
fn a_move_that_is_as_good_is_accepted() {
    let mut game = Harness::dealing("chess", &[("4k3/Q7/4K3/8/8/8/8/8 w - - 0 1", "Qe7#")]);
    assert_eq!(game.practice().text, "You are White. Win with one move.");
    assert!(game.enter("Qa8").think().feedback().1.starts_with("Solved: Qa8#."));
    assert_eq!(game.results(), [true]);
}

#[test]
fn help_counts_as_a_miss_and_the_answer_can_be_studied() {
    let mut game = Harness::dealing("chess", &[("bad", "e4"), (FORK, "Nc7+ Kd7 Nxa8")]);
    assert!(game.message().starts_with("A puzzle was left out: bad position"));
    assert_eq!(game.enter("study").message(), "Solve it first, or see the answer.");
    assert_eq!(game.enter("hint").feedback().1, "Move the piece on d5.");
    game.enter("answer").pass_time(0.5).pass_time(0.5).pass_time(0.5);
    assert!(game.feedback().1.starts_with("The answer: Nc7+ Kd7 Nxa8."));
    assert_eq!(game.results(), [false]);
    assert_eq!(game.enter("study").view().phase, Phase::Study);
    assert_eq!(game.controller.session().record().moves(), ["Nc7+", "Kd7", "Nxa8"]);
    assert!(game.last_save().contains("1. e4"));
}

#[test]
fn a_lesson_objects_replies_and_is_ticked() {
    let mut game = Harness::start("chess", "", AGAINST_GREEDY, "");
    game.send(Command::Type("lessons ttt".into()));
    assert_eq!(game.enter("5").message(), "The lessons are 1 to 4.");
    assert_eq!(game.enter("4 a1").feedback().0, Tone::Wrong);
    assert_eq!(game.enter("b2").pass_time(1.0).practice().place, [1, 2]);
    assert_eq!(game.enter("c2").feedback().0, Tone::Right);
    assert_eq!(game.deck_changes, [DeckChange::Finished("ttt/defence".into())]);
    let contents = game.send(Command::Type(String::new())).practice().contents.unwrap();
    let ticks = Vec::from_iter(contents.lessons.iter().map(|it| it.is_finished));
    assert_eq!(ticks, [false, false, false, true]);
    assert_eq!(game.controller.offer(kind("ttt")).lessons, "1 of 4 done");
}

#[test]
fn the_answers_lead_through_every_lesson() {
    for &kind in games::GAMES {
        let mut game =
            Harness::with(Config { move_delay: Default::default(), ..Config::new(games::GAMES) });
        game.send(Command::Practice(Drill::Lessons(kind.info().name.into()))).enter("1");
        while game.practice().contents.is_none() {
            let word = if game.view().legal.is_empty() { "next" } else { "answer" };
            assert_eq!(game.enter(word).message(), "");
        }
        let ids = Lesson::all(kind).unwrap().into_iter().map(|it| DeckChange::Finished(it.id));
        assert_eq!(game.deck_changes, Vec::from_iter(ids));
        assert_eq!(game.saves, [""; 0]);
    }
}

#[test]
fn a_review_under_practice_is_as_it_was() {
    let mut game = Harness::start("ttt", "", super::PEOPLE, "");
    game.enter("b2 b3 a1 review").think().send(Command::NextMistake);
    let before = game.view();
    game.enter("lessons 1 a3 next c3 cancel cancel");
    let after = game.view();
    assert_eq!(
        (after.phase, after.board, after.review),
        (Phase::Quiz, before.board, before.review)
    );
}

#[test]
fn a_games_mistakes_are_kept_and_dealt_with_or_without_its_review() {
    for words in ["practise", "review"] {
        let mut game = Harness::start("ttt", "", super::PEOPLE, "");
        game.enter("a1 b1 c1").enter(words).think();
        if words == "review" {
            game.enter("side X practise").think();
        }
        let [DeckChange::Add(kept)] = game.deck_changes.as_slice() else { panic!("{words}") };
        let missed = Vec::from_iter(kept.iter().map(|it| it.played.as_deref().unwrap()));
        assert_eq!(missed, if words == "review" { &["c1"][..] } else { &["b1", "c1"] });
        assert!(game.practice().text.ends_with(&format!("{} was played.", missed[0])));
    }
    let mut game = Harness::start("ttt", "", super::PEOPLE, "");
    assert_eq!(game.enter("practise").message(), "There is no move to review.");
    assert!(game.enter("b2 practise").think().message().starts_with("No mistake"));
}
