//! Lessons and puzzles. They have a board of their own, which covers whatever was going on, and
//! that is as it was once they are left.

mod commands;
mod lessons;
mod mistakes;
mod puzzles;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use coach::{Deck, DeckChange, Puzzle};
use gameplay::{AnyGame, Kind, Player};

pub use self::commands::{Drill, PRACTICE_WORDS};
use self::lessons::Course;
pub(crate) use self::mistakes::Mistakes;
use self::puzzles::Deal;
pub(crate) use self::puzzles::judge;
pub use self::view::{Button, Contents, Feedback, LessonEntry, Offer, PracticeView, Tone};
use crate::view::Shape;
use crate::{Controller, Effect, Screen};

#[derive(Debug)]
pub(crate) struct Practice {
    pub(crate) kind: Kind,
    pub(crate) game: Box<dyn AnyGame>,
    solver: Player,
    is_flipped: bool,
    topic: Topic,
    stage: Stage,
    feedback: Option<Feedback>,
    /// A hint's ring, or the arrow of a refutation.
    pointer: Option<Shape>,
}

#[derive(Debug)]
enum Topic {
    /// The list of a game's lessons, and what is due.
    Contents,
    Lesson(Course),
    Puzzles(Deal),
}

#[derive(Debug, PartialEq, Eq)]
enum Stage {
    Asking,
    /// The coach looks at the move that is on the board.
    Judging,
    /// That move will not do, and stays until the player has seen why.
    Wrong,
    /// These moves play themselves, the first at this time.
    Playing(VecDeque<String>, Duration),
    Done,
}

impl Practice {
    fn new(kind: Kind, game: Box<dyn AnyGame>, topic: Topic, stage: Stage) -> Self {
        let solver = game.turn();
        let is_flipped = Puzzle::is_flipped(&*game);
        Self { kind, game, solver, is_flipped, topic, stage, feedback: None, pointer: None }
    }

    /// When the next move plays itself.
    pub(crate) fn due(&self) -> Option<Duration> {
        if let Stage::Playing(_, due) = self.stage { Some(due) } else { None }
    }

    /// The game in which the player can move now, or why there is none.
    pub(crate) fn game_to_move_in(&self) -> Result<Box<dyn AnyGame>, String> {
        Err(match (&self.topic, &self.stage) {
            (Topic::Contents, _) => "choose a lesson, or the puzzles",
            (_, Stage::Asking) => return Ok(self.game.duplicate()),
            (_, Stage::Done) => "there is no move to find here: go on to the next",
            _ => "wait a moment",
        }
        .to_owned())
    }

    fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.feedback = Some(Feedback { text: text.into(), tone });
    }

    /// The moves that answer the question, of which the first is the player's.
    fn answer(&self) -> Vec<String> {
        match &self.topic {
            Topic::Lesson(course) => course.answer(&*self.game),
            Topic::Puzzles(deal) => deal.rest.clone(),
            Topic::Contents => Vec::new(),
        }
    }

    /// Gives away the piece that moves, or else the column that is played in.
    fn hint(&mut self) {
        let cells = self.answer().first().map(|mv| self.game.route_of(mv)).unwrap_or_default();
        let place = match cells[..] {
            [] => "You have to pass.".to_owned(),
            [cell] => format!("Look along column {}.", char::from(b'a' + cell.column())),
            [cell, ..] => {
                self.pointer = Some(Shape { cells: vec![cell], brush: "blue" });
                format!("Move the piece on {}.", self.game.board().name_of(cell))
            }
        };
        self.tell(Tone::Plain, place);
    }
}

impl Controller {
    /// Takes in the player's deck as it is stored, or why it can't be read or written.
    pub fn set_deck(&mut self, stored: Result<Deck, String>) {
        self.deck_failure = stored.map(|deck| self.deck = deck).err();
    }

    /// Makes a change to the deck, and has it stored at once.
    pub(crate) fn change_deck(&mut self, change: DeckChange) {
        // If it is full, storing fails too, and that is reported.
        let _ = self.deck.apply(&change);
        self.effects.push(Effect::ChangeDeck(change));
    }

    /// The game that the board shows.
    pub fn kind_on_show(&self) -> Kind {
        self.practice.as_ref().map_or(self.session.kind(), |practice| practice.kind)
    }

    fn show_practice(&mut self, practice: Practice) {
        // The coach does one thing at a time.
        if self.review_progress().is_some() {
            self.end_review();
        }
        self.practice = Some(practice);
        self.moved_on();
    }

    fn show_contents(&mut self, kind: Kind, news: Option<Feedback>) {
        match kind.sample(&kind.usual_rules()) {
            Ok(game) => self.show_practice(Practice {
                feedback: news,
                ..Practice::new(kind, game, Topic::Contents, Stage::Done)
            }),
            Err(error) => self.warn(error),
        }
    }

    fn leave_practice(&mut self) {
        self.practice = None;
        self.moved_on();
        if self.game_number == 0 {
            self.effects.push(Effect::Show(Screen::Previous));
        }
    }

    /// Takes a legal move of the player's.
    pub(crate) fn try_in_practice(&mut self, mv: &str) {
        let Some(practice) = &mut self.practice else { return };
        let before = practice.game.duplicate();
        let Ok(played) = practice.game.play(mv) else { return };
        (practice.feedback, practice.pointer) = (None, None);
        self.moved_on();
        self.judge_in_lesson(&played.text);
        self.judge_in_puzzle(before, played.text);
    }

    /// Takes back a move that was wrong, or that the coach has not judged.
    fn try_again(&mut self) {
        let is_open = |it: &&mut Practice| matches!(it.stage, Stage::Wrong | Stage::Judging);
        if let Some(practice) = self.practice.as_mut().filter(is_open) {
            practice.game.undo();
            (practice.stage, practice.feedback, practice.pointer) = (Stage::Asking, None, None);
            let message = self.message.take();
            self.moved_on();
            self.message = message;
        }
    }

    fn play_on(&mut self, moves: &[String]) {
        if let Some(practice) = &mut self.practice {
            let due = self.now.elapsed + self.config.move_delay;
            practice.stage = Stage::Playing(moves.iter().cloned().collect(), due);
        }
    }

    /// Plays the moves that are due, and then asks the next question or ends the exercise.
    pub(crate) fn advance_practice(&mut self) {
        while let Some(practice) = &mut self.practice {
            match &mut practice.stage {
                Stage::Judging if !self.coaching.is_searching() => self.try_again(),
                Stage::Playing(moves, _) if moves.is_empty() => {
                    practice.stage = Stage::Done;
                    self.end_step();
                    self.end_puzzle_move();
                }
                Stage::Playing(moves, due) if *due <= self.now.elapsed => {
                    // It was checked when the exercise was opened, or comes from the search.
                    let _ = moves.pop_front().map(|mv| practice.game.play(&mv));
                    *due = self.now.elapsed + self.config.move_delay;
                    self.moved_on();
                }
                _ => return,
            }
        }
    }
}
