//! What is typed in the editor.

use gameplay::text::quote;
use gameplay::view::PieceView;
use gameplay::{Cell, Charset, Player};

use super::{Change, Editor};
use crate::{Command, Controller};

/// The words of the editor, each with what it does.
pub const EDITOR_WORDS: [(&str, &str); 8] = [
    ("put PIECE CELLS", "place a piece"),
    ("remove CELLS", "take pieces off"),
    ("turn SIDE", "give it the move"),
    ("castling RIGHTS", "such as KQq, or - for none"),
    ("clear", "empty the board"),
    ("reset", "the usual start"),
    ("done", "study this position"),
    ("cancel", "change nothing"),
];

impl Controller {
    /// Says whether the text was for the editor.
    pub(super) fn take_editor_words(&mut self, text: &str) -> bool {
        let words = Vec::from_iter(text.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        let (Some(editor), [first, rest @ ..]) = (&mut self.editor, words.as_slice()) else {
            return false;
        };
        let result = match (first.to_lowercase().as_str(), rest) {
            ("put", _) => editor.put_named(rest),
            ("remove", _) => editor.fill(rest, None),
            ("turn", _) => editor.side(&rest.join(" ")).map(|side| editor.draft.turn = side),
            ("castling", _) => editor.read_castling(&rest.concat()),
            ("clear", []) => self.change(&Change::Clear),
            ("reset", []) => self.change(&Change::Reset),
            ("done", []) => self.change(&Change::Done),
            _ if Command::typed(text).is_some() => return false,
            (_, []) if editor.cell(first).is_ok() => {
                editor.cell(first).and_then(|cell| editor.point(&[cell]))
            }
            _ => Err(format!("the editor has no word '{}'. Type help for its words", quote(first))),
        };
        self.refused = result.is_err().then(|| text.to_owned());
        self.drafted(result);
        true
    }
}

impl Editor {
    pub(super) fn letter(&self, piece: PieceView) -> char {
        Charset::Ascii.glyph(piece, self.draft.board.surface)
    }

    /// A piece is named by its letter, by its side and figure, or where sides have few by its side.
    fn put_named(&mut self, words: &[&str]) -> Result<(), String> {
        let palette = self.source.palette();
        let [name, rest @ ..] = words else { return Err(self.name_a_piece()) };
        let own = Vec::from_iter(palette.iter().filter(|it| self.side(name) == Ok(it.owner)));
        let is_figure = |it: &&&PieceView| {
            rest.first().is_some_and(|word| word.eq_ignore_ascii_case(it.figure.name()))
        };
        let by_letter =
            |name: &str| palette.iter().find(|&&it| self.letter(it).to_string() == name);
        let (piece, cells) = match own.iter().find(is_figure) {
            Some(&piece) => (Some(piece), &rest[1..]),
            None => {
                let lettered = by_letter(name).or_else(|| by_letter(&name.to_uppercase()));
                (lettered.or(own.first().copied().filter(|_| own.len() <= 2)), rest)
            }
        };
        let &piece = piece.ok_or_else(|| self.name_a_piece())?;
        self.fill(cells, Some(piece))
    }

    fn name_a_piece(&self) -> String {
        let letters = self.source.palette().into_iter().map(|it| format!(" {}", self.letter(it)));
        format!("name the piece, one of{}, and then its cells", String::from_iter(letters))
    }

    fn fill(&mut self, names: &[&str], piece: Option<PieceView>) -> Result<(), String> {
        let cells = names.iter().map(|name| self.cell(name)).collect::<Result<Vec<_>, _>>()?;
        if cells.is_empty() {
            return Err("name the cells too".to_owned());
        }
        for cell in cells {
            self.put(cell, piece);
        }
        Ok(())
    }

    /// By its name, or by its number where cells have one.
    fn cell(&self, name: &str) -> Result<Cell, String> {
        let board = &self.draft.board;
        match name.parse() {
            Ok(number) => {
                let found = board.grid.cells().find(|&cell| board[cell].number == Some(number));
                found.ok_or_else(|| format!("no cell has the number {number}"))
            }
            Err(_) => board.grid.parse_cell(name).map_err(|error| error.to_string()),
        }
    }

    /// By its name or its initial.
    fn side(&self, name: &str) -> Result<Player, String> {
        let sides = self.source.info().sides;
        let is_named = |it: &Player| {
            let side = sides[it.index()];
            side.eq_ignore_ascii_case(name) || side[..1].eq_ignore_ascii_case(name)
        };
        let found = Player::ALL.into_iter().find(is_named);
        found.ok_or_else(|| format!("name the side: {} or {}", sides[0], sides[1]))
    }

    /// The letters of a FEN: those of the wings, or of the rooks' files.
    fn read_castling(&mut self, letters: &str) -> Result<(), String> {
        let possible = self.source.possible_rights(&self.draft);
        let possible = possible.ok_or("this game has no castling")?;
        if letters.is_empty() {
            return Err("name the rights, such as KQq, or - for none".to_owned());
        }
        let mut rooks = Vec::new();
        for letter in letters.chars().filter(|&it| it != '-' && letters != "none") {
            let right = possible.iter().find(|it| {
                let file = char::from(
                    if it.letter.is_uppercase() { b'A' } else { b'a' } + it.rook.column(),
                );
                [it.letter, file].contains(&letter)
            });
            let cause = || {
                format!(
                    "no king and rook stand ready for the right '{}'",
                    quote(&letter.to_string())
                )
            };
            rooks.push(right.ok_or_else(cause)?.rook);
        }
        self.allow_castling(&rooks);
        Ok(())
    }
}
