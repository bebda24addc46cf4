//! The review of the main line, in which the player tries to do better. Its findings go into the tree.

use coach::{Judgement, Review};
use gameplay::view::Surface;
use gameplay::{Departure, Player};

use crate::coaching::Purpose;
use crate::search::Task;
use crate::{Answer, Controller, Effect, Now, Whose};

#[derive(Debug, Default)]
pub(crate) struct ReviewState {
    percent: u8,
    review: Option<Review>,
    /// The index of the move for which the player is to find a better one.
    quiz: Option<usize>,
    departure: Option<Departure>,
}

impl Controller {
    /// The review, while it is open and once it is complete.
    pub fn review(&self) -> Option<&Review> {
        self.review_state()?.review.as_ref()
    }

    pub(crate) fn review_state(&self) -> Option<&ReviewState> {
        self.study()?.review.as_ref()
    }

    fn review_state_mut(&mut self) -> Option<&mut ReviewState> {
        self.study_mut()?.review.as_mut()
    }

    /// How far the review has got, in percent, while it is being made.
    pub(crate) fn review_progress(&self) -> Option<u8> {
        self.review_state().filter(|state| state.review.is_none()).map(|state| state.percent)
    }

    pub(crate) fn quiz(&self) -> Option<usize> {
        self.review_state()?.quiz
    }

    pub(crate) fn stop_quiz(&mut self) {
        self.set_quiz(None);
    }

    fn set_quiz(&mut self, ply: Option<usize>) {
        if let Some(state) = self.review_state_mut() {
            state.quiz = ply;
        }
    }

    /// The verdict on the game's move from the position on show, or on the one in question.
    pub(crate) fn next_judgement(&self) -> Option<&Judgement> {
        self.review()?.moves.get(self.quiz().or_else(|| self.main_ply())?)
    }

    /// The verdict on the move that led to the position on show, unless another is in question.
    pub(crate) fn last_judgement(&self) -> Option<&Judgement> {
        let review = self.review().filter(|_| self.quiz().is_none())?;
        review.moves.get(self.main_ply()?.checked_sub(1)?)
    }

    /// Where the reviewed game leaves the book, if there is one.
    pub fn departure(&self) -> Option<&Departure> {
        self.review_state()?.departure.as_ref()
    }

    pub(crate) fn main_ply(&self) -> Option<usize> {
        self.session.fork_ply().is_none().then(|| self.session.ply())
    }

    pub(crate) fn toggle_review(&mut self) {
        if self.review_state().is_some() {
            return self.end_review();
        }
        self.enter_study(true);
        if let Some(study) = self.study_mut() {
            study.review = Some(ReviewState::default());
        }
        let task = Task::Review(coach::ReviewLimits::Default);
        self.ask_coach(Purpose::Review, self.game_on_show(), task);
    }

    /// Takes in a review of the game on the board, and asks for a better move than the one at `ply`.
    #[must_use]
    pub fn show_mistake(&mut self, review: &Review, ply: usize, now: Now) -> Vec<Effect> {
        self.step(now, |this| {
            this.enter_study(true);
            this.session.annotate(|record, _| review.annotate(record));
            this.redraw_tree();
            this.go_to(ply);
            let mover = review.moves[ply].played.mover;
            this.whose_mistakes = Whose::Side(mover);
            this.is_flipped = mover == Player::Second
                && this.session.game().board().surface == Surface::Chequered;
            // A study's bar shows nothing in a quiz, and would take the room of the moves.
            if this.coaching.bar.is_some() {
                this.toggle_bar();
            }
            if let Some(study) = this.study_mut() {
                let (review, quiz) = (Some(review.clone()), Some(ply));
                study.review = Some(ReviewState { review, quiz, ..ReviewState::default() });
            }
        })
    }

    pub(crate) fn end_review(&mut self) {
        match self.study_mut() {
            Some(study) if !study.is_for_review => {
                study.review = None;
                self.cancel_coach();
            }
            _ => self.leave_study(),
        }
    }

    pub(crate) fn hear_review(&mut self, answer: Answer) {
        match (answer, self.review_state_mut()) {
            (Answer::Progress(percent), Some(state)) => state.percent = percent,
            (Answer::Review(review), Some(state)) => {
                state.review = Some(review.clone());
                self.write_review(&review);
            }
            (Answer::Judgement(verdict), _) => self.tell_verdict(&verdict),
            _ => {}
        }
    }

    /// A review alone doesn't touch a game's save: it goes there with the next change.
    fn write_review(&mut self, review: &Review) {
        // An earlier review's line may be about to go from under the cursor.
        if let Some(ply) = self.session.fork_ply() {
            self.go_to(ply);
        }
        self.session.annotate(|record, _| review.annotate(record));
        self.message = None;
        if let Some(departure) = self.book().map(|book| book.departure(self.session.record())) {
            self.note(&departure.text);
            if let Some(state) = self.review_state_mut() {
                state.departure = Some(departure);
            }
        }
        if self.session.is_study() { self.tree_changed() } else { self.redraw_tree() }
    }

    /// Goes round the marked moves. With a review, the player is to find a better one.
    pub(crate) fn go_to_mistake(&mut self, is_forward: bool) {
        let (plies, is_quiz) = (self.mistakes(), self.review().is_some());
        let here = self.quiz().or(self.session.fork_ply()).unwrap_or(self.session.ply());
        let (from, until) = match is_quiz {
            true if self.main_ply().is_none()
                || self.quiz().is_some()
                || self.session.is_at_end() =>
            {
                (here + 1, here)
            }
            // From the position after a marked move, the next one to try is that very move.
            true => (here.saturating_sub(1), here),
            false => (here, here.saturating_sub(1)),
        };
        let target = match is_forward {
            true => plies.iter().find(|&&ply| ply >= from).or(plies.first()),
            false => plies.iter().rfind(|&&ply| ply < until).or(plies.last()),
        };
        let Some(&ply) = target else { return self.note(self.no_mistake()) };
        self.go_to(ply + usize::from(!is_quiz));
        self.set_quiz(Some(ply));
    }

    /// Gives the best move away.
    pub(crate) fn reveal(&mut self) {
        self.return_to_quiz();
        if let Some((best, line)) = self.next_judgement().map(|it| (it.best(), it.line.join(" "))) {
            self.note(format!("Best was {best}. Line: {line}"));
            self.coaching.hint = Some(best.mv);
        }
    }

    /// Plays a legal move into the tree. In place of one of the game's, the coach judges it.
    pub(crate) fn try_move(&mut self, mv: String) {
        let (game, quiz) = (self.game_on_show(), self.quiz());
        let original =
            self.next_judgement().filter(|it| quiz.is_some() || it.played.text != mv).cloned();
        if let Err(cause) = self.explore(&mv) {
            return self.warn(cause);
        }
        if let Some(original) = original {
            self.set_quiz(quiz);
            self.ask_coach(Purpose::Position, game, Task::Retry(Box::new(original), mv.clone()));
            self.note(format!("Looking at {mv}..."));
        }
    }

    /// Takes back a try that is still on the board. It stays in the tree.
    pub(crate) fn return_to_quiz(&mut self) {
        if let Some(ply) = self.quiz().filter(|&ply| self.main_ply() != Some(ply)) {
            self.go_to(ply);
            self.set_quiz(Some(ply));
        }
    }

    fn tell_verdict(&mut self, verdict: &Judgement) {
        let (mv, best) = (&verdict.played.text, verdict.best());
        let Some(label) = verdict.label() else {
            self.stop_quiz();
            return self.note(match *mv == best.mv {
                true => format!("Yes! Best is {best}."),
                false => format!("Yes, {mv} is a good move. The engine plays {}.", best.mv),
            });
        };
        let again = if self.quiz().is_some() { ". Try again" } else { "" };
        self.return_to_quiz();
        let why = verdict.why.as_ref().map(|why| format!(". It {why}")).unwrap_or_default();
        self.warn(format!("no, {mv} is {}: {}{why}{again}", label.with_article(), verdict.swing()));
    }
}
