//! Opening statistics and a small editor, over a file that is not quite sound.

use std::error::Error;

use chess::record::{PGN, Reader, Record};
use chess::{BLACK, Outcome};

const FILE: &str = r#"
[White "Ann"] [WhiteElo "2300"] [Result "1-0"]
1. e4 {[%clk 0:04:58]} c5 (1... e5 2. Ke3) (1... e6) 1-0

[White "Bo"] [WhiteElo "1400"] [Result "0-1"]
1. d4 Kxe1 0-1
"#;

#[test]
fn the_tags_are_read_and_the_moves_skipped() -> Result<(), Box<dyn Error>> {
    let mut players = Vec::new();
    for game in Reader::new(FILE.as_bytes()).tags_only() {
        players.extend(game?.tag("White").map(String::from));
    }
    assert_eq!(players, ["Ann", "Bo"]);

    let is_strong =
        |game: &Record| game.tag("WhiteElo").and_then(|it| it.parse().ok()) >= Some(2000);
    let strong: Result<Vec<_>, _> =
        Reader::new(FILE.as_bytes()).filter_by_tags(is_strong).collect();
    assert!(strong?.iter().flat_map(Record::move_texts).eq(["e4", "c5"]));
    Ok(())
}

#[test]
fn a_game_outlives_a_bad_variation_and_is_edited() -> Result<(), Box<dyn Error>> {
    let mut game: Record = FILE.parse()?;
    let lost = game.lost_variations().map(|error| (error.line(), error.move_text()));
    assert!(lost.eq([(Some(3), Some("Ke3"))]));

    game.set_tag("Result", "0-1");
    let first = game.root().next().ok_or("no moves")?.id();
    game.node_mut(first).ok_or("no such move")?.set_comment("Not [%clk 0:00:01].");

    let saved: Record = game.to_text(PGN)?.parse()?;
    let first = saved.root().next().ok_or("no moves")?;
    assert_eq!(saved.outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(first.comment(), Some("Not [%clk 0:00:01]."));
    assert_eq!(
        (first.clock().map(|left| left.as_secs()), first.children().count()),
        (Some(298), 2)
    );
    Ok(())
}
