//! The panel in which the player chooses colours, beside the board that shows them.

use controller::Command;
use crossterm::event::{KeyCode, KeyEvent};
use gameplay::text::sentence;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use runtime::settings::{Colour, ColourDepth, Part, PieceStyle, Settings, Theme, name_in};

use crate::form::{choice_row, cycle, stepped};
use crate::keys::edit;
use crate::page::{Page, below, indent, row_of, wrap};

#[derive(Clone, Copy)]
enum Row {
    Theme,
    Colour(Part),
    Pieces,
    Depth,
}

const ROWS: [(&str, Row); 7] = [
    ("Theme", Row::Theme),
    ("Light", Row::Colour(Part::LightSquares)),
    ("Dark", Row::Colour(Part::DarkSquares)),
    ("Light", Row::Colour(Part::LightPieces)),
    ("Dark", Row::Colour(Part::DarkPieces)),
    ("Style", Row::Pieces),
    ("Colours", Row::Depth),
];
/// Each heading with the index of its first row.
const HEADINGS: [(usize, &str); 4] = [(0, "Board"), (1, "Squares"), (3, "Pieces"), (6, "Terminal")];

pub(crate) struct Chooser {
    /// The settings when the panel was opened.
    pub(crate) before: Settings,
    own: Option<(Theme, [Option<Colour>; 4])>,
    current: usize,
    typed: String,
    refusal: Option<String>,
}

impl Chooser {
    pub(crate) fn new(before: Settings) -> Self {
        Self { before, own: None, current: 0, typed: String::new(), refusal: None }
    }

    /// Says whether the player has finished.
    pub(crate) fn press(&mut self, key: KeyEvent, settings: &mut Settings) -> bool {
        self.refusal = None;
        match (key.code, ROWS[self.current].1) {
            (KeyCode::Up, _) => self.step(stepped(self.current, -1, ROWS.len()), 0, settings),
            (KeyCode::Down, _) => self.step(stepped(self.current, 1, ROWS.len()), 0, settings),
            (KeyCode::Left, _) => self.step(self.current, -1, settings),
            (KeyCode::Right, _) => self.step(self.current, 1, settings),
            (KeyCode::Enter, Row::Colour(part)) if !self.typed.is_empty() => {
                match std::mem::take(&mut self.typed).parse() {
                    Ok(colour) => settings.colours[part as usize] = Some(colour),
                    Err(refusal) => self.refusal = Some(sentence(refusal)),
                }
            }
            (KeyCode::Enter, _) => return true,
            (_, Row::Colour(_)) => drop(edit(&mut self.typed, key)),
            _ => {}
        }
        false
    }

    pub(crate) fn step(&mut self, row: usize, step: isize, settings: &mut Settings) {
        self.current = row;
        self.typed.clear();
        match ROWS[row].1 {
            _ if step == 0 => {}
            Row::Theme => {
                // A theme sets the player's own colours aside, and they stay one of the choices.
                let current = (settings.theme, settings.colours);
                let mut choices = Vec::from(Theme::NAMED.map(|(_, theme)| (theme, [None; 4])));
                if !choices.contains(&current) {
                    self.own = Some(current);
                }
                if let Some(own) = self.own {
                    choices.insert(own.0 as usize, own);
                }
                (settings.theme, settings.colours) = cycle(&choices, &current, step);
            }
            Row::Colour(part) => {
                let choices = [&[None], Colour::NAMED.map(|it| Some(it.1)).as_slice()].concat();
                let colour = &mut settings.colours[part as usize];
                *colour = cycle(&choices, colour, step);
            }
            Row::Pieces => {
                settings.pieces = cycle(&PieceStyle::NAMED.map(|it| it.1), &settings.pieces, step);
            }
            Row::Depth => {
                settings.depth = cycle(&ColourDepth::NAMED.map(|it| it.1), &settings.depth, step);
            }
        }
    }

    pub(crate) fn draw(&self, page: &mut Page<'_>, mut panel: Rect) {
        let (look, is_roomy) = (page.look, panel.height >= 19);
        for (index, (label, row)) in ROWS.into_iter().enumerate() {
            if let Some((_, heading)) = HEADINGS.iter().find(|(first, _)| *first == index) {
                panel = below(panel, u16::from(is_roomy && index > 0));
                page.write(panel, Span::styled(*heading, look.strong()));
                panel = below(panel, 1);
            }
            let value = value(row, &look.settings);
            choice_row(page, row_of(panel, 0), index, [label, &value], index == self.current);
            panel = below(panel, 1);
        }
        if let Row::Colour(_) = ROWS[self.current].1 {
            let prompt = page.write(row_of(panel, 1), Span::styled("> ", look.accent()));
            page.field(indent(row_of(panel, 1), prompt.width), &self.typed, "or type one: #b58863");
        }
        if let Some(refusal) = &self.refusal {
            page.write_lines(below(panel, 2), &wrap(refusal, panel.width), look.alert());
        }
        let arrows = look.charset().pick(["↑↓", "←→"], ["Up/Down", "Left/Right"]);
        let done = ("Esc", "Done", Some(Command::Cancel));
        page.key_line(&[(arrows[0], "Choose", None), (arrows[1], "Change", None), done]);
    }
}

fn value(row: Row, settings: &Settings) -> String {
    match row {
        Row::Theme if settings.colours != [None; 4] => "own colours".to_owned(),
        Row::Theme => name_in(&Theme::NAMED, &settings.theme).to_owned(),
        Row::Colour(part) => settings.colours[part as usize]
            .map_or_else(|| "as the theme".to_owned(), |colour| colour.to_string()),
        Row::Pieces => name_in(&PieceStyle::NAMED, &settings.pieces).to_owned(),
        Row::Depth => name_in(&ColourDepth::NAMED, &settings.depth).to_owned(),
    }
}
