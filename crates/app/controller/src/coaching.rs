//! What the coach adds to the board: a hint, the evaluation bar, and the answer to a draw offer.

use coach::{Chance, Evaluation};
use gameplay::{AnyGame, Session};

use crate::refutation::Refuting;
use crate::search::Task;
use crate::view::SHOWN_LINES;
use crate::{Answer, Controller, Effect, Job, SearchId};

/// A program takes a draw unless it expects more of the points than this, in percent.
const PLAYS_ON_ABOVE: f64 = 53.0;

/// Where pieces are placed, each of up to so many cells gets a score. Of more, only the best few do.
const ALL_CANDIDATES: usize = 25;
const BEST_CANDIDATES: usize = 10;

#[derive(Debug, Default)]
pub(crate) struct Coaching {
    /// The coach does one thing at a time, and a new question puts off the last.
    search: Option<(SearchId, Purpose)>,
    pub(crate) hint: Option<String>,
    pub(crate) refuting: Option<Refuting>,
    pub(crate) bar: Option<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The bar, which gives way to anything else.
    Bar,
    /// A question about the position on show.
    Position,
    Review,
}

#[derive(Debug, Default)]
pub(crate) struct Bar {
    pub(crate) evaluation: Option<Evaluation>,
    is_current: bool,
}

impl Coaching {
    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}

impl Controller {
    pub(crate) fn ask_coach(&mut self, purpose: Purpose, game: Box<dyn AnyGame>, task: Task) {
        self.cancel_coach();
        if !matches!(task, Task::JudgeDraw) && self.practice.is_none() {
            self.session.note_help();
        }
        let opening = self.live_opening().filter(|_| matches!(task, Task::Hint)).cloned();
        let is_of_record = matches!(task, Task::Review(_) | Task::Puzzles(_));
        let record = is_of_record.then(|| self.session.record().duplicate());
        let kind = self.kind_on_show();
        let search = self.start_search(Job { kind, game, opening, record, task });
        self.coaching.search = Some((search, purpose));
    }

    pub(crate) fn cancel_coach(&mut self) {
        if let Some((search, _)) = self.coaching.search.take() {
            self.effects.push(Effect::Cancel(search));
        }
    }

    pub(crate) fn hear_coach(&mut self, id: SearchId, answer: Answer) {
        let Some((_, purpose)) = self.coaching.search.filter(|it| it.0 == id) else { return };
        match (answer, &mut self.coaching.bar) {
            (Answer::Hint(hint), _) => {
                self.note(format!("Hint: {hint}."));
                self.coaching.hint = Some(hint.mv);
            }
            (Answer::Why(judged), _) => self.hear_why(*judged),
            (Answer::Evaluation(evaluation), Some(bar)) => bar.evaluation = Some(evaluation),
            (Answer::Chance(chance), _) => self.answer_draw(chance),
            (Answer::Attempt(attempt, why), _) => self.hear_attempt(attempt, why),
            (Answer::Puzzles(puzzles), _) => self.hear_puzzles(puzzles),
            (Answer::Done, bar) => {
                if let (Some(bar), Purpose::Bar) = (bar, purpose) {
                    bar.is_current = true;
                }
                self.coaching.search = None;
            }
            (Answer::Failed(cause), _) => {
                (self.coaching.search, self.coaching.bar) = (None, None);
                if purpose == Purpose::Review {
                    self.end_review();
                }
                self.warn(format!("there is no coach: {cause}"));
            }
            (answer, _) => self.hear_review(answer),
        }
    }

    pub(crate) fn forget_position(&mut self) {
        if self.coaching.search.is_some_and(|(_, purpose)| purpose != Purpose::Review) {
            self.cancel_coach();
        }
        (self.coaching.hint, self.coaching.refuting) = (None, None);
        if let Some(bar) = &mut self.coaching.bar {
            bar.is_current = false;
            // The chance stays until there is a new one, so that the bar doesn't flicker.
            if let Some(evaluation) = &mut bar.evaluation {
                evaluation.lines.clear();
            }
        }
    }

    /// What the bar has found. It gives nothing away while the player is to find a better move.
    pub(crate) fn evaluation(&self) -> Option<&Evaluation> {
        self.coaching.bar.as_ref()?.evaluation.as_ref().filter(|_| self.quiz().is_none())
    }

    pub(crate) fn ask_hint(&mut self) {
        self.ask_coach(Purpose::Position, self.game_on_show(), Task::Hint);
        self.note("Looking for a good move...");
    }

    pub(crate) fn toggle_bar(&mut self) {
        if self.coaching.bar.take().is_none() {
            self.coaching.bar = Some(Bar::default());
        } else if self.coaching.search.is_some_and(|(_, purpose)| purpose == Purpose::Bar) {
            self.cancel_coach();
        }
    }

    pub(crate) fn advance_bar(&mut self) {
        if self.coaching.bar.is_some() && self.refuses_help() {
            self.toggle_bar();
        }
        let is_stale = self.coaching.bar.as_ref().is_some_and(|bar| !bar.is_current);
        if is_stale && !self.coaching.is_searching() && self.practice.is_none() {
            let (game, in_study) = (self.game_on_show(), self.study().is_some());
            let time =
                self.config.study_time.filter(|_| in_study).unwrap_or(self.config.evaluation_time);
            let lines = match game.legal_moves().as_slice() {
                moves if !in_study || moves.iter().any(|mv| mv.route.cells.len() > 1) => {
                    SHOWN_LINES
                }
                moves if moves.len() <= ALL_CANDIDATES => moves.len().max(1),
                _ => BEST_CANDIDATES,
            };
            self.ask_coach(Purpose::Bar, game, Task::Evaluate(lines, time));
        }
    }

    pub(crate) fn ask_about_draw(&mut self) {
        self.ask_coach(Purpose::Position, self.session.game().duplicate(), Task::JudgeDraw);
        self.note("You offer a draw...");
    }

    fn answer_draw(&mut self, chance: Chance) {
        let Some(program) = self.person().map(|person| !person) else { return };
        if chance.percent(program) > PLAYS_ON_ABOVE {
            self.note(format!("{} declines the draw.", self.session.game().side_name(program)));
        } else {
            self.take_over(Session::agree_draw);
        }
    }
}
