//! RenLib's libraries, after their signature.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    fuzz::records::<gomoku::Board>(b"\xffRenLib\xff", data);
});
