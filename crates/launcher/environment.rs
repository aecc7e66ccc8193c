//! The three environment variables that add options. Each is announced on stderr, as by `java`.

use crate::console::{Stream, say};
use crate::failure::LaunchError;

/// The words of `JDK_JAVA_OPTIONS`, which may be any option of the launcher.
pub fn launcher_options() -> Result<Vec<String>, LaunchError> {
    let name = "JDK_JAVA_OPTIONS";
    words_of(name, "NOTE: ")
        .ok_or_else(|| LaunchError::error(format!("Unmatched quote in environment variable {name}")))
}

/// The words of `JAVA_TOOL_OPTIONS` or `_JAVA_OPTIONS`, which are flags of the VM.
pub fn vm_options(name: &str) -> Result<Vec<String>, LaunchError> {
    words_of(name, "").ok_or_else(|| LaunchError::flag(format!("Unmatched quote in {name}")))
}

fn words_of(name: &str, prefix: &str) -> Option<Vec<String>> {
    let Some(value) = std::env::var_os(name) else { return Some(Vec::new()) };
    let value = platform::text::from_os(value);
    say(Stream::Stderr, &format!("{prefix}Picked up {name}: {value}\n"));
    split(&value)
}

/// Splits at white space outside quotes. There are no escapes. `None` if a quote is not closed.
pub fn split(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in text.chars() {
        match (c, quote) {
            (_, None) if c.is_ascii_whitespace() => words.extend(word.take()),
            ('"' | '\'', None) => {
                word.get_or_insert_default();
                quote = Some(c);
            }
            _ if Some(c) == quote => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn quotes_group_and_must_be_closed() {
        assert_eq!(split(r#" -Da="b c"  '-Dd=\"' "#).unwrap(), ["-Da=b c", r#"-Dd=\""#]);
        assert_eq!(split("-Da=\"b"), None);
    }
}
