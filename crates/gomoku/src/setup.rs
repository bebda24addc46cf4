use alloc::vec::Vec;

use stones::Stones;

use crate::{Board, Cell, Fault, FaultKind, Grid, Pieces, Player, Variant};

/// A position in the making. Any stones on the board will do, unless both sides have a five.
///
/// It holds no foul that the stones don't prove.
///
/// ```
/// use gomoku::{BLACK, Cell, Outcome, Position, Setup, WHITE};
///
/// let mut setup = Setup::empty("renju 15x15".parse()?);
/// for column in 3..9 {
///     setup.put(Cell::new(column, 7), BLACK);
/// }
/// assert_eq!(setup.build()?.outcome(), Some(Outcome::Win(WHITE)));
/// # Ok::<(), gomoku::SetupError>(())
/// ```
pub type Setup = board_core::Setup<Board>;

/// What a position holds besides its stones and the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extras {
    /// In renju, the passes since the last stone, up to two.
    pub passes: u8,
}

impl Pieces for Board {
    type Piece = Player;
    type Extras = Extras;

    const PIECES: &[Player] = &Player::ALL;

    fn owner(piece: Player) -> Player {
        piece
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.stones.grid()
    }

    #[inline]
    fn piece_on(&self, cell: Cell) -> Option<Player> {
        self.stones.at(cell)
    }

    fn extras(&self) -> Extras {
        Extras { passes: self.passes }
    }

    fn assemble(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let (variant, passes) = (setup.rules.variant, setup.extras.passes);
        let judged = Self::judged(Stones::with(setup.grid(), setup.pieces(), setup.turn), variant);
        let bad_passes = (passes > if variant == Variant::Renju { 2 } else { 0 }).then(|| {
            Fault::new(FaultKind::Extras, None::<Cell>, "only renju has passes, and at most two")
        });
        match (judged, bad_passes) {
            (Ok(mut board), None) => {
                board.passes = passes;
                Ok(board)
            }
            (judged, bad_passes) => Err(judged.err().into_iter().chain(bad_passes).collect()),
        }
    }
}
