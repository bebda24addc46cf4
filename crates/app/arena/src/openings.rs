//! Where the games of a match begin.

mod file;

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use gameplay::opening::{Balancer, Opening, Start};
use gameplay::{AnyGame, Kind, Setup};

/// The opening of each pair of games: a start, then random moves, a balanced opening or a rule.
#[derive(Debug)]
pub struct Openings {
    kind: Kind,
    /// They are used in turn, and again when they run out.
    starts: Vec<Setup>,
    seed: u64,
    /// The balanced openings so far. Each depends on those before it, so they are drawn in order.
    balanced: Option<Mutex<(Balancer, Vec<String>)>>,
    rule: Option<Opening>,
}

impl Openings {
    /// The set-up, with all that is random drawn anew for each pair, and then the opening of this name.
    ///
    /// # Errors
    /// If the set-up or the opening is refused.
    pub fn named(kind: Kind, setup: Setup, name: &str) -> Result<Self, String> {
        let seed = seed_for(&setup);
        let game =
            kind.open(&Setup { shuffle: 0, ..setup.clone() }).map_err(|it| it.to_string())?;
        let start = match setup.position.is_some() || setup.moves.is_some() {
            true => Setup { shuffle: setup.shuffle, ..setup_of(&*game)? },
            false => setup,
        };
        let mut openings = Self { kind, starts: vec![start], seed, balanced: None, rule: None };
        match Start::named(name, &*game)? {
            Start::Free => {}
            Start::Balanced => {
                let balancer = Balancer::new(kind).map_err(|error| error.to_string())?;
                openings.balanced = Some(Mutex::new((balancer, Vec::new())));
            }
            Start::Rule(rule) => openings.rule = Some(Opening::following(rule, &*game)?),
        }
        Ok(openings)
    }

    /// Up to `most` openings from a file: a position or a list of moves on each line, or games in
    /// any record format. A list goes on from `setup`, whose random moves come last.
    ///
    /// # Errors
    /// If the file can't be read or holds no opening, or one of them is refused or already over.
    pub fn read(
        kind: Kind,
        setup: &Setup,
        path: &Path,
        encoding: Option<&str>,
        most: usize,
    ) -> Result<Self, String> {
        let plain = Setup { shuffle: 0, seed: None, ..setup.clone() };
        kind.open(&plain).map_err(|error| error.to_string())?;
        let mut starts = file::read(kind, &plain, path, encoding, most)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        for start in &mut starts {
            start.shuffle = setup.shuffle;
        }
        Ok(Self { kind, starts, seed: seed_for(setup), balanced: None, rule: None })
    }

    /// The number of starts, before any random moves.
    pub fn starts(&self) -> usize {
        self.starts.len()
    }

    /// The seed of all that is random in the match.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The rule by which the players go on from each opening, if there is one.
    pub fn rule(&self) -> Option<&Opening> {
        self.rule.as_ref()
    }

    pub(crate) fn are_balanced(&self) -> bool {
        self.balanced.is_some()
    }

    /// The opening of the pair with this index.
    ///
    /// # Errors
    /// If its random moves end the game.
    pub fn get(&self, pair: usize) -> Result<Box<dyn AnyGame>, String> {
        let mut game = self.start(pair)?;
        if let Some(balanced) = &self.balanced {
            let (balancer, drawn) = &mut *balanced.lock().unwrap_or_else(PoisonError::into_inner);
            for next in drawn.len()..=pair {
                drawn.push(balancer.draw(&*self.start(next)?, self.seed_of(3, next)).join(" "));
            }
            game.play_list(&drawn[pair]).map_err(|error| error.to_string())?;
        }
        require_unfinished(&*game).map_err(|error| format!("opening {}: {error}", pair + 1))?;
        Ok(game)
    }

    /// That opening before any balanced moves.
    ///
    /// # Errors
    /// As [`get`](Self::get).
    pub fn start(&self, pair: usize) -> Result<Box<dyn AnyGame>, String> {
        let start = self.starts[pair % self.starts.len()].clone();
        let game = self.kind.open(&Setup { seed: Some(self.seed_of(0, pair)), ..start });
        game.map_err(|error| error.to_string())
    }

    /// A seed for each index in each stream, unrelated to those of a neighbouring seed.
    pub(crate) fn seed_of(&self, stream: usize, index: usize) -> u64 {
        let mix = |seed: u64, part: usize| Rng::with_seed(seed).u64(..) ^ part as u64;
        mix(mix(mix(self.seed, stream), index), 0)
    }
}

/// A drawn seed is short, since the user may want to type it in again.
fn seed_for(setup: &Setup) -> u64 {
    setup.seed.unwrap_or_else(|| fastrand::u32(..).into())
}

/// The set-up that repeats a game which is not over.
fn setup_of(game: &dyn AnyGame) -> Result<Setup, String> {
    require_unfinished(game)?;
    Ok(Setup {
        rules: game.rule_choice(),
        position: Some(game.start_text()),
        moves: Some(Vec::from_iter(game.history().map(|played| played.text)).join(" ")),
        ..Setup::default()
    })
}

fn require_unfinished(game: &dyn AnyGame) -> Result<(), String> {
    game.ending().map_or(Ok(()), |end| Err(format!("the game is already over ({})", end.reason)))
}
