//! The panel of a lesson or a puzzle, and the list of lessons.

use controller::{Command, Contents, Drill, PracticeView, Screen, Tone};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;

use super::GameScreen;
use crate::board::Scene;
use crate::form::stepped;
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// More steps or puzzles than these get no dots.
const MOST_DOTS: usize = 10;

/// What opens a row of the list: a lesson, or after the last one the puzzles.
fn opening(contents: &Contents, row: usize) -> Command {
    Command::Practice(match row < contents.lessons.len() {
        true => Drill::Lesson(row),
        false => Drill::Puzzles(String::new()),
    })
}

fn neighbour(contents: &Contents, step: isize) -> Command {
    let offer = &contents.games[stepped(contents.game, step, contents.games.len())];
    Command::Practice(Drill::Lessons(offer.game.to_owned()))
}

impl GameScreen {
    pub(super) fn press_in_contents(&mut self, key: KeyEvent) -> Option<Command> {
        let contents = self.view.practice.as_ref()?.contents.as_ref()?;
        let (row, rows) = (self.listed.unwrap_or(contents.next), contents.lessons.len() + 1);
        match key.code {
            KeyCode::Up | KeyCode::BackTab => self.listed = Some(stepped(row, -1, rows)),
            KeyCode::Down | KeyCode::Tab => self.listed = Some(stepped(row, 1, rows)),
            KeyCode::Left => return Some(neighbour(contents, -1)),
            KeyCode::Right => return Some(neighbour(contents, 1)),
            KeyCode::Enter => return Some(opening(contents, row)),
            _ => {}
        }
        None
    }

    /// The keys of a lesson's or a puzzle's own.
    pub(super) fn practice_command(&self, key: KeyEvent) -> Option<Command> {
        let buttons = &self.view.practice.as_ref()?.buttons;
        match key.code {
            KeyCode::Enter if self.typed.is_empty() => {
                buttons.iter().find(|it| it.is_primary).map(|it| it.command.clone())
            }
            KeyCode::Tab => Some(Command::Practice(Drill::Next)),
            _ => None,
        }
    }

    pub(super) fn draw_practice(
        &self,
        page: &mut Page<'_>,
        panel: Rect,
        scene: &Scene,
        practice: &PracticeView,
    ) {
        if let Some(contents) = &practice.contents {
            return self.draw_contents(page, panel, practice, contents);
        }
        let (look, [at, count]) = (page.look, practice.place);
        page.write(panel, Span::styled(&practice.heading, look.strong()));
        let detail = wrap(&practice.detail, panel.width);
        let detail = &detail[..detail.len().min(3)];
        page.write_lines(below(panel, 1), detail, look.faint());
        let body = below(panel, 1 + detail.len() as u16);
        page.rule(row_of(body, 0));
        if (2..=MOST_DOTS).contains(&count) {
            let [full, empty] = look.charset().pick([" ●", " ○"], [" *", " ."]);
            let dots = full.repeat(at + 1) + &empty.repeat(count - at - 1);
            page.write_right(body, Span::styled(dots, look.accent()));
        }
        let body = Rect { height: body.height.saturating_sub(2), ..below(body, 1) };

        // The answer to a move counts for more than the question, if there is no room for both.
        let mut lines = self.practice_notices(page, practice, panel.width);
        let text = wrap(&practice.text, panel.width);
        if text.len() + lines.len() <= usize::from(body.height) || practice.feedback.is_none() {
            let room = usize::from(body.height).saturating_sub(lines.len());
            lines.splice(..0, text.into_iter().take(room).map(|line| (line, look.text())));
        } else {
            lines.remove(0);
        }
        for (row, (line, style)) in body.rows().zip(lines) {
            page.write(row, Span::styled(line, style));
        }
        self.draw_practice_prompt(page, panel, scene, practice);
        self.draw_practice_keys(page, practice);
    }

    /// A blank line, the state and then whatever was said last.
    fn practice_notices(
        &self,
        page: &Page<'_>,
        practice: &PracticeView,
        width: u16,
    ) -> Vec<(String, Style)> {
        let (look, view) = (page.look, &self.view);
        let feedback = practice.feedback.as_ref().map(|it| {
            let style = match it.tone {
                Tone::Plain => look.accent().not_bold(),
                Tone::Right => look.praise(),
                Tone::Wrong => look.alert(),
            };
            (&it.text, style)
        });
        let question = view.question.as_ref().map(|text| (text, look.alert()));
        let message = view.message.as_ref();
        let message =
            message.map(|it| (&it.text, if it.is_warning { look.alert() } else { look.text() }));
        let tallies =
            view.players.iter().filter_map(|it| Some(format!(" {} {}.", it.name, it.tally?)));
        let status =
            view.status.clone() + &String::from_iter(tallies.filter(|_| view.turn.is_none()));
        let status = Some((&status, look.strong())).filter(|_| !view.status.is_empty());
        let alerts = view.alerts.iter().map(|text| (text, look.alert()));
        let texts = status.into_iter().chain(question.or(message).or(feedback)).chain(alerts);
        let lines = texts
            .flat_map(|(text, style)| wrap(text, width).into_iter().map(move |it| (it, style)));
        [Default::default()].into_iter().chain(lines).collect()
    }

    fn draw_practice_prompt(
        &self,
        page: &mut Page<'_>,
        panel: Rect,
        scene: &Scene,
        practice: &PracticeView,
    ) {
        let prompt = row_of(panel, panel.height - 1);
        let primary = practice.buttons.iter().find(|it| it.is_primary);
        match primary.filter(|_| self.typed.is_empty() && self.view.question.is_none()) {
            _ if !self.view.promotions.is_empty() => {
                self.draw_offer(page, below(panel, panel.height - 2), scene);
            }
            Some(button) => {
                let text =
                    format!("{:^1$}", format!("Enter: {}", button.label), prompt.width.into());
                page.write(prompt, Span::styled(text, page.look.chosen()));
                page.on_click(prompt, Click::Do(button.command.clone()));
            }
            None => self.draw_prompt(page, prompt),
        }
    }

    fn draw_practice_keys(&self, page: &mut Page<'_>, practice: &PracticeView) {
        let mut keys = vec![("F1", "Rules", Some(Command::Show(Screen::Help)))];
        for button in practice.buttons.iter().filter(|it| it.is_enabled && !it.is_primary) {
            let key = match button.command {
                Command::Hint => "^T",
                Command::Back => "PgUp",
                Command::Study => "^A",
                Command::Practice(Drill::Answer) => "^V",
                _ => "Tab",
            };
            keys.push((key, button.label, Some(button.command.clone())));
        }
        keys.push(("^N", "Menu", Some(Command::Show(Screen::Menu))));
        keys.push(("Esc", "List", Some(Command::Cancel)));
        page.key_line(&keys);
    }

    fn draw_contents(
        &self,
        page: &mut Page<'_>,
        panel: Rect,
        practice: &PracticeView,
        contents: &Contents,
    ) {
        let (look, offer) = (page.look, &contents.games[contents.game]);
        let ([left, right], top) = (look.charset().pick(['‹', '›'], ['<', '>']), row_of(panel, 0));
        let title = format!("{left} {:^1$} {right}", offer.title, usize::from(panel.width) - 4);
        page.write(top, Span::styled(title, look.strong().patch(look.card())));
        page.on_click(top, Click::Do(neighbour(contents, 1)));
        page.on_click(Rect { width: 3, ..top }, Click::Do(neighbour(contents, -1)));
        page.write(row_of(panel, 1), Span::styled(" Lessons", look.faint()));
        page.write_right(
            row_of(panel, 1),
            Span::styled(format!("{} ", offer.lessons), look.faint()),
        );

        let (notices, area) = (self.practice_notices(page, practice, panel.width), below(panel, 2));
        let (count, current) = (contents.lessons.len() + 1, self.listed.unwrap_or(contents.next));
        let room = usize::from(area.height).saturating_sub(notices.len()).max(3).min(count);
        for (row, index) in area.rows().take(room).zip((current + 1).saturating_sub(room)..) {
            let styles = [look.text(), look.praise(), look.faint()];
            let [main, tick, minor] = if index == current { [look.chosen(); 3] } else { styles };
            page.tint(row, main);
            if let Some(lesson) = contents.lessons.get(index) {
                let mark = if lesson.is_finished { look.charset().pick("✓", "x") } else { " " };
                page.write(indent(row, 1), Span::styled(mark, tick));
                page.write(indent(row, 3), Span::styled(&lesson.title, main));
            } else {
                page.write(indent(row, 1), Span::styled("Puzzles", main.bold()));
                page.write_right(row, Span::styled(format!("{} ", offer.puzzles), minor));
            }
            page.on_click(row, Click::Do(opening(contents, index)));
        }
        for (row, (line, style)) in below(area, room as u16).rows().zip(notices) {
            page.write(row, Span::styled(line, style));
        }
        page.key_line(&[
            ("F1", "Rules", Some(Command::Show(Screen::Help))),
            (look.charset().pick("↑↓", "Up/Down"), "Choose", None),
            (look.charset().pick("←→", "Left/Right"), "Game", None),
            ("Enter", "Open", None),
            ("^N", "Menu", Some(Command::Show(Screen::Menu))),
            ("Esc", "Leave", Some(Command::Cancel)),
        ]);
    }
}
