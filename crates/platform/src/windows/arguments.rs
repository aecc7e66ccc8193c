//! The command line. A shell of Windows passes it as one string, and leaves its wildcards to the program.

use std::ffi::OsStr;

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::{FindClose, FindFirstFileW, FindNextFileW, WIN32_FIND_DATAW};
use windows_sys::Win32::System::Environment::GetCommandLineW;

use super::strings::{from_wide, to_wide};
use crate::text;

/// Does for the last words of the command line what a Unix shell has done already: a word with a `*` or a `?` outside
/// quotes becomes the files that it matches, if there are any.
pub fn expand_wildcards(words: Vec<String>) -> Vec<String> {
    if !words.iter().any(|word| word.contains(['*', '?'])) {
        return words;
    }
    // SAFETY: the line is terminated, and lives as long as the process.
    let line = unsafe { from_wide(GetCommandLineW()) };
    let typed = std::env::args_os().zip(open_wildcards(&line.to_string_lossy()));
    let mut typed: Vec<_> = typed.map(|(word, is_open)| (text::from_os(word), is_open)).collect();

    // The words are paired from the end, because the first of them may have come from an argument file.
    let mut expanded = Vec::new();
    for word in words.into_iter().rev() {
        let is_pattern = typed.pop().is_some_and(|(typed, is_open)| is_open && typed == word);
        let files = if is_pattern { files_matching(&word) } else { Vec::new() };
        expanded.push(if files.is_empty() { vec![word] } else { files });
    }
    expanded.into_iter().rev().flatten().collect()
}

/// For each word of a command line, whether it has a wildcard outside quotes.
fn open_wildcards(line: &str) -> Vec<bool> {
    let mut words = Vec::new();
    let mut word = None;
    let mut is_quoted = false;
    let mut is_escaped = false;
    for c in line.chars() {
        if matches!(c, ' ' | '\t') && !is_quoted {
            words.extend(word.take());
        } else {
            *word.get_or_insert(false) |= matches!(c, '*' | '?') && !is_quoted;
        }
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
    }
    words.extend(word);
    words
}

/// Only the last name of a pattern may have wildcards.
fn files_matching(pattern: &str) -> Vec<String> {
    let folder = &pattern[..pattern.rfind(['\\', '/', ':']).map_or(0, |separator| separator + 1)];
    let folder = folder.replace('/', r"\");
    let Ok(pattern) = to_wide(OsStr::new(pattern)) else { return Vec::new() };
    let mut files = Vec::new();
    let mut found = WIN32_FIND_DATAW::default();
    // SAFETY: the pattern is terminated, as is each name that is found. The search is open until it is closed here.
    unsafe {
        let search = FindFirstFileW(pattern.as_ptr(), &mut found);
        if search == INVALID_HANDLE_VALUE {
            return files;
        }
        loop {
            let name = text::from_os(from_wide(found.cFileName.as_ptr()));
            if name != "." && name != ".." {
                files.push(format!("{folder}{name}"));
            }
            if FindNextFileW(search, &mut found) == 0 {
                break;
            }
        }
        FindClose(search);
    }
    files
}

/// The word as it is typed at `cmd` or PowerShell, when it has characters that they would act on.
pub fn quote(word: &str) -> String {
    // A backslash before the closing quote would escape it.
    let trailing = &word[word.trim_end_matches('\\').len()..];
    format!("\"{word}{trailing}\"")
}
