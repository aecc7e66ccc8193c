//! `StackWalker`.
//!
//! The library reads frames in batches, from inside a call that the VM makes to it. The frames under that call
//! cannot change meanwhile, so they are kept in a list, and the walk's "anchor" says which list is meant. Most walks
//! want only the top frames, so the rest of the stack is listed when it is asked for.

use runtime::thread::{Frozen, LocalNest, Nest};
use runtime::{Activation, Args, ClassRef, Handle, Object, Result, Thread, Value, access, errors, native, vm_fields};

use super::backtrace;
use crate::invoke::member_name::resolved_name;
use crate::reflect::call::is_transparent;
use crate::reflect::{is_caller_sensitive, mirrors, name_string};
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    // We know the modes of every library that has a profile.
    ("java/lang/StackStreamFactory", &[("checkStackWalkModes", "()Z", pure!(|| true))]),
    (
        WALKER,
        &[
            (
                "callStackWalk",
                "(JIII[Ljava/lang/Object;)Ljava/lang/Object;",
                native!(|thread: &mut Thread, args| walk(thread, args, 3)),
            ),
            (
                "callStackWalk",
                "(JILjdk/internal/vm/ContinuationScope;Ljdk/internal/vm/Continuation;\
                 II[Ljava/lang/Object;)Ljava/lang/Object;",
                native!(|thread: &mut Thread, args| walk(thread, args, 5)),
            ),
            (
                "callStackWalk",
                "(IILjdk/internal/vm/ContinuationScope;Ljdk/internal/vm/Continuation;\
                 II[Ljava/lang/Object;)Ljava/lang/Object;",
                native!(|thread: &mut Thread, args| walk(thread, args, 5)),
            ),
            ("setContinuation", "(J[Ljava/lang/Object;Ljdk/internal/vm/Continuation;)V", native!(set_continuation)),
            (
                "fetchStackFrames",
                "(JJII[Ljava/lang/Object;)I",
                native!(|thread: &mut Thread, args| fetch(thread, args, 3)),
            ),
            (
                "fetchStackFrames",
                "(IJIII[Ljava/lang/Object;)I",
                native!(|thread: &mut Thread, args| fetch(thread, args, 4)),
            ),
        ],
    ),
    (FRAME, &[("expandStackFrameInfo", "()V", native!(expand))]),
    (
        "java/lang/StackTraceElement",
        &[("initStackTraceElement", "(Ljava/lang/StackTraceElement;Ljava/lang/StackFrameInfo;)V", native!(describe))],
    ),
    ("java/lang/SecurityManager", &[("getClassContext", "()[Ljava/lang/Class;", native!(class_context))]),
]);

const WALKER: &str = "java/lang/StackStreamFactory$AbstractStackWalker";
const FRAME: &str = "java/lang/StackFrameInfo";
const PIN_TRACER: &str = "java/lang/PinnedThreadPrinter";
const CONTINUATION_ARGUMENT: usize = 4;

bitflags::bitflags! {
    /// What a walk is for.
    struct Mode: u64 {
        const CLASSES_ONLY = 0x2;
        const CALLER_CLASS = 0x4;
        const SHOW_HIDDEN = 0x20;
        const LIVE_FRAMES = 0x100;
    }
}

/// Bits of a `MemberName`'s flags.
const IS_METHOD: i32 = 0x1_0000;
const IS_CONSTRUCTOR: i32 = 0x2_0000;
const CALLER_SENSITIVE: i32 = 0x10_0000;
const HIDDEN_MEMBER: i32 = 0x40_0000;

fields!(FRAME: BCI: i32 = "bci", MEMBER_NAME = "memberName", FRAME_NAME = "name", FRAME_TYPE = "type",
    TARGET = "classOrMemberName");
fields!("java/lang/ClassFrameInfo": FRAME_FLAGS: i32 = "flags", FRAME_CLASS = "classOrMemberName");
fields!("java/lang/invoke/MemberName":
    HOLDER = "clazz", NAME = "name", TYPE = "type", FLAGS: i32 = "flags", METHOD = "method");

thread_local! {
    /// The walks in progress. One may start inside another.
    static WALKS: Nest<Walk> = const { Nest::empty() };
}

#[derive(Default)]
struct Walk {
    /// How many frames under the walker's own are left out.
    skipped: usize,
    shows_hidden: bool,
    /// The top frames, and whether there are no more.
    frames: Vec<Activation>,
    is_complete: bool,
    /// How many of them the library has had.
    given: usize,
}

impl Walk {
    /// The next `count` frames, or as many as are left. `inner` walks have started inside this one and not ended.
    fn next(&mut self, thread: &Thread, inner: usize, count: usize) -> Vec<Activation> {
        let end = self.given + count;
        if end > self.frames.len() && !self.is_complete {
            // Listing starts from the top each time, so the list must grow by leaps.
            let wanted = end.max(8 * self.frames.len());
            self.frames = self.list(thread, inner).map(|(_, frame)| frame).take(wanted).collect();
            self.is_complete = self.frames.len() < wanted;
        }
        let batch = &self.frames[self.given..end.min(self.frames.len())];
        self.given += batch.len();
        batch.to_vec()
    }

    /// From now on the walk is of a continuation that has yielded. The library keeps it from running meanwhile.
    fn turn_to(&mut self, thread: &Thread, continuation: Handle) {
        let frozen = thread.frozen_frames(continuation);
        let frames = frozen.iter().flat_map(Frozen::activations);
        self.frames = frames.filter(|frame| self.shows(frame)).collect();
        (self.given, self.is_complete) = (0, true);
    }

    fn shows(&self, frame: &Activation) -> bool {
        self.shows_hidden || !backtrace::is_hidden(&frame.method)
    }

    /// The frames to walk, each with its depth from the top of the stack.
    fn list(&self, thread: &Thread, inner: usize) -> impl Iterator<Item = (usize, Activation)> {
        let starts_walk = |(_, frame): &(usize, Activation)| {
            frame.method.class.name == WALKER && frame.method.has_name("callStackWalk")
        };
        let mut frames = thread.activations().enumerate();
        frames.by_ref().filter(starts_walk).nth(inner);
        let is_walker = |class: ClassRef| class.name == WALKER || class.name == "java/lang/StackWalker";
        let below = frames.skip_while(move |(_, frame)| frame.method.class.ancestry().any(is_walker));
        below.skip(self.skipped).filter(|(_, frame)| self.shows(frame))
    }
}

/// The receiver, the mode and the frames to skip come first; the batch's size, start and array are from `batch` on.
fn walk<'s>(thread: &mut Thread<'s>, args: Args, batch: usize) -> Result<Option<Handle<'s>>> {
    let walker = args.handle(0).expect("an instance method has a receiver");
    let mode = Mode::from_bits_retain(args.slot(1));
    let skipped = args.slot(2) as i32;
    // A live frame gets its monitors, but not its variables. Only the library's trace of pinned threads can do with that.
    if mode.contains(Mode::LIVE_FRAMES) && !thread.activations().any(|frame| frame.method.class.name == PIN_TRACER) {
        return Err(thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse does not support LiveStackFrame"));
    }
    let shows_hidden = mode.contains(Mode::SHOW_HIDDEN) && !mode.contains(Mode::CALLER_CLASS);
    let mut walk = Walk { skipped: skipped as usize, shows_hidden, ..Walk::default() };
    // From JDK 21 on, a scope and a continuation come before the batch.
    if let Some(continuation) = (batch > CONTINUATION_ARGUMENT).then(|| args.handle(CONTINUATION_ARGUMENT)).flatten() {
        walk.turn_to(thread, continuation);
    }
    let anchor = WALKS.with_borrow_mut(|walks| {
        walks.push(walk);
        walks.len()
    });
    let result = fill(thread, args, batch, anchor).and_then(|count| {
        let (size, start) = (args.slot(batch) as i32, args.slot(batch + 1) as i32);
        let numbers = [skipped, if runtime::profile().has_class_frames { count } else { size }, start, start + count];
        let arguments = [&[Value::Long(anchor as i64)], &numbers.map(Value::Int)[..]].concat();
        thread.call_virtual(walker, "doStackWalk", "(JIIII)Ljava/lang/Object;", &arguments)
    });
    WALKS.with_borrow_mut(Vec::pop);
    result.map(Value::reference)
}

fn set_continuation(thread: &mut Thread, _: Handle, anchor: i64, _: Handle, continuation: Handle) -> Result<()> {
    let turn = |walks: &mut Vec<Walk>| {
        walks.get_mut((anchor as usize).checked_sub(1)?).map(|walk| walk.turn_to(thread, continuation))
    };
    WALKS.with_borrow_mut(turn).ok_or_else(|| thread.throw(errors::INTERNAL, "the stack walk has ended"))
}

fn fetch(thread: &mut Thread, args: Args, batch: usize) -> Result<i32> {
    let count = fill(thread, args, batch, args.slot(2) as usize)?;
    Ok(if runtime::profile().has_class_frames { count } else { args.slot(batch + 1) as i32 + count })
}

/// Stores the next batch of frames, and returns their number.
fn fill(thread: &mut Thread, args: Args, batch: usize, anchor: usize) -> Result<i32> {
    let mode = Mode::from_bits_retain(args.slot(1));
    let (size, start) = (args.slot(batch) as u32 as usize, args.slot(batch + 1) as u32 as usize);
    let array = args.handle(batch + 2).ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))?;
    let end = array.length().min(if runtime::profile().has_class_frames { size } else { start + size });
    let next = |walks: &mut Vec<Walk>| {
        let inner = walks.len().checked_sub(anchor)?;
        Some(walks.get_mut(anchor.checked_sub(1)?)?.next(thread, inner, end.saturating_sub(start)))
    };
    let frames =
        WALKS.with_borrow_mut(next).ok_or_else(|| thread.throw(errors::INTERNAL, "the stack walk has ended"))?;
    for (index, &frame) in (start..).zip(&frames) {
        if mode.contains(Mode::CALLER_CLASS) && index == start && is_caller_sensitive(&frame.method) {
            let method = frame.method.external_name();
            let message = format!("StackWalker::getCallerClass called from @CallerSensitive '{method}' method");
            return Err(thread.throw(errors::UNSUPPORTED_OPERATION, message));
        }
        thread.scope(|thread| store(thread, array, index, frame, mode.contains(Mode::CLASSES_ONLY)))?;
    }
    if mode.contains(Mode::LIVE_FRAMES) {
        store_monitors(thread, array, start..start + frames.len(), anchor)?;
    }
    Ok(frames.len() as i32)
}

/// Completes the live frames of the batch that a walk has just given.
fn store_monitors(thread: &mut Thread, array: Handle, batch: std::ops::Range<usize>, anchor: usize) -> Result<()> {
    fields!("java/lang/LiveStackFrameInfo": MONITORS = "monitors");
    let depths: Vec<usize> = WALKS.with_borrow(|walks| {
        let walk = &walks[anchor - 1];
        walk.list(thread, walks.len() - anchor).skip(walk.given - batch.len()).map(|(depth, _)| depth).collect()
    });
    let (class, locks) = (runtime::known_classes::OBJECT.get(thread)?, crate::thread::locks::own_locks(thread));
    for (index, depth) in batch.zip(depths) {
        let monitors = thread.new_array_from(class, &locks[depth], |thread, &object| Ok(Some(thread.root(object))))?;
        array.element_handle(thread, index).inspect(|info| info.set_reference(&MONITORS, Some(monitors)));
    }
    Ok(())
}

fn store(thread: &mut Thread, array: Handle, index: usize, frame: Activation, class_only: bool) -> Result<()> {
    let method = frame.method;
    let mirror = Some(method.class.mirror(thread)?);
    if class_only && !runtime::profile().has_class_frames {
        array.set_reference_element(index, mirror);
        return Ok(());
    }
    let info = array.element_handle(thread, index).ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))?;
    let flags = i32::from(method.access_flags) | if is_caller_sensitive(&method) { CALLER_SENSITIVE } else { 0 };
    if runtime::profile().has_class_frames {
        let hidden = if backtrace::is_hidden(&method) { HIDDEN_MEMBER } else { 0 };
        // The top byte is the library's own.
        info.set(&FRAME_FLAGS, info.get(&FRAME_FLAGS) & !0xff_ffff | flags | hidden);
        put!(info.FRAME_CLASS = if class_only { mirror } else { Some(resolved_name(thread, method)?) });
    } else {
        let member = info.handle(thread, &MEMBER_NAME).expect("a frame is made with a MemberName");
        member.set(&FLAGS, flags | if method.has_name("<init>") { IS_CONSTRUCTOR } else { IS_METHOD });
        put!(member.HOLDER = mirror);
        put!(member.METHOD = Some(resolved_name(thread, method)?));
        put!(member.NAME = Some(name_string(thread, method.name())?));
        put!(member.TYPE = Some(name_string(thread, method.descriptor())?));
    }
    if !class_only {
        info.set(&BCI, i32::from(frame.bci));
    }
    Ok(())
}

fn activation_of(thread: &mut Thread, info: Handle) -> Result<Activation> {
    let path = if runtime::profile().has_class_frames { &[&TARGET][..] } else { &[&MEMBER_NAME, &METHOD] };
    let resolved = path.iter().try_fold(info, |object, field| object.handle(thread, field));
    let method = resolved.and_then(|resolved| vm_fields::TARGET.get(resolved));
    let method = method.ok_or_else(|| thread.throw(errors::INTERNAL, "the frame has not been filled in"))?;
    Ok(Activation { method, bci: info.get(&BCI) as u16 })
}

fn expand(thread: &mut Thread, info: Handle) -> Result<()> {
    let method = activation_of(thread, info)?.method;
    put!(info.FRAME_NAME = Some(name_string(thread, method.name())?));
    if info.reference(thread, &FRAME_TYPE).is_none() {
        put!(info.FRAME_TYPE = Some(name_string(thread, method.descriptor())?));
    }
    Ok(())
}

fn describe(thread: &mut Thread, element: Handle, info: Handle) -> Result<()> {
    let frame = activation_of(thread, info)?;
    backtrace::describe(thread, element, frame)
}

fn class_context<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let methods = thread.activations().map(|frame| frame.method);
    let classes: Vec<_> =
        methods.filter(|it| !it.is(access::NATIVE) && !is_transparent(it)).map(|it| it.class).collect();
    mirrors(thread, &classes)
}
