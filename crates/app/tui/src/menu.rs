//! The menu: a new game, a saved one, or a record file.

mod view;

use coach::History;
use controller::{Command, Drill, Field, Form, Offer};
use crossterm::event::{KeyCode, KeyEvent};
use gameplay::AnyGame;
use gameplay::view::RuleChoice;
use runtime::{Catalog, Contents, RecordFile, Runtime, SavedGame, complete_path, typed_path};

use crate::form::stepped;
use crate::keys::{edit, insert};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Field(usize),
    Start,
    Lessons,
    Puzzles,
    Open,
    Saves,
    Saved(usize),
}

pub(crate) struct Menu {
    fields: Vec<Field>,
    offer: Offer,
    pub(crate) has_chosen_practice: bool,
    saved: Vec<SavedGame>,
    history: History,
    current: usize,
    /// The path of a record file, while it is typed.
    path: Option<String>,
    /// The names that the path may lead to, after Tab.
    completions: Vec<String>,
    warning: Option<String>,
}

impl Menu {
    /// Proposes a game like the last one, or else like the newest save.
    pub(crate) fn new(runtime: &mut Runtime) -> Self {
        // The list is to have the game's clocks as they stand.
        runtime.handle(Command::Hold(true));
        let listing = runtime.saves().list();
        if let (0, Some(newest)) = (runtime.controller().view().game_number, listing.games.first())
        {
            runtime.propose(&newest.session);
        }
        let warning = match listing.damaged.len() {
            0 => None,
            count => Some(format!("Damaged saves: {count}. The list of saved games names them.")),
        };
        runtime.read_deck();
        let (controller, form) = (runtime.controller(), runtime.controller().form());
        Self {
            fields: form.fields(),
            offer: controller.offer(form.kind()),
            has_chosen_practice: false,
            saved: listing.games,
            history: runtime.saves().history(),
            current: 0,
            path: None,
            completions: Vec::new(),
            warning,
        }
    }

    /// The game on the board beside the menu.
    pub(crate) fn shown(&self, form: &Form) -> Option<Box<dyn AnyGame>> {
        match self.row() {
            Row::Saved(index) => Some(self.saved[index].session.game().duplicate()),
            _ => form.sample(),
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warning = Some(warning);
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.path.is_some()
    }

    pub(crate) fn stop_typing(&mut self) {
        (self.path, self.warning, self.completions) = (None, None, Vec::new());
    }

    /// Returns a list that is to be shown.
    pub(crate) fn press(&mut self, key: KeyEvent, runtime: &mut Runtime) -> Option<Catalog> {
        let count = self.rows().len();
        match (key.code, &mut self.path) {
            (KeyCode::Enter, _) => return self.choose(runtime),
            (KeyCode::Tab, Some(path)) => {
                (*path, self.completions) = complete_path(path);
                self.warning = self.completions.is_empty().then(|| "No name begins so.".into());
            }
            (KeyCode::Up | KeyCode::BackTab, _) => self.go_to(stepped(self.current, -1, count)),
            (KeyCode::Down | KeyCode::Tab, _) => self.go_to(stepped(self.current, 1, count)),
            (_, Some(path)) => drop(edit(path, key)),
            (KeyCode::Left, _) => self.step(-1, runtime),
            (KeyCode::Right | KeyCode::Char(' '), _) => self.step(1, runtime),
            _ => {}
        }
        None
    }

    /// A path goes into its field, and anything else is opened.
    pub(crate) fn paste(&mut self, text: String, runtime: &mut Runtime) {
        if self.is_typing() || self.row() == Row::Open {
            return insert(self.path.get_or_insert_default(), &text);
        }
        runtime.handle(Command::Paste(text));
        self.warning = runtime.controller().view().message.map(|message| message.text);
    }

    pub(crate) fn click(
        &mut self,
        row: usize,
        step: isize,
        runtime: &mut Runtime,
    ) -> Option<Catalog> {
        self.go_to(row);
        match self.row() {
            Row::Field(_) if step == 0 => {}
            Row::Field(_) => self.step(step, runtime),
            _ => return self.choose(runtime),
        }
        None
    }

    fn rows(&self) -> Vec<Row> {
        let fields = (0..self.fields.len()).map(Row::Field);
        fields
            .chain([Row::Start, Row::Lessons, Row::Puzzles, Row::Open, Row::Saves])
            .chain((0..self.saved.len()).map(Row::Saved))
            .collect()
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

    fn step(&mut self, step: isize, runtime: &mut Runtime) {
        if let Row::Field(index) = self.row() {
            let Field { id, chosen, options, .. } = &self.fields[index];
            runtime.handle(Command::Choose(*id, stepped(*chosen, step, options.len())));
            self.fields = runtime.controller().form().fields();
            self.offer = runtime.controller().offer(runtime.controller().form().kind());
        }
    }

    fn choose(&mut self, runtime: &mut Runtime) -> Option<Catalog> {
        let (path, kind) = match (self.row(), &self.path) {
            // It is read again, since it may have gone on elsewhere while the menu was open.
            (Row::Saved(index), _) => {
                (self.saved[index].path.clone(), self.saved[index].session.kind())
            }
            (row @ (Row::Lessons | Row::Puzzles), _) => {
                let drill = if row == Row::Lessons { Drill::Lessons } else { Drill::Puzzles };
                runtime.handle(Command::Practice(drill(self.offer.game.to_owned())));
                let view = runtime.controller().view();
                self.has_chosen_practice = view.practice.is_some();
                self.warning = view.message.map(|message| message.text);
                return None;
            }
            (Row::Saves, _) => return Some(runtime.saves().catalog()),
            (Row::Open, Some(path)) if !path.trim().is_empty() => {
                (typed_path(path), runtime.controller().form().kind())
            }
            (Row::Open, _) => {
                self.path = Some(String::new());
                return None;
            }
            _ => {
                runtime.handle(Command::Start);
                return None;
            }
        };
        let saves = runtime.saves();
        let mut file = RecordFile::at(&path, kind, &RuleChoice::default(), None);
        if let Some(chosen) = runtime.controller().form().sample() {
            file = file.or_in_variant_of(&*chosen);
        }
        let file = file.of_any(saves.kinds());
        self.completions.clear();
        match saves.look_into(file) {
            Ok(Contents::Game(game)) => runtime.open(game.0, Some(game.1)),
            Ok(Contents::List(catalog)) => return Some(*catalog),
            Err(cause) => self.warn(cause),
        }
        None
    }
}
