//! The natives of the attach API: those that the library needs when a tool asks, and those of a tool that runs here.

use natives::table::{Table, checked};
use parking_lot::Mutex;
use platform::tools::{ARE_SUPPORTED, ForeignListing};
use runtime::{Handle, KnownField, Object, Result, Thread, errors, native, strings};

use crate::flags;

static ADDRESS: KnownField<i64> = KnownField::new("java/nio/Buffer", "address");

/// The listings of other VMs that buffers lead to.
static MAPPED: Mutex<Vec<ForeignListing>> = Mutex::new(Vec::new());

pub static NATIVES: Table = checked(&[
    (
        "jdk/internal/vm/VMSupport",
        &[("initAgentProperties", "(Ljava/util/Properties;)Ljava/util/Properties;", native!(agent_properties))],
    ),
    (
        "jdk/internal/perf/Perf",
        &[
            ("attach", "(Ljava/lang/String;II)Ljava/nio/ByteBuffer;", native!(map_listing_of_user)),
            ("attach0", "(I)Ljava/nio/ByteBuffer;", native!(map_listing)),
            ("detach", "(Ljava/nio/ByteBuffer;)V", native!(unmap_listing)),
        ],
    ),
]);

fn agent_properties<'s>(thread: &mut Thread<'s>, properties: Handle) -> Result<Handle<'s>> {
    const PUT: &str = "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
    let arguments = flags::vm_arguments();
    let known = [("sun.java.command", flags::java_command()), ("sun.jvm.args", &arguments), ("sun.jvm.flags", "")];
    for (name, value) in known {
        let pair = [strings::new(thread, name)?.into(), strings::new(thread, value)?.into()];
        thread.call_virtual(properties, "put", PUT, &pair)?;
    }
    Ok(thread.root(properties))
}

/// The owner of the process says whose file it is, so the user's name is not needed.
fn map_listing_of_user<'s>(
    thread: &mut Thread<'s>,
    this: Handle,
    _user: Option<Handle>,
    process: i32,
    mode: i32,
) -> Result<Handle<'s>> {
    const READ_ONLY: i32 = 0;
    if mode != READ_ONLY {
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Unsupported access mode"));
    }
    map_listing(thread, this, process)
}

fn map_listing<'s>(thread: &mut Thread<'s>, _: Handle, process: i32) -> Result<Handle<'s>> {
    if !ARE_SUPPORTED {
        return Err(thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse reads other VMs' counters only on Linux"));
    }
    let process = if process == 0 { std::process::id() as i32 } else { process };
    let listing = thread.blocking(|| ForeignListing::open(process));
    let listing =
        listing.map_err(|error| thread.throw(errors::ILLEGAL_ARGUMENT, format!("Process not found: {error}")))?;
    let buffer = natives::jdk::new_direct_buffer(thread, listing.address() as i64, listing.size() as i64)?;
    MAPPED.lock().push(listing);
    Ok(buffer)
}

/// The library calls this once nothing else can use the buffer.
fn unmap_listing(_: &mut Thread, _: Handle, buffer: Handle) -> Result<()> {
    let address = buffer.get(&ADDRESS) as usize;
    MAPPED.lock().retain(|listing| listing.address() != address);
    Ok(())
}
