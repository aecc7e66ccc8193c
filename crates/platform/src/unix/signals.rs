//! Signals. A handler can safely do almost nothing, so ours writes the signal's number to a pipe, for a thread to read.

use std::ffi::{c_int, c_void};
use std::io::{self, PipeReader, Read};
use std::os::fd::IntoRawFd;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use libc::sighandler_t;

/// The end of the pipe that the handler writes to. It is never closed.
static PIPE: AtomicI32 = AtomicI32::new(-1);

/// It must also hold the program's thread-local variables.
const SERVING_STACK: usize = 256 << 10;

/// A signal, by the number that the system gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub i32);

impl Signal {
    /// Asks for a thread dump.
    pub const DUMP: Signal = Signal(libc::SIGQUIT);
    /// These ask the process to end.
    pub const TERMINATING: &[Signal] = &[Signal(libc::SIGHUP), Signal(libc::SIGINT), Signal(libc::SIGTERM)];
    /// These tell of a fault in the code that is running.
    pub const FAULTS: &[Signal] = &[Signal(libc::SIGFPE), Signal(libc::SIGILL), Signal(libc::SIGSEGV)];

    /// The signal of a name such as `INT`.
    pub fn named(name: &str) -> Option<Signal> {
        macro_rules! numbers {
            ($($name:ident)*) => { [$((stringify!($name), libc::$name)),*] };
        }
        let known = numbers!(SIGABRT SIGALRM SIGBUS SIGCHLD SIGCONT SIGFPE SIGHUP SIGILL SIGINT SIGIO SIGKILL SIGPIPE
            SIGPROF SIGQUIT SIGSEGV SIGSTOP SIGSYS SIGTERM SIGTRAP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGUSR1 SIGUSR2
            SIGVTALRM SIGWINCH SIGXCPU SIGXFSZ);
        #[cfg(target_os = "linux")]
        let known =
            known.into_iter().chain(numbers!(SIGIOT SIGPOLL SIGPWR SIGSTKFLT)).chain([("SIGCLD", libc::SIGCHLD)]);
        let (_, number) = known.into_iter().find(|(known, _)| known.strip_prefix("SIG") == Some(name))?;
        Some(Signal(number))
    }

    /// What the signal does now; `None` if there is no such signal.
    pub fn action(self) -> Option<Action> {
        // SAFETY: zeros are a valid `sigaction`, and the call only fills it.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            (libc::sigaction(self.0, std::ptr::null(), &mut current) == 0).then_some(Action(current.sa_sigaction))
        }
    }

    /// Has the signal sent to the [`Inbox`], and gives the action that it had; `None` if the system refuses.
    pub fn forward(self) -> Option<Action> {
        // SAFETY: our handler suits every signal.
        unsafe { self.set_action(Action::forward()) }
    }

    /// Sets what the signal does, and gives the action that it had; `None` if the system refuses.
    ///
    /// # Safety
    /// An action that runs code must be a handler that suits this signal, and its code must stay loaded.
    pub unsafe fn set_action(self, action: Action) -> Option<Action> {
        // SAFETY: zeros are a valid `sigaction`, and the caller answers for the handler.
        unsafe {
            let mut new: libc::sigaction = std::mem::zeroed();
            new.sa_sigaction = action.0;
            new.sa_flags = libc::SA_RESTART;
            let mut old: libc::sigaction = std::mem::zeroed();
            (libc::sigaction(self.0, &new, &mut old) == 0).then_some(Action(old.sa_sigaction))
        }
    }

    /// Sends the signal to the calling thread.
    pub fn raise(self) {
        // SAFETY: `raise` has no precondition.
        unsafe { libc::raise(self.0) };
    }
}

/// What a signal does, as C's `signal` takes it: one of the constants, or the address of a handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub usize);

impl Action {
    pub const DEFAULT: Action = Action(libc::SIG_DFL);
    pub const IGNORE: Action = Action(libc::SIG_IGN);

    /// What [`Signal::forward`] sets.
    pub fn forward() -> Action {
        Action(write_to_pipe as extern "C" fn(c_int) as sighandler_t)
    }
}

extern "C" fn write_to_pipe(signal: c_int) {
    let number = signal as u8;
    // SAFETY: `write` is safe in a signal handler, and leaves `errno` alone when it succeeds.
    unsafe { libc::write(PIPE.load(Relaxed), (&raw const number).cast(), 1) };
}

/// Where forwarded signals arrive. The one that was opened last gets them.
pub struct Inbox(PipeReader);

impl Inbox {
    pub fn open() -> io::Result<Inbox> {
        let (reader, writer) = io::pipe()?;
        PIPE.store(writer.into_raw_fd(), Relaxed);
        Ok(Inbox(reader))
    }

    /// Starts a thread that calls `first`, and then gives each signal to `deliver`.
    ///
    /// Every VM has one, so it is a bare thread of the C library. One of Rust's maps a stack for signals and a heap of
    /// its own as it starts, which a short run can feel.
    pub fn serve(self, first: fn(), deliver: fn(Signal)) -> io::Result<()> {
        type Task = (Inbox, fn(), fn(Signal));
        extern "C" fn run(task: *mut c_void) -> *mut c_void {
            // SAFETY: `serve` leaked the task for this thread alone.
            let (inbox, first, deliver) = unsafe { &mut *task.cast::<Task>() };
            first();
            while let Ok(signal) = inbox.receive() {
                deliver(signal);
            }
            std::ptr::null_mut()
        }
        let task: *mut Task = Box::into_raw(Box::new((self, first, deliver)));
        // SAFETY: the attributes are initialized before they are used, and `run` takes such a task.
        let status = unsafe {
            let (mut thread, mut attributes) = (std::mem::zeroed(), std::mem::zeroed());
            libc::pthread_attr_init(&mut attributes);
            libc::pthread_attr_setstacksize(&mut attributes, SERVING_STACK);
            let status = libc::pthread_create(&mut thread, &attributes, run, task.cast());
            libc::pthread_attr_destroy(&mut attributes);
            status
        };
        if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status)) }
    }

    /// Waits for the next signal.
    pub fn receive(&mut self) -> io::Result<Signal> {
        let mut number = [0];
        self.0.read_exact(&mut number)?;
        Ok(Signal(number[0].into()))
    }
}

/// Lets these signals, and those that tell of faults, reach the calling thread and the threads that it starts. A
/// process inherits the set that its parent had blocked.
pub fn unblock(signals: impl IntoIterator<Item = Signal>) {
    // SAFETY: `sigemptyset` fills the set before it is used, and a number that is no signal is refused.
    unsafe {
        let mut set = std::mem::zeroed();
        libc::sigemptyset(&mut set);
        for signal in signals.into_iter().chain(Signal::FAULTS.iter().copied()).chain([Signal(libc::SIGBUS)]) {
            libc::sigaddset(&mut set, signal.0);
        }
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &set, std::ptr::null_mut());
    }
}

/// Makes a write to a closed pipe, or past the limit on a file's size, an error that does not end the process.
pub fn survive_failed_writes() {
    // A child process would inherit `SIG_IGN`, but not a handler.
    extern "C" fn do_nothing(_: c_int) {}
    for signal in [libc::SIGPIPE, libc::SIGXFSZ] {
        // SAFETY: the handler suits every signal.
        unsafe { Signal(signal).set_action(Action(do_nothing as extern "C" fn(c_int) as sighandler_t)) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_signal_arrives_in_the_inbox() {
        let signal = Signal::named("USR2").unwrap();
        let mut inbox = Inbox::open().unwrap();
        signal.forward().unwrap();
        signal.raise();
        assert_eq!(inbox.receive().unwrap(), signal);
        assert_eq!(signal.action(), Some(Action::forward()));
        assert_eq!(Signal::named("KILL").unwrap().forward(), None);
        assert_eq!(Signal::named("SIGUSR2"), None);
    }
}
