//! `java.security.AccessController` of JDK 17 and 21: the protection domains of the code on the stack.

use std::cell::RefCell;

use runtime::{Activation, ClassRef, Handle, KnownClass, KnownField, Object, Result, Thread, Value, native};

use crate::Table;

const CONTROLLER: &str = "java/security/AccessController";
const CONTEXT: &str = "java/security/AccessControlContext";

pub static NATIVES: Table = &[(
    CONTROLLER,
    &[
        ("getStackAccessControlContext", "()Ljava/security/AccessControlContext;", native!(stack_context)),
        ("getInheritedAccessControlContext", "()Ljava/security/AccessControlContext;", native!(inherited_context)),
        ("getProtectionDomain", "(Ljava/lang/Class;)Ljava/security/ProtectionDomain;", native!(domain_of)),
        // It only keeps a compiler from optimizing its argument away.
        ("ensureMaterializedForStackWalk", "(Ljava/lang/Object;)V", |_, _| Ok(0)),
    ],
)];

pub static REPLACEMENTS: Table = &[(
    CONTROLLER,
    &[
        (
            "executePrivileged",
            "(Ljava/security/PrivilegedAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object;",
            native!(execute_privileged),
        ),
        (
            "executePrivileged",
            "(Ljava/security/PrivilegedExceptionAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object;",
            native!(execute_privileged),
        ),
    ],
)];

static CONTEXT_CLASS: KnownClass = KnownClass::new(CONTEXT);
static DOMAIN_CLASS: KnownClass = KnownClass::new("java/security/ProtectionDomain");
static SYSTEM: KnownClass = KnownClass::new("java/lang/System");
static SECURITY_MANAGER: KnownField = KnownField::new("java/lang/System", "security");
static CLASS_DOMAIN: KnownField = KnownField::new("java/lang/Class", "protectionDomain");
static INHERITED: KnownField = KnownField::new("java/lang/Thread", "inheritedAccessControlContext");
static DOMAINS: KnownField = KnownField::new(CONTEXT, "context");
static COMBINER: KnownField = KnownField::new(CONTEXT, "combiner");
static PRIVILEGED_CONTEXT: KnownField = KnownField::new(CONTEXT, "privilegedContext");
static IS_PRIVILEGED: KnownField = KnownField::new(CONTEXT, "isPrivileged");
static IS_AUTHORIZED: KnownField = KnownField::new(CONTEXT, "isAuthorized");

thread_local! {
    /// The contexts given to the running calls of `executePrivileged`, each with the number of such
    /// calls then on the stack. HotSpot reads them from the frames, but ours drop dead arguments.
    static GIVEN: RefCell<Vec<(usize, Handle)>> = const { RefCell::new(Vec::new()) };
}

fn privileged_depth(thread: &Thread) -> usize {
    thread.activations().filter(is_privileged).count()
}

fn is_privileged(call: &Activation) -> bool {
    call.method.class.name == CONTROLLER && call.method.name() == "executePrivileged"
}

/// Only a security manager or a combiner, such as a `Subject`'s, consults the context. Without them the bytecode runs.
fn execute_privileged(thread: &mut Thread, action: Handle, context: Option<Handle>) -> Result<Value> {
    let Some(context) = context else { return Err(thread.decline()) };
    let system = SYSTEM.get(thread)?.mirror(thread)?;
    if system.reference(thread, SECURITY_MANAGER.offset()).or(context.reference(thread, COMBINER.offset())).is_none() {
        return Err(thread.decline());
    }
    GIVEN.with_borrow_mut(|given| given.push((privileged_depth(thread), context)));
    let result = thread.call_virtual(action, "run", "()Ljava/lang/Object;", &[]);
    GIVEN.with_borrow_mut(Vec::pop);
    result
}

fn domain_of(thread: &mut Thread, class: ClassRef) -> Result<Option<Handle>> {
    Ok(class.existing_mirror().and_then(|mirror| mirror.handle(thread, CLASS_DOMAIN.offset())))
}

/// The domains down to the caller of the nearest `doPrivileged`. Null stands for privileged system code alone.
fn stack_context(thread: &mut Thread) -> Result<Option<Handle>> {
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
    let given = nearest.filter(|&(depth, _)| depth == privileged_depth(thread)).map(|(_, context)| context);
    if privileged && domains.is_empty() && given.is_none() {
        return Ok(None);
    }
    let class = CONTEXT_CLASS.initialized(thread)?;
    let context = thread.new_instance(class)?;
    if !domains.is_empty() {
        let class = DOMAIN_CLASS.get(thread)?;
        let array = thread.new_array_from(class, &domains, |_, &domain| Ok(Some(domain)))?;
        context.set_reference(DOMAINS.offset(), Some(array));
    }
    context.set_reference(PRIVILEGED_CONTEXT.offset(), given);
    context.set(IS_PRIVILEGED.offset(), u8::from(privileged));
    context.set(IS_AUTHORIZED.offset(), 1u8);
    Ok(Some(context))
}

fn inherited_context(thread: &mut Thread) -> Result<Option<Handle>> {
    Ok(thread.object().and_then(|object| object.handle(thread, INHERITED.offset())))
}
