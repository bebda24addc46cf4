use alloc::string::String;
use core::fmt::{Debug, Display};
use core::hash::Hash;

use crate::internal::cpu::Cpu;
use crate::{DrawRule, MoveError, Outcome, Player, SetupError};

/// The rules of a two-player game, as the state between two moves.
///
/// A position is a small value with no heap and no undo: copy it to keep it, or use a
/// [`Game`](crate::Game). Turns strictly alternate, so a pass is a move, and so is a whole chain
/// of jumps. `Display` writes the text that [`parse`](Self::parse) reads. Where the usual
/// notation leaves something out, such as a counter, `{:#}` adds it.
///
/// `examples/connect_four.rs` in the `ai` crate implements it for a game of its own.
pub trait Position: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// The variant and size, chosen at run time. The default is the usual game.
    type Rules: Copy + Default + Eq + Hash + Debug + Send + Sync;
    /// One turn of one player.
    type Move: Copy + Eq + Hash + Debug + Send + Sync;
    /// The legal moves of a position.
    type Moves: ExactSizeIterator<Item = Self::Move> + Clone + Debug + Send + Sync;

    /// Whether a list may run its moves together, as `f5d6c3` does. Each is then one cell.
    const MOVES_RUN_TOGETHER: bool = false;

    /// The position in which a game begins.
    fn start(rules: Self::Rules) -> Self;

    /// Reads a position. Where the text shows the size of the board, it overrides that of `rules`.
    ///
    /// # Errors
    /// If the text is malformed, or the rules don't allow the position.
    fn parse(text: &str, rules: Self::Rules) -> Result<Self, SetupError>;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The side to move.
    fn turn(&self) -> Player;

    /// Every legal move but an [optional pass](Self::optional_pass), each once. Draws by rule don't
    /// empty the list.
    fn legal_moves(&self) -> Self::Moves;

    /// Makes a move.
    ///
    /// # Errors
    /// If the move is illegal. The position is then unchanged.
    fn play(&mut self, mv: Self::Move) -> Result<(), MoveError>;

    /// Makes a move that is known to be legal.
    ///
    /// An illegal move may leave a meaningless position or panic, but is never memory-unsafe.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The result, which is `Some` exactly when there is no legal move.
    fn outcome(&self) -> Option<Outcome>;

    /// A hash, equal for positions that count as a repetition of each other.
    ///
    /// Its value may differ between versions, so don't store it: store a
    /// [`StableKey`](crate::StableKey).
    fn key(&self) -> u64;

    /// Reads a legal move.
    ///
    /// # Errors
    /// If the text is not a move, fits several, or names an illegal one.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Writes a legal move in the game's usual notation.
    fn move_text(&self, mv: Self::Move) -> String;

    /// The number of legal moves. Games count them faster than they list them.
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// This and the next two do the same as the methods that they are named for, which first ask
    /// what the processor has. A loop that has asked once calls these.
    #[doc(hidden)]
    #[inline(always)]
    fn legal_moves_on(&self, _: impl Cpu) -> Self::Moves {
        self.legal_moves()
    }

    #[doc(hidden)]
    #[inline(always)]
    fn count_moves_on(&self, _: impl Cpu) -> usize {
        self.count_moves()
    }

    #[doc(hidden)]
    #[inline(always)]
    fn play_unchecked_on(&mut self, _: impl Cpu, mv: Self::Move) {
        self.play_unchecked(mv);
    }

    /// The pass, if it is the only legal move.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// The pass, if the mover may choose it although there are other moves, as in renju.
    ///
    /// [`play`](Self::play) takes it, but it is neither listed nor counted.
    fn optional_pass(&self) -> Option<Self::Move> {
        None
    }

    /// How many of the latest plies could be taken back by further play. Only within these can
    /// this position have stood before. In a game without repetition it is always 0.
    #[inline]
    fn reversible_plies(&self) -> usize {
        0
    }

    /// The draw by rule that holds here whatever came before: any but repetition.
    ///
    /// An [`outcome`](Self::outcome) takes precedence. [`Game`](crate::Game) applies both.
    #[inline]
    fn draw_rule(&self) -> Option<DrawRule> {
        None
    }

    /// The draw that needs no claim, where `rule` holds and the position has stood this often.
    ///
    /// Unless the game's laws have claims, it is `rule` itself. Ask [`Game`](crate::Game::forced_draw).
    fn forced_draw(&self, rule: DrawRule, _occurrences: usize) -> Option<DrawRule> {
        Some(rule)
    }

    /// Whether this side is given the win if the other resigns or runs out of time.
    ///
    /// It is, unless the game's laws make that a draw, as those of chess do for a side with too
    /// little to mate with.
    fn can_win(&self, _player: Player) -> bool {
        true
    }
}
