use board_core::{Bitboard, Direction, Square};

/// The squares from one square to the edge, along each of [`Direction::AXES`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Rays {
    /// Towards higher bits.
    pub(crate) rising: [u64; 4],
    /// Towards lower bits.
    pub(crate) falling: [u64; 4],
}

pub(crate) static RAYS: [Rays; 64] = {
    let mut table = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (index, axis) = (entry / 4, entry % 4);
        let (from, direction) =
            (Bitboard::of(Square::from_index_wrapping(index)), Direction::AXES[axis]);
        table[index].rising[axis] = from.slide(direction, Bitboard::FULL).bits();
        table[index].falling[axis] = from.slide(direction.opposite(), Bitboard::FULL).bits();
        entry += 1;
    }
    table
};
