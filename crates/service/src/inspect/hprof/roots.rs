//! The threads' stacks, and the roots: the reasons for which objects are alive.

use std::io;

use hashbrown::HashSet;
use natives::thread::continuation::is_virtual;
use runtime::thread::{LiveFrame, Stopped};
use runtime::{Activation, ClassRef, KnownClass, KnownField, Lifetime, Obj, Object, Thread, access};

use super::writer::{Body, Tag};
use super::{Dumper, NO_TRACE, id_of};

static VIRTUAL_THREAD: KnownClass = KnownClass::new("java/lang/VirtualThread");
static CONTINUATION: KnownField = KnownField::new("java/lang/VirtualThread", "cont");

const ROOT_IN_FRAME: u8 = 0x03;
const ROOT_CLASS: u8 = 0x05;
const ROOT_THREAD: u8 = 0x08;
const ROOT_OF_THE_VM: u8 = 0xff;

/// A platform thread or a virtual one. Objects are given by their ids.
pub struct Stack {
    thread: u64,
    /// From the top down.
    activations: Vec<Activation>,
    /// Each with the depth of the activation that holds it.
    objects: Vec<(u64, u32)>,
}

impl Stack {
    fn of<'t>(thread: Obj, frames: impl Iterator<Item = LiveFrame<'t>>) -> Stack {
        let (mut activations, mut objects) = (Vec::new(), Vec::new());
        for frame in frames {
            activations.extend(frame.activations());
            // The methods that are inlined in a frame share its slots, which are put down to the outermost.
            let depth = activations.len() as u32 - 1;
            frame.references(|_, object| objects.extend(object.map(|it| (id_of(Some(it)), depth))));
        }
        Stack { thread: id_of(Some(thread)), activations, objects }
    }
}

pub fn stacks(thread: &Thread, threads: &[Stopped]) -> Vec<Stack> {
    let mut stacks = Vec::new();
    for stopped in threads {
        let Some(object) = thread.object_of(stopped) else { continue };
        stacks.push(Stack::of(object, stopped.platform_frames()));
        stacks.extend(thread.mounted_on(stopped).map(|mounted| Stack::of(mounted, stopped.virtual_frames())));
    }
    // The VM has no list of the virtual threads that are not mounted, so they are looked for in the heap.
    if VIRTUAL_THREAD.loaded().is_some() {
        let mounted: Vec<Obj> = threads.iter().filter_map(|stopped| thread.mounted_on(stopped)).collect();
        let objects = crate::inspect::each_object(thread, thread.strong_roots(threads));
        for object in objects.filter(|object| is_virtual(*object) && !mounted.contains(object)) {
            // One that is being constructed has no continuation yet.
            let frozen = object.reference(thread, &CONTINUATION).and_then(|it| thread.frozen_frames(it));
            stacks.extend(frozen.map(|frozen| Stack::of(object, frozen.frames())));
        }
    }
    stacks
}

/// Threads are numbered from one, and each has one trace.
fn trace_of(thread_serial: u32) -> u32 {
    NO_TRACE + thread_serial
}

impl Dumper<'_, '_> {
    pub(super) fn stack_traces(&mut self, stacks: &[Stack]) -> io::Result<()> {
        self.out.record(Tag::Trace, Body::default().u4(NO_TRACE).u4(0).u4(0))?;
        let mut frame_ids = 1..;
        for (stack, serial) in stacks.iter().zip(1..) {
            let mut trace = Body::default();
            trace.u4(trace_of(serial)).u4(serial).u4(stack.activations.len() as u32);
            for (&activation, id) in stack.activations.iter().zip(&mut frame_ids) {
                self.frame(id, activation)?;
                trace.id(id);
            }
            self.out.record(Tag::Trace, &trace)?;
        }
        Ok(())
    }

    fn frame(&mut self, id: u64, Activation { method, bci }: Activation) -> io::Result<()> {
        const UNKNOWN_LINE: i32 = -1;
        const NATIVE_LINE: i32 = -3;
        let mut body = Body::default();
        body.id(id);
        for text in [method.name(), method.descriptor(), method.file().source_file().unwrap_or("Unknown Source")] {
            body.id(self.out.name(text)?);
        }
        let line =
            if method.is(access::NATIVE) { NATIVE_LINE } else { method.line(bci).map_or(UNKNOWN_LINE, i32::from) };
        body.u4(self.serials.get(&method.class).copied().unwrap_or_default()).u4(line as u32);
        self.out.record(Tag::Frame, &body)
    }

    /// `all` are the collector's roots. Those that no thread accounts for are the VM's own, or JNI's.
    pub(super) fn roots(&mut self, stacks: &[Stack], classes: &[ClassRef], all: &[Obj]) -> io::Result<()> {
        let mut explained = HashSet::new();
        for (stack, serial) in stacks.iter().zip(1..) {
            explained.insert(stack.thread);
            self.out.entry(ROOT_THREAD)?.id(stack.thread).u4(serial).u4(trace_of(serial));
            for &(object, depth) in &stack.objects {
                explained.insert(object);
                self.out.entry(ROOT_IN_FRAME)?.id(object).u4(serial).u4(depth);
            }
        }
        for &class in classes.iter().filter(|class| class.home.lifetime == Lifetime::Permanent) {
            let id = self.id_of_class(class);
            self.out.entry(ROOT_CLASS)?.id(id);
        }
        for root in all.iter().map(|&root| id_of(Some(root))).filter(|&root| explained.insert(root)) {
            self.out.entry(ROOT_OF_THE_VM)?.id(root);
        }
        Ok(())
    }
}
