//! Splits the text of an `@file` into words, by the rules of the `java` manual's "Command-Line
//! Argument Files".

/// The words of a file. Every text has some: a quote that is not closed ends with its line.
pub fn split(text: &str) -> Vec<String> {
    let is_line_end = |c: &char| matches!(c, '\n' | '\r');
    let is_space = |c: &char| matches!(c, ' ' | '\t' | '\x0c' | '\n' | '\r');
    // `java` takes a byte-order mark for the start of a class name, which helps no one.
    let mut chars = text.strip_prefix('\u{feff}').unwrap_or(text).chars().peekable();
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
    use super::split;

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
        assert_eq!(split("\u{feff}-cp 作业"), ["-cp", "作业"]);
    }
}
