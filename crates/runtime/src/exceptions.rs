//! Throwing from Rust. The exception waits in the thread, where it is a root; [`Thrown`] says that it is there.
#![allow(unsafe_code)] // The pending exception is a root in the thread's record.

use std::io::Write;
use std::sync::{Once, OnceLock};

use heap::Ref;

use crate::{
    ConstantCell, Handle, KnownField, KnownMethod, Obj, Object, Thread, Value, known_classes, services, strings,
};

/// Proof that the thread has a pending exception. Only throwing makes one:
///
/// ```compile_fail,E0423
/// let nothing_thrown = demitasse_runtime::Thrown(());
/// ```
#[derive(Debug)]
pub struct Thrown(());

pub type Result<T> = std::result::Result<T, Thrown>;

/// The names of the exceptions that the VM throws most.
pub mod errors {
    pub const ABSTRACT_METHOD: &str = "java/lang/AbstractMethodError";
    pub const ARITHMETIC: &str = "java/lang/ArithmeticException";
    pub const ARRAY_INDEX: &str = "java/lang/ArrayIndexOutOfBoundsException";
    pub const ARRAY_STORE: &str = "java/lang/ArrayStoreException";
    pub const CLASS_CAST: &str = "java/lang/ClassCastException";
    pub const CLASS_FORMAT: &str = "java/lang/ClassFormatError";
    pub const CLASS_NOT_FOUND: &str = "java/lang/ClassNotFoundException";
    pub const ILLEGAL_ACCESS: &str = "java/lang/IllegalAccessError";
    pub const ILLEGAL_ARGUMENT: &str = "java/lang/IllegalArgumentException";
    pub const ILLEGAL_MONITOR_STATE: &str = "java/lang/IllegalMonitorStateException";
    pub const ILLEGAL_STATE: &str = "java/lang/IllegalStateException";
    pub const INCOMPATIBLE_CLASS_CHANGE: &str = "java/lang/IncompatibleClassChangeError";
    pub const INTERNAL: &str = "java/lang/InternalError";
    pub const LINKAGE: &str = "java/lang/LinkageError";
    pub const NEGATIVE_ARRAY_SIZE: &str = "java/lang/NegativeArraySizeException";
    pub const NO_CLASS_DEF_FOUND: &str = "java/lang/NoClassDefFoundError";
    pub const NO_SUCH_FIELD: &str = "java/lang/NoSuchFieldError";
    pub const NO_SUCH_METHOD: &str = "java/lang/NoSuchMethodError";
    pub const NULL_POINTER: &str = "java/lang/NullPointerException";
    pub const OUT_OF_MEMORY: &str = "java/lang/OutOfMemoryError";
    pub const STACK_OVERFLOW: &str = "java/lang/StackOverflowError";
    pub const UNSATISFIED_LINK: &str = "java/lang/UnsatisfiedLinkError";
    pub const UNSUPPORTED_OPERATION: &str = "java/lang/UnsupportedOperationException";
    pub const VERIFY: &str = "java/lang/VerifyError";
}

/// An exception that bytecode throws, perhaps in a loop. Its constructors are looked up once.
pub struct KnownError {
    bare: KnownMethod,
    with_message: KnownMethod,
}

impl KnownError {
    pub const fn new(class: &'static str) -> Self {
        let bare = KnownMethod::new(class, "<init>", "()V");
        Self { bare, with_message: KnownMethod::new(class, "<init>", "(Ljava/lang/String;)V") }
    }
}

/// Errors made in advance, for when there is no room to make one.
#[derive(Clone, Copy)]
pub(crate) enum Spare {
    OutOfMemory,
    StackOverflow,
}

static SPARES: [OnceLock<ConstantCell>; 2] = [OnceLock::new(), OnceLock::new()];
static DETAIL_MESSAGE: KnownField = KnownField::new("java/lang/Throwable", "detailMessage");
/// Making one exception may throw another, but not without end.
const MAX_NESTING: u32 = 32;

impl<'s> Thread<'s> {
    /// Throws a new exception of a boot class, made by its `(String)` constructor.
    #[cold]
    pub fn throw(&mut self, class: &str, message: impl AsRef<str>) -> Thrown {
        self.throw_new(class, |thread| {
            Ok(("(Ljava/lang/String;)V", vec![strings::new(thread, message.as_ref())?.into()]))
        })
    }

    /// For an access through `Unsafe` to a page that its mapped file no longer has.
    #[cold]
    pub fn throw_lost_page(&mut self) -> Thrown {
        self.throw(errors::INTERNAL, "a fault occurred in an unsafe memory access operation")
    }

    /// Throws `OutOfMemoryError` for the heap or the method area, unless that is to end the process.
    #[cold]
    pub fn throw_out_of_memory(&mut self, message: &str) -> Thrown {
        services::ON_OUT_OF_MEMORY.get().inspect(|act| act(self, message));
        if !crate::settings().on_out_of_memory.is_empty() {
            self.blocking(|| run_commands_once(message));
        }
        if crate::settings().crash_on_out_of_memory {
            let _ = writeln!(std::io::stdout(), "Aborting due to java.lang.OutOfMemoryError: {message}");
            self.blocking(|| crate::listeners().iter().for_each(|listener| listener.finish()));
            crate::fault::crash(format_args!("OutOfMemory encountered: {message}"));
        }
        if crate::options().exit_on_out_of_memory {
            let _ = writeln!(std::io::stdout(), "Terminating due to java.lang.OutOfMemoryError: {message}");
            crate::halt(self, 3);
        }
        self.throw(errors::OUT_OF_MEMORY, message)
    }

    /// Throws a new exception that has no message.
    #[cold]
    pub fn throw_bare(&mut self, class: &str) -> Thrown {
        self.throw_new(class, |_| Ok(("()V", Vec::new())))
    }

    /// Throws a new exception made by the constructor and arguments that `prepare` gives. If making
    /// it fails, that failure is thrown.
    pub fn throw_new(
        &mut self,
        class: &str,
        prepare: impl for<'inner> FnOnce(&mut Thread<'inner>) -> Result<(&'static str, Vec<Value<'inner>>)>,
    ) -> Thrown {
        self.throw_made(|thread| {
            let class = services::loading().load_boot_class(thread, class)?;
            let (descriptor, arguments) = prepare(thread)?;
            thread.construct(class, descriptor, &arguments)
        })
    }

    /// Does what [`Self::throw`] or [`Self::throw_bare`] does.
    pub fn throw_known(&mut self, error: &KnownError, message: Option<&str>) -> Thrown {
        self.throw_made(|thread| {
            let constructor = if message.is_some() { &error.with_message } else { &error.bare }.get(thread)?;
            let message = message.map(|text| strings::new(thread, text)).transpose()?;
            constructor.class.initialize(thread)?;
            let exception = thread.new_instance(constructor.class)?;
            let arguments = [exception.into(), Value::Reference(message)];
            // SAFETY: the constructor is of the object's class, and takes a string exactly if there is one.
            unsafe { thread.call_unchecked(constructor, &arguments[..1 + usize::from(message.is_some())]) }?;
            Ok(exception)
        })
    }

    fn throw_made(&mut self, make: impl for<'inner> FnOnce(&mut Thread<'inner>) -> Result<Handle<'inner>>) -> Thrown {
        self.pending.set(Ref::NULL);
        if self.throwing.get() == MAX_NESTING {
            return self.throw_spare(Spare::StackOverflow);
        }
        self.throwing.set(self.throwing.get() + 1);
        let thrown = self.scope(|thread| make(thread).map(|exception| thread.throw_object(exception)));
        self.throwing.set(self.throwing.get() - 1);
        thrown.unwrap_or_else(|failure| failure)
    }

    pub fn throw_object(&self, exception: impl Object) -> Thrown {
        assert!(known_classes::THROWABLE.loaded().is_some_and(|throwable| exception.is_instance_of(throwable)));
        self.pending.set(exception.raw());
        Thrown(())
    }

    pub fn pending(&self) -> Option<Obj<'_>> {
        // SAFETY: the cell is a root.
        unsafe { Obj::new(self.pending.get()) }
    }

    /// `Err` if an exception is pending, for when foreign code returns.
    pub fn check_pending(&self) -> Result<()> {
        self.pending().map_or(Ok(()), |_| Err(Thrown(())))
    }

    pub fn take_pending(&self) -> Option<Obj<'_>> {
        // SAFETY: the cell was a root until now.
        unsafe { Obj::new(self.pending.take()) }
    }

    /// Takes the pending exception.
    pub fn catch(&self, _: Thrown) -> Handle<'s> {
        self.root(self.take_pending().expect("a Thrown stands for a pending exception"))
    }

    /// Makes the spare errors. They are never constructed, which keeps start-up short.
    pub fn prepare_spare_errors(&mut self) -> Result<()> {
        let kinds = [(errors::OUT_OF_MEMORY, Some("Java heap space")), (errors::STACK_OVERFLOW, None)];
        for ((name, message), place) in kinds.into_iter().zip(&SPARES) {
            let class = services::loading().load_boot_class(self, name)?;
            let (error, cell) = (self.new_instance(class)?, crate::boot_loader().new_cell(self)?);
            let message = message.map(|text| strings::new(self, text)).transpose()?;
            error.set_reference(&DETAIL_MESSAGE, message);
            cell.set(self, Some(error));
            place.get_or_init(|| cell);
        }
        Ok(())
    }

    pub(crate) fn throw_spare(&self, spare: Spare) -> Thrown {
        match SPARES[spare as usize].get().and_then(|cell| cell.get(self)) {
            Some(error) => self.throw_object(error),
            None => {
                let reason = ["the heap is too small", "the class library cannot throw exceptions"][spare as usize];
                eprintln!("Error occurred during initialization of VM\n{reason}");
                std::process::exit(1)
            }
        }
    }
}

/// `-XX:OnOutOfMemoryError`. Another thread that runs out meanwhile waits here, so that it cannot end the process first.
fn run_commands_once(message: &str) {
    static FIRST_TIME: Once = Once::new();
    FIRST_TIME.call_once(|| {
        let _ = writeln!(std::io::stdout(), "#\n# java.lang.OutOfMemoryError: {message}");
        for command in &crate::settings().on_out_of_memory {
            let _ =
                writeln!(std::io::stdout(), "#   Executing {} \"{}\"...", platform::system::SHELL, command.display());
            if let Err(error) = platform::system::shell(command).status() {
                let _ = writeln!(std::io::stdout(), "#   It could not be run: {error}");
            }
        }
    });
}
