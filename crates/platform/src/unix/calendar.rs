//! The date and the time of day.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::date_time::DateTime;

type Conversion = unsafe extern "C" fn(*const libc::time_t, *mut libc::tm) -> *mut libc::tm;

impl DateTime {
    /// In the time zone of the process.
    pub fn local(moment: SystemTime) -> DateTime {
        DateTime::converted(moment, libc::localtime_r)
    }

    pub fn utc(moment: SystemTime) -> DateTime {
        DateTime::converted(moment, libc::gmtime_r)
    }

    fn converted(moment: SystemTime, convert: Conversion) -> DateTime {
        let since_epoch = moment.duration_since(UNIX_EPOCH).unwrap_or_default();
        // SAFETY: zeros are a valid `tm`, and both conversions write only to the one that they are given.
        let fields = unsafe {
            let mut fields: libc::tm = std::mem::zeroed();
            convert(&(since_epoch.as_secs() as libc::time_t), &mut fields);
            fields
        };
        DateTime {
            year: fields.tm_year + 1900,
            month: fields.tm_mon + 1,
            day: fields.tm_mday,
            hour: fields.tm_hour,
            minute: fields.tm_min,
            second: fields.tm_sec,
            millisecond: since_epoch.subsec_millis(),
            offset_minutes: (fields.tm_gmtoff / 60) as i32,
        }
    }
}
