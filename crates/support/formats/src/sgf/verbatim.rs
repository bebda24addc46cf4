//! Properties and nodes that a record keeps as they were written.
//!
//! The comments of nodes with no move are both in that text and in the record's own comments. While
//! the two agree, each comment goes back to its node.

use std::ops::Range;

use super::token::{Property, Token, Tokens};
use crate::Cursor;
use crate::notes::{Verbatim, commands, join};

/// The properties that make or change a position, and so are never kept.
const PLAY: [&str; 8] = ["B", "W", "AB", "AW", "AE", "BO", "GM", "SZ"];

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

/// What can't stand in a command of PGN's, each with its escape.
const ESCAPES: [(&str, &str); 7] = [
    ("%", "%25"),
    ("[", "%5B"),
    ("]", "%5D"),
    ("{", "%7B"),
    ("}", "%7D"),
    ("|", "%7C"),
    ("\n", "%0A"),
];

/// What a node has kept, as the command `[%sgf before|own|after|variations]`.
pub(crate) fn command(kept: &Verbatim) -> String {
    let escape = |text: &String| {
        ESCAPES.iter().fold(text.clone(), |text, (plain, escaped)| text.replace(plain, escaped))
    };
    let parts = [&kept.before, &kept.own, &kept.after, &kept.variations].map(escape);
    format!("[%sgf {}]", parts.join("|"))
}

/// The place and the content of a sound [`command`] in a comment.
pub(crate) fn find_command(comment: &str) -> Option<(Range<usize>, Verbatim)> {
    let (span, _, value) = commands(comment).find(|&(_, name, _)| name == "sgf")?;
    let unescape = |text: &str| {
        let escapes = ESCAPES.iter().rev();
        escapes.fold(text.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain))
    };
    let parts: [String; 4] = Vec::from_iter(value.splitn(5, '|').map(unescape)).try_into().ok()?;
    let [before, own, after, variations] = parts;
    let are_nodes =
        |shape: &str| shape.is_empty() || shape.starts_with(';') && !shape.contains(['(', ')']);
    let is_variation = |shape: &str| {
        let inside = shape.strip_prefix('(').and_then(|shape| shape.strip_suffix(')'));
        inside.is_some_and(are_nodes)
    };
    let is_sound = are_nodes(&shape(&before)?)
        && !shape(&own)?.contains(['(', ')', ';'])
        && are_nodes(&shape(&after)?)
        && shape(&variations)?.split_inclusive(')').all(is_variation);
    is_sound.then_some((span, Verbatim { before, own, after, variations }))
}

/// The text with `p` for each value, if it is sound SGF that would change no game that it joined.
fn shape(text: &str) -> Option<String> {
    let mut cursor = Cursor::new(text);
    let mut tokens = Tokens::new(&mut cursor);
    let mut shape = String::new();
    while !tokens.cursor.rest().is_empty() {
        shape.push(match tokens.next().1 {
            Token::Open => '(',
            Token::Close => ')',
            Token::Node => ';',
            Token::Property(property) if !PLAY.contains(&&*property.name) => 'p',
            _ => return None,
        });
    }
    Some(shape)
}
