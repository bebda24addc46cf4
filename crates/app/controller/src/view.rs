//! What every front end shows, as plain data.

mod build;
mod explorer;
pub mod json;
mod opening;
mod status;
mod study;

use coach::Label;
use gameplay::Cell;
use gameplay::view::BoardView;
use serde::Serialize;

pub use self::explorer::{Explorer, ExplorerMove};
pub use self::opening::{OpeningChoice, OpeningTurn};
pub(crate) use self::study::SHOWN_LINES;
pub use self::study::{CellScore, Shape};
use crate::{Command, EditorView, PracticeView};

/// All that is on show. A side is 0 for the first player and 1 for the second.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Rises whenever a move would be meant for another position than before.
    pub revision: u64,
    /// Rises with each game. It is 0 until one has been started or opened.
    pub game_number: u64,
    /// The game with its variant and size.
    pub title: String,
    /// The name of the last position that has one, up to that on show.
    pub opening: Option<&'static str>,
    /// What is due, while an opening rule is being played.
    pub opening_turn: Option<OpeningTurn>,
    /// The latest choice under that rule, in a sentence or two, until the game is under way.
    pub last_choice: Option<String>,
    /// What the controller is waiting for.
    pub phase: Phase,
    /// The same in a sentence or two.
    pub status: String,
    /// The answer to what the player did last, for as long as it is true.
    pub message: Option<Message>,
    /// Trouble that lasts, such as a save that failed.
    pub alerts: Vec<String>,
    /// What the player must confirm or cancel. The game stands still meanwhile.
    pub question: Option<String>,
    /// What was typed last, if it was refused, for the player to mend.
    pub refused: Option<String>,
    /// The text that the last command copied.
    pub copied: Option<String>,
    /// The editor, if it is open.
    pub editor: Option<EditorView>,
    /// The lesson, the puzzle or their list, if one is open.
    pub practice: Option<PracticeView>,
    /// What the review says of the last move on show, or else the record's comment on it.
    pub commentary: Option<String>,
    /// The commands with no argument that would be carried out now.
    pub enabled: Vec<Command>,
    /// Whether undo and help are withheld.
    pub is_strict: bool,
    /// Whether the clocks and the programs wait for the player to go on.
    pub is_paused: bool,
    /// Whether there is anything to cancel.
    pub can_cancel: bool,
    /// The board on show. It marks where to play only when a person can.
    #[serde(serialize_with = "json::board")]
    #[cfg_attr(feature = "typescript", ts(as = "json::Board"))]
    pub board: BoardView,
    /// Whether the second player sits at the bottom.
    pub is_flipped: bool,
    /// The side to move on that board, unless the game is over there.
    pub turn: Option<usize>,
    /// The moves that a person can make there.
    pub legal: Vec<Route>,
    /// The cells pointed at so far, the piece's own first.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub selected: Vec<Cell>,
    /// Where the piece in hand may go next.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub targets: Vec<Cell>,
    /// The pieces of which one must be picked.
    pub promotions: Vec<Promotion>,
    /// The cells of the move that led to the board.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub last_route: Vec<Cell>,
    /// The cells of the hint, or in a review those of the move that would have been better.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub advised: Vec<Cell>,
    /// The two sides.
    pub players: [Side; 2],
    /// The main line, except in plain study mode.
    pub moves: Vec<Move>,
    /// Whether each has a number of its own, rather than one for a move of each side.
    pub numbers_singly: bool,
    /// How many of those moves are on the board.
    pub ply: usize,
    /// Whether it is a study, with no game to return to.
    pub is_study: bool,
    /// In study mode and in a review, this rises whenever [`Controller::tree`](crate::Controller::tree)
    /// changes. A quiz has none, since the tree holds its answer.
    pub tree_revision: Option<u64>,
    /// The index of the move on show in that tree.
    pub cursor: usize,
    /// Whether that move is off the main line.
    pub is_in_variation: bool,
    /// The words of its comment, to be edited.
    pub comment: String,
    /// The arrows and rings on the board.
    pub shapes: Vec<Shape>,
    /// The scores on its cells.
    pub scores: Vec<CellScore>,
    /// What the book has for the position, in plain study mode.
    pub explorer: Option<Explorer>,
    /// The evaluation bar, if it is switched on.
    pub bar: Option<Bar>,
    /// How far the review has got, in percent, while it is being made.
    pub review_progress: Option<u8>,
    /// The review, once it is complete.
    pub review: Option<ReviewSummary>,
    /// With no review, the graph from the evaluations in the record of a study or a finished game.
    pub recorded_graph: Option<Vec<f64>>,
    /// Once the game is over, which level to try next.
    pub advice: Option<String>,
}

/// What a controller is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A person is to move.
    Move,
    /// A person is to pass.
    Pass,
    /// A program is to move.
    Wait,
    /// An earlier position is on show.
    LookingBack,
    /// A position is being set up.
    Edit,
    /// A lesson, a puzzle or their list is on show.
    Practice,
    /// The game is over.
    Over,
    /// Either side may move, anywhere in the tree.
    Study,
    /// The review is being made, or is on show.
    Review,
    /// In the review, the player is to find a better move.
    Quiz,
}

/// The answer to what the player did last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Message {
    /// One or more sentences.
    pub text: String,
    /// Whether it is a refusal, or trouble.
    pub is_warning: bool,
    /// A warning as a phrase, to follow other words.
    #[serde(skip)]
    pub cause: Option<String>,
}

/// A legal move, as it is entered by pointing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Route {
    /// The cells to point at; none for a pass.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub cells: Vec<Cell>,
    /// The piece to pick afterwards.
    pub choice: Option<json::Piece>,
}

/// A piece that a pawn may become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Promotion {
    /// The piece.
    pub piece: json::Piece,
    /// The whole move, as it is typed.
    pub text: String,
}

/// One side of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Side {
    /// Its colour, such as "Black".
    pub name: &'static str,
    /// Who plays it: the name from its record, its seat, or both.
    pub label: String,
    /// A piece to stand for it.
    pub emblem: Option<json::Piece>,
    /// Its pieces on the board, where they decide the game.
    pub tally: Option<u32>,
    /// The pieces that it has taken.
    pub won: Vec<json::Piece>,
    /// Its clock's face.
    pub clock: Option<String>,
    /// Whether that clock runs.
    pub is_clock_running: bool,
}

/// A move of the main line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Move {
    /// As the game's books have it. A pass may have none.
    pub number: Option<usize>,
    /// Who made it.
    pub side: usize,
    /// In the game's notation.
    pub text: String,
    /// Whether it is a pass.
    pub is_pass: bool,
    /// The review's mark, such as `?!`, or else the record's.
    pub mark: &'static str,
    /// What the review calls it, such as "blunder".
    #[serde(serialize_with = "json::label")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub label: Option<Label>,
}

/// The evaluation bar.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bar {
    /// The first player's chances in percent. There are none at first, nor in a quiz.
    pub chance: Option<f64>,
    /// Each side's as text, such as `62%`.
    pub shares: [String; 2],
    /// The best lines, the best first.
    pub lines: Vec<BarLine>,
}

/// One way to go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BarLine {
    /// The first player's lead, such as `+0.35`.
    pub lead: String,
    /// The first few moves.
    pub moves: String,
}

/// A review as a whole.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewSummary {
    /// The players, the result, the event and the date, as far as they are known.
    pub caption: String,
    /// The side to which "next mistake" keeps, if it keeps to one.
    pub side: Option<usize>,
    /// The first player's chances in percent: at the start, then after each move.
    pub graph: Vec<f64>,
    /// How well each side played.
    pub sides: [Accuracy; 2],
}

/// How well a side played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Accuracy {
    /// From 0 to 100, unless it never had a choice.
    pub percent: Option<f64>,
    /// For each label, its name and a count such as "2 blunders".
    pub counts: [(&'static str, String); 3],
}
