//! The full-screen terminal front end.
//!
//! It draws the plain data that `table` gives it, names no game and knows no rule.

mod action;
mod app;
mod board;
mod colours;
mod form;
mod game;
mod help;
mod layout;
mod look;
mod menu;
mod page;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use crossterm::event::Event;
use gameplay::{Charset, SaveFile, Session};
use table::{Crew, Venue};

use self::app::App;
use self::look::Abilities;
use self::terminal::{Happening, Screen};

/// What the screen is opened with.
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct Launch {
    /// The games, the files and the players.
    pub venue: Venue,
    /// The characters that may be used.
    pub charset: Charset,
    /// The game to show; the menu if `None`.
    pub game: Option<(Session, SaveFile)>,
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
pub fn run(launch: Launch) -> io::Result<Vec<String>> {
    if launch.venue.kinds.is_empty() {
        return Err(io::Error::other("this build has no game"));
    }
    let (sender, happenings) = mpsc::channel();
    let waker = sender.clone();
    let wake = Arc::new(move || drop(waker.send(Happening::Wake)));
    let crew = Crew::start(&launch.venue, wake)?;
    let abilities = Abilities::detect(launch.charset);
    let mut app = App::new(launch, abilities, crew);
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
        app.advance();
        screen.draw(|buffer| app.draw(buffer))?;
        let happening = match app.next_change() {
            Some(due) => {
                happenings.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            None => happenings.recv().ok(),
        };
        match happening {
            Some(Happening::Input(Event::Resize(..))) => screen.forget(),
            Some(Happening::Input(event)) => app.handle(event),
            Some(Happening::Signal) => break,
            Some(Happening::Failure(error)) => return Err(error),
            Some(Happening::Wake) | None => {}
        }
    }
    Ok(())
}
