//! PlayOK's gomoku, after the tag that marks it.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<gomoku::Board>(b"[GameType \"61,15\"]\n", data);
});
