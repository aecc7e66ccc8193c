//! Stack traces.
//!
//! Most exceptions are caught without anyone reading their trace, so making one only copies a word for each
//! frame, a method and a bytecode index, into a `long[]`. Names and lines are looked up on request. If a frame's
//! class could be unloaded meanwhile, the backtrace is an `Object[]` of that array and the mirrors it needs.
#![allow(unsafe_code)] // A backtrace holds methods as numbers.

use std::cell::Cell;

use runtime::thread::{LiveFrame, Stopped};
use runtime::{
    Activation, Class, ClassRef, Handle, Kind, KnownClass, KnownField, Lifetime, Method, MethodRef, Note, Object,
    Result, Thread, access, known_classes, native, strings,
};

use crate::reflect::{name_string, optional_name};
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    ("java/lang/Throwable", &[("fillInStackTrace", "(I)Ljava/lang/Throwable;", native!(fill_in_stack_trace))]),
    ("java/lang/NullPointerException", &[("getExtendedNPEMessage", "()Ljava/lang/String;", native!(null_message))]),
    (
        ELEMENT,
        &[
            (
                "initStackTraceElements",
                "([Ljava/lang/StackTraceElement;Ljava/lang/Throwable;)V",
                native!(describe_throwable),
            ),
            ("initStackTraceElements", "([Ljava/lang/StackTraceElement;Ljava/lang/Object;I)V", native!(describe_all)),
        ],
    ),
]);

/// How many frames are read at a time, so that a very deep stack is not read to its bottom.
const BATCH: usize = 256;
/// Set in the first word if a hidden frame was above it: that frame threw, and this one did not.
const BELOW_HIDDEN: u64 = 1 << 48;
const ELEMENT: &str = "java/lang/StackTraceElement";

fields!("java/lang/Throwable": BACKTRACE = "backtrace", DEPTH: i32 = "depth");
fields!(ELEMENT: MIRROR = "declaringClassObject", CLASS_NAME = "declaringClass", METHOD_NAME = "methodName",
    FILE_NAME = "fileName", LINE: i32 = "lineNumber", LOADER = "classLoaderName", MODULE = "moduleName",
    VERSION = "moduleVersion");

thread_local! {
    static SCRATCH: Cell<(Vec<Activation>, Vec<u64>)> = const { Cell::new((Vec::new(), Vec::new())) };
}

/// Whether traces leave the method out, as they do the glue of lambdas and method handles.
#[inline]
pub fn is_hidden(method: &Method) -> bool {
    let annotated = || crate::reflect::has_annotation(method, "Ljdk/internal/vm/annotation/Hidden;");
    let moves_frames = || method.is(access::NATIVE) && method.class.name == "jdk/internal/vm/Continuation";
    method.has_note(Note::Hidden, || method.class.traits.hidden || moves_frames() || annotated())
}

#[inline(always)]
fn is_ordinary(method: &Method) -> bool {
    method.has_note(Note::Ordinary, || !is_hidden(method) && method.class.home.lifetime != Lifetime::Unloadable)
}

/// The frames that a trace of this platform thread shows.
pub fn visible_frames(thread: &Stopped) -> Vec<Activation> {
    visible(thread.platform_frames())
}

/// What a trace shows of these frames.
pub fn visible<'t>(frames: impl Iterator<Item = LiveFrame<'t>>) -> Vec<Activation> {
    let shown = frames.flat_map(LiveFrame::activations).filter(|frame| !is_hidden(&frame.method));
    shown.map(crate::thread::locks::as_shown).take(runtime::options().max_trace_depth).collect()
}

fn unpack(word: u64) -> Option<Activation> {
    // SAFETY: only `record` makes these words. The library passes a backtrace on unopened, and its mirrors keep the
    // methods loaded.
    let method = unsafe { MethodRef::from_bits(word as u32) }?;
    Some(Activation { method, bci: (word >> 32) as u16 })
}

fn fill_in_stack_trace<'s>(thread: &mut Thread<'s>, throwable: Handle<'s>) -> Result<Handle<'s>> {
    if !runtime::settings().stack_traces {
        return Ok(throwable);
    }
    // It is gone if C calls Java from a destructor, as its thread ends.
    let (mut batch, mut words) = SCRATCH.try_with(Cell::take).unwrap_or_default();
    let unloadable = record(thread, throwable.class(), &mut batch, &mut words);
    // With no room for a trace, the throwable is still worth throwing.
    let backtrace = pack(thread, &words, &unloadable).map_err(|thrown| thread.catch(thrown)).ok();
    throwable.set_reference(&BACKTRACE, backtrace);
    throwable.set(&DEPTH, backtrace.map_or(0, |_| words.len() as i32));
    let _ = SCRATCH.try_with(|scratch| scratch.set((batch, words)));
    Ok(throwable)
}

/// Lists the visible frames in `words`, and returns a class for each loader among them that could be unloaded.
#[inline]
fn record(thread: &Thread, thrown: ClassRef, batch: &mut Vec<Activation>, words: &mut Vec<u64>) -> Vec<ClassRef> {
    let is_own = |frame: &Activation| thrown.is_subtype_of(frame.method.class);
    let is_filling = |frame: &&Activation| frame.method.has_name("fillInStackTrace") && is_own(frame);
    let is_constructing = |frame: &&Activation| frame.method.is_constructor() && is_own(frame);
    let (mut frames, mut unloadable, mut mark) = (thread.frames(), Vec::<ClassRef>::new(), 0);
    let max_depth = runtime::options().max_trace_depth;
    words.clear();
    while words.len() < max_depth {
        batch.clear();
        for frame in frames.by_ref().take(BATCH) {
            frame.code().tables.push_activations(frame.unit(), batch);
        }
        if batch.is_empty() {
            break;
        }
        // The trace starts below the frames that make the throwable: its `fillInStackTrace`, then its constructors.
        let mut start = 0;
        if words.is_empty() {
            start += batch.iter().take_while(is_filling).count();
            start += batch[start..].iter().take_while(is_constructing).count();
        }
        for &Activation { method, bci } in &batch[start..] {
            if !is_ordinary(&method) {
                if is_hidden(&method) {
                    mark = BELOW_HIDDEN;
                    continue;
                }
                if unloadable.last().is_none_or(|it| it.home != method.class.home) {
                    unloadable.push(method.class);
                }
            }
            words.push(u64::from(method.bits()) | u64::from(bci) << 32 | std::mem::take(&mut mark));
        }
    }
    words.truncate(max_depth);
    unloadable
}

#[inline]
fn pack<'s>(thread: &mut Thread<'s>, words: &[u64], unloadable: &[ClassRef]) -> Result<Handle<'s>> {
    let frames = thread.new_array_of(Class::primitive(Kind::Long), words.len())?;
    frames.elements_mut(thread).copy_from_slice(words);
    if unloadable.is_empty() {
        return Ok(frames);
    }
    let parts: Vec<_> = std::iter::once(None).chain(unloadable.iter().map(Some)).collect();
    let object = known_classes::OBJECT.get(thread)?;
    thread.new_array_from(object, &parts, |thread, part| match part {
        None => Ok(Some(thread.root(frames))),
        Some(class) => class.mirror(thread).map(Some),
    })
}

fn words_of(thread: &Thread, backtrace: Handle) -> Vec<u64> {
    let plain = backtrace.class().component.is_some_and(|component| component.is_primitive());
    let frames = if plain { Some(backtrace) } else { backtrace.element_handle(thread, 0) };
    frames.map_or_else(Vec::new, |frames| frames.elements(thread).to_vec())
}

/// The frames that a throwable recorded, from the top down. They are valid while it is alive.
pub fn frames_of(thread: &Thread, throwable: Handle) -> Vec<Activation> {
    let backtrace = throwable.handle(thread, &BACKTRACE);
    backtrace.into_iter().flat_map(|backtrace| words_of(thread, backtrace)).filter_map(unpack).collect()
}

fn describe_throwable(thread: &mut Thread, elements: Handle, throwable: Handle) -> Result<()> {
    let backtrace = throwable.handle(thread, &BACKTRACE);
    describe_all(thread, elements, backtrace)
}

fn describe_all(thread: &mut Thread, elements: Handle, backtrace: Option<Handle>) -> Result<()> {
    let words = backtrace.map_or_else(Vec::new, |backtrace| words_of(thread, backtrace));
    let mut above = None;
    for (index, frame) in words.into_iter().filter_map(unpack).take(elements.length()).enumerate() {
        thread.scope(|thread| {
            let Some(element) = elements.element_handle(thread, index) else { return Ok(()) };
            let neighbour = above.and_then(|above| Some((elements.element_handle(thread, index - 1)?, above)));
            describe_beside(thread, element, frame, neighbour)
        })?;
        above = Some(frame);
    }
    Ok(())
}

/// Like [`describe`]. Frames in a row often share a class, so what is known of it is taken from a finished element.
fn describe_beside(
    thread: &mut Thread,
    element: Handle,
    frame: Activation,
    neighbour: Option<(Handle, Activation)>,
) -> Result<()> {
    let Some((finished, known)) = neighbour.filter(|(_, known)| known.method.class == frame.method.class) else {
        return describe(thread, element, frame);
    };
    let copy = |field: &KnownField| element.set_reference(field, finished.reference(thread, field));
    [&MIRROR, &CLASS_NAME, &FILE_NAME, &LOADER].into_iter().for_each(copy);
    if runtime::profile().has_modules {
        [&MODULE, &VERSION].into_iter().for_each(copy);
    }
    if (known.method, known.bci) != (frame.method, frame.bci) {
        return describe_place(thread, element, frame);
    }
    copy(&METHOD_NAME);
    element.set(&LINE, finished.get(&LINE));
    Ok(())
}

/// A new `StackTraceElement[]`.
pub fn elements<'s>(thread: &mut Thread<'s>, frames: &[Activation]) -> Result<Handle<'s>> {
    static CLASS: KnownClass = KnownClass::new(ELEMENT);
    let class = CLASS.initialized(thread)?;
    thread.new_array_from(class, frames, |thread, &frame| {
        let element = thread.new_instance(class)?;
        describe(thread, element, frame).map(|()| Some(element))
    })
}

/// Fills in a `StackTraceElement`.
pub fn describe(thread: &mut Thread, element: Handle, frame: Activation) -> Result<()> {
    describe_class(thread, element, frame.method.class)?;
    describe_place(thread, element, frame)
}

fn describe_place(thread: &mut Thread, element: Handle, Activation { method, bci }: Activation) -> Result<()> {
    put!(element.METHOD_NAME = Some(name_string(thread, method.name())?));
    element.set(&LINE, if method.is(access::NATIVE) { -2 } else { method.line(bci).map_or(-1, i32::from) });
    Ok(())
}

fn describe_class(thread: &mut Thread, element: Handle, class: ClassRef) -> Result<()> {
    fields!("java/lang/ClassLoader": LOADER_NAME = "name");
    let mirror = class.mirror(thread)?;
    element.set_reference(&MIRROR, Some(mirror));
    put!(element.CLASS_NAME = Some(super::class::name(thread, class)?));
    put!(element.FILE_NAME = optional_name(thread, class.file().and_then(|file| file.source_file()))?);
    put!(element.LOADER = class.loader.object(thread).and_then(|loader| loader.handle(thread, &LOADER_NAME)));
    if runtime::profile().has_modules {
        fields!("java/lang/Class": CLASS_MODULE = "module");
        fields!("java/lang/Module": NAME = "name", DESCRIPTOR = "descriptor");
        fields!("java/lang/module/ModuleDescriptor": PARSED_VERSION = "version");
        fields!("java/lang/module/ModuleDescriptor$Version": VERSION_TEXT = "version");
        let follow = |path: &[&KnownField]| path.iter().try_fold(mirror, |at, field| at.handle(thread, field));
        put!(element.MODULE = follow(&[&CLASS_MODULE, &NAME]));
        put!(element.VERSION = follow(&[&CLASS_MODULE, &DESCRIPTOR, &PARSED_VERSION, &VERSION_TEXT]));
    }
    Ok(())
}

/// Says which value was null, from the bytecode at the top of the exception's own trace (JEP 358).
fn null_message<'s>(thread: &mut Thread<'s>, exception: Handle) -> Result<Option<Handle<'s>>> {
    let backtrace = exception.handle(thread, &BACKTRACE).filter(|_| runtime::options().helpful_null_messages);
    let top = backtrace.and_then(|backtrace| words_of(thread, backtrace).first().copied());
    let top = top.filter(|word| word & BELOW_HIDDEN == 0).and_then(unpack);
    let message = top.and_then(|top| verifier::null_message(top.method.file(), top.method.member(), top.bci));
    message.map(|message| strings::from_utf16(thread, &classfile::text::to_utf16(&message))).transpose()
}
