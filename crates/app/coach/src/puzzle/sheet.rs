//! Puzzles on paper.

use gameplay::diagram::{Diagram, escaped};
use gameplay::{Kind, SetupFailure};

use super::Puzzle;

const STYLE: &str = include_str!("sheet.css");

/// A page of HTML that needs no other file. It prints six diagrams to a sheet, and then the answers
/// on a sheet of their own.
///
/// # Errors
/// If a puzzle is not one of this game.
pub fn worksheet(kind: Kind, puzzles: &[Puzzle]) -> Result<String, SetupFailure> {
    let (mut figures, mut answers) = (String::new(), String::new());
    let games = puzzles.iter().map(|it| it.open(kind)).collect::<Result<Vec<_>, _>>()?;
    let titles = Vec::from_iter(games.iter().map(|game| game.title()));
    let shared = titles.first().filter(|first| titles.iter().all(|title| title == *first));
    for (index, (puzzle, game)) in puzzles.iter().zip(&games).enumerate() {
        let (number, game) = (index + 1, &**game);
        let diagram = Diagram { is_flipped: Puzzle::is_flipped(game), ..Diagram::of(game) };
        let rules = if shared.is_some() { String::new() } else { format!("{}, ", game.title()) };
        let about = escaped(&(rules + puzzle.difficulty_name()));
        figures += &format!(
            "<figure>\n<figcaption><b>{number}</b> {about}</figcaption>\n{diagram}\n</figure>\n"
        );
        let [line, notes] = [puzzle.numbered_solution(game), puzzle.notes()].map(|it| escaped(&it));
        answers += &format!("<li><b>{number}</b> <p>{line} <small>{notes}</small></p></li>\n");
    }
    let title = escaped(shared.map_or(kind.info().title, String::as_str));
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: puzzles</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{title}: puzzles</h1><span>Name</span></header>
<p>Each position has one good move. Write it on the line, with the play that follows.</p>
<main>
{figures}</main>
<section id="answers">
<h2>Answers</h2>
<ul>
{answers}</ul>
</section>
</body>
</html>
"#
    ))
}
