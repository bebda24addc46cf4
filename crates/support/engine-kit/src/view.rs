//! What a front end must know about a game, as plain data.

mod board;
mod choice;

use alloc::string::String;
use alloc::vec::Vec;

pub use board::{BoardView, CellView, Figure, Marks, PieceView, Shade, Surface};
pub use choice::{RuleChoice, parse_size};

use board_core::{Cell, DrawRule, MoveError, Position, SetupError};

/// The facts about a game that hold in every position. Those of its variants compare as equal.
#[derive(Debug, Eq)]
pub struct GameInfo {
    /// The name on the command line.
    pub name: &'static str,
    /// Other names that are accepted there.
    pub aliases: &'static [&'static str],
    /// The name in a heading.
    pub title: &'static str,
    /// The names of the first and the second player.
    pub sides: [&'static str; 2],
    /// The names of the variants, the default first.
    pub variants: &'static [&'static str],
    /// One sentence on how to type a move, with examples.
    pub move_help: &'static str,
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// How a move is entered by pointing at the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The cells to point at, in order; none for a pass. With `choice`, they identify the move.
    pub cells: Vec<Cell>,
    /// The piece to pick afterwards, as in a promotion.
    pub choice: Option<Figure>,
}

/// The value of a game's own field in a report on a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// It doesn't apply now.
    Absent,
    /// Yes or no.
    Flag(bool),
    /// A short text.
    Text(String),
    /// Some cells.
    Cells(Vec<Cell>),
}

/// A game that front ends can set up, draw and describe without knowing its rules.
pub trait Present: Position {
    /// Its names.
    const INFO: GameInfo;
    /// Whether its books number each piece that is placed, rather than a move of each side.
    const NUMBERS_SINGLY: bool = false;

    /// Its names under these rules, where a variant has its own sides or notation.
    fn info(_rules: Self::Rules) -> &'static GameInfo {
        &Self::INFO
    }

    /// The rules that a user asked for.
    ///
    /// # Errors
    /// If the game has no such variant, size or option.
    fn choose_rules(choice: &RuleChoice) -> Result<Self::Rules, SetupError>;

    /// The choice that gives these rules, with every option that the game has filled in.
    fn rule_choice(rules: Self::Rules) -> RuleChoice;

    /// The rules for a newcomer, in a few sentences with no line breaks.
    fn explain_rules(rules: Self::Rules) -> String;

    /// The pieces, with the marks that follow from the position alone.
    fn board(&self) -> BoardView;

    /// How a legal move is entered by pointing.
    fn route(&self, mv: Self::Move) -> Route;

    /// Any other ways to enter that move, where several routes count as one.
    fn other_routes(&self, _mv: Self::Move) -> Vec<Route> {
        Vec::new()
    }

    /// Why the game is over, as a lower-case phrase: by `draw_rule`, or else on the board.
    fn ending(&self, draw_rule: Option<DrawRule>) -> String;

    /// The start of a new game. Where the rules draw it by lot, `lot` is any random number.
    fn drawn_start(rules: Self::Rules, _lot: u64) -> Self {
        Self::start(rules)
    }

    /// Reads a move typed at a prompt, which may take forms that a list of moves can't.
    ///
    /// # Errors
    /// As [`Position::parse_move`].
    fn parse_typed_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        self.parse_move(text)
    }

    /// What the mover must be told, as a lower-case phrase such as "check".
    fn notice(&self) -> Option<String> {
        None
    }

    /// Each side's pieces on the board, where they decide the game.
    fn tally(&self) -> Option<[u32; 2]> {
        None
    }

    /// A sentence on the final score, where that is not the tally.
    fn score_note(&self) -> Option<String> {
        None
    }

    /// The pieces that a legal move takes off the board.
    fn victims(&self, _mv: Self::Move) -> Vec<PieceView> {
        Vec::new()
    }

    /// The game's own fields in a report on the position.
    fn facts(&self) -> Vec<(&'static str, Fact)> {
        Vec::new()
    }
}
