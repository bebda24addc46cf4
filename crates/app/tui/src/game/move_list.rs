//! The moves so far, two to a line.

use controller::view::Phase;
use controller::{Command, View};
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, indent, row_of};

const NUMBER_WIDTH: u16 = 6;

/// Keeps the last move on show in view and marks it, or in a quiz the move in question.
pub(super) fn draw(page: &mut Page<'_>, area: Rect, view: &View) {
    let (look, plies) = (page.look, view.moves.len());
    let on_show = view.ply + usize::from(view.phase == Phase::Quiz);
    // A game that the second side opens leaves the first place empty.
    let offset = view.moves.first().map_or(0, |first| first.side);
    let (rows, height) = ((plies + offset).div_ceil(2), usize::from(area.height));
    let current_row = (on_show + offset).saturating_sub(1) / 2;
    let top = current_row.saturating_sub(height / 2).min(rows.saturating_sub(height));
    // A reply has room for a number of its own, or shares the first.
    let (numbers, gap) = if view.numbers_singly { (2, NUMBER_WIDTH) } else { (1, 0) };
    let width = area.width.saturating_sub(numbers * NUMBER_WIDTH) / 2;
    for row in top..rows.min(top + height) {
        let line = row_of(area, (row - top) as u16);
        for side in 0..2 {
            let ply = (2 * row + usize::from(side)).checked_sub(offset);
            let Some((ply, played)) = ply.and_then(|ply| Some((ply, view.moves.get(ply)?))) else {
                continue;
            };
            let style = match ply + 1 == on_show {
                true if on_show < plies || view.review.is_some() => look.chosen(),
                true => look.accent(),
                false => look.marked(played.label),
            };
            if let Some(number) = played.number {
                let place =
                    indent(line, if view.numbers_singly { side * (width + gap) } else { 0 });
                page.write(place, Span::styled(format!("{number:>4}."), look.faint()));
            }
            let place = Rect { width, ..indent(line, NUMBER_WIDTH + side * (width + gap)) };
            page.write(
                place,
                Span::styled(
                    shortened(format!("{}{}", played.text, played.mark), usize::from(width)),
                    style,
                ),
            );
            page.on_click(place, Click::Do(Command::GoTo(ply + 1)));
        }
    }
}

/// A long move keeps its beginning and its end.
fn shortened(text: String, width: usize) -> String {
    let cut = text.len().saturating_sub(3);
    match (text.get(..width.saturating_sub(6)), text.get(cut..)) {
        (Some(start), Some(end)) if text.len() >= width => format!("{start}..{end}"),
        _ => text,
    }
}
