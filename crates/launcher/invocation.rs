//! The launcher's part in `JNI_CreateJavaVM`, which a C program finds in the `libjvm.so` of a Java home.

use std::sync::Arc;

use jni::{Attached, Launcher, NotCreated};
use platform::text;

use crate::console::{Stream, say};
use crate::failure::LaunchError;
use crate::flags::{self, Configuration};
use crate::library::{self, Choice};
use crate::{charset, class_path};

pub struct FromC;

impl Launcher for FromC {
    fn release() -> Option<u16> {
        own_home().ok().map(|choice| choice.library.feature())
    }

    fn create(options: Vec<String>, ignores_unrecognized: bool) -> Result<(), NotCreated> {
        let failed = |failure: LaunchError| {
            failure.print_for_embedder();
            NotCreated::Failed
        };
        let choice = own_home().map_err(failed)?;
        let configuration = flags::read_with(choice.library, options, ignores_unrecognized).map_err(refused)?;
        if let Some(answer) = &configuration.answer {
            say(Stream::Stdout, answer);
            platform::embedder::exit(0);
        }
        boot(configuration).map_err(failed)
    }

    fn destroy(thread: Attached) {
        vm::invocation::destroy(thread);
    }
}

/// The home whose `lib/server/libjvm.so` this code is.
fn own_home() -> Result<Choice, LaunchError> {
    let library = platform::image::path().map_err(LaunchError::initialization)?;
    let home = library.ancestors().nth(3).unwrap_or(&library);
    library::inspect(home).map_err(|why| {
        LaunchError::initialization(format!("{} is not in a Java home: {}: {why}", library.display(), home.display()))
    })
}

/// HotSpot takes a `-XX:` flag that it does not know for an invalid option.
fn refused(failure: LaunchError) -> NotCreated {
    failure.print_for_embedder();
    let is_unknown = failure.to_string().starts_with("Unrecognized option");
    if is_unknown { NotCreated::UnknownOption } else { NotCreated::InvalidOption }
}

fn boot(configuration: Configuration) -> Result<(), LaunchError> {
    let Configuration { mut options, mut settings, log, .. } = configuration;
    if let Some(path) = std::env::var_os("CLASSPATH").filter(|_| options.property("java.class.path").is_none()) {
        options.properties.push(("java.class.path".into(), class_path::expand(&text::from_os(path))));
    }
    charset::hand_over(&mut options, &mut settings, &mut []);
    if !log.is_empty() {
        let heap = xlog::HeapSizes { initial: options.initial_heap, maximum: options.max_heap };
        vm::listen(Arc::new(xlog::Log::open(log, &heap).map_err(LaunchError::flag)?));
    }
    // The process is another program's, and so are its faults, unless it has asked to hear of them.
    if platform::embedder::hooks().abort.is_some() || settings.error_file.is_some() || !settings.on_error.is_empty() {
        vm::report_faults();
    }
    vm::invocation::create(options, settings).map_err(LaunchError::initialization)
}
