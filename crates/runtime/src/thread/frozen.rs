//! The frames of a continuation that has yielded, in the heap.
//!
//! A `StackChunk` has two arrays: a `long[]` with a copy of the slots, and an `Object[]` with the references that were in
//! them. So the collector knows nothing of continuations. It finds and moves those objects as it does any others, leaves
//! an old chunk alone in a young collection, and frees one that nothing refers to.
//!
//! The copy holds no addresses. A frame's link to its caller is an offset, and a slot that had a reference has the offset
//! of the next such slot. A chunk is never changed, so any thread may read it.
#![allow(unsafe_code)] // Frames are copied as raw memory.

use std::cell::Cell;
use std::marker::PhantomData;

use super::continuation::Pause;
use super::stack::{Frame, LINK_SLOTS, LiveFrame, Position, frames_from};
use super::{Thread, ThreadRecord};
use crate::{
    Activation, Class, Handle, Kind, KnownClass, KnownField, Lifetime, LoaderRef, Obj, Object, Result, UNIT,
    known_classes,
};

const CHUNK: &str = "jdk/internal/vm/StackChunk";
static CHUNK_CLASS: KnownClass = KnownClass::new(CHUNK);
static SLOTS: KnownField = KnownField::new(CHUNK, "vmSlots");
static REFERENCES: KnownField = KnownField::new(CHUNK, "vmReferences");
/// The offset of the top frame. The library takes a chunk for empty if this is zero.
static TOP: KnownField<i32> = KnownField::new(CHUNK, "sp");
static PC: KnownField<i32> = KnownField::new(CHUNK, "vmPc");
static FIRST_REFERENCE: KnownField<i32> = KnownField::new(CHUNK, "vmFirstReference");
static IS_AT_MONITOR: KnownField<bool> = KnownField::new(CHUNK, "vmIsAtMonitor");

/// The copy begins with the link of its bottom frame.
const BOTTOM: usize = LINK_SLOTS;
/// So no reference is at this offset, and it can end their chain.
const NO_MORE: usize = 0;

/// What a walk over the frames finds. Offsets count slots from the start of the copy.
#[derive(Default)]
struct Survey {
    /// From the top down.
    frames: Vec<usize>,
    references: Vec<usize>,
    /// A frame on a stack keeps its class loaded, and so must a frozen one.
    unloadable: Vec<LoaderRef>,
    length: usize,
}

thread_local! {
    /// Kept for its vectors' room.
    static SURVEY: Cell<Survey> = Cell::default();
}

impl Survey {
    fn take(&mut self, thread: &Thread, entry: Frame) {
        self.frames.clear();
        self.references.clear();
        self.unloadable.clear();
        let start = entry.end().address();
        for frame in thread.frames_above_boundary().take_while(|frame| frame.position().frame != entry) {
            let offset = (frame.position().frame.address() - start) / size_of::<u64>();
            if self.frames.is_empty() {
                self.length = offset + frame.code().frame_size as usize;
            }
            self.frames.push(offset);
            frame.references(|slot, object| self.references.extend(object.map(|_| offset + slot)));
            let home = frame.code().method.class.home;
            if home.lifetime == Lifetime::Unloadable && self.unloadable.last() != Some(&home) {
                self.unloadable.push(home);
            }
        }
    }
}

/// A new chunk with the frames above `entry`, among which there must be no boundary.
pub(super) fn copy_out<'s>(thread: &mut Thread<'s>, entry: Frame, pause: Pause) -> Result<Handle<'s>> {
    let mut survey = SURVEY.take();
    survey.take(thread, entry);

    // A collection here changes what the slots hold, but not which of them hold references.
    let (chunk_class, object_class) = (CHUNK_CLASS.get(thread)?, known_classes::OBJECT.get(thread)?);
    let chunk = thread.new_instance(chunk_class)?;
    let slots = thread.new_array_of(Class::primitive(Kind::Long), survey.length)?;
    let references = thread.new_array_of(object_class, survey.references.len() + survey.unloadable.len())?;

    let copy = slots.elements_mut::<u64>(thread);
    // SAFETY: these slots are on this thread's stack, below the end of its top frame.
    copy.copy_from_slice(unsafe { std::slice::from_raw_parts(entry.end().slot(0), survey.length) });
    for pair in survey.frames.windows(2) {
        let (frame, caller) = (pair[0], pair[1]);
        copy[frame - 1] = caller as u64;
    }
    let mut next = NO_MORE;
    for (index, &offset) in survey.references.iter().enumerate().rev() {
        // SAFETY: the slot is a copy of a root, and nothing has collected since it was made.
        references.set_reference_element(index, unsafe { Obj::from_bits(copy[offset] as u32) });
        copy[offset] = next as u64;
        next = offset;
    }
    for (index, home) in (survey.references.len()..).zip(&survey.unloadable) {
        // SAFETY: the anchor is pinned, and the frame that is still on the stack keeps it alive.
        references.set_reference_element(index, unsafe { Obj::new(home.anchor()) });
    }

    chunk.set_reference(&SLOTS, Some(slots));
    chunk.set_reference(&REFERENCES, Some(references));
    chunk.set(&TOP, survey.frames[0] as i32);
    chunk.set(&PC, thread.position.get().pc as i32);
    chunk.set(&FIRST_REFERENCE, next as i32);
    chunk.set(&IS_AT_MONITOR, pause == Pause::AtMonitor);
    SURVEY.set(survey);
    Ok(chunk)
}

/// Puts a chunk's frames above `entry`, and gives the position of the top one. `None` if the stack has no room.
///
/// # Safety
/// `entry` must be the thread's top frame.
pub(super) unsafe fn copy_in(thread: &Thread, chunk: Obj, entry: Position) -> Option<(Position, Pause)> {
    let start = entry.frame.end();
    if start.slot(chunk.get(&TOP) as usize).addr() > thread.reserve_end() {
        return None;
    }
    let pause = if chunk.get(&IS_AT_MONITOR) { Pause::AtMonitor } else { Pause::InNative };
    // SAFETY: the stack is free there, and has room for a frame that begins below `reserve_end`.
    Some((unsafe { rebuild(thread, chunk, start, entry) }, pause))
}

/// Makes frames of a chunk again, as if the one at `caller` had called the first of them.
///
/// # Safety
/// There must be room for its slots from `start` on.
unsafe fn rebuild(thread: &Thread, chunk: Obj, start: Frame, caller: Position) -> Position {
    let (slots, references) = arrays(thread, chunk);
    let copy = slots.elements::<u64>(thread);
    // SAFETY: the caller's promise.
    let target = unsafe { std::slice::from_raw_parts_mut(start.slot(0), copy.len()) };
    target.copy_from_slice(copy);

    let (mut offset, mut index) = (chunk.get(&FIRST_REFERENCE) as usize, 0);
    while offset != NO_MORE {
        let object = references.reference_element(thread, index).expect("only objects are listed");
        target[offset] = object.raw().bits().into();
        (offset, index) = (copy[offset] as usize, index + 1);
    }

    let top = chunk.get(&TOP) as usize;
    let mut frame = top;
    // SAFETY: each offset is that of a frame in the copy, and has a link below it.
    unsafe {
        while frame != BOTTOM {
            let below = copy[frame - 1] as usize;
            start.above(frame).set_caller(start.above(below));
            frame = below;
        }
        start.above(BOTTOM).set_caller(caller.frame);
        start.above(BOTTOM).set_resume(caller.pc.wrapping_add(UNIT as u32));
    }
    Position { frame: start.above(top), pc: chunk.get(&PC) as u32 }
}

fn arrays<'t>(thread: &'t Thread, chunk: Obj) -> (Obj<'t>, Obj<'t>) {
    let array = |field| chunk.reference(thread, field).expect("only `copy_out` makes chunks");
    (array(&SLOTS), array(&REFERENCES))
}

/// The bytes that a chunk takes in the heap.
pub(super) fn size(thread: &Thread, chunk: Obj) -> u64 {
    let (slots, references) = arrays(thread, chunk);
    (chunk.size() + slots.size() + references.size()) as u64
}

/// A chunk's frames, to be read as those of a stopped thread are. Nothing collects during `'t`.
pub struct Frozen<'t> {
    /// What `top` points into.
    _slots: Vec<u64>,
    top: Position,
    thread: PhantomData<&'t ThreadRecord>,
}

impl<'t> Frozen<'t> {
    pub(super) fn of(thread: &'t Thread, chunk: Obj) -> Self {
        let mut slots = vec![0; arrays(thread, chunk).0.length()];
        // SAFETY: the vector has the chunk's length.
        let top = unsafe { rebuild(thread, chunk, Frame::at(slots.as_mut_ptr()), Position::NONE) };
        Self { _slots: slots, top, thread: PhantomData }
    }

    /// The frames from the top down.
    pub fn frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        // SAFETY: the frames are in the vector, and their references are good while the thread is borrowed.
        unsafe { frames_from(self.top) }
    }

    /// The suspended methods from the top down, inlined ones included.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        self.frames().flat_map(LiveFrame::activations)
    }
}
