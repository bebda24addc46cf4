//! Moves as text.

mod clean;
mod foreign;
mod loose;
mod san;
mod uci;
pub(crate) mod usual;

use board_core::MoveError;
pub(crate) use san::san;

use crate::{Board, Move};

#[inline(always)]
pub(crate) fn read(board: &Board, text: &str) -> Result<Move, MoveError> {
    usual::read(board, text.as_bytes()).map_or_else(|| read_any(board, text), Ok)
}

fn read_any(board: &Board, text: &str) -> Result<Move, MoveError> {
    match clean::read(text.as_bytes()).and_then(|request| board.select(request)) {
        // P is a knight in Dutch.
        Some(mv) if !text.starts_with('P') => Ok(mv),
        _ => loose::read(board, text),
    }
}

#[cfg(test)]
mod tests {
    use board_core::{MoveErrorKind, Position};
    use proptest::prelude::*;

    use crate::testing::{STANDARD_POSITIONS, board, random_game, read, seeded};

    const START: &str = STANDARD_POSITIONS[0];
    const SPECIAL: &str = "1n6/P5k1/8/3pP3/8/8/8/R3K2R w KQ d6";
    const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2p5/1P1B4/1N2K3 w";

    #[test]
    fn loose_forms_are_read() {
        for (fen, san, forms) in [
            (START, "e4", "e2e4|E2 E4|e2-e4|E4|Pe4|pe2e4|♙e4| e4!? |e2–e4"),
            (START, "a4", "A2 to A4|a2 TO a4"),
            (START, "b4", "B4|B2B4|B2-B4|b2b4"),
            (START, "Nf3", "nf3|NF3|♘f3|♞f3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|Nf3+|Nf3??"),
            (SPECIAL, "O-O", "0-0|o-o|OO|e1g1|e1h1|Ke1-g1|0-0+!"),
            (SPECIAL, "O-O-O", "0-0-0|e1c1|E1 A1"),
            (SPECIAL, "exd6", "ed6|exd6 e.p.|exd6e.p.+|e5xd6ep|e5:d6|xd6"),
            (SPECIAL, "a8=Q", "a8Q|a8=q|a7a8q|a8(Q)|A8/Q|a8=♕"),
            (SPECIAL, "axb8=B", "ab8b|a7b8b|AXB8=B"),
            (PAWN_OR_BISHOP, "bxc3", "bxc3|bc3|b2c3|B2xC3"),
            (PAWN_OR_BISHOP, "Bxc3", "Bxc3|Bc3|Bxc3!|♗xc3|bd2c3|Bdxc3|B2c3"),
            (PAWN_OR_BISHOP, "Nxc3", "b1c3|B1C3|B1c3|b1xc3"),
            (PAWN_OR_BISHOP, "Be3", "be3|BE3"),
        ] {
            for form in forms.split('|') {
                assert_eq!(read(fen, form).as_deref(), Ok(san), "{form}");
            }
        }
    }

    #[test]
    fn a_doubtful_b_is_never_guessed() {
        let kind = |fen, text| read(fen, text).unwrap_err().kind();
        assert_eq!(kind(PAWN_OR_BISHOP, "BXC3"), MoveErrorKind::Ambiguous);
        // The pawn is pinned, the bishop is missing, the knight is missing.
        assert_eq!(kind("1r2k3/8/8/8/8/2p5/1P1B4/1K6 w", "bxc3"), MoveErrorKind::Check);
        assert_eq!(kind("4k3/8/8/8/8/2p5/1P6/4K3 w", "Bxc3"), MoveErrorKind::NoPiece);
        assert_eq!(kind("4k3/8/8/8/8/8/8/K3B3 w", "b1c3"), MoveErrorKind::NoPiece);
    }

    #[test]
    fn another_languages_letter_is_named_and_never_misread() {
        use MoveErrorKind::{Ambiguous, NoPiece};
        // A pawn and a piece can each take on e5 and on b5.
        let captures = "4k3/8/8/1p2p3/P1PP1P2/2N3B1/4Q3/4K3 w";
        let bishop_takes = "4k3/8/8/4p3/5P2/2B5/8/4K3 w";
        for (fen, texts, kind) in [
            (START, "Ff4 ff4 Cc3 Cf3 Dd4 Aa3 Hh3 Gg3 Sf3 Lc4 Te1 Кf3 Фd4 Pg1f3", NoPiece),
            (START, "Pf3 pc3", Ambiguous),
            (captures, "Dxe5 De5 DXE5 Cxb5 Cb5 Axb5", Ambiguous),
            (bishop_takes, "Fxe5 Fe5+ F:e5", Ambiguous),
            (SPECIAL, "a8=D a8T axb8=C+", NoPiece),
        ] {
            for text in texts.split(' ') {
                let error = read(fen, text).unwrap_err();
                assert!(error.kind() == kind && error.to_string().contains("letter"), "{text}");
            }
        }
        // No bishop reaches e5 here, so the capital can only be the file's.
        assert_eq!(read(captures, "Fxe5").as_deref(), Ok("fxe5"));
        assert_eq!(read("4k3/8/8/8/1P6/8/8/4KB2 w", "bb5").as_deref(), Ok("Bb5+"));
    }

    #[test]
    fn san_says_no_more_than_it_must() {
        let queens = "6k1/8/8/8/Q6Q/8/8/K6Q w";
        for (fen, squares, san) in [
            (queens, "a4e4", "Qae4"),
            (queens, "h1e4", "Q1e4"),
            (queens, "h4e4", "Qh4e4"),
            (queens, "a4e8", "Qe8+"),
            ("4r1k1/8/8/8/8/8/4N3/1N2K3 w", "b1c3", "Nc3"),
            ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"),
            ("5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"),
        ] {
            assert_eq!(read(fen, squares).as_deref(), Ok(san));
        }
    }

    #[test]
    fn uci_castles_as_the_variant_does() {
        for (fen, uci) in
            [("4k3/8/8/8/8/8/8/4K2R w K", "e1g1"), ("4k3/8/8/8/8/8/8/5K1R w H", "f1h1")]
        {
            let board = board(fen);
            assert_eq!(board.uci_text(board.parse_move("O-O").unwrap()), uci);
        }
        assert_eq!(read("4k3/8/8/8/8/8/8/5K1R w H", "f1g1").as_deref(), Ok("Kg1"));
        for text in ["e4", "Nf3", "e2xe4", "Pe2e4", ""] {
            assert_eq!(board(START).parse_uci(text).unwrap_err().kind(), MoveErrorKind::Syntax);
        }
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn every_written_form_is_read_back(game in random_game()) {
            for board in game {
                for mv in board.legal_moves() {
                    prop_assert_eq!(board.parse_move(&board.move_text(mv)), Ok(mv));
                    prop_assert_eq!(board.parse_uci(&board.uci_text(mv)), Ok(mv));
                    prop_assert_eq!(board.parse_move(&mv.to_string().to_uppercase()), Ok(mv));
                }
            }
        }

        #[test]
        fn any_text_gives_a_legal_move_or_a_refusal(
            game in random_game(),
            texts in prop::collection::vec(prop::collection::vec(prop::sample::select(Vec::from_iter("abeghBKNQOx=-0124789+. é♘".chars())), 0..7), 200),
        ) {
            for (board, text) in game.iter().cycle().zip(texts) {
                match board.parse_move(&String::from_iter(text)) {
                    Ok(mv) => prop_assert!(board.legal_moves().any(|legal| legal == mv)),
                    Err(refusal) => prop_assert!(!refusal.to_string().is_empty()),
                }
            }
        }
    }
}
