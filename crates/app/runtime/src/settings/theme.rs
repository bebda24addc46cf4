use super::Colour;
use gameplay::view::{BoardView, Figure, Surface};

/// A part of the board whose colour the player may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Part {
    LightSquares,
    DarkSquares,
    LightPieces,
    DarkPieces,
}

impl Part {
    /// Every part, in the order of an array of their colours.
    pub const ALL: [Self; 4] =
        [Self::LightSquares, Self::DarkSquares, Self::LightPieces, Self::DarkPieces];

    /// Its name in the settings file.
    pub fn key(self) -> &'static str {
        ["light_squares", "dark_squares", "light_pieces", "dark_pieces"][self as usize]
    }
}

/// A set of colours for the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Theme {
    /// The traditional one for each kind of board.
    #[default]
    Classic,
    Wood,
    Orange,
    Green,
    Ocean,
    Slate,
    HighContrast,
}

impl Theme {
    /// Every theme, with its name.
    pub const NAMED: [(&str, Self); 7] = [
        ("classic", Self::Classic),
        ("wood", Self::Wood),
        ("orange", Self::Orange),
        ("green", Self::Green),
        ("ocean", Self::Ocean),
        ("slate", Self::Slate),
        ("high-contrast", Self::HighContrast),
    ];

    /// The colour of each [`Part`] of this board.
    pub fn colours(self, board: &BoardView) -> [Colour; 4] {
        // Squares are mid tones, so that pieces of both shades stand out on both.
        let [light, dark] = match self {
            Self::Classic => return Self::traditional(board).colours(board),
            Self::Wood => [0xcba377, 0xa3784f],
            Self::Orange => [0xd98f2e, 0xb86f26],
            Self::Green => [0x289158, 0x14663c],
            Self::Ocean => [0x84a9cc, 0x547fa8],
            Self::Slate => [0x8790a0, 0x636c7c],
            Self::HighContrast => [0x9e9e9e, 0x5f5f5f],
        };
        let [white, black] = match self {
            Self::HighContrast => [0xffffff, 0x000000],
            _ => [0xfffcf2, 0x17161a],
        };
        let [light, dark] = [light, dark].map(Colour::hex);
        // Where the squares' colours mean nothing, they need only tell one cell from the next.
        let dark = match board.surface {
            Surface::Squares if self != Self::HighContrast => light.mixed(dark, 35),
            _ => dark,
        };
        [light, dark, Colour::hex(white), Colour::hex(black)]
    }

    fn traditional(board: &BoardView) -> Self {
        let mut pieces = board.grid.cells().filter_map(|cell| board[cell].piece);
        match board.surface {
            Surface::Chequered => Self::Wood,
            Surface::Crossings => Self::Orange,
            Surface::Squares if pieces.any(|piece| piece.figure == Figure::Disc) => Self::Green,
            Surface::Squares => Self::Ocean,
        }
    }
}
