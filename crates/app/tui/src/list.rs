//! A list of games that fills the screen: a file's, the saves or the bin. Typing filters it.

use controller::Command;
use crossterm::event::{KeyCode, KeyEvent};
use gameplay::text::sentence;
use gameplay::{Row, column_widths};
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use runtime::{Catalog, Runtime, Shelf};

use crate::keys::{edit, insert};
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// The title, the filter and a rule.
const ROWS_ABOVE: u16 = 3;
/// A rule, and what is said of the current game.
const ROWS_BELOW: u16 = 3;

pub(crate) struct ListScreen {
    pub(crate) catalog: Catalog,
    /// A place among the rows that pass the filter.
    current: usize,
    /// How many rows the screen last had room for.
    height: usize,
    /// The answer to the last key: news, or a refusal.
    answer: Option<Result<String, String>>,
}

/// What has become of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Pending,
    Opened,
    Cancelled,
}

impl ListScreen {
    pub(crate) fn new(catalog: Catalog) -> Self {
        let current = catalog.list.shown().binary_search(&catalog.opened).unwrap_or(0);
        Self { catalog, current, height: 1, answer: None }
    }

    pub(crate) fn act(&mut self, command: &Command, runtime: &mut Runtime) -> Choice {
        match *command {
            Command::Cancel => return Choice::Cancelled,
            Command::Back => self.go_to(self.current.saturating_sub(self.height)),
            Command::Forward => self.go_to(self.current + self.height),
            Command::GoTo(place) => self.go_to(place),
            Command::Undo if self.catalog.shelf() != Shelf::File => {
                self.answer = Some(runtime.undelete(&mut self.catalog));
            }
            _ => {}
        }
        Choice::Pending
    }

    pub(crate) fn paste(&mut self, text: &str) {
        let mut filter = self.catalog.list.filter().to_owned();
        insert(&mut filter, text);
        self.catalog.list.set_filter(&filter);
        self.go_to(0);
    }

    pub(crate) fn press(&mut self, key: KeyEvent, runtime: &mut Runtime) -> Choice {
        match (key.code, self.catalog.shelf(), self.number()) {
            (KeyCode::Enter, ..) => return self.open(self.current, runtime),
            (KeyCode::Up, ..) => self.go_to(self.current.saturating_sub(1)),
            (KeyCode::Down, ..) => self.go_to(self.current + 1),
            (KeyCode::Tab, Shelf::Saves, _) => *self = Self::new(runtime.saves().bin_catalog()),
            (KeyCode::Tab, Shelf::Bin, _) => *self = Self::new(runtime.saves().catalog()),
            (KeyCode::Delete, Shelf::Saves, Some(number)) => {
                let answer = runtime.move_row(&mut self.catalog, number);
                self.go_to(self.current);
                self.answer = Some(answer.map(|news| news + " Ctrl-Z brings it back."));
            }
            _ => {
                let mut filter = self.catalog.list.filter().to_owned();
                if edit(&mut filter, key) {
                    self.catalog.list.set_filter(&filter);
                    self.go_to(0);
                }
            }
        }
        Choice::Pending
    }

    pub(crate) fn open(&mut self, place: usize, runtime: &mut Runtime) -> Choice {
        self.go_to(place);
        match self.number().map(|number| runtime.open_row(&mut self.catalog, number)) {
            Some(Ok(())) => return Choice::Opened,
            Some(Err(cause)) => self.answer = Some(Err(cause)),
            None => {}
        }
        Choice::Pending
    }

    fn number(&self) -> Option<usize> {
        self.catalog.list.shown().get(self.current).copied()
    }

    fn go_to(&mut self, place: usize) {
        let last = self.catalog.list.shown().len().saturating_sub(1);
        (self.current, self.answer) = (place.min(last), None);
    }

    pub(crate) fn draw(&mut self, page: &mut Page<'_>) {
        let (body, look) = (page.body(), page.look);
        if body.width < 33 || body.height <= ROWS_ABOVE + ROWS_BELOW {
            return page.too_small(33, ROWS_ABOVE + ROWS_BELOW + 2);
        }
        let inner = Rect { width: body.width - 2, ..indent(body, 1) };
        let rows =
            Rect { height: body.height - ROWS_ABOVE - ROWS_BELOW, ..below(body, ROWS_ABOVE) };
        self.height = rows.height.into();
        let list = &self.catalog.list;
        page.write(inner, Span::styled(self.catalog.title(), look.accent()));
        page.write_right(inner, Span::styled(format!(" {}", list.count_text()), look.faint()));
        page.field(
            row_of(inner, 1),
            list.filter(),
            "Type names, a year or an opening, or #12 for game 12",
        );
        page.rule(row_of(body, 2));
        self.draw_rows(page, rows);
        let foot = below(inner, ROWS_ABOVE + rows.height);
        page.rule(row_of(body, ROWS_ABOVE + rows.height));
        let (text, style) = match (&self.answer, self.number().and_then(|it| list.row(it))) {
            (Some(Ok(news)), _) => (news.clone(), look.strong()),
            (Some(Err(cause)), _) => (sentence(cause), look.alert()),
            (None, Some(row)) => (in_full(row), look.text()),
            (None, None) if list.total() > 0 => {
                ("No game has all those words.".into(), look.faint())
            }
            (None, None) => ("There is no game here.".into(), look.faint()),
        };
        page.write_lines(below(foot, 1), &wrap(&text, foot.width), style);
        let mut keys = vec![(look.charset().pick("↑↓", "Arrows"), "Choose", None)];
        keys.extend(match self.catalog.shelf() {
            Shelf::File => vec![
                ("Enter", "Open", None),
                ("^O", "Review these", Some(Command::Review)),
                ("PgDn", "More", Some(Command::Forward)),
            ],
            Shelf::Bin => vec![("Enter", "Restore and open", None), ("Tab", "Saves", None)],
            Shelf::Saves => vec![
                ("Enter", "Open", None),
                ("Del", "Delete", None),
                ("^Z", "Undo", Some(Command::Undo)),
                ("Tab", "Bin", None),
            ],
        });
        keys.push(("Esc", "Back", Some(Command::Cancel)));
        page.key_line(&keys);
    }

    fn draw_rows(&self, page: &mut Page<'_>, area: Rect) {
        let (look, list) = (page.look, &self.catalog.list);
        let top = self.current - self.current % self.height;
        let (rows, digits) = (list.page(top..top + self.height), list.total().to_string().len());
        let room = usize::from(area.width).saturating_sub(digits + 2);
        let widths = column_widths(&rows, room, |text| Span::raw(text).width());
        for ((line, (number, row)), place) in area.rows().zip(rows).zip(top..) {
            let [main, minor, bad] = match place == self.current {
                true => [look.chosen(); 3],
                false => [look.text(), look.faint(), look.alert()],
            };
            page.tint(line, main);
            page.on_click(line, Click::Row(place, 0));
            page.write(indent(line, 1), Span::styled(format!("{number:>digits$}"), minor));
            let mut rest = indent(line, digits as u16 + 3);
            page.write(rest, Span::styled(row.fault, bad));
            for (cell, width) in row.cells().into_iter().zip(widths).filter(|&(_, width)| width > 0)
            {
                page.write(Rect { width: width as u16, ..rest }, Span::styled(cell, main));
                rest = indent(rest, width as u16 + 2);
            }
        }
    }
}

/// All that a row's columns may have cut short.
fn in_full(row: Row<'_>) -> String {
    let join = |parts: &[&str], link| {
        Vec::from_iter(parts.iter().copied().filter(|it| !it.is_empty())).join(link)
    };
    join(&[&join(&row.players, " against "), row.event, row.opening, row.fault], ". ")
}
