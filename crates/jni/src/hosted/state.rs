//! What JNI keeps for the whole process. It exists once a JDK's C libraries have been started.

use std::sync::OnceLock;

use platform::library::SharedLibrary;
use runtime::Ref;
use runtime::collection::Roots;

use super::references::Globals;
use super::table::Table;

pub struct Jni {
    pub libjava: SharedLibrary,
    /// The names in `libjvm.so` that have a stub, in the stubs' order.
    pub stubbed: Vec<String>,
    pub tables: Tables,
    pub globals: Globals,
    pub weak_globals: Globals,
}

/// The tables of functions that C gets pointers to.
pub struct Tables {
    pub env: Table,
    pub vm: Table,
    pub management: Table,
}

static JNI: OnceLock<Jni> = OnceLock::new();

impl Jni {
    pub fn install(self) {
        runtime::collection::add_roots(JNI.get_or_init(|| self));
    }

    pub fn is_installed() -> bool {
        JNI.get().is_some()
    }

    /// `None` on the embedded library. Early in a boot, it waits for the libraries.
    pub fn started() -> Option<&'static Jni> {
        super::start(runtime::java_home()?).ok()?;
        JNI.get()
    }

    /// For code that C has called, or that is about to call C.
    #[inline]
    pub fn get() -> &'static Jni {
        JNI.get().expect("no C code runs before `start`")
    }

    /// The `JavaVM*`.
    pub fn vm(&'static self) -> usize {
        (&raw const self.tables.vm).addr()
    }
}

// SAFETY: the tables hold each root once, and are given to every collection.
unsafe impl Roots for Jni {
    fn strong(&self, visit: &mut dyn FnMut(&mut Ref)) {
        self.globals.update(|object| {
            visit(object);
            true
        });
    }

    fn weak(&self, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        self.weak_globals.update(visit);
    }
}
