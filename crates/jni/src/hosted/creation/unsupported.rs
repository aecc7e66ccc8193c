//! What is left of `JNI_CreateJavaVM` where the executable cannot be made a library.

use std::io;

use super::table::Slots;
use crate::Launcher;

pub fn shared_library<L: Launcher>() -> io::Result<Vec<u8>> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "demitasse can be a library only on Linux on x86-64"))
}

pub fn guard(table: Slots) -> Slots {
    table
}

pub fn is_destroyed() -> bool {
    false
}
