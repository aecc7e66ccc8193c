//! Counts how often each run of optimized instructions is executed with no jump in between.
//!
//! Only with the feature `count`. Every so often the counts go to the file that `DEMITASSE_COUNTS`
//! names, with the process's number added, as lines of a count and the run's instructions.

use std::cell::RefCell;

use hashbrown::HashMap;
use runtime::thread::Frame;
use translator::isa::{Format, Op, Opcode};

use crate::instruction::Ip;

#[derive(Default)]
struct Counts {
    runs: HashMap<Vec<Opcode>, u64>,
    current: Vec<Opcode>,
    next: u32,
    total: u64,
}

thread_local!(static COUNTS: RefCell<Counts> = RefCell::default());

#[inline(never)]
pub fn instruction(ip: Ip, frame: Frame, op: Op, form: u8) {
    COUNTS.with_borrow_mut(|counts| {
        if ip.offset() != counts.next && counts.current.len() > 1 {
            *counts.runs.entry_ref(&counts.current[..]).or_default() += 1;
            counts.total += 1;
            if counts.total.is_multiple_of(1 << 19) {
                save(&counts.runs);
            }
        }
        if ip.offset() != counts.next {
            counts.current.clear();
        }
        if frame.code().is_some_and(|code| code.method.first_form() != Some(code)) {
            counts.current.push(Opcode(op, form));
        }
        counts.next = match op.spec().format {
            Format::Call | Format::Switch => 0,
            Format::Guard | Format::Wide => ip.after(2).offset(),
            _ => ip.after(1).offset(),
        };
    });
}

fn save(runs: &HashMap<Vec<Opcode>, u64>) {
    let line = |(run, count): (&Vec<Opcode>, &u64)| {
        format!("{count}{}\n", run.iter().map(|Opcode(op, form)| format!(" {op:?}/{form}")).collect::<String>())
    };
    if let Ok(path) = std::env::var("DEMITASSE_COUNTS") {
        let path = format!("{path}.{}.{:?}", std::process::id(), std::thread::current().id());
        std::fs::write(path, runs.iter().map(line).collect::<String>()).expect("the counts can be written");
    }
}
