//! Has another processor fault in the pages that the VM is about to use.
//!
//! The first touch of a page costs as much as filling it with objects, and far more if a hypervisor must supply it too.

use std::ops::Range;

use platform::memory::{CAN_POPULATE, HUGE_PAGE, populate};

/// Fewer bytes than this are not worth waking a thread for.
const LEAST: usize = 256 << 10;
/// A little at a time, since the system makes other mappings wait meanwhile.
const STEP: usize = HUGE_PAGE / 8;

/// Asks for these pages, if there is a processor to spare.
pub(crate) fn request(pages: Range<usize>) {
    if !CAN_POPULATE || pages.len() < LEAST || crate::processors() < 2 {
        return;
    }
    log::debug!("{} KB are faulted in ahead", pages.len() >> 10);
    crate::errands::add(Box::new(move || {
        for start in pages.clone().step_by(STEP) {
            populate(start, (pages.end - start).min(STEP));
        }
    }));
}
