//! Reading a PGN file and replaying its main lines. The nodes are the plies.

/// The work, which takes the file that `make-pgn` writes.
pub const WORK: &str = "pgn-replay";
/// Its one case.
pub const CASE: &str = "blitz";
