//! The board on the screen.

mod blocks;
mod drawn;
mod geometry;
mod inks;
mod lettered;
mod overlay;
mod shapes;
mod sprites;

use controller::view::{CellScore, Shape};
use gameplay::Cell;
use gameplay::view::{BoardView, Marks, PieceView, Surface};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;
use runtime::settings::Ink;

pub(crate) use self::geometry::Geometry;
use self::geometry::Manner;
use self::inks::{Ground, Inks};
use crate::page::Page;

/// A board, with what the player is doing on it.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) board: BoardView,
    pub(crate) flipped: bool,
    pub(crate) cursor: Option<Cell>,
    pub(crate) held: Vec<Cell>,
    pub(crate) targets: Vec<Cell>,
    pub(crate) hinted: Vec<Cell>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) scores: Vec<CellScore>,
}

/// The one reason for which a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Emphasis {
    Cursor,
    Held,
    Hinted,
    Capturable,
    Check,
    Winning,
    MustCapture,
    LastMove,
    Changed,
}

impl Emphasis {
    fn ink(self) -> Ink {
        match self {
            Self::Cursor => Ink::Cursor,
            Self::Held | Self::Capturable => Ink::Held,
            Self::Hinted => Ink::Advice,
            Self::Check | Self::Winning | Self::MustCapture => Ink::Alert,
            Self::LastMove | Self::Changed => Ink::LastMove,
        }
    }
}

/// What an empty cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    Target,
    Forbidden,
    Offered,
}

impl Scene {
    pub(crate) fn of(board: BoardView) -> Self {
        let none = Vec::new;
        Self {
            board,
            flipped: false,
            cursor: None,
            held: none(),
            targets: none(),
            hinted: none(),
            shapes: Vec::new(),
            scores: Vec::new(),
        }
    }

    pub(crate) fn draw(&self, page: &mut Page<'_>, geometry: &Geometry) {
        let inks = Inks::new(page.look, &self.board, geometry.manner);
        match geometry.manner {
            Manner::Drawn => drawn::draw(page, self, geometry, &inks),
            Manner::Lettered | Manner::Ruled => lettered::draw(page, self, geometry, &inks),
        }
        self.draw_overlay(page, geometry);
        self.draw_coordinates(page, geometry);
    }

    /// One side's pieces beside the board, on a scrap of it so that both shades show.
    pub(crate) fn chip(&self, page: &Page<'_>, pieces: &[PieceView]) -> Vec<Span<'static>> {
        let inks = Inks::new(page.look, &self.board, Manner::Drawn);
        let ground = inks.square(true);
        let text = Style::new().fg(inks.on(Ink::Text, ground)).bg(ground.shown);
        let mut spans = Vec::from_iter(pieces.first().map(|_| Span::styled(" ", text)));
        for alike in pieces.chunk_by(PartialEq::eq) {
            let glyph = lettered::glyph(page.look, alike[0], self.board.surface);
            let count = if alike.len() > 1 { format!("{} ", alike.len()) } else { " ".into() };
            spans.push(Span::styled(glyph.to_string(), text.fg(inks.piece(alike[0]))));
            spans.push(Span::styled(count, text));
        }
        spans
    }

    fn draw_coordinates(&self, page: &mut Page<'_>, geometry: &Geometry) {
        let (area, look) = (geometry.area(), page.look);
        let style = |is_current| if is_current { look.accent() } else { look.faint() };
        for column in 0..self.board.grid.width() {
            let x = geometry.centre(Cell::new(column, 0)).x;
            let is_current = self.cursor.is_some_and(|cursor| cursor.column() == column);
            page.put(x, area.bottom() - 1, char::from(b'a' + column), style(is_current));
        }
        for row in 0..self.board.grid.height() {
            let place = Rect::new(area.x, geometry.centre(Cell::new(0, row)).y, 2, 1);
            let is_current = self.cursor.is_some_and(|cursor| cursor.row() == row);
            page.write_right(place, Span::styled((row + 1).to_string(), style(is_current)));
        }
    }

    fn emphasis(&self, cell: Cell) -> Option<Emphasis> {
        let view = self.board[cell];
        let is_end = |shape: &Shape| shape.brush != "other" && shape.cells.contains(&cell);
        let reasons = [
            (self.held.contains(&cell), Emphasis::Held),
            (self.cursor == Some(cell), Emphasis::Cursor),
            (self.targets.contains(&cell) && view.piece.is_some(), Emphasis::Capturable),
            (self.hinted.contains(&cell) || self.shapes.iter().any(is_end), Emphasis::Hinted),
            (view.marks.intersects(Marks::CHECK | Marks::FAULT), Emphasis::Check),
            (view.marks.contains(Marks::WINNING), Emphasis::Winning),
            (view.marks.contains(Marks::MUST_CAPTURE), Emphasis::MustCapture),
            (view.marks.contains(Marks::LAST_MOVE), Emphasis::LastMove),
            (view.marks.contains(Marks::CHANGED), Emphasis::Changed),
        ];
        reasons.into_iter().find_map(|(applies, emphasis)| applies.then_some(emphasis))
    }

    fn sign(&self, cell: Cell) -> Option<Sign> {
        let marks = self.board[cell].marks;
        if marks.contains(Marks::OFFERED) {
            return Some(Sign::Offered);
        }
        if marks.contains(Marks::FORBIDDEN) {
            return Some(Sign::Forbidden);
        }
        (marks.contains(Marks::PLAYABLE) || self.targets.contains(&cell)).then_some(Sign::Target)
    }

    /// Whether the cell takes the darker of the two colours.
    fn is_dark(&self, cell: Cell) -> bool {
        self.board.surface != Surface::Crossings && (cell.column() + cell.row()).is_multiple_of(2)
    }
}
