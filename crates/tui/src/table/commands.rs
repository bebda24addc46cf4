//! What each command does to a game.

use gameplay::{Player, Session, SetupFailure, Thinker};

use super::Table;
use crate::action::Action;
use crate::page::sentence;

impl Table {
    pub(crate) fn act(&mut self, action: Action, thinker: &mut Thinker) {
        let plies = self.game().plies();
        let on_show = self.viewing.unwrap_or(plies);
        self.message = None;
        match action {
            Action::Flip => self.flipped = !self.flipped,
            Action::Earlier => self.look_back(on_show.saturating_sub(1)),
            Action::Later => self.look_back(on_show + 1),
            Action::Start => self.look_back(0),
            Action::Latest => self.look_back(plies),
            Action::Undo => self.undo(thinker),
            Action::Redo => self.redo(thinker),
            Action::Restart => self.start_again(Session::rematch, thinker),
            Action::Shuffle => self.start_again(Session::shuffled, thinker),
            Action::Resign => self.resign(thinker),
            Action::Pass => self.pass(),
            Action::Hint if self.may_move() => {
                thinker.ask_hint(&self.session);
                self.hint_plies = Some(plies);
                self.note("Looking for a good move...".into());
            }
            _ => {}
        }
    }

    pub(super) fn look_back(&mut self, plies: usize) {
        self.put_down();
        self.viewing = Some(plies).filter(|&plies| plies < self.game().plies());
    }

    pub(super) fn show_hint(&mut self, hint: Result<String, String>) {
        match hint {
            _ if self.hint_plies.take() != Some(self.game().plies()) => {}
            Ok(text) => {
                let hinted = self.game().legal_moves().into_iter().find(|mv| mv.text == text);
                self.hinted = hinted.map(|mv| mv.route.cells).unwrap_or_default();
                self.note(format!("Hint: {text}"));
            }
            Err(cause) => self.warn(format!("There is no hint: {cause}.")),
        }
    }

    pub(super) fn pass(&mut self) {
        match self.game().forced_pass() {
            _ if !self.may_move() => {}
            Some(pass) => self.play(&pass),
            None => self.warn("You can't pass while you have a legal move.".into()),
        }
    }

    fn undo(&mut self, thinker: &mut Thinker) {
        let Some(undone) = self.session.undo() else {
            return self.warn("There is nothing to undo.".into());
        };
        self.took_over(thinker);
        match Vec::from_iter(undone.into_iter().rev().map(|mv| mv.text)).as_slice() {
            [] => self.note("The game goes on.".into()),
            moves => self.note(format!("Took back {}.", moves.join(", "))),
        }
    }

    fn redo(&mut self, thinker: &mut Thinker) {
        if self.is_agents_turn() || self.session.redo().is_empty() {
            return self.warn("There is nothing to redo.".into());
        }
        self.took_over(thinker);
    }

    fn resign(&mut self, thinker: &mut Thinker) {
        let turn = self.game().turn();
        let person =
            [turn, !turn].into_iter().find(|&it: &Player| self.session.seat(it).is_human());
        if !person.is_some_and(|person| self.session.resign(person)) {
            return self.warn("You have no game to resign.".into());
        }
        self.took_over(thinker);
        self.note("Undo takes that back.".into());
    }

    fn start_again(
        &mut self,
        next: fn(&Session) -> Result<Session, SetupFailure>,
        thinker: &mut Thinker,
    ) {
        match next(&self.session) {
            Ok(_) if !self.may_leave() => {}
            Ok(session) => {
                self.leave(thinker);
                let was_saved = self.file.is_saved();
                *self = Self {
                    flipped: self.flipped,
                    ..Self::new(session, self.file.sibling(), thinker)
                };
                if was_saved {
                    self.note("The old game is kept in the menu.".into());
                }
            }
            Err(error) => self.warn(sentence(error)),
        }
    }

    /// The player has changed the game from outside the board.
    fn took_over(&mut self, thinker: &mut Thinker) {
        self.interrupt(thinker);
        self.viewing = None;
        self.changed();
    }
}
