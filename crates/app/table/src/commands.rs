//! What each command does to a game.

use coach::HINT_TIME;
use gameplay::{Limits, Player, STRICT_REFUSAL, Session, SetupFailure};

use crate::{Bar, Message, Table};

/// What a player can ask for, besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes back the player's last move and the reply.
    Undo,
    /// Plays them again.
    Redo,
    /// Shows a good move.
    Hint,
    /// Passes, if there is no move.
    Pass,
    /// Gives up.
    Resign,
    /// Starts a new game on the same terms.
    Restart,
    /// The same from a random position.
    Shuffle,
    /// Turns the board.
    Flip,
    /// Switches the evaluation bar on or off.
    Bar,
    /// Begins or ends the review.
    Review,
    /// In a review, goes to the next marked move, for the player to find a better one.
    NextFault,
    /// The same with the marked move before.
    PreviousFault,
    /// Shows the position one move earlier.
    Earlier,
    /// Shows the position one move later.
    Later,
    /// Shows the position after this many moves, or else the latest.
    Show(usize),
}

impl Table {
    /// Carries a command out, or says why not.
    pub fn act(&mut self, command: Command) {
        let on_show = self.plies_on_show();
        self.message = None;
        match command {
            Command::Undo if self.study.as_ref().is_some_and(|it| it.trial_move().is_some()) => {
                self.take_back_trial();
            }
            Command::Undo | Command::Redo if self.session.is_strict() => self.refuse_as_strict(),
            Command::Hint | Command::Bar if self.session.refuses_help() => self.refuse_as_strict(),
            Command::Review if self.session.refuses_help() => {
                self.warn("a strict game can be reviewed once it is over");
            }
            Command::Undo | Command::Redo | Command::Resign if self.study.is_some() => {
                self.warn("end the review to change the game");
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint if self.study.is_some() => self.reveal(),
            Command::Hint => self.ask_hint(),
            Command::Pass => self.pass(),
            Command::Resign => self.resign(),
            Command::Restart => self.start_again(Session::rematch),
            Command::Shuffle => self.start_again(Session::shuffled),
            Command::Flip => self.flipped = !self.flipped,
            Command::Bar => self.bar = self.bar.is_none().then(Bar::default),
            Command::Review if self.study.is_some() => self.end_study(),
            Command::Review => self.begin_study(),
            Command::NextFault => self.go_to_fault(true),
            Command::PreviousFault => self.go_to_fault(false),
            Command::Earlier => self.show(on_show.saturating_sub(1)),
            Command::Later => self.show(on_show + 1),
            Command::Show(plies) => self.show(plies),
        }
    }

    /// Drops the move being entered, or else returns to the game. Says whether there was either to do.
    pub fn cancel(&mut self) -> bool {
        let was_busy = self.is_busy();
        if self.entry.cells().is_empty() && self.study.is_some() {
            self.end_study();
        } else if self.study.is_none() && self.viewing.is_some() {
            self.show(usize::MAX);
        }
        self.put_down();
        self.message.take_if(|_| was_busy);
        was_busy
    }

    /// Whether there is anything to [`cancel`](Self::cancel).
    pub fn is_busy(&self) -> bool {
        !self.entry.cells().is_empty() || self.viewing.is_some() || self.study.is_some()
    }

    pub(crate) fn show(&mut self, plies: usize) {
        self.viewing = Some(plies).filter(|&plies| plies < self.game().plies());
        self.study.iter_mut().for_each(|study| study.stop_quiz());
        self.moved_on();
    }

    pub(crate) fn advance_hint(&mut self) {
        let Some(answer) = self.hint_wanted.as_ref().and_then(|hint| hint.take()) else { return };
        self.hint_wanted = None;
        match answer.and_then(|hint| hint.ok_or_else(|| "the game is over".to_owned())) {
            Ok(hint) => {
                self.note(format!("Hint: {hint}."));
                self.hinted = Some(hint.mv);
            }
            Err(cause) => self.warn(format!("there is no hint: {cause}")),
        }
    }

    fn refuse_as_strict(&mut self) {
        self.message = Some(Message::Warning(STRICT_REFUSAL.into()));
    }

    fn ask_hint(&mut self) {
        let Some(game) = self.ready_for_move() else { return };
        self.bar.iter_mut().for_each(Bar::put_off);
        self.hint_wanted =
            Some(self.crew.consult(self.session.kind(), move |coach, stop, answer| {
                answer(coach.hint(&*game, Limits::new().time(HINT_TIME), stop));
            }));
        self.note("Looking for a good move...");
    }

    fn pass(&mut self) {
        match self.ready_for_move().map(|game| game.forced_pass()) {
            Some(Some(pass)) => self.play(&pass),
            Some(None) => self.warn("you can't pass while you have a legal move"),
            None => {}
        }
    }

    fn undo(&mut self) {
        let Some(undone) = self.session.undo() else {
            return self.warn("there is nothing to undo");
        };
        self.took_over();
        match Vec::from_iter(undone.into_iter().rev().map(|mv| mv.text)).as_slice() {
            [] => self.note("The game goes on."),
            moves => self.note(format!("Took back {}.", moves.join(", "))),
        }
    }

    fn redo(&mut self) {
        if self.is_agents_turn() || self.session.redo().is_empty() {
            return self.warn("there is nothing to redo");
        }
        self.took_over();
    }

    fn resign(&mut self) {
        let turn = self.game().turn();
        let person =
            [turn, !turn].into_iter().find(|&it: &Player| self.session.seat(it).is_human());
        if !person.is_some_and(|person| self.session.resign(person)) {
            return self.warn("you have no game to resign");
        }
        self.took_over();
        if !self.session.is_strict() {
            self.note("Undo takes that back.");
        }
    }

    fn start_again(&mut self, next: fn(&Session) -> Result<Session, SetupFailure>) {
        match next(&self.session) {
            Ok(_) if !self.may_leave() => {}
            Ok(session) => {
                let (was_saved, flipped) =
                    (self.file.is_saved() && self.game().plies() > 0, self.flipped);
                self.change_game(session, self.file.sibling());
                self.flipped = flipped;
                if was_saved {
                    self.note("The old game stays saved.");
                }
            }
            Err(error) => self.warn(error),
        }
    }

    /// The player has changed the game from outside the board.
    fn took_over(&mut self) {
        self.opponent.interrupt();
        self.viewing = None;
        self.changed();
    }
}
