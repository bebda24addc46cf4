//! The groups of squares that the evaluation looks up, and the number of each group's contents.

use board_core::Square::{self, *};
use board_core::Symmetry;
use engine_kit::for_each_unit;

use crate::discs::Discs;

/// Each shape stands for all its mirror images, which share one table. The largest come last.
const SHAPES: [&[Square]; 11] = [
    &[D1, E2, F3, G4, H5],
    &[C1, D2, E3, F4, G5, H6],
    &[B1, C2, D3, E4, F5, G6, H7],
    &[A1, B2, C3, D4, E5, F6, G7, H8],
    &[A2, B2, C2, D2, E2, F2, G2, H2],
    &[A3, B3, C3, D3, E3, F3, G3, H3],
    &[A4, B4, C4, D4, E4, F4, G4, H4],
    &[C3, B3, C2, A3, C1, B2, A2, B1, A1],
    &[D1, E1, C1, F1, B1, G1, B2, G2, A1, H1],
    &[E2, D2, C2, E1, D1, C1, B2, A2, B1, A1],
    &[B3, C2, A4, D1, A3, C1, B2, A2, B1, A1],
];

/// The number of distinct images of all the shapes.
pub(super) const GROUPS: usize = 46;
/// `GROUPS`, rounded up to whole vectors.
const LANES: usize = 48;
/// The board has this many runs of four squares.
const QUARTETS: usize = 16;

/// One image of a shape.
#[derive(Clone, Copy)]
struct Group {
    shape: usize,
    symmetry: usize,
}

const ALL_GROUPS: [Group; GROUPS] = {
    let mut groups = [Group { shape: 0, symmetry: 0 }; GROUPS];
    let (mut count, mut candidate) = (0, 0);
    while candidate < SHAPES.len() * 8 {
        let (shape, symmetry) = (candidate / 8, candidate % 8);
        let mut earlier = 0;
        while covered(shape, earlier) != covered(shape, symmetry) {
            earlier += 1;
        }
        if earlier == symmetry {
            groups[count] = Group { shape, symmetry };
            count += 1;
        }
        candidate += 1;
    }
    assert!(count == GROUPS);
    groups
};

/// Where each group's table begins.
pub(super) const TABLE_STARTS: [usize; GROUPS] = {
    let (mut starts, mut group) = ([0; GROUPS], 0);
    while group < GROUPS {
        starts[group] = table_start(ALL_GROUPS[group].shape);
        group += 1;
    }
    starts
};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([u16; LANES]);

/// For each four squares of the board and each subset of them, the sum of their places' values.
///
/// A group's number is a sum over its squares, so it is cheaper to add up these rows afresh than it
/// would be to keep the numbers up to date through every move that is never evaluated.
static PLACE_VALUES: [[Lanes; 16]; QUARTETS] = {
    let mut table = [[Lanes([0; LANES]); 16]; QUARTETS];
    let mut group = 0;
    while group < GROUPS {
        let Group { shape, symmetry } = ALL_GROUPS[group];
        let mut entry = 0;
        while entry < SHAPES[shape].len() * 16 {
            let (place, subset) = (entry / 16, entry % 16);
            let square = mirrored(SHAPES[shape][place], symmetry);
            if subset >> (square % 4) & 1 == 1 {
                table[square / 4][subset].0[group] += 3_u16.pow(place as u32);
            }
            entry += 1;
        }
        group += 1;
    }
    table
};

/// Each group's contents as a number in base three: 0 for empty, 1 for own and 2 for other.
#[inline(always)]
pub(super) fn contents(discs: Discs) -> [u16; LANES] {
    let [mut own, mut other] = [[&PLACE_VALUES[0][0].0; QUARTETS]; 2];
    for_each_unit!(quartet < QUARTETS, {
        let subsets = &PLACE_VALUES[quartet];
        own[quartet] = &subsets[(discs.own.bits() >> (4 * quartet)) as usize % 16].0;
        other[quartet] = &subsets[(discs.other.bits() >> (4 * quartet)) as usize % 16].0;
    });
    // With the lanes as the inner loop, narrow vectors would go through memory at every step.
    let mut sums = [0_u16; LANES];
    for_each_unit!(lane < LANES, {
        let (mut ones, mut twos) = (0_u16, 0_u16);
        for_each_unit!(quartet < QUARTETS, {
            ones = ones.wrapping_add(own[quartet][lane]);
            twos = twos.wrapping_add(other[quartet][lane]);
        });
        sums[lane] = ones.wrapping_add(twos.wrapping_mul(2));
    });
    sums
}

/// For each entry, the first that holds the same contents or their mirror image.
#[cfg(feature = "training")]
pub(super) fn mirror_classes() -> impl Iterator<Item = usize> {
    SHAPES.iter().enumerate().flat_map(|(shape, squares)| {
        let symmetry =
            (1..8).find(|&other| covered(shape, other) == covered(shape, 0)).unwrap_or(0);
        let place_of =
            |square| squares.iter().position(|at| at.index() == mirrored(square, symmetry));
        let places: Vec<_> = squares.iter().filter_map(|&square| place_of(square)).collect();
        (0..3_usize.pow(squares.len() as u32)).map(move |number| {
            let digits = (0..).map(|place| number / 3_usize.pow(place) % 3);
            let image =
                places.iter().zip(digits).map(|(&place, digit)| digit * 3_usize.pow(place as u32));
            table_start(shape) + number.min(image.sum())
        })
    })
}

const fn table_start(shape: usize) -> usize {
    match shape {
        0 => 0,
        _ => table_start(shape - 1) + 3_usize.pow(SHAPES[shape - 1].len() as u32),
    }
}

/// The index of the square's image under one of the board's eight symmetries.
const fn mirrored(square: Square, symmetry: usize) -> usize {
    Symmetry::ALL[symmetry].square(square).index()
}

const fn covered(shape: usize, symmetry: usize) -> u64 {
    let (mut bits, mut place) = (0, 0);
    while place < SHAPES[shape].len() {
        bits |= 1 << mirrored(SHAPES[shape][place], symmetry);
        place += 1;
    }
    bits
}

#[cfg(test)]
pub(super) fn mirror_image(discs: Discs, symmetry: usize) -> Discs {
    let image = |side| Symmetry::ALL[symmetry].squares(side);
    Discs { own: image(discs.own), other: image(discs.other) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_discs, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_sums_equal_reading_each_square(discs in any_discs()) {
            for (Group { shape, symmetry }, number) in ALL_GROUPS.into_iter().zip(contents(discs)) {
                let squares = SHAPES[shape].iter().map(|&at| Square::from_index_wrapping(mirrored(at, symmetry)));
                let digit = |at| u16::from(discs.own.contains(at)) + 2 * u16::from(discs.other.contains(at));
                prop_assert_eq!(number, squares.rev().fold(0, |sum, at| 3 * sum + digit(at)));
            }
        }
    }
}
