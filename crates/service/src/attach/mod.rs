//! The attach mechanism, by which the JDK's tools give commands to a running VM.
//!
//! Until a tool comes there is no socket and no thread. The tool makes a file and sends SIGQUIT, and the VM takes the
//! two together as a request to listen (see `platform::tools`). Each connection then carries one request and its
//! reply, and has a thread of its own, so that a tool which stalls holds up no other.

mod listing;
pub mod natives;
mod operations;
mod request;

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use ::natives::thread::spawn_daemon;
use parking_lot::Mutex;
use platform::tools::{self, Connection, Socket};
use runtime::Thread;

use crate::{commands, flags, inspect};
use request::{Reply, Request};

const THREAD_NAME: &str = "Attach Listener";
/// How long a tool may take over sending its request.
const REQUEST_PATIENCE: Duration = Duration::from_secs(10);
/// A person may be reading the reply in a pager.
const REPLY_PATIENCE: Duration = Duration::from_secs(3600);
/// The files wait this long, so that making them takes no core and no lock from the rest of the start. The shortest
/// programs are over by then, and no tool is as quick.
const HEAD_START: Duration = Duration::from_millis(3);
const MAX_CONNECTIONS: usize = 32;

static SOCKET: Mutex<Option<Arc<Socket>>> = Mutex::new(None);

fn is_enabled() -> bool {
    flags::is_off("DisableAttachMechanism")
}

/// Makes the VM known to tools as it starts.
pub fn announce() {
    if runtime::settings().flags.is_none() {
        return;
    }
    std::thread::sleep(HEAD_START);
    tools::remove_dead_socket();
    // Under `-Xrs` a tool's signal would end the process, so the socket has to be there before it looks.
    if is_enabled() && (flags::is_on("StartAttachListener") || !runtime::options().handle_signals) {
        start_listening();
    }
    if flags::is_on("UsePerfData") && !flags::is_on("PerfDisableSharedMem") {
        // As on HotSpot, a VM that cannot be listed runs all the same.
        let _ = tools::publish_listing(&listing::contents(is_enabled()));
    }
}

/// SIGQUIT asks for a thread dump, unless it is a tool's request to listen.
pub fn on_signal(thread: &mut Thread) {
    if !thread.blocking(|| is_enabled() && tools::is_socket_requested() && start_listening()) {
        print_dump(thread);
    }
}

/// On the VM's own output.
fn print_dump(thread: &mut Thread) {
    let mut text = commands::threads::dump(thread, flags::is_on("PrintConcurrentLocks"), false);
    if flags::is_on("PrintClassHistogram") {
        text += &inspect::histogram::take(thread, true);
    }
    let _ = thread.blocking(|| io::stdout().write_all(text.as_bytes()));
}

/// False if it was listening already.
fn start_listening() -> bool {
    let mut current = SOCKET.lock();
    if current.as_ref().is_some_and(|socket| socket.has_its_name()) {
        return false;
    }
    current.take().inspect(|nameless| nameless.close());
    match open_socket() {
        Ok(socket) => *current = Some(socket),
        Err(error) => drop(writeln!(io::stderr(), "demitasse 64-Bit VM warning: no tool can attach: {error}")),
    }
    true
}

fn open_socket() -> io::Result<Arc<Socket>> {
    let socket = Arc::new(Socket::open()?);
    let theirs = socket.clone();
    std::thread::Builder::new().name(THREAD_NAME.into()).spawn(move || accept_all(&theirs))?;
    Ok(socket)
}

fn accept_all(socket: &Socket) {
    // The thread of each connection holds a clone, so the count is theirs and this one.
    let tickets = Arc::new(());
    while let Some(mut connection) = socket.accept() {
        if Arc::strong_count(&tickets) > MAX_CONNECTIONS {
            let _ = send(&mut connection, &Reply::failure("too many tools are attached"));
            continue;
        }
        let ticket = tickets.clone();
        // If there is no thread to be had, the tool sees its connection closed.
        let _ = spawn_daemon(THREAD_NAME, move |thread| {
            serve(thread, connection);
            drop(ticket);
            Ok(())
        });
    }
}

fn serve(thread: &mut Thread, mut connection: Connection) {
    let request = thread.blocking(|| {
        let _ = connection.set_patience(REQUEST_PATIENCE);
        Request::read(&mut connection)
    });
    let reply = request.map_or_else(|refusal| refusal, |request| operations::perform(thread, &request));
    thread.blocking(|| {
        if send(&mut connection, &reply).is_ok() && connection.set_patience(Duration::from_secs(1)).is_ok() {
            // To close with bytes unread would be an error for the tool, which might then miss the reply.
            let _ = io::copy(&mut connection.take(1 << 24), &mut io::sink());
        }
    });
}

fn send(connection: &mut Connection, reply: &Reply) -> io::Result<()> {
    connection.set_patience(REPLY_PATIENCE)?;
    connection.write_all(&reply.to_bytes())?;
    connection.end_reply()
}
