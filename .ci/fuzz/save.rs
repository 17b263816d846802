#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| forewarned::fuzz::save(bytes));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    forewarned_fuzz::mutate(data, size, most, seed)
});
