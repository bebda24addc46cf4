//! The changes to a record's lines.

use super::{NodeId, Record, Recordable};
use crate::internal::record::tree::Tree;

/// Changing the lines.
///
/// Each of these says whether it changed anything, and does nothing with the id of a deleted
/// move. The ids of the moves that remain stay valid.
///
/// A stated result belongs to the end of the main line. When one of these moves that end, the
/// result is withdrawn, and with it the tags `Result` and `Termination`.
///
/// ```
/// use board_core::record::{Record, Recordable};
///
/// /// Takes back the last move, which stays as a variation.
/// fn undo<P: Recordable>(record: &mut Record<P>) -> bool {
///     let before = record.last().parent().map(|node| node.id());
///     before.is_some_and(|id| record.end_main_line_at(id))
/// }
/// ```
impl<P: Recordable> Record<P> {
    /// Moves the line of this node one place up at the nearest fork where it isn't the first.
    pub fn promote(&mut self, id: NodeId) -> bool {
        self.edit(id, Tree::promote)
    }

    /// Makes the main line run through this node, and on to the end of the node's own line.
    pub fn promote_to_main_line(&mut self, id: NodeId) -> bool {
        self.edit(id, |tree, id| !tree.is_main(id) && tree.make_main(tree.line_end(id)))
    }

    /// Ends the main line at one of its nodes, as when the later moves are taken back.
    ///
    /// They stay as variations: [`Node::next`](super::Node::next) is then `None` there, but
    /// [`Node::children`](super::Node::children) still lists them.
    pub fn end_main_line_at(&mut self, id: NodeId) -> bool {
        self.edit(id, |tree, id| tree.is_main(id) && tree.make_main(id))
    }

    /// Removes this move and all after it. The next variation on it takes its place.
    pub fn delete(&mut self, id: NodeId) -> bool {
        self.edit(id, Tree::delete)
    }

    /// Removes all the moves after this node.
    pub fn truncate(&mut self, id: NodeId) -> bool {
        self.edit(id, Tree::truncate)
    }

    fn edit(&mut self, id: NodeId, change: fn(&mut Tree<P::Move>, NodeId) -> bool) -> bool {
        let last = self.tree.last();
        let changed = self.tree.contains(id) && change(&mut self.tree, id);
        if self.tree.last() != last {
            self.end = self.position_at(self.tree.last());
            self.stated = None;
            self.tags.remove("Result");
            self.tags.remove("Termination");
        }
        changed
    }
}
