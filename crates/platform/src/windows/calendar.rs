//! The date and the time of day.

use std::time::{SystemTime, UNIX_EPOCH};

use windows_sys::Win32::Foundation::{FILETIME, SYSTEMTIME};
use windows_sys::Win32::System::Time::{FileTimeToSystemTime, SystemTimeToFileTime, SystemTimeToTzSpecificLocalTime};

use super::clock::ticks;
use crate::date_time::DateTime;

/// Windows counts ticks of 100 ns from the year 1601.
const TICKS_BEFORE_1970: u64 = 116_444_736_000_000_000;
const TICKS_IN_A_MILLISECOND: u64 = 10_000;

impl DateTime {
    /// In the time zone of the process.
    pub fn local(moment: SystemTime) -> DateTime {
        let utc = file_time(moment);
        let mut fields = SYSTEMTIME::default();
        let mut shifted = FILETIME::default();
        // SAFETY: each call writes only to its last argument. A null zone is the current one.
        unsafe {
            SystemTimeToTzSpecificLocalTime(std::ptr::null(), &fields_of(utc), &mut fields);
            SystemTimeToFileTime(&fields, &mut shifted);
        }
        let ahead = ticks(shifted) as i64 - ticks(utc) as i64;
        DateTime::of(fields, (ahead / (60_000 * TICKS_IN_A_MILLISECOND as i64)) as i32)
    }

    pub fn utc(moment: SystemTime) -> DateTime {
        DateTime::of(fields_of(file_time(moment)), 0)
    }

    fn of(fields: SYSTEMTIME, offset_minutes: i32) -> DateTime {
        DateTime {
            year: fields.wYear.into(),
            month: fields.wMonth.into(),
            day: fields.wDay.into(),
            hour: fields.wHour.into(),
            minute: fields.wMinute.into(),
            second: fields.wSecond.into(),
            millisecond: fields.wMilliseconds.into(),
            offset_minutes,
        }
    }
}

/// To the millisecond, which is all that the fields keep.
fn file_time(moment: SystemTime) -> FILETIME {
    let milliseconds = moment.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    let ticks = TICKS_BEFORE_1970 + milliseconds * TICKS_IN_A_MILLISECOND;
    FILETIME { dwLowDateTime: ticks as u32, dwHighDateTime: (ticks >> 32) as u32 }
}

fn fields_of(time: FILETIME) -> SYSTEMTIME {
    let mut fields = SYSTEMTIME::default();
    // SAFETY: it writes only to `fields`.
    unsafe { FileTimeToSystemTime(&time, &mut fields) };
    fields
}
