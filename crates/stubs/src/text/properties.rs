//! `jdk.internal.vm.Unicode`: the tables that only regular expressions need. `Unicode.java` gives each method's contract.

use natives::pure;
use natives::table::{Table, checked};
use runtime::{Handle, Result, Thread, native, strings};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::unicode::map_runs;

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/Unicode",
    &[
        ("scriptOf", "(I)I", pure!(|code: i32| script_of(code) as i32)),
        ("scriptNamed", "(Ljava/lang/String;)I", native!(script_named)),
        ("firstGraphemeLength", "(Ljava/lang/String;)I", native!(first_grapheme_length)),
        ("compose", "(Ljava/lang/String;)Ljava/lang/String;", native!(compose)),
    ],
)]);

fn script_of(code: i32) -> Script {
    char::from_u32(code as u32).map_or(Script::Unknown, |character| character.script())
}

fn script_named(thread: &mut Thread, name: Handle) -> Result<i32> {
    Ok(find_script(&strings::to_string(thread, name)).map_or(-1, |script| script as i32))
}

/// Java ignores case, and the crate wants Unicode's own spelling.
fn find_script(name: &str) -> Option<Script> {
    let mut spelled = String::new();
    for letter in name.chars() {
        let starts_word = spelled.is_empty() || spelled.ends_with('_') || spelled == "Sign";
        spelled.push(if starts_word { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() });
    }
    Script::from_full_name(&spelled).or_else(|| Script::from_short_name(&spelled))
}

fn first_grapheme_length(thread: &mut Thread, text: Handle) -> Result<i32> {
    let text = strings::to_string(thread, text);
    let grapheme = text.graphemes(true).next().unwrap_or_default();
    Ok(grapheme.encode_utf16().count() as i32)
}

fn compose<'s>(thread: &mut Thread<'s>, text: Handle) -> Result<Handle<'s>> {
    let units = strings::to_utf16(thread, text);
    let composed = thread.blocking(|| map_runs(&units, |run| run.nfc().collect()));
    strings::from_utf16(thread, &composed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_are_found_in_any_case() {
        let found = ["LATIN", "old_italic", "signwriting", "hani", "Elvish"].map(find_script);
        assert_eq!(
            found,
            [Some(Script::Latin), Some(Script::Old_Italic), Some(Script::SignWriting), Some(Script::Han), None]
        );
    }
}
