//! The review of a list's games: whose to take, and then what recurs in them.

use coach::Example;
use controller::Command;
use crossterm::event::KeyCode;
use gameplay::text::sentence;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use runtime::{Catalog, Runtime};

use crate::game::draw_gauge;
use crate::page::{Click, Page, below, centred, indent, row_of, wrap};

const WIDEST: u16 = 100;
/// The title, the overview and a rule; and as many for a rule and the example.
const MARGIN_ROWS: u16 = 4;
/// Anyone else is found by filtering the list.
const OFFERED_PLAYERS: usize = 100;

#[derive(Default)]
pub(crate) struct ReportScreen {
    /// Each player, or none for all, with a number of games. It is empty once one is chosen.
    choices: Vec<(Option<String>, usize)>,
    current: usize,
    refusal: Option<String>,
}

/// A row's name and figures. One with no figures is a heading.
type Row = (String, Option<String>);

impl ReportScreen {
    pub(crate) fn for_list(catalog: &Catalog) -> Self {
        let players = catalog.list.players().into_iter().take(OFFERED_PLAYERS);
        let all = (None, catalog.list.shown().len());
        let choices = [all].into_iter().chain(players.map(|(name, games)| (Some(name), games)));
        Self { choices: choices.collect(), ..Self::default() }
    }

    /// Stops the review if it is on show and under way, and says whether it was.
    pub(crate) fn stop(&self, runtime: &Runtime) -> bool {
        let running =
            runtime.report().ok().filter(|it| self.choices.is_empty() && it.percent().is_some());
        running.inspect(|it| it.stop()).is_some()
    }

    /// Says whether an example is now on the board.
    pub(crate) fn press(
        &mut self,
        key: KeyCode,
        list: Option<&Catalog>,
        runtime: &mut Runtime,
    ) -> bool {
        match key {
            KeyCode::Up => self.current = self.current.saturating_sub(1),
            KeyCode::Down => self.current += 1,
            KeyCode::Enter => return self.choose(self.current, list, runtime),
            _ => {}
        }
        self.refusal = None;
        false
    }

    /// Takes the player or the finding with this index, and says whether an example is on the board.
    pub(crate) fn choose(
        &mut self,
        index: usize,
        list: Option<&Catalog>,
        runtime: &mut Runtime,
    ) -> bool {
        self.current = index;
        let opened = match (self.choices.get(index).zip(list), self.example(runtime)) {
            (Some(((player, _), list)), _) => runtime
                .review_list(list, player.as_deref())
                .map(|()| *self = Self::default())
                .map(|()| false),
            (None, Some(example)) => runtime.open_example(&example).map(|()| true),
            (None, None) => Ok(false),
        };
        self.refusal = opened.as_ref().err().map(sentence);
        opened == Ok(true)
    }

    fn example(&self, runtime: &Runtime) -> Option<Example> {
        let report = runtime.report().ok().filter(|_| self.choices.is_empty())?.report();
        report.findings().nth(self.current)?.example.clone()
    }

    pub(crate) fn draw(&mut self, page: &mut Page<'_>, runtime: &Runtime) {
        let (look, body) = (page.look, page.body());
        if body.width < 33 || body.height <= 2 * MARGIN_ROWS {
            return page.too_small(33, 2 * MARGIN_ROWS + 2);
        }
        let area = centred(body, (body.width - 2).min(WIDEST), body.height);
        let file = runtime.report().ok().filter(|_| self.choices.is_empty());
        let (title, overview, rows) = match file.map(|it| it.report()) {
            Some(report) => {
                let rows = report.sections.iter().flat_map(|section| {
                    let findings = section
                        .findings
                        .iter()
                        .map(|it| (it.name.clone(), Some(it.figures.clone())));
                    [(section.title.to_owned(), None)].into_iter().chain(findings)
                });
                ("What recurs", report.overview.as_str(), Vec::from_iter(rows))
            }
            None => {
                let rows = self.choices.iter().map(|(player, games)| {
                    let name = player.clone().unwrap_or_else(|| "All players".to_owned());
                    (name, Some(coach::counted(*games, "game")))
                });
                let overview = "Whose mistakes? The review takes the games that the list shows.";
                ("Review many games", overview, rows.collect())
            }
        };
        let title = page.write(area, Span::styled(format!("{title}  "), look.accent()));
        let percent = file.and_then(|it| it.percent());
        if let Some(percent) = percent {
            draw_gauge(page, indent(row_of(area, 0), title.width), percent.into());
        }
        page.write_lines(
            Rect { height: 2, ..below(area, 1) },
            &wrap(overview, area.width),
            look.text(),
        );
        let list = Rect { height: area.height - 2 * MARGIN_ROWS, ..below(area, MARGIN_ROWS) };
        let foot = below(area, MARGIN_ROWS + list.height);
        page.rule(row_of(area, MARGIN_ROWS - 1));
        page.rule(row_of(foot, 0));
        self.draw_rows(page, list, &rows);
        let example = self.example(runtime).map(|it| it.describe());
        let style = if self.refusal.is_some() { look.alert() } else { look.text() };
        let text = self.refusal.as_deref().or(example.as_deref()).unwrap_or_default();
        page.write_lines(below(foot, 1), &wrap(text, area.width), style);
        page.key_line(&[
            (look.charset().pick("↑↓", "Arrows"), "Choose", None),
            ("Enter", if file.is_some() { "Open the example" } else { "Review" }, None),
            ("Esc", if percent.is_some() { "Stop" } else { "Back" }, Some(Command::Cancel)),
        ]);
    }

    fn draw_rows(&mut self, page: &mut Page<'_>, area: Rect, rows: &[Row]) {
        let look = page.look;
        let places = Vec::from_iter((0..rows.len()).filter(|&place| rows[place].1.is_some()));
        self.current = self.current.min(places.len().saturating_sub(1));
        let top =
            places.get(self.current).map_or(0, |it| (it + 1).saturating_sub(area.height.into()));
        for (line, (place, (name, figures))) in area.rows().zip(rows.iter().enumerate().skip(top)) {
            let (Some(figures), Ok(index)) = (figures, places.binary_search(&place)) else {
                page.write(line, Span::styled(name, look.strong()));
                continue;
            };
            let [main, minor] = if index == self.current {
                [look.chosen(); 2]
            } else {
                [look.text(), look.faint()]
            };
            page.tint(line, main);
            page.write_right(line, Span::styled(format!("{figures} "), minor));
            page.write(line, Span::styled(format!("  {name} "), main));
            page.on_click(line, Click::Row(index, 0));
        }
    }
}
