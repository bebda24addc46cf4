//! What a game tells of its openings: their names and rules, and how a book finds a position.

mod rule;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use board_core::Position;

pub use self::rule::{Ballot, Branch, OpeningRule, Stage, Zone};

/// A game whose openings can be named and looked up. Every item has a default.
pub trait Openings: Position {
    /// The opening rules of its tournaments.
    const OPENING_RULES: &'static [OpeningRule] = &[];

    /// The form of a balanced opening under these rules.
    fn ballot(_rules: Self::Rules) -> Ballot {
        Ballot::new(4, 30)
    }

    /// The named openings under these rules, if there are any.
    fn names(_rules: Self::Rules) -> Option<&'static Names> {
        None
    }

    /// As [`Position::key`], but the same for all the mirror images that play alike.
    fn opening_key(&self) -> u64 {
        self.key()
    }

    /// The key in a Polyglot book, if the game has such books.
    fn polyglot_key(&self) -> Option<u64> {
        None
    }

    /// A move as such a book writes it.
    fn polyglot_move(_mv: Self::Move) -> u16 {
        0
    }
}

/// The positions of a game's named openings, and those on the way to them.
#[derive(Debug)]
pub struct Names {
    /// In the order of their keys.
    positions: Vec<(u64, Option<String>)>,
    depth: usize,
}

impl Names {
    /// Reads lines of `MOVES = NAME`, after a first line that tells their source.
    ///
    /// A line goes on from the nearest one above that is indented by a space less. A name that
    /// begins with `,` adds to that line's, and one that begins with `:` to its part before a colon.
    ///
    /// # Panics
    /// If a line is malformed or illegal, or names a position that has a name. The text is part of
    /// the program, so a test finds that.
    pub fn read<P: Openings>(start: P, text: &str) -> Self {
        let (mut positions, mut depth) = (Vec::new(), 0);
        let mut parents = vec![(start, 0, String::new())];
        for line in text.lines().skip(1) {
            parents.truncate(line.len() - line.trim_start().len() + 1);
            let (mut position, mut plies, ref parent) = parents[parents.len() - 1];
            let (moves, name) = line.split_once(" = ").expect("moves and a name");
            let name = match name.as_bytes()[0] {
                b',' => format!("{parent}{name}"),
                b':' => format!("{}{name}", parent.split_once(':').map_or(&**parent, |it| it.0)),
                _ => name.into(),
            };
            for text in moves.split_whitespace() {
                position.play_unchecked(position.parse_move(text).expect("a legal move"));
                positions.push((position.opening_key(), None));
                plies += 1;
            }
            positions.push((position.opening_key(), Some(name.clone())));
            depth = depth.max(plies);
            parents.push((position, plies, name));
        }
        Self::sorted(positions, depth)
    }

    fn sorted(mut positions: Vec<(u64, Option<String>)>, depth: usize) -> Self {
        positions.sort_unstable_by_key(|(key, name)| (*key, name.is_none()));
        positions.dedup_by(|(key, name), (kept_key, kept)| {
            assert!(key != kept_key || name.is_none(), "{name:?} is also {kept:?}");
            key == kept_key
        });
        Self { positions, depth }
    }

    /// The name of the last of a game's positions that has one. Past the length of the longest
    /// named line, it looks no further.
    pub fn last<P: Openings>(&self, positions: impl Iterator<Item = P>) -> Option<&str> {
        let early = positions.take(self.depth + 1);
        early.filter_map(|position| self.find(position.opening_key())?.as_deref()).last()
    }

    /// Whether the position has a name, or is on the way to one.
    pub fn contains(&self, position: &impl Openings) -> bool {
        self.find(position.opening_key()).is_some()
    }

    /// How many positions have a name.
    pub fn count(&self) -> usize {
        self.positions.iter().filter(|(_, name)| name.is_some()).count()
    }

    fn find(&self, key: u64) -> Option<&Option<String>> {
        let at = self.positions.binary_search_by_key(&key, |(key, _)| *key).ok()?;
        Some(&self.positions[at].1)
    }
}
