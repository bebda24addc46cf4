//! The geometry of the game: where a disc may go, and what it flips.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod rays;
#[cfg(target_feature = "simd128")]
mod simd128;

use board_core::internal::cpu::Avx2;
use board_core::{Bitboard, Square};
#[cfg(feature = "engine")]
pub(crate) use rays::RAYS;

/// The discs on the board, as one side sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Discs {
    pub(crate) own: Bitboard,
    pub(crate) other: Bitboard,
}

impl Discs {
    #[inline(always)]
    pub(crate) fn empty(self) -> Bitboard {
        !(self.own | self.other)
    }

    /// The same discs, as the opponent sees them.
    #[inline(always)]
    pub(crate) fn swapped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The empty squares on which an own disc would flip something.
    #[inline(always)]
    pub(crate) fn playable(self, vectors: Option<Avx2>) -> Bitboard {
        match vectors {
            #[cfg(target_arch = "x86_64")]
            Some(cpu) => avx2::playable(cpu, self),
            #[cfg(target_feature = "simd128")]
            _ => simd128::playable(self.own, self.other),
            #[cfg(not(target_feature = "simd128"))]
            _ => portable::playable(self.own, self.other),
        }
    }

    /// What an own disc on `square` would flip, if that is empty.
    #[inline(always)]
    pub(crate) fn flips(self, square: Square, vectors: Option<Avx2>) -> Bitboard {
        match vectors {
            #[cfg(target_arch = "x86_64")]
            Some(cpu) => avx2::flips(cpu, self, square),
            _ => portable::flips(self.own, self.other, square),
        }
    }

    /// The discs after a move, as the side that is then to move sees them.
    #[inline(always)]
    pub(crate) fn after(self, square: Square, vectors: Option<Avx2>) -> Self {
        match vectors {
            #[cfg(target_arch = "x86_64")]
            Some(cpu) => avx2::after(cpu, self, square),
            _ => self.after_flips(square, self.flips(square, None)),
        }
    }

    #[inline(always)]
    pub(crate) fn after_flips(self, square: Square, flips: Bitboard) -> Self {
        Self { own: self.other ^ flips, other: self.own | Bitboard::of(square) | flips }
    }

    /// This side's lead if the game ended here.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) fn final_margin(self) -> i32 {
        let [own, other, empty] = [self.own, self.other, self.empty()].map(|set| set.len() as u32);
        crate::Score::new(own, other, empty).margin(crate::BLACK)
    }
}

#[cfg(test)]
mod tests {
    use board_core::{Direction, Grid};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_discs, seeded};

    fn flips_by_walking(discs: Discs, square: Square) -> Bitboard {
        let line = |direction| {
            let ray = Grid::EIGHT_BY_EIGHT.ray(square.cell(), direction);
            let ray = ray.filter_map(Square::from_cell);
            let end = ray.clone().find(|&at| !discs.other.contains(at));
            let closed = end.is_some_and(|at| discs.own.contains(at));
            ray.take_while(move |&at| closed && discs.other.contains(at))
        };
        Direction::ALL.into_iter().flat_map(line).collect()
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_portable_and_vector_paths_agree_with_a_walk(discs in any_discs()) {
            for vectors in [None, Avx2::detect()] {
                let playable = discs.playable(vectors);
                prop_assert_eq!(playable & discs.empty(), playable);
                for square in discs.empty() {
                    let flips = flips_by_walking(discs, square);
                    prop_assert_eq!(discs.flips(square, vectors), flips);
                    prop_assert_eq!(discs.after(square, vectors), discs.after_flips(square, flips));
                    prop_assert_eq!(playable.contains(square), !flips.is_empty());
                }
            }
        }
    }
}
