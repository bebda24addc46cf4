//! Othello's SGF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<othello::Board>(b"(;GM[2]", data);
});
