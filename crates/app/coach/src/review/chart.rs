//! The graph in characters, for every front end that draws with text.

use gameplay::{Charset, Player};

use super::Review;

impl Review {
    /// The first player's chances as bars, in rows from the top.
    pub fn chart(&self, width: usize, height: usize, charset: Charset) -> Vec<String> {
        let fills =
            charset.pick(&[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][..], &[' ', '.', '#']);
        let steps = fills.len() - 1;
        let bar = |column| {
            let percent = self.graph[self.plies_at(column, width)].percent(Player::First);
            (percent / 100.0 * (height * steps) as f64).round() as usize
        };
        let row = |row: usize| {
            let fill = |column| fills[bar(column).saturating_sub(row * steps).min(steps)];
            (0..width).map(fill).collect()
        };
        (0..height).rev().map(row).collect()
    }

    /// The number of moves made in the position that a column of such a chart shows.
    pub fn plies_at(&self, column: usize, width: usize) -> usize {
        ((column + 1) * self.graph.len() - 1) / width
    }
}
