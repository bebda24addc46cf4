//! Othello PGN.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<othello::Board>(b"[Round \"1\"]\n", data);
});
