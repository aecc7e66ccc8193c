//! The messages that events give, with HotSpot's tags and levels. Collections are told as its serial collector tells
//! them, since that is the form that tools know which is nearest to ours.

use events::{
    Cause, Class, Collection, Event, GcCause, GcKind, HeapUsage, LockReason, LockState, ReferenceKind, SpaceUsage,
    Topics,
};

use crate::selection::Level;

/// A kind of message, and the topic of the events that it is made from.
pub struct Kind {
    pub tags: &'static [&'static str],
    pub level: Level,
    pub topic: Topics,
}

const fn kind(tags: &'static [&'static str], level: Level, topic: Topics) -> Kind {
    Kind { tags, level, topic }
}

pub const GC: Kind = kind(&["gc"], Level::Info, Topics::GC);
pub const GC_HEAP: Kind = kind(&["gc", "heap"], Level::Info, Topics::GC);
const GC_INIT: Kind = kind(&["gc", "init"], Level::Info, Topics::NONE);
const GC_START: Kind = kind(&["gc", "start"], Level::Info, Topics::GC);
const GC_THRESHOLD: Kind = kind(&["gc", "age"], Level::Debug, Topics::GC);
const GC_AGES: Kind = kind(&["gc", "age"], Level::Trace, Topics::GC);
const LOAD: Kind = kind(&["class", "load"], Level::Info, Topics::LOAD);
const UNLOAD: Kind = kind(&["class", "unload"], Level::Info, Topics::LOAD);
const RESOLVE: Kind = kind(&["class", "resolve"], Level::Debug, Topics::LOAD);
const VERIFY: Kind = kind(&["verification"], Level::Info, Topics::LOAD);
const INIT: Kind = kind(&["class", "init"], Level::Info, Topics::INIT);
const INFLATE: Kind = kind(&["monitorinflation"], Level::Trace, Topics::LOCKS);

/// Those that are made from events.
pub const KINDS: [Kind; 11] =
    [GC, GC_HEAP, GC_START, GC_THRESHOLD, GC_AGES, LOAD, UNLOAD, RESOLVE, VERIFY, INIT, INFLATE];

pub struct Message {
    pub kind: Kind,
    pub text: String,
}

impl Kind {
    fn says(self, text: String) -> Message {
        Message { kind: self, text }
    }
}

/// The sizes that the heap is given, in bytes.
pub struct HeapSizes {
    pub initial: usize,
    pub maximum: usize,
}

/// What a log starts with.
pub fn opening(heap: &HeapSizes) -> Vec<Message> {
    vec![
        GC.says("Using Serial".into()),
        GC_INIT.says(format!("Heap Initial Capacity: {}M", heap.initial >> 20)),
        GC_INIT.says(format!("Heap Max Capacity: {}M", heap.maximum >> 20)),
    ]
}

/// What has been told so far, as far as a later message depends on it.
#[derive(Default)]
pub struct Teller {
    classes_initialized: u64,
}

impl Teller {
    pub fn tell(&mut self, cause: &Cause, event: &Event) -> Vec<Message> {
        let message =
            match event {
                Event::Collected(collection) => return tell_collection(collection),
                Event::Loaded { class, source, .. } => {
                    let source = source.as_deref().unwrap_or(&class.loader.name);
                    LOAD.says(format!("{} source: {source}", class.name))
                }
                Event::Unloaded { class } => UNLOAD.says(format!("unloading class {}", class.name)),
                Event::Resolved { from, kind: ReferenceKind::Class, target, .. } => {
                    RESOLVE.says(format!("{} {}{}", from.name, target.name, source_line(cause)))
                }
                Event::Verified { class, error: None } => {
                    VERIFY.says(format!("End class verification for: {}", class.name))
                }
                Event::Verified { class, error: Some(error) } => {
                    let reason = error.lines().next().unwrap_or("");
                    VERIFY.says(format!("Verification for {} failed: {reason}", class.name))
                }
                Event::InitRunning { class, has_initializer } => self.tell_initialization(class, *has_initializer),
                Event::Lock { class, object, to: LockState::Heavyweight, mark_after, .. } => INFLATE
                    .says(format!("inflate: object={object:#018x}, mark={mark_after:#018x}, type='{}'", class.name)),
                Event::Lock { class, object, reason: LockReason::Deflation, mark_after, .. } => INFLATE
                    .says(format!("deflate: object={object:#018x}, mark={mark_after:#018x}, type='{}'", class.name)),
                _ => return Vec::new(),
            };
        vec![message]
    }

    fn tell_initialization(&mut self, class: &Class, has_initializer: bool) -> Message {
        let number = self.classes_initialized;
        self.classes_initialized += 1;
        let remark = if has_initializer { "" } else { "(no method)" };
        INIT.says(format!("{number} Initializing '{}'{remark}", class.name.replace('.', "/")))
    }
}

/// ` Main.java:7`, if that much is known.
fn source_line(cause: &Cause) -> String {
    let place = cause.at.as_ref().and_then(|at| at.file.as_ref().zip(at.line));
    place.map(|(file, line)| format!(" {file}:{line}")).unwrap_or_default()
}

fn tell_collection(collection: &Collection) -> Vec<Message> {
    let Collection { number, before, after, tenuring_threshold, .. } = collection;
    let extent = if collection.kind == GcKind::Young { "Young" } else { "Full" };
    let pause = format!("Pause {extent} ({})", cause_name(collection.cause));
    let mut messages = Vec::new();
    let mut add = |kind: Kind, text: String| messages.push(kind.says(format!("GC({number}) {text}")));

    add(GC_START, pause.clone());
    if collection.kind == GcKind::Young {
        add(GC_THRESHOLD, format!("Age table with threshold {tenuring_threshold}"));
        let mut total = 0;
        for (age, bytes) in collection.ages.iter().enumerate().filter(|(_, bytes)| **bytes > 0) {
            total += bytes;
            add(GC_AGES, format!("- age {age:3}: {bytes:10} bytes, {total:10} total"));
        }
    }
    let young = change(young(before), young(after));
    let (eden, survivor) = (change(before.eden, after.eden), change(before.survivor, after.survivor));
    add(GC_HEAP, format!("DefNew: {young} Eden: {eden} From: {survivor}"));
    add(GC_HEAP, format!("Tenured: {}", change(tenured(before), tenured(after))));

    let (before, after) = (before.total(), after.total());
    let sizes = format!("{}M->{}M({}M)", before.used >> 20, after.used >> 20, after.capacity >> 20);
    add(GC, format!("{pause} {sizes} {:.3}ms", collection.pause.as_secs_f64() * 1e3));
    messages
}

fn young(heap: &HeapUsage) -> SpaceUsage {
    sum(heap.eden, heap.survivor)
}

fn tenured(heap: &HeapUsage) -> SpaceUsage {
    sum(heap.old, heap.large)
}

fn sum(a: SpaceUsage, b: SpaceUsage) -> SpaceUsage {
    SpaceUsage { used: a.used + b.used, capacity: a.capacity + b.capacity }
}

fn change(before: SpaceUsage, after: SpaceUsage) -> String {
    let shown = |space: SpaceUsage| format!("{}K({}K)", space.used >> 10, space.capacity >> 10);
    format!("{}->{}", shown(before), shown(after))
}

fn cause_name(cause: GcCause) -> &'static str {
    match cause {
        GcCause::AllocationFailure => "Allocation Failure",
        GcCause::LargeAllocation => "Large Allocation",
        GcCause::PromotionFailure => "Promotion Failure",
        GcCause::LastResort => "Last Resort",
        GcCause::Metadata => "Metadata GC Threshold",
        GcCause::Explicit => "System.gc()",
        GcCause::Stress => "Stress",
    }
}
