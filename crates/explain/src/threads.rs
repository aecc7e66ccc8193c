//! What is said of virtual threads, in words and in JSON.

use crate::names::bytes;
use events::{Finding, Pinning, Unmounting};

/// `thread` is the virtual thread's name. `None` for a finding of another topic.
pub fn sentence(thread: &str, finding: &Finding) -> Option<String> {
    let what = match finding {
        Finding::Mounted { carrier, is_start: true, .. } => format!("is mounted on \"{carrier}\", and starts"),
        Finding::Mounted { carrier, frames: 0, .. } => format!("is mounted on \"{carrier}\", to try its monitor again"),
        Finding::Mounted { carrier, frames, .. } => {
            format!("is mounted on \"{carrier}\": its {frames} frames are copied back from the heap")
        }
        Finding::Unmounted { carrier, cause, frames, size } => {
            let leaves = format!("unmounts from \"{carrier}\": {}", unmounting(*cause).words);
            match frames {
                0 => leaves,
                _ => format!("{leaves}\nits {frames} frames are copied to the heap, where they take {}", bytes(*size)),
            }
        }
        Finding::Pinned { carrier, cause } => {
            format!("is pinned to \"{carrier}\", which can run no other meanwhile: {}", pinning(cause).words)
        }
        _ => return None,
    };
    Some(format!("\"{thread}\" {what}"))
}

/// A cause, as the JSON names it and as a sentence gives it.
pub struct Told {
    pub name: &'static str,
    words: String,
}

pub fn unmounting(cause: Unmounting) -> Told {
    let (name, words) = match cause {
        Unmounting::End => ("end", "it has ended"),
        Unmounting::Yield => ("yield", "it yields"),
        Unmounting::Sleep => ("sleep", "it sleeps"),
        Unmounting::Join => ("join", "it waits for another thread to end"),
        Unmounting::Io => ("io", "it waits for input or output"),
        Unmounting::Monitor => ("monitor", "another thread holds the monitor that it wants"),
        Unmounting::Wait => ("wait", "it is in Object.wait"),
        _ => ("park", "it parks"),
    };
    Told { name, words: words.into() }
}

pub fn pinning(cause: &Pinning) -> Told {
    let (name, words) = match cause {
        Pinning::Initializer { class } => ("initializer", format!("it is running {class}.<clinit>")),
        Pinning::AwaitsInitializer { class } => ("initializer", format!("it waits for {class} to be initialized")),
        Pinning::NativeFrame { called } => ("native-frame", format!("native code has called {called}")),
        Pinning::Monitor => ("monitor", "it holds a monitor".into()),
        Pinning::AtMonitor => ("monitor", "it waits at a monitor".into()),
        _ => ("critical-section", "it is in a critical section of the library".into()),
    };
    Told { name, words }
}
