//! Records in every game: what is written is read back, however it is then saved.

mod commands;

use std::time::Duration;

use board_core::record::{Format, NodeId, Reader, Record, RecordErrorKind, Writer};
use board_core::{Game, Outcome, Player};
use fastrand::Rng;
use gameplay::Playable;

use crate::support::{finished, on_random_games, rule_choices};

for_each_game!(
    the_standard_format_keeps_everything,
    every_format_keeps_the_game_or_refuses_it,
    a_game_survives_its_record,
    files_are_read_as_people_save_them,
    a_large_file_is_read_across_buffers,
    the_tags_are_read_without_the_moves,
    a_bad_move_in_a_variation_loses_only_that,
    the_result_tag_is_the_result,
    a_damaged_file_gives_sound_records_or_placed_errors,
);

/// Pieces of text that mean something to one format or another.
const AWKWARD: [&str; 26] = [
    "a",
    "Zoë",
    "名",
    " ",
    "\n",
    "\r\n",
    "\t",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ";",
    ":",
    "%",
    "$1",
    "1-0",
    "1.",
    "\n\n[Event \"x\"]\n",
    "(;GM[4]",
    "[%eval 0.5]",
    "[%emt 0:00:01]",
    "#",
];
const TAG_NAMES: [&str; 12] = [
    "Event",
    "Date",
    "Time",
    "Black",
    "White",
    "Site",
    "FirstSeat",
    "Save_Version",
    "B",
    "SZ",
    "id",
    "ECO",
];

fn awkward_text(rng: &mut Rng) -> String {
    (0..rng.usize(..6)).map(|_| AWKWARD[rng.usize(..AWKWARD.len())]).collect()
}

/// Part of a game, often from a set-up position, with random tags, variations and annotations.
fn annotated<P: Playable>(game: &Game<P>) -> Record<P> {
    let mut rng = Rng::with_seed(game.position().key());
    let first = if rng.bool() { 0 } else { rng.usize(..=game.moves().len()) };
    let start = game.positions()[first];
    let mut record = Record::new(P::parse(&start.to_string(), start.rules()).unwrap());
    let mut ids = vec![record.root().id()];
    for &mv in game.moves()[first..].iter().take(rng.usize(..100)) {
        ids.push(record.push(mv).unwrap().id());
    }
    for _ in 0..rng.usize(..12) {
        let id = ids[rng.usize(..ids.len())];
        if let Some(mv) = rng.choice(record.node(id).unwrap().position().legal_moves()) {
            ids.push(record.node_mut(id).unwrap().add_move(mv).unwrap().id());
        }
    }
    for _ in 0..rng.usize(..12) {
        annotate(&mut record, ids[rng.usize(..ids.len())], &mut rng);
        record.set_tag(TAG_NAMES[rng.usize(..TAG_NAMES.len())], &awkward_text(&mut rng));
    }
    let outcomes = [Outcome::Draw, Outcome::Win(Player::First), Outcome::Win(Player::Second)];
    record.set_outcome(outcomes.get(rng.usize(..5)).copied());
    record
}

fn annotate<P: Playable>(record: &mut Record<P>, id: NodeId, rng: &mut Rng) {
    let mut node = record.node_mut(id).unwrap();
    match rng.u8(..5) {
        0 => node.set_comment_before(&awkward_text(rng)),
        1 => node.set_nags(&[rng.u8(..8), rng.u8(..)][rng.usize(..2)..]),
        2 => node.set_clock(Some(Duration::from_millis(rng.u64(..10_000_000)))),
        _ => node.set_comment(&awkward_text(rng)),
    };
}

fn read_all<P: Playable>(file: &[u8]) -> Vec<Record<P>> {
    let records: Result<_, _> = Reader::new(file).collect();
    records.unwrap_or_else(|error| panic!("{error} in\n{}", String::from_utf8_lossy(file)))
}

/// The main line without its passes, the last of which a transcript can't show.
fn played<P: Playable>(record: &Record<P>) -> Vec<String> {
    record.move_texts().filter(|text| text != "pass").collect()
}

fn the_standard_format_keeps_everything<P: Playable>() {
    on_random_games::<P>(40, |game| {
        let record = annotated(game);
        for format in Format::all().filter(|&f| f == Format::standard() || f.name().ends_with("gf"))
        {
            let text = record.to_text(format).unwrap();
            let read = read_all::<P>(text.repeat(2).as_bytes());
            assert!(
                read == [record.clone(), record.clone()],
                "{text}\n{}",
                read[0].to_text(format).unwrap()
            );
            assert_eq!(read[0].end(), record.end());
        }
    });
}

fn every_format_keeps_the_game_or_refuses_it<P: Playable>() {
    on_random_games::<P>(20, |game| {
        let records = [Record::from(game), annotated(game), Record::new(*annotated(game).start())];
        for format in Format::<P>::all() {
            let mut writer = Writer::new(Vec::new(), format);
            let mut written = Vec::new();
            for record in &records {
                match writer.write(record) {
                    Ok(()) => written.push((*record.start(), played(record))),
                    Err(error) => assert_eq!(error.kind(), RecordErrorKind::Unsupported, "{error}"),
                }
            }
            let file = writer.into_inner();
            let read = read_all::<P>(&file);
            let read: Vec<_> =
                read.iter().map(|record| (*record.start(), played(record))).collect();
            assert_eq!(read, written, "{}", String::from_utf8_lossy(&file));
        }
    });
}

fn a_game_survives_its_record<P: Playable>() {
    on_random_games::<P>(8, |game| {
        let text = Record::from(game).to_text(Format::standard()).unwrap();
        let record: Record<P> = text.parse().unwrap();
        assert_eq!((&record.to_game().unwrap(), record.outcome()), (game, game.outcome()));
    });
}

/// For each format that can hold them, a file of two games or of two positions.
fn sample_files<P: Playable>() -> Vec<String> {
    let games = [1, 2].map(|seed| finished::<P>(&rule_choices::<P>()[0], seed));
    let mut whole = games.each_ref().map(Record::from);
    whole[0].set_player(Player::First, "Zoë");
    let bare = games.each_ref().map(|game| Record::new(game.positions()[2]));
    let write =
        |records: &[Record<P>], format| records.iter().map(|r| r.to_text(format).ok()).collect();
    let files = Format::all().filter(|format| format.is_writable());
    files.map(|format| Option::or(write(&whole, format), write(&bare, format)).unwrap()).collect()
}

fn files_are_read_as_people_save_them<P: Playable>() {
    for file in sample_files::<P>() {
        let marked = format!("\u{feff}{}", file.replace("\r\n", "\n").replace('\n', "\r\n"));
        let saved: [Vec<u8>; 9] = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            file.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            file.chars().map(|c| c as u8).collect(),
            file.replace('\n', "\r").into(),
            file.replace('\n', " \n\n").into(),
            file.replace("\n\n", "\n").trim_end().into(),
            format!("Club games, round 3 (2024)\n=====\n\n```\n{file}```\n\x1a").into(),
            marked.into(),
        ];
        let clean = read_all::<P>(file.as_bytes());
        assert_eq!(clean.len(), 2);
        for (way, bytes) in saved.iter().enumerate() {
            assert!(read_all::<P>(bytes) == clean, "way {way} of\n{file}");
        }
    }
}

fn a_large_file_is_read_across_buffers<P: Playable>() {
    for file in sample_files::<P>() {
        let (clean, copies) = (read_all::<P>(file.as_bytes()), 300_000 / file.len());
        let read = read_all::<P>(file.repeat(copies).as_bytes());
        assert!(read.iter().eq(clean.iter().cycle().take(2 * copies)), "{file}");
    }
}

fn the_tags_are_read_without_the_moves<P: Playable>() {
    let game = finished::<P>(&rule_choices::<P>()[0], 3);
    let mut files = sample_files::<P>();
    files.push(annotated(&game).to_text(Format::standard()).unwrap().repeat(2));
    for file in files {
        let whole = read_all::<P>(file.as_bytes());
        let reader = || Reader::<P, _>::new(file.as_bytes());
        let bare = Vec::from_iter(reader().tags_only().map(Result::unwrap));
        assert_eq!(bare.len(), whole.len(), "{file}");
        for (bare, whole) in bare.iter().zip(&whole) {
            assert!(bare.tags().eq(whole.tags()) && bare.root().next().is_none(), "{file}");
            assert_eq!(
                (bare.start(), bare.stated_outcome()),
                (whole.start(), whole.stated_outcome())
            );
        }
        let mut is_second = true;
        let second = reader().filter_by_tags(|_| {
            is_second = !is_second;
            is_second
        });
        assert!(second.map(Result::unwrap).eq([whole[1].clone()]), "{file}");
    }
}

fn a_bad_move_in_a_variation_loses_only_that<P: Playable>() {
    let mut record = Record::from(&finished::<P>(&rule_choices::<P>()[0], 1));
    let played = record.root().next().and_then(|node| node.ply()?.legal_move());
    let others = record.start().legal_moves().filter(|&mv| Some(mv) != played).take(2);
    let ids = Vec::from_iter(others.map(|mv| record.root_mut().add_move(mv).unwrap().id()));
    record.node_mut(ids[0]).unwrap().set_comment("HERE");
    let mut expected = record.clone();
    expected.delete(ids[0]);
    for format in Format::all() {
        let text = record.to_text(format).unwrap_or_default();
        let bad = text.replace("{HERE}", "z99").replace("C[HERE]", ";W[zz]");
        if bad != text {
            let read: Record<P> = bad.parse().unwrap();
            let kinds = Vec::from_iter(read.lost_variations().map(|error| error.kind()));
            assert!(read == expected && kinds == [RecordErrorKind::Move], "{bad}");
        }
    }
}

fn the_result_tag_is_the_result<P: Playable>() {
    let mut record = Record::<P>::default();
    for (value, outcome) in
        [("0-1", Some(Outcome::Win(Player::Second))), ("*", None), ("1/2-1/2", Some(Outcome::Draw))]
    {
        record.set_tag("result", value);
        let read: Record<P> = record.to_text(Format::standard()).unwrap().parse().unwrap();
        assert_eq!([record.outcome(), read.outcome()], [outcome; 2], "{value}");
        let mut copy = Record::<P>::default();
        read.tags().for_each(|(name, value)| copy.set_tag(name, value));
        assert_eq!(copy.outcome(), outcome, "{value}");
    }
    record.set_outcome(Some(Outcome::Win(Player::First)));
    assert_eq!(record.tag("Result"), Some("1-0"));
    record.remove_tag("Result");
    assert_eq!(record.outcome(), None);
}

fn a_damaged_file_gives_sound_records_or_placed_errors<P: Playable>() {
    let mut rng = Rng::with_seed(1);
    for file in sample_files::<P>() {
        for _ in 0..200 {
            let mut bytes = file.clone().into_bytes();
            let at = rng.usize(..bytes.len());
            bytes.splice(at..bytes.len().min(at + rng.usize(..20)), awkward_text(&mut rng).bytes());
            let mut reader = Reader::<P, _>::new(bytes.as_slice());
            while let Some(game) = reader.next() {
                match game {
                    Ok(record) => {
                        // Unknown properties have a place only in their own syntax.
                        let own = reader.format().filter(|it| ["ggf", "sgf"].contains(&it.name()));
                        let text = record.to_text(own.unwrap_or(Format::standard())).unwrap();
                        let damaged = String::from_utf8_lossy(&bytes);
                        assert!(read_all::<P>(text.as_bytes()) == [record], "{damaged}\n{text}");
                    }
                    Err(error) if error.kind() == RecordErrorKind::UnknownFormat => {}
                    Err(error) => assert!(error.game().and(error.line()).is_some(), "{error}"),
                }
            }
        }
    }
}
