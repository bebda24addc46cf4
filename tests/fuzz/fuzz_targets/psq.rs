//! Piskvork files.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<gomoku::Board>(b"Piskvorky ", data);
});
