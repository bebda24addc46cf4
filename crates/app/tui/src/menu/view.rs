//! The menu's screen: its rows on the left, and a board that shows the choice.

use controller::{Command, Screen};
use gameplay::AnyGame;
use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::text::Span;

use super::{Menu, Row};
use crate::board::{Geometry, Scene};
use crate::form::choice_row;
use crate::page::{Click, Page, below, centred, indent, row_of, wrap};

const LIST: Size = Size::new(33, 18);
const GAP: u16 = 2;
/// A larger board would dwarf the menu.
const LARGEST_BOARD: Size = Size::new(79, 34);
/// The most fields that a game has. Room is kept for them, so that nothing jumps.
const FIELD_ROWS: u16 = 9;

impl Menu {
    pub(crate) fn draw(
        &self,
        page: &mut Page<'_>,
        shown: Option<Box<dyn AnyGame>>,
        has_game: bool,
    ) {
        let body = page.body();
        if body.width < LIST.width || body.height < LIST.height {
            return page.too_small(LIST.width, LIST.height + 1);
        }
        let room = Size::new(
            body.width.saturating_sub(LIST.width + GAP + 2).min(LARGEST_BOARD.width),
            body.height.min(LARGEST_BOARD.height),
        );
        let width = LIST.width + GAP + room.width.min(room.height * 9 / 4 - 7);
        let whole = centred(body, width, room.height);
        let list = centred(
            Rect { width: LIST.width, ..whole },
            LIST.width,
            (room.height - 2).max(LIST.height),
        );
        let level = shown.as_ref().and_then(|game| self.history.next_level(&game.title()));
        let level = level.filter(|_| !matches!(self.row(), Row::Saved(_)));
        self.draw_list(
            page,
            list,
            &level.map(|it| format!("try level {}", it.number())).unwrap_or_default(),
        );
        if let Some(game) = shown {
            let (scene, frame) = (Scene::of(game.board()), indent(whole, LIST.width + GAP));
            let geometry = Geometry::fit(&scene, page.look, frame.as_size());
            let place = centred(frame, geometry.area().width, geometry.area().height);
            if place.as_size() == geometry.area().as_size() {
                scene.draw(page, &geometry.placed_at(Position::new(place.x, place.y)));
            }
        }
        let arrows = page.look.charset().pick("↑↓←→", "Arrows");
        page.key_line(&[
            ("F1", "Help", Some(Command::Show(Screen::Help))),
            (arrows, "Choose", None),
            ("Enter", "Play", None),
            ("F7", "Progress", Some(Command::Show(Screen::Progress))),
            ("^K", "Colours", Some(Command::Show(Screen::Colours))),
            (
                "Esc",
                if has_game || self.is_typing() { "Back" } else { "Leave" },
                Some(Command::Cancel),
            ),
        ]);
    }

    fn draw_list(&self, page: &mut Page<'_>, mut area: Rect, advice: &str) {
        let look = page.look;
        page.write(indent(area, 1), Span::styled("boardgames", look.accent()));
        area = below(area, 2);
        let fields = &self.fields;
        for (index, field) in fields.iter().enumerate() {
            let (label, value) = (field.label, &field.options[field.chosen]);
            choice_row(
                page,
                row_of(area, index as u16),
                index,
                [label, value],
                index == self.current,
            );
        }
        area = below(area, FIELD_ROWS + 1);
        self.draw_button(page, row_of(area, 0), fields.len(), "Start a new game".into(), advice);
        for (name, at, aside) in
            [("Lessons", 1, &self.offer.lessons), ("Puzzles", 2, &self.offer.puzzles)]
        {
            self.draw_button(
                page,
                row_of(area, at),
                fields.len() + usize::from(at),
                name.into(),
                aside,
            );
        }
        area = below(area, 2);
        match &self.path {
            Some(path) => {
                page.field(indent(row_of(area, 1), 1), path, "a file's path; Tab completes");
            }
            None => self.draw_button(
                page,
                row_of(area, 1),
                fields.len() + 3,
                "Open a record file...".into(),
                "",
            ),
        }
        area = below(area, 3);
        if let Some(warning) = &self.warning {
            let lines = wrap(warning, area.width - 1);
            page.write_lines(indent(area, 1), &lines, look.alert());
            area = below(area, lines.len() as u16 + 1);
        }
        if self.completions.len() > 1 {
            self.draw_completions(page, indent(area, 1));
        } else {
            self.draw_saved(page, area, fields.len() + 5);
        }
    }

    fn draw_completions(&self, page: &mut Page<'_>, area: Rect) {
        let (mut names, room) = (self.completions.clone(), usize::from(area.height));
        if names.len() > room {
            let more = names.split_off(room.saturating_sub(1)).len();
            names.push(format!("and {more} more"));
        }
        page.write_lines(area, &names, page.look.faint());
    }

    fn draw_saved(&self, page: &mut Page<'_>, area: Rect, first_index: usize) {
        let rows = below(area, 1);
        let current = if let Row::Saved(index) = self.row() { Some(index) } else { None };
        let count = self.saved.len();
        let place =
            current.map_or_else(|| count.to_string(), |it| format!("{} of {count}", it + 1));
        self.draw_button(page, row_of(area, 0), first_index - 1, "Saved games...".into(), &place);
        let top = current.map_or(0, |index| (index + 1).saturating_sub(rows.height.into()));
        for (row, (index, saved)) in rows.rows().zip(self.saved.iter().enumerate().skip(top)) {
            let text = format!(" {}, {}", saved.session.game().info().title, saved.progress());
            self.draw_button(page, row, first_index + index, text, &saved.age());
        }
    }

    fn draw_button(&self, page: &mut Page<'_>, row: Rect, index: usize, text: String, aside: &str) {
        let look = page.look;
        let is_current = index == self.current;
        let [main, minor] =
            if is_current { [look.chosen(); 2] } else { [look.text(), look.faint()] };
        page.tint(row, main);
        page.write_right(row, Span::styled(format!("{aside} "), minor));
        page.write(indent(row, 1), Span::styled(text + " ", main));
        page.on_click(row, Click::Row(index, 0));
    }
}
