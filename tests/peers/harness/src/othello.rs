//! Othello perft from the start. A forced pass is a ply, and a finished game counts nothing.

/// The work, which counts the moves of the last ply.
pub const WORK: &str = "othello-bulk";
/// Its one case.
pub const CASE: &str = "start";
/// The depth, which gives 212,258,216 nodes.
pub const DEPTH: u32 = 11;
