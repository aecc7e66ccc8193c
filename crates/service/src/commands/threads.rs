//! The commands that dump the threads.

use natives::thread::dump::{self, Extras, FindSynchronizers};
use runtime::{Object, Thread, strings};

use super::{Access, Arguments, Command, Failure, Outcome, Parameter, Role};
use crate::inspect::{dump_file, synchronizers};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "Thread.dump_to_file",
        description: "Write the stack of each thread, virtual ones too, to a file. It takes JDK 21 or later.",
        impact: "Medium: it grows with the number of threads.",
        access: Access::ToolsOnly,
        parameters: &[
            Parameter::new("filepath", Role::Required, "The file, in whose name %p is the process id"),
            Parameter::new("-overwrite", Role::Switch, "Replace a file of that name"),
            Parameter::new("-format", Role::Named, "plain, which is the default, or json"),
        ],
        run: dump_to_file,
    },
    Command {
        name: "Thread.print",
        description: "Print each thread's stack and locks, and any deadlock.",
        impact: "Medium: it grows with the number of threads.",
        access: Access::Monitor,
        parameters: &[
            Parameter::new("-l", Role::Switch, "Add the locks of java.util.concurrent, for which the heap is walked"),
            Parameter::new("-e", Role::Switch, "Add the bytes that each thread has allocated"),
        ],
        run: |thread, arguments| Ok(dump(thread, arguments.is_on("-l"), arguments.is_on("-e"))),
    },
];

pub fn dump(thread: &mut Thread, with_synchronizers: bool, allocated_bytes: bool) -> String {
    let synchronizers = with_synchronizers.then_some(synchronizers::by_owner as FindSynchronizers);
    dump::thread_dump(thread, &Extras { allocated_bytes, synchronizers })
}

/// The library does it all, since only it knows of the virtual threads.
fn dump_to_file(thread: &mut Thread, arguments: &Arguments) -> Outcome {
    let method = match arguments.get("-format") {
        None | Some("plain") => "dumpThreads",
        Some("json") => "dumpThreadsToJson",
        Some(other) => return Err(Failure::Invalid(format!("The format '{other}' is neither plain nor json."))),
    };
    let class = loader::find_boot_class(thread, "jdk/internal/vm/ThreadDumper")?;
    let class = class.ok_or_else(|| Failure::Failed("Thread.dump_to_file takes JDK 21 or later".into()))?;
    let path = strings::new(thread, &dump_file::with_process_id(arguments.text("filepath")))?;
    let arguments = [path.into(), arguments.is_on("-overwrite").into()];
    let said = thread.call_static(class, method, "(Ljava/lang/String;Z)[B", &arguments)?.reference();
    Ok(said.map(|bytes| String::from_utf8_lossy(bytes.elements(thread)).into_owned()).unwrap_or_default())
}
