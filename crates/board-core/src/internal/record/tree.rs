//! The moves of a record, stored flat so that no operation on them recurses.

mod annotations;

use std::iter;

use super::notes::Notes;
use crate::record::{Eval, Ply};

/// The place of a [`Node`](crate::record::Node) in its record. It stays valid until that node is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// Also stands for "none" in a link to a child or sibling, which the root never is.
    #[doc(hidden)]
    pub const ROOT: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    fn link(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Debug)]
struct Entry<M> {
    ply: Ply<M>,
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    /// The place in `Tree::notes`, counted from 1.
    notes: u32,
    clock_millis: u64,
}

const NO_CLOCK: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    MainLine,
    Variation,
    Deleted,
}

/// The state of a tree before a line is added after one of its nodes.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    fork: NodeId,
    last_child: NodeId,
    length: usize,
}

/// A parent is stored before its children, and the main line runs through first children.
#[derive(Clone, Debug)]
pub struct Tree<M> {
    entries: Vec<Entry<M>>,
    notes: Vec<Notes>,
    /// By node. It is empty in a game that has none, and most games have none or one for each move.
    evals: Vec<Option<Eval>>,
    /// Nodes past its end are on the main line, so a game with no variations leaves it empty.
    standings: Vec<Standing>,
    /// The end of the main line. Any children that it has are moves that were taken back.
    last: NodeId,
}

impl<M: Copy> Tree<M> {
    pub fn with_capacity(plies: usize) -> Self {
        let mut entries = Vec::with_capacity(plies + 1);
        entries.push(Entry::new(Ply::Null, NodeId::ROOT));
        Self {
            entries,
            notes: Vec::new(),
            evals: Vec::new(),
            standings: Vec::new(),
            last: NodeId::ROOT,
        }
    }

    pub fn contains(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.entries.len() && self.standing(id) != Standing::Deleted
    }

    pub fn is_main(&self, id: NodeId) -> bool {
        self.standing(id) == Standing::MainLine
    }

    pub fn last(&self) -> NodeId {
        self.last
    }

    /// Adds the last child of `parent`. An only child of the main line's end continues it.
    #[inline(always)]
    pub fn add(&mut self, parent: NodeId, ply: Ply<M>) -> NodeId {
        let id = NodeId(u32::try_from(self.entries.len()).expect("under 2^32 moves in a record"));
        let elder = std::mem::replace(&mut self.entry_mut(parent).last_child, id).link();
        match elder {
            Some(elder) => self.entry_mut(elder).next_sibling = id,
            None => self.entry_mut(parent).first_child = id,
        }
        self.entries.push(Entry::new(ply, parent));
        if parent == self.last && elder.is_none() {
            self.last = id;
        } else {
            self.set_standing(id, Standing::Variation);
        }
        id
    }

    pub fn mark(&self, fork: NodeId) -> Mark {
        Mark { fork, last_child: self.entry(fork).last_child, length: self.entries.len() }
    }

    /// Drops all the nodes since the mark, which must descend from its fork, unless the main line
    /// runs through them. It ends at `main_end`, if that has been settled. Says whether it did.
    pub fn roll_back(&mut self, mark: Mark, main_end: Option<NodeId>) -> bool {
        let Mark { fork, last_child, length } = mark;
        if main_end.map_or(last_child == NodeId::ROOT, |end| end.index() >= length) {
            return false;
        }
        self.standings.truncate(length);
        self.evals.iter_mut().take(self.entries.len()).skip(length).for_each(|eval| *eval = None);
        self.entries.truncate(length);
        self.entry_mut(fork).last_child = last_child;
        match last_child.link() {
            Some(elder) => self.entry_mut(elder).next_sibling = NodeId::ROOT,
            None => self.entry_mut(fork).first_child = NodeId::ROOT,
        }
        if self.last.index() >= length {
            self.last = fork;
        }
        true
    }

    pub fn ply(&self, id: NodeId) -> Option<Ply<M>> {
        id.link().map(|id| self.entry(id).ply)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.link().map(|id| self.entry(id).parent)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.entry(id).first_child.link()
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.entry(id).next_sibling.link()
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The end of the line of first children from `id`.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        iter::successors(Some(id), |&id| self.first_child(id)).last().unwrap_or(id)
    }

    /// The plies from the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<Ply<M>> {
        let upwards = iter::successors(Some(id), |&id| self.parent(id));
        let mut plies = Vec::from_iter(upwards.filter_map(|id| self.ply(id)));
        plies.reverse();
        plies
    }

    /// The parent and the ply of every node but the root, by id, deleted ones too.
    pub fn moves(&self) -> impl Iterator<Item = (NodeId, Ply<M>)> {
        self.entries[1..].iter().map(|entry| (entry.parent, entry.ply))
    }

    /// Makes the main line run to `last` and end there. Returns whether it ended elsewhere.
    pub fn make_main(&mut self, last: NodeId) -> bool {
        debug_assert!(self.contains(last));
        let mut fork = last;
        while !self.is_main(fork) {
            self.set_standing(fork, Standing::MainLine);
            let parent = self.entry(fork).parent;
            if self.first_child(parent) != Some(fork) {
                self.reorder(parent, |children| children.sort_by_key(|&child| child != fork));
            }
            fork = parent;
        }
        let former = std::mem::replace(&mut self.last, last);
        let mut left = former;
        while left != fork {
            self.set_standing(left, Standing::Variation);
            left = self.entry(left).parent;
        }
        former != last
    }

    pub fn promote(&mut self, mut id: NodeId) -> bool {
        while let Some(parent) = self.parent(id) {
            let place = self.children(parent).take_while(|&child| child != id).count();
            // Above a move that was taken back there is an empty place: the main line's.
            let top = usize::from(parent != self.last);
            if place == top && self.is_main(parent) {
                return self.make_main(self.line_end(id));
            } else if place > 0 {
                self.reorder(parent, |children| children.swap(place - 1, place));
                return true;
            }
            id = parent;
        }
        false
    }

    pub fn delete(&mut self, id: NodeId) -> bool {
        let Some(parent) = self.parent(id) else { return false };
        self.reorder(parent, |children| children.retain(|&child| child != id));
        if self.is_main(id) {
            self.make_main(self.line_end(parent));
        }
        self.mark_deleted(vec![id]);
        true
    }

    pub fn truncate(&mut self, id: NodeId) -> bool {
        if self.is_main(id) {
            self.make_main(id);
        }
        let had_children = self.first_child(id).is_some();
        self.mark_deleted(self.children(id).collect());
        self.reorder(id, Vec::clear);
        had_children
    }

    /// Gives the children of `from` to `to`, which is an earlier node with the same position.
    pub fn move_children(&mut self, from: NodeId, to: NodeId) {
        debug_assert!(to.0 < from.0 && !self.is_main(from));
        let moved = Vec::from_iter(self.children(from));
        self.reorder(from, Vec::clear);
        self.reorder(to, |children| children.extend(moved));
    }

    fn reorder(&mut self, parent: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let mut children = Vec::from_iter(self.children(parent));
        change(&mut children);
        let mut next = NodeId::ROOT;
        self.entry_mut(parent).last_child = children.last().copied().unwrap_or(next);
        for child in children.into_iter().rev() {
            let entry = self.entry_mut(child);
            (entry.parent, entry.next_sibling, next) = (parent, next, child);
        }
        self.entry_mut(parent).first_child = next;
    }

    fn mark_deleted(&mut self, mut pending: Vec<NodeId>) {
        while let Some(id) = pending.pop() {
            debug_assert!(!self.is_main(id));
            self.set_standing(id, Standing::Deleted);
            pending.extend(self.children(id));
        }
    }

    fn standing(&self, id: NodeId) -> Standing {
        self.standings.get(id.index()).copied().unwrap_or(Standing::MainLine)
    }

    #[cold]
    fn set_standing(&mut self, id: NodeId, standing: Standing) {
        self.standings.resize(self.entries.len(), Standing::MainLine);
        self.standings[id.index()] = standing;
    }

    #[inline(always)]
    fn entry(&self, id: NodeId) -> &Entry<M> {
        &self.entries[id.0 as usize]
    }

    #[inline(always)]
    fn entry_mut(&mut self, id: NodeId) -> &mut Entry<M> {
        &mut self.entries[id.0 as usize]
    }
}

impl<M> Entry<M> {
    #[inline(always)]
    fn new(ply: Ply<M>, parent: NodeId) -> Self {
        let none = NodeId::ROOT;
        let (first_child, last_child, next_sibling) = (none, none, none);
        Self {
            ply,
            parent,
            first_child,
            last_child,
            next_sibling,
            notes: 0,
            clock_millis: NO_CLOCK,
        }
    }
}
