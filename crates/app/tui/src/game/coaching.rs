//! The coach's parts of the panel: the evaluation bar, and the review's graph and tallies.

use coach::{Label, Review, chart};
use controller::view::Bar;
use controller::{Command, View};
use gameplay::Player;
use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::page::{Click, Page, below, indent, row_of, wrap};

/// The bar, three lines and a rule.
pub(super) const BAR_ROWS: u16 = 5;
const GRAPH_ROWS: u16 = 4;
/// The graph, its marks, and a row for each side.
pub(super) const REVIEW_ROWS: u16 = GRAPH_ROWS + 3;
const RECORDED_GRAPH_ROWS: u16 = 3;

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
        let fitting = wrap(&line.moves, room.width).into_iter().next();
        page.write(room, Span::styled(fitting.unwrap_or_default(), look.text()));
        if view.tree_revision.is_some() {
            page.on_click(row, Click::Do(Command::Line(line.moves.clone())));
        }
    }
}

pub(crate) fn draw_gauge(page: &mut Page<'_>, row: Rect, percent: f64) {
    let (look, filled) = (page.look, (f64::from(row.width) * percent / 100.0).round() as u16);
    page.fill(row, look.charset().pick('░', '.'), look.faint());
    page.fill(Rect { width: filled, ..row }, look.charset().pick('█', '#'), look.text());
}

/// Draws the graph of a record's own evaluations, if it has them, and returns the room that is left.
pub(super) fn draw_recorded(page: &mut Page<'_>, area: Rect, view: &View) -> Rect {
    let Some(percents) =
        view.recorded_graph.as_ref().filter(|_| area.height > 2 * RECORDED_GRAPH_ROWS)
    else {
        return area;
    };
    draw_graph(page, Rect { height: RECORDED_GRAPH_ROWS, ..area }, percents, view.ply);
    below(area, RECORDED_GRAPH_ROWS)
}

/// The positions of each column: several, or one that it shares with the column before.
fn columns(width: u16, count: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = move |column| chart::index_at(column, width.into(), count);
    (0..width.into())
        .map(move |it: usize| (it.checked_sub(1).map_or(0, |it| last(it) + 1), last(it)))
}

fn draw_graph(page: &mut Page<'_>, area: Rect, percents: &[f64], ply: usize) {
    let look = page.look;
    let bars = chart::bars(percents, area.width.into(), area.height.into(), look.charset());
    page.tint(area, look.card());
    page.write_lines(area, &bars, look.faint());
    for (place, (first, last)) in area.columns().zip(columns(area.width, percents.len())) {
        if (first.min(last)..=last).contains(&ply) {
            page.tint(place, look.accent().patch(look.raised()));
        }
        page.on_click(place, Click::Do(Command::GoTo(last)));
    }
}

/// Names the reviewed game, over the rule on this row.
pub(super) fn draw_caption(page: &mut Page<'_>, row: Rect, view: &View) {
    let caption = view.review.as_ref().map_or("", |review| &review.caption);
    if let Some(line) = wrap(caption, row.width).first().filter(|line| !line.is_empty()) {
        page.write(row, Span::styled(format!("{} ", line.trim_end_matches(',')), page.look.text()));
    }
}

pub(super) fn draw_review(page: &mut Page<'_>, area: Rect, view: &View, review: &Review) {
    let (look, Some(summary)) = (page.look, &view.review) else { return };
    draw_graph(
        page,
        Rect { height: GRAPH_ROWS.min(area.height), ..area },
        &summary.graph,
        view.ply,
    );
    let marks = row_of(area, GRAPH_ROWS).columns();
    for (mark, (first, last)) in marks.zip(columns(area.width, summary.graph.len())) {
        let worst =
            (first..=last).filter_map(|it| review.moves.get(it.checked_sub(1)?)?.label()).max();
        let symbol = worst.map_or(' ', |_| look.charset().pick('▲', '^'));
        page.fill(mark, symbol, look.marked(worst));
    }
    for (row, player) in below(area, GRAPH_ROWS + 1).rows().zip(Player::ALL) {
        let accuracy = review.accuracy(player).map(|it| format!("{it:.0}%")).unwrap_or_default();
        let side = format!("{:5} {accuracy:>4}", view.players[player.index()].name);
        let is_kept_to = summary.side == Some(player.index());
        let style = if summary.side.is_none() || is_kept_to { look.strong() } else { look.faint() };
        page.write(row, Span::styled(side, style));
        let choice = if is_kept_to { "both" } else { view.players[player.index()].name };
        page.on_click(row, Click::Do(Command::Side(choice.to_owned())));
        let tally = |label: Label| {
            let text = format!("{:>3}{}", review.count(player, label), label.symbol());
            Span::styled(text, look.marked(Some(label)))
        };
        page.write_right(row, Vec::from(Label::ALL.map(tally)));
    }
}
