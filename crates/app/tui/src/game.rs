//! The screen of a game in play.

mod coaching;
mod editor;
mod input;
mod move_list;
mod openings;
mod panel;
mod practice;
mod tree;

use controller::{Command, Screen, View};
use gameplay::Cell;
use gameplay::view::Marks;

pub(crate) use self::coaching::draw_gauge;
use crate::board::{Geometry, Scene};

/// A view, with what only a terminal needs to play at it.
pub(crate) struct GameScreen {
    pub(crate) view: View,
    /// The place among the pieces on offer.
    offered: usize,
    /// The row of the list of lessons that the arrows have gone to.
    listed: Option<usize>,
    typed: String,
    /// Whether a line has just been sent, which comes back if it is refused.
    has_sent: bool,
    cursor: Cell,
    shows_cursor: bool,
    /// Where the button went down, and where the mouse is now.
    drag: Option<(Cell, Cell)>,
    /// Where the right button went down, to draw an arrow from.
    arrow_tail: Option<Cell>,
    tree: tree::Layout,
    /// Where the board was last drawn.
    geometry: Option<Geometry>,
}

impl GameScreen {
    pub(crate) fn new(view: View) -> Self {
        Self {
            cursor: view.board.grid.centre(),
            view,
            offered: 0,
            listed: None,
            typed: String::new(),
            has_sent: false,
            shows_cursor: false,
            drag: None,
            arrow_tail: None,
            tree: tree::Layout::default(),
            geometry: None,
        }
    }

    pub(crate) fn show(&mut self, view: View) {
        let list = |it: &View| it.practice.as_ref().and_then(|it| Some(it.contents.as_ref()?.game));
        if (view.game_number, view.board.grid, list(&view))
            != (self.view.game_number, self.view.board.grid, list(&self.view))
        {
            *self = Self::new(view);
            return;
        }
        if let (true, Some(refused)) = (std::mem::take(&mut self.has_sent), &view.refused) {
            self.typed.clone_from(refused);
        }
        self.drag.take_if(|it| view.selected.last() != Some(&it.0) || !view.promotions.is_empty());
        if view.promotions.is_empty() {
            self.offered = 0;
        }
        self.view = view;
    }

    /// What Esc means: it cancels whatever is under way, or else leaves.
    pub(crate) fn cancel(&mut self) -> Command {
        match std::mem::take(&mut self.typed).is_empty() {
            false if self.view.question.is_none() => Command::Deselect,
            _ if self.view.can_cancel => Command::Cancel,
            _ => Command::Show(Screen::Previous),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let (view, mut board) = (&self.view, self.view.board.clone());
        // The piece in hand stands where it has got to so far.
        if let (Some(&from), Some(&last)) = (view.selected.first(), view.selected.last()) {
            let piece = board[from].piece.take();
            board[self.drag.map_or(last, |(_, to)| to)].piece = piece;
        }
        for score in &view.scores {
            board[score.cell].marks.remove(Marks::PLAYABLE);
        }
        Scene {
            board,
            flipped: view.is_flipped,
            cursor: self.shows_cursor.then_some(self.cursor),
            held: view.selected.clone(),
            targets: view.targets.clone(),
            hinted: view.advised.clone(),
            shapes: view.shapes.clone(),
            scores: view.scores.clone(),
        }
    }
}
