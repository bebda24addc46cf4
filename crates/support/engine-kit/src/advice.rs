//! What the levels and the coach must know about a game.

mod concession;
mod motif;
mod reason;
mod tactic;
pub mod threats;

use alloc::vec::Vec;

use board_core::Position;

pub use self::concession::Concession;
pub use self::motif::{Motif, MotifKind};
pub use self::reason::Reason;
pub use self::tactic::Tactic;

/// A game that the computer can play at a person's level, and explain. Every item has a default.
pub trait Advise: Position {
    /// The skill, from 0 to 100, of each of the levels 1 to 9.
    const SKILLS: [u8; 9] = [5, 20, 35, 45, 55, 65, 75, 85, 95];
    /// The level that suits a casual player: one that mostly sees the reply, and little further.
    const CASUAL_LEVEL: u8 = 4;
    /// About how fast one thread searches. A review's nodes are counted out by it, not timed.
    const NODES_A_SECOND: u64 = 1_000_000;
    /// Whether the game has captures, and so [`material`](Self::material).
    const HAS_MATERIAL: bool = false;

    /// The skills under this position's rules, for a game in which some need their own.
    fn skills(&self) -> [u8; 9] {
        Self::SKILLS
    }

    /// The lead, in the search's units, at which the odds of winning are e to 1 in self-play.
    /// The levels misjudge moves by shares of it.
    fn level_scale(&self) -> i32 {
        200
    }

    /// The same lead between people, by which the coach judges them.
    fn chance_scale(&self) -> i32 {
        self.level_scale()
    }

    /// The mover's lead in pieces, with 100 for a pawn or a man, in a game that has captures.
    fn material(&self) -> i32 {
        0
    }

    /// Whether a person would so much as look at this legal move.
    fn is_plausible(&self, _mv: Self::Move) -> bool {
        true
    }

    /// The same position with the other side to move, which shows what that side threatens.
    fn with_turn_passed(&self) -> Option<Self> {
        None
    }

    /// What a legal move achieves, the most telling first. Each must be true whatever follows.
    /// Forced wins and gains of material need no mention: the coach finds those itself.
    fn reasons(&self, _mv: Self::Move) -> Vec<Reason> {
        Vec::new()
    }

    /// The patterns that the side to move brings off in a line of legal moves, the most telling
    /// first. The line is taken to be the best play of both sides.
    fn motifs(&self, _line: &[Self::Move]) -> Vec<Motif> {
        Vec::new()
    }

    /// What the first move of a line of best play gives up, and that of a better line doesn't, the
    /// most telling first. Forced wins and material need no mention here either.
    fn concessions(&self, _line: &[Self::Move], _better: &[Self::Move]) -> Vec<Concession> {
        Vec::new()
    }

    /// Whether another move's reason could be said of this legal move too. In doubt, it could.
    fn achieves(&self, mv: Self::Move, reason: &Reason) -> bool {
        reason.is_among(&self.reasons(mv))
    }
}
