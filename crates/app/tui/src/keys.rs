//! The keys of the commands. No key is one that a move is typed with.

use controller::{Command, Drill, Screen};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The letters that are pressed with Ctrl.
pub(crate) static CONTROL_KEYS: [(char, Command); 18] = [
    ('Z', Command::Undo),
    ('Y', Command::Redo),
    ('T', Command::Hint),
    ('X', Command::Why),
    ('E', Command::Eval),
    ('O', Command::Review),
    ('A', Command::Study),
    ('W', Command::Promote),
    ('P', Command::Pass),
    ('D', Command::Draw),
    ('G', Command::Resign),
    ('S', Command::Pause),
    ('R', Command::Restart),
    ('U', Command::Shuffle),
    ('F', Command::Flip),
    ('N', Command::Show(Screen::Menu)),
    ('K', Command::Show(Screen::Colours)),
    ('C', Command::Show(Screen::Exit)),
];

pub(crate) fn command_of(key: KeyEvent) -> Option<Command> {
    match key.code {
        KeyCode::F(1) => Some(Command::Show(Screen::Help)),
        KeyCode::F(2) => Some(Command::Show(Screen::Menu)),
        KeyCode::F(3) => Some(Command::Show(Screen::Colours)),
        KeyCode::F(4) => Some(Command::Review),
        KeyCode::F(5) => Some(Command::Study),
        KeyCode::Char('v') if key.modifiers == KeyModifiers::CONTROL => {
            Some(Command::Practice(Drill::Answer))
        }
        KeyCode::F(6) => Some(Command::PractiseMistakes),
        KeyCode::F(7) => Some(Command::Show(Screen::Progress)),
        KeyCode::F(8) => Some(Command::Side(String::new())),
        KeyCode::F(9) => Some(Command::Show(Screen::Report)),
        KeyCode::Esc => Some(Command::Cancel),
        KeyCode::PageUp => Some(Command::Back),
        KeyCode::PageDown => Some(Command::Forward),
        KeyCode::Home => Some(Command::GoTo(0)),
        KeyCode::End => Some(Command::GoTo(usize::MAX)),
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            let bound = CONTROL_KEYS.iter().find(|it| it.0.eq_ignore_ascii_case(&letter));
            bound.map(|(_, command)| command.clone())
        }
        _ => None,
    }
}

/// Applies a key to a line of text, and says whether it was one that does so.
pub(crate) fn edit(text: &mut String, key: KeyEvent) -> bool {
    // Longer than any path; a stuck key or a wild paste stops here.
    const MAX_BYTES: usize = 1024;
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    // Windows reports the AltGr key as both of these.
    let is_text = control == key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(typed) if is_text && text.len() < MAX_BYTES => {
            text.push_str(&gameplay::text::printable(&typed.to_string()));
            true
        }
        KeyCode::Backspace => text.pop().is_some(),
        _ => false,
    }
}

/// Adds pasted text to a line, as if it were typed with spaces for its line breaks.
pub(crate) fn insert(text: &mut String, pasted: &str) {
    for typed in pasted.trim_matches(['\r', '\n']).chars() {
        edit(text, KeyCode::Char(typed).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_printable_key_is_a_command() {
        for typed in ' '..='~' {
            for modifiers in [KeyModifiers::NONE, KeyModifiers::SHIFT] {
                let (key, mut text) =
                    (KeyEvent::new(KeyCode::Char(typed), modifiers), String::new());
                assert_eq!(command_of(key), None);
                assert!(edit(&mut text, key) && text == typed.to_string());
            }
        }
    }

    #[test]
    fn every_control_key_reaches_its_own_command() {
        for (letter, command) in &CONTROL_KEYS {
            let key = KeyEvent::new(KeyCode::Char(*letter), KeyModifiers::CONTROL);
            assert_eq!(command_of(key).as_ref(), Some(command));
        }
    }
}
