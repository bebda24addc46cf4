//! Setting a position up mark by mark.

use alloc::vec::Vec;

use engine_kit::edit::{Draft, Edit, Fault};
use engine_kit::view::PieceView;
use stones::Stones;

use crate::view::FIGURES;
use crate::{Board, Rules};

#[doc(hidden)]
impl Edit for Board {
    fn palette() -> Vec<PieceView> {
        stones::palette(FIGURES).into()
    }

    fn from_draft(draft: &Draft, rules: Rules) -> Result<Self, Vec<Fault>> {
        Self::judged(Stones::from_draft(draft), rules).map_err(|fault| Vec::from([fault]))
    }
}
