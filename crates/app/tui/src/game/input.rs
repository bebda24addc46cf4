//! Moves by mouse, by arrows and by typing.

use controller::view::Phase;
use controller::{Command, Controller};
use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEventKind};
use gameplay::{Cell, Charset};
use ratatui_core::layout::Position;

use super::{GameScreen, editor};
use crate::form::stepped;
use crate::keys::{edit, insert};

impl GameScreen {
    pub(crate) fn press(&mut self, key: KeyEvent) -> Option<Command> {
        if self.view.question.is_some() {
            return match key.code {
                KeyCode::Char('y' | 'Y') => Some(Command::Confirm),
                KeyCode::Char('n' | 'N') => Some(Command::Cancel),
                _ => None,
            };
        }
        if !self.view.promotions.is_empty() {
            return self.press_at_offer(key.code);
        }
        if let Some(command) = self.view.editor.as_ref().and_then(|it| editor::command_of(key, it))
        {
            return Some(command);
        }
        if self.view.practice.as_ref().is_some_and(|it| it.contents.is_some()) {
            return self.press_in_contents(key);
        }
        if let Some(command) = self.practice_command(key) {
            return Some(command);
        }
        // With Shift, the arrows still move about the board.
        let walks = self.view.phase == Phase::Study && key.modifiers.is_empty();
        match key.code {
            KeyCode::Left if walks => return Some(Command::Back),
            KeyCode::Right if walks => return Some(Command::Forward),
            KeyCode::Up if walks => return Some(Command::PreviousLine),
            KeyCode::Down if walks => return Some(Command::NextLine),
            KeyCode::Delete if self.view.tree_revision.is_some() => return Some(Command::Delete),
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, -1),
            KeyCode::Down => self.move_cursor(0, 1),
            KeyCode::Tab => return Some(Command::NextMistake),
            KeyCode::BackTab => return Some(Command::PreviousMistake),
            KeyCode::Enter => return self.enter(),
            KeyCode::Backspace if self.typed.is_empty() => return Some(Command::Unpoint),
            _ => drop(edit(&mut self.typed, key)),
        }
        None
    }

    /// Pasted text is never taken as keys. It goes on a line that has been begun, and so does one move.
    pub(crate) fn paste(&mut self, text: String, controller: &Controller) -> Option<Command> {
        let is_begun = !self.typed.is_empty() && self.typed.trim() != "paste";
        if is_begun || controller.is_for_prompt(&text) {
            insert(&mut self.typed, &text);
            return None;
        }
        self.typed.clear();
        Some(Command::Paste(text))
    }

    pub(crate) fn point(
        &mut self,
        kind: MouseEventKind,
        at: Position,
        controller: &Controller,
    ) -> Option<Command> {
        match (kind, self.cell_at(at, controller)) {
            (MouseEventKind::Down(MouseButton::Left), Some(cell)) => {
                (self.cursor, self.shows_cursor, self.drag) = (cell, false, Some((cell, cell)));
                Some(Command::Point(cell))
            }
            (MouseEventKind::Down(MouseButton::Right), cell) => {
                let draws = self.view.tree_revision.is_some() && self.view.selected.is_empty();
                self.arrow_tail = cell.filter(|_| draws);
                Some(Command::Deselect)
            }
            (MouseEventKind::Up(_), Some(head)) if self.arrow_tail.is_some() => {
                self.arrow_tail.take().map(|tail| Command::Arrow(format!("{tail} {head}")))
            }
            (MouseEventKind::Drag(MouseButton::Left), cell) => {
                self.drag = self.drag.map(|(from, _)| (from, cell.unwrap_or(from)));
                None
            }
            (MouseEventKind::Up(_), cell) => {
                let (from, _) = self.drag.take()?;
                cell.filter(|&cell| cell != from).map(Command::Point)
            }
            _ => None,
        }
    }

    /// On the line between two cells, a click means the one that makes sense.
    fn cell_at(&self, position: Position, controller: &Controller) -> Option<Cell> {
        // A button that is let go where it went down has not dragged anything.
        let sense = |&cell: &Cell| {
            let is_target = self.view.targets.contains(&cell);
            (self.drag == Some((cell, cell)), is_target, !controller.would_refuse(cell))
        };
        self.geometry?.cells_at(position).into_iter().max_by_key(sense)
    }

    fn move_cursor(&mut self, right: i8, down: i8) {
        if let Some(geometry) = self.geometry {
            self.cursor = geometry.step(self.cursor, right, down);
        }
        self.shows_cursor = true;
    }

    fn enter(&mut self) -> Option<Command> {
        let typed = std::mem::take(&mut self.typed);
        if !typed.trim().is_empty() {
            self.has_sent = true;
            return Some(Command::Type(typed));
        }
        let points = self.shows_cursor || self.view.phase == Phase::Pass;
        self.shows_cursor |= !points;
        points.then_some(Command::Point(self.cursor))
    }

    fn press_at_offer(&mut self, key: KeyCode) -> Option<Command> {
        let offer = &self.view.promotions;
        match key {
            KeyCode::Left | KeyCode::Up => self.offered = stepped(self.offered, -1, offer.len()),
            KeyCode::Right | KeyCode::Down => self.offered = stepped(self.offered, 1, offer.len()),
            KeyCode::Backspace => return Some(Command::Deselect),
            KeyCode::Enter => return Some(Command::Pick(self.offered)),
            KeyCode::Char(typed) => {
                let letter = |piece| Charset::Ascii.glyph(piece, self.view.board.surface);
                let named =
                    offer.iter().position(|it| letter(it.piece.0).eq_ignore_ascii_case(&typed));
                return named.map(Command::Pick);
            }
            _ => {}
        }
        None
    }
}
