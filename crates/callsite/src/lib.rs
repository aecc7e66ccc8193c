//! Links the `invokedynamic` sites that javac writes, without running `java.lang.invoke` (JVMS 5.4.3.6).
//!
//! For each site the VM spins a small hidden class with a static method of the site's descriptor. That is ordinary
//! bytecode, so the optimizer inlines it and removes what it allocates.
//!
//! # Invariants
//!
//! - **A spun class is not verified**, so whatever a site asks for is checked here first.
//! - **A site that is unusual or wrong is left to its real bootstrap method**, so that the error is the library's.
//! - This crate knows nothing of method handles: `vm` takes a site that is left to `natives`.

#![forbid(unsafe_code)]

mod adapt;
mod concat;
mod join;
mod lambda;
mod library_options;
mod record;
mod site;
mod switch;

use runtime::services::Linked;
use runtime::{MethodRef, Result, Thread, Thrown, errors, strings};

use site::{CallSite, NotLinked};

const BOOTSTRAP_METHOD_ERROR: &str = "java/lang/BootstrapMethodError";

/// Links the site at `index` in the constant pool of `caller`'s class. `None` leaves it to `java.lang.invoke`.
pub fn link(thread: &mut Thread, caller: MethodRef, index: u16) -> Result<Option<Linked>> {
    let Some(site) = CallSite::read(caller.class, index) else {
        return Err(thread.throw(errors::CLASS_FORMAT, format!("Invalid call site at index {index}")));
    };
    let spun = thread.scope(|thread| match site.bootstrap {
        ("java/lang/invoke/LambdaMetafactory", _) if library_options::wants_real_metafactory(thread)? => {
            Err(NotLinked::Unsupported)
        }
        ("java/lang/invoke/LambdaMetafactory", "metafactory") => lambda::link(thread, &site, false),
        ("java/lang/invoke/LambdaMetafactory", "altMetafactory") => lambda::link(thread, &site, true),
        ("java/lang/invoke/StringConcatFactory", "makeConcat") => concat::link(thread, &site, false),
        ("java/lang/invoke/StringConcatFactory", "makeConcatWithConstants") => concat::link(thread, &site, true),
        ("java/lang/runtime/ObjectMethods", "bootstrap") => record::link(thread, &site),
        ("java/lang/runtime/SwitchBootstraps", "typeSwitch") => switch::link(thread, &site, false),
        ("java/lang/runtime/SwitchBootstraps", "enumSwitch") => switch::link(thread, &site, true),
        _ => Err(NotLinked::Unsupported),
    });
    let bootstrap = || format!("{}.{}", site.bootstrap.0.replace('/', "."), site.bootstrap.1);
    match spun {
        Ok(method) => Ok(Some(Linked { method, appendix: None })),
        Err(NotLinked::Thrown(thrown)) => Err(thrown),
        Err(_) if runtime::profile().has_method_handles => Ok(None),
        Err(NotLinked::Invalid(reason)) => Err(rejection(thread, format!("{}: {reason}", bootstrap()))),
        Err(NotLinked::Unsupported) => {
            let message = format!("the bootstrap method {} needs java.lang.invoke: run with --jdk", bootstrap());
            Err(thread.throw(BOOTSTRAP_METHOD_ERROR, message))
        }
    }
}

/// HotSpot's error for a bootstrap method that throws. The embedded library has no `java.lang.invoke`, so a
/// `LinkageError` stands for the cause.
fn rejection(thread: &mut Thread, reason: String) -> Thrown {
    let cause = thread.throw(errors::LINKAGE, reason);
    let cause = thread.catch(cause);
    thread.throw_new(BOOTSTRAP_METHOD_ERROR, |thread| {
        let message = strings::new(thread, "bootstrap method initialization exception")?;
        Ok(("(Ljava/lang/String;Ljava/lang/Throwable;)V", vec![message.into(), thread.root(cause).into()]))
    })
}
