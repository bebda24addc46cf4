//! The board's colours, as the terminal can show them.

use gameplay::Cell;
use gameplay::view::{BoardView, PieceView, Shade, Surface};
use ratatui_core::style::Color;
use runtime::settings::{Colour, ColourDepth};

use super::{Emphasis, Manner, Scene};
use crate::look::Look;

const BLACK: Colour = Colour::hex(0x000000);
const WHITE: Colour = Colour::hex(0xffffff);

pub(super) struct Inks<'a> {
    look: &'a Look,
    /// Light, then dark.
    squares: [(Colour, Color); 2],
    /// Light, then dark.
    pieces: [Colour; 2],
}

impl<'a> Inks<'a> {
    pub(super) fn new(look: &'a Look, board: &BoardView, manner: Manner) -> Self {
        let mut colours = look.settings.board_colours(board);
        if manner != Manner::Drawn && board.surface != Surface::Crossings {
            // The thin strokes of a white character need darker squares than a drawing does.
            let themed = colours.iter_mut().zip(look.settings.colours).take(2);
            themed.filter(|it| it.1.is_none()).for_each(|(it, _)| *it = it.mixed(BLACK, 18));
        }
        let [light, dark, light_piece, dark_piece] = colours;
        let mut basic = [light, dark].map(basic_ground);
        if board.surface == Surface::Chequered && basic[0] == basic[1] {
            basic[1] = if basic[0] == Color::DarkGray { Color::Blue } else { Color::DarkGray };
        }
        let squares = [(light, basic[0]), (dark, basic[1])];
        Self { look, squares, pieces: [light_piece, dark_piece] }
    }

    pub(super) fn ground(&self, dark: bool, emphasis: Option<Emphasis>) -> Color {
        let (square, basic) = self.squares[usize::from(dark)];
        let Some(emphasis) = emphasis else { return self.look.ink(square, basic) };
        let (tint, percent, basic) = match emphasis {
            Emphasis::Held => (0x3f9e63, 80, Color::Green),
            Emphasis::Capturable => (0x3f9e63, 55, Color::Green),
            Emphasis::Hinted => (0x3d9bf5, 80, Color::LightBlue),
            Emphasis::Check => (0xe5372f, 85, Color::LightRed),
            Emphasis::Winning => (0xd9433b, 90, Color::LightRed),
            Emphasis::MustCapture => (0xe5512f, 65, Color::LightRed),
            Emphasis::LastMove if self.is_orange() => (0x3f9e63, 85, Color::Cyan),
            Emphasis::LastMove => (0xb3b028, 65, Color::Cyan),
            Emphasis::Changed => (0xb3b028, 30, Color::Blue),
        };
        let basic =
            if self.squares.iter().any(|it| it.1 == basic) { Color::Magenta } else { basic };
        let tinted = |percent| self.look.ink(square.mixed(Colour::hex(tint), percent), basic);
        // Among 256 colours, a faint tint may round to none.
        let mut stronger = (percent..=100).map(tinted);
        stronger.find(|&it| it != self.ground(dark, None)).unwrap_or_else(|| tinted(percent))
    }

    /// Yellow doesn't show on it.
    fn is_orange(&self) -> bool {
        let [red, _, blue] = self.squares[0].0.0;
        red.saturating_sub(blue) > 120
    }

    /// The ground of a cell, on which the cursor hides any emphasis.
    pub(super) fn cell_ground(&self, scene: &Scene, cell: Cell, dark: bool) -> Color {
        if scene.cursor != Some(cell) {
            return self.ground(dark, scene.emphasis(cell));
        }
        let square = self.squares[usize::from(dark)].0;
        self.look.ink(square.mixed(Colour::hex(0x8657d9), 90), Color::LightMagenta)
    }

    /// Whether the two kinds of square can be told apart.
    pub(super) fn squares_differ(&self) -> bool {
        self.ground(false, None) != self.ground(true, None)
    }

    pub(super) fn piece(&self, piece: PieceView) -> Color {
        let colour = self.pieces[usize::from(piece.shade == Shade::Dark)];
        self.look.ink(colour, basic_piece(colour))
    }

    /// For the markings on a piece.
    pub(super) fn trim(&self, piece: PieceView) -> Color {
        let colour = self.pieces[usize::from(piece.shade == Shade::Dark)];
        self.look.ink(set_off(colour, 22), Color::Gray)
    }

    pub(super) fn crown(&self, piece: PieceView) -> Color {
        let colour = self.pieces[usize::from(piece.shade == Shade::Dark)];
        match colour.brightness() {
            ..140 => self.look.ink(Colour::hex(0xf2c230), Color::LightYellow),
            _ => self.look.ink(Colour::hex(0xb87a00), Color::Red),
        }
    }

    /// For lines, dots and numbers on a square; `percent` is how much they stand out.
    pub(super) fn marking(&self, dark: bool, percent: u16) -> Color {
        let colour = set_off(self.squares[usize::from(dark)].0, percent);
        // There are few dark colours among the 256, but many greys.
        let is_coarse = self.look.depth() == ColourDepth::Indexed;
        self.look
            .ink(if is_coarse { Colour([colour.brightness(); 3]) } else { colour }, Color::Black)
    }

    pub(super) fn forbidden(&self) -> Color {
        self.look.ink(Colour::hex(0xb00d0d), Color::Red)
    }
}

/// Darker, unless it is dark already.
fn set_off(colour: Colour, percent: u16) -> Colour {
    colour.mixed(if colour.brightness() < 70 { WHITE } else { BLACK }, percent)
}

/// The ANSI colour of the same hue, unless it has hardly any.
fn basic_hue(colour: Colour) -> Option<Color> {
    let [low, high] = [u8::min, u8::max].map(|pick| colour.0.into_iter().reduce(pick).unwrap_or(0));
    let is_strong = |channel: u8| u16::from(channel - low) * 5 > u16::from(high - low) * 2;
    (high - low > 40).then(|| match colour.0.map(is_strong) {
        [true, false, false] => Color::Red,
        [true, true, _] => Color::Yellow,
        [true, false, true] => Color::Magenta,
        [false, true, _] if colour.0[1] == high => Color::Green,
        [false, true, _] if colour.brightness() > 140 => Color::Cyan,
        [false, ..] => Color::Blue,
    })
}

/// Never black or white, which the pieces need.
fn basic_ground(colour: Colour) -> Color {
    basic_hue(colour).unwrap_or(if colour.brightness() > 170 {
        Color::Gray
    } else {
        Color::DarkGray
    })
}

fn basic_piece(colour: Colour) -> Color {
    match basic_hue(colour).filter(|_| colour.brightness() < 215) {
        Some(Color::Yellow) => Color::LightYellow,
        Some(Color::Green) => Color::LightGreen,
        Some(Color::Cyan) => Color::LightCyan,
        Some(hue) => hue,
        None if colour.brightness() < 128 => Color::Black,
        None => Color::White,
    }
}
