//! Which screen shows, and where each key and click goes.

use std::time::{Duration, Instant};

use controller::{Command, Screen, View};
use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use gameplay::text::sentence;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Position;
use runtime::settings::Settings;
use runtime::{Catalog, Runtime, Shelf};

use crate::board::Scene;
use crate::colours::Chooser;
use crate::game::GameScreen;
use crate::layout::board_and_panel;
use crate::list::{Choice, ListScreen};
use crate::look::{Abilities, Look};
use crate::menu::Menu;
use crate::page::{Click, Hotspots, Page};
use crate::progress::ProgressScreen;
use crate::report::ReportScreen;
use crate::{Opening, help, keys, terminal};

/// A second click in the same place comes within this time if the two are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What covers the game or the menu.
enum Overlay {
    Help { scroll: usize },
    Colours(Chooser),
    Report(ReportScreen),
    Progress(ProgressScreen),
}

pub(crate) struct App {
    runtime: Runtime,
    look: Look,
    game: GameScreen,
    /// Whether Esc returns from the menu to a game.
    has_game: bool,
    menu: Option<Menu>,
    /// It covers the menu or the game.
    list: Option<ListScreen>,
    overlay: Option<Overlay>,
    hotspots: Hotspots,
    /// The last click on a control: when, where, and what it meant.
    last_click: Option<(Instant, Position, Click)>,
    /// Whether leaving a game leads back to the menu.
    began_in_menu: bool,
    is_done: bool,
}

impl App {
    pub(crate) fn new(mut runtime: Runtime, abilities: Abilities, opening: Opening) -> Self {
        let (settings, fault) = Settings::load(runtime.home());
        let (mut menu, mut list) = (None, None);
        runtime.allow_writing();
        match opening {
            Opening::Menu => menu = Some(Menu::new(&mut runtime)),
            Opening::Game(game) => runtime.open(game.0, game.1),
            Opening::Practice(drill) => drop(runtime.handle(Command::Practice(drill))),
            Opening::List(catalog) => list = Some(ListScreen::new(*catalog)),
        }
        let mut app = Self {
            look: Look { abilities, settings },
            game: GameScreen::new(runtime.controller().view()),
            has_game: false,
            began_in_menu: menu.is_some(),
            runtime,
            menu,
            list,
            overlay: None,
            hotspots: Hotspots::default(),
            last_click: None,
            is_done: false,
        };
        if let Some(fault) = fault {
            app.warn(fault.to_string());
        }
        app
    }

    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    /// Saves the game, lets the agents go, and returns what the player should still be told.
    pub(crate) fn close(mut self) -> Vec<String> {
        self.runtime.close();
        let (session, file) = (self.runtime.controller().session(), self.runtime.file());
        let parting = match file.warning() {
            Some(warning) => Some(format!(
                "warning: {warning}\nIts moves were: {}",
                session.record().moves().join(" ")
            )),
            None => (file.is_on_disk() && session.ending().is_none()).then(|| {
                let name = session.kind().info().name;
                format!("The game is saved. To go on: boardgames play {name} --resume")
            }),
        };
        let fault = Settings::load(self.runtime.home()).1.map(|fault| format!("warning: {fault}"));
        fault.into_iter().chain(parting).collect()
    }

    /// Does whatever has come due, and says how long it is until the screen may change by itself.
    pub(crate) fn advance(&mut self) -> Option<Duration> {
        let has_chosen =
            |view: View| view.game_number != self.game.view.game_number || view.question.is_some();
        self.menu.take_if(|menu| {
            menu.has_chosen_practice || has_chosen(self.runtime.controller().view())
        });
        let is_aside = self.menu.is_some() || self.list.is_some();
        self.runtime.handle(Command::Hold(is_aside || self.overlay.is_some()));
        self.runtime.advance();
        self.game.show(self.runtime.controller().view());
        self.has_game |= !is_aside;
        (!self.runtime.is_idle()).then(|| self.runtime.timeout())
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.runtime.follow();
        // What would make a move was meant for the position on the screen.
        let is_stale = self.runtime.controller().revision() != self.game.view.revision;
        match event {
            Event::Key(key) if !(is_stale && key.code == KeyCode::Enter) => self.press(key),
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) if !is_stale => self.point(mouse),
            _ => {}
        }
    }

    /// Returns the place of the caret.
    pub(crate) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let (mut page, controller) = (Page::new(buffer, &self.look), self.runtime.controller());
        let in_menu = self.menu.as_ref().and_then(|menu| menu.shown(controller.form()));
        match (&mut self.overlay, &self.menu) {
            (Some(Overlay::Help { scroll }), _) => {
                let rules = in_menu
                    .as_ref()
                    .map_or_else(|| controller.explain_rules(), |it| it.explain_rules());
                let game = in_menu.unwrap_or_else(|| controller.game_on_show());
                *scroll = help::draw(&mut page, &*game, &rules, *scroll).min(*scroll);
            }
            (Some(Overlay::Colours(chooser)), _) => {
                let scene = in_menu.map_or_else(|| self.game.scene(), |it| Scene::of(it.board()));
                if let Some((_, panel)) = board_and_panel(&mut page, &scene) {
                    chooser.draw(&mut page, panel);
                }
            }
            (Some(Overlay::Report(report)), _) => report.draw(&mut page, &self.runtime),
            (Some(Overlay::Progress(progress)), _) => progress.draw(&mut page),
            (None, _) if let Some(list) = &mut self.list => list.draw(&mut page),
            (None, Some(menu)) => menu.draw(&mut page, in_menu, self.has_game),
            (None, None) => self.game.draw(&mut page, controller),
        }
        self.hotspots = page.hotspots;
        page.caret
    }

    fn press(&mut self, key: KeyEvent) {
        if let Some(command) = keys::command_of(key) {
            return self.act(command);
        }
        match (&mut self.overlay, &mut self.menu) {
            (Some(Overlay::Help { scroll }), _) => match key.code {
                KeyCode::Up => *scroll = scroll.saturating_sub(1),
                KeyCode::Down => *scroll += 1,
                _ => self.close_overlay(),
            },
            (Some(Overlay::Colours(chooser)), _) => {
                if chooser.press(key, &mut self.look.settings) {
                    self.close_overlay();
                }
            }
            (Some(Overlay::Report(report)), _) => {
                if report.press(
                    key.code,
                    self.list.as_ref().map(|it| &it.catalog),
                    &mut self.runtime,
                ) {
                    self.uncover_board();
                }
            }
            (Some(Overlay::Progress(progress)), _) => progress.press(key.code),
            (None, _) if let Some(list) = &mut self.list => {
                let choice = list.press(key, &mut self.runtime);
                self.take_choice(choice);
            }
            (None, Some(menu)) => {
                let catalog = menu.press(key, &mut self.runtime);
                self.show_list(catalog);
            }
            (None, None) => {
                if let Some(command) = self.game.press(key) {
                    self.send(command);
                }
            }
        }
    }

    fn paste(&mut self, text: String) {
        match (&self.overlay, &mut self.menu) {
            (Some(_), _) => {}
            (None, _) if let Some(list) = &mut self.list => list.paste(&text),
            (None, Some(menu)) => menu.paste(text, &mut self.runtime),
            (None, None) => {
                if let Some(command) = self.game.paste(text, self.runtime.controller()) {
                    self.send(command);
                }
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        let is_press = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        let click = self.hotspots.at(position).filter(|_| is_press);
        if is_press && self.is_stray(position, click.as_ref()) {
            return;
        }
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => Some((KeyCode::Up, Command::Back)),
            MouseEventKind::ScrollDown => Some((KeyCode::Down, Command::Forward)),
            _ => None,
        };
        match (click, wheel, &mut self.overlay, &mut self.menu) {
            (Some(Click::Row(row, _)), _, None, _) if let Some(list) = &mut self.list => {
                let choice = list.open(row, &mut self.runtime);
                self.take_choice(choice);
            }
            (Some(Click::Row(row, _)), _, Some(Overlay::Report(report)), _) => {
                let list = self.list.as_ref().map(|it| &it.catalog);
                if report.choose(row, list, &mut self.runtime) {
                    self.uncover_board();
                }
            }
            (Some(Click::Row(row, _)), _, Some(Overlay::Progress(it)), _) => it.current = row,
            (_, Some((key, _)), ..) if self.list.is_some() => self.press(key.into()),
            (_, Some((key, _)), ..) if self.game.view.practice.is_some() => self.press(key.into()),
            (None, ..) if self.list.is_some() => {}
            (Some(Click::Do(command)), ..) | (_, Some((_, command)), None, None) => {
                self.act(command);
            }
            (_, Some((key, _)), ..) => self.press(key.into()),
            (Some(Click::Row(row, step)), _, Some(Overlay::Colours(chooser)), _) => {
                chooser.step(row, step, &mut self.look.settings);
            }
            (.., Some(Overlay::Help { .. }), _) if is_press => self.close_overlay(),
            (Some(Click::Row(row, step)), _, None, Some(menu)) => {
                let catalog = menu.click(row, step, &mut self.runtime);
                self.show_list(catalog);
            }
            (.., None, None) => {
                if let Some(command) =
                    self.game.point(mouse.kind, position, self.runtime.controller())
                {
                    self.send(command);
                }
            }
            _ => {}
        }
    }

    /// Whether this is the second half of a double click, whose first half has put something else
    /// under the pointer.
    fn is_stray(&mut self, position: Position, click: Option<&Click>) -> bool {
        let last = self.last_click.take();
        self.last_click = click.map(|click| (Instant::now(), position, click.clone()));
        last.is_some_and(|(time, place, meant)| {
            time.elapsed() < DOUBLE_CLICK && place == position && Some(&meant) != click
        })
    }

    /// A key or a click, which whatever lies on top takes first.
    fn act(&mut self, command: Command) {
        match (command, &mut self.overlay, &mut self.menu) {
            (Command::Show(Screen::Exit), ..) => {
                self.close_overlay();
                self.is_done = true;
            }
            (Command::Back, Some(Overlay::Help { scroll }), _) => {
                *scroll = scroll.saturating_sub(10);
            }
            (Command::Forward, Some(Overlay::Help { scroll }), _) => *scroll += 10,
            (Command::Cancel, Some(Overlay::Report(it)), _) if it.stop(&self.runtime) => {}
            (_, Some(_), _) => self.close_overlay(),
            (command @ Command::Show(Screen::Report | Screen::Progress), ..) => self.send(command),
            (Command::Review, ..)
                if let Some(list) =
                    self.list.as_ref().filter(|it| it.catalog.shelf() == Shelf::File) =>
            {
                self.overlay = Some(Overlay::Report(ReportScreen::for_list(&list.catalog)));
            }
            (command, ..) if let Some(list) = &mut self.list => {
                let choice = list.act(&command, &mut self.runtime);
                self.take_choice(choice);
            }
            (Command::Cancel, _, Some(menu)) if menu.is_typing() => menu.stop_typing(),
            (Command::Cancel, _, Some(_)) if !self.has_game => self.is_done = true,
            (Command::Cancel | Command::Show(Screen::Menu), _, Some(_)) => {
                self.menu.take_if(|_| self.has_game);
            }
            (Command::Cancel, _, None) => {
                let command = self.game.cancel();
                self.send(command);
            }
            (command @ Command::Show(_), ..) | (command, _, None) => self.send(command),
            _ => {}
        }
    }

    fn send(&mut self, command: Command) {
        match self.runtime.handle(command) {
            Some(Screen::Help) => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Some(Screen::Colours) => {
                self.overlay = Some(Overlay::Colours(Chooser::new(self.look.settings.clone())));
            }
            Some(Screen::Menu) => self.menu = Some(Menu::new(&mut self.runtime)),
            Some(Screen::Collection) => match self.runtime.take_collection() {
                Ok(catalog) => self.show_list(Some(catalog)),
                Err(cause) => self.warn(cause),
            },
            Some(Screen::Report) => match self.runtime.report() {
                Ok(_) => self.overlay = Some(Overlay::Report(ReportScreen::default())),
                Err(cause) => self.warn(cause.to_owned()),
            },
            Some(Screen::Progress) => {
                let kind = self.runtime.controller().form().kind();
                self.overlay =
                    Some(Overlay::Progress(ProgressScreen::new(self.runtime.saves(), kind)));
            }
            Some(Screen::Previous) if self.began_in_menu => {
                (self.menu, self.has_game) = (Some(Menu::new(&mut self.runtime)), false);
            }
            Some(Screen::Previous | Screen::Exit) => self.is_done = true,
            Some(Screen::Copied) => {
                let text = self.runtime.controller().view().copied.unwrap_or_default();
                if let Err(fault) = terminal::copy(&text) {
                    self.warn(format!("nothing was copied: {fault}"));
                }
            }
            Some(Screen::Record) => self.runtime.warn("only line mode prints the record"),
            Some(Screen::Board | Screen::Tree) | None => {}
        }
    }

    /// An example of the report has been opened.
    fn uncover_board(&mut self) {
        self.take_choice(Choice::Opened);
        (self.overlay, self.menu) = (None, None);
        self.runtime.note("F9 returns to what recurs.");
    }

    fn show_list(&mut self, catalog: Option<Catalog>) {
        self.list = catalog.map(ListScreen::new);
    }

    fn take_choice(&mut self, choice: Choice) {
        let Some(list) = self.list.take_if(|_| choice != Choice::Pending) else { return };
        match &mut self.menu {
            _ if choice == Choice::Opened => self.menu = None,
            Some(menu) if list.catalog.shelf() != Shelf::File => {
                *menu = Menu::new(&mut self.runtime);
            }
            Some(_) => {}
            None => self.is_done = !self.has_game,
        }
        self.runtime.keep_collection(list.catalog);
    }

    fn close_overlay(&mut self) {
        if let Some(Overlay::Colours(chooser)) = self.overlay.take()
            && chooser.before != self.look.settings
            && let Err(fault) = self.look.settings.store(self.runtime.home())
        {
            self.warn(format!("the colours are not saved: {fault}"));
        }
    }

    fn warn(&mut self, warning: String) {
        match &mut self.menu {
            Some(menu) => menu.warn(sentence(warning)),
            None => self.runtime.warn(warning),
        }
    }
}
