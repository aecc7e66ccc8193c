//! The classes that debuggers look up as soon as they attach, to ask for exceptions and to box values. HotSpot has
//! prepared them by then, where this VM waits until they are used.

use runtime::{Thread, debugging, services};

/// All are of `java.lang`.
const NAMES: &str = "Throwable Error Exception RuntimeException OutOfMemoryError StackOverflowError LinkageError \
    NullPointerException ClassCastException ArrayStoreException ArithmeticException IllegalArgumentException \
    IllegalMonitorStateException Boolean Character Byte Short Integer Long Float Double";

pub fn prepare(thread: &mut Thread) {
    if debugging::follower().is_none() {
        return;
    }
    for name in NAMES.split(' ') {
        let class = services::loading().load_boot_class(thread, &format!("java/lang/{name}"));
        // Whoever needs the class will meet the same error.
        if let Err(thrown) = class.and_then(|class| loader::link(thread, class)) {
            thread.catch(thrown);
        }
    }
}
