//! The snapshot of a booted JDK: a file in the user's cache folder that spares a start the work of the one before.
//!
//! It has three parts. The *graph* is the objects that the module system makes as it starts: the boot layer, its
//! modules and the built-in class loaders. The *shelf* has the first forms of the JDK's methods, and the proofs of
//! its classes that are verified. The third has the class files that a start loads. A program that runs much code
//! from jars gets a second file, with a shelf for that.
//!
//! | Module | Job |
//! | --- | --- |
//! | `eligibility` | Which runs may use a snapshot |
//! | `cache` | The folder, and the trust in a file there |
//! | `layout` | A file's parts, and their checks |
//! | `graph` | Objects to bytes and back |
//! | `shelf`, `keys` | Records by their keys |
//! | `shelves` | First forms and proofs, to and from their shelves |
//! | `boot_classes` | The shelf for the class files of the boot |
//! | `jars` | The shelf for a program's jars |
//!
//! # Invariants
//!
//! - **This is an edge.** No crate of the core names it: `vm` calls it during a JDK's boot, if its Cargo feature
//!   `snapshot` is on.
//! - **It is only a cache.** Whatever is wrong with it, the VM boots in full and the program runs.
//! - **The JDK's file holds nothing of a run**: no property, class path, environment, thread or class of a program.
//! - **Classes are loaded and initialized as ever**, from the bytes of the JDK's image or their jars, so every report
//!   of that is true.

mod boot_classes;
mod cache;
mod eligibility;
mod graph;
mod jars;
mod keys;
mod layout;
mod shelf;
mod shelves;
mod wire;

use std::sync::{Arc, OnceLock};

use events::{Cause, Event, Listener, Topics};
use runtime::{Result, Sharing, Thread};
use translator::{Source, Translation, Untranslatable};

use cache::Cache;
use eligibility::Share;
use graph::Failure;
use layout::Parts;
use shelf::Shelf;
use shelves::Shelves;

/// Every program shares the JDK's shelf, so this many new bytes are worth writing however large it is.
const ALWAYS_ENOUGH: usize = 192 << 10;

/// What this run has of the snapshot.
struct Snapshot {
    cache: Cache,
    share: Share,
    /// What the file has, if there is a good one. Its graph is empty until a run has had one to save.
    found: Option<Parts<'static>>,
    /// Set once the module system has started: the graph that the file is to keep.
    graph: OnceLock<&'static [u8]>,
    shelves: Shelves,
}

static SNAPSHOT: OnceLock<Snapshot> = OnceLock::new();

/// Looks for the snapshot of the JDK in use, if this run may have one. It comes before any Java code runs.
pub fn open() {
    if runtime::settings().sharing == Sharing::Off {
        return;
    }
    match Snapshot::open() {
        Ok(snapshot) => {
            let snapshot = SNAPSHOT.get_or_init(|| snapshot);
            runtime::errands::for_the_boot(|| snapshot.read_ahead());
            let shelves = &snapshot.shelves;
            if shelves.jdk.find(keys::FIT_HANDLERS).is_some() {
                interpreter::assume_fit_handlers();
            }
            loader::take_classes_from(shelves);
            interpreter::take_first_forms_from(first_form);
            runtime::listen(Arc::new(AtExit));
        }
        Err(why) => do_without(&why),
    }
}

/// Puts the saved graph where the JDK looks for one, and says whether it did. It comes just before the module
/// system starts.
pub fn restore(thread: &mut Thread) -> Result<bool> {
    let Some(snapshot) = SNAPSHOT.get() else { return Ok(false) };
    let graph = snapshot.found.map_or(&[][..], |parts| parts.graph);
    if snapshot.share == Share::AllButTheGraph {
        snapshot.graph.get_or_init(|| graph);
        return Ok(false);
    }
    if graph.is_empty() {
        return Ok(false);
    }
    let restored = unless_refused(thread.scope(|thread| graph::restore(thread, graph)))?;
    if restored.is_some() {
        snapshot.graph.get_or_init(|| graph);
        log::info!("used {}", snapshot.cache.file().display());
    }
    Ok(restored.is_some())
}

/// Makes the snapshot, if this run may. It comes just after the module system has started without one.
pub fn save(thread: &mut Thread) -> Result<()> {
    let Some(snapshot) = SNAPSHOT.get().filter(|it| it.share == Share::Everything) else { return Ok(()) };
    let Some(graph) = unless_refused(thread.scope(graph::save))? else { return Ok(()) };
    let graph = graph.leak();
    match snapshot.write(graph) {
        Ok(()) => {
            snapshot.graph.get_or_init(|| graph);
            log::info!("made {}", snapshot.cache.file().display());
        }
        Err(why) => do_without(&why),
    }
    Ok(())
}

impl Snapshot {
    /// Fails if there is neither a snapshot to use nor a place to make one.
    fn open() -> std::result::Result<Self, String> {
        let share = eligibility::check(runtime::options(), runtime::listening)?;
        // An agent may change the classes and the properties from which the graph is made.
        let share = if runtime::settings().agents.is_empty() { share } else { Share::AllButTheGraph };
        let cache = Cache::of_this_vm()?;
        let read = cache.read();
        if let Err(why) = &read {
            log::info!("passed over {}: {why}", cache.file().display());
            cache.prepare()?;
        }
        let (found, file) = read.ok().unzip();
        let parts = found.unwrap_or_default();
        let shelves = Shelves::new(Shelf::new(parts.boot_classes, None), Shelf::new(parts.shelf, file), cache.clone());
        Ok(Self { cache, share, found, graph: OnceLock::new(), shelves })
    }

    /// Maps the pages that the boot will read, and checks its class files.
    fn read_ahead(&self) {
        /// Reading a byte has the system map the pages around it.
        const STEP: usize = 16 << 10;
        /// The boot's records come first.
        const BOOT_RECORDS: usize = 640 << 10;
        let Some(parts) = self.found else { return };
        for &byte in parts.shelf.records.iter().take(BOOT_RECORDS).step_by(STEP) {
            std::hint::black_box(byte);
        }
        self.shelves.boot_classes.check_ahead();
    }

    fn write(&self, graph: &[u8]) -> std::result::Result<(), String> {
        let boot_classes = match self.found {
            // Those suit a start from the graph.
            Some(_) if self.share == Share::AllButTheGraph => self.shelves.boot_classes.gather(),
            _ => boot_classes::of_this_run().gather(),
        };
        if interpreter::are_all_handlers_fit() {
            self.shelves.jdk.add_bytes(keys::FIT_HANDLERS, &[]);
        }
        let shelf = self.shelves.jdk.gather();
        self.cache.write(Parts { graph, boot_classes: boot_classes.part(), shelf: shelf.part() })
    }

    fn is_worth_writing(&self) -> bool {
        self.shelves.boot_classes.is_damaged() || self.shelves.jdk.is_worth_writing(0..=ALWAYS_ENOUGH)
    }
}

/// Whether this is the large class that describes the default modules. A start from the snapshot does not need it.
fn is_replaced(class: &str) -> bool {
    class == "jdk/internal/module/SystemModules$default"
}

fn first_form(source: Source<'_>, threshold: Option<u32>) -> std::result::Result<Translation, Untranslatable> {
    SNAPSHOT.get().expect("`open` sets it first").shelves.first_form(source, threshold)
}

fn unless_refused<T>(result: std::result::Result<T, Failure>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Failure::Thrown(thrown)) => Err(thrown),
        Err(Failure::Refused(why)) => {
            do_without(&why);
            Ok(None)
        }
    }
}

/// Only `-Xshare:on` has promised a snapshot, so only it gets a warning.
fn do_without(why: &str) {
    log::info!("no snapshot: {why}");
    if runtime::settings().sharing == Sharing::On {
        eprintln!("demitasse 64-Bit VM warning: -Xshare:on has no effect: {why}");
    }
}

/// Writes the shelves as the VM ends, if this run has added enough.
struct AtExit;

impl Listener for AtExit {
    fn topics(&self) -> Topics {
        Topics::NONE
    }

    fn event(&self, _: &Cause, _: &Event) {}

    fn finish(&self) {
        let Some(snapshot) = SNAPSHOT.get() else { return };
        if let Some(graph) = snapshot.graph.get().filter(|_| snapshot.is_worth_writing()) {
            match snapshot.write(graph) {
                Ok(()) => log::info!("extended {}", snapshot.cache.file().display()),
                Err(why) => log::info!("not extended: {why}"),
            }
        }
        snapshot.shelves.jars.get().inspect(|jars| jars.save());
    }
}
