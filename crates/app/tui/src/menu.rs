//! The menu: a new game, a saved one, or a record file.

mod plan;
mod view;

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};
use gameplay::text::sentence;
use gameplay::{AnyGame, SaveFile, SavedGame, Saves, Session};

use self::plan::{Field, Plan};
use crate::action::edit;
use crate::form::stepped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Field(Field),
    Start,
    Open,
    Saved(usize),
}

/// A game to sit down to.
type Chosen = Option<(Session, SaveFile)>;

pub(crate) struct Menu {
    plan: Plan,
    sample: Option<Box<dyn AnyGame>>,
    saved: Vec<SavedGame>,
    current: usize,
    /// The path of a record file, while it is typed.
    path: Option<String>,
    warning: Option<String>,
}

impl Menu {
    /// Proposes a game like the `last` one, or else like the newest save.
    pub(crate) fn new(saves: &Saves, last: Option<&Session>) -> Self {
        let listing = saves.list();
        let last = last.or(listing.games.first().map(|saved| &saved.session));
        let plan = last.map_or_else(|| Plan::new(saves.kinds()[0]), Plan::like);
        let warning = match listing.damaged.len() {
            0 => None,
            count => Some(format!("Unreadable saves: {count}. 'boardgames games' says why.")),
        };
        let sample = plan.sample().ok();
        Self { plan, sample, saved: listing.games, current: 0, path: None, warning }
    }

    /// The game on the board beside the menu.
    pub(crate) fn shown(&self) -> Option<&dyn AnyGame> {
        match self.row() {
            Row::Saved(index) => Some(self.saved[index].session.game()),
            _ => self.sample.as_deref(),
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warning = Some(warning);
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.path.is_some()
    }

    pub(crate) fn stop_typing(&mut self) {
        (self.path, self.warning) = (None, None);
    }

    pub(crate) fn press(&mut self, key: KeyEvent, saves: &Saves) -> Chosen {
        let count = self.rows().len();
        match (key.code, &mut self.path) {
            (KeyCode::Enter, _) => return self.choose(saves),
            (KeyCode::Up | KeyCode::BackTab, _) => self.go_to(stepped(self.current, -1, count)),
            (KeyCode::Down | KeyCode::Tab, _) => self.go_to(stepped(self.current, 1, count)),
            (_, Some(path)) => drop(edit(path, key)),
            (KeyCode::Left, _) => self.step(-1, saves),
            (KeyCode::Right | KeyCode::Char(' '), _) => self.step(1, saves),
            _ => {}
        }
        None
    }

    pub(crate) fn click(&mut self, row: usize, step: isize, saves: &Saves) -> Chosen {
        self.go_to(row);
        match self.row() {
            Row::Field(_) if step == 0 => {}
            Row::Field(_) => self.step(step, saves),
            _ => return self.choose(saves),
        }
        None
    }

    fn rows(&self) -> Vec<Row> {
        let fields = self.plan.fields().into_iter().map(Row::Field);
        fields.chain([Row::Start, Row::Open]).chain((0..self.saved.len()).map(Row::Saved)).collect()
    }

    fn row(&self) -> Row {
        self.rows().get(self.current).copied().unwrap_or(Row::Start)
    }

    fn go_to(&mut self, row: usize) {
        self.current = row;
        if self.is_typing() {
            self.stop_typing();
        }
    }

    fn step(&mut self, step: isize, saves: &Saves) {
        if let Row::Field(field) = self.row() {
            self.plan.step(field, step, saves.kinds());
            self.sample = self.plan.sample().ok();
        }
    }

    fn choose(&mut self, saves: &Saves) -> Chosen {
        let continued = |saved: SavedGame| (saved.session, saved.file);
        let chosen = match (self.row(), &self.path) {
            (Row::Saved(index), _) => Ok(continued(self.saved.remove(index))),
            (Row::Open, Some(path)) if !path.trim().is_empty() => saves
                .open_any(&as_path(path), self.plan.kind)
                .map(continued)
                .map_err(|it| it.to_string()),
            (Row::Open, _) => {
                self.path = Some(String::new());
                return None;
            }
            _ => self.plan.start().map(|session| (session, saves.new_file())).map_err(sentence),
        };
        chosen.map_err(|warning| self.warn(warning)).ok()
    }
}

/// A path as a shell would take it, or as a terminal types a file that is dropped on it.
fn as_path(typed: &str) -> PathBuf {
    let mut text = typed.trim().trim_matches(['\'', '"']).to_owned();
    if cfg!(unix) {
        text = text.replace("\\ ", " ");
    }
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}
