//! The events for what a collection has found dead: `ObjectFree` and `ClassUnload`.
//!
//! Their callbacks may wait for an agent's locks, whose holders the collection has stopped. So they are sent a little
//! later, by a thread that starts when there first is one to send.

use std::collections::VecDeque;
use std::ffi::CString;
use std::sync::Once;
use std::time::Duration;

use classfile::text;
use parking_lot::{Condvar, Mutex, ReentrantMutex};
use runtime::{Attached, LoaderRef, Thread};

use crate::environment::{self, Env};
use crate::event::{self, Argument, Event};

enum Death {
    Object { env: &'static Env, tag: i64 },
    Class { name: CString },
}

static UNANNOUNCED: Mutex<VecDeque<Death>> = Mutex::new(VecDeque::new());
static HAS_WORK: Condvar = Condvar::new();

/// The callbacks run no Java code to speak of.
const JAVA_STACK: usize = 256 << 10;
const NATIVE_STACK: usize = 1 << 20;

/// Comes at the end of a collection, with the world stopped.
pub fn note(dead: &[LoaderRef]) {
    let mut unannounced = UNANNOUNCED.lock();
    for env in environment::all() {
        let freed = env.tags.take_freed();
        if env.subscriptions.callback(Event::ObjectFree, None).is_some() {
            unannounced.extend(freed.into_iter().map(|tag| Death::Object { env, tag }));
        }
    }
    if event::is_wanted(Event::ClassUnload) {
        for class in dead.iter().flat_map(|home| home.classes()).filter(|class| !class.is_array()) {
            let name = CString::new(text::encode_modified_utf8(&text::to_utf16(class.name)));
            unannounced.extend(name.map(|name| Death::Class { name }));
        }
    }
    if !unannounced.is_empty() {
        static START: Once = Once::new();
        // Without the thread, they are announced when an agent asks for a collection, and as the VM ends.
        START
            .call_once(|| _ = std::thread::Builder::new().name("JVMTI".into()).stack_size(2 * NATIVE_STACK).spawn(run));
        HAS_WORK.notify_one();
    }
}

fn run() {
    let Ok(mut attached) = Attached::new(JAVA_STACK, NATIVE_STACK) else { return };
    loop {
        HAS_WORK.wait_while(&mut UNANNOUNCED.lock(), |unannounced| unannounced.is_empty());
        attached.run(announce);
    }
}

/// Sends what has not been sent yet, for a caller that must not go on before that.
pub fn announce(thread: &mut Thread) {
    static TURN: ReentrantMutex<()> = ReentrantMutex::new(());
    /// The callback that another thread is in may be waiting for a lock of this one's.
    const PATIENCE: Duration = Duration::from_secs(1);
    // The guard cannot leave the closure, so the wait and the taking are two steps.
    thread.blocking(|| drop(TURN.try_lock_for(PATIENCE)));
    let _turn = TURN.try_lock();
    for death in std::iter::from_fn(|| UNANNOUNCED.lock().pop_front()) {
        match death {
            Death::Object { env, tag } => event::post_to(thread, env, Event::ObjectFree, &[Argument::Word(tag as u64)]),
            Death::Class { name } => {
                event::post(thread, Event::ClassUnload, &[Argument::Word(name.as_ptr().expose_provenance() as u64)]);
            }
        }
    }
}
