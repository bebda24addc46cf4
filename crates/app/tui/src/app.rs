//! Which screen shows, and where each key and click goes.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use gameplay::settings::Settings;
use gameplay::text::sentence;
use gameplay::{Home, SaveFile, Saves, Session};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Position;
use table::{Command, Crew, Table};

use crate::action::Action;
use crate::colours::Chooser;
use crate::game::GameScreen;
use crate::layout::board_and_panel;
use crate::look::{Abilities, Look};
use crate::menu::Menu;
use crate::page::{Click, Hotspots, Page};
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
    game: Option<GameScreen>,
    /// While it shows, the game is paused.
    menu: Option<Menu>,
    overlay: Option<Overlay>,
    hotspots: Hotspots,
    /// Whether leaving a game leads back to the menu.
    began_in_menu: bool,
    is_done: bool,
    crew: Crew,
}

impl App {
    pub(crate) fn new(launch: Launch, abilities: Abilities, crew: Crew) -> Self {
        let (settings, fault) = Settings::load(&launch.venue.home);
        let saves = Saves::new(&launch.venue.home, launch.venue.kinds);
        let mut app = Self {
            look: Look { abilities, settings },
            menu: launch.game.is_none().then(|| Menu::new(&saves, None)),
            began_in_menu: launch.game.is_none(),
            game: launch
                .game
                .map(|(session, file)| GameScreen::new(Table::new(session, file, crew.clone()))),
            home: launch.venue.home,
            saves,
            crew,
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
        let parting = self.game.as_mut().and_then(|game| {
            game.table.leave();
            game.parting()
        });
        fault.into_iter().chain(parting).collect()
    }

    /// Does whatever has come due.
    pub(crate) fn advance(&mut self) {
        if let (Some(game), None) = (&mut self.game, &self.menu) {
            game.table.advance();
        }
    }

    /// When the screen next changes by itself, if it ever does.
    pub(crate) fn next_change(&self) -> Option<Instant> {
        self.game.as_ref()?.table.next_change()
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
        let shown = self
            .menu
            .as_ref()
            .and_then(Menu::shown)
            .or(self.game.as_ref().map(|game| game.table.game()));
        match (&mut self.overlay, shown) {
            (Some(Overlay::Help { scroll }), Some(game)) => {
                *scroll = help::draw(&mut page, game, *scroll).min(*scroll);
            }
            (Some(Overlay::Colours(chooser)), Some(game)) => {
                let on_show = self.game.as_ref().filter(|_| self.menu.is_none());
                let scene = on_show
                    .map_or_else(|| crate::board::Scene::of(game.board()), GameScreen::scene);
                if let Some((_, panel)) = board_and_panel(&mut page, &scene) {
                    chooser.draw(&mut page, panel);
                }
            }
            _ => match (&self.menu, &mut self.game) {
                (Some(menu), game) => menu.draw(&mut page, game.is_some()),
                (None, Some(game)) => game.draw(&mut page),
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
        match (&mut self.overlay, &mut self.menu, &mut self.game) {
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
            (None, None, Some(game)) => {
                if let Some(action) = game.press(key) {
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
            MouseEventKind::ScrollUp => Some((KeyCode::Up, Action::Do(Command::Earlier))),
            MouseEventKind::ScrollDown => Some((KeyCode::Down, Action::Do(Command::Later))),
            _ => None,
        };
        match (click, wheel, &mut self.overlay, &mut self.menu, &mut self.game) {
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
            (.., None, None, Some(game)) => game.point(mouse.kind, position, click),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(overlay) = &mut self.overlay {
            match (action, overlay) {
                (Action::Do(Command::Earlier), Overlay::Help { scroll }) => {
                    *scroll = scroll.saturating_sub(10);
                }
                (Action::Do(Command::Later), Overlay::Help { scroll }) => *scroll += 10,
                _ => self.close_overlay(),
            }
            self.is_done = action == Action::Quit;
            return;
        }
        match (action, &mut self.menu, &mut self.game) {
            (Action::Quit, ..) => self.is_done = true,
            (Action::Help, ..) => self.overlay = Some(Overlay::Help { scroll: 0 }),
            (Action::Colours, ..) => {
                self.overlay = Some(Overlay::Colours(Chooser::new(self.look.settings.clone())));
            }
            (Action::Escape, Some(menu), _) if menu.is_typing() => menu.stop_typing(),
            (Action::Escape, Some(_), None) => self.is_done = true,
            (Action::Escape | Action::Menu, Some(_), Some(game)) => {
                game.table.resume();
                self.menu = None;
            }
            (Action::Menu, None, Some(game)) => {
                game.table.leave();
                let menu = self.menu.insert(Menu::new(&self.saves, Some(game.table.session())));
                if game.table.file().warning().is_some() {
                    menu.warn("Your game is not saved, and choosing another loses it.".into());
                }
            }
            (Action::Escape, None, Some(game)) => {
                let is_leaving = !game.cancel() && game.table.may_leave();
                if is_leaving {
                    self.leave_game();
                }
            }
            (Action::Do(command), None, Some(game)) => game.act(command),
            _ => {}
        }
    }

    fn leave_game(&mut self) {
        self.is_done = !self.began_in_menu;
        if let Some(mut game) = self.game.take_if(|_| self.began_in_menu) {
            game.table.leave();
            self.menu = Some(Menu::new(&self.saves, Some(game.table.session())));
        }
    }

    fn sit_down(&mut self, chosen: Option<(Session, SaveFile)>) {
        if let Some((session, file)) = chosen {
            let table = match self.game.take() {
                Some(GameScreen { mut table, .. }) => {
                    table.change_game(session, file);
                    table
                }
                None => Table::new(session, file, self.crew.clone()),
            };
            self.game = Some(GameScreen::new(table));
            self.menu = None;
        }
    }

    fn close_overlay(&mut self) {
        if let Some(Overlay::Colours(chooser)) = self.overlay.take()
            && chooser.before != self.look.settings
            && let Err(fault) = self.look.settings.store(&self.home)
        {
            self.warn(format!("the colours are not saved: {fault}"));
        }
    }

    fn warn(&mut self, warning: String) {
        match (&mut self.menu, &mut self.game) {
            (Some(menu), _) => menu.warn(sentence(warning)),
            (None, Some(game)) => game.table.warn(warning),
            (None, None) => {}
        }
    }
}
