//! What JDK 17 lets one thread do to another: stop it with an exception (JLS 11.1.3), suspend it, and resume it.
//!
//! A request keeps its target's stack limit at zero, as a safepoint does, so the target comes to look at its next call
//! or backward branch. Nothing else pays for it.
#![allow(unsafe_code)] // The exception is a root in the target's record.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use super::{Stopped, Thread, ThreadRecord};
use crate::{Handle, Obj, Object, known_classes};

impl ThreadRecord {
    pub(super) fn has_request(&self) -> bool {
        self.is_asked_to_stop() || self.is_suspended()
    }

    #[inline]
    pub fn is_asked_to_stop(&self) -> bool {
        self.stop_request.load(SeqCst) != 0
    }

    pub fn is_suspended(&self) -> bool {
        self.suspended.load(SeqCst)
    }

    /// Has the thread wait at its next poll or step, until [`Self::end_suspension`].
    pub fn begin_suspension(&self) {
        self.suspended.store(true, SeqCst);
        self.reconsider_points();
        self.handshake.ask_to_poll();
    }

    pub fn end_suspension(&self) {
        self.suspended.store(false, SeqCst);
        self.wakeup.unpark();
    }
}

impl Stopped {
    /// Has the thread throw this as soon as it can. A wait that it is in must be interrupted besides.
    pub fn ask_to_throw(&self, exception: Handle) {
        assert!(known_classes::THROWABLE.loaded().is_some_and(|throwable| exception.is_instance_of(throwable)));
        self.stop_request.store(exception.raw().bits(), SeqCst);
        self.reconsider_points();
        self.handshake.ask_to_poll();
    }

    /// Has the thread wait at its next poll, until [`ThreadRecord::end_suspension`].
    pub fn suspend(&self) {
        self.begin_suspension();
    }
}

impl<'s> Thread<'s> {
    /// The exception that this thread has been asked to throw, which it must now do.
    #[inline]
    pub fn take_stop_request(&self) -> Option<Handle<'s>> {
        if !self.is_asked_to_stop() {
            return None;
        }
        // SAFETY: the word was a root until now.
        unsafe { Obj::from_bits(self.stop_request.swap(0, Relaxed)) }.map(|exception| self.root(exception))
    }

    pub fn wait_while_suspended(&mut self) {
        while self.is_suspended() {
            self.park(|record| &record.wakeup, None);
        }
    }
}
