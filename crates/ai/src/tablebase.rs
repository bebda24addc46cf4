//! Waiting for endgame tables that a game works out when they are first needed.

use board_core::Position;
use board_core::internal::cpu::Cpu;
use engine_kit::search::SearchState;

use crate::supervisor::{Halted, NodeCounter};

/// Works on the tables until they hold the current position, or a limit is reached.
#[cold]
pub(crate) fn wait<P: Position, C: Cpu>(
    state: &impl SearchState<P, C>,
    counter: &mut NodeCounter<'_>,
) -> Result<(), Halted> {
    while state.lacks_tables() {
        counter.check()?;
        state.build_tables();
    }
    Ok(())
}
