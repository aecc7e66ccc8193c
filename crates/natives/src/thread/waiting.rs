//! The ways for a thread to wait, and to be woken: `sleep`, `wait`, `park` and `interrupt`.

use std::sync::OnceLock;
use std::time::{Duration, Instant, SystemTime};

use runtime::thread::Status;
use runtime::{Diversion, Diverted, Handle, Result, Thread, ThreadRecord, diverting, errors, native};

use super::roster::record_of;
use crate::table::{Table, checked};

pub(crate) static NATIVES: Table = checked(&[
    (
        "java/lang/Object",
        &[
            ("wait", "(J)V", native!(wait)),
            ("wait0", "(J)V", diverting!(unmount_or_wait)),
            ("notify", "()V", native!(monitor::notify)),
            ("notifyAll", "()V", native!(monitor::notify_all)),
        ],
    ),
    (
        "java/lang/Thread",
        &[
            ("sleep", "(J)V", native!(|thread: &mut Thread, time| sleep(thread, time, Duration::from_millis))),
            ("sleep0", "(J)V", native!(|thread: &mut Thread, time| sleep(thread, time, Duration::from_nanos))),
            ("sleepNanos0", "(J)V", native!(|thread: &mut Thread, time| sleep(thread, time, Duration::from_nanos))),
            ("yield", "()V", native!(yield_now)),
            ("yield0", "()V", native!(yield_now)),
            ("interrupt0", "()V", native!(interrupt)),
        ],
    ),
    (
        "jdk/internal/misc/Unsafe",
        &[("park", "(ZJ)V", native!(park)), ("unpark", "(Ljava/lang/Object;)V", native!(unpark))],
    ),
]);

fn non_negative(thread: &mut Thread, timeout: i64) -> Result<u64> {
    u64::try_from(timeout).map_err(|_| thread.throw(errors::ILLEGAL_ARGUMENT, "timeout value is negative"))
}

fn wait(thread: &mut Thread, this: Handle, millis: i64) -> Result<()> {
    let millis = non_negative(thread, millis)?;
    monitor::wait(thread, this, (millis > 0).then(|| Duration::from_millis(millis)))?;
    heed_requests(thread)
}

fn unmount_or_wait(thread: &mut Thread, this: Handle, millis: i64) -> Diverted<()> {
    non_negative(thread, millis)?;
    match monitor::unmount_to_wait(thread, this, millis) {
        Some(transfer) => Err(Diversion::Transfer(transfer)),
        None => Ok(wait(thread, this, millis)?),
    }
}

/// After a wait, the thread goes no further if it has been suspended or stopped meanwhile.
fn heed_requests(thread: &mut Thread) -> Result<()> {
    thread.poll();
    thread.take_stop_request().map_or(Ok(()), |exception| Err(thread.throw_object(exception)))
}

fn sleep(thread: &mut Thread, time: i64, unit: fn(u64) -> Duration) -> Result<()> {
    let duration = unit(non_negative(thread, time)?);
    // A deadline beyond the clock's range is none at all.
    let deadline = Instant::now().checked_add(duration);
    thread.set_status(Status::Sleeping);
    while !thread.is_interrupted() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
        thread.park(|record| &record.wakeup, deadline);
    }
    thread.set_status(Status::Runnable);
    if thread.take_interrupt() {
        return Err(thread.throw("java/lang/InterruptedException", "sleep interrupted"));
    }
    if duration.is_zero() {
        yield_now(thread)?;
    }
    heed_requests(thread)
}

fn yield_now(thread: &mut Thread) -> Result<()> {
    thread.blocking(std::thread::yield_now);
    Ok(())
}

/// The library has already set the flag.
fn interrupt(_: &mut Thread, this: Handle) -> Result<()> {
    if let Some(record) = record_of(this) {
        record.wakeup.unpark();
        record.permit.unpark();
        ON_INTERRUPT.get().inspect(|wake| wake(&record));
    }
    Ok(())
}

static ON_INTERRUPT: OnceLock<fn(&ThreadRecord)> = OnceLock::new();

/// From now on an interrupt also calls `wake`, for a thread that waits in C. The first `wake` stays.
pub fn on_interrupt(wake: fn(&ThreadRecord)) {
    ON_INTERRUPT.get_or_init(|| wake);
}

/// `time` is in milliseconds since the epoch if it is absolute. Otherwise it is in nanoseconds, and zero is for ever.
fn park(thread: &mut Thread, _: Handle, absolute: bool, time: i64) -> Result<()> {
    if thread.permit.take_permit() || thread.is_interrupted() || time < 0 {
        return Ok(());
    }
    let timeout = if absolute {
        Some(Duration::from_millis(time as u64).saturating_sub(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()))
    } else {
        (time > 0).then(|| Duration::from_nanos(time as u64))
    };
    thread.set_status(if timeout.is_some() { Status::TimedParked } else { Status::Parked });
    thread.park(|record| &record.permit, timeout.and_then(|timeout| Instant::now().checked_add(timeout)));
    thread.set_status(Status::Runnable);
    heed_requests(thread)
}

fn unpark(_: &mut Thread, _: Handle, target: Option<Handle>) -> Result<()> {
    target.and_then(record_of).inspect(|record| record.permit.unpark());
    Ok(())
}
