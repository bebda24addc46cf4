//! A game in play: a record, a cursor in it, the seats and the clocks.

mod credit;
mod ending;
mod file_name;
mod opening;
mod save;
mod study;
mod undo;

use std::time::Duration;

use board_core::{MoveError, MoveErrorKind, Player};
use fastrand::Rng;
use jiff::civil::Date;

use self::credit::Credit;
pub use self::study::Snapshot;
use self::undo::Reopened;
use crate::opening::{Opening, Start};
use crate::text::printable;
use crate::{AnyGame, AnyRecord, Clocks, Kind, Level, NodeId, PlayedMove, Seat};
use crate::{Setup, SetupFailure, TimeControl, Timing};

/// A game in play. Play follows the record's main line, and whatever else the record holds stays.
///
/// The caller says what time it is, as a `Duration` from any fixed moment.
#[derive(Debug)]
pub struct Session {
    kind: Kind,
    record: Box<dyn AnyRecord>,
    /// The node on show.
    cursor: NodeId,
    /// The game at the end of the main line.
    game: Box<dyn AnyGame>,
    seats: [Seat; 2],
    /// The outside engines that a file names, for which the computer stands in.
    absent: [Option<Seat>; 2],
    clocks: Option<Clocks>,
    /// What a rematch starts from.
    setup: Setup,
    start: Start,
    opening: Option<Opening>,
    /// What was taken back of it, the next to redo last.
    undone_acts: Vec<String>,
    seed: u64,
    is_strict: bool,
    is_study: bool,
    credit: Credit,
    reopened: Option<Reopened>,
}

impl Session {
    /// A new game, with its clocks stopped.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn new(
        kind: Kind,
        setup: Setup,
        seats: [Seat; 2],
        control: Option<TimeControl>,
        date: Date,
    ) -> Result<Self, SetupFailure> {
        let seed = setup.seed.unwrap_or_else(|| fastrand::u64(..));
        // Moves that come with no seed were meant for the usual start, not for one drawn by lot.
        let lot = if setup.moves.is_some() { setup.seed } else { Some(seed) };
        let game = kind.open(&Setup { seed: lot, ..setup.clone() })?;
        let credit =
            Credit::new(setup.position.is_some() || setup.moves.is_some() || setup.shuffle > 0);
        let mut session =
            Self { setup, seed, credit, ..Self::from_game(kind, &*game, seats, date) };
        if let Some(control) = control {
            session.set_time_control(control);
        }
        Ok(session)
    }

    /// A new game with no clocks, which goes on from these moves.
    pub fn from_game(kind: Kind, game: &dyn AnyGame, seats: [Seat; 2], date: Date) -> Self {
        let mut record = game.record();
        record.set_tag("Date", &date.strftime("%Y.%m.%d").to_string());
        for player in Player::ALL {
            record.set_player(player, &seats[player.index()].label());
        }
        let moves = Some(record.moves().join(" "));
        let setup = Setup {
            position: Some(game.start_text()),
            moves,
            ..Setup::of_rules(&game.rule_choice())
        };
        Self { setup, ..Self::seated(kind, record, seats) }
    }

    fn seated(kind: Kind, record: Box<dyn AnyRecord>, seats: [Seat; 2]) -> Self {
        let game = record.game_at(record.last());
        Self {
            kind,
            cursor: record.last(),
            setup: Setup::of_rules(&game.rule_choice()),
            record,
            game,
            seats,
            start: Start::Free,
            opening: None,
            undone_acts: Vec::new(),
            absent: [None, None],
            clocks: None,
            seed: fastrand::u64(..),
            is_strict: false,
            is_study: false,
            credit: Credit::new(true),
            reopened: None,
        }
    }

    /// A new game with the same set-up, seats and time control, and all that is random drawn anew.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn rematch(&self, date: Date) -> Result<Self, SetupFailure> {
        let seed = match self.setup.moves {
            Some(_) => self.setup.seed,
            None => self.setup.seed.map(|seed| Rng::with_seed(seed).u64(..)),
        };
        let start = if self.is_study { Start::Free } else { self.start };
        self.on_the_same_terms(Setup { seed, ..self.setup.clone() }, date)?.begun(start)
    }

    /// A new game with the same rules, seats and time control, from a random position.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn shuffled(&self, date: Date) -> Result<Self, SetupFailure> {
        // An even number, so that the side that opens the game is still to move.
        let shuffle = (self.game.board().grid.area() / 8).clamp(1, 8) * 2;
        let setup = Setup { rules: self.game.rule_choice(), shuffle, ..Setup::default() };
        // A rematch goes back to the set-up that was asked for.
        Ok(Self {
            setup: self.setup.clone(),
            start: self.start,
            ..self.on_the_same_terms(setup, date)?
        })
    }

    fn on_the_same_terms(&self, setup: Setup, date: Date) -> Result<Self, SetupFailure> {
        let control = self.clocks.map(|clocks| clocks.control());
        let seats = Player::ALL.map(|it| self.seat(self.first_colour(it)).clone());
        let next = Self::new(self.kind, setup, seats, control, date)?;
        Ok(if self.is_study {
            next.into_study()
        } else {
            Self { is_strict: self.is_strict, ..next }
        })
    }

    /// Which game this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// All that is known of the game.
    pub fn record(&self) -> &dyn AnyRecord {
        &*self.record
    }

    /// The game as it stands, wherever the cursor is.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    /// The node on show.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The number of moves that lead to the cursor.
    pub fn ply(&self) -> usize {
        self.path().len()
    }

    /// Whether the cursor is where the next move is made.
    pub fn is_at_end(&self) -> bool {
        self.cursor == self.record.last()
    }

    /// Puts the cursor after this many moves of the main line, or else at the end.
    pub fn go_to(&mut self, ply: usize) {
        self.cursor = match ply.checked_sub(1) {
            Some(index) => {
                self.record.main_line().get(index).copied().unwrap_or(self.record.last())
            }
            None => self.record.root(),
        };
    }

    /// Who plays a side.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    /// Whose seat is to act, unless the game is over.
    pub fn to_act(&self) -> Option<Player> {
        let actor = || self.opening().map_or(self.game.turn(), |it| it.actor(self.game()));
        self.ending().is_none().then(actor)
    }

    /// Gives a side to another player. A name that only described the old one follows.
    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        if self.name(player).is_none() && self.record.players()[player.index()].is_some() {
            self.record.set_player(player, &seat.label());
        }
        (self.seats[player.index()], self.absent[player.index()]) = (seat, None);
    }

    /// The outside engine that the file names for a side, while the computer stands in for it.
    pub fn absent_engine(&self, player: Player) -> Option<&Seat> {
        self.absent[player.index()].as_ref()
    }

    /// The record's name for a player, safe to show, unless it only describes the seat.
    pub fn name(&self, player: Player) -> Option<String> {
        let label = self.absent_engine(player).unwrap_or(self.seat(player)).label();
        self.record.players()[player.index()].map(printable).filter(|name| *name != label)
    }

    /// The level of the computer, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.seats
            .iter()
            .find_map(|seat| if let Seat::Computer(level) = seat { Some(*level) } else { None })
    }

    /// Whether a person plays either side.
    pub fn has_person(&self) -> bool {
        self.seats.iter().any(Seat::is_human)
    }

    /// Repeats what the agents do at random from here on.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The seed for a side's agent.
    pub fn agent_seed(&self, player: Player) -> u64 {
        self.seed.rotate_left(32) ^ self.first_colour(player).index() as u64
    }

    /// Whether the players get no undo and no help until the game is over.
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// Makes this game and its rematches strict. That can't be taken back.
    pub fn make_strict(&mut self) {
        self.is_strict = true;
    }

    /// The clocks, if the game has any.
    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// Goes on with full, stopped clocks, unless the game has this time control already.
    pub fn set_time_control(&mut self, control: TimeControl) {
        if self.clocks.is_none_or(|clocks| clocks.control() != control) {
            self.clocks = Some(Clocks::new(control));
            self.record.set_tag(save::TIME_CONTROL, &control.in_seconds());
        }
    }

    /// Runs this side's clock, or none.
    pub fn run_clock(&mut self, player: Option<Player>, now: Duration) {
        if let Some(clocks) = &mut self.clocks {
            clocks.run(player, now);
        }
    }

    /// What the clocks allow an agent.
    pub fn timing(&self, now: Duration) -> Timing {
        self.clocks.map_or_else(Timing::default, |clocks| Timing {
            clocks: Some(Player::ALL.map(|player| clocks.remaining(player, now))),
            increment: clocks.control().increment,
            ..Timing::default()
        })
    }

    /// Makes a move at the end of the main line, and stops the clocks. A cursor there goes along.
    ///
    /// # Errors
    /// If the move is refused or the game is over. Nothing has then changed.
    pub fn play(&mut self, text: &str, now: Duration) -> Result<PlayedMove, MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::game_over());
        }
        if self.pending_opening().is_some() {
            return Err(MoveError::new(MoveErrorKind::Forbidden, "the opening is not over"));
        }
        let played = self.game.duplicate().play(text)?;
        let looked_at = (!self.is_at_end()).then_some(self.cursor);
        let node = self.record.add_move(self.record.last(), &played.text)?;
        self.end_main_line_at(node);
        (self.cursor, self.reopened) = (looked_at.unwrap_or(node), None);
        if let Some(clocks) = &mut self.clocks {
            clocks.finish_move(played.mover, now);
            if self.record.node(node).clock.is_none() {
                self.record.set_clock(node, clocks.remaining(played.mover, now));
            }
        }
        Ok(played)
    }

    /// Between two people, the next move may be typed without the forced pass before it.
    /// This is that pass, if `text` is such a move.
    pub fn pass_implied_by(&self, text: &str) -> Option<String> {
        let pass = self.game.forced_pass()?;
        let mut trial = self.game().after(&pass)?;
        (self.seat(trial.turn()).is_human() && trial.play(text).is_ok()).then_some(pass)
    }

    /// Makes the line to this node the game, and keeps all that lies beyond or beside it.
    fn end_main_line_at(&mut self, node: NodeId) {
        self.record.end_main_line_at(node);
        (self.cursor, self.game) = (node, self.record.game_at(node));
        self.record.set_outcome(self.game.ending().map(|ending| ending.outcome));
        if self.record.tag("PlyCount").is_some() {
            self.record.set_tag("PlyCount", &self.game.plies().to_string());
        }
        debug_assert_eq!(self.record.last(), node);
    }
}
