//! Taking back and making again. Moves that are taken back stay in the record, as a variation.

use board_core::Outcome;

use super::Session;
use super::ending::ENDING_TAGS;
use crate::{NodeId, PlayedMove};

/// An ending that was taken back, as the record had it.
#[derive(Debug)]
pub(super) struct Reopened {
    node: NodeId,
    outcome: Option<Outcome>,
    tags: [Option<String>; 3],
    comment: String,
}

impl Session {
    /// Whether there is anything to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        self.has_ended_off_board() || self.last_choice().or(self.last_act()).is_some()
    }

    /// Whether there is anything to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        let has_more = match self.pending_opening() {
            Some(_) => !self.undone_acts.is_empty(),
            None => self.next_to_redo().is_some(),
        };
        !self.has_ended_off_board() && (self.is_reopened_here() || has_more)
    }

    /// Takes back an ending off the board, or else moves until a person is to move and has a choice
    /// to make. Returns those moves.
    pub fn undo(&mut self) -> Vec<PlayedMove> {
        let line = self.record.main_line();
        let kept = match self.last_choice() {
            _ if self.has_ended_off_board() => line.len(),
            Some(index) => index,
            None => return self.undo_act(),
        };
        self.reopen();
        let undone = Vec::from_iter(line[kept..].iter().filter_map(|&id| self.record.played(id)));
        self.end_main_line_at(line[..kept].last().copied().unwrap_or(self.record.root()));
        self.note_help();
        if let Some(clocks) = &mut self.clocks {
            clocks.take_back(undone.iter().map(|played| played.mover));
        }
        undone
    }

    /// Makes again what the last [`undo`](Self::undo) took back.
    pub fn redo(&mut self) {
        if self.is_reopened_here() {
            return self.restore_ending();
        }
        if self.pending_opening().is_some() {
            self.redo_acts();
            if self.pending_opening().is_some()
                || self.to_act().is_some_and(|it| self.seat(it).is_human())
            {
                return;
            }
        }
        while let Some((node, played)) = self.next_to_redo() {
            self.end_main_line_at(node);
            if let Some(clocks) = &mut self.clocks {
                clocks.add_increment(played.mover);
            }
            match self.to_act() {
                None if self.is_reopened_here() => return self.restore_ending(),
                Some(it) if !self.seat(it).is_human() || self.game.forced_pass().is_some() => {}
                _ => return,
            }
        }
    }

    /// The index of the last move that a person chose after the opening.
    fn last_choice(&self) -> Option<usize> {
        let last = self.record.main_line().into_iter().rposition(|id| {
            let played = self.record.played(id).filter(|it| self.seat(it.mover).is_human());
            played.is_some_and(|it| !it.is_pass || self.is_chosen_pass(id))
        });
        let placed = self.opening().map_or(self.record.opening_plies(), |it| it.plies());
        last.filter(|&index| index >= placed)
    }

    /// Whether the move to this node is a pass that was not forced.
    pub(super) fn is_chosen_pass(&self, id: NodeId) -> bool {
        let was_optional = |before| self.record.game_at(before).optional_pass().is_some();
        self.record.played(id).is_some_and(|it| it.is_pass)
            && self.record.parent(id).is_some_and(was_optional)
    }

    fn next_to_redo(&self) -> Option<(NodeId, PlayedMove)> {
        let &node = self.record.children(self.record.last()).first()?;
        Some((node, self.record.played(node)?))
    }

    pub(super) fn is_reopened_here(&self) -> bool {
        self.reopened.as_ref().is_some_and(|it| it.node == self.record.last())
    }

    /// A result that the board doesn't show would be lost with its tags, so it becomes a comment.
    pub(super) fn reopen(&mut self) {
        let Some(ending) = self.ending() else { return };
        let node = self.record.last();
        let comment = self.record.node(node).comment.unwrap_or_default().to_owned();
        // The tag may hold a score, which says more than who won.
        let score =
            self.record.tag("Result").filter(|&it| !["1-0", "0-1", "1/2-1/2", "*"].contains(&it));
        let score = score.map(|score| format!(" {score}")).unwrap_or_default();
        let note = format!("Result{score} taken back. {}", ending.announce(self.game.info()));
        if self.game.ending() != Some(ending) && !comment.contains(&note) {
            self.record.set_comment(node, &format!("{comment} {note}"));
        }
        let tags = ENDING_TAGS.map(|name| self.record.tag(name).map(str::to_owned));
        self.reopened =
            Some(Reopened { node, outcome: self.record.stated_outcome(), tags, comment });
        for name in ENDING_TAGS {
            self.record.remove_tag(name);
        }
    }

    fn restore_ending(&mut self) {
        let Some(Reopened { node, outcome, tags, comment }) = self.reopened.take() else { return };
        self.record.set_outcome(outcome);
        self.record.set_comment(node, &comment);
        for (name, value) in ENDING_TAGS.into_iter().zip(tags) {
            if let Some(value) = value {
                self.record.set_tag(name, &value);
            }
        }
        self.cursor = node;
    }
}
