//! What practice shows, and what the first screen offers of it.

use coach::Lesson;
use gameplay::Kind;
use gameplay::text::printable;
use jiff::civil::Date;
use serde::Serialize;

use super::{Drill, Practice, Stage, Topic};
use crate::{Command, Controller, View};

/// The panel of a lesson or a puzzle. Its board is that of the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PracticeView {
    /// The lesson's title, or such as "Puzzle 2 of 5".
    pub heading: String,
    /// Such as "Chess, lesson 3 of 12", or a puzzle's rules, difficulty and source.
    pub detail: String,
    /// The index of the step or the puzzle, and how many there are.
    pub place: [usize; 2],
    /// What to read, and what to find.
    pub text: String,
    /// The answer to the last move, or a hint.
    pub feedback: Option<Feedback>,
    /// What can be done beside moving.
    pub buttons: Vec<Button>,
    /// The list to choose from, if no lesson or puzzle is open.
    pub contents: Option<Contents>,
}

/// The answer to the last move, or a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Feedback {
    /// One or more sentences.
    pub text: String,
    /// What they say of the move.
    pub tone: Tone,
}

/// What feedback says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

/// Something that can be done during practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Button {
    /// Its name.
    pub label: &'static str,
    /// What does it.
    pub command: Command,
    /// Whether that would be carried out now.
    pub is_enabled: bool,
    /// Whether it is the one way on, which an empty line takes too.
    pub is_primary: bool,
}

/// A game's lessons, and the other games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Contents {
    /// What each game has.
    pub games: Vec<Offer>,
    /// The index of the one on show.
    pub game: usize,
    /// Its lessons.
    pub lessons: Vec<LessonEntry>,
    /// The index of the one to take next.
    pub next: usize,
}

/// A lesson in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonEntry {
    /// Its name.
    pub title: String,
    /// Whether the player has been through it.
    pub is_finished: bool,
}

/// What there is to practise in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    /// The name that a [`Drill`] takes.
    pub game: &'static str,
    /// The name in a heading.
    pub title: &'static str,
    /// Such as "3 of 12 done".
    pub lessons: String,
    /// Such as "5 due" or "more tomorrow".
    pub puzzles: String,
}

impl Controller {
    /// What there is to practise in a game.
    pub fn offer(&self, kind: Kind) -> Offer {
        let (info, lessons) = (kind.info(), Lesson::all(kind).unwrap_or_default());
        let finished = lessons.iter().filter(|it| self.deck.has_finished(&it.id)).count();
        let counts = self.deck.counts(info.name, self.now.date);
        Offer {
            game: info.name,
            title: info.title,
            lessons: format!("{finished} of {} done", lessons.len()),
            puzzles: match (counts.due, counts.next) {
                (0, Some(day)) => format!("more {}", self.describe_day(day)),
                (0, None) => "none due".to_owned(),
                (due, _) => format!("{due} due"),
            },
        }
    }

    pub(super) fn describe_day(&self, day: Date) -> String {
        match (day - self.now.date).get_days() {
            1 => "tomorrow".to_owned(),
            days => format!("in {days} days"),
        }
    }

    /// Lays practice, if it is open, over the view of the game.
    pub(crate) fn with_practice(&self, mut view: View) -> View {
        let Some(practice) = &self.practice else { return view };
        for (index, side) in view.players.iter_mut().enumerate() {
            let label = if index == practice.solver.index() { "you" } else { "" };
            (side.label, side.clock, side.is_clock_running) = (label.to_owned(), None, false);
        }
        let drawn = match (&practice.topic, &practice.stage) {
            (Topic::Lesson(it), _) if it.current().find.is_empty() => it.shapes(&view.board),
            (Topic::Lesson(course), Stage::Asking) => course.shapes(&view.board),
            _ => Vec::new(),
        };
        let failure = self.deck_failure.iter().map(|it| format!("Results are not kept: {it}."));
        View {
            status: practice.status(),
            alerts: failure.collect(),
            commentary: None,
            is_strict: false,
            is_paused: false,
            can_cancel: true,
            is_flipped: practice.is_flipped,
            turn: practice.game.ending().is_none().then(|| practice.game.turn().index()),
            opening: None,
            moves: Vec::new(),
            ply: 0,
            is_study: false,
            is_in_variation: false,
            comment: String::new(),
            shapes: practice.pointer.iter().cloned().chain(drawn).collect(),
            bar: None,
            practice: Some(self.practice_view(practice)),
            ..view
        }
    }

    fn practice_view(&self, practice: &Practice) -> PracticeView {
        let plain = PracticeView {
            heading: "Lessons and puzzles".to_owned(),
            detail: String::new(),
            place: [0, 0],
            text: String::new(),
            feedback: practice.feedback.clone(),
            buttons: self.practice_buttons(),
            contents: None,
        };
        match &practice.topic {
            Topic::Contents => {
                PracticeView { contents: Some(self.contents(practice.kind)), ..plain }
            }
            Topic::Lesson(course) => PracticeView {
                heading: course.lesson().title.clone(),
                detail: format!(
                    "{}, lesson {} of {}",
                    practice.kind.info().title,
                    course.index + 1,
                    course.lessons.len()
                ),
                place: [course.step, course.lesson().steps.len()],
                text: course.current().text.clone(),
                ..plain
            },
            Topic::Puzzles(deal) => {
                let mut detail =
                    format!("{}, {}", practice.game.title(), deal.puzzle().difficulty_name());
                if !deal.puzzle().source.is_empty() {
                    detail += &format!(", from {}", printable(&deal.puzzle().source));
                }
                PracticeView {
                    heading: format!("Puzzle {} of {}", deal.index + 1, deal.puzzles.len()),
                    detail,
                    place: [deal.index, deal.puzzles.len()],
                    text: deal.goal.clone(),
                    ..plain
                }
            }
        }
    }

    fn contents(&self, kind: Kind) -> Contents {
        let (kinds, lessons) = (self.config.kinds, Lesson::all(kind).unwrap_or_default());
        let entry = |it: &Lesson| LessonEntry {
            title: it.title.clone(),
            is_finished: self.deck.has_finished(&it.id),
        };
        Contents {
            games: kinds.iter().map(|&kind| self.offer(kind)).collect(),
            game: kinds.iter().position(|it| it.info() == kind.info()).unwrap_or(0),
            lessons: lessons.iter().map(entry).collect(),
            next: self.next_lesson(&lessons),
        }
    }

    pub(super) fn practice_buttons(&self) -> Vec<Button> {
        let Some(Practice { topic, stage, game, .. }) = &self.practice else { return Vec::new() };
        let button = |label, command, is_primary| {
            let is_enabled = self.practice_refusal(&command).is_none();
            Button { label, command, is_enabled, is_primary }
        };
        let next = Command::Practice(Drill::Next);
        let onward = match (topic, stage) {
            (Topic::Contents, _) => return vec![button("Next lesson", next, true)],
            (_, Stage::Wrong) => button("Try again", Command::Practice(Drill::Again), true),
            (_, Stage::Asking) if game.forced_pass().is_some() => {
                button("Pass", Command::Pass, true)
            }
            (Topic::Lesson(it), Stage::Done) if it.is_at_last_step() => button(
                if it.index + 1 < it.lessons.len() { "Next lesson" } else { "Finish" },
                next,
                true,
            ),
            (_, Stage::Done) => button("Next", next, true),
            _ => button("Skip", next, false),
        };
        let aside = match topic {
            Topic::Lesson(_) => button("Back", Command::Back, false),
            _ => button("Study", Command::Study, false),
        };
        let answer = button("Answer", Command::Practice(Drill::Answer), false);
        vec![button("Hint", Command::Hint, false), answer, aside, onward]
    }
}

impl Practice {
    fn status(&self) -> String {
        let (game, last) = (&self.game, self.game.history().last());
        let is_news = |mover| mover != self.solver || self.stage != Stage::Asking;
        let last = last.filter(|it| is_news(it.mover)).map(|it| match it.is_pass {
            true => format!("{} passed.", game.side_name(it.mover)),
            false => format!("{} played {}.", game.side_name(it.mover), it.text),
        });
        let state = match (game.ending(), &self.stage) {
            _ if matches!(self.topic, Topic::Contents) => return String::new(),
            (Some(ending), _) => return game.announce(&ending),
            (_, Stage::Asking) => Some(game.describe_turn()),
            (_, Stage::Judging) => Some("Let me see...".to_owned()),
            _ => None,
        };
        Vec::from_iter(last.into_iter().chain(state)).join(" ")
    }
}
