//! The values of `--explain` and its relatives.

use crate::failure::LaunchError;
use events::Topics;
use explain::{DEFAULT_TOPICS, Settings, SourceEncoding, SourceLine, TOPIC_NAMES};
use std::path::Path;
use vm::Launch;

/// The topics of `--explain=LIST`, or of a plain `--explain`.
pub fn topics(list: Option<&str>) -> Result<Topics, LaunchError> {
    let Some(list) = list else { return Ok(DEFAULT_TOPICS) };
    list.split(',').try_fold(Topics::NONE, |topics, name| match TOPIC_NAMES.iter().find(|(known, _)| *known == name) {
        Some((_, topic)) => Ok(topics | *topic),
        None => {
            let known = TOPIC_NAMES.map(|(name, _)| name).join(", ");
            Err(LaunchError::error(format!("--explain has no topic '{name}'; the topics are {known}")))
        }
    })
}

/// The pattern of `--step`, checked.
pub fn method(pattern: String) -> Result<String, LaunchError> {
    match pattern.rsplit_once('.') {
        Some((class, method)) if !class.is_empty() && !method.is_empty() => Ok(pattern),
        _ => Err(LaunchError::error(format!("--step requires Class.method, such as Main.main, not '{pattern}'"))),
    }
}

/// The patterns of `--step-lines`, checked.
pub fn patterns(list: &str) -> Result<Vec<String>, LaunchError> {
    if list.split(',').any(str::is_empty) {
        let message = format!("--step-lines requires a class or a method, such as Main or Main.main, not '{list}'");
        return Err(LaunchError::error(message));
    }
    Ok(list.split(',').map(String::from).collect())
}

/// The line of `--explain-at`.
pub fn source_line(text: &str) -> Result<SourceLine, LaunchError> {
    let refusal = || LaunchError::error(format!("--explain-at requires Class:line, such as Main:12, not '{text}'"));
    SourceLine::parse(text).ok_or_else(refusal)
}

/// The encoding of `--explain-source-encoding`.
pub fn encoding(name: &str) -> Result<SourceEncoding, LaunchError> {
    SourceEncoding::named(name).ok_or_else(|| {
        let examples = "UTF-8, GBK, Big5, Shift_JIS, EUC-KR and windows-1252";
        LaunchError::error(format!(
            "--explain-source-encoding knows no encoding '{name}'; among its names are {examples}"
        ))
    })
}

/// Tells the page which program it is about.
pub fn describe(launch: &Launch, settings: &mut Settings) {
    let (Launch::Class(name) | Launch::Jar(name) | Launch::Module(name) | Launch::Source(name)) = launch;
    settings.title = name.clone();
    if let Launch::Source(file) = launch {
        settings.compiles_source = true;
        settings.source_path.extend(platform::text::to_path(file).parent().map(Path::to_owned));
    }
}
