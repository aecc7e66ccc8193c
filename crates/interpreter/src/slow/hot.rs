//! Hot methods and loops: when to optimize them, and how a running frame changes its form.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Relaxed, Release};

use classfile::bytecode::Bytecode;
use events::{Event, Topics};
use runtime::{Activation, CodeRef, MethodRef, Thread};
use translator::isa::{Op, Opcode};
use translator::{Decision, Escape, Outline, Place, Settings};

use crate::background::Work;
use crate::choice::handler_for;
use crate::counter::Counter;
use crate::forms::{self, Tier};
use crate::instruction::Ip;
use crate::machine::Machine;
use crate::program::Running;
use crate::shared::SHARED;
use crate::tables::{Tables, bytecode_at, class_of, method_of};

/// A method is optimized again when calls that had never run turn out to, but not for ever.
const MAX_ATTEMPTS: u8 = 3;
/// While optimization is postponed, a counter that runs out starts again at so many thresholds.
const POSTPONEMENT: u32 = 4;
/// A method with a hot loop is hot itself, if it is called so many times more.
const CALLS_AFTER_A_HOT_LOOP: u32 = 2;
/// A method with so many loops keeps its outline.
const MANY_LOOPS: usize = 8;

/// Says whether nothing is to count as hot, for now.
pub fn postpone_optimization(postponed: bool) {
    SHARED.postponed.store(postponed, Relaxed);
}

/// Sets a counter that has run out, and says whether its code is to be optimized now.
fn take_up(counter: Counter<'_>) -> bool {
    let threshold = runtime::options().compile_threshold;
    if SHARED.postponed.load(Relaxed) && threshold > 1 {
        counter.set(threshold.saturating_mul(POSTPONEMENT));
        return false;
    }
    // Other threads go on in the first form meanwhile.
    counter.stop();
    true
}

/// The frame is at the counter on entry, with nothing in it but the arguments.
pub fn optimize_method(m: &mut Machine, thread: &mut Thread) {
    if !take_up(Counter::at(m.ip)) || SHARED.background.take_over(m.code(), Work::HotMethod) {
        return;
    }
    if let Some(optimized) = optimize_for_calls(m.code(), runtime::options().compile_threshold, thread) {
        m.switch_to(optimized.entry(), 0);
    }
}

/// Whether a method has had so many calls, and is neither optimized nor about to be.
pub fn is_getting_hot(first: CodeRef, calls: u32) -> bool {
    let left = Counter::of_calls(first).left();
    left > CALLS_AFTER_A_HOT_LOOP && left <= runtime::options().compile_threshold - calls
}

/// Makes the code that further calls of a method run. It has had so many.
pub fn optimize_for_calls(first: CodeRef, calls: u32, thread: &mut Thread) -> Option<CodeRef> {
    let optimized = optimize(first, None, calls, thread)?;
    Tables::of(first).attempts.fetch_add(1, Relaxed);
    forms::enter_at(optimized);
    Some(optimized)
}

/// The frame is at a loop's header.
pub fn optimize_loop(m: &mut Machine, thread: &mut Thread) {
    if !take_up(Counter::at(m.ip)) {
        return;
    }
    let (first, header) = (m.code(), m.unit());
    if !SHARED.background.take_over(first, Work::HotLoop(header)) {
        optimize_from_header(first, header, thread);
    }
    let calls = Counter::of_calls(first);
    calls.set(calls.left().min(CALLS_AFTER_A_HOT_LOOP));
}

/// From now on the counter at this unit leads into code that starts with its loop.
pub fn optimize_from_header(first: CodeRef, header: usize, thread: &mut Thread) {
    let counter = Ip::at(first.entry()).after(header);
    let (at, _) = first.tables.activation(header);
    let successor = match optimize(first, Some(at.bci), runtime::options().compile_threshold, thread) {
        Some(optimized) => {
            counter.ab().store(optimized.entry(), Release);
            Op::Switchover
        }
        None => Op::Nop,
    };
    counter.set_handler(handler_for(Opcode(successor, 0)));
}

/// Optimized code has reached a loop that had never run. The first form takes over, to learn about it.
pub fn resume(m: &mut Machine) {
    let optimized = m.code();
    let first = optimized.method.first_form().expect("optimized code has a first form");
    let header = m.ip.c() as usize;

    // All are read before any is written, as the two forms use the same slots for different things.
    let variables: Vec<u64> = (0..m.ip.b().into()).map(|index| m.argument(index)).collect();
    for (slot, value) in variables.into_iter().enumerate() {
        m.set(slot, value);
    }
    m.switch_to(first.entry(), header);
    reconsider(optimized);
}

/// If this is a method's optimized code, it was made from too little: go back to the first form for a while.
pub fn reconsider(code: CodeRef) {
    let method = code.method;
    let Some(first) = method.first_form() else { return };
    let is_optimized_entry = code != first && method.original().entry() == code.entry();
    let tables = Tables::of(first);
    if is_optimized_entry && tables.attempts.load(Relaxed) < MAX_ATTEMPTS {
        Counter::of_calls(first).set(tables.threshold.unwrap_or(0));
        forms::enter_at(first);
    }
}

/// `None` if the method is to stay in its first form. Its callees are measured against `calls`. This may collect.
fn optimize(first: CodeRef, at_loop: Option<u16>, calls: u32, thread: &mut Thread) -> Option<CodeRef> {
    let options = runtime::options();
    // A listener is told of each entry.
    let eliminate_nested_locks =
        options.eliminate_locks && runtime::settings().eliminate_nested_locks && !runtime::listening(Topics::LOCKS);
    let settings = Settings {
        at_loop,
        // HotSpot's compilers, too, drop dead variables only in a method that is called often.
        keep_variables: at_loop.is_some() || options.compile_threshold == 0,
        inline: options.inline,
        escape_analysis: options.escape_analysis,
        eliminate_locks: options.eliminate_locks,
        eliminate_nested_locks,
        report_allocations: runtime::listening(Topics::ALLOC),
    };
    let tables = Tables::of(first);
    let source = tables.source;
    let fleeting = OnceLock::new();
    let kept = if tables.loops.len() >= MANY_LOOPS { &tables.outline } else { &fleeting };
    let outline = kept.get_or_init(|| Outline::of(source).map(Box::new)).as_ref()?;
    let optimized = loop {
        let changes = crate::redefinition::changes();
        let optimized = translator::optimize(outline, settings, &Running::new(first, calls, thread))?;
        // The optimizer stops at safepoints, where an agent may replace what it has read.
        if changes == crate::redefinition::changes() {
            break optimized;
        }
    };
    for decision in optimized.decisions {
        thread.report(Topics::ESCAPE, || escape_event(first.method, decision));
    }
    Some(forms::install(source, Tier::Optimized, optimized.translation))
}

fn escape_event(optimized: MethodRef, decision: Decision) -> Event {
    Event::Escape {
        method: format!("{}.{}", optimized.class.binary_name(), optimized.name()),
        class: class_of(decision.class).binary_name(),
        site: activation(decision.site).location(),
        escapes: decision.escapes.map(reason),
        locks_removed: decision.locks_removed,
    }
}

fn activation(place: Place) -> Activation {
    Activation { method: method_of(place.method), bci: place.bci }
}

/// The reason, with the line that gives it and the method that is called there.
fn reason(Escape { why, at }: Escape) -> String {
    let at = activation(at);
    match bytecode_at(at) {
        Bytecode::InvokeVirtual(index)
        | Bytecode::InvokeSpecial(index)
        | Bytecode::InvokeStatic(index)
        | Bytecode::InvokeInterface(index) => {
            format!("{why} (the call of {} at {})", at.method.file().member_ref(index).name, at.location())
        }
        _ => format!("{why} (at {})", at.location()),
    }
}
