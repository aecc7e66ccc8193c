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
        ("blockOf", "(I)I", pure!(|code: i32| block_of(code as u32).map_or(-1, |block| block.start() as i32))),
        ("blockNamed", "(Ljava/lang/String;)I", native!(block_named)),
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

fn block_of(code: u32) -> Option<unicode_blocks::UnicodeBlock> {
    match code {
        0xd800..=0xdb7f => Some(unicode_blocks::HIGH_SURROGATES),
        0xdb80..=0xdbff => Some(unicode_blocks::HIGH_PRIVATE_USE_SURROGATES),
        0xdc00..=0xdfff => Some(unicode_blocks::LOW_SURROGATES),
        _ => unicode_blocks::find_unicode_block(char::from_u32(code)?),
    }
}

fn block_named(thread: &mut Thread, name: Handle) -> Result<i32> {
    let name = strings::to_string(thread, name);
    Ok(thread.blocking(|| find_block(&name)).map_or(-1, |start| start as i32))
}

/// A name without what its spellings differ in (UAX #44, rule LM3).
fn loosely(name: &str) -> String {
    name.replace([' ', '_', '-'], "").to_ascii_lowercase()
}

fn find_block(name: &str) -> Option<u32> {
    let wanted = loosely(name);
    // Java also keeps the names that three blocks once had.
    let wanted = match wanted.as_str() {
        "greek" => "greekandcoptic",
        "cyrillicsupplementary" => "cyrillicsupplement",
        "combiningmarksforsymbols" => "combiningdiacriticalmarksforsymbols",
        current => current,
    };
    // Every block starts at a multiple of 16.
    let mut starts = (0..=char::MAX as u32).step_by(16);
    starts.find(|&code| block_of(code).is_some_and(|block| block.start() == code && loosely(block.name()) == wanted))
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

    #[test]
    fn blocks_are_found_by_each_of_javas_spellings() {
        let found = ["Latin-1 Supplement", "LATIN_1_SUPPLEMENT", "Greek", "LowSurrogates", "Elvish"].map(find_block);
        assert_eq!(found, [Some(0x80), Some(0x80), Some(0x370), Some(0xdc00), None]);
    }
}
