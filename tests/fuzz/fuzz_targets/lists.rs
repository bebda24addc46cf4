//! Transcripts, pos strings and lists of moves. The first byte picks the game.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((game, data)) = data.split_first() else { return };
    match game % 5 {
        0 => fuzz::records::<othello::Board>(b"", data),
        1 => fuzz::records::<gomoku::Board>(b"", data),
        2 => fuzz::records::<ttt::Board>(b"", data),
        3 => fuzz::records::<checkers::Board>(b"", data),
        _ => fuzz::records::<chess::Board>(b"", data),
    }
});
