//! The moves of a record, stored flat so that no operation on them recurses.

use std::iter;
use std::time::Duration;

use super::clock;
use super::notes::{Notes, commands, join};
use crate::record::Ply;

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

/// A parent is stored before its children, and the main line runs through first children.
#[derive(Clone, Debug)]
pub struct Tree<M> {
    entries: Vec<Entry<M>>,
    notes: Vec<Notes>,
    /// Nodes past its end are on the main line, so a game with no variations leaves it empty.
    standings: Vec<Standing>,
    /// The end of the main line. Any children that it has are moves that were taken back.
    last: NodeId,
}

impl<M: Copy> Tree<M> {
    pub fn with_capacity(plies: usize) -> Self {
        let mut entries = Vec::with_capacity(plies + 1);
        entries.push(Entry::new(Ply::Null, NodeId::ROOT));
        Self { entries, notes: Vec::new(), standings: Vec::new(), last: NodeId::ROOT }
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

    pub fn clock(&self, id: NodeId) -> Option<Duration> {
        let millis = self.entry(id).clock_millis;
        (millis != NO_CLOCK).then(|| Duration::from_millis(millis))
    }

    #[inline]
    pub fn set_clock_millis(&mut self, id: NodeId, millis: Option<u64>) {
        self.entry_mut(id).clock_millis = millis.map_or(NO_CLOCK, |time| time.min(clock::LONGEST));
    }

    pub fn notes(&self, id: NodeId) -> Option<&Notes> {
        self.entry(id).notes.checked_sub(1).map(|index| &self.notes[index as usize])
    }

    /// Whether it has a clock or any note.
    pub fn is_annotated(&self, id: NodeId) -> bool {
        self.clock(id).is_some() || self.notes(id).is_some_and(|notes| *notes != Notes::default())
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        if self.entry(id).notes == 0 {
            self.notes.push(Notes::default());
            self.entry_mut(id).notes = self.notes.len() as u32;
        }
        let index = self.entry(id).notes as usize - 1;
        &mut self.notes[index]
    }

    /// Takes a comment that is just a clock, as most in a large database are. Says whether it did.
    #[inline(always)]
    pub fn add_lone_clock(&mut self, id: NodeId, text: &str) -> bool {
        match clock::lone_clock(text.trim_ascii()) {
            Some(millis) if self.lacks_clock(id) => self.entry_mut(id).clock_millis = millis,
            _ => return false,
        }
        true
    }

    /// Adds to the comment after a move. The commands in it that are known become data.
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        let mut from = 0;
        for (span, name, value) in commands(text) {
            let taken = if name == "clk" && self.lacks_clock(id) {
                self.set_clock_millis(id, clock::parse(value));
                !self.lacks_clock(id)
            } else {
                self.notes_mut(id).take_command(name, value)
            };
            if taken {
                self.add_text(id, &text[from..span.start]);
                from = span.end;
            }
        }
        self.add_text(id, &text[from..]);
    }

    #[inline(always)]
    fn add_text(&mut self, id: NodeId, text: &str) {
        if !text.trim_ascii().is_empty() {
            join(&mut self.notes_mut(id).after, text);
        }
    }

    #[inline(always)]
    fn lacks_clock(&self, id: NodeId) -> bool {
        id != NodeId::ROOT && self.entry(id).clock_millis == NO_CLOCK
    }

    pub fn add_nag(&mut self, id: NodeId, nag: u8) {
        if id != NodeId::ROOT {
            let nags = &mut self.notes_mut(id).nags;
            if !nags.contains(&nag) {
                nags.push(nag);
            }
        }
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
