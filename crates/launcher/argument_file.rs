//! Splits the text of an `@file` into words, by the rules of the `java` manual's "Command-Line
//! Argument Files".

use std::fs::File;
use std::io::Read;

use platform::text;

use crate::failure::LaunchError;

/// The longest file of options that is read.
const MAX_LENGTH: u64 = 64 << 20;

/// The text of an `@file`, or of another file of options. `unreadable` says that it cannot be opened.
pub fn read(path: &str, unreadable: impl FnOnce() -> LaunchError) -> Result<String, LaunchError> {
    let mut bytes = Vec::new();
    let length = File::open(text::to_path(path)).and_then(|file| file.take(MAX_LENGTH + 1).read_to_end(&mut bytes));
    if length.map_err(|_| unreadable())? as u64 > MAX_LENGTH {
        let limit = MAX_LENGTH >> 20;
        return Err(LaunchError::error(format!("the argument file `{path}' is longer than {limit} MiB")));
    }
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(LaunchError::error(format!("the argument file `{path}' is in UTF-16: save it as UTF-8")));
    }
    // `java` takes a byte-order mark for the start of a class name, which helps no one.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(text::from_bytes(bytes))
}

/// The words of a file. Every text has some: a quote that is not closed ends with its line.
pub fn split(text: &str) -> Vec<String> {
    let is_line_end = |c: &char| matches!(c, '\n' | '\r');
    let is_space = |c: &char| matches!(c, ' ' | '\t' | '\x0c' | '\n' | '\r');
    let mut chars = text.chars().peekable();
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    while let Some(c) = chars.next() {
        match (c, quote) {
            _ if is_line_end(&c) || quote.is_none() && is_space(&c) => {
                words.extend(word.take());
                quote = None;
            }
            // A comment takes with it the word that it touches.
            ('#', None) => {
                word = None;
                while chars.next_if(|c| !is_line_end(c)).is_some() {}
            }
            ('"' | '\'', None) => {
                word.get_or_insert_default();
                quote = Some(c);
            }
            _ if Some(c) == quote => quote = None,
            ('\\', Some(_)) => match chars.next() {
                Some('\n' | '\r') => while chars.next_if(is_space).is_some() {},
                escaped => word.get_or_insert_default().extend(escaped.map(unescape)),
            },
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    words
}

fn unescape(c: char) -> char {
    match c {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'f' => '\x0c',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::{read, split};

    #[test]
    fn quotes_join_and_escapes_work_only_inside_them() {
        assert_eq!(split(r#"a"b c"d 'e"f' "" g\t "h\ti\\""#), ["ab cd", "e\"f", "", r"g\t", "h\ti\\"]);
    }

    #[test]
    fn a_line_ends_a_quote_unless_it_is_continued() {
        assert_eq!(split("\"a b\r\nc \"d \\\r\n   e\""), ["a b", "c", "d e"]);
    }

    #[test]
    fn comments_run_to_the_end_of_the_line() {
        assert_eq!(split("a # b\nlost#c\n\"d#e\""), ["a", "d#e"]);
    }

    #[test]
    fn a_byte_order_mark_is_not_part_of_the_first_word() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "\u{feff}-cp 作业").unwrap();
        let text = read(file.path().to_str().unwrap(), || unreachable!()).unwrap();
        assert_eq!(split(&text), ["-cp", "作业"]);
    }
}
