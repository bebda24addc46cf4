//! The keys, and the rules of the game on the board.

use controller::{Command, EDITOR_WORDS, WORDS};
use gameplay::AnyGame;
use ratatui_core::text::{Line, Span};

use crate::keys::CONTROL_KEYS;
use crate::page::{Page, centred, wrap};

const WIDEST: u16 = 78;
const KEY_COLUMN: usize = 39;

/// Draws the page from line `scroll`, and returns how far it can be scrolled.
pub(crate) fn draw(page: &mut Page<'_>, game: &dyn AnyGame, rules: &str, scroll: usize) -> usize {
    let (look, body) = (page.look, page.body());
    let width = body.width.saturating_sub(2).min(WIDEST);
    let prose = |text: &str| wrap(text, width).into_iter().map(Line::from);
    let mut lines = vec![Line::from(Span::styled(game.title(), look.accent()))];
    lines.extend(prose(rules));
    lines.push(Line::default());
    lines.extend(prose(&format!(
        "To move, click or drag, use the arrows and Enter, or type and press Enter. {}",
        game.info().move_help
    )));
    lines.push(Line::default());
    let commands = CONTROL_KEYS.iter().filter_map(|(letter, command)| {
        let word = WORDS.iter().find(|word| word.command == *command)?;
        Some((format!("Ctrl-{letter}"), word.names[0], word.purpose))
    });
    let others = [
        ("PgUp PgDn", "look back and forward"),
        ("Home End", "the start, the present"),
        ("Tab Shift-Tab", "retry the next mistake"),
        ("Backspace", "edit the move"),
        ("Esc", "cancel, or else leave"),
    ];
    let commands = commands.map(|(key, word, purpose)| {
        let purpose = format!("{purpose:width$}", width = KEY_COLUMN - 16);
        let (key, word) = (format!("{key:8}"), format!("{word:8}"));
        vec![Span::styled(key, look.accent()), Span::styled(word, look.strong()), purpose.into()]
    });
    let others = others.map(|(key, purpose)| {
        let purpose = format!("{purpose:width$}", width = KEY_COLUMN - 16);
        vec![Span::styled(format!("{key:16}"), look.accent()), purpose.into()]
    });
    let keys = Vec::from_iter(commands.chain(others));
    let rows = keys.len().div_ceil((usize::from(width) / KEY_COLUMN).max(1));
    let across = |row| Line::from_iter(keys.iter().skip(row).step_by(rows).flatten().cloned());
    lines.extend((0..rows).map(across));
    let note = "Type a command's word instead of its key if you like. Every move is saved.";
    lines.extend(prose(note).map(|line| line.style(look.faint())));
    lines.push(Line::default());
    lines.extend(prose("In a study the arrows walk the moves, and with Shift the board. The right button draws arrows. More words:"));
    for word in WORDS.iter().filter(|word| CONTROL_KEYS.iter().all(|key| key.1 != word.command)) {
        lines.push(Line::from(vec![
            Span::styled(format!("{:8}", word.names[0]), look.strong()),
            word.purpose.into(),
        ]));
    }
    let words = EDITOR_WORDS.map(|(word, _)| word).join(", ");
    lines.push(Line::default());
    lines.extend(prose(&format!("The editor takes clicks, and these words: {words}.")));

    let area = centred(body, width, lines.len() as u16);
    let hidden = lines.len() - usize::from(area.height);
    for (row, line) in area.rows().zip(lines.into_iter().skip(scroll.min(hidden))) {
        page.write(row, line);
    }
    let keys = [
        (look.charset().pick("↑↓", "Up/Down"), "Scroll", None),
        ("Esc", "Back", Some(Command::Cancel)),
    ];
    page.key_line(&keys[usize::from(hidden == 0)..]);
    hidden
}
