//! A game with its seats and clocks.

use std::time::Instant;

use board_core::{MoveError, MoveErrorKind, Outcome, Player};
use fastrand::Rng;

use crate::{
    AnyGame, Clocks, Ending, Forfeit, Kind, Level, Notes, PlayedMove, Seat, Setup, SetupFailure,
};
use crate::{TimeControl, Timing};

/// Why a strict game refuses undo, hints and the evaluation.
pub const STRICT_REFUSAL: &str = "This game is strict: it has no undo, hints or evaluation.";

/// A game with its seats and clocks, and the endings that happen off the board.
#[derive(Debug)]
pub struct Session {
    kind: Kind,
    setup: Setup,
    game: Box<dyn AnyGame>,
    seats: [Seat; 2],
    clocks: Option<Clocks>,
    /// A resignation, a forfeit or a loss on time.
    conceded: Option<Ending>,
    seed: u64,
    notes: Notes,
    is_strict: bool,
}

impl Session {
    /// Sets up a game and starts the mover's clock.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn new(
        kind: Kind,
        setup: Setup,
        seats: [Seat; 2],
        control: Option<TimeControl>,
    ) -> Result<Self, SetupFailure> {
        let seed = setup.seed.unwrap_or_else(|| fastrand::u64(..));
        // Moves that come with no seed were meant for the usual start, not for one drawn by lot.
        let lot = if setup.moves.is_some() { setup.seed } else { Some(seed) };
        let game = kind.open(&Setup { seed: lot, ..setup.clone() })?;
        let clocks = control.map(Clocks::new);
        let mut session = Self {
            setup,
            seed,
            ..Self::restored(kind, game, seats, clocks, None, Notes::default())
        };
        session.run_clock();
        Ok(session)
    }

    /// A game that was under way, with its clocks stopped.
    pub(crate) fn restored(
        kind: Kind,
        game: Box<dyn AnyGame>,
        seats: [Seat; 2],
        clocks: Option<Clocks>,
        conceded: Option<Ending>,
        notes: Notes,
    ) -> Self {
        let setup = Setup::of_rules(&game.rule_choice());
        Self {
            kind,
            setup,
            game,
            seats,
            clocks,
            conceded,
            seed: fastrand::u64(..),
            notes,
            is_strict: false,
        }
    }

    /// A new game with the same set-up, seats and time control, and all that is random drawn anew.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn rematch(&self) -> Result<Self, SetupFailure> {
        let seed = match self.setup.moves {
            Some(_) => self.setup.seed,
            None => self.setup.seed.map(|seed| Rng::with_seed(seed).u64(..)),
        };
        self.on_the_same_terms(Setup { seed, ..self.setup.clone() })
    }

    /// A new game with the same rules, seats and time control, from a random position.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn shuffled(&self) -> Result<Self, SetupFailure> {
        // An even number, so that the side that opens the game is still to move.
        let shuffle = (self.game.board().grid.area() / 8).clamp(1, 8) * 2;
        let setup = Setup { rules: self.game.rule_choice(), shuffle, ..Setup::default() };
        // A rematch goes back to the set-up that was asked for.
        Ok(Self { setup: self.setup.clone(), ..self.on_the_same_terms(setup)? })
    }

    fn on_the_same_terms(&self, setup: Setup) -> Result<Self, SetupFailure> {
        let control = self.clocks.map(|clocks| clocks.control());
        let next = Self::new(self.kind, setup, self.seats.clone(), control)?;
        Ok(Self { is_strict: self.is_strict, ..next })
    }

    /// The names and comments that came with the game from a record.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether the players get no undo and no help until the game is over.
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// Makes this game and its rematches strict. That can't be taken back.
    pub fn make_strict(&mut self) {
        self.is_strict = true;
    }

    /// Whether the engine's opinion is withheld.
    pub fn refuses_help(&self) -> bool {
        self.is_strict && self.ending().is_none()
    }

    /// Which game this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The game on the board.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    /// Who plays a side.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    /// The level of the computer, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.seats
            .iter()
            .find_map(|seat| if let Seat::Computer(level) = seat { Some(*level) } else { None })
    }

    /// Gives a side to another player.
    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        self.seats[player.index()] = seat;
    }

    /// Goes on with full, stopped clocks, unless the game has this time control already.
    pub fn set_time_control(&mut self, control: TimeControl) {
        if self.clocks.is_none_or(|clocks| clocks.control() != control) {
            self.clocks = Some(Clocks::new(control));
        }
    }

    /// Repeats what the agents do at random from here on.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Whether a person plays either side.
    pub fn has_person(&self) -> bool {
        self.seats.iter().any(Seat::is_human)
    }

    /// Whether the side to move is a person's.
    pub fn is_persons_turn(&self) -> bool {
        self.seat(self.game.turn()).is_human()
    }

    /// The seed for a side's agent.
    pub fn agent_seed(&self, player: Player) -> u64 {
        self.seed.rotate_left(32) ^ player.index() as u64
    }

    /// The clocks, if the game has any.
    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// What the clocks allow an agent now.
    pub fn timing(&self) -> Timing {
        let now = Instant::now();
        self.clocks.map_or_else(Timing::default, |clocks| Timing {
            clocks: Some(Player::ALL.map(|player| clocks.remaining(player, now))),
            increment: clocks.control().increment,
            ..Timing::default()
        })
    }

    /// How the game ended, on the board or off it.
    pub fn ending(&self) -> Option<Ending> {
        self.conceded.clone().or_else(|| self.game.ending())
    }

    /// Ends the game if the mover's time is up, and says whether it just did.
    pub fn check_flag(&mut self) -> bool {
        let mover = self.game.turn();
        let fell =
            self.clocks.is_some_and(|clocks| clocks.remaining(mover, Instant::now()).is_zero());
        fell && self.concede(mover, "ran out of time")
    }

    /// Makes a move for the side to move.
    ///
    /// # Errors
    /// If the move is refused, the game is over or the mover's time is up.
    pub fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError> {
        if self.check_flag() {
            return Err(MoveError::new(MoveErrorKind::GameOver, "time is up"));
        }
        if self.conceded.is_some() {
            return Err(MoveError::game_over());
        }
        let played = self.game.play(text)?;
        self.notes.truncate(self.game.plies() - 1);
        if let Some(clocks) = &mut self.clocks {
            clocks.finish_move(played.mover, Instant::now());
        }
        self.run_clock();
        Ok(played)
    }

    /// Between two people, the next move may be typed without the forced pass before it.
    /// This is that pass, if `text` is such a move.
    pub fn pass_implied_by(&self, text: &str) -> Option<String> {
        let pass = self.game().forced_pass().filter(|_| self.ending().is_none())?;
        let mut trial = self.game().duplicate();
        trial.play(&pass).ok()?;
        (self.seat(trial.turn()).is_human() && trial.play(text).is_ok()).then_some(pass)
    }

    /// Makes an agent's move. If it gave none, or an illegal one, it loses.
    pub fn play_choice(&mut self, choice: Result<String, Forfeit>) -> Option<PlayedMove> {
        let mover = self.game.turn();
        let played = choice.and_then(|text| {
            self.play(&text).map_err(|error| Forfeit::IllegalMove(error.to_string()))
        });
        if let Err(deed) = &played {
            self.check_flag();
            self.concede(mover, &deed.to_string());
        }
        played.ok()
    }

    /// Gives up the game for a side. Says whether there was still a game to give up.
    pub fn resign(&mut self, player: Player) -> bool {
        self.concede(player, "resigned")
    }

    /// Takes back a resignation, or else moves until a person is to move and has a choice to make.
    /// Returns the moves, the latest first, or `None` if there is nothing to take back.
    pub fn undo(&mut self) -> Option<Vec<PlayedMove>> {
        if self.is_strict {
            return None;
        }
        let was_conceded = self.conceded.take().is_some();
        let persons_move = |ply: &usize| {
            self.game.played(*ply).is_some_and(|mv| self.seat(mv.mover).is_human() && !mv.is_pass)
        };
        let target = match was_conceded {
            true => self.game.plies(),
            false => (0..self.game.plies()).rfind(persons_move)?,
        };
        let undone = (target..self.game.plies()).filter_map(|_| self.game.undo()).collect();
        self.refill_fallen_clock();
        self.run_clock();
        Some(undone)
    }

    /// Makes again the moves of the last [`undo`](Self::undo), and returns them.
    pub fn redo(&mut self) -> Vec<PlayedMove> {
        let mut redone = Vec::new();
        while self.conceded.is_none()
            && (redone.is_empty() || !self.is_persons_turn() || self.game.forced_pass().is_some())
            && let Some(played) = self.game.redo()
        {
            redone.push(played);
        }
        self.run_clock();
        redone
    }

    fn concede(&mut self, loser: Player, deed: &str) -> bool {
        if self.ending().is_some() {
            return false;
        }
        let reason = format!("{} {deed}", self.game().side_name(loser));
        self.conceded = Some(Ending { outcome: Outcome::Win(!loser), reason });
        self.run_clock();
        true
    }

    /// Whoever takes back a loss on time needs some time to play on with.
    fn refill_fallen_clock(&mut self) {
        if let Some(clocks) = &mut self.clocks {
            let (control, now) = (clocks.control(), Instant::now());
            let left = Player::ALL.map(|player| clocks.remaining(player, now));
            let refill =
                |left: std::time::Duration| if left.is_zero() { control.base / 10 } else { left };
            *clocks = Clocks::showing(control, left.map(refill));
        }
    }

    /// Stops the clocks until the next move, or [`run_clock`](Self::run_clock).
    pub fn pause(&mut self) {
        self.clocks.iter_mut().for_each(|clocks| clocks.stop(Instant::now()));
    }

    /// Runs the mover's clock, unless the game is over.
    pub fn run_clock(&mut self) {
        let mover = self.ending().is_none().then(|| self.game.turn());
        match (&mut self.clocks, mover) {
            (Some(clocks), Some(mover)) => clocks.start(mover, Instant::now()),
            (Some(clocks), None) => clocks.stop(Instant::now()),
            (None, _) => {}
        }
    }
}
