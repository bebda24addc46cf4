//! The moves of a record, stored flat so that no operation on them recurses.

use std::iter;
use std::time::Duration;

use super::clock;
use crate::record::Ply;

/// The place of a [`Node`](crate::record::Node) in its record. It stays valid as the record grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// Also stands for "none" in a link to a child or sibling, which the root never is.
    #[doc(hidden)]
    pub const ROOT: Self = Self(0);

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

/// What few moves have, kept apart so that the others stay small.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub before: String,
    pub after: String,
    pub nags: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Tree<M> {
    entries: Vec<Entry<M>>,
    notes: Vec<Notes>,
    /// The end of the main line.
    last: NodeId,
}

impl<M: Copy> Tree<M> {
    pub fn with_capacity(plies: usize) -> Self {
        let mut entries = Vec::with_capacity(plies + 1);
        entries.push(Entry::new(Ply::Null, NodeId::ROOT));
        Self { entries, notes: Vec::new(), last: NodeId::ROOT }
    }

    pub fn contains(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.entries.len()
    }

    pub fn last(&self) -> NodeId {
        self.last
    }

    /// Adds the last child of `parent`.
    #[inline(always)]
    pub fn add(&mut self, parent: NodeId, ply: Ply<M>) -> NodeId {
        let id = NodeId(u32::try_from(self.entries.len()).expect("under 2^32 moves in a record"));
        match std::mem::replace(&mut self.entry_mut(parent).last_child, id).link() {
            Some(elder) => self.entry_mut(elder).next_sibling = id,
            None => self.entry_mut(parent).first_child = id,
        }
        self.entries.push(Entry::new(ply, parent));
        if parent == self.last {
            self.last = id;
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

    /// The plies from the root to `id`.
    pub fn path(&self, id: NodeId) -> impl Iterator<Item = Ply<M>> {
        let upwards = iter::successors(Some(id), |&id| self.parent(id));
        upwards.filter_map(|id| self.ply(id)).collect::<Vec<_>>().into_iter().rev()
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

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        if self.entry(id).notes == 0 {
            self.notes.push(Notes::default());
            self.entry_mut(id).notes = self.notes.len() as u32;
        }
        let index = self.entry(id).notes as usize - 1;
        &mut self.notes[index]
    }

    /// Adds to the comment after a move. A `[%clk ...]` in it becomes the move's clock.
    #[inline(always)]
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        let text = text.trim_ascii();
        match clock::lone_clock(text) {
            Some(millis) if id != NodeId::ROOT => self.entry_mut(id).clock_millis = millis,
            _ => self.add_prose(id, text),
        }
    }

    fn add_prose(&mut self, id: NodeId, text: &str) {
        let lifted = id.link().and_then(|_| clock::find_command(text, "clk"));
        let parts = match lifted.and_then(|(span, value)| Some((span, clock::parse(value)?))) {
            Some((span, millis)) => {
                self.set_clock_millis(id, Some(millis));
                [&text[..span.start], &text[span.end..]]
            }
            None => [text, ""],
        };
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            join(&mut self.notes_mut(id).after, part);
        }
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

/// Appends one comment to another.
pub fn join(comment: &mut String, more: &str) {
    let more = more.trim();
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
