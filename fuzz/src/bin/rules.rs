#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| fractal_export_fuzz::rules(input));
