//! Puzzles in print, and the wait for them.

use coach::Puzzle;
use gameplay::{AnyGame, Charset};
use indicatif::{ProgressBar, ProgressStyle};

use crate::status::{describe, wrap};

/// A puzzle's number and difficulty, its board and whose turn it is.
pub fn describe_puzzle(
    number: usize,
    puzzle: &Puzzle,
    game: &dyn AnyGame,
    charset: Charset,
) -> String {
    let board = describe(
        game,
        &game.board(),
        &game.describe_turn(),
        [None; 2],
        Puzzle::is_flipped(game),
        charset,
    );
    format!("Puzzle {number}: {}, {}\n{board}\n", game.title(), puzzle.difficulty_name())
}

/// Its solution, and what there is to say about it.
pub fn describe_answer(number: usize, puzzle: &Puzzle, game: &dyn AnyGame) -> String {
    let answer = format!("Answer {number}: {}", puzzle.numbered_solution(game));
    format!("{}\n{}", wrap(&answer), textwrap::indent(&textwrap::fill(&puzzle.notes(), 76), "  "))
}

/// A line that says how far a search for puzzles has got, if standard error is a terminal.
#[derive(Debug)]
pub struct PuzzleProgress(ProgressBar);

impl PuzzleProgress {
    /// Shows the line until this is dropped.
    pub fn show(games: usize, puzzles: usize) -> Self {
        let style = ProgressStyle::with_template("{msg}").unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::no_length().with_style(style);
        bar.set_message(format!("Looking for puzzles: {puzzles} so far, at game {}", games + 1));
        Self(bar)
    }
}

impl Drop for PuzzleProgress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
