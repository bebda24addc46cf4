//! The state of a game, in words.

use std::time::Instant;

use gameplay::units::clock_face;
use gameplay::view::Figure;
use gameplay::{AnyGame, Charset, Clocks, Ending, Player};

use crate::diagram;

const LINE_WIDTH: usize = 78;

/// The board, then the score and whose turn it is or the result.
pub fn describe_game(game: &dyn AnyGame, charset: Charset) -> String {
    describe(game, game.ending(), None, charset)
}

/// The legal moves, wrapped to fit a terminal.
pub fn list_moves(game: &dyn AnyGame) -> String {
    let mut moves: Vec<_> = game.legal_moves().into_iter().map(|mv| mv.text).collect();
    moves.sort_by_cached_key(|text| reading_order(text));
    match moves.as_slice() {
        [] => "There is no legal move.".to_owned(),
        _ => wrap(&format!("Legal moves: {}", moves.join(" "))),
    }
}

/// Sorts the numbers within a text by their value, so that `9-13` comes before `10-14`.
fn reading_order(text: &str) -> Vec<(usize, Vec<u8>)> {
    let parts = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    parts.map(|part| (part.len(), part.to_vec())).collect()
}

pub(crate) fn describe(
    game: &dyn AnyGame,
    ending: Option<Ending>,
    clocks: Option<&Clocks>,
    charset: Charset,
) -> String {
    let mut lines = Vec::new();
    if let Some(tally) = game.tally() {
        lines.push(for_each_side(game, "Score", charset, |player| {
            tally[player.index()].to_string()
        }));
    } else if let captured @ [_, ..] = game.captured().as_slice() {
        let surface = game.board().surface;
        let glyphs = captured.iter().map(|&piece| format!(" {}", charset.glyph(piece, surface)));
        lines.push(format!("Captured:{}", String::from_iter(glyphs)));
    }
    if let Some(clocks) = clocks {
        let time_left = |player| clock_face(clocks.remaining(player, Instant::now()));
        lines.push(for_each_side(game, "Clocks", charset, time_left));
    }
    lines.push(ending.map_or_else(|| turn_line(game, charset), |end| end.announce(game.info())));
    diagram(&game.board(), charset) + &lines.join("\n")
}

fn turn_line(game: &dyn AnyGame, charset: Charset) -> String {
    let mover = side_label(game, game.turn(), charset);
    match (game.forced_pass(), game.notice()) {
        (Some(_), _) => format!("{mover} has no move and must pass."),
        (None, Some(notice)) => format!("{mover} to move: {notice}."),
        (None, None) => format!("{mover} to move."),
    }
}

fn for_each_side(
    game: &dyn AnyGame,
    heading: &str,
    charset: Charset,
    value: impl Fn(Player) -> String,
) -> String {
    let sides =
        Player::ALL.map(|side| format!("{} {}", side_label(game, side, charset), value(side)));
    format!("{heading}: {}", sides.join(", "))
}

/// The side's name, with its disc if it has one: on a dark screen, a filled disc looks white.
fn side_label(game: &dyn AnyGame, player: Player, charset: Charset) -> String {
    let (board, name) = (game.board(), game.side_name(player));
    let mut pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
    match pieces.find(|piece| piece.owner == player && piece.figure == Figure::Disc) {
        Some(disc) => format!("{name} ({})", charset.glyph(disc, board.surface)),
        None => name.to_owned(),
    }
}

pub(crate) fn wrap(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
