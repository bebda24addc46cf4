//! The review of the game on the table, in which the player tries to do better.

use coach::{HINT_TIME, Judgement, Review, ReviewLimits};
use gameplay::Limits;

use crate::crew::Errand;
use crate::{Bar, Table};

/// While there is one, the game stands still.
pub(crate) struct Study {
    work: Work,
    /// Whether the player is to find a better move than the one that came next.
    is_quiz: bool,
    /// A move that is on the board in place of that one, and the verdict if it is awaited.
    trial: Option<(String, Option<Errand<Judgement>>)>,
}

enum Work {
    Going(u8, Errand<Step>),
    Done(Review),
}

enum Step {
    Progress(u8),
    Done(Review),
}

impl Study {
    pub(crate) fn review(&self) -> Option<&Review> {
        if let Work::Done(review) = &self.work { Some(review) } else { None }
    }

    pub(crate) fn takes_moves(&self) -> bool {
        self.review().is_some() && self.trial.is_none()
    }

    pub(crate) fn stop_quiz(&mut self) {
        (self.is_quiz, self.trial) = (false, None);
    }

    pub(crate) fn trial_move(&self) -> Option<&str> {
        self.trial.as_ref().map(|(mv, _)| mv.as_str())
    }
}

impl Table {
    /// The review, while it is open and once it is complete.
    pub fn review(&self) -> Option<&Review> {
        self.study.as_ref()?.review()
    }

    /// How far the review has got, in percent, while it is being made.
    pub fn review_progress(&self) -> Option<u8> {
        if let Work::Going(percent, _) = self.study.as_ref()?.work { Some(percent) } else { None }
    }

    pub(crate) fn is_quizzing(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.is_quiz)
    }

    /// The verdict on the move that follows the position on show.
    pub(crate) fn next_judgement(&self) -> Option<&Judgement> {
        self.review()?.moves.get(self.viewing?)
    }

    /// The verdict on the move that led to the position on show, unless another is in question.
    pub(crate) fn last_judgement(&self) -> Option<&Judgement> {
        self.review()
            .filter(|_| !self.is_quizzing())?
            .moves
            .get(self.plies_on_show().checked_sub(1)?)
    }

    pub(crate) fn begin_study(&mut self) {
        if self.game().plies() == 0 {
            return self.warn("there is no move to review");
        }
        self.leave();
        let game = self.game().duplicate();
        let errand = self.crew.consult(self.session.kind(), move |coach, stop, answer| {
            let review = coach
                .review(&*game, ReviewLimits::Default, stop, &mut |it| answer(Step::Progress(it)));
            review.map(Step::Done).into_iter().for_each(answer);
        });
        self.study = Some(Study { work: Work::Going(0, errand), is_quiz: false, trial: None });
        self.moved_on();
    }

    pub(crate) fn end_study(&mut self) {
        self.study = None;
        self.show(usize::MAX);
        self.resume();
    }

    pub(crate) fn advance_study(&mut self) {
        let Some(study) = &mut self.study else { return };
        if let Work::Going(percent, errand) = &mut study.work {
            match errand.take() {
                Some(Ok(Step::Progress(so_far))) => *percent = so_far,
                Some(Ok(Step::Done(review))) => study.work = Work::Done(review),
                Some(Err(cause)) => {
                    self.end_study();
                    self.warn(format!("there is no review: {cause}"));
                }
                None => {}
            }
        } else if let Some((_, awaited)) = &mut study.trial
            && let Some(verdict) = awaited.as_ref().and_then(Errand::take)
        {
            *awaited = None;
            match verdict {
                Ok(verdict) => self.tell_verdict(&verdict),
                Err(cause) => self.warn(cause),
            }
        }
    }

    /// Goes round the marked moves. Against a program, those are the person's own if there are any.
    pub(crate) fn go_to_fault(&mut self, is_forward: bool) {
        let Some(review) = self.review() else { return };
        let is_persons = |judged: &Judgement| self.session.seat(judged.played.mover).is_human();
        let is_recorded =
            |judged: &Judgement| self.session.notes().name(judged.played.mover).is_some();
        let has_own = review.mistakes().any(|(_, judged)| is_persons(judged));
        let faults =
            review.mistakes().filter(|(_, it)| !has_own || is_persons(it) || is_recorded(it));
        let faults = Vec::from_iter(faults.map(|(ply, _)| ply));
        let here = self.plies_on_show();
        let is_here = |ply| self.is_quizzing() && ply == here;
        // From the position after a marked move, the next one to try is that very move.
        let from = if self.is_quizzing() || self.viewing.is_none() {
            here
        } else {
            here.saturating_sub(1)
        };
        let target = match is_forward {
            true => faults.iter().find(|&&ply| ply >= from && !is_here(ply)).or(faults.first()),
            false => faults.iter().rfind(|&&ply| ply < here).or(faults.last()),
        };
        let Some(&ply) = target else { return self.note("The review found no mistake.") };
        self.show(ply);
        self.study.iter_mut().for_each(|study| study.is_quiz = true);
    }

    /// Gives the best move away.
    pub(crate) fn reveal(&mut self) {
        if self.ready_for_move().is_none() && self.review().is_some() && self.viewing.is_none() {
            self.warn("go to an earlier position to see its best move");
        }
        if let Some((best, line)) = self.next_judgement().map(|it| (it.best(), it.line.join(" "))) {
            self.note(format!("Best was {best}. Line: {line}"));
            self.hinted = Some(best.mv);
        }
    }

    pub(crate) fn try_instead(&mut self, text: &str) {
        let (game, Some(original)) = (self.game_on_show(), self.next_judgement().cloned()) else {
            return;
        };
        let mv = match game.duplicate().play(text) {
            Ok(played) => played.text,
            Err(error) => return self.warn(error),
        };
        self.moved_on();
        self.bar.iter_mut().for_each(Bar::put_off);
        let tried = mv.clone();
        let verdict = self.crew.consult(self.session.kind(), move |coach, stop, answer| {
            let limits = Limits::new().time(HINT_TIME);
            coach.retry(&*game, &original, &tried, limits, stop).into_iter().for_each(answer);
        });
        self.note(format!("Looking at {mv}..."));
        if let Some(study) = &mut self.study {
            (study.is_quiz, study.trial) = (true, Some((mv, Some(verdict))));
        }
    }

    pub(crate) fn take_back_trial(&mut self) {
        if self.study.as_mut().and_then(|study| study.trial.take()).is_some() {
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
