//! Properties and nodes that a record keeps as they were written.
//!
//! The comments of nodes with no move are both in that text and in the record's own comments. While
//! the two agree, each comment goes back to its node.

use super::token::{Property, Token, Tokens};
use crate::Cursor;
use crate::notes::join;

/// Text to keep, as it grows.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) text: String,
    /// The latest name, which a further value needn't repeat.
    latest: Option<String>,
}

impl Kept {
    pub(super) fn push(&mut self, property: &Property<'_>) {
        if !(property.is_further && self.latest.as_deref() == Some(&property.name)) {
            self.text.push_str(&property.name);
            self.latest = Some(property.name.to_string());
        }
        self.text.push_str(property.bracketed);
    }
}

/// The properties of each node in a text that was kept.
pub(super) fn nodes(text: &str) -> Vec<Vec<Property<'_>>> {
    let mut cursor = Cursor::new(text);
    let mut tokens = Tokens::new(&mut cursor);
    let (mut nodes, mut node) = (Vec::new(), Vec::new());
    loop {
        match tokens.next().1 {
            Token::Property(property) => node.push(property),
            Token::Node if node.is_empty() => {}
            Token::Node => nodes.push(std::mem::take(&mut node)),
            _ => break,
        }
    }
    nodes.extend(Some(node).filter(|node| !node.is_empty()));
    nodes
}

/// The comments of these nodes, as a record joins them.
pub(super) fn comment(text: &str) -> String {
    let mut comment = String::new();
    for property in nodes(text).iter().flatten().filter(|property| property.name == "C") {
        join(&mut comment, &property.value);
    }
    comment
}

/// These nodes without their comments.
pub(super) fn without_comments(text: &str) -> String {
    let mut rest = String::new();
    for node in nodes(text) {
        let mut kept = Kept::default();
        for property in node.iter().filter(|property| property.name != "C") {
            kept.push(property);
        }
        if !kept.text.is_empty() {
            rest.extend([";", &kept.text]);
        }
    }
    rest
}
