use alloc::vec::Vec;

use crate::PieceKind::King;
use crate::castling::Rights;
use crate::fen::{MAX_MOVE_NUMBER, rights, validate};
use crate::placement::Placement;
use crate::{BLACK, Bitboard, Board, Cell, Fault, FaultKind, Grid, Piece, PieceKind, Pieces};
use crate::{Player, Square, WHITE, Wing};

/// A position in the making. It has to obey the same limits as [a FEN](Board#position-text), but
/// a right that doesn't fit the pieces is a fault here, and is not dropped.
///
/// ```
/// use chess::{Board, FaultKind, Setup, Square};
///
/// let mut setup = Setup::of(&Board::default());
/// setup.remove(Square::A1);
/// let error = setup.build().unwrap_err();
/// assert_eq!(error.to_string(), "no rook can castle from a1");
/// assert_eq!(error.faults()[0].kind, FaultKind::Extras);
/// assert_eq!(error.faults()[0].cells, [Square::A1.cell()]);
///
/// setup.extras.castling.remove(Square::A1);
/// let odds = setup.build()?;
/// assert_eq!(odds.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
/// # Ok::<(), chess::SetupError>(())
/// ```
pub type Setup = board_core::Setup<Board>;

/// What a position holds besides its pieces and the turn. The default is no right, at move 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extras {
    /// The squares of the rooks that may still castle.
    pub castling: Bitboard,
    /// The square that a pawn has just skipped. No capture need be possible there.
    pub en_passant: Option<Square>,
    /// As [`Board::halfmove_clock`].
    pub halfmove_clock: u16,
    /// As [`Board::fullmove_number`].
    pub fullmove_number: u32,
}

impl Default for Extras {
    fn default() -> Self {
        Self { castling: Bitboard::EMPTY, en_passant: None, halfmove_clock: 0, fullmove_number: 1 }
    }
}

impl Pieces for Board {
    type Piece = Piece;
    type Extras = Extras;

    const PIECES: &[Piece] = &{
        let (mut pieces, mut index) = ([Piece { owner: WHITE, kind: King }; 12], 0);
        while index < pieces.len() {
            pieces[index] =
                Piece { owner: Player::ALL[index / 6], kind: PieceKind::ALL[index % 6] };
            index += 1;
        }
        pieces
    };

    fn owner(piece: Piece) -> Player {
        piece.owner
    }

    #[inline]
    fn grid(&self) -> Grid {
        Grid::EIGHT_BY_EIGHT
    }

    #[inline]
    fn piece_on(&self, cell: Cell) -> Option<Piece> {
        self.piece_at(Square::from_cell(cell)?)
    }

    fn extras(&self) -> Extras {
        Extras {
            castling: self.rights.rooks(WHITE) | self.rights.rooks(BLACK),
            en_passant: self.skipped.0,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number(),
        }
    }

    fn assemble(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let Extras { castling, en_passant, halfmove_clock, fullmove_number } = setup.extras;
        let mut board = Self { halfmove_clock, rights: Rights::on(castling), ..unchecked(setup) };
        let mut faults = validate::faults(&board);
        check_castling(&board, castling, &mut faults);
        if let Some(square) = en_passant.filter(|&it| !validate::may_have_been_skipped(&board, it))
        {
            let text = format_args!("no pawn can just have skipped {square}");
            faults.push(Fault::new(FaultKind::Extras, [square], text));
        }
        if !(1..=MAX_MOVE_NUMBER).contains(&fullmove_number) {
            let text = format_args!("the move number must be 1 to {MAX_MOVE_NUMBER}");
            faults.push(Fault::new(FaultKind::Extras, Bitboard::EMPTY, text));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        board.ply += 2 * (fullmove_number - 1);
        if let Some(skipped) = en_passant {
            board.offer_en_passant(skipped);
        }
        Ok(board)
    }
}

/// The pieces and the turn, whatever is wrong with them.
pub(crate) fn unchecked(setup: &Setup) -> Board {
    let mut placement = Placement::default();
    for square in Square::ALL {
        if let Some(piece) = setup.piece_on(square) {
            placement.put(piece, square);
        }
    }
    Board::unchecked(placement, setup.turn.index() as u32, setup.rules)
}

/// For each wing of each side that has one king, the rooks that stand where they could castle.
pub(crate) fn possible_rooks(board: &Board) -> impl Iterator<Item = (Player, Wing, Bitboard)> {
    let owners = Player::ALL.into_iter().filter(|&owner| board.squares_of(owner, King).len() == 1);
    owners.flat_map(|owner| {
        Wing::ALL.map(|wing| (owner, wing, rights::possible_rooks(board, owner, wing)))
    })
}

fn check_castling(board: &Board, mut castling: Bitboard, faults: &mut Vec<Fault>) {
    for (_, _, rooks) in possible_rooks(board) {
        if (castling & rooks).len() > 1 {
            let text = "only one rook can castle on each wing";
            faults.push(Fault::new(FaultKind::Extras, castling & rooks, text));
        }
        castling &= !rooks;
    }
    for square in castling {
        let text = format_args!("no rook can castle from {square}");
        faults.push(Fault::new(FaultKind::Extras, [square], text));
    }
}
