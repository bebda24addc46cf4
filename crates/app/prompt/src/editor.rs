//! The editor, in words.

use controller::{EDITOR_WORDS, EditorView, View};
use gameplay::Charset;

use crate::diagram::diagram;
use crate::status::wrap;

/// The board, the side to move, the rights and every fault.
pub(crate) fn describe(
    view: &View,
    editor: &EditorView,
    is_flipped: bool,
    charset: Charset,
) -> String {
    let mut text = diagram(&view.board, is_flipped, charset) + &view.status;
    if let Some(rights) = &editor.castling {
        let given = String::from_iter(rights.iter().filter(|it| it.is_given).map(|it| it.letter));
        text += &format!(" Castling: {}.", if given.is_empty() { "none" } else { &given });
    }
    for fault in &editor.faults {
        let cells = Vec::from_iter(fault.cells.iter().map(ToString::to_string)).join(" ");
        let place = if cells.is_empty() { cells } else { format!(" at {cells}") };
        text += &format!("\n{}", wrap(&format!("Fault{place}: {}", fault.text)));
    }
    text
}

/// The words, and the letters of the pieces.
pub(crate) fn help(editor: &EditorView) -> String {
    let words = EDITOR_WORDS.map(|(word, purpose)| format!("  {word:<16} {purpose}\n"));
    let pieces = editor.tools.iter().filter_map(|it| Some(format!("{} {}", it.letter?, it.name)));
    words.concat() + &wrap(&format!("Pieces: {}.", Vec::from_iter(pieces).join(", ")))
}
