//! The bounds on one game, the same for reading and for writing.

pub use board_core::internal::record::limit::*;
use board_core::record::RecordError;

const NESTING: usize = 1000;
const NODE_VALUES: usize = 10_000;
/// With more bad variations than this, it is the game that is bad.
pub(crate) const LOST_VARIATIONS: usize = 1000;

pub(crate) fn check_nesting(depth: usize) -> Result<(), RecordError> {
    check(depth <= NESTING, "the game passes the limit of 1,000 nested variations")
}

pub(crate) fn check_node_values(count: usize) -> Result<(), RecordError> {
    check(count <= NODE_VALUES, "the game passes the limit of 10,000 values in a node")
}
