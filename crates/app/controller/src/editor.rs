//! The editor. It covers whatever was going on, and that is as it was once the editor is cancelled.

mod view;
mod words;

use gameplay::edit::{Draft, Right};
use gameplay::view::PieceView;
use gameplay::{AnyGame, Cell, Kind, Player, Session};
use serde::{Deserialize, Serialize};

pub use self::view::{Castling, EditorView, FaultView, Tool};
pub use self::words::EDITOR_WORDS;
use crate::view::json;
use crate::{Command, Controller, Screen};

/// What is done in the editor, beside pointing at cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EditorChange"))]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Picks the tool with this index: a piece of the palette, or past those the eraser.
    Tool(usize),
    /// Takes every piece off.
    Clear,
    /// Sets up the usual start.
    Reset,
    /// Gives the move to this side.
    Turn(usize),
    /// Gives the rooks on these cells the right to castle, and no others.
    Castling(
        #[serde(with = "json::cells")]
        #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
        Vec<Cell>,
    ),
    /// Starts a study from the position.
    Done,
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) kind: Kind,
    /// What the draft began as. It has the rules.
    pub(crate) source: Box<dyn AnyGame>,
    draft: Draft,
    tool: usize,
}

impl Editor {
    pub(crate) fn new(kind: Kind, source: Box<dyn AnyGame>) -> Self {
        Self { kind, draft: source.draft(), source, tool: 0 }
    }

    /// The game that starts from the draft.
    pub(crate) fn game(&self) -> Result<Box<dyn AnyGame>, String> {
        self.source.set_up(&self.draft).map_err(|faults| {
            let faults = Vec::from_iter(faults.into_iter().map(|fault| fault.text));
            format!("mend the position first: {}", faults.join("; "))
        })
    }

    fn rights(&self) -> Vec<Right> {
        self.source.possible_rights(&self.draft).unwrap_or_default()
    }

    /// Of two rooks on one wing, the later gets the right.
    fn allow_castling(&mut self, rooks: &[Cell]) {
        let (possible, mut given) = (self.rights(), Vec::<Right>::new());
        for right in rooks.iter().filter_map(|&rook| possible.iter().find(|it| it.rook == rook)) {
            given.retain(|it| (it.owner, it.wing) != (right.owner, right.wing));
            given.push(*right);
        }
        self.draft.castling = given.into_iter().map(|right| right.rook).collect();
    }

    /// A right goes with its king or its rook.
    fn put(&mut self, cell: Cell, piece: Option<PieceView>) {
        self.draft.board[cell].piece = piece;
        self.allow_castling(&self.draft.castling.clone());
    }

    /// One cell gets the tool's piece, or loses it. From one cell to another, a piece is carried.
    fn point(&mut self, cells: &[Cell]) -> Result<(), String> {
        let board = &self.draft.board;
        match *cells {
            _ if !cells.iter().all(|&cell| board.grid.contains(cell)) => {
                return Err("that is off the board".to_owned());
            }
            [cell] => {
                let piece = self.source.palette().get(self.tool).copied();
                self.put(cell, piece.filter(|_| piece != board[cell].piece));
            }
            [from, to] if board[from].piece.is_some() => {
                let piece = board[from].piece;
                self.put(from, None);
                self.put(to, piece);
            }
            _ => return Err("point at one cell, or carry a piece to another".to_owned()),
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<(), String> {
        let start = self.kind.start(&self.source.rule_choice()).map_err(|it| it.to_string())?;
        (self.draft, self.source) = (start.draft(), start);
        Ok(())
    }
}

impl Controller {
    pub(crate) fn open_editor(&mut self) {
        self.editor = Some(Editor::new(self.session.kind(), self.game_on_show()));
        self.moved_on();
    }

    /// Why a command doesn't suit the editor, or its absence.
    pub(crate) fn editor_refusal(&self, command: &Command) -> Option<&'static str> {
        use Command::*;
        Some(match (command, &self.editor) {
            (Edit | Paste(_) | Link(_), None) if self.refuses_help() && self.game_number > 0 => {
                "this game is strict: no position is set up or pasted until it is over"
            }
            (Change(_), None) => "open the editor first",
            (_, None) => return None,
            (Edit, _) => "the editor is open",
            (Copy(part), _) if *part != crate::Part::Position => "the editor has only a position",
            (Change(_) | Point(_) | Move { .. } | Unpoint | Deselect | Type(_) | Save, _)
            | (
                Paste(_) | Link(_) | Copy(_) | Flip | Confirm | Cancel | Hold(_) | Choose(..)
                | Start,
                _,
            ) => {
                return None;
            }
            (Show(screen), _) if *screen != Screen::Previous => return None,
            _ => "leave the editor first, with done or cancel",
        })
    }

    /// Carries a command out if it has a meaning of its own in the editor, and says whether it has.
    pub(crate) fn edit(&mut self, command: &Command, was_asking: bool) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let result = match command {
            Command::Type(text) => return self.take_editor_words(text.trim()),
            Command::Change(change) => self.change(change),
            Command::Point(cell) => editor.point(&[*cell]),
            Command::Move { cells, .. } => editor.point(cells),
            Command::Cancel if !was_asking => {
                self.editor = None;
                Ok(())
            }
            _ => return false,
        };
        self.drafted(result);
        true
    }

    fn change(&mut self, change: &Change) -> Result<(), String> {
        let Some(editor) = &mut self.editor else { return Ok(()) };
        match *change {
            Change::Tool(index) => editor.tool = index.min(editor.source.palette().len()),
            Change::Clear => editor.draft.board.grid.cells().for_each(|it| editor.put(it, None)),
            Change::Reset => editor.reset()?,
            Change::Turn(side) => editor.draft.turn = Player::ALL[side.min(1)],
            Change::Castling(ref rooks) => editor.allow_castling(rooks),
            Change::Done => {
                let session = Session::open(editor.kind, editor.game()?.record())?;
                self.start_study(session);
            }
        }
        Ok(())
    }

    fn drafted(&mut self, result: Result<(), String>) {
        match result {
            Ok(()) => self.revision += 1,
            Err(cause) => self.warn(cause),
        }
    }
}
