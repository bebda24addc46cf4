use alloc::vec::Vec;

use crate::flying::draws::Counts;
use crate::{Board, Cell, Fault, FaultKind, Grid, Piece, Pieces, Player, Position, Rules, Square};

/// A position in the making. It needs a piece, and none on a light square.
///
/// It goes by cells, which [`Rules::cell_of`] gives for the numbers.
///
/// ```
/// use checkers::{BLACK, Cell, Piece, Rules, Setup, WHITE};
///
/// let [c3, d3, f6]: [Cell; 3] = ["c3".parse()?, "d3".parse()?, "f6".parse()?];
/// let mut setup = Setup::empty(Rules::default());
/// setup.put(c3, Piece::king(BLACK)).put(d3, Piece::man(BLACK)).put(f6, Piece::man(WHITE));
/// assert_eq!(setup.build().unwrap_err().faults()[0].cells, [d3]);
/// setup.remove(d3);
/// assert_eq!(setup.build()?.to_string(), "B:W22:BK11");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Setup = board_core::Setup<Board>;

/// What a position holds besides its pieces and the turn. A count that doesn't apply is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extras {
    /// As [`Board::quiet_plies`].
    pub quiet_plies: u16,
    /// Where kings fly, the plies played in an ending that has a limit of its own.
    pub ending_plies: u8,
    /// The plies for which a lone king has held the long diagonal against three pieces, on 8x8.
    pub diagonal_plies: u8,
}

impl Pieces for Board {
    type Piece = Piece;
    type Extras = Extras;

    const PIECES: &[Piece] = &[
        Piece::man(Player::First),
        Piece::king(Player::First),
        Piece::man(Player::Second),
        Piece::king(Player::Second),
    ];

    fn owner(piece: Piece) -> Player {
        piece.owner
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.rules().grid()
    }

    fn piece_on(&self, cell: Cell) -> Option<Piece> {
        self.piece_at(self.rules().square_at(cell)?)
    }

    fn extras(&self) -> Extras {
        Extras {
            quiet_plies: self.quiet_plies().try_into().unwrap_or(u16::MAX),
            ending_plies: self.counts.ending,
            diagonal_plies: self.counts.diagonal,
        }
    }

    fn assemble(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let (mut pieces, mut faults) = (Vec::new(), Vec::new());
        for (cell, piece) in setup.pieces() {
            match dark_square(cell, setup.rules) {
                Ok(square) => pieces.push((square, piece)),
                Err(fault) => faults.push(fault),
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        match Self::from_pieces(pieces, setup.turn, setup.rules) {
            Ok(mut board) => {
                let Extras { quiet_plies, ending_plies: ending, diagonal_plies: diagonal } =
                    setup.extras;
                board.counts = Counts { ending, diagonal }.running_in(&board);
                Ok(board.with_quiet_plies(quiet_plies.into()))
            }
            Err(error) => Err(Vec::from([Fault::new(FaultKind::Missing, None::<Cell>, error)])),
        }
    }
}

/// The square on a cell of the board, if a piece can stand there.
pub(crate) fn dark_square(cell: Cell, rules: Rules) -> Result<Square, Fault> {
    rules.square_at(cell).ok_or_else(|| {
        let text = format_args!("{cell} is a light square, and pieces keep to the dark ones");
        Fault::new(FaultKind::Misplaced, [cell], text)
    })
}
