//! The life of a class, as JVMS chapter 5 tells it.
//!
//! | Step | JVMS | Module |
//! | --- | --- | --- |
//! | Find the bytes, or ask a `ClassLoader` to | 5.3.1 to 5.3.3 | `load` |
//! | Keep loaders in agreement | 5.3.4 | `load::constraints` |
//! | Let a security manager guard packages | | `load::packages` |
//! | Derive a class from its bytes | 5.3.5 | `load::define`, `load::derive` |
//! | Verify and prepare | 5.4.1, 5.4.2 | `verify`, `link` |
//! | Resolve symbolic references | 5.4.3 | `resolve` |
//! | Control access | 5.4.4 | `access`, [`modules`] |
//! | Select a method | 5.4.5, 5.4.6 | `select` |
//! | Initialize | 5.5 | `initialize` |
//! | Check a class file that is to replace another | | [`redefine`] |
//!
//! # Invariants
//!
//! - **Nothing happens before it must.** A reference is resolved when an instruction first uses it,
//!   so classes load, and errors are thrown, at the moments at which HotSpot does so.
//! - **No lock of the VM is held while Java code runs.** Threads may race through any step but
//!   initialization; the first result to be published is the one that all of them get.
//! - **A class that is refused leaves nothing behind**: every check comes before the first
//!   allocation in its loader's arena.
//! - Names are in internal form (`java/lang/String`, `[I`), except in messages and events.

mod access;
mod cache;
mod initialize;
mod link;
mod load;
mod messages;
pub mod modules;
mod party;
mod reasons;
pub mod redefine;
mod report;
mod resolve;
mod select;
mod trust;
mod verify;

use runtime::{ClassRef, LoaderRef, MethodRef, Result, Thread};

pub use access::member::nest_host;
pub use access::{check_class_access, same_package};
pub use cache::{ClassCache, Proof, take_classes_from};
pub use initialize::{assign_constants, initialize};
pub use link::link;
pub use load::define::{Hidden, Origin, define_class, define_jdk_class, define_spun};
pub use load::image::{boot_image_bytes, boot_image_version, jdk_class_at, linked_options};
pub use load::packages::check_package_access;
pub use load::progress::report_explicit_load;
pub use load::room::unloaded_classes;
pub use load::sources::{append_to_boot_path, boot_packages, boot_source_of, open_boot_sources};
pub use load::{find_boot_class, find_loaded_class, for_name, load_class, load_for, load_type_for, resolve_descriptor};
pub use messages::loader_name;
pub use party::cast_message;
pub use reasons::constructors::report_selection;
pub use resolve::constants::{Constant, link_call_site, resolve_constant};
pub use resolve::fields::{find_field, link_field, resolve_field};
pub use resolve::instructions::{Invoke, Target, link_call, select_special};
pub use resolve::methods::{find_method, is_signature_polymorphic, look_up_method, resolve_method};
pub use resolve::{resolve_class, resolve_type, resolved_class};
pub use verify::needs_no_check;

/// This crate as the runtime's [`runtime::services::Loading`].
pub struct ClassLoading;

impl runtime::services::Loading for ClassLoading {
    fn load_boot_class(&self, thread: &mut Thread, name: &str) -> Result<ClassRef> {
        load_class(thread, runtime::boot_loader(), name)
    }

    fn initialize(&self, thread: &mut Thread, class: ClassRef) -> Result<()> {
        let trigger = runtime::listening(events::Topics::INIT)
            .then(|| reasons::initializers::trigger_under_library(thread, class));
        initialize(thread, class, || trigger.unwrap_or(events::InitTrigger::Vm))
    }

    fn select(&self, thread: &mut Thread, receiver: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
        select::select(thread, receiver, resolved)
    }

    fn unloading(&self, dead: &[LoaderRef]) {
        let classes = dead.iter().flat_map(|home| home.classes()).filter(|class| !class.is_array());
        load::room::count_unloaded(classes.count());
        report::unloaded(dead);
        let dead = dead.iter().copied().collect();
        load::constraints::forget(&dead);
        load::packages::forget(&dead);
        modules::forget(&dead);
    }
}
