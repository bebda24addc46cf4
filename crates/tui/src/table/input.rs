//! Moves by mouse, by arrows and by typing.

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEventKind};
use gameplay::view::{PieceView, Shade};
use gameplay::{Cell, Charset, MoveErrorKind, Pointed};
use ratatui_core::layout::Position;

use super::{Offer, Table};
use crate::action::{Action, edit};
use crate::form::stepped;
use crate::page::{Click, sentence};

impl Table {
    /// Returns the command, if one was typed.
    pub(crate) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        if self.offer.is_some() {
            self.press_at_offer(key.code);
            return None;
        }
        match key.code {
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, -1),
            KeyCode::Down => self.move_cursor(0, 1),
            KeyCode::Enter => return self.enter(),
            KeyCode::Backspace if self.typed.is_empty() => self.entry.back(),
            _ => drop(edit(&mut self.typed, key)),
        }
        None
    }

    pub(crate) fn point(&mut self, kind: MouseEventKind, at: Position, click: Option<Click>) {
        match (kind, click, self.cell_at(at)) {
            (_, Some(Click::Ply(plies)), _) => self.look_back(plies),
            (_, Some(Click::Piece(index)), _) => self.take_offer(index),
            (MouseEventKind::Down(MouseButton::Left), _, Some(cell)) => {
                (self.cursor, self.shows_cursor) = (cell, false);
                self.choose_cell(cell);
                let is_in_hand = self.entry.cells().last() == Some(&cell) && self.offer.is_none();
                self.drag = is_in_hand.then_some((cell, cell));
            }
            (MouseEventKind::Down(MouseButton::Right), ..) => self.put_down(),
            (MouseEventKind::Drag(MouseButton::Left), _, cell) => {
                self.drag = self.drag.map(|(from, _)| (from, cell.unwrap_or(from)));
            }
            (MouseEventKind::Up(_), _, cell) => {
                if let (Some((from, _)), Some(cell)) = (self.drag.take(), cell)
                    && from != cell
                {
                    self.choose_cell(cell);
                }
            }
            _ => {}
        }
    }

    /// Cancels whatever is under way, and says whether anything was.
    pub(crate) fn cancel(&mut self) -> bool {
        let was_busy =
            !self.typed.is_empty() || !self.entry.cells().is_empty() || self.viewing.is_some();
        if was_busy {
            self.typed.clear();
            self.put_down();
            (self.viewing, self.message) = (None, None);
        }
        was_busy
    }

    /// Returns to the present. If a person can't move there, says why.
    pub(super) fn may_move(&mut self) -> bool {
        self.viewing = None;
        self.message = None;
        if self.session.ending().is_some() {
            self.warn("The game is over. Undo, or restart.".into());
        } else if self.is_agents_turn() {
            self.note(format!("Wait for {} to move.", self.game().side_name(self.game().turn())));
        }
        self.message.is_none()
    }

    pub(super) fn play(&mut self, text: &str) {
        match self.session.play(text) {
            Ok(_) => self.changed(),
            Err(error) => {
                if error.kind() == MoveErrorKind::GameOver {
                    self.changed();
                }
                self.warn(sentence(error));
            }
        }
    }

    /// On the line between two cells, a click means the one that makes sense.
    fn cell_at(&self, position: Position) -> Option<Cell> {
        let cells = self.geometry?.cells_at(position);
        let targets = self.entry.targets(self.game());
        let sense = |&cell: &Cell| {
            let is_refused =
                matches!(self.entry.clone().point(self.game(), cell), Pointed::Refused(_));
            // A button that is let go where it went down has not dragged anything.
            (self.drag == Some((cell, cell)), targets.contains(&cell), !is_refused)
        };
        cells.into_iter().max_by_key(sense)
    }

    fn move_cursor(&mut self, right: i8, down: i8) {
        if let Some(geometry) = self.geometry {
            self.cursor = geometry.step(self.cursor, right, down);
        }
        self.shows_cursor = true;
    }

    fn enter(&mut self) -> Option<Action> {
        let typed = std::mem::take(&mut self.typed);
        let text = typed.trim();
        if let Some(action) = Action::of_word(text) {
            return Some(action);
        }
        let cell = self.game().board().grid.parse_cell(text).ok();
        match cell.filter(|_| !self.entry.cells().is_empty()) {
            Some(cell) => self.choose_cell(cell),
            None if !text.is_empty() => self.play_typed(text),
            None if self.shows_cursor || self.game().forced_pass().is_some() => {
                self.choose_cell(self.cursor);
            }
            None => self.shows_cursor = true,
        }
        None
    }

    fn play_typed(&mut self, text: &str) {
        self.put_down();
        if !self.may_move() {
            return;
        }
        if let Some(pass) = self.session.pass_implied_by(text) {
            self.play(&pass);
        }
        match self.entry.offer_for(self.session.game(), text) {
            Some(moves) => self.offer = Some(Offer { moves, current: 0 }),
            None => self.play(text),
        }
    }

    fn choose_cell(&mut self, cell: Cell) {
        if self.viewing.take().is_some() || !self.may_move() {
            return;
        }
        if self.offer.is_some() {
            return self.put_down();
        }
        if let Some(pass) = self.game().forced_pass() {
            return self.play(&pass);
        }
        match self.entry.point(self.session.game(), cell) {
            Pointed::Pending => {}
            Pointed::Move(text) => self.play(&text),
            Pointed::Choice(moves) => self.offer = Some(Offer { moves, current: 0 }),
            Pointed::Refused(reason) => self.warn(sentence(reason)),
        }
    }

    fn press_at_offer(&mut self, key: KeyCode) {
        let owner = self.game().turn();
        let surface = self.game().board().surface;
        let Some(Offer { moves, current }) = &mut self.offer else { return };
        match key {
            KeyCode::Left | KeyCode::Up => *current = stepped(*current, -1, moves.len()),
            KeyCode::Right | KeyCode::Down => *current = stepped(*current, 1, moves.len()),
            KeyCode::Backspace => self.put_down(),
            KeyCode::Enter => {
                let index = *current;
                self.take_offer(index);
            }
            KeyCode::Char(typed) => {
                let letter = |figure| {
                    Charset::Ascii.glyph(PieceView { owner, shade: Shade::Dark, figure }, surface)
                };
                let named = moves.iter().position(|it| letter(it.0).eq_ignore_ascii_case(&typed));
                named.into_iter().for_each(|index| self.take_offer(index));
            }
            _ => {}
        }
    }

    fn take_offer(&mut self, index: usize) {
        if let Some((_, text)) = self.offer.take().and_then(|it| it.moves.into_iter().nth(index)) {
            self.play(&text);
        }
    }
}
