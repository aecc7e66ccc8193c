//! Puts a report into a sentence: what happened, and by which rule.

use crate::names::{bytes, class_name, gc_kind, loader_name, lock_state, source_name, zero};
use crate::story::Scene;
use crate::{allocations, findings, made_up, running};
use events::{
    Class, Collection, Event, GcCause, GcKind, InitTrigger, Loader, LoaderKind, LockReason, LockState, PassiveUse,
    Reason, ReferenceKind, Report, Space, StaticField, Step,
};

/// The sentence, whose later lines are details; `None` for a report that others' sentences cover.
pub fn sentence(scene: &Scene) -> Option<String> {
    match scene.report {
        Report::Event(event) => of_event(scene, event),
        Report::Finding(finding) => {
            findings::sentence(finding).or_else(|| crate::threads::sentence(&scene.cause.thread, finding))
        }
        Report::Line => Some(running::line(scene)),
        Report::Return(value) => Some(running::returns(scene, value.as_ref())),
        Report::NativeCall => Some(crate::stacks::native_call(scene)),
        Report::Uncaught(exception) => Some(running::uncaught(scene, exception)),
        Report::End(end) => Some(running::end(end)),
        _ => None,
    }
}

fn of_event(scene: &Scene, event: &Event) -> Option<String> {
    let given = scene.background.reason.as_ref();
    Some(match event {
        Event::LoadRequested { name, loader } if scene.is_for_verifier => {
            format!("the verifier needs {}, so the VM asks loader {}", class_name(name), loader_name(loader))
        }
        Event::LoadRequested { name, loader } => {
            format!("{} is needed, so the VM asks loader {}", class_name(name), loader_name(loader))
        }
        Event::LoaderAsked { name, loader, found } => {
            let chain = loader_names(&scene.asked, " -> ");
            match (found, loader.kind) {
                (true, _) => format!("up: {chain}, which has {name} already"),
                (false, LoaderKind::Bootstrap) => format!("up: {chain}; none has loaded {name} yet"),
                (false, _) => return None,
            }
        }
        Event::Loaded { class, source, .. } => loaded(class, source.as_deref(), &scene.asked) + &definition(given),
        Event::LoadFinished { name, defined_by: None } if !scene.was_rejected => {
            format!("{} could not be loaded", class_name(name))
        }
        Event::Verified { class, error: None } => format!("{} is verified", class.name),
        Event::Verified { class, error: Some(error) } => format!("{} fails verification: {error}", class.name),
        Event::Prepared { class, statics } => prepared(class, statics),
        Event::Resolved { from, kind, target, member } => {
            let (from, target) = (&from.name, class_name(&target.name));
            match (kind, member) {
                (ReferenceKind::Field, Some(field)) => format!("{from} resolves the field {target}.{field}"),
                (_, Some(method)) => format!("{from} resolves the method {target}.{method}"),
                (_, None) => format!("{from} resolves the class {target}"),
            }
        }
        Event::Unloaded { class } => {
            format!("{} is unloaded: nothing reaches its loader {}", class.name, loader_name(&class.loader))
        }
        Event::NameClash { first, second } => {
            let [one, other] = [(first, &scene.sources[0]), (second, &scene.sources[1])]
                .map(|(class, source)| format!("loader {}{}", loader_name(&class.loader), from(source.as_deref())));
            let name = class_name(&first.name);
            format!(
                "two classes are named {name}, and they are different types (JVMS 5.3)\none was defined by {one}\nthe other by {other}"
            )
        }
        Event::InitStarted { class, trigger } => {
            format!("{} must be initialized: {}", class.name, reason(class, trigger, given))
        }
        Event::InitRunning { class, has_initializer: true } => format!("{}.<clinit> runs", class.name),
        Event::InitRunning { class, has_initializer: false } => {
            format!("{} is initialized: it has no <clinit>", class.name)
        }
        Event::InitFinished { class, error: Some(error) } => erroneous(class, error, given),
        Event::InitFinished { class, error: None } if scene.initialization.as_ref()?.ran_code => {
            format!("{} is initialized", class.name)
        }
        Event::InitRecursive { class, .. } => {
            format!(
                "{} is used while this thread is initializing it, so the use goes ahead (JVMS 5.5 step 3)",
                class.name
            )
        }
        Event::InitWaiting { class, owner } => {
            format!("{} is being initialized by thread \"{owner}\", so this one waits (JVMS 5.5 step 2)", class.name)
        }
        Event::InitRefused { class } => {
            format!(
                "{} failed to initialize before, so this use gets NoClassDefFoundError (JVMS 5.5 step 5)",
                class.name
            )
        }
        Event::NotInitialized { class, by } => format!("{} is not initialized: {}", class.name, passive_use(by)),
        Event::StaticAccess { class, field, write: true } => overwritten(scene, class, field)?,
        Event::StaticAccess { class, field, .. } => {
            format!("{}.{field} is read before the initializer assigns it, so it has its prepared value", class.name)
        }
        Event::Layout { class, header, fields, size } => allocations::layout(class, *header, fields, *size),
        Event::Allocated { class, size, length, space, .. } => {
            let name = allocations::shape(&class.name, *length);
            let purpose = allocations::purpose(&scene.background, class);
            let id = scene.details.object.as_ref().map(|id| format!(" is {id}")).unwrap_or_default();
            format!("new {name}{id}: {} {}{purpose}", bytes(*size), place(*space))
        }
        Event::TlabRefilled { size, .. } => allocations::new_tlab(&scene.background, *size),
        Event::Collected(collection) => collected(collection, given),
        Event::Lock { class, from, to, reason, other_thread, mark_before, mark_after, .. } => format!(
            "{} {} -> {}: {}\nmark word {mark_before:#018x} -> {mark_after:#018x}",
            scene.details.object.as_ref().map_or_else(|| class_name(&class.name), ToString::to_string),
            lock_state(*from),
            lock_state(*to),
            lock_reason(*reason, *to, &scene.cause.thread, other_thread.as_deref()),
        ),
        Event::BiasingDisabled { class } => format!("{} is no longer biased: too many biases were revoked", class.name),
        Event::Escape { method, class, site, escapes, locks_removed } => {
            let verdict = match (escapes, locks_removed) {
                (Some(why), 0) => format!("stays on the heap: {why}"),
                (Some(why), _) => {
                    format!("stays on the heap: {why}; but no other thread can reach it, so its locking is removed")
                }
                (None, 0) => "does not escape, so its fields live in the frame".into(),
                (None, _) => "does not escape, so its fields live in the frame and its locking is removed".into(),
            };
            format!("in {method}, new {} at {site} {verdict}", class_name(class))
        }
        Event::Step(step) => frame(scene.cause.at.as_ref().map_or(0, |at| at.bci), step),
        Event::LoadFinished { .. }
        | Event::InitFinished { .. }
        | Event::LoaderCreated { .. }
        | Event::Output { .. } => {
            return None;
        }
    })
}

fn loader_names(loaders: &[Loader], separator: &str) -> String {
    loaders.iter().map(loader_name).collect::<Vec<_>>().join(separator)
}

fn from(source: Option<&str>) -> String {
    source.map(|source| format!(" from {}", source_name(source))).unwrap_or_default()
}

fn loaded(class: &Class, source: Option<&str>, asked: &[Loader]) -> String {
    let defines = format!("{} defines {}{}", loader_name(&class.loader), class.name, from(source));
    let Some(place) = asked.iter().position(|loader| *loader == class.loader) else { return defines };
    let ancestors: Vec<Loader> = asked[place + 1..].iter().rev().cloned().collect();
    match (ancestors.is_empty(), class.loader.kind) {
        (true, LoaderKind::Bootstrap) => defines,
        (true, _) => format!("{defines}, without asking its parent"),
        (false, _) => format!("down: not found by {}; {defines}", loader_names(&ancestors, ", ")),
    }
}

/// The details of a new class: what it is, if its name is made up, and its size.
fn definition(given: Option<&Reason>) -> String {
    let Some(Reason::Definition { size, made_up }) = given else { return String::new() };
    let of_class = made_up.iter().filter(|it| !matches!(it, events::MadeUp::LambdaBody { .. }));
    let meaning = String::from_iter(of_class.filter_map(made_up::meaning).map(|meaning| format!("\nit is {meaning}")));
    format!("{meaning}\nit takes {} of the method area", bytes(*size))
}

fn erroneous(class: &Class, error: &str, given: Option<&Reason>) -> String {
    let Some(Reason::InitFailure { message, line, is_wrapped }) = given else {
        return format!("{} is erroneous from now on: {error} was thrown (JVMS 5.5)", class.name);
    };
    let place = line.map(|line| format!(" under line {line}")).unwrap_or_default();
    let mut text = format!("{} is erroneous from now on: {error} was thrown{place} (JVMS 5.5)", class.name);
    if let Some(message) = message {
        text += &format!("\nits message is: {message}");
    }
    text + match is_wrapped {
        true => "\nthis use gets it wrapped in ExceptionInInitializerError (step 11)",
        false => "\nit is an Error, so this use gets it as it is",
    }
}

fn overwritten(scene: &Scene, class: &Class, field: &str) -> Option<String> {
    let Some(Reason::StaticUse { value, assigns, .. }) = &scene.background.reason else { return None };
    let line = |at: &events::Location| at.line.map(|line| format!(" at line {line}")).unwrap_or_default();
    let store = scene.earlier_store.as_ref()?;
    let storer = match store.method.as_str() {
        "<init>" => format!("{}'s constructor", store.class),
        method => format!("{}.{method}", store.class),
    };
    let assignment = match assigns {
        Some(constant) => format!("{field} = {constant}"),
        None => format!("the assignment to {field}"),
    };
    Some(format!(
        "{}.{field} loses its value: {assignment}{} overwrites the {value} that {storer} stored{}",
        class.name,
        line(scene.cause.at.as_ref()?),
        line(store)
    ))
}

fn prepared(class: &Class, statics: &[StaticField]) -> String {
    let values = statics.iter().map(|field| match &field.constant {
        Some(constant) => format!("{} = {constant} (a constant)", field.name),
        None => format!("{} = {}", field.name, zero(&field.descriptor)),
    });
    let values = if statics.is_empty() { "no statics".into() } else { values.collect::<Vec<_>>().join(", ") };
    format!("{} is prepared: {values}", class.name)
}

/// Why a class is initialized, with the rule.
pub fn reason(class: &Class, trigger: &InitTrigger, given: Option<&Reason>) -> String {
    match trigger {
        InitTrigger::New => "an instance is made (new, JVMS 5.5)".into(),
        InitTrigger::GetStatic(field) => format!("{}.{field} is read (getstatic, JVMS 5.5)", class.name),
        InitTrigger::PutStatic(field) => format!("{}.{field} is assigned (putstatic, JVMS 5.5)", class.name),
        InitTrigger::InvokeStatic(method) => format!("{}.{method} is called (invokestatic, JVMS 5.5)", class.name),
        InitTrigger::MethodHandle => {
            "a method handle to one of its members is invoked for the first time (JVMS 5.5)".into()
        }
        InitTrigger::Reflection => "reflection asks for it (JVMS 5.5)".into(),
        InitTrigger::Subclass(subclass) => format!("it is the superclass of {subclass} (JVMS 5.5 step 7)"),
        InitTrigger::Implementor(implementor) => {
            let has = match given {
                Some(Reason::ConcreteMethod { name, is_private: false }) => format!("the default method {name}"),
                Some(Reason::ConcreteMethod { name, .. }) => {
                    format!("a method that is neither abstract nor static, the private {name}")
                }
                _ => "a method that is neither abstract nor static".into(),
            };
            format!("{implementor} implements it, and it has {has} (JVMS 5.5 step 7)")
        }
        InitTrigger::MainClass => "it is the main class (JVMS 5.2)".into(),
        InitTrigger::Vm => "the VM itself uses it".into(),
    }
}

fn passive_use(by: &PassiveUse) -> String {
    match by {
        PassiveUse::InheritedStatic { member, declared_in } => {
            format!("it only inherits {member}, which {declared_in} declares")
        }
        PassiveUse::Array => "an array of it holds no instance yet".into(),
        PassiveUse::ClassLiteral => "a class literal only loads it".into(),
        PassiveUse::LoadClass => "it was only asked to be loaded".into(),
    }
}

fn place(space: Space) -> &'static str {
    match space {
        Space::Tlab => "in the thread's TLAB",
        Space::Eden => "in shared Eden, outside any TLAB",
        Space::Large => "in the large space, where collections leave it in place",
    }
}

/// What a collection was for, where the allocation that found no room says more than the cause.
fn no_room(collection: &Collection, given: Option<&Reason>) -> Option<String> {
    let Some(&Reason::NoRoom { size, is_pinned }) = given else { return None };
    let eden = collection.before.eden;
    match collection.cause {
        GcCause::LargeAllocation if is_pinned => Some("the VM needs room for an object of its own".into()),
        GcCause::LargeAllocation => Some(format!("a large object of {} does not fit", bytes(size))),
        // Beside a small object, what Eden has left is not worth a word.
        GcCause::AllocationFailure if size > eden.capacity / 16 => Some(format!(
            "Eden holds {} of {}, and has no room for {} more",
            bytes(eden.used),
            bytes(eden.capacity),
            bytes(size)
        )),
        _ => None,
    }
}

fn collected(collection: &Collection, given: Option<&Reason>) -> String {
    let cause = match collection.cause {
        GcCause::AllocationFailure => "Eden is full",
        GcCause::LargeAllocation => "a large object does not fit",
        GcCause::PromotionFailure => "the old space is too full to promote into",
        GcCause::LastResort => "memory is about to run out, so soft references go",
        GcCause::Metadata => "class metadata has grown",
        GcCause::Explicit => "System.gc() was called",
        GcCause::Stress => "-XX:+StressGC",
    };
    let why = no_room(collection, given).unwrap_or_else(|| cause.into());
    let Collection { number, before, after, .. } = collection;
    let [before, after] = [before, after].map(|heap| bytes(heap.total().used));
    let mut text = format!("{} collection {number}: {why}; {before} -> {after}", gc_kind(collection));
    if collection.kind == GcKind::Young {
        let ages = collection.ages.iter().enumerate().filter(|(_, size)| **size > 0);
        let ages: Vec<_> = ages.map(|(age, size)| format!("{} at age {age}", bytes(*size))).collect();
        text += &format!("\nsurvivors: {}", if ages.is_empty() { "none".into() } else { ages.join(", ") });
    }
    if collection.promoted > 0 {
        text += &format!("\npromoted to the old space: {}", bytes(collection.promoted));
    }
    text
}

fn lock_reason(reason: LockReason, to: LockState, thread: &str, other: Option<&str>) -> String {
    let other = other.map_or("another thread".into(), |other| format!("\"{other}\""));
    match (reason, to) {
        (LockReason::Enter, LockState::Biased) => {
            format!("\"{thread}\" is its first user, and will re-enter with no atomic instruction")
        }
        (LockReason::Enter, _) => format!("\"{thread}\" takes it by compare-and-swap"),
        (LockReason::Exit, _) => format!("\"{thread}\" leaves it"),
        (LockReason::Revocation, _) => format!("\"{thread}\" wants it, so the bias to {other} is revoked"),
        (LockReason::Contention, _) => format!("\"{thread}\" spun in vain while {other} held it, and will park"),
        (LockReason::Wait, _) => format!("\"{thread}\" calls wait, which needs a monitor"),
        (LockReason::Recursion, _) => format!("\"{thread}\" entered it more often than the mark word can count"),
        (LockReason::Deflation, _) => "its monitor is idle, and is reclaimed".into(),
    }
}

fn frame(pc: u16, step: &Step) -> String {
    let locals: Vec<_> = step.locals.iter().map(|local| local.as_deref().unwrap_or("-")).collect();
    format!("pc {pc:<3} {:<24} locals [{}]  stack [{}]", step.instruction, locals.join(", "), step.stack.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use events::FieldSlot;

    fn loader(id: u32, name: &str, kind: LoaderKind) -> Loader {
        Loader { id, name: name.into(), kind }
    }

    #[test]
    fn a_layout_shows_every_gap() {
        let slot = |name: &str, descriptor: &str, offset, size| FieldSlot {
            name: name.into(),
            descriptor: descriptor.into(),
            offset,
            size,
        };
        let class = Class { name: "P".into(), loader: Loader::bootstrap() };
        let text = allocations::layout(
            &class,
            12,
            &[slot("id", "J", 16, 8), slot("on", "Z", 12, 1), slot("c", "C", 24, 2)],
            32,
        );
        let lines: Vec<_> = text.lines().skip(3).map(str::trim).collect();
        assert_eq!(
            lines,
            ["12..13  boolean on", "13..16  (padding)", "16..24  long id", "24..26  char c", "26..32  (padding)"]
        );
    }

    #[test]
    fn the_way_down_starts_at_the_top() {
        let (own, app) = (loader(3, "Own", LoaderKind::Custom), loader(2, "app", LoaderKind::Application));
        let class = Class { name: "A".into(), loader: own.clone() };
        let asked = [own, app, Loader::bootstrap()];
        assert_eq!(
            loaded(&class, Some("a.jar"), &asked),
            "down: not found by bootstrap, app; Own#3 defines A from a.jar"
        );
        assert_eq!(loaded(&class, None, &asked[..1]), "Own#3 defines A, without asking its parent");
    }
}
