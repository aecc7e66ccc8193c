//! The Java stack (JVMS 2.5.2, 2.6).
//!
//! It grows upwards in 8-byte slots. A frame is `[link | arguments | locals and temporaries]`, and its
//! pointer is at the first argument. The link is two slots: the return address with the entry of the
//! frame's own code, and the caller's frame. A call from Rust pushes a boundary frame, which has no
//! code, and whose link leads to the frames that were there before.
#![allow(unsafe_code)] // Frames are raw memory.

use std::iter::successors;
use std::marker::PhantomData;

use heap::{BASE, Ref};

use super::{Thread, ThreadRecord};
use crate::{Activation, Code, CodeRef, Obj, UNIT};

pub const LINK_SLOTS: usize = 2;

/// A pointer to a frame. Only `unsafe` code can get one, and it must use it only while the frame is on the stack.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(transparent)]
pub struct Frame(*mut u64);

/// A frame and the offset in metaspace of its current instruction.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Position {
    pub frame: Frame,
    pub pc: u32,
}

impl Position {
    pub(super) const NONE: Self = Self { frame: Frame(std::ptr::null_mut()), pc: 0 };
}

impl Frame {
    /// For frames that are about to be made at `start`.
    pub(super) fn at(start: *mut u64) -> Self {
        Self(start)
    }

    #[inline(always)]
    pub(super) fn above(self, offset: usize) -> Self {
        Self(self.slot(offset))
    }

    /// Where the free stack begins, if this is the top frame.
    #[inline]
    pub(super) fn end(self) -> Self {
        self.above(self.code().map_or(1, |code| code.frame_size as usize))
    }

    #[inline(always)]
    pub fn slot(self, index: usize) -> *mut u64 {
        self.0.wrapping_add(index)
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0 as usize
    }

    /// Starts a frame `offset` slots above this one.
    ///
    /// # Safety
    /// That must be free stack, and `entry` must be that of a `Code`, or zero for a boundary.
    #[inline(always)]
    pub unsafe fn push(self, offset: usize, resume: u32, entry: u32) -> Self {
        let callee = self.above(offset);
        // SAFETY: the caller's promise.
        unsafe {
            callee.set_resume(resume);
            callee.set_entry(entry);
            callee.set_caller(self);
        }
        callee
    }

    /// # Safety
    /// The frame must have room for a link, and `resume` must follow a call in its caller's code.
    #[inline(always)]
    pub(super) unsafe fn set_resume(self, resume: u32) {
        // SAFETY: the caller's promise.
        unsafe { self.0.cast::<u32>().sub(4).write(resume) }
    }

    /// # Safety
    /// The frame must have room for a link, and `caller` must be the frame below it, or none.
    #[inline(always)]
    pub(super) unsafe fn set_caller(self, caller: Self) {
        // SAFETY: the caller's promise.
        unsafe { self.0.cast::<Self>().sub(1).write(caller) }
    }

    /// # Safety
    /// The frame's slots must be as that code expects them.
    #[inline(always)]
    pub unsafe fn set_entry(self, entry: u32) {
        // SAFETY: a live frame has a link.
        unsafe { self.0.cast::<u32>().sub(3).write(entry) }
    }

    #[inline(always)]
    pub fn caller(self) -> Self {
        // SAFETY: a live frame has a link.
        unsafe { self.0.cast::<Self>().sub(1).read() }
    }

    /// The instruction after the call that made this frame.
    #[inline(always)]
    pub fn resume(self) -> u32 {
        // SAFETY: a live frame has a link.
        unsafe { self.0.cast::<u32>().sub(4).read() }
    }

    /// Where the caller is: in the last unit of its call.
    #[inline(always)]
    pub fn caller_position(self) -> Position {
        Position { frame: self.caller(), pc: self.resume().wrapping_sub(UNIT as u32) }
    }

    /// `None` for a boundary.
    #[inline(always)]
    pub fn code(self) -> Option<CodeRef> {
        // SAFETY: a live frame has a link.
        unsafe { Code::at_entry(self.0.cast::<u32>().sub(3).read()) }
    }
}

impl ThreadRecord {
    /// Pushes a boundary frame of one slot on top of the stack.
    ///
    /// # Safety
    /// The caller must be this thread, and its top frame must be within the limit.
    pub unsafe fn push_boundary(&self) -> Frame {
        let Position { frame, pc } = self.position.get();
        let resume = pc.wrapping_add(UNIT as u32);
        let free = if frame.0.is_null() { Frame(self.stack.start() as *mut u64) } else { frame.end() };
        // SAFETY: the stack above the top frame is free.
        unsafe {
            let boundary = free.push(LINK_SLOTS, resume, 0);
            boundary.set_caller(frame);
            boundary
        }
    }

    /// The frames from the top down.
    ///
    /// # Safety
    /// The thread must be the caller, or stopped, for as long as the result is used.
    #[inline]
    pub(crate) unsafe fn live_frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        // SAFETY: the caller's promise.
        unsafe { frames_from(self.position.get()) }
    }
}

/// The frames from `top` down, but for boundaries.
///
/// # Safety
/// They must stay as they are, and nothing may collect, for all of `'t`.
#[inline]
pub(super) unsafe fn frames_from<'t>(top: Position) -> impl Iterator<Item = LiveFrame<'t>> {
    positions_from(top).filter_map(LiveFrame::at)
}

#[inline]
fn positions_from(top: Position) -> impl Iterator<Item = Position> {
    let exists = |position: &Position| !position.frame.0.is_null();
    successors(Some(top).filter(exists), move |position| Some(position.frame.caller_position()).filter(exists))
}

impl Thread<'_> {
    /// The current thread's frames from the top down. A virtual thread's do not include its carrier's.
    #[inline]
    pub fn frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        let is_virtual = self.is_carrying();
        // SAFETY: the thread is the caller, and runs no Java code while it is borrowed.
        unsafe { self.live_frames() }.take_while(move |frame| !(is_virtual && frame.is_entry_of_virtual_thread()))
    }

    /// The frames from the top down, as far as the nearest call from Rust.
    #[inline]
    pub(super) fn frames_above_boundary(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        positions_from(self.position.get()).map_while(LiveFrame::at)
    }

    /// The running methods from the top down, inlined ones included.
    #[inline]
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        self.frames().flat_map(LiveFrame::activations)
    }
}

/// A frame of a thread that stands still for all of `'t`.
#[derive(Clone, Copy)]
pub struct LiveFrame<'t> {
    frame: Frame,
    code: CodeRef,
    unit: usize,
    thread: PhantomData<&'t ThreadRecord>,
}

impl<'t> LiveFrame<'t> {
    /// `None` for a boundary.
    #[inline]
    fn at(Position { frame, pc }: Position) -> Option<Self> {
        let code = frame.code()?;
        Some(Self { frame, code, unit: (pc - code.entry()) as usize / UNIT, thread: PhantomData })
    }

    #[inline]
    pub(super) fn position(self) -> Position {
        Position { frame: self.frame, pc: self.code.entry() + (self.unit * UNIT) as u32 }
    }

    #[inline(always)]
    pub fn code(self) -> CodeRef {
        self.code
    }

    /// The unit of the code that the frame is at.
    #[inline(always)]
    pub fn unit(self) -> usize {
        self.unit
    }

    /// The frame's method and those that are inlined into it, the innermost first.
    #[inline]
    pub fn activations(self) -> impl Iterator<Item = Activation> {
        let tables = &self.code.get().tables;
        successors(Some(tables.activation(self.unit)), |&(_, key)| tables.caller(key)).map(|found| found.0)
    }

    pub(crate) fn raw(self) -> Frame {
        self.frame
    }

    /// Whether the call came from the VM or from C, and not from the bytecode of the frame below.
    pub fn is_called_by_vm(self) -> bool {
        self.frame.caller().code().is_none()
    }

    /// The bits in a slot.
    pub fn slot(self, index: usize) -> u64 {
        assert!(index < self.code.frame_size as usize);
        // SAFETY: the slot is in the frame.
        unsafe { *self.frame.slot(index) }
    }

    /// Gives each slot that holds a reference now, with its object.
    pub fn references(self, mut visit: impl FnMut(usize, Option<Obj<'t>>)) {
        // SAFETY: the map names only slots with references, and nothing collects while a thread is held or borrowed.
        let object_in = |slot| unsafe { Obj::from_bits(*self.frame.slot(slot) as u32) };
        self.code.tables.references(self.unit, &mut |slot| visit(slot, object_in(slot)));
    }

    /// # Safety
    /// Nothing else may use the frame's slots meanwhile.
    #[inline]
    pub(super) unsafe fn visit_roots(self, visit: &mut dyn FnMut(&mut Ref)) {
        // SAFETY: the map names only slots with references.
        self.code.tables.references(self.unit, &mut |slot| visit(unsafe { &mut *self.frame.slot(slot).cast() }));
    }
}

const _: () = assert!(cfg!(target_endian = "little") && BASE.is_multiple_of(UNIT));
