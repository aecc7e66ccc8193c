//! The start and the end of a thread.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{Ordering::SeqCst, fence};

use parking_lot::Mutex;
use runtime::thread::Status;
use runtime::thread::status::{DAEMON, PRIORITY, STACK_SIZE, STATUS};
use runtime::{
    Attached, Handle, KnownMethod, Object, Result, Thread, Thrown, debugging, errors, options, profile, strings,
};

use super::roster::{self, EETOP, THREAD, live_threads, main_group};
use super::{census, control, early};

const NORMAL_PRIORITY: i32 = 5;
/// A smaller request gets this much, so that the library's own code can run.
const SMALLEST_STACK: usize = 64 << 10;

static RUN: KnownMethod = KnownMethod::new("java/lang/Thread", "run", "()V");
static EXIT: KnownMethod = KnownMethod::new("java/lang/Thread", "exit", "()V");
static DISPATCH: KnownMethod =
    KnownMethod::new("java/lang/Thread", "dispatchUncaughtException", "(Ljava/lang/Throwable;)V");

/// The OS stack to go with a Java stack. Java calls use none of it, but reflection and class loading recurse in Rust.
pub fn native_stack_size(java_stack: usize) -> usize {
    java_stack.saturating_mul(2).clamp(1 << 20, 1 << 30)
}

/// Makes a `java.lang.Thread` that has not been constructed the current one, since its constructor will ask for that.
fn adopt(thread: &mut Thread, object: Handle) {
    thread.set_object(object);
    object.set(&EETOP, i64::from(thread.index));
    PRIORITY.set(thread, object, NORMAL_PRIORITY);
}

/// Completes [`adopt`], once the object is constructed and its daemon flag is set.
fn mark_running(thread: &mut Thread) {
    if let Some(object) = thread.object() {
        count_as_running(thread, object, thread.index);
        census::identify(thread.index);
    }
}

fn count_as_running(thread: &Thread, object: Handle, index: u32) {
    STATUS.set(thread, object, Status::Runnable as i32);
    census::add(index);
    if !DAEMON.get(thread, object) {
        roster::add_non_daemon(index);
    }
}

fn count_as_ended(index: u32) {
    census::remove(index);
    roster::remove_non_daemon(index);
}

/// `Thread.start0`.
pub fn start(thread: &mut Thread, object: Handle) -> Result<()> {
    if object.get(&EETOP) != 0 {
        return Err(thread.throw_bare("java/lang/IllegalThreadStateException"));
    }
    const MESSAGE: &str = "unable to create native thread: possibly out of memory or process/resource limits reached";
    spawn(thread, object).map_err(|_| thread.throw(errors::OUT_OF_MEMORY, MESSAGE))
}

fn spawn(thread: &mut Thread, object: Handle) -> io::Result<()> {
    let requested = usize::try_from(STACK_SIZE.get(thread, object)).ok().filter(|&size| size > 0);
    let java_stack = requested.unwrap_or(options().stack_size).max(SMALLEST_STACK);
    let native_stack = native_stack_size(java_stack);
    let unstarted = thread.prepare(object, java_stack)?;
    // Its index must stay taken until the failure below, if there is one, has been cleaned up.
    let index = unstarted.index;
    let unstarted = Arc::new(Mutex::new(Some(unstarted)));
    object.set(&EETOP, i64::from(index));
    count_as_running(thread, object, index);

    let theirs = unstarted.clone();
    let body = move || {
        let Some(mut thread) = theirs.lock().take().map(|unstarted| unstarted.attach(native_stack)) else { return };
        census::identify(index);
        thread.run(|thread| {
            platform::thread::set_name(&thread.name_of(thread));
            let has_run = debugging::debugger().is_some_and(|debugger| debugger.thread_starts(thread));
            let object = thread.object().filter(|&object| !has_run && !control::is_stillborn(object));
            if let Some(Err(thrown)) = object.map(|object| RUN.call(thread, &[object.into()])) {
                dispatch_uncaught(thread, thrown);
            }
            exit(thread);
        });
        thread.detach();
    };
    let spawn = move || std::thread::Builder::new().stack_size(native_stack).spawn(body).map(drop);
    let spawned = thread.blocking(|| early::spawn_or_postpone(spawn));
    if spawned.is_err() {
        object.set(&EETOP, 0i64);
        STATUS.set(thread, object, Status::New as i32);
        count_as_ended(index);
        thread.blocking(|| drop(unstarted));
    }
    spawned
}

/// Runs `body` on a new daemon thread of the VM's own. Any OS thread may call this.
pub fn spawn_daemon(
    name: &'static str,
    body: impl FnOnce(&mut Thread) -> Result<()> + Send + 'static,
) -> io::Result<()> {
    let java_stack = options().stack_size.max(SMALLEST_STACK);
    let native_stack = native_stack_size(java_stack);
    let run = move || {
        platform::thread::set_name(name);
        let Ok(mut thread) = Attached::new(java_stack, native_stack) else { return };
        thread.run(|thread| {
            // With no room in the heap for a `Thread`, the body can still do whatever needs no Java code.
            if construct(thread, system_group(thread), Some(name), true).is_err() {
                thread.take_pending();
            }
            if let Err(thrown) = body(thread) {
                dispatch_uncaught(thread, thrown);
            }
            exit(thread);
        });
        thread.detach();
    };
    std::thread::Builder::new().stack_size(native_stack).spawn(run).map(drop)
}

/// Gives the current thread a new `java.lang.Thread`. The embedded library needs no group, and takes its main one.
pub fn construct(thread: &mut Thread, group: Option<Handle>, name: Option<&str>, daemon: bool) -> Result<()> {
    let class = THREAD.initialized(thread)?;
    let is_main = thread.object().is_none() && live_threads(thread).is_empty();
    let (name, object) = (
        name.map(|name| strings::from_utf16(thread, &classfile::text::to_utf16(name))).transpose()?,
        thread.new_instance(class)?,
    );
    let descriptor = match (group, name) {
        (None, _) => "(Ljava/lang/String;)V",
        (_, Some(_)) => "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V",
        (_, None) => "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;)V",
    };
    let arguments: Vec<_> =
        [Some(object.into()), group.map(Into::into), Some(name.into())].into_iter().flatten().collect();
    adopt(thread, object);
    thread.call(class.declared_method("<init>", descriptor).expect("Thread has this constructor"), &arguments)?;
    DAEMON.set(thread, object, daemon);
    // The library adds the main thread itself.
    if let Some(group) = group.filter(|_| profile().groups_list_threads && !is_main) {
        thread.call_virtual(group, "add", "(Ljava/lang/Thread;)V", &[object.into()])?;
    }
    mark_running(thread);
    debugging::debugger().inspect(|debugger| _ = debugger.thread_starts(thread));
    Ok(())
}

/// The root of the tree of thread groups.
fn system_group<'s>(thread: &Thread<'s>) -> Option<Handle<'s>> {
    main_group(thread)?.handle_named(thread, "parent")
}

/// Hands an exception that ended the current thread to its handler.
pub fn dispatch_uncaught(thread: &mut Thread, thrown: Thrown) {
    let exception = thread.catch(thrown);
    thread.report_uncaught(exception);
    let Some(object) = thread.object() else { return };
    if let Err(thrown) = DISPATCH.call(thread, &[object.into(), exception.into()]) {
        let (class, name) = (thread.catch(thrown).class().binary_name(), thread.name_of(thread));
        let line = format!("\nException: {class} thrown from the UncaughtExceptionHandler in thread \"{name}\"\n");
        let _ = thread.blocking(|| io::Write::write_all(&mut io::stderr(), line.as_bytes()));
    }
}

/// Ends the current thread as far as Java can see, and wakes those that join it.
pub fn exit(thread: &mut Thread) {
    let Some(object) = thread.object() else { return };
    // It is too late to be stopped, and the library must still clean up.
    thread.take_stop_request();
    if EXIT.call(thread, &[object.into()]).is_err() {
        thread.take_pending();
    }
    debugging::debugger().inspect(|debugger| debugger.thread_ends(thread));
    let terminate = |thread: &mut Thread| {
        monitor::enter(thread, object)?;
        thread.set_status(Status::Terminated);
        // Whoever sees that the thread is no longer alive must also see all that it wrote (JLS 17.4.4).
        fence(SeqCst);
        object.set(&EETOP, 0i64);
        monitor::notify_all(thread, object)?;
        monitor::exit(thread, object)
    };
    terminate(thread).expect("a thread may notify and leave a monitor that it has entered");
    count_as_ended(thread.index);
}
