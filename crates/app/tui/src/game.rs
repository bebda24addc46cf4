//! The screen of a game in play.

mod coaching;
mod input;
mod move_list;
mod panel;

use gameplay::Cell;
use table::{Command, Table};

use crate::board::{Geometry, Scene};

/// A table, with what only a terminal needs to play at it.
pub(crate) struct GameScreen {
    pub(crate) table: Table,
    /// The place in the table's offer of pieces.
    offered: usize,
    typed: String,
    cursor: Cell,
    shows_cursor: bool,
    /// Where the button went down, and where the mouse is now.
    drag: Option<(Cell, Cell)>,
    /// Where the board was last drawn.
    geometry: Option<Geometry>,
}

impl GameScreen {
    pub(crate) fn new(table: Table) -> Self {
        let cursor = table.game().board().grid.centre();
        let typed = String::new();
        Self { table, offered: 0, typed, cursor, shows_cursor: false, drag: None, geometry: None }
    }

    pub(crate) fn act(&mut self, command: Command) {
        self.drag = None;
        self.table.act(command);
    }

    /// Cancels whatever is under way, and says whether anything was.
    pub(crate) fn cancel(&mut self) -> bool {
        self.drag = None;
        if std::mem::take(&mut self.typed).is_empty() {
            return self.table.cancel();
        }
        self.table.put_down();
        true
    }

    /// What to tell a player who has left this game.
    pub(crate) fn parting(&self) -> Option<String> {
        let (game, file) = (self.table.game(), self.table.file());
        if let Some(warning) = file.warning() {
            let moves = Vec::from_iter(game.history().map(|played| played.text)).join(" ");
            return Some(format!("warning: {warning}\nIts moves were: {moves}"));
        }
        let name = game.info().name;
        (file.is_saved() && self.table.session().ending().is_none())
            .then(|| format!("The game is saved. To go on: boardgames play {name} --resume"))
    }

    pub(crate) fn scene(&self) -> Scene {
        let (table, entry) = (&self.table, self.table.entry());
        let mut board = table.board();
        entry.carry(&mut board, self.drag.filter(|it| it.0 != it.1).map(|it| it.1));
        Scene {
            board,
            flipped: table.is_flipped(),
            cursor: self.shows_cursor.then_some(self.cursor),
            held: entry.cells().to_vec(),
            targets: entry.targets(&*table.game_on_show()),
            hinted: table.advised_cells(),
        }
    }
}
