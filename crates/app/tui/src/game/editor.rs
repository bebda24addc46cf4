//! The editor's panel: the palette, the side to move, the rights and the faults.

use controller::{Change, Command, EditorView, Screen};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use super::GameScreen;
use crate::board::Scene;
use crate::form::stepped;
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// The keys of the editor's own.
pub(super) fn command_of(key: KeyEvent, editor: &EditorView) -> Option<Command> {
    let step = match key.code {
        KeyCode::Tab => 1,
        KeyCode::BackTab => -1,
        _ => return None,
    };
    Some(Command::Change(Change::Tool(stepped(editor.tool, step, editor.tools.len()))))
}

impl GameScreen {
    pub(super) fn draw_editor(
        &self,
        page: &mut Page<'_>,
        panel: Rect,
        scene: &Scene,
        editor: &EditorView,
    ) {
        let (look, view) = (page.look, &self.view);
        let name = view.title.split(" (").next().unwrap_or_default();
        page.write(
            panel,
            vec![Span::styled(name, look.strong()), Span::styled(" set-up", look.faint())],
        );
        draw_palette(page, below(panel, 2), scene, editor);

        let sides = view.players.iter().enumerate();
        let turns = sides.map(|(side, it)| (it.name, view.turn == Some(side), Change::Turn(side)));
        let mut rest = draw_choices(page, below(panel, 6), "Turn", turns.collect());
        for (side, player) in view.players.iter().enumerate() {
            let rights = editor.castling.iter().flatten().filter(|it| it.side == side);
            let rights = rights.map(|it| (it.name.as_str(), it.is_given, it.toggle.clone()));
            rest = draw_choices(page, rest, player.name, rights.collect());
        }
        page.rule(row_of(rest, 0));

        let prompt = row_of(panel, panel.height - 1);
        let notices = Rect { height: rest.height.saturating_sub(2), ..below(rest, 1) };
        let faults = editor.faults.iter().map(|fault| fault.text.as_str());
        let warning = view.message.as_ref().map(|message| message.text.as_str());
        let texts = view.question.as_deref().or(warning).into_iter().chain(faults);
        let mut lines = Vec::from_iter(texts.flat_map(|text| wrap(text, panel.width)));
        if lines.len() > usize::from(notices.height) {
            lines.truncate(usize::from(notices.height).saturating_sub(1));
            lines.push(format!("({} faults in all)", editor.faults.len()));
        }
        let is_calm =
            editor.faults.is_empty() && view.message.as_ref().is_none_or(|it| !it.is_warning);
        page.write_lines(notices, &lines, if is_calm { look.text() } else { look.alert() });
        if lines.is_empty() {
            let advice = "Pick a piece, then click cells. A second click takes it off.";
            page.write_lines(notices, &wrap(advice, panel.width), look.faint());
        }
        page.tint(prompt, look.card());
        let mark = page.write(prompt, Span::styled(" > ", look.accent()));
        page.field(indent(prompt, mark.width), &self.typed, "put, remove, turn...");

        let change = |change| Some(Command::Change(change));
        page.key_line(&[
            ("F1", "Help", Some(Command::Show(Screen::Help))),
            ("Tab", "Piece", change(Change::Tool((editor.tool + 1) % editor.tools.len()))),
            ("done", "Study it", change(Change::Done)),
            ("clear", "Empty", change(Change::Clear)),
            ("reset", "Start", change(Change::Reset)),
            ("^F", "Flip", Some(Command::Flip)),
            ("Esc", "Cancel", Some(Command::Cancel)),
        ]);
    }
}

/// Three rows: each side's pieces, then the eraser and the name of what is picked.
fn draw_palette(page: &mut Page<'_>, area: Rect, scene: &Scene, editor: &EditorView) {
    let (look, mut rows) = (page.look, [0, 1, 2].map(|row| row_of(area, row)));
    for (index, tool) in editor.tools.iter().enumerate() {
        let (row, face) = match tool.piece {
            Some(piece) => (&mut rows[piece.0.owner.index()], scene.chip(page, &[piece.0])),
            None => (&mut rows[2], vec![Span::styled(" Erase ", look.text().patch(look.card()))]),
        };
        let place = page.write(indent(*row, 1), face);
        page.on_click(place, Click::Do(Command::Change(Change::Tool(index))));
        if index == editor.tool {
            page.put(row.x, row.y, '[', look.accent());
            page.put(place.right(), row.y, ']', look.accent());
        }
        *row = indent(*row, place.width + 1);
    }
    page.write(indent(rows[2], 2), Span::styled(&editor.tools[editor.tool].name, look.accent()));
}

/// A label and boxes to tick, in as many rows as they need. Returns what is left of the area.
fn draw_choices(
    page: &mut Page<'_>,
    area: Rect,
    label: &str,
    choices: Vec<(&str, bool, Change)>,
) -> Rect {
    const LABEL_WIDTH: u16 = 6;
    if choices.is_empty() {
        return area;
    }
    let (look, mut area, mut used) = (page.look, area, LABEL_WIDTH);
    page.write(area, Span::styled(label, look.faint()));
    for (name, is_on, change) in choices {
        let text = format!("[{}] {name}", if is_on { 'x' } else { ' ' });
        if used + text.len() as u16 > area.width {
            (area, used) = (below(area, 1), LABEL_WIDTH);
        }
        let style = if is_on { look.strong() } else { look.text() };
        let place = page.write(indent(row_of(area, 0), used), Span::styled(text, style));
        page.on_click(place, Click::Do(Command::Change(change)));
        used += place.width + 1;
    }
    below(area, 1)
}
