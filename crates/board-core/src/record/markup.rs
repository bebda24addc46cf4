//! What an annotator draws on the board. Cells have the game's own names: `e4`, `h10` or `11`.

use std::fmt;

/// The colour of an [`Arrow`] or a [`Highlight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    /// Written `G`.
    Green,
    /// Written `R`.
    Red,
    /// Written `Y`.
    Yellow,
    /// Written `B`.
    Blue,
}

const LETTERS: [char; 4] = ['G', 'R', 'Y', 'B'];

/// An arrow between two cells, which PGN writes as `[%cal Ge2e4]`, or `[%cal G0914]` in checkers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    brush: Brush,
    from: String,
    to: String,
}

impl Arrow {
    /// `None` if either name has not the form of a cell's.
    pub fn new(brush: Brush, from: &str, to: &str) -> Option<Self> {
        Some(Self { brush, from: cell_name(from)?, to: cell_name(to)? })
    }

    /// Reads one item of `[%cal]`.
    pub fn parse(text: &str) -> Option<Self> {
        let (brush, cells) = split_brush(text)?;
        let (from, to) = match cells.rfind(|c: char| !c.is_ascii_digit()) {
            Some(letter) => cells.split_once('-').unwrap_or(cells.split_at(letter)),
            None if cells.len() == 4 => cells.split_at(2),
            None => return None,
        };
        Self::new(brush, from, to)
    }

    /// Its colour.
    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// The name of the cell at its tail.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// The name of the cell at its head.
    pub fn to(&self) -> &str {
        &self.to
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_number = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
        let link = if is_number(&self.to) && !is_number(&self.from) { "-" } else { "" };
        write!(f, "{}{:0>2}{link}{:0>2}", LETTERS[self.brush as usize], self.from, self.to)
    }
}

/// A marked cell, which PGN writes as `[%csl Re4]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Highlight {
    brush: Brush,
    cell: String,
}

impl Highlight {
    /// `None` if the name has not the form of a cell's.
    pub fn new(brush: Brush, cell: &str) -> Option<Self> {
        Some(Self { brush, cell: cell_name(cell)? })
    }

    /// Reads one item of `[%csl]`.
    pub fn parse(text: &str) -> Option<Self> {
        split_brush(text).and_then(|(brush, cell)| Self::new(brush, cell))
    }

    /// Its colour.
    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// The name of its cell.
    pub fn cell(&self) -> &str {
        &self.cell
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:0>2}", LETTERS[self.brush as usize], self.cell)
    }
}

fn split_brush(text: &str) -> Option<(Brush, &str)> {
    let index = LETTERS.iter().position(|&letter| text.starts_with(letter))?;
    Some(([Brush::Green, Brush::Red, Brush::Yellow, Brush::Blue][index], &text[1..]))
}

/// A number from 1 to 99, perhaps after a letter, in its plain spelling.
fn cell_name(text: &str) -> Option<String> {
    let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
    let number = digits.parse::<u8>().ok().filter(|number| (1..100).contains(number))?;
    Some(format!("{}{number}", text[..text.len() - digits.len()].to_ascii_lowercase()))
}
