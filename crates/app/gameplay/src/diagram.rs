//! A position as SVG, in black, white and one grey.

mod shapes;

use std::fmt::{self, Display, Formatter};

use self::shapes::circle;
pub use self::shapes::{Paint, shapes};
use crate::text::printable;
use crate::view::{BoardView, PieceView, Shade, Surface};
use crate::{AnyGame, Cell};

/// The side of a cell, in the units of the drawing.
const UNIT: i32 = 100;
const GREY: &str = "#c4c4c4";

/// A diagram, which displays as an `svg` element. That has no ids and no style sheet, so that many
/// can stand in one document.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The pieces. Marks are left out.
    pub board: BoardView,
    /// Whether the board is turned.
    pub is_flipped: bool,
    /// The line beneath it, which says who is to move.
    pub caption: String,
    /// Each arrow by the cells that it passes. With only one, it is a ring.
    pub arrows: Vec<Vec<Cell>>,
}

impl Diagram {
    /// The position of a game, as a book prints it.
    pub fn of(game: &dyn AnyGame) -> Self {
        let ending = game.ending().map(|ending| ending.announce(game.info()));
        let caption = ending.unwrap_or_else(|| format!("{} to move.", game.side_name(game.turn())));
        Self { board: game.board(), is_flipped: false, caption, arrows: Vec::new() }
    }

    fn size(&self) -> (i32, i32) {
        (i32::from(self.board.grid.width()) * UNIT, i32::from(self.board.grid.height()) * UNIT)
    }

    /// Letters and lines keep their size on paper, however many cells share the width.
    fn font_size(&self) -> i32 {
        12 + self.size().0.max(self.size().1) / 40
    }

    fn line_width(&self) -> f64 {
        f64::from(self.font_size()) / 10.0
    }

    /// The top left corner of a cell.
    fn corner(&self, cell: Cell) -> (i32, i32) {
        let (width, height) = self.size();
        let (x, y) = (i32::from(cell.column()) * UNIT, i32::from(cell.row()) * UNIT);
        (
            if self.is_flipped { width - UNIT - x } else { x },
            if self.is_flipped == self.board.row_one_on_top { height - UNIT - y } else { y },
        )
    }

    fn ground(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = self.size();
        let inset = if self.board.surface == Surface::Crossings { UNIT / 2 } else { 0 };
        let (across, down) = (width - 2 * inset, height - 2 * inset);
        if self.board.surface == Surface::Chequered {
            write!(f, r#"<path fill="{GREY}" d=""#)?;
            for cell in self.board.grid.cells().filter(|&cell| self.board.is_dark(cell)) {
                let (x, y) = self.corner(cell);
                write!(f, "M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z")?;
            }
        } else {
            write!(f, r#"<path stroke="black" stroke-width="{}" d=""#, self.line_width())?;
            for x in (inset..width).step_by(UNIT as usize) {
                write!(f, "M{x} {inset}v{down}")?;
            }
            for y in (inset..height).step_by(UNIT as usize) {
                write!(f, "M{inset} {y}h{across}")?;
            }
        }
        writeln!(f, r#""/>"#)?;
        if inset > 0 && width >= 11 * UNIT {
            let [near, far] = [3 * UNIT + inset, width - 3 * UNIT - inset];
            let centre = (width / UNIT % 2 == 1).then_some((width / 2, height / 2));
            for (x, y) in
                [(near, near), (near, far), (far, near), (far, far)].into_iter().chain(centre)
            {
                writeln!(f, r#"<circle cx="{x}" cy="{y}" r="14"/>"#)?;
            }
        }
        let frame =
            format!(r#"fill="none" stroke="black" stroke-width="{}""#, 2.0 * self.line_width());
        writeln!(f, r#"<path {frame} d="M{inset} {inset}h{across}v{down}h-{across}z"/>"#)
    }

    fn labels(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.font_size();
        let mut label = |x, y, anchor, size, text: &dyn Display| {
            let place = format!(r#"x="{x}" y="{y}" text-anchor="{anchor}""#);
            writeln!(f, r#"<text {place} font-size="{size}">{text}</text>"#)
        };
        for cell in self.board.grid.cells() {
            let (x, y) = self.corner(cell);
            if cell.row() == 0 {
                let (letter, y) = (char::from(b'a' + cell.column()), self.size().1 + size * 6 / 5);
                label(x + UNIT / 2, y, "middle", size, &letter)?;
            }
            if cell.column() == 0 {
                label(-size / 2, y + UNIT / 2 + size / 3, "end", size, &(cell.row() + 1))?;
            }
            if let Some(number) = self.board[cell].number {
                label(x + 5, y + 24, "start", 22, &number)?;
            }
        }
        Ok(())
    }

    fn piece(&self, f: &mut Formatter<'_>, cell: Cell, piece: PieceView) -> fmt::Result {
        let (x, y) = self.corner(cell);
        let (own, other) =
            if piece.shade == Shade::Dark { ("black", "white") } else { ("white", "black") };
        // A numbered square keeps a corner free.
        let room = self.board[cell].number.map_or("", |_| " translate(13 15) scale(.86)");
        write!(f, r#"<g data-at="{cell}" transform="translate({x} {y}){room}">"#)?;
        for (paint, path) in shapes(piece.figure, self.board.surface) {
            let (fill, stroke, width) = match paint {
                Paint::Part | Paint::Disc => (own, "black", self.line_width()),
                Paint::Lines | Paint::Groove => ("none", other, 2.6),
                Paint::Spots | Paint::Crown => (other, "none", 0.0),
                Paint::Stroke => ("none", "black", 10.0),
                Paint::Shadow | Paint::Gloss => continue,
            };
            write!(
                f,
                r#"<path fill="{fill}" stroke="{stroke}" stroke-width="{width}" d="{path}"/>"#
            )?;
        }
        writeln!(f, "</g>")
    }

    /// Black on a white edge, so that it shows on any piece.
    fn arrow(&self, f: &mut Formatter<'_>, cells: &[Cell]) -> fmt::Result {
        let centres = cells.iter().filter(|&&it| self.board.grid.contains(it)).map(|&cell| {
            let (x, y) = self.corner(cell);
            (f64::from(x + UNIT / 2), f64::from(y + UNIT / 2))
        });
        let mut centres = Vec::from_iter(centres);
        centres.dedup();
        let path = match *centres.as_slice() {
            [] => return Ok(()),
            // Round a stone, it would be taken for the stone's own edge.
            [(x, y)] if self.board.surface == Surface::Crossings => circle(x, y, 22.0),
            [(x, y)] => circle(x, y, 44.0),
            [.., (from_x, from_y), (x, y)] => {
                let heading = (y - from_y).atan2(x - from_x);
                let barb = |turn: f64| {
                    let (sin, cos) = (heading + turn).sin_cos();
                    format!("{:.0} {:.0}", x - 32.0 * cos, y - 32.0 * sin)
                };
                let shaft = Vec::from_iter(centres.iter().map(|(x, y)| format!("{x} {y}")));
                format!("M{}M{}L{x} {y}L{}", shaft.join("L"), barb(0.5), barb(-0.5))
            }
        };
        write!(f, r#"<g class="arrow" fill="none">"#)?;
        for (stroke, width) in [("white", 4.0), ("black", 2.4)] {
            let width = (width * self.line_width()).round();
            write!(f, r#"<path stroke="{stroke}" stroke-width="{width}" d="{path}"/>"#)?;
        }
        writeln!(f, "</g>")
    }
}

/// A user's text as the content of an element of SVG or HTML.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;")
}

impl Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = self.size();
        let size = self.font_size();
        // A caption may be wider than a small board.
        let inner = width.max(self.caption.chars().count() as i32 * size * 3 / 5);
        let (left, top) = (-2 * size - (inner - width) / 2, -size);
        let (across, down) = (inner + 4 * size, height + 9 * size / 2);
        let (wide, high) = (90 * across / across.max(down), 90 * down / across.max(down));
        let caption = escaped(&self.caption);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}mm" height="{high}mm" viewBox="{left} {top} {across} {down}" font-family="sans-serif" role="img">
<title>{caption}</title>
<rect x="{left}" y="{top}" width="{across}" height="{down}" fill="white"/>"#
        )?;
        self.ground(f)?;
        self.labels(f)?;
        let place =
            format!(r#"x="{}" y="{}" text-anchor="middle""#, width / 2, height + size * 14 / 5);
        writeln!(f, r#"<text {place} font-size="{size}" font-weight="bold">{caption}</text>"#)?;
        writeln!(f, r#"<g stroke-linecap="round" stroke-linejoin="round">"#)?;
        for cell in self.board.grid.cells() {
            if let Some(piece) = self.board[cell].piece {
                self.piece(f, cell, piece)?;
            }
        }
        for arrow in &self.arrows {
            self.arrow(f, arrow)?;
        }
        write!(f, "</g>\n</svg>")
    }
}
