//! Any bytes are read or refused, and whatever is read survives being written.
#![no_main]

use sudoku_formats::{Format, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (index, record) in read(bytes).enumerate() {
        match record {
            Ok(record) if index == 0 => {
                assert!(record.solution.iter().all(|solution| record.puzzle().is_solved_by(solution)));
                let format = Format::ALL[bytes.len() % Format::ALL.len()];
                if let Ok(text) = format.write(&record) {
                    let again: Vec<_> =
                        read(text.as_bytes()).map(|again| again.map(|again| again.puzzle().clone())).collect();
                    assert_eq!(again, [Ok(record.puzzle().clone())], "{text}");
                }
            }
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
