//! An opening book: the moves that a file of games, or a Polyglot book, has for a position.

mod departure;
mod games;
mod person;
mod polyglot;
pub(crate) mod step;

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;

use engine_kit::hash::mix_pair;
use fastrand::Rng;

pub use self::departure::Departure;
use self::games::{Games, Whose};
pub use self::person::{Person, regulars};
use self::polyglot::Polyglot;
pub use self::step::Step;
use crate::text::printable;
use crate::view::RuleChoice;
use crate::{AnyGame, Kind, RecordInput, likely_kind};

/// How a book's file is read.
#[derive(Clone, Debug)]
pub struct BookOptions {
    /// The rules of games that don't state theirs.
    pub rules: RuleChoice,
    /// A label that overrules what the file declares, and the guess.
    pub encoding: Option<String>,
    /// The one person whose games count.
    pub player: Option<String>,
    /// Past this many different moves in a file of games, the deepest go.
    pub max_moves: usize,
}

impl Default for BookOptions {
    /// A million moves take about 100 MB.
    fn default() -> Self {
        Self { rules: RuleChoice::default(), encoding: None, player: None, max_moves: 1_000_000 }
    }
}

/// An opening book. It goes by position, so transpositions and mirror images count.
pub struct Book {
    kind: Kind,
    path: String,
    content: Content,
}

enum Content {
    Games(Games),
    Polyglot(Polyglot),
}

/// A move that a book has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookMove {
    /// The move in the game's notation.
    pub text: String,
    /// The number of games with it, or its weight in a Polyglot book.
    pub weight: u32,
    /// Of those games, the first player's wins, the draws and the second player's wins.
    pub results: Option<[u32; 3]>,
}

impl BookMove {
    /// Such as `12 games` or `weight 3`.
    pub fn amount(&self) -> String {
        match (self.results, self.weight) {
            (None, weight) => format!("weight {weight}"),
            (_, 1) => "1 game".to_owned(),
            (_, games) => format!("{games} games"),
        }
    }
}

impl Book {
    /// Reads a file of games in any of the game's formats, or a Polyglot book.
    ///
    /// # Errors
    /// If it has no move to give, or no game of the player. The message begins with the path.
    pub fn open(kind: Kind, path: &Path, options: &BookOptions) -> Result<Self, String> {
        let read = || match (has_polyglot(kind) && polyglot::is_book(path), &options.player) {
            (true, None) => Polyglot::read(path).map(Content::Polyglot),
            (true, Some(_)) => Err("a Polyglot book names no players".to_owned()),
            (false, player) => {
                let (rules, encoding) = (&options.rules, options.encoding.as_deref());
                let records = kind.records().read(RecordInput::Path(path), rules, encoding);
                let records = records.map_err(|error| error.to_string())?;
                Games::read(records, player.as_deref(), options.max_moves).map(Content::Games)
            }
        };
        let (content, path) = (read(), printable(&path.to_string_lossy()));
        let content = content.map_err(|cause| format!("{path}: {}", printable(&cause)))?;
        Ok(Self { kind, path, content })
    }

    /// As [`open`](Self::open), for whichever of these games the file is of.
    ///
    /// # Errors
    /// As there.
    pub fn open_any(kinds: &[Kind], path: &Path, options: &BookOptions) -> Result<Self, String> {
        let &likely = kinds.last().ok_or("this build has no game")?;
        let (rules, encoding) = (&options.rules, options.encoding.as_deref());
        let read = |kind: Kind| kind.records().read(RecordInput::Path(path), rules, encoding).ok();
        let kind = match kinds.iter().find(|&&kind| has_polyglot(kind)) {
            Some(&kind) if polyglot::is_book(path) => kind,
            _ => likely_kind(kinds, likely, &read),
        };
        Self::open(kind, path, options)
    }

    /// Which game it is of.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its file, as that was given.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What was left out of it, as phrases.
    pub fn warnings(&self) -> Vec<String> {
        let Content::Games(games) = &self.content else { return Vec::new() };
        games.warnings().map(|it| format!("{}: {}", self.path, printable(&it))).collect()
    }

    /// The moves to play here, the most frequent first. In one person's book they are that person's.
    pub fn moves(&self, game: &dyn AnyGame) -> Vec<BookMove> {
        self.look_up(game, Whose::Own).into_iter().map(|(mv, _)| mv).collect()
    }

    /// A heading, and the [`moves`](Self::moves) or else those that the person's opponents played.
    pub fn explore(&self, game: &dyn AnyGame) -> (String, Vec<BookMove>) {
        let own = self.moves(game);
        let Some(person) = self.person() else {
            let file = Path::new(&self.path).file_name().unwrap_or_default();
            return (file.to_string_lossy().into_owned(), own);
        };
        let faced = self.look_up(game, Whose::Opponents);
        match own.is_empty() && !faced.is_empty() {
            true => (format!("Against {person}"), faced.into_iter().map(|(mv, _)| mv).collect()),
            false => (format!("Played by {person}"), own),
        }
    }

    /// One of the [`moves`](Self::moves), as often as the book has it. The seed repeats the choice.
    pub fn pick(&self, game: &dyn AnyGame, seed: u64) -> Option<String> {
        let moves = self.moves(game);
        let total: u64 = moves.iter().map(|mv| u64::from(mv.weight)).sum();
        let lot = Rng::with_seed(mix_pair(seed, game.plies() as u64)).u64(..=total.checked_sub(1)?);
        let mut passed = 0;
        let picked = moves.into_iter().find(|mv| {
            passed += u64::from(mv.weight);
            lot < passed
        });
        picked.map(|mv| mv.text)
    }

    fn person(&self) -> Option<&str> {
        if let Content::Games(games) = &self.content { games.person() } else { None }
    }

    /// Each move with its step's key. Of those that mirror each other, it is the one in the file.
    fn look_up(&self, game: &dyn AnyGame, whose: Whose) -> Vec<(BookMove, u64)> {
        if game.info() != self.kind.info() {
            return Vec::new();
        }
        let (steps, key) = (game.book_steps(), game.polyglot_key());
        let find = |(index, step): (usize, &Step)| match &self.content {
            Content::Games(games) => games.find(step, whose).map(|tally| {
                (index, tally.games, Some(tally.results), tally.orientation != step.orientation)
            }),
            Content::Polyglot(book) => {
                Some((index, book.weight(key?, step.polyglot)?, None, false))
            }
        };
        let mut found = Vec::from_iter(steps.iter().enumerate().filter_map(find));
        found.sort_by_key(|&(index, _, _, is_mirrored)| (steps[index].key, is_mirrored));
        found.dedup_by_key(|&mut (index, ..)| steps[index].key);
        found.sort_by_key(|&(index, weight, ..)| (Reverse(weight), index));
        let legal = if found.is_empty() { Vec::new() } else { game.legal_moves() };
        let describe = |(index, weight, results, _): (usize, _, _, _)| {
            (BookMove { text: legal[index].text.clone(), weight, results }, steps[index].key)
        };
        found.into_iter().map(describe).collect()
    }
}

fn has_polyglot(kind: Kind) -> bool {
    kind.start(&RuleChoice::default()).is_ok_and(|game| game.polyglot_key().is_some())
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("path", &self.path).finish_non_exhaustive()
    }
}
