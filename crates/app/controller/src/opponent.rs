//! The turns of the seats that no person sits in.

use std::time::Duration;

use gameplay::{Forfeit, Player};

use crate::search::Task;
use crate::{Answer, Controller, Effect, Job, SearchId};

/// How far the programs have got.
#[derive(Debug)]
pub(crate) enum Turn {
    Unseated,
    Seating(SearchId),
    Idle,
    Thinking {
        search: SearchId,
        due: Duration,
    },
    Decided {
        choice: Result<String, Forfeit>,
        due: Duration,
    },
    /// A seat could not be filled, for this reason. The game is not lost by that.
    Failed(String),
}

impl Turn {
    pub(crate) fn search(&self) -> Option<SearchId> {
        match *self {
            Self::Seating(search) | Self::Thinking { search, .. } => Some(search),
            _ => None,
        }
    }

    /// When the move that has been chosen is to be made.
    pub(crate) fn due(&self) -> Option<Duration> {
        if let Self::Decided { due, .. } = *self { Some(due) } else { None }
    }
}

impl Controller {
    /// Why a program can't take its seat.
    pub fn seat_failure(&self) -> Option<&str> {
        if let Turn::Failed(cause) = &self.turn { Some(cause) } else { None }
    }

    pub(crate) fn is_programs_turn(&self) -> bool {
        self.session.to_act().is_some_and(|player| !self.session.seat(player).is_human())
    }

    pub(crate) fn hear_opponent(&mut self, answer: Answer) {
        self.turn = match (answer, &self.turn) {
            (Answer::Move(choice), &Turn::Thinking { due, .. }) => Turn::Decided { choice, due },
            (Answer::Failed(cause), _) => Turn::Failed(cause),
            _ => Turn::Idle,
        };
    }

    /// Forgets whatever a program was going to play.
    pub(crate) fn interrupt_opponent(&mut self) {
        if let Turn::Thinking { .. } | Turn::Decided { .. } = self.turn {
            self.effects.extend(self.turn.search().map(Effect::Cancel));
            self.turn = Turn::Idle;
        }
    }

    /// Makes the move that is due, and sets the next program thinking.
    pub(crate) fn advance_opponent(&mut self) {
        if self.is_suspended() {
            return self.interrupt_opponent();
        }
        if let Turn::Decided { choice, due } = &self.turn
            && *due <= self.now.elapsed
        {
            self.play_choice(choice.clone());
        }
        match (&self.turn, self.session.to_act()) {
            // Nobody has chosen the first game, so the site is not to fetch its engine yet.
            (Turn::Unseated, Some(_)) if self.game_number > 0 || self.is_programs_turn() => {
                let seat = |it| (self.session.seat(it).clone(), self.session.agent_seed(it));
                let seats = Player::ALL.map(|it| seat(self.session.first_colour(it)));
                self.turn = Turn::Seating(self.ask_opponent(Task::Seat(seats)));
            }
            (Turn::Idle, Some(player)) if self.is_programs_turn() => {
                let now = self.now.elapsed;
                let (seat, due) = (self.session.first_colour(player), now + self.config.move_delay);
                let is_free = self.session.pending_opening().is_none();
                let book_move = self.book_move(player).filter(|_| is_free);
                let task = Task::Move(seat, self.session.timing(now));
                self.turn = match book_move {
                    Some(mv) => Turn::Decided { choice: Ok(mv), due },
                    None => Turn::Thinking { search: self.ask_opponent(task), due },
                };
            }
            _ => {}
        }
    }

    fn ask_opponent(&mut self, task: Task) -> SearchId {
        let (kind, game) = (self.session.kind(), self.session.game().duplicate());
        let opening = self.session.pending_opening().cloned();
        self.start_search(Job { kind, game, opening, record: None, task })
    }

    fn play_choice(&mut self, choice: Result<String, Forfeit>) {
        let had_move = self.session.game().forced_pass().is_none();
        let played = self.session.play_choice(choice, self.now.elapsed);
        self.changed();
        if let Some(pass) = played.filter(|played| played.is_pass) {
            let side = self.session.game().side_name(pass.mover);
            self.note(format!("{side} {}passes.", if had_move { "" } else { "has no move and " }));
        }
    }
}
