//! What has been learnt from the flags so far.

use vm::{FlagOrigin, Library, Options, Settings, Sharing};

use super::value::Value;
use super::values::Values;

pub struct Reading {
    pub options: Options,
    pub settings: Settings,
    pub values: Values,
    /// Where the word that is being read came from.
    pub origin: FlagOrigin,
    /// They wait for the end, as a later flag may switch them off.
    pub warnings: Vec<String>,
    pub log: xlog::Configuration,
    /// `-Xloggc`.
    pub gc_log_file: Option<String>,
    /// A text that is asked for in place of a run.
    pub answer: Option<String>,
}

impl Reading {
    pub fn new(library: Library) -> Reading {
        let mut settings = Settings::default();
        settings.sharing = Sharing::Auto;
        Reading {
            values: Values::new(library.feature()),
            options: Options::new(library),
            settings,
            origin: FlagOrigin::CommandLine,
            warnings: Vec::new(),
            log: xlog::Configuration::default(),
            gc_log_file: None,
            answer: None,
        }
    }

    /// Sets a `-XX:` flag.
    pub fn set(&mut self, name: &'static str, value: impl Into<Value>) {
        self.values.set(name, value.into(), self.origin);
    }

    /// Sets a system property.
    pub fn define(&mut self, name: &str, value: &str) {
        self.options.properties.push((name.into(), value.into()));
    }

    /// Adds a warning, unless it has been given already.
    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
