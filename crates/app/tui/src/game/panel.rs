//! The game's screen: beside the board, the players, the moves, the state and the prompt.

use coach::Review;
use controller::view::Phase;
use controller::{Command, Controller, Screen};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;

use super::{GameScreen, coaching, move_list, openings};
use crate::board::Scene;
use crate::layout::board_and_panel;
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// Kept free for the state and a message, so that the panel doesn't jump when one comes.
const NOTICE_ROWS: usize = 3;
/// The same in a review, which has more to say.
const REVIEW_NOTICE_ROWS: usize = 6;
/// A record's comment may be of any length, and must not crowd out the moves.
const COMMENT_ROWS: usize = 8;

impl GameScreen {
    pub(crate) fn draw(&mut self, page: &mut Page<'_>, controller: &Controller) {
        let scene = self.scene();
        let placed = board_and_panel(page, &scene);
        self.geometry = placed.map(|(geometry, _)| geometry);
        if let (Some((_, panel)), Some(editor)) = (placed, &self.view.editor) {
            self.draw_editor(page, panel, &scene, editor);
        } else if let (Some((_, panel)), Some(practice)) = (placed, &self.view.practice) {
            self.draw_practice(page, panel, &scene, practice);
        } else if let Some((_, panel)) = placed {
            let room = self.draw_panel(page, panel, &scene, controller.review());
            let view = &self.view;
            // A review has little room, so its plain list does while the game itself is on show.
            match controller.tree().zip(view.tree_revision) {
                Some((tree, revision)) if view.phase == Phase::Study || view.is_in_variation => {
                    self.tree.draw(page, room, tree, revision, view.cursor);
                }
                _ => move_list::draw(page, room, view),
            }
            self.draw_keys(page);
        }
    }

    /// Returns the room for the moves.
    fn draw_panel(
        &self,
        page: &mut Page<'_>,
        panel: Rect,
        scene: &Scene,
        review: Option<&Review>,
    ) -> Rect {
        let (look, view) = (page.look, &self.view);
        let notices = self.notices(page, panel.width);
        let fewest_rows = if review.is_some() { REVIEW_NOTICE_ROWS } else { NOTICE_ROWS };
        let choices = view.opening_turn.as_ref().map_or(&[][..], |it| &it.choices);
        let notice_rows =
            ((notices.len() + choices.len()).max(fewest_rows) as u16).min(panel.height - 1);
        let upper = Rect { height: panel.height - notice_rows - 1, ..panel };
        let (name, details) = view.title.split_once(" (").unwrap_or((&view.title, ""));
        let details = Span::styled(format!(" {}", details.trim_end_matches(')')), look.faint());
        page.write(upper, vec![Span::styled(name, look.strong()), details]);
        let room = self.draw_around_moves(page, below(upper, 2), scene, review);
        let room = openings::draw_explorer(page, room, view);
        if let Some(percent) = view.review_progress {
            coaching::draw_gauge(page, row_of(upper, 1), percent.into());
        } else {
            openings::draw_name(page, row_of(upper, 1), view);
        }

        let prompt = row_of(panel, panel.height - 1);
        let lower = Rect { height: notice_rows, ..below(panel, upper.height) };
        for (row, (line, style)) in lower.rows().zip(notices) {
            page.write(row, Span::styled(line, style));
        }
        let choice_rows = below(lower, notice_rows.saturating_sub(choices.len() as u16));
        openings::draw_choices(page, choice_rows, choices);
        if !view.promotions.is_empty() {
            self.draw_offer(page, below(lower, notice_rows - 1), scene);
            return room;
        }
        self.draw_prompt(page, prompt);
        room
    }

    pub(super) fn draw_prompt(&self, page: &mut Page<'_>, prompt: Rect) {
        let (look, view) = (page.look, &self.view);
        page.tint(prompt, look.card());
        let mark = page.write(prompt, Span::styled(" > ", look.accent()));
        let placeholder = match &view.question {
            Some(_) => "press y or n",
            None if view.legal.is_empty() => "",
            None if view.opening_turn.as_ref().is_some_and(|it| !it.choices.is_empty()) => {
                "click or type a choice"
            }
            None => "click or type a move",
        };
        page.field(indent(prompt, mark.width), &self.typed, placeholder);
    }

    /// The players or the review's graph, and the bar. Returns the room that is left between them.
    fn draw_around_moves(
        &self,
        page: &mut Page<'_>,
        area: Rect,
        scene: &Scene,
        review: Option<&Review>,
    ) -> Rect {
        let (view, near) = (&self.view, usize::from(self.view.is_flipped));
        let (head_rows, foot_rows) = match review {
            Some(review) => {
                coaching::draw_review(page, area, view, review);
                (coaching::REVIEW_ROWS, 1)
            }
            None if view.phase == Phase::Study => {
                let names =
                    view.players.iter().map(|side| side.label.as_str()).filter(|it| !it.is_empty());
                let heading = Some(Vec::from_iter(names).join(" - ")).filter(|it| !it.is_empty());
                page.write(
                    area,
                    Span::styled(heading.unwrap_or("Study".into()), page.look.faint()),
                );
                (1, 1)
            }
            None => {
                self.draw_player(page, area, 1 - near, scene);
                self.draw_player(
                    page,
                    below(area, area.height.saturating_sub(3).max(4)),
                    near,
                    scene,
                );
                (2, 4)
            }
        };
        page.rule(row_of(area, head_rows));
        coaching::draw_caption(page, row_of(area, head_rows), view);
        let mut list = below(area, head_rows + 1);
        list.height = list.height.saturating_sub(foot_rows);
        page.rule(row_of(area, head_rows + 1 + list.height));
        if let Some(bar) = &view.bar {
            coaching::draw_bar(page, list, view, bar);
            list = below(list, coaching::BAR_ROWS);
        }
        coaching::draw_recorded(page, list, view)
    }

    /// Two rows: the side with what it has won, and the seat with its clock.
    fn draw_player(&self, page: &mut Page<'_>, area: Rect, index: usize, scene: &Scene) {
        let (look, side) = (page.look, &self.view.players[index]);
        let actor = self.view.opening_turn.as_ref().map(|it| it.actor).or(self.view.turn);
        let style = if actor == Some(index) { look.accent() } else { look.strong() };
        if let Some(piece) = side.emblem {
            page.write(area, scene.chip(page, &[piece.0]));
        }
        let (first, second) = (indent(row_of(area, 0), 4), indent(row_of(area, 1), 4));
        page.write(first, Span::styled(side.name, style));
        if let Some(tally) = side.tally {
            page.write_right(first, Span::styled(format!("{tally} "), style));
        } else {
            page.write_right(
                first,
                scene.chip(page, &Vec::from_iter(side.won.iter().map(|it| it.0))),
            );
        }
        let mut room = second;
        if let Some(face) = &side.clock {
            let style =
                if side.is_clock_running { look.chosen() } else { look.text().patch(look.card()) };
            room.width -= page.write_right(second, Span::styled(format!(" {face} "), style)).width;
        }
        // Cut off at its end, level 10 would read as level 1.
        let label = match side.label.split_once(", level ") {
            Some((_, level)) if side.label.len() > room.width.into() => &format!("level {level}"),
            _ => &side.label,
        };
        page.write(room, Span::styled(label, look.faint()));
    }

    pub(super) fn draw_offer(&self, page: &mut Page<'_>, area: Rect, scene: &Scene) {
        let (look, width) = (page.look, area.width / 2);
        for (index, promotion) in self.view.promotions.iter().enumerate() {
            let (column, row, piece) = (index as u16 % 2, index as u16 / 2, promotion.piece.0);
            let place = Rect::new(area.x + column * width, area.y + row, width - 1, 1);
            let style = if index == self.offered { look.chosen() } else { look.text() };
            let name = Span::styled(format!(" {:9}", format!("{:?}", piece.figure)), style);
            page.write(place, [scene.chip(page, &[piece]), vec![name]].concat());
            page.on_click(place, Click::Do(Command::Pick(index)));
        }
    }

    /// The state, the question or the last message or else any commentary, and the alerts, as wrapped lines.
    fn notices(&self, page: &Page<'_>, width: u16) -> Vec<(String, Style)> {
        let (look, view) = (page.look, &self.view);
        let mut lines = Vec::new();
        let mut add = |text: &str, style, most| {
            lines.extend(wrap(text, width).into_iter().take(most).map(|line| (line, style)));
        };
        let (advice, style) = match view.phase {
            Phase::LookingBack => (" End returns.", look.strong()),
            Phase::Pass => (" Enter passes.", look.strong()),
            Phase::Over => ("", look.accent()),
            Phase::Wait if view.is_paused => (" Ctrl-S goes on.", look.strong()),
            _ => ("", look.strong()),
        };
        add(&format!("{}{advice}", view.status), style, usize::MAX);
        match (&view.question, &view.message) {
            (Some(question), _) => add(question, look.alert(), usize::MAX),
            (_, Some(it)) => {
                add(&it.text, if it.is_warning { look.alert() } else { look.text() }, usize::MAX);
            }
            _ => {
                let said = view.commentary.as_deref().or(view.last_choice.as_deref());
                if let Some(text) = said.or(self.invitation()) {
                    add(text, look.text(), COMMENT_ROWS);
                }
            }
        }
        if let Some(advice) = &view.advice {
            add(advice, look.text(), usize::MAX);
        }
        for alert in &view.alerts {
            add(alert, look.alert(), usize::MAX);
        }
        // The pieces on offer take this row and the prompt's.
        lines.extend(view.promotions.first().map(|_| Default::default()));
        lines
    }

    fn invitation(&self) -> Option<&'static str> {
        match self.view.phase {
            Phase::Over if !self.view.moves.is_empty() => Some("Ctrl-O reviews the game."),
            Phase::Study if self.view.cursor == 0 => {
                Some("Play either side. The arrows walk the moves.")
            }
            Phase::Review if self.view.moves.iter().any(|it| it.label.is_some()) => {
                Some("Tab goes to the next mistake, to try it again.")
            }
            _ => None,
        }
    }

    fn draw_keys(&self, page: &mut Page<'_>) {
        let view = &self.view;
        if view.question.is_some() {
            return page.key_line(&[
                ("n", "No", Some(Command::Cancel)),
                ("y", "Yes", Some(Command::Confirm)),
            ]);
        }
        let undo = ("^Z", "Undo", Command::Undo);
        let mut keys = vec![("F1", "Help", Command::Show(Screen::Help))];
        if view.phase == Phase::Move && view.enabled.contains(&Command::Pass) {
            keys.push(("^P", "Pass", Command::Pass));
        }
        match view.phase {
            Phase::Study => keys.extend([
                ("^W", "Promote", Command::Promote),
                ("Del", "Delete", Command::Delete),
                undo,
                ("^E", "Eval", Command::Eval),
                ("^O", "Review", Command::Review),
                ("play", "from here", Command::PlayFrom(None)),
                ("^F", "Flip", Command::Flip),
                ("^N", "Menu", Command::Show(Screen::Menu)),
            ]),
            Phase::Review | Phase::Quiz => keys.extend([
                ("Tab", "Next mistake", Command::NextMistake),
                ("^T", "Best move", Command::Hint),
                ("F6", "Practise", Command::PractiseMistakes),
                ("F8", "Side", Command::Side(String::new())),
                ("^X", "Why", Command::Why),
                ("PgUp", "Back", Command::Back),
                ("PgDn", "On", Command::Forward),
                ("^E", "Eval", Command::Eval),
                ("^F", "Flip", Command::Flip),
            ]),
            Phase::Over if view.is_strict => keys.push(("^O", "Review", Command::Review)),
            Phase::Over => keys.extend([("^O", "Review", Command::Review), undo]),
            _ if view.is_strict => {}
            _ => keys.extend([
                undo,
                ("^Y", "Redo", Command::Redo),
                ("^T", "Hint", Command::Hint),
                ("^E", "Eval", Command::Eval),
            ]),
        }
        if !matches!(view.phase, Phase::Review | Phase::Quiz | Phase::Study) {
            keys.extend([
                ("^R", "Restart", Command::Restart),
                ("^N", "Menu", Command::Show(Screen::Menu)),
                ("^F", "Flip", Command::Flip),
                ("^A", "Study", Command::Study),
                ("^K", "Colours", Command::Show(Screen::Colours)),
                ("^S", if view.is_paused { "Go on" } else { "Pause" }, Command::Pause),
                ("^D", "Draw", Command::Draw),
                ("^G", "Resign", Command::Resign),
                ("^U", "Shuffle", Command::Shuffle),
            ]);
        }
        let is_busy = !self.typed.is_empty() || view.can_cancel;
        keys.push(("Esc", if is_busy { "Cancel" } else { "Leave " }, Command::Cancel));
        page.key_line(&Vec::from_iter(
            keys.into_iter().map(|(key, label, it)| (key, label, Some(it))),
        ));
    }
}
