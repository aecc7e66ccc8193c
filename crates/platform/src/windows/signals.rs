//! The console's events, as the signals that C's runtime names them by. Windows starts a thread for each.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, CTRL_CLOSE_EVENT, CTRL_SHUTDOWN_EVENT, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

const INT: Signal = Signal(2);
const ILL: Signal = Signal(4);
const FPE: Signal = Signal(8);
const SEGV: Signal = Signal(11);
const TERM: Signal = Signal(15);
const BREAK: Signal = Signal(21);
const ABRT: Signal = Signal(22);

const NAMED: [(&str, Signal); 7] =
    [("INT", INT), ("ILL", ILL), ("FPE", FPE), ("SEGV", SEGV), ("TERM", TERM), ("BREAK", BREAK), ("ABRT", ABRT)];

/// The status with which C's runtime ends a process for a signal that it does not handle.
const UNHANDLED: i32 = 3;

/// The action of each signal of `NAMED`.
static ACTIONS: [AtomicUsize; NAMED.len()] = [const { AtomicUsize::new(Action::DEFAULT.0) }; NAMED.len()];
static DELIVER: OnceLock<fn(Signal)> = OnceLock::new();

/// A signal, by the number that the system gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub i32);

impl Signal {
    /// Asks for a thread dump: Ctrl-Break.
    pub const DUMP: Signal = BREAK;
    /// These ask the process to end: Ctrl-C, and the closing of its console.
    pub const TERMINATING: &[Signal] = &[INT, TERM];
    /// These tell of a fault in the code that is running.
    pub const FAULTS: &[Signal] = &[FPE, ILL, SEGV];

    /// The signal of a name such as `INT`.
    pub fn named(name: &str) -> Option<Signal> {
        NAMED.iter().find(|(known, _)| *known == name).map(|&(_, signal)| signal)
    }

    fn slot(self) -> Option<&'static AtomicUsize> {
        NAMED.iter().position(|&(_, signal)| signal == self).map(|index| &ACTIONS[index])
    }

    /// What the signal does now; `None` if there is no such signal.
    pub fn action(self) -> Option<Action> {
        Some(Action(self.slot()?.load(SeqCst)))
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
        Some(Action(self.slot()?.swap(action.0, SeqCst)))
    }

    /// Sends the signal to the calling thread.
    pub fn raise(self) {
        if !self.handle() {
            std::process::exit(UNHANDLED);
        }
    }

    /// Takes the signal's action, unless that is the default one. Says whether it did.
    fn handle(self) -> bool {
        match self.action() {
            Some(Action::DEFAULT) => return false,
            Some(Action::IGNORE) | None => {}
            // SAFETY: whoever set the action promised that it is a handler.
            Some(Action(handler)) => unsafe { std::mem::transmute::<usize, extern "C" fn(i32)>(handler)(self.0) },
        }
        true
    }
}

/// What a signal does, as C's `signal` takes it: one of the constants, or the address of a handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub usize);

impl Action {
    pub const DEFAULT: Action = Action(0);
    pub const IGNORE: Action = Action(1);

    /// What [`Signal::forward`] sets.
    pub fn forward() -> Action {
        Action(deliver as extern "C" fn(i32) as usize)
    }
}

extern "C" fn deliver(signal: i32) {
    if let Some(deliver) = DELIVER.get() {
        deliver(Signal(signal));
    }
}

/// Where forwarded signals arrive.
pub struct Inbox(());

impl Inbox {
    pub fn open() -> io::Result<Inbox> {
        Ok(Inbox(()))
    }

    /// Has each signal given to `deliver`.
    pub fn serve(self, first: fn(), deliver: fn(Signal)) -> io::Result<()> {
        first();
        DELIVER.get_or_init(|| deliver);
        // SAFETY: the handler has the form that the system calls.
        super::checked(unsafe { SetConsoleCtrlHandler(Some(on_event), 1) })
    }
}

extern "system" fn on_event(event: u32) -> BOOL {
    let signal = match event {
        CTRL_C_EVENT => INT,
        CTRL_BREAK_EVENT => BREAK,
        CTRL_CLOSE_EVENT | CTRL_SHUTDOWN_EVENT => TERM,
        _ => return 0,
    };
    let is_handled = signal.handle();
    if is_handled && signal == TERM {
        // The process ends when this returns. Until then it has a few seconds to end itself in good order.
        loop {
            std::thread::park();
        }
    }
    is_handled.into()
}

/// Windows blocks no signals.
pub fn unblock(_signals: impl IntoIterator<Item = Signal>) {}

/// A write that fails is only ever an error.
pub fn survive_failed_writes() {}
