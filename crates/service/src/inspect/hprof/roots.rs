//! The threads' stacks, and the roots: the reasons for which objects are alive.

use std::io;

use hashbrown::HashSet;
use runtime::thread::{LiveFrame, Stopped};
use runtime::{Activation, ClassRef, Lifetime, Obj, Object, Thread, access};

use super::writer::{Body, Tag};
use super::{Dumper, NO_TRACE, id_of};

const ROOT_IN_FRAME: u8 = 0x03;
const ROOT_CLASS: u8 = 0x05;
const ROOT_THREAD: u8 = 0x08;
const ROOT_OF_THE_VM: u8 = 0xff;

/// A thread, with its frames from the top down.
pub struct Stack<'t> {
    thread: Obj<'t>,
    frames: Vec<LiveFrame<'t>>,
}

pub fn stacks<'t>(thread: &'t Thread, threads: &'t [Stopped]) -> Vec<Stack<'t>> {
    let stack_of =
        |stopped: &'t Stopped| Some(Stack { thread: thread.object_of(stopped)?, frames: stopped.frames().collect() });
    threads.iter().filter_map(stack_of).collect()
}

/// Threads are numbered from one, and each has one trace.
fn trace_of(thread_serial: u32) -> u32 {
    NO_TRACE + thread_serial
}

impl<'t> Dumper<'t, '_> {
    pub(super) fn stack_traces(&mut self, stacks: &[Stack]) -> io::Result<()> {
        self.out.record(Tag::Trace, Body::default().u4(NO_TRACE).u4(0).u4(0))?;
        let mut frame_ids = 1..;
        for (stack, serial) in stacks.iter().zip(1..) {
            let activations: Vec<_> = stack.frames.iter().flat_map(|frame| frame.activations()).collect();
            let mut trace = Body::default();
            trace.u4(trace_of(serial)).u4(serial).u4(activations.len() as u32);
            for (activation, id) in activations.into_iter().zip(&mut frame_ids) {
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
            explained.insert(stack.thread.raw());
            self.out.entry(ROOT_THREAD)?.id(id_of(Some(stack.thread))).u4(serial).u4(trace_of(serial));
            let mut depth = 0;
            for frame in &stack.frames {
                // The methods that are inlined in a frame share its slots, which are put down to the outermost.
                depth += frame.activations().count() as u32;
                let mut objects = Vec::new();
                frame.references(|_, object| objects.extend(object));
                for object in objects {
                    explained.insert(object.raw());
                    self.out.entry(ROOT_IN_FRAME)?.id(id_of(Some(object))).u4(serial).u4(depth - 1);
                }
            }
        }
        for &class in classes.iter().filter(|class| class.home.lifetime == Lifetime::Permanent) {
            let id = self.id_of_class(class);
            self.out.entry(ROOT_CLASS)?.id(id);
        }
        for &root in all.iter().filter(|root| explained.insert(root.raw())) {
            self.out.entry(ROOT_OF_THE_VM)?.id(id_of(Some(root)));
        }
        Ok(())
    }
}
