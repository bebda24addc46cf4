//! What the targets check: no input panics, and what is written is read back.

use board_core::record::{Format, Reader, Record, RecordErrorKind, Recordable};
use board_core::{Game, Position};

/// Reads `data` after an opening that selects a parser, and writes each game in every format.
pub fn records<P: Recordable>(opening: &[u8], data: &[u8]) {
    let file = [opening, data].concat();
    for record in Reader::<P, _>::new(file.as_slice()) {
        match record {
            Ok(record) => Format::all().for_each(|format| round_trip(&record, format)),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

fn round_trip<P: Recordable>(record: &Record<P>, format: Format<P>) {
    let text = match record.to_text(format) {
        Ok(text) => text,
        Err(error) if error.kind() == RecordErrorKind::Limit => return,
        Err(error) => return assert_ne!(format, Format::standard(), "{error}"),
    };
    // Twice, to show that the end of one game and the start of the next are found.
    let file = text.repeat(2);
    let read: Result<Vec<Record<P>>, _> = Reader::new(file.as_bytes()).collect();
    let read = read.unwrap_or_else(|error| panic!("{error} in {text:?}"));
    assert_eq!(read.len(), 2, "{text:?}");
    for again in read {
        assert_eq!(again.start(), record.start(), "{text:?}");
        assert_eq!(played(&again), played(record), "{text:?}");
        // Taking out a command may join its neighbours into another. PGN reads ❴❵ as braces,
        // and has no place for SGF's unknown properties.
        let is_complete = format == Format::standard() || ["ggf", "sgf"].contains(&format.name());
        if is_complete && again != *record {
            let shown = format!("{record:?}");
            let is_excused = ["[%", "❴", "❵"].iter().any(|it| shown.contains(it))
                || format.name() == "pgn" && shown.contains("Verbatim");
            assert!(is_excused, "{text:?}\n{shown}\n{again:?}");
        }
    }
}

/// The main line without its passes, the last of which a transcript can't show.
fn played<P: Recordable>(record: &Record<P>) -> Vec<String> {
    record.move_texts().filter(|text| text != "pass").collect()
}

/// Reads the first line as a position, and the others as moves and as lists of moves.
pub fn text<P: Position>(rules: P::Rules, text: &str) {
    let mut lines = text.lines();
    let start = P::parse(lines.next().unwrap_or_default(), rules).unwrap_or(P::start(rules));
    assert_eq!(P::parse(&start.to_string(), start.rules()), Ok(start));
    let mut game = Game::from_position(start);
    for line in lines {
        let position = *game.position();
        if let Ok(mv) = position.parse_move(line) {
            assert!(position.legal_moves().any(|legal| legal == mv), "{line:?} in {position}");
            assert_eq!(position.parse_move(&position.move_text(mv)), Ok(mv));
        }
        if game.play_on_text(line).is_err() {
            assert_eq!(*game.position(), position);
        }
    }
}
