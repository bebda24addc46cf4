//! A tiny game for this crate's tests.

use core::fmt;

use proptest::test_runner::{Config, RngSeed};

use crate::{MoveError, MoveErrorKind, Outcome, Player, Position, SetupError, SetupErrorKind};

pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

const MOVE_NAMES: [&str; 3] = ["wait", "one", "two"];

/// Players take none, one or two counters from a pile. Whoever takes the last one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pile {
    counters: u8,
    turn: Player,
    waits: usize,
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counters.fmt(f)
    }
}

impl Position for Pile {
    type Rules = ();
    type Move = u8;
    type Moves = core::ops::Range<u8>;

    fn start((): ()) -> Self {
        Self { counters: 5, turn: Player::First, waits: 0 }
    }

    fn parse(text: &str, (): ()) -> Result<Self, SetupError> {
        let counters = text.parse().map_err(|e| SetupError::new(SetupErrorKind::Syntax, e))?;
        Ok(Self { counters, ..Self::start(()) })
    }

    fn rules(&self) {}

    fn turn(&self) -> Player {
        self.turn
    }

    fn legal_moves(&self) -> Self::Moves {
        if self.counters == 0 { 0..0 } else { 0..self.counters.min(2) + 1 }
    }

    fn play(&mut self, taken: u8) -> Result<(), MoveError> {
        if !self.legal_moves().contains(&taken) {
            return Err(MoveError::new(MoveErrorKind::Forbidden, "too few are left"));
        }
        self.play_unchecked(taken);
        Ok(())
    }

    fn play_unchecked(&mut self, taken: u8) {
        self.counters -= taken;
        self.waits = if taken == 0 { self.waits + 1 } else { 0 };
        self.turn = !self.turn;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.counters == 0).then_some(Outcome::Win(!self.turn))
    }

    fn key(&self) -> u64 {
        u64::from(self.counters) * 2 + self.turn.index() as u64
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let taken = MOVE_NAMES.iter().position(|&name| name == text);
        let taken = taken.ok_or_else(|| MoveError::new(MoveErrorKind::Syntax, "not a move"))? as u8;
        { *self }.play(taken).map(|()| taken)
    }

    fn move_text(&self, taken: u8) -> String {
        MOVE_NAMES[usize::from(taken)].into()
    }

    fn reversible_plies(&self) -> usize {
        self.waits
    }
}
