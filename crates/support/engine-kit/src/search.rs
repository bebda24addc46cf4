//! What a search must know about a game, beyond its rules.

mod basic;
mod endgame;
mod novice;
pub mod score;
mod techniques;
mod tuning;

pub use basic::BasicState;
pub use endgame::{Endgame, NoEndgame};
pub use novice::one_exchange_ahead;
pub use score::Bounds;
pub use techniques::Techniques;
pub use tuning::{PLY, Parameter, Tuning, probcut_depth};

use board_core::Position;
use board_core::internal::cpu::Cpu;

/// No search goes further than this from its root.
pub const MAX_PLY: usize = 128;

/// A game that the `ai` crate can play. Every [`Evaluate`](board_core::Evaluate) is one.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`ai` can't play `{Self}`: is its crate's `engine` feature on?",
    label = "needs the `engine` feature, or `Evaluate`",
    note = "for one of the boardgames crates, add `features = [\"engine\"]` to its line in Cargo.toml",
    note = "for a game of your own, implement `ai::Evaluate`"
)]
pub trait Searchable: Position {
    /// The working state of one search thread.
    type State<C: Cpu>: SearchState<Self, C>;

    /// What the exact solver needs, or [`NoEndgame`].
    type Endgame<C: Cpu>: Endgame<Self, C>;

    /// Which techniques suit this game, and their margins.
    const TUNING: Tuning;

    /// One more than the highest [`SearchState::history_slot`].
    const HISTORY_SLOTS: usize;

    /// One more than the highest [`SearchState::detailed_slot`].
    const DETAILED_SLOTS: usize = 1;

    /// How much a legal move appeals to a novice. Only the order of the values matters.
    fn greedy_value(&self, mv: Self::Move) -> i32;
}

/// A share of a position's moves. The search asks for a later one only if it needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Captures and threats: tried early, and reduced less or not at all for coming late.
    Tactical,
    /// The other moves worth trying. No move is both tactical and quiet.
    Quiet,
    /// The moves that must be tried before an unforced position is trusted to its evaluation.
    Quiescence {
        /// How far past the horizon the position is.
        plies: u32,
    },
}

/// One thread's walk through the game tree.
///
/// It may copy or undo, and keep any incremental data, but must not allocate after `new`.
/// Scores are for the side to move; see [`score`].
pub trait SearchState<P: Position, C: Cpu> {
    /// The state at `root`, with room for [`MAX_PLY`] pushes.
    fn new(root: &P, cpu: C) -> Self;

    /// The current position.
    fn position(&self) -> &P;

    /// Makes a legal move.
    fn push(&mut self, mv: P::Move);

    /// Takes back the last `push` or successful `push_null`.
    fn pop(&mut self);

    /// The static score, within ±[`score::MAX_ESTIMATE`]. It depends on the position alone.
    fn evaluate(&mut self) -> i32;

    /// Calls `add` with each legal move of the stage and its order score: higher goes first.
    ///
    /// Hopeless moves may be left out, but `Tactical` and `Quiet` together are empty only when the
    /// game is over. To the order of a quiet move the search adds up to ±16,384 for each kind
    /// of history.
    fn generate(&mut self, stage: Stage, add: impl FnMut(P::Move, i32));

    /// A short name for a move, for the transposition table. It is never 0.
    fn tag(&self, mv: P::Move) -> u16;

    /// The legal move with this tag, if there is one. The tag may be any number.
    fn untag(&mut self, tag: u16) -> Option<P::Move>;

    /// Where a move's record of success is kept: below [`Searchable::HISTORY_SLOTS`].
    fn history_slot(&self, mv: P::Move) -> usize;

    /// A finer slot, which also tells the move's circumstances: below [`Searchable::DETAILED_SLOTS`].
    /// With tactical history, no quiet move may share one with a tactical move.
    #[inline(always)]
    fn detailed_slot(&self, _mv: P::Move) -> usize {
        0
    }

    /// Does work that `evaluate` would, here or after a move, while the table's entry is fetched.
    #[inline(always)]
    fn prepare_evaluation(&mut self) {}

    /// Whether a legal move brings back the position of up to this many plies ago.
    #[inline(always)]
    fn can_repeat(&self, _plies: usize) -> bool {
        false
    }

    /// The key for the transposition table and for repetition.
    #[inline(always)]
    fn key(&self) -> u64 {
        self.position().key()
    }

    /// The key after a legal move, where making the move takes long enough to fetch its entry.
    #[inline(always)]
    fn key_after(&self, _mv: P::Move) -> Option<u64> {
        None
    }

    /// Keys of three parts of the position that change slowly, for correction history. The
    /// first also serves structure history. With `None`, the static score stays as it is.
    #[inline(always)]
    fn structure_keys(&self) -> Option<[u64; 3]> {
        None
    }

    /// The lowest and the highest of the counts that run towards [`Tuning::move_limit`]. The count
    /// of a shorter limit is raised so that it draws at that number too.
    #[inline(always)]
    fn limit_counts(&self) -> (usize, usize) {
        let count = self.position().reversible_plies();
        (count, count)
    }

    /// What is left of a static score as a draw by rule comes nearer.
    #[inline(always)]
    fn discount(&self, score: i32) -> i32 {
        score
    }

    /// The score of a position with no legal move.
    #[inline(always)]
    fn final_score(&mut self) -> i32 {
        score::of_outcome(self.position())
    }

    /// What is certain about the score without a search.
    ///
    /// At the horizon this is all that tells a finished game from a quiet one.
    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        Bounds::UNKNOWN
    }

    /// The most moves that the game can still last, passes aside, if the rules tell.
    ///
    /// Once the depth covers them, the search stops being selective, and then stops deepening.
    #[inline(always)]
    fn moves_left(&self) -> Option<u32> {
        None
    }

    /// For ProbCut: the standard deviation of a search to `depth` from one to [`probcut_depth`].
    #[inline(always)]
    fn spread(&self, _depth: i32) -> i32 {
        score::MAX_ESTIMATE
    }

    /// Whether the mover must answer something, so that the static score means little.
    /// At the horizon, all the moves of a forced position are searched.
    #[inline(always)]
    fn is_forced(&self) -> bool {
        false
    }

    /// Whether [`Techniques::FORCED_EXTENSION`] is worth it in this forced position.
    #[inline(always)]
    fn deserves_extension(&self) -> bool {
        true
    }

    /// Whether a legal move belongs to [`Stage::Tactical`].
    #[inline(always)]
    fn is_tactical(&self, _mv: P::Move) -> bool {
        false
    }

    /// Whether the exchange that a legal move starts gains at least `threshold`.
    #[inline(always)]
    fn exchange_at_least(&self, _mv: P::Move, threshold: i32) -> bool {
        threshold <= 0
    }

    /// Hands the turn over without a move, unless that could be better than any move.
    /// Says whether it did. No position before it may count as repeated after it.
    #[inline(always)]
    fn push_null(&mut self) -> bool {
        false
    }

    /// Whether the mover has so few pieces that a null move may well be better than any move.
    #[inline(always)]
    fn fears_zugzwang(&self) -> bool {
        false
    }

    /// Whether [`probe`](Self::probe) would know more here with endgame tables that are not yet
    /// worked out.
    #[inline(always)]
    fn lacks_tables(&self) -> bool {
        false
    }

    /// Does a millisecond or so of the work on the tables that are lacking.
    fn build_tables(&self) {}

    /// The score by a user's endgame tables, if they hold the position. Less than a unit either way
    /// is a draw. Of the root's winning moves, the one that scores best makes progress.
    #[inline(always)]
    fn table_score(&mut self) -> Option<i32> {
        None
    }

    /// From now on, `probe` does without endgame tables, and none are lacking.
    fn forgo_tables(&mut self) {}

    /// Whether `probe` might answer otherwise here if the move limit were further off.
    fn probe_meets_move_limit(&self) -> bool {
        false
    }

    /// The key for the prover. Positions of the same value, such as mirror images, may share one.
    /// It has to cover any count towards a draw but that of the reversible plies.
    fn proof_key(&self) -> u64 {
        self.key()
    }

    /// For the prover: calls `add` with moves that might win, each with its order score and its
    /// cost. Moves that cost more than `budget` may be left out. Says whether the moves given are
    /// sure to include a winning one, if there is any.
    ///
    /// No endless line may be free of cost.
    fn attacks(&mut self, _budget: u32, mut add: impl FnMut(P::Move, i32, u32)) -> bool {
        self.position().legal_moves().for_each(|mv| add(mv, 0, 1));
        true
    }

    /// For the prover: calls `add` with moves and their order scores, at least one unless the game
    /// is over. If any move avoids a loss, one of these must.
    fn defences(&mut self, mut add: impl FnMut(P::Move, i32)) {
        self.position().legal_moves().for_each(|mv| add(mv, 0));
    }
}
