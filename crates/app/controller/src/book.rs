//! The opening book: the programs follow it, and a study explores it.

use gameplay::{Book, Player};

use crate::Controller;
use crate::view::Explorer;

impl Controller {
    /// The book, if there is one of the game on the board.
    pub(crate) fn book(&self) -> Option<&Book> {
        self.config.book.as_deref().filter(|it| it.kind().info() == self.session.kind().info())
    }

    /// What the book has a program play now.
    pub(crate) fn book_move(&self, player: Player) -> Option<String> {
        self.book()?.pick(self.session.game(), self.session.agent_seed(player))
    }

    /// The book's moves in the position on show.
    pub(crate) fn explorer(&self) -> Option<Explorer> {
        Some(Explorer::new(self.book()?, &*self.game_on_show()))
    }

    pub(crate) fn list_book_moves(&mut self) {
        if let Some(explorer) = self.explorer() {
            self.note(explorer.to_string());
        }
    }
}
