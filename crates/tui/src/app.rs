//! Which screen shows, and where each key and click goes.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use gameplay::settings::Settings;
use gameplay::{Answer, Home, SaveFile, Saves, Session, Thinker};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Position;

use crate::action::Action;
use crate::colours::Chooser;
use crate::layout::board_and_panel;
use crate::look::{Abilities, Look};
use crate::menu::Menu;
use crate::page::{Click, Hotspots, Page, sentence};
use crate::table::Table;
use crate::{Launch, help};

/// What covers the game or the menu.
enum Overlay {
    Help { scroll: usize },
    Colours(Chooser),
}

pub(crate) struct App {
    look: Look,
    home: Home,
    saves: Saves,
    thinker: Thinker,
    table: Option<Table>,
    /// While it shows, the table's game is paused.
    menu: Option<Menu>,
    overlay: Option<Overlay>,
    hotspots: Hotspots,
    /// Whether leaving a game leads back to the menu.
    began_in_menu: bool,
    is_done: bool,
}

impl App {
    pub(crate) fn new(launch: Launch, abilities: Abilities, mut thinker: Thinker) -> Self {
        let (settings, fault) = Settings::load(&launch.home);
        let saves = Saves::new(&launch.home, launch.kinds);
        let mut app = Self {
            look: Look { abilities, settings },
            menu: launch.game.is_none().then(|| Menu::new(&saves, None)),
            began_in_menu: launch.game.is_none(),
            table: launch.game.map(|(session, file)| Table::new(session, file, &mut thinker)),
            home: launch.home,
            saves,
            thinker,
            overlay: None,
            hotspots: Hotspots::default(),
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
        let fault = Settings::load(&self.home).1.map(|fault| format!("warning: {fault}"));
        let parting = self.table.as_mut().and_then(|table| {
            table.leave(&mut self.thinker);
            table.parting()
        });
        fault.into_iter().chain(parting).collect()
    }

    /// Does whatever has come due.
    pub(crate) fn advance(&mut self) {
        if let (Some(table), None) = (&mut self.table, &self.menu) {
            table.advance(&mut self.thinker);
        }
    }

    /// When the screen next changes by itself, if it ever does.
    pub(crate) fn next_change(&self) -> Option<Instant> {
        self.table.as_ref()?.next_change()
    }

    pub(crate) fn hear(&mut self, answer: Answer) {
        if let (Some(table), Some(thought)) = (&mut self.table, answer.open()) {
            table.hear(thought);
        }
    }

    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
    }

    /// Returns the place of the caret.
    pub(crate) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let mut page = Page::new(buffer, &self.look);
        let shown =
            self.menu.as_ref().and_then(Menu::shown).or(self.table.as_ref().map(Table::game));
        match (&mut self.overlay, shown) {
            (Some(Overlay::Help { scroll }), Some(game)) => {
                *scroll = help::draw(&mut page, game, *scroll).min(*scroll);
            }
            (Some(Overlay::Colours(chooser)), Some(game)) => {
                let table = self.table.as_ref().filter(|_| self.menu.is_none());
                let scene =
                    table.map_or_else(|| crate::board::Scene::of(game.board()), Table::scene);
                if let Some((_, panel)) = board_and_panel(&mut page, &scene) {
                    chooser.draw(&mut page, panel);
                }
            }
            _ => match (&self.menu, &mut self.table) {
                (Some(menu), table) => menu.draw(&mut page, table.is_some()),
                (None, Some(table)) => table.draw(&mut page),
                (None, None) => {}
            },
        }
        self.hotspots = page.hotspots;
        page.caret
    }

    fn press(&mut self, key: KeyEvent) {
        if let Some(action) = Action::of_key(key) {
            return self.act(action);
        }
        match (&mut self.overlay, &mut self.menu, &mut self.table) {
            (Some(Overlay::Help { scroll }), ..) => match key.code {
                KeyCode::Up => *scroll = scroll.saturating_sub(1),
                KeyCode::Down => *scroll += 1,
                _ => self.close_overlay(),
            },
            (Some(Overlay::Colours(chooser)), ..) => {
                if chooser.press(key, &mut self.look.settings) {
                    self.close_overlay();
                }
            }
            (None, Some(menu), _) => {
                let chosen = menu.press(key, &self.saves);
                self.sit_down(chosen);
            }
            (None, None, Some(table)) => {
                if let Some(action) = table.press(key) {
                    self.act(action);
                }
            }
            (None, None, None) => {}
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        let is_press = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        let click = self.hotspots.at(position).filter(|_| is_press);
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => Some((KeyCode::Up, Action::Earlier)),
            MouseEventKind::ScrollDown => Some((KeyCode::Down, Action::Later)),
            _ => None,
        };
        match (click, wheel, &mut self.overlay, &mut self.menu, &mut self.table) {
            (Some(Click::Do(action)), ..) | (_, Some((_, action)), None, None, _) => {
                self.act(action);
            }
            (_, Some((key, _)), ..) => self.press(key.into()),
            (Some(Click::Row(row, step)), _, Some(Overlay::Colours(chooser)), ..) => {
                chooser.step(row, step, &mut self.look.settings);
            }
            (.., Some(Overlay::Help { .. }), _, _) if is_press => self.close_overlay(),
            (Some(Click::Row(row, step)), _, None, Some(menu), _) => {
                let chosen = menu.click(row, step, &self.saves);
                self.sit_down(chosen);
            }
            (.., None, None, Some(table)) => table.point(mouse.kind, position, click),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(overlay) = &mut self.overlay {
            match (action, overlay) {
                (Action::Earlier, Overlay::Help { scroll }) => *scroll = scroll.saturating_sub(10),
                (Action::Later, Overlay::Help { scroll }) => *scroll += 10,
                _ => self.close_overlay(),
            }
            self.is_done = action == Action::Quit;
            return;
        }
        match (action, &mut self.menu, &mut self.table) {
            (Action::Quit, ..) => self.is_done = true,
            (Action::Help, ..) => self.overlay = Some(Overlay::Help { scroll: 0 }),
            (Action::Colours, ..) => {
                self.overlay = Some(Overlay::Colours(Chooser::new(self.look.settings.clone())));
            }
            (Action::Escape, Some(menu), _) if menu.is_typing() => menu.stop_typing(),
            (Action::Escape, Some(_), None) => self.is_done = true,
            (Action::Escape | Action::Menu, Some(_), Some(table)) => {
                table.resume();
                self.menu = None;
            }
            (Action::Menu, None, Some(table)) => {
                table.leave(&mut self.thinker);
                let menu = self.menu.insert(Menu::new(&self.saves, Some(table.session())));
                if table.is_unsaved() {
                    menu.warn("Your game is not saved, and choosing another loses it.".into());
                }
            }
            (Action::Escape, None, Some(table)) => {
                let is_leaving = !table.cancel() && table.may_leave();
                if is_leaving {
                    self.leave_table();
                }
            }
            (_, None, Some(table)) => table.act(action, &mut self.thinker),
            _ => {}
        }
    }

    fn leave_table(&mut self) {
        self.is_done = !self.began_in_menu;
        if let Some(mut table) = self.table.take_if(|_| self.began_in_menu) {
            table.leave(&mut self.thinker);
            self.menu = Some(Menu::new(&self.saves, Some(table.session())));
        }
    }

    fn sit_down(&mut self, chosen: Option<(Session, SaveFile)>) {
        if let Some((session, file)) = chosen {
            self.table = Some(Table::new(session, file, &mut self.thinker));
            self.menu = None;
        }
    }

    fn close_overlay(&mut self) {
        if let Some(Overlay::Colours(chooser)) = self.overlay.take()
            && chooser.before != self.look.settings
            && let Err(fault) = self.look.settings.store(&self.home)
        {
            self.warn(sentence(format_args!("the colours are not saved: {fault}")));
        }
    }

    fn warn(&mut self, warning: String) {
        match (&mut self.menu, &mut self.table) {
            (Some(menu), _) => menu.warn(warning),
            (None, Some(table)) => table.warn(warning),
            (None, None) => {}
        }
    }
}
