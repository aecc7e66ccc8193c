//! The way of a first form from cold to hot. Its counters stop here once in each `LAP`.
//!
//! | After | A method or a loop |
//! | --- | --- |
//! | One lap, and again eight | Gets superinstructions, in place (`warm`) |
//! | A twelfth of its count | Is offered to the background optimizer, if it is a method |
//! | All of it | Is optimized (`hot`) |

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use runtime::{CodeRef, Thread};

use super::hot;
use crate::background::{self, Work};
use crate::counter::{Counter, LAP};
use crate::machine::Machine;
use crate::shared::SHARED;
use crate::tables::Tables;
use crate::warm;

/// Fusing costs about what it saves in a lap. It is done twice, since more instructions are linked as time goes on.
const EARLY_FUSING: u32 = LAP;
const LATE_FUSING: u32 = 8 * LAP;
/// How many units from its header on are taken to be a loop's. All of a method with many loops would be too many.
const LOOP_UNITS: usize = 128;

/// The frame is at the counter on entry.
pub fn of_calls(m: &mut Machine, thread: &mut Thread) {
    let Some(left) = step_over_counter(m) else { return hot::optimize_method(m, thread) };
    let first = m.code();
    let threshold = runtime::options().compile_threshold;
    let Some(calls) = counted(threshold, left) else { return };
    // Laps during the boot are not heeded, so one may pass several marks.
    let since = Tables::of(first).calls_heeded.swap(calls, Relaxed)..calls;
    if is_time_to_fuse(&since) {
        fuse(first, 0..usize::MAX);
    }
    if since.contains(&background::calls_needed()) {
        SHARED.background.offer(first);
    }
}

/// The frame is at a loop's header.
pub fn of_loop(m: &mut Machine, thread: &mut Thread) {
    let header = m.unit();
    let Some(left) = step_over_counter(m) else { return hot::optimize_loop(m, thread) };
    let first = m.code();
    let loops = &Tables::of(first).loops;
    let Some(iterations) = loops.first().and_then(|any| counted(any.start, left)) else { return };
    if is_time_to_fuse(&(iterations.saturating_sub(LAP)..iterations)) {
        fuse(first, header..header + LOOP_UNITS);
    }
}

fn fuse(first: CodeRef, units: Range<usize>) {
    if !SHARED.background.take_over(first, Work::Fuse(units.clone())) {
        warm::fuse(first, units);
    }
}

/// Does the counter's work, and tells what it had left. It does nothing if the counter has run out.
fn step_over_counter(m: &mut Machine) -> Option<u32> {
    let counter = Counter::at(m.ip);
    let left = counter.left();
    counter.set(left.checked_sub(1)?);
    m.ip = m.ip.after(1);
    Some(left)
}

/// The first fusing makes an index, which a short run would never earn back.
fn is_time_to_fuse(counted: &Range<u32>) -> bool {
    counted.contains(&LATE_FUSING) || counted.contains(&EARLY_FUSING) && SHARED.superinstructions.get().is_some()
}

/// How far a counter has come. `None` if it has been stopped, or if nothing is to count for now.
fn counted(start: u32, left: u32) -> Option<u32> {
    start.checked_sub(left).filter(|_| !SHARED.postponed.load(Relaxed))
}
