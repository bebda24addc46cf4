use std::time::Duration;

/// When a search ends: at the first limit that it reaches.
///
/// With no limit it runs until it is stopped, or until more depth can change nothing. However
/// tight the limits, it returns a legal move if there is one.
///
/// ```
/// use std::time::Duration;
///
/// let limits = ai::Limits::new().depth(20).time(Duration::from_secs(1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
}

impl Limits {
    /// No limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after this depth in plies. 0 counts as 1.
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Stops after this many positions: exactly in a search on one thread, and otherwise nearly.
    ///
    /// Two side jobs have small, fixed allowances of their own: the proof of short mates in chess,
    /// and playing a line that wins or loses out to its end.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops after this time.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Spends a sensible share of the mover's clock.
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Whether the search ends after an amount of work, however long that takes.
    pub(crate) fn is_repeatable(&self) -> bool {
        self.time.is_none()
            && self.clock.is_none()
            && (self.depth.is_some() || self.nodes.is_some())
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Clock {
    pub(crate) remaining: Duration,
    pub(crate) increment: Duration,
    pub(crate) moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock with this much left for the rest of the game.
    pub fn new(remaining: Duration) -> Self {
        Self { remaining, increment: Duration::ZERO, moves_to_go: None }
    }

    /// The time that is added after each move.
    pub fn increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The number of the mover's moves until the clock is refilled.
    pub fn moves_to_go(self, moves: u32) -> Self {
        Self { moves_to_go: Some(moves), ..self }
    }
}
