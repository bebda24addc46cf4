//! SGF, in both of its games.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<gomoku::Board>(b"(;", data);
    fuzz::records::<ttt::Board>(b"(;", data);
});
