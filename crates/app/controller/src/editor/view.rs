//! What the editor shows.

use gameplay::diagram::Diagram;
use gameplay::edit::{Fault, Right};
use gameplay::text::sentence;
use gameplay::view::{Figure, Marks, PieceView};
use gameplay::{Cell, Player};
use serde::Serialize;

use super::{Change, Editor};
use crate::view::{Phase, json};
use crate::{Controller, View};

/// The editor's controls. Its board and the side to move are those of the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EditorView {
    /// The pieces of the palette, the first player's first, and then the eraser.
    pub tools: Vec<Tool>,
    /// The index of the one that a cell gets when it is pointed at.
    pub tool: usize,
    /// The rights that the pieces allow, if the game has castling.
    pub castling: Option<Vec<Castling>>,
    /// All that keeps the position from being played.
    pub faults: Vec<FaultView>,
}

/// Something to put on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tool {
    /// Such as "White king".
    pub name: String,
    /// The eraser has none.
    pub piece: Option<json::Piece>,
    /// What the piece is typed as.
    pub letter: Option<char>,
}

/// A castling right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Castling {
    /// Whose it is.
    pub side: usize,
    /// The move, and its rook if there is a choice.
    pub name: String,
    /// What it is typed as.
    pub letter: char,
    /// Whether the side has it.
    pub is_given: bool,
    /// What gives it, or takes it away.
    pub toggle: Change,
}

/// A fault of the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FaultView {
    /// A sentence.
    pub text: String,
    /// Where it lies, if anywhere. The board has these marked.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub cells: Vec<Cell>,
}

impl Editor {
    fn tool_of(&self, piece: PieceView) -> Tool {
        let side = self.source.side_name(piece.owner);
        let name = match piece.figure {
            Figure::Cross | Figure::Ring => side.to_owned(),
            figure => format!("{side} {}", figure.name()),
        };
        Tool { name, piece: Some(json::Piece(piece)), letter: Some(self.letter(piece)) }
    }

    fn castling_of(&self, right: &Right, all: &[Right]) -> Castling {
        let is_given = self.draft.castling.contains(&right.rook);
        let others = self.draft.castling.iter().copied().filter(|&rook| rook != right.rook);
        let rivals = all.iter().filter(|it| (it.owner, it.wing) == (right.owner, right.wing));
        Castling {
            side: right.owner.index(),
            name: match rivals.count() {
                1 => right.wing.to_owned(),
                _ => format!("{} {}", right.wing, right.rook),
            },
            letter: right.letter,
            is_given,
            toggle: Change::Castling(others.chain((!is_given).then_some(right.rook)).collect()),
        }
    }

    fn view(&self) -> EditorView {
        let eraser = Tool { name: "Eraser".to_owned(), piece: None, letter: None };
        let tools = self.source.palette().into_iter().map(|piece| self.tool_of(piece));
        let rights = self.source.possible_rights(&self.draft);
        let faults = self.source.set_up(&self.draft).err().unwrap_or_default();
        let describe = |Fault { cells, text, .. }| FaultView { text: sentence(text), cells };
        EditorView {
            tools: tools.chain([eraser]).collect(),
            tool: self.tool,
            castling: rights.map(|all| all.iter().map(|it| self.castling_of(it, &all)).collect()),
            faults: faults.into_iter().map(describe).collect(),
        }
    }

    fn describe_turn(&self) -> String {
        format!("{} to move.", self.source.side_name(self.draft.turn))
    }

    /// A diagram may show what no game could.
    pub(crate) fn diagram(&self) -> Diagram {
        let (board, caption) = (self.draft.board.clone(), self.describe_turn());
        Diagram { board, caption, is_flipped: false, arrows: Vec::new() }
    }
}

impl Controller {
    /// Lays the editor, if it is open, over the view of the game.
    pub(crate) fn with_editor(&self, mut view: View) -> View {
        let Some(editor) = &self.editor else { return view };
        let (shown, mut board) = (editor.view(), editor.draft.board.clone());
        board.mark(shown.faults.iter().flat_map(|it| it.cells.iter().copied()), Marks::FAULT);
        for player in Player::ALL {
            view.players[player.index()].name = editor.source.side_name(player);
        }
        View {
            title: editor.source.title(),
            phase: Phase::Edit,
            status: format!("Setting up. {}", editor.describe_turn()),
            commentary: None,
            can_cancel: true,
            board,
            turn: Some(editor.draft.turn.index()),
            legal: Vec::new(),
            last_route: Vec::new(),
            advised: Vec::new(),
            opening: None,
            explorer: None,
            shapes: Vec::new(),
            scores: Vec::new(),
            tree_revision: None,
            bar: None,
            review_progress: None,
            editor: Some(shown),
            ..view
        }
    }
}
