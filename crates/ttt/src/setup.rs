use alloc::vec::Vec;

use stones::Stones;

use crate::{Board, Cell, Fault, Grid, Pieces, Player};

/// A position in the making. Any marks on the board will do, unless both sides have a line.
///
/// ```
/// use ttt::{Cell, O, Rules, Setup, X};
///
/// let mut setup = Setup::empty(Rules::default());
/// setup.put(Cell::new(1, 1), X).put(Cell::new(3, 0), O);
/// assert_eq!(setup.build().unwrap_err().to_string(), "d1 is off the board");
/// setup.rules = "4x3 3-in-a-row".parse()?;
/// assert_eq!(setup.build()?.to_string(), "..../.X../...O X");
/// # Ok::<(), ttt::SetupError>(())
/// ```
pub type Setup = board_core::Setup<Board>;

impl Pieces for Board {
    type Piece = Player;
    type Extras = ();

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

    fn assemble(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let stones = Stones::with(setup.grid(), setup.pieces(), setup.turn);
        Self::judged(stones, setup.rules).map_err(|fault| Vec::from([fault]))
    }
}
