//! The game's screen: beside the board, the players, the moves, the state and the prompt.

use std::time::Instant;

use gameplay::units::clock_face;
use gameplay::view::PieceView;
use gameplay::{AnyGame, Player};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;
use table::{Command, Message, Phase};

use super::{GameScreen, coaching, move_list};
use crate::action::Action;
use crate::board::Scene;
use crate::layout::board_and_panel;
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// Kept free for the state and a message, so that the panel doesn't jump when one comes.
const NOTICE_ROWS: usize = 3;
/// The same in a review, which has more to say.
const REVIEW_NOTICE_ROWS: usize = 6;
/// A record's comment may be of any length, and must not crowd out the moves.
const COMMENT_ROWS: usize = 6;

impl GameScreen {
    pub(crate) fn draw(&mut self, page: &mut Page<'_>) {
        let scene = self.scene();
        let placed = board_and_panel(page, &scene);
        self.geometry = placed.map(|(geometry, _)| geometry);
        if let Some((_, panel)) = placed {
            self.draw_panel(page, panel, &scene);
            self.draw_keys(page);
        }
    }

    fn draw_panel(&self, page: &mut Page<'_>, panel: Rect, scene: &Scene) {
        let (look, table) = (page.look, &self.table);
        let notices = self.notices(page, panel.width);
        let fewest_rows = if table.review().is_some() { REVIEW_NOTICE_ROWS } else { NOTICE_ROWS };
        let notice_rows = (notices.len().max(fewest_rows) as u16).min(panel.height - 1);
        let upper = Rect { height: panel.height - notice_rows - 1, ..panel };
        self.draw_title(page, upper);
        self.draw_players_and_moves(page, below(upper, 2), scene);
        if let Some(percent) = table.review_progress() {
            coaching::draw_gauge(page, row_of(upper, 1), percent.into());
        }

        let prompt = row_of(panel, panel.height - 1);
        let lower = Rect { height: notice_rows, ..below(panel, upper.height) };
        for (row, (line, style)) in lower.rows().zip(notices) {
            page.write(row, Span::styled(line, style));
        }
        if !table.offer().is_empty() {
            return self.draw_offer(page, below(lower, notice_rows - 1), scene);
        }
        page.tint(prompt, look.card());
        let mark = page.write(prompt, Span::styled(" > ", look.accent()));
        let may_type = table.game_to_move_in().is_some();
        let placeholder = if may_type { "click or type a move" } else { "" };
        page.field(indent(prompt, mark.width), &self.typed, placeholder);
    }

    /// The moves, between the players or below the review's graph.
    fn draw_players_and_moves(&self, page: &mut Page<'_>, area: Rect, scene: &Scene) {
        let (table, game) = (&self.table, self.table.game_on_show());
        let near = if table.is_flipped() { Player::Second } else { Player::First };
        let (head_rows, foot_rows) = match table.review() {
            Some(review) => {
                coaching::draw_review(page, area, table, review);
                (coaching::REVIEW_ROWS, 1)
            }
            None => {
                self.draw_player(page, area, !near, &*game, scene);
                self.draw_player(
                    page,
                    below(area, area.height.saturating_sub(3).max(4)),
                    near,
                    &*game,
                    scene,
                );
                (2, 4)
            }
        };
        page.rule(row_of(area, head_rows));
        let mut list = below(area, head_rows + 1);
        list.height = list.height.saturating_sub(foot_rows);
        page.rule(row_of(area, head_rows + 1 + list.height));
        if table.has_bar() {
            coaching::draw_bar(page, list, table);
            list = below(list, coaching::BAR_ROWS);
        }
        move_list::draw(page, list, table);
    }

    fn draw_title(&self, page: &mut Page<'_>, area: Rect) {
        let (look, title) = (page.look, self.table.game().title());
        let name = self.table.game().info().title;
        let details = title.strip_prefix(name).unwrap_or_default().replace(['(', ')'], "");
        page.write(
            area,
            vec![Span::styled(name, look.strong()), Span::styled(details, look.faint())],
        );
    }

    /// Two rows: the side with what it has won, and the seat with its clock.
    fn draw_player(
        &self,
        page: &mut Page<'_>,
        area: Rect,
        player: Player,
        game: &dyn AnyGame,
        scene: &Scene,
    ) {
        let look = page.look;
        let is_to_move = game.turn() == player && self.table.session().ending().is_none();
        let style = if is_to_move { look.accent() } else { look.strong() };
        if let Some(piece) = self.table.emblem(player) {
            page.write(area, scene.chip(page, &[piece]));
        }
        let (first, second) = (indent(row_of(area, 0), 4), indent(row_of(area, 1), 4));
        page.write(first, Span::styled(game.side_name(player), style));
        page.write(second, Span::styled(self.table.player_label(player), look.faint()));
        if let Some(tally) = game.tally() {
            page.write_right(first, Span::styled(format!("{} ", tally[player.index()]), style));
        } else {
            let won = Vec::from_iter(game.captured().into_iter().filter(|it| it.owner != player));
            page.write_right(first, scene.chip(page, &won));
        }
        if let Some(clocks) = self.table.session().clocks() {
            let face = format!(" {} ", clock_face(clocks.remaining(player, Instant::now())));
            let runs = clocks.running() == Some(player);
            let style = if runs { look.chosen() } else { look.text().patch(look.card()) };
            page.write_right(second, Span::styled(face, style));
        }
    }

    fn draw_offer(&self, page: &mut Page<'_>, area: Rect, scene: &Scene) {
        let Some(emblem) = self.table.emblem(self.table.game_on_show().turn()) else { return };
        let (look, width) = (page.look, area.width / 2);
        for (index, &(figure, _)) in self.table.offer().iter().enumerate() {
            let (column, row) = (index as u16 % 2, index as u16 / 2);
            let place = Rect::new(area.x + column * width, area.y + row, width - 1, 1);
            let style = if index == self.offered { look.chosen() } else { look.text() };
            let name = Span::styled(format!(" {:9}", format!("{figure:?}")), style);
            page.write(place, vec![scene.chip(page, &[PieceView { figure, ..emblem }]), name]);
            page.on_click(place, Click::Piece(index));
        }
    }

    /// The state, the last message or else any commentary, and any trouble with saving, as wrapped lines.
    fn notices(&self, page: &Page<'_>, width: u16) -> Vec<(String, Style)> {
        let (look, table) = (page.look, &self.table);
        let (advice, style) = match table.phase() {
            Phase::LookingBack => (" End returns.", look.strong()),
            Phase::Pass => (" Enter passes.", look.strong()),
            Phase::Over => ("", look.accent()),
            _ => ("", look.strong()),
        };
        let message = match table.message() {
            Some(Message::Note(text)) => Some((text.clone(), look.text(), usize::MAX)),
            Some(Message::Warning(text)) => Some((text.clone(), look.alert(), usize::MAX)),
            None => table
                .commentary()
                .or_else(|| self.invitation())
                .map(|text| (text, look.text(), COMMENT_ROWS)),
        };
        let unsaved = table
            .file()
            .warning()
            .map(|it| (format!("Not saved: {}.", it.cause), look.alert(), usize::MAX));
        let notices = [Some((table.state() + advice, style, usize::MAX)), message, unsaved];
        let mut lines =
            Vec::from_iter(notices.into_iter().flatten().flat_map(|(text, style, most)| {
                wrap(&text, width).into_iter().take(most).map(move |line| (line, style))
            }));
        // The pieces on offer take this row and the prompt's.
        lines.extend(table.offer().first().map(|_| Default::default()));
        lines
    }

    fn invitation(&self) -> Option<String> {
        let has_faults =
            self.table.review().is_some_and(|review| review.mistakes().next().is_some());
        match self.table.phase() {
            Phase::Over if self.table.game().plies() > 0 => Some("Ctrl-O reviews the game.".into()),
            Phase::Review if has_faults => {
                Some("Tab goes to the next mistake, to try it again.".into())
            }
            _ => None,
        }
    }

    fn draw_keys(&self, page: &mut Page<'_>) {
        let is_strict = self.table.session().is_strict();
        let commands: &[_] = match self.table.phase() {
            Phase::Review | Phase::Quiz => &[
                ("Tab", "Next mistake", Command::NextFault),
                ("^T", "Best move", Command::Hint),
                ("PgUp", "Back", Command::Earlier),
                ("PgDn", "On", Command::Later),
                ("^E", "Eval", Command::Bar),
                ("^F", "Flip", Command::Flip),
            ],
            Phase::Over => &[("^O", "Review", Command::Review), ("^Z", "Undo", Command::Undo)],
            _ if is_strict => &[],
            _ => &[
                ("^Z", "Undo", Command::Undo),
                ("^Y", "Redo", Command::Redo),
                ("^T", "Hint", Command::Hint),
                ("^E", "Eval", Command::Bar),
            ],
        };
        let commands = commands.iter().filter(|it| !(is_strict && it.2 == Command::Undo));
        let mut keys = vec![("F1", "Help", Action::Help)];
        keys.extend(commands.map(|&(key, label, command)| (key, label, Action::Do(command))));
        if !matches!(self.table.phase(), Phase::Review | Phase::Quiz) {
            keys.extend([
                ("^R", "Restart", Action::Do(Command::Restart)),
                ("^N", "Menu", Action::Menu),
                ("^F", "Flip", Action::Do(Command::Flip)),
                ("^K", "Colours", Action::Colours),
                ("^U", "Shuffle", Action::Do(Command::Shuffle)),
                ("^G", "Resign", Action::Do(Command::Resign)),
            ]);
        }
        let is_busy = !self.typed.is_empty() || self.table.is_busy();
        keys.push(("Esc", if is_busy { "Cancel" } else { "Leave " }, Action::Escape));
        page.key_line(&Vec::from_iter(
            keys.into_iter().map(|(key, label, action)| (key, label, Some(action))),
        ));
    }
}
