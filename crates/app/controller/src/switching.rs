//! Going from one game to another, and the questions that come before a step which can't be undone.

use gameplay::text::sentence;
use gameplay::view::Surface;
use gameplay::{Player, Session, SetupFailure};

use crate::{Controller, Effect, Flow, Form, Mode, Now, Screen, Turn, Unsaved, Whose};

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It has just been set up.
    New,
    /// From a save or a record. The clocks wait, and a game between programs is paused.
    Opened,
    /// It is the game on the board, which another program has taken over. Nothing moves here until
    /// a person asks.
    Followed,
    /// It is a study that has come of the game on the board, whose own save stays as it was.
    Forked,
}

/// What may need a person's yes.
#[derive(Debug)]
pub(crate) enum Action {
    Resign,
    Switch(Box<Session>, Origin),
    Leave,
}

#[derive(Debug)]
pub(crate) struct Question {
    pub(crate) text: String,
    action: Action,
}

impl Controller {
    /// Puts another game on the board. If this one could not be saved, the player is asked first.
    #[must_use]
    pub fn open(&mut self, session: Session, origin: Origin, now: Now) -> Vec<Effect> {
        if origin == Origin::Followed {
            // Whatever time has passed here was never part of the game.
            self.session.run_clock(None, self.now.elapsed);
            self.unsaved = Unsaved::Nothing;
        }
        self.step(now, |this| this.ask(Action::Switch(Box::new(session), origin)))
    }

    /// Takes in that the game's save has been deleted. The game stays on the board and stands
    /// still, so that only a person's move saves it again.
    #[must_use]
    pub fn save_deleted(&mut self, now: Now) -> Vec<Effect> {
        (self.is_touched, self.unsaved) = (false, Unsaved::Nothing);
        self.flow = if self.is_programs_turn() { Flow::Paused } else { Flow::Waiting };
        self.step(now, |_| {})
    }

    pub(crate) fn start(&mut self, session: Result<Session, SetupFailure>) {
        match session {
            Ok(session) => self.ask(Action::Switch(Box::new(session), Origin::New)),
            Err(error) => self.warn(error),
        }
    }

    pub(crate) fn ask(&mut self, action: Action) {
        let text = match (&action, self.person()) {
            (Action::Resign, Some(person)) => {
                format!("Resign for {}?", self.session.game().side_name(person))
            }
            _ if self.save_failure.is_some() => "This game is not saved. Leave it anyway?".into(),
            _ => return self.act(action),
        };
        self.question = Some(Question { text, action });
    }

    pub(crate) fn confirm(&mut self, question: Option<Question>) {
        if let Some(question) = question {
            self.act(question.action);
        }
    }

    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Resign => self.resign(),
            Action::Switch(session, origin) => self.switch(*session, origin),
            Action::Leave => self.effects.push(Effect::Show(Screen::Previous)),
        }
    }

    fn resign(&mut self) {
        let Some(person) = self.person() else { return };
        self.take_over(|session| session.resign(person));
        if !self.is_strict() {
            self.note("Undo takes that back.");
        }
    }

    fn switch(&mut self, mut session: Session, origin: Origin) {
        let stays_saved = self.is_kept && self.is_touched && self.save_failure.is_none();
        self.run_clock();
        if self.save_failure.take().is_some() {
            self.unsaved = Unsaved::Change;
        }
        self.save();
        self.effects.push(Effect::Switched(origin));
        self.effects.extend(self.turn.search().map(Effect::Cancel));
        self.cancel_coach();
        self.practice.take_if(|_| origin != Origin::Followed);
        if self.config.is_strict && origin == Origin::New && !session.is_study() {
            session.make_strict();
        }
        let people = |it: &Session| Player::ALL.map(|player| it.seat(player).is_human());
        if (session.kind().info(), people(&session))
            != (self.session.kind().info(), people(&self.session))
        {
            let is_chequered = session.game().board().surface == Surface::Chequered;
            self.is_flipped = is_chequered && people(&session) == [false, true];
        }
        self.session = session;
        self.flow = match origin {
            Origin::New => Flow::Running,
            Origin::Followed if self.is_programs_turn() => Flow::Paused,
            Origin::Opened if !self.session.has_person() => Flow::Paused,
            _ => Flow::Waiting,
        };
        self.is_kept = self.session.has_person() || origin != Origin::New;
        if self.study().is_some() {
            self.coaching.bar = None;
        }
        (self.mode, self.turn, self.is_touched) = (Mode::Play, Turn::Unseated, false);
        (self.draw_offer, self.question, self.refused, self.alert) = (None, None, None, None);
        if let [first, others @ ..] = &self.session.record().lost_variations()[..] {
            let more =
                if others.is_empty() { "".into() } else { format!(" (and {} more)", others.len()) };
            self.alert = Some(sentence(format_args!("{first}{more}")));
        }
        self.moved_on();
        if origin != Origin::Followed {
            self.game_number += 1;
            self.editor = None;
            self.whose_mistakes = Whose::Usual;
            self.form = Form::like(self.config.kinds, &self.session);
        }
        if self.session.is_study() {
            self.enter_study(false);
        }
        match origin {
            Origin::New if stays_saved => self.note("The old game stays saved."),
            Origin::Followed => self.note("This game was opened in another window."),
            _ if self.session.has_ended_off_board()
                && !self.session.is_study()
                && !self.is_strict() =>
            {
                self.note("Undo to play on from here.");
            }
            _ => {}
        }
    }
}
