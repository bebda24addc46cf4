//! The coach's findings, in words and as a graph.

use coach::{Coach, Review, ReviewLimits, chart};
use controller::View;
use gameplay::{AnyGame, AnyRecord, Charset, Departure, Player, Row, StopHandle};
use indicatif::{ProgressBar, ProgressStyle};

use crate::status::{describe_opening, wrap};

const GRAPH_COLUMNS: usize = 70;

/// Reviews a game, with a progress bar if standard error is a terminal.
pub fn review_with_progress(
    coach: &mut Coach,
    record: &dyn AnyRecord,
    limits: ReviewLimits,
) -> Option<Review> {
    let bar = progress_bar();
    let review =
        coach.review(record, limits, &StopHandle::new(), &mut |it| bar.set_position(it.into()));
    bar.finish_and_clear();
    review
}

pub(crate) fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}% {msg}");
    ProgressBar::new(100).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

/// The players, the graph, the opening, the marked moves of one side or both with their better
/// lines, and each side's accuracy.
pub fn describe_review(
    record: &dyn AnyRecord,
    review: &Review,
    only: Option<Player>,
    departure: Option<&Departure>,
    charset: Charset,
) -> String {
    let game = &*record.game_at(record.root());
    let mut next = game.first_number();
    let numbers = Vec::from_iter(review.moves.iter().map(|judged| {
        let number = next.get();
        next = next.after(&judged.played);
        number
    }));
    let mut parts = vec![graph(game, review, numbers.last().map_or(next.get(), |&it| it), charset)];
    parts.insert(0, wrap(&Row::of(record).caption()));
    parts.extend(record.opening().map(describe_opening));
    parts.extend(departure.map(|it| wrap(&it.text)));
    let mistakes = review.mistakes().filter(|it| only.is_none_or(|side| side == it.1.played.mover));
    let mistakes = mistakes.map(|(ply, judged)| {
        let (number, side) = (numbers[ply], game.side_name(judged.played.mover));
        let details = judged.account().unwrap_or_default();
        let details = textwrap::indent(&textwrap::fill(&details, 73), "     ");
        format!("{number:>3}. {side} played {}\n{details}", judged.marked())
    });
    parts.push(Vec::from_iter(mistakes).join("\n"));
    let summaries =
        Player::ALL.map(|it| format!("{}: {}.", game.side_name(it), review.summary(it)));
    parts.push(wrap(&summaries.join("\n")));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// Each side's chances, and the best lines with the first player's lead.
pub(crate) fn describe_bar(view: &View) -> String {
    let bar = view.bar.clone().unwrap_or_default();
    let shares = [0, 1].map(|side| format!("{} {}", view.players[side].name, bar.shares[side]));
    let lines = bar.lines.iter().map(|it| format!("\n{:>7}  {}", it.lead, it.moves));
    format!("Chances: {}{}", shares.join(", "), String::from_iter(lines))
}

fn graph(game: &dyn AnyGame, review: &Review, last: usize, charset: Charset) -> String {
    let plot =
        chart::plot(&review.percents(), GRAPH_COLUMNS, ["", &format!("move {last}")], charset);
    format!("{}'s chances\n{}", game.side_name(Player::First), plot.join("\n"))
}
