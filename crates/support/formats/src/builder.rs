use super::{Notation, Tags, limit};
use crate::notes::{Verbatim, join};
use crate::sgf::verbatim;
use crate::tree::{Mark, Tree};
use board_core::record::{NodeId, Ply, Record, RecordError};
use board_core::{MoveError, MoveErrorKind, Outcome};

/// Room for most games, so that few grow their tree.
const USUAL_PLIES: usize = 127;

/// A record as a parser makes it, a move at a time.
#[derive(Debug)]
pub struct Builder<P: Notation> {
    tags: Tags,
    start: P,
    tree: Tree<P::Move>,
    here: Place<P>,
    /// Where each open variation branched off.
    outer: Vec<Place<P>>,
    /// A comment that waits for its move.
    introduction: String,
    /// Glyphs that wait for their move.
    early_nags: Vec<u8>,
    /// Where the main line ends, if the text has said so.
    main_end: Option<NodeId>,
    lost: Vec<(usize, RecordError)>,
}

#[derive(Clone, Copy, Debug)]
struct Place<P> {
    node: NodeId,
    plies: usize,
    position: P,
    /// The position before the latest move, where a variation on that move begins.
    previous: P,
    after_foul: bool,
}

impl<P: Copy> Place<P> {
    fn root(start: P) -> Self {
        Self { node: NodeId::ROOT, plies: 0, position: start, previous: start, after_foul: false }
    }
}

impl<P: Notation> Builder<P> {
    /// A record with no moves yet.
    pub fn new(start: P, tags: Tags) -> Self {
        let tree = Tree::with_capacity(USUAL_PLIES);
        let here = Place::root(start);
        Self {
            tags,
            start,
            tree,
            here,
            outer: Vec::new(),
            introduction: String::new(),
            early_nags: Vec::new(),
            main_end: None,
            lost: Vec::new(),
        }
    }

    /// The position after the latest move.
    pub fn position(&self) -> &P {
        &self.here.position
    }

    /// Makes a move, after a forced pass if one was left out.
    ///
    /// # Errors
    /// If a record may not have this move here.
    pub fn play(&mut self, text: &str) -> Result<(), RecordError> {
        self.try_play(text).map_err(|error| self.refusal(error, text))
    }

    /// Adds to the comment on the latest move, or on the game before any.
    pub fn comment(&mut self, text: &str) {
        if P::CARRIES_SGF
            && let Some((span, kept)) = verbatim::find_command(text)
        {
            *self.verbatim() = kept;
            self.tree.add_comment(self.here.node, &text[..span.start]);
            return self.tree.add_comment(self.here.node, &text[span.end..]);
        }
        self.tree.add_comment(self.here.node, text);
    }

    /// The record, with the result that it states.
    pub fn finish(mut self, stated: Option<Outcome>) -> Record<P> {
        self.drop_introduction();
        if let Some(last) = self.main_end {
            self.tree.make_main(last);
        }
        self.fold_repeat();
        let end = (self.tree.last() == self.here.node).then_some(self.here.position);
        let mut record = Record::from_tree(self.tags, self.start, self.tree, end);
        (record.stated, record.lost) = (stated, self.lost);
        record
    }

    /// A last variation that only repeats the last move holds the moves that were taken back.
    fn fold_repeat(&mut self) {
        let (last, tree) = (self.tree.last(), &mut self.tree);
        if let Some(repeat) =
            tree.parent(last).and_then(|parent| tree.children(parent).skip(1).last())
            && tree.ply(repeat) == tree.ply(last)
            && tree.first_child(repeat).is_some()
            && tree.first_child(last).is_none()
            && !tree.is_annotated(repeat)
        {
            tree.move_children(repeat, last);
            tree.delete(repeat);
        }
    }

    /// Makes all later moves variations.
    pub fn end_main_line(&mut self) {
        self.main_end.get_or_insert(self.tree.last());
    }

    /// Ends the main line, so that the next move is an alternative to its first.
    pub(crate) fn return_to_start(&mut self) {
        self.drop_introduction();
        self.end_main_line();
        self.here = Place::root(self.start);
    }

    #[inline(always)]
    pub(crate) fn try_play(&mut self, text: &str) -> Result<(), MoveError> {
        match self.here.position.parse_move(text) {
            Ok(mv) => {
                self.push_legal(mv);
                Ok(())
            }
            Err(refusal) => self.play_irregular(text, refusal),
        }
    }

    #[inline(always)]
    pub(crate) fn push_legal(&mut self, mv: P::Move) {
        self.push_introduced(Ply::Move(mv));
    }

    #[cold]
    fn play_irregular(&mut self, text: &str, refusal: MoveError) -> Result<(), MoveError> {
        if self.here.after_foul {
            // The foul ended the game. What the players added, not having seen it, is only noted.
            self.comment(text);
            return Ok(());
        }
        let mut position = self.here.position;
        let pass = position.forced_pass();
        let ply = match (position.read_irregular(text, refusal), pass) {
            (Ok(ply), _) => ply,
            (Err(refusal), None) => return Err(refusal),
            (Err(refusal), Some(_)) if refusal.kind() == MoveErrorKind::Syntax => {
                return Err(refusal);
            }
            (Err(_), Some(pass)) => {
                position.play_unchecked(pass);
                let parsed = position.parse_move(text).map(|mv| Some(Ply::Move(mv)));
                let ply = parsed.or_else(|refusal| position.read_irregular(text, refusal))?;
                self.push(Ply::Move(pass));
                ply
            }
        };
        if let Some(ply) = ply {
            self.push_introduced(ply);
            self.here.after_foul = matches!(ply, Ply::Foul(_));
        }
        Ok(())
    }

    #[inline(always)]
    fn push_introduced(&mut self, ply: Ply<P::Move>) {
        self.push(ply);
        if !self.introduction.is_empty() || !self.early_nags.is_empty() {
            self.tree.notes_mut(self.here.node).before = std::mem::take(&mut self.introduction);
            self.drop_introduction();
        }
    }

    #[inline(always)]
    fn push(&mut self, ply: Ply<P::Move>) {
        self.here.node = self.tree.add(self.here.node, ply);
        self.here.plies += 1;
        self.here.previous = self.here.position;
        ply.apply(&mut self.here.position);
    }

    pub(crate) fn refusal(&self, error: MoveError, text: &str) -> RecordError {
        RecordError::from(error).at_move(self.here.plies + 1, text)
    }

    pub(crate) fn plies(&self) -> usize {
        self.here.plies
    }

    pub(crate) fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// Adds to the comment that introduces the next move.
    pub(crate) fn introduce(&mut self, text: &str) {
        join(&mut self.introduction, text);
    }

    pub(crate) fn introduce_nag(&mut self, nag: u8) {
        self.early_nags.push(nag);
    }

    pub(crate) fn forget_introduction(&mut self) {
        self.introduction.clear();
    }

    /// What the latest move keeps of SGF as it was written.
    pub fn verbatim(&mut self) -> &mut Verbatim {
        self.tree.notes_mut(self.here.node).verbatim.get_or_insert_default()
    }

    /// Before any move, a glyph is kept in the comment on the game.
    pub(crate) fn nag(&mut self, nag: u8) {
        match self.here.node {
            NodeId::ROOT => self.comment(&format!("${nag}")),
            node => self.tree.add_nag(node, nag),
        }
    }

    /// Takes the usual commands that begin a comment, and returns the rest.
    #[inline(always)]
    pub(crate) fn leading_commands<'a>(&mut self, comment: &'a str) -> &'a str {
        self.tree.add_leading_commands(self.here.node, comment)
    }

    pub(crate) fn clock(&mut self, millis: u64) {
        if self.here.node != NodeId::ROOT {
            self.tree.set_clock_millis(self.here.node, Some(millis));
        }
    }

    /// Remembers this place, for [`close`](Self::close) to return to.
    ///
    /// # Errors
    /// If too many are open.
    pub fn open(&mut self) -> Result<(), RecordError> {
        limit::check_nesting(self.outer.len() + 1)?;
        self.outer.push(self.here);
        Ok(())
    }

    /// Notes that a line begins here, for [`lose`](Self::lose).
    pub fn mark(&self) -> Mark {
        self.tree.mark(self.here.node)
    }

    /// Drops the variation that began at `mark` for a fault at this offset of the text. The parser
    /// must pass over the rest of it, and then [`close`](Self::close).
    ///
    /// # Errors
    /// With the fault, if that line is the main one, or too many have been lost.
    pub fn lose(
        &mut self,
        mark: Mark,
        offset: usize,
        fault: RecordError,
    ) -> Result<(), RecordError> {
        if self.lost.len() == limit::LOST_VARIATIONS || !self.tree.roll_back(mark, self.main_end) {
            return Err(fault);
        }
        self.lost.push((offset, fault));
        self.introduction.clear();
        self.early_nags.clear();
        self.here = Place::root(self.start);
        Ok(())
    }

    /// Takes back the latest move, so that the next one is an alternative to it. Only once.
    pub(crate) fn step_back(&mut self) {
        if let Some(node) = self.tree.parent(self.here.node) {
            let (plies, position) = (self.here.plies - 1, self.here.previous);
            self.here = Place { node, plies, position, previous: position, after_foul: false };
        }
    }

    /// Returns to the place of the latest [`open`](Self::open).
    pub fn close(&mut self) {
        if let Some(place) = self.outer.pop() {
            self.here = place;
        }
        self.drop_introduction();
    }

    /// A comment that no move followed goes to the one before it.
    pub(crate) fn drop_introduction(&mut self) {
        if !self.introduction.is_empty() {
            let introduction = std::mem::take(&mut self.introduction);
            self.comment(&introduction);
        }
        for nag in std::mem::take(&mut self.early_nags) {
            self.nag(nag);
        }
    }
}
