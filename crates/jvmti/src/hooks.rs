//! Where the core tells JVMTI what is happening.

use runtime::tools::{Candidate, Tool, Transformed};
use runtime::{ClassRef, LoaderRef, MethodRef, Thread};

use crate::environment;
use crate::event::{self, Argument, Event};
use crate::instrument::load_hook::{self, Occasion};
use crate::objects::deaths;

struct Hooks;

pub fn install() {
    runtime::tools::install(&Hooks);
}

impl Tool for Hooks {
    fn transform(&self, thread: &mut Thread, candidate: Candidate) -> Option<Transformed> {
        load_hook::transform(thread, candidate, Occasion::Load)
    }

    fn class_loaded(&self, thread: &mut Thread, class: ClassRef) {
        event::post(thread, Event::ClassLoad, &[Argument::Class(class)]);
    }

    fn class_prepared(&self, thread: &mut Thread, class: ClassRef) {
        event::post(thread, Event::ClassPrepare, &[Argument::Class(class)]);
    }

    fn wrapper_of(&self, native: MethodRef) -> Option<MethodRef> {
        crate::general::native_prefixes::wrapper_of(native)
    }

    fn collection_starting(&self) {
        environment::all().for_each(|env| event::post_restricted(env, Event::GarbageCollectionStart));
    }

    fn collection_finished(&self, dead: &[LoaderRef]) {
        environment::all().for_each(|env| event::post_restricted(env, Event::GarbageCollectionFinish));
        deaths::note(dead);
    }

    fn vm_ending(&self, thread: &mut Thread) {
        crate::phase::enter_dead_phase(thread);
    }
}
