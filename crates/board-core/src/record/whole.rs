use std::iter;
use std::str::FromStr;

use super::{Format, Node, NodeId, NodeMut, Ply, Reader, RecordError, RecordErrorKind, Recordable};
use crate::internal::record::Tags;
use crate::internal::record::tree::Tree;
use crate::{Game, MoveError, Outcome, Player};

/// One game as it is kept in a file: tags, a start, a tree of annotated moves and a result.
///
/// Tags have PGN's names in every format: `Event`, `Site`, `Date`, `Round`, `Black`, `White` and so
/// on. `Result`, `FEN`, `SetUp`, `Variant` and `GameType` are kept as they were read, but only
/// restate the [`start`](Self::start) and the [result](Self::set_outcome), from which they are
/// written.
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
    pub(crate) stated: Option<Outcome>,
}

impl<P: Recordable> Record<P> {
    /// A record with no tags and no moves.
    pub fn new(start: P) -> Self {
        Self::from_tree(Tags::default(), start, Tree::with_capacity(0), Some(start))
    }

    /// A record of legal moves. `end` is the position after the main line, if the caller has it.
    #[doc(hidden)]
    pub fn from_tree(tags: Tags, start: P, tree: Tree<P::Move>, end: Option<P>) -> Self {
        let mut record = Self { tags, start, tree, end: end.unwrap_or(start), stated: None };
        if end.is_none() {
            record.tree.path(record.tree.last()).for_each(|ply| ply.apply(&mut record.end));
        }
        record
    }

    /// The names and values of the tags, in order. No name comes twice.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of a tag. The letter case of its name doesn't matter.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Adds a tag, or replaces its value. Line breaks in the value become spaces.
    ///
    /// Only a name of ASCII letters, digits, `_` and `-` can be written.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
    }

    /// The name of a player, from the tag for that side's colour, if it is known.
    pub fn player(&self, player: Player) -> Option<&str> {
        self.tags.known(P::PLAYER_TAGS[player.index()])
    }

    /// Names a player.
    pub fn set_player(&mut self, player: Player, name: &str) {
        self.set_tag(P::PLAYER_TAGS[player.index()], name);
    }

    /// The position before the first move, with the variant and size.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> &P {
        &self.end
    }

    /// The result: the board's if no move is left, or else the stated one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.outcome().or(self.stated)
    }

    /// The result that the record states. An arbiter or a handicap can set it against the board's.
    pub fn stated_outcome(&self) -> Option<Outcome> {
        self.stated
    }

    /// States the result, as after a resignation.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.stated = outcome;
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
        NodeMut { record: self, id: NodeId::ROOT, position: None }
    }

    /// The node in this place, if the record has one.
    pub fn node(&self, id: NodeId) -> Option<Node<'_, P>> {
        self.tree.contains(id).then_some(Node { record: self, id })
    }

    /// The node in this place, to annotate it or to add a variation after it.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_, P>> {
        self.tree.contains(id).then_some(NodeMut { record: self, id, position: None })
    }

    /// Adds a move to the main line, and returns it to be annotated.
    ///
    /// # Errors
    /// If the move is illegal. Draws by rule are no obstacle.
    pub fn push(&mut self, mv: P::Move) -> Result<NodeMut<'_, P>, MoveError> {
        NodeMut { id: self.tree.last(), record: self, position: None }.add_move(mv)
    }

    /// The main line as a game that can be played on. It stops short of a foul.
    ///
    /// # Errors
    /// If the main line has a null move.
    pub fn to_game(&self) -> Result<Game<P>, RecordError> {
        let mut game = Game::from_position(self.start);
        for (ply, number) in self.main_line().filter_map(Node::ply).zip(1..) {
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

    /// The record in a format. The texts of several records, joined, make a file.
    ///
    /// A format with no place for tags, annotations or variations gets the main line alone.
    ///
    /// # Errors
    /// If the format can't hold this start or these moves, or is only read.
    pub fn to_text(&self, format: Format<P>) -> Result<String, RecordError> {
        format.write(self)
    }

    fn has_moves_of(&self, other: &Self) -> bool {
        let mut pending = vec![(Some(self.root()), Some(other.root()))];
        while let Some(pair) = pending.pop() {
            match pair {
                (None, None) => {}
                (Some(a), Some(b)) if a.ply() == b.ply() && a.annotations() == b.annotations() => {
                    pending.extend([(a.next(), b.next()), (a.next_sibling(), b.next_sibling())]);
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
        Reader::new(text.as_bytes()).next().unwrap_or_else(|| {
            Err(RecordError::new(RecordErrorKind::UnknownFormat, "the text holds no game"))
        })
    }
}
