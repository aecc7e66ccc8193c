//! Finding a program's `main`, and calling it (JLS 12.1).

use events::InitTrigger;
use runtime::access::{ABSTRACT, PRIVATE};
use runtime::{Class, ClassRef, KnownMethod, Launch, MethodRef, Result, Thread, Thrown, known_classes, strings};

use crate::Error;

const WITH_ARGUMENTS: &str = "([Ljava/lang/String;)V";

static CHECK_AND_LOAD_MAIN: KnownMethod =
    KnownMethod::new("sun/launcher/LauncherHelper", "checkAndLoadMain", "(ZILjava/lang/String;)Ljava/lang/Class;");

/// The main class, linked but not initialized, and its `main`.
pub fn find(thread: &mut Thread, launch: &Launch) -> std::result::Result<(ClassRef, MethodRef), Error> {
    let class = load(thread, launch).map_err(|thrown| uncaught(thread, thrown))?;
    loader::link(thread, class).map_err(|thrown| unlinkable(thread, class, thrown))?;
    Ok((class, choose(class).map_err(Error::Launch)?))
}

pub fn run(thread: &mut Thread, launch: &Launch, arguments: &[String]) -> std::result::Result<(), Error> {
    let (class, main) = find(thread, launch)?;
    // The program that runs a source file is the JDK's compiler, and the file is its first argument.
    let source = if let Launch::Source(file) = launch { Some(file) } else { None };
    let arguments: Vec<_> = source.into_iter().chain(arguments).collect();
    call(thread, class, main, &arguments).map_err(|thrown| uncaught(thread, thrown))
}

/// The library loads the class, since only it can read a manifest or a module's descriptor.
fn load(thread: &mut Thread, launch: &Launch) -> Result<ClassRef> {
    let (mode, what) = match launch {
        Launch::Class(name) => (1, name.as_str()),
        Launch::Jar(path) => (2, path.as_str()),
        Launch::Module(name) => (3, name.as_str()),
        Launch::Source(_) => (4, runtime::profile().source_launcher),
    };
    let what = jni::command_line_string(thread, what)?;
    let mirror = CHECK_AND_LOAD_MAIN.call(thread, &[true.into(), mode.into(), what.into()])?.reference();
    mirror.map(Class::of_mirror).ok_or_else(|| thread.throw_bare(runtime::errors::NULL_POINTER))
}

/// The rules of Java 25 (JLS 12.1.4). An older JDK has applied its stricter ones by now, and what they allow, these find.
fn choose(class: ClassRef) -> std::result::Result<MethodRef, String> {
    let name = class.binary_name();
    let candidate = |descriptor| loader::look_up_method(class, "main", descriptor).filter(|main| !main.is(PRIVATE));
    let Some(main) = candidate(WITH_ARGUMENTS).or_else(|| candidate("()V")) else {
        return Err(format!(
            "Error: Main method not found in class {name}, please define the main method as:\n   \
             public static void main(String[] args)\n\
             or a JavaFX application class must extend javafx.application.Application"
        ));
    };
    if main.is_static() {
        Ok(main)
    } else if class.is(ABSTRACT) {
        Err(format!("Error: abstract class {name} can not be instantiated\nplease use a concrete class"))
    } else if class.declared_method("<init>", "()V").is_none_or(|constructor| constructor.is(PRIVATE)) {
        Err(format!(
            "Error: no non-private zero argument constructor found in class {name}\n\
             remove private from existing constructor or define as:\n   public {name}()"
        ))
    } else {
        Ok(main)
    }
}

fn call(thread: &mut Thread, class: ClassRef, main: MethodRef, arguments: &[&String]) -> Result<()> {
    loader::initialize(thread, class, || InitTrigger::MainClass)?;
    let mut values = Vec::new();
    let mut method = main;
    if !main.is_static() {
        values.push(thread.construct(class, "()V", &[])?.into());
        method = class.select(thread, main)?;
    }
    if main.descriptor() == WITH_ARGUMENTS {
        let string = known_classes::STRING.get(thread)?;
        values.push(
            thread
                .new_array_from(string, arguments, |thread, text| jni::command_line_string(thread, text).map(Some))?
                .into(),
        );
    }
    thread.call(method, &values).map(drop)
}

fn uncaught(thread: &mut Thread, thrown: Thrown) -> Error {
    natives::thread::dispatch_uncaught(thread, thrown);
    Error::Uncaught
}

fn unlinkable(thread: &mut Thread, class: ClassRef, thrown: Thrown) -> Error {
    static HINT: KnownMethod =
        KnownMethod::new("jdk/internal/vm/Scope", "hint", "(Ljava/lang/Throwable;)Ljava/lang/String;");
    let error = thread.catch(thrown);
    // The cause may be a class that only a JDK has.
    let hint = runtime::profile().is_partial.then(|| HINT.call(thread, &[error.into()]).ok()?.reference()).flatten();
    let hint = hint.map_or(String::new(), |hint| format!("\n{}", strings::to_string(thread, hint)));
    let thrown = thread.throw_object(error);
    let cause = Error::caught(thread, thrown);
    Error::Launch(format!("Error: Unable to initialize main class {}\nCaused by: {cause}{hint}", class.binary_name()))
}
