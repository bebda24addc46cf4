//! The object-safe face of a game.

mod erased;
mod perft;

use std::any::Any;
use std::fmt::Debug;

use ai::Searchable;
use board_core::record::Recordable;
use board_core::{MoveError, MoveListError, Outcome, Player};

use crate::AnyRecord;
use crate::view::{BoardView, Fact, GameInfo, PieceView, Present, Route, RuleChoice};

/// All that a game must offer to be played here.
pub trait Playable: Present + Searchable + Recordable {}

impl<P: Present + Searchable + Recordable> Playable for P {}

/// How and why a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// Why, as a lower-case phrase.
    pub reason: String,
}

impl Ending {
    /// A sentence such as "White wins: checkmate."
    pub fn announce(&self, info: &GameInfo) -> String {
        match self.outcome {
            Outcome::Win(winner) => {
                format!("{} wins: {}.", info.sides[winner.index()], self.reason)
            }
            Outcome::Draw => format!("Draw: {}.", self.reason),
        }
    }
}

/// A move that can be made now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegalMove {
    /// The move in the game's notation.
    pub text: String,
    /// How it is entered by pointing.
    pub route: Route,
}

/// A move that has been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// Who made it.
    pub mover: Player,
    /// The move in the game's notation.
    pub text: String,
    /// Whether it was a pass.
    pub is_pass: bool,
}

/// A [`Game`](board_core::Game) of any kind. Moves are text in that game's notation.
pub trait AnyGame: Any + Debug + Send + Sync {
    /// The game's names.
    fn info(&self) -> &'static GameInfo;
    /// The rules in force.
    fn rule_choice(&self) -> RuleChoice;
    /// The rules, for a newcomer.
    fn explain_rules(&self) -> String;
    /// A copy, with the history.
    fn duplicate(&self) -> Box<dyn AnyGame>;
    /// The start, the moves and the result, to be tagged and written.
    fn record(&self) -> Box<dyn AnyRecord>;

    /// The first position as text.
    fn start_text(&self) -> String;
    /// The current position as text.
    fn position_text(&self) -> String;
    /// The side to move.
    fn turn(&self) -> Player;
    /// The number of moves made.
    fn plies(&self) -> usize;
    /// The move with this index, counted from 0.
    fn played(&self, ply: usize) -> Option<PlayedMove>;
    /// The moves that can be made: none once the game is over.
    fn legal_moves(&self) -> Vec<LegalMove>;
    /// The text of the pass, if it is the only move.
    fn forced_pass(&self) -> Option<String>;
    /// The result on the board or by a draw rule.
    fn ending(&self) -> Option<Ending>;

    /// The board, with the last move and its effects marked.
    fn board(&self) -> BoardView;
    /// What the mover must be told, such as "check".
    fn notice(&self) -> Option<String>;
    /// Each side's score, where the game keeps one.
    fn tally(&self) -> Option<[u32; 2]>;
    /// The pieces that have left the board.
    fn captured(&self) -> Vec<PieceView>;
    /// The game's own fields in a report on the position.
    fn facts(&self) -> Vec<(&'static str, Fact)>;

    /// Makes one move, typed in any form that the game reads.
    ///
    /// # Errors
    /// If the move is refused. Nothing has then changed.
    fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError>;
    /// Makes a list of moves.
    ///
    /// # Errors
    /// If one is refused. Nothing has then changed.
    fn play_list(&mut self, text: &str) -> Result<(), MoveListError>;
    /// Takes back the last move.
    fn undo(&mut self) -> Option<PlayedMove>;
    /// Makes the move that was last undone.
    fn redo(&mut self) -> Option<PlayedMove>;

    /// For each legal move, the number of sequences of `depth` plies (at least 1) that it starts.
    /// With `parallel`, the work is shared out over the current rayon pool.
    fn perft_by_move(&self, depth: u32, parallel: bool) -> Vec<(String, u64)>;
    /// Each legal move with its appeal to a novice.
    fn greedy_values(&self) -> Vec<(String, i32)>;
    /// A move that wins at once.
    fn winning_move(&self) -> Option<String>;
}

impl dyn AnyGame {
    /// The game with its own types, if its positions are `P`.
    pub fn typed<P: Playable>(&self) -> Option<&board_core::Game<P>> {
        (self as &dyn Any).downcast_ref()
    }

    /// The name of a side, such as "Black".
    pub fn side_name(&self, player: Player) -> &'static str {
        self.info().sides[player.index()]
    }

    /// Every move so far.
    pub fn history(&self) -> impl Iterator<Item = PlayedMove> {
        (0..self.plies()).filter_map(|ply| self.played(ply))
    }

    /// The game's title, with the variant and size where they tell something.
    pub fn title(&self) -> String {
        let (info, rules) = (self.info(), self.rule_choice());
        let variant = rules.variant.filter(|_| info.variants.len() > 1);
        let size = rules.size.filter(|&size| size != (8, 8)).map(|(w, h)| format!("{w}x{h}"));
        let line = rules.in_a_row.map(|length| format!("{length} in a row"));
        let details: Vec<_> = [variant, size, line].into_iter().flatten().collect();
        match details.as_slice() {
            [] => info.title.to_owned(),
            _ => format!("{} ({})", info.title, details.join(", ")),
        }
    }

    /// As [`perft_by_move`](AnyGame::perft_by_move), on a pool of its own.
    ///
    /// # Errors
    /// If the threads can't be started.
    pub fn perft_on_threads(
        &self,
        depth: u32,
        threads: usize,
    ) -> std::io::Result<Vec<(String, u64)>> {
        if threads <= 1 {
            return Ok(self.perft_by_move(depth, false));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(pool.map_err(std::io::Error::other)?.install(|| self.perft_by_move(depth, true)))
    }
}
