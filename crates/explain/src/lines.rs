//! Chooses the methods that are stepped by line, and bounds what is written of them.

use crate::focus::{Focus, matches};
use crate::settings::{Settings, SourceLine};
use events::Location;

/// The text and the JSON get this many lines and returns.
pub const MAX_TOLD: u64 = 100_000;
/// The data areas are written this many times for one `--explain-at`.
pub const MAX_PICTURES: u32 = 10;

pub struct Lines {
    patterns: Vec<String>,
    /// Whether the user's classes are stepped for the page's sake, with no pattern.
    for_page: bool,
    told: u64,
    pictures: Vec<Picture>,
}

/// One `--explain-at`.
struct Picture {
    at: SourceLine,
    reached: u32,
}

impl Lines {
    pub fn new(settings: &Settings) -> Lines {
        Lines {
            patterns: settings.step_lines.clone(),
            for_page: settings.steps_users_lines(),
            told: 0,
            pictures: settings.pictures.iter().map(|at| Picture { at: at.clone(), reached: 0 }).collect(),
        }
    }

    /// Whether each line of this method is a step.
    pub fn steps(&self, focus: &Focus, class: &str, method: &str) -> bool {
        if self.for_page {
            return focus.has(class);
        }
        self.patterns.iter().any(|pattern| chooses(pattern, focus, class, method))
    }

    /// Whether `--step-lines` was given, and the text and the JSON have room for more.
    pub fn has_room(&self) -> bool {
        !self.patterns.is_empty() && self.told <= MAX_TOLD
    }

    /// Counts a line or a return for the text and the JSON. Returns false for the one that is too many.
    pub fn count(&mut self) -> bool {
        self.told += 1;
        self.told <= MAX_TOLD
    }

    /// Whether an `--explain-at` names this class.
    pub fn has_picture_in(&self, class: &str) -> bool {
        self.pictures.iter().any(|picture| picture.is_in(class))
    }

    /// Whether an `--explain-at` waits for this line.
    pub fn awaits(&self, at: &Location) -> bool {
        self.pictures.iter().any(|picture| picture.awaits(at))
    }

    /// Counts that a line was reached. Returns how often it has been, if an `--explain-at` waits for it.
    pub fn reach(&mut self, at: &Location) -> Option<u32> {
        let mut times = None;
        for picture in self.pictures.iter_mut().filter(|picture| picture.awaits(at)) {
            picture.reached += 1;
            times = Some(picture.reached);
        }
        times
    }

    /// Each `--explain-at` whose line has not run.
    pub fn take_unreached(&mut self) -> Vec<SourceLine> {
        self.pictures.drain(..).filter(|picture| picture.reached == 0).map(|picture| picture.at).collect()
    }
}

/// Whether one pattern of `--step-lines` names this method, or its class.
pub fn chooses(pattern: &str, focus: &Focus, class: &str, method: &str) -> bool {
    // `*.run` means the user's methods: the library's are stepped only by their package.
    let is_in_reach = !pattern.starts_with('*') || focus.has(class);
    is_in_reach && (matches(pattern, &format!("{class}.{method}")) || matches(pattern, class))
}

impl Picture {
    fn is_in(&self, class: &str) -> bool {
        class.strip_prefix(&self.at.class).is_some_and(|nested| nested.is_empty() || nested.starts_with('$'))
    }

    /// It waits once more than it shows, to be able to say that it left some out.
    fn awaits(&self, at: &Location) -> bool {
        self.reached <= MAX_PICTURES && at.line == Some(self.at.line) && self.is_in(&at.class)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::at;

    #[test]
    fn a_pattern_names_a_method_or_a_class_and_a_leading_star_spares_the_library() {
        let step_lines = ["Cup", "*.run", "java.util.ArrayList.add"].map(String::from).into();
        let (lines, focus) = (Lines::new(&Settings { step_lines, ..Settings::default() }), Focus::new(Vec::new()));
        for (class, method) in [("Cup", "fill"), ("Main", "run"), ("java.util.ArrayList", "add")] {
            assert!(lines.steps(&focus, class, method), "{class}.{method}");
        }
        for (class, method) in [("Cupboard", "fill"), ("java.lang.Thread", "run")] {
            assert!(!lines.steps(&focus, class, method), "{class}.{method}");
        }
    }

    #[test]
    fn a_picture_is_awaited_in_nested_classes_and_not_for_ever() {
        let pictures = ["Main:7", "Main:9"].map(|text| SourceLine::parse(text).unwrap()).into();
        let mut lines = Lines::new(&Settings { pictures, ..Settings::default() });
        assert!(!lines.awaits(&at("Mainly", "main", 7)) && !lines.awaits(&at("Main", "main", 8)));
        let times = std::iter::from_fn(|| lines.reach(&at("Main$1", "run", 7)));
        assert_eq!(times.last(), Some(MAX_PICTURES + 1));
        assert_eq!(lines.take_unreached(), [SourceLine::parse("Main:9").unwrap()]);
    }
}
