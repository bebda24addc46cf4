//! PDN.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<checkers::Board>(b"[GameType \"21\"]\n", data);
});
