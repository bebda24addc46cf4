//! Position and move text. The first byte picks the game and the variant.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((game, data)) = data.split_first() else { return };
    let text = String::from_utf8_lossy(data);
    let renju = gomoku::Rules::new(gomoku::Variant::Renju, 15).expect("the usual size");
    match game % 8 {
        0 => fuzz::text::<othello::Board>(Default::default(), &text),
        1 => fuzz::text::<gomoku::Board>(Default::default(), &text),
        2 => fuzz::text::<ttt::Board>(Default::default(), &text),
        3 => fuzz::text::<checkers::Board>(Default::default(), &text),
        4 => fuzz::text::<chess::Board>(Default::default(), &text),
        5 => fuzz::text::<gomoku::Board>(renju, &text),
        6 => fuzz::text::<checkers::Board>(checkers::Rules::new(checkers::Variant::Damisah), &text),
        _ => fuzz::text::<chess::Board>(chess::Rules::new(chess::Variant::Chess960), &text),
    }
});
