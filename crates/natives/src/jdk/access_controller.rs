//! `java.security.AccessController` of JDK 17 and 21: the protection domains of the code on the stack.

use runtime::thread::{LocalNest, Nest};
use runtime::{
    Activation, ClassRef, Handle, KnownClass, KnownField, Object, Replaced, Result, Thread, Unfinished, WeakTable,
    native, replacement,
};

use crate::reflect::call::is_transparent;
use crate::table::{Table, checked};

const CONTROLLER: &str = "java/security/AccessController";
const CONTEXT: &str = "java/security/AccessControlContext";

pub static NATIVES: Table = checked(&[(
    CONTROLLER,
    &[
        ("getStackAccessControlContext", "()Ljava/security/AccessControlContext;", native!(stack_context)),
        ("getInheritedAccessControlContext", "()Ljava/security/AccessControlContext;", native!(inherited_context)),
        ("getProtectionDomain", "(Ljava/lang/Class;)Ljava/security/ProtectionDomain;", native!(domain_of)),
        // It only keeps a compiler from optimizing its argument away.
        ("ensureMaterializedForStackWalk", "(Ljava/lang/Object;)V", pure!(|| ())),
    ],
)]);

pub static REPLACEMENTS: Table = checked(&[(
    CONTROLLER,
    &[
        (
            "executePrivileged",
            "(Ljava/security/PrivilegedAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object;",
            replacement!(execute_privileged),
        ),
        (
            "executePrivileged",
            "(Ljava/security/PrivilegedExceptionAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object;",
            replacement!(execute_privileged),
        ),
    ],
)]);

static CONTEXT_CLASS: KnownClass = KnownClass::new(CONTEXT);
static DOMAIN_CLASS: KnownClass = KnownClass::new("java/security/ProtectionDomain");
static CLASS_DOMAIN: KnownField = KnownField::new("java/lang/Class", "protectionDomain");
static INHERITED: KnownField = KnownField::new("java/lang/Thread", "inheritedAccessControlContext");
static DOMAINS: KnownField = KnownField::new(CONTEXT, "context");
static PRIVILEGED_CONTEXT: KnownField = KnownField::new(CONTEXT, "privilegedContext");
static IS_PRIVILEGED: KnownField<bool> = KnownField::new(CONTEXT, "isPrivileged");
static IS_AUTHORIZED: KnownField<bool> = KnownField::new(CONTEXT, "isAuthorized");

/// The contexts given to the running calls of `executePrivileged`, which keep them alive. HotSpot reads them from the
/// frames, but ours drop dead arguments.
static CONTEXTS: WeakTable = WeakTable::new();

thread_local! {
    /// The numbers in `CONTEXTS` of this thread's, the innermost last.
    static GIVEN: Nest<usize> = const { Nest::empty() };
}

fn is_privileged(call: &Activation) -> bool {
    call.method.class.name == CONTROLLER && call.method.name() == "executePrivileged"
}

/// With no context to remember, the bytecode runs.
fn execute_privileged<'s>(
    thread: &mut Thread<'s>,
    action: Handle,
    context: Option<Handle>,
) -> Replaced<Option<Handle<'s>>> {
    let Some(context) = context else { return Err(Unfinished::Declined) };
    let number = CONTEXTS.add(context);
    GIVEN.with_borrow_mut(|given| given.push(number));
    let result = thread.call_virtual(action, "run", "()Ljava/lang/Object;", &[]);
    GIVEN.with_borrow_mut(Vec::pop);
    CONTEXTS.remove(number);
    Ok(result?.reference())
}

fn domain_of<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    Ok(class.existing_mirror(thread).and_then(|mirror| mirror.handle(thread, &CLASS_DOMAIN)))
}

/// The part of the stack that decides what the running code may do.
struct Callers {
    classes: Vec<ClassRef>,
    /// The nearest call of `executePrivileged`, where that part ends.
    privileged: Option<Activation>,
}

impl Callers {
    fn of(thread: &Thread) -> Self {
        let mut classes = Vec::new();
        let mut calls = thread.activations();
        while let Some(call) = calls.next() {
            if is_privileged(&call) {
                // `doPrivileged` is next. Its caller lends the action its permissions; reflection has none to lend.
                let lender = calls.skip(1).find(|call| !is_transparent(&call.method));
                classes.extend(lender.map(|call| call.method.class));
                return Self { classes, privileged: Some(call) };
            }
            classes.push(call.method.class);
        }
        Self { classes, privileged: None }
    }
}

/// The context that was given to the nearest call of `executePrivileged`.
fn given_context<'s>(thread: &Thread<'s>, call: Activation) -> Option<Handle<'s>> {
    // A call with a context stays in `execute_privileged`, and so never gets past its first instruction.
    if call.bci != 0 {
        return None;
    }
    let number = GIVEN.with_borrow(|given| given.last().copied())?;
    CONTEXTS.get(thread, number).map(|context| thread.root(context))
}

/// The domains down to the caller of the nearest `doPrivileged`. Null stands for privileged system code alone.
fn stack_context<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    let callers = Callers::of(thread);
    let mut domains = Vec::new();
    for class in callers.classes {
        domains.extend(domain_of(thread, class)?);
    }
    domains.dedup_by(|next, previous| next.is_same(*previous));
    let privileged = callers.privileged.is_some();
    let given = callers.privileged.and_then(|call| given_context(thread, call));
    if privileged && domains.is_empty() && given.is_none() {
        return Ok(None);
    }
    let class = CONTEXT_CLASS.initialized(thread)?;
    let context = thread.new_instance(class)?;
    if !domains.is_empty() {
        let class = DOMAIN_CLASS.get(thread)?;
        let array = thread.new_array_from(class, &domains, |thread, &domain| Ok(Some(thread.root(domain))))?;
        context.set_reference(&DOMAINS, Some(array));
    }
    context.set_reference(&PRIVILEGED_CONTEXT, given);
    context.set(&IS_PRIVILEGED, privileged);
    context.set(&IS_AUTHORIZED, true);
    Ok(Some(context))
}

fn inherited_context<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    Ok(thread.current().and_then(|object| object.handle(thread, &INHERITED)))
}
