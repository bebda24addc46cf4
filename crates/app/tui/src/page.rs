//! The screen while it is drawn, and what a click on each part of it means.

use controller::Command;
use gameplay::Charset;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Style};
use ratatui_core::text::{Line, Span};

use crate::look::Look;

/// What a click means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Do(Command),
    /// Go to this row of a form, and step its value by this much.
    Row(usize, isize),
}

/// The places that answer to a click.
#[derive(Debug, Default)]
pub(crate) struct Hotspots(Vec<(Rect, Click)>);

impl Hotspots {
    /// What was drawn last lies on top.
    pub(crate) fn at(&self, position: Position) -> Option<Click> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|(_, click)| click.clone())
    }
}

/// The screen while it is drawn. Whatever falls outside it is dropped.
pub(crate) struct Page<'a> {
    buffer: &'a mut Buffer,
    pub(crate) look: &'a Look,
    pub(crate) hotspots: Hotspots,
    /// Where the terminal's cursor shows.
    pub(crate) caret: Option<Position>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        buffer.set_style(buffer.area, look.page());
        Self { buffer, look, hotspots: Hotspots::default(), caret: None }
    }

    /// All of the screen above the line of keys.
    pub(crate) fn body(&self) -> Rect {
        Rect { height: self.buffer.area.height.saturating_sub(1), ..self.buffer.area }
    }

    pub(crate) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub(crate) fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Changes one of a character's two colours, whichever it is.
    pub(crate) fn recolour(&mut self, x: u16, y: u16, from: Color, to: Color) {
        match self.buffer.cell_mut((x, y)) {
            Some(cell) if cell.bg == from => cell.bg = to,
            Some(cell) if cell.fg == from => cell.fg = to,
            _ => {}
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.positions().for_each(|at| self.put(at.x, at.y, symbol, style));
    }

    /// Writes on the first row of `area`, and returns the part of it that was covered.
    pub(crate) fn write<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let (area, mut line) = (area.intersection(self.buffer.area), line.into());
        if area.is_empty() {
            return area;
        }
        if self.look.charset() == Charset::Ascii {
            for span in line.iter_mut().filter(|span| !span.content.is_ascii()) {
                span.content = span.content.replace(|c: char| !c.is_ascii(), "?").into();
            }
        }
        let (end, _) = self.buffer.set_line(area.x, area.y, &line, area.width);
        Rect::new(area.x, area.y, end - area.x, 1)
    }

    pub(crate) fn write_right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.write(indent(area, area.width.saturating_sub(line.width() as u16)), line)
    }

    pub(crate) fn write_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.write(row, Span::styled(line, style));
        }
    }

    pub(crate) fn rule(&mut self, row: Rect) {
        self.fill(row, self.look.charset().pick('─', '-'), self.look.rule());
    }

    pub(crate) fn on_click(&mut self, area: Rect, click: Click) {
        self.hotspots.0.push((area, click));
    }

    /// A line of text being typed, of which the end stays in view.
    pub(crate) fn field(&mut self, row: Rect, text: &str, placeholder: &str) {
        let too_wide = |tail: &str| Span::raw(tail).width() >= usize::from(row.width);
        let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
        let tail = tails.find(|tail| !too_wide(tail)).unwrap_or_default();
        let written = self.write(row, Span::styled(tail, self.look.strong()));
        if text.is_empty() {
            self.write(row, Span::styled(placeholder, self.look.faint()));
        }
        self.caret = Some(Position::new(written.right(), row.y));
    }

    /// The bottom line. Keys that don't fit are dropped, from the last but one backwards.
    pub(crate) fn key_line(&mut self, keys: &[(&str, &str, Option<Command>)]) {
        let mut row = row_of(self.buffer.area, self.body().height);
        let width = |keys: &[(&str, &str, _)]| {
            keys.iter().map(|(key, label, _)| Span::raw(*key).width() + label.len() + 3).sum()
        };
        let mut keys = keys.to_vec();
        while keys.len() > 2 && usize::from(row.width) < width(&keys) {
            keys.remove(keys.len() - 2);
        }
        self.fill(row, ' ', self.look.card());
        let total: usize = width(&keys);
        row = indent(row, row.width.saturating_sub(total as u16) / 2 + 1);
        for (key, label, command) in keys {
            let label = Span::styled(format!(" {label}"), self.look.text());
            let written = self.write(row, vec![Span::styled(key, self.look.accent()), label]);
            if let Some(command) = command {
                self.on_click(written, Click::Do(command));
            }
            row = indent(row, written.width + 2);
        }
    }

    /// Says what size is needed, in place of everything else.
    pub(crate) fn too_small(&mut self, width: u16, height: u16) {
        let area = self.buffer.area;
        let text = format!(
            "The window is {}x{}, and needs to be {width}x{height}. Nothing is lost. Esc leaves.",
            area.width, area.height
        );
        let lines = wrap(&text, area.width.min(40));
        self.write_lines(centred(area, 40, lines.len() as u16), &lines, self.look.text());
    }
}

pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width.max(1)))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The row with this index, or an empty one below the last.
pub(crate) fn row_of(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: u16::from(index < area.height), ..area }
}

pub(crate) fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}

pub(crate) fn indent(area: Rect, columns: u16) -> Rect {
    Rect { x: area.x + columns, width: area.width.saturating_sub(columns), ..area }
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
