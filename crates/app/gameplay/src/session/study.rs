//! Walking and editing the whole tree.

use board_core::MoveError;

use super::Session;
use crate::{AnyRecord, NodeId, Seat};

/// A record with its cursor, to return to.
#[derive(Debug)]
pub struct Snapshot(Box<dyn AnyRecord>, NodeId);

impl Session {
    /// The same record as a study: nobody plays it, and its main line may change.
    #[must_use]
    pub fn into_study(mut self) -> Self {
        self.become_study();
        self
    }

    /// Whether it is a study rather than a game.
    pub fn is_study(&self) -> bool {
        self.is_study
    }

    /// Puts the cursor on any node of the record.
    pub fn select(&mut self, node: NodeId) {
        self.cursor = node;
    }

    /// Plays a move at the cursor, or follows it if it is there. Says whether it is new.
    ///
    /// It lengthens the main line only in a study with no result. Otherwise it is a variation.
    ///
    /// # Errors
    /// If the move is refused. Nothing has then changed.
    pub fn explore(&mut self, text: &str) -> Result<bool, MoveError> {
        let (from, is_at_end) = (self.cursor, self.is_at_end());
        let played = self.record.game_at(from).play(text)?;
        let known = self.record.children(from);
        let lengthens = is_at_end && self.is_study && self.ending().is_none();
        if lengthens && known.is_empty() {
            let node = self.record.add_move(from, &played.text)?;
            self.end_main_line_at(node);
        } else {
            self.cursor = self.record.add_variation(from, &played.text)?;
        }
        Ok(!known.contains(&self.cursor))
    }

    /// Changes what the record says, but none of its moves.
    pub fn annotate(&mut self, change: impl FnOnce(&mut dyn AnyRecord, NodeId)) {
        change(&mut *self.record, self.cursor);
        debug_assert_eq!(self.record.position_text(), self.game.position_text());
    }

    /// Whether the cursor's line is the second or a later choice anywhere.
    pub fn can_promote(&self) -> bool {
        self.fork_ply().is_some()
    }

    /// Makes the cursor's line the first choice where it last branches off.
    pub fn promote(&mut self) {
        self.edit_lines(|record, cursor| {
            record.promote(cursor);
            cursor
        });
    }

    /// Removes the move at the cursor and all after it.
    pub fn delete(&mut self) {
        if let Some(parent) = self.record.parent(self.cursor) {
            self.edit_lines(|record, cursor| {
                record.delete(cursor);
                parent
            });
        }
    }

    /// The number of main-line moves before the cursor's line leaves it, if it does.
    pub fn fork_ply(&self) -> Option<usize> {
        let (path, main) = (self.path(), self.record.main_line());
        let shared = path.iter().zip(&main).take_while(|(a, b)| a == b).count();
        (shared < path.len()).then_some(shared)
    }

    /// The record and the cursor as they are now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.record.duplicate(), self.cursor)
    }

    /// Returns to a snapshot, and gives one of what it replaces.
    pub fn restore(&mut self, Snapshot(record, cursor): Snapshot) -> Snapshot {
        self.game = record.game_at(record.last());
        self.reopened = None;
        let replaced = std::mem::replace(&mut self.record, record);
        Snapshot(replaced, std::mem::replace(&mut self.cursor, cursor))
    }

    /// The moves that lead to the cursor.
    pub(super) fn path(&self) -> Vec<NodeId> {
        let upwards = std::iter::successors(Some(self.cursor), |&id| self.record.parent(id));
        let mut path = Vec::from_iter(upwards);
        path.pop();
        path.reverse();
        path
    }

    /// A game whose main line is edited is no longer that game, and so becomes a study.
    fn edit_lines(&mut self, change: impl Fn(&mut dyn AnyRecord, NodeId) -> NodeId) {
        let (last, mut trial) = (self.record.last(), self.record.duplicate());
        change(&mut *trial, self.cursor);
        if trial.last() == last {
            self.cursor = change(&mut *self.record, self.cursor);
            return;
        }
        self.reopen();
        let cursor = change(&mut *self.record, self.cursor);
        self.end_main_line_at(self.record.last());
        (self.cursor, self.reopened) = (cursor, None);
        self.become_study();
    }

    pub(super) fn become_study(&mut self) {
        for tag in ["Black", "White"] {
            if self.record.tag(tag) == Some(&Seat::Human.label()) {
                self.record.remove_tag(tag);
            }
        }
        (self.seats, self.absent) = ([Seat::Human, Seat::Human], [None, None]);
        (self.clocks, self.is_strict, self.is_study) = (None, false, true);
        self.opening = None;
    }
}
