//! What each command does during practice.

use gameplay::text::quote;
use gameplay::{Kind, Session};
use serde::{Deserialize, Serialize};

use super::{Practice, Stage, Topic};
use crate::{Command, Controller, Part, Screen};

/// What is asked of the lessons and the puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    /// Lists the lessons of the game with this name, or with none of the one on show.
    Lessons(String),
    /// Deals the puzzles that are due in such a game, or in `all`.
    Puzzles(String),
    /// Opens the lesson with this index.
    Lesson(usize),
    /// Goes on to the next step, lesson or puzzle.
    Next,
    /// Plays the answer.
    Answer,
    /// Takes a wrong move back.
    Again,
}

/// What can be typed during practice beside a move, each with what it does.
pub const PRACTICE_WORDS: [(&str, &str); 8] = [
    ("hint", "where to look"),
    ("answer", "show the answer"),
    ("next", "go on, or skip this one"),
    ("back", "a lesson's step before"),
    ("study", "take it to the study board"),
    ("lessons", "list them; or GAME's"),
    ("puzzles", "deal what is due; or GAME's"),
    ("cancel", "to the list, or else leave"),
];

impl Command {
    /// Whether it shows what is in the deck, which is then best read afresh.
    pub fn opens_deck(&self) -> bool {
        match self {
            Self::Type(text) => Self::typed(text.trim()).is_some_and(|it| it.opens_deck()),
            _ => matches!(self, Self::Practice(Drill::Lessons(_) | Drill::Puzzles(_))),
        }
    }
}

impl Controller {
    /// Why a command doesn't suit practice, or its absence.
    pub(crate) fn practice_refusal(&self, command: &Command) -> Option<&'static str> {
        use Command::*;
        let Some(practice) = &self.practice else {
            let is_within = matches!(command, Practice(_)) && !command.opens_deck();
            return is_within.then_some("open the lessons or the puzzles first");
        };
        let (topic, stage) = (&practice.topic, &practice.stage);
        Some(match command {
            Hint | Moves | Practice(Drill::Answer)
                if !matches!(stage, Stage::Asking | Stage::Wrong) =>
            {
                "there is no move to find now"
            }
            Undo | Practice(Drill::Again) if *stage != Stage::Wrong => {
                "there is no wrong move to take back"
            }
            Study if *stage != Stage::Done || matches!(topic, Topic::Contents) => {
                "solve it first, or see the answer"
            }
            Back if !matches!(topic, Topic::Lesson(course) if course.step > 0) => {
                "there is no step before this"
            }
            Confirm if self.question.is_none() => "there is nothing to confirm",
            Show(Screen::Record | Screen::Tree) => "that is for a game: leave the practice first",
            Type(_) | Move { .. } | Point(_) | Pick(_) | Unpoint | Deselect | Pass | Moves => {
                return None;
            }
            Practice(_) | Hint | Undo | Study | Back | NextLine | Flip | Copy(Part::Position) => {
                return None;
            }
            Confirm | Cancel | Hold(_) | Choose(..) | Start | NewStudy | Link(_) | Save
            | Show(_) => {
                return None;
            }
            _ => "that is for a game: leave the practice first",
        })
    }

    /// Carries a command out if it has a meaning of its own in practice, and says whether it has.
    pub(crate) fn obey_in_practice(&mut self, command: &Command, was_asking: bool) -> bool {
        let Some(practice) = &mut self.practice else { return false };
        match command {
            Command::Type(text) => return self.take_practice_words(text.trim()),
            // The click was aimed at a board that still shows the wrong move.
            Command::Point(_) | Command::Move { .. } | Command::Undo
                if practice.stage == Stage::Wrong =>
            {
                self.try_again();
            }
            Command::Hint => {
                self.try_again();
                self.miss_puzzle();
                self.practice.iter_mut().for_each(Practice::hint);
            }
            Command::Moves | Command::Pass => {
                self.try_again();
                return false;
            }
            Command::NextLine => self.drill(Drill::Next),
            Command::Back => self.step_back(),
            Command::Flip => practice.is_flipped = !practice.is_flipped,
            Command::Study => self.study_exercise(),
            Command::Cancel if was_asking || !self.selection.cells().is_empty() => return false,
            Command::Cancel if matches!(practice.topic, Topic::Contents) => self.leave_practice(),
            Command::Cancel => self.drill(Drill::Lessons(String::new())),
            _ => return false,
        }
        true
    }

    /// The study is saved once it is changed, and the game that it replaces stays saved.
    fn study_exercise(&mut self) {
        let Some(&Practice { kind, ref game, is_flipped, .. }) = self.practice.as_ref() else {
            return;
        };
        match Session::open(kind, game.record()) {
            Ok(session) => self.start(Ok(session.into_study())),
            Err(cause) => self.warn(cause),
        }
        if self.practice.is_none() {
            self.is_flipped = is_flipped;
        }
    }

    fn take_practice_words(&mut self, text: &str) -> bool {
        let is_contents =
            self.practice.as_ref().is_some_and(|it| matches!(it.topic, Topic::Contents));
        let command = match text.to_lowercase().as_str() {
            "" => self.practice_buttons().into_iter().find(|it| it.is_primary).map(|it| it.command),
            "answer" | "solution" => Some(Command::Practice(Drill::Answer)),
            "again" | "retry" => Some(Command::Practice(Drill::Again)),
            "skip" => Some(Command::Practice(Drill::Next)),
            _ if is_contents && let Ok(number) = text.parse::<usize>() => {
                Some(Command::Practice(Drill::Lesson(number.wrapping_sub(1))))
            }
            _ => Command::typed(text),
        };
        let Some(command) = command else {
            // A move that is typed is meant for the position in question.
            if self.practice.as_ref().is_some_and(|it| it.stage == Stage::Wrong) {
                self.try_again();
            }
            return false;
        };
        self.obey(command);
        true
    }

    pub(crate) fn drill(&mut self, drill: Drill) {
        match drill {
            Drill::Puzzles(name) if name.eq_ignore_ascii_case("all") => {
                self.deal_due(self.config.kinds);
            }
            Drill::Lessons(ref name) | Drill::Puzzles(ref name) => match self.kind_called(name) {
                Ok(kind) if matches!(drill, Drill::Lessons(_)) => self.show_contents(kind, None),
                Ok(kind) => self.deal_due(&[kind]),
                Err(cause) => self.warn(cause),
            },
            Drill::Lesson(index) => self.open_lesson(self.kind_on_show(), index, 0),
            Drill::Next => match self.practice.as_ref().map(|it| &it.topic) {
                Some(Topic::Puzzles(_)) => self.next_puzzle(),
                _ => self.next_step(),
            },
            Drill::Again => self.try_again(),
            Drill::Answer => {
                self.try_again();
                self.miss_puzzle();
                let Some(practice) = &mut self.practice else { return };
                let answer = practice.answer();
                (practice.feedback, practice.pointer) = (None, None);
                if let Topic::Puzzles(deal) = &mut practice.topic {
                    deal.give_up();
                }
                self.play_on(&answer);
                self.moved_on();
            }
        }
    }

    fn kind_called(&self, name: &str) -> Result<Kind, String> {
        match self.config.kinds.iter().find(|kind| kind.is_called(name)) {
            Some(&kind) => Ok(kind),
            None if name.is_empty() => Ok(self.kind_on_show()),
            None => Err(format!("there is no game '{}'", quote(name))),
        }
    }
}
