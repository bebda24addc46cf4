//! The full-screen terminal front end.
//!
//! It draws the plain data that the controller gives it, names no game and knows no rule.

mod app;
mod board;
mod colours;
mod form;
mod game;
mod help;
mod keys;
mod layout;
mod list;
mod look;
mod menu;
mod page;
mod progress;
mod report;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use controller::Drill;
use crossterm::event::Event;
use gameplay::{Charset, Session};
use runtime::{Catalog, Launch, Runtime, SaveFile};

use self::app::App;
use self::look::Abilities;
use self::terminal::{Happening, Screen};

/// What the screen begins with.
#[expect(missing_debug_implementations, reason = "a catalog has nothing to show")]
pub enum Opening {
    /// The menu.
    Menu,
    /// A game, with its file if it was opened.
    Game(Box<(Session, Option<SaveFile>)>),
    /// The games of a file, of which one is to be chosen.
    List(Box<Catalog>),
    /// Lessons or puzzles.
    Practice(Drill),
}

/// Whether input and output are a terminal that can show a full screen.
pub fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Runs until the player leaves. Returns lines to print once the terminal is as it was.
///
/// # Errors
/// If the terminal fails, or there is no game to offer.
pub fn run(launch: Launch, charset: Charset, opening: Opening) -> io::Result<Vec<String>> {
    let (sender, happenings) = mpsc::channel();
    let waker = sender.clone();
    let wake = Arc::new(move || drop(waker.send(Happening::Wake)));
    let mut app = App::new(Runtime::new(launch, wake)?, Abilities::detect(charset), opening);
    // The screen is dropped first, so the terminal is back even if an agent is slow to go.
    let result =
        Screen::open(sender).and_then(|mut screen| show(&mut app, &mut screen, &happenings));
    let parting = app.close();
    result.map(|()| parting)
}

fn show(
    app: &mut App,
    screen: &mut Screen,
    happenings: &mpsc::Receiver<Happening>,
) -> io::Result<()> {
    while !app.is_done() {
        let timeout = app.advance();
        screen.draw(|buffer| app.draw(buffer))?;
        match happenings.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok() {
            Some(Happening::Input(Event::Resize(..))) => screen.forget(),
            Some(Happening::Input(event)) => app.handle(event),
            #[cfg(unix)]
            Some(Happening::Signal) => break,
            Some(Happening::Failure(error)) => return Err(error),
            Some(Happening::Wake) | None => {}
        }
    }
    Ok(())
}
