//! The object-safe face of a record.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use board_core::record::{Arrow, Eval, Highlight, Node, NodeId, NodeMut, Ply, Record, RecordError};
use board_core::{Game, MoveError, Outcome, Player};

use crate::book::step;
use crate::{AnyGame, Playable, PlayedMove, Step};

/// What a record says about one of its nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Annotations<'a> {
    /// The comment that introduces the move.
    pub comment_before: Option<&'a str>,
    /// The comment after the move; at the root, the one on the whole game.
    pub comment: Option<&'a str>,
    /// The numeric glyphs.
    pub nags: &'a [u8],
    /// The time that the mover had left.
    pub clock: Option<Duration>,
    /// An engine's verdict.
    pub eval: Option<Eval>,
    /// The arrows on its board.
    pub arrows: &'a [Arrow],
    /// The marked cells there.
    pub highlights: &'a [Highlight],
}

/// A [`Record`] of any game. Moves are text in that game's notation.
///
/// A [`NodeId`] must be that of a node which the record still has.
pub trait AnyRecord: Any + Debug + Send + Sync {
    /// A copy, in which the same ids are valid.
    fn duplicate(&self) -> Box<dyn AnyRecord>;
    /// Whether its text stopped without the word that ends a game.
    fn is_cut_short(&self) -> bool;
    /// A phrase for each variation that its file has a bad move in, with the place and the cause.
    fn lost_variations(&self) -> Vec<String>;
    /// The bytes that it was read from.
    fn source_length(&self) -> usize;
    /// Whether the two are equal, as [`Record`]s, and have the same escape lines.
    fn is_same(&self, other: &dyn AnyRecord) -> bool;

    /// The node before the first move.
    fn root(&self) -> NodeId;
    /// The last node of the main line.
    fn last(&self) -> NodeId;
    /// The moves of the main line.
    fn main_line(&self) -> Vec<NodeId>;
    /// The node before this one, unless it is the root.
    fn parent(&self, id: NodeId) -> Option<NodeId>;
    /// The moves that follow a node, the main one first.
    fn children(&self, id: NodeId) -> Vec<NodeId>;
    /// The move that led to a node, unless it is the root.
    fn played(&self, id: NodeId) -> Option<PlayedMove>;
    /// The game up to a node. After a null move or a foul, it begins anew in that position.
    fn game_at(&self, id: NodeId) -> Box<dyn AnyGame>;
    /// Adds a move after a node, or finds it there.
    ///
    /// # Errors
    /// If it is illegal.
    fn add_move(&mut self, id: NodeId, mv: &str) -> Result<NodeId, MoveError>;
    /// The same, but the main line and its result stay as they are even at its end.
    ///
    /// # Errors
    /// If it is illegal.
    fn add_variation(&mut self, id: NodeId, mv: &str) -> Result<NodeId, MoveError>;
    /// Moves a node's line one place up, where it last branches off.
    fn promote(&mut self, id: NodeId);
    /// Makes the line to a node the main line, and ends it there. All other moves stay.
    fn end_main_line_at(&mut self, id: NodeId);
    /// Removes a move and all after it.
    fn delete(&mut self, id: NodeId);

    /// What is said about a node.
    fn node(&self, id: NodeId) -> Annotations<'_>;
    /// Whether anything is said about it, or drawn on its board.
    fn is_annotated(&self, id: NodeId) -> bool;
    /// Replaces the comment after a move. A command in it, such as `[%cal Ge2e4]`, becomes data.
    fn set_comment(&mut self, id: NodeId, text: &str);
    /// Replaces a move's glyphs.
    fn set_nags(&mut self, id: NodeId, nags: &[u8]);
    /// Sets the time that the mover had left.
    fn set_clock(&mut self, id: NodeId, left: Duration);
    /// Replaces the arrows and the marked cells.
    fn set_shapes(&mut self, id: NodeId, arrows: &[Arrow], highlights: &[Highlight]);
    /// Sets or removes an engine's verdict.
    fn set_eval(&mut self, id: NodeId, eval: Option<Eval>);

    /// The value of a tag, whatever the letter case of its name.
    fn tag(&self, name: &str) -> Option<&str>;
    /// Removes a tag, if it is there.
    fn remove_tag(&mut self, name: &str);
    /// The names and values of the tags, in order.
    fn tags(&self) -> Vec<(&str, &str)>;
    /// Adds a tag, or replaces its value.
    fn set_tag(&mut self, name: &str, value: &str);
    /// The names of the first and the second player, where they are known.
    fn players(&self) -> [Option<&str>; 2];
    /// Names a player.
    fn set_player(&mut self, player: Player, name: &str);
    /// The main line.
    fn moves(&self) -> Vec<String>;
    /// The position at the end of the main line.
    fn position_text(&self) -> String;
    /// The name of the main line's last position that has one. It replays only the first moves.
    fn opening(&self) -> Option<&'static str>;
    /// Whether the position at a node has a name, or is on the way to one.
    fn is_in_named_opening(&self, id: NodeId) -> bool;
    /// The moves of the first `depth` plies, as a book knows them.
    fn book_steps(&self, depth: usize, with_variations: bool) -> Vec<Step>;
    /// The board's result if no move is left, or else the stated one.
    fn outcome(&self) -> Option<Outcome>;
    /// The result that the record states.
    fn stated_outcome(&self) -> Option<Outcome>;
    /// States the result, as after a resignation.
    fn set_outcome(&mut self, outcome: Option<Outcome>);

    /// The main line as a game that can be played on.
    ///
    /// # Errors
    /// As [`Record::to_game`].
    fn to_game(&self) -> Result<Box<dyn AnyGame>, RecordError>;
    /// The record in the format of this name.
    ///
    /// # Errors
    /// If the game has no such format, or as [`Record::to_text`].
    fn to_text(&self, format: &str) -> Result<String, RecordError>;
}

impl<P: Playable> AnyRecord for Record<P> {
    fn duplicate(&self) -> Box<dyn AnyRecord> {
        Box::new(self.clone())
    }

    fn is_cut_short(&self) -> bool {
        Record::is_cut_short(self)
    }

    fn lost_variations(&self) -> Vec<String> {
        let lost = Record::lost_variations(self);
        lost.map(|error| format!("a variation is left out: {error}")).collect()
    }

    fn source_length(&self) -> usize {
        self.source_length
    }

    fn is_same(&self, other: &dyn AnyRecord) -> bool {
        let other = (other as &dyn Any).downcast_ref::<Self>();
        other.is_some_and(|other| self == other && self.escapes == other.escapes)
    }

    fn root(&self) -> NodeId {
        Record::root(self).id()
    }

    fn last(&self) -> NodeId {
        Record::last(self).id()
    }

    fn main_line(&self) -> Vec<NodeId> {
        Record::main_line(self).map(Node::id).collect()
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        at(self, id).parent().map(Node::id)
    }

    fn children(&self, id: NodeId) -> Vec<NodeId> {
        at(self, id).children().map(Node::id).collect()
    }

    fn played(&self, id: NodeId) -> Option<PlayedMove> {
        let node = at(self, id);
        let (before, ply) = (node.parent()?.position(), node.ply()?);
        let pass = before.forced_pass().or(before.optional_pass());
        let is_pass = ply == Ply::Null || pass.map(Ply::Move) == Some(ply);
        Some(PlayedMove { mover: before.turn(), text: node.text()?, is_pass })
    }

    fn game_at(&self, id: NodeId) -> Box<dyn AnyGame> {
        let (mut node, mut moves) = (at(self, id), Vec::new());
        while let (Some(Ply::Move(mv)), Some(parent)) = (node.ply(), node.parent()) {
            moves.push(mv);
            node = parent;
        }
        let mut game = Game::from_position(node.position());
        for mv in moves.into_iter().rev() {
            game.play_on(mv).expect("a record's moves are legal");
        }
        Box::new(game)
    }

    fn add_move(&mut self, id: NodeId, mv: &str) -> Result<NodeId, MoveError> {
        let node = at_mut(self, id);
        let mv = node.position().parse_move(mv)?;
        Ok(node.add_move(mv)?.id())
    }

    fn add_variation(&mut self, id: NodeId, mv: &str) -> Result<NodeId, MoveError> {
        let (last, tags, stated) =
            (AnyRecord::last(self), self.tags.clone(), self.stated_outcome());
        let added = self.add_move(id, mv)?;
        Record::end_main_line_at(self, last);
        (self.tags, self.stated) = (tags, stated);
        Ok(added)
    }

    fn promote(&mut self, id: NodeId) {
        Record::promote(self, id);
    }

    fn set_shapes(&mut self, id: NodeId, arrows: &[Arrow], highlights: &[Highlight]) {
        at_mut(self, id).set_arrows(arrows).set_highlights(highlights);
    }

    fn end_main_line_at(&mut self, id: NodeId) {
        self.promote_to_main_line(id);
        Record::end_main_line_at(self, id);
    }

    fn delete(&mut self, id: NodeId) {
        Record::delete(self, id);
    }

    fn node(&self, id: NodeId) -> Annotations<'_> {
        let node = at(self, id);
        Annotations {
            comment_before: node.comment_before(),
            comment: node.comment(),
            nags: node.nags(),
            clock: node.clock(),
            eval: node.eval(),
            arrows: node.arrows(),
            highlights: node.highlights(),
        }
    }

    fn is_annotated(&self, id: NodeId) -> bool {
        at(self, id).is_annotated()
    }

    fn set_comment(&mut self, id: NodeId, text: &str) {
        at_mut(self, id).read_comment(text);
    }

    fn set_nags(&mut self, id: NodeId, nags: &[u8]) {
        at_mut(self, id).set_nags(nags);
    }

    fn set_clock(&mut self, id: NodeId, left: Duration) {
        at_mut(self, id).set_clock(Some(left));
    }

    fn set_eval(&mut self, id: NodeId, eval: Option<Eval>) {
        at_mut(self, id).set_eval(eval);
    }

    fn tag(&self, name: &str) -> Option<&str> {
        Record::tag(self, name)
    }

    fn remove_tag(&mut self, name: &str) {
        Record::remove_tag(self, name);
    }

    fn stated_outcome(&self) -> Option<Outcome> {
        Record::stated_outcome(self)
    }

    fn tags(&self) -> Vec<(&str, &str)> {
        Record::tags(self).collect()
    }

    fn set_tag(&mut self, name: &str, value: &str) {
        Record::set_tag(self, name, value);
    }

    fn players(&self) -> [Option<&str>; 2] {
        Player::ALL.map(|player| self.player(player))
    }

    fn set_player(&mut self, player: Player, name: &str) {
        Record::set_player(self, player, name);
    }

    fn moves(&self) -> Vec<String> {
        self.move_texts().collect()
    }

    fn position_text(&self) -> String {
        self.end().to_string()
    }

    fn opening(&self) -> Option<&'static str> {
        let positions = self.plies().map(|(before, _)| before).chain([*self.end()]);
        P::names(self.start().rules())?.last(positions)
    }

    fn is_in_named_opening(&self, id: NodeId) -> bool {
        P::names(self.start().rules()).is_some_and(|names| names.contains(&at(self, id).position()))
    }

    fn book_steps(&self, depth: usize, with_variations: bool) -> Vec<Step> {
        step::of_record(self, depth, with_variations)
    }

    fn outcome(&self) -> Option<Outcome> {
        Record::outcome(self)
    }

    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        Record::set_outcome(self, outcome);
    }

    fn to_game(&self) -> Result<Box<dyn AnyGame>, RecordError> {
        Ok(Box::new(Record::to_game(self)?))
    }

    fn to_text(&self, format: &str) -> Result<String, RecordError> {
        Record::to_text(self, format.parse()?)
    }
}

fn at<P: Playable>(record: &Record<P>, id: NodeId) -> Node<'_, P> {
    record.node(id).expect("a node of this record")
}

fn at_mut<P: Playable>(record: &mut Record<P>, id: NodeId) -> NodeMut<'_, P> {
    record.node_mut(id).expect("a node of this record")
}
