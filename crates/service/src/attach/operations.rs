//! The operations of the attach protocol. `jcmd` has one for all its commands; the older tools have their own.

use runtime::{FlagOrigin, Thread};

use super::request::{Reply, Request};
use crate::commands::{self, Failure, Outcome, Source};
use crate::flags;
use crate::inspect::dump_file::{self, Dump};
use crate::inspect::histogram;

pub fn perform(thread: &mut Thread, request: &Request) -> Reply {
    let [first, second, third] = request.arguments.each_ref().map(String::as_str);
    let outcome = match request.operation.as_str() {
        "jcmd" => commands::execute(thread, first, Source::Tool),
        "threaddump" => Ok(commands::threads::dump(thread, first.contains('l'), first.contains('e'))),
        "datadump" => {
            super::print_dump(thread);
            Ok(String::new())
        }
        "dumpheap" => dump_heap(thread, first, second, third),
        "inspectheap" => inspect_heap(thread, first, second),
        "properties" => commands::vm::serialized(thread, "serializePropertiesToByteArray"),
        "agentProperties" => commands::vm::serialized(thread, "serializeAgentPropertiesToByteArray"),
        "load" => commands::agents::load(thread, first, second == "true", third),
        "printflag" => Ok(print_flag(first)),
        "setflag" => flags::set(first, second, FlagOrigin::Attach).map(|()| String::new()).map_err(Failure::Failed),
        other => Err(Failure::Failed(format!("Operation {other} not recognized!"))),
    };
    match outcome {
        Ok(text) => Reply::success(text),
        Err(failure) => Reply::failure(failure.describe(thread)),
    }
}

/// Whether garbage is to be collected first.
fn is_live(word: &str) -> Result<bool, Failure> {
    match word {
        "-live" | "" => Ok(true),
        "-all" => Ok(false),
        other => Err(Failure::Failed(format!("Invalid argument: '{other}' is neither -live nor -all"))),
    }
}

fn dump_heap(thread: &mut Thread, path: &str, which: &str, level: &str) -> Outcome {
    if path.is_empty() {
        return Err(Failure::Failed("No dump file specified".into()));
    }
    let gzip_level = (!level.is_empty()).then(|| dump_file::gzip_level(level)).transpose().map_err(Failure::Failed)?;
    let dump = Dump { path: path.into(), collects_first: is_live(which)?, gzip_level, overwrites: false };
    Ok(dump.heading() + &dump.write_and_report(thread))
}

fn inspect_heap(thread: &mut Thread, which: &str, path: &str) -> Outcome {
    let text = histogram::take(thread, is_live(which)?);
    if path.is_empty() {
        return Ok(text);
    }
    match thread.blocking(|| std::fs::write(platform::text::to_path(path), text)) {
        Ok(()) => Ok(format!("Heap inspection file created: {path}\n")),
        Err(error) => Err(Failure::Failed(format!("Unable to write {path}: {error}"))),
    }
}

fn print_flag(name: &str) -> String {
    flags::named(name).map_or_else(|| format!("no such flag '{name}'\n"), |flag| flags::spelling(&flag) + "\n")
}
