//! OBF. After a sound line, every other one goes to its parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let opening = format!("{};\n", othello::Board::default());
    fuzz::records::<othello::Board>(opening.as_bytes(), data);
});
