//! Our positions in the terms of `pyrrhic-rs`, which reads the tables.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use board_core::{Bitboard, Position, Square};
use pyrrhic_rs::{Color, DtzProbeValue, EngineAdapter, Piece, TBError, TableBases, WdlProbeResult};

use super::{Error, ErrorKind};
use crate::PieceKind::{self, *};
use crate::engine::tables::{EndgameTables, Verdict};
use crate::{BLACK, Board, Move, WHITE, attacks};

pub(super) struct Library {
    tables: TableBases<Attacks>,
    /// It probes distances on one thread at a time.
    ranking: Mutex<()>,
}

impl Library {
    pub(super) fn open(folders: &[PathBuf]) -> Result<Self, Error> {
        let texts = folders.iter().map(|folder| {
            let cause =
                format!("{}: the path of tables must be Unicode with no ':'", folder.display());
            let text = folder.to_str().filter(|text| !text.contains(':'));
            text.ok_or(Error::new(ErrorKind::Unavailable, cause))
        });
        match TableBases::new(texts.collect::<Result<Vec<_>, _>>()?.join(":")) {
            Ok(tables) => Ok(Self { tables, ranking: Mutex::new(()) }),
            Err(TBError::AlreadyInitialized) => {
                Err(Error::new(ErrorKind::Unavailable, "other Syzygy tables are still in use"))
            }
            Err(_) => Err(Error::new(ErrorKind::Missing, "no Syzygy table has its usual name")),
        }
    }
}

impl EndgameTables for Library {
    fn most_pieces(&self) -> usize {
        self.tables.max_pieces() as usize
    }

    fn verdict(&self, board: &Board) -> Option<Verdict> {
        let ([white, black, k, q, r, b, n, p], en_passant, is_whites_turn) = spelled(board);
        let found =
            self.tables.probe_wdl(white, black, k, q, r, b, n, p, en_passant, is_whites_turn);
        found.ok().map(verdict)
    }

    fn rank_moves(&self, board: &Board, add: &mut dyn FnMut(Move, Verdict, u16)) {
        let ([white, black, k, q, r, b, n, p], en_passant, is_whites_turn) = spelled(board);
        let (_turn, clock) =
            (self.ranking.lock().unwrap_or_else(PoisonError::into_inner), board.halfmove_clock());
        let found = self.tables.probe_root(
            white,
            black,
            k,
            q,
            r,
            b,
            n,
            p,
            clock,
            en_passant,
            is_whites_turn,
        );
        for value in found.iter().flat_map(|found| &found.moves[..found.num_moves]) {
            let DtzProbeValue::DtzResult(ranked) = value else { continue };
            let wanted = (ranked.from_square, ranked.to_square, promotion(ranked.promotion));
            let is_it = |mv: &Move| (mv.from() as u8, mv.to() as u8, mv.promotion()) == wanted;
            if let Some(mv) = board.legal_moves().find(is_it) {
                add(mv, verdict(ranked.wdl), ranked.dtz);
            }
        }
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").finish_non_exhaustive()
    }
}

fn spelled(board: &Board) -> ([u64; 8], u32, bool) {
    let [white, black] = [WHITE, BLACK].map(|side| board.occupied_by(side).bits());
    let [k, q, r, b, n, p] =
        [King, Queen, Rook, Bishop, Knight, Pawn].map(|kind| board.placement.kind(kind).bits());
    let en_passant = board.en_passant.map_or(0, |square| square as u32);
    ([white, black, k, q, r, b, n, p], en_passant, board.turn() == WHITE)
}

fn verdict(found: WdlProbeResult) -> Verdict {
    match found {
        WdlProbeResult::Loss => Verdict::Loss,
        WdlProbeResult::BlessedLoss => Verdict::BlessedLoss,
        WdlProbeResult::Draw => Verdict::Draw,
        WdlProbeResult::CursedWin => Verdict::CursedWin,
        WdlProbeResult::Win => Verdict::Win,
    }
}

fn promotion(piece: Piece) -> Option<PieceKind> {
    match piece {
        Piece::Queen => Some(Queen),
        Piece::Rook => Some(Rook),
        Piece::Bishop => Some(Bishop),
        Piece::Knight => Some(Knight),
        Piece::Pawn | Piece::King => None,
    }
}

#[derive(Clone)]
struct Attacks;

fn at(square: u64) -> Square {
    Square::from_index_wrapping(square as usize)
}

impl EngineAdapter for Attacks {
    fn pawn_attacks(color: Color, square: u64) -> u64 {
        attacks::pawn(if color == Color::White { WHITE } else { BLACK }, at(square)).bits()
    }

    fn knight_attacks(square: u64) -> u64 {
        attacks::knight(at(square)).bits()
    }

    fn bishop_attacks(square: u64, occupied: u64) -> u64 {
        attacks::bishop(at(square), Bitboard::from_bits(occupied)).bits()
    }

    fn rook_attacks(square: u64, occupied: u64) -> u64 {
        attacks::rook(at(square), Bitboard::from_bits(occupied)).bits()
    }

    fn queen_attacks(square: u64, occupied: u64) -> u64 {
        attacks::queen(at(square), Bitboard::from_bits(occupied)).bits()
    }

    fn king_attacks(square: u64) -> u64 {
        attacks::king(at(square)).bits()
    }
}
