//! The system properties that instruct a JDK's own `LambdaMetafactory`. A program that sets one gets that factory.

use runtime::{KnownMethod, KnownStatic, Object, Result, Thread, strings};

/// They have it write each lambda's class to a file, or put off initializing that class.
const PROPERTIES: [&str; 3] = [
    "jdk.internal.lambda.dumpProxyClasses",
    "jdk.invoke.LambdaMetafactory.dumpProxyClassFiles",
    "jdk.internal.lambda.disableEagerInitialization",
];

static ALL_PROPERTIES: KnownStatic = KnownStatic::new("java/lang/System", "props");
static CONTAINS_KEY: KnownMethod = KnownMethod::new("java/util/Properties", "containsKey", "(Ljava/lang/Object;)Z");

/// Whether one of them is set now. Programs set them in `main` as often as with `-D`.
pub fn wants_real_metafactory(thread: &mut Thread) -> Result<bool> {
    if !runtime::profile().has_method_handles {
        return Ok(false);
    }
    // The field is read, and `System.getProperty` not called, since that would ask the security manager.
    let Some(properties) = ALL_PROPERTIES.get(thread)?.reference() else { return Ok(false) };
    // A subclass could use a lambda to answer.
    if properties.class() != CONTAINS_KEY.get(thread)?.class {
        return Ok(false);
    }
    for name in PROPERTIES {
        let name = strings::new(thread, name)?;
        if CONTAINS_KEY.call(thread, &[properties.into(), name.into()])?.int() != 0 {
            return Ok(true);
        }
    }
    Ok(false)
}
