//! The diagnostic commands. Each is a row of data and a function; `jcmd`, its `help` and a bean all read the rows.

pub mod agents;
mod help;
mod line;
mod memory;
pub mod threads;
pub mod vm;

use runtime::{Object, Thread, Thrown, errors, strings};

pub use line::Arguments;

pub struct Command {
    pub name: &'static str,
    pub description: &'static str,
    /// How much it disturbs the program.
    pub impact: &'static str,
    pub access: Access,
    pub parameters: &'static [Parameter],
    run: fn(&mut Thread, &Arguments) -> Outcome,
}

/// Who may run a command, besides a tool that has attached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// The bean's callers, if a security manager lets them monitor the VM.
    Monitor,
    /// Likewise, if it lets them control it.
    Control,
    /// Nobody: it writes files or runs code, and the bean's callers may be on another machine.
    ToolsOnly,
}

pub struct Parameter {
    pub name: &'static str,
    pub role: Role,
    pub description: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// `-name`, or `-name=true`.
    Switch,
    /// `name=value`.
    Named,
    /// It is known by its place.
    Required,
    /// Likewise.
    Optional,
}

impl Parameter {
    const fn new(name: &'static str, role: Role, description: &'static str) -> Self {
        Self { name, role, description }
    }

    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::Switch | Role::Named)
    }

    pub fn type_name(&self) -> &'static str {
        if self.role == Role::Switch { "BOOLEAN" } else { "STRING" }
    }
}

/// Who is asking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Tool,
    Bean,
}

/// A command's output.
pub type Outcome = Result<String, Failure>;

/// It is text where it can be, so that a command can be refused when the heap has no room for an exception.
pub enum Failure {
    /// The request makes no sense.
    Invalid(String),
    /// It could not be met.
    Failed(String),
    Thrown(Thrown),
}

impl From<Thrown> for Failure {
    fn from(thrown: Thrown) -> Self {
        Failure::Thrown(thrown)
    }
}

impl Failure {
    /// For a tool.
    pub fn describe(self, thread: &mut Thread) -> String {
        match self {
            Failure::Invalid(reason) => format!("java.lang.IllegalArgumentException: {reason}"),
            Failure::Failed(reason) => reason,
            Failure::Thrown(thrown) => {
                let exception = thread.catch(thrown);
                let message = exception.handle_named(thread, "detailMessage");
                let message = message.map(|message| format!(": {}", strings::to_string(thread, message)));
                exception.class().binary_name() + &message.unwrap_or_default()
            }
        }
    }

    /// For Java code.
    pub fn throw(self, thread: &mut Thread) -> Thrown {
        match self {
            Failure::Invalid(reason) | Failure::Failed(reason) => thread.throw(errors::ILLEGAL_ARGUMENT, reason),
            Failure::Thrown(thrown) => thrown,
        }
    }
}

/// In the order of their names.
pub fn all(source: Source) -> Vec<&'static Command> {
    let groups = [agents::COMMANDS, help::COMMANDS, memory::COMMANDS, threads::COMMANDS, vm::COMMANDS];
    let is_allowed = |command: &&Command| source == Source::Tool || command.access != Access::ToolsOnly;
    let mut commands: Vec<_> = groups.into_iter().flatten().filter(is_allowed).collect();
    commands.sort_by_key(|command| command.name);
    commands
}

pub fn find(name: &str, source: Source) -> Option<&'static Command> {
    all(source).into_iter().find(|command| command.name == name)
}

/// Runs a command for each line. The bean has checked the permission for one command, so it gets no more.
pub fn execute(thread: &mut Thread, lines: &str, source: Source) -> Outcome {
    let lines: Vec<&str> = lines.lines().filter(|line| !line.trim().is_empty()).collect();
    if source == Source::Bean && lines.len() > 1 {
        return Err(Failure::Invalid("Invalid syntax".into()));
    }
    lines.into_iter().map(|line| execute_line(thread, line, source)).collect()
}

fn execute_line(thread: &mut Thread, line: &str, source: Source) -> Outcome {
    let words = line::split(line).map_err(Failure::Invalid)?;
    let Some((name, words)) = words.split_first() else { return Ok(String::new()) };
    let command = find(name, source).ok_or_else(|| Failure::Invalid("Unknown diagnostic command".into()))?;
    if words.iter().any(|word| ["-h", "-help", "--help"].contains(&word.as_str())) {
        return Ok(help::describe(command));
    }
    let arguments = Arguments::bind(command.parameters, words, source).map_err(Failure::Invalid)?;
    thread.scope(|thread| (command.run)(thread, &arguments))
}
