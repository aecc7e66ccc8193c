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

pub use adapt::{box_name, box_value};
pub use site::locals;
use site::{CallSite, NotLinked, Outcome};

const BOOTSTRAP_METHOD_ERROR: &str = "java/lang/BootstrapMethodError";
const LAMBDA_METAFACTORY: &str = "java/lang/invoke/LambdaMetafactory";
const CONCAT_FACTORY: &str = "java/lang/invoke/StringConcatFactory";
const SWITCH_BOOTSTRAPS: &str = "java/lang/runtime/SwitchBootstraps";

type Linker = fn(&mut Thread, &CallSite) -> Outcome<MethodRef>;

/// What does the work of the bootstrap method with this class and name.
fn linker_for(bootstrap: (&str, &str)) -> Option<Linker> {
    Some(match bootstrap {
        (LAMBDA_METAFACTORY, "metafactory") => |thread, site| lambda::link(thread, site, false),
        (LAMBDA_METAFACTORY, "altMetafactory") => |thread, site| lambda::link(thread, site, true),
        (CONCAT_FACTORY, "makeConcat") => |thread, site| concat::link(thread, site, false),
        (CONCAT_FACTORY, "makeConcatWithConstants") => |thread, site| concat::link(thread, site, true),
        ("java/lang/runtime/ObjectMethods", "bootstrap") => record::link,
        (SWITCH_BOOTSTRAPS, "typeSwitch") => |thread, site| switch::link(thread, site, false),
        (SWITCH_BOOTSTRAPS, "enumSwitch") => |thread, site| switch::link(thread, site, true),
        _ => return None,
    })
}

/// Whether the VM links the sites of this bootstrap method itself, so that a library need not have it.
pub fn stands_in_for(class: &str, method: &str) -> bool {
    linker_for((class, method)).is_some()
}

/// Links the site at `index` in the constant pool of `caller`'s class. `None` leaves it to `java.lang.invoke`.
pub fn link(thread: &mut Thread, caller: MethodRef, index: u16) -> Result<Option<Linked>> {
    let Some(site) = CallSite::read(caller.edition, index) else {
        return Err(thread.throw(errors::CLASS_FORMAT, format!("Invalid call site at index {index}")));
    };
    let spun = thread.scope(|thread| match linker_for(site.bootstrap) {
        Some(_) if site.bootstrap.0 == LAMBDA_METAFACTORY && library_options::wants_real_metafactory(thread)? => {
            Err(NotLinked::Unsupported)
        }
        Some(linker) => linker(thread, &site),
        None => Err(NotLinked::Unsupported),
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
