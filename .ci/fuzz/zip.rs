#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| forewarned::fuzz::zip(bytes));
