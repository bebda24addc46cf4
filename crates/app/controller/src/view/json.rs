//! The serialised form of the games' own types, whose crates do without serde.

use coach::Label;
use gameplay::Cell;
use gameplay::view::{self, BoardView, PieceView};
use serde::{Serialize, Serializer};

/// A piece, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "PieceFields"))]
#[serde(into = "PieceFields")]
pub struct Piece(pub PieceView);

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PieceFields {
    owner: usize,
    #[serde(with = "Shade")]
    #[cfg_attr(feature = "typescript", ts(as = "Shade"))]
    shade: view::Shade,
    #[serde(with = "Figure")]
    #[cfg_attr(feature = "typescript", ts(as = "Figure"))]
    figure: view::Figure,
    name: &'static str,
}

impl From<Piece> for PieceFields {
    fn from(Piece(PieceView { owner, shade, figure }): Piece) -> Self {
        Self { owner: owner.index(), shade, figure, name: figure.name() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(remote = "view::Shade", rename_all = "kebab-case")]
enum Shade {
    Dark,
    Light,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(remote = "view::Figure", rename_all = "kebab-case")]
enum Figure {
    Disc,
    CrownedDisc,
    Cross,
    Ring,
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(remote = "view::Surface", rename_all = "kebab-case")]
enum Surface {
    Chequered,
    Squares,
    Crossings,
}

/// A board, as rows of cells from the top.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    #[serde(with = "Surface")]
    #[cfg_attr(feature = "typescript", ts(as = "Surface"))]
    surface: view::Surface,
    rows: Vec<Vec<Square>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Square {
    name: String,
    is_dark: bool,
    number: Option<u8>,
    piece: Option<Piece>,
    marks: Vec<String>,
}

impl From<&BoardView> for Board {
    fn from(board: &BoardView) -> Self {
        let kebab_case = |name: &str| name.to_lowercase().replace('_', "-");
        let square = |cell: Cell| Square {
            name: cell.to_string(),
            is_dark: (cell.column() + cell.row()).is_multiple_of(2),
            number: board[cell].number,
            piece: board[cell].piece.map(Piece),
            marks: board[cell].marks.iter_names().map(|(name, _)| kebab_case(name)).collect(),
        };
        let row =
            |row| (0..board.grid.width()).map(|column| square(Cell::new(column, row))).collect();
        Self { surface: board.surface, rows: board.rows_from_top().map(row).collect() }
    }
}

pub(crate) fn board<S: Serializer>(board: &BoardView, to: S) -> Result<S::Ok, S::Error> {
    Board::from(board).serialize(to)
}

pub(crate) fn label<S: Serializer>(label: &Option<Label>, to: S) -> Result<S::Ok, S::Error> {
    label.map(Label::name).serialize(to)
}

pub(crate) fn cell<S: Serializer>(cell: &Cell, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(cell)
}

/// Cells, by their names.
pub(crate) mod cells {
    use serde::de::{Deserialize, Deserializer, Error};

    use super::{Cell, Serializer};

    pub(crate) fn serialize<S: Serializer>(cells: &[Cell], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(cells.iter().map(Cell::to_string))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Cell>, D::Error> {
        let names = Vec::<String>::deserialize(from)?;
        names.iter().map(|name| name.parse().map_err(D::Error::custom)).collect()
    }
}
