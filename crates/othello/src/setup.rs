use alloc::vec::Vec;

use crate::{Bitboard, Board, Cell, Fault, FaultKind, Grid, Pieces, Player, Square};

/// A position in the making. Any discs on the board will do.
///
/// ```
/// use othello::{BLACK, Board, Setup, Square, WHITE};
///
/// let mut setup = Setup::of(&Board::default());
/// setup.put(Square::A1, WHITE).put(Square::H8, WHITE);
/// let handicap = setup.build()?;
/// assert_eq!((handicap.disc_count(BLACK), handicap.disc_count(WHITE)), (2, 4));
/// # Ok::<(), othello::SetupError>(())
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
        Grid::EIGHT_BY_EIGHT
    }

    #[inline]
    fn piece_on(&self, cell: Cell) -> Option<Player> {
        self.disc_at(Square::from_cell(cell)?)
    }

    fn assemble(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let [black, white]: [Bitboard; 2] = Player::ALL.map(|player| {
            Square::ALL.into_iter().filter(|&at| setup.piece_on(at) == Some(player)).collect()
        });
        let board = Self::from_discs(black, white, setup.turn, setup.rules);
        board.map_err(|error| Vec::from([Fault::new(FaultKind::Misplaced, black & white, error)]))
    }
}
