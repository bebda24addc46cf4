//! Where each cell of the board lies on the screen.

use gameplay::view::Surface;
use gameplay::{Cell, Grid};
use ratatui_core::layout::{Position, Rect, Size};
use runtime::settings::{ColourDepth, PieceStyle};

use super::{Scene, sprites};
use crate::look::Look;

/// The row numbers and a space.
const LEFT_MARGIN: u16 = 3;
const TALLEST_DRAWN_CELL: u16 = 13;
/// One character would be lost in a taller one.
const TALLEST_LETTERED_CELL: u16 = 4;
/// A board of so few cells has room for gaps between them.
const SPARSE_AREA: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// Pieces are drawings.
    Drawn,
    /// Pieces are characters.
    Lettered,
    /// Pieces are characters, with lines between the cells.
    Ruled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(super) manner: Manner,
    /// From one cell to the next.
    pub(super) pitch: Size,
    /// What lies between two cells, out of the pitch.
    pub(super) gap: Size,
    /// What surrounds the outer cells.
    border: Size,
    origin: Position,
    grid: Grid,
    columns_reversed: bool,
    rows_reversed: bool,
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is.
    pub(crate) fn fit(scene: &Scene, look: &Look, room: Size) -> Self {
        let fits = |it: &Self| it.area().width <= room.width && it.area().height <= room.height;
        let mut larger = (2..=TALLEST_DRAWN_CELL).rev().filter_map(|h| Self::sized(scene, look, h));
        let smallest = |width| Self::new(scene, Manner::Lettered, Size::new(width, 1));
        let roomy = Some(smallest(3)).filter(|_| scene.board.surface != Surface::Crossings);
        larger.find(fits).or(roomy.filter(fits)).unwrap_or_else(|| smallest(2))
    }

    fn sized(scene: &Scene, look: &Look, height: u16) -> Option<Self> {
        let board = &scene.board;
        let is_even = height.is_multiple_of(2);
        let has_sprites = board.grid.cells().filter_map(|cell| board[cell].piece).any(sprites::has);
        let can_draw = look.paints()
            && look.settings.pieces == PieceStyle::Drawn
            && (!has_sprites || sprites::HEIGHTS.contains(&height));
        let (manner, width, gap) = match board.surface {
            Surface::Crossings if can_draw => (Manner::Drawn, 2 * height + height % 2, (0, 0)),
            Surface::Squares if can_draw && board.grid.area() <= SPARSE_AREA && height > 4 => {
                (Manner::Drawn, 2 * height + 1, (2, 1))
            }
            _ if can_draw => (Manner::Drawn, 2 * height + 1, (0, 0)),
            _ if height > TALLEST_LETTERED_CELL => return None,
            Surface::Crossings => (Manner::Lettered, 2 * height, (0, 0)),
            // The squares meet in the middle of a row, so that a character sits at their centre.
            _ if look.paints() => (Manner::Lettered, 2 * height + 1, (0, u16::from(is_even))),
            _ if look.depth() != ColourDepth::Plain => (Manner::Lettered, 2 * height + 1, (0, 0)),
            _ if is_even => (Manner::Ruled, 2 * height, (1, 1)),
            _ => return None,
        };
        let gap = Size::from(gap);
        let border = if manner == Manner::Drawn { Size::ZERO } else { gap };
        Some(Self { gap, border, ..Self::new(scene, manner, Size::new(width, height)) })
    }

    fn new(scene: &Scene, manner: Manner, pitch: Size) -> Self {
        Self {
            manner,
            pitch,
            gap: Size::ZERO,
            border: Size::ZERO,
            origin: Position::ORIGIN,
            grid: scene.board.grid,
            columns_reversed: scene.flipped,
            rows_reversed: scene.flipped == scene.board.row_one_on_top,
        }
    }

    pub(crate) fn placed_at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    /// The board with its coordinates.
    pub(crate) fn area(&self) -> Rect {
        let face = self.face();
        Rect::new(self.origin.x, self.origin.y, face.width + LEFT_MARGIN, face.height + 1)
    }

    /// The board alone.
    pub(super) fn face(&self) -> Rect {
        let across = |count: u8, pitch, gap, border| u16::from(count) * pitch - gap + 2 * border;
        let width = across(self.grid.width(), self.pitch.width, self.gap.width, self.border.width);
        let height =
            across(self.grid.height(), self.pitch.height, self.gap.height, self.border.height);
        Rect::new(self.origin.x + LEFT_MARGIN, self.origin.y, width + self.padding(), height)
    }

    /// Cells with no middle column have their centre on the right, and get one more to match.
    fn padding(&self) -> u16 {
        u16::from(self.manner == Manner::Lettered && self.pitch.width.is_multiple_of(2))
    }

    /// The column and row at which a cell is shown, from the top left. It is its own inverse.
    pub(super) fn shown(&self, cell: Cell) -> Cell {
        let mirror = |at: u8, count: u8, reversed| if reversed { count - 1 - at } else { at };
        Cell::new(
            mirror(cell.column(), self.grid.width(), self.columns_reversed),
            mirror(cell.row(), self.grid.height(), self.rows_reversed),
        )
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        let (face, shown) = (self.face(), self.shown(cell));
        Rect::new(
            face.x + self.border.width + u16::from(shown.column()) * self.pitch.width,
            face.y + self.border.height + u16::from(shown.row()) * self.pitch.height,
            self.pitch.width - self.gap.width,
            self.pitch.height - self.gap.height,
        )
    }

    pub(super) fn centre(&self, cell: Cell) -> Position {
        let rect = self.rect(cell);
        Position::new(
            rect.x + (rect.width - 1) / 2 + self.padding(),
            rect.y + (rect.height - 1) / 2,
        )
    }

    /// The cell at a position; or, between cells, those on either side.
    pub(crate) fn cells_at(&self, position: Position) -> Vec<Cell> {
        let reach = |&cell: &Cell| {
            let (rect, gap) = (self.rect(cell), self.gap);
            let x = position.x.saturating_sub(self.padding()).max(self.face().x);
            (rect.x..rect.right() + 2 * gap.width).contains(&(x + gap.width))
                && (rect.y..rect.bottom() + 2 * gap.height).contains(&(position.y + gap.height))
        };
        self.grid.cells().filter(|_| self.face().contains(position)).filter(reach).collect()
    }

    /// The neighbour on the screen, or the cell itself at an edge.
    pub(crate) fn step(&self, cell: Cell, right: i8, down: i8) -> Cell {
        let shown = self.shown(cell);
        let column = shown.column().saturating_add_signed(right).min(self.grid.width() - 1);
        let row = shown.row().saturating_add_signed(down).min(self.grid.height() - 1);
        self.shown(Cell::new(column, row))
    }
}

#[cfg(test)]
mod tests {
    use gameplay::Charset;
    use gameplay::view::BoardView;
    use runtime::settings::Settings;

    use super::*;
    use crate::look::Abilities;

    #[test]
    fn a_click_on_a_cell_finds_it_at_every_size_and_one_outside_finds_nothing() {
        let surfaces = [Surface::Chequered, Surface::Squares, Surface::Crossings];
        for (surface, rows) in surfaces.into_iter().flat_map(|it| (4..45).map(move |n| (it, n))) {
            for (depth, flipped) in [(ColourDepth::True, false), (ColourDepth::Plain, true)] {
                let board = BoardView::new(Grid::new(4, 3).unwrap(), surface, |_| None);
                let scene = Scene { flipped, ..Scene::of(board) };
                let abilities = Abilities { depth, charset: Charset::Unicode };
                let look = Look { abilities, settings: Settings::default() };
                let geometry = Geometry::fit(&scene, &look, Size::new(3 * rows, rows));
                assert!(geometry.area().height <= rows && geometry.area().width <= 3 * rows);
                for cell in scene.board.grid.cells() {
                    assert_eq!(geometry.cells_at(geometry.centre(cell)), [cell]);
                }
                for position in Rect::new(0, 0, 3 * rows + 2, rows + 2).positions() {
                    let is_on_board = geometry.face().contains(position);
                    assert_eq!(!geometry.cells_at(position).is_empty(), is_on_board);
                }
            }
        }
    }
}
