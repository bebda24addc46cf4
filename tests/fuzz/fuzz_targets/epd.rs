//! EPD. After a sound line, every other one goes to its parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<chess::Board>(b"k7/8/8/8/8/8/8/K7 w - -\n", data);
});
