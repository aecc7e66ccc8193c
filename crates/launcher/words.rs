//! The words of the command line that are not yet taken. One that stands for others is expanded when it is reached,
//! so the program's own arguments never are.

use std::collections::VecDeque;

use crate::failure::LaunchError;
use crate::{argument_file, environment};

pub struct Words {
    given: VecDeque<String>,
    /// The rest of the last `@file`. These are not expanded again.
    expanded: VecDeque<String>,
    /// Whether `@file` stands for the words in the file.
    pub expands: bool,
    /// `-jar` takes the first word that is no option, which need not be the next.
    pub jar_follows: bool,
}

impl Words {
    pub fn new(given: Vec<String>) -> Words {
        Words { given: given.into(), expanded: VecDeque::new(), expands: true, jar_follows: false }
    }

    pub fn add(&mut self, words: impl IntoIterator<Item = String>) {
        self.given.extend(words);
    }

    pub fn next(&mut self) -> Result<Option<String>, LaunchError> {
        while self.expanded.is_empty() {
            let Some(word) = self.given.pop_front() else {
                if self.jar_follows {
                    return Err(LaunchError::error("-jar requires jar file specification"));
                }
                return Ok(None);
            };
            if word.starts_with("--source") && word.contains(' ') {
                return self.split_script_options(&word);
            }
            match word.strip_prefix('@').filter(|path| self.expands && !path.is_empty()) {
                Some(escaped) if escaped.starts_with('@') => return Ok(Some(escaped.into())),
                Some(path) => {
                    let text = argument_file::read(path, || LaunchError::error(format!("could not open `{path}'")))?;
                    self.expanded = argument_file::split(&text).into();
                }
                None => return Ok(Some(word)),
            }
        }
        Ok(self.expanded.pop_front())
    }

    /// The system passes all the options of a `#!` line as one word (JEP 330). Gives the first of them.
    fn split_script_options(&mut self, line: &str) -> Result<Option<String>, LaunchError> {
        let options =
            environment::split(line).ok_or_else(|| LaunchError::error(format!("Unmatched quote in {line}")))?;
        for option in options.into_iter().rev() {
            self.given.push_front(option);
        }
        Ok(self.given.pop_front())
    }

    /// The program's arguments.
    pub fn rest(self) -> Vec<String> {
        self.expanded.into_iter().chain(platform::arguments::expand_wildcards(self.given.into())).collect()
    }
}
