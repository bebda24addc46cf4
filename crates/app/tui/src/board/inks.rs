//! The board's colours, as the terminal can show them.

use std::cell::RefCell;

use gameplay::Cell;
use gameplay::view::{BoardView, PieceView, Shade, Surface};
use ratatui_core::style::Color;
use runtime::settings::{Colour, ColourDepth, Ink};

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
    /// A board asks for the same few many times, and among 256 colours each is a long search.
    shades: RefCell<Vec<((Ink, Colour), Color)>>,
}

/// The colour of a cell, and the one of the sixteen that stands for it.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    colour: Colour,
    pub(super) shown: Color,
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
        Self { look, squares, pieces: [light_piece, dark_piece], shades: RefCell::default() }
    }

    pub(super) fn square(&self, dark: bool) -> Ground {
        let (colour, basic) = self.squares[usize::from(dark)];
        Ground { colour, shown: self.look.ink(colour, basic) }
    }

    /// The piece in hand has a ground that stands out by itself. A tint only backs up a sign.
    pub(super) fn ground(&self, scene: &Scene, cell: Cell, dark: bool) -> Ground {
        let square = self.square(dark);
        let Some(emphasis) = scene.emphasis(cell) else { return square };
        let (tint, percent, basic) = match emphasis {
            Emphasis::Held => {
                let piece = scene.board[cell].piece.map(|piece| self.colour_of(piece));
                let held = Ink::Held.shade(square.colour, piece, |it| self.look.shown(it));
                (held, 100, Color::Green)
            }
            Emphasis::Cursor => (Colour::hex(0x8657d9), 90, Color::LightMagenta),
            Emphasis::Capturable => (Colour::hex(0x3f9e63), 55, Color::Green),
            Emphasis::Hinted => (Colour::hex(0x3d9bf5), 80, Color::LightBlue),
            Emphasis::Check => (Colour::hex(0xe5372f), 85, Color::LightRed),
            Emphasis::Winning => (Colour::hex(0xd9433b), 90, Color::LightRed),
            Emphasis::MustCapture => (Colour::hex(0xe5512f), 65, Color::LightRed),
            Emphasis::LastMove if self.is_orange() => (Colour::hex(0x3f9e63), 85, Color::Cyan),
            Emphasis::LastMove => (Colour::hex(0xb3b028), 65, Color::Cyan),
            Emphasis::Changed => (Colour::hex(0xb3b028), 30, Color::Blue),
        };
        let basic =
            if self.squares.iter().any(|it| it.1 == basic) { Color::Magenta } else { basic };
        let tinted = |percent| {
            let colour = square.colour.mixed(tint, percent);
            Ground { colour, shown: self.look.ink(colour, basic) }
        };
        // Among 256 colours, a faint tint may round to none.
        let mut stronger = (percent..=100).map(tinted);
        stronger.find(|it| it.shown != square.shown).unwrap_or_else(|| tinted(percent))
    }

    /// An ink in a shade that shows on this ground.
    pub(super) fn on(&self, ink: Ink, ground: Ground) -> Color {
        let (key, mut shades) = ((ink, ground.colour), self.shades.borrow_mut());
        if let Some(&(_, known)) = shades.iter().find(|it| it.0 == key) {
            return known;
        }
        let basic = match (ink, ground.shown) {
            (_, Color::Black | Color::Blue | Color::DarkGray | Color::Red | Color::Magenta) => {
                Color::White
            }
            (Ink::Alert, Color::Gray) => Color::Red,
            _ => Color::Black,
        };
        let shade = self.look.ink(ink.shade(ground.colour, None, |it| self.look.shown(it)), basic);
        if self.look.depth() == ColourDepth::Indexed {
            shades.push((key, shade));
        }
        shade
    }

    /// Yellow doesn't show on it.
    fn is_orange(&self) -> bool {
        let [red, _, blue] = self.squares[0].0.0;
        red.saturating_sub(blue) > 120
    }

    /// Whether the two kinds of square can be told apart.
    pub(super) fn squares_differ(&self) -> bool {
        self.square(false).shown != self.square(true).shown
    }

    fn colour_of(&self, piece: PieceView) -> Colour {
        self.pieces[usize::from(piece.shade == Shade::Dark)]
    }

    /// A piece, as the ground of what is written on it.
    pub(super) fn face(&self, piece: PieceView) -> Ground {
        let colour = self.colour_of(piece);
        Ground { colour, shown: self.look.ink(colour, basic_piece(colour)) }
    }

    pub(super) fn piece(&self, piece: PieceView) -> Color {
        self.face(piece).shown
    }

    /// For the markings on a piece.
    pub(super) fn trim(&self, piece: PieceView) -> Color {
        let colour = self.colour_of(piece);
        self.look.ink(set_off(colour, 22), Color::Gray)
    }

    pub(super) fn crown(&self, piece: PieceView) -> Color {
        let colour = self.colour_of(piece);
        match colour.brightness() {
            ..140 => self.look.ink(Colour::hex(0xf2c230), Color::LightYellow),
            _ => self.look.ink(Colour::hex(0xb87a00), Color::Red),
        }
    }

    /// For the board's lines.
    pub(super) fn ruling(&self) -> Color {
        self.on(Ink::Mark, self.square(false))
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
