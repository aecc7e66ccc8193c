//! Counts how often each run of warm or optimized instructions is executed with no jump in between.
//!
//! Only with the feature `count`. Every so often the counts go to the file that `DEMITASSE_COUNTS`
//! names, with the process's number added, as lines of a count and the run's instructions.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use hashbrown::HashMap;
use parking_lot::Mutex;
use translator::Placed;
use translator::isa::{Format, Op};

use crate::instruction::Ip;

/// The instructions of all such code, by their offsets.
static CODE: Mutex<BTreeMap<u32, Placed>> = Mutex::new(BTreeMap::new());

#[derive(Default)]
struct Counts {
    /// By the offsets that a run covers.
    runs: HashMap<Range<u32>, u64>,
    current: Range<u32>,
    /// Where the current run goes on, unless it jumps.
    next: u32,
    total: u64,
}

thread_local!(static COUNTS: RefCell<Counts> = RefCell::default());

pub fn note_code(start: Ip, instructions: &[Placed]) {
    CODE.lock().extend(instructions.iter().map(|&placed| (start.after(placed.unit as usize).offset(), placed)));
}

#[inline(never)]
pub fn instruction(ip: Ip, op: Op) {
    COUNTS.with_borrow_mut(|counts| {
        if ip.offset() != counts.next {
            *counts.runs.entry(counts.current.clone()).or_default() += 1;
            counts.current.start = ip.offset();
            counts.total += 1;
            if counts.total.is_multiple_of(1 << 20) {
                save(&counts.runs);
            }
        }
        counts.current.end = ip.after(1).offset();
        counts.next = match op.spec().format {
            Format::Call | Format::Switch => 0,
            Format::Guard | Format::Wide => ip.after(2).offset(),
            _ => ip.after(1).offset(),
        };
    });
}

fn save(runs: &HashMap<Range<u32>, u64>) {
    let code = CODE.lock();
    let name = |placed: &Placed| format!(" {}{}", placed.opcode, if placed.is_transient { "/T" } else { "" });
    let mut lines = String::new();
    for (run, count) in runs {
        let names: String = code.range(run.clone()).map(|(_, placed)| name(placed)).collect();
        if !names.is_empty() {
            lines += &format!("{count}{names}\n");
        }
    }
    if let Ok(path) = std::env::var("DEMITASSE_COUNTS") {
        let path = format!("{path}.{}.{:?}", std::process::id(), std::thread::current().id());
        std::fs::write(path, lines).expect("the counts can be written");
    }
}
