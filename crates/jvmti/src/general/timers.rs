//! The clock, in nanoseconds, and what it and the threads' clocks are like.

use platform::clock;

use crate::border::Out;
use crate::environment::Env;
use crate::error::Result;
use crate::table::{Table, functions};

/// `jvmtiTimerInfo`.
#[repr(C)]
struct TimerInfo {
    /// Unsigned.
    max_value: i64,
    may_skip_forward: bool,
    may_skip_backward: bool,
    kind: i32,
    reserved: [i64; 2],
}

const TOTAL_CPU: i32 = 31;
const ELAPSED: i32 = 32;

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        134 START_OR_LIVE GET_CURRENT_THREAD_CPU_TIME => describe::<TOTAL_CPU>;
        136 LIVE GET_THREAD_CPU_TIME => describe::<TOTAL_CPU>;
        138 ANY NOTHING => describe::<ELAPSED>;
        139 ANY NOTHING => |_: &Env, time: Out<i64>| time.give(clock::monotonic().as_nanos() as i64);
    }
}

fn describe<const KIND: i32>(_: &Env, info: Out<TimerInfo>) -> Result<()> {
    let (may_skip_forward, may_skip_backward) = (false, false);
    info.give(TimerInfo { max_value: -1, may_skip_forward, may_skip_backward, kind: KIND, reserved: [0; 2] })
}
