//! The opening's name, and the explorer.

use controller::view::OpeningChoice;
use controller::{Command, View};
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, below, indent, row_of};

/// The explorer's heading and its rule.
const FRAME_ROWS: u16 = 2;
const MOVE_WIDTH: usize = 6;

pub(super) fn draw_name(page: &mut Page<'_>, row: Rect, view: &View) {
    let (name, width) = (view.opening.unwrap_or_default(), usize::from(row.width));
    let text = match name.chars().count() > width {
        true => String::from_iter(name.chars().take(width.saturating_sub(2))) + "..",
        false => name.to_owned(),
    };
    page.write(row, Span::styled(text, page.look.faint()));
}

/// Takes the upper half of the area, whatever the position, and returns the rest.
pub(super) fn draw_explorer(page: &mut Page<'_>, area: Rect, view: &View) -> Rect {
    let Some(explorer) = &view.explorer else { return area };
    let (look, height) = (page.look, area.height.div_ceil(2).clamp(FRAME_ROWS + 1, 10));
    let rows = Rect { height: (height - FRAME_ROWS).min(area.height), ..below(area, 1) };
    page.write(row_of(area, 0), Span::styled(&explorer.title, look.faint()));
    match explorer.moves.len().saturating_sub(rows.height.into()) {
        0 if explorer.moves.is_empty() => {
            page.write(row_of(rows, 0), Span::styled("No move here.", look.faint()));
        }
        0 => {}
        more => {
            page.write_right(row_of(area, 0), Span::styled(format!(" {more} more"), look.faint()));
        }
    }
    for (row, mv) in rows.rows().zip(&explorer.moves) {
        let text =
            page.write(row, Span::styled(format!("{:MOVE_WIDTH$} ", mv.text), look.strong()));
        let amount = page.write(indent(row, text.width), Span::styled(&mv.amount, look.text()));
        let room = indent(row, text.width + amount.width + 1);
        // Half a number would be a wrong one.
        if mv.score.len() <= usize::from(room.width) {
            page.write_right(room, Span::styled(&mv.score, look.faint()));
        }
        page.on_click(row, Click::Do(Command::Line(mv.text.clone())));
    }
    page.rule(row_of(area, height - 1));
    below(area, height)
}

/// A row for each answer to a choice of an opening rule.
pub(super) fn draw_choices(page: &mut Page<'_>, area: Rect, choices: &[OpeningChoice]) {
    let look = page.look;
    for (row, OpeningChoice { word, label }) in area.rows().zip(choices) {
        let key = Span::styled(format!(" {word:5} "), look.chosen());
        page.write(row, vec![key, Span::styled(format!(" {label}"), look.text())]);
        page.on_click(row, Click::Do(Command::Type(word.clone())));
    }
}
