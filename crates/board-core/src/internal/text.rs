//! Users' text, made safe to show.

use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use crate::{SetupError, SetupErrorKind};

/// The ways to write a pass, each before any that it begins with.
pub const PASS_WORDS: [&str; 3] = ["pass", "pa", "--"];
const QUOTE_LENGTH: usize = 40;

/// The text with each character that could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// Printable text that is short enough to stand in a message.
pub fn quote(text: &str) -> String {
    let mut quoted: String = text.chars().take(QUOTE_LENGTH).map(harmless).collect();
    if text.chars().nth(QUOTE_LENGTH).is_some() {
        quoted.push_str("...");
    }
    quoted
}

/// A phrase as a sentence. One that starts with a cell's name keeps its small letter.
pub fn sentence(phrase: impl ToString) -> String {
    let mut text = phrase.to_string();
    let first_word = text.split([' ', ',']).next().unwrap_or_default();
    if !first_word.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        text[..1].make_ascii_uppercase();
    }
    text + "."
}

/// Writes a text of several parts to the width that was asked for. Without one, it allocates nothing.
pub fn pad(f: &mut fmt::Formatter<'_>, text: impl Display) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { write!(f, "{text}") }
}

/// The refusal of a text that is no position.
pub fn syntax(message: impl Display) -> SetupError {
    SetupError::new(SetupErrorKind::Syntax, message)
}

fn harmless(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' => ' ',
        // These reverse the direction of the text that follows.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_disarmed_and_long_text_is_cut() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}é\n"), "a?[2J?é ");
        assert_eq!(quote(&"é".repeat(100)), "é".repeat(40) + "...");
    }
}
