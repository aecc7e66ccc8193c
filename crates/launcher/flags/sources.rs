//! Where flags come from. A later word overrides an earlier one, and the order is: the file of `-XX:Flags`, the options
//! that are linked into the JDK's image, `JAVA_TOOL_OPTIONS`, the command line, `_JAVA_OPTIONS`.

use vm::{FlagOrigin, Library};

use crate::failure::LaunchError;
use crate::{argument_file, environment};

const OPTIONS_FILE: &str = "-XX:VMOptionsFile=";
pub const FLAGS_FILE: &str = "-XX:Flags=";

pub struct Word {
    pub text: String,
    pub origin: FlagOrigin,
}

impl Word {
    /// As the management beans list it: as it was written.
    pub fn into_argument(self) -> String {
        match self.text.strip_prefix("-XX:") {
            Some(setting) if self.origin == FlagOrigin::ConfigFile => setting.into(),
            _ => self.text,
        }
    }
}

pub fn gather(library: &Library, command_line: Vec<String>) -> Result<Vec<Word>, LaunchError> {
    let mut words = Vec::new();
    add(&mut words, linked_into(library)?, FlagOrigin::Image)?;
    add(&mut words, environment::vm_options("JAVA_TOOL_OPTIONS")?, FlagOrigin::Environment)?;
    add(&mut words, command_line, FlagOrigin::CommandLine)?;
    add(&mut words, environment::vm_options("_JAVA_OPTIONS")?, FlagOrigin::Environment)?;
    if let Some(path) = words.iter().rev().find_map(|word| word.text.strip_prefix(FLAGS_FILE)) {
        let flags = flags_in(path)?;
        words.splice(..0, flags);
    }
    Ok(words)
}

/// Whether the last word that names this `-XX:` switch has a `+`. It is for those that say how the others are read.
pub fn is_switched_on(words: &[Word], name: &str) -> bool {
    let mut signs = words.iter().filter_map(|word| word.text.strip_prefix("-XX:")?.strip_suffix(name));
    signs.next_back() == Some("+")
}

/// Adds the words of one source. It may name one options file, which stands for the words in it.
fn add(words: &mut Vec<Word>, source: Vec<String>, origin: FlagOrigin) -> Result<(), LaunchError> {
    let mut earlier_file = None;
    for text in source {
        let Some(path) = text.strip_prefix(OPTIONS_FILE) else {
            words.push(Word { text, origin });
            continue;
        };
        if let Some(earlier) = earlier_file.replace(text.clone()) {
            return Err(LaunchError::flag(format!(
                "The option '{earlier}' is already specified, so the specification of '{text}' is an error."
            )));
        }
        words.extend(options_in(path)?.into_iter().map(|text| Word { text, origin }));
    }
    Ok(())
}

/// The words of `jlink --add-options`.
fn linked_into(library: &Library) -> Result<Vec<String>, LaunchError> {
    // An image that cannot be opened is for the boot to report, and not every command boots.
    let bytes = vm::linked_options(library).unwrap_or_default();
    let words = environment::split(&platform::text::from_bytes(&bytes));
    words.ok_or_else(|| LaunchError::flag("Unmatched quote in the options that are linked into the JDK"))
}

/// The words of a `-XX:VMOptionsFile`, which are written as in an environment variable.
fn options_in(path: &str) -> Result<Vec<String>, LaunchError> {
    let text = argument_file::read(path, || LaunchError::flag(format!("Could not open options file '{path}'")))?;
    let words = environment::split(&text).ok_or_else(|| LaunchError::flag(format!("Unmatched quote in {path}")))?;
    match words.iter().find(|word| word.starts_with(OPTIONS_FILE)) {
        Some(nested) => Err(LaunchError::flag(format!(
            "A VM options file may not refer to a VM options file. \
             Specification of '{nested}' in the options file '{path}' is an error."
        ))),
        None => Ok(words),
    }
}

/// The flags of a `-XX:Flags` file, which leaves out their `-XX:` and may have comments.
fn flags_in(path: &str) -> Result<Vec<Word>, LaunchError> {
    let text = argument_file::read(path, || LaunchError::flag(format!("Could not open settings file {path}")))?;
    let mut words = Vec::new();
    for line in text.lines() {
        let settings = environment::split(without_comment(line));
        for setting in settings.ok_or_else(|| LaunchError::flag(format!("Unmatched quote in {path}")))? {
            words.push(Word { text: format!("-XX:{setting}"), origin: FlagOrigin::ConfigFile });
        }
    }
    Ok(words)
}

/// A comment starts with a `#` where a word could start.
fn without_comment(line: &str) -> &str {
    let mut quote = None;
    let mut is_between_words = true;
    for (index, c) in line.char_indices() {
        match (c, quote) {
            ('#', None) if is_between_words => return &line[..index],
            ('"' | '\'', None) => quote = Some(c),
            _ if Some(c) == quote => quote = None,
            _ => {}
        }
        is_between_words = c.is_ascii_whitespace();
    }
    line
}
