//! What study mode draws on the board: arrows, marked cells and scores.

use gameplay::view::BoardView;
use gameplay::{AnyGame, Cell};
use serde::Serialize;

use super::json;
use crate::Controller;
use crate::study::{BRUSHES, cell_named};

/// The engine's lines that are listed, and drawn as arrows.
pub(crate) const SHOWN_LINES: usize = 3;

/// An arrow, or with one cell a ring round it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Shape {
    /// From its tail to its head.
    #[serde(with = "json::cells")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub cells: Vec<Cell>,
    /// `green`, `red`, `yellow` or `blue`; or the engine's `best` move, or an `other` of its moves.
    pub brush: &'static str,
}

/// What the engine thinks of playing on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CellScore {
    /// The cell.
    #[serde(serialize_with = "json::cell")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub cell: Cell,
    /// For the mover: `+2`, `-0.4`, or `W3` and `L2` for a win and a loss in so many moves.
    pub text: String,
    /// Whether no move is better.
    pub is_best: bool,
}

impl Controller {
    /// The record's shapes, then the coach's. A game in play has only the record's.
    pub(super) fn shapes(&self, game: &dyn AnyGame, board: &BoardView) -> Vec<Shape> {
        let said = self.session.record().node(self.session.cursor());
        let arrows = said.arrows.iter().map(|it| (vec![it.from(), it.to()], it.brush()));
        let highlights = said.highlights.iter().map(|it| (vec![it.cell()], it.brush()));
        let shape = |(names, brush): (Vec<&str>, _)| {
            let cells = names.into_iter().map(|name| cell_named(board, name));
            Some(Shape {
                cells: cells.collect::<Option<_>>()?,
                brush: BRUSHES.iter().find(|it| it.1 == brush)?.0,
            })
        };
        let mut shapes = Vec::from_iter(arrows.chain(highlights).filter_map(shape));
        shapes.extend(self.refutation_shapes(game));
        for (rank, (cells, _)) in self.candidates(game).into_iter().take(SHOWN_LINES).enumerate() {
            if cells.len() > 1 {
                shapes.push(Shape { cells, brush: if rank == 0 { "best" } else { "other" } });
            }
        }
        if self.quiz().is_some() { Vec::new() } else { shapes }
    }

    pub(super) fn cell_scores(&self, game: &dyn AnyGame) -> Vec<CellScore> {
        let candidates = self.candidates(game);
        let score = |(cells, text): &(Vec<Cell>, &str)| match cells[..] {
            [cell] => Some(CellScore {
                cell,
                text: (*text).to_owned(),
                is_best: *text == candidates[0].1,
            }),
            _ => None,
        };
        candidates.iter().filter_map(score).collect()
    }

    /// The cells and the score of each move that the engine has weighed, the best first.
    fn candidates(&self, game: &dyn AnyGame) -> Vec<(Vec<Cell>, &str)> {
        let Some(found) = self.evaluation().filter(|_| self.study().is_some()) else {
            return Vec::new();
        };
        let legal = game.legal_moves();
        let candidates = found.lines.iter().filter_map(|line| {
            let mv = legal.iter().find(|mv| Some(&mv.text) == line.moves.first())?;
            Some((mv.route.cells.clone(), line.brief.as_str()))
        });
        candidates.collect()
    }
}
