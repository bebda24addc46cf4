//! A book that is counted from the games of a file.

use std::collections::HashMap;

use super::Step;
use super::person::Person;
use crate::{AnyRecord, Outcome, Player, Records};

/// The plies of each game that count.
const DEPTH: usize = 60;

/// Whose moves are meant, in one person's book. In any other, all are `Own`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whose {
    Own,
    Opponents,
}

impl Whose {
    fn key(self, step: &Step) -> u64 {
        if self == Self::Own { step.key } else { !step.key }
    }
}

/// The games in which a move was played.
pub(super) struct Tally {
    pub(super) games: u32,
    pub(super) results: [u32; 3],
    /// That of the first such game.
    pub(super) orientation: u16,
    /// The earliest at which it was played.
    ply: u16,
}

pub(super) struct Games {
    moves: HashMap<u64, Tally>,
    depth: usize,
    person: Option<Person>,
    /// How many games could not be read, and why the first could not.
    skipped: Option<(u64, String)>,
}

impl Games {
    pub(super) fn read(
        records: Records<'_>,
        player: Option<&str>,
        max_moves: usize,
    ) -> Result<Self, String> {
        let person = player.map(Person::called);
        let mut this = Self { moves: HashMap::new(), depth: DEPTH, person, skipped: None };
        let mut has_game = false;
        for record in records {
            match record {
                Ok(record) => {
                    has_game = true;
                    this.add(&*record);
                }
                Err(error) if error.game().is_none() => return Err(error.to_string()),
                Err(error) => this.skipped.get_or_insert_with(|| (0, error.to_string())).0 += 1,
            }
            while this.moves.len() > max_moves {
                if this.depth == 1 {
                    return Err(format!(
                        "it passes the limit of {max_moves} different first moves"
                    ));
                }
                this.depth = this.depth * 3 / 4;
                this.moves.retain(|_, tally| usize::from(tally.ply) < this.depth);
            }
        }
        match (&this.skipped, this.person.as_ref().and_then(Person::absence)) {
            (Some((_, cause)), _) if !has_game => Err(format!("no game can be read: {cause}")),
            (_, Some(absence)) if has_game => Err(absence),
            _ if this.moves.is_empty() => Err("there is no move in it".to_owned()),
            _ => Ok(this),
        }
    }

    fn add(&mut self, record: &dyn AnyRecord) {
        let (players, outcome) = (record.players(), record.outcome());
        let is_own = players.map(|name| self.person.as_mut().is_none_or(|it| it.meet(name)));
        if is_own == [false; 2] {
            return;
        }
        // The side lines of a game are somebody's notes, but those of a repertoire are all of it.
        let is_repertoire = players == [None; 2] && record.stated_outcome().is_none();
        let keyed = record.book_steps(self.depth, is_repertoire).into_iter().map(|step| {
            let whose = if is_own[step.mover.index()] { Whose::Own } else { Whose::Opponents };
            (whose.key(&step), step.ply as u16, step.orientation)
        });
        // A game that repeats a move is still one game.
        let mut keyed = Vec::from_iter(keyed);
        keyed.sort_unstable();
        keyed.dedup_by_key(|(key, ..)| *key);
        for (key, ply, orientation) in keyed {
            let new = Tally { games: 0, results: [0; 3], orientation, ply };
            let tally = self.moves.entry(key).or_insert(new);
            (tally.games, tally.ply) = (tally.games + 1, tally.ply.min(ply));
            match outcome {
                Some(Outcome::Win(Player::First)) => tally.results[0] += 1,
                Some(Outcome::Draw) => tally.results[1] += 1,
                Some(Outcome::Win(Player::Second)) => tally.results[2] += 1,
                None => {}
            }
        }
    }

    pub(super) fn find(&self, step: &Step, whose: Whose) -> Option<&Tally> {
        self.moves.get(&whose.key(step))
    }

    pub(super) fn person(&self) -> Option<&str> {
        self.person.as_ref()?.name()
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let skipped = self.skipped.as_ref().map(|(count, cause)| match count {
            1 => format!("1 game was skipped: {cause}"),
            _ => format!("{count} games were skipped; the first is {cause}"),
        });
        let cut = (self.depth < DEPTH)
            .then(|| format!("it is so large that only {} plies of each game count", self.depth));
        skipped.into_iter().chain(cut)
    }
}
