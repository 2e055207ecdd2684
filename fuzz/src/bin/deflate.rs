#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| fractal_export_fuzz::deflate(input));
