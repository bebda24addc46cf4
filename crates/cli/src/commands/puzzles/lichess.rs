//! lichess's puzzles, as its CSV holds them. A row's first move is the opponent's.

use std::io::{Read, Take};

use anyhow::{Context, bail, ensure};
use coach::Puzzle;
use csv::{ByteRecord, Reader, ReaderBuilder};
use encoding_rs_io::DecodeReaderBytes;
use gameplay::text::quote;
use gameplay::{Kind, Setup};

use super::output::Output;
use super::{Puzzles, tell};

/// The columns that are read, each with its place in lichess's own file.
const COLUMNS: [(&str, usize); 5] =
    [("PuzzleId", 0), ("FEN", 1), ("Moves", 2), ("Rating", 3), ("Themes", 7)];
/// The ratings at which the difficulties 2 to 5 begin.
const BANDS: [f64; 4] = [1000.0, 1400.0, 1800.0, 2200.0];
const RATINGS: std::ops::Range<f64> = 100.0..5000.0;
const MOST_ROW_BYTES: u64 = 64 << 10;
const MOST_BAD_ROWS: usize = 100;

/// How a spreadsheet has saved the file.
pub(super) struct Layout {
    delimiter: u8,
    /// The rows above the first puzzle.
    skipped: usize,
    places: [Option<usize>; COLUMNS.len()],
}

pub(super) struct Rows {
    reader: Reader<Take<Box<dyn Read>>>,
    layout: Layout,
}

impl Layout {
    /// The layout of a file that begins so, if it has lichess's header or one of its rows.
    pub(super) fn of(head: &str) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let mut rows = reader(head.as_bytes(), delimiter).into_records().flatten().enumerate();
            rows.find_map(|(index, row)| {
                let named = |name: &str| {
                    row.iter().position(|it| it.replace([' ', '_'], "").eq_ignore_ascii_case(name))
                };
                if let places @ [_, Some(_), Some(_), ..] = COLUMNS.map(|(name, _)| named(name)) {
                    return Some(Self { delimiter, skipped: index + 1, places });
                }
                let is_fen = |text: &str| text.split_whitespace().next().is_some_and(is_placement);
                let places = COLUMNS.map(|(_, place)| Some(place));
                let is_row =
                    is_fen(row.get(1)?) && row.get(2)?.split_whitespace().all(is_coordinates);
                is_row.then_some(Self { delimiter, skipped: index, places })
            })
        })
    }
}

fn is_placement(text: &str) -> bool {
    text.split('/').count() == 8 && text.split('/').all(|rank| (1..=8).contains(&rank.len()))
}

fn is_coordinates(mv: &str) -> bool {
    matches!(mv.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..])
}

fn reader<R: Read>(input: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(input)
}

impl Rows {
    pub(super) fn new(stream: Box<dyn Read>, layout: Layout) -> Self {
        let decoded: Box<dyn Read> = Box::new(DecodeReaderBytes::new(stream));
        Self { reader: reader(decoded.take(0), layout.delimiter), layout }
    }

    /// Reads only as far as puzzles are wanted. Returns the number of bad rows, each of them reported.
    pub(super) fn import(
        mut self,
        name: &str,
        args: &Puzzles,
        output: &mut Output<'_>,
    ) -> anyhow::Result<usize> {
        let kind = args.game.kind;
        ensure!(kind.is_called("chess"), "{name}: these are chess puzzles; use: puzzles chess");
        let (mut row, mut rows, mut bad) = (ByteRecord::new(), 0, 0);
        while output.room() > 0 {
            self.reader.get_mut().set_limit(MOST_ROW_BYTES);
            let has_row = self.reader.read_byte_record(&mut row).context(name.to_owned())?;
            let line = row.position().map_or(0, csv::Position::line);
            if self.reader.get_ref().limit() == 0 {
                bail!("{name}, line {line}: the row is longer than the limit of 64 KiB");
            } else if !has_row {
                break;
            }
            rows += 1;
            let cell = |place: Option<usize>| place.and_then(|it| row.get(it)).unwrap_or_default();
            let cells = self.layout.places.map(|it| String::from_utf8_lossy(cell(it).trim_ascii()));
            // Files that were joined repeat their header.
            let is_blank = cells.iter().all(|it| it.is_empty()) || cells[1] == COLUMNS[1].0;
            if rows <= self.layout.skipped || is_blank {
                continue;
            }
            match puzzle(kind, cells.each_ref().map(AsRef::as_ref), args) {
                Ok(Some(puzzle)) => drop(output.take(puzzle)?),
                Ok(None) => {}
                Err(cause) => {
                    tell(&format!("error: {name}, line {line}: {cause}"));
                    bad += 1;
                    ensure!(bad < MOST_BAD_ROWS, "{name}: stopped after {bad} bad rows");
                }
            }
        }
        output.explain_lack(&format!("read all of {name}"));
        Ok(bad)
    }
}

/// A row's puzzle, if it is wanted. Its moves are read only then.
fn puzzle(
    kind: Kind,
    [id, fen, moves, rating, themes]: [&str; COLUMNS.len()],
    args: &Puzzles,
) -> anyhow::Result<Option<Puzzle>> {
    let moves = Vec::from_iter(moves.split_whitespace());
    let mut about = Puzzle {
        motifs: themes.split_whitespace().map(quote).collect(),
        difficulty: difficulty(rating, moves.len() / 2)?,
        source: format!("lichess {}", quote(id)).trim_end().to_owned(),
        ..Puzzle::default()
    };
    if !args.wants(&about) {
        return Ok(None);
    }
    let mut game = kind.open(&Setup { position: Some(fen.to_owned()), ..Setup::default() })?;
    ensure!(
        !moves.is_empty() && moves.len() % 2 == 0,
        "the moves must begin with the opponent's and end with the solver's, but there are {}",
        moves.len()
    );
    game.play_list(&moves.join(" "))?;
    about.solution = game.history().skip(1).map(|played| played.text).collect();
    let start = &*game.rewound(1);
    let Puzzle { mut motifs, difficulty, source, solution, .. } = about;
    if motifs.is_empty() {
        motifs.extend(start.motifs(&solution).iter().map(|it| it.kind.name().to_owned()));
    }
    Ok(Some(Puzzle { motifs, difficulty, source, ..Puzzle::new(start, solution) }))
}

/// By the rating, or without one by the number of the solver's moves.
fn difficulty(rating: &str, moves: usize) -> anyhow::Result<u8> {
    if rating.is_empty() {
        return Ok(moves.clamp(1, Puzzle::HARDEST.into()) as u8);
    }
    // Only one reading of a spreadsheet's `1,705`, `1.705` or `1705,0` is a rating.
    let digits = rating.replace(|it: char| it.is_whitespace() || ",.'’".contains(it), "");
    let mut readings = [rating.replace(',', "."), digits].into_iter().flat_map(|it| it.parse());
    let number = readings.find(|number: &f64| RATINGS.contains(number));
    let number = number.with_context(|| format!("'{}' is no rating", quote(rating)))?;
    Ok(1 + BANDS.iter().filter(|&&band| number >= band).count() as u8)
}
