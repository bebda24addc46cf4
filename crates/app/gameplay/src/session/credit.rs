//! What a player's progress must know of a game: which one it is, and whether they had help.

use super::Session;
use crate::{AnyRecord, Player};

/// The same in every save of one game. The first release wrote none.
const ID: &str = "BoardgamesId";
/// Stands there in a game that was played elsewhere.
const FOREIGN: &str = "none";
/// Present, as `1`, in a game with help.
const HELPED: &str = "BoardgamesHelped";
const LONGEST_ID: usize = 64;

#[derive(Debug)]
pub(super) struct Credit {
    id: Option<String>,
    is_helped: bool,
}

impl Credit {
    pub(super) fn new(is_helped: bool) -> Self {
        Self { id: Some(format!("{:016x}", fastrand::u64(..))), is_helped }
    }

    pub(super) fn write(&self, record: &mut dyn AnyRecord) {
        if let Some(id) = &self.id {
            record.set_tag(ID, id);
        }
        if self.is_helped {
            record.set_tag(HELPED, "1");
        }
    }
}

impl Session {
    /// What tells this game from all others, if it was played with this program.
    pub fn id(&self) -> Option<&str> {
        self.credit.id.as_deref().filter(|&id| id != FOREIGN)
    }

    /// Gives a save that has no id the name of its file for one.
    pub fn identify(&mut self, file_name: &str) {
        self.credit.id.get_or_insert_with(|| plain(file_name));
    }

    /// Whether a move was taken back, the engine was asked, or it began from a chosen position.
    pub fn is_helped(&self) -> bool {
        self.credit.is_helped
    }

    /// Takes in that the player has help, unless the game is over.
    pub fn note_help(&mut self) {
        self.credit.is_helped |= self.ending().is_none();
    }

    /// A record that comes with its result is nobody's game here.
    pub(super) fn disown_if_over(&mut self) {
        if self.ending().is_some() {
            self.credit.id = Some(FOREIGN.to_owned());
        }
    }

    pub(super) fn take_credit_tags(&mut self) {
        self.credit = match self.record.tag(ID) {
            Some(id) => {
                Credit { id: Some(plain(id)), is_helped: self.record.tag(HELPED).is_some() }
            }
            None => self.guess_credit(),
        };
        self.record.remove_tag(ID);
        self.record.remove_tag(HELPED);
    }

    /// A game that began here names its seats, and keeps what was taken back as variations.
    fn guess_credit(&self) -> Credit {
        let record = &*self.record;
        let is_own = |it: Player| record.players()[it.index()].is_some() && self.name(it).is_none();
        let mut nodes = record.main_line().into_iter().chain([record.root()]);
        let usual = self.kind.start(&self.game.rule_choice());
        Credit {
            id: (!Player::ALL.into_iter().all(is_own)).then(|| FOREIGN.to_owned()),
            is_helped: nodes.any(|id| record.children(id).len() > 1)
                || !usual.is_ok_and(|it| it.start_text() == self.game.start_text()),
        }
    }
}

/// Every format's tags can hold this.
fn plain(id: &str) -> String {
    id.chars().filter(|&it| it.is_alphanumeric() || it == '-').take(LONGEST_ID).collect()
}
