//! A position with one good move, and the play that shows it.

mod attempt;
mod choice;
mod finder;
mod self_play;
mod sheet;
mod verify;

use gameplay::view::{RuleChoice, Surface};
use gameplay::{AnyGame, Kind, MotifKind, Player, Setup, SetupFailure, text};
use serde::{Deserialize, Serialize};

pub use self::attempt::Attempt;
pub use self::finder::Finder;
pub use self::sheet::worksheet;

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

    /// Its motifs for people, such as `back-rank mate` or `mate in 2`.
    pub fn motif_labels(&self) -> Vec<String> {
        let label = |name: &String| match MotifKind::named(name) {
            Some(kind) => kind.label().to_owned(),
            None => String::from_iter(name.chars().flat_map(|letter| {
                let gap = (!letter.is_lowercase()).then_some(' ');
                gap.into_iter().chain(letter.to_lowercase())
            })),
        };
        self.motifs.iter().map(label).collect()
    }

    /// The solution from the puzzle's position, such as `12... Qg1+ 13. Rxg1 Nf2#`.
    pub fn numbered_solution(&self, game: &dyn AnyGame) -> String {
        let (mut game, mut words) = (game.duplicate(), Vec::new());
        for mv in &self.solution {
            let number = game.move_number(game.plies());
            let Ok(played) = game.play(mv) else { break };
            let is_bare = number.is_reply() && !words.is_empty();
            words.push(if is_bare { played.text } else { number.with(&played) });
        }
        words.join(" ")
    }

    /// What goes with the answer, such as `Fork. From Ann - Bob, move 12, where h3 was played.`
    pub fn notes(&self) -> String {
        let mut motifs = self.motif_labels().join(", ");
        if let Some(initial) = motifs.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let played = self.played.as_ref().map(|mv| format!(", where {mv} was played"));
        let source = (!self.source.is_empty()).then(|| format!("from {}", self.source));
        let parts = [motifs, source.map(|it| it + &played.unwrap_or_default()).unwrap_or_default()];
        Vec::from_iter(parts.iter().filter(|it| !it.is_empty()).map(text::sentence)).join(" ")
    }

    /// Whether a puzzle's board is turned, so that the solver's pieces move up it.
    pub fn is_flipped(game: &dyn AnyGame) -> bool {
        game.board().surface == Surface::Chequered && game.turn() == Player::Second
    }

    /// Two puzzles with the same key ask the same question.
    pub fn key(&self) -> (&str, Option<&str>, Option<u8>, &str) {
        (&self.game, self.variant.as_deref(), self.in_a_row, &self.position)
    }
}
