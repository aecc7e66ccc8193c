//! Signals. A handler can safely do almost nothing, so it writes the signal's number to a pipe. A small OS thread
//! reads that, and only then makes a Java thread to run the shutdown hooks, a Java handler or a thread dump.

// Signal dispositions are set through libc.
#![allow(unsafe_code)]

use std::io::{self, Read, Write};
use std::os::fd::IntoRawFd;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int, sighandler_t};
use runtime::{Handle, KnownMethod, Result, Thread, library, native, options, strings};

use crate::Table;
use crate::thread::dump::thread_dump;
use crate::thread::spawn_daemon;

/// The signals that end the VM by way of its shutdown hooks.
const TERMINATING: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];
/// The signals that a program cannot handle.
const RESERVED: [c_int; 4] = [SIGQUIT, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV];

/// How `jdk.internal.misc.Signal` names a refusal, and the handler that leads back to Java. Any other number is a
/// disposition as the OS knows it.
const REFUSED: i64 = -1;
const JAVA_HANDLER: i64 = 2;

static PIPE: AtomicI32 = AtomicI32::new(-1);
static SHUTDOWN: KnownMethod = KnownMethod::new("java/lang/Shutdown", "exit", "(I)V");
static DISPATCH: KnownMethod = KnownMethod::new("jdk/internal/misc/Signal", "dispatch", "(I)V");

pub(crate) static NATIVES: Table = &[(
    "jdk/internal/misc/Signal",
    &[
        ("findSignal0", "(Ljava/lang/String;)I", native!(find)),
        ("handle0", "(IJ)J", native!(|_: &mut Thread, signal, handler| Ok(handle(signal, handler)))),
        ("raise0", "(I)V", native!(raise)),
    ],
)];

/// Starts to listen for signals. A JDK asks for the terminating ones itself, as it boots.
pub fn install() {
    // A failed write must be an `IOException`. A child process would inherit `SIG_IGN`, but not a handler.
    extern "C" fn ignore(_: c_int) {}
    for signal in [libc::SIGPIPE, libc::SIGXFSZ] {
        replace(signal, Some(ignore as *const () as sighandler_t));
    }
    if listen().is_err() {
        // With no descriptor or thread to spare, signals keep their default actions.
        return;
    }
    if options().handle_signals {
        replace(SIGQUIT, Some(forward as *const () as sighandler_t));
    }
    if library().is_embedded() {
        TERMINATING.into_iter().for_each(|signal| _ = handle(signal, JAVA_HANDLER));
    }
}

fn listen() -> io::Result<()> {
    let (mut reader, writer) = io::pipe()?;
    std::thread::Builder::new().stack_size(64 << 10).spawn(move || {
        let mut number = [0];
        while reader.read_exact(&mut number).is_ok() {
            // A thread for each, so that a shutdown that hangs can still be dumped.
            let signal = c_int::from(number[0]);
            if spawn_daemon("Signal Dispatcher", move |thread| deliver(thread, signal)).is_err() {
                eprintln!("demitasse: no thread could be made to handle signal {signal}");
            }
        }
    })?;
    PIPE.store(writer.into_raw_fd(), Relaxed);
    Ok(())
}

extern "C" fn forward(signal: c_int) {
    let number = signal as u8;
    // SAFETY: `write` is safe in a signal handler, and leaves `errno` alone when it succeeds.
    unsafe { libc::write(PIPE.load(Relaxed), (&raw const number).cast(), 1) };
}

fn deliver(thread: &mut Thread, signal: c_int) -> Result<()> {
    if signal == SIGQUIT {
        let dump = thread_dump(thread);
        let _ = thread.blocking(|| io::stdout().write_all(dump.as_bytes()));
        Ok(())
    } else if library().is_embedded() {
        SHUTDOWN.call(thread, &[(128 + signal).into()]).map(drop)
    } else {
        DISPATCH.call(thread, &[signal.into()]).map(drop)
    }
}

/// Sets a signal's disposition, if one is given, and returns the one that it had.
fn replace(signal: c_int, handler: Option<sighandler_t>) -> Option<sighandler_t> {
    // SAFETY: an all-zero `sigaction` is valid, and the handler is ours or one that the OS gave out earlier.
    unsafe {
        let (mut new, mut old): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        (new.sa_sigaction, new.sa_flags) = (handler.unwrap_or(SIG_DFL), libc::SA_RESTART);
        let new = if handler.is_some() { &raw const new } else { std::ptr::null() };
        (libc::sigaction(signal, new, &mut old) == 0).then_some(old.sa_sigaction)
    }
}

fn handle(signal: c_int, handler: i64) -> i64 {
    let ours = forward as *const () as sighandler_t;
    if RESERVED.contains(&signal) || TERMINATING.contains(&signal) && !options().handle_signals {
        return REFUSED;
    }
    // Whoever started the VM with the signal ignored, as `nohup` does, meant it to stay so.
    if TERMINATING.contains(&signal) && replace(signal, None) == Some(SIG_IGN) {
        return SIG_IGN as i64;
    }
    match replace(signal, Some(if handler == JAVA_HANDLER { ours } else { handler as sighandler_t })) {
        Some(old) if old == ours => JAVA_HANDLER,
        Some(old) => old as i64,
        None => REFUSED,
    }
}

fn raise(thread: &mut Thread, signal: i32) -> Result<()> {
    // SAFETY: `raise` has no precondition.
    thread.blocking(|| unsafe { libc::raise(signal) });
    Ok(())
}

fn find(thread: &mut Thread, name: Handle) -> Result<i32> {
    macro_rules! numbers {
        ($($name:ident)*) => { [$((stringify!($name), libc::$name)),*] };
    }
    let known = numbers!(SIGABRT SIGALRM SIGBUS SIGCHLD SIGCONT SIGFPE SIGHUP SIGILL SIGINT SIGIO SIGKILL SIGPIPE SIGPROF
        SIGQUIT SIGSEGV SIGSTOP SIGSYS SIGTERM SIGTRAP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGUSR1 SIGUSR2 SIGVTALRM SIGWINCH
        SIGXCPU SIGXFSZ);
    let name = format!("SIG{}", strings::to_string(thread, name));
    Ok(known.into_iter().find(|known| known.0 == name).map_or(-1, |known| known.1))
}
