//! The commands about the heap and the method area.

use events::GcCause;
use runtime::totals::Occupancy;
use runtime::{KnownMethod, Loader, Object, Thread, strings};

use super::{Access, Arguments, Command, Failure, Outcome, Parameter, Role};
use crate::inspect::dump_file::{self, Dump};
use crate::inspect::histogram;

const GROWS_WITH_HEAP: &str = "High: every thread stands still, for a time that grows with the heap.";
const ALL: Parameter = Parameter::new("-all", Role::Switch, "Do not collect garbage first");
const PARALLEL: Parameter = Parameter::new("-parallel", Role::Named, "Ignored: one thread does the work");

pub const COMMANDS: &[Command] = &[
    Command {
        name: "GC.class_histogram",
        description: "Count the reachable objects of each class.",
        impact: GROWS_WITH_HEAP,
        access: Access::Monitor,
        parameters: &[ALL, PARALLEL],
        run: |thread, arguments| Ok(histogram::take(thread, !arguments.is_on("-all"))),
    },
    Command {
        name: "GC.finalizer_info",
        description: "Count the objects that are waiting to be finalized.",
        impact: "Medium",
        access: Access::Monitor,
        parameters: &[],
        run: finalizer_info,
    },
    Command {
        name: "GC.heap_dump",
        description: "Write the reachable objects to a file, in the HPROF format.",
        impact: GROWS_WITH_HEAP,
        access: Access::ToolsOnly,
        parameters: &[
            Parameter::new("filename", Role::Required, "The file, in whose name %p is the process id"),
            ALL,
            Parameter::new("-gz", Role::Named, "Compress it with gzip at this level, from 1 to 9"),
            Parameter::new("-overwrite", Role::Switch, "Replace a file of that name, once the dump is complete"),
            PARALLEL,
        ],
        run: heap_dump,
    },
    Command {
        name: "GC.heap_info",
        description: "Print how full each space is.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[],
        run: heap_info,
    },
    Command {
        name: "GC.run",
        description: "Collect the whole heap.",
        impact: GROWS_WITH_HEAP,
        access: Access::Monitor,
        parameters: &[],
        run: collect,
    },
    Command {
        name: "GC.run_finalization",
        description: "Run the finalizers that are due.",
        impact: "Medium",
        access: Access::Monitor,
        parameters: &[],
        run: run_finalization,
    },
    Command {
        name: "VM.classloader_stats",
        description: "Print how many classes each loader has, and the bytes that they take.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[],
        run: loader_statistics,
    },
];

/// As on HotSpot, `-XX:+DisableExplicitGC` is for the program, and does not hold a tool back.
fn collect(thread: &mut Thread, _: &Arguments) -> Outcome {
    thread.collect(GcCause::Explicit);
    Ok(String::new())
}

fn heap_dump(thread: &mut Thread, arguments: &Arguments) -> Outcome {
    let dump = Dump {
        path: dump_file::with_process_id(arguments.text("filename")),
        collects_first: !arguments.is_on("-all"),
        gzip_level: arguments.get("-gz").map(dump_file::gzip_level).transpose().map_err(Failure::Invalid)?,
        overwrites: arguments.is_on("-overwrite"),
    };
    Ok(dump.heading() + &dump.write_and_report(thread))
}

fn heap_info(_: &mut Thread, _: &Arguments) -> Outcome {
    let Occupancy { used, capacity, metaspace, .. } = Occupancy::now();
    let generation = |name: &str, used: usize, capacity: usize| {
        format!(" {name:<20} total {}K, used {}K\n", capacity >> 10, used >> 10)
    };
    let space = |name: &str, used: usize, capacity: usize| {
        format!("  {name} space {}K, {:3}% used\n", capacity >> 10, (used * 100).checked_div(capacity).unwrap_or(0))
    };
    let lines = [
        generation("def new generation", used.eden + used.survivor, capacity.eden + capacity.survivor),
        space("eden", used.eden, capacity.eden),
        space("from", used.survivor, capacity.survivor),
        generation("tenured generation", used.old + used.large, capacity.old + capacity.large),
        space("old", used.old, capacity.old),
        space("large object", used.large, capacity.large),
        format!(" Metaspace       used {}K\n", metaspace >> 10),
    ];
    Ok(lines.concat())
}

fn run_finalization(thread: &mut Thread, _: &Arguments) -> Outcome {
    static RUN: KnownMethod = KnownMethod::new("java/lang/System", "runFinalization", "()V");
    RUN.call(thread, &[])?;
    Ok(String::new())
}

fn finalizer_info(thread: &mut Thread, _: &Arguments) -> Outcome {
    static HISTOGRAM: KnownMethod = KnownMethod::new(
        "java/lang/ref/FinalizerHistogram",
        "getFinalizerHistogram",
        "()[Ljava/lang/ref/FinalizerHistogram$Entry;",
    );
    natives::fields!("java/lang/ref/FinalizerHistogram$Entry": COUNT: i32 = "instanceCount", CLASS = "className");
    let Some(entries) = HISTOGRAM.call(thread, &[])?.reference().filter(|entries| entries.length() > 0) else {
        return Ok("No instances waiting for finalization found\n".into());
    };
    let mut text = String::from("Unreachable instances waiting for finalization\n#instances  class name\n");
    for entry in (0..entries.length()).filter_map(|index| entries.reference_element(thread, index)) {
        let class = entry.reference(thread, &CLASS).map(|name| strings::to_string(thread, name));
        text += &format!("{:10}  {}\n", entry.get(&COUNT), class.unwrap_or_default());
    }
    Ok(text)
}

fn loader_statistics(thread: &mut Thread, _: &Arguments) -> Outcome {
    // A hidden class may have a record of its own, and counts for the loader that defined it.
    let mut totals: Vec<(runtime::LoaderRef, usize, usize)> = Vec::new();
    let mut places = std::collections::HashMap::new();
    for class in Loader::all().into_iter().flat_map(|home| home.classes()).filter(|class| class.file().is_some()) {
        let place = *places.entry(class.loader).or_insert_with(|| {
            totals.push((class.loader, 0, 0));
            totals.len() - 1
        });
        totals[place].1 += 1;
        totals[place].2 += class.size_in_method_area();
    }
    let mut text = format!("{:>8} {:>12}  ClassLoader\n", "Classes", "Bytes");
    for (loader, classes, bytes) in totals {
        text += &format!("{classes:8} {bytes:12}  {}\n", loader::loader_name(thread, loader));
    }
    Ok(text)
}
