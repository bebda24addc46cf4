//! WTHOR, after the date that opens its header.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<othello::Board>(&[20, 25, 1, 1], data);
});
