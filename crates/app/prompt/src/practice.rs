//! Lessons and puzzles, in words.

use controller::view::Shape;
use controller::{Contents, PRACTICE_WORDS, PracticeView, Tone, View};
use gameplay::{AnyGame, Charset};

use crate::status::{describe, wrap};

/// What is new since the view that was printed last.
pub(crate) fn news(
    old: Option<&View>,
    (view, practice): (&View, &PracticeView),
    game: &dyn AnyGame,
    charset: Charset,
) -> Vec<String> {
    let before = old.and_then(|it| it.practice.as_ref());
    let has_moved =
        old.is_none_or(|it| (it.revision, it.is_flipped) != (view.revision, view.is_flipped));
    let feedback = practice.feedback.as_ref();
    let feedback = feedback.filter(|&it| before.and_then(|old| old.feedback.as_ref()) != Some(it));
    let mut lines = Vec::new();
    if let (Some(contents), true) = (&practice.contents, has_moved) {
        lines.extend(feedback.map(|it| wrap(&it.text)));
        lines.push(list(contents, charset));
        return lines;
    }
    let asks = |it: &PracticeView| (it.heading.clone(), it.place, it.text.clone());
    let is_new = before.map(asks) != Some(asks(practice));
    if before.is_none_or(|it| it.heading != practice.heading) {
        lines.push(format!("\n{}", wrap(&format!("{}. {}.", practice.heading, practice.detail))));
    }
    // A wrong move is taken back at once, so the board that was printed last stays true.
    if has_moved && feedback.is_none_or(|it| it.tone != Tone::Wrong) {
        lines.push(format!(
            "\n{}",
            describe(game, &game.board(), &view.status, [None; 2], view.is_flipped, charset)
        ));
    }
    if is_new {
        lines.push(wrap(&practice.text));
        lines.extend(marks(view));
    }
    lines.extend(feedback.map(|it| wrap(&it.text)));
    // After a list or a step that was only read, this may be the player's very first move.
    let is_first = old.is_none_or(|it| it.title != view.title)
        || before.is_none_or(|it| {
            it.contents.is_some()
                || (it.feedback.is_none() && it.buttons.iter().any(|it| it.is_primary))
        });
    let onward = practice.buttons.iter().find(|it| it.is_primary);
    match onward.filter(|_| is_new || feedback.is_some()) {
        _ if feedback.is_some_and(|it| it.tone == Tone::Wrong) => lines.push("Try again.".into()),
        Some(button) => lines.push(format!("Press Enter: {}.", button.label.to_lowercase())),
        None if is_new && is_first => {
            lines.push(wrap(&format!(
                "{} Or type hint, answer, next or help.",
                game.info().move_help
            )));
        }
        None => {}
    }
    lines
}

/// The rings and arrows, which a printed board can't show.
fn marks(view: &View) -> Option<String> {
    let names = |shape: &Shape| {
        Vec::from_iter(shape.cells.iter().map(|&cell| view.board.name_of(cell))).join(" to ")
    };
    let names = Vec::from_iter(view.shapes.iter().map(names));
    (!names.is_empty()).then(|| wrap(&format!("Marked: {}.", names.join(", "))))
}

fn list(contents: &Contents, charset: Charset) -> String {
    let offer = &contents.games[contents.game];
    let mut text = format!("\n{} lessons: {}\n", offer.title, offer.lessons);
    for (index, lesson) in contents.lessons.iter().enumerate() {
        let tick = if lesson.is_finished { charset.pick('✓', 'x') } else { ' ' };
        text += &format!("{tick} {:>2}  {}\n", index + 1, lesson.title);
    }
    let games = Vec::from_iter(contents.games.iter().map(|it| it.game)).join(", ");
    text + &wrap(&format!(
        "Type a number, or press Enter for lesson {}. Also: puzzles ({}), lessons GAME ({games}), \
         cancel.",
        contents.next + 1,
        offer.puzzles
    ))
}

pub(crate) fn help() -> String {
    PRACTICE_WORDS.map(|(word, purpose)| format!("\n  {word:<8} {purpose}")).concat()
}
