//! Any text is a link or is refused, and a link that opens is written as one that opens the same.
#![no_main]

use sudoku_formats::Link;

fn check(text: &str) {
    if let Ok(Some(link)) = Link::parse(text) {
        assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text);
    // With the right checksum, so that mutations get past it.
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    check(&format!("p={text}.{:04x}", (hash >> 16) ^ (hash & 0xffff)));
});
