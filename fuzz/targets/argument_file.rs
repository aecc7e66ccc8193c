//! Any text splits, and the words, quoted again, split into themselves.
#![no_main]

#[allow(dead_code, reason = "only the splitting is fuzzed")]
#[path = "../../crates/launcher/argument_file.rs"]
mod argument_file;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let words = argument_file::split(text);
    let escape = |word: &str| word.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    let quoted: String = words.iter().map(|word| format!("\"{}\" ", escape(word))).collect();
    assert_eq!(argument_file::split(&quoted), words);
});
