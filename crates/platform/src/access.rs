//! The terms of [`guarded`](crate::guarded) accesses, which every system shares.

/// The access reached a page that its file no longer has. A copy or a fill may have been made in part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LostPage;

/// How many bytes an access takes. A value is the low bytes of a `u64`, and one that is loaded has zeroes above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    One,
    Two,
    Four,
    Eight,
}

/// The sizes that can be updated in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordSize {
    Four,
    Eight,
}

impl Size {
    /// The size of a primitive type.
    #[inline(always)]
    pub const fn of<T>() -> Size {
        match size_of::<T>() {
            1 => Size::One,
            2 => Size::Two,
            4 => Size::Four,
            _ => Size::Eight,
        }
    }
}
