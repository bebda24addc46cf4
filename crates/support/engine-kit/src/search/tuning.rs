bitflags::bitflags! {
    /// The selective techniques of the search, which each game switches for itself.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Techniques: u32 {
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
        .union(Self::SHORT_MATES);
}

/// A game's settings for the search. Margins are in the units of [`score`](super::score).
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The techniques in use.
    pub techniques: Techniques,
    /// Whether a finished game scores its margin rather than its distance.
    pub scores_margin: bool,
    /// Whether a proof has to be of the cheapest win, and not just of any.
    pub proves_shortest: bool,
    /// The count of reversible plies that draws the game, if one does.
    pub move_limit: Option<usize>,
    /// Half the width of the first window around the previous iteration's score.
    pub aspiration_window: i32,
    /// The margin of reverse futility, for each ply of depth.
    pub reverse_futility_margin: i32,
    /// The margin of futility, for each ply of depth.
    pub futility_margin: i32,
    /// The loss that exchange pruning tolerates, for each ply of depth.
    pub exchange_margin: i32,
    /// How far outside the window the shallow search of ProbCut must land.
    pub probcut_margin: i32,
    /// How far a singular move stands out, for each 16 plies of depth.
    pub singular_margin: i32,
    /// Late move pruning keeps this many moves, plus more as the depth grows.
    pub late_move_base: usize,
    /// A late move loses this many hundredths of a ply, times ln(depth) times ln(move number).
    pub reduction_scale: i32,
}

impl Tuning {
    /// Settings that assume nothing about the game or the scale of its evaluation.
    pub const CAUTIOUS: Self = Self {
        techniques: Techniques::LATE_MOVE_REDUCTIONS.union(Techniques::KILLERS),
        scores_margin: false,
        proves_shortest: false,
        move_limit: None,
        aspiration_window: 30,
        reverse_futility_margin: 80,
        futility_margin: 100,
        exchange_margin: 80,
        probcut_margin: 200,
        singular_margin: 12,
        late_move_base: 3,
        reduction_scale: 30,
    };
}

/// The depth of the shallow search by which ProbCut judges one of `depth`: about half, and an even
/// number of plies less, since scores swing with who moves last. Depth 0 is the static score.
#[inline(always)]
pub const fn probcut_depth(depth: i32) -> i32 {
    if depth < 2 { 0 } else { depth - (depth + 2) / 4 * 2 }
}
