//! The object-safe face of a game.

mod beginning;
mod editing;
mod erased;
mod insight;
mod perft;

use std::any::Any;
use std::fmt::Debug;

use ai::Searchable;
use board_core::record::Recordable;
use board_core::{Cell, MoveError, MoveListError, Outcome, Player};
use engine_kit::advice::Advise;
use engine_kit::edit::Edit;
use engine_kit::openings::Openings;

pub use self::beginning::Beginning;
pub use self::editing::Editing;
pub use self::insight::Insight;
use crate::view::{BoardView, Fact, GameInfo, PieceView, Present, Route, RuleChoice};
use crate::{AnyRecord, MoveNumber, Step};

/// All that a game must offer to be played here.
pub trait Playable: Present + Edit + Searchable + Recordable + Advise + Openings {}

impl<P: Present + Edit + Searchable + Recordable + Advise + Openings> Playable for P {}

/// How and why a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// Why, as a lower-case phrase. It is empty if a record doesn't say.
    pub reason: String,
}

impl Ending {
    /// A sentence such as "White wins: checkmate."
    pub fn announce(&self, info: &GameInfo) -> String {
        let result = match self.outcome {
            Outcome::Win(winner) => format!("{} wins", info.sides[winner.index()]),
            Outcome::Draw => "Draw".to_owned(),
        };
        if self.reason.is_empty() { result + "." } else { format!("{result}: {}.", self.reason) }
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
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayedMove {
    /// Who made it.
    pub mover: Player,
    /// The move in the game's notation.
    pub text: String,
    /// Whether it was a pass.
    pub is_pass: bool,
}

/// A [`Game`](board_core::Game) of any kind. Moves are text in that game's notation.
pub trait AnyGame: Insight + Editing + Beginning + Any + Debug + Send + Sync {
    /// The game's names, under the rules in force.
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
    /// The number of the first move. A set-up position may have one of its own.
    fn first_number(&self) -> MoveNumber;
    /// The move with this index, counted from 0.
    fn played(&self, ply: usize) -> Option<PlayedMove>;
    /// The moves that can be made: none once the game is over.
    fn legal_moves(&self) -> Vec<LegalMove>;
    /// Those moves again, each once for every way to point it out.
    fn routes(&self) -> Vec<LegalMove>;
    /// The text of the pass, if it is the only move.
    fn forced_pass(&self) -> Option<String>;
    /// The text of the pass, if the mover may choose it. It is not among the legal moves.
    fn optional_pass(&self) -> Option<String>;
    /// The result on the board or by a draw rule.
    fn ending(&self) -> Option<Ending>;
    /// The result if this side resigns or runs out of time: a draw if the other can't win.
    fn outcome_if_conceded(&self, loser: Player) -> Outcome;

    /// The board, with the last move and its effects marked.
    fn board(&self) -> BoardView;
    /// What the mover must be told, such as "check".
    fn notice(&self) -> Option<String>;
    /// Each side's pieces on the board, where they decide the game.
    fn tally(&self) -> Option<[u32; 2]>;
    /// A sentence on the final score, where that is not the tally.
    fn score_note(&self) -> Option<String>;
    /// The pieces that its moves have taken, the most valuable first.
    fn captured(&self) -> Vec<PieceView>;
    /// The game's own fields in a report on the position.
    fn facts(&self) -> Vec<(&'static str, Fact)>;
    /// The name of the last position so far that has one.
    fn opening(&self) -> Option<&'static str>;
    /// The position's key in a Polyglot book, if the game has such books.
    fn polyglot_key(&self) -> Option<u64>;
    /// The [`legal_moves`](Self::legal_moves), in their order, as a book knows them.
    fn book_steps(&self) -> Vec<Step>;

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

    /// For each legal move, the number of sequences of `depth` plies (at least 1) that it starts.
    /// With `parallel`, the work is shared out over the current rayon pool.
    fn perft_by_move(&self, depth: u32, parallel: bool) -> Vec<(String, u64)>;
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

    /// The legal moves in the game's notation.
    pub fn move_texts(&self) -> Vec<String> {
        self.legal_moves().into_iter().map(|mv| mv.text).collect()
    }

    /// Every move so far.
    pub fn history(&self) -> impl Iterator<Item = PlayedMove> {
        (0..self.plies()).filter_map(|ply| self.played(ply))
    }

    /// A copy of the game as it stood after this many moves.
    pub fn rewound(&self, plies: usize) -> Box<dyn AnyGame> {
        let mut game = self.duplicate();
        while game.plies() > plies && game.undo().is_some() {}
        game
    }

    /// A copy of the game with one more move made, if it is legal.
    pub fn after(&self, mv: &str) -> Option<Box<dyn AnyGame>> {
        let mut game = self.duplicate();
        game.play(mv).is_ok().then_some(game)
    }

    /// The cells of a legal move, given as the game writes it.
    pub fn route_of(&self, mv: &str) -> Vec<Cell> {
        let found = self.legal_moves().into_iter().find(|legal| legal.text == mv);
        found.map(|legal| legal.route.cells).unwrap_or_default()
    }

    /// The ending if a side gives the game up for this reason.
    pub fn conceded_by(&self, loser: Player, mut reason: String) -> Ending {
        let outcome = self.outcome_if_conceded(loser);
        if outcome == Outcome::Draw {
            reason += &format!(", but {} can't win", self.side_name(!loser));
        }
        Ending { outcome, reason }
    }

    /// Who is to move, and what they must be told, in a sentence.
    pub fn describe_turn(&self) -> String {
        let mover = self.side_name(self.turn());
        match (self.forced_pass(), self.notice()) {
            (Some(_), _) => format!("{mover} has no move and must pass."),
            (None, Some(notice)) => format!("{mover} to move: {notice}."),
            (None, None) => format!("{mover} to move."),
        }
    }

    /// The legal moves in a sentence, with numbers in their order: `9-13` comes before `10-14`.
    pub fn describe_moves(&self) -> String {
        let mut moves = self.move_texts();
        moves.sort_by_cached_key(|text| {
            let parts = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            Vec::from_iter(parts.map(|part| (part.len(), part.to_vec())))
        });
        moves.extend(self.optional_pass());
        match moves.as_slice() {
            [] => "There is no legal move.".to_owned(),
            _ => format!("Legal moves: {}", moves.join(" ")),
        }
    }

    /// The number of the move with this index, up to that of the next move.
    pub fn move_number(&self, ply: usize) -> MoveNumber {
        self.history().take(ply).fold(self.first_number(), |number, played| number.after(&played))
    }

    /// How the game ended in this position, with a word on a score that the board doesn't show.
    pub fn announce(&self, ending: &Ending) -> String {
        let sentences = [Some(ending.announce(self.info())), self.score_note()];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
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
