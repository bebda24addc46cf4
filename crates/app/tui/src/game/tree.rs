//! The moves with their variations, marks and comments.

use controller::{Command, Tree};
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, indent, row_of};

/// Deeper variations are indented no further, so that they still have room.
const DEEPEST_INDENT: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    MainMove,
    SideMove,
    Comment,
    Branch,
}

/// A word in its place, with the index of the move that it belongs to.
struct Word {
    x: u16,
    text: String,
    role: Role,
    index: usize,
}

/// A tree, wrapped to a width. It is kept from frame to frame, so that a step costs no layout.
#[derive(Default)]
pub(super) struct Layout {
    /// The tree's revision, and the width.
    key: Option<(u64, u16)>,
    lines: Vec<Vec<Word>>,
    /// The line of each move, by its index.
    places: Vec<usize>,
}

impl Layout {
    /// Keeps the cursor's move in view.
    pub(super) fn draw(
        &mut self,
        page: &mut Page<'_>,
        area: Rect,
        tree: &Tree,
        revision: u64,
        cursor: usize,
    ) {
        if self.key != Some((revision, area.width)) {
            *self = Self::of(tree, area.width, page.look.charset().pick("└", "-"));
            self.key = Some((revision, area.width));
        }
        let (look, height) = (page.look, usize::from(area.height));
        let current = self.places.get(cursor).copied().unwrap_or(0);
        let top = current.saturating_sub(height / 2).min(self.lines.len().saturating_sub(height));
        for (y, line) in (0..area.height).zip(&self.lines[top..]) {
            for word in line {
                let style = match word.role {
                    Role::MainMove | Role::SideMove if word.index == cursor => look.chosen(),
                    Role::MainMove => look.strong(),
                    Role::SideMove => look.text(),
                    Role::Comment | Role::Branch => look.faint(),
                };
                let place =
                    page.write(indent(row_of(area, y), word.x), Span::styled(&word.text, style));
                page.on_click(place, Click::Do(Command::Select(word.index)));
            }
        }
    }

    fn of(tree: &Tree, width: u16, branch: &str) -> Self {
        let mut layout = Self { key: None, lines: vec![Vec::new()], places: vec![0] };
        layout.add_comment(tree.comment.as_deref(), 0, 0, width);
        for row in &tree.rows {
            let margin = 2 * row.depth.min(DEEPEST_INDENT) as u16;
            if layout.lines.last().is_some_and(|line| !line.is_empty()) {
                layout.lines.push(Vec::new());
            }
            if row.opens {
                layout.add(branch, Role::Branch, row.moves[0].index, margin - 2, width);
            }
            for mv in &row.moves {
                layout.add_comment(mv.before.as_deref(), mv.index, margin, width);
                let text = format!("{}{}{}", mv.number.as_deref().unwrap_or(""), mv.text, mv.mark);
                let role = if row.depth == 0 { Role::MainMove } else { Role::SideMove };
                layout.add(&text, role, mv.index, margin, width);
                layout.places.push(layout.lines.len() - 1);
                layout.add_comment(mv.comment.as_deref(), mv.index, margin, width);
            }
        }
        layout
    }

    fn add_comment(&mut self, comment: Option<&str>, index: usize, margin: u16, width: u16) {
        for word in comment.unwrap_or_default().split_whitespace() {
            self.add(word, Role::Comment, index, margin, width);
        }
    }

    fn add(&mut self, text: &str, role: Role, index: usize, margin: u16, width: u16) {
        let end = |x: u16, text: &str| usize::from(x) + Span::raw(text).width();
        let last = self.lines.last().and_then(|line| line.last());
        let mut x = last.map_or(usize::from(margin), |it| end(it.x, &it.text) + 1);
        if last.is_some() && x + Span::raw(text).width() > usize::from(width) {
            self.lines.push(Vec::new());
            x = usize::from(margin);
        }
        if let Some(line) = self.lines.last_mut() {
            line.push(Word { x: x as u16, text: text.to_owned(), role, index });
        }
    }
}
