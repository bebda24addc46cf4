//! A game in play, as every interactive front end runs it.
//!
//! A [`Table`] takes moves and [`Command`]s, saves each change, and has the opponent and the coach
//! work in the background. A front end calls [`Table::advance`] whenever it is woken, and draws
//! what the table then shows. This crate is internal, names no game and knows no screen.

mod bar;
mod commands;
mod crew;
mod entry;
mod moves;
mod opponent;
mod showing;
mod study;
mod worker;

use std::time::{Duration, Instant};

use coach::Hint;
use gameplay::text::sentence;
use gameplay::view::{Figure, PieceView, Surface};
use gameplay::{AnyGame, Player, SaveFile, Session};

use self::bar::Bar;
pub use self::commands::Command;
use self::crew::Errand;
pub use self::crew::{Crew, Venue, Wake};
pub use self::entry::Entry;
use self::opponent::Opponent;
pub use self::showing::{Message, Phase};
use self::study::Study;

/// A game in play.
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct Table {
    session: Session,
    file: SaveFile,
    opponent: Opponent,
    /// A piece to stand for each side.
    emblems: [Option<PieceView>; 2],
    flipped: bool,
    /// The number of moves on show, while the player looks back.
    viewing: Option<usize>,
    entry: Entry,
    /// The pieces to pick from, each with its move.
    offer: Vec<(Figure, String)>,
    hint_wanted: Option<Errand<Option<Hint>>>,
    /// The move that is pointed out on the board.
    hinted: Option<String>,
    bar: Option<Bar>,
    study: Option<Study>,
    message: Option<Message>,
    /// Whether the player has been told that leaving loses the game.
    is_warned: bool,
    revision: u64,
    /// Last, so that all errands are called off before its threads are waited for.
    crew: Crew,
}

impl Table {
    /// Hires the game's agents and starts its clock.
    pub fn new(mut session: Session, file: SaveFile, crew: Crew) -> Self {
        if crew.is_strict {
            session.make_strict();
        }
        session.run_clock();
        let humans = Player::ALL.map(|player| session.seat(player).is_human());
        let is_open_ended = session.ending().is_some() && session.game().ending().is_none();
        let invitation = Message::Note("Undo to play on from here.".into());
        Self {
            opponent: Opponent::hire(&session, &crew),
            emblems: showing::emblems(session.game()),
            flipped: humans == [false, true]
                && session.game().board().surface == Surface::Chequered,
            message: (is_open_ended && !session.is_strict()).then_some(invitation),
            session,
            file,
            viewing: None,
            entry: Entry::default(),
            offer: Vec::new(),
            hint_wanted: None,
            hinted: None,
            bar: None,
            study: None,
            is_warned: false,
            revision: 0,
            crew,
        }
    }

    /// Leaves this game for another. The evaluation bar stays on, if it may.
    pub fn change_game(&mut self, session: Session, file: SaveFile) {
        self.leave();
        self.file.release();
        self.replace_game(session, file);
    }

    /// The same, but this game is not saved first: `session` is a later state of it.
    pub fn replace_game(&mut self, session: Session, file: SaveFile) {
        let (had_bar, revision) = (self.bar.is_some(), self.revision + 1);
        *self = Self { revision, ..Self::new(session, file, self.crew.clone()) };
        self.bar = (had_bar && !self.session.refuses_help()).then(Bar::default);
    }

    /// The game with its seats and clocks.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game as it stands, whatever is on show.
    pub fn game(&self) -> &dyn AnyGame {
        self.session.game()
    }

    /// Where the game is saved.
    pub fn file(&self) -> &SaveFile {
        &self.file
    }

    /// It rises whenever a move would be meant for another position than before.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Tells the player of trouble, given as a phrase.
    pub fn warn(&mut self, trouble: impl ToString) {
        self.message = Some(Message::Warning(sentence(trouble)));
    }

    /// Takes in what the opponent and the coach have found, and does whatever has come due.
    pub fn advance(&mut self) {
        if self.session.check_flag() {
            self.opponent.interrupt();
            self.changed();
        }
        if self.study.is_none() {
            self.advance_opponent();
        }
        self.advance_hint();
        self.advance_study();
        self.advance_bar();
    }

    /// When a move is due or a clock's face changes.
    pub fn next_change(&self) -> Option<Instant> {
        self.opponent.due().or_else(|| {
            let (clocks, now) = (self.session.clocks()?, Instant::now());
            let left = clocks.remaining(clocks.running()?, now);
            let tick = if left.as_secs() < 10 { 100 } else { 1000 };
            Some(now + Duration::from_millis((left.subsec_millis() % tick + 1).into()))
        })
    }

    /// Stops the clocks and all thinking, and saves the game.
    pub fn leave(&mut self) {
        self.stand_still();
        self.file.close(&self.session);
    }

    /// Stops the clocks and all thinking.
    pub fn stand_still(&mut self) {
        self.opponent.interrupt();
        self.hint_wanted = None;
        self.bar.iter_mut().for_each(Bar::put_off);
        self.study.take_if(|study| study.review().is_none());
        self.session.pause();
    }

    /// Goes on after standing still.
    pub fn resume(&mut self) {
        if self.study.is_none() {
            self.session.run_clock();
        }
    }

    /// Saves the game now, even if no move has been made.
    pub fn save(&mut self) {
        self.file.store(&self.session);
    }

    /// Makes this the newest save. If the game is left before anything happens in it, that save goes.
    pub fn reserve_save(&mut self) {
        self.file.reserve(&self.session);
    }

    /// A game that can't be saved is given up only at the second time of asking.
    pub fn may_leave(&mut self) -> bool {
        if self.file.warning().is_some() {
            self.save();
        }
        let must_warn = self.file.warning().is_some() && !self.is_warned;
        if must_warn {
            self.is_warned = true;
            self.warn("this game will be lost. Do that again if you mean it");
        }
        !must_warn
    }

    fn is_agents_turn(&self) -> bool {
        !self.session.is_persons_turn() && self.session.ending().is_none()
    }

    fn note(&mut self, note: impl Into<String>) {
        self.message = Some(Message::Note(note.into()));
    }

    /// Saves the game before the change is drawn, so that whatever was seen is on the disk.
    fn changed(&mut self) {
        self.save();
        self.moved_on();
        self.is_warned = false;
    }

    /// Drops what belonged to the position that was on show.
    fn moved_on(&mut self) {
        self.put_down();
        (self.hint_wanted, self.hinted) = (None, None);
        self.message.take_if(|message| matches!(message, Message::Note(_)));
        self.revision += 1;
    }
}
