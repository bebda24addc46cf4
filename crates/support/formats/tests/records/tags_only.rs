//! Skipping the moves finds the same games as reading them.

use chess::record::Reader;

#[test]
fn games_end_where_they_do_when_their_moves_are_read() {
    let games = [
        "1. e4 e5 1-0\n\n",
        "1. e4\ne5 2. Nf3 {a\n[%clk 0:01:00]} Nc6\n0-1\n",
        "1. e4 { It ended 1-0\n\n[Event \"Quoted\"]\n[Round \"0\"]\n} *\n\n",
        "1. e4 1-0",
        "1. e4 1/2-1/2 ",
        "1. e4 e5\n\n",
        "1. e4 (1. d4 1-0\n) e5 0-1\n\n",
        "1. e4 ; 1-0\n\n",
        "1. e4\n% 1-0\n\n",
        "1. e4 1-0\n1. d4 0-1\n\n",
        "1. e4 1-0 {After.}\n\n1. d4 0-1\n\n",
        "1. e4 {Never closed 1-0\n\n",
        "\n",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let file = String::from_iter((0..600).map(|round| {
        let moves = games[rng.usize(..games.len())];
        format!("[Event \"E\"]\n[Round \"{round}\"]\n[Site \"a \"b\" c\"]\n\n{moves}")
    }));
    let summary = |reader: Reader<&[u8]>| {
        Vec::from_iter(reader.map(|game| match game {
            Ok(game) => Ok((format!("{:?}", Vec::from_iter(game.tags())), game.stated_outcome())),
            Err(error) => Err(error.to_string()),
        }))
    };
    let whole = summary(Reader::new(file.as_bytes()));
    let skipped = summary(Reader::new(file.as_bytes()).tags_only());
    whole.iter().zip(&skipped).for_each(|(whole, skipped)| assert_eq!(whole, skipped));
    assert!(whole.len() == skipped.len() && whole.len() > 600);
}

#[test]
fn a_bad_move_is_noticed_only_in_a_game_that_is_wanted() {
    let file = "[A \"1\"]\n1. e5 *\n\n[A \"2\"]\n1. e4 *\n\n[A \"3\"]\n1. d5 *\n\n1. e4 e4\n";
    assert_eq!(Reader::new(file.as_bytes()).tags_only().flatten().count(), 4);
    let wanted = Reader::new(file.as_bytes()).filter_by_tags(|game| game.tag("A") > Some("1"));
    let plies = wanted.map(|it| it.map(|game| game.main_line().count()).map_err(|it| it.line()));
    assert!(plies.eq([Ok(1), Err(Some(8))]));
}

#[test]
fn a_binary_database_is_filtered_too() {
    let mut file = vec![20, 24, 1, 1, 3, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0];
    for (discs, first_move) in [(10, 11), (40, 56)] {
        file.extend([0, 0, 0, 0, 0, 0, discs, discs, first_move].into_iter().chain([0; 59]));
    }
    let reader = othello::record::Reader::new(file.as_slice());
    let mut wanted = reader.filter_by_tags(|game| game.tag("Result") == Some("40-24"));
    assert!(wanted.next().unwrap().unwrap().move_texts().eq(["f5"]));
    let missing = wanted.next().unwrap().unwrap_err();
    assert_eq!(missing.to_string(), "game 3: the file ends, 1 games too early");
}
