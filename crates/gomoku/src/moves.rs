use core::iter::FusedIterator;

use crate::{Cell, Cells};

/// Renju's pass, as a [`Move`](crate::Move). It lies on no board.
///
/// [`Position::move_text`](crate::Position::move_text) writes it `pass`.
pub const PASS: Cell = board_core::internal::PASS_CELL;

/// The legal moves of a position: points, or else the [`PASS`] of a Black who has only fouls left.
#[derive(Clone, Debug)]
pub struct Moves {
    pub(crate) points: Cells,
    pub(crate) must_pass: bool,
}

impl Iterator for Moves {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.points.next().or_else(|| core::mem::take(&mut self.must_pass).then_some(PASS))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        // The pass is listed only where no point is.
        let must_pass = core::mem::take(&mut self.must_pass);
        self.points.nth(skipped).or((must_pass && skipped == 0).then_some(PASS))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.points.len() + usize::from(self.must_pass);
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
