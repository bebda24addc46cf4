use board_core::{Game, MoveListError, SetupError};
use fastrand::Rng;

use crate::view::RuleChoice;
use crate::{Playable, random};

/// How a game begins: the rules, then a position, then given moves, then random ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The variant and size.
    pub rules: RuleChoice,
    /// The first position, if it is not the usual one.
    pub position: Option<String>,
    /// A list of moves, which may go on past a draw that nobody claimed.
    pub moves: Option<String>,
    /// A number of random moves.
    pub shuffle: usize,
    /// Repeats all that is random. Only with a seed is a start drawn by lot, where the rules do so.
    pub seed: Option<u64>,
}

/// Why a game could not be set up.
#[derive(Debug, thiserror::Error)]
pub enum SetupFailure {
    /// The game has no such rules.
    #[error("{0}")]
    Rules(SetupError),
    /// The position was refused.
    #[error("bad position: {0}")]
    Position(SetupError),
    /// The position is of another size than the one asked for.
    #[error("the position is {}x{}, but the size given is {}x{}", .found.0, .found.1, .asked.0, .asked.1)]
    Size {
        /// The size asked for.
        asked: (u8, u8),
        /// The position's size.
        found: (u8, u8),
    },
    /// A move was refused.
    #[error("{0}")]
    Move(MoveListError),
    /// The opening doesn't suit the rest.
    #[error("{0}")]
    Opening(String),
}

impl Setup {
    /// The usual start under these rules.
    pub fn of_rules(rules: &RuleChoice) -> Self {
        Self { rules: rules.clone(), ..Self::default() }
    }

    /// The game that this describes.
    ///
    /// # Errors
    /// If the rules, the position or a move is refused.
    pub fn build<P: Playable>(&self) -> Result<Game<P>, SetupFailure> {
        let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
        let mut game = Game::from_position(self.start::<P>(&mut rng)?);
        let moves = self.moves.as_deref().unwrap_or_default();
        game.play_on_text(moves).map_err(SetupFailure::Move)?;
        for _ in 0..self.shuffle {
            if !play_random_move(&mut game, &mut rng) {
                break;
            }
        }
        Ok(game)
    }

    fn start<P: Playable>(&self, rng: &mut Rng) -> Result<P, SetupFailure> {
        let rules = P::choose_rules(&self.rules).map_err(SetupFailure::Rules)?;
        let start = match (&self.position, self.seed) {
            (Some(text), _) => P::parse(text, rules).map_err(SetupFailure::Position)?,
            (None, Some(_)) => P::drawn_start(rules, rng.u64(..)),
            (None, None) => P::start(rules),
        };
        match (self.rules.size, P::rule_choice(start.rules()).size) {
            (Some(asked), Some(found)) if asked != found => {
                Err(SetupFailure::Size { asked, found })
            }
            _ => Ok(start),
        }
    }
}

/// Prefers a move that leaves a game to play. Says whether there was any move.
fn play_random_move<P: Playable>(game: &mut Game<P>, rng: &mut Rng) -> bool {
    let mut moves: Vec<_> = game.legal_moves().collect();
    random::shuffle(rng, &mut moves);
    while let Some(mv) = moves.pop() {
        if game.play(mv).is_ok() {
            if game.outcome().is_none() || moves.is_empty() {
                return true;
            }
            game.undo();
        }
    }
    false
}
