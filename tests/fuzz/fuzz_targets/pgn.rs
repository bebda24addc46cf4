//! Chess PGN, and the encodings.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<chess::Board>(b"", data);
});
