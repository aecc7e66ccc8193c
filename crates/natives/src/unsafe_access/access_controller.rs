//! `java.security.AccessController` of JDK 17 and 21: the protection domains of the code on the stack.

use std::cell::RefCell;

use runtime::{
    Activation, ClassRef, Handle, KnownClass, KnownField, KnownStatic, Object, Replaced, Result, Thread, Unfinished,
    WeakTable, native, replacement,
};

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
static SECURITY_MANAGER: KnownStatic = KnownStatic::new("java/lang/System", "security");
static CLASS_DOMAIN: KnownField = KnownField::new("java/lang/Class", "protectionDomain");
static INHERITED: KnownField = KnownField::new("java/lang/Thread", "inheritedAccessControlContext");
static DOMAINS: KnownField = KnownField::new(CONTEXT, "context");
static COMBINER: KnownField = KnownField::new(CONTEXT, "combiner");
static PRIVILEGED_CONTEXT: KnownField = KnownField::new(CONTEXT, "privilegedContext");
static IS_PRIVILEGED: KnownField<bool> = KnownField::new(CONTEXT, "isPrivileged");
static IS_AUTHORIZED: KnownField<bool> = KnownField::new(CONTEXT, "isAuthorized");

/// The contexts given to the running calls of `executePrivileged`, which keep them alive. HotSpot reads them from the
/// frames, but ours drop dead arguments.
static CONTEXTS: WeakTable = WeakTable::new();

thread_local! {
    static GIVEN: RefCell<Vec<Given>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
struct Given {
    /// How many calls of `executePrivileged` were on the stack.
    depth: usize,
    /// The context's number in `CONTEXTS`.
    number: usize,
}

fn privileged_depth(thread: &Thread) -> usize {
    thread.activations().filter(is_privileged).count()
}

fn is_privileged(call: &Activation) -> bool {
    call.method.class.name == CONTROLLER && call.method.name() == "executePrivileged"
}

/// Only a security manager or a combiner, such as a `Subject`'s, consults the context. Without them the bytecode runs.
fn execute_privileged<'s>(
    thread: &mut Thread<'s>,
    action: Handle,
    context: Option<Handle>,
) -> Replaced<Option<Handle<'s>>> {
    let Some(context) = context else { return Err(Unfinished::Declined) };
    if SECURITY_MANAGER.get(thread)?.reference().is_none() && context.reference(thread, &COMBINER).is_none() {
        return Err(Unfinished::Declined);
    }
    let number = CONTEXTS.add(context);
    GIVEN.with_borrow_mut(|given| given.push(Given { depth: privileged_depth(thread), number }));
    let result = thread.call_virtual(action, "run", "()Ljava/lang/Object;", &[]);
    GIVEN.with_borrow_mut(Vec::pop);
    CONTEXTS.remove(number);
    Ok(result?.reference())
}

fn domain_of<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    Ok(class.existing_mirror(thread).and_then(|mirror| mirror.handle(thread, &CLASS_DOMAIN)))
}

/// The domains down to the caller of the nearest `doPrivileged`. Null stands for privileged system code alone.
fn stack_context<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    let (mut privileged, mut classes) = (false, Vec::new());
    for call in thread.activations() {
        privileged |= is_privileged(&call);
        classes.push(call.method.class);
        if privileged && call.method.class.name != CONTROLLER {
            break;
        }
    }
    let mut domains = Vec::<Handle>::new();
    for class in classes.into_iter().filter(|class| !class.loader.is_boot()) {
        let domain = domain_of(thread, class)?;
        domains.extend(domain.filter(|domain| !domains.iter().any(|seen| seen.is_same(*domain))));
    }
    let nearest = GIVEN.with_borrow(|given| given.last().copied());
    let nearest = nearest.filter(|given| given.depth == privileged_depth(thread));
    let given = nearest.and_then(|given| CONTEXTS.get(thread, given.number)).map(|context| thread.root(context));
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
    Ok(thread.object().and_then(|object| object.handle(thread, &INHERITED)))
}
