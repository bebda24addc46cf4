//! Moves by mouse, by arrows and by typing.

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEventKind};
use gameplay::view::{PieceView, Shade};
use gameplay::{Cell, Charset};
use ratatui_core::layout::Position;
use table::{Command, Phase};

use super::GameScreen;
use crate::action::{Action, edit};
use crate::form::stepped;
use crate::page::Click;

impl GameScreen {
    /// Returns the command, if one was typed.
    pub(crate) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        if !self.table.offer().is_empty() {
            self.press_at_offer(key.code);
            return None;
        }
        self.offered = 0;
        match key.code {
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, -1),
            KeyCode::Down => self.move_cursor(0, 1),
            KeyCode::Tab => self.act(Command::NextFault),
            KeyCode::BackTab => self.act(Command::PreviousFault),
            KeyCode::Enter => return self.enter(),
            KeyCode::Backspace if self.typed.is_empty() => self.table.step_back(),
            _ => drop(edit(&mut self.typed, key)),
        }
        None
    }

    pub(crate) fn point(&mut self, kind: MouseEventKind, at: Position, click: Option<Click>) {
        match (kind, click, self.cell_at(at)) {
            (_, Some(Click::Piece(index)), _) => self.table.take_offer(index),
            (MouseEventKind::Down(MouseButton::Left), _, Some(cell)) => {
                (self.cursor, self.shows_cursor, self.offered) = (cell, false, 0);
                self.table.point(cell);
                let is_in_hand = self.table.entry().cells().last() == Some(&cell);
                self.drag = (is_in_hand && self.table.offer().is_empty()).then_some((cell, cell));
            }
            (MouseEventKind::Down(MouseButton::Right), ..) => {
                self.drag = None;
                self.table.put_down();
            }
            (MouseEventKind::Drag(MouseButton::Left), _, cell) => {
                self.drag = self.drag.map(|(from, _)| (from, cell.unwrap_or(from)));
            }
            (MouseEventKind::Up(_), _, cell) => {
                if let (Some((from, _)), Some(cell)) = (self.drag.take(), cell)
                    && from != cell
                {
                    self.table.point(cell);
                }
            }
            _ => {}
        }
    }

    /// On the line between two cells, a click means the one that makes sense.
    fn cell_at(&self, position: Position) -> Option<Cell> {
        let cells = self.geometry?.cells_at(position);
        let targets = self.table.entry().targets(&*self.table.game_on_show());
        // A button that is let go where it went down has not dragged anything.
        let sense = |&cell: &Cell| {
            (
                self.drag == Some((cell, cell)),
                targets.contains(&cell),
                !self.table.would_refuse(cell),
            )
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
        let cell = self.table.board().grid.parse_cell(text).ok();
        match cell.filter(|_| !self.table.entry().cells().is_empty()) {
            Some(cell) => self.table.point(cell),
            None if !text.is_empty() => self.table.play_typed(text),
            None if self.shows_cursor || self.table.phase() == Phase::Pass => {
                self.table.point(self.cursor);
            }
            None => self.shows_cursor = true,
        }
        None
    }

    fn press_at_offer(&mut self, key: KeyCode) {
        let (owner, surface) = (self.table.game_on_show().turn(), self.table.board().surface);
        let offer = self.table.offer();
        match key {
            KeyCode::Left | KeyCode::Up => self.offered = stepped(self.offered, -1, offer.len()),
            KeyCode::Right | KeyCode::Down => self.offered = stepped(self.offered, 1, offer.len()),
            KeyCode::Backspace => self.table.put_down(),
            KeyCode::Enter => self.table.take_offer(self.offered),
            KeyCode::Char(typed) => {
                let letter = |figure| {
                    Charset::Ascii.glyph(PieceView { owner, shade: Shade::Dark, figure }, surface)
                };
                let named = offer.iter().position(|it| letter(it.0).eq_ignore_ascii_case(&typed));
                named.into_iter().for_each(|index| self.table.take_offer(index));
            }
            _ => {}
        }
    }
}
