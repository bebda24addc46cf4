//! Changes to the screen, as escape sequences.
//!
//! Crossterm writes even the sixteen basic colours in the form for 256, which a terminal that has
//! only sixteen doesn't read.

use std::fmt::Write;

use ratatui_core::buffer::{Buffer, Cell, CellWidth};
use ratatui_core::style::{Color, Modifier};

const BASIC_COLOURS: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};
const MODIFIERS: [(Modifier, &str); 4] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
];

/// What turns a screen that shows `old` into one that shows `new`.
pub(super) fn changes(old: &Buffer, new: &Buffer) -> String {
    let mut text = String::new();
    let (mut place, mut style) = (None, None);
    for (x, y, cell) in old.diff(new) {
        if place != Some((x, y)) {
            let _ = write!(text, "\x1b[{};{}H", y + 1, x + 1);
        }
        if style.replace(cell.style()) != Some(cell.style()) {
            text += &select_style(cell);
        }
        text += cell.symbol();
        place = Some((x + cell.cell_width(), y));
    }
    text + "\x1b[0m"
}

fn select_style(cell: &Cell) -> String {
    let modifiers = MODIFIERS.iter().filter(|it| cell.modifier.contains(it.0)).map(|it| it.1);
    format!("\x1b[0{}{}{}m", String::from_iter(modifiers), colour(cell.fg, 30), colour(cell.bg, 40))
}

fn colour(colour: Color, base: usize) -> String {
    match (colour, BASIC_COLOURS.iter().position(|&basic| basic == colour)) {
        (Color::Rgb(red, green, blue), _) => format!(";{};2;{red};{green};{blue}", base + 8),
        (Color::Indexed(index), _) => format!(";{};5;{index}", base + 8),
        (_, Some(index)) => format!(";{}", base + index / 8 * 60 + index % 8),
        (_, None) => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use ratatui_core::layout::Rect;
    use ratatui_core::style::Style;

    use super::*;

    #[test]
    fn only_changes_are_written_and_each_colour_in_its_own_form() {
        let old = Buffer::empty(Rect::new(0, 0, 6, 2));
        let mut new = old.clone();
        new.set_string(1, 0, "ab", Style::new().fg(Color::LightRed).bg(Color::Green).bold());
        new.set_string(4, 1, "c", Style::new().fg(Color::Indexed(7)).bg(Color::Rgb(1, 2, 3)));
        let expected = "\x1b[1;2H\x1b[0;1;91;42mab\x1b[2;5H\x1b[0;38;5;7;48;2;1;2;3mc\x1b[0m";
        assert_eq!(changes(&old, &new), expected);
    }
}
