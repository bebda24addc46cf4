//! Rows of choices, each stepped with the left and right arrows or by a click.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, indent};

const LABEL_WIDTH: u16 = 11;

/// Draws a label and its value, between arrows if the row is the current one.
pub(crate) fn choice_row(
    page: &mut Page<'_>,
    row: Rect,
    index: usize,
    [label, value]: [&str; 2],
    is_current: bool,
) {
    let look = page.look;
    let field = indent(row, LABEL_WIDTH.min(row.width.saturating_sub(17)));
    page.write(indent(row, 1), Span::styled(label, look.faint()));
    let [left, right] = look.charset().pick(['‹', '›'], ['<', '>']);
    let width = usize::from(field.width.saturating_sub(4));
    let text = format!("{left} {value:^width$} {right}");
    page.tint(field, look.card());
    page.write(field, Span::styled(text, if is_current { look.chosen() } else { look.text() }));
    page.on_click(row, Click::Row(index, 0));
    page.on_click(field, Click::Row(index, 1));
    page.on_click(Rect { width: 3, ..field }, Click::Row(index, -1));
}

/// The index `step` further on, going round at the ends.
pub(crate) fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The value `step` further on in a list. One that is not in it leads to the first.
pub(crate) fn cycle<T: PartialEq + Clone>(values: &[T], current: &T, step: isize) -> T {
    let index = values.iter().position(|value| value == current);
    values.get(index.map_or(0, |at| stepped(at, step, values.len()))).unwrap_or(current).clone()
}
