//! Why a game ended, which goes from one format to another in PGN's `Termination` tag.

use board_core::Outcome;
use board_core::record::{Ply, Record};

use crate::Notation;

/// The name of the tag.
pub const TAG: &str = "Termination";

/// The endings that SGF or GGF can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// By the rules, by resignation or by agreement.
    Normal,
    /// A flag fell.
    TimeForfeit,
    /// The loser broke a rule.
    RulesInfraction,
    /// The loser left.
    Abandoned,
    /// The result was settled without playing on.
    Adjudication,
}

use Termination::*;

impl Termination {
    /// What a record's tag says, if it is one of the standard's words.
    pub fn of<P: Notation>(record: &Record<P>) -> Option<Self> {
        let value = record.tags.known(TAG)?;
        let all = [Normal, TimeForfeit, RulesInfraction, Abandoned, Adjudication];
        all.into_iter().find(|known| known.words().eq_ignore_ascii_case(value))
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Normal => "normal",
            TimeForfeit => "time forfeit",
            RulesInfraction => "rules infraction",
            Abandoned => "abandoned",
            Adjudication => "adjudication",
        }
    }
}

/// The result to write: the record's, unless a komi, a clock or an arbiter overruled the board.
pub(crate) fn written_outcome<P: Notation>(record: &Record<P>) -> Option<Outcome> {
    let has_komi = record.tags.known("Komi").is_some_and(|komi| komi.parse() != Ok(0.0));
    let is_ruling = Termination::of(record).is_some_and(|reason| reason != Normal);
    let is_foul = || record.main_line().any(|node| matches!(node.ply(), Some(Ply::Foul(_))));
    let overrules = (has_komi || is_ruling) && !is_foul();
    record.stated_outcome().filter(|_| overrules).or(record.outcome())
}
