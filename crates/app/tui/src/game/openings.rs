//! The opening's name.

use controller::View;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::Page;

pub(super) fn draw_name(page: &mut Page<'_>, row: Rect, view: &View) {
    let (name, width) = (view.opening.unwrap_or_default(), usize::from(row.width));
    let text = match name.chars().count() > width {
        true => String::from_iter(name.chars().take(width.saturating_sub(2))) + "..",
        false => name.to_owned(),
    };
    page.write(row, Span::styled(text, page.look.faint()));
}
