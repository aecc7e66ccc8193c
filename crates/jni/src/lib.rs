//! The Java Native Interface, the stand-in for `libjvm.so` that a JDK's C libraries link to, and the calls of
//! `java.lang.foreign`.
//!
//! # Invariants
//!
//! - **A thread in C counts as blocked**, so a collection never waits for it. Each JNI function
//!   comes back into the VM, and leaves again. Only a critical region delays collection.
//! - **C never sees an object's address.** A reference is a pointer to a root, and arrays are copied,
//!   but in a critical region.
//! - **HotSpot never runs.** The library that answers to its name is generated at start-up, or failing that taken over.
//!
//! It runs on Linux with glibc, on x86-64 and aarch64, and on Windows on x86-64. Elsewhere it only refuses.

#[cfg_attr(
    any(
        feature = "as-on-macos",
        not(any(
            all(target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "aarch64")),
            all(windows, target_arch = "x86_64"),
        ))
    ),
    path = "unsupported.rs"
)]
mod hosted;
mod launcher;
mod mangling;
mod unsatisfied;

pub use hosted::{NATIVES, link_to_native, shared_library};
pub use hosted::{REFUSAL, bind, call, command_line_string, jvm_functions, start, tools};
pub use launcher::{Attached, Launcher, NotCreated};
pub use mangling::symbols;
