//! A player's puzzles, and when each is to be asked again.

mod text;

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::text::DeckError;
use crate::Puzzle;

/// The days until a puzzle returns, by how many times running it has been solved.
const INTERVALS: [i32; 7] = [1, 3, 7, 16, 35, 80, 180];
/// One puzzle a line, as `puzzles --json` prints them.
const STARTERS: &str = include_str!("deck/starters.jsonl");

/// A player's puzzles in all games, and the lessons that they have finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// The latest addition first.
    cards: Vec<Card>,
    lessons: BTreeSet<String>,
}

/// A puzzle, and how the player has done with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// The day on which it returns. One that was never tried is due at once.
    #[serde(with = "text::day")]
    pub due: Option<Date>,
    /// How many times running it has been solved when it was due.
    pub streak: u32,
    /// How often it has been tried.
    pub tries: u32,
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// A change to a deck. It holds whatever else has been done to that deck meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckChange {
    /// Adds those of these puzzles that are not there yet.
    Add(Vec<Puzzle>),
    /// Records a try at a puzzle, which is added if it is not there.
    Tried {
        /// The puzzle.
        puzzle: Box<Puzzle>,
        /// Whether it was solved, with no wrong move and no help.
        is_solved: bool,
        /// The day.
        on: Date,
    },
    /// Records that the lesson with this id has been finished.
    Finished(String),
    /// Takes in another deck. Of two cards for one puzzle, the one with more tries stays.
    Merge(Box<Deck>),
}

/// How many puzzles a deck holds in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeckCounts {
    /// All of them.
    pub puzzles: usize,
    /// Those that are due, the new ones included.
    pub due: usize,
    /// Those that were solved when they were last tried.
    pub solved: usize,
    /// The day on which the first of those that are not due returns.
    pub next: Option<Date>,
}

impl Deck {
    /// The most puzzles that a deck holds.
    pub const MOST_CARDS: usize = 20_000;

    /// A new player's deck, which has a few puzzles in each game.
    pub fn starter() -> Self {
        let puzzles = STARTERS.lines().filter_map(|line| serde_json::from_str(line).ok());
        Self { cards: puzzles.map(Card::new).collect(), ..Self::default() }
    }

    /// Every card.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// A game's puzzles that are due, in the order to deal them: those that return, the most overdue
    /// first, and then the new ones, the latest addition first.
    pub fn due(&self, game: &str, today: Date) -> Vec<&Puzzle> {
        let mut due = Vec::from_iter(self.of_game(game).filter(|card| card.is_due(today)));
        due.sort_by_key(|card| card.due.unwrap_or(Date::MAX));
        due.into_iter().map(|card| &card.puzzle).collect()
    }

    /// How many puzzles there are in a game.
    pub fn counts(&self, game: &str, today: Date) -> DeckCounts {
        DeckCounts {
            puzzles: self.of_game(game).count(),
            due: self.of_game(game).filter(|card| card.is_due(today)).count(),
            solved: self.of_game(game).filter(|card| card.streak > 0).count(),
            next: self.of_game(game).filter_map(|card| card.due).filter(|&it| it > today).min(),
        }
    }

    /// Whether the lesson with this id has been finished.
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// Makes a change, and says how many puzzles it added.
    ///
    /// # Errors
    /// If the deck would hold too many. Nothing has then changed.
    pub fn apply(&mut self, change: &DeckChange) -> Result<usize, DeckError> {
        match change {
            DeckChange::Add(puzzles) => self.add(puzzles),
            DeckChange::Tried { puzzle, is_solved, on } => {
                let added = self.add(std::slice::from_ref(puzzle))?;
                if let Some(card) = self.cards.iter_mut().find(|it| it.puzzle.key() == puzzle.key())
                {
                    card.record(*is_solved, *on);
                }
                Ok(added)
            }
            DeckChange::Finished(lesson) => {
                self.lessons.insert(lesson.clone());
                Ok(0)
            }
            DeckChange::Merge(other) => {
                let added =
                    self.add(&Vec::from_iter(other.cards.iter().map(|it| it.puzzle.clone())))?;
                let theirs =
                    HashMap::<_, _>::from_iter(other.cards.iter().map(|it| (it.puzzle.key(), it)));
                for card in &mut self.cards {
                    let further = theirs.get(&card.puzzle.key()).filter(|it| it.tries > card.tries);
                    if let Some(further) = further.map(|it| (it.due, it.streak, it.tries)) {
                        (card.due, card.streak, card.tries) = further;
                    }
                }
                self.lessons.extend(other.lessons.iter().cloned());
                Ok(added)
            }
        }
    }

    fn add(&mut self, puzzles: &[Puzzle]) -> Result<usize, DeckError> {
        let mut known: HashSet<_> = self.cards.iter().map(|card| card.puzzle.key()).collect();
        let new = Vec::from_iter(puzzles.iter().filter(|it| known.insert(it.key())).cloned());
        let added = new.len();
        if self.cards.len() + added > Self::MOST_CARDS {
            return Err(DeckError::Full);
        }
        self.cards.splice(..0, new.into_iter().map(Card::new));
        Ok(added)
    }

    fn of_game(&self, game: &str) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.puzzle.game == game)
    }
}

impl Card {
    fn new(puzzle: Puzzle) -> Self {
        Self { due: None, streak: 0, tries: 0, puzzle }
    }

    fn is_due(&self, today: Date) -> bool {
        self.due.is_none_or(|due| due <= today)
    }

    fn record(&mut self, is_solved: bool, today: Date) {
        self.tries = self.tries.saturating_add(1);
        // Solving it early shows nothing about remembering it for longer.
        if is_solved && !self.is_due(today) {
            return;
        }
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        let days = INTERVALS[(self.streak as usize).min(INTERVALS.len() - 1)];
        self.due = Some(today.saturating_add(days.days()));
    }
}
