//! The commands, with their keys and words. No key is one that a move is typed with.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use table::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Help,
    /// What the table does.
    Do(Command),
    Menu,
    Colours,
    /// Cancels what is under way, or else leaves.
    Escape,
    Quit,
}

/// A command that has a control key, and words that may be typed instead.
pub(crate) struct Binding {
    action: Action,
    pub(crate) letter: char,
    pub(crate) words: &'static [&'static str],
    pub(crate) purpose: &'static str,
}

const fn bind(
    action: Action,
    letter: char,
    words: &'static [&'static str],
    purpose: &'static str,
) -> Binding {
    Binding { action, letter, words, purpose }
}

pub(crate) const BINDINGS: [Binding; 13] = [
    bind(Action::Do(Command::Undo), 'Z', &["undo"], "take back"),
    bind(Action::Do(Command::Redo), 'Y', &["redo"], "play it again"),
    bind(Action::Do(Command::Hint), 'T', &["hint"], "show a good move"),
    bind(Action::Do(Command::Bar), 'E', &["eval", "bar"], "chances and best lines"),
    bind(Action::Do(Command::Review), 'O', &["review"], "go over the mistakes"),
    bind(Action::Do(Command::Pass), 'P', &["pass"], "if you have no move"),
    bind(Action::Do(Command::Flip), 'F', &["flip"], "turn the board"),
    bind(Action::Do(Command::Resign), 'G', &["resign"], "give up"),
    bind(Action::Do(Command::Restart), 'R', &["restart", "new"], "a new game"),
    bind(Action::Do(Command::Shuffle), 'U', &["shuffle"], "a random position"),
    bind(Action::Menu, 'N', &["menu", "games"], "other games, saves"),
    bind(Action::Colours, 'K', &["colours", "colors", "theme"], "themes and pieces"),
    bind(Action::Quit, 'C', &["quit", "exit", "q"], "leave at once"),
];

impl Action {
    pub(crate) fn of_key(key: KeyEvent) -> Option<Self> {
        match key.code {
            KeyCode::F(1) => Some(Self::Help),
            KeyCode::F(2) => Some(Self::Menu),
            KeyCode::F(3) => Some(Self::Colours),
            KeyCode::F(4) => Some(Self::Do(Command::Review)),
            KeyCode::Esc => Some(Self::Escape),
            KeyCode::PageUp => Some(Self::Do(Command::Earlier)),
            KeyCode::PageDown => Some(Self::Do(Command::Later)),
            KeyCode::Home => Some(Self::Do(Command::Show(0))),
            KeyCode::End => Some(Self::Do(Command::Show(usize::MAX))),
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
                let bound = BINDINGS.iter().find(|it| it.letter.eq_ignore_ascii_case(&letter));
                bound.map(|binding| binding.action)
            }
            _ => None,
        }
    }

    pub(crate) fn of_word(word: &str) -> Option<Self> {
        let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        let bound = BINDINGS.iter().find(|binding| is_among(binding.words));
        let help = is_among(&["help", "?", "rules"]).then_some(Self::Help);
        bound.map(|binding| binding.action).or(help)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_printable_key_is_a_command() {
        for typed in ' '..='~' {
            for modifiers in [KeyModifiers::NONE, KeyModifiers::SHIFT] {
                let (key, mut text) =
                    (KeyEvent::new(KeyCode::Char(typed), modifiers), String::new());
                assert_eq!(Action::of_key(key), None);
                assert!(edit(&mut text, key) && text == typed.to_string());
            }
        }
    }

    #[test]
    fn every_key_and_word_reaches_its_own_command() {
        for Binding { action, letter, words, .. } in BINDINGS {
            let key = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert_eq!(Action::of_key(key), Some(action));
            assert!(words.iter().all(|word| Action::of_word(word) == Some(action)));
        }
    }
}
