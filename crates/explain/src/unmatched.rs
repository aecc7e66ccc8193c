//! Says which patterns of `--step` and `--step-lines` chose nothing, and what may have been meant.

use std::collections::BTreeSet;

/// So many of the user's methods are kept to suggest.
const MAX_CANDIDATES: usize = 10_000;
/// A name is suggested if at least this share of it is as in the pattern.
const LEAST_SIMILARITY: f64 = 0.6;

#[derive(Default)]
pub struct Unmatched {
    patterns: Vec<Pattern>,
    /// The user's methods that have run, as `Class.method`.
    methods: BTreeSet<String>,
    classes: BTreeSet<String>,
}

struct Pattern {
    option: &'static str,
    text: String,
}

impl Unmatched {
    /// Starts to watch the patterns of an option.
    pub fn watch(&mut self, option: &'static str, patterns: &[String]) {
        self.patterns.extend(patterns.iter().map(|text| Pattern { option, text: text.clone() }));
    }

    /// Stops watching those patterns of an option that have now chosen a method.
    pub fn settle(&mut self, option: &str, has_chosen: impl Fn(&str) -> bool) {
        self.patterns.retain(|pattern| pattern.option != option || !has_chosen(&pattern.text));
    }

    /// Notes that a method of the user's runs.
    pub fn add_candidate(&mut self, class: &str, method: &str) {
        if self.methods.len() < MAX_CANDIDATES {
            self.methods.insert(format!("{class}.{method}"));
            self.classes.insert(class.into());
        }
    }

    /// A sentence for each pattern that has chosen nothing.
    pub fn take_notes(&mut self) -> Vec<String> {
        let patterns = std::mem::take(&mut self.patterns);
        let note = |Pattern { option, text }: Pattern| {
            let classes = self.classes.iter().filter(|_| option != "--step");
            let hint = suggestion(&text, self.methods.iter().chain(classes));
            format!("{option} {text} matched no method that ran{hint}")
        };
        patterns.into_iter().map(note).collect()
    }

    /// Why no line of this class may have been reached.
    pub fn about_line_of(&self, class: &str) -> String {
        if self.classes.contains(class) {
            return "no code of that line ran".into();
        }
        format!("no code of a class of that name ran there{}", suggestion(class, self.classes.iter()))
    }
}

fn suggestion<'a>(written: &str, names: impl Iterator<Item = &'a String>) -> String {
    let written = written.to_lowercase();
    let similarity = |name: &str| {
        let name = name.to_lowercase().replace('$', ".");
        // The package, or the outer class, is easily forgotten.
        if name.ends_with(&format!(".{written}")) { 1.0 } else { strsim::normalized_levenshtein(&written, &name) }
    };
    let scored = names.map(|name| (similarity(name), name)).filter(|(score, _)| *score >= LEAST_SIMILARITY);
    let best = scored.max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, name)| format!("; did you mean {name}?")).unwrap_or_default()
}
