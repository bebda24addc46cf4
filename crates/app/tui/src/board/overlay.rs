//! What a study writes on the board: the engine's scores, and arrows.

use controller::view::Shape;
use gameplay::Cell;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use super::{Geometry, Scene};
use crate::page::Page;

/// By the direction on the screen: up, level and down, each to the left, straight and to the right.
const HEADS: [[[char; 3]; 3]; 2] = [
    [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']],
    [['\\', '^', '/'], ['<', 'o', '>'], ['/', 'v', '\\']],
];

impl Scene {
    pub(super) fn draw_overlay(&self, page: &mut Page<'_>, geometry: &Geometry) {
        for shape in self.shapes.iter().filter(|shape| shape.brush != "other") {
            self.draw_arrow(page, geometry, shape);
        }
        for (rank, score) in self.scores.iter().enumerate() {
            let (room, centre) = (geometry.rect(score.cell).width, geometry.centre(score.cell));
            let Some(text) = fitted(&score.text, rank, room.into()) else { continue };
            let x = (centre.x - (text.len() as u16 - 1) / 2)
                .min(geometry.rect(score.cell).right() - text.len() as u16);
            let style = if score.is_best {
                page.look.chosen()
            } else {
                page.look.text().patch(page.look.card())
            };
            page.write(Rect::new(x, centre.y, room, 1), Span::styled(text, style));
        }
    }

    /// Its ends are tinted. This adds a head on each empty cell that it reaches.
    fn draw_arrow(&self, page: &mut Page<'_>, geometry: &Geometry, shape: &Shape) {
        let look = page.look;
        let style =
            if shape.brush == "red" { look.alert() } else { look.accent() }.patch(look.card());
        for hop in shape.cells.windows(2) {
            let [from, to] = [hop[0], hop[1]].map(|cell| geometry.centre(cell));
            let index = |a: u16, b: u16| (b.cmp(&a) as isize + 1) as usize;
            let head =
                look.charset().pick(HEADS[0], HEADS[1])[index(from.y, to.y)][index(from.x, to.x)];
            for cell in path(hop[0], hop[1]).filter(|&cell| self.board[cell].piece.is_none()) {
                let at = geometry.centre(cell);
                page.put(at.x, at.y, head, style);
            }
        }
    }
}

/// The cells after `from` on a straight way to `to`, or else `to` alone.
fn path(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let delta = |a: u8, b: u8| i16::from(b) - i16::from(a);
    let (across, up) = (delta(from.column(), to.column()), delta(from.row(), to.row()));
    let is_straight = across == 0 || up == 0 || across.abs() == up.abs();
    let steps = if is_straight { across.abs().max(up.abs()) } else { 1 };
    let along =
        move |start: u8, delta: i16, step: i16| (i16::from(start) + delta * step / steps) as u8;
    (1..=steps)
        .map(move |step| Cell::new(along(from.column(), across, step), along(from.row(), up, step)))
}

/// A score in a narrow cell loses its fraction. Where even that is too long, its rank stands for it.
fn fitted(score: &str, rank: usize, room: usize) -> Option<String> {
    let whole =
        score.parse::<f64>().ok().filter(|it| it.abs() >= 1.0).map(|it| format!("{it:+.0}"));
    let short = whole.unwrap_or_else(|| score.replacen("0.", ".", 1));
    let mut forms = [score.to_owned(), short].into_iter().filter(|_| room > 2);
    forms.find(|form| form.len() <= room).or_else(|| (rank < 9).then(|| (rank + 1).to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_shortened_to_its_cell() {
        let cases = [("+3.6", 5), ("+3.6", 3), ("-0.4", 3), ("W12", 3), ("+3.6", 2)];
        assert_eq!(
            cases.map(|(it, room)| fitted(it, 1, room).unwrap()),
            ["+3.6", "+4", "-.4", "W12", "2"]
        );
    }
}
