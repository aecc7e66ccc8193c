//! The VM's flags: `-D`, `-ea`, `-X` and `-XX:`. The messages for bad ones are HotSpot's.
//!
//! They are read in three steps:
//!
//! 1. `sources` puts the words of the command line, the environment and the option files in order.
//! 2. `standard`, `properties`, `logging` and `xx` read each word. A `-XX:` flag is checked against `table`, and only
//!    noted in `values`, since a later word may set it again. So is `-Xmx`, which is short for one.
//! 3. `effects` and `heap` turn the final values into the VM's options. `unmet` warns of those that promise what
//!    demitasse cannot do. Every other flag tunes a part that demitasse lacks, and is ignored.
//!
//! To give a flag an effect, add one arm to `effects::apply`. A flag that HotSpot lacks needs a row in `own.tsv` too.

mod agents;
mod effects;
mod heap;
mod listing;
mod logging;
mod properties;
mod reading;
mod sources;
mod standard;
mod table;
mod unmet;
mod value;
mod values;
mod xx;

#[cfg(test)]
mod tests;

pub use value::parse_size;

use std::sync::Arc;

use vm::{Library, Options, Settings};

use crate::console::{Stream, say};
use crate::failure::LaunchError;
use reading::Reading;

/// What the flags ask for.
pub struct Configuration {
    pub options: Options,
    pub settings: Settings,
    pub log: xlog::Configuration,
    /// A text that is asked for in place of a run, as by `-Xinternalversion`.
    pub answer: Option<String>,
}

/// Reads the command line's flags, and those of the other sources.
pub fn read(library: Library, command_line: Vec<String>) -> Result<Configuration, LaunchError> {
    read_with(library, command_line, false)
}

/// The same. If it `is_lenient`, it passes over the flags that it does not know.
pub fn read_with(library: Library, command_line: Vec<String>, is_lenient: bool) -> Result<Configuration, LaunchError> {
    let words = sources::gather(&library, command_line)?;
    let mut reading = Reading::new(library);
    let is_lenient = is_lenient || sources::is_switched_on(&words, "IgnoreUnrecognizedVMOptions");
    let is_echoed = sources::is_switched_on(&words, "PrintVMOptions");
    for word in words {
        if is_echoed && let Some(setting) = word.text.strip_prefix("-XX:") {
            say(Stream::Stdout, &format!("VM option '{setting}'\n"));
        }
        reading.origin = word.origin;
        let is_known = read_word(&word.text, &mut reading)?;
        if !is_known && !is_lenient {
            return Err(unrecognized(&word.text, &reading));
        }
        reading.options.arguments.push(word.into_argument());
    }
    logging::add_gc_log(&mut reading)?;
    finish(reading)
}

/// Says whether the word is a known flag.
fn read_word(word: &str, reading: &mut Reading) -> Result<bool, LaunchError> {
    if word.starts_with(sources::FLAGS_FILE) {
        return Ok(true);
    }
    if let Some(setting) = word.strip_prefix("-XX:") {
        return xx::read(setting, reading);
    }
    if let Some(definition) = word.strip_prefix("-D") {
        properties::read(definition, reading)?;
        return Ok(true);
    }
    Ok(logging::read(word, reading)? || agents::read(word, reading)? || standard::read(word, reading)?)
}

fn unrecognized(word: &str, reading: &Reading) -> LaunchError {
    match word.strip_prefix("-XX:") {
        Some(setting) => xx::unrecognized(setting, &reading.values),
        None => LaunchError::flag(format!("Unrecognized option: {word}")),
    }
}

fn finish(reading: Reading) -> Result<Configuration, LaunchError> {
    let Reading { mut options, mut settings, mut values, mut warnings, log, answer, .. } = reading;
    for flag in values.iter() {
        let has_effect = effects::apply(flag.name, &flag.value, &mut options, &mut settings)?;
        if !has_effect {
            warnings.extend(unmet::warning(flag, &options.library));
        }
    }
    effects::choose_verification(&values, &mut options);
    heap::choose(&mut values, &mut options)?;

    if !values.is_off("PrintWarnings") {
        let stream = if values.is_on("DisplayVMOutputToStdout") { Stream::Stdout } else { Stream::Stderr };
        for warning in warnings {
            say(stream, &format!("demitasse 64-Bit VM warning: {warning}\n"));
        }
    }
    listing::print_what_is_asked(&values);
    let answer = answer.or_else(|| values.is_on("PrintFlagsInitial").then(|| listing::defaults(&values)));
    settings.flags = Some(Arc::new(values));
    Ok(Configuration { options, settings, log, answer })
}
