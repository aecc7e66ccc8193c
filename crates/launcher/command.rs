//! Sorts the words of the command line: the launcher's own options, the VM's flags, the program, and
//! the program's arguments.

use crate::console::Stream;
use crate::failure::LaunchError;
use crate::library::Wanted;
use crate::reports::Report;
use crate::version::Style;
use crate::words::Words;
use crate::{explaining, modules};
use platform::text;
use vm::Launch;

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// No program was named.
    #[default]
    Nothing,
    Run(Launch),
    MakeJavaHome(String),
    ListLessons,
    Version,
    Help(Stream),
}

#[derive(Debug, Default)]
pub struct Command {
    pub action: Action,
    pub library: Wanted,
    pub class_path: Option<String>,
    /// `--source`.
    pub source_version: Option<String>,
    /// How to print the version, if it is to be printed.
    pub version: Option<Style>,
    /// What the library is to print before the program runs.
    pub reports: Vec<Report>,
    /// `--dry-run`: the main class is loaded, and no more.
    pub dry_run: bool,
    /// `--check-library`: the class path is read, and no VM starts.
    pub check_library: bool,
    /// The VM's flags, each in one word: `--add-opens=...`.
    pub flags: Vec<String>,
    /// The name after `--lesson`.
    pub lesson: Option<String>,
    pub explain: explain::Settings,
    /// Whether the last option was a bare `--explain`, whose topics may have been taken for the program.
    pub explain_precedes_program: bool,
    /// The arguments of `main`.
    pub arguments: Vec<String>,
}

impl Command {
    /// Parses the words of `JDK_JAVA_OPTIONS`, which cannot name a program, and then those of the command line.
    pub fn parse(inherited: Vec<String>, given: impl IntoIterator<Item = String>) -> Result<Command, LaunchError> {
        let mut command = Command::default();
        let mut words = Words::new(inherited);
        while let Some(word) = words.next()? {
            command.take(&word, &mut words)?;
            if command.action != Action::Nothing || words.jar_follows {
                let fault = match word.starts_with('-') {
                    true => format!("Option {word} is not allowed"),
                    false => "Cannot specify main class".into(),
                };
                return Err(LaunchError::error(format!("{fault} in environment variable JDK_JAVA_OPTIONS")));
            }
        }
        words.add(given);
        while !matches!(command.action, Action::Run(_) | Action::Version | Action::Help(_) | Action::ListLessons)
            && let Some(word) = words.next()?
        {
            command.take(&word, &mut words)?;
        }
        command.arguments = words.rest();
        if command.check_library && command.library == Wanted::Any {
            command.library = Wanted::Embedded;
        }
        Ok(command)
    }

    /// Takes one option with its value, or the program.
    fn take(&mut self, word: &str, words: &mut Words) -> Result<(), LaunchError> {
        let (name, attached) = match word.split_once('=') {
            Some((name, value)) if word.starts_with("--") => (name, Some(value)),
            _ => (word, None),
        };
        let mut value = |what: &str| {
            let value = match attached {
                Some(value) => Some(value.to_owned()),
                None => words.next()?,
            };
            value.ok_or_else(|| LaunchError::error(format!("{name} requires {what}")))
        };
        if word.starts_with('-') {
            self.explain_precedes_program = word == "--explain";
        }
        let stream = if name.starts_with("--") { Stream::Stdout } else { Stream::Stderr };
        match name {
            "-cp" | "-classpath" | "--class-path" => self.class_path = Some(value("class path specification")?),
            "--source" => self.source_version = Some(value("source version")?),
            "--jdk" => self.library = Wanted::Jdk(text::to_path(&value("the home folder of a JDK")?)),
            "--make-java-home" => self.action = Action::MakeJavaHome(value("a folder")?),
            "-m" | "--module" => self.run(Launch::Module(value("module name")?))?,
            "--explain" => self.explain.text |= explaining::topics(attached)?,
            "--explain-only" => self.explain.only.extend(value("a pattern")?.split(',').map(String::from)),
            "--explain-json" => self.explain.json = Some(text::to_path(&value("a file")?)),
            "--explain-html" => self.explain.html = Some(text::to_path(&value("a file")?)),
            "--explain-source" => {
                self.explain.source_path.extend(std::env::split_paths(&text::to_os(&value("a folder")?)))
            }
            "--explain-source-encoding" => self.explain.source_encoding = explaining::encoding(&value("an encoding")?)?,
            "--explain-at" => self.explain.pictures.push(explaining::source_line(&value("Class:line")?)?),
            "--step-lines" => self.explain.step_lines.extend(explaining::patterns(&value("a pattern")?)?),
            "--lesson" => match value("a name").ok().filter(|name| !name.starts_with('-')) {
                Some(name) => self.lesson = Some(name),
                None => self.action = Action::ListLessons,
            },
            "--step" => self.explain.step.push(explaining::method(value("Class.method")?)?),
            "-d" | "--describe-module" => self.reports.push(Report::Module(value("module name")?)),
            "-p" | "--module-path" => self.flags.push(format!("--module-path={}", value("module path specification")?)),
            _ if modules::takes_value(name) => self.flags.push(format!("{name}={}", value("modules to be specified")?)),
            _ if attached.is_some() => self.flags.push(word.into()),
            "--embedded" => self.library = Wanted::Embedded,
            "--list-modules" => self.reports.push(Report::Modules),
            "--validate-modules" => self.reports.push(Report::Validation),
            "--check-library" => self.check_library = true,
            "--dry-run" => self.dry_run = true,
            _ if word.split(':').next() == Some("-XshowSettings") => {
                self.reports.insert(0, Report::Settings(word.into()))
            }
            "--disable-@files" => words.expands = false,
            "-jar" => words.jar_follows = true,
            "-?" | "-h" | "-help" | "--help" | "-X" | "--help-extra" => self.action = Action::Help(stream),
            "-showversion" | "--show-version" => self.version = Some(Style::Long(stream)),
            "-version" | "--version" => (self.action, self.version) = (Action::Version, Some(Style::Long(stream))),
            "-fullversion" | "--full-version" => {
                (self.action, self.version) = (Action::Version, Some(Style::Short(stream)))
            }
            // Of this and `-cp`, the later one holds.
            _ if word.starts_with("-Djava.class.path=") => {
                self.class_path = None;
                self.flags.push(word.into());
            }
            _ if word.starts_with('-') => self.flags.push(modernized(word)),
            _ if std::mem::take(&mut words.jar_follows) => self.run(Launch::Jar(word.into()))?,
            _ if self.source_version.is_some() || word.ends_with(".java") && text::to_path(word).exists() => {
                self.run(Launch::Source(word.into()))?;
            }
            _ => self.run(Launch::Class(word.into()))?,
        }
        Ok(())
    }

    fn run(&mut self, launch: Launch) -> Result<(), LaunchError> {
        match std::mem::replace(&mut self.action, Action::Run(launch)) {
            Action::MakeJavaHome(_) => {
                Err(LaunchError::error("--make-java-home takes one folder, and runs no program"))
            }
            _ => Ok(()),
        }
    }
}

/// The flag in its spelling of today. Java 1.1 had no `-X` flags, and some scripts are as old.
fn modernized(flag: &str) -> String {
    let is_size = ["-mx", "-ms", "-ss"].iter().any(|start| flag.starts_with(start) && flag.len() > start.len());
    if is_size || matches!(flag, "-noclassgc" | "-debug") { format!("-X{}", &flag[1..]) } else { flag.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(inherited: &str, given: &str) -> Result<Command, LaunchError> {
        let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        Command::parse(words(inherited), words(given))
    }

    #[test]
    fn what_follows_the_program_is_its_own() {
        let command = parse("-Da=1", "-cp out --add-opens a/b=c -ea Main -cp @x --help").unwrap();
        assert_eq!(command.action, Action::Run(Launch::Class("Main".into())));
        assert_eq!(command.class_path.as_deref(), Some("out"));
        assert_eq!(command.flags, ["-Da=1", "--add-opens=a/b=c", "-ea"]);
        assert_eq!(command.arguments, ["-cp", "@x", "--help"]);
    }

    #[test]
    fn flags_may_come_between_jar_and_its_file() {
        let command = parse("", "-jar -Xmx1g app.jar one").unwrap();
        assert_eq!(command.action, Action::Run(Launch::Jar("app.jar".into())));
        assert_eq!(parse("", "-jar -Xmx1g").unwrap_err(), LaunchError::error("-jar requires jar file specification"));
    }

    #[test]
    fn old_spellings_become_x_flags() {
        let command = parse("", "-mx64m -ms8m -ss1m -noclassgc -ms Main -mx1g").unwrap();
        assert_eq!(command.flags, ["-Xmx64m", "-Xms8m", "-Xss1m", "-Xnoclassgc", "-ms"]);
        assert_eq!(command.arguments, ["-mx1g"]);
    }

    #[test]
    fn the_options_of_a_script_come_as_one_word() {
        let words = ["--source 17 '-Da=b c'", "tool", "--source 21"].map(String::from);
        let command = Command::parse(Vec::new(), words).unwrap();
        assert_eq!(command.action, Action::Run(Launch::Source("tool".into())));
        assert_eq!(command.flags, ["-Da=b c"]);
        assert_eq!(command.arguments, ["--source 21"]);
    }

    #[test]
    fn a_doubled_at_sign_is_a_plain_one() {
        assert_eq!(parse("", "-cp @@x Main").unwrap().class_path.as_deref(), Some("@x"));
        assert_eq!(parse("", "--disable-@files -cp @x Main").unwrap().class_path.as_deref(), Some("@x"));
    }

    #[test]
    fn the_environment_cannot_choose_the_program() {
        let fault = |inherited| parse(inherited, "Main").unwrap_err().to_string();
        assert_eq!(fault("Other"), "Error: Cannot specify main class in environment variable JDK_JAVA_OPTIONS");
        assert_eq!(fault("-version"), "Error: Option -version is not allowed in environment variable JDK_JAVA_OPTIONS");
        assert_eq!(fault("-jar a.jar"), "Error: Option -jar is not allowed in environment variable JDK_JAVA_OPTIONS");
    }
}
