//! The review of the game on the board, in which the player tries to do better.

use coach::{Judgement, Review};

use crate::coaching::Purpose;
use crate::search::Task;
use crate::{Answer, Controller, Mode};

#[derive(Debug, Default)]
pub(crate) struct ReviewMode {
    percent: u8,
    review: Option<Review>,
    /// Whether the player is to find a better move than the one that came next.
    is_quiz: bool,
    /// A move that is on the board in place of that one.
    trial: Option<String>,
}

impl ReviewMode {
    pub(crate) fn stop_quiz(&mut self) {
        (self.is_quiz, self.trial) = (false, None);
    }
}

impl Controller {
    /// The review, while it is open and once it is complete.
    pub fn review(&self) -> Option<&Review> {
        self.review_mode()?.review.as_ref()
    }

    fn review_mode(&self) -> Option<&ReviewMode> {
        if let Mode::Review(mode) = &self.mode { Some(mode) } else { None }
    }

    /// How far the review has got, in percent, while it is being made.
    pub(crate) fn review_progress(&self) -> Option<u8> {
        self.review_mode().filter(|mode| mode.review.is_none()).map(|mode| mode.percent)
    }

    pub(crate) fn is_quizzing(&self) -> bool {
        self.review_mode().is_some_and(|mode| mode.is_quiz)
    }

    pub(crate) fn trial(&self) -> Option<&str> {
        self.review_mode()?.trial.as_deref()
    }

    pub(crate) fn is_trying(&self) -> bool {
        self.trial().is_some()
    }

    /// The verdict on the move that follows the position on show.
    pub(crate) fn next_judgement(&self) -> Option<&Judgement> {
        self.review()?.moves.get(self.session.ply())
    }

    /// The verdict on the move that led to the position on show, unless another is in question.
    pub(crate) fn last_judgement(&self) -> Option<&Judgement> {
        let review = self.review().filter(|_| !self.is_quizzing())?;
        review.moves.get(self.session.ply().checked_sub(1)?)
    }

    pub(crate) fn begin_review(&mut self) {
        self.mode = Mode::Review(ReviewMode::default());
        self.moved_on();
        let task = Task::Review(self.session.record().duplicate());
        self.ask_coach(Purpose::Review, self.game_on_show(), task);
    }

    pub(crate) fn end_review(&mut self) {
        self.cancel_coach();
        self.mode = Mode::Play;
        self.go_to(usize::MAX);
    }

    pub(crate) fn hear_review(&mut self, answer: Answer) {
        match (answer, &mut self.mode) {
            (Answer::Progress(percent), Mode::Review(mode)) => mode.percent = percent,
            (Answer::Review(review), Mode::Review(mode)) => {
                (mode.review, self.message) = (Some(review), None);
                if let Some(departure) = self.departure() {
                    self.note(departure.text);
                }
            }
            (Answer::Judgement(verdict), _) => self.tell_verdict(&verdict),
            _ => {}
        }
    }

    /// Goes round the marked moves. Against a program, those are the person's own if there are any.
    pub(crate) fn go_to_mistake(&mut self, is_forward: bool) {
        let Some(review) = self.review() else { return };
        let is_persons = |it: &Judgement| self.session.seat(it.played.mover).is_human();
        let is_named = |it: &Judgement| self.session.name(it.played.mover).is_some();
        let has_own = review.mistakes().any(|(_, judged)| is_persons(judged));
        let wanted = review.mistakes().filter(|(_, it)| !has_own || is_persons(it) || is_named(it));
        let plies = Vec::from_iter(wanted.map(|(ply, _)| ply));
        let here = self.session.ply();
        // From the position after a marked move, the next one to try is that very move.
        let from = match self.is_quizzing() || self.session.is_at_end() {
            true => here + 1,
            false => here.saturating_sub(1),
        };
        let target = match is_forward {
            true => plies.iter().find(|&&ply| ply >= from).or(plies.first()),
            false => plies.iter().rfind(|&&ply| ply < here).or(plies.last()),
        };
        let Some(&ply) = target else { return self.note("The review found no mistake.") };
        self.go_to(ply);
        if let Mode::Review(mode) = &mut self.mode {
            mode.is_quiz = true;
        }
    }

    /// Gives the best move away.
    pub(crate) fn reveal(&mut self) {
        self.take_back_trial();
        if let Some((best, line)) = self.next_judgement().map(|it| (it.best(), it.line.join(" "))) {
            self.note(format!("Best was {best}. Line: {line}"));
            self.coaching.hint = Some(best.mv);
        }
    }

    /// Puts a legal move on the board, and has the coach judge it.
    pub(crate) fn try_instead(&mut self, mv: String) {
        let (game, Some(original)) = (self.game_on_show(), self.next_judgement().cloned()) else {
            return;
        };
        self.moved_on();
        self.ask_coach(Purpose::Position, game, Task::Retry(Box::new(original), mv.clone()));
        self.note(format!("Looking at {mv}..."));
        if let Mode::Review(mode) = &mut self.mode {
            (mode.is_quiz, mode.trial) = (true, Some(mv));
        }
    }

    pub(crate) fn take_back_trial(&mut self) {
        if let Mode::Review(mode) = &mut self.mode
            && mode.trial.take().is_some()
        {
            self.moved_on();
        }
    }

    fn tell_verdict(&mut self, verdict: &Judgement) {
        let (mv, best) = (&verdict.played.text, verdict.best());
        match verdict.label() {
            None if *mv == best.mv => self.note(format!("Yes! Best is {best}.")),
            None => self.note(format!("Yes, {mv} is a good move. The engine plays {}.", best.mv)),
            Some(label) => {
                self.take_back_trial();
                let (label, swing) = (label.with_article(), verdict.swing());
                self.warn(format!("no, {mv} is {label}: {swing}. Try again"));
            }
        }
    }
}
