//! The coach's parts of the panel: the evaluation bar, and the review's graph and tallies.

use coach::{Label, Review};
use controller::view::Bar;
use controller::{Command, View};
use gameplay::Player;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, below, indent, row_of};

/// The bar, three lines and a rule.
pub(super) const BAR_ROWS: u16 = 5;
const GRAPH_ROWS: u16 = 4;
/// The graph, its marks, and a row for each side.
pub(super) const REVIEW_ROWS: u16 = GRAPH_ROWS + 3;

pub(super) fn draw_bar(page: &mut Page<'_>, area: Rect, view: &View, bar: &Bar) {
    let look = page.look;
    page.rule(row_of(area, BAR_ROWS - 1));
    let Some(chance) = bar.chance else { return };
    let share = format!("{} {:>4} ", view.players[0].name, bar.shares[0]);
    let label = page.write(row_of(area, 0), Span::styled(share, look.strong()));
    draw_gauge(page, indent(row_of(area, 0), label.width), chance);
    for (row, line) in below(area, 1).rows().zip(&bar.lines) {
        let lead = page.write(row, Span::styled(format!("{:>6} ", line.lead), look.faint()));
        let room = indent(row, lead.width);
        let fitting = crate::page::wrap(&line.moves, room.width).into_iter().next();
        page.write(room, Span::styled(fitting.unwrap_or_default(), look.text()));
        if view.tree_revision.is_some() {
            page.on_click(row, Click::Do(Command::Line(line.moves.clone())));
        }
    }
}

pub(super) fn draw_gauge(page: &mut Page<'_>, row: Rect, percent: f64) {
    let (look, filled) = (page.look, (f64::from(row.width) * percent / 100.0).round() as u16);
    page.fill(row, look.charset().pick('░', '.'), look.faint());
    page.fill(Rect { width: filled, ..row }, look.charset().pick('█', '#'), look.text());
}

pub(super) fn draw_review(page: &mut Page<'_>, area: Rect, view: &View, review: &Review) {
    let (look, width) = (page.look, usize::from(area.width));
    let graph = Rect { height: GRAPH_ROWS.min(area.height), ..area };
    page.tint(graph, look.card());
    page.write_lines(graph, &review.chart(width, GRAPH_ROWS.into(), look.charset()), look.faint());
    let mut first = 0;
    for (column, place) in graph.columns().enumerate() {
        let last = review.plies_at(column, width);
        // A column stands for several positions, or is one of several that stand for one.
        let shown = first.min(last)..=last;
        let worst =
            shown.clone().filter_map(|it| review.moves.get(it.checked_sub(1)?)?.label()).max();
        if let Some(mark) = row_of(area, GRAPH_ROWS).columns().nth(column).filter(|_| first <= last)
        {
            let symbol = worst.map_or(' ', |_| look.charset().pick('▲', '^'));
            page.fill(mark, symbol, look.marked(worst));
        }
        if shown.contains(&view.ply) {
            page.tint(place, look.accent().patch(look.raised()));
        }
        page.on_click(place, Click::Do(Command::GoTo(last)));
        first = last + 1;
    }
    for (row, player) in below(area, GRAPH_ROWS + 1).rows().zip(Player::ALL) {
        let accuracy = review.accuracy(player).map(|it| format!("{it:.0}%")).unwrap_or_default();
        let side = format!("{:5} {accuracy:>4}", view.players[player.index()].name);
        page.write(row, Span::styled(side, look.strong()));
        let tally = |label: Label| {
            let text = format!("{:>3}{}", review.count(player, label), label.symbol());
            Span::styled(text, look.marked(Some(label)))
        };
        page.write_right(row, Vec::from(Label::ALL.map(tally)));
    }
}
