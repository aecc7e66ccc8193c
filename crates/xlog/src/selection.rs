//! Which messages an output shows: `gc*=debug,class+load`.

/// The tags of HotSpot 17, 21 and 25, from `java -Xlog:help`.
pub fn known_tags() -> impl Iterator<Item = &'static str> {
    include_str!("tags.txt").split_ascii_whitespace()
}

/// An output shows the messages of its level and above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Trace,
    Debug,
    Info,
    Warning,
    Error,
    Off,
}

impl Level {
    const ALL: [Level; 6] = [Level::Trace, Level::Debug, Level::Info, Level::Warning, Level::Error, Level::Off];

    pub fn name(self) -> &'static str {
        ["trace", "debug", "info", "warning", "error", "off"][self as usize]
    }

    fn parse(name: &str) -> Result<Level, String> {
        let level = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.ok_or_else(|| format!("Invalid level '{name}' in log selection."))
    }
}

#[derive(Debug)]
struct Selection {
    tags: Vec<&'static str>,
    /// Whether a message may have more tags than these.
    is_open: bool,
    level: Level,
}

/// An output's selections. Of those that match a message, the last decides.
#[derive(Debug, Default)]
pub struct Selections(Vec<Selection>);

impl Selections {
    /// Adds a list that is separated by commas. An empty one stands for `all`.
    pub fn add(&mut self, list: &str) -> Result<(), String> {
        let list = if list.is_empty() { "all" } else { list };
        for text in list.split(',') {
            self.0.push(Selection::parse(text)?);
        }
        Ok(())
    }

    /// Whether a message with these tags and this level is shown.
    pub fn show(&self, tags: &[&str], level: Level) -> bool {
        let decisive = self.0.iter().rfind(|selection| selection.matches(tags));
        decisive.is_some_and(|selection| level >= selection.level)
    }
}

impl Selection {
    fn parse(text: &str) -> Result<Selection, String> {
        let (names, level) = match text.split_once('=') {
            Some((names, level)) => (names, Level::parse(level)?),
            None => (text, Level::Info),
        };
        if names.eq_ignore_ascii_case("all") {
            return Ok(Selection { tags: Vec::new(), is_open: true, level });
        }
        let mut tags = Vec::new();
        for name in names.strip_suffix('*').unwrap_or(names).split('+') {
            let tag = known_tags().find(|tag| tag.eq_ignore_ascii_case(name));
            let tag = tag.ok_or_else(|| format!("Invalid tag '{name}' in log selection."))?;
            if tags.contains(&tag) {
                return Err(format!("Log selection contains duplicates of tag {tag}."));
            }
            tags.push(tag);
        }
        Ok(Selection { tags, is_open: names.ends_with('*'), level })
    }

    fn matches(&self, tags: &[&str]) -> bool {
        let has_all = self.tags.iter().all(|tag| tags.contains(tag));
        has_all && (self.is_open || self.tags.len() == tags.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shows(list: &str, tags: &[&str], level: Level) -> bool {
        let mut selections = Selections::default();
        selections.add(list).unwrap();
        selections.show(tags, level)
    }

    #[test]
    fn tags_must_match_whole_unless_a_star_follows() {
        assert!(!shows("gc", &["gc", "heap"], Level::Info));
        assert!(shows("gc*", &["gc", "heap"], Level::Info));
        assert!(shows("HEAP+gc", &["gc", "heap"], Level::Info));
        assert!(!shows("gc+heap*", &["gc"], Level::Info));
        assert!(shows("", &["class", "load"], Level::Info));
    }

    #[test]
    fn the_last_match_sets_the_level() {
        assert!(!shows("gc*", &["gc", "age"], Level::Debug));
        assert!(shows("gc*,gc+age=trace", &["gc", "age"], Level::Debug));
        assert!(!shows("gc+age=trace,gc*", &["gc", "age"], Level::Debug));
        assert!(!shows("all=trace,class*=off", &["class", "load"], Level::Error));
    }
}
