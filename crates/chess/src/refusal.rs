//! Why a move is illegal, in the player's terms.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::MoveErrorKind::{self, *};
use board_core::{Bitboard, MoveError, Position, Square};

use crate::PieceKind::{self, *};
use crate::castling::CastlingPath;
use crate::legality::{PieceMove, Request};
use crate::{Board, Move, Piece, Wing, attacks, side};

type Reason = (MoveErrorKind, String);

impl Board {
    /// The refusal of a move that is not legal here.
    #[cold]
    pub(crate) fn refuse_move(&self, mv: Move) -> MoveError {
        let (kind, from) = (Some(mv.piece()), mv.from.into());
        let piece_move = PieceMove { kind, from, to: mv.target, promotion: mv.promotion() };
        let request = mv.castling().map_or(Request::PieceMove(piece_move), Request::Castle);
        self.grant(request).err().unwrap_or_else(|| {
            MoveError::new(Unreachable, format_args!("that {mv} belongs to another position"))
        })
    }

    /// The refusal of a request that doesn't fit exactly one legal move.
    #[cold]
    pub(crate) fn refuse(&self, request: Request) -> MoveError {
        if self.count_moves() == 0 {
            return MoveError::game_over();
        }
        let (kind, message) = match request {
            Request::Castle(wing) => self.against_castling(wing),
            Request::PieceMove(piece_move) => self.against_piece_move(&piece_move),
        };
        MoveError::new(kind, message)
    }

    fn against_castling(&self, wing: Wing) -> Reason {
        let (mover, king) = (self.mover(), self.king(self.mover()));
        let Some(rook) = self.castling_rook(mover, wing) else {
            let (side, wing) = (side::name(mover), wing.name());
            return (Forbidden, format!("{side} has lost the right to castle {wing}"));
        };
        if self.is_check() {
            return (Check, "you can't castle out of check".into());
        }
        if let Some(square) =
            (CastlingPath::new(king, rook).must_be_empty & self.occupied()).first()
        {
            return (Occupied, format!("castling is blocked by {}", self.describe(square)));
        }
        match self.castling_hazard(king, rook) {
            Some((square, enemy)) if square != wing.king_landing(king) => (
                Check,
                format!("you can't castle through check: {square} is attacked from {enemy}"),
            ),
            _ => (Check, "you can't castle into check".into()),
        }
    }

    fn against_piece_move(&self, piece_move: &PieceMove) -> Reason {
        let (mover, to) = (self.mover(), piece_move.to);
        let kind = self.moving_kind(piece_move).unwrap_or(Pawn);
        let pieces = self.squares_of(mover, kind) & piece_move.from;
        if pieces.is_empty() {
            return (NoPiece, self.absence(kind, piece_move));
        }
        if let Some(wing) = self.castling_meant(piece_move) {
            return self.against_castling(wing);
        }
        if self.occupied_by(mover).contains(to) {
            let own = self.placement.kind_at(to).unwrap_or(kind);
            return (Occupied, format!("your own {own} is on {to}"));
        }
        let able = self.origins(kind, to) & piece_move.from;
        if able.is_empty() {
            return self.out_of_reach(kind, pieces, to);
        }
        let promotes = kind == Pawn && side::END_ROWS.contains(to);
        let moves =
            able.iter().filter_map(|from| self.compose(kind, from, to, promotes.then_some(Queen)));
        let (legal, exposing): (Vec<_>, Vec<_>) = moves.partition(|&mv| self.is_legal(mv));
        match (&legal[..], &exposing[..], piece_move.promotion) {
            ([], &[mv, ..], _) => (Check, self.exposure(mv)),
            (_, _, Some(_)) if !promotes => {
                (Forbidden, "only a pawn that reaches the last rank is promoted".into())
            }
            (_, _, Some(kind @ (Pawn | King))) => {
                (Forbidden, format!("a pawn can't become a {kind}"))
            }
            (&[mv], _, _) => {
                let example = self.move_text(mv);
                (
                    Ambiguous,
                    format!("a promotion must name its piece (Q, R, B or N), as in {example}"),
                )
            }
            _ => {
                let choices: Vec<_> = legal.iter().map(|&mv| self.move_text(mv)).collect();
                (Ambiguous, format!("that is ambiguous: it could be {}", choices.join(" or ")))
            }
        }
    }

    fn absence(&self, kind: PieceKind, piece_move: &PieceMove) -> String {
        let Some(from) = piece_move.origin() else {
            let on_column = |&column: &u8| !piece_move.from.intersects(!Bitboard::column(column));
            return match ((0..8).find(on_column), piece_move.from.first()) {
                (Some(column), _) => {
                    format!("you have no {kind} on the {}-file", char::from(b'a' + column))
                }
                (None, Some(first)) if piece_move.from == Bitboard::row(first.row()) => {
                    format!("you have no {kind} on rank {}", first.row() + 1)
                }
                _ => format!("you have no {kind} that could go to {}", piece_move.to),
            };
        };
        match self.piece_at(from) {
            None => format!("there is no piece on {from}"),
            Some(Piece { owner, .. }) if owner != self.mover() => {
                format!("{} is {}'s", self.describe(from), side::name(owner))
            }
            Some(piece) => format!("the piece on {from} is a {}, not a {kind}", piece.kind),
        }
    }

    fn out_of_reach(&self, kind: PieceKind, pieces: Bitboard, to: Square) -> Reason {
        let mover = self.mover();
        let mut on_empty_board = *self;
        on_empty_board.placement.clear(!pieces);
        if let Some(from) = on_empty_board.origins(kind, to).first() {
            let in_the_way = attacks::between(from, to)
                & self.occupied()
                & attacks::queen(from, self.occupied());
            let blocker = self.describe(in_the_way.first().unwrap_or(to));
            return (Unreachable, format!("{} is blocked by {blocker}", self.describe(from)));
        }
        if kind == Pawn && attacks::pawn(!mover, to).intersects(pieces) {
            let passed = side::advance(!mover, to.into()) & self.squares_of(!mover, Pawn);
            let message = if to.row() == side::row(mover, 5) && !passed.is_empty() {
                "en passant must follow the double step at once, and not expose your king".into()
            } else {
                format!("a pawn moves diagonally only to capture, and {to} is empty")
            };
            return (NothingCaptured, message);
        }
        match pieces.first().filter(|_| pieces.len() == 1) {
            Some(from) => (Unreachable, format!("{} can't move to {to}", self.describe(from))),
            None => (Unreachable, format!("no {kind} of yours can move to {to}")),
        }
    }

    fn exposure(&self, mv: Move) -> String {
        let squares: Vec<_> = self.checkers_after(mv).iter().map(|at| format!("{at}")).collect();
        let verb = if mv.piece() == King { "puts" } else { "leaves" };
        format!("that {verb} your king in check from {}", squares.join(" and "))
    }

    fn describe(&self, square: Square) -> String {
        match self.placement.kind_at(square) {
            Some(kind) => format!("the {kind} on {square}"),
            None => format!("{square}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{STANDARD_POSITIONS, random_game, read, seeded};

    fn assert_refusals(fen: &str, cases: &[(&str, MoveErrorKind, &str)]) {
        for &(text, kind, message) in cases {
            let refusal = read(fen, text).unwrap_err();
            assert_eq!((refusal.kind(), refusal.to_string().as_str()), (kind, message), "{text}");
        }
    }

    #[test]
    fn slips_at_the_start_each_have_their_reason() {
        assert_refusals(
            STANDARD_POSITIONS[0],
            &[
                ("hello", Syntax, "'hello' is not a move such as e4, Nf3, O-O or e2e4"),
                ("e9", OffBoard, "e9 is off the board"),
                ("Ni3", OffBoard, "i3 is off the board"),
                ("e4e5", NoPiece, "there is no piece on e4"),
                ("e7e5", NoPiece, "the pawn on e7 is Black's"),
                ("Bg1f3", NoPiece, "the piece on g1 is a knight, not a bishop"),
                ("Ncd2", NoPiece, "you have no knight on the c-file"),
                ("N3d2", NoPiece, "you have no knight on rank 3"),
                ("Nd2", Occupied, "your own pawn is on d2"),
                ("Bc4", Unreachable, "the bishop on f1 is blocked by the pawn on e2"),
                ("e5", Unreachable, "the pawn on e2 can't move to e5"),
                ("Ne4", Unreachable, "no knight of yours can move to e4"),
                (
                    "exd3",
                    NothingCaptured,
                    "a pawn moves diagonally only to capture, and d3 is empty",
                ),
                ("e4=Q", Forbidden, "only a pawn that reaches the last rank is promoted"),
                ("O-O", Occupied, "castling is blocked by the bishop on f1"),
                ("pass", MustMove, "you can't pass in chess"),
            ],
        );
    }

    #[test]
    fn the_king_is_never_left_in_check() {
        assert_refusals(
            "4k3/8/8/8/1b6/8/7P/4K2R w K",
            &[
                ("h3", Check, "that leaves your king in check from b4"),
                ("Kd2", Check, "that puts your king in check from b4"),
                ("O-O", Check, "you can't castle out of check"),
            ],
        );
        assert_refusals(
            "3rk1r1/8/8/8/8/8/8/R3K2R w KQ",
            &[
                ("O-O-O", Check, "you can't castle through check: d1 is attacked from d8"),
                ("e1g1", Check, "you can't castle into check"),
            ],
        );
    }

    #[test]
    fn special_moves_each_have_their_reason() {
        assert_refusals(
            "8/P5k1/8/3pP3/1n6/1P6/4K3/R6R w",
            &[
                ("a8", Ambiguous, "a promotion must name its piece (Q, R, B or N), as in a8=Q"),
                ("a8=K", Forbidden, "a pawn can't become a king"),
                ("Rd1", Ambiguous, "that is ambiguous: it could be Rad1 or Rhd1"),
                ("O-O", Forbidden, "White has lost the right to castle kingside"),
                ("b4", Unreachable, "the pawn on b3 is blocked by the knight on b4"),
                (
                    "exd6",
                    NothingCaptured,
                    "en passant must follow the double step at once, and not expose your king",
                ),
            ],
        );
    }

    #[test]
    fn nothing_is_accepted_after_the_end() {
        let over = ["Kg8", "nonsense"].map(|text| (text, GameOver, "the game is over"));
        assert_refusals("7k/5Q2/6K1/8/8/8/8/8 b", &over);
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn a_move_from_elsewhere_is_played_only_if_it_is_legal_here(game in random_game()) {
            for boards in game.windows(4) {
                let legal = Vec::from_iter(boards[3].legal_moves());
                for mv in boards[..3].iter().flat_map(Board::legal_moves) {
                    let mut board = boards[3];
                    let played = board.play(mv).is_ok();
                    prop_assert_eq!(played, legal.contains(&mv));
                    prop_assert_eq!(played, board != boards[3]);
                }
            }
        }
    }
}
