//! A file of openings.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gameplay::{AnyGame, Kind, RecordInput, Setup, decode_text};

use super::setup_of;

/// How much is used of a file with an opening on each line: more than any match plays.
const HEAD_BYTES: usize = 32 << 20;
/// The lines by which such a file is told from one of records.
const TELLING_LINES: usize = 5;

pub(super) fn read(
    kind: Kind,
    setup: &Setup,
    path: &Path,
    encoding: Option<&str>,
    most: usize,
) -> Result<Vec<Setup>, String> {
    let (head, rest) = open(path).map_err(|error| error.to_string())?;
    let text = decode_text(&head, encoding).map_err(|error| error.to_string())?;
    let whole_lines = text.rfind('\n').filter(|_| head.len() == HEAD_BYTES).unwrap_or(text.len());
    let lines = text[..whole_lines].lines().map(bare).zip(1..).filter(|it| !it.0.is_empty());
    // The reader of records would take short lines, one below another, for a single game.
    let mut telling = lines.clone().take(TELLING_LINES).map(|(line, _)| line);
    let is_by_line = !telling.clone().any(|line| line.starts_with(['[', '(', '{']))
        && telling.any(|line| read_line(kind, setup, line).is_ok());
    let starts: Result<Vec<_>, String> = if is_by_line {
        let start = |(line, number): (&str, usize)| {
            let start = read_line(kind, setup, line).and_then(|game| setup_of(&*game));
            start.map_err(|error| format!("line {number}: {error}"))
        };
        lines.take(most).map(start).collect()
    } else {
        let input = RecordInput::Stream(Box::new(head.as_slice().chain(rest)));
        let records =
            kind.records().read(input, &setup.rules, encoding).map_err(|it| it.to_string())?;
        let starts = records.take(most).zip(1..).map(|(record, number)| {
            let game = record.map_err(|error| error.to_string())?.to_game();
            let start = game.map_err(|error| error.to_string()).and_then(|game| setup_of(&*game));
            start.map_err(|error| format!("game {number}: {error}"))
        });
        starts.collect()
    };
    Some(starts?).filter(|it| !it.is_empty()).ok_or_else(|| "there is no opening in it".to_owned())
}

fn open(path: &Path) -> io::Result<(Vec<u8>, File)> {
    let (mut head, mut file) = (Vec::new(), File::open(path)?);
    file.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    Ok((head, file))
}

/// A line without a comment, or what an editor or a spreadsheet puts around it.
fn bare(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a},;".contains(c));
    let line = line.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(line);
    let is_comment = ["#", "%", "//"].iter().any(|mark| line.starts_with(mark));
    if is_comment { "" } else { line.split(" #").next().unwrap_or(line) }
}

fn read_line(kind: Kind, setup: &Setup, line: &str) -> Result<Box<dyn AnyGame>, String> {
    let position = Setup { position: Some(line.to_owned()), moves: None, ..setup.clone() };
    let moves = format!("{} {line}", setup.moves.as_deref().unwrap_or_default());
    kind.open(&position).or_else(|as_position| {
        kind.open(&Setup { moves: Some(moves), ..setup.clone() }).or_else(|as_moves| {
            let fault = || format!("as moves, {as_moves}; as a position, {as_position}");
            annotated(kind, setup, line).ok_or_else(fault)
        })
    })
}

/// A line with more on it, such as the operations of EPD, or a result.
fn annotated(kind: Kind, setup: &Setup, line: &str) -> Option<Box<dyn AnyGame>> {
    let input = RecordInput::Stream(Box::new(line.as_bytes()));
    let game = kind.records().read(input, &setup.rules, None).ok()?.next()?.ok()?.to_game().ok()?;
    let ignores_setup = game.plies() > 0 && (setup.position.is_some() || setup.moves.is_some());
    (!ignores_setup).then_some(game)
}
