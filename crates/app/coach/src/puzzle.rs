//! A position with one good move, and the play that shows it.

mod attempt;

use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Setup, SetupFailure};
use serde::{Deserialize, Serialize};

pub use self::attempt::Attempt;

/// A position with one good move. The side to move is the solver.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// The game's name on the command line.
    pub game: String,
    /// The name of the variant.
    pub variant: Option<String>,
    /// The width and height of the board, in a game that has a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<(u8, u8)>,
    /// The length of a winning line, in a game that has a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_a_row: Option<u8>,
    /// The position as the game writes it.
    pub position: String,
    /// Both sides' moves as the game writes them. The first and the last are the solver's.
    pub solution: Vec<String>,
    /// The names of what the solution does, such as `fork`.
    pub motifs: Vec<String>,
    /// From 1 to [`HARDEST`](Self::HARDEST).
    pub difficulty: u8,
    /// Where it came from, as a printable phrase such as `Ann - Bob, move 12`.
    pub source: String,
    /// The move that was made in that game, if it missed the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
}

impl Puzzle {
    /// The highest difficulty.
    pub const HARDEST: u8 = 5;

    /// The easiest kind of puzzle in the position that a game has reached, from no known source.
    pub fn new(game: &dyn AnyGame, solution: Vec<String>) -> Self {
        let RuleChoice { variant, size, in_a_row } = game.rule_choice();
        let (game, position) = (game.info().name.to_owned(), game.position_text());
        Self { game, variant, size, in_a_row, position, solution, difficulty: 1, ..Self::default() }
    }

    /// Its game, if that is one of these.
    pub fn kind(&self, kinds: &[Kind]) -> Option<Kind> {
        kinds.iter().copied().find(|kind| kind.info().name == self.game)
    }

    /// Its rules and position.
    pub fn setup(&self) -> Setup {
        let rules =
            RuleChoice { variant: self.variant.clone(), size: self.size, in_a_row: self.in_a_row };
        Setup { rules, position: Some(self.position.clone()), ..Setup::default() }
    }

    /// A game that starts in its position.
    ///
    /// # Errors
    /// If the rules, the position or a move of the solution is refused, as in an edited file.
    pub fn open(&self, kind: Kind) -> Result<Box<dyn AnyGame>, SetupFailure> {
        let game = kind.open(&self.setup())?;
        game.duplicate().play_list(&self.solution.join(" ")).map_err(SetupFailure::Move)?;
        Ok(game)
    }

    /// Its difficulty as a word, from `very easy` to `very hard`.
    pub fn difficulty_name(&self) -> &'static str {
        let names = ["very easy", "easy", "medium", "hard", "very hard"];
        names[usize::from(self.difficulty.clamp(1, Self::HARDEST)) - 1]
    }

    /// Two puzzles with the same key ask the same question.
    pub fn key(&self) -> (&str, Option<&str>, Option<u8>, &str) {
        (&self.game, self.variant.as_deref(), self.in_a_row, &self.position)
    }
}
