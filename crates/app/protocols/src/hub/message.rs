//! A line of Hub: `command key=value key="a value" flag`.

use crate::words::{number, split_word};

pub(super) struct Message<'a> {
    pub(super) command: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Message<'a> {
    pub(super) fn read(line: &'a str) -> Self {
        let (command, mut rest) = split_word(line);
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let length = rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len());
            let (key, after) = rest.split_at(length);
            let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                Some(text) => match text.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => split_word(text),
                },
                None => ("", after),
            };
            arguments.push((key, value));
            rest = after.trim_start();
        }
        Self { command, arguments }
    }

    /// A flag's value is empty.
    pub(super) fn get(&self, key: &str) -> Option<&'a str> {
        self.arguments.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>, String> {
        self.get(key).map(number).transpose()
    }
}

/// Any text as a value. Hub has no way to escape a quotation mark.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_bare_quoted_or_absent() {
        let message = Message::read(r#"pos flag a = 1  = b="x = y" c="open"#);
        assert_eq!(message.command, "pos");
        assert_eq!(message.arguments[..2], [("flag", ""), ("a", "1")]);
        assert_eq!(
            Message::read(r#"x b="x = y" c="open"#).arguments,
            [("b", "x = y"), ("c", "open")]
        );
    }
}
