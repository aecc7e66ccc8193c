//! Initialization (JVMS 5.5). The numbers in the comments are the steps of its procedure.

use classfile::Constant;
use classfile::access::{ABSTRACT, STATIC};
use events::{Event, Finding, InitTrigger, Pinning, Topics};
use parking_lot::Mutex;
use runtime::recording::Subject;
use runtime::{
    ClassRef, ConstantCell, Handle, MethodRef, Object, Result, State, Thread, ThreadRecord, Thrown, Value, errors,
    strings,
};

use crate::messages::{is_a, set_cause, summary};
use crate::reasons::initializers;
use crate::{link, load_class};

const IN_INITIALIZER: &str = "java/lang/ExceptionInInitializerError";

/// Links and initializes a class. It also returns if this very thread is in the middle of doing so.
#[inline]
pub fn initialize(thread: &mut Thread, class: ClassRef, trigger: impl FnOnce() -> InitTrigger) -> Result<()> {
    if class.is_initialized() {
        return Ok(());
    }
    let trigger = if runtime::listening(Topics::INIT) { trigger() } else { InitTrigger::Vm };
    run_procedure(thread, class, trigger)
}

fn run_procedure(thread: &mut Thread, class: ClassRef, trigger: InitTrigger) -> Result<()> {
    link(thread, class)?;
    loop {
        // 1. The lock is never held for long, so a running thread may wait for it.
        let mut lock = class.initialization.lock();
        let (state, owner, error) = (class.state(), class.initializing_thread(), lock.error);
        if state == State::Linked {
            // 6.
            class.set_initializing_thread(&mut lock, Some(thread.index));
            class.set_state(State::BeingInitialized);
            break;
        }
        drop(lock);
        match owner {
            // 2.
            Some(owner) if owner != thread.index => wait(thread, class, owner),
            // 3.
            Some(_) => {
                report_recursion(thread, class, trigger);
                return Ok(());
            }
            // 4.
            None if state == State::Initialized => return Ok(()),
            // 5.
            None => return Err(refuse(thread, class, error)),
        }
    }
    if matches!(trigger, InitTrigger::Implementor(_)) {
        thread.report_reason(Topics::INIT, || initializers::concrete_method(class));
    }
    thread.report(Topics::INIT, || Event::InitStarted { class: class.describe(thread), trigger });
    thread.scope(|thread| {
        // 7.
        if let Err(thrown) = assign_constants(thread, class).and_then(|()| initialize_supertypes(thread, class)) {
            let exception = fail(thread, class, thrown);
            return Err(thread.throw_object(exception));
        }
        // 9. Step 8, whether assertions are enabled, is left to the code that the compiler writes.
        let initializer = class.declared_method("<clinit>", "()V");
        let has_initializer = initializer.is_some();
        let running = || Event::InitRunning { class: class.describe(thread), has_initializer };
        thread.report_about(Topics::INIT, initializer.map_or(Subject::None, Subject::Initializer), running);
        thread.checkpoint();
        let Some(Err(thrown)) = initializer.map(|method| run_initializer(thread, method)) else {
            // 10.
            finish(thread, class, None, None);
            return Ok(());
        };
        // 11 and 12.
        let exception = fail(thread, class, thrown);
        Err(if is_a(exception, "java/lang/Error") {
            thread.throw_object(exception)
        } else {
            thread.throw_new(IN_INITIALIZER, |thread| {
                Ok(("(Ljava/lang/Throwable;)V", vec![thread.root(exception).into()]))
            })
        })
    })
}

fn run_initializer(thread: &mut Thread, initializer: MethodRef) -> Result<()> {
    let class = initializer.class;
    let run = |thread: &mut Thread| thread.call(initializer, &[]).map(drop);
    // How much of a library the start of its modules initializes may vary. A program's hashes should not tell.
    if class.loader.is_boot() && runtime::profile().has_modules {
        thread.with_own_hashes(class.name, run)
    } else {
        run(thread)
    }
}

/// The end of step 6: statics with a `ConstantValue` get it before any code can read them.
pub fn assign_constants(thread: &mut Thread, class: ClassRef) -> Result<()> {
    let Some(file) = class.file() else { return Ok(()) };
    for (field, member) in class.fields.iter().zip(&file.fields) {
        let Some(index) = file.constant_value(member) else { continue };
        thread.scope(|thread| {
            let value = match file.constant(index) {
                Constant::Integer(value) => value.into(),
                Constant::Long(value) => value.into(),
                Constant::Float(value) => value.into(),
                Constant::Double(value) => value.into(),
                Constant::String { string_index } => {
                    crate::resolve::constants::intern(thread, file, string_index)?.into()
                }
                _ => return Ok(()),
            };
            class.mirror(thread).map(|mirror| mirror.set_field(field, value))
        })?;
    }
    Ok(())
}

fn initialize_supertypes(thread: &mut Thread, class: ClassRef) -> Result<()> {
    if class.is_interface() {
        return Ok(());
    }
    thread.check_native_stack()?;
    if let Some(superclass) = class.superclass {
        initialize(thread, superclass, || InitTrigger::Subclass(class.binary_name()))?;
    }
    let has_default = |interface: ClassRef| interface.methods.iter().any(|method| !method.is(ABSTRACT | STATIC));
    // Depth first, and each interface after its own superinterfaces.
    let mut seen = Vec::new();
    let mut path = vec![(class, class.get().interfaces.iter())];
    while let Some((current, superinterfaces)) = path.last_mut() {
        if let Some(&next) = superinterfaces.find(|interface| !seen.contains(*interface)) {
            seen.push(next);
            path.push((next, next.get().interfaces.iter()));
            continue;
        }
        if *current != class && !current.is_initialized() && has_default(*current) {
            initialize(thread, *current, || InitTrigger::Implementor(class.binary_name()))?;
        }
        path.pop();
    }
    Ok(())
}

fn finish(thread: &Thread, class: ClassRef, exception: Option<Handle>, record: Option<ConstantCell>) {
    let error = || exception.map(|exception| exception.class().binary_name());
    thread.report(Topics::INIT, || Event::InitFinished { class: class.describe(thread), error: error() });
    let mut lock = class.initialization.lock();
    class.set_initializing_thread(&mut lock, None);
    lock.error = record;
    class.set_state(match exception {
        None => State::Initialized,
        // The library gets another try. HotSpot has initialized much of it before `main`, and a program
        // that survives the lack of stack or heap counts on finding that part in working order.
        Some(error) if class.loader.is_boot() && is_a(error, "java/lang/VirtualMachineError") => State::Linked,
        Some(_) => State::Erroneous,
    });
    class.initialization_done.notify_all();
}

/// Marks the class erroneous, and returns the exception that made it so.
fn fail<'s>(thread: &mut Thread<'s>, class: ClassRef, thrown: Thrown) -> Handle<'s> {
    let exception = thread.catch(thrown);
    // With no stack or heap left there is no record, and later errors have no cause.
    let record = record_failure(thread, class, exception).map_err(|thrown| thread.catch(thrown)).ok();
    thread.report_reason(Topics::INIT, || {
        Some(initializers::failure(thread, class, exception, record.and_then(|cell| cell.handle(thread))))
    });
    finish(thread, class, Some(exception), record);
    exception
}

/// The cause of every later `NoClassDefFoundError`: a copy of the exception's text and stack trace,
/// since the exception itself could keep anything alive.
fn record_failure(thread: &mut Thread, class: ClassRef, exception: Handle) -> Result<ConstantCell> {
    // Of a virtual thread, HotSpot names the carrier.
    let (summary, culprit) = (summary(thread, exception), thread.name_of(thread));
    let message = strings::new(thread, &format!("Exception {summary} [in thread \"{culprit}\"]"))?;
    let error_class = load_class(thread, runtime::boot_loader(), IN_INITIALIZER)?;
    let error = thread.construct(error_class, "(Ljava/lang/String;)V", &[message.into()])?;
    let trace: Value = thread.call_virtual(exception, "getStackTrace", "()[Ljava/lang/StackTraceElement;", &[])?;
    thread.call_virtual(error, "setStackTrace", "([Ljava/lang/StackTraceElement;)V", &[trace])?;
    class.home.new_cell(thread).inspect(|cell| cell.set(thread, Some(error)))
}

fn refuse(thread: &mut Thread, class: ClassRef, record: Option<ConstantCell>) -> Thrown {
    thread.report(Topics::INIT, || Event::InitRefused { class: class.describe(thread) });
    let thrown =
        thread.throw(errors::NO_CLASS_DEF_FOUND, format!("Could not initialize class {}", class.binary_name()));
    match record.and_then(|cell| cell.handle(thread)) {
        Some(cause) => set_cause(thread, thrown, cause),
        None => thrown,
    }
}

fn report_recursion(thread: &Thread, class: ClassRef, trigger: InitTrigger) {
    let access = match &trigger {
        InitTrigger::GetStatic(field) => Some((field.clone(), false)),
        InitTrigger::PutStatic(field) => Some((field.clone(), true)),
        _ => None,
    };
    thread.report(Topics::INIT, || Event::InitRecursive { class: class.describe(thread), trigger });
    if let Some((field, write)) = access {
        thread.report_reason(Topics::INIT, || initializers::static_use(thread, class, &field));
        thread.report(Topics::INIT, || Event::StaticAccess { class: class.describe(thread), field, write });
    }
}

/// A thread that is blocked in step 2.
struct Waiter {
    index: u32,
    name: String,
    class: ClassRef,
}

static WAITERS: Mutex<Vec<Waiter>> = Mutex::new(Vec::new());

fn wait(thread: &mut Thread, class: ClassRef, owner: u32) {
    thread.report(Topics::INIT, || Event::InitWaiting {
        class: class.describe(thread),
        owner: ThreadRecord::by_index(owner).map(|owner| thread.current_name_of(&owner)).unwrap_or_default(),
    });
    // Whether a thread meets another in one of the library's initializers is a matter of chance.
    if !class.loader.is_boot() {
        thread.report_virtual(|carrier| {
            Some(Finding::Pinned { carrier, cause: Pinning::AwaitsInitializer { class: class.binary_name() } })
        });
    }
    let (index, name) = (thread.index, thread.current_name());
    thread.blocking(|| {
        let mut waiters = WAITERS.lock();
        waiters.push(Waiter { index, name, class });
        let deadlock = describe_deadlock(&waiters);
        drop(waiters);
        if let Some(text) = deadlock {
            eprint!("{text}");
        }
        class
            .initialization_done
            .wait_while(&mut class.initialization.lock(), |_| class.initializing_thread().is_some());
        WAITERS.lock().retain(|waiter| waiter.index != index);
    });
}

/// The cycle that the newest waiter closes, if it closes one. The specification has the threads
/// wait for ever, and they do; but they need not do so in silence.
fn describe_deadlock(waiters: &[Waiter]) -> Option<String> {
    let newest = waiters.last()?;
    let mut text = "Deadlock between static initializers:\n".to_owned();
    let mut waiter = newest;
    for _ in waiters {
        let owner = waiter.class.initializing_thread()?;
        let owner = waiters.iter().find(|other| other.index == owner)?;
        let class = waiter.class.binary_name();
        text += &format!(
            "  thread \"{}\" waits for {class}, which thread \"{}\" is initializing\n",
            waiter.name, owner.name
        );
        if owner.index == newest.index {
            return Some(text);
        }
        waiter = owner;
    }
    None
}
