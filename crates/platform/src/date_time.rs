//! The date and the time of day. Each system's `calendar` fills them in.

/// A moment, as a calendar and a clock show it in some time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateTime {
    pub year: i32,
    /// From 1.
    pub month: i32,
    /// From 1.
    pub day: i32,
    pub hour: i32,
    pub minute: i32,
    pub second: i32,
    pub millisecond: u32,
    /// How far the zone is ahead of UTC.
    pub offset_minutes: i32,
}
