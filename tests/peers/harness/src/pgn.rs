//! Reading PGN. A case is named for the style of the file that `make-pgn` writes for it.

/// The works that replay the main lines, each with its case. The nodes are the plies.
pub const REPLAYS: [(&str, &str); 3] =
    [("pgn-plain", "plain"), ("pgn-clocks", "clocks"), ("pgn-comments", "comments")];
/// The work that skips the moves. The nodes are the sum of White's ratings.
pub const TAGS: &str = "pgn-tags";
/// Its cases.
pub const TAG_CASES: [&str; 2] = ["plain", "clocks"];
/// The tag that it sums.
pub const RATING: &str = "WhiteElo";
