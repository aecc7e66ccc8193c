//! The hooks of a C program that has created the VM in its own process. With none, these do what their names say.

use std::io::{self, Write};
use std::sync::RwLock;

#[derive(Clone, Copy)]
pub struct Hooks {
    /// It is told the status before the VM ends the process.
    pub exit: Option<extern "C" fn(i32)>,
    /// It is called before the VM aborts.
    pub abort: Option<extern "C" fn()>,
    /// It takes the VM's own messages in place of the standard streams.
    pub write: Option<fn(Stream, &[u8])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

impl Hooks {
    pub const NONE: Hooks = Hooks { exit: None, abort: None, write: None };
}

static HOOKS: RwLock<Hooks> = RwLock::new(Hooks::NONE);

pub fn install(hooks: Hooks) {
    if let Ok(mut installed) = HOOKS.write() {
        *installed = hooks;
    }
}

/// It never waits, so a fault's handler may ask.
pub fn hooks() -> Hooks {
    HOOKS.try_read().map_or(Hooks::NONE, |hooks| *hooks)
}

/// Ends the process, as the Java program has asked.
pub fn exit(status: i32) -> ! {
    if let Some(hook) = hooks().exit {
        hook(status);
    }
    std::process::exit(status)
}

/// Tells the embedder that the process is about to end for a fault.
pub fn announce_abort() {
    if let Some(hook) = hooks().abort {
        hook();
    }
}

/// Writes a message of the VM to the standard output.
pub fn write_output(bytes: &[u8]) -> io::Result<()> {
    if divert(Stream::Output, bytes) { Ok(()) } else { io::stdout().write_all(bytes) }
}

/// Writes a message of the VM to the standard error stream.
pub fn write_error(bytes: &[u8]) -> io::Result<()> {
    if divert(Stream::Error, bytes) { Ok(()) } else { io::stderr().write_all(bytes) }
}

fn divert(stream: Stream, bytes: &[u8]) -> bool {
    hooks().write.inspect(|hook| hook(stream, bytes)).is_some()
}
