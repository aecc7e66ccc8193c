//! The rights to a file.

/// What may be done with a file.
#[derive(Clone, Copy, Debug)]
pub enum Right {
    Read,
    Write,
    Execute,
}

/// Who gains or loses a right.
#[derive(Clone, Copy, Debug)]
pub enum Whom {
    Owner,
    Everybody,
}
