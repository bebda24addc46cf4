bitflags::bitflags! {
    /// The selective techniques of the search, which each game switches for itself.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Techniques: u64 {
        /// Search late quiet moves less deeply at first.
        const LATE_MOVE_REDUCTIONS = 1;
        /// Near the horizon, skip the last quiet moves.
        const LATE_MOVE_PRUNING = 1 << 1;
        /// Cut off if the score holds even after giving away a turn.
        const NULL_MOVE = 1 << 2;
        /// Near the horizon, cut off if the static score is far above beta.
        const REVERSE_FUTILITY = 1 << 3;
        /// Near the horizon, skip quiet moves if the static score is far below alpha.
        const FUTILITY = 1 << 4;
        /// Skip moves that lose an exchange near the horizon, and reduce such tactical ones elsewhere.
        const EXCHANGE_PRUNING = 1 << 5;
        /// Cut off if a much shallower search lands far outside the window.
        const PROBCUT = 1 << 6;
        /// Search forced positions one ply deeper.
        const FORCED_EXTENSION = 1 << 7;
        /// Search a position one ply less if the table knows no move for it.
        const UNKNOWN_NODE_REDUCTION = 1 << 8;
        /// Try early the quiet move that last cut off at the same ply.
        const KILLERS = 1 << 9;
        /// Use the table past the horizon too, which pays where evaluating costs more than memory.
        const QUIESCENCE_TABLE = 1 << 10;
        /// Away from the horizon, order quiet moves by the static score after each.
        const EVALUATION_ORDER = 1 << 11;
        /// Search the table's move more deeply if no other comes near its score.
        const SINGULAR_EXTENSION = 1 << 12;
        /// Also keep each quiet move's record as an answer to each of the last two moves.
        const CONTINUATION_HISTORY = 1 << 13;
        /// Shift the static score by how far off it has been in positions of like structure.
        const CORRECTION_HISTORY = 1 << 14;
        /// Near the horizon, skip quiet moves with a bad record, and judge the others by the depth
        /// that their reduction leaves.
        const HISTORY_PRUNING = 1 << 15;
        /// Reduce late moves further where the first was expected to cut off.
        const CUT_NODE_REDUCTION = 1 << 16;
        /// Past the horizon, try only the first few moves, and only those that could reach alpha.
        const QUIESCENCE_PRUNING = 1 << 17;
        /// Trust a win in the table at any depth, so that its distance can only shrink. Otherwise
        /// long wins are found and lost again by turns, and a won ending may never be finished.
        const LASTING_WINS = 1 << 18;
        /// Between iterations, prove the wins in two or three moves that pruning would hide. It
        /// needs lasting wins, and attacks that cost one each.
        const SHORT_MATES = 1 << 19;
        /// Near the horizon and far below alpha, try only what quiescence would.
        const RAZORING = 1 << 20;
        /// Cut off if a tactical move beats beta by far in a much shallower search.
        const TACTICAL_PROBCUT = 1 << 21;
        /// Keep a record of each tactical move, by its detailed slot.
        const TACTICAL_HISTORY = 1 << 22;
        /// Also keep each quiet move's record by its detailed slot.
        const DETAILED_HISTORY = 1 << 23;
        /// Also keep it by the first structure key: in chess, pawn history.
        const STRUCTURE_HISTORY = 1 << 24;
        /// Also keep it as a follow-up to the mover's last move but one. It needs continuation history.
        const DISTANT_HISTORY = 1 << 25;
        /// Reward a quiet move when no answer to it reaches alpha.
        const FAIL_LOW_HISTORY = 1 << 26;
        /// Reward a quiet move by how much it raised the static score.
        const EVALUATION_HISTORY = 1 << 27;
        /// Mark in the table the positions that were on a principal variation, and reduce less there.
        const PV_FLAG = 1 << 28;
        /// Store the static score at once, so that it outlasts an early cut-off.
        const EARLY_STORE = 1 << 29;
        /// Take back a ply of a move's reduction if the static score rose by it, or add one if it fell.
        const HINDSIGHT = 1 << 30;
        /// Search a reduced move again more deeply if it did very well, or less if it barely did.
        const ADAPTIVE_RESEARCH = 1 << 31;
        /// Pull the score of a cut-off towards beta, the more so the shallower it is.
        const BLENDED_CUTOFFS = 1 << 32;
        /// At the root, search a move that failed high again less deeply.
        const FAIL_HIGH_REDUCTION = 1 << 33;
        /// Reduce late tactical moves too.
        const TACTICAL_REDUCTION = 1 << 34;
        /// A side that can repeat a position of the line has at least a draw.
        const UPCOMING_REPETITION = 1 << 35;
        /// Search the last plies by the game's [`Endgame`](super::Endgame), with ProbCut but no table or history.
        const LEAN_FRONTIER = 1 << 36;
        /// Extend a singular reply to a forcing move too. Where a run of those can be long, it gains
        /// depth without end.
        const SINGULAR_REPLIES = 1 << 37;
    }
}

impl Techniques {
    /// Those that stay on with a user's evaluator, since they assume nothing about its scores.
    pub const FOR_ANY_EVALUATION: Self = Self::LATE_MOVE_REDUCTIONS
        .union(Self::LATE_MOVE_PRUNING)
        .union(Self::FORCED_EXTENSION)
        .union(Self::UNKNOWN_NODE_REDUCTION)
        .union(Self::KILLERS)
        .union(Self::QUIESCENCE_TABLE)
        .union(Self::CONTINUATION_HISTORY)
        .union(Self::HISTORY_PRUNING)
        .union(Self::CUT_NODE_REDUCTION)
        .union(Self::LASTING_WINS)
        .union(Self::SHORT_MATES)
        .union(Self::TACTICAL_HISTORY)
        .union(Self::DETAILED_HISTORY)
        .union(Self::STRUCTURE_HISTORY)
        .union(Self::DISTANT_HISTORY)
        .union(Self::FAIL_LOW_HISTORY)
        .union(Self::PV_FLAG)
        .union(Self::TACTICAL_REDUCTION)
        .union(Self::UPCOMING_REPETITION);
}
