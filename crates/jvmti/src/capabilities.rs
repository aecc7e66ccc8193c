//! Capabilities: what an environment must ask for before it may use a function or an event.

use crate::border::{In, Out};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::phase::{self, Phases};
use crate::table::{Table, functions};
use runtime::Thread;

bitflags::bitflags! {
    /// The bits of `jvmtiCapabilities`, whose names all start with `can_`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Can: u64 {
        const TAG_OBJECTS = 1 << 0;
        const GENERATE_FIELD_MODIFICATION_EVENTS = 1 << 1;
        const GENERATE_FIELD_ACCESS_EVENTS = 1 << 2;
        const GET_BYTECODES = 1 << 3;
        const GET_SYNTHETIC_ATTRIBUTE = 1 << 4;
        const GET_OWNED_MONITOR_INFO = 1 << 5;
        const GET_CURRENT_CONTENDED_MONITOR = 1 << 6;
        const GET_MONITOR_INFO = 1 << 7;
        const POP_FRAME = 1 << 8;
        const REDEFINE_CLASSES = 1 << 9;
        const SIGNAL_THREAD = 1 << 10;
        const GET_SOURCE_FILE_NAME = 1 << 11;
        const GET_LINE_NUMBERS = 1 << 12;
        const GET_SOURCE_DEBUG_EXTENSION = 1 << 13;
        const ACCESS_LOCAL_VARIABLES = 1 << 14;
        const MAINTAIN_ORIGINAL_METHOD_ORDER = 1 << 15;
        const GENERATE_SINGLE_STEP_EVENTS = 1 << 16;
        const GENERATE_EXCEPTION_EVENTS = 1 << 17;
        const GENERATE_FRAME_POP_EVENTS = 1 << 18;
        const GENERATE_BREAKPOINT_EVENTS = 1 << 19;
        const SUSPEND = 1 << 20;
        const REDEFINE_ANY_CLASS = 1 << 21;
        const GET_CURRENT_THREAD_CPU_TIME = 1 << 22;
        const GET_THREAD_CPU_TIME = 1 << 23;
        const GENERATE_METHOD_ENTRY_EVENTS = 1 << 24;
        const GENERATE_METHOD_EXIT_EVENTS = 1 << 25;
        const GENERATE_ALL_CLASS_HOOK_EVENTS = 1 << 26;
        const GENERATE_COMPILED_METHOD_LOAD_EVENTS = 1 << 27;
        const GENERATE_MONITOR_EVENTS = 1 << 28;
        const GENERATE_VM_OBJECT_ALLOC_EVENTS = 1 << 29;
        const GENERATE_NATIVE_METHOD_BIND_EVENTS = 1 << 30;
        const GENERATE_GARBAGE_COLLECTION_EVENTS = 1 << 31;
        const GENERATE_OBJECT_FREE_EVENTS = 1 << 32;
        const FORCE_EARLY_RETURN = 1 << 33;
        const GET_OWNED_MONITOR_STACK_DEPTH_INFO = 1 << 34;
        const GET_CONSTANT_POOL = 1 << 35;
        const SET_NATIVE_METHOD_PREFIX = 1 << 36;
        const RETRANSFORM_CLASSES = 1 << 37;
        const RETRANSFORM_ANY_CLASS = 1 << 38;
        const GENERATE_RESOURCE_EXHAUSTION_HEAP_EVENTS = 1 << 39;
        const GENERATE_RESOURCE_EXHAUSTION_THREADS_EVENTS = 1 << 40;
        const GENERATE_EARLY_VMSTART = 1 << 41;
        const GENERATE_EARLY_CLASS_HOOK_EVENTS = 1 << 42;
        const GENERATE_SAMPLED_OBJECT_ALLOC_EVENTS = 1 << 43;
        const SUPPORT_VIRTUAL_THREADS = 1 << 44;
    }
}

impl Can {
    pub const NOTHING: Can = Can::empty();
}

/// `jvmtiCapabilities` has room for 128 bits, and only the alignment of an `int`.
type Bits = [u32; 4];

pub fn add_functions(table: &mut Table) {
    functions! { table;
        89 ANY NOTHING => |_: &mut Thread, env: &Env, place: Out<Bits>| give(place, env.capabilities());
        140 ON_LOAD_OR_LIVE NOTHING => |_: &mut Thread, env: &Env, place: Out<Bits>| give(place, potential(env));
        142 ON_LOAD_OR_LIVE NOTHING => add;
        143 ON_LOAD_OR_LIVE NOTHING => relinquish;
    }
}

fn give(place: Out<Bits>, capabilities: Can) -> Result<()> {
    place.set([capabilities.bits() as u32, (capabilities.bits() >> 32) as u32, 0, 0]);
    Ok(())
}

fn read(bits: In<Bits>) -> Can {
    let [low, high, ..] = bits.get();
    Can::from_bits_truncate(u64::from(low) | u64::from(high) << 32)
}

/// What the environment has, or could add now.
fn potential(env: &Env) -> Can {
    let is_loading = phase::is_in(Phases::ON_LOAD);
    env.capabilities()
        | crate::general::potential_capabilities(is_loading)
        | crate::threads::potential_capabilities()
        | crate::debug::potential_capabilities(is_loading)
}

fn add(thread: &mut Thread, env: &Env, wanted: In<Bits>) -> Result<()> {
    let wanted = read(wanted);
    if !potential(env).contains(wanted) {
        return Err(Error::NotAvailable);
    }
    env.add_capabilities(wanted);
    if wanted.intersects(Can::REDEFINE_CLASSES | Can::RETRANSFORM_CLASSES) {
        interpreter::redefinition::expect(thread);
    }
    crate::debug::capabilities_added(wanted);
    Ok(())
}

fn relinquish(_: &mut Thread, env: &Env, unwanted: In<Bits>) -> Result<()> {
    env.remove_capabilities(read(unwanted));
    Ok(())
}
