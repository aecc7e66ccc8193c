//! The options `-Xlog[:[selections][:[output][:[decorators][:output-options]]]]`. The messages for bad ones are HotSpot's.

use std::path::Path;

use crate::decorators::Decorators;
use crate::file::Rotation;
use crate::selection::Selections;

const MAX_FILE_COUNT: u64 = 1000;

/// What is to be logged, and where. The default is nothing.
#[derive(Debug, Default)]
pub struct Configuration {
    pub(crate) outputs: Vec<Output>,
}

#[derive(Debug)]
pub(crate) struct Output {
    pub target: Target,
    pub selections: Selections,
    pub decorators: Decorators,
    pub rotation: Rotation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Stdout,
    Stderr,
    /// The name as it was given, with `%p` and the like still in it.
    File(String),
}

impl Configuration {
    pub fn is_empty(&self) -> bool {
        self.outputs.is_empty()
    }

    /// Applies what follows `-Xlog:`.
    pub fn apply(&mut self, option: &str) -> Result<(), String> {
        match option {
            "disable" => self.outputs.clear(),
            // Each line is written at once, which loses none and keeps them in order too.
            "async" | "async:drop" | "async:stall" => {}
            _ => {
                let parts = split_outside_quotes(option)?;
                let part = |index| parts.get(index).copied().unwrap_or("");
                let decorators = Decorators::parse(part(2))?;
                let output = self.output(self.target(part(1))?, part(3))?;
                output.selections.add(part(0))?;
                output.decorators = decorators;
            }
        }
        Ok(())
    }

    /// Adds selections to a file, or else to stdout, and leaves its decorators alone. It is for the older flags.
    pub fn select(&mut self, selections: &str, file: Option<&str>) -> Result<(), String> {
        let target = file.map_or(Target::Stdout, |name| Target::File(name.into()));
        self.output(target, "")?.selections.add(selections)
    }

    fn target(&self, text: &str) -> Result<Target, String> {
        match text {
            "" | "stdout" | "#0" => return Ok(Target::Stdout),
            "stderr" | "#1" => return Ok(Target::Stderr),
            _ => {}
        }
        // Files are numbered from 2, in the order in which they were first named.
        if let Some(number) = text.strip_prefix('#') {
            let mut files = self.outputs.iter().map(|output| &output.target).filter(|it| matches!(it, Target::File(_)));
            let file = number.parse::<usize>().ok().and_then(|number| files.nth(number.checked_sub(2)?));
            return file.cloned().ok_or_else(|| format!("Invalid output index '{text}'"));
        }
        let name = match text.split_once('=') {
            Some(("file", name)) => name,
            Some((kind, _)) if !kind.contains('"') => return Err(format!("Unsupported log output type: {text}")),
            _ => text,
        };
        let name = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
        if name.contains('"') {
            return Err(format!("Output name can not be partially quoted: {text}"));
        }
        Ok(Target::File(name.into()))
    }

    /// The output for this target. Only the options of its first mention count.
    fn output(&mut self, target: Target, options: &str) -> Result<&mut Output, String> {
        let rotation = parse_options(options)?;
        let index = self.outputs.iter().position(|output| output.target == target).unwrap_or(self.outputs.len());
        if index == self.outputs.len() {
            let decorators = Decorators::parse("")?;
            self.outputs.push(Output { target, selections: Selections::default(), decorators, rotation });
        }
        Ok(&mut self.outputs[index])
    }
}

/// Splits at colons. A file's name that has one is put in quotes, unless the colon is a drive's.
fn split_outside_quotes(option: &str) -> Result<Vec<&str>, String> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    for (index, c) in option.char_indices() {
        is_quoted ^= c == '"';
        if c != ':' || is_quoted {
            continue;
        }
        let name = option[start..index].trim_start_matches("file=");
        let is_drive = name.len() == 1 && name != "/" && Path::new(&option[index - 1..]).is_absolute();
        if !is_drive {
            parts.push(&option[start..index]);
            start = index + 1;
        }
    }
    parts.push(&option[start..]);
    if is_quoted { Err(format!("Missing terminating quote in -Xlog option '{option}'")) } else { Ok(parts) }
}

fn parse_options(list: &str) -> Result<Rotation, String> {
    let mut rotation = Rotation::default();
    for option in list.split(',').filter(|option| !option.is_empty()) {
        match option.split_once('=') {
            Some(("filecount", count)) => {
                let count = count.parse().ok().filter(|&count| count <= MAX_FILE_COUNT);
                rotation.count =
                    count.ok_or(format!("Invalid option: filecount must be in range [0, {MAX_FILE_COUNT}]"))?;
            }
            Some(("filesize", size)) => {
                let fault = || format!("Invalid option: filesize must be in range [0, {}]", u64::MAX);
                rotation.size = parse_size(size).ok_or_else(fault)?;
            }
            // No message has more than one line.
            Some(("foldmultilines", "true" | "false")) => {}
            _ => return Err(format!("Invalid option '{option}' for log output.")),
        }
    }
    Ok(rotation)
}

fn parse_size(text: &str) -> Option<u64> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let power = ["", "k", "m", "g", "t"].iter().position(|unit| unit.eq_ignore_ascii_case(&text[digits.len()..]))?;
    digits.parse::<u64>().ok()?.checked_mul(1 << (10 * power))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::selection::Level;

    fn configured(options: &[&str]) -> Result<Vec<Output>, String> {
        let mut configuration = Configuration::default();
        options.iter().try_for_each(|option| configuration.apply(option))?;
        Ok(configuration.outputs)
    }

    #[test]
    fn one_file_may_be_named_in_several_ways() {
        let options = [r#"gc:file="a:b=c":time:filecount=3,filesize=2M"#, r#"class+load:"a:b=c""#, "gc=off:#2"];
        let [output] = &configured(&options).unwrap()[..] else { panic!("more than one output") };
        assert_eq!(output.target, Target::File("a:b=c".into()));
        assert_eq!(output.rotation, Rotation { count: 3, size: 2 << 20 });
        assert!(output.selections.show(&["class", "load"], Level::Info));
        assert!(!output.selections.show(&["gc"], Level::Info));
    }

    #[test]
    fn disable_forgets_only_what_came_before() {
        let outputs = configured(&["gc:a.log", "disable", "async", "all=warning:stderr"]).unwrap();
        assert_eq!(Vec::from_iter(outputs.into_iter().map(|output| output.target)), [Target::Stderr]);
    }

    #[test]
    fn a_bad_part_is_named() {
        for (option, start) in [
            ("gc+foo", "Invalid tag 'foo'"),
            ("gc,", "Invalid tag ''"),
            ("gc=loud", "Invalid level 'loud'"),
            ("gc::time,none", "Invalid decorator 'none'"),
            ("gc:pipe=a", "Unsupported log output type"),
            ("gc:#2", "Invalid output index"),
            ("gc:\"a", "Missing terminating quote"),
            ("gc:a::filecount=1001", "Invalid option: filecount"),
            ("gc:a::filesize=1é", "Invalid option: filesize"),
            ("gc:a::size=1", "Invalid option 'size=1'"),
        ] {
            assert!(configured(&[option]).unwrap_err().starts_with(start), "{option}");
        }
    }
}
