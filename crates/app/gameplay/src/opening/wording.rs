//! What a person is shown of an opening.

use super::{Opening, Stage, Zone};
use crate::view::{BoardView, Marks};
use crate::{AnyGame, Player};

/// One way to answer a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What is typed for it.
    pub word: String,
    /// What it does, such as "take Black".
    pub label: String,
}

impl Opening {
    /// The answers, if a choice is due.
    pub fn choices(&self, game: &dyn AnyGame) -> Vec<Choice> {
        let Some(Stage::Choose(_, branch)) = self.stage() else { return Vec::new() };
        let colours = Player::ALL.map(|it| game.side_name(it));
        let colours =
            colours.map(|it| Choice { word: it.to_lowercase(), label: format!("take {it}") });
        let branch = branch.map(|it| Choice { word: it.word.into(), label: it.label.into() });
        colours.into_iter().chain(branch).collect()
    }

    /// Their words, as in "black, white or two".
    pub fn choice_words(&self, game: &dyn AnyGame) -> String {
        either(self.choices(game).into_iter().map(|it| it.word).collect())
    }

    /// What is due, to follow a word such as "Your": "turn: place stone 2, a white one, anywhere".
    pub fn task(&self, game: &dyn AnyGame) -> Option<String> {
        let (number, colour) = (game.plies() + 1, game.side_name(game.turn()).to_lowercase());
        Some(match self.stage()? {
            Stage::Place(_, it) => format!("turn: place stone {number} ({colour}) {}", zone(it)),
            Stage::Choose(..) => {
                let labels = self.choices(game).into_iter().map(|it| it.label);
                format!("choice: {}", either(labels.collect()))
            }
            Stage::Offer(_, count) => {
                let next = self.offers().count() + 1;
                format!("turn: offer point {next} of {count} for stone {number} ({colour})")
            }
            Stage::Keep(_) => {
                format!("choice: keep one of the offers as stone {number} ({colour})")
            }
        })
    }

    /// The seat that chose last, with the stones that stood then and what it chose to do.
    pub fn last_choice(&self, game: &dyn AnyGame) -> Option<(Player, usize, String)> {
        let index = self.acts.iter().rposition(|act| matches!(act.stage, Stage::Choose(..)))?;
        let (act, before) = (&self.acts[index], self.rewound(index, game));
        let choice = before.choices(game).into_iter().find(|it| it.word == act.text)?;
        Some((act.seat, before.plies(), choice.label))
    }

    /// Marks the offers, and the limits of the next stone.
    pub fn mark(&self, board: &mut BoardView) {
        let grid = board.grid;
        board.mark(self.offers().flat_map(|it| grid.parse_cell(it)), Marks::OFFERED);
        let (side, mark) = match self.stage() {
            Some(Stage::Place(_, Zone::Within(side))) => (side, Marks::PLAYABLE),
            Some(Stage::Place(_, Zone::Outside(side))) => (side, Marks::FORBIDDEN),
            _ => return,
        };
        let is_marked =
            |&it: &_| Zone::Within(side).contains(it, grid) && board[it].piece.is_none();
        let cells = Vec::from_iter(grid.cells().filter(is_marked));
        board.mark(cells, mark);
    }
}

pub(super) fn zone(zone: Zone) -> String {
    match zone {
        Zone::Anywhere => "anywhere".to_owned(),
        Zone::Within(1) => "in the centre".to_owned(),
        Zone::Within(side) => format!("in the central {side}x{side}"),
        Zone::Outside(side) => format!("outside the central {side}x{side}"),
    }
}

fn either(mut options: Vec<String>) -> String {
    let last = options.pop().unwrap_or_default();
    format!("{} or {last}", options.join(", "))
}
