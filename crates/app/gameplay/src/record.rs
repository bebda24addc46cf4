//! The object-safe face of game records.

use std::any::Any;
use std::fmt::Debug;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use board_core::record::{Format, Node, NodeId, Ply, Reader, Record, RecordError};
use board_core::{Outcome, Player};

use crate::view::RuleChoice;
use crate::{AnyGame, Playable};

/// What is added to a move of a record's main line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// The index of the move, counted from 0.
    pub ply: usize,
    /// The numeric glyph that judges it, in place of any other that does.
    pub glyph: Option<u8>,
    /// Goes after the comment that it has.
    pub comment: String,
    /// Moves that could have been played instead.
    pub variation: Vec<String>,
}

/// The glyphs `!`, `?`, `!!`, `??`, `!?` and `?!`.
const JUDGING_GLYPHS: RangeInclusive<u8> = 1..=6;

/// A [`Record`] of any game. Moves are text in that game's notation.
pub trait AnyRecord: Any + Debug + Send + Sync {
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
    /// The board's result if no move is left, or else the stated one.
    fn outcome(&self) -> Option<Outcome>;
    /// States the result, as after a resignation.
    fn set_outcome(&mut self, outcome: Option<Outcome>);
    /// The comment on the whole game, then the one after each move of the main line.
    fn comments(&self) -> Vec<Option<&str>>;
    /// Adds to the comment on the whole game.
    fn introduce(&mut self, comment: &str);
    /// Annotates moves. What the record says already is not said again.
    fn annotate(&mut self, annotations: &[Annotation]);
    /// Replaces each comment of the main line that `revise` has a new text for. The move then also
    /// loses the glyph that judged it.
    fn retract(&mut self, revise: &dyn Fn(&str) -> Option<String>);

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

    fn outcome(&self) -> Option<Outcome> {
        Record::outcome(self)
    }

    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        Record::set_outcome(self, outcome);
    }

    fn comments(&self) -> Vec<Option<&str>> {
        [self.root()].into_iter().chain(self.main_line()).map(Node::comment).collect()
    }

    fn introduce(&mut self, comment: &str) {
        let comment = extended(self.root().comment(), comment);
        self.root_mut().set_comment(&comment);
    }

    fn annotate(&mut self, annotations: &[Annotation]) {
        let ids = Vec::from_iter(self.main_line().map(Node::id));
        for annotation in annotations {
            ids.get(annotation.ply).and_then(|&id| annotate_move(self, id, annotation));
        }
    }

    fn retract(&mut self, revise: &dyn Fn(&str) -> Option<String>) {
        let revised = [self.root()].into_iter().chain(self.main_line()).filter_map(|node| {
            let kept = node.nags().iter().copied().filter(|glyph| !JUDGING_GLYPHS.contains(glyph));
            Some((node.id(), revise(node.comment()?)?, Vec::from_iter(kept)))
        });
        for (id, comment, glyphs) in Vec::from_iter(revised) {
            if let Some(mut node) = self.node_mut(id) {
                node.set_comment(&comment).set_nags(&glyphs);
            }
        }
    }

    fn to_game(&self) -> Result<Box<dyn AnyGame>, RecordError> {
        Ok(Box::new(Record::to_game(self)?))
    }

    fn to_text(&self, format: &str) -> Result<String, RecordError> {
        Record::to_text(self, format.parse()?)
    }
}

fn annotate_move<P: Playable>(record: &mut Record<P>, id: NodeId, new: &Annotation) -> Option<()> {
    let node = record.node(id)?;
    let (parent, comment) = (node.parent()?, extended(node.comment(), &new.comment));
    let stays = |glyph: &u8| new.glyph.is_none() || !JUDGING_GLYPHS.contains(glyph);
    let kept = node.nags().iter().copied().filter(stays);
    let glyphs = Vec::from_iter(new.glyph.into_iter().chain(kept));
    let first = new.variation.first().and_then(|text| parent.position().parse_move(text).ok());
    let is_new = |&mv: &_| parent.children().all(|child| child.ply() != Some(Ply::Move(mv)));
    let fork = first.filter(is_new).map(|_| parent.id());
    record.node_mut(id)?.set_comment(&comment).set_nags(&glyphs);
    record.node_mut(fork?)?.add_text(&new.variation.join(" ")).ok().map(drop)
}

fn extended(comment: Option<&str>, addition: &str) -> String {
    match comment {
        Some(comment) if comment.contains(addition) => comment.to_owned(),
        Some(comment) => format!("{comment} {addition}"),
        None => addition.to_owned(),
    }
}

/// The games of a file, one at a time. A bad one doesn't stop the others.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>> + 'a>;

/// The game with this index, counted from 1.
///
/// # Errors
/// If it is bad or there is none, or the file as a whole can't be read.
pub fn nth_record(
    records: impl Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>>,
    index: usize,
) -> Result<Box<dyn AnyRecord>, String> {
    for (record, place) in records.zip(1..) {
        if place >= index || record.as_ref().is_err_and(|error| error.game().is_none()) {
            return record.map_err(|error| error.to_string());
        }
    }
    Err(match index {
        ..=1 => "it holds no game".to_owned(),
        _ => format!("it holds fewer than {index} games"),
    })
}

/// Where records are read from.
#[expect(missing_debug_implementations, reason = "a stream has nothing to show")]
pub enum RecordInput<'a> {
    /// A file, beside which a format may find names.
    Path(&'a Path),
    /// Any bytes.
    Stream(Box<dyn Read + 'a>),
}

/// A record format, as plain data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormatInfo {
    /// Its name, which [`AnyRecord::to_text`] takes.
    pub name: &'static str,
    /// The extension of its files.
    pub extension: &'static str,
    /// Whether it is written as well as read.
    pub is_writable: bool,
}

/// The record formats of one kind of game.
#[derive(Clone, Copy, Debug)]
pub struct RecordFormats {
    list: fn() -> Vec<FormatInfo>,
    read: for<'a> fn(RecordInput<'a>, &RuleChoice) -> Result<Records<'a>, RecordError>,
}

impl RecordFormats {
    pub(crate) const fn of<P: Playable>() -> Self {
        Self { list: || Format::<P>::all().map(describe).collect(), read: read::<P> }
    }

    /// Every format, the standard one first.
    pub fn list(self) -> Vec<FormatInfo> {
        (self.list)()
    }

    /// The one for saves, which holds everything that a record can.
    pub fn standard(self) -> FormatInfo {
        self.list()[0]
    }

    /// Reads games in any of the formats. Those that don't state their rules get `rules`.
    ///
    /// # Errors
    /// If the game has no such rules, or the file can't be opened.
    pub fn read<'a>(
        self,
        input: RecordInput<'a>,
        rules: &RuleChoice,
    ) -> Result<Records<'a>, RecordError> {
        (self.read)(input, rules)
    }
}

fn describe<P: Playable>(format: Format<P>) -> FormatInfo {
    FormatInfo {
        name: format.name(),
        extension: format.extension(),
        is_writable: format.is_writable(),
    }
}

fn read<'a, P: Playable>(
    input: RecordInput<'a>,
    rules: &RuleChoice,
) -> Result<Records<'a>, RecordError> {
    let rules = P::choose_rules(rules)?;
    let erase = |record: Result<Record<P>, _>| Ok(Box::new(record?) as Box<dyn AnyRecord>);
    Ok(match input {
        RecordInput::Path(path) => Box::new(Reader::open(path)?.with_rules(rules).map(erase)),
        RecordInput::Stream(stream) => Box::new(Reader::new(stream).with_rules(rules).map(erase)),
    })
}
