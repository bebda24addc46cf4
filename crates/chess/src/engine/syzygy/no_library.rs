//! For the systems on which `pyrrhic-rs` doesn't compile, since their C `char` has no sign.

use std::path::PathBuf;

use super::{Error, ErrorKind};
use crate::engine::tables::{EndgameTables, Verdict};
use crate::{Board, Move};

#[derive(Debug)]
pub(super) enum Library {}

impl Library {
    pub(super) fn open(_: &[PathBuf]) -> Result<Self, Error> {
        Err(Error::new(ErrorKind::Unavailable, "Syzygy tables need an x86-64 or Apple processor"))
    }
}

impl EndgameTables for Library {
    fn most_pieces(&self) -> usize {
        match *self {}
    }

    fn verdict(&self, _: &Board) -> Option<Verdict> {
        match *self {}
    }

    fn rank_moves(&self, _: &Board, _: &mut dyn FnMut(Move, Verdict, u16)) {
        match *self {}
    }
}
