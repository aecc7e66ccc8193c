//! Signals. A small OS thread waits for them, and only when one comes makes a Java thread to run the shutdown hooks,
//! a Java handler or a thread dump.
#![allow(unsafe_code)] // Java code names a handler in C by its address.

use std::io::{self, Write};
use std::sync::OnceLock;

use platform::signals::{self, Action, Inbox, Signal};
use runtime::{Handle, KnownMethod, Result, Thread, native, options, profile, strings};

use crate::table::{Table, checked};
use crate::thread::dump::{Extras, thread_dump};
use crate::thread::spawn_daemon;

/// How `jdk.internal.misc.Signal` names a refusal, and the handler that leads back to Java. Any other number is a
/// disposition as the OS knows it.
const REFUSED: i64 = -1;
const JAVA_HANDLER: i64 = 2;

static SHUTDOWN: KnownMethod = KnownMethod::new("java/lang/Shutdown", "exit", "(I)V");
static DISPATCH: KnownMethod = KnownMethod::new("jdk/internal/misc/Signal", "dispatch", "(I)V");

pub(crate) static NATIVES: Table = checked(&[(
    "jdk/internal/misc/Signal",
    &[
        ("findSignal0", "(Ljava/lang/String;)I", native!(find)),
        ("handle0", "(IJ)J", native!(|_: &mut Thread, signal, handler| Ok(handle(Signal(signal), handler)))),
        ("raise0", "(I)V", native!(raise)),
    ],
)]);

/// What an edge adds to the thread that waits for signals.
pub struct Extension {
    /// Work that the start of the VM need not wait for. That thread does it first. It is no thread of the VM's.
    pub at_start: fn(),
    /// Answers the signal that asks for a thread dump, in place of the plain dump.
    pub on_dump_signal: fn(&mut Thread),
}

/// It is set before [`install`], or never.
pub static EXTENSION: OnceLock<Extension> = OnceLock::new();

/// Starts to listen for signals. A JDK asks for the terminating ones itself, as it boots.
pub fn install() {
    // A failed write must be an `IOException`.
    signals::survive_failed_writes();
    // A mapped file that has shrunk must be an `InternalError`.
    platform::guarded::prepare();
    // The signals that the VM handles reach it even if its parent had blocked them.
    let handled = Signal::TERMINATING.iter().copied().chain([Signal::DUMP]);
    signals::unblock(handled.filter(|_| options().handle_signals));
    if listen().is_err() {
        // With no descriptor or thread to spare, signals keep their default actions.
        return;
    }
    if options().handle_signals {
        Signal::DUMP.forward();
    }
    if !profile().has_signal_handlers {
        for &signal in Signal::TERMINATING {
            handle(signal, JAVA_HANDLER);
        }
    }
}

fn listen() -> io::Result<()> {
    let first = EXTENSION.get().map_or((|| ()) as fn(), |extension| extension.at_start);
    Inbox::open()?.serve(first, |signal| {
        // A thread for each, so that a shutdown that hangs can still be dumped.
        if spawn_daemon("Signal Dispatcher", move |thread| deliver(thread, signal)).is_err() {
            eprintln!("demitasse: no thread could be made to handle signal {}", signal.0);
        }
    })
}

fn deliver(thread: &mut Thread, signal: Signal) -> Result<()> {
    if signal == Signal::DUMP {
        EXTENSION.get().map_or(print_dump as fn(&mut Thread), |extension| extension.on_dump_signal)(thread);
        Ok(())
    } else if !profile().has_signal_handlers {
        SHUTDOWN.call(thread, &[(128 + signal.0).into()]).map(drop)
    } else {
        DISPATCH.call(thread, &[signal.0.into()]).map(drop)
    }
}

fn print_dump(thread: &mut Thread) {
    let dump = thread_dump(thread, &Extras::default());
    let _ = thread.blocking(|| io::stdout().write_all(dump.as_bytes()));
}

/// Sets a signal's handler, and gives the one that it had.
fn handle(signal: Signal, handler: i64) -> i64 {
    let is_reserved = signal == Signal::DUMP || Signal::FAULTS.contains(&signal);
    let is_terminating = Signal::TERMINATING.contains(&signal);
    if is_reserved || is_terminating && !options().handle_signals {
        return REFUSED;
    }
    // Whoever started the VM with the signal ignored, as `nohup` does, meant it to stay so.
    if is_terminating && signal.action() == Some(Action::IGNORE) {
        return Action::IGNORE.0 as i64;
    }
    let old = match handler {
        JAVA_HANDLER => signal.forward(),
        // SAFETY: the library passes a constant, or a handler that this function gave it earlier.
        native => unsafe { signal.set_action(Action(native as usize)) },
    };
    match old {
        Some(old) if old == Action::forward() => JAVA_HANDLER,
        Some(old) => old.0 as i64,
        None => REFUSED,
    }
}

fn raise(thread: &mut Thread, signal: i32) -> Result<()> {
    thread.blocking(|| Signal(signal).raise());
    Ok(())
}

fn find(thread: &mut Thread, name: Handle) -> Result<i32> {
    let name = strings::to_string(thread, name);
    Ok(Signal::named(&name).map_or(-1, |signal| signal.0))
}
