//! Legal moves, listed or counted.
//!
//! Both start from the mover's [`Freedom`], so no move is ever tried and taken back.

mod count;
mod freedom;
mod lanes;
mod list;

use board_core::internal::cpu::{Avx2, Cpu, Portable};
use freedom::Freedom;
use lanes::{Scalars, Vector};

use crate::{Board, Moves};

#[inline(always)]
pub(crate) fn legal_moves(board: &Board) -> Moves {
    match Avx2::detect() {
        Some(cpu) => list_with(cpu, board),
        None => list_portably(board),
    }
}

#[inline(always)]
pub(crate) fn count_moves(board: &Board) -> usize {
    match Avx2::detect() {
        Some(cpu) => count_with(cpu, board),
        None => count_portably(*board),
    }
}

#[inline(never)]
fn list_portably(board: &Board) -> Moves {
    list_with(Portable, board)
}

#[inline(never)]
fn count_portably(board: Board) -> usize {
    count_with(Portable, &board)
}

#[inline(always)]
pub(crate) fn list_with(cpu: impl Cpu, board: &Board) -> Moves {
    cpu.run(
        #[inline(always)]
        || match cpu.avx2() {
            Some(avx2) => Freedom::<Vector>::new(avx2, board).list(),
            None => Freedom::<Scalars>::new(Portable, board).list(),
        },
    )
}

#[inline(always)]
pub(crate) fn count_with(cpu: impl Cpu, board: &Board) -> usize {
    cpu.run(
        #[inline(always)]
        || match cpu.avx2() {
            Some(avx2) => Freedom::<Vector>::new(avx2, board).count(),
            None => Freedom::<Scalars>::new(Portable, board).count(),
        },
    )
}
