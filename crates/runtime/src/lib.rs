//! The run-time data areas of JVMS 2.5: the method area, the threads with their stacks and PC
//! registers, and the way from both into the heap.
//!
//! # Invariants
//!
//! - **A collection happens only while a thread's `&mut Thread` is lent out.** An [`Obj`] borrows
//!   the thread, so it cannot outlive such a call; a [`Handle`] is a root, and can.
//! - **Metadata lives as long as its [`Loader`].** Instances, mirrors and frames keep that alive.
//! - **No lock is held across a call that takes `&mut Thread`**, unless it was taken inside
//!   [`Thread::blocking`]: a running thread that waited for it would hold up the collector.
//! - This crate neither loads classes nor runs code. It asks for both through [`services`].
//!
//! There is one VM in a process.

pub mod address_space;
mod allocation;
mod call;
mod class;
mod code;
pub mod collection;
pub mod debugging;
pub mod errands;
mod exceptions;
mod fault;
mod known;
mod library;
pub mod metaspace;
mod native;
mod object;
mod options;
mod pager;
pub mod profile;
pub mod reasons;
pub mod recording;
mod report;
pub mod services;
mod settings;
mod soft_references;
pub mod strings;
pub mod thread;
pub mod tools;
pub mod totals;
mod weak;

use std::io;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

pub use class::*;
pub use classfile::{Kind, access};
pub use code::{Activation, Code, CodeRef, CodeTables, FrameLayout, Locked, Slot, UNIT};
pub use exceptions::{KnownError, Result, Thrown, errors};
pub use fault::report_faults;
pub use heap::Ref;
pub use known::{KnownClass, KnownMethod, KnownStatic, known_classes};
pub use library::Library;
pub use metaspace::Meta;
pub use native::{
    Args, Completion, Diversion, Diverted, Native, NativeBody, NativeFn, Replaced, Signature, Unfinished,
};
pub use object::{
    Bare, ConstantCell, FieldType, Handle, KnownField, Obj, Object, Primitive, RawObject, Reference, Value, VmField,
    copy_elements, copy_fitting_references, fill_reference_range, fill_references, lock_order, vm_fields,
};
pub use options::{DEFAULT_COMPILE_THRESHOLD, Launch, Options, Verify};
pub use profile::Profile;
pub use report::{deliver, listen, listeners, listening};
pub use settings::{Agent, AgentKind, Flag, FlagOrigin, Flags, Settings, Sharing};
pub use thread::{Attached, Thread, ThreadRecord};
pub use weak::WeakTable;

struct Areas {
    options: Options,
    settings: Settings,
    profile: &'static Profile,
    heap: heap::Heap,
    boot_loader: LoaderRef,
    started: Instant,
}

static AREAS: OnceLock<Areas> = OnceLock::new();

/// Reserves the heap and the method area. It is the first call that a VM makes.
pub fn start(options: Options, settings: Settings) -> io::Result<()> {
    let started = || io::Error::other("this process already has a VM");
    if AREAS.get().is_some() {
        return Err(started());
    }
    let refused = |what: &str, error| io::Error::other(format!("Could not reserve enough space for {what}: {error}"));
    metaspace::reserve().map_err(|error| refused("the method area", error))?;
    let profile = options.library.profile();
    let heap = heap::Heap::new(options.heap_config(&settings))
        .map_err(|error| refused(&format!("{}KB object heap", options.max_heap >> 10), error))?;
    object::set_card_base(heap.card_base());
    AREAS
        .set(Areas {
            options,
            profile,
            settings,
            heap,
            boot_loader: Loader::new(Lifetime::Permanent),
            started: Instant::now(),
        })
        .map_err(|_| started())?;
    address_space::prefault(profile);
    Ok(())
}

fn areas() -> &'static Areas {
    AREAS.get().expect("runtime::start comes first")
}

pub fn options() -> &'static Options {
    &areas().options
}

pub fn settings() -> &'static Settings {
    &areas().settings
}

/// Only the boot asks this. Everything else asks the [`profile()`].
pub fn library() -> &'static Library {
    &areas().options.library
}

/// What the class library in use has, and expects of the VM.
#[inline]
pub fn profile() -> &'static Profile {
    areas().profile
}

/// The folder of the class library's files, if it has any.
pub fn java_home() -> Option<&'static Path> {
    areas().options.library.home()
}

pub fn heap() -> &'static heap::Heap {
    &areas().heap
}

pub fn uptime() -> Duration {
    areas().started.elapsed()
}

pub fn boot_loader() -> LoaderRef {
    areas().boot_loader
}

/// The processors that the program may use.
pub fn processors() -> i32 {
    // Asking reads the control group's files, and the library asks often.
    static FOUND: LazyLock<u32> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, |count| count.get() as u32));
    options().processors.unwrap_or_else(|| *FOUND) as i32
}

/// Ends the process at once, but for letting listeners finish what they write.
pub fn halt(thread: &mut Thread, status: i32) -> ! {
    tools::tool().inspect(|tool| tool.vm_ending(thread));
    thread.report_end(events::End::new(events::EndReason::Exit, status));
    thread.pause();
    listeners().iter().for_each(|listener| listener.finish());
    platform::embedder::exit(status)
}
