//! The command line, as a shell hands it over.

/// The shell has replaced them already.
pub fn expand_wildcards(words: Vec<String>) -> Vec<String> {
    words
}

/// The word as it is typed at a shell, when it has characters that the shell would act on.
pub fn quote(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
