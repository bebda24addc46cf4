//! A game's settings for the search.

use super::Techniques;

/// Reductions are added up in these fractions of a ply.
pub const PLY: i32 = 1024;

/// One of the numbers of a [`Tuning`], for a tuner to find by name.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The name of its field.
    pub name: &'static str,
    /// It matters only to a game with all of these techniques.
    pub needs: Techniques,
    /// The least value that makes sense.
    pub least: i32,
    /// The least change that a match could notice.
    pub step: i32,
    /// Its place in a tuning.
    pub field: fn(&mut Tuning) -> &mut i32,
}

/// Each line is `name = the cautious value, least, step, the techniques that read it;`.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $least:expr, $step:expr $(, $needs:ident)*;)*) => {
        /// A game's settings for the search. Margins are in the units of [`score`](super::score),
        /// and reductions in those of [`PLY`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            /// The techniques in use.
            pub techniques: Techniques,
            /// Whether a finished game scores its margin rather than its distance.
            pub scores_margin: bool,
            /// Whether a proof has to be of the cheapest win, and not just of any.
            pub proves_shortest: bool,
            /// The count of reversible plies that draws the game, if one does.
            pub move_limit: Option<usize>,
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            /// Settings that assume nothing about the game or the scale of its evaluation.
            pub const CAUTIOUS: Self = Self {
                techniques: Techniques::LATE_MOVE_REDUCTIONS.union(Techniques::KILLERS),
                scores_margin: false,
                proves_shortest: false,
                move_limit: None,
                $($name: $value,)*
            };

            /// All the numbers.
            pub const PARAMETERS: &[Parameter] = &[$(Parameter {
                name: stringify!($name),
                needs: Techniques::empty()$(.union(Techniques::$needs))*,
                least: $least,
                step: $step,
                field: |tuning| &mut tuning.$name,
            },)*];
        }
    };
}

tuning! {
    /// Half the width of the first window around the previous iteration's score.
    aspiration_window = 30, 1, 3;
    /// The percentage by which that width grows after each miss.
    aspiration_growth = 100, 10, 20;

    /// What a cut-off adds to its move's record, for each ply of depth.
    history_bonus = 160, 1, 40;
    /// The most that it adds.
    history_bonus_limit = 1600, 1, 400;
    /// What it takes from each move that was tried before, for each ply of depth.
    history_malus = 160, 1, 40;
    /// The most that it takes.
    history_malus_limit = 1600, 1, 400;
    /// The percentage of the bonus that a move gets when no answer reaches alpha.
    fail_low_bonus = 70, 0, 25, FAIL_LOW_HISTORY;
    /// What a move gets for each point by which it raises the static score.
    evaluation_bonus = 20, 0, 6, EVALUATION_HISTORY;
    /// The percentage of a tactical move's record that counts in its order.
    tactical_history_weight = 25, 0, 8, TACTICAL_HISTORY;
    /// A position's corrections add up to this many for one point of score.
    correction_grain = 400, 50, 70, CORRECTION_HISTORY;

    /// The margin of reverse futility, for each ply of depth.
    reverse_futility_margin = 80, 1, 8, REVERSE_FUTILITY;
    /// What is added to it at any depth.
    reverse_futility_base = 0, -1000, 12, REVERSE_FUTILITY;
    /// The margin of razoring, for each ply of depth.
    razoring_margin = 150, 1, 20, RAZORING;
    /// What is added to it at any depth.
    razoring_base = 0, -1000, 40, RAZORING;
    /// The reduction of a null move.
    null_move_reduction = 3 * PLY, PLY, 500, NULL_MOVE;
    /// What is added to it for each ply of depth.
    null_move_slope = 342, 0, 60, NULL_MOVE;
    /// Each such lead over beta adds a ply to it, up to three.
    null_move_lead = 200, 10, 30, NULL_MOVE;
    /// How far above beta the static score has to be for a null move.
    null_move_margin = 0, -1000, 15, NULL_MOVE;
    /// ProbCut cuts off at this percentage of the game's spread.
    probcut_confidence = 100, 10, 12, PROBCUT;
    /// What is added to that for each ten plies of depth, since more hangs on a deep cut.
    probcut_slope = 0, 0, 30, PROBCUT;
    /// The depth from which the lean search takes over.
    frontier_depth = 3, 1, 1, LEAN_FRONTIER;
    /// How far above beta a tactical move has to land.
    tactical_probcut_margin = 120, 10, 25, TACTICAL_PROBCUT;
    /// How much a reduced move has to lower the static score to lose a further ply.
    hindsight_margin = 50, 0, 15, HINDSIGHT;

    /// How far a singular move stands out, for each 16 plies of depth.
    singular_margin = 12, 1, 4, SINGULAR_EXTENSION;
    /// By how much more it stands out to get two plies.
    double_extension_margin = 12, 0, 5, SINGULAR_EXTENSION;
    /// What the table's move loses if it is not singular but should cut off.
    negative_extension = PLY, 0, 700, SINGULAR_EXTENSION;

    /// The margin of futility, for each ply of depth.
    futility_margin = 100, 1, 10, FUTILITY;
    /// What is added to it at any depth.
    futility_base = 100, -1000, 20, FUTILITY;
    /// The loss that exchange pruning tolerates of a tactical move, for each ply of depth.
    exchange_margin = 80, 1, 20, EXCHANGE_PRUNING;
    /// The same for a quiet move, times the square of the depth.
    quiet_exchange_margin = 20, 1, 6, EXCHANGE_PRUNING;
    /// Late move pruning keeps this many moves, plus more as the depth grows.
    late_move_base = 3, 1, 1, LATE_MOVE_PRUNING;
    /// That is this percentage of the square of the depth, or half as many if the score is falling.
    late_move_growth = 100, 10, 25, LATE_MOVE_PRUNING;
    /// A move is skipped if its record is this far below zero, for each ply of depth.
    hopeless_history = 2500, 100, 700, HISTORY_PRUNING;
    /// For pruning, a reduction leaves a move at least this much depth.
    least_pruning_depth = 2 * PLY, 0, 700, HISTORY_PRUNING;

    /// A late move loses this many hundredths of a ply, times ln(depth) times ln(move number).
    reduction_scale = 30, 1, 7, LATE_MOVE_REDUCTIONS;
    /// What every late move loses besides.
    reduction_base = PLY / 2, -4 * PLY, 300, LATE_MOVE_REDUCTIONS;
    /// This much history takes a ply off a reduction.
    history_a_ply = 8192, 1000, 2000, LATE_MOVE_REDUCTIONS;
    /// What is added for each 16,384 by which a quiet move's order score is below the first one's.
    order_reduction = 0, 0, 200, LATE_MOVE_REDUCTIONS;
    /// What is taken off on a principal variation.
    pv_relief = PLY, 0, 350, LATE_MOVE_REDUCTIONS;
    /// What is taken off for a move that forces its answer.
    forcing_relief = 0, 0, 350, LATE_MOVE_REDUCTIONS;
    /// What is added while the static score is falling.
    falling_reduction = PLY / 2, 0, 300, LATE_MOVE_REDUCTIONS;
    /// What is added once several moves have been refuted.
    refuted_reduction = 0, 0, 350, LATE_MOVE_REDUCTIONS;
    /// What is added if the table's move is tactical.
    tactical_tt_reduction = 0, 0, 350, LATE_MOVE_REDUCTIONS;
    /// What is added where the first move was expected to cut off.
    cut_node_reduction = PLY, 0, 400, CUT_NODE_REDUCTION;
    /// What is taken off in a position that has been on a principal variation.
    pv_flag_relief = PLY / 2, 0, 350, PV_FLAG;
    /// What is taken off for a tactical move that loses no exchange.
    tactical_relief = PLY, 0, 400, TACTICAL_REDUCTION;
    /// By how much a reduced move has to beat the best so far to earn an extra ply.
    deeper_margin = 30, 0, 10, ADAPTIVE_RESEARCH;

    /// This far below alpha, quiescence tries only moves that win an exchange.
    quiescence_margin = 100, 0, 25, QUIESCENCE_PRUNING;
    /// The loss in an exchange that it tolerates otherwise.
    quiescence_allowance = 0, 0, 40, QUIESCENCE_PRUNING;
}

/// The depth of the shallow search by which ProbCut judges one of `depth`: about half, and an even
/// number of plies less, since scores swing with who moves last. Depth 0 is the static score.
#[inline(always)]
pub const fn probcut_depth(depth: i32) -> i32 {
    if depth < 2 { 0 } else { depth - (depth + 2) / 4 * 2 }
}
