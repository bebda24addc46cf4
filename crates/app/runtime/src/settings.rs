//! The player's choices that outlast a game.

mod colour;
mod file;
mod inks;
mod theme;

pub use colour::Colour;
pub use file::SettingsError;
pub use inks::Ink;
pub use theme::{Part, Theme};

use gameplay::view::BoardView;

/// The player's choices that outlast a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The board's colours, where `colours` has none.
    pub theme: Theme,
    /// The player's own colour for each [`Part`].
    pub colours: [Option<Colour>; 4],
    /// How a terminal shows pieces.
    pub pieces: PieceStyle,
    /// How many colours the terminal has; found from its environment if `None`.
    pub depth: Option<ColourDepth>,
}

impl Settings {
    /// The colour of each [`Part`] of this board.
    pub fn board_colours(&self, board: &BoardView) -> [Colour; 4] {
        let themed = self.theme.colours(board);
        Part::ALL.map(|part| self.colours[part as usize].unwrap_or(themed[part as usize]))
    }
}

/// How a terminal shows pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PieceStyle {
    /// As drawings, where there is room.
    #[default]
    Drawn,
    /// As one Unicode character each.
    Figures,
    /// As letters, with nothing but ASCII on the screen.
    Ascii,
}

impl PieceStyle {
    /// Every style, with its name.
    pub const NAMED: [(&str, Self); 3] =
        [("drawn", Self::Drawn), ("figures", Self::Figures), ("ascii", Self::Ascii)];
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// Any colour.
    True,
    /// The 256 of xterm.
    Indexed,
    /// The 16 of ANSI.
    Basic,
    /// No colour.
    Plain,
}

impl ColourDepth {
    /// Every setting, with its name.
    pub const NAMED: [(&str, Option<Self>); 5] = [
        ("auto", None),
        ("true", Some(Self::True)),
        ("256", Some(Self::Indexed)),
        ("16", Some(Self::Basic)),
        ("none", Some(Self::Plain)),
    ];
}

/// The name of a value in its `NAMED` table.
pub fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> &'static str {
    table.iter().find(|(_, known)| known == value).map_or("", |(name, _)| name)
}
