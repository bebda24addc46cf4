//! A game in play.

mod commands;
mod input;
mod move_list;
mod panel;

use std::time::{Duration, Instant};

use gameplay::view::{Figure, Marks, PieceView, Surface};
use gameplay::{AnyGame, Cell, Entry, Forfeit, Player, SaveFile, Session, Thinker, Thought};

use crate::board::{Geometry, Scene};
use crate::page::sentence;

/// A move that came sooner could not be followed.
const SHORTEST_TURN: Duration = Duration::from_millis(500);

/// How far the agent that is to move has got.
enum Opponent {
    Idle,
    Thinking {
        due: Instant,
    },
    Decided {
        due: Instant,
        choice: Result<String, Forfeit>,
    },
    /// Its seat could not be filled.
    Absent,
}

enum Message {
    Note(String),
    Warning(String),
}

/// The pieces to pick from, each with its move.
struct Offer {
    moves: Vec<(Figure, String)>,
    current: usize,
}

pub(crate) struct Table {
    session: Session,
    file: SaveFile,
    opponent: Opponent,
    /// A piece to stand for each side.
    emblems: [Option<PieceView>; 2],
    flipped: bool,
    /// The number of moves on show, while the player looks back.
    viewing: Option<usize>,
    entry: Entry,
    offer: Option<Offer>,
    typed: String,
    cursor: Cell,
    shows_cursor: bool,
    /// Where the button went down, and where the mouse is now.
    drag: Option<(Cell, Cell)>,
    /// The number of moves made when a hint was asked for.
    hint_plies: Option<usize>,
    hinted: Vec<Cell>,
    message: Option<Message>,
    /// Whether the player has been told that leaving loses the game.
    is_warned: bool,
    /// Where the board was last drawn.
    geometry: Option<Geometry>,
}

impl Table {
    pub(crate) fn new(mut session: Session, file: SaveFile, thinker: &mut Thinker) -> Self {
        thinker.new_game(&session);
        session.run_clock();
        let board = session.game().board();
        let humans = Player::ALL.map(|player| session.seat(player).is_human());
        let is_open_ended = session.ending().is_some() && session.game().ending().is_none();
        Self {
            emblems: emblems(session.game()),
            flipped: humans == [false, true] && board.surface == Surface::Chequered,
            cursor: board.grid.centre(),
            message: is_open_ended.then(|| Message::Note("Undo to play on from here.".into())),
            session,
            file,
            opponent: Opponent::Idle,
            viewing: None,
            entry: Entry::default(),
            offer: None,
            typed: String::new(),
            shows_cursor: false,
            drag: None,
            hint_plies: None,
            hinted: Vec::new(),
            is_warned: false,
            geometry: None,
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        self.session.game()
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.message = Some(Message::Warning(warning));
    }

    /// Lets a flag fall, makes the move that is due, and sets the next agent thinking.
    pub(crate) fn advance(&mut self, thinker: &mut Thinker) {
        if self.session.check_flag() {
            self.interrupt(thinker);
            self.changed();
        }
        match std::mem::replace(&mut self.opponent, Opponent::Idle) {
            Opponent::Decided { due, choice } if due <= Instant::now() => {
                let played = self.session.play_choice(choice);
                self.changed();
                if let Some(pass) = played.filter(|played| played.is_pass) {
                    self.note(format!(
                        "{} has no move and passes.",
                        self.game().side_name(pass.mover)
                    ));
                }
            }
            other => self.opponent = other,
        }
        if matches!(self.opponent, Opponent::Idle) && self.is_agents_turn() {
            thinker.ask_move(&self.session);
            self.opponent = Opponent::Thinking { due: Instant::now() + SHORTEST_TURN };
        }
    }

    pub(crate) fn hear(&mut self, thought: Thought) {
        match (thought, &self.opponent) {
            (Thought::Move(choice), &Opponent::Thinking { due }) => {
                // The wait is for the player's sake, so it costs the agent no time.
                self.session.pause();
                self.opponent = Opponent::Decided { due, choice };
            }
            (Thought::Move(_), _) => {}
            (Thought::NoAgent(error), _) => {
                if self.is_agents_turn() {
                    self.session.pause();
                    self.opponent = Opponent::Absent;
                }
                self.warn(sentence(error));
            }
            (Thought::Hint(hint), _) => self.show_hint(hint),
        }
    }

    /// When a move is due or a clock's face changes.
    pub(crate) fn next_change(&self) -> Option<Instant> {
        if let Opponent::Decided { due, .. } = self.opponent {
            return Some(due);
        }
        let (clocks, now) = (self.session.clocks()?, Instant::now());
        let left = clocks.remaining(clocks.running()?, now);
        let tick = if left.as_secs() < 10 { 100 } else { 1000 };
        Some(now + Duration::from_millis((left.subsec_millis() % tick + 1).into()))
    }

    /// Stops the clocks and the thinking, and saves the game.
    pub(crate) fn leave(&mut self, thinker: &mut Thinker) {
        self.interrupt(thinker);
        self.session.pause();
        self.file.close(&self.session);
    }

    pub(crate) fn resume(&mut self) {
        self.session.run_clock();
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.file.warning().is_some()
    }

    /// A game that can't be saved is given up only at the second time of asking.
    pub(crate) fn may_leave(&mut self) -> bool {
        if self.is_unsaved() {
            self.file.store(&self.session);
        }
        let must_warn = self.is_unsaved() && !self.is_warned;
        if must_warn {
            self.is_warned = true;
            self.warn("This game will be lost. Do that again if you mean it.".into());
        }
        !must_warn
    }

    /// What to tell a player who has left this game.
    pub(crate) fn parting(&self) -> Option<String> {
        if let Some(warning) = self.file.warning() {
            let moves = Vec::from_iter(self.game().history().map(|played| played.text)).join(" ");
            return Some(format!("warning: {warning}\nIts moves were: {moves}"));
        }
        let name = self.game().info().name;
        (self.file.is_saved() && self.session.ending().is_none())
            .then(|| format!("The game is saved. To go on: boardgames play {name} --resume"))
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = Scene { flipped: self.flipped, ..Scene::of(self.game_on_show().board()) };
        if self.viewing.is_some() || self.is_agents_turn() || self.session.ending().is_some() {
            let cells = scene.board.grid.cells();
            cells.for_each(|cell| scene.board[cell].marks.remove(Marks::PLAYABLE));
        } else {
            self.entry.carry(&mut scene.board, self.drag.filter(|it| it.0 != it.1).map(|it| it.1));
            scene.held = self.entry.cells().to_vec();
            scene.targets = self.entry.targets(self.game());
            scene.hinted.clone_from(&self.hinted);
        }
        Scene { cursor: self.shows_cursor.then_some(self.cursor), ..scene }
    }

    fn game_on_show(&self) -> Box<dyn AnyGame> {
        let mut game = self.game().duplicate();
        while self.viewing.is_some_and(|plies| game.plies() > plies) && game.undo().is_some() {}
        game
    }

    fn is_agents_turn(&self) -> bool {
        !self.session.is_persons_turn() && self.session.ending().is_none()
    }

    fn note(&mut self, note: String) {
        self.message = Some(Message::Note(note));
    }

    /// Forgets whatever the agent or the hint was going to say.
    fn interrupt(&mut self, thinker: &mut Thinker) {
        thinker.cancel();
        self.opponent = Opponent::Idle;
    }

    /// Saves the game before the change is drawn, so that whatever was seen is on the disk.
    fn changed(&mut self) {
        self.file.store(&self.session);
        self.put_down();
        self.hinted.clear();
        self.is_warned = false;
        self.message.take_if(|message| matches!(message, Message::Note(_)));
    }

    fn put_down(&mut self) {
        self.entry.clear();
        (self.offer, self.drag) = (None, None);
    }
}

/// Each side's grandest piece. A board that starts empty is played on a little to find one.
fn emblems(game: &dyn AnyGame) -> [Option<PieceView>; 2] {
    let mut sample = game.duplicate();
    while sample.undo().is_some() {}
    for _ in Player::ALL {
        let first = sample.legal_moves().into_iter().next();
        first.and_then(|mv| sample.play(&mv.text).ok());
    }
    let board = sample.board();
    Player::ALL.map(|player| {
        let pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
        pieces.filter(|piece| piece.owner == player).max_by_key(|piece| piece.figure as u8)
    })
}
