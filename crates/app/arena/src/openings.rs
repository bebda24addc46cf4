//! Where the games of a match begin.

mod file;

use std::path::Path;

use fastrand::Rng;
use gameplay::{AnyGame, Kind, Setup};

/// Enough random moves for many thousands of openings, and few enough to leave most of them level.
const MOST_RANDOM_PLIES: usize = 6;
/// A small board gets only one random move for this many cells.
const CELLS_PER_RANDOM_PLY: usize = 8;

/// The opening of each pair of games: a start, then any random moves.
#[derive(Debug)]
pub struct Openings {
    kind: Kind,
    /// They are used in turn, and again when they run out.
    starts: Vec<Setup>,
    seed: u64,
}

impl Openings {
    /// The set-up itself, with its random moves drawn anew for each pair. If it gives no position,
    /// no moves and no `shuffle`, a few random moves are made all the same.
    ///
    /// # Errors
    /// If the set-up is refused.
    pub fn random(kind: Kind, setup: Setup, shuffle: Option<usize>) -> Result<Self, String> {
        let seed = seed_for(&setup);
        let plain = Setup { shuffle: 0, ..setup };
        let game = kind.open(&plain).map_err(|error| error.to_string())?;
        let start = match plain.position.is_some() || plain.moves.is_some() {
            true => Setup { shuffle: shuffle.unwrap_or(0), ..setup_of(&*game)? },
            false => {
                let usual =
                    (game.board().grid.area() / CELLS_PER_RANDOM_PLY).min(MOST_RANDOM_PLIES);
                Setup { shuffle: shuffle.unwrap_or(usual), ..plain }
            }
        };
        Ok(Self { kind, starts: vec![start], seed })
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
        Ok(Self { kind, starts, seed: seed_for(setup) })
    }

    /// The number of starts, before any random moves.
    pub fn starts(&self) -> usize {
        self.starts.len()
    }

    /// The seed of all that is random in the match.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The opening of the pair with this index.
    ///
    /// # Errors
    /// If its random moves end the game.
    pub fn get(&self, pair: usize) -> Result<Box<dyn AnyGame>, String> {
        let start = self.starts[pair % self.starts.len()].clone();
        let game = self.kind.open(&Setup { seed: Some(self.seed_of(0, pair)), ..start });
        let game = game.map_err(|error| error.to_string())?;
        require_unfinished(&*game).map_err(|error| format!("opening {}: {error}", pair + 1))?;
        Ok(game)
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
