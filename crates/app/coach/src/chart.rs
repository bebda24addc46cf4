//! Graphs of percentages: from a record, and in characters for every front end that draws with text.

use gameplay::{AnyRecord, Charset, Eval, Player};

use crate::{Review, Value, chance};

impl Review {
    /// The first player's chances in percent: at the start, then after each move.
    pub fn percents(&self) -> Vec<f64> {
        self.graph.iter().map(|chance| chance.percent(Player::First)).collect()
    }
}

/// As [`Review::percents`], from a record's own evaluations if most of its moves have one.
pub fn recorded(record: &dyn AnyRecord) -> Option<Vec<f64>> {
    let evals = Vec::from_iter(record.main_line().into_iter().map(|id| record.node(id).eval));
    if evals.iter().flatten().count() * 2 <= evals.len() {
        return None;
    }
    let end = record.game_at(record.last());
    let percent = |eval: &Eval| match (eval.score(), eval.mate()) {
        (Some(score), _) => {
            chance::share(Value::Estimate((score * 100.0) as i32), end.chance_scale())
        }
        (_, moves) => f64::from(50 + 50 * moves.unwrap_or(0).signum()),
    };
    let mut percents = vec![percent(evals.iter().flatten().next()?)];
    for (before, eval) in evals.iter().enumerate() {
        percents.push(eval.as_ref().map_or(percents[before], percent));
    }
    if let Some(value) = Value::of_ending(&*end) {
        percents[evals.len()] = crate::coach::chance(&*end, value).percent(Player::First);
    }
    Some(percents)
}

/// A bar for each value, stretched or squeezed to the width, in rows from the top.
pub fn bars(percents: &[f64], width: usize, height: usize, charset: Charset) -> Vec<String> {
    let fills = charset.pick(&[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][..], &[' ', '.', '#']);
    let steps = fills.len() - 1;
    let bar = |column| {
        let percent = percents[index_at(column, width, percents.len())];
        (percent / 100.0 * (height * steps) as f64).round() as usize
    };
    let row = |row: usize| {
        let fill = |column| fills[bar(column).saturating_sub(row * steps).min(steps)];
        (0..width).map(fill).collect()
    };
    (0..height).rev().map(row).collect()
}

/// Which of so many values a column of those bars shows.
pub fn index_at(column: usize, width: usize, count: usize) -> usize {
    ((column + 1) * count - 1) / width
}

/// Bars of at most this width beside a scale, with a label under each end.
pub fn plot(
    percents: &[f64],
    room: usize,
    [first, last]: [&str; 2],
    charset: Charset,
) -> Vec<String> {
    const ROWS: usize = 8;
    let width = room.min(percents.len() * (room / percents.len()).clamp(1, 4));
    let rows = bars(percents, width, ROWS, charset).into_iter().enumerate().map(|(row, bars)| {
        let scale = [(0, "100%"), (ROWS / 2, "50%"), (ROWS - 1, "0%")];
        let label = scale.iter().find(|(at, _)| *at == row).map_or("", |(_, label)| label);
        format!("{label:>5} {}{bars}", charset.pick('│', '|')).trim_end().to_owned()
    });
    let rest = width.saturating_sub(first.len());
    rows.chain([format!("       {first}{last:>rest$}").trim_end().to_owned()]).collect()
}
