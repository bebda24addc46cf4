//! The terminal itself: taking it over, listening to it, and giving it back whatever happens.

mod ansi;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind,
};
use crossterm::{clipboard, cursor, execute, queue, style, terminal};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

/// No real window is larger, whatever a terminal may claim.
const LONGEST_SIDE: u16 = 1000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whatever wakes the program.
pub(crate) enum Happening {
    Input(Event),
    /// The opponent or the coach has something to say.
    Wake,
    /// The program is told to end.
    #[cfg(unix)]
    Signal,
    Failure(io::Error),
}

/// The terminal, until this is dropped.
pub(crate) struct Screen {
    shown: Buffer,
    caret: Option<Position>,
}

impl Screen {
    pub(crate) fn open(happenings: Sender<Happening>) -> io::Result<Self> {
        let screen = Self { shown: Buffer::default(), caret: None };
        #[cfg(unix)]
        forward_signals(happenings.clone())?;
        give_back_on_panic(happenings.clone());
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
        // An old Windows console has no such mode, and sends a paste as keys.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        // The first call starts the watch for resizes, which must come before the first frame.
        event::poll(Duration::ZERO)?;
        thread::Builder::new().name("input".into()).spawn(move || forward_input(&happenings))?;
        Ok(screen)
    }

    /// `paint` returns the place of the caret, if it shows.
    pub(crate) fn draw(
        &mut self,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        // A serial line or a bare pseudo-terminal may not know its size.
        let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((80, 24));
        let mut next =
            Buffer::empty(Rect::new(0, 0, width.min(LONGEST_SIDE), height.min(LONGEST_SIDE)));
        let caret = paint(&mut next);
        if (&self.shown, self.caret) == (&next, caret) {
            return Ok(());
        }
        let mut frame = Vec::new();
        queue!(frame, cursor::Hide)?;
        if self.shown.area != next.area {
            self.shown = Buffer::empty(next.area);
            queue!(frame, terminal::Clear(terminal::ClearType::All))?;
        }
        frame.extend(ansi::changes(&self.shown, &next).bytes());
        if let Some(Position { x, y }) = caret {
            queue!(frame, cursor::MoveTo(x, y), cursor::Show)?;
        }
        (self.shown, self.caret) = (next, caret);
        let mut output = io::stdout().lock();
        // After a panic on another thread, its message is on the screen.
        if IS_TAKEN.load(Ordering::SeqCst) {
            output.write_all(&frame)?;
        }
        output.flush()
    }

    /// After a resize nobody knows what the terminal shows, even if it is back at the old size.
    pub(crate) fn forget(&mut self) {
        self.shown = Buffer::default();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Asks the terminal to put text in its clipboard, by OSC 52. Whether it does can't be known.
pub(crate) fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), clipboard::CopyToClipboard::to_clipboard_from(text))
}

/// If the terminal has gone, there is nothing to put right.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            event::DisableBracketedPaste,
            event::DisableMouseCapture,
            style::ResetColor,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

fn give_back_on_panic(happenings: Sender<Happening>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        give_back();
        report(info);
        let _ = happenings.send(Happening::Failure(io::Error::other("the program has a fault")));
    }));
}

fn forward_input(happenings: &Sender<Happening>) {
    loop {
        let happening = match event::read() {
            Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => continue,
            Ok(Event::Key(key)) if key.kind == KeyEventKind::Release => continue,
            Ok(Event::Key(key)) => Happening::Input(Event::Key(usual_form(key))),
            Ok(event) => Happening::Input(event),
            Err(error) => return drop(happenings.send(Happening::Failure(error))),
        };
        if happenings.send(happening).is_err() {
            return;
        }
    }
}

/// Some terminals send Backspace as Ctrl-H, and a pasted line ends in Ctrl-J.
fn usual_form(key: KeyEvent) -> KeyEvent {
    match (key.code, key.modifiers) {
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        _ => key,
    }
}

#[cfg(unix)]
fn forward_signals(happenings: Sender<Happening>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let forward = move || {
        for signal in signals.forever() {
            // Once the screen has gone, Ctrl-C ends the wait for a slow agent.
            if signal == SIGINT && !IS_TAKEN.load(Ordering::SeqCst) {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
            let _ = happenings.send(Happening::Signal);
        }
    };
    thread::Builder::new().name("signals".into()).spawn(forward).map(drop)
}
