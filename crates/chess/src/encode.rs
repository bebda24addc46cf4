use crate::PieceKind::{Knight, Queen};
use crate::castling::Rights;
use crate::placement::Placement;
use crate::polyglot::Skipped;
use crate::{Board, Encode, Move, Piece, Pieces, Symmetry};

const PAIRS: usize = 64 * 64;
/// For each side, file and way ahead, three pieces.
const UNDERPROMOTIONS: usize = 2 * 8 * 3 * 3;

/// - **Actions:** 4,240. A move is `64 * from + to`, by [`Square::index`](crate::Square::index).
///   In castling `to` is the rook's square, so it differs from a king's step in Chess960. A
///   promotion to a knight, bishop or rook (`piece` 0, 1 or 2) is `4096 + 72 * side + 9 * file +
///   3 * way + piece`. There `side` is 0 for White, `file` is the one that the pawn leaves, and
///   `way` is 0 towards the a-file, 1 straight on and 2 towards the h-file.
/// - **Planes:** 16. Six for White's pieces from pawn to king, six for Black's, the turn, the rooks
///   that may castle, the square of a legal capture en passant, and the halfmove clock divided by 100.
/// - **Images:** 2, the other with the rows mirrored and the sides swapped. Once nobody may castle,
///   the columns can be mirrored too, which makes 4. An image keeps the number of the move.
impl Encode for Board {
    const EXTRA_PLANES: usize = 3;

    fn action_count(&self) -> usize {
        PAIRS + UNDERPROMOTIONS
    }

    #[inline]
    fn action(&self, mv: Move) -> usize {
        let Some(kind) = mv.promotion().filter(|&kind| kind != Queen) else {
            return 64 * mv.from.index() + mv.target.index();
        };
        let (side, file) = (usize::from(mv.target.row() == 0), usize::from(mv.from.column()));
        let way = usize::from(mv.target.column()) + 1 - file;
        PAIRS + 72 * side + 9 * file + 3 * way + (kind.index() - Knight.index())
    }

    fn observe_extras(&self, planes: &mut [f32]) {
        for rook in self.extras().castling {
            planes[rook.index()] = 1.0;
        }
        if let Some(square) = self.en_passant {
            planes[64 + square.index()] = 1.0;
        }
        planes[128..].fill(f32::from(self.halfmove_clock) / 100.0);
    }

    fn image(&self, symmetry: Symmetry) -> Option<Self> {
        let always = [Symmetry::IDENTITY, Symmetry::MIRROR_ROWS.swapping_sides()];
        let without_rights = [Symmetry::MIRROR_COLUMNS, Symmetry::HALF_TURN.swapping_sides()];
        let applies = always.contains(&symmetry)
            || (self.rights.is_empty() && without_rights.contains(&symmetry));
        if !applies {
            return None;
        }
        let mut placement = Placement::default();
        for (square, piece) in self.pieces() {
            let owner = symmetry.player(piece.owner);
            placement.put(Piece { owner, ..piece }, symmetry.square(square));
        }
        Some(Self {
            placement,
            ply: self.ply ^ u32::from(symmetry.swaps_sides()),
            rights: Rights::on(symmetry.squares(self.extras().castling)),
            en_passant: self.en_passant.map(|square| symmetry.square(square)),
            skipped: Skipped(self.skipped.0.map(|square| symmetry.square(square))),
            ..*self
        })
    }

    fn move_image(&self, mv: Move, symmetry: Symmetry) -> Move {
        Move { from: symmetry.square(mv.from), target: symmetry.square(mv.target), ..mv }
    }
}
