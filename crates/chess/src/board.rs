use core::fmt;
use core::str::FromStr;

use board_core::{Bitboard, Player, Position, SetupError, Square};

use crate::castling::Rights;
use crate::placement::Placement;
use crate::polyglot::Skipped;
use crate::{BLACK, Move, Piece, PieceKind, Rules, WHITE, Wing, attacks};

/// A chess position. Its moves are listed, read and played through the [`Position`] trait.
///
/// ```
/// use chess::{Board, Position, Square, WHITE};
///
/// let mut board: Board = "4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1".parse()?;
/// assert_eq!(board.pinned(WHITE).first(), Some(Square::E2));
/// let refusal = board.parse_move("Nf4").unwrap_err();
/// assert_eq!(refusal.to_string(), "that leaves your king in check from e8");
/// board.play(board.parse_move("Nc3")?)?;
/// assert_eq!(board.to_string(), "4r1k1/8/8/8/8/2N5/4N3/4K3 b - - 1 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Position text
///
/// A board is written as FEN, with X-FEN castling rights, and with an en-passant square only if
/// the capture is legal. On reading, the fields after the side to move may be left out and
/// Shredder-FEN is accepted. A castling right without its king or rook is dropped, and so is an
/// en-passant square that can't be used.
///
/// Each side needs one king, and may have up to 16 pieces, 8 of them pawns. A pawn on the first
/// or last rank is refused, as is a check on the side not to move, or one that no move could give.
///
/// A text that is plainly Chess960 gives a Chess960 board even under the standard rules: one whose
/// rights name a file (`HFhf`) and don't fit orthodox castling, or one with two full, shuffled home
/// rows and `KQkq`. [`Position::rules`] tells. Any other Chess960 text needs its [`Rules`].
///
/// # Move text
///
/// Moves are written in SAN. These forms are read too:
///
/// | Form | Examples |
/// |---|---|
/// | Squares | `e2e4`, `E2 E4`, `e2-e4`, `A2 to A4`, `Ng1-f3`, `e7e8q` |
/// | Castling | `0-0`, `o-o-o`, `e1g1`, the king onto its rook as in `e1h1` |
/// | Loose SAN | `nf3`, `♘f3`, `Ngf3`, `ed5`, `e8Q`, `e8=q`, `exd6 e.p.`, `Nf3!?` |
///
/// `Bxc3` is a bishop's move. `bxc3` is a pawn's, unless no pawn stands ready for it. Marks of
/// capture and check are not verified. A promotion must name its piece. A text that is another move
/// in another language, as `Dxe5` or `Pf3` may be, is refused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) placement: Placement,
    /// Plies since White's first move, which also tells whose turn it is.
    pub(crate) ply: u32,
    pub(crate) rights: Rights,
    pub(crate) halfmove_clock: u16,
    /// Set only if the capture is legal.
    pub(crate) en_passant: Option<Square>,
    pub(crate) skipped: Skipped,
    pub(crate) rules: Rules,
}

impl Board {
    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.piece_at(square)
    }

    /// Every piece and its square, by ranks from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let board = *self;
        self.occupied().iter().filter_map(move |square| Some((square, board.piece_at(square)?)))
    }

    /// How many of this piece there are.
    pub fn piece_count(&self, piece: Piece) -> usize {
        self.squares_of(piece.owner, piece.kind).len()
    }

    /// The squares of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.placement.occupied()
    }

    /// The squares of one side's pieces.
    #[inline(always)]
    pub fn occupied_by(&self, owner: Player) -> Bitboard {
        self.placement.side(owner)
    }

    /// The squares of one side's pieces of one kind.
    #[inline(always)]
    pub fn squares_of(&self, owner: Player, kind: PieceKind) -> Bitboard {
        self.placement.kind(kind) & self.placement.side(owner)
    }

    /// The square of one side's king.
    #[inline(always)]
    pub fn king(&self, owner: Player) -> Square {
        self.placement.king(owner)
    }

    /// The squares attacked by the piece on `square`, pinned or not.
    #[inline]
    pub fn attacks_from(&self, square: Square) -> Bitboard {
        let attacks = |piece| attacks::of(piece, square, self.occupied());
        self.piece_at(square).map_or(Bitboard::EMPTY, attacks)
    }

    /// One side's pieces that attack `square`, pinned or not.
    #[inline(always)]
    pub fn attackers(&self, square: Square, owner: Player) -> Bitboard {
        self.placement.attackers(square, self.occupied()) & self.occupied_by(owner)
    }

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.mover()), !self.mover())
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the side to move is in check and has no move.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the side to move is not in check and has no move.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_moves() == 0
    }

    /// Whether the kings are alone, or with one knight, or with bishops all on one colour.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        let pieces = &self.placement;
        if !(pieces.kind(PieceKind::Pawn) | pieces.straight_sliders()).is_empty() {
            return false;
        }
        let bishops = pieces.kind(PieceKind::Bishop);
        let one_colour =
            !bishops.intersects(Bitboard::DARK) || !bishops.intersects(!Bitboard::DARK);
        self.occupied().len() <= 3 || (one_colour && pieces.kind(PieceKind::Knight).is_empty())
    }

    /// One side's pieces that alone shield their king from a bishop, rook or queen.
    #[inline]
    pub fn pinned(&self, owner: Player) -> Bitboard {
        self.placement.checks_and_pins(owner).1
    }

    /// The rook with which a side keeps the right to castle, whether or not it can do so now.
    #[inline]
    pub fn castling_rook(&self, owner: Player, wing: Wing) -> Option<Square> {
        self.rights.rooks(owner).iter().find(|&rook| Wing::of(rook, self.king(owner)) == wing)
    }

    /// The square on which a pawn can legally capture en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.into()
    }

    /// The number of the current move, which starts at 1 and rises after Black's turn.
    #[inline(always)]
    pub fn fullmove_number(&self) -> u32 {
        self.ply / 2 + 1
    }

    /// The piece that a legal move takes.
    #[inline(always)]
    pub fn captured_by(&self, mv: Move) -> Option<PieceKind> {
        self.placement.kind_at(mv.victim_square()).filter(|_| mv.castling().is_none())
    }

    /// These pieces, whatever is wrong with them, with no rights and a new halfmove clock.
    pub(crate) fn unchecked(placement: Placement, ply: u32, rules: Rules) -> Self {
        let (rights, skipped) = (Rights::empty(), Skipped(None));
        Self { placement, ply, rights, halfmove_clock: 0, en_passant: None, skipped, rules }
    }

    #[inline(always)]
    pub(crate) const fn mover(&self) -> Player {
        if self.ply.is_multiple_of(2) { WHITE } else { BLACK }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::start(Rules::default())
    }
}

impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::parse(text, Rules::default())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}, {:?})", self.rules.variant())
    }
}

#[cfg(test)]
mod tests {
    use board_core::Square::*;

    use super::*;
    use crate::testing::board;

    #[test]
    fn only_a_lone_shield_is_pinned() {
        let board = board("k3r3/8/8/b3p3/7q/2P1N1P1/5P2/r1B1K3 w");
        assert_eq!(Vec::from_iter(board.pinned(WHITE)), [C1, C3]);
        assert_eq!(board.pinned(BLACK), Bitboard::EMPTY);
    }

    #[test]
    fn attackers_and_attacks_agree() {
        let board = board("4k3/8/8/8/1b6/5n2/4P3/4K2R w K");
        assert_eq!(Vec::from_iter(board.checkers()), [F3, B4]);
        for (from, to) in board.occupied().iter().flat_map(|from| Square::ALL.map(|to| (from, to)))
        {
            let owner = board.piece_at(from).unwrap().owner;
            assert_eq!(
                board.attacks_from(from).contains(to),
                board.attackers(to, owner).contains(from)
            );
        }
    }
}
