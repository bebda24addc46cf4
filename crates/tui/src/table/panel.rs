//! The game's screen: beside the board, the players, the moves, the state and the prompt.

use std::time::Instant;

use gameplay::units::clock_face;
use gameplay::view::PieceView;
use gameplay::{AnyGame, Player};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;

use super::{Message, Offer, Opponent, Table, move_list};
use crate::action::Action;
use crate::board::Scene;
use crate::layout::board_and_panel;
use crate::page::{Click, Page, below, indent, row_of, wrap};

/// Kept free for the state and a message, so that the panel doesn't jump when one comes.
const NOTICE_ROWS: usize = 3;
/// The title, both players and the rules between them.
const FIXED_ROWS: u16 = 9;

impl Table {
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
        let (look, game) = (page.look, self.game_on_show());
        let notices = self.notices(page, panel.width);
        let notice_rows = (notices.len().max(NOTICE_ROWS) as u16).min(panel.height - 1);
        let upper = Rect { height: panel.height - notice_rows - 1, ..panel };
        let list_rows = upper.height.saturating_sub(FIXED_ROWS);
        let near = if self.flipped { Player::Second } else { Player::First };

        self.draw_title(page, upper);
        self.draw_player(page, below(upper, 2), !near, &*game, scene);
        page.rule(row_of(upper, 4));
        let list = Rect { height: list_rows, ..below(upper, 5) };
        move_list::draw(page, list, self.game(), game.plies());
        page.rule(row_of(upper, 5 + list_rows));
        self.draw_player(page, below(upper, 6 + list_rows), near, &*game, scene);

        let prompt = row_of(panel, panel.height - 1);
        let lower = Rect { height: notice_rows, ..below(panel, upper.height) };
        for (row, (line, style)) in lower.rows().zip(notices) {
            page.write(row, Span::styled(line, style));
        }
        if let Some(offer) = &self.offer {
            return self.draw_offer(page, below(lower, notice_rows - 1), offer, scene);
        }
        page.tint(prompt, look.card());
        let mark = page.write(prompt, Span::styled(" > ", look.accent()));
        let may_type = self.session.is_persons_turn() && self.session.ending().is_none();
        let placeholder = if may_type { "click or type a move" } else { "" };
        page.field(indent(prompt, mark.width), &self.typed, placeholder);
    }

    fn draw_title(&self, page: &mut Page<'_>, area: Rect) {
        let (look, title) = (page.look, self.game().title());
        let name = self.game().info().title;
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
        let is_to_move = game.turn() == player && self.session.ending().is_none();
        let style = if is_to_move { look.accent() } else { look.strong() };
        if let Some(piece) = self.emblems[player.index()] {
            page.write(area, scene.chip(page, &[piece]));
        }
        let (first, second) = (indent(row_of(area, 0), 4), indent(row_of(area, 1), 4));
        page.write(first, Span::styled(game.side_name(player), style));
        let seat = self.session.seat(player);
        let is_only_person = seat.is_human() && !self.session.seat(!player).is_human();
        let label = if is_only_person { "you".to_owned() } else { seat.label() };
        page.write(second, Span::styled(label, look.faint()));
        if let Some(tally) = game.tally() {
            page.write_right(first, Span::styled(format!("{} ", tally[player.index()]), style));
        } else {
            let won = Vec::from_iter(game.captured().into_iter().filter(|it| it.owner != player));
            page.write_right(first, scene.chip(page, &won));
        }
        if let Some(clocks) = self.session.clocks() {
            let face = format!(" {} ", clock_face(clocks.remaining(player, Instant::now())));
            let runs = clocks.running() == Some(player);
            let style = if runs { look.chosen() } else { look.text().patch(look.card()) };
            page.write_right(second, Span::styled(face, style));
        }
    }

    fn draw_offer(&self, page: &mut Page<'_>, area: Rect, offer: &Offer, scene: &Scene) {
        let Some(emblem) = self.emblems[self.game().turn().index()] else { return };
        let (look, width) = (page.look, area.width / 2);
        for (index, &(figure, _)) in offer.moves.iter().enumerate() {
            let (column, row) = (index as u16 % 2, index as u16 / 2);
            let place = Rect::new(area.x + column * width, area.y + row, width - 1, 1);
            let style = if index == offer.current { look.chosen() } else { look.text() };
            let name = Span::styled(format!(" {:9}", format!("{figure:?}")), style);
            page.write(place, vec![scene.chip(page, &[PieceView { figure, ..emblem }]), name]);
            page.on_click(place, Click::Piece(index));
        }
    }

    /// The state, the last message and any trouble with saving, as wrapped lines.
    fn notices(&self, page: &Page<'_>, width: u16) -> Vec<(String, Style)> {
        let look = page.look;
        let is_over = self.session.ending().is_some() && self.viewing.is_none();
        let state = (self.state(), if is_over { look.accent() } else { look.strong() });
        let message = self.message.as_ref().map(|message| match message {
            Message::Note(text) => (text.clone(), look.text()),
            Message::Warning(text) => (text.clone(), look.alert()),
        });
        let unsaved =
            self.file.warning().map(|it| (format!("Not saved: {}.", it.cause), look.alert()));
        let notices = [Some(state), message, unsaved].into_iter().flatten();
        let mut lines =
            Vec::from_iter(notices.flat_map(|(text, style)| {
                wrap(&text, width).into_iter().map(move |it| (it, style))
            }));
        // The pieces on offer take this row and the prompt's.
        lines.extend(self.offer.as_ref().map(|_| Default::default()));
        lines
    }

    fn state(&self) -> String {
        let game = self.game();
        let mover = game.side_name(game.turn());
        match (self.viewing, self.session.ending(), game.notice()) {
            (Some(plies), ..) => {
                format!("Looking back: move {plies} of {}. End returns.", game.plies())
            }
            (_, Some(ending), _) => ending.announce(game.info()),
            _ if matches!(self.opponent, Opponent::Absent) => format!("{mover} can't play."),
            _ if self.is_agents_turn() => format!("{mover} is thinking..."),
            _ if self.offer.is_some() => "Choose the piece.".to_owned(),
            _ if game.forced_pass().is_some() => format!("{mover} has no move. Enter passes."),
            (.., Some(notice)) => format!("{mover} to move: {notice}."),
            (.., None) => format!("{mover} to move."),
        }
    }

    fn draw_keys(&self, page: &mut Page<'_>) {
        let is_busy =
            !self.typed.is_empty() || !self.entry.cells().is_empty() || self.viewing.is_some();
        let keys = [
            ("F1", "Help", Action::Help),
            ("^Z", "Undo", Action::Undo),
            ("^Y", "Redo", Action::Redo),
            ("^T", "Hint", Action::Hint),
            ("^R", "Restart", Action::Restart),
            ("^N", "Menu", Action::Menu),
            ("^F", "Flip", Action::Flip),
            ("^K", "Colours", Action::Colours),
            ("^U", "Shuffle", Action::Shuffle),
            ("^G", "Resign", Action::Resign),
            ("Esc", if is_busy { "Cancel" } else { "Leave " }, Action::Escape),
        ];
        page.key_line(&keys.map(|(key, label, action)| (key, label, Some(action))));
    }
}
