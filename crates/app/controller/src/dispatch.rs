//! What each command does, and when it is refused.

use gameplay::{Player, Session};

use crate::selection::Selection;
use crate::switching::Action;
use crate::{Command, Controller, Effect, Flow, Mode, Screen, Unsaved};

impl Controller {
    pub(crate) fn obey(&mut self, command: Command) {
        if !matches!(command, Command::Hold(_) | Command::Choose(..)) {
            (self.message, self.refused) = (None, None);
        }
        if let Some(cause) = self.refusal(&command) {
            return self.warn(cause);
        }
        let question = match command {
            Command::Hold(_) | Command::Type(_) => None,
            _ => self.question.take(),
        };
        let (date, ply) = (self.now.date, self.session.ply());
        match command {
            Command::Type(text) => self.take_typed(text.trim()),
            Command::Move { cells, choice } => self.take_route(&cells, choice.as_deref()),
            Command::Point(cell) => self.point(cell),
            Command::Promote(index) => self.promote(index),
            Command::Unpoint => self.selection.unpoint(),
            Command::Deselect => self.selection = Selection::default(),
            Command::Pass => self.pass(),
            Command::Undo if self.is_trying() => self.take_back_trial(),
            Command::Undo => self.undo(),
            Command::Redo => self.take_over(Session::redo),
            Command::Resign => self.ask(Action::Resign),
            Command::Draw => self.offer_draw(),
            Command::Pause => self.pause(),
            Command::Save => self.keep(),
            Command::Write(name) => self.effects.push(Effect::Write(name)),
            Command::Restart => self.start(self.session.rematch(date)),
            Command::Shuffle => self.start(self.session.shuffled(date)),
            Command::Hint if self.review().is_some() => self.reveal(),
            Command::Hint => self.ask_hint(),
            Command::Moves => self.list_moves(),
            Command::Book => self.list_book_moves(),
            Command::Eval => self.toggle_bar(),
            Command::Review if matches!(self.mode, Mode::Play) => self.begin_review(),
            Command::Review => self.end_review(),
            Command::NextMistake => self.go_to_mistake(true),
            Command::PreviousMistake => self.go_to_mistake(false),
            Command::Back => self.go_to(ply.saturating_sub(1)),
            Command::Forward => self.go_to(ply + 1),
            Command::GoTo(ply) => self.go_to(ply),
            Command::Flip => self.is_flipped = !self.is_flipped,
            Command::Confirm => self.confirm(question),
            Command::Cancel if question.is_some() => {}
            Command::Cancel => self.cancel(),
            Command::Hold(is_held) => self.is_held = is_held,
            Command::Choose(field, index) => self.form.choose(field, index),
            Command::Start => self.start(self.form.start(date)),
            Command::Show(Screen::Previous) => self.ask(Action::Leave),
            Command::Show(screen) => self.effects.push(Effect::Show(screen)),
        }
    }

    /// Why a command can't be carried out now. A move is judged when it is made.
    pub(crate) fn refusal(&self, command: &Command) -> Option<&'static str> {
        use Command::{Draw, Eval, Hint, Moves, Pause, Redo, Resign, Review, Undo};
        let session = &self.session;
        let is_reviewing = matches!(self.mode, Mode::Review(_));
        Some(match command {
            Undo if self.is_trying() => return None,
            Undo | Redo if self.is_strict() => "this game is strict: it has no undo",
            Hint | Eval if self.refuses_help() => {
                "this game is strict: it has no hints or evaluation"
            }
            Command::Book if self.book().is_none() => "this game has no book: --book names one",
            Command::Book if self.refuses_help() => "this game is strict: its book stays closed",
            Review if self.refuses_help() => "a strict game can be reviewed once it is over",
            Review if !is_reviewing && session.record().main_line().is_empty() => {
                "there is no move to review"
            }
            Undo | Redo | Resign | Draw | Pause if is_reviewing => {
                "end the review to change the game"
            }
            Undo if !session.can_undo() => "there is nothing to undo",
            Redo if !session.can_redo() || self.is_programs_turn() => "there is nothing to redo",
            Resign | Draw | Pause if session.ending().is_some() => "the game is over",
            Resign | Draw if !session.has_person() => "you have no side in this game",
            Draw if self.is_programs_turn() => "offer a draw when it is your move",
            Hint if is_reviewing && self.review().is_none() => "the review is not ready",
            Hint if is_reviewing && session.is_at_end() => "go back to see an earlier best move",
            Hint | Moves if session.is_at_end() && session.ending().is_some() => "the game is over",
            Hint if !is_reviewing && session.is_at_end() && self.is_programs_turn() => {
                "ask for a hint when it is your move"
            }
            Command::NextMistake | Command::PreviousMistake if self.review().is_none() => {
                "review the game first"
            }
            Command::Confirm if self.question.is_none() => "there is nothing to confirm",
            _ => return None,
        })
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.config.is_strict || self.session.is_strict()
    }

    pub(crate) fn refuses_help(&self) -> bool {
        self.is_strict() && self.session.ending().is_none()
    }

    /// The person who acts, or else the one who waits.
    pub(crate) fn person(&self) -> Option<Player> {
        let player = self.session.to_act()?;
        [player, !player].into_iter().find(|&it| self.session.seat(it).is_human())
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        self.session.go_to(ply);
        if let Mode::Review(review) = &mut self.mode {
            review.stop_quiz();
        }
        self.moved_on();
    }

    /// A person changes the game from outside the board.
    pub(crate) fn take_over<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        self.session.run_clock(None, self.now.elapsed);
        let result = change(&mut self.session);
        self.session.go_to(usize::MAX);
        self.draw_offer = None;
        self.changed();
        result
    }

    fn undo(&mut self) {
        let undone = Vec::from_iter(self.take_over(Session::undo).into_iter().map(|mv| mv.text));
        match undone.as_slice() {
            [] => self.note("The game goes on."),
            moves => self.note(format!("Took back {}.", moves.join(", "))),
        }
    }

    fn offer_draw(&mut self) {
        let Some(person) = self.person() else { return };
        // The offer is about the latest position, and shows only there.
        if !self.session.is_at_end() {
            self.go_to(usize::MAX);
        }
        if !self.session.seat(!person).is_human() {
            return self.ask_about_draw();
        }
        // The two share a screen, so it is the other who asks for the second time.
        match self.draw_offer {
            Some(_) => self.take_over(Session::agree_draw),
            None => self.draw_offer = Some(person),
        }
    }

    fn pause(&mut self) {
        let is_stopped = self.flow == Flow::Paused || self.is_waiting();
        self.flow = if is_stopped { Flow::Running } else { Flow::Paused };
        if !is_stopped && !self.is_kept {
            self.keep();
        }
    }

    /// Whether a clock would run, but for the game having just been opened.
    pub(crate) fn is_waiting(&self) -> bool {
        self.flow == Flow::Waiting && self.session.clocks().is_some() && !self.is_programs_turn()
    }

    fn keep(&mut self) {
        (self.is_kept, self.is_touched, self.unsaved) = (true, true, Unsaved::Change);
        self.note("The game is saved as it goes.");
    }

    fn cancel(&mut self) {
        if !self.selection.cells().is_empty() {
            self.selection = Selection::default();
        } else if matches!(self.mode, Mode::Review(_)) {
            self.end_review();
        } else if !self.session.is_at_end() {
            self.go_to(usize::MAX);
        }
    }
}
