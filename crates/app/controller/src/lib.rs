//! What a person can do with a game, and what they then see.
//!
//! A [`Controller`] takes [`Command`]s and the [`Answer`]s of searches, and returns [`Effect`]s for
//! its caller to carry out. It has no thread, file or clock of its own. Every front end draws its
//! [`View`]. This crate is internal, names no game and knows no screen.

mod book;
mod clipboard;
mod coaching;
mod command;
mod dispatch;
mod editor;
mod form;
mod mistakes;
mod moves;
mod opponent;
mod practice;
mod refutation;
mod review;
mod search;
mod selection;
mod study;
mod switching;
mod tree;
pub mod view;

use std::sync::Arc;
use std::time::Duration;

use coach::{Deck, DeckChange};
use gameplay::text::sentence;
use gameplay::{AnyRecord, Book, Kind, Player, RecordError, Seat, Session, Setup};
use jiff::civil::Date;

pub use self::clipboard::Part;
use self::coaching::Coaching;
pub use self::command::{Command, Screen, WORDS, Word};
use self::editor::Editor;
pub use self::editor::{Castling, Change, EDITOR_WORDS, EditorView, FaultView, Tool};
pub use self::form::{Field, FieldId, Form};
use self::mistakes::Whose;
use self::opponent::Turn;
use self::practice::Practice;
pub use self::practice::{Button, Contents, Drill, Feedback, LessonEntry, Offer};
pub use self::practice::{PRACTICE_WORDS, PracticeView, Tone};
pub use self::search::{AgentFactory, Answer, Job, SearchId, Searcher};
use self::selection::Selection;
use self::study::Study;
pub use self::switching::Origin;
use self::switching::Question;
pub use self::tree::{MARKS, Tree, TreeMove, TreeRow};
use self::view::Message;
pub use self::view::View;

/// The time, as the caller tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Counted from any fixed moment. It never goes back.
    pub elapsed: Duration,
    /// The date that a new game gets.
    pub date: Date,
}

/// What a controller is made with.
#[derive(Clone, Debug)]
pub struct Config {
    /// The games on offer.
    pub kinds: &'static [Kind],
    /// Whether every game is strict. A new one stays so in its save, and an opened one doesn't.
    pub is_strict: bool,
    /// The least that a program's move takes, so that the eye can follow it.
    pub move_delay: Duration,
    /// How long the engine looks at a position for the evaluation bar.
    pub evaluation_time: Duration,
    /// The openings that the programs follow, in the game that it is of.
    pub book: Option<Arc<Book>>,
    /// The same in study mode, where the bar then comes on by itself.
    pub study_time: Option<Duration>,
}

impl Config {
    /// The pace of a board that is redrawn as things happen.
    pub fn new(kinds: &'static [Kind]) -> Self {
        let (move_delay, evaluation_time) = (Duration::from_millis(500), Duration::from_secs(2));
        Self {
            kinds,
            is_strict: false,
            move_delay,
            evaluation_time,
            study_time: Some(Duration::from_secs(10)),
            book: None,
        }
    }
}

/// What the caller is to do, in order, before it draws the view.
#[derive(Debug)]
pub enum Effect {
    /// Have a [`Searcher`] do this, and hand each answer to [`Controller::finish`].
    Search(SearchId, Box<Job>),
    /// Stop that search. Its answers no longer count.
    Cancel(SearchId),
    /// Store the game, and tell [`Controller::saved`] how that went.
    Save {
        /// Which game it is of.
        kind: Kind,
        /// The whole save.
        record: Box<dyn AnyRecord>,
        /// Whether nothing but time has passed since the last one.
        is_clock_only: bool,
    },
    /// Another game is on the board, and later saves are of that one.
    Switched(Origin),
    /// Call [`Controller::wake`] at this time, in place of any that was asked for before.
    WakeAt(Duration),
    /// Put the game into a new file of this name, or with none back into its own, and say so.
    Write(String),
    /// Make this change to the stored deck, and tell [`Controller::set_deck`] how that went.
    ChangeDeck(DeckChange),
    /// Something that each front end does in its own way.
    Show(Screen),
}

/// What is going on.
#[derive(Debug)]
enum Mode {
    Play,
    Study(Box<Study>),
}

/// Whether time passes in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Running,
    /// The game was opened, and no person's clock runs until one of them moves.
    Waiting,
    Paused,
}

/// What the last save lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    Time,
    Change,
}

/// The one controller of every front end.
#[derive(Debug)]
pub struct Controller {
    config: Config,
    now: Now,
    effects: Vec<Effect>,
    last_search: SearchId,
    /// Rises whenever a move would be meant for another position than before.
    revision: u64,
    tree_revision: u64,
    /// Rises with each game. The first, 0, is only there so that there is a board to show.
    game_number: u64,
    session: Session,
    mode: Mode,
    /// It covers the mode, which stands still meanwhile.
    editor: Option<Editor>,
    /// It does the same.
    practice: Option<Practice>,
    deck: Deck,
    deck_failure: Option<String>,
    flow: Flow,
    /// Whether a dialog covers the game, or nobody is looking.
    is_held: bool,
    turn: Turn,
    coaching: Coaching,
    whose_mistakes: Whose,
    /// Which level to try next, for the end of the game.
    advice: Option<String>,
    selection: Selection,
    draw_offer: Option<Player>,
    is_flipped: bool,
    form: Form,
    question: Option<Question>,
    message: Option<Message>,
    /// What was typed last, if it was refused.
    refused: Option<String>,
    /// What the last command copied.
    copied: Option<String>,
    /// Whether the game is saved as it goes. One between programs is, once a person asks for it.
    is_kept: bool,
    /// Whether anything has happened in the game. Looking at it is nothing.
    is_touched: bool,
    unsaved: Unsaved,
    save_failure: Option<String>,
    alert: Option<String>,
}

impl Controller {
    /// A controller that shows a game which nobody has chosen, until one is started or opened.
    ///
    /// # Errors
    /// If there is no game to offer.
    pub fn new(config: Config, now: Now) -> Result<Self, String> {
        let &kind = config.kinds.last().ok_or("this build has no game")?;
        let seats = [Seat::Human, Seat::Computer(kind.casual_level())];
        let session = Session::new(kind, Setup::default(), seats, None, now.date);
        let form = Form::new(config.kinds);
        Ok(Self {
            config,
            now,
            effects: Vec::new(),
            last_search: SearchId::default(),
            revision: 0,
            tree_revision: 0,
            game_number: 0,
            session: session.map_err(|error| error.to_string())?,
            mode: Mode::Play,
            editor: None,
            practice: None,
            deck: Deck::starter(),
            deck_failure: None,
            flow: Flow::Running,
            is_held: false,
            turn: Turn::Unseated,
            coaching: Coaching::default(),
            whose_mistakes: Whose::Usual,
            advice: None,
            selection: Selection::default(),
            draw_offer: None,
            is_flipped: false,
            form,
            question: None,
            message: None,
            refused: None,
            copied: None,
            is_kept: true,
            is_touched: false,
            unsaved: Unsaved::Nothing,
            save_failure: None,
            alert: None,
        })
    }

    /// Carries a command out, or says why not.
    #[must_use]
    pub fn handle(&mut self, command: Command, now: Now) -> Vec<Effect> {
        self.step(now, |this| this.obey(command))
    }

    /// Takes in an answer of a search.
    #[must_use]
    pub fn finish(&mut self, id: SearchId, answer: Answer, now: Now) -> Vec<Effect> {
        self.step(now, |this| match this.turn.search() {
            Some(awaited) if awaited == id => this.hear_opponent(answer),
            _ => this.hear_coach(id, answer),
        })
    }

    /// Does whatever has come due.
    #[must_use]
    pub fn wake(&mut self, now: Now) -> Vec<Effect> {
        self.step(now, |_| {})
    }

    /// Takes in how an [`Effect::Save`] went. After a failure, each later change tries again.
    pub fn saved(&mut self, result: Result<(), String>) {
        self.save_failure = result.err();
    }

    /// Tells the player something that holds for the rest of this game, given as a sentence.
    pub fn alert(&mut self, text: &str) {
        self.alert = Some(text.to_owned());
    }

    /// Takes in what to say of the next game while this one is over, given as a sentence.
    pub fn advise(&mut self, advice: Option<String>) {
        self.advice = advice;
    }

    /// Tells the player of trouble, given as a phrase.
    pub fn warn(&mut self, trouble: impl ToString) {
        let cause = trouble.to_string();
        self.message =
            Some(Message { text: sentence(&cause), is_warning: true, cause: Some(cause) });
    }

    /// The game with its seats and clocks.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Proposes a game like this one in the form.
    pub fn propose(&mut self, session: &Session) {
        self.form = Form::like(self.config.kinds, session);
    }

    /// The [`View::revision`], without the cost of a view.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The choices for a new game.
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// Whether an answer or a program's move is still to come.
    pub fn is_working(&self) -> bool {
        self.turn.search().is_some() || self.next_move().is_some() || self.coaching.is_searching()
    }

    /// The game in the format of this name.
    ///
    /// # Errors
    /// If there is no such format, or it can't hold the game.
    pub fn export(&self, format: &str) -> Result<String, RecordError> {
        self.session.record().to_text(format)
    }

    fn step(&mut self, now: Now, act: impl FnOnce(&mut Self)) -> Vec<Effect> {
        debug_assert!(now.elapsed >= self.now.elapsed, "time went back");
        self.now = now;
        if self.session.check_flag(now.elapsed) {
            self.changed();
        }
        act(self);
        self.advance_opponent();
        self.advance_practice();
        self.advance_bar();
        self.run_clock();
        if self.unsaved == Unsaved::Change || self.is_suspended() {
            self.save();
        }
        if let Some(time) = self.next_change() {
            self.effects.push(Effect::WakeAt(time));
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether the clocks and the programs stand still.
    fn is_suspended(&self) -> bool {
        let is_playing = matches!(self.mode, Mode::Play) && self.question.is_none();
        let is_covered = self.editor.is_some() || self.practice.is_some();
        self.is_held || self.flow == Flow::Paused || !is_playing || is_covered
    }

    /// A program's clock runs only while it thinks: the delay before its move is for the player.
    fn run_clock(&mut self) {
        let running = self.session.to_act().filter(|&player| match self.session.seat(player) {
            Seat::Human => self.flow == Flow::Running && !self.is_suspended(),
            _ => matches!(self.turn, Turn::Thinking { .. }),
        });
        if self.is_touched && self.session.clocks().is_some_and(|it| it.running().is_some()) {
            self.unsaved = self.unsaved.max(Unsaved::Time);
        }
        self.session.run_clock(running, self.now.elapsed);
    }

    /// When the move that is known is to be made.
    fn next_move(&self) -> Option<Duration> {
        self.turn.due().or_else(|| self.practice.as_ref()?.due())
    }

    /// When a move is due or a clock's face changes.
    fn next_change(&self) -> Option<Duration> {
        self.next_move().or_else(|| {
            let clocks = self.session.clocks()?;
            let left = clocks.remaining(clocks.running()?, self.now.elapsed);
            let tick = if left.as_secs() < 10 { 100 } else { 1000 };
            Some(self.now.elapsed + Duration::from_millis((left.subsec_millis() % tick + 1).into()))
        })
    }

    fn save(&mut self) {
        let unsaved = std::mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if self.is_kept && unsaved != Unsaved::Nothing {
            let record = self.session.to_save(self.now.elapsed);
            let is_clock_only = unsaved == Unsaved::Time && self.save_failure.is_none();
            self.effects.push(Effect::Save { kind: self.session.kind(), record, is_clock_only });
        }
    }

    /// Tells the player something, given as sentences.
    pub fn note(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), is_warning: false, cause: None });
    }

    /// The game has changed: it is saved before it is drawn, and a program thinks afresh.
    fn changed(&mut self) {
        self.touch();
        self.question = None;
        self.interrupt_opponent();
        self.moved_on();
    }

    fn touch(&mut self) {
        (self.is_touched, self.unsaved) = (true, Unsaved::Change);
    }

    /// Drops what was true of the position that was on show.
    fn moved_on(&mut self) {
        self.selection = Selection::default();
        self.forget_position();
        self.message = None;
        self.revision += 1;
    }

    fn start_search(&mut self, job: Job) -> SearchId {
        self.last_search = self.last_search.next();
        self.effects.push(Effect::Search(self.last_search, Box::new(job)));
        self.last_search
    }
}
