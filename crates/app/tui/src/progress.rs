//! The player's results, accuracy and puzzles, a game at a time.

use coach::Standing;
use controller::Command;
use crossterm::event::KeyCode;
use gameplay::Kind;
use gameplay::text::sentence;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use runtime::Saves;

use crate::form::stepped;
use crate::page::{Click, Page, below, centred, indent, row_of, wrap};

const WIDEST: u16 = 78;

pub(crate) struct ProgressScreen {
    standings: Vec<Standing>,
    troubles: Vec<String>,
    pub(crate) current: usize,
    scroll: usize,
}

impl ProgressScreen {
    pub(crate) fn new(saves: &Saves, kind: Kind) -> Self {
        let (standings, troubles) = saves.standings();
        let current = standings.iter().position(|it| it.kind.info() == kind.info()).unwrap_or(0);
        Self { standings, troubles: troubles.iter().map(sentence).collect(), current, scroll: 0 }
    }

    pub(crate) fn press(&mut self, key: KeyCode) {
        let step = |step| (stepped(self.current, step, self.standings.len()), 0);
        (self.current, self.scroll) = match key {
            KeyCode::Left | KeyCode::BackTab => step(-1),
            KeyCode::Right | KeyCode::Tab => step(1),
            KeyCode::Up => (self.current, self.scroll.saturating_sub(1)),
            KeyCode::Down => (self.current, self.scroll + 1),
            _ => return,
        };
    }

    pub(crate) fn draw(&mut self, page: &mut Page<'_>) {
        let (look, body) = (page.look, page.body());
        let area = centred(body, body.width.saturating_sub(2).min(WIDEST), body.height);
        let title = page.write(area, Span::styled("Progress ", look.accent()));
        let mut rest = indent(row_of(area, 0), title.width);
        for (index, standing) in self.standings.iter().enumerate() {
            let style = if index == self.current { look.chosen() } else { look.faint() };
            let tab =
                page.write(rest, Span::styled(format!(" {} ", standing.kind.info().title), style));
            page.on_click(tab, Click::Row(index, 0));
            rest = indent(rest, tab.width);
        }
        page.rule(row_of(area, 1));
        let standing = self.standings[self.current].lines(area.width.into(), look.charset());
        let troubles = self.troubles.iter().map(|text| (text, look.alert()));
        let lines = troubles.chain(standing.iter().map(|text| (text, look.text())));
        let lines = Vec::from_iter(lines.flat_map(|(text, style)| {
            wrap(text, area.width).into_iter().map(move |line| Span::styled(line, style))
        }));
        let room: Rect = below(area, 2);
        let hidden = lines.len().saturating_sub(room.height.into());
        self.scroll = self.scroll.min(hidden);
        for (row, line) in room.rows().zip(lines.into_iter().skip(self.scroll)) {
            page.write(row, line);
        }
        let keys = [
            (look.charset().pick("↑↓", "Up/Down"), "Scroll", None),
            (look.charset().pick("←→", "Left/Right"), "Game", None),
            ("Esc", "Back", Some(Command::Cancel)),
        ];
        page.key_line(&keys[usize::from(hidden == 0)..]);
    }
}
