use std::borrow::Cow;

use crate::Cursor;

/// A name with one value. A property with several values is read as that many.
#[derive(Clone, Debug)]
pub struct Property<'a> {
    /// In capitals.
    pub name: Cow<'a, str>,
    /// Without its brackets and escapes.
    pub value: Cow<'a, str>,
    /// With them, for a property that is kept as it was written.
    pub(super) bracketed: &'a str,
    /// Whether the value follows another, with no name between them.
    pub(super) is_further: bool,
    pub(super) offset: usize,
}

impl Property<'_> {
    /// The value of the last property with this name, without the space around it.
    pub fn find<'a>(properties: &'a [Self], name: &str) -> Option<&'a str> {
        properties.iter().rfind(|property| property.name == name).map(|found| found.value.trim())
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(&*self.name, "B" | "W")
    }
}

#[derive(Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
    Stray(&'a str),
    /// Another game or the end of the text, perhaps within a value.
    End,
}

/// The offset of the parenthesis that opens a game on this line. A count or a label may precede it.
pub(super) fn game_start(text: &str) -> Option<usize> {
    let open = Cursor::glance(text).find('(')?;
    let mut cursor = Cursor::new(&text[open + 1..text.floor_char_boundary(open + 256)]);
    cursor.skip_space();
    let rest = cursor.rest();
    let inner = rest.trim_start_matches(|c| c == ';' || Cursor::is_space(c));
    let after_name = inner.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let has_property = after_name.len() < inner.len() && after_name.trim_start().starts_with('[');
    (rest.starts_with(';') && (open == 0 || has_property) || open == 0 && has_property)
        .then_some(open)
}

/// The first properties of the game that begins on this line, up to its first move.
pub fn leading_properties(text: &str) -> Vec<Property<'_>> {
    let Some(open) = game_start(text) else { return Vec::new() };
    let mut cursor = Cursor::new(&text[open + 1..text.floor_char_boundary(open + 2048)]);
    let mut tokens = Tokens::new(&mut cursor);
    let mut properties: Vec<Property<'_>> = Vec::new();
    while !properties.last().is_some_and(Property::is_move) {
        match tokens.next().1 {
            Token::Property(property) => properties.push(property),
            Token::Node => {}
            _ => break,
        }
    }
    properties
}

pub(super) struct Tokens<'a, 'b> {
    pub(super) cursor: &'b mut Cursor<'a>,
    /// The name that a further value belongs to.
    name: Option<Cow<'a, str>>,
}

impl<'a, 'b> Tokens<'a, 'b> {
    pub(super) fn new(cursor: &'b mut Cursor<'a>) -> Self {
        Self { cursor, name: None }
    }

    /// The next token and its offset.
    pub(super) fn next(&mut self) -> (usize, Token<'a>) {
        self.cursor.skip_space();
        let offset = self.cursor.offset();
        let letters =
            self.cursor.bytes().iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if letters > 0 {
            let word = self.cursor.take(letters);
            self.cursor.skip_space();
            if self.cursor.peek() != Some(b'[') || letters > 64 {
                return (offset, Token::Stray(word));
            }
            self.name = Some(capitals(word));
        }
        let rest = self.cursor.rest();
        let token = match (rest.chars().next(), self.name.take()) {
            (None, _) => Token::End,
            (Some('['), Some(name)) => self.value().map_or(Token::End, |value| {
                self.name = Some(name.clone());
                let bracketed = &rest[..rest.len() - self.cursor.rest().len()];
                Token::Property(Property {
                    name,
                    value,
                    bracketed,
                    is_further: letters == 0,
                    offset,
                })
            }),
            (Some('('), _) if self.at_another_game() => Token::End,
            (Some(c), _) => match self.cursor.take(c.len_utf8()) {
                "(" => Token::Open,
                ")" => Token::Close,
                ";" => Token::Node,
                stray => Token::Stray(stray),
            },
        };
        (offset, token)
    }

    fn at_another_game(&self) -> bool {
        let rest = self.cursor.rest();
        let inner = rest[1..rest.floor_char_boundary(32)].trim_start().trim_start_matches(';');
        ["GM[", "FF["].iter().any(|name| inner.trim_start().starts_with(name))
    }

    fn value(&mut self) -> Option<Cow<'a, str>> {
        self.cursor.advance(1);
        let (mut from, mut escaped) = (0, false);
        loop {
            let Some(stop) = self.cursor.find(from, *b"]\\") else {
                self.cursor.advance(self.cursor.bytes().len());
                return None;
            };
            if self.cursor.bytes()[stop] == b']' {
                let value = self.cursor.take(stop);
                self.cursor.advance(1);
                return Some(if escaped { unescape(value).into() } else { value.into() });
            }
            (from, escaped) = (stop + 2, true);
        }
    }
}

/// Old files spell `AB` as `AddBlack`, and careless ones as `ab`.
fn capitals(word: &str) -> Cow<'_, str> {
    match word.bytes().filter(u8::is_ascii_uppercase).count() {
        count if count == word.len() => word.into(),
        0 => word.to_ascii_uppercase().into(),
        _ => word.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
