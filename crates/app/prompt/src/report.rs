//! What many games add up to: what recurs in a file, and the player's progress.

use std::time::Duration;

use coach::{Report, Reviewed, Standing};
use gameplay::Charset;
use runtime::{Catalog, Reviews, Runtime};

use crate::review::progress_bar;
use crate::status::{LINE_WIDTH, wrap};

/// How often the progress bar moves.
const TICK: Duration = Duration::from_millis(100);

/// Hands over each of so many games as it is reviewed, with a progress bar if standard error is a
/// terminal.
pub fn follow_reviews(reviews: &mut Reviews, total: usize, on_game: &mut dyn FnMut(Reviewed)) {
    let (bar, mut done) = (progress_bar(), 0);
    while let Some(percent) = reviews.percent() {
        bar.set_message(format!("{done} of {total} games"));
        bar.set_position(percent.into());
        for game in reviews.take(TICK) {
            bar.suspend(|| on_game(game));
            done += 1;
        }
    }
    bar.finish_and_clear();
}

/// Reviews a list's games, and says what recurs.
pub(crate) fn review_list(
    runtime: &mut Runtime,
    catalog: &Catalog,
    name: &str,
) -> Result<String, String> {
    runtime.review_list(catalog, Some(name).filter(|name| !name.is_empty()))?;
    let bar = progress_bar();
    while let Some(percent) = runtime.report()?.percent() {
        bar.set_position(percent.into());
        runtime.await_report(TICK);
    }
    bar.finish_and_clear();
    Ok(describe_report(runtime.report()?.report()))
}

/// What recurs, with an example of each.
pub fn describe_report(report: &Report) -> String {
    let mut lines = vec![wrap(&report.overview)];
    for section in &report.sections {
        lines.push(format!("\n{}", section.title));
        for finding in &section.findings {
            lines.push(indented(&format!("{}: {}", finding.name, finding.figures), 2));
            lines.extend(finding.example.iter().map(|it| indented(&it.describe(), 6)));
        }
    }
    lines.join("\n")
}

/// The player's results, accuracy and puzzles in one game.
pub fn describe_progress(standing: &Standing, charset: Charset) -> String {
    let lines = standing.lines(LINE_WIDTH, charset).into_iter().map(|line| wrap(&line));
    format!("{}\n{}", standing.kind.info().title, Vec::from_iter(lines).join("\n"))
}

fn indented(text: &str, margin: usize) -> String {
    let margin = " ".repeat(margin);
    let options =
        textwrap::Options::new(LINE_WIDTH).initial_indent(&margin).subsequent_indent(&margin);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}
