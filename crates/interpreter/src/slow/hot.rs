//! Hot methods and loops: when to optimize them, and how a running frame changes its form.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, Release};

use events::{Event, Topics};
use runtime::{Activation, ClassRef, CodeRef, Thread};
use translator::isa::{Op, Opcode};
use translator::{Decision, Settings};

use crate::forms::{self, Tables};
use crate::handlers::handler_for;
use crate::instruction::Ip;
use crate::machine::Machine;
use crate::program::Running;

/// A method is optimized again when calls that had never run turn out to, but not for ever.
const MAX_ATTEMPTS: u8 = 3;

/// Whether nothing counts as hot, for now. What a JDK's boot runs often, most programs never run again.
static POSTPONED: AtomicBool = AtomicBool::new(false);

pub fn postpone_optimization(postponed: bool) {
    POSTPONED.store(postponed, Relaxed);
}

/// Winds up the counter that has run out, if optimization is postponed.
fn is_postponed(m: &Machine) -> bool {
    let threshold = runtime::options().compile_threshold;
    let postponed = POSTPONED.load(Relaxed) && threshold > 1;
    if postponed {
        m.ip.set_c(threshold.saturating_mul(4));
    }
    postponed
}

/// The frame is at the counter on entry, with nothing in it but the arguments.
pub fn optimize_method(m: &mut Machine, thread: &Thread) {
    if is_postponed(m) {
        return;
    }
    // Other threads go on in the first form meanwhile.
    m.ip.set_c(u32::MAX);
    if let Some(code) = optimize(m.code(), None, thread) {
        Tables::of(m.code()).attempts.fetch_add(1, Relaxed);
        code.method.entry.store(code.entry(), Release);
        m.switch_to(code.entry(), 0);
    }
}

/// The frame is at a loop's header. From now on the counter there leads into code that starts with this loop.
pub fn optimize_loop(m: &mut Machine, thread: &Thread) {
    if is_postponed(m) {
        return;
    }
    let first = m.code();
    m.ip.set_c(u32::MAX);
    let code = optimize(first, Some(m.activation().bci), thread);
    code.inspect(|code| m.ip.ab().store(code.entry(), Relaxed));
    m.ip.set_handler(handler_for(Opcode(if code.is_some() { Op::Switchover } else { Op::Nop }, 0)));
    // A method with a hot loop is hot, if it is called again.
    let calls = Ip::at(first.entry()).counter();
    calls.store(calls.load(Relaxed).min(2), Relaxed);
}

/// Optimized code has reached a loop that had never run. The first form takes over, to learn about it.
pub fn resume(m: &mut Machine) {
    let (code, unit) = (m.code(), m.ip.c() as usize);
    let variables: Vec<u64> = (0..m.ip.b().into()).map(|index| m.argument(index)).collect();
    variables.into_iter().enumerate().for_each(|(slot, value)| m.set(slot, value));
    let first = code.method.first_form.get().expect("optimized code has a first form");
    m.switch_to(first.entry(), unit);
    reconsider(code);
}

/// If this is a method's optimized code, it was made from too little: go back to the first form for a while.
pub fn reconsider(code: CodeRef) {
    let Some(first) = code.method.first_form.get().filter(|&first| first != code) else { return };
    let tables = Tables::of(first);
    if code.method.entry.load(Relaxed) == code.entry() && tables.attempts.load(Relaxed) < MAX_ATTEMPTS {
        Ip::at(first.entry()).set_c(tables.threshold.unwrap_or(0));
        code.method.entry.store(first.entry(), Release);
    }
}

fn optimize(first: CodeRef, at_loop: Option<u16>, thread: &Thread) -> Option<CodeRef> {
    let (options, tables) = (runtime::options(), Tables::of(first));
    let settings = Settings {
        at_loop,
        // HotSpot's compilers, too, drop dead variables only in a method that is called often.
        keep_variables: at_loop.is_some() || options.compile_threshold == 0,
        inline: options.inline,
        escape_analysis: options.escape_analysis,
        eliminate_locks: options.eliminate_locks,
    };
    let (translation, decisions) = translator::optimize(tables.source, settings, &Running { first })?;
    for Decision { class, method, bci, escapes, locks_removed } in decisions {
        thread.report(Topics::ESCAPE, || Event::Escape {
            method: format!("{}.{}", first.method.class.binary_name(), first.method.name()),
            class: ClassRef::from_bits(class).map(|class| class.binary_name()).unwrap_or_default(),
            site: Activation { method: forms::method_of(method), bci }.location(),
            escapes: escapes.map(str::to_owned),
            locks_removed,
        });
    }
    Some(forms::install(tables.source, None, translation))
}
