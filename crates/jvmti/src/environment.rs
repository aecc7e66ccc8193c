//! Environments. Each connection of an agent to the VM has its own capabilities, events and storage.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use parking_lot::{Mutex, RwLock};

use crate::capabilities::Can;
use crate::event::Subscriptions;
use crate::objects::Tags;
use crate::phase::{self, Phases};

/// What a `jvmtiEnv*` points to. It is never freed, as another thread may be in a callback when it is disposed of.
#[repr(C)]
pub struct Env {
    /// All that C knows of an `Env`.
    functions: usize,
    /// Counted from zero in the order of creation, and never used again.
    pub number: usize,
    is_disposed: AtomicBool,
    capabilities: AtomicU64,
    pub subscriptions: Subscriptions,
    pub tags: Tags,
    pub native_prefixes: Mutex<Vec<String>>,
    /// `SetEnvironmentLocalStorage`.
    pub storage: AtomicUsize,
}

static ALL: RwLock<Vec<&'static Env>> = RwLock::new(Vec::new());

/// The environments that have not been disposed of, oldest first.
pub fn all() -> impl Iterator<Item = &'static Env> {
    // No lock is held between two steps, since a callback may make an environment.
    (0..).map_while(|number| ALL.read().get(number).copied()).filter(|env| !env.is_disposed())
}

/// The environment that C means, if it is one and has not been disposed of.
pub fn at(address: u64) -> Option<&'static Env> {
    all().find(|env| env.address() == address)
}

/// The version of JVMTI, which is that of the JDK.
pub fn version() -> i32 {
    INTERFACE | i32::from(runtime::profile().release) << 16
}

const INTERFACE: i32 = 0x3000_0000;

/// Answers `GetEnv` with a new environment, if it asks for a version of JVMTI that we have.
pub fn create(wanted: i32) -> Option<u64> {
    let (interface, major, minor) = (wanted & 0x7000_0000, wanted >> 16 & 0xfff, wanted >> 8 & 0xff);
    let is_known = match major {
        1 => minor <= 2,
        9 | 11 => minor == 0,
        _ => major >= 13 && major <= i32::from(runtime::profile().release),
    };
    if interface != INTERFACE || !is_known || !phase::is_in(Phases::ON_LOAD_OR_LIVE) {
        return None;
    }
    crate::hooks::install();
    crate::debug::install();
    let mut all = ALL.write();
    let env = Box::leak(Box::new(Env {
        functions: crate::table::address(),
        number: all.len(),
        is_disposed: AtomicBool::new(false),
        capabilities: AtomicU64::new(0),
        subscriptions: Subscriptions::new(),
        tags: Tags::new(),
        native_prefixes: Mutex::default(),
        storage: AtomicUsize::new(0),
    }));
    all.push(env);
    Some(env.address())
}

impl Env {
    /// The `jvmtiEnv*`.
    pub fn address(&self) -> u64 {
        std::ptr::from_ref(self).expose_provenance() as u64
    }

    pub fn is_disposed(&self) -> bool {
        self.is_disposed.load(Ordering::Acquire)
    }

    pub fn dispose(&self) {
        self.is_disposed.store(true, Ordering::Release);
    }

    pub fn phase(&self) -> Phases {
        phase::seen_with(self.capabilities())
    }

    pub fn capabilities(&self) -> Can {
        Can::from_bits_truncate(self.capabilities.load(Ordering::Acquire))
    }

    pub fn can(&self, needed: Can) -> bool {
        self.capabilities().contains(needed)
    }

    pub fn add_capabilities(&self, added: Can) {
        self.capabilities.fetch_or(added.bits(), Ordering::AcqRel);
    }

    pub fn remove_capabilities(&self, removed: Can) {
        self.capabilities.fetch_and(!removed.bits(), Ordering::AcqRel);
    }
}
