//! The state of a game, in words.

use controller::{Tree, TreeRow};
use gameplay::view::{BoardView, Figure};
use gameplay::{AnyGame, Charset, Player};

use crate::diagram::diagram;

pub(crate) const LINE_WIDTH: usize = 78;

/// The board, then the score and whose turn it is or the result.
pub fn describe_game(game: &dyn AnyGame, charset: Charset) -> String {
    let status = game.ending().map_or_else(|| game.describe_turn(), |it| game.announce(&it));
    describe(game, &game.board(), &status, [None; 2], false, charset)
}

/// The legal moves, wrapped to fit a terminal.
pub fn list_moves(game: &dyn AnyGame) -> String {
    wrap(&game.describe_moves())
}

/// Each variation on lines of its own, indented by its depth.
pub(crate) fn describe_tree(tree: &Tree) -> String {
    let braced = |comment: &Option<String>| comment.as_ref().map(|it| format!("{{{it}}}"));
    let row = |row: &TreeRow| {
        let words = row.moves.iter().flat_map(|mv| {
            [
                braced(&mv.before),
                mv.number.clone(),
                Some(format!("{}{}", mv.text, mv.mark)),
                braced(&mv.comment),
            ]
        });
        let margin = "  ".repeat(row.depth.min(LINE_WIDTH / 4));
        let first = if row.opens { format!("{}- ", &margin[2..]) } else { margin.clone() };
        let options =
            textwrap::Options::new(LINE_WIDTH).initial_indent(&first).subsequent_indent(&margin);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&Vec::from_iter(words.flatten()).join(" "), options)
    };
    let lines = Vec::from_iter(
        braced(&tree.comment).map(|it| wrap(&it)).into_iter().chain(tree.rows.iter().map(row)),
    );
    if lines.is_empty() { "There is no move yet.".to_owned() } else { lines.join("\n") }
}

pub(crate) fn describe(
    game: &dyn AnyGame,
    board: &BoardView,
    status: &str,
    clocks: [Option<&str>; 2],
    is_flipped: bool,
    charset: Charset,
) -> String {
    let mut lines = Vec::from_iter(game.opening().map(describe_opening));
    if let Some(tally) = game.tally() {
        lines.push(for_each_side(game, "Score", charset, |player| {
            tally[player.index()].to_string()
        }));
    } else if let captured @ [_, ..] = game.captured().as_slice() {
        let surface = game.board().surface;
        let glyphs = captured.iter().map(|&piece| format!(" {}", charset.glyph(piece, surface)));
        lines.push(format!("Captured:{}", String::from_iter(glyphs)));
    }
    if let [Some(first), Some(second)] = clocks {
        lines.push(for_each_side(game, "Clocks", charset, |it| [first, second][it.index()].into()));
    }
    lines.push(match status.strip_prefix(game.side_name(game.turn())) {
        Some(rest) => side_label(game, game.turn(), charset) + rest,
        None => status.to_owned(),
    });
    diagram(board, is_flipped, charset) + &lines.join("\n")
}

pub(crate) fn describe_opening(name: &str) -> String {
    wrap(&format!("Opening: {name}"))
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
