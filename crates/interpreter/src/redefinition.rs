//! What becomes of code when an agent gives a class a new edition.
//!
//! No frame is touched. Calls of the class's methods go to their new bodies, and optimized code that has inlined an old
//! one is not entered again. A frame that is running such code must still call the new body, so once redefinition is
//! expected, the optimizer puts a test in front of each inlined method.
#![allow(unsafe_code)] // A method's entry is set back to the stub.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use runtime::thread::Stopped;
use runtime::{ClassRef, Code, CodeRef, Loader, Thread, access};
use translator::isa::{Op, Opcode};

use crate::choice::handler_for;
use crate::counter::Counter;
use crate::forms;
use crate::instruction::Ip;
use crate::tables::{Tables, method_of};

// Both change only while the world is stopped.
static IS_EXPECTED: AtomicBool = AtomicBool::new(false);
static CHANGES: AtomicU32 = AtomicU32::new(0);

pub(crate) fn is_expected() -> bool {
    IS_EXPECTED.load(Relaxed)
}

/// A count that rises whenever what the optimizer has read may have gone out of date.
pub(crate) fn changes() -> u32 {
    CHANGES.load(Relaxed)
}

/// From now on, code is optimized so that any class can be redefined under it. It comes before the first is.
pub fn expect(thread: &mut Thread) {
    if is_expected() {
        return;
    }
    thread.stop_world(|_, _| {
        if !IS_EXPECTED.swap(true, Relaxed) {
            drop_optimized(|_| true);
        }
    });
}

/// These classes have just got new editions, and the threads are still stopped.
pub fn editions_replaced(classes: &[ClassRef], _all: &[Stopped]) {
    assert!(is_expected());
    let mut has_intrinsics = false;
    for class in classes {
        for method in class.methods.iter().filter(|method| !method.is(access::NATIVE | access::ABSTRACT)) {
            // SAFETY: this is the stub. It translates the newest body.
            unsafe { method.set_entry(Ip::untranslated().offset()) };
            has_intrinsics |= translator::intrinsic(class.name, || (method.name(), method.descriptor())).is_some();
        }
    }
    let has_old_body = |code: CodeRef| {
        let mut inlined = Tables::of(code).scopes.iter().skip(1);
        inlined.any(|scope| method_of(scope.method).edition.is_replaced())
    };
    // An intrinsic leaves no trace of the method that it stands for.
    drop_optimized(|code| has_intrinsics || has_old_body(code));
}

/// Leads calls and loops back to the first form, wherever they lead to optimized code that is stale.
fn drop_optimized(is_stale: impl Fn(CodeRef) -> bool) {
    CHANGES.fetch_add(1, Relaxed);
    // SAFETY: the entries that it is given are those of a translated method, and of a `Switchover`.
    let leads_to_stale = |entry: u32| unsafe { Code::at_entry(entry) }.is_some_and(&is_stale);
    let classes = Loader::all().into_iter().flat_map(|loader| loader.classes());
    let methods = classes.flat_map(|class| class.editions()).flat_map(|edition| edition.get().methods);
    for first in methods.filter_map(|method| method.first_form()) {
        let tables = Tables::of(first);
        let Some(threshold) = tables.threshold else { continue };
        let entry = first.method.original().entry();
        let is_optimized = !first.method.edition.is_replaced() && entry != first.entry();
        if is_optimized && leads_to_stale(entry) {
            tables.attempts.store(0, Relaxed);
            Counter::of_calls(first).set(threshold);
            forms::enter_at(first);
        }
        for counter in &tables.loops {
            let header = Ip::at(first.entry()).after(counter.unit as usize);
            let is_switchover = header.has_handler(handler_for(Opcode(Op::Switchover, 0)));
            if is_switchover && leads_to_stale(header.ab().load(Relaxed)) {
                // One less than at the start, which would say that the loop has never run.
                Counter::at(header).set(counter.start.saturating_sub(1));
                header.set_handler(handler_for(Opcode(Op::CountLoop, 0)));
            }
        }
    }
}
