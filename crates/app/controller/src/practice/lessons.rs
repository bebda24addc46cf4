//! The way through a game's lessons.

use coach::{DeckChange, Lesson, LessonStep};
use gameplay::view::BoardView;
use gameplay::{AnyGame, Kind};

use super::{Feedback, Practice, Stage, Tone, Topic};
use crate::Controller;
use crate::study::{BRUSHES, cell_named};
use crate::view::Shape;

/// A place in a game's lessons.
#[derive(Debug)]
pub(super) struct Course {
    pub(super) lessons: Vec<Lesson>,
    pub(super) index: usize,
    pub(super) step: usize,
}

impl Course {
    pub(super) fn lesson(&self) -> &Lesson {
        &self.lessons[self.index]
    }

    pub(super) fn current(&self) -> &LessonStep {
        &self.lesson().steps[self.step]
    }

    pub(super) fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    pub(super) fn answer(&self, game: &dyn AnyGame) -> Vec<String> {
        let step = self.current();
        step.answer(game).into_iter().chain(step.replies.iter().cloned()).collect()
    }

    pub(super) fn shapes(&self, board: &BoardView) -> Vec<Shape> {
        let shape = |text: &String| {
            let (brush, names) = text.split_once(':').unwrap_or(("green", text));
            Some(Shape {
                cells: names.split('-').map(|it| cell_named(board, it)).collect::<Option<_>>()?,
                brush: BRUSHES.iter().find(|it| it.0 == brush)?.0,
            })
        };
        self.current().shapes.iter().filter_map(shape).collect()
    }
}

impl Controller {
    /// The first lesson that is not finished, or else the very first.
    pub(super) fn next_lesson(&self, lessons: &[Lesson]) -> usize {
        lessons.iter().position(|it| !self.deck.has_finished(&it.id)).unwrap_or(0)
    }

    pub(super) fn open_lesson(&mut self, kind: Kind, index: usize, step: usize) {
        let course = match Lesson::all(kind) {
            Ok(lessons) if index < lessons.len() => Course { lessons, index, step },
            Ok(lessons) => return self.warn(format!("the lessons are 1 to {}", lessons.len())),
            Err(line) => return self.warn(format!("a lesson has a bad line: {line}")),
        };
        let game = match kind.open(&course.current().setup) {
            Ok(game) => game,
            Err(error) => return self.warn(error),
        };
        let is_read = course.current().find.is_empty();
        let stage = if is_read { Stage::Done } else { Stage::Asking };
        self.show_practice(Practice::new(kind, game, Topic::Lesson(course), stage));
        if is_read {
            self.end_step();
        }
    }

    pub(super) fn next_step(&mut self) {
        let Some(Practice { kind, topic, .. }) = &self.practice else { return };
        let (kind, lessons) = (*kind, Lesson::all(*kind).unwrap_or_default());
        match topic {
            Topic::Lesson(it) if !it.is_at_last_step() => {
                self.open_lesson(kind, it.index, it.step + 1);
            }
            Topic::Lesson(it) if it.index + 1 < lessons.len() => {
                self.open_lesson(kind, it.index + 1, 0);
            }
            Topic::Lesson(_) => {
                let text = "That was the last lesson. Try the puzzles, or start a game.".to_owned();
                self.show_contents(kind, Some(Feedback { text, tone: Tone::Right }));
            }
            _ => self.open_lesson(kind, self.next_lesson(&lessons), 0),
        }
    }

    pub(super) fn step_back(&mut self) {
        if let Some(Practice { kind, topic: Topic::Lesson(course), .. }) = &self.practice {
            self.open_lesson(*kind, course.index, course.step.saturating_sub(1));
        }
    }

    /// Judges the move that has just been put on the board.
    pub(super) fn judge_in_lesson(&mut self, mv: &str) {
        let Some(practice) = &mut self.practice else { return };
        let Topic::Lesson(course) = &practice.topic else { return };
        let step = course.current().clone();
        if step.accepts(mv) {
            return self.play_on(&step.replies);
        }
        practice.stage = Stage::Wrong;
        practice.tell(Tone::Wrong, step.objection(mv).unwrap_or("Not that one."));
        let win = practice.game.winning_move();
        practice.pointer = win.map(|mv| Shape { cells: practice.game.route_of(&mv), brush: "red" });
    }

    /// Follows the last move of a step.
    pub(super) fn end_step(&mut self) {
        let Some(practice) = &mut self.practice else { return };
        let Topic::Lesson(course) = &practice.topic else { return };
        let (step, is_last) = (course.current().clone(), course.is_at_last_step());
        let id = course.lesson().id.clone();
        match step.done {
            Some(text) => practice.tell(Tone::Right, text),
            None if !step.find.is_empty() && !is_last => self.next_step(),
            None => {}
        }
        if is_last && !self.deck.has_finished(&id) {
            self.change_deck(DeckChange::Finished(id));
        }
    }
}
