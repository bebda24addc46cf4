use core::fmt;
use core::iter::FusedIterator;

use arrayvec::ArrayVec;
use board_core::{Bitboard, Square};

use crate::chess_move::MoveKind;
use crate::{Move, PieceKind};

/// A side has at most 16 pieces. Pawns add 4 groups of plain moves, 12 of promotions and 2 of
/// captures en passant, and castling adds 1.
const MAX_GROUPS: usize = 16 + 4 + 12 + 2 + 1;

/// The legal moves of a position, in no promised order.
///
/// `len` is cheap, and `for_each` and `fold` are a little faster than a `for` loop.
///
/// ```
/// use chess::{Board, PieceKind, Position};
///
/// let moves = Board::default().legal_moves();
/// assert_eq!(moves.len(), 20);
/// assert_eq!(moves.filter(|mv| mv.piece() == PieceKind::Knight).count(), 4);
/// ```
#[derive(Clone)]
pub struct Moves {
    /// None is empty. They are handed out from the back.
    groups: ArrayVec<Group, MAX_GROUPS>,
}

/// The moves of one piece, or the like moves of many pawns.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    targets: Bitboard,
    /// A move starts at `origin + (target & follow)`, which serves both cases without a branch.
    origin: u8,
    follow: u8,
    lands_as: PieceKind,
    move_kind: MoveKind,
}

impl Group {
    #[inline(always)]
    pub(crate) fn piece(kind: PieceKind, from: Square, targets: Bitboard) -> Self {
        Self { targets, origin: from as u8, follow: 0, lands_as: kind, move_kind: MoveKind::Plain }
    }

    /// Pawn moves that each change the index of the square by `stride`.
    #[inline(always)]
    pub(crate) fn pawns(stride: i32, targets: Bitboard) -> Self {
        let (lands_as, move_kind) = (PieceKind::Pawn, MoveKind::Plain);
        Self { targets, origin: -stride as u8, follow: u8::MAX, lands_as, move_kind }
    }

    #[inline(always)]
    pub(crate) fn in_manner(self, move_kind: MoveKind) -> Self {
        Self { move_kind, ..self }
    }

    #[inline(always)]
    pub(crate) fn promoting_to(self, lands_as: PieceKind) -> Self {
        Self { lands_as, move_kind: MoveKind::Promotion, ..self }
    }

    #[inline(always)]
    fn move_to(&self, target: Square) -> Move {
        let from = Square::from_index_wrapping(
            self.origin.wrapping_add(target as u8 & self.follow).into(),
        );
        Move { from, target, lands_as: self.lands_as, move_kind: self.move_kind }
    }
}

impl Moves {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { groups: ArrayVec::new() }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, group: Group) {
        if !group.targets.is_empty() {
            self.groups.push(group);
        }
    }

    /// Visits some of the moves. `wanted` gives the targets for each kind of move and landing piece.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) fn for_some(
        &self,
        wanted: impl Fn(MoveKind, PieceKind) -> Bitboard,
        mut visit: impl FnMut(Move),
    ) {
        for group in &self.groups {
            for target in group.targets & wanted(group.move_kind, group.lands_as) {
                visit(group.move_to(target));
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let group = self.groups.last_mut()?;
        let target = group.targets.first()?;
        let mv = group.move_to(target);
        group.targets ^= target.into();
        if group.targets.is_empty() {
            self.groups.pop();
        }
        Some(mv)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.groups.iter().map(|group| group.targets.len()).sum();
        (length, Some(length))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Move) -> B>(self, mut value: B, mut step: F) -> B {
        for &group in self.groups.iter().rev() {
            for target in group.targets {
                value = step(value, group.move_to(target));
            }
        }
        value
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
