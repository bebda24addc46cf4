use std::time::Duration;
use std::{fmt, iter, mem};

use super::{Arrow, Eval, Highlight, NodeId, Ply, Record, RecordError, Recordable};
use crate::internal::record::notes::{Notes, join};
use crate::move_list::read_moves;
use crate::{Game, MoveError, MoveListError};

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

    /// What was played, in the game's notation; `None` at the root. A null move is `--`.
    pub fn text(self) -> Option<String> {
        Some(self.ply()?.text(&self.parent()?.position()))
    }

    /// The position after it. The record works out all its positions once, when first asked.
    pub fn position(self) -> P {
        let record = self.record;
        if self.id == record.tree.last() { record.end } else { record.position_at(self.id) }
    }

    /// The moves up to here as a game that can be played on. It stops short of a foul.
    ///
    /// # Errors
    /// If one of them is a null move.
    pub fn game(self) -> Result<Game<P>, RecordError> {
        let mut game = Game::from_position(self.record.start);
        for (ply, number) in self.record.tree.path(self.id).into_iter().zip(1..) {
            match ply {
                Ply::Move(mv) => game.play_on(mv)?,
                Ply::Foul(_) => break,
                Ply::Null => {
                    let error = RecordError::unsupported("a null move can't be played in a game");
                    return Err(error.at_move(number, "--"));
                }
            }
        }
        Ok(game)
    }

    /// Whether it is the root or a move of the main line.
    pub fn is_main_line(self) -> bool {
        self.record.tree.is_main(self.id)
    }

    /// The node before it; `None` at the root.
    pub fn parent(self) -> Option<Self> {
        self.at(self.record.tree.parent(self.id))
    }

    /// The move that continues this line. The main line may end where moves were taken back.
    pub fn next(self) -> Option<Self> {
        self.first_child().filter(|_| self.id != self.record.tree.last())
    }

    /// The move that continues this line, then the first move of each variation on that move.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// The first of its [`children`](Self::children) in which this was played.
    pub fn child(self, ply: Ply<P::Move>) -> Option<Self> {
        self.children().find(|child| child.ply() == Some(ply))
    }

    /// The comment after the move; at the root, the one on the whole game.
    pub fn comment(self) -> Option<&'a str> {
        self.notes().map(|notes| &*notes.after).filter(|text| !text.is_empty())
    }

    /// The comment that introduces the move.
    pub fn comment_before(self) -> Option<&'a str> {
        self.notes().map(|notes| &*notes.before).filter(|text| !text.is_empty())
    }

    /// Its numeric annotation glyphs. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub fn nags(self) -> &'a [u8] {
        self.notes().map_or(&[], |notes| &notes.nags)
    }

    /// The time that the mover had left afterwards.
    pub fn clock(self) -> Option<Duration> {
        self.record.tree.clock(self.id)
    }

    /// An engine's verdict on the position after it.
    pub fn eval(self) -> Option<Eval> {
        self.record.tree.eval(self.id)
    }

    /// The arrows drawn on the position after it.
    pub fn arrows(self) -> &'a [Arrow] {
        self.notes().map_or(&[], |notes| &notes.arrows)
    }

    /// The cells marked in the position after it.
    pub fn highlights(self) -> &'a [Highlight] {
        self.notes().map_or(&[], |notes| &notes.highlights)
    }

    #[doc(hidden)]
    pub fn notes(self) -> Option<&'a Notes> {
        self.record.tree.notes(self.id)
    }

    #[doc(hidden)]
    pub fn is_annotated(self) -> bool {
        self.record.tree.is_annotated(self.id)
    }

    #[doc(hidden)]
    pub fn has_command_in_comment(self) -> bool {
        self.record.tree.has_command_in_comment(self.id)
    }

    pub(super) fn first_child(self) -> Option<Self> {
        self.at(self.record.tree.first_child(self.id))
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.at(self.record.tree.next_sibling(self.id))
    }

    /// All that two equal nodes have in common, but for their children.
    pub(super) fn content(self) -> impl PartialEq + fmt::Debug {
        let notes = self.notes().filter(|&notes| *notes != Notes::default());
        (self.ply(), self.is_main_line(), notes, self.clock(), self.eval())
    }

    fn at(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }
}

impl<P: Recordable> fmt::Debug for Node<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.id).field(&self.content()).finish()
    }
}

/// A [`Node`] that can be annotated and played on from.
///
/// The root ignores the annotations that belong to a move: a comment before it, glyphs and a clock.
#[derive(Debug)]
pub struct NodeMut<'a, P: Recordable> {
    pub(super) record: &'a mut Record<P>,
    pub(super) id: NodeId,
}

impl<P: Recordable> NodeMut<'_, P> {
    /// Its place in the record.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after it.
    pub fn position(&self) -> P {
        self.node().position()
    }

    /// Adds a move after this one and returns it. If that move is there already, it is returned as
    /// it is; if only others are, the new one begins a variation.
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
        if let Some(id) = self.node().child(Ply::Move(mv)).map(Node::id) {
            return Self { id, ..self };
        }
        let id = self.record.tree.add(self.id, Ply::Move(mv));
        if id == self.record.tree.last() {
            self.record.end = position;
        }
        if let Some(positions) = self.record.positions.get_mut() {
            debug_assert_eq!(positions.len(), id.index());
            positions.push(position);
        }
        Self { id, ..self }
    }

    /// Replaces the comment after the move, and nothing else.
    ///
    /// A command such as `[%clk 0:05:00]` in it stays text, also when it is written and read again.
    pub fn set_comment(&mut self, text: &str) -> &mut Self {
        let after = &mut self.notes().after;
        after.clear();
        join(after, &with_plain_line_ends(text));
        self
    }

    /// Replaces the comment as a file's would: its commands replace the data that they name.
    #[doc(hidden)]
    pub fn read_comment(&mut self, text: &str) -> &mut Self {
        let (clock, eval) = (self.node().clock(), self.node().eval());
        let notes = self.set_clock(None).set_eval(None).notes();
        notes.after.clear();
        let (arrows, highlights) = (mem::take(&mut notes.arrows), mem::take(&mut notes.highlights));
        self.record.tree.add_comment(self.id, &with_plain_line_ends(text));
        let notes = self.set_eval(self.node().eval().or(eval)).notes();
        if notes.arrows.is_empty() {
            notes.arrows = arrows;
        }
        if notes.highlights.is_empty() {
            notes.highlights = highlights;
        }
        self.set_clock(self.node().clock().or(clock))
    }

    /// Replaces the comment that introduces the move.
    pub fn set_comment_before(&mut self, text: &str) -> &mut Self {
        if self.id != NodeId::ROOT {
            let before = &mut self.notes().before;
            before.clear();
            join(before, &with_plain_line_ends(text));
        }
        self
    }

    /// Replaces the numeric annotation glyphs.
    pub fn set_nags(&mut self, nags: &[u8]) -> &mut Self {
        self.notes().nags.clear();
        nags.iter().for_each(|&nag| self.record.tree.add_nag(self.id, nag));
        self
    }

    /// Sets the time that the mover had left, which is kept to the millisecond.
    pub fn set_clock(&mut self, left: Option<Duration>) -> &mut Self {
        let millis = left.map(|left| u64::try_from(left.as_millis()).unwrap_or(u64::MAX));
        self.record.tree.set_clock_millis(self.id, millis.filter(|_| self.id != NodeId::ROOT));
        self
    }

    /// Sets an engine's verdict on the position after the move.
    pub fn set_eval(&mut self, eval: Option<Eval>) -> &mut Self {
        self.record.tree.set_eval(self.id, eval);
        self
    }

    /// Replaces the arrows.
    pub fn set_arrows(&mut self, arrows: &[Arrow]) -> &mut Self {
        self.notes().arrows = arrows.into();
        self
    }

    /// Replaces the highlights.
    pub fn set_highlights(&mut self, highlights: &[Highlight]) -> &mut Self {
        self.notes().highlights = highlights.into();
        self
    }

    fn node(&self) -> Node<'_, P> {
        Node { record: self.record, id: self.id }
    }

    fn notes(&mut self) -> &mut Notes {
        self.record.tree.notes_mut(self.id)
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
