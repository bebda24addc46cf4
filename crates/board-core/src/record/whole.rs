use std::iter;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Format, Node, NodeId, NodeMut, Ply, Reader, RecordError, RecordErrorKind, Recordable};
use crate::internal::record::Tags;
use crate::internal::record::tree::Tree;
use crate::{DrawRule, Game, MoveError, Outcome, Player};

const RESULT: &str = "Result";

/// One game as it is kept in a file: tags, a start, a tree of annotated moves and a result.
///
/// Tags have PGN's names in every format: `Event`, `Site`, `Date`, `Round`, `Black`, `White` and so
/// on. `Result` is the [stated result](Self::stated_outcome), and setting either sets the other.
/// `FEN`, `SetUp`, `Variant` and `GameType` are kept as they were read, but only restate the
/// [`start`](Self::start), from which they are written.
///
/// Two records are equal if they have the same start, moves, annotations,
/// [`outcome`](Self::outcome) and tags, leaving aside the order of tags, those five, and those
/// whose value is unknown (`?`).
///
/// ```
/// use board_core::record::{Format, Record, RecordError, Recordable};
/// use board_core::{Game, Player};
///
/// fn save<P: Recordable>(game: &Game<P>) -> Result<String, RecordError> {
///     let mut record = Record::from(game);
///     record.set_player(Player::First, "Computer");
///     record.root_mut().set_comment("A practice game.");
///     record.to_text(Format::standard())
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Record<P: Recordable> {
    #[doc(hidden)]
    pub tags: Tags,
    pub(crate) start: P,
    pub(crate) tree: Tree<P::Move>,
    /// The position at the end of the main line.
    pub(crate) end: P,
    #[doc(hidden)]
    pub stated: Option<Outcome>,
    /// The position after each node, by its id, once one has been asked for.
    pub(crate) positions: OnceLock<Vec<P>>,
    #[doc(hidden)]
    pub cut_short: bool,
    /// PGN's escape lines, which hold other programs' private data.
    #[doc(hidden)]
    pub escapes: String,
    /// Why each lost variation was refused, and where in the game's text.
    #[doc(hidden)]
    pub lost: Vec<(usize, RecordError)>,
    /// The bytes that it was read from, as a measure of its size.
    #[doc(hidden)]
    pub source_length: usize,
}

impl<P: Recordable> Record<P> {
    /// A record with no tags and no moves.
    pub fn new(start: P) -> Self {
        Self::from_tree(Tags::default(), start, Tree::with_capacity(0), Some(start))
    }

    /// A record of legal moves. `end` is the position after the main line, if the caller has it.
    #[doc(hidden)]
    #[inline]
    pub fn from_tree(tags: Tags, start: P, tree: Tree<P::Move>, end: Option<P>) -> Self {
        let end = end.unwrap_or_else(|| {
            let mut position = start;
            tree.path(tree.last()).into_iter().for_each(|ply| ply.apply(&mut position));
            position
        });
        Self {
            tags,
            start,
            tree,
            end,
            stated: None,
            positions: OnceLock::new(),
            cut_short: false,
            escapes: String::new(),
            lost: Vec::new(),
            source_length: 0,
        }
    }

    /// The names and values of the tags, in order. No name comes twice: a tag that a file
    /// repeats has its last value here.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of a tag. The letter case of its name doesn't matter.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Every value of a tag, which has several if its file repeats it. All are written again.
    pub fn tag_values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        self.tags.all().filter(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a tag, or replaces its values. Line breaks in the value become spaces.
    ///
    /// Only a name of ASCII letters, digits, `_` and `-` can be written. `Result` states the
    /// result, or with a value such as `*` that names none, withdraws it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
        if name.eq_ignore_ascii_case(RESULT) {
            self.stated = P::read_result_tag(value.trim());
        }
    }

    /// Removes a tag, if it is there. The stated result goes with `Result`.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
        if name.eq_ignore_ascii_case(RESULT) {
            self.stated = None;
        }
    }

    /// The name of a player, from the tag for that side's colour, if it is known.
    pub fn player(&self, player: Player) -> Option<&str> {
        self.tags.known(P::player_tags(self.start().rules())[player.index()])
    }

    /// Names a player.
    pub fn set_player(&mut self, player: Player, name: &str) {
        self.set_tag(P::player_tags(self.start().rules())[player.index()], name);
    }

    /// The position before the first move, with the variant and size.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> &P {
        &self.end
    }

    /// The result: the board's if no move is left, or else the stated one, or else the draw that
    /// two passes make without a claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_passes = || self.end.draw_rule() == Some(DrawRule::Passes);
        self.end.outcome().or(self.stated).or_else(|| has_passes().then_some(Outcome::Draw))
    }

    /// The result that the record states. An arbiter or a handicap can set it against the board's.
    pub fn stated_outcome(&self) -> Option<Outcome> {
        self.stated
    }

    /// States the result, as after a resignation. A `Result` tag that says otherwise is corrected.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.stated = outcome;
        if self.tag(RESULT).is_some_and(|value| P::read_result_tag(value.trim()) != outcome) {
            self.tags.set(RESULT, &self.end.result_text(outcome));
        }
    }

    /// The error for each variation that was left out, because its file has a bad move in it.
    pub fn lost_variations(&self) -> impl ExactSizeIterator<Item = &RecordError> + Clone {
        self.lost.iter().map(|(_, error)| error)
    }

    /// The moves of the main line, with their annotations.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_, P>> + Clone {
        iter::successors(self.root().next(), |node| node.next())
    }

    /// Each ply of the main line, with the position in which it was played.
    pub fn plies(&self) -> impl Iterator<Item = (P, Ply<P::Move>)> + Clone {
        self.main_line().filter_map(Node::ply).scan(self.start, |position, ply| {
            let before = *position;
            ply.apply(position);
            Some((before, ply))
        })
    }

    /// The main line in the game's notation. A null move is `--`.
    pub fn move_texts(&self) -> impl Iterator<Item = String> + Clone {
        self.plies().map(|(position, ply)| ply.text(&position))
    }

    /// The node before the first move.
    pub fn root(&self) -> Node<'_, P> {
        Node { record: self, id: NodeId::ROOT }
    }

    /// The root, to comment on the game or to add a first move.
    pub fn root_mut(&mut self) -> NodeMut<'_, P> {
        NodeMut { record: self, id: NodeId::ROOT }
    }

    /// The node in this place, if the record has one.
    pub fn node(&self, id: NodeId) -> Option<Node<'_, P>> {
        self.tree.contains(id).then_some(Node { record: self, id })
    }

    /// The node in this place, to annotate it or to add a variation after it.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_, P>> {
        self.tree.contains(id).then_some(NodeMut { record: self, id })
    }

    /// The last node of the main line.
    pub fn last(&self) -> Node<'_, P> {
        Node { record: self, id: self.tree.last() }
    }

    /// Adds a move to the main line, and returns it to be annotated. If the same move was taken
    /// back here, it returns to the main line with its annotations, but without the moves after it.
    ///
    /// # Errors
    /// If the move is illegal. Draws by rule are no obstacle.
    pub fn push(&mut self, mv: P::Move) -> Result<NodeMut<'_, P>, MoveError> {
        let node = NodeMut { id: self.tree.last(), record: self }.add_move(mv)?;
        let (id, end) = (node.id(), node.position());
        self.tree.make_main(id);
        self.end = end;
        Ok(NodeMut { record: self, id })
    }

    /// The main line as a game that can be played on. It stops short of a foul.
    ///
    /// # Errors
    /// If the main line has a null move.
    pub fn to_game(&self) -> Result<Game<P>, RecordError> {
        self.last().game()
    }

    /// Whether its text stopped without the word that ends a game, as a file cut short does.
    #[doc(hidden)]
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// The record in a format. The texts of several records, joined, make a file.
    ///
    /// A format with no place for tags, annotations or variations gets the main line alone.
    ///
    /// # Errors
    /// If the format can't hold this start or these moves, or is only read.
    pub fn to_text(&self, format: Format<P>) -> Result<String, RecordError> {
        format.write(self)
    }

    /// Leaves only the tags, the start and the stated result.
    pub(super) fn drop_moves(&mut self) {
        if self.tree.first_child(NodeId::ROOT).is_some() || self.root().is_annotated() {
            (self.tree, self.end) = (Tree::with_capacity(0), self.start);
            self.positions.take();
        }
        self.escapes.clear();
        self.lost.clear();
    }

    pub(super) fn position_at(&self, id: NodeId) -> P {
        let all = self.positions.get_or_init(|| {
            let mut positions = vec![self.start];
            for (parent, ply) in self.tree.moves() {
                let mut position = positions[parent.index()];
                ply.apply(&mut position);
                positions.push(position);
            }
            positions
        });
        all[id.index()]
    }

    fn has_moves_of(&self, other: &Self) -> bool {
        let mut pending = vec![(Some(self.root()), Some(other.root()))];
        while let Some(pair) = pending.pop() {
            match pair {
                (None, None) => {}
                (Some(a), Some(b)) if a.content() == b.content() => {
                    pending.push((a.first_child(), b.first_child()));
                    pending.push((a.next_sibling(), b.next_sibling()));
                }
                _ => return false,
            }
        }
        true
    }
}

impl<P: Recordable> Default for Record<P> {
    fn default() -> Self {
        Self::new(P::start(P::Rules::default()))
    }
}

impl<P: Recordable> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.outcome() == other.outcome()
            && self.tags.informative() == other.tags.informative()
            && self.has_moves_of(other)
    }
}

impl<P: Recordable> Eq for Record<P> {}

/// Takes the start, the moves and the result, a draw by rule included.
impl<P: Recordable> From<&Game<P>> for Record<P> {
    fn from(game: &Game<P>) -> Self {
        let mut record = Self::new(game.positions()[0]);
        for &mv in game.moves() {
            record.tree.add(record.tree.last(), Ply::Move(mv));
        }
        Self { end: *game.position(), stated: game.outcome(), ..record }
    }
}

/// Reads the first game of a text in any format.
impl<P: Recordable> FromStr for Record<P> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Reader::new(text.as_bytes()).with_encoding("utf-8")?.next().unwrap_or_else(|| {
            Err(RecordError::new(RecordErrorKind::UnknownFormat, "the text holds no game"))
        })
    }
}
