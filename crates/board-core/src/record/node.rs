use std::time::Duration;
use std::{fmt, iter};

use super::{NodeId, Ply, Record, Recordable};
use crate::internal::record::tree::join;
use crate::move_list::read_moves;
use crate::{MoveError, MoveListError};

/// A move in a [`Record`] with its annotations, or the root, which stands for the start.
#[derive(Clone, Copy)]
pub struct Node<'a, P: Recordable> {
    pub(super) record: &'a Record<P>,
    pub(super) id: NodeId,
}

impl<'a, P: Recordable> Node<'a, P> {
    /// Its place, for [`Record::node_mut`].
    pub fn id(self) -> NodeId {
        self.id
    }

    /// What was played; `None` at the root.
    pub fn ply(self) -> Option<Ply<P::Move>> {
        self.record.tree.ply(self.id)
    }

    /// The position after it. Except at the end of the main line, this replays the game so far.
    pub fn position(self) -> P {
        if self.id == self.record.tree.last() { self.record.end } else { self.replay() }
    }

    /// The node before it; `None` at the root.
    pub fn parent(self) -> Option<Self> {
        self.at(self.record.tree.parent(self.id))
    }

    /// The move that continues this line.
    pub fn next(self) -> Option<Self> {
        self.at(self.record.tree.first_child(self.id))
    }

    /// The move that continues this line, then the first move of each variation on that move.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.next(), |child| child.next_sibling())
    }

    /// The comment after the move; at the root, the one on the whole game.
    pub fn comment(self) -> Option<&'a str> {
        self.record.tree.notes(self.id).map(|notes| &*notes.after).filter(|text| !text.is_empty())
    }

    /// The comment that introduces the move.
    pub fn comment_before(self) -> Option<&'a str> {
        self.record.tree.notes(self.id).map(|notes| &*notes.before).filter(|text| !text.is_empty())
    }

    /// Its numeric annotation glyphs. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub fn nags(self) -> &'a [u8] {
        self.record.tree.notes(self.id).map_or(&[], |notes| &notes.nags)
    }

    /// The time that the mover had left afterwards.
    pub fn clock(self) -> Option<Duration> {
        self.record.tree.clock(self.id)
    }

    pub(crate) fn next_sibling(self) -> Option<Self> {
        self.at(self.record.tree.next_sibling(self.id))
    }

    pub(crate) fn replay(self) -> P {
        let mut position = self.record.start;
        self.record.tree.path(self.id).for_each(|ply| ply.apply(&mut position));
        position
    }

    pub(crate) fn annotations(self) -> impl PartialEq + Default + fmt::Debug {
        (self.comment_before(), self.comment(), self.nags(), self.clock())
    }

    #[doc(hidden)]
    pub fn is_annotated(self) -> bool {
        self.annotations() != Default::default()
    }

    fn at(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }
}

impl<P: Recordable> fmt::Debug for Node<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.id).field(&self.ply()).field(&self.annotations()).finish()
    }
}

/// A [`Node`] that can be annotated and played on from.
///
/// The root takes only [`set_comment`](Self::set_comment) and further moves, and ignores the
/// annotations that belong to a move.
#[derive(Debug)]
pub struct NodeMut<'a, P: Recordable> {
    pub(super) record: &'a mut Record<P>,
    pub(super) id: NodeId,
    /// Known after `add_move`, so that a line is built without replaying it for each move.
    pub(super) position: Option<P>,
}

impl<P: Recordable> NodeMut<'_, P> {
    /// Its place in the record.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after it.
    pub fn position(&self) -> P {
        self.position.unwrap_or_else(|| Node { record: self.record, id: self.id }.position())
    }

    /// Adds a move after this one and returns it. If any follows already, even the same move, it
    /// begins a variation.
    ///
    /// # Errors
    /// If the move is illegal. Draws by rule are no obstacle.
    pub fn add_move(self, mv: P::Move) -> Result<Self, MoveError> {
        let mut position = self.position();
        position.play(mv)?;
        Ok(self.add_legal(mv, position))
    }

    /// As [`add_move`](Self::add_move), for a list that [`Game::play_text`](crate::Game::play_text)
    /// would read. It returns the last move.
    ///
    /// ```
    /// use board_core::MoveListError;
    /// use board_core::record::{Record, Recordable};
    ///
    /// fn suggest_opening<P: Recordable>(record: &mut Record<P>, moves: &str) -> Result<(), MoveListError> {
    ///     record.root_mut().add_text(moves)?.set_comment("This was better.");
    ///     Ok(())
    /// }
    /// ```
    ///
    /// # Errors
    /// At the first illegal move. None of the list has then been added.
    pub fn add_text(self, moves: &str) -> Result<Self, MoveListError> {
        let (mut position, mut line) = (self.position(), Vec::new());
        read_moves(position, moves, |mv| position.play(mv).map(|()| line.push((mv, position))))?;
        Ok(line.into_iter().fold(self, |node, (mv, position)| node.add_legal(mv, position)))
    }

    fn add_legal(self, mv: P::Move, position: P) -> Self {
        let id = self.record.tree.add(self.id, Ply::Move(mv));
        if id == self.record.tree.last() {
            self.record.end = position;
        }
        Self { record: self.record, id, position: Some(position) }
    }

    /// Replaces the comment after the move. A `[%clk 0:05:00]` in it sets the clock instead.
    pub fn set_comment(&mut self, text: &str) -> &mut Self {
        self.record.tree.notes_mut(self.id).after.clear();
        self.record.tree.add_comment(self.id, &with_plain_line_ends(text));
        self
    }

    /// Replaces the comment that introduces the move.
    pub fn set_comment_before(&mut self, text: &str) -> &mut Self {
        if self.id != NodeId::ROOT {
            let before = &mut self.record.tree.notes_mut(self.id).before;
            before.clear();
            join(before, &with_plain_line_ends(text));
        }
        self
    }

    /// Replaces the numeric annotation glyphs.
    pub fn set_nags(&mut self, nags: &[u8]) -> &mut Self {
        self.record.tree.notes_mut(self.id).nags.clear();
        nags.iter().for_each(|&nag| self.record.tree.add_nag(self.id, nag));
        self
    }

    /// Sets the time that the mover had left, which is kept to the millisecond.
    pub fn set_clock(&mut self, left: Option<Duration>) -> &mut Self {
        let millis = left.map(|left| u64::try_from(left.as_millis()).unwrap_or(u64::MAX));
        self.record.tree.set_clock_millis(self.id, millis.filter(|_| self.id != NodeId::ROOT));
        self
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
